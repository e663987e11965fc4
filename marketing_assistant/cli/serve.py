"""Opens the app."""

from typing import Annotated

import typer

from marketing_assistant.cli.users import opened_accounts


def serve(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(help="Address to listen on. Default: localhost.", envvar="STREAMLIT_SERVER_ADDRESS"),
    ] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on. Default: 8501.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Do not open a browser.")] = False,
) -> None:
    """A sales chat for a carrier's business staff. With no command, opens the app."""
    if context.invoked_subcommand:
        return
    from marketing_assistant.resources import SHIPPED
    from marketing_assistant.ui.server import run

    if host:
        _refuse_if_unprotected(host)
    options = {"server.address": host, "server.port": port, "server.headless": "true" if headless else None}
    given = [f"--{name}={value}" for name, value in options.items() if value]
    run(SHIPPED / "app.py", given)


def _refuse_if_unprotected(host: str) -> None:
    from marketing_assistant.services.accounts.exposure import is_loopback
    from marketing_assistant.wording import UserError

    if not is_loopback(host):
        with opened_accounts() as accounts:
            if not accounts.exist():
                raise UserError("accounts.exposed")

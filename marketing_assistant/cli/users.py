"""Accounts from the command line."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from marketing_assistant.cli.common import lines, refusals

if TYPE_CHECKING:
    from marketing_assistant.services.accounts.service import Accounts

app = typer.Typer(help="Add, list and remove accounts, and set passwords.", no_args_is_help=True)


@contextmanager
def opened_accounts() -> Iterator["Accounts"]:
    """Opens the database alone, so that nothing else that is wrong can lock an admin out."""
    from marketing_assistant.services.accounts.service import Accounts
    from marketing_assistant.services.admin.backup import open_database
    from marketing_assistant.settings import load_settings

    with refusals(), closing(open_database(load_settings())) as database:
        yield Accounts(database)


@app.command()
def add(
    name: str,
    role: Annotated[
        Literal["sales", "admin"] | None,
        typer.Option(help="Default: admin for the first account, then sales."),
    ] = None,
) -> None:
    """Add an account. The password is asked for, or read from standard input."""
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import say

    with opened_accounts() as accounts:
        user = accounts.add(LOCAL, name, _new_password(), role or ("sales" if accounts.exist() else "admin"))
    typer.echo(say("zh", "accounts.added", name=user.name, role=say("zh", f"accounts.roles.{user.role}")))


@app.command("list")
def list_() -> None:
    """List the accounts with their roles."""
    from marketing_assistant.services import LOCAL

    with opened_accounts() as accounts:
        for user in accounts.all(LOCAL):
            typer.echo(f"{user.name}\t{user.role}")


@app.command()
def password(name: str) -> None:
    """Set a password, which signs the account out everywhere and lifts a lock-out."""
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import say

    with opened_accounts() as accounts:
        accounts.set_password(LOCAL, name, _new_password())
    typer.echo(say("zh", "accounts.password_set", name=name))


@app.command()
def remove(name: str) -> None:
    """Remove an account. Admins still see its conversations."""
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import say

    with opened_accounts() as accounts:
        accounts.remove(LOCAL, name)
    typer.echo(say("zh", "accounts.removed", name=name))


def _new_password() -> str:
    from marketing_assistant.wording import say

    if not sys.stdin.isatty():
        return next(lines(), "")
    again = say("zh", "accounts.again")
    return str(typer.prompt(say("zh", "accounts.password"), hide_input=True, confirmation_prompt=again))

"""Opens the app."""

import os
import sys
from typing import Annotated

import typer


def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="Address to listen on. Default: localhost.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on. Default: 8501.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Do not open a browser.")] = False,
) -> None:
    """A sales chat for a carrier's business staff. With no command, opens the app."""
    if context.invoked_subcommand:
        return
    from marketing_assistant.resources import SHIPPED

    options = {"server.address": host, "server.port": port, "server.headless": "true" if headless else None}
    given = [f"--{name}={value}" for name, value in options.items() if value]
    os.execv(sys.executable, [sys.executable, "-m", "streamlit", "run", str(SHIPPED / "app.py"), *given])

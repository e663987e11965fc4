"""Backing up and restoring the stores that the environment names."""

from pathlib import Path
from typing import Annotated

import typer

from marketing_assistant.cli.common import refusals


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Write the database and the team's own files to one file. The app may keep running."""
    from marketing_assistant.services.admin.backup import back_up
    from marketing_assistant.settings import load_settings
    from marketing_assistant.wording import say

    with refusals():
        copied = back_up(load_settings(), file)
    typer.echo(say("zh", "backup.written", file=file, **copied._asdict()))


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Discard the data that is there now.")] = False,
) -> None:
    """Put a backup into the configured stores, which may be of another kind than it came from."""
    from marketing_assistant.services.admin import backup
    from marketing_assistant.settings import load_settings
    from marketing_assistant.wording import say

    with refusals():
        copied = backup.restore(load_settings(), file, replace=replace)
    typer.echo(say("zh", "backup.restored", file=file, **copied._asdict()))
    if copied.damaged:
        typer.echo(say("zh", "backup.set_aside", file=copied.damaged))

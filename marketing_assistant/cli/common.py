"""What the commands share."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from marketing_assistant.services import Workspace

AsJson = Annotated[bool, typer.Option("--json", help="Write one JSON value a line.")]


@contextmanager
def refusals() -> Iterator[None]:
    """Turns a refusal into its message and exit status 1."""
    from marketing_assistant.wording import UserError

    try:
        yield
    except UserError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


@contextmanager
def opened() -> Iterator["Workspace"]:
    from marketing_assistant.services import Workspace
    from marketing_assistant.settings import load_settings

    with refusals(), closing(Workspace(load_settings())) as workspace:
        yield workspace


def lines() -> Iterator[str]:
    """Standard input as UTF-8, a line as soon as it arrives."""
    return (line.decode("utf-8-sig", "replace").rstrip("\r\n") for line in sys.stdin.buffer)


def write_json(value: object) -> None:
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
    sys.stdout.buffer.flush()

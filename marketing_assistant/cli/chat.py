"""The conversation in a terminal, or as JSON lines."""

import json
import sys
from typing import TYPE_CHECKING, Annotated, Any
from uuid import uuid4

import typer

from marketing_assistant.cli.common import AsJson, lines, opened, write_json

if TYPE_CHECKING:
    from marketing_assistant.record import TurnRecord
    from marketing_assistant.services import Workspace


def chat(
    as_json: AsJson = False,
    session: Annotated[str | None, typer.Option(help="A name by which to resume the conversation.")] = None,
) -> None:
    """Chat in the terminal. With --json, reads {"session": ID, "text": MESSAGE} a line.

    A line may have an "id". Sent again in the same session, it gets the stored answer and changes nothing.
    """
    with opened() as workspace:
        if as_json:
            for line in filter(str.strip, lines()):
                write_json(_answer(workspace, line))
        else:
            _converse(workspace, session or uuid4().hex)


def _send(workspace: "Workspace", session: str, text: str, message_id: str | None = None) -> "TurnRecord":
    from marketing_assistant.services import LOCAL

    return workspace.conversations(LOCAL).send(None, text, message_id=message_id, session=session).result()


def _answer(workspace: "Workspace", line: str) -> dict[str, Any]:
    """The turn's record or, for a line that is refused, `session` and `error`."""
    from marketing_assistant.wording import UserError

    session: object = None
    try:
        match _parsed(line):
            case {"session": str() | int() as key, "text": str(text), **rest}:
                session, given = key, rest.get("id")
                if given is None:
                    return {"session": session} | _send(workspace, str(key), text).public()
                if isinstance(given, str | int):
                    record = _send(workspace, str(key), text, str(given))
                    return {"session": session, "id": given} | record.public()
        raise UserError("errors.bad_line")
    except UserError as error:
        return {"session": session, "error": str(error)}


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _converse(workspace: "Workspace", session: str) -> None:
    from marketing_assistant.wording import UserError, say

    model = workspace.assistant().model
    mode = say("zh", "chat.mode_model", name=model.name) if model else say("zh", "chat.mode_rules")
    typer.echo(say("zh", "commands.chat_banner", mode=mode))
    while True:
        typer.echo("\n> ", nl=False)
        if not (line := sys.stdin.readline()):
            return
        try:
            record = _send(workspace, session, line.strip())
        except UserError as error:
            typer.echo(str(error), err=True)
            continue
        typer.echo(f"\n{record.reply}")
        language = record.state.language
        sources = [say(language, "chat.sources", names=", ".join(record.sources))] if record.sources else []
        for note in (*record.notes, *sources):
            typer.secho(f"※ {note}", dim=True)

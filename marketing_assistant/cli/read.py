"""Shows how the local reader reads a message."""

from typing import Annotated

import typer

from marketing_assistant.cli.common import opened


def read(
    messages: Annotated[list[str], typer.Argument(help="A message, after any that lead up to it.")],
) -> None:
    """Show how the last message is read with no model. Nothing is stored."""
    from marketing_assistant.assistant import Assistant
    from marketing_assistant.dialogue.state import State
    from marketing_assistant.reply.facts import History
    from marketing_assistant.understanding.explaining import explained

    with opened() as workspace:
        current = workspace.assistant()
        assistant, state = Assistant(current.settings, current.resources, current.knowledge), State()
        history: History = ()
        for message in messages[:-1]:
            record = assistant.turn(state, message, history)
            state, history = record.state, (*history, (message, record.reply))
        assistant.check(messages[-1])
        pricer = assistant.pricer()
        quote = pricer.quote(state)
        typer.echo(
            "\n".join(
                explained(
                    assistant.reader,
                    messages[-1],
                    state,
                    pricer.catalogue,
                    quote,
                    pricer.today,
                    messages[:-1],
                )
            )
        )

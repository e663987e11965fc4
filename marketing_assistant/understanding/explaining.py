"""How a message was read, in a few lines, for someone who wants to mend a misreading."""

from collections.abc import Sequence
from datetime import date

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.understanding.labels import CHANGES, ROLES
from marketing_assistant.understanding.notation import written
from marketing_assistant.understanding.reader import LocalReader


def explained(
    reader: LocalReader,
    text: str,
    state: State,
    catalogue: Catalogue,
    quote: Quote | None = None,
    today: date | None = None,
    earlier: Sequence[str] = (),
) -> list[str]:
    """The message as an example, each clause with its likeliest acts and its spans, and the commands."""
    lines = []
    if scored := reader.scored(text, state, catalogue, quote, today, earlier):
        message, scores = scored
        lines.append(written(message.parse, message.labels))
        for number, clause in enumerate(message.parse.clauses):
            likeliest = sorted(scores.acts[number].items(), key=lambda pair: -pair[1])[:2]
            acts = ", ".join(f"{act} {chance:.0%}" for act, chance in likeliest)
            mood = f"; {message.labels.moods[number]}" if message.labels.acts[number] in CHANGES else ""
            lines.append(f"  {message.said(number)}: {acts}{mood}")
            lines += [
                f"    {message.parse.typed(span)}: {span.type}"
                + f" = {message.role(span)}" * (span.type in ROLES)
                for span in clause.spans
            ]
        lines.append(f"subject: {message.labels.subject}")
    reading = reader.read(text, state, catalogue, quote, today, earlier)
    lines += [f"→ {_shown(command)}" for command in reading.commands]
    lines += [f"or {'; '.join(map(_shown, other))}" for other in reading.alternatives]
    return [*lines, f"sure: {str(reading.sure).lower()}"]


def _shown(command: Command) -> str:
    fields = command.model_dump(mode="json", exclude_defaults=True, exclude={"words", "act"})
    return f"{type(command).__name__}({', '.join(f'{name}={value}' for name, value in fields.items())})"

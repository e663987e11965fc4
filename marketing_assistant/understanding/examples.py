"""A team's own examples, made from the readings that its salespeople picked or undid.

Run as a module, it checks example files: `python -m marketing_assistant.understanding.examples --help`.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.text.masking import masked
from marketing_assistant.understanding.caution import changes_in
from marketing_assistant.understanding.checking import main
from marketing_assistant.understanding.labels import CHANGES, Labels
from marketing_assistant.understanding.notation import written
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.reducer import commands_of

_LONGEST, _MOST_READINGS = 200, 40


def example_of(
    text: str,
    state: State,
    commands: Sequence[Command],
    reader: LocalReader,
    catalogue: Catalogue,
    quote: Quote | None = None,
    today: date | None = None,
) -> str | None:
    """The example that teaches these commands for the text, or None where no labels give them.

    `state` and `quote` are those from before the message. With no commands, it teaches that the text changes
    nothing. Phone and ID numbers are left out.
    """
    text = re.sub(r"\[号码已隐藏\]|[<>\[\]{}$]", " ", masked(text))
    scored = reader.scored(" ".join(text.replace("\n", "。").split()), state, catalogue, quote, today)
    if scored is None or len(text) > _LONGEST:
        return None
    message, scores = scored
    doubts = sorted(scores.doubts(message.labels, 0), key=lambda doubt: -doubt.odds)[:_MOST_READINGS]
    readings = [message.labels, *(doubt.labels for doubt in doubts)]
    labels = _giving(message, readings, commands) if commands else _as_talk(message)
    if labels is None:
        return None
    situation = message.situation
    words = [*reversed(situation.raised), *(f"?{slot}" for slot in situation.pending[:2])]
    words = words or ["sale" if situation.quoted else "new"]
    return f"({' '.join(words + ['options'] * situation.options)}) {written(message.parse, labels)}"


def _giving(
    message: LabelledMessage, readings: Iterable[Labels], commands: Sequence[Command]
) -> Labels | None:
    wanted, altering = {command.but(words="") for command in commands}, changes_in(message, commands).keys()
    for labels in readings:
        given = commands_of(replace(message, labels=labels))
        if wanted <= {each.but(words="") for each in given} and changes_in(message, given).keys() == altering:
            return labels
    return None


def _as_talk(message: LabelledMessage) -> Labels:
    acts = tuple("remark" if act in CHANGES else act for act in message.labels.acts)
    return message.labels._replace(acts=acts, roles=dict.fromkeys(message.labels.roles, "no"))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

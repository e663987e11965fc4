"""Which side of a matter a message stresses. A cue chooses among true things to say, and changes nothing."""

import re

from marketing_assistant.catalog.product import Product
from marketing_assistant.quoting.targets import named_in
from marketing_assistant.reply.facts import Facts
from marketing_assistant.text.dates import dates
from marketing_assistant.text.normalise import fold_with_origins
from marketing_assistant.wording import entry

_LEAST_QUOTED, _MOST_QUOTED = 5, 20
"""The characters of a message that a reply may repeat."""


def cue(facts: Facts, name: str, text: str | None = None) -> str:
    """The first words of the text, by default the message, that match a pattern of `cues.yaml`."""
    folded = fold_with_origins(facts.text if text is None else text)
    found = re.search(entry(facts.state.language, f"cues.{name}"), folded.text)
    return folded.as_typed(*found.span()) if found else ""


def quotable(facts: Facts, words: str) -> str:
    """The words without whoever reports them, or nothing where they cannot be said back to the customer."""
    words = words.removeprefix(cue(facts, "reported_speech", words)).strip(" ，,。.？?！!：:")
    return (
        words if _LEAST_QUOTED <= len(words) <= _MOST_QUOTED and not cue(facts, "third_person", words) else ""
    )


def products_named(facts: Facts, text: str | None = None) -> list[Product]:
    """The products that the text names beyond doubt."""
    return named_in(facts.pricer.catalogue, facts.text if text is None else text)


def time_named(facts: Facts, text: str | None = None) -> str:
    """The last day that the text names, as it was typed and with its time of day."""
    folded = fold_with_origins(facts.text if text is None else text)
    ahead = [each for each in dates(folded.text, facts.pricer.today) if each.day >= facts.pricer.today]
    if not ahead:
        return ""
    return folded.as_typed(ahead[-1].start, ahead[-1].end) + cue(
        facts, "time_of_day", folded.text[ahead[-1].end :]
    )

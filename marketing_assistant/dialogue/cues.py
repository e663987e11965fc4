"""The words by which a scenario or a slot is recognised. `understanding` matches them."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from marketing_assistant.frozen import Frozen


def _pattern(cue: str) -> str:
    try:
        matches_nothing = re.fullmatch(cue, "")
    except re.error as error:
        raise ValueError(f"not a valid pattern: {cue} ({error})") from error
    if matches_nothing:
        raise ValueError(f"a pattern must match at least one character: {cue}")
    return cue


Cues = tuple[Annotated[str, BeforeValidator(str), AfterValidator(_pattern)], ...]
"""Words or regular expressions, in Simplified Chinese or English. `<name>` stands for a shared list."""
Spelling = Annotated[str, BeforeValidator(lambda key: str(key).lower())]


class SlotWords(Frozen):
    nouns: Cues = ()
    """What the slot counts or is called. The label stands in where there are none."""
    parts: Cues = ()
    """Nouns for kinds of the thing counted, whose counts add up."""
    stand_ins: Cues = ()
    """Nouns that count only while nothing better has filled the slot."""
    near_misses: Cues = ()
    """Words beside a count which say that it is not of this slot: a computer that only prints labels."""
    for_each: bool = False
    """It is a rate, which takes a figure that is said for each of something: 一路4兆."""
    units: Cues = ()
    """Measure words that point at the slot with no noun."""
    before: Cues = ()
    after: Cues = ()
    """Words before and after a quantity that tell this slot from another of its kind."""
    phrases: dict[Spelling, Cues] = {}
    """Words that give a value with no number. A choice's label stands in where it has none."""
    answers: dict[Spelling, Cues] = {}
    """Whole replies that give a value, while the slot's question is open."""
    countless: bool = False
    """Whether asking for the noun means 1 and refusing it 0."""
    present: bool = False
    """Whether the slot describes what the customer has today."""
    usual: tuple[float, float] = (0, float("inf"))
    """A bare number outside this range goes to another open slot if it can."""


class ScenarioWords(Frozen):
    cues: Cues = ()
    """Words that name the scenario. Its name and aliases stand in where there are none."""
    places: Cues = ()
    """Cues that may only say where something else is wanted."""
    hints: Cues = ()
    """Words that suggest the scenario. The classifier weighs them."""
    near_misses: Cues = ()
    """Phrases in which a cue means something else."""
    line: bool = False
    """Whether the scenario is a line, which gives way to a use that it only carries."""

"""The words by which the guard reads a sentence, from `knowledge_base/language/claims.yaml`."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources, shipped_mapping
from marketing_assistant.yaml_files import parse_yaml

FILE = "knowledge_base/language/claims.yaml"
NAME = "▮"
"""Stands for each character of a product's name, whose digits are no figures."""


def _either(alternatives: list[str]) -> str:
    return "|".join(f"(?:{each})" for each in alternatives)


Cue = Annotated[re.Pattern[str], BeforeValidator(_either)]
Direction = Literal["apart", "less", "more", "added"]


class CueGroup(Frozen):
    """Each key of a section is a pattern. The shipped file supplies any that a team's copy lacks."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Cue] = Field(init=False)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> re.Pattern[str]: ...


class PeriodCues(CueGroup):
    """These three are by months, with 0 for a one-off fee."""

    payments: dict[int, Cue]
    before: dict[float, Cue]
    after: dict[float, Cue]


class SubjectCues(CueGroup):
    categories: dict[str, Cue]

    def is_plain(self, words: str) -> bool:
        return not self.plain.sub("", words)


class DifferenceCues(CueGroup):
    ways: dict[Direction, Cue]
    against_payment: dict[int, Cue]


class PromiseCues(CueGroup):
    things: dict[str, Cue]


class ActionCues(CueGroup):
    claims: tuple[str, ...]
    deeds: dict[str, Cue]


class ClaimCues(Frozen):
    money: CueGroup
    periods: PeriodCues
    subjects: SubjectCues
    differences: DifferenceCues
    stance: CueGroup
    provisos: dict[str, Cue]
    promises: PromiseCues
    actions: ActionCues
    instructions: Cue


@lru_cache(maxsize=4)
def _parsed(text: str) -> ClaimCues:
    return parse_yaml(FILE, text, ClaimCues, shipped_mapping(FILE))


def cues_of(resources: Resources) -> ClaimCues:
    return _parsed(resources.files[FILE])

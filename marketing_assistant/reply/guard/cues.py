"""The guard's vocabulary, `knowledge_base/language/guard.yaml`, and the text that it is written for."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from marketing_assistant.dialogue.commands import ActionKind
from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources, parse_yaml

FILE = "knowledge_base/language/guard.yaml"
NAME = "▮"
"""Stands for each character of a product's name, so that its digits and words are not read."""
AMOUNT = "¦"
"""Stands for an amount in the clause around it."""

Period = Literal["two_year", "year", "quarter", "month", "day", "once"]
Condition = Literal["total", "first", "averaged", "by_month", "list_price"]


def _either(patterns: Iterable[object]) -> str:
    """An English word also ends where Chinese begins."""
    return "|".join(map(str, patterns)).replace(r"\b", r"(?a:\b)")


def _joined(shape: str) -> BeforeValidator:
    return BeforeValidator(lambda each: shape % _either(each) if isinstance(each, list) else each)


Cue = Annotated[re.Pattern[str], _joined("%s")]
Before = Annotated[re.Pattern[str], _joined(r"(?:%s)\s*$")]
"""Searched for in the text that leads up to something."""
After = Annotated[re.Pattern[str], _joined(r"^\s*+(?:%s)")]
"""Searched for in the text that follows something."""


class MoneyCues(Frozen):
    currency_before: Before
    currency_after: After
    foreign: Cue
    idioms: Cue
    never: Cue
    price_before: Before
    measure_after: After
    bare_after: After
    label_before: Before
    about_before: Before
    about_after: After


class NameCues(Frozen):
    sizes: dict[str, After]
    aliases: dict[str, str]
    filler: Cue
    spec_before: Before
    spec_after: After
    noun_after: After
    aside_before: Before
    joined: Cue
    leads_to: Cue
    invented: Cue
    next_up: Cue
    this_plan: Cue


class FavourCues(Frozen):
    tenths_after: After
    percent_before: Before
    percent_after: After
    half: Cue
    gift: Cue
    things: dict[str, Cue]


class ActionCues(Frozen):
    claims: tuple[str, ...]
    vague_claims: Cue
    deeds: dict[ActionKind | Literal["other"], Cue]
    unreal_before: Before
    unreal_after: After

    @cached_property
    def claimed(self) -> dict[str, re.Pattern[str]]:
        """For each kind of deed, every way of saying that it was done."""
        ways = _either(self.claims)
        return {kind: re.compile(ways.replace("{}", deed.pattern)) for kind, deed in self.deeds.items()}


class Cues(Frozen):
    numerals: dict[str, int]
    money: MoneyCues
    periods: dict[Period, Cue]
    periods_after: dict[Period, After]
    other_period: Cue
    less: Cue
    more: Cue
    apart: Cue
    difference_before: Before
    range: Cue
    in_order: Cue
    whole: Cue
    alike: Cue
    conditions: dict[Condition, Cue]
    floor: Cue
    theirs: Cue
    reported: Cue
    granting: Cue
    agreeing: Cue
    denied_before: Before
    denied_after: After
    names: NameCues
    side_fees: Cue
    price_words: Cue
    favours: FavourCues
    actions: ActionCues
    instructions: Cue

    def denied(self, before: str, after: str) -> bool:
        return bool(self.denied_before.search(before) or self.denied_after.search(after))


def cues_of(resources: Resources) -> Cues:
    return _parsed(resources.files[FILE])


@lru_cache(maxsize=4)
def _parsed(text: str) -> Cues:
    return parse_yaml(FILE, text, Cues)


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


_WIDE_THOUSANDS = re.compile(r"(?<=[０-９])，(?=[０-９]{3}(?!\d))|(?<=(?<![\d.a-zA-Z])\d)，(?=\d{3}(?!\d))")
_UNSEEN = re.compile(r"[*_`\\\x00\u00ad\u200b-\u200f\u2060\ufe0f\ufeff\u20e3\ud800-\udfff]|~~|</?[a-z]{1,6}>")


def normal(text: str) -> str:
    """Simplified, lower case, half width and without Markdown. A Chinese comma stays: it ends a clause."""
    parts = _WIDE_THOUSANDS.sub(",", text).replace("’", "'").split("，")
    narrow = "，".join(unicodedata.normalize("NFKC", part) for part in parts).lower()
    return _simplifier()(re.sub(r"[^\S\n]+", " ", _UNSEEN.sub("", narrow)))


_BREAK = re.compile(r"[，;。!?\n]|,(?!\d{3})|(?<!\d),|\.\s|\bbut\b|但是?|不过")
REACH = 80
"""No cue is looked for further away than this."""


def around(text: str, start: int, end: int) -> tuple[str, str]:
    """The rest of a span's clause: what comes before it and what comes after."""
    return _BREAK.split(text[max(0, start - REACH) : start])[-1], _BREAK.split(text[end : end + REACH])[0]

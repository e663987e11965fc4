"""What the words of a price list mean: `knowledge_base/columns.yaml` and the scenarios' names."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, NamedTuple

from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources

FILE = "knowledge_base/columns.yaml"
PRICES = ("monthly", "yearly", "two_year")
_BRACKETS = re.compile(r"[(\[【][^)\]】]*[)\]】]|[*:.]")


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Text as it is compared: Simplified, lower case, half width, no spaces."""
    folded = "".join(unicodedata.normalize("NFKC", text).lower().split())
    return folded if folded.isascii() else str(_simplifier().convert(folded))


class _Data(Frozen):
    headers: dict[str, tuple[str, ...]]
    parts: tuple[tuple[str, re.Pattern[str]], ...]
    categories: dict[str, re.Pattern[str]]
    words: dict[str, re.Pattern[str]]


class Meaning(NamedTuple):
    field: str | None
    listed: bool = False


class SheetVocabulary:
    def __init__(self, resources: Resources) -> None:
        data = resources.load(FILE, _Data)
        self.words, self._parts, self._categories = data.words, data.parts, data.categories
        self._headers = data.headers
        self._listed = {fold(word): field for field, words in data.headers.items() for word in words}
        scenarios = resources.scenarios.by_intent
        self.intents = tuple(scenarios)
        self._scenarios = {
            fold(word): intent
            for intent, scenario in scenarios.items()
            for word in (*scenario.aliases, scenario.name.zh, scenario.name["en"], intent)
        }
        self._scenario_word = re.compile("|".join(map(re.escape, sorted(self._scenarios, key=len)[::-1])))
        named = (item.category for scenario in scenarios.values() for item in scenario.sizing.items)
        self.categories = {fold(category): category for category in (*data.categories, *named)}

    def header(self, field: str) -> str:
        return self._headers[field][0]

    def says(self, word: str, text: str) -> bool:
        """Whether the whole text is that word."""
        return self.words[word].fullmatch(fold(text)) is not None

    def mentions(self, word: str, text: str) -> bool:
        return self.words[word].search(fold(text)) is not None

    def is_no_price(self, cell: str) -> bool:
        """Whether a cell is one of the words that stand in for a figure."""
        return self.says("blank", cell) or self.says("free", cell) or self.mentions("on_request", cell)

    def period(self, text: str) -> str | None:
        """The price field that a unit such as 元/年 stands for, or `other_period`."""
        periods = ("other_period", "two_year", "yearly", "monthly", "one_off")
        return next((period for period in periods if self.mentions(period, text)), None)

    def meaning(self, header: str) -> Meaning:
        """A header's field: by the list, then by its parts, then by the characters it shares."""
        folded = fold(header)
        if folded in self._listed:
            return Meaning(self._listed[folded], listed=True)
        if not folded or len(folded) > 40 or folded.isdigit():
            return Meaning(None)
        bare = _BRACKETS.sub("", folded)
        by_parts = next((field for field, part in self._parts if part.search(folded)), None)
        if by_parts == "floor":
            return Meaning("floor", self._listed.get(bare) == "floor")
        if field := self._listed.get(bare):
            by_unit = field in ("price", "speed") and by_parts not in (None, "price", "remark")
            return Meaning(by_parts if by_unit else field, listed=True)
        if by_parts:
            return Meaning(by_parts)
        close = get_close_matches(bare, self._listed, n=1, cutoff=0.75)
        return Meaning(self._listed[close[0]] if close else None)

    def scenarios(self, text: str) -> tuple[tuple[str, ...], list[str]]:
        """The scenarios that a list names, and its parts that name none."""
        if self.says("every_scenario", text):
            return self.intents, []
        if fold(text) in self._scenarios:
            return (self._scenarios[fold(text)],), []
        found, unknown = [], []
        for part in self.words["separator"].split(re.sub(r"(?<![A-Za-z])\s+|\s+(?![A-Za-z])", "、", text)):
            if match := self._scenario_word.search(fold(part)):
                found.append(self._scenarios[match[0]])
            elif not self.says("blank", part):
                unknown.append(part)
        return tuple(dict.fromkeys(found)), unknown

    def is_scenario(self, text: str) -> bool:
        return fold(text) in self._scenarios

    def category(self, text: str) -> str | None:
        folded = fold(text)
        by_words = (category for category, words in self._categories.items() if words.search(folded))
        return self.categories.get(folded) or next(by_words, None)


@lru_cache(maxsize=2)
def vocabulary_of(resources: Resources) -> SheetVocabulary:
    return SheetVocabulary(resources)

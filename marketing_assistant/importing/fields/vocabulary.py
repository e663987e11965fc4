"""What the words of a price list mean: `knowledge_base/columns.yaml` and the scenarios' names."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.importing.fields.column_words import column_words
from marketing_assistant.importing.fields.names import TEMPLATE_FIELDS, field_label
from marketing_assistant.resources import Resources
from marketing_assistant.text.normalise import folded

_BRACKETS = re.compile(r"[(\[【][^)\]】]*[)\]】]|[*:.]")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Text as it is compared: Simplified, lower case, half width, no spaces."""
    return "".join(folded(text).split()).replace("，", ",")


class Meaning(NamedTuple):
    field: str | None
    listed: bool = False


class SheetVocabulary:
    def __init__(self, resources: Resources) -> None:
        shipped, data = column_words(resources)
        self.words, self._parts, self._categories = data.words, data.parts, data.categories
        self._listed = {
            fold(word): field
            for each in (shipped, data)
            for field, words in each.headers.items()
            for word in words
        } | {fold(field_label(field, "zh")): field for field in TEMPLATE_FIELDS}
        self._meaning = lru_cache(maxsize=4096)(self._read_header)
        self.attributes = resources.scenarios.attributes
        self.attribute_ids = {
            fold(word): name
            for name, each in self.attributes.items()
            for word in (name, each.label.zh, each.label["en"])
        }
        scenarios = resources.scenarios.by_intent
        self.intents = tuple(scenarios)
        self._scenarios = {
            fold(word): intent
            for intent, scenario in scenarios.items()
            for word in (*scenario.aliases, scenario.name.zh, scenario.name["en"], intent)
        }
        self._scenario_word = re.compile("|".join(map(re.escape, sorted(self._scenarios, key=len)[::-1])))
        self.needed = {
            intent: {item.category for item in scenario.sizing.items}
            for intent, scenario in scenarios.items()
        }
        """The categories that each scenario quotes."""
        named = (category for categories in self.needed.values() for category in categories)
        self.categories = {fold(category): category for category in (*data.categories, *named)}
        self._full_names = {fold(scenario.name.zh) for scenario in scenarios.values()}

    def says(self, word: str, text: str) -> bool:
        """Whether the whole text is that word."""
        return self.words[word].fullmatch(fold(text)) is not None

    def mentions(self, word: str, text: str) -> bool:
        return self.words[word].search(fold(text)) is not None

    def is_no_price(self, cell: str) -> bool:
        """Whether a cell is one of the words that stand in for a figure."""
        return self.says("blank", cell) or self.says("free", cell) or self.mentions("on_request", cell)

    def meaning(self, header: str) -> Meaning:
        """A header's field: by the list, then by its parts, then by the characters it shares."""
        return self._meaning(fold(header[:200]))

    def _read_header(self, plain: str) -> Meaning:
        if plain in self._listed:
            return Meaning(self._listed[plain], listed=True)
        if not plain or len(plain) > 60 or plain.isdigit():
            return Meaning(None)
        bare = _BRACKETS.sub("", plain)
        by_parts = next((field for field, part in self._parts if part.search(plain)), None)
        if by_parts == "floor":
            return Meaning("floor", self._listed.get(bare) == "floor")
        if field := self._listed.get(bare):
            by_unit = field in ("price", "speed") and by_parts not in (None, "price", "remark")
            return Meaning(by_parts if by_unit else field, listed=True)
        if bare in self.attribute_ids:
            return Meaning("attribute", listed=True)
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

    def uses(self, text: str) -> tuple[str, ...]:
        """The scenarios that a name or a title speaks of. A kind of line, such as 宽带, serves any."""
        found = self._scenario_word.findall(fold(text))
        uses = (word for word in found if word in self._full_names or not self.mentions("line", word))
        return tuple(dict.fromkeys(self._scenarios[word] for word in uses))

    def is_scenario(self, text: str) -> bool:
        return fold(text) in self._scenarios

    def category(self, text: str) -> str | None:
        plain = fold(text)
        by_words = (category for category, words in self._categories.items() if words.search(plain))
        return self.categories.get(plain) or next(by_words, None)


@lru_cache(maxsize=2)
def vocabulary_of(resources: Resources) -> SheetVocabulary:
    return SheetVocabulary(resources)

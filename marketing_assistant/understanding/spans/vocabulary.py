"""The language data, compiled: patterns, word classes, and each scenario's and slot's words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from marketing_assistant.dialogue.cues import Cues, Spelling
from marketing_assistant.dialogue.scenarios import Scenario, Slot, Value
from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources, shipped_mapping
from marketing_assistant.yaml_files import validated

FOLDER = "knowledge_base/language"
_EDGE = "(?:(?<![a-z])|(?![a-z]))"
"""Anywhere but inside an English word."""
_REFERENCE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_NEVER = "(?!)"
_SET_PHRASES = ("chat_", "request_", "goodbye", "next_customer", "agree", "disagree", "not_for_us")

Pattern = re.Pattern[str]


class Grammar(Frozen):
    """`grammar.yaml`."""

    patterns: dict[str, Cues]
    spans: dict[str, dict[Spelling, Cues]]
    """For each type of span, the words that give each of its values."""
    categories: dict[str, Cues]
    spellings: dict[str, Cues]


@dataclass(frozen=True, eq=False)
class SlotPatterns:
    """One slot, with its words compiled. Scenarios that share a slot share this."""

    name: str
    slot: Slot
    nouns: Pattern
    parts: Pattern
    stand_ins: Pattern
    near_misses: Pattern
    units: Pattern
    before: Pattern
    after: Pattern
    phrases: tuple[tuple[Value, Pattern], ...]
    answers: tuple[tuple[Value, Pattern], ...]

    @property
    def measures(self) -> str:
        """The type of span that fills it."""
        return "duration" if self.slot.kind in ("months", "days") else self.slot.kind

    @property
    def present(self) -> bool:
        return self.slot.words.present


@dataclass(frozen=True)
class ScenarioPatterns:
    cues: Pattern
    places: Pattern
    hints: Pattern
    near_misses: Pattern
    line: bool
    slots: dict[str, SlotPatterns]


class Vocabulary:
    """A pattern of `grammar.yaml` is an item: `vocabulary["goodbye"]`."""

    def __init__(self, resources: Resources) -> None:
        file = f"{FOLDER}/grammar.yaml"
        grammar = resources.load(file, Grammar, {"patterns": shipped_mapping(file)["patterns"]})
        words = resources.load(f"{FOLDER}/words.yaml", dict[str, str])
        self._classes = {name: listed.split() for name, listed in words.items()}
        self._lists = dict(grammar.patterns)
        spellings, categories = dict(grammar.spellings), dict(grammar.categories)
        # A team's files of format 1 add their words to ours.
        for name, cues in _team_file(resources, "cues.yaml", dict[str, Cues]).items():
            if name not in grammar.patterns or name.startswith(_SET_PHRASES):
                self._lists[name] = tuple(dict.fromkeys((*self._lists.get(name, ()), *cues)))
        tables = _team_file(resources, "tables.yaml", dict[str, Any])
        for ours, key in ((spellings, "spellings"), (categories, "categories")):
            for word, cues in validated(
                f"{FOLDER}/tables.yaml", tables.get(key, {}), dict[str, Cues]
            ).items():
                is_ours_alone = word in ours and "\\g<" in word  # Its groups can be defined only once.
                ours[word] = tuple(dict.fromkeys((*ours.get(word, ()), *(() if is_ours_alone else cues))))
        self._patterns = {name: self._compiled(self._lists[name]) for name in grammar.patterns}
        self.spellings = [(word, self._compiled(slips)) for word, slips in spellings.items()]
        self.categories = [(name, self._compiled(cues)) for name, cues in categories.items()]
        self.spans = [
            (kind, value, self._compiled(cues))
            for kind, values in grammar.spans.items()
            for value, cues in values.items()
        ]
        self.slots: list[SlotPatterns] = []
        known = resources.scenarios
        self.scenarios = {i: self._scenario(known[i], known.slots(i)) for i in known.by_intent}

    def __getitem__(self, name: str) -> Pattern:
        return self._patterns[name]

    @cached_property
    def class_words(self) -> dict[str, list[tuple[str, str]]]:
        """By first character, each word of `words.yaml` with its class, the longest first."""
        found = defaultdict(list)
        pairs = ((word.replace("_", " "), name) for name, words in self._classes.items() for word in words)
        for word, name in sorted(pairs, key=lambda pair: -len(pair[0])):
            found[word[0]].append((word, name))
        return dict(found)

    def _source(self, cues: Iterable[str], inside: tuple[str, ...] = ()) -> str:
        """A name that no list has matches nothing: scenarios of format 1 name lists that are gone."""

        def expanded(reference: re.Match[str]) -> str:
            name = reference[1]
            listed = self._lists.get(name) or _literal(*self._classes.get(name, ()))
            return _NEVER if name in inside else f"(?:{self._source(listed, (*inside, name))})"

        return "|".join(_REFERENCE.sub(expanded, cue) for cue in cues) or _NEVER

    def _compiled(self, cues: Iterable[str]) -> Pattern:
        source = self._source(cues)
        english = re.search(r"(?<![\\?<])\b[a-zA-Z]", source)
        capitals = re.search(r"(?<![\\?])[A-Z]", source)
        return re.compile(f"{_EDGE}(?:{source}){_EDGE}" if english else source, re.I if capitals else 0)

    def _scenario(self, scenario: Scenario, slots: dict[str, Slot]) -> ScenarioPatterns:
        words = scenario.words
        names = _literal(scenario.name.zh, scenario.name.en, *scenario.aliases)
        return ScenarioPatterns(
            cues=self._compiled((*words.places, *(words.cues or names))),
            places=self._compiled(words.places),
            hints=self._compiled(words.hints),
            near_misses=self._compiled(words.near_misses),
            line=words.line,
            slots={name: self._slot(name, slot) for name, slot in slots.items()},
        )

    def _slot(self, name: str, slot: Slot) -> SlotPatterns:
        if shared := next((each for each in self.slots if (each.name, each.slot) == (name, slot)), None):
            return shared
        words = slot.words
        labels = _literal(*(re.sub(r"数量?$| *[(（].*", "", text) for text in (slot.label.zh, slot.label.en)))
        phrases = {key: _literal(c.label.zh, c.label.en) for key, c in slot.choices.items()} | words.phrases
        answers = {"true": ("<yes_answer>",), "false": ("<no_answer>",)} if slot.kind == "flag" else {}
        compiled = SlotPatterns(
            name,
            slot,
            self._compiled((*words.parts, *(words.nouns or labels), *words.stand_ins)),
            self._compiled(words.parts),
            self._compiled(words.stand_ins),
            self._compiled(words.near_misses),
            self._compiled(words.units),
            self._compiled(words.before),
            self._compiled(words.after),
            tuple((slot.parsed(key), self._compiled(cues)) for key, cues in phrases.items()),
            tuple(
                (slot.parsed(key), self._compiled((*answers.get(key, ()), *words.answers.get(key, ()))))
                for key in {**answers, **words.answers}
            ),
        )
        self.slots.append(compiled)
        return compiled


def _team_file(resources: Resources, name: str, shape: Any) -> dict[str, Any]:
    return resources.load(f"{FOLDER}/{name}", shape) if f"{FOLDER}/{name}" in resources.files else {}


def _literal(*words: str) -> tuple[str, ...]:
    return tuple(re.escape(word.lower()) for word in sorted(filter(None, words), key=len, reverse=True))

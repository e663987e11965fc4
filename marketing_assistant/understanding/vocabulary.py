"""The language data, compiled: shared cue lists, units, and each scenario's and slot's words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from marketing_assistant.dialogue.cues import Cues
from marketing_assistant.dialogue.scenarios import Scenario, Slot, Value
from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import SHIPPED, Resources, parse_yaml
from marketing_assistant.wording import UserError

FOLDER = "knowledge_base/language"
_EDGE = "(?:(?<![a-z])|(?![a-z]))"
"""Anywhere but inside an English word."""
_REFERENCE = re.compile(r"(?<!\?P)<([a-z_]+)>")

Dimension = Literal["count", "speed", "money", "area", "time", "other"]


class Cue:
    """A list of alternatives. Of two that match at one place, the earlier wins."""

    def __init__(self, source: str) -> None:
        self.source = f"{_EDGE}(?:{source}){_EDGE}" if source else "(?!)"

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source, re.IGNORECASE)

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(rf"{self.source} *\Z", re.IGNORECASE)

    def within(self, text: str) -> re.Match[str] | None:
        return self.pattern.search(text)

    def opens(self, text: str) -> re.Match[str] | None:
        return self.pattern.match(text, len(text) - len(text.lstrip()))

    def closes(self, text: str) -> re.Match[str] | None:
        return self._at_end.search(text)

    def fills(self, text: str) -> re.Match[str] | None:
        return self._at_end.match(text.strip())

    def every(self, text: str) -> Iterator[re.Match[str]]:
        return self.pattern.finditer(text)

    def last(self, text: str) -> re.Match[str] | None:
        return next(reversed(list(self.every(text))), None)

    def removed(self, text: str) -> str:
        return self.pattern.sub(" ", text)


class Unit(Frozen):
    words: Cues
    of: Dimension
    size: float = 1
    """In Mbps, yuan, square metres or days."""
    months: float = 0


class Tables(Frozen):
    """`tables.yaml`."""

    units: tuple[Unit, ...]
    periods: dict[int, Cues]
    """Words that say how many months a sum of money is for."""
    factors: dict[float, Cues]
    years: dict[int, Cues]
    months: dict[int, Cues]
    categories: dict[str, Cues]
    """Other words for the catalogue's categories."""
    spellings: dict[str, Cues]


@dataclass(frozen=True, eq=False)
class SlotCues:
    """One slot of one scenario, with its words compiled."""

    intent: str
    name: str
    slot: Slot
    nouns: Cue
    parts: Cue
    stand_ins: Cue
    units: Cue
    before: Cue
    after: Cue
    phrases: tuple[tuple[Value, Cue], ...]
    answers: tuple[tuple[Value, Cue], ...]

    @property
    def dimension(self) -> str:
        return "time" if self.slot.kind in ("months", "days") else self.slot.kind


@dataclass(frozen=True)
class ScenarioCues:
    cues: Cue
    places: Cue
    hints: Cue
    near_misses: Cue
    line: bool
    slots: dict[str, SlotCues]


class Vocabulary:
    """A list of `cues.yaml` is an attribute: `vocabulary.goodbye`."""

    def __init__(self, resources: Resources) -> None:
        self._lists = _cue_lists(resources)
        self._cues: dict[str, Cue] = {}
        self._shared = {name: self._compiled(cues) for name, cues in self._lists.items()}
        tables = resources.load(f"{FOLDER}/tables.yaml", Tables)
        self.spellings = {word: self._compiled(slips).pattern for word, slips in tables.spellings.items()}
        self.periods = [(months, self._compiled(cues)) for months, cues in tables.periods.items()]
        self.factors = [(factor, self._compiled(cues)) for factor, cues in tables.factors.items()]
        self.years = [(offset, self._compiled(cues)) for offset, cues in tables.years.items()]
        self.months = [(month, self._compiled(cues)) for month, cues in tables.months.items()]
        self.categories = [(name, self._compiled(cues)) for name, cues in tables.categories.items()]
        known = resources.scenarios
        self.scenarios = {i: self._scenario(i, known[i], known.slots(i)) for i in known.by_intent}
        own = (unit for i in known.by_intent for slot in known.slots(i).values() for unit in slot.words.units)
        units = (*tables.units, Unit(words=tuple(dict.fromkeys(own)), of="count"))
        self.units = [(unit, self._compiled(unit.words)) for unit in units]

    def __getattr__(self, name: str) -> Cue:
        if name.startswith("_") or name not in self._shared:
            raise AttributeError(name)
        return self._shared[name]

    def unexplained(self, text: str) -> int:
        """How much of the text is more than filler: a Chinese character counts 1, an English word 2."""
        words = re.findall(r"[a-z]+|[^\W_]", self.filler.removed(text))
        return sum(min(len(word), 2) for word in words)

    def strangeness(self, text: str) -> int:
        """How much is unexplained, leaving out the words that any sales message has."""
        return self.unexplained(self.harmless.removed(text))

    def _list(self, name: str) -> Cues:
        if name not in self._lists:
            raise UserError(
                "errors.bad_file", file=f"{FOLDER}/cues.yaml", problem=f"no list is called {name}"
            )
        return self._lists[name]

    def _source(self, cues: Iterable[str], inside: tuple[str, ...] = ()) -> str:
        def expanded(reference: re.Match[str]) -> str:
            name = reference[1]
            if name in inside:
                raise UserError("errors.bad_file", file=f"{FOLDER}/cues.yaml", problem=f"{name} holds itself")
            return f"(?:{self._source(self._list(name), (*inside, name))})"

        return "|".join(_REFERENCE.sub(expanded, cue) for cue in cues)

    def _compiled(self, cues: Iterable[str]) -> Cue:
        source = self._source(cues)
        return self._cues.setdefault(source, Cue(source))

    def _scenario(self, intent: str, scenario: Scenario, slots: dict[str, Slot]) -> ScenarioCues:
        words = scenario.words
        names = _literal(scenario.name.zh, scenario.name.en, *scenario.aliases)
        return ScenarioCues(
            cues=self._compiled((*words.places, *(words.cues or names))),
            places=self._compiled(words.places),
            hints=self._compiled(words.hints),
            near_misses=self._compiled(words.near_misses),
            line=words.line,
            slots={name: self._slot(intent, name, slot) for name, slot in slots.items()},
        )

    def _slot(self, intent: str, name: str, slot: Slot) -> SlotCues:
        words = slot.words
        labels = _literal(*(re.sub(r"数量?$| *[(（].*", "", text) for text in (slot.label.zh, slot.label.en)))
        phrases = {key: _literal(c.label.zh, c.label.en) for key, c in slot.choices.items()} | words.phrases
        answers = {"true": ("<yes_answer>",), "false": ("<no_answer>",)} if slot.kind == "flag" else {}
        return SlotCues(
            intent,
            name,
            slot,
            self._compiled((*words.parts, *(words.nouns or labels))),
            self._compiled(words.parts),
            self._compiled(words.stand_ins),
            self._compiled(words.units),
            self._compiled(words.before),
            self._compiled(words.after),
            tuple((slot.parsed(key), self._compiled(cues)) for key, cues in phrases.items()),
            tuple(
                (slot.parsed(key), self._compiled((*answers.get(key, ()), *words.answers.get(key, ()))))
                for key in {**answers, **words.answers}
            ),
        )


def _cue_lists(resources: Resources) -> dict[str, Cues]:
    """The shipped lists under a team's own, whose file need hold only those that it changes."""
    name = f"{FOLDER}/cues.yaml"
    texts = dict.fromkeys(((SHIPPED / name).read_text(encoding="utf-8"), resources.files[name]))
    return {key: cues for text in texts for key, cues in parse_yaml(name, text, dict[str, Cues]).items()}


def _literal(*words: str) -> tuple[str, ...]:
    return tuple(re.escape(word.lower()) for word in sorted(filter(None, words), key=len, reverse=True))

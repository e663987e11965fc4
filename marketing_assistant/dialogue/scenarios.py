"""What can be sold and what must be known to sell it, as loaded from `knowledge_base/`."""

from typing import Literal, Self

from pydantic import model_validator

from marketing_assistant.catalog.attributes import Attribute
from marketing_assistant.dialogue.cues import ScenarioWords, SlotWords
from marketing_assistant.dialogue.sizing_rules import Sizing
from marketing_assistant.frozen import Frozen, Language, Text

Value = bool | int | float | str
SlotKind = Literal["count", "speed", "money", "months", "days", "area", "choice", "flag"]


def spelled(value: Value) -> str:
    """A value as data files spell it: `true`, `1080p`, `3`, `166.67`."""
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value).lower()


def rounded(number: float) -> int | float:
    """A number as slots hold it: to two decimals, and whole where it is."""
    number = round(number + 1e-9, 2)
    return int(number) if number == int(number) else number


class Choice(Frozen):
    label: Text


class Slot(Frozen):
    kind: SlotKind
    label: Text
    echo: Text
    """How a reply repeats a value, with `{value}` in it."""
    echoes: dict[str, Text] = {}
    """Wording for single values that `echo` would say badly."""
    question: Text | None = None
    choices: dict[str, Choice] = {}
    minimum: float = 1
    maximum: float = 1_000_000
    split: bool = False
    """Whether the value is a total that is shared equally between sites."""
    skip_when: dict[str, Value] = {}
    """Not asked once another slot has this value."""
    words: SlotWords = SlotWords()

    def admits(self, value: Value) -> bool:
        if self.kind == "flag":
            return isinstance(value, bool)
        if self.kind == "choice":
            return value in self.choices
        if isinstance(value, bool | str):
            return False
        whole = self.kind not in ("count", "months", "days") or value == int(value)
        return whole and self.minimum <= value <= self.maximum

    def parsed(self, spelling: str) -> Value:
        """The value that `spelled` writes this way."""
        if self.kind == "flag":
            return spelling == "true"
        return spelling if self.kind == "choice" else rounded(float(spelling))

    @model_validator(mode="after")
    def _worded_values_fit(self) -> Self:
        for spelling in (*self.words.phrases, *self.words.answers):
            if not self.admits(self.parsed(spelling)):
                raise ValueError(f"words: the slot cannot be {spelling}")
        return self

    def shown(self, value: Value, language: Language) -> str:
        """The value alone: a choice's label, or the number."""
        key = spelled(value)
        return self.choices[key].label[language] if key in self.choices else key

    def said(self, value: Value, language: Language) -> str:
        """The value as a phrase of a reply."""
        pattern = self.echoes.get(spelled(value), self.echo)
        return pattern[language].replace("{value}", self.shown(value, language))


class Common(Frozen):
    """What all scenarios share: `knowledge_base/slots.yaml`."""

    slots: dict[str, Slot]
    accept: tuple[str, ...]
    sizing: Sizing


class Scenario(Frozen):
    name: Text
    called: Text | None = None
    """What replies call it, where `name` is the team's own jargon."""
    order: int = 100
    aliases: tuple[str, ...] = ()
    """Other names for the scenario, as price lists write it."""
    means: Text
    opener: Text
    """An example first message, shown on an empty chat page."""
    ask: tuple[str, ...]
    accept: tuple[str, ...] = ()
    slots: dict[str, Slot] = {}
    """Slots of its own, or its own version of a common one."""
    questions: dict[str, Text] = {}
    """Its own wording of a common slot's question."""
    sizing: Sizing = Sizing()
    words: ScenarioWords = ScenarioWords()
    examples: tuple[str, ...] = ()
    """Messages that ask for the scenario, which the classifier learns from."""


class Scenarios(Frozen):
    common: Common
    by_intent: dict[str, Scenario]
    attributes: dict[str, Attribute] = {}
    retired: dict[str, Text] = {}
    """The names of removed scenarios."""

    def __getitem__(self, intent: str) -> Scenario:
        return self.by_intent[intent]

    def __contains__(self, intent: object) -> bool:
        return intent in self.by_intent

    def slots(self, intent: str) -> dict[str, Slot]:
        """Every slot that the scenario takes, the asked ones first and in order."""
        scenario = self[intent]
        names = (*scenario.ask, *scenario.accept, *scenario.slots, *self.common.accept)
        return {name: scenario.slots.get(name) or self.common.slots[name] for name in names}

    def question(self, intent: str, name: str) -> Text | None:
        return self[intent].questions.get(name) or self.slots(intent)[name].question

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for intent, scenario in self.by_intent.items():
            where = f"scenarios/{intent}.yaml"
            for name in (*scenario.ask, *scenario.accept, *scenario.questions, *self.common.accept):
                if name not in scenario.slots and name not in self.common.slots:
                    raise ValueError(f"{where}: no slot is called {name}")
            for name in scenario.ask:
                if self.question(intent, name) is None:
                    raise ValueError(f"{where}: ask: {name} has no question")
            for sizing in (self.common.sizing, scenario.sizing):
                if unknown := sizing.unknown_names(set(self.slots(intent))):
                    raise ValueError(f"{where}: sizing: unknown name {', '.join(sorted(unknown))}")
        return self

"""What the grammar finds in a message."""

from collections.abc import Iterator
from typing import NamedTuple

from marketing_assistant.catalog.names import NameMatch
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.text.dates import DateMention
from marketing_assistant.text.normalise import FoldedText
from marketing_assistant.text.quantities import Quantity
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns


class Span(NamedTuple):
    """Words that stand for a figure or a thing. Spans never overlap, but one may be several things."""

    start: int
    end: int
    type: str
    """A quantity's dimension, a type of `grammar.yaml`, `date`, `choice`, or one of these things: `line` and
    `use` name a scenario, `product` one product, `item` a family or a category, `flag` and `noun` a slot."""
    text: str
    quantity: Quantity | None = None
    date: DateMention | None = None
    value: Value | None = None
    intent: str | None = None
    """The scenario that the words name."""
    slots: tuple[SlotPatterns, ...] = ()
    """The slots whose noun, measure word or phrase it is."""
    name: NameMatch | None = None
    category: str | None = None
    clause: int = 0


class Clause(NamedTuple):
    start: int
    end: int
    sentence: int
    text: str
    asks: bool
    """It ends with a question mark."""
    spans: tuple[Span, ...]
    tokens: tuple[tuple[int, str], ...]
    """Its characters and English words, with a placeholder for each span. Each has its position."""
    classes: tuple[tuple[int, str], ...]
    """The classes of its known words, with the same placeholders."""

    def has(self, *classes: str) -> bool:
        return any(name in classes for _, name in self.classes)

    @property
    def inquires(self) -> bool:
        """It asks for a yes or a no, with or without a question mark."""
        return self.asks or self.has("whether", "can", "enough_q")

    @property
    def has_a_question_word(self) -> bool:
        return self.has("whether", "can", "enough_q", "what", "when", "how_much")

    @property
    def may_ask(self) -> bool:
        return self.asks or self.has_a_question_word or self.has("what_about", "asks", "policy", "worry")


class Parse(NamedTuple):
    source: FoldedText
    is_log: bool
    """The message is a pasted chat."""
    clauses: tuple[Clause, ...]
    names: tuple[NameMatch, ...]

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def spans(self) -> Iterator[Span]:
        return (span for clause in self.clauses for span in clause.spans)

    def typed(self, first: Span | Clause, last: Span | Clause | None = None) -> str:
        """The words from one span or clause to another, as they were typed."""
        return self.source.as_typed(first.start, (last or first).end).strip()

"""What one turn of a case came to."""

from collections import Counter
from typing import Any, Literal, NamedTuple

from marketing_assistant.frozen import Frozen
from marketing_assistant.record import TurnRecord

SetMatch = Literal["equal", "subset", "superset", "different"]
Error = Literal["crash", "timeout", "skipped"]


QUOTE_KEYS = ("lines", "monthly_total", "one_off_total")


def observed(record: TurnRecord) -> dict[str, Any]:
    """The record's public fields, and every other key that a case can check."""
    quote, lines = record.offer.quote, Counter[str]()
    for line in quote.lines if quote else ():
        lines[line.product] += line.quantity
    return record.public() | {
        "lines": dict(lines),
        "monthly_total": float(quote.monthly_total) if quote else 0,
        "one_off_total": float(quote.one_off_total) if quote else 0,
        "faq": [passage.title.split("\n")[0] for passage in record.passages if passage.kind == "faq"],
    }


class Mismatch(NamedTuple):
    key: str
    expected: Any
    actual: Any


class Result(Frozen):
    file: str
    case: str
    number: int
    """The turn's place in its case, from 1."""
    tags: tuple[str, ...]
    say: str
    expected: dict[str, Any]
    actual: dict[str, Any] = {}
    """What `observed` gives."""
    error: Error | None = None
    """`skipped` follows a turn that gave no state to go on from."""
    detail: str = ""
    repeated: tuple[str, ...] = ()
    """Slots that were asked for a second time, or although filled."""
    false_switch: bool = False
    milliseconds: float = 0

    @property
    def key(self) -> tuple[str, str, int, str]:
        return self.file, self.case, self.number, self.say

    @property
    def passed(self) -> bool:
        return not self.error and not self.mismatches

    @property
    def scenario(self) -> str | None:
        """The scenario that should be in focus or, where the case does not say, the one that was."""
        intent: str | None = self.expected.get("intent", self.actual.get("intent"))
        return intent

    @property
    def mismatches(self) -> list[Mismatch]:
        if self.error:
            return []
        return [
            Mismatch(key, wanted, self.actual["reply" if key.startswith("reply_") else key])
            for key, wanted in self.expected.items()
            if not self.holds(key)
        ]

    @property
    def product_set(self) -> SetMatch:
        """The products given, as against those expected."""
        wanted, given = set(self.expected["products"]), set(self.actual["products"])
        if given == wanted:
            return "equal"
        return "subset" if given < wanted else "superset" if given > wanted else "different"

    def holds(self, key: str) -> bool:
        wanted = self.expected[key]
        if key == "products":
            return self.product_set == "equal"
        if key in ("faq", "sources"):
            return set(wanted) <= set(self.actual[key])
        if key == "reply_has":
            return all(words in self.actual["reply"] for words in wanted)
        if key == "reply_lacks":
            return not any(words in self.actual["reply"] for words in wanted)
        return bool(self.actual[key] == wanted)

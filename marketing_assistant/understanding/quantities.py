"""Numerals with their units: 两三台, 1.5w, 千兆, 一年半, 2000到3000元."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from marketing_assistant.dialogue.scenarios import SlotKind, rounded
from marketing_assistant.text.numerals import Numeral, numerals
from marketing_assistant.understanding.vocabulary import Dimension, Unit, Vocabulary

_HALF_OR_ONE = re.compile(r"(?<![年月个天一])半(?=个?[月年])|(?<![a-z])(?:half an?|an?|one more)(?= )")
_BETWEEN = re.compile(r"[来把+]|-(?=[a-z])| (?:more |extra )?(?=[a-z])")
_AND_A_HALF = re.compile("半(?![年个球])| and a half")
_SIGN = re.compile(r"(?:(?<![\da-z])-|负|minus )\Z")


@dataclass(frozen=True)
class Quantity:
    start: int
    end: int
    number: float
    upper: float
    unit: Unit | None = None
    word: str = ""
    """The unit as written."""
    period: float | None = None
    """For money, how many months the sum is for."""

    @property
    def dimension(self) -> Dimension | None:
        return self.unit.of if self.unit else "money" if self.period else None

    @property
    def months(self) -> float:
        return self.upper * self.unit.months if self.unit else 0

    def value(self, kind: SlotKind) -> int | float:
        """The quantity in the unit that a slot of this kind keeps."""
        if kind == "money":
            return rounded(self.number / (self.period or 1))
        if self.unit is None:
            return rounded(self.upper)
        if kind == "months":
            return math.ceil(self.months or self.upper * self.unit.size / 30)
        if kind == "days" and self.months % 12:
            return math.ceil(self.months * 30)
        return rounded(self.upper * self.unit.size)


def quantities(text: str, vocabulary: Vocabulary) -> list[Quantity]:
    """Every quantity of a folded text, with ranges and compound durations joined."""
    found: list[Quantity] = []
    for numeral in sorted([*numerals(text), *_articles(text)]):
        if found and numeral.start < found[-1].end:
            continue
        quantity = _measured(text, numeral, vocabulary)
        if quantity is None:
            continue
        joined = _joined(text, found[-1], quantity, vocabulary) if found else None
        if joined:
            found[-1] = joined
        elif sign := _SIGN.search(text, max(0, quantity.start - 6), quantity.start):
            found.append(
                replace(quantity, start=sign.start(), number=-quantity.number, upper=-quantity.upper)
            )
        else:
            found.append(quantity)
    return found


def _articles(text: str) -> Iterator[Numeral]:
    for word in _HALF_OR_ONE.finditer(text):
        value = 0.5 if word[0].startswith(("半", "half")) else 1
        yield Numeral(word.start(), word.end(), value, value)


def _measured(text: str, numeral: Numeral, vocabulary: Vocabulary) -> Quantity | None:
    """The numeral with its unit, or None where it is only part of a word."""
    bare = Quantity(*numeral)
    written = text[numeral.start : numeral.end]
    gap = _BETWEEN.match(text, numeral.end)
    at = gap.end() if gap else numeral.end
    for unit, cue in vocabulary.units:
        if word := cue.pattern.match(text, at):
            if written in ("a", "an", "half a") and unit.of not in ("time", "speed"):
                return None
            half = _AND_A_HALF.match(text, word.end()) if unit.of == "time" else None
            extra = 0.5 if half or "半" in word[0] else 0
            end = (half or word).end()
            return Quantity(bare.start, end, bare.number + extra, bare.upper + extra, unit, word[0])
    if vocabulary.currency.closes(text[max(0, bare.start - 4) : bare.start]):
        return replace(bare, unit=next(unit for unit, _ in vocabulary.units if unit.of == "money"))
    if written in ("a", "an", "half a", "半", "百", "千", "万"):
        return None
    lone_digit = len(written) == 1 and not written.isdigit() and written not in "俩仨"
    following = text[bare.end : bare.end + 4]
    if lone_digit and following[:1].isalpha() and not vocabulary.after_digit.opens(following):
        return None
    return replace(bare, end=at) if "来" in text[bare.end : at] else bare


def _joined(text: str, first: Quantity, second: Quantity, vocabulary: Vocabulary) -> Quantity | None:
    link = text[first.end : second.start]
    if first.months >= 12 and second.unit and second.unit.months == 1 and link in ("", "零", "又", " "):
        months = first.months + second.months
        return replace(second, start=first.start, number=months, upper=months)
    if len(link) > 5 or not vocabulary.range.fills(link):
        return None
    if first.unit and second.unit and first.dimension != second.dimension:
        return None
    if first.unit and vocabulary.change_from.closes(text[max(0, first.start - 8) : first.start]):
        return None
    if second.unit is None:
        return replace(second, start=first.start, unit=first.unit, word=first.word)
    return replace(second, start=first.start)

"""Numbers in a sentence, and which of them are money."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.reply.guard.cues import NAME, REACH, Cues, around

ROUNDING = Decimal("0.02")
"""How far a figure given as "about" may be from the true one."""
_DIGITS = r"(?:(?<![×x] )\d{1,3}(?:(?:, ?| )\d{3})+(?!\d)|\d(?: \d)+(?!\d)|\d{1,18})(?:\.\d{1,6})?"
_SHORT = {"k": 1000, "w": 10000}


class Number(NamedTuple):
    start: int
    end: int
    value: Decimal


class Amount(NamedTuple):
    """`start` and `end` take in the currency."""

    start: int
    end: int
    low: Decimal
    high: Decimal
    foreign: bool

    def means(self, figure: Decimal | None) -> bool:
        return figure is not None and not self.foreign and self.low <= figure <= self.high


@lru_cache(maxsize=4)
def _grammar(numerals: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A whole number, and one part of it."""
    han = "[" + "".join(word for word in numerals if not word.isascii()) + "]"
    word = rf"(?<![a-z])(?:{'|'.join(word for word in numerals if word.isascii())})(?![a-z])"
    whole = (
        rf"{_DIGITS}(?:[kw](?![a-z])|(?: ?[百千万]+\d{{0,4}}){{1,3}})?"
        rf"|{han}{{1,18}}(?:点{han}{{1,3}})?|{word}(?:(?:[ -]|(?<=hundred) and ){word}){{0,8}}"
    )
    return re.compile(whole), re.compile(rf"{_DIGITS}|{word}|{han}|点|(?<=\d)[kw]")


def numbers(text: str, cues: Cues) -> Iterator[Number]:
    whole, part = _grammar(tuple(cues.numerals))
    for found in whole.finditer(text):
        yield Number(*found.span(), _value(part.findall(found[0]), cues.numerals | _SHORT))


def _value(parts: list[str], numerals: dict[str, int]) -> Decimal:
    """一千五 is 1500, 三九九 is 399, 2万5 is 25000 and 一点五万 is 15000."""
    terms: list[Decimal] = []
    digits, unit = "", 0
    for part in parts:
        value = numerals.get(part)
        if value is None:
            digits += re.sub(r"[, ]", "", part).replace("点", ".")
        elif part.isascii() and value < 100:
            terms.append(Decimal(value))
        elif value < 10:
            digits += str(value)
        else:
            smaller = sum(term for term in terms if term < value) + Decimal(f"0{digits}")
            terms = [*(term for term in terms if term >= value), (smaller or Decimal(1)) * value]
            digits, unit = "", value
    return sum(terms) + Decimal(f"0{digits}") * (unit // 10 if unit and len(digits) == 1 else 1)


def amounts(text: str, cues: Cues) -> Iterator[Amount]:
    """The sums of money in a text whose product names are masked."""
    money, reached = cues.money, 0
    for number in numbers(text, cues):
        start, end, value = number
        before, after = around(text, start, end)
        sign, unit = money.currency_before.search(before), money.currency_after.search(after)
        is_money = (
            not _is_idiom(text[start:end], before, after, cues)
            if sign or unit
            else _is_bare_sum(text, number, cues)
        )
        if start < reached or not is_money:
            continue
        sign_text, unit_text = sign[0] if sign else "", unit[0] if unit else ""
        if re.search(r"\d", unit_text):  # The lower end of a range, whose upper end is read next.
            unit_text = ""
        change, length = _small_change(after[len(unit_text) :], cues) if unit_text else (Decimal(0), 0)
        start, reached = start - len(sign_text), end + len(unit_text) + length
        low, high = _bounds(value + change, after, *around(text, start, reached), cues)
        yield Amount(start, reached, low, high, bool(money.foreign.search(sign_text + unit_text)))


def _is_idiom(written: str, before: str, after: str, cues: Cues) -> bool:
    """As in 这一块, where the unit is no money."""
    return bool(cues.money.idioms.match(written + after)) and not cues.money.price_before.search(before)


def _is_bare_sum(text: str, number: Number, cues: Cues) -> bool:
    """Whether a number with no currency is money all the same."""
    money, written = cues.money, text[number.start : number.end]
    before, after = around(text, number.start, number.end)
    priced = bool(money.price_before.search(before))
    if number.value < 10 or len(written) == 1 or money.never.fullmatch(written):
        return priced and number.value == 0 and bool(money.bare_after.search(after))
    if any(cue.search(after) for period, cue in cues.periods_after.items() if period != "once"):
        return True
    if money.measure_after.search(after) or _is_idiom(written, before, after, cues):
        return False
    labelled = money.label_before.search(before) or not money.bare_after.search(after)
    lead_up = text[max(0, number.start - REACH) : number.start]
    in_context = NAME in lead_up or any(
        cue.search(lead_up) for cue in (cues.granting, *cues.periods.values())
    )
    return priced or (in_context and not labelled)


def _small_change(rest: str, cues: Cues) -> tuple[Decimal, int]:
    """The tenths after the unit, as in 九块九, and their length."""
    found = re.match(r"(\w)(?:[毛角]|(?!\w))", rest)
    if found and (found[1].isdecimal() or cues.numerals.get(found[1], 10) < 10):
        return Decimal(cues.numerals.get(found[1], found[1])) / 10, found.end()
    return Decimal(0), 0


def _bounds(value: Decimal, unit: str, before: str, after: str, cues: Cues) -> tuple[Decimal, Decimal]:
    if re.match(r"[多余](?![了出花付])", unit):
        exponent = int(value.normalize().as_tuple().exponent)
        return value, value + Decimal(10) ** exponent
    about = cues.money.about_before.search(before) or cues.money.about_after.search(after)
    slack = value * ROUNDING if about else Decimal(0)
    return value - slack, value + slack

"""Arabic, Chinese, mixed and English numerals. A range reads as its upper end."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.text.normalise import folded

_DIGITS = {
    letter: value
    for value, letters in enumerate(
        ("零〇", "一壹幺", "二两俩贰", "三仨叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖")
    )
    for letter in letters
}
_POWERS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10**4, "亿": 10**8}
_POWERS |= {"k": 1000, "w": 10**4}
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: value for value, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_ENGLISH |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_ENGLISH_POWERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "million": 10**6}

_DIGIT = f"[{''.join(_DIGITS)}]"
# A full-width comma usually parts clauses. It parts thousands before a zero, or in a sum of yuan.
_THOUSANDS = r"(?:,\d{3}){1,4}|(?:，\d{3}){1,3}(?=(?:\.\d\d?)? ?[元块])|(?:，0\d\d){1,3}"
_ARABIC = rf"\d{{1,3}}(?:{_THOUSANDS})(?!\d)(?:\.\d{{1,6}})?|\d{{1,15}}(?:\.\d{{1,6}})?"
_SPELLED_OUT = re.compile(
    "[一幺二三四五六七八九][零〇一幺二三四五六七八九]{2,4}(?![十百千万一二三四五六七八九])"
)
_WORD = f"(?:{'|'.join((*_ENGLISH, *_ENGLISH_POWERS))})(?![a-z])"
_START = re.compile(rf"\d|{_DIGIT}|[十拾百千万]|(?<![a-z])(?:{_WORD}|a couple)")
_A_LITTLE = "(?<=一点)(?:.[个台条间路]|一[年天月])"
"""The 一点 of 便宜一点一个月 starts no decimal."""
_FRACTION = f"点(?!{_A_LITTLE})(?:(?!两|俩|仨){_DIGIT}){{1,4}}(?![点分十刻起下直定样些共般])"
_TOKEN = re.compile(
    rf"(?P<arabic>{_ARABIC})|(?P<digit>{_DIGIT}(?!{_FRACTION}))"
    rf"|(?P<decimal>(?:{_DIGIT}|(?<=[十百])){_FRACTION})"
    r"|(?P<power>[十拾百佰千仟万亿]|(?<=\d)[kw](?![a-z]))|(?P<more>[多几余])|(?P<about>来(?=[万千]))"
)
_ENGLISH_RUN = re.compile(
    rf"a couple(?: of)?|(?:{_WORD}|{_ARABIC})(?:(?:[ -]|(?<=hundred) and ){_WORD}){{0,8}}"
)
_COUNTER = re.compile("[个台间家路年天周季条位名]|月(?![租费])")
_PERIOD = re.compile("一(?:个?月|年|个?季)")


class Numeral(NamedTuple):
    start: int
    end: int
    value: float
    upper: float
    """Above `value` only for an open range: 29 for 二十多."""


def numerals(text: str) -> Iterator[Numeral]:
    """Every numeral of a folded text."""
    at = 0
    while first := _START.search(text, at):
        start = first.start()
        numeral = _english(text, start) or _digit_by_digit(text, start) or _positional(text, start)
        at = max(numeral.end, first.end())
        yield numeral


def number_of(cell: str) -> Decimal | None:
    """The number that a whole cell or field spells, as typed, or None where it holds anything else."""
    text = folded(cell).strip()
    if re.fullmatch(r"\d{1,3}(?:[， ]\d{3})+(?:\.\d+)?", text):
        text = re.sub("[， ]", "", text)
    if re.fullmatch(r"-?\d*\.?\d+", text):
        return Decimal(text)
    first = next(numerals(text), None)
    if first is None or (first.start, first.end) != (0, len(text)) or first.upper != first.value:
        return None
    return exact(first.value)


def exact(value: float) -> Decimal:
    """A number that was read, as the decimal that was written."""
    return Decimal(int(value)) if value == int(value) else Decimal(str(round(value, 6)))


def _digit_by_digit(text: str, start: int) -> Numeral | None:
    """A number that is read out, as prices and years are: 三九九."""
    run = _SPELLED_OUT.match(text, start)
    if run is None:
        return None
    end = run.end() - (len(run[0]) > 3 and bool(_PERIOD.match(text, run.end() - 1)))
    return Numeral(start, end, _digit(text[start:end]), _digit(text[start:end]))


def _english(text: str, start: int) -> Numeral | None:
    run = _ENGLISH_RUN.match(text, start)
    if run is None or not re.search("[a-z]", run[0]):
        return None
    total = group = 0.0
    for word in re.split("[ -]", run[0]):
        if power := _ENGLISH_POWERS.get(word):
            group = (group or 1) * power
            total, group = (total + group, 0) if power >= 1000 else (total, group)
        elif word[0].isdigit():
            group += _digit(word)
        else:
            group += 2 if word == "couple" else _ENGLISH.get(word, 0)
    return Numeral(start, run.end(), total + group, total + group)


class _Sum:
    """A positional numeral, read from the left."""

    def __init__(self) -> None:
        self.total = 0.0
        self.digit: float | None = None
        self.power = 0
        """The last power read, or 0."""
        self.zero = self.open = False

    @property
    def elided(self) -> bool:
        """Whether the last digit leaves its power unsaid, as in 一千五."""
        return self.digit is not None and self.digit < 10 and self.power >= 100 and not self.zero

    @property
    def value(self) -> float:
        return self.total + (self.digit or 0) * (self.power // 10 if self.elided else 1)

    def take_digit(self, digit: float, arabic: bool) -> bool:
        if self.digit is not None:
            neighbours = digit == self.digit + 1 or (self.digit, digit) == (3, 5)
            if arabic or not neighbours:
                return False
        if self.open or (self.power and digit >= self.power):
            return False
        if digit == 0 and self.power:
            self.zero = True
        else:
            self.digit = digit
        return True

    def take_power(self, power: int) -> bool:
        if power > self.power and (power >= 10**4 or not self.power):
            self.total = (
                self.total + (self.digit or 0) if self.power or self.digit is not None else 1
            ) * power
        elif power < self.power and (self.digit is not None or power == 10):
            self.total += (self.digit or 1) * power
        else:
            return False
        self.digit, self.power, self.zero = None, power, False
        return True


def _positional(text: str, start: int) -> Numeral:
    number, at, was_arabic = _Sum(), start, False
    while token := _TOKEN.match(text, at):
        kind, word = token.lastgroup, token[0]
        if kind == "power":
            taken = number.take_power(_POWERS[word])
        elif kind in ("more", "about"):
            taken = (
                not number.open and number.value >= 10 and not text.startswith(("多少", "多久", "多长"), at)
            )
            number.open = number.open or (taken and kind == "more")
        else:
            digit = _digit(word)
            taken = not was_arabic and not _starts_anew(text, token, number)
            taken = taken and number.take_digit(digit, kind != "digit")
        if not taken:
            break
        at, was_arabic = token.end(), kind == "arabic"
    value = round(number.value, 6)
    return Numeral(start, at, value, _open_end(value) if number.open else value)


def _digit(word: str) -> float:
    return float(
        "".join(str(_DIGITS.get(letter, letter)) for letter in word.replace("点", ".") if letter not in ",，")
    )


def _starts_anew(text: str, token: re.Match[str], number: _Sum) -> bool:
    """Whether a digit begins the next quantity, as 一 does in 两千一个月 but not in 十一个月."""
    if _PERIOD.match(text, token.start()) and number.value >= 40:
        return True
    return number.power >= 100 and not number.zero and bool(_COUNTER.match(text, token.end()))


def _open_end(value: float) -> float:
    digits = str(int(value))
    return float(value + 10 ** (len(digits) - len(digits.rstrip("0"))) - 1)

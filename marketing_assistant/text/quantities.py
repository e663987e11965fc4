"""Numerals with their units: 两三台, 1.5w, 千兆, 一年半, 每月2000到3000元, 八五折."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from marketing_assistant.text.numerals import Numeral, exact, numerals

Dimension = Literal[
    "number", "count", "money", "foreign_money", "speed", "area", "duration", "discount", "percent", "other"
]


class Quantity(NamedTuple):
    start: int
    end: int
    dimension: Dimension
    """`number` has no unit. `other` has one that nothing here is measured in, such as hours."""
    value: float
    """In yuan, Mbps, square metres or days. 八折 is 0.8, 2.5% is 2.5, and a range is its upper end."""
    upper: float
    """Above `value` only for an open range: 29 for 二十多."""
    unit: str = ""
    """As written."""
    months: float | None = None
    """A duration's length, or the period of a sum of money where the words beside it give one."""
    lower: float | None = None
    """The lower end of a range."""

    @property
    def amount(self) -> Decimal:
        return exact(self.value)


_UNITS: tuple[tuple[Dimension, float, float | None, str], ...] = (
    ("other", 1, None, r"个?[半多]?(?:小时|钟头)|分钟|秒|毫秒|ms|年级|岁|公里|hours?|minutes?|km|个?工作日"),
    ("speed", 1, None, r"mbps|mbit/?s?|mb/s|mb|megs?|megabits?|m(?![2²])|兆"),
    ("speed", 1000, None, r"gbps|gbit/?s?|gb|gigabits?|gigs?|个?g"),
    ("area", 1, None, r"个?(?:平方米|平方公尺|平米|平方|平(?![时台均常板日]))|m2|sqm|sq\.? ?m"),
    ("area", 1, None, r"square met(?:er|re)s?|方(?![案式面便向])"),
    ("foreign_money", 1, None, r"美[元金刀]|欧元|港[元币]|日元|英镑|新?台币|刀|usd|eur|hkd|dollars?|euros?"),
    ("money", 1, None, r"元整?|块钱|块(?![屏板地])|人民币|大洋|rmb|cny|yuan|kuai"),
    (
        "percent",
        1,
        None,
        r"%|个百分点|(?:(?<=[惠让宜降少减返加].)|(?<=[惠让宜降少减返加]..))个点(?!位)|percent",
    ),
    ("duration", 365, 12, r"年(?![代会薪费缴租]|付(?!了))|years?|yrs?"),
    ("duration", 90, 3, r"个?季度?(?![付费缴])|quarters?"),
    ("duration", 30, 1, r"个[半多来把]?月|月(?![租费付预均交缴份底初末])|months?|mos?"),
    ("duration", 7, 7 / 30, r"个?(?:星期|礼拜)|周(?![末边围])|weeks?|wks?"),
    ("duration", 1, 1 / 30, r"天|日(?![常均])|days?"),
    (
        "count",
        1,
        None,
        r"[个套台间路条根位名人部只颗支处栋座张份屋]|片(?=场)|家(?!用[路宽])|层楼?|口(?!人)|班",
    ),
    (
        "other",
        1,
        None,
        r"[次回遍趟辆桌件单倍场亩米寸种批期头块楼号档]|成(?!交)|国道|省道|times|floors?|storeys?",
    ),
)
_UNIT = re.compile("|".join(f"((?:{words})(?:(?<![a-z])|(?![a-z])))" for *_, words in _UNITS))
_BETWEEN = re.compile(r"[来把+]|-(?=[a-z])| (?:more |extra )?")
_ARTICLE = re.compile(r"(?<![年月个天一])半(?=个?[月年])|(?<![a-z])(?:half an?|an?|one more)(?= )")
_AND_A_HALF = re.compile("半(?![年个球])| and a half")
_SIGN = re.compile(r"(?:(?<![\da-z\u3400-\u9fff])-|(?<=[是有要算为成到])-|负|minus )\Z")
_YUAN = re.compile(r"(?:[¥￥]|rmb|cny|人民币) ?\Z")
_FOREIGN = re.compile(r"(?:[$€£]|usd|hkd) ?\Z")
_RANGE = re.compile(r" ?(?:到|至|[-~—–]{1,2}|to|或者?|or) ?")
_CHANGE = re.compile(r"(?:从|由|from )[^\d，]{0,6}\Z")
_AFTER_A_LONE_DIGIT = re.compile("[的吧啊呢了就左上以够和跟到至或]")
_DISCOUNT = re.compile(
    r"(?<![\d.])(\d{1,3}(?:\.\d{1,3})?|[一二两三四五六七八九十][点.]?[零一二三四五六七八九十]{0,2})"
    r" ?折(?![扣合腾旧])|对折|半价"
)
_PERCENT = re.compile(r"百分之\Z")

_LINK = r"(?:[^\W\d_后内半到签剩期前存留有]|[ :¥￥]|不到|给到|做到|降到|只有){0,6}|[a-z ]{0,8}"
"""What may stand between a period and its sum: 一年最多给3万, but not 一年后涨到3万."""
_CLAIMING = ("存", "留", "剩", "签")
"""Verbs that keep the duration after them: 存一个月预算300 has no 月预算."""
_PERIODS = (
    (24, r"每?[两二2]年[费付]?", r"(?:/ ?|每)[两二2]年"),
    (36, r"每?[三3]年[费付]?", r"(?:/ ?|每)[三3]年"),
    (6, r"每?半年[费付]?", r"(?:/ ?|每)?半年"),
    (
        12,
        r"(?:每一?|(?<![\d十])[一1]|[包全整按])年|今年(?=.{0,8}预算)|"
        r"(?<![半两二三\d])年(?:[费租付缴交]|度?预算)|yearly|annual(?:ly)?(?: \w+)?",
        r"(?:/ ?|每一?|[一1]|包)年|(?:per |an? |each |/ ?)(?:year|yr|annum)|yearly|annually",
    ),
    (
        3,
        r"(?:每一?|一|按)个?季度?|季[付费缴]|quarterly",
        r"(?:/ ?|每|一)个?季度?|(?:per|a) quarter|quarterly",
    ),
    (
        1,
        r"(?:每一?|(?<![\d十])[一1])个?月|[包按单]月|月(?:[费租付缴供均]|度?预算)|monthly(?: \w+)?",
        r"(?:/ ?|每一?个?|[一1]个?|包)月|(?:per |an? |each |/ ?)mo(?:nth)?|monthly",
    ),
)
_PERIOD_BEFORE = [
    (months, re.compile(f"(?<![存留剩签有])(?:{before})(?:{_LINK})\\Z")) for months, before, _ in _PERIODS
]
_PERIOD_AFTER = [
    (months, re.compile(f"(?:左右|上下|以内|/[个台路条线点])? ?(?:{after})(?![后内半多到]|就到|以[后内])"))
    for months, _, after in _PERIODS
]


def quantities(text: str) -> list[Quantity]:
    """Every quantity of a folded text, in order. The 一个月 of 两千一个月 is a period, and is not listed."""
    found = [_discount(match) for match in _DISCOUNT.finditer(text)]
    rest = _DISCOUNT.sub(lambda match: "\0" * len(match[0]), text)
    return _with_periods(text, sorted([*found, *_measured_all(rest)]))


def _discount(match: re.Match[str]) -> Quantity:
    written = match[1] or "5"
    if "十" in written:
        written = f"{next(numerals(written)).value:g}"
    digits = written.translate(str.maketrans("零一二两三四五六七八九", "01223456789", "点."))
    tenths = float(written) if re.fullmatch(r"10|\d+\.\d+", written) else float(f"{digits[0]}.{digits[1:]}")
    share = 1 if digits == "100" else round(tenths / 10, 6)
    return Quantity(match.start(), match.end(), "discount", share, share, "折")


def _measured_all(text: str) -> list[Quantity]:
    found: list[Quantity] = []
    for numeral in sorted([*numerals(text), *_articles(text)]):
        quantity = None if found and numeral.start < found[-1].end else _measured(text, numeral)
        if quantity is None:
            continue
        if found and (joined := _joined(text, found[-1], quantity)):
            found[-1] = joined
        elif sign := _SIGN.search(text, max(0, quantity.start - 6), quantity.start):
            found.append(quantity._replace(start=sign.start(), value=-quantity.value, upper=-quantity.upper))
        else:
            found.append(quantity)
    return found


def _articles(text: str) -> Iterator[Numeral]:
    for word in _ARTICLE.finditer(text):
        value = 0.5 if word[0].startswith(("半", "half")) else 1
        yield Numeral(word.start(), word.end(), value, value)


def _measured(text: str, numeral: Numeral) -> Quantity | None:
    """The numeral with its unit, or None where it is only part of a word."""
    start, end, value, upper = numeral
    written, before = text[start:end], text[max(0, start - 4) : start]
    if _PERCENT.search(before):
        return Quantity(start - 3, end, "percent", value, upper, "%")
    gap = _BETWEEN.match(text, end)
    at = gap.end() if gap else end
    if unit := _UNIT.match(text, at):
        dimension, size, months, _ = _UNITS[(unit.lastindex or 1) - 1]
        if written in ("a", "an", "half a") and dimension not in ("duration", "speed"):
            return None
        half = _AND_A_HALF.match(text, unit.end()) if months else None
        extra = 0.5 if half or "半" in unit[0] else 0
        value, upper, end = value + extra, upper + extra, (half or unit).end()
        return Quantity(start, end, dimension, value * size, upper * size, unit[0], months and months * upper)
    if _YUAN.search(before) or _FOREIGN.search(before):
        return Quantity(start, end, "money" if _YUAN.search(before) else "foreign_money", value, upper)
    if written in ("a", "an", "half a", "半", "百", "千", "万", "千万"):
        return None
    lone_digit = len(written) == 1 and not written.isdigit() and written not in "俩仨"
    if lone_digit and text[end : end + 1].isalpha() and not _AFTER_A_LONE_DIGIT.match(text, end):
        return None
    return Quantity(start, at if "来" in text[end:at] else end, "number", value, upper)


def _joined(text: str, first: Quantity, second: Quantity) -> Quantity | None:
    """A range, or years and months that make one duration."""
    link = text[first.end : second.start]
    if first.unit == "年" and first.value < 4000 and second.unit == "个月" and link in ("", "零", "又", " "):
        months = (first.months or 0) + (second.months or 0)
        days = first.value + second.value
        return second._replace(start=first.start, value=days, upper=days, months=months)
    if not _RANGE.fullmatch(link) or (first.unit and second.unit and first.dimension != second.dimension):
        return None
    if first.unit and ("或" in link or "or" in link):
        return None
    if first.unit and _CHANGE.search(text, max(0, first.start - 10), first.start):
        return None
    if not second.unit:
        second = second._replace(dimension=first.dimension, unit=first.unit)
    return second._replace(start=first.start, lower=first.value)


def _with_periods(text: str, found: list[Quantity]) -> list[Quantity]:
    """Each sum with the period beside it. A bare number that has a period is a sum."""
    taken: set[int] = set()
    durations = (each for each in found if each.dimension == "duration")
    claimed = {at for d in durations if text.endswith(_CLAIMING, 0, d.start) for at in range(d.start, d.end)}
    for index, quantity in enumerate(found):
        if quantity.dimension != "money" and (quantity.dimension != "number" or quantity.value < 5):
            continue
        after = ((months, cue.match(text, quantity.end)) for months, cue in _PERIOD_AFTER)
        near = max(0, quantity.start - 20), quantity.start
        earlier = [(months, cue.search(text, *near)) for months, cue in _PERIOD_BEFORE]
        before = sorted(earlier, key=lambda pair: -pair[1].start() if pair[1] else 0)
        for months, words in (*after, *before):
            if words and words.start() in claimed:
                continue
            if words and words.end() - 1 not in taken and (quantity.unit or months < 24 or "共" in words[0]):
                found[index] = quantity._replace(dimension="money", months=months)
                taken.update(range(*words.span()) if months < 24 else ())
                break
    return [each for each in found if each.dimension != "duration" or each.start not in taken]

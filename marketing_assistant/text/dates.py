"""Dates as people say them: 下周三, 明年3月, 月底, 10月8号."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Literal, NamedTuple

from dateutil.relativedelta import relativedelta

from marketing_assistant.text.numerals import numerals

Precision = Literal["day", "week", "month", "year"]
_Read = tuple[date, Precision]


class DateMention(NamedTuple):
    start: int
    end: int
    day: date
    """A week stands for its Monday, a month for its first day, and a year for its middle."""
    precision: Precision

    def months_from(self, today: date) -> int:
        """How many calendar months ahead it is. A past date gives a negative number."""
        return 12 * (self.day.year - today.year) + self.day.month - today.month


_YEARS = {"前": -2, "去": -1, "今": 0, "本": 0, "明": 1, "来": 1, "后": 2, "last": -1, "this": 0, "next": 1}
_DAYS = {
    "前天": -2,
    "昨": -1,
    "yesterday": -1,
    "今": 0,
    "today": 0,
    "明": 1,
    "tomorrow": 1,
    "后天": 2,
    "大后天": 3,
}
_STEPS = {"上": -1, "last": -1, "下下": 2, "下": 1, "next": 1}
_PARTS_OF_YEAR = {"初": 1, "中": 6, "上半年": 6, "底": 12, "末": 12, "下半年": 12, "end of": 12}
_PARTS_OF_MONTH = {"初": 1, "上旬": 5, "中": 15, "下旬": 25, "底": 31, "末": 31}
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"

_N = r"(?:\d{1,2}|[一二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_YEAR = r"(?P<year>(?<![\d.])(?:20\d\d|[23]\d)年|二[零〇][二三].年|(?<![之以目提])[前去今本明来后]年)"
_STEP = "(?P<step>(?<![^周期拜万统十]一)(?<![眼省剩])下下?|[上这本])"
"""The 下 of 记一下 or 眼下 is no step."""
_DAY = rf"(?:(?P<day>{_N})[号日]|(?P<part>[初底末]|中旬?|[上下]旬))"
_MONTH_NAME = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS.split())


def _number(text: str) -> int:
    return int(next(numerals(text)).value)


def _looked_up(table: dict[str, int], text: str) -> int | None:
    return next((value for word, value in table.items() if text.startswith(word)), None)


def _year(text: str | None, today: date) -> int | None:
    if not text:
        return None
    offset = _looked_up(_YEARS, text)
    return 2000 + _number(text) % 100 if offset is None else today.year + offset


def _in_month(first: date, match: re.Match[str]) -> _Read:
    said = match.groupdict()
    day = _number(said["day"]) if said.get("day") else _looked_up(_PARTS_OF_MONTH, said.get("part") or "")
    return (first + relativedelta(day=day), "day") if day else (first, "month")


def _named_month(match: re.Match[str], today: date) -> _Read:
    """A month with no year is the next of that name."""
    name = match["month"]
    month = 1 if name == "元" else _MONTHS[: _MONTHS.find(name)].count(" ") + 1 if name in _MONTHS else 0
    month = month or _number(name)
    year = _year(match["year"], today) or today.year + (month < today.month)
    return _in_month(date(year, month, 1), match)


def _near_month(match: re.Match[str], today: date) -> _Read:
    step = _looked_up(_STEPS, match["step"] or "") or 0
    return _in_month(today + relativedelta(months=step, day=1), match)


def _part_of_year(match: re.Match[str], today: date) -> _Read:
    month = _looked_up(_PARTS_OF_YEAR, match["part"] or "")
    year = _year(match["year"], today) or today.year + ((month or 12) < today.month)
    return date(year, month or 6, 1) + relativedelta(
        day=31 if month == 12 else 1
    ), "month" if month else "year"


def _week(match: re.Match[str], today: date) -> _Read:
    step, name = _looked_up(_STEPS, match["step"] or ""), match["weekday"]
    monday = today + timedelta(weeks=step or 0, days=-today.weekday())
    if not name:
        return max(monday, today) if not step else monday, "week"
    english = name in _WEEKDAYS
    weekday = _WEEKDAYS.split().index(name) if english else {"末": 5, "日": 6, "天": 6}.get(name)
    day = monday + timedelta(days=_number(name) - 1 if weekday is None else weekday)
    return day + timedelta(weeks=not match["step"] and day < today), "day"


def _near_day(match: re.Match[str], today: date) -> _Read:
    return today + timedelta(days=_looked_up(_DAYS, match[0]) or 0), "day"


def _day_of_month(match: re.Match[str], today: date) -> _Read:
    return _in_month(today + relativedelta(months=int(_number(match["day"]) < today.day), day=1), match)


def _days_ahead(match: re.Match[str], today: date) -> _Read:
    count = _number(match["count"] or match["later"])
    return today + timedelta(days=count * (1 if "天" in match[0] else 7)), "day"


_FORMS: tuple[tuple[str, Callable[[re.Match[str], date], _Read]], ...] = (
    (r"(?<![\d.])(?P<year>20\d\d)[-/.](?P<month>[01]?\d)(?:[-/.](?P<day>[0-3]?\d))?(?!\d)", _named_month),
    (rf"{_YEAR}的? ?(?P<month>{_N}|元)月份?{_DAY}?", _named_month),
    (
        rf"(?P<year>)(?<![\d百千万每十.])(?!(?<=[\d元块多])[一1]月)(?P<month>{_N}|元(?<![\d百千万]元))月"
        rf"(?![租费付均缴])份?{_DAY}?",
        _named_month,
    ),
    (
        rf"(?:(?<=in )|(?<=next )|(?<=until )|(?<=by )|(?<=of )|(?<=this ))(?P<month>{_MONTH_NAME})(?![a-z])"
        r"(?: (?P<year>20\d\d|next year|this year))?",
        _named_month,
    ),
    (rf"{_STEP}个?月{_DAY}?", _near_month),
    (r"(?P<step>next|last|this) month", _near_month),
    (r"(?P<step>)(?<![个每])月(?P<part>[初底末中])", _near_month),
    (rf"{_YEAR}年?(?P<part>[初中底末]|[上下]半年)?", _part_of_year),
    (r"(?P<year>)(?:年(?=[初中底末])|(?=[上下]半年))(?P<part>[初中底末]|[上下]半年)", _part_of_year),
    (r"(?:(?P<part>end of) (?:the )?)?(?P<year>(?:next|this|last) year|(?<=in )20\d\d)", _part_of_year),
    (r"(?P<year>)(?P<part>end of) (?:the )?year", _part_of_year),
    (rf"{_STEP}个?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天末1-7])?", _week),
    (r"(?P<step>)(?<![\d一两二三四每个])(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天末])", _week),
    (rf"(?:(?P<step>next|this|last) )?(?P<weekday>{_WEEKDAYS.replace(' ', '|')})", _week),
    (r"(?P<step>next|this|last) week(?P<weekday>)", _week),
    (r"大?后天|前天|[昨今明][天日晚早]|yesterday|today|tomorrow", _near_day),
    (rf"(?P<count>{_N}|两)(?:天|周|个?星期)[以之]?后|过(?P<later>{_N}|两)(?:天|周)", _days_ahead),
    (rf"(?<![\d路街道巷弄])(?P<day>{_N})号(?![人楼线店厅门仓馆院机直房库厂车])", _day_of_month),
)
_PATTERNS = [(re.compile(pattern), read) for pattern, read in _FORMS]


def dates(text: str, today: date) -> list[DateMention]:
    """Every date of a folded text, in order. What is no day of the calendar, such as 13月, is left out."""
    found = []
    for pattern, read in _PATTERNS:
        for match in pattern.finditer(text):
            try:
                found.append(DateMention(*match.span(), *read(match, today)))
            except ValueError:
                continue
        for start, end, *_ in found:
            text = text if text[start] == "\0" else text[:start] + "\0" * (end - start) + text[end:]
    return sorted(found)

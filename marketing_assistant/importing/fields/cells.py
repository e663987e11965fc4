"""One cell's text as a value. None is a cell that says nothing; `Unreadable` one that cannot be trusted."""

import calendar
import re
from datetime import date, timedelta
from decimal import Decimal

from marketing_assistant.catalog.prices import fen
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.readers.rows import MAX_VALUE_LENGTH
from marketing_assistant.text.numerals import number_of

_NUMBER = r"\d+(?:\.\d+)?"
_AMOUNT = re.compile(r"(?P<figure>\d[\d,.']*(?:e\+?\d\d?)?|\.\d+)(?P<scale>[万千百wk]?)")
_TWO_NUMBERS = re.compile(r"\d\n\s*\d|\d\s+(?!\d{3}(?!\d))\d")
_ASIDE = re.compile(r"\([^()]*\)")
_SPEED = re.compile(rf"({_NUMBER})(g|m|k|兆)?(?:bps|bit/s|b/s|b)?")
_KBPS = "(64|128|256|384|512|768)k"
_OTHER_FIGURE = re.compile(
    r"(?<![\d.])[\d.]+(?:[部台个张路条年元人]|分钟|[gm]b?[^\W\d]{0,4}(?:流量|云盘|存储))|流量[\d.]+[gm]b?"
)
"""A figure beside a speed that counts something else, as in 500M宽带+1部固话."""
_MOST = re.compile(r"(?<=\d)(个?/\d+个?$|个\D*(最多|最大|上限|可|限).*)")
_SCALES = {"万": 10_000, "w": 10_000, "千": 1000, "k": 1000, "百": 100, "": 1}
_MBPS = {"g": 1000, "m": 1, "兆": 1, "k": 0.001}
_DAYS = {"天": 1, "日": 1, "d": 1, "周": 7, "星期": 7, "w": 7, "月": 30, "m": 30, "年": 365, "y": 365}
_MONTHS = {"月": 1, "m": 1, "年": 12, "y": 12}
_HANZI = re.compile(
    r"(?<![\d.])(?!点)[零〇一二两三四五六七八九十百千万点]+(?=兆|个|天|日|周|星期|年|元|块|$)"
)
_MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_EXCEL_EPOCH = date(1899, 12, 30)
_MAX_PRICE = 10**9


class Unreadable(ValueError):
    """`cause` is a key under `importing.cause`. A fatal one refuses the file; any other is flagged."""

    def __init__(self, cause: str, *, fatal: bool = False) -> None:
        super().__init__(cause)
        self.cause, self.fatal = cause, fatal


def _arabic(match: re.Match[str]) -> str:
    number = number_of(match[0])
    return match[0] if number is None else f"{number:f}"


def _plain(text: str) -> str:
    folded = _HANZI.sub(_arabic, fold(text)).replace("−", "-").lstrip("'")
    return re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", folded)


def _figure(text: str) -> Decimal:
    """A number with its separators. Where they could mean two things, it is refused."""
    text = text.replace("'", "").rstrip(",.")
    if re.fullmatch(r"\d{1,3}(\.\d{3})*,\d\d?|\d+,\d\d?", text):
        text = text.replace(".", "").replace(",", ".")
    if not re.fullmatch(r"\d*\.?\d+(e\+?\d+)?", text):
        raise Unreadable("number", fatal=True)
    return Decimal(text)


def money(text: str, words: SheetVocabulary, scale: int = 1) -> Decimal | None:
    """Yuan. `scale` is the unit of a bare number, as a header such as 万元 gives it."""
    if _TWO_NUMBERS.search(text) or re.search(r"\d\([^()]*\)\d", fold(text)):
        raise Unreadable("not_one_price")
    plain = _plain(text)
    if re.fullmatch(r"\([¥$]?[\d.]+元?\)|[¥$]?[-–—][¥$]?\d.*|[\d.]+-|负.*", plain):
        raise Unreadable("negative", fatal=True)
    plain = _ASIDE.sub("", plain) or plain
    if words.says("free", plain):
        return Decimal(0)
    if plain.startswith("#") or re.search(r"\d{4}-\d\d-\d\d|%|^=", plain):
        raise Unreadable("formula" if plain[0] in "#=" else "number", fatal=True)
    amounts = list(_AMOUNT.finditer(re.sub(r"/\d+(个月|年)|\d+(个月|年)(?=.*\d元)", "", plain)))
    if not amounts and (words.mentions("on_request", plain) or words.says("no", plain)):
        return None
    if len(amounts) != 1 or words.mentions("open_price", plain):
        raise Unreadable("not_one_price" if amounts else "number")
    if words.mentions("foreign", plain):
        raise Unreadable("currency", fatal=True)
    figure, unit = amounts[0].group("figure", "scale")
    if re.match(r"[折年天兆mg]|个月", plain[amounts[0].end() :]) or re.search(r"[免减送省]|[×*]\d", plain):
        raise Unreadable("not_one_price")
    factor = _SCALES[unit] if unit or "元" in plain else scale
    if factor == 1 and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", figure):
        raise Unreadable("separator", fatal=True)
    amount = _figure(figure) * factor
    if amount >= _MAX_PRICE:
        raise Unreadable("number", fatal=True)
    return yuan(amount)


def yuan(amount: Decimal) -> Decimal:
    """An amount to the fen, without trailing zeros."""
    return Decimal(int(fen(amount))) if fen(amount) % 1 == 0 else fen(amount).normalize()


def _speeds(text: str, header: str) -> list[float]:
    plain = _plain(text)
    found = _SPEED.findall(plain)
    if any(unit for _, unit in found):
        found = _SPEED.findall(_OTHER_FIGURE.sub(" ", plain))
    if (
        _TWO_NUMBERS.search(text)
        or re.search(r"^-\d|^#|\d[mg兆]?[×x*]\d", plain)
        or re.search(r"\d(?:[mg兆](?:bps)?)?(?:\(不?含\))?[-~至到]\d|\d,\d\d?(?![\dmg兆])", plain)
    ):
        raise Unreadable("speed")
    stated = re.search(r"(?<![a-z])([gk])(?:bps|b?\))", fold(header))
    unit = stated[1] if stated else "m"
    return [round(float(number) * _MBPS[own or unit], 3) for number, own in found]


def speed(text: str, header: str, words: SheetVocabulary) -> float | None:
    if words.says("no", text) and text != "0":
        return None
    found = _speeds(re.sub(r"[(（][^()（）]*[)）]", "", text), header)
    if len(found) != 1:
        raise Unreadable("speed")
    return found[0]


def speed_pair(text: str, header: str, words: SheetVocabulary) -> tuple[float | None, float | None]:
    """Uplink and downlink from one cell. A lone figure is the downlink unless it is said to be both."""
    if words.says("no", text):
        return None, None
    found = _speeds(text, header)
    if len(found) == 1 and words.mentions("symmetric", f"{header} {text}"):
        return found[0], found[0]
    for labelled in (text, header) if len(found) == 2 else (text,):
        up, down = (words.words[way].search(fold(labelled)) for way in ("up", "down"))
        if len(found) == 1:
            return (found[0], found[0] if down else None) if up else (None, found[0])
        if len(found) == 2 and up and down and (labelled is text or "上下" not in fold(header)):
            return (found[0], found[1]) if up.start() < down.start() else (found[1], found[0])
    if len(found) == 2:
        return min(found), max(found)
    raise Unreadable("speed")


def speed_range(text: str, header: str) -> tuple[float, float] | None:
    """The downlinks that a label such as 10-50M, 100M以上 or 50M covers, both ends included."""
    plain = re.sub(rf"({_NUMBER})(?=[-~至到]{_NUMBER}([mg兆]))", r"\1\2", _plain(text))
    found = _speeds(re.sub("[-~至到]", "/", plain), header)
    if not found:
        return None
    if re.search("[-~至到]|[<≤].*[<≤]", plain):
        return min(found) + (0.001 if re.search(r"^[\d.]+[mg兆]?<", plain) else 0), max(found)
    margin = 0 if re.search("[及含≥≤内]", plain) else 0.001
    if re.search("以上|[≥>]", plain):
        return found[0] + margin, float("inf")
    return (0, found[0] - margin) if re.search("以[下内]|[≤<]", plain) else (max(found), max(found))


def rate(text: str) -> Decimal:
    """9%, 9 and 0.09 are all 0.09."""
    match = re.fullmatch(r"(\d\d?(?:\.\d+)?)(%?)", _plain(text))
    if not match:
        raise Unreadable("rate")
    figure = Decimal(match[1])
    return (figure / 100 if match[2] or figure >= 1 else figure).normalize()


def count(text: str, words: SheetVocabulary) -> int:
    """A range, or a count beside the most that may be ordered, gives the lower figure."""
    if words.says("no", text):
        return 0
    if words.says("yes", text):
        return 1
    if usable := re.search(r"可用\D{0,4}(\d+)|(\d+)个可用", _plain(text)):
        return int(usable[1] or usable[2])
    if block := re.fullmatch(r"(?:1个)?/(2[4-9]|30)\D*", _plain(text)):
        return (1 << (32 - int(block[1]))) - 3  # The network, its gateway and its broadcast take one each.
    plain = _MOST.sub("", _ASIDE.sub("", _plain(text)).replace("ipv4", ""))
    match = re.fullmatch(r"[^\d/#-]*(\d{1,6})(?:\.0+)?(?:个?[-~—–至到]+\d+)?\D*", plain)
    if not match or re.search("元|可选|可加|另|最多", plain):
        raise Unreadable("count")
    return int(match[1])


def _duration(text: str, header: str, units: dict[str, int], words: SheetVocabulary) -> int | None:
    if words.says("no", text) and text != "0":
        return None
    plain = _ASIDE.sub("", _plain(text)).replace("半年", "6月").replace("半个月", "15天")
    match = re.fullmatch(rf"[^\d#-]*({_NUMBER})个?(星期|小时|[天日周月年]|[a-z]?)\D*", plain)
    stated = re.search(r"[(/]个?([周月年])|(年)限", fold(header))
    unit = match and (match[2] or (stated and (stated[1] or stated[2])))
    if not match or (unit and unit not in units):
        raise Unreadable("duration")
    length = float(match[1]) * (units[unit] if unit else 1)
    if not length.is_integer():
        raise Unreadable("duration")
    return int(length)


def days(text: str, header: str, words: SheetVocabulary) -> int | None:
    return _duration(text, header, _DAYS, words)


def months(text: str, header: str, words: SheetVocabulary) -> int | None:
    return _duration(text, header, _MONTHS, words)


def last_day(text: str, words: SheetVocabulary) -> date | None:
    """The end of a period of validity. A month alone means its last day."""
    plain = re.sub(r"[t ]\d\d?:\d\d.*", "", " ".join(map(fold, text.split())))
    if words.mentions("forever", plain) or plain.endswith("起"):
        return None
    if re.fullmatch(r"[3-7]\d{4}(\.\d+)?", plain):
        return _EXCEL_EPOCH + timedelta(int(float(plain)))
    year, month, day = _date_parts(plain)
    try:
        return date(year, month, day or calendar.monthrange(year, month)[1])
    except ValueError as error:
        raise Unreadable("date", fatal=True) from error


def _date_parts(plain: str) -> tuple[int, int, int]:
    if match := re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", plain):
        month, day = sorted(map(int, match.group(1, 2)))
        if month != day and day <= 12:
            raise Unreadable("day_or_month", fatal=True)
        return int(match[3]), month, day
    named = next((at for at, name in enumerate(_MONTH_NAMES, 1) if name in plain), None)
    if named and (match := re.fullmatch(r"\D*(\d\d?)\D+(\d{4})", plain)):
        return int(match[2]), named, int(match[1])
    dates = re.findall(r"(\d{4})[-/.年](\d\d?)(?:[-/.月](\d\d?)(?!\d))?", plain.replace(" ", ""))
    dates = dates or re.findall(r"(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)", plain)
    if not dates:
        raise Unreadable("date", fatal=bool(re.search(r"\d+\D+\d+", plain)))
    year, month, day = (int(part or 0) for part in dates[-1])
    return year, month, day


def flag(text: str, words: SheetVocabulary) -> bool:
    if words.says("no", text) or words.says("yes", text):
        return words.says("yes", text)
    raise Unreadable("flag")


def is_figure(text: str) -> bool:
    """Whether a cell is a value such as 399, ¥1,299, 100M or 7天, and not a label."""
    if len(text) > MAX_VALUE_LENGTH:
        return False
    return re.fullmatch(r"[-¥$(]?\d[\d,.]*[万千]?(元.*|[mg兆天个](bps|b)?|/.*|\))?", _plain(text)) is not None


def is_tier(text: str) -> bool:
    """Whether a cell is only a speed or a length of storage."""
    if len(text) > MAX_VALUE_LENGTH:
        return False
    return re.fullmatch(rf"(({_NUMBER}[mg兆]|{_KBPS})(bps|b)?/?|{_NUMBER}天/?)+", _plain(text)) is not None

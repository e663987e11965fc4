"""What a header, a title or a label says about a price: its period, its conditions and its level."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.text.normalise import fold_with_origins
from marketing_assistant.text.numerals import number_of

T = TypeVar("T")
OTHER = "other"
"""A period or a payment that a price row cannot hold, such as a quarter."""
_LEVELS = ("derived", "extra", "total", "offer", "list")
_LENGTH = (
    r"(?<![第首前\d.])(?P<n>\d\d?|十[二八]|[二三]十[四六]|[一两二三四五六]|one|two|three)[- ]?"
    r"(?P<unit>年|个月|years?|yr|months?)(?:[及或]?以上)?"
)
_BARE = r"(?<![首次周新青今去本开跨])(?P<unit>半年|月|季|年)度?"
_PAID = r"(?:一次性?|一)?(?:[预支]?[付缴交]|趸[交缴]|结)[费清款纳]?"
_SPEED = r"(?:[上下]行)?(?:\d+(?:\.\d+)?(?:[mg](?:bps|b(?![a-z]))?(?![a-z])|兆)|[百千万]兆)"
_THINGS = "[路条台个线间部套点]"
_NOT_TERMS = re.compile(
    r"(?:[享按付收]|相当于)\d\d个月(?:的?(?:价格?|月[租费])|计[费算收]?|收[费取])|[付买缴]1[01]送[12]|"
    r"[\d.]+%|20\d\d(?:[-./]\d\d?){1,2}|20\d\d年?度?(?:\d\d?月(?:\d\d?日)?|第?.季度|q\d|.半年|版)?(?![\dmg兆])"
)
_SIZE = re.compile(rf"(?<![每\d.])(?:\d+[mg兆]?[-~至])?{_SPEED}(?:/?{_SPEED})?(?:[及或]?以[上下内])?|\d+天")
_PER_MBPS = re.compile(r"[/每]\(?1?(?:mbps|mb?(?![a-z])|兆)|per mbps")
_QUANTITY = re.compile(
    rf"(?P<n>\d+){_THINGS}?[-~至到]\d+{_THINGS}|(?P<least>\d+){_THINGS}\(?[及或含]?\)?(?:以上|起订?)"
    rf"|[≥满](?P<at>\d+){_THINGS}|\d+{_THINGS}[及或]?以[下内]|^[1单]条$"
)
_SOME_MONTHS = r"(?:首月|[前首]?(?P<n>\d\d?|[一两二三四五六])个月)(?P<fee>的?(?:月?[租费]{1,2}|使用费))?"
FREE_TIME = (
    re.compile(rf"(?:(?P<waived>减?免[收除费]?)|赠?送|赠){_SOME_MONTHS}"),
    re.compile(rf"{_SOME_MONTHS}(?P<waived>全?免(?:月租费?|[费租收])?)"),
)
_PER = (
    re.compile(rf"(?:[/每·*]|(?<=\D)\.|per ?){_LENGTH}(?![付缴交期])"),
    re.compile(
        r"(?:[/每·*]|(?<=\D)\.|per ?)个?"
        r"(?P<unit>半年|[月季年天日周]|小时|month|mo\b|year|yr|annum)(?![付缴交租费])"
    ),
    re.compile(r"(?<=[价费格租])\((?P<unit>[月年])\)"),
)
_COMMITTED = (
    re.compile(
        rf"(?:签约|签订?|合约|协议|合同|承诺|在网|租(?=期))(?:在网|使用)?期?限?[满为:≥(]?{_LENGTH}期?"
    ),
    re.compile(rf"{_LENGTH}\)? ?(?:期|合约|协议|合同|签约|起[签租]|约|contract|term)期?"),
)
_PAYMENT = (
    re.compile(rf"(?:一次性)?(?:预[付缴交存]|趸[交缴]|包|按|一次性?[付缴交][清纳费]?){_LENGTH}(?:{_PAID})?"),
    re.compile(rf"{_LENGTH}(?:{_PAID}|包)"),
    re.compile(rf"[按包逐]{_BARE}(?:{_PAID}|计费|收费)?"),
    re.compile(rf"{_BARE}{_PAID}"),
)
_NOUNS = (
    re.compile(rf"{_LENGTH}(?:费|租)"),
    re.compile(rf"(?<![\d一两二三个]){_BARE}(?=.{{0,3}}[租费价])"),
    re.compile(r"(?P<unit>month|year|annual)(?:ly)?"),
)
_SPAN = re.compile(_LENGTH)
_UNIT_MONTHS = {"月": 1, "个月": 1, "mo": 1, "季": 3, "半年": 6, "年": 12, "ye": 12, "yr": 12, "an": 12}
_PERIOD_OF = {1: "monthly", 12: "yearly", 24: "two_year"}
_SCALE = re.compile(r"(?P<unit>[万千])元|\((?P<bare>[万千])\)|元")


@dataclass(frozen=True)
class PriceTerms:
    """Whatever is None or empty was not said."""

    period: str | None = None
    """What the amount pays for: `monthly`, `yearly`, `two_year`, `one_off` or `OTHER`."""
    payment: str | None = None
    commitment: int | None = None
    span: int | None = None
    """Months that are named without saying whether they are a commitment or a period, as in 两年."""
    regions: tuple[str, ...] = ()
    min_quantity: int | None = None
    level: str | None = None
    """`list`, `offer`, `total`, `derived` (worked out from another price) or `extra` (a surcharge)."""
    size: str = ""
    """A speed or a number of days, as it is written."""
    label: str = ""
    """The words that are none of the above. They may name an edition."""
    per_mbps: bool = False
    scale: int | None = None
    taxed: bool | None = None
    months: int | None = None
    """The length of a period or a payment that is `OTHER`."""
    free_months: int | None = None
    """Months that are not charged. It is 0 for 送2个月, which may as well lengthen the service."""

    def over(self, outer: "PriceTerms") -> "PriceTerms":
        """These terms, with what they leave unsaid taken from `outer`."""
        said: dict[str, Any] = {name: value for name, value in vars(self).items() if value != _UNSAID[name]}
        if not said or outer is NO_TERMS:
            return self if said else outer
        said["label"] = f"{outer.label} {self.label}".strip()
        return PriceTerms(**vars(outer) | said)

    @property
    def conditions(self) -> tuple[object, ...]:
        return self.payment, self.commitment, self.span, self.regions, self.min_quantity

    @property
    def says_when(self) -> bool:
        """Whether a period or a condition is said."""
        return bool(self.period or any(self.conditions) or self.commitment == 0)


NO_TERMS = PriceTerms()
_UNSAID = vars(NO_TERMS)


def period_of(months: int) -> str:
    return _PERIOD_OF.get(months, OTHER)


def _months(match: re.Match[str]) -> int:
    times = match.groupdict().get("n")
    return int(number_of(times) or 0 if times else 1) * _UNIT_MONTHS.get(match["unit"][:2], 0)


def _free_months(match: re.Match[str]) -> int:
    return int(number_of(match["n"] or "1") or 0) if match["waived"] or match["fee"] else 0


class _Words:
    """A text from which each term is taken out once it is read."""

    def __init__(self, typed: str) -> None:
        whole = fold_with_origins(typed)
        gaps = re.finditer(r"(?<![a-z\d])\s|\s(?![a-z\d])|(?<=\d)\s(?!\d)", whole.text)
        dropped = {gap.start() for gap in gaps}
        kept = [at for at in range(len(whole.text)) if at not in dropped]
        self.text = "".join(whole.text[at] for at in kept)
        self._typed, self._origins = typed, [whole.origins[at] for at in kept]

    def take(self, *patterns: re.Pattern[str]) -> list[re.Match[str]]:
        found: list[re.Match[str]] = []
        for pattern in patterns:
            found += pattern.finditer(self.text)
            self.text = pattern.sub(lambda match: "\0" * len(match[0]), self.text)
        return found

    def left(self) -> str:
        """What remains, as it was typed."""
        runs = re.finditer(r"[^\W_]+(?:[ +][^\W_]+)*", self.text)
        return " ".join(self._typed[self._origins[r.start()] : self._origins[r.end() - 1] + 1] for r in runs)


def _only(found: set[T]) -> T | None:
    """A text that names two periods, as 月租及年费 does, settles neither."""
    return found.pop() if len(found) == 1 else None


def _whole_region(text: str, label: str, regions: list[str], words: SheetVocabulary) -> list[str]:
    """The regions with the few words that touch them, as in 岚州市区, 非市区 and 市区以外."""
    if len(label) > 3 or any(words.mentions(w, label) for w in ("edition_word", "line", "special_price")):
        return []
    if fold(label + regions[0]) in fold(text):
        return [label + regions[0], *regions[1:]]
    outside = label.endswith("外") and fold(regions[-1] + label) in fold(text)
    return [*regions[:-1], regions[-1] + label] if outside else []


def is_charge_name(text: str, words: SheetVocabulary) -> bool:
    """Whether a text only says which of a line's charges is meant, as 包年 and 初装费 do."""
    said = terms_in(text, words)
    return words.says("fee", text) or (said.says_when and not said.label and not said.size)


def requirement_in(text: str, words: SheetVocabulary) -> PriceTerms:
    """The conditions of a remark that says nothing else, such as 须签约两年."""
    said = terms_in(words.words["requirement"].sub("", text), words)
    if said.label or said.level or said.size or said.period or said.span or said.payment == OTHER:
        return NO_TERMS
    return said if any(said.conditions) else NO_TERMS


@lru_cache(maxsize=4096)
def terms_in(text: str, words: SheetVocabulary) -> PriceTerms:
    rest, known = _Words(text[:200]), words.words
    rest.take(_NOT_TERMS)
    untaxed, taxed = rest.take(known["untaxed"]), rest.take(known["taxed"])
    per_mbps, sizes, quantities = rest.take(_PER_MBPS), rest.take(_SIZE), rest.take(_QUANTITY)
    free = [_free_months(match) for match in rest.take(*FREE_TIME)]
    per = set(map(_months, rest.take(*_PER)))
    commitments = {*map(_months, rest.take(*_COMMITTED)), *(0 for _ in rest.take(known["no_commitment"]))}
    payments = set(map(_months, rest.take(*_PAYMENT)))
    named = set(map(_months, rest.take(*_NOUNS)))
    nouns = {*map(period_of, named), *("one_off" for _ in rest.take(known["fee_word"]))}
    spans = set(map(_months, rest.take(_SPAN)))
    regions = [match[0] for match in rest.take(known["region"])]
    levels = [level for level in _LEVELS if rest.take(known[f"{level}_price"])]
    scales = [{"万": 10_000, "千": 1000}.get(m["unit"] or m["bare"], 1) for m in rest.take(_SCALE)]
    rest.take(known["price_noise"])
    label = rest.left()
    if words.says("place", label):
        regions, label = [*regions, label], ""
    elif regions and label and (whole := _whole_region(text, label, regions, words)):
        regions, label = whole, ""
    return PriceTerms(
        period=_only(set(map(period_of, per)) or nouns),
        payment=_only(set(map(period_of, payments))),
        commitment=min(commitments, default=None),
        span=_only(spans),
        regions=tuple(dict.fromkeys(regions)),
        min_quantity=next((int(m["n"] or m["least"] or m["at"] or 1) for m in quantities), None),
        level=next(iter(levels), None),
        size="/".join(match[0] for match in sizes).upper(),
        label=label,
        per_mbps=bool(per_mbps),
        scale=max(scales, default=None),
        taxed=False if untaxed else True if taxed else None,
        months=_only({*per, *payments, *named} - _PERIOD_OF.keys()),
        free_months=min(free, default=None),
    )

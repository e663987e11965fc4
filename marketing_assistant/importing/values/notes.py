"""What notes and remarks say of prices: fees and waivers, tax, a floor, extra addresses and the last day."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import islice

from marketing_assistant.importing.fields.amounts import is_free_time
from marketing_assistant.importing.fields.cells import Unreadable, last_day, rate
from marketing_assistant.importing.fields.internal import has_figure, is_suspect
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import OTHER, PriceTerms, requirement_in, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.context import RowContext
from marketing_assistant.importing.layout.sections import unnumbered
from marketing_assistant.importing.values.derived import Discount, discount_in
from marketing_assistant.importing.values.entry import StatedPrice

HALF = Decimal("0.5")
_YUAN = re.compile(r"(?<![\d.~至到-])(\d+(?:\.\d+)?)元(?![起以~至-])")
_DATE = r"20\d\d[-/.年]\d\d?(?:[-/.月](?:\d\d?日?|底|末)?)?"
_LAST_DAY = re.compile(
    rf"(?:有效期?|执行|适用)(?:期限?|时间|日期)?[:为自从]*{_DATE}起?[-~—至到]+(?P<a>{_DATE})"
    rf"|(?:(?:有效期?|执行|适用)(?:期限?)?:?[至到]|截[止至](?:日期|时间)?[:至到]?|有效期[:为]|validuntil)(?P<b>{_DATE})(?![\d日]*起)"
    rf"|(?P<c>{_DATE})(?:前有效|截止|到期|失效|止|起?(?:停止执行|作废|废止))"
)


def _clauses(text: str) -> list[str]:
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", fold(unnumbered(text)))
    plain = re.sub(r"(?<=元)\(([^()]*(?:免|减半)[^()]*)\)", r",\1", plain)
    plain = re.sub(r"(?<=[区域城县镇村])、(?=\w{1,3}[区域城县镇村])", "和", plain)
    plain = re.sub(r"(?<=[:;]\d)、", ")", plain)
    return [
        re.sub(r"^(注|备注|说明)?:?(\d[.、)](?!\d))?", "", part)
        for part in re.split("[,;。、]", plain)
        if part
    ]


def fees_in(text: str, words: SheetVocabulary, *, about_fees: bool = False) -> Iterator[StatedPrice]:
    """Fees and waivers whose conditions are all understood. Any other stays a remark.

    One that names a kind of line, as 专线接入费 does, has that as its label.
    """
    item = kind = ""
    for clause in _clauses(text):
        named, amounts = words.words["fee_name"].search(clause), _YUAN.findall(clause)
        if not (named or about_fees or item) or words.mentions("service", clause):
            continue
        if (
            named
            and not named.start()
            and re.search(r"\d元?[-~至到]\d+元|\d元起|勘[察查测]|[按据]实|面议", clause)
        ):
            yield StatedPrice("one_off", None, PriceTerms(), item=named[0])
            continue
        rest = words.words["fee_noise"].sub(" ", _YUAN.sub(" ", words.words["fee_name"].sub(" ", clause)))
        terms = terms_in(rest, words)
        if terms.level == "total" and item and not named:
            continue
        of_line = bool(named) and words.says("line", terms.label)
        if (terms.label and not of_line) or terms.size or terms.period in PERIODS or terms.payment == OTHER:
            item = ""
            continue
        item, kind = (named[0], terms.label) if named else (item, kind)
        terms = replace(terms, label=kind, commitment=terms.commitment or terms.span)
        if len(amounts) == 1 and not re.search("[免减]", clause):
            yield StatedPrice("one_off", Decimal(amounts[0]), terms, item=item)
        elif not amounts and re.search("免|不收|减半", clause):
            value = HALF if "减半" in clause else Decimal(0)
            yield StatedPrice("one_off", value, terms, item="" if "一次性" in item else item, waives=True)


def offer_commitment(texts: Iterable[str], words: SheetVocabulary) -> int | None:
    """The contract that notes ask for the offer price, as in 优惠资费须签约24个月."""
    clauses = (clause for text in texts for clause in _clauses(text) if not re.search(r"\d折", clause))
    asking = (clause for clause in clauses if words.mentions("asks_for_term", clause))
    said = (terms_in(words.words["requirement"].sub("", clause), words) for clause in asking)
    found = {terms.commitment for terms in said if terms.level == "offer" and not terms.label}
    return found.pop() if len(found) == 1 else None


def free_months_in(texts: Iterable[str], words: SheetVocabulary) -> dict[str, int]:
    """The clauses that give free months to any new customer. Beside a sum or a limit, they may not."""
    sentences = (each for text in texts for each in re.split(r"[。\n]|[;；](?=\s*\d[.、])", text))
    plain = (each for each in sentences if not re.search("[元仅限]", each))
    parts = (_clauses(part) for each in plain for part in re.split("[;；]", each))
    bare = {own[0]: re.sub("^新[装签]([客用]户)?", "", own[0]) for own in parts if len(own) == 1}
    found = {clause: terms_in(text, words).free_months for clause, text in bare.items() if is_free_time(text)}
    return {clause: months for clause, months in found.items() if months}


def price_changes(texts: Iterable[str], words: SheetVocabulary) -> list[str]:
    """The clauses that speak of a discount, a surcharge or free months."""
    clauses = (clause for text in texts for line in text.splitlines() for clause in _clauses(line))
    return [clause for clause in clauses if words.mentions("changes_price", clause)]


class TariffNotes:
    """The notes that hold for the products of one section."""

    def __init__(self, context: RowContext, words: SheetVocabulary) -> None:
        self._context, self._words = context, words
        self._texts = [fold(text) for text in context.footnotes]

    @cached_property
    def tax(self) -> dict[str, object]:
        values: dict[str, object] = {}
        for text in reversed(self._texts):
            untaxed = self._words.mentions("untaxed", text)
            if untaxed or self._words.mentions("taxed", text):
                values["tax_included"] = not untaxed
            if len(rates := set(re.findall(r"(\d\d?%)", text))) == 1 and "税" in text:
                values["tax_rate"] = rate(rates.pop())
        return values

    @cached_property
    def last_day(self) -> date | None:
        for match in filter(None, map(_LAST_DAY.search, self._texts)):
            try:
                return last_day(match["a"] or match["b"] or match["c"], self._words)
            except Unreadable:
                continue
        return None

    @cached_property
    def _nearby(self) -> list[tuple[str, bool]]:
        """Every note of the product's tariff, with whether it stands under a title about one-off fees."""
        found = dict.fromkeys(self._context.footnotes, False)
        for section in self._context.scope.children[:50]:
            about_fees = terms_in(unnumbered(section.title), self._words).period == "one_off"
            if (about_fees or self._context.scope.parent) and not self._context.is_apart(section):
                found |= dict.fromkeys((note[:500] for note in section.notes[:50]), about_fees)
        return list(found.items())

    @cached_property
    def line_prices(self) -> list[StatedPrice]:
        """The fees, waivers and floor that notes give for every line."""
        found: list[StatedPrice] = []
        for text, about_fees in self._nearby:
            found += fees_in(text, self._words, about_fees=about_fees)
            for clause in _clauses(text) if is_suspect(text, self._words) else ():
                terms, amounts = terms_in(_YUAN.sub("元", clause), self._words), _YUAN.findall(clause)
                if terms.per_mbps and len(amounts) == 1 and re.search("低于|底价|最低", clause):
                    found.append(StatedPrice("floor", Decimal(amounts[0]), terms))
        return found

    @cached_property
    def commitment(self) -> int | None:
        """The contract that a note asks of every line, as in 协议期12个月."""
        notes = (text for text, _ in self._nearby if text not in self._context.titles)
        sentences = (each for text in notes for each in re.split("[。；;]", text))
        first = (_clauses(each)[:1] for each in sentences if not self._words.mentions("concession", each))
        found = {requirement_in(clause, self._words).commitment for own in first for clause in own} - {None}
        return found.pop() if len(found) == 1 else None

    @cached_property
    def address_price(self) -> StatedPrice | None:
        """The price of one further IP address."""
        for clause in (clause for text, _ in self._nearby for clause in _clauses(text)):
            amounts, period = _YUAN.findall(clause), terms_in(_YUAN.sub("元", clause), self._words).period
            each = re.search("每(增加?)?[1一]?个|/个", clause) and self._words.mentions(
                "extra_address", clause
            )
            if each and len(amounts) == 1 and period in PERIODS and not is_suspect(clause, self._words):
                return StatedPrice(period, Decimal(amounts[0]), PriceTerms(period=period))
        return None

    @cached_property
    def charges(self) -> list[tuple[str, StatedPrice]]:
        """Recurring charges on top of the tiers that nothing marks as a customer's choice."""
        found, words = [], self._words
        for sentence in (each for text, _ in self._nearby for each in re.split("[。；;\n]", text)):
            amounts = _YUAN.findall(" ".join(_clauses(sentence)))
            if len(amounts) != 1 or not words.mentions("on_top", sentence):
                continue
            period = terms_in(_YUAN.sub("元", sentence), words).period
            if period in PERIODS and not (
                words.mentions("by_choice", sentence) or is_suspect(sentence, words)
            ):
                found.append((sentence, StatedPrice(period, Decimal(amounts[0]), PriceTerms())))
        return found

    @cached_property
    def discounts(self) -> list[Discount]:
        context, words = self._context, self._words
        texts = [text for text, _ in self._nearby if not is_suspect(text, words)]
        texts += [
            row for each in context.scope.inwards() if not context.is_apart(each) for row in each.discounts
        ]
        return list(filter(None, (discount_in(clause, words) for clause in price_changes(texts, words))))

    def _leaves_open(self, text: str) -> bool:
        return self._words.mentions("fee_name", text) and self._words.mentions("unknown_fee", text)

    @cached_property
    def remarks(self) -> list[str]:
        """Notes with a condition that changes what the customer pays, and what a section of gifts lists."""
        context, words = self._context, self._words
        gifts = {
            note[:500]: unnumbered(each.title)
            for each in islice(context.scope.inwards(), 1, 200)
            if words.mentions("gift", each.title) and not context.is_apart(each)
            for note in each.notes[:50]
            if has_figure(note) or not note.endswith("。")
        }
        others = (text for text, _ in self._nearby if text not in gifts and text not in context.titles)
        found = [text for text in others if words.mentions("concession", text) or self._leaves_open(text)]
        found += [f"{title}：{part}" for note, title in gifts.items() for part in note.split("；") if part]
        return [text for text in found if not is_suspect(text, words)]

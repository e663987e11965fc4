"""Prices that follow from a sheet and are not written in it. None is quoted unless the user says so."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.importing.fields.cells import yuan
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import OTHER, PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS
from marketing_assistant.text.numerals import number_of

_RATE = re.compile(
    r"(?:可?享受?|打|按|给予|的)*([1-9](?:\.?\d)?|[一二三四五六七八九]{1,2})折(?:优惠|计费|收取|执行)?$"
)
_DIGITS = "零一二三四五六七八九"


class Discount(NamedTuple):
    clause: str
    share: Decimal
    """What is still paid."""
    terms: PriceTerms
    """The commitment or the regions that it is for."""
    base: tuple[str, ...]
    """The region whose prices it is taken from."""


def discount_in(clause: str, words: SheetVocabulary) -> Discount | None:
    """The discount of a clause that says nothing else, as 签约两年享8折 and 县域按市区8折 do."""
    if not (match := _RATE.search(clause)):
        return None
    who, _, of = re.sub("按照|为(?=\\D{2})", "按", clause[: match.start()]).partition("按")
    said, base = terms_in(who, words), terms_in(of, words)
    if any(each.label or each.size or each.level for each in (said, base)):
        return None
    if sum(map(bool, said.conditions)) != 1 or not (said.regions or (said.commitment and not of)):
        return None
    digits = "".join(str(number_of(each)) for each in match[1] if each.isdigit() or each in _DIGITS)
    terms = (
        PriceTerms(regions=said.regions)
        if said.regions
        else PriceTerms(commitment=said.commitment, level="offer")
    )
    return Discount(clause, Decimal(f"0.{digits}"), terms, base.regions)


def add_discounts(
    group: list[PriceEntry], discounts: list[Discount], questions: ImportQuestions
) -> list[str]:
    """Discounts may be anyone's, or be granted on application. Returns the clauses that were applied."""
    prices = [(e, price) for e in group for price in e.prices if price.slot in PERIODS and price.value]
    stated = [price.terms for _, price in prices]
    applied = []
    by_terms = {each.terms: each for each in discounts if not any(_states(t, each) for t in stated)}
    for kind, regional in (("discounts", False), ("regional", True)):
        own = [each for each in by_terms.values() if bool(each.terms.regions) == regional]
        derived = [(each, e, price) for each in own for e, price in prices if _is_base(price, each)]
        if not derived:
            continue
        about = sorted((each.terms.commitment or each.clause, each.share) for each in own)
        choices = import_choices("on_application", "by_region" if regional else "discounted")
        said = "/".join(str(terms) for terms, _ in about)
        if questions.offer(kind, [repr(about)], choices, terms=said) != "on_application":
            for each, entry, price in derived:
                value = price.value and yuan(price.value * each.share)
                entry.prices.append(replace(price, value=value, terms=each.terms.over(price.terms)))
                applied.append(each.clause)
    return applied


def _states(terms: PriceTerms, discount: Discount) -> bool:
    """Whether a price on these terms may have the discount in it already."""
    if discount.terms.regions:
        return any(listed_region(region, terms.regions) for region in discount.terms.regions)
    return terms.level == "offer" or (terms.commitment or 0) > 12


def _is_base(price: StatedPrice, discount: Discount) -> bool:
    if months := discount.terms.commitment:
        return months >= max(PERIOD_MONTHS[price.slot], price.terms.commitment or 0)
    return not price.terms.regions or any(listed_region(each, price.terms.regions) for each in discount.base)


def spread_sums(group: list[PriceEntry], questions: ImportQuestions) -> None:
    """A sum for a quarter or for three years as a price by the month or year, under that commitment."""
    stated = {
        price.slot for entry in group for price in entry.prices if price.slot in PERIODS and price.value
    }
    sums = [
        (entry, price, spread, price.column.header)
        for entry in group
        for price in entry.prices
        if price.column and (spread := _spread(price))
        # Beside a monthly price, any commitment would reach a quarter's without paying by the quarter.
        if spread.slot == "yearly" or "monthly" not in stated
    ]
    if not sums:
        return
    about = list(dict.fromkeys(f"“{header}”" for *_, header in sums))
    if stated:
        choices = import_choices("remark", "spread")
        answer, doubt = questions.offer("spread", about, choices, headers="、".join(about)), None
    else:
        choices = import_choices("spread", "remark")
        answer, doubt = questions.ask("spread", [*about, "alone"], choices, headers="、".join(about))
    for entry, price, spread, header in sums:
        entry.doubts += filter(None, [doubt])
        if answer == "spread":
            entry.prices[entry.prices.index(price)] = spread
            entry.remarks.append(f"{header}：{price.value}")


def _spread(price: StatedPrice) -> StatedPrice | None:
    terms = price.terms
    if price.slot != OTHER or not price.value or not terms.months or terms.months % 12 not in (0, 3, 6):
        return None
    slot = "monthly" if terms.months % 12 else "yearly"
    value = price.value * PERIOD_MONTHS[slot] / PERIOD_MONTHS.get(terms.period, terms.months)
    terms = replace(terms, payment=None, commitment=max(terms.commitment or 0, terms.months))
    return replace(price, slot=slot, value=yuan(value), terms=terms)

"""Prices that follow from a sheet and are not written in it. None is quoted unless the user says so."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.importing.fields.cells import yuan
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import OTHER, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS
from marketing_assistant.text.numerals import number_of

_RATE = re.compile(
    r"(?:可?享受?|打|按|给予)*([1-9](?:\.?\d)?|[一二三四五六七八九]{1,2})折(?:优惠|计费|收取)?$"
)
_DIGITS = "零一二三四五六七八九"


def commitment_discount(clause: str, words: SheetVocabulary) -> tuple[int, Decimal] | None:
    """The months and the share to pay of a clause that says only that, as 签约两年享8折 does."""
    if not (match := _RATE.search(plain := fold(clause))):
        return None
    said = terms_in(plain[: match.start()], words)
    if said.label or said.size or said.level or not said.commitment or sum(map(bool, said.conditions)) > 1:
        return None
    digits = "".join(str(number_of(each)) for each in match[1] if each.isdigit() or each in _DIGITS)
    return said.commitment, Decimal(f"0.{digits}")


def add_discounts(group: list[PriceEntry], shares: Mapping[int, Decimal], questions: ImportQuestions) -> None:
    """Discounts for a commitment may be anyone's, or be granted on application."""
    prices = [price for entry in group for price in entry.prices if price.slot in PERIODS and price.value]
    if not prices or any(p.terms.level == "offer" or (p.terms.commitment or 0) > 12 for p in prices):
        return
    lengths = "/".join(map(str, sorted(shares)))
    choices = import_choices("on_application", "discounted")
    if questions.offer("discounts", [repr(sorted(shares.items()))], choices, months=lengths) != "discounted":
        return
    for entry in group:
        for price in [each for each in entry.prices if each.slot in PERIODS and each.value]:
            for months, share in shares.items():
                if months >= max(PERIOD_MONTHS[price.slot], price.terms.commitment or 0) and price.value:
                    terms = replace(price.terms, commitment=months, level="offer")
                    entry.prices.append(replace(price, value=yuan(price.value * share), terms=terms))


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

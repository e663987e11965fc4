"""The one-off fee of each price row."""

from collections import defaultdict
from decimal import Decimal

from marketing_assistant.importing.fields.cells import yuan
from marketing_assistant.importing.fields.vocabulary import fold
from marketing_assistant.importing.values.row_terms import (
    PlacedPrice,
    PriceRows,
    RowAmounts,
    RowTerms,
    applying,
)


def split_by_fee(rows: PriceRows, fee: RowTerms, fees: list[PlacedPrice]) -> None:
    """Repeats rows under a condition that changes nothing but their one-off fee."""
    added, differs = {}, False
    if not any(fee[:3]) or all(price.row and each in rows for each, price in fees):
        return
    for when in rows:
        both = RowTerms(
            when.region or fee.region,
            when.payment or fee.payment,
            max(when.contract_months or 0, fee.contract_months or 0) or when.contract_months,
            when.min_quantity,
        )
        if both in rows or not fee.covers(both):
            continue
        nearest = max((each for each in rows if each.covers(both)), key=lambda each: each.rank)
        if both.payment == nearest.payment or both.payment in rows[nearest]:
            added[both] = rows[nearest]
            differs = differs or one_off_fee(both, rows[nearest], fees) != one_off_fee(
                nearest, rows[nearest], fees
            )
    if differs:
        rows |= added


def one_off_fee(when: RowTerms, amounts: RowAmounts, extras: list[PlacedPrice]) -> Decimal | None:
    """The sum of the one-off items. A fee in the product's own row stands in for those given elsewhere.

    It is unknown where one item is, or has two amounts on the same terms.
    """
    found = applying(when, amounts, extras, "one_off")
    charged = [(each, price) for each, price in found if not price.waives]
    charged = [(each, price) for each, price in charged if price.row is not None] or charged
    charged = [(each, price) for each, price in charged if price.terms.level != "list"] or charged
    stated: dict[str, dict[RowTerms, set[Decimal | None]]] = defaultdict(lambda: defaultdict(set))
    for each, price in charged:
        stated[fold(price.item)][each].add(price.value)
    nearest = {item: next(iter(by_terms.values())) for item, by_terms in stated.items()}
    items = {item: values.pop() if len(values) == 1 else None for item, values in nearest.items()}
    full = dict(items)
    for waiver in (price for _, price in reversed(found) if price.waives):
        named = [item for item in items if waiver.item and fold(waiver.item) in item]
        for item in named or (list(items) if len(items) == 1 or not waiver.item else []) or [""]:
            fee = full.get(item)
            items[item] = waiver.value and (None if fee is None else fee * waiver.value)
    values = list(items.values())
    return yuan(sum(filter(None, values), Decimal(0))) if values and None not in values else None

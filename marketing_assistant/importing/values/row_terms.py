"""The conditions of a price row, and the amounts that hold under them."""

from collections.abc import Iterable
from typing import NamedTuple

from marketing_assistant.importing.values.entry import StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS


class RowTerms(NamedTuple):
    """The conditions of a price row, the one that counts most first."""

    region: str | None
    payment: str | None
    contract_months: int | None
    min_quantity: int | None

    @property
    def rank(self) -> tuple[int, ...]:
        paid = PERIOD_MONTHS.get(self.payment, 0)
        return bool(self.region), paid, self.contract_months or 0, self.min_quantity or 0

    def covers(self, other: "RowTerms") -> bool:
        return (
            self.region in (None, other.region)
            and self.payment in (None, other.payment)
            and (self.contract_months or 0) <= (other.contract_months or 0)
            and (self.min_quantity or 0) <= (other.min_quantity or 0)
        )


PlacedPrice = tuple[RowTerms, StatedPrice]
RowAmounts = dict[str | None, StatedPrice]
PriceRows = dict[RowTerms, RowAmounts]


def place_prices(prices: Iterable[StatedPrice]) -> list[PlacedPrice]:
    """Each amount with its conditions, once for each region that it names."""
    placed = []
    for price in prices:
        terms = price.terms
        least = None if terms.min_quantity == 1 else terms.min_quantity
        placed += [
            (RowTerms(each, terms.payment, terms.commitment, least), price)
            for each in terms.regions or (None,)
        ]
    return placed


def applying(when: RowTerms, amounts: RowAmounts, extras: list[PlacedPrice], slot: str) -> list[PlacedPrice]:
    """The amounts of a slot that hold on a row's terms, the most specific first."""
    sold = [period for period, price in amounts.items() if price.value is not None]
    paid = PERIOD_MONTHS[when.payment or min(sold, key=PERIOD_MONTHS.__getitem__, default="monthly")]
    settled = when._replace(payment=None, contract_months=max(when.contract_months or 0, paid))
    found = [
        (each, price)
        for each, price in extras
        if price.slot == slot and each.region in (None, when.region)
        if each.rank[1] <= paid and each._replace(payment=None).covers(settled)
        if price.row is None or each == when or any(price.row is own.row for own in amounts.values())
    ]
    return sorted(
        found, key=lambda placed: (placed[1].waives, placed[1].row is not None, placed[0].rank), reverse=True
    )

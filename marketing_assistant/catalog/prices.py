"""A product's price rows, and which of them applies to a deal."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, NamedTuple

from pydantic import Field

from marketing_assistant.frozen import Frozen

Payment = Literal["monthly", "yearly", "two_year"]
MONTHS: dict[Payment, int] = {"monthly": 1, "yearly": 12, "two_year": 24}


def fen(amount: Decimal) -> Decimal:
    """Yuan rounded to two decimals."""
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


class Price(Frozen):
    """One row of a price list. An amount of None is unknown, and a condition of None always holds."""

    monthly: Decimal | None = None
    yearly: Decimal | None = None
    two_year: Decimal | None = None
    """The price of 24 months that are paid at once."""
    one_off: Decimal | None = None
    list_price: Decimal | None = None
    """The monthly list price, which is shown struck out beside the offer."""
    floor: Decimal | None = Field(default=None, repr=False)
    """The lowest monthly price allowed. It is never embedded, prompted or put in a reply."""
    free_months: int = 0
    on_request: bool = False
    """There is a recurring price that the row does not give, so its one-off fee does not buy the product."""

    contract_months: int | None = None
    """The row applies to a commitment of this many months or more."""
    payment: Payment | None = None
    region: str | None = None
    min_quantity: int | None = None

    @property
    def per_24_months(self) -> Decimal | None:
        """The price to add up or discount, since a twelfth of a yearly one has no exact decimal."""
        if self.monthly is not None:
            return self.monthly * 24
        return self.two_year if self.yearly is None else self.yearly * 2

    @property
    def amounts(self) -> dict[Payment, Decimal]:
        """The recurring amounts that the row lists, the shortest period first."""
        return {payment: amount for payment in MONTHS if (amount := getattr(self, payment)) is not None}

    @property
    def shortest_payment(self) -> Payment:
        """A row that lists only a yearly amount cannot be paid by the month, unless it says so."""
        return self.payment or next(iter(self.amounts), "monthly")

    @property
    def conditions(self) -> tuple[str | None, Payment | None, int | None, int | None]:
        return self.region, self.payment, self.contract_months, self.min_quantity


class Conditions(NamedTuple):
    """What a deal has settled. Whatever is None takes its default."""

    payment: Payment | None = None
    contract_months: int | None = None
    region: str | None = None
    quantity: int = 1


def price_under(rows: Iterable[Price], conditions: Conditions) -> Price | None:
    """The most specific row that applies, or None where the conditions meet no row.

    The defaults are the shortest payment that is sold, the shortest commitment and the dearest region.
    """
    left = [row for row in rows if (row.min_quantity or 1) <= conditions.quantity]
    if conditions.region:
        left = [row for row in left if row.region in (None, conditions.region)]
    payment = conditions.payment or min(
        (row.shortest_payment for row in left), key=MONTHS.__getitem__, default="monthly"
    )
    left = [row for row in left if row.payment in (None, payment)]
    if len(left) < 2:
        return left[0] if left else None
    left = [row for row in left if MONTHS[row.shortest_payment] <= MONTHS[payment]] or left
    shortest = min((row.contract_months or 0 for row in left), default=0)
    months = max(conditions.contract_months or 0, MONTHS[payment], shortest)
    left = [row for row in left if (row.contract_months or 0) <= months]
    best = [
        max((row for row in left if row.region in (None, region)), key=_specificity)
        for region in dict.fromkeys(conditions.region or row.region for row in left)
    ]
    return max(best, key=lambda row: row.per_24_months or 0, default=None)


def _specificity(row: Price) -> tuple[bool, bool, int, int]:
    return row.region is not None, row.payment is not None, row.contract_months or 0, row.min_quantity or 0

"""What one unit of a product costs under a deal's conditions, by each way of paying."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Conditions, Payment, Price, fen
from marketing_assistant.catalog.product import CIRCUIT, LINE, Product


class Charge(NamedTuple):
    """A listed amount and the months that it is for."""

    amount: Decimal = Decimal(0)
    months: int = 1

    def over(self, months: int, share: Decimal = Decimal(1)) -> Decimal:
        """The cost of a period. Each listed payment is rounded by itself, as it is on a bill."""
        if months < self.months:
            return fen(self.amount * share * months / self.months)
        return fen(self.amount * share) * (months // self.months)


class Rate(NamedTuple):
    row: Price
    """The row that applies."""
    monthly: Charge
    """The row's price by the month, which products are compared by."""
    charges: dict[Payment, Charge]
    """A payment that the product is not sold on repeats a shorter one, or else divides a longer one."""
    payments: tuple[Payment, ...]
    """The payments that the price list names a price for."""
    outright: bool = False

    @property
    def commitment(self) -> int:
        """The months that the price binds the customer for, or 0."""
        prepaid = MONTHS[self.row.shortest_payment]
        return max(self.row.contract_months or 0, prepaid if prepaid > 1 else 0)

    @property
    def cost(self) -> tuple[Decimal, Decimal]:
        """The price of 24 months, which no period's price has to be divided for, then the one-off fee."""
        return self.monthly.amount * (24 // self.monthly.months), self.row.one_off or Decimal(0)


@lru_cache(maxsize=20_000)
def rate_of(product: Product, conditions: Conditions) -> Rate | None:
    """None where no row applies or its price is unknown."""
    rows = {
        payment: row
        for payment in MONTHS
        if (row := product.price_under(conditions._replace(payment=payment)))
        and row.amounts
        and MONTHS[row.shortest_payment] <= MONTHS[payment]
    }
    if not rows:
        return _outright(product, conditions)

    def row_for(payment: Payment) -> Price:
        shorter = [row for each, row in rows.items() if MONTHS[each] <= MONTHS[payment]]
        return shorter[-1] if shorter else next(iter(rows.values()))

    row = row_for(conditions.payment or "monthly")
    listed = tuple(each for each, own in rows.items() if own.payment == each or each in own.amounts)
    return Rate(row, _charge(row, "monthly"), {each: _charge(row_for(each), each) for each in MONTHS}, listed)


def _charge(row: Price, payment: Payment) -> Charge:
    charges = [Charge(amount, MONTHS[each]) for each, amount in row.amounts.items()]
    return next((each for each in reversed(charges) if each.months <= MONTHS[payment]), charges[0])


def _outright(product: Product, conditions: Conditions) -> Rate | None:
    """A line or a circuit is never bought outright: with only a fee, its recurring price is unknown."""
    row = product.price_under(conditions)
    if (
        row is None
        or not row.one_off
        or product.category in (LINE, CIRCUIT)
        or any(r.amounts or r.on_request for r in product.prices)
    ):
        return None
    return Rate(row, Charge(), dict.fromkeys(MONTHS, Charge()), (), outright=True)

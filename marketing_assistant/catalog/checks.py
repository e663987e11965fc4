"""Prices that contradict each other, which an import and an edit are both checked for."""

from collections.abc import Callable
from decimal import Decimal
from itertools import permutations

from marketing_assistant.catalog.prices import MONTHS, Price
from marketing_assistant.catalog.product import DOWNLINK, LINE, PER_MBPS, Doubt, Product
from marketing_assistant.frozen import Text


def _outside(amount: Decimal | None, unit: Decimal | None, least: float, most: float) -> bool:
    return bool(amount and unit and not least <= amount / unit <= most)


def _a_month(row: Price) -> Decimal:
    """The row's price for a month, or 0 where it has none."""
    return (row.per_24_months or Decimal(0)) / 24


def _asks_more(row: Price, other: Price) -> bool:
    """Whether `row` is `other` with a longer commitment, a longer payment or a larger quantity."""
    if row.region != other.region:
        return False
    mine, theirs = (
        (each.contract_months or 0, MONTHS[each.payment or "monthly"], each.min_quantity or 1)
        for each in (row, other)
    )
    return all(a >= b for a, b in zip(mine, theirs, strict=True))


_ROW_CHECKS: dict[str, tuple[Callable[[Price], object], Text]] = {
    "odd_yearly": (
        lambda row: _outside(row.yearly, row.monthly, 5, 13),
        Text(zh="年费不到5个月或超过13个月的月费", en="A year costs less than 5 months or more than 13"),
    ),
    "odd_two_year": (
        lambda row: (
            _outside(row.two_year, row.yearly, 1.2, 2.2) or _outside(row.two_year, row.monthly, 9, 26)
        ),
        Text(zh="两年费与月费或年费对不上", en="The two-year price does not fit the monthly or yearly one"),
    ),
    "under_floor": (
        lambda row: row.floor and 0 < _a_month(row) < row.floor - Decimal("0.01"),
        Text(zh="价格低于底价", en="The price is under its floor"),
    ),
    "odd_list_price": (
        lambda row: _outside(_a_month(row), row.list_price, 0.1, 1.001),
        Text(
            zh="价格高于标准价，或不到标准价的一成",
            en="The price is above the list price, or under a tenth of it",
        ),
    ),
    "too_many_free_months": (
        lambda row: row.free_months >= (row.contract_months or 12),
        Text(zh="赠送月数不少于合约期", en="The free months fill the whole commitment"),
    ),
}
_ODD_TERMS = Doubt(
    kind="odd_terms",
    reason=Text(
        zh="签得更久或买得更多时，单价反而更贵，或低得反常",
        en="A longer term or a larger quantity costs more, or implausibly less",
    ),
)
_ODD_SCALE = Doubt(
    kind="odd_scale",
    reason=Text(
        zh="线路的价格低得或高得反常，可能弄混了元和万元",
        en="The line's price is implausibly low or high, as if yuan and 万元 were mixed up",
    ),
)
_LEAST_A_MONTH, _MOST_FOR_A_MBPS, _MOST_FEE = 5, 20_000, 500_000
CHECK_KINDS = frozenset((*_ROW_CHECKS, _ODD_TERMS.kind, _ODD_SCALE.kind))
"""The kinds of doubt that `doubts_about` raises. Any other kind comes from reading a file."""


def doubts_about(product: Product) -> tuple[Doubt, ...]:
    """What is implausible in a product's prices. No reason gives a figure, so none gives a floor away."""
    doubts = [
        Doubt(kind=kind, reason=reason)
        for kind, (fails, reason) in _ROW_CHECKS.items()
        if any(map(fails, product.prices))
    ]
    if any(
        _outside(getattr(row, period), getattr(other, period), 0.2, 1.2)
        for row, other in permutations(product.prices, 2)
        if _asks_more(row, other)
        for period in MONTHS
    ):
        doubts.append(_ODD_TERMS)
    speed = product.amount(DOWNLINK) if product.category == LINE and product.unit != PER_MBPS else None
    if speed and any(
        _outside(_a_month(row), Decimal(1), _LEAST_A_MONTH, _MOST_FOR_A_MBPS * speed)
        or (row.one_off or 0) > _MOST_FEE
        for row in product.prices
    ):
        doubts.append(_ODD_SCALE)
    return tuple(doubts)

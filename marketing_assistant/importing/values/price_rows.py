"""The amounts that a file states for one product, as its price rows."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from marketing_assistant.catalog.prices import Price, fen
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.vocabulary import fold
from marketing_assistant.importing.values.entry import StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS

_RANK = {"list": 0, "offer": 2}


class _When(NamedTuple):
    """The conditions of a price row, the one that counts most first."""

    region: str | None
    payment: str | None
    contract_months: int | None
    min_quantity: int | None

    @property
    def rank(self) -> tuple[int, ...]:
        paid = PERIOD_MONTHS.get(self.payment, 0)
        return bool(self.region), paid, self.contract_months or 0, self.min_quantity or 0

    def covers(self, other: "_When") -> bool:
        return (
            self.region in (None, other.region)
            and self.payment in (None, other.payment)
            and all(mine <= theirs for mine, theirs in zip(self.rank[2:], other.rank[2:], strict=True))
        )


_Placed = tuple[_When, StatedPrice]
_Amounts = dict[str | None, StatedPrice]
_Rows = dict[_When, _Amounts]


def _placed(prices: Iterable[StatedPrice]) -> list[_Placed]:
    return [
        (
            _When(
                region,
                terms.payment,
                terms.commitment,
                terms.min_quantity if terms.min_quantity != 1 else None,
            ),
            price,
        )
        for price in prices
        for terms in (price.terms,)
        for region in terms.regions or (None,)
    ]


def _rank(price: StatedPrice) -> int:
    return _RANK.get(price.terms.level or "", 1)


def clash(prices: Iterable[StatedPrice]) -> tuple[StatedPrice, StatedPrice] | None:
    """Two different amounts for the same thing on the same terms."""
    seen: dict[object, StatedPrice] = {}
    for when, price in _placed(prices):
        if price.value is None or price.row is None or (price.column and price.column.adds_up):
            continue
        own = price.item if price.slot not in PERIODS else _rank(price)
        first = seen.setdefault((price.slot, when, own), price)
        if first.value != price.value and (price.slot in PERIODS or first.row is not price.row):
            return first, price
    return None


def price_rows(prices: list[StatedPrice]) -> tuple[Price, ...]:
    offers, listed = _offers(_placed(price for price in prices if price.slot in PERIODS))
    extras = _placed(price for price in prices if price.slot not in PERIODS) + listed
    rows = {when: _amounts(when, offers) for when in dict.fromkeys(when for when, _ in offers)}
    rows = dict(
        _by_payment(when, amounts, rows) for when, amounts in rows.items() if not _is_covered(when, rows)
    )
    fees = [placed for placed in extras if placed[1].slot == "one_off"]
    for when in sorted(
        {when for when, _ in fees}, key=lambda when: (when.rank[1], when.rank, when.region or "")
    ):
        _split_by_fee(rows, when, fees)
    built = (_row(when, amounts, extras) for when, amounts in rows.items())
    return tuple(row for row in built if row != Price())


def _committed(when: _When, rows: _Rows) -> list[_Amounts]:
    """The rows with a commitment and a monthly price, where this one has neither and is read with them."""
    own = rows[when].values()
    if when.payment or when.contract_months or "monthly" in rows[when]:
        return []
    return [
        amounts
        for other, amounts in rows.items()
        if other.contract_months and when.covers(other) and not other.payment and "monthly" in amounts
        if any(
            price.row is amounts["monthly"].row or (price.column and price.column.field == "price")
            for price in own
        )
    ]


def _is_covered(when: _When, rows: _Rows) -> bool:
    committed = _committed(when, rows)
    return bool(committed) and all(rows[when].keys() <= amounts.keys() for amounts in committed)


def _by_payment(when: _When, amounts: _Amounts, rows: _Rows) -> tuple[_When, _Amounts]:
    """A prepaid price with no commitment of its own must not pass for the shortest commitment."""
    if _committed(when, rows):
        when = when._replace(payment=min(amounts, key=PERIOD_MONTHS.__getitem__))
    return when, amounts


def _offers(placed: list[_Placed]) -> tuple[list[_Placed], list[_Placed]]:
    """A list price is the price until an offer stands in for it. Then it is only shown beside the offer."""
    offers, listed = [], []
    for when, price in placed:
        months = PERIOD_MONTHS[price.slot]
        better = [
            other_when
            for other_when, other in placed
            if _rank(other) > _rank(price) and when.covers(other_when)
            if (PERIOD_MONTHS[other.slot] <= months if _rank(price) == 0 else other.slot == price.slot)
            if _rank(price) == 0 or other_when == when
        ]
        if better and price.value is not None:
            listed.append(
                (
                    when,
                    replace(
                        price, slot="list_price", row=None, terms=replace(price.terms, period=price.slot)
                    ),
                )
            )
        usual = max(12, when.contract_months or 0)
        if not any(
            each.rank[2] <= usual and (each.payment, each.rank[3]) == (when.payment, when.rank[3])
            for each in better
        ):
            offers.append((when, price))
    return offers, listed


def _amounts(when: _When, offers: list[_Placed]) -> _Amounts:
    """A row's own amounts, and those that the same line of the sheet gives on fewer conditions."""
    own: _Amounts = {}
    exact = [price for each, price in offers if each == when]
    for price in exact:
        held = own.get(price.slot)
        if held is None or held.value is None:
            own[price.slot] = price
        elif price.column and price.column.adds_up and price.value and price.row is held.row:
            own[price.slot] = replace(held, value=held.value + price.value)
    if when.payment:
        return own
    lines = [price.row for price in exact]
    for each, price in sorted(offers, key=lambda placed: placed[0].rank, reverse=True):
        by_rows = price.column is not None and price.column.field == "price"
        if price.value and each.covers(when) and (by_rows or any(price.row is line for line in lines)):
            cost = price.value / PERIOD_MONTHS[price.slot]
            shorter = (p for p in own.values() if PERIOD_MONTHS[p.slot] < PERIOD_MONTHS[price.slot])
            if all(cost <= p.value / PERIOD_MONTHS[p.slot] for p in shorter if p.value):
                own.setdefault(price.slot, price)
    return own


def _split_by_fee(rows: _Rows, fee: _When, fees: list[_Placed]) -> None:
    """Repeats rows under a condition that changes nothing but their one-off fee."""
    added, differs = {}, False
    for when in rows:
        both = _When(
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
            differs = differs or _fee(both, rows[nearest], fees) != _fee(nearest, rows[nearest], fees)
    if differs:
        rows |= added


def _applying(when: _When, amounts: _Amounts, extras: list[_Placed], slot: str) -> list[_Placed]:
    """The amounts of a slot that hold on a row's terms, the most specific first."""
    sold = [period for period, price in amounts.items() if price.value is not None]
    paid = PERIOD_MONTHS[when.payment or min(sold, key=PERIOD_MONTHS.__getitem__, default="monthly")]
    settled = when._replace(payment=None, contract_months=max(when.contract_months or 0, paid))
    found = [
        (each, price)
        for each, price in extras
        if price.slot == slot and each.rank[1] <= paid and each._replace(payment=None).covers(settled)
        if price.row is None or each == when or any(price.row is own.row for own in amounts.values())
    ]
    return sorted(
        found, key=lambda placed: (placed[1].waives, placed[1].row is not None, placed[0].rank), reverse=True
    )


def _fee(when: _When, amounts: _Amounts, extras: list[_Placed]) -> Decimal | None:
    """The sum of the one-off items. A fee in the product's own row stands in for those given elsewhere.

    It is unknown where one item is, or has two amounts on the same terms.
    """
    found = _applying(when, amounts, extras, "one_off")
    charged = [(each, price) for each, price in found if not price.waives]
    charged = [(each, price) for each, price in charged if price.row is not None] or charged
    charged = [(each, price) for each, price in charged if price.terms.level != "list"] or charged
    stated: dict[str, dict[_When, set[Decimal | None]]] = defaultdict(lambda: defaultdict(set))
    for each, price in charged:
        stated[fold(price.item)][each].add(price.value)
    nearest = {item: next(iter(by_terms.values())) for item, by_terms in stated.items()}
    items = {item: values.pop() if len(values) == 1 else None for item, values in nearest.items()}
    for waiver in (price for _, price in reversed(found) if price.waives):
        named = [item for item in items if waiver.item and fold(waiver.item) in item]
        for item in named or (list(items) if len(items) == 1 or not waiver.item else []) or [""]:
            items[item] = waiver.value
    values = list(items.values())
    return sum(filter(None, values), Decimal(0)) if values and None not in values else None


def _row(when: _When, amounts: _Amounts, extras: list[_Placed]) -> Price:
    values: dict[str, Any] = {str(slot): price.value for slot, price in amounts.items()}
    for slot in ("list_price", "floor", "free_months"):
        found = [price for _, price in _applying(when, amounts, extras, slot) if price.value is not None]
        months = [PERIOD_MONTHS.get(price.terms.period or _paid(price), 1) for price in found]
        if found and (value := found[months.index(min(months))].value) is not None:
            values[slot] = value if min(months) == 1 or slot == "free_months" else fen(value / min(months))
    return Price(**values, **when._asdict(), one_off=_fee(when, amounts, extras))


def _paid(price: StatedPrice) -> str | None:
    """The payment that heads a column, as in 底价（按年）, which is then also its period."""
    return price.column.terms.payment if price.column else None

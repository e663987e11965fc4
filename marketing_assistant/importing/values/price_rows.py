"""The amounts that a file states for one product, as its price rows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from marketing_assistant.catalog.prices import Price, fen
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.values.entry import StatedPrice
from marketing_assistant.importing.values.fees import one_off_fee, split_by_fee
from marketing_assistant.importing.values.periods import PERIOD_MONTHS
from marketing_assistant.importing.values.row_terms import (
    PlacedPrice,
    PriceRows,
    RowAmounts,
    RowTerms,
    applying,
    place_prices,
)

_EMPTY = Price()
_RANK = {"list": 0, "offer": 2}


def _rank(price: StatedPrice) -> int:
    return _RANK.get(price.terms.level or "", 1)


def clash(prices: Iterable[StatedPrice]) -> tuple[StatedPrice, StatedPrice] | None:
    """Two different amounts for the same thing on the same terms."""
    seen: dict[object, StatedPrice] = {}
    for when, price in place_prices(prices):
        if price.value is None or price.row is None or (price.column and price.column.adds_up):
            continue
        own = price.item if price.slot not in PERIODS else _rank(price)
        first = seen.setdefault((price.slot, when, own), price)
        if first.value != price.value and (price.slot in PERIODS or first.row is not price.row):
            return first, price
    return None


def price_rows(prices: list[StatedPrice]) -> tuple[Price, ...]:
    offers, listed = _offers(place_prices(price for price in prices if price.slot in PERIODS))
    extras = place_prices(price for price in prices if price.slot not in PERIODS) + listed
    rows = {when: _amounts(when, offers) for when in dict.fromkeys(when for when, _ in offers)}
    rows = dict(
        _by_payment(when, amounts, rows) for when, amounts in rows.items() if not _is_covered(when, rows)
    )
    fees = [placed for placed in extras if placed[1].slot == "one_off"]
    for when in sorted(
        {when for when, _ in fees}, key=lambda when: (when.rank[1], when.rank, when.region or "")
    ):
        split_by_fee(rows, when, fees)
    built = (_row(when, amounts, extras) for when, amounts in rows.items())
    return tuple(row for row in built if row != _EMPTY)


def _committed(when: RowTerms, rows: PriceRows) -> list[RowAmounts]:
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


def _is_covered(when: RowTerms, rows: PriceRows) -> bool:
    committed = _committed(when, rows)
    return bool(committed) and all(rows[when].keys() <= amounts.keys() for amounts in committed)


def _by_payment(when: RowTerms, amounts: RowAmounts, rows: PriceRows) -> tuple[RowTerms, RowAmounts]:
    """A prepaid price with no commitment of its own must not pass for the shortest commitment."""
    if _committed(when, rows):
        when = when._replace(payment=min(amounts, key=PERIOD_MONTHS.__getitem__))
    return when, amounts


def _offers(placed: list[PlacedPrice]) -> tuple[list[PlacedPrice], list[PlacedPrice]]:
    """A list price is the price until an offer stands in for it. Then it is only shown beside the offer."""
    offers, listed = [], []
    if len({_rank(price) for _, price in placed}) < 2:
        return placed, []
    for when, price in placed:
        months = PERIOD_MONTHS[price.slot]
        better = [
            other_when
            for other_when, other in placed
            if _rank(other) > _rank(price) and (other.column or other.value) and when.covers(other_when)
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


def _amounts(when: RowTerms, offers: list[PlacedPrice]) -> RowAmounts:
    """A row's own amounts, and those that the same line of the sheet gives on fewer conditions."""
    own: RowAmounts = {}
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
    wider = (placed for placed in offers if placed[0].covers(when))
    for _, price in sorted(wider, key=lambda placed: placed[0].rank, reverse=True):
        by_rows = price.column is not None and price.column.field == "price"
        if price.value and (by_rows or any(price.row is line for line in lines)):
            cost = price.value / PERIOD_MONTHS[price.slot]
            shorter = (p for p in own.values() if PERIOD_MONTHS[p.slot] < PERIOD_MONTHS[price.slot])
            if all(cost <= p.value / PERIOD_MONTHS[p.slot] for p in shorter if p.value):
                own.setdefault(price.slot, price)
    return own


def _row(when: RowTerms, amounts: RowAmounts, extras: list[PlacedPrice]) -> Price:
    values: dict[str, Any] = {str(slot): price.value for slot, price in amounts.items()}
    for slot in ("list_price", "floor", "free_months"):
        found = [price for _, price in applying(when, amounts, extras, slot) if price.value is not None]
        months = [PERIOD_MONTHS.get(price.terms.period or _paid(price), 1) for price in found]
        if found and (value := found[months.index(min(months))].value) is not None:
            values[slot] = value if min(months) == 1 or slot == "free_months" else fen(value / min(months))
    if amounts.keys() == {"monthly"} and amounts["monthly"].terms.free_months:
        values.setdefault("free_months", amounts["monthly"].terms.free_months)
    if values.get("list_price") == values.get("monthly") and all(
        price.row is None for _, price in extras if price.slot == "list_price"
    ):
        values.pop("list_price", None)
    return Price(**values, **when._asdict(), one_off=one_off_fee(when, amounts, extras))


def _paid(price: StatedPrice) -> str | None:
    """The payment that heads a column, as in 底价（按年）, which is then also its period."""
    return price.column.terms.payment if price.column else None

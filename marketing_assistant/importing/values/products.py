"""The entries that share a name as one checked product."""

from dataclasses import replace
from typing import Any

from marketing_assistant.catalog.checks import doubts_about
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.fields.names import PERIODS, RECURRING, field_label
from marketing_assistant.importing.fields.terms import OTHER
from marketing_assistant.importing.readers.rows import ImportReport, Refused
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice
from marketing_assistant.importing.values.price_rows import price_rows
from marketing_assistant.text.numerals import exact
from marketing_assistant.wording import say

MAX_AMOUNTS = 1000
"""The most amounts that one product may have, over all its conditions."""


def product_of(entries: list[PriceEntry], source: str, report: ImportReport) -> Product:
    first = entries[0]
    values: dict[str, Any] = _joined(entries, [entry.values for entry in entries], report)
    attributes = _joined(entries, [entry.attributes for entry in entries], report)
    remarks = [remark for entry in entries for remark in entry.remarks]
    doubts = [doubt for entry in entries for doubt in entry.doubts]
    prices = [price for entry in entries for price in entry.prices]
    if len(prices) > MAX_AMOUNTS:
        raise Refused("too_many_prices", name=first.name, limit=MAX_AMOUNTS)
    recurs = any(price.slot in PERIODS and price.value is not None for price in prices)
    kept = []
    for price in prices:
        if price.slot == OTHER or price.terms.payment == OTHER or (price.slot == "buyout" and recurs):
            if price.column and price.row and price.slot != "floor":
                remarks.append(f"{price.column.header}：{price.row.at(price.column.index)}")
                if price.slot == OTHER:
                    report.warn(price.row, "other_period", text=remarks[-1][:40])
        else:
            kept.append(_for_the_line(price, attributes.get("downlink_mbps")))
    if len({price.slot for price in kept if price.slot in PERIODS}) > 1:
        kept = [_paid_monthly(price) for price in kept]
    rows = price_rows(kept)
    if not recurs and _is_rented(entries, prices):
        rows = tuple(row.but(on_request=True) if row.one_off else row for row in rows)
    if recurs and any(row.one_off is None for row in rows):
        unknown = (price.item for price in kept if price.slot == "one_off" and price.value is None)
        remarks += [
            say("zh", "importing.unknown_fee", item=item or field_label("one_off", "zh")) for item in unknown
        ]
    product = Product(
        name=first.name,
        **values,
        attributes=attributes,
        prices=rows,
        remarks="\n".join(dict.fromkeys(remarks)),
        source=source,
    )
    if not recurs and not first.text(*RECURRING, "one_off", "buyout"):
        report.warn(first.row, "no_price", name=first.name)
    return product.but(doubts=tuple(dict.fromkeys((*doubts, *doubts_about(product)))))


def _paid_monthly(price: StatedPrice) -> StatedPrice:
    """Free months of a monthly price are not those of a yearly one, so it gets a row of its own."""
    if price.slot == "monthly" and price.terms.free_months and not price.terms.payment:
        return replace(price, terms=replace(price.terms, payment="monthly"))
    return price


def _is_rented(entries: list[PriceEntry], prices: list[StatedPrice]) -> bool:
    """Whether the sheet speaks of a recurring price, and gives none to buy the product outright."""
    spoken = any(price.column and price.slot in (*PERIODS, OTHER) for price in prices)
    bought = any(price.slot == "buyout" for price in prices)
    return not bought and (spoken or any(entry.has_unread_price for entry in entries))


def _for_the_line(price: StatedPrice, speed: float | None) -> StatedPrice:
    """A price for each Mbps becomes the line's, and one to buy outright a one-off fee."""
    if price.terms.per_mbps and speed and price.value and price.slot != "one_off":
        return replace(price, value=price.value * exact(speed))
    return replace(price, slot="one_off") if price.slot == "buyout" else price


def _joined(entries: list[PriceEntry], parts: list[dict[str, Any]], report: ImportReport) -> dict[str, Any]:
    """Scenarios add up. Of any other field the first value stands."""
    joined: dict[str, Any] = {}
    for entry, part in zip(entries, parts, strict=True):
        for field, value in part.items():
            held = joined.get(field)
            if field == "intents":
                joined[field] = tuple(dict.fromkeys((*(held or ()), *value)))
            elif held in (None, ""):
                joined[field] = value
            elif value not in (None, "", held):
                report.warn(entry.row, "two_values", name=entry.name, other=entries[0].row.place)
    return joined

"""The cheapest products that meet a requirement, from the whole catalogue."""

import math
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.quoting.packs import Cost, Pick, cheapest_packs, cost_of
from marketing_assistant.quoting.sizing import ItemNeed, LineNeed


class Bundle(NamedTuple):
    """One site's line and its add-ons."""

    line: Product
    add_ons: tuple[Pick, ...] = ()

    @property
    def picks(self) -> tuple[Pick, ...]:
        return ((self.line, 1), *self.add_ons)

    @property
    def cost(self) -> Cost:
        return cost_of(self.picks)

    @property
    def uplink_mbps(self) -> float:
        return sum((product.uplink_mbps or 0) * count for product, count in self.picks)


class Availability(NamedTuple):
    """What may be sold today, under the customer's terms."""

    catalogue: Catalogue
    today: date
    dedicated: bool = False

    def on_sale(self, intents: Sequence[str], category: str) -> Iterator[Product]:
        """What is listed for every one of the scenarios, cheapest first."""
        dedicated_only = self.dedicated and category == LINE
        for product in self.catalogue.shelf(intents[0], category):
            if product.per_month is None:
                return
            listed = all(intent in product.intents for intent in intents)
            if listed and not product.expired(self.today) and (product.dedicated or not dedicated_only):
                yield product

    def items(self, intent: str, need: ItemNeed) -> Iterator[Product]:
        """What meets the need, cheapest first."""
        on_sale = self.on_sale([intent], need.category)
        return (product for product in on_sale if (product.retention_days or 0) >= need.retention_days)


@lru_cache(maxsize=512)
def cheapest_line(
    shop: Availability, intents: tuple[str, ...], need: LineNeed, above: Bundle | None = None
) -> Bundle | None:
    """The cheapest bundle that meets the need or, given `above`, the cheapest that also betters that."""
    best: Bundle | None = None
    for line in shop.on_sale(intents, LINE):
        if best and cost_of([(line, 1)]) >= best.cost:
            break
        if (line.downlink_mbps or 0) < need.downlink_mbps or (above and not _betters(line, above)):
            continue
        bundle = _completed(shop, line, need)
        if bundle and (best is None or bundle.cost < best.cost):
            best = bundle
    return best


def _betters(line: Product, bundle: Bundle) -> bool:
    new = (line.uplink_mbps or 0, line.downlink_mbps or 0, bool(line.dedicated))
    old = (bundle.uplink_mbps, bundle.line.downlink_mbps or 0, bool(bundle.line.dedicated))
    return new != old and all(ours >= theirs for ours, theirs in zip(new, old, strict=True))


def _packs_for(shop: Availability, line: Product) -> tuple[Product, ...]:
    """Of the packs that go with the line, the cheapest of each size."""
    sizes: dict[tuple[float | None, int | None], Product] = {}
    for pack in shop.catalogue.add_ons_for(line):
        if (
            (pack.uplink_mbps or pack.static_ips)
            and pack.per_month is not None
            and not pack.expired(shop.today)
        ):
            sizes.setdefault((pack.uplink_mbps, pack.static_ips), pack)
    return tuple(sizes.values())


def _completed(shop: Availability, line: Product, need: LineNeed) -> Bundle | None:
    """The line with the cheapest packs that close its gaps. No pack lifts an uplink past the downlink."""
    uplink_gap = need.uplink_mbps - (line.uplink_mbps or 0)
    address_gap = need.static_ips - (line.static_ips or 0)
    if uplink_gap <= 0 and address_gap <= 0:
        return Bundle(line)
    if uplink_gap > 0 and (line.uplink_mbps is None or need.uplink_mbps > (line.downlink_mbps or math.inf)):
        return None
    add_ons = cheapest_packs(_packs_for(shop, line), uplink_gap, address_gap)
    return None if add_ons is None else Bundle(line, add_ons)

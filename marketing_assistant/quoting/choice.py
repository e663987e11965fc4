"""The cheapest products that meet a requirement, from the whole catalogue."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.quoting.catalogue import ADD_ON, LINE, Catalogue, Product, name_key, price_order
from marketing_assistant.quoting.sizing import ItemNeed, LineNeed

Pick = tuple[Product, int]
Cost = tuple[Decimal, Decimal]
"""A month's price, then the one-off fee that breaks a tie."""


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


def cost_of(picks: Sequence[Pick]) -> Cost:
    monthly = sum(((product.per_month or Decimal(0)) * count for product, count in picks), Decimal(0))
    one_off = sum(((product.one_off or Decimal(0)) * count for product, count in picks), Decimal(0))
    return round(monthly, 8), one_off


class Shop(NamedTuple):
    """What may be sold today, under the customer's terms."""

    catalogue: Catalogue
    today: date
    dedicated: bool = False

    def on_sale(self, intents: Sequence[str], category: str) -> Iterator[Product]:
        """Cheapest first."""
        shelves = [self.catalogue.shelf(intent, category) for intent in intents]
        for product in shelves[0] if len(shelves) == 1 else heapq.merge(*shelves, key=price_order):
            if product.per_month is None:
                return
            if not product.expired(self.today) and (
                product.dedicated or not self.dedicated or category != LINE
            ):
                yield product

    def items(self, intent: str, need: ItemNeed) -> Iterator[Product]:
        """What meets the need, cheapest first."""
        on_sale = self.on_sale([intent], need.category)
        return (product for product in on_sale if (product.retention_days or 0) >= need.retention_days)


@lru_cache(maxsize=512)
def cheapest_line(
    shop: Shop, intents: tuple[str, ...], need: LineNeed, above: Bundle | None = None
) -> Bundle | None:
    """The cheapest bundle that meets the need or, given `above`, the cheapest that also betters that."""
    packs = [
        pack
        for pack in shop.catalogue.shelf(None, ADD_ON)
        if (pack.uplink_mbps or pack.static_ips)
        and pack.per_month is not None
        and not pack.expired(shop.today)
    ]
    best: Bundle | None = None
    for line in shop.on_sale(intents, LINE):
        if best and cost_of([(line, 1)]) >= best.cost:
            break
        if (line.downlink_mbps or 0) < need.downlink_mbps or (above and not _betters(line, above)):
            continue
        bundle = _completed(line, need, packs)
        if bundle and (best is None or bundle.cost < best.cost):
            best = bundle
    return best


def _betters(line: Product, bundle: Bundle) -> bool:
    new = (line.uplink_mbps or 0, line.downlink_mbps or 0, bool(line.dedicated))
    old = (bundle.uplink_mbps, bundle.line.downlink_mbps or 0, bool(bundle.line.dedicated))
    return new != old and all(ours >= theirs for ours, theirs in zip(new, old, strict=True))


def _goes_with(pack: Product, line: Product) -> bool:
    if pack.parents:
        return name_key(line.name) in map(name_key, pack.parents)
    return not pack.intents or not set(pack.intents).isdisjoint(line.intents)


def _completed(line: Product, need: LineNeed, packs: Sequence[Product]) -> Bundle | None:
    """The line with the cheapest packs that close its gaps. No pack lifts an uplink past the downlink."""
    uplink_gap = need.uplink_mbps - (line.uplink_mbps or 0)
    address_gap = need.static_ips - (line.static_ips or 0)
    if uplink_gap <= 0 and address_gap <= 0:
        return Bundle(line)
    if uplink_gap > 0 and (line.uplink_mbps is None or need.uplink_mbps > (line.downlink_mbps or math.inf)):
        return None
    own = [pack for pack in packs if _goes_with(pack, line)]
    uplink = _cover(uplink_gap, [(int(pack.uplink_mbps or 0), pack) for pack in own])
    if uplink is None:
        return None
    address_gap -= sum((pack.static_ips or 0) * count for pack, count in uplink.items())
    addresses = _cover(address_gap, [(pack.static_ips or 0, pack) for pack in own])
    return None if addresses is None else Bundle(line, tuple((uplink + addresses).items()))


def _cover(gap: float, offered: Sequence[tuple[int, Product]]) -> Counter[Product] | None:
    """The cheapest packs, of any mix, whose sizes add up to at least the gap."""
    if gap <= 0:
        return Counter()
    if not (sized := [(size, pack) for size, pack in offered if size > 0]):
        return None
    step = math.gcd(*(size for size, _ in sized))
    options = [(size // step, cost_of([(pack, 1)]), pack) for size, pack in sized]
    left = math.ceil(gap / step)

    # Some cheapest mix has fewer than `bulk` packs of other sizes, so most of a wide gap needs no search.
    bulk, _, bulk_pack = min(options, key=lambda o: (o[1][0] / o[0], o[1][1] / o[0]))
    in_bulk = max(0, left // bulk - max(size for size, _, _ in options))
    left -= in_bulk * bulk

    table: list[tuple[Decimal, Decimal, int, int]] = [(Decimal(0), Decimal(0), 0, 0)]
    for amount in range(1, left + 1):
        steps = ((table[max(0, amount - size)], cost, i) for i, (size, cost, _) in enumerate(options))
        table.append(min((rest[0] + cost[0], rest[1] + cost[1], rest[2] + 1, i) for rest, cost, i in steps))
    chosen = Counter({bulk_pack: in_bulk})
    while left > 0:
        size, _, pack = options[table[left][3]]
        chosen[pack] += 1
        left -= size
    return +chosen

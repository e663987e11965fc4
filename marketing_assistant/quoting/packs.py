"""The cheapest add-ons that close a line's gaps in uplink and addresses."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations_with_replacement, islice

from marketing_assistant.catalog.product import Product

Pick = tuple[Product, int]
Cost = tuple[Decimal, Decimal]
"""The price of 24 months, which no term's price has to be divided for, then the one-off fee for a tie."""

MAX_MIXES = 200
"""How many mixes of packs that add both uplink and addresses are tried. Past it, the best so far stands."""


def cost_of(picks: Iterable[Pick]) -> Cost:
    running = one_off = Decimal(0)
    for product, count in picks:
        running += (product.per_24_months or 0) * count
        one_off += (product.one_off or 0) * count
    return running, one_off


def cheapest_packs(packs: Sequence[Product], uplink: float, addresses: float) -> tuple[Pick, ...] | None:
    """None where no packs add that much."""
    options = (_topped_up(mix, packs, uplink, addresses) for mix in _mixes(packs, uplink, addresses))
    return min((tuple(each.items()) for each in options if each is not None), key=cost_of, default=None)


def _mixes(packs: Sequence[Product], uplink: float, addresses: float) -> Iterator[Counter[Product]]:
    """A pack that adds both can be worth buying though it is the best value for neither gap alone."""
    both = [pack for pack in packs if _uplink(pack) and _addresses(pack)]
    most = max((math.ceil(min(uplink / _uplink(p), addresses / _addresses(p))) for p in both), default=0)
    mixes = (mix for count in range(max(most, 0) + 1) for mix in combinations_with_replacement(both, count))
    return map(Counter, islice(mixes, MAX_MIXES))


def _topped_up(
    chosen: Counter[Product], packs: Sequence[Product], uplink: float, addresses: float
) -> Counter[Product] | None:
    for gap, size_of in ((uplink, _uplink), (addresses, _addresses)):
        left = gap - sum(size_of(pack) * count for pack, count in chosen.items())
        more = _cover(left, [(size_of(pack), pack) for pack in packs])
        if more is None:
            return None
        chosen = chosen + more
    return chosen


def _uplink(pack: Product) -> int:
    return int(pack.uplink_mbps or 0)


def _addresses(pack: Product) -> int:
    return pack.static_ips or 0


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

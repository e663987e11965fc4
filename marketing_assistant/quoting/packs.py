"""The cheapest add-ons that close a line's gaps, whatever attributes those are in."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

Cost = tuple[Decimal, Decimal]
"""The price of 24 months, then the one-off fee for a tie."""

MAX_MIXES = 500
"""How many mixes of capped packs, and of packs that close several gaps, are tried."""


class Pack(NamedTuple):
    name: str
    cost: Cost
    sizes: tuple[int, ...]
    """What one adds to each gap."""
    cap: int | None = None


def summed(costs: Iterable[tuple[Cost, int]]) -> Cost:
    running = one_off = Decimal(0)
    for cost, count in costs:
        running, one_off = running + cost[0] * count, one_off + cost[1] * count
    return running, one_off


@lru_cache(maxsize=2048)
def cheapest_packs(packs: tuple[Pack, ...], gaps: tuple[int, ...]) -> Counter[Pack] | None:
    """None where no packs add that much."""
    uncapped = [pack for pack in packs if pack.cap is None]
    options = (_topped_up(mix, uncapped, gaps) for mix in _mixes(packs, gaps))
    return min((each for each in options if each is not None), key=_cost_of, default=None)


def _cost_of(mix: Counter[Pack]) -> Cost:
    return summed((pack.cost, count) for pack, count in mix.items())


def _mixes(packs: Sequence[Pack], gaps: tuple[int, ...]) -> Iterable[Counter[Pack]]:
    """For each set of gaps that can be left, the cheapest mix of the packs that `_cover` cannot weigh."""
    best: dict[tuple[int, ...], Counter[Pack]] = {gaps: Counter()}
    for pack in packs:
        if pack.cap is None and sum(map(bool, pack.sizes)) < 2:
            continue
        for left, mix in list(best.items()):
            for count in range(1, min(pack.cap or MAX_MIXES, MAX_MIXES) + 1):
                rest = tuple(max(0, gap - size * count) for gap, size in zip(left, pack.sizes, strict=True))
                more = mix + Counter({pack: count})
                if _cost_of(more) < _cost_of(best[rest]) if rest in best else len(best) < MAX_MIXES:
                    best[rest] = more
                if not any(gap and size for gap, size in zip(rest, pack.sizes, strict=True)):
                    break
    return best.values()


def _topped_up(chosen: Counter[Pack], packs: Sequence[Pack], gaps: tuple[int, ...]) -> Counter[Pack] | None:
    for at, gap in enumerate(gaps):
        left = gap - sum(pack.sizes[at] * count for pack, count in chosen.items())
        more = _cover(left, [(pack.sizes[at], pack) for pack in packs if pack.sizes[at] > 0])
        if more is None:
            return None
        chosen = chosen + more
    return chosen


def _cover(gap: int, sized: Sequence[tuple[int, Pack]]) -> Counter[Pack] | None:
    """The cheapest packs, of any mix, whose sizes add up to at least the gap."""
    if gap <= 0:
        return Counter()
    if not sized:
        return None
    step = math.gcd(*(size for size, _ in sized))
    options = [(size // step, pack.cost, pack) for size, pack in sized]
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

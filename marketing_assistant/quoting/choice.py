"""The cheapest products that meet a requirement, from the whole catalogue."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.product import DEDICATED, DOWNLINK, LINE, PER_MBPS, UPLINK, Product
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.packs import Cost, Pack, cheapest_packs, summed
from marketing_assistant.quoting.sizing import ItemNeed, Requirement

Pick = tuple[Product, int]


class LineNeed(NamedTuple):
    """What one line must carry at each of `sites` sites."""

    intents: tuple[str, ...]
    sites: int
    amounts: tuple[tuple[str, float], ...]
    optional: frozenset[str]
    own_line: bool
    """A line that is listed for no scenario will do only if it is dedicated."""

    def of(self, line: Product) -> dict[str, float]:
        excused = self.optional - set(line.attributes) if line.attributes.get(DEDICATED) else ()
        return {name: amount for name, amount in self.amounts if name not in excused}


def line_need(scenarios: Scenarios, requirements: Sequence[Requirement]) -> LineNeed:
    workings = [working for each in requirements for working in each.workings]
    amounts = {w.of: round(sum(each.amount for each in workings if each.of == w.of), 6) for w in workings}
    return LineNeed(
        intents=tuple(each.intent for each in requirements),
        sites=requirements[0].sites,
        amounts=tuple(amounts.items()),
        optional=frozenset(amounts) - {working.of for working in workings if not working.optional},
        own_line=any(scenarios[each.intent].sizing.own_line for each in requirements),
    )


class Bundle(NamedTuple):
    """One site's line and its add-ons."""

    line: Product
    add_ons: tuple[Pick, ...]
    cost: Cost

    @property
    def picks(self) -> tuple[Pick, ...]:
        return ((self.line, 1), *self.add_ons)


def supplied(line: Product, add_ons: Iterable[tuple[Product, float]], attribute: str) -> float:
    """How much of an attribute a line has with its add-ons. No add-on adds to the downlink."""
    packs = [] if attribute == DOWNLINK else [(pack, count) for pack, count in add_ons if count]
    added = (line.amount(attribute) or 0) + sum(_adds(pack, attribute) * count for pack, count in packs)
    raised = (pack.raises_uplink_to or 0 for pack, _ in packs if attribute == UPLINK)
    return max([added, *raised])


def carries(line: Product, add_ons: Sequence[tuple[Product, float]], need: LineNeed) -> bool:
    return all(supplied(line, add_ons, name) >= amount for name, amount in need.of(line).items())


def at_speed(line: Product, need: LineNeed) -> Product:
    """A line that is priced for each Mbps, and has no speed of its own, is as fast as it must be."""
    if line.unit != PER_MBPS or line.amount(DOWNLINK):
        return line
    speed = math.ceil(max((amount for name, amount in need.amounts if name in (UPLINK, DOWNLINK)), default=1))
    return line.but(attributes=line.attributes | {UPLINK: speed, DOWNLINK: speed})


@lru_cache(maxsize=512)
def cheapest_line(availability: Availability, need: LineNeed, above: Bundle | None = None) -> Bundle | None:
    """The cheapest bundle that meets the need or, given `above`, the cheapest that also betters that.

    A line that asks for longer terms than the customer named is taken only if no other will do.
    """
    best: dict[bool, Bundle] = {}
    to_better = _figures_of(above, need) if above else {}
    for lowest, listed in availability.listed(need.intents, LINE):
        if False in best and lowest > best[False].cost[0]:
            break
        if need.own_line and not listed.intents and not listed.attributes.get(DEDICATED):
            continue
        line = at_speed(listed, need)
        if above and (line.name == above.line.name or not _betters(line, to_better)):
            continue
        if (bundle := completed(availability, line, need)) and (rate := availability.rate(line, need.sites)):
            longer = availability.asks_more(rate)
            if longer not in best or _rank(bundle) < _rank(best[longer]):
                best[longer] = bundle
    return best.get(False) or best.get(True)


def _rank(bundle: Bundle) -> tuple[Cost, float]:
    """Of two that cost the same, the one that is meant for fewer scenarios suits this one better."""
    return bundle.cost, len(bundle.line.intents) or math.inf


def _figures_of(bundle: Bundle, need: LineNeed) -> dict[str, float]:
    speeds = bundle.line.amount(UPLINK) or bundle.line.amount(DOWNLINK)
    names = (UPLINK, DOWNLINK, DEDICATED) if speeds else tuple(dict(need.amounts))
    return {name: supplied(bundle.line, bundle.add_ons, name) for name in names}


def _betters(line: Product, figures: Mapping[str, float]) -> bool:
    own = {name: line.amount(name) or 0 for name in figures}
    return own != figures and all(own[name] >= figures[name] for name in figures)


def completed(availability: Availability, line: Product, need: LineNeed) -> Bundle | None:
    """The line with the cheapest packs that close its gaps. No pack lifts an uplink past the downlink."""
    wanted = need.of(line)
    gaps = {name: gap for name, amount in wanted.items() if (gap := amount - (line.amount(name) or 0)) > 0}
    if DOWNLINK in gaps:
        return None
    if UPLINK in gaps and (
        line.amount(UPLINK) is None or wanted[UPLINK] > (line.amount(DOWNLINK) or math.inf)
    ):
        return None
    if (rate := availability.rate(line, need.sites)) is None:
        return None
    if not gaps:
        return Bundle(line, (), rate.cost)
    costs = {
        pack: own.cost
        for pack in availability.catalogue.add_ons_for(line)
        if (own := availability.rate(pack, need.sites)) and not own.outright
    }
    ways: list[tuple[tuple[Pick, ...], Mapping[str, float]]] = [((), gaps)]
    for pack in costs:
        if UPLINK in gaps and (pack.raises_uplink_to or 0) >= wanted[UPLINK]:
            rest = {name: gap - _adds(pack, name) for name, gap in gaps.items() if name != UPLINK}
            ways.append((((pack, 1),), rest))
    bundles = []
    for raised, left in ways:
        if (added := _closing(costs, left)) is not None:
            cost = summed([(rate.cost, 1), *((costs[pack], count) for pack, count in raised + added)])
            bundles.append(Bundle(line, raised + added, cost))
    return min(bundles, key=lambda bundle: bundle.cost, default=None)


def _adds(pack: Product, attribute: str) -> int:
    if isinstance(pack.attributes.get(attribute), bool) or (pack.raises_uplink_to and attribute == UPLINK):
        return 0
    return int(pack.amount(attribute) or 0)


def _closing(costs: Mapping[Product, Cost], gaps: Mapping[str, float]) -> tuple[Pick, ...] | None:
    """Of the uncapped packs of one size, only the cheapest is considered."""
    packs: dict[object, Pack] = {}
    for product in sorted(costs, key=costs.__getitem__):
        sizes, cap = tuple(_adds(product, name) for name in gaps), product.max_per_line
        if any(sizes) and not product.raises_uplink_to and cap != 0:
            packs.setdefault(product.name if cap else sizes, Pack(product.name, costs[product], sizes, cap))
    mix = cheapest_packs(tuple(packs.values()), tuple(max(0, math.ceil(gap)) for gap in gaps.values()))
    by_name = {product.name: product for product in costs}
    return None if mix is None else tuple((by_name[pack.name], count) for pack, count in mix.items())


def meets(item: Product, need: ItemNeed) -> bool:
    return all((item.amount(name) or 0) >= least for name, least in need.at_least.items())


def cheapest_item(
    availability: Availability, intent: str, need: ItemNeed, free: Counter[str], above: Product | None = None
) -> Product | None:
    """`free` counts what comes with the lines. Hardware is bought outright only if none can be rented."""
    best: tuple[tuple[bool, bool, Cost], Product] | None = None
    least = availability.rate(above, need.quantity) if above else None
    for lowest, item in availability.listed([intent], need.category):
        if best and not free and best[0] < (False, False, (lowest * need.quantity, Decimal(0))):
            break
        if not meets(item, need) or (rate := availability.rate(item, need.quantity)) is None:
            continue
        if above and least:
            new, old = ([each.amount(name) or 0 for name in need.at_least] for each in (item, above))
            # Where no attribute is asked for, only the price tells a better item from its equal.
            if not (new > old if need.at_least else rate.cost[0] > least.cost[0]):
                continue
        charged = max(0, need.quantity - free[item.name])
        rank = (availability.asks_more(rate), rate.outright and charged > 0, summed([(rate.cost, charged)]))
        if best is None or rank < best[0]:
            best = rank, item
    return best[1] if best else None

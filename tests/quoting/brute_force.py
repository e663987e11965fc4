"""The shipped sizing table and an exhaustive choice, in fractions. Nothing here calls the product's code."""

from fractions import Fraction
from functools import cache
from math import ceil, floor
from typing import NamedTuple

LINE, ADD_ON, WIFI, STORAGE = "线路", "增值服务", "无线覆盖", "云存储"
STREAM_MBPS = {"720p": 4, "1080p": 8, "2k": 16, "4k": 30}
CAMERA_MBPS = {"720p": 1, "1080p": 2, "2k": 3, "4k": 8}


class Need(NamedTuple):
    """The line of one site, and the items of all sites as (category, quantity, days)."""

    sites: int
    up: Fraction
    down: Fraction
    ips: int
    items: list


def need_of(intent, given):
    sites, wanted = given.get("sites", 1), given.get("wanted_mbps", 0)
    resolution, up, down, items = given.get("resolution", "1080p"), 0, wanted, []

    def each(total):
        return ceil(Fraction(total) / sites)

    ips = each(given.get("static_ips", 0))
    if intent == "live_streaming":
        up = each(given.get("devices", given.get("rooms", 1))) * STREAM_MBPS[resolution] * Fraction("1.5")
    elif intent == "leased_line":
        up = down = wanted or given.get("current_mbps", 100)
        ips = ips if "static_ips" in given else 1
    elif intent == "broadband":
        down = max(wanted or given.get("current_mbps", 300), each(given.get("users", 0)) * 3)
    elif intent == "office":
        users = given.get("users", 20)
        down_each, up_each = (5, 2) if given.get("video_meetings") else (3, 1)
        up, down = each(users) * up_each, max(wanted, each(users) * down_each)
        items = [(WIFI, ceil(Fraction(each(given.get("area_m2", users * 8)), 100)) * sites, 0)]
    elif intent == "surveillance":
        cameras = given.get("cameras", 4)
        up = each(cameras) * CAMERA_MBPS[resolution] * Fraction("1.2")
        items = [(STORAGE, cameras, given.get("retention_days", 7))]
    return Need(sites, Fraction(up), Fraction(down), ips, items)


def summed(needs):
    """The uplink, downlink and addresses of a line that carries them all."""
    return sum(n.up for n in needs), sum(n.down for n in needs), sum(n.ips for n in needs)


def a_month(product):
    prices = ((product.price.monthly, 1), (product.price.yearly, 12), (product.price.two_year, 24))
    return next((Fraction(price) / months for price, months in prices if price is not None), None)


def cost(picks):
    """The monthly price, then the one-off fees, of (product, quantity) pairs."""
    return sum(a_month(p) * n for p, n in picks), sum(Fraction(p.price.one_off or 0) * n for p, n in picks)


def to_fen(amount):
    return Fraction(floor(Fraction(amount) * 100 + Fraction(1, 2)), 100)


def sellable(product, today):
    return a_month(product) is not None and (product.valid_until is None or today <= product.valid_until)


def goes_with(pack, line):
    if pack.parents:
        return line.name in pack.parents
    return not pack.intents or any(intent in line.intents for intent in pack.intents)


def _plus(one, other):
    return one[0] + other[0], one[1] + other[1]


def _cheapest_packs(packs, up, ips):
    """Tries every count of every pack."""

    @cache
    def best(at, up, ips):
        if not (up or ips) or at == len(packs):
            return None if up or ips else (0, 0)
        pack = packs[at]
        more_up, more_ips = int(pack.amount("uplink_mbps") or 0), pack.amount("static_ips") or 0
        most = max(ceil(up / more_up) if more_up else 0, ceil(ips / more_ips) if more_ips else 0)
        rests = [
            (count, best(at + 1, max(up - more_up * count, 0), max(ips - more_ips * count, 0)))
            for count in range(min(most, pack.max_per_line or most) + 1)
        ]
        return min((_plus(cost([(pack, count)]), rest) for count, rest in rests if rest), default=None)

    return best(0, max(ceil(up), 0), max(ips, 0))


def line_costs(products, today, dedicated, needs):
    """For each line that can carry all of `needs` (by scenario) at one site: its cost with the best packs."""
    up, down, ips = summed(needs.values())
    on_sale = [product for product in products if sellable(product, today)]
    costs = {}
    for line in on_sale:
        if (
            line.category != LINE
            or not set(needs) <= set(line.intents)
            or (dedicated and not line.amount("dedicated"))
        ):
            continue
        if down > (line.amount("downlink_mbps") or 0) or (up and line.amount("uplink_mbps") is None):
            continue
        missing = up - Fraction(line.amount("uplink_mbps") or 0)
        if missing > 0 and line.amount("downlink_mbps") is not None and up > line.amount("downlink_mbps"):
            continue
        packs = [pack for pack in on_sale if pack.category == ADD_ON and goes_with(pack, line)]
        if extra := _cheapest_packs(packs, missing, ips - (line.amount("static_ips") or 0)):
            costs[line] = _plus(cost([(line, 1)]), extra)
    return costs


def _partitions(names):
    if not names:
        yield []
        return
    for rest in _partitions(names[1:]):
        yield [(names[0],), *rest]
        for at, group in enumerate(rest):
            yield [*rest[:at], (names[0], *group), *rest[at + 1 :]]


def cheapest(products, today, dedicated, given):
    """The (scenario, category) pairs that nothing meets, and the least that the rest can cost."""
    needs = {intent: need_of(intent, values) for intent, values in given.items()}

    @cache
    def line_for(group):
        sites = {needs[intent].sites for intent in group}
        if len(group) > 1 and (len(sites) > 1 or "leased_line" in group):
            return None
        costs = line_costs(products, today, dedicated, {intent: needs[intent] for intent in group})
        return tuple(figure * max(sites) for figure in min(costs.values())) if costs else None

    gaps = {(intent, LINE) for intent in needs if not line_for((intent,))}
    splits = _partitions([intent for intent in needs if (intent, LINE) not in gaps])
    priced = ([line_for(group) for group in split] for split in splits)
    least = min((sum(c[0] for c in costs), sum(c[1] for c in costs)) for costs in priced if all(costs))
    for intent, need in needs.items():
        for category, quantity, days in need.items:
            fits = [
                cost([(item, quantity)])
                for item in products
                if item.category == category and intent in item.intents and sellable(item, today)
                if (item.amount("retention_days") or 0) >= days
            ]
            if fits:
                least = _plus(least, min(fits))
            else:
                gaps.add((intent, category))
    return gaps, least

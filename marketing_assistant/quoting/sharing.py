"""Which scenarios share a line."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from itertools import combinations
from typing import NamedTuple

from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.quoting.choice import Availability, Bundle, cheapest_line
from marketing_assistant.quoting.sizing import LineNeed, Requirement


class Group(NamedTuple):
    """Scenarios on one line at each of their sites. `bundle` is None where nothing is big enough."""

    intents: tuple[str, ...]
    sites: int
    need: LineNeed
    bundle: Bundle | None


def cheapest_groups(
    scenarios: Scenarios, shop: Availability, requirements: Sequence[Requirement]
) -> tuple[Group, ...]:
    """The split into shared lines that leaves the fewest needs unmet and then costs least.

    Scenarios count as being at the same site when they have the same number of sites. They share only a
    line that is listed for all of them.
    """
    by_intent = {each.intent: each for each in requirements if each.workings}

    def group(intents: tuple[str, ...]) -> Group:
        needs = [by_intent[intent].line for intent in intents]
        need = LineNeed(*(round(sum(figures), 6) for figures in zip(*needs, strict=True)))
        return Group(intents, by_intent[intents[0]].sites, need, cheapest_line(shop, intents, need))

    def may_share(one: str, other: str) -> bool:
        apart = scenarios[one].sizing.own_line or scenarios[other].sizing.own_line
        return not apart and by_intent[one].sites == by_intent[other].sites

    @cache
    def best(intents: tuple[str, ...]) -> tuple[Group, ...]:
        if not intents:
            return ()
        first, rest = intents[0], intents[1:]
        neighbours = [other for other in rest if may_share(first, other)]
        companies = (c for count in range(len(neighbours) + 1) for c in combinations(neighbours, count))
        splits = (
            (shared, *best(tuple(other for other in rest if other not in company)))
            for company in companies
            if (shared := group((first, *company))).bundle or not company
        )
        return min(splits, key=_rank)

    return best(tuple(by_intent))


def _rank(groups: Sequence[Group]) -> tuple[int, Decimal, Decimal, int]:
    costs = [(group.bundle.cost, group.sites) for group in groups if group.bundle]
    running = sum((cost[0] * sites for cost, sites in costs), Decimal(0))
    one_off = sum((cost[1] * sites for cost, sites in costs), Decimal(0))
    return len(groups) - len(costs), running, one_off, -len(groups)

"""Which scenarios of one site share a line."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import ShareLine
from marketing_assistant.dialogue.deal import Pin
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.quoting.availability import Availability, serves
from marketing_assistant.quoting.choice import Bundle, LineNeed, at_speed, carries, cheapest_line, line_need
from marketing_assistant.quoting.packs import Cost, summed
from marketing_assistant.quoting.sizing import Requirement


class Group(NamedTuple):
    """Scenarios on one line at each of their sites. `bundle` is None where nothing is big enough."""

    need: LineNeed
    bundle: Bundle | None
    pin: Pin | None = None


def wish_for(wishes: Sequence[ShareLine], one: str, other: str) -> bool | None:
    """Whether two scenarios must share, or must not. A wish that names one sets it against all others."""
    for wish in reversed(wishes):
        named = {one, other} & set(wish.intents)
        if len(named) == min(2, len(wish.intents)):
            return wish.shared
    return None


def cheapest_groups(
    scenarios: Scenarios,
    availability: Availability,
    requirements: Sequence[Requirement],
    pinned: Mapping[Pin, Product],
    wishes: Sequence[ShareLine],
) -> tuple[Group, ...]:
    """The split that leaves the fewest needs unmet, then follows the most wishes, and then costs least.

    Scenarios count as being at the same place when they have the same number of sites. They share only a
    line that is listed for all of them. A pinned line takes on another scenario only if it is big enough.
    """
    by_intent = {each.intent: each for each in requirements}
    pin_of = {intent: pin for pin in pinned for intent in pin.intents}

    @cache
    def together(one: str, other: str) -> bool | None:
        if one in pin_of and other in pin_of:
            return pin_of[one] == pin_of[other]
        wish = wish_for(wishes, one, other)
        if by_intent[one].sites != by_intent[other].sites:
            return False
        return False if wish is None and any(scenarios[i].sizing.own_line for i in (one, other)) else wish

    def group(intents: tuple[str, ...]) -> Group:
        need = line_need(scenarios, [by_intent[intent] for intent in intents])
        pin = next((pin_of[intent] for intent in intents if intent in pin_of), None)
        if pin is None:
            return Group(need, cheapest_line(availability, need))
        line, owner = at_speed(pinned[pin], need), next(i for i in intents if i in pin.intents)
        guests = [each for each in intents if each not in pin.intents and not together(owner, each)]
        rate = availability.rate(line, pin.quantity or need.sites)
        if rate is None or (guests and not (serves(line, guests) and carries(line, (), need))):
            return Group(need, None)
        return Group(need, Bundle(line, (), rate.cost), pin)

    def rank(groups: Sequence[Group]) -> tuple[int, int, Cost, int]:
        pairs = (pair for each in groups for pair in combinations(each.need.intents, 2))
        costs = [(each.bundle.cost, each.need.sites) for each in groups if each.bundle]
        return len(groups) - len(costs), -sum(bool(together(*p)) for p in pairs), summed(costs), -len(groups)

    @cache
    def best(intents: tuple[str, ...]) -> tuple[Group, ...]:
        if not intents:
            return ()
        first, rest = intents[0], intents[1:]
        splits = (
            (shared, *best(tuple(other for other in rest if other not in company)))
            for count in range(len(rest) + 1)
            for company in combinations(rest, count)
            if all(together(*pair) is not False for pair in combinations((first, *company), 2))
            and ((shared := group((first, *company))).bundle or not company)
        )
        return min(splits, key=rank)

    return best(tuple(by_intent))

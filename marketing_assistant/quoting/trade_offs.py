"""What a customer could give up to pay less. Each option is a true quote for a smaller requirement."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.dialogue.scenarios import Slot, Value
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote, TradeOff
from marketing_assistant.quoting.sizing import price_drivers


def trade_offs(pricer: Pricer, deal: Deal, intent: str, limit: Decimal) -> list[TradeOff]:
    """For each slot, the least that must go for the scenario to cost at most `limit` a month.

    Picture quality and days of storage come before counts, which a customer can seldom change.
    An option never leaves more unquoted than the present quote does. Named sites are not traded off.
    """
    needs, terms, now = deal.needs, deal.terms, pricer.quote(deal)
    if now is None:
        return []
    values = now.parts[intent].requirement.assumed | needs[intent]
    slots, gaps = pricer.scenarios.slots(intent), set(now.parts[intent].gaps)

    def option(slot: str | None, value: Value, quote: Quote | None) -> TradeOff | None:
        if (
            quote is None
            or any(line.undersized for line in quote.lines_of(intent))
            or not gaps.issuperset(quote.parts[intent].gaps)
            or quote.parts[intent].monthly > limit
        ):
            return None
        products = tuple(line.product for line in quote.lines_of(intent))
        return TradeOff(slot=slot, value=value, products=products, monthly=quote.parts[intent].monthly)

    def lowering(name: str) -> TradeOff | None:
        def at(value: Value) -> TradeOff | None:
            return option(
                name,
                value,
                pricer.quote(deal.but(needs=needs | {intent: needs[intent] | {name: value}})),
            )

        lower = _lower_values(slots[name], values[name])
        if not lower or at(lower[-1]) is None:
            return None
        return at(lower[bisect_left(lower, True, key=lambda value: at(value) is not None)])

    drivers = [name for name in price_drivers(pricer.scenarios, intent) if name in values]
    if deal.sites_of(intent):
        drivers = []
    found = [lowering(name) for name in sorted(drivers, key=lambda name: slots[name].split)]
    if terms.dedicated:
        found.insert(0, option(None, False, pricer.quote(deal.but(terms=terms.but(dedicated=False)))))
    return [each for each in found if each]


def _lower_values(slot: Slot, value: Value) -> Sequence[Value]:
    """What the slot could be lowered to, the smallest step first."""
    if slot.kind == "choice":
        choices = list(slot.choices)
        return choices[: choices.index(str(value))][::-1]
    if slot.kind == "flag":
        return [False] if value else []
    return [] if slot.kind == "area" else range(int(value) - 1, math.ceil(slot.minimum) - 1, -1)

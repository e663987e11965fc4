"""One scenario's values at the customer's sites, and the totals that `Deal.needs` gives for them."""

import math
from collections.abc import Collection
from typing import TypeVar

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.deal import UNNAMED, Deal
from marketing_assistant.dialogue.scenarios import Scenarios, Value, rounded
from marketing_assistant.dialogue.values import worked_out

Values = dict[str, Value]
DealType = TypeVar("DealType", bound=Deal)


def known_site(said: str, sites: Collection[str]) -> str | None:
    """The site with that name, or the only one whose name contains it: 分公司 for 城北分公司."""
    key = name_key(said)
    same = [site for site in sites if name_key(site) == key]
    found = same or [site for site in sites if key and key in name_key(site)]
    return found[0] if len(found) == 1 else None


def count_of(values: Values) -> int:
    """How many alike sites the values stand for."""
    return int(values.get("sites", 1))


class SiteValues:
    """A working copy of one scenario's values. `stored_in` gives the deal with the changes."""

    def __init__(self, scenarios: Scenarios, deal: Deal, intent: str) -> None:
        self._scenarios, self._intent, self._slots = scenarios, intent, scenarios.slots(intent)
        self.totals = dict(deal.needs.get(intent, {}))
        self.sites = {site: dict(values) for site, values in deal.sites_of(intent).items()}

    def stored_in(self, deal: DealType) -> DealType:
        intent = self._intent
        own = {} if set(self.sites) == {UNNAMED} else self.sites
        sites = {
            site: {i: v for i, v in deal.sites.get(site, {}).items() if i != intent}
            | ({intent: own[site]} if site in own else {})
            for site in (*deal.sites, *own)
        }
        needs = deal.needs | {intent: self.totals}
        return deal.but(needs=needs, sites={site: values for site, values in sites.items() if values})

    def name(self, site: str, count: int = 1, several: bool = False) -> None:
        """Tells a site apart. It is one of the sites already counted, unless those are a single sized one.

        Where `several` are named at once, they are the sites that were meant all along.
        """
        if site in self.sites:
            return
        if not self.sites:
            self.sites[UNNAMED] = {k: v for k, v in self.totals.items() if self._slots[k].kind != "money"}
        rest = self.sites.get(UNNAMED)
        sized = any(self._slots[k].split or self._slots[k].kind == "speed" for k in rest or ())
        if rest is None or (sized and not several and "sites" not in rest):
            alike = {
                k: v for k, v in self.totals.items() if self._slots[k].kind in ("choice", "days", "flag")
            }
            self.sites[site] = alike
        elif (left := count_of(rest) - count) > 0:
            self.sites[site], self.sites[UNNAMED] = self._resized(rest, count), self._resized(rest, left)
        else:
            del self.sites[UNNAMED]
            self.sites[site] = {k: v for k, v in rest.items() if not (several and self._slots[k].split)}
        self._add_up()

    def remove(self, site: str) -> None:
        gone = self.sites.pop(site)
        self.totals = {k: v for k, v in self.totals.items() if k not in gone}
        self._add_up()

    def clear(self, slot: str, site: str | None) -> None:
        """With no site, the value is withdrawn everywhere."""
        for name, values in self.sites.items():
            if site in (None, name):
                values.pop(slot, None)
        self.totals.pop(slot, None)
        self._add_up()

    def give(self, command: SetSlot) -> Value | None:
        """Records the value and returns what it came to. None means that it is invalid."""
        name, slot = command.slot, self._slots[command.slot]
        given = self.sites[command.site] if command.site else self.totals
        value = worked_out(self._scenarios, command, given)
        if value is None:
            return None
        each = command.operation.endswith("per_unit") and command.times in (None, count_of(self.totals))
        if command.site or not self.sites:
            given[name] = value
        elif name == "sites":
            if not self._recount(int(value)):
                return None
        elif slot.kind == "money":
            self.clear(name, None)
            self.totals[name] = value
        elif slot.split and not each and command.operation != "scale":
            if not self._spread(name, float(value)):
                return None
        else:
            lacking = [values for values in self.sites.values() if name not in values]
            fills = command.operation == "set" and lacking
            for values in lacking if fills else self.sites.values():
                if (own := worked_out(self._scenarios, command.but(times=None), values)) is not None:
                    values[name] = own
        self._add_up()
        return value if command.site or not slot.split else self.totals.get(name)

    def _resized(self, values: Values, count: int) -> Values:
        """The same values for another number of alike sites."""
        share = count / count_of(values)
        split = {k: math.ceil(round(float(v) * share, 6)) for k, v in values.items() if self._slots[k].split}
        return values | split | {"sites": count}

    def _recount(self, count: int) -> bool:
        """Sites beyond the named ones are like the other unnamed ones, or else like the last named."""
        rest = count - sum(count_of(values) for site, values in self.sites.items() if site != UNNAMED)
        if rest > 0:
            model = self.sites.get(UNNAMED, list(self.sites.values())[-1])
            self.sites[UNNAMED] = self._resized(model, rest)
        elif rest == 0:
            self.sites.pop(UNNAMED, None)
        return rest >= 0

    def _spread(self, name: str, total: float) -> bool:
        """A total goes to the sites that lack the value, or else to all in their present proportions."""
        lacking = [values for values in self.sites.values() if name not in values]
        left = total - sum(float(values.get(name, 0)) for values in self.sites.values())
        takers, left = (lacking, left) if lacking and left > 0 else (list(self.sites.values()), total)
        weights = [float(values.get(name) or count_of(values)) for values in takers]
        shares: list[float] = [round(left * weight / sum(weights)) for weight in weights]
        shares[weights.index(max(weights))] += left - sum(shares)
        if not all(self._slots[name].admits(rounded(share)) for share in shares):
            return False
        for values, share in zip(takers, shares, strict=True):
            values[name] = rounded(share)
        return True

    def _add_up(self) -> None:
        """Counts and money are summed. Of other numbers the highest stands, and of choices the last."""
        if not self.sites:
            return
        for name, slot in self._slots.items():
            found = [values[name] for values in self.sites.values() if name in values]
            if not found:
                if slot.kind != "money":
                    self.totals.pop(name, None)
            elif slot.split or slot.kind == "money":
                self.totals[name] = rounded(min(sum(map(float, found)), slot.maximum))
            else:
                self.totals[name] = found[-1] if slot.kind == "choice" else max(found)
        if (count := sum(map(count_of, self.sites.values()))) > 1:
            self.totals["sites"] = count

"""Each scenario's side of a quote: its cost, its gaps, its saving and the next product up."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.deal import UNNAMED, Deal
from marketing_assistant.dialogue.scenarios import Scenarios, Value
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.choice import (
    Bundle,
    LineNeed,
    Pick,
    cheapest_item,
    cheapest_line,
    completed,
    line_need,
)
from marketing_assistant.quoting.layout import Entry, Requirements, add_ons_of
from marketing_assistant.quoting.lines import PricedLines
from marketing_assistant.quoting.quote import Line, Part, Saving, Upgrade, total
from marketing_assistant.quoting.sizing import ItemNeed, Requirement


def next_up(availability: Availability, entry: Entry, entries: Sequence[Entry]) -> tuple[Pick, ...]:
    """The product on offer above an entry, with its add-ons. A chosen one stays within its family."""
    product, need = entry.product, entry.need
    if product is None or entry.backup:
        return ()
    if (entry.pin or need is None) and (sibling := availability.next_of_family(product, 1, entry.quantity)):
        bundle = completed(availability, sibling, need) if isinstance(need, LineNeed) else None
        return bundle.picks if bundle else ((sibling, 1),)
    if isinstance(need, ItemNeed):
        better = cheapest_item(availability, entry.intent, need, Counter(), above=product)
        return ((better, 1),) if better else ()
    if need is None:
        return ()
    packs = tuple((e.product, e.quantity // entry.quantity) for e in add_ons_of(entry, entries) if e.product)
    bundle = cheapest_line(availability, need, Bundle(product, packs, (Decimal(0), Decimal(0))))
    return bundle.picks if bundle else ()


class Parts:
    def __init__(
        self,
        scenarios: Scenarios,
        availability: Availability,
        deal: Deal,
        requirements: Requirements,
        entries: Sequence[Entry],
        priced: PricedLines,
    ) -> None:
        self.scenarios, self.availability, self.deal = scenarios, availability, deal
        self.entries, self.priced = entries, priced
        self.requirements = {(site, each.intent): each for site, own in requirements.items() for each in own}

    def by_intent(self) -> dict[str, Part]:
        return {intent: self._part(intent) for intent in self.deal.needs if intent in self.scenarios}

    def sharing_saves(self) -> Decimal:
        saves = Decimal(0)
        for entry in self.entries:
            if isinstance(entry.need, LineNeed) and len(entry.intents) > 1 and entry.pin is None:
                alone = [self._alone(entry.site, intent) for intent in entry.intents]
                saves += total(alone) - self._with_add_ons(entry) if all(alone) else 0
        return max(saves, Decimal(0))

    def _monthly(self, picks: Iterable[Pick], times: int = 1) -> Decimal:
        """At the catalogue's prices, less a discount on the whole quote."""
        share, availability = Decimal(str(self.deal.terms.discount)), self.availability
        rates = ((availability.rate(product, count * times), count * times) for product, count in picks)
        return total(rate.monthly.over(1, share) * count for rate, count in rates if rate)

    def _with_add_ons(self, entry: Entry) -> Decimal:
        own = [entry, *(each for each in add_ons_of(entry, self.entries) if each.pin is None)]
        return self._monthly((each.product, each.quantity) for each in own if each.product)

    def _alone(self, site: str | None, intent: str) -> Decimal:
        """What the scenario's line would cost if it shared with none, or 0 if there is no such line."""
        need = line_need(self.scenarios, [self.requirements[site, intent]])
        bundle = cheapest_line(self.availability, need)
        return self._monthly(bundle.picks, need.sites) if bundle else Decimal(0)

    def _share(self, intent: str, line: Line, amount: Decimal) -> Decimal:
        """A shared line is split as the scenarios' own lines would have cost; the first takes the odd fen."""
        if not line.shared_with:
            return amount
        weights = {i: self._alone(line.site, i) or Decimal(1) for i in (line.intent, *line.shared_with)}
        shares = {each: fen(amount * weights[each] / total(weights.values())) for each in line.shared_with}
        return (shares | {line.intent: amount - total(shares.values())})[intent]

    def _part(self, intent: str) -> Part:
        given, payment = self.deal.needs[intent], self.priced.payment
        own = ((site, each) for (site, named), each in self.requirements.items() if named == intent)
        by_site = {site or UNNAMED: self._without_idle_guess(site, each) for site, each in own}
        lines = [line for line in self.priced.lines if intent in (line.intent, *line.shared_with)]
        quoted = {id(each.entry) for each in self.priced.priced}
        empty = [e for e in self.entries if intent in e.intents and e.need and id(e) not in quoted]
        removed = [entry.pin for entry in empty if entry.pin and entry.product is None]
        gaps = tuple(dict.fromkeys(entry.category for entry in empty if entry.pin not in removed))
        left_out = tuple(dict.fromkeys(pin.category for pin in removed))
        paid = total(self._share(intent, line, line.amount(payment)) for line in lines)
        monthly, one_off = (
            fen(paid / MONTHS[payment]),
            total(self._share(intent, e, e.one_off) for e in lines),
        )
        year = total(
            self._share(intent, e, fen(e.amount(e.paid_by(payment)) * 12 / MONTHS[e.paid_by(payment)]))
            for e in lines
        )
        budget, comparable = _money(given, "budget"), not gaps and LINE not in left_out
        return Part(
            requirement=next(iter(by_site.values())),
            by_site=by_site if self.deal.sites_of(intent) else {},
            gaps=gaps,
            left_out=left_out,
            existing=tuple(dict.fromkeys(pin.category for pin in removed if pin.existing)),
            monthly=monthly,
            one_off=one_off,
            budget=budget,
            over_budget=monthly - budget if budget is not None and monthly > budget else None,
            saving=_saving(given, self.availability.today, year, monthly, one_off) if comparable else None,
            upgrades=tuple(self._upgrades(intent)),
        )

    def _without_idle_guess(self, site: str | None, needs: Requirement) -> Requirement:
        """An assumed speed says nothing where another rule asks for more, or the line was chosen."""
        slots = self.scenarios.slots(needs.intent)
        speeds = {name: value for name, value in needs.assumed.items() if slots[name].kind == "speed"}
        guessed = [each for each in needs.workings if not each.arithmetic and each.amount in speeds.values()]
        lines = (x for x in self.entries if isinstance(x.need, LineNeed) and needs.intent in x.intents)
        chosen = any(x.site == site and x.pin and x.product and not x.undersized for x in lines)
        if guessed and not chosen:
            return needs
        return needs.but(
            assumed={name: value for name, value in needs.assumed.items() if name not in speeds},
            workings=tuple(each for each in needs.workings if each not in guessed),
        )

    def _upgrades(self, intent: str) -> Iterator[Upgrade]:
        for entry, _, line in self.priced.priced:
            if (
                intent in entry.intents
                and entry.need
                and (picks := next_up(self.availability, entry, self.entries))
            ):
                packs = add_ons_of(entry, self.entries) if entry.category == LINE else []
                now = line.monthly + total(
                    each.line.monthly for each in self.priced.priced if each.entry in packs
                )
                product, monthly = picks[0][0], self._monthly(picks, entry.quantity)
                yield Upgrade(
                    product=product.name,
                    category=entry.category,
                    site=entry.site,
                    attributes=product.attributes,
                    add_ons=tuple(add_on.name for add_on, _ in picks[1:]),
                    monthly=monthly,
                    extra=monthly - now,
                )


def _saving(
    given: Mapping[str, Value], today: date, year: Decimal, monthly: Decimal, one_off: Decimal
) -> Saving | None:
    if (fee := _money(given, "current_fee")) is None or given.get("carrier") == "none":
        return None
    months_left = given.get("contract_months_left")
    return Saving(
        current_fee=fee,
        monthly=fee - monthly,
        yearly=_year_of(fee) - year,
        payback_month=math.ceil(one_off / (fee - monthly)) if fee > monthly else None,
        contract_ends=None if months_left is None else today + relativedelta(months=int(months_left)),
    )


def _money(given: Mapping[str, Value], slot: str) -> Decimal | None:
    return fen(Decimal(str(given[slot]))) if slot in given else None


def _year_of(monthly: Decimal) -> Decimal:
    """Twelve months of a fee, undoing the rounding of one that was given by the year (2000 → 166.67)."""
    whole = (monthly * 12).to_integral_value()
    return whole if fen(whole / 12) == monthly else monthly * 12

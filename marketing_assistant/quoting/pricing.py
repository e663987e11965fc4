"""From needs to a quote, in exact decimal arithmetic."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.deal import Deal, Needs, Terms
from marketing_assistant.dialogue.scenarios import Scenarios, Value
from marketing_assistant.quoting.choice import Availability, cheapest_line
from marketing_assistant.quoting.packs import Pick
from marketing_assistant.quoting.quote import Line, Part, Quote, Saving, Specs, Upgrade
from marketing_assistant.quoting.sharing import Group, cheapest_groups
from marketing_assistant.quoting.sizing import ItemNeed, Requirement, size


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, Decimal(0))


def specs_of(product: Product) -> Specs:
    return Specs(**{name: getattr(product, name) for name in Specs.model_fields})


@dataclass(frozen=True)
class Pricer:
    scenarios: Scenarios
    catalogue: Catalogue
    today: date
    valid_days: int = 30
    default_region: str | None = None
    waiver_needs_approval: bool = False

    def quote(self, deal: Deal) -> Quote | None:
        needs, terms = deal.needs, deal.terms
        known = {intent: given for intent, given in needs.items() if intent in self.scenarios}
        return _Quoting(self, known, terms).quote() if known else None

    def floor_of(self, line: Line, terms: Terms) -> Decimal | None:
        """The lowest monthly price allowed for one unit. It is for the note and the editor alone."""
        product = self.catalogue.get(line.product)
        return product.price.floor if product else None

    def below_floor(self, quote: Quote) -> list[Product]:
        """The products that the quote's discount takes under their floor price."""
        payment = quote.terms.payment
        return [
            product
            for line in quote.lines
            if quote.terms.discount < 1
            and (product := self.catalogue.get(line.product))
            and line.amount(payment) < (product.floor or 0) * line.quantity * MONTHS[payment]
        ]


class _Quoting:
    def __init__(self, pricer: Pricer, needs: Needs, terms: Terms) -> None:
        self.pricer, self.needs, self.terms = pricer, needs, terms
        self.shop = Availability(pricer.catalogue, pricer.today, terms.dedicated)
        self.requirements = [size(pricer.scenarios, intent, given) for intent, given in needs.items()]
        self.groups = cheapest_groups(pricer.scenarios, self.shop, self.requirements)
        self.group_of = {intent: group for group in self.groups for intent in group.intents}
        self.alone = {each.intent: self._line_cost_alone(each) for each in self.requirements}

    def quote(self) -> Quote:
        lines = [line for each in self.requirements for line in self._lines(each)]
        offered = {"monthly", *(payment for line in lines for payment in line.payments)}
        payment = self.terms.payment if self.terms.payment in offered else "monthly"
        ends = [product.valid_until for line in lines if (product := self.shop.catalogue.get(line.product))]
        return Quote(
            lines=tuple(lines),
            monthly_total=total(line.monthly for line in lines),
            one_off_total=total(line.one_off for line in lines),
            yearly_total=total(line.yearly for line in lines) if "yearly" in offered else None,
            two_year_total=total(line.two_year for line in lines) if "two_year" in offered else None,
            list_total=total(line.list_price * line.quantity for line in lines),
            sharing_saves=total(self._sharing_saves(group) for group in self.groups),
            parts={each.intent: self._part(each, lines, payment) for each in self.requirements},
            terms=self.terms.but(payment=payment),
            made_on=self.shop.today,
            valid_until=min([self.shop.today + timedelta(self.pricer.valid_days), *filter(None, ends)]),
        )

    def _lines(self, requirement: Requirement) -> list[Line]:
        intent, lines = requirement.intent, []
        group = self.group_of.get(intent)
        if group and group.bundle and group.intents[0] == intent:
            for product, count in group.bundle.picks:
                lines.append(
                    self._line(intent, product, count * group.sites).but(shared_with=group.intents[1:])
                )
        for need in requirement.items:
            if item := next(self.shop.items(intent, need), None):
                lines.append(self._line(intent, item, need.quantity).but(unit=need.unit))
        return lines

    def _line(self, intent: str, product: Product, quantity: int) -> Line:
        prices: dict[Payment, Decimal | None] = {
            "monthly": product.monthly,
            "yearly": product.yearly,
            "two_year": product.two_year,
        }
        month = self._unit_price(product)
        year = month * 12 if product.yearly is None else self._discounted(product.yearly)
        two_years = year * 2 if product.two_year is None else self._discounted(product.two_year)
        return Line(
            intent=intent,
            product=product.name,
            quantity=quantity,
            monthly=month * quantity,
            one_off=fen(product.one_off or Decimal(0)) * quantity,
            yearly=year * quantity,
            two_year=two_years * quantity,
            unit_price=month,
            list_price=fen(product.per_month or Decimal(0)),
            payments=tuple(payment for payment, price in prices.items() if price is not None),
            one_off_listed=product.one_off is not None,
            category=product.category or "",
            specs=specs_of(product),
            contract_months=product.contract_months,
            source=product.source,
            attributes=product.attributes,
        )

    def _discounted(self, price: Decimal, months: int = 1) -> Decimal:
        return fen(price * Decimal(str(self.terms.discount)) / months)

    def _unit_price(self, product: Product) -> Decimal:
        return self._discounted(product.per_24_months or Decimal(0), 24)

    def _monthly(self, picks: Sequence[Pick], times: int) -> Decimal:
        return total(self._unit_price(product) * count for product, count in picks) * times

    def _line_cost_alone(self, requirement: Requirement) -> Decimal | None:
        bundle = cheapest_line(self.shop, (requirement.intent,), requirement.line)
        return bundle and self._monthly(bundle.picks, requirement.sites)

    def _sharing_saves(self, group: Group) -> Decimal:
        alone = [cost for intent in group.intents if (cost := self.alone[intent]) is not None]
        if group.bundle is None or len(alone) < len(group.intents):
            return Decimal(0)
        return total(alone) - self._monthly(group.bundle.picks, group.sites)

    def _share(self, intent: str, line: Line, amount: Decimal) -> Decimal:
        """A shared line is split as the scenarios' own lines would have cost; the first takes the odd fen."""
        weights = {each: self.alone[each] or Decimal(1) for each in (line.intent, *line.shared_with)}
        shares = {each: fen(amount * weights[each] / total(weights.values())) for each in line.shared_with}
        return (shares | {line.intent: amount - total(shares.values())}).get(intent, Decimal(0))

    def _part(self, requirement: Requirement, lines: Sequence[Line], payment: Payment) -> Part:
        intent, given = requirement.intent, self.needs[requirement.intent]
        own = [line for line in lines if intent in (line.intent, *line.shared_with)]
        needed = [LINE] * bool(requirement.workings) + [item.category for item in requirement.items]
        gaps = tuple(category for category in needed if all(line.category != category for line in own))
        paid = total(self._share(intent, line, line.amount(payment)) for line in own)
        monthly = fen(paid / MONTHS[payment])
        one_off = total(self._share(intent, line, line.one_off) for line in own)
        year = total(self._share(intent, line, _a_year(line, payment)) for line in own)
        budget = _money(given, "budget")
        return Part(
            requirement=requirement,
            gaps=gaps,
            monthly=monthly,
            one_off=one_off,
            budget=budget,
            over_budget=monthly - budget if budget is not None and monthly > budget else None,
            saving=None if gaps else self._saving(given, year, monthly, one_off),
            upgrades=tuple(self._upgrades(requirement)),
        )

    def _saving(
        self, given: Mapping[str, Value], year: Decimal, monthly: Decimal, one_off: Decimal
    ) -> Saving | None:
        if (fee := _money(given, "current_fee")) is None or given.get("carrier") == "none":
            return None
        months_left = given.get("contract_months_left")
        return Saving(
            current_fee=fee,
            monthly=fee - monthly,
            yearly=_year_of(fee) - year,
            payback_month=math.ceil(one_off / (fee - monthly)) if fee > monthly else None,
            contract_ends=None
            if months_left is None
            else self.shop.today + relativedelta(months=int(months_left)),
        )

    def _upgrades(self, requirement: Requirement) -> Iterable[Upgrade]:
        group = self.group_of.get(requirement.intent)
        if (
            group
            and group.bundle
            and (up := cheapest_line(self.shop, group.intents, group.need, group.bundle))
        ):
            yield self._upgrade(group.bundle.picks, up.picks, group.sites)
        for need in requirement.items:
            fits = self.shop.items(requirement.intent, need)
            if chosen := next(fits, None):
                above = (each for each in fits if _grade(each, need) > _grade(chosen, need))
                if better := next(above, None):
                    yield self._upgrade([(chosen, 1)], [(better, 1)], need.quantity)

    def _upgrade(self, chosen: Sequence[Pick], better: Sequence[Pick], times: int) -> Upgrade:
        product, monthly = better[0][0], self._monthly(better, times)
        return Upgrade(
            product=product.name,
            category=product.category or "",
            specs=specs_of(product),
            add_ons=tuple(add_on.name for add_on, _ in better[1:]),
            monthly=monthly,
            extra=monthly - self._monthly(chosen, times),
        )


def _grade(item: Product, need: ItemNeed) -> Decimal:
    """Where no attribute is asked for, only the price tells a better item from its equal."""
    return Decimal((item.retention_days if need.retention_days else item.per_24_months) or 0)


def _money(given: Mapping[str, Value], slot: str) -> Decimal | None:
    return fen(Decimal(str(given[slot]))) if slot in given else None


def _a_year(line: Line, payment: Payment) -> Decimal:
    """A product sold only by the year costs that price, not twelve of its rounded twelfths."""
    term = max(payment, line.payments[0], key=MONTHS.__getitem__)
    return fen(line.amount(term) * 12 / MONTHS[term])


def _year_of(monthly: Decimal) -> Decimal:
    """Twelve months of a fee, undoing the rounding of one that was given by the year (2000 → 166.67)."""
    whole = (monthly * 12).to_integral_value()
    return whole if fen(whole / 12) == monthly else monthly * 12

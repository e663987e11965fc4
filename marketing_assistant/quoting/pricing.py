"""From a deal to its quote, which is a pure function of the deal, the catalogue and the date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import PER_MBPS, Product
from marketing_assistant.dialogue.deal import Deal, Needs, Terms
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.quoting.approval import figures_to_approve, status_of
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.layout import Entry, lay_out, requirements_of
from marketing_assistant.quoting.lines import PricedLines, floor_price, price_lines
from marketing_assistant.quoting.parts import Parts
from marketing_assistant.quoting.quote import Line, LongerCommitment, Quote, total, with_tax


@dataclass(frozen=True)
class Pricer:
    scenarios: Scenarios
    catalogue: Catalogue
    today: date
    valid_days: int = 30
    default_region: str | None = None
    waiver_needs_approval: bool = False

    def availability(self, terms: Terms) -> Availability:
        region = terms.region or self.default_region
        return Availability(
            self.catalogue, self.today, terms.dedicated, terms.stated_payment, terms.contract_months, region
        )

    def entries(self, deal: Deal) -> list[Entry]:
        requirements = requirements_of(self.scenarios, deal)
        return lay_out(self.scenarios, self.availability(deal.terms), deal, requirements)

    def _known_to_be_small(self, deal: Deal, entries: list[Entry]) -> list[Entry]:
        """Nothing is undersized against a speed or an area that nobody has named."""
        if not any(entry.undersized for entry in entries):
            return entries
        sites = {site: self._least_assumed(needs) for site, needs in deal.sites.items()}
        modest = deal.but(needs=self._least_assumed(deal.needs), sites=sites)
        fitting = {entry.target for entry in self.entries(modest) if not entry.undersized}
        return [entry._replace(undersized=False) if entry.target in fitting else entry for entry in entries]

    def _least_assumed(self, needs: Needs) -> Needs:
        """The needs, with the lowest speed and area in place of assumed ones."""
        lowered = dict(needs)
        for intent in filter(self.scenarios.__contains__, needs):
            slots, assumed = self.scenarios.slots(intent), self.scenarios[intent].sizing.assume
            least = {name: slots[name].minimum for name in assumed if slots[name].kind in ("speed", "area")}
            lowered[intent] = least | needs[intent]
        return lowered

    def priced(self, deal: Deal) -> PricedLines:
        """The lines alone, which is quicker than the whole quote."""
        return price_lines(self.availability(deal.terms), deal, self.entries(deal))

    def quote(self, deal: Deal) -> Quote | None:
        """None where the deal has neither a need nor a chosen product."""
        availability, requirements = self.availability(deal.terms), requirements_of(self.scenarios, deal)
        if not requirements and not deal.pins:
            return None
        entries = self._known_to_be_small(deal, lay_out(self.scenarios, availability, deal, requirements))
        priced = price_lines(availability, deal, entries)
        lines, payment, months = priced.lines, priced.payment, priced.contract_months
        bound = availability._replace(contract_months=months)
        parts = Parts(self.scenarios, availability, deal, requirements, entries, priced)
        products = [each.entry.product for each in priced.priced if each.entry.product]
        sold, names = {each for line in lines for each in line.payments}, {line.product for line in lines}
        regions = {each.rate.row.region for each in priced.priced} - {None}
        one_off = total(line.one_off for line in lines)
        ends = [product.valid_until for product in products if product.valid_until]
        quote = Quote(
            lines=tuple(lines),
            monthly_total=total(line.monthly for line in lines),
            one_off_total=one_off,
            yearly_total=total(line.yearly for line in lines) if "yearly" in sold else None,
            two_year_total=total(line.two_year for line in lines) if "two_year" in sold else None,
            list_total=total(line.list_price * line.charged for line in lines),
            sharing_saves=parts.sharing_saves(),
            parts=parts.by_intent(),
            terms=deal.terms.but(
                payment=payment,
                region=regions.pop() if len(regions) == 1 else _region(availability, products),
            ),
            made_on=self.today,
            valid_until=min([self.today + timedelta(self.valid_days), *ends]),
            contract_months=months,
            contract_total=total(map(_over_contract, lines)) if months and lines else None,
            first_payment=one_off + total(line.amount(line.paid_by(payment)) for line in lines),
            monthly_with_tax=with_tax(lines, lambda line: line.monthly),
            one_off_with_tax=with_tax(lines, lambda line: line.one_off),
            contract_total_with_tax=with_tax(lines, _over_contract) if months else None,
            assumed_terms=tuple(_assumed(availability, deal.terms, priced, products)),
            longer=tuple(_longer(bound, deal, entries, priced, products)),
            unavailable=tuple(
                pin.product
                for pin in deal.pins
                if pin.product and pin.quantity != 0 and pin.product not in names
            ),
        )
        figures = figures_to_approve(quote, self.waiver_needs_approval)
        return quote.but(approval=status_of(deal.approval, figures))

    def floor_of(self, line: Line, terms: Terms) -> Decimal | None:
        """The lowest monthly price allowed for one unit. It is for the note and the editor alone."""
        product = None if line.by_hand else self.catalogue.get(line.product)
        if product is None:
            return None
        if product.unit == PER_MBPS:
            product = product.but(attributes=line.attributes)
        months = max(terms.contract_months or 0, line.contract_months or 0) or None
        availability = self.availability(terms).at(terms, line.site)._replace(contract_months=months)
        # The row may be one that the same product's other lines helped to reach.
        counts = sorted({line.quantity, *(row.min_quantity or 1 for row in product.prices)})
        rates = [
            rate for count in counts if count >= line.quantity and (rate := availability.rate(product, count))
        ]
        rate = next((each for each in rates if each.monthly.over(1) == line.list_price), None)
        return floor_price(product, rate) if rate else product.price.floor


def _over_contract(line: Line) -> Decimal:
    return (line.contract_total or Decimal(0)) + line.one_off


def _region(availability: Availability, products: Sequence[Product]) -> str | None:
    return availability.region if any(availability.region_for(product) for product in products) else None


def _assumed(
    availability: Availability, terms: Terms, priced: PricedLines, products: Sequence[Product]
) -> Iterator[Literal["payment", "contract_months", "region"]]:
    rows = [row for product in products for row in product.prices]
    if availability.payment is None and (priced.payment != "monthly" or any(row.payment for row in rows)):
        yield "payment"
    if terms.contract_months is None and any(
        len({row.contract_months for row in product.prices}) > 1 for product in products
    ):
        yield "contract_months"
    for entry, _, _ in priced.priced:
        if entry.product and any(row.region for row in entry.product.prices):
            stated = availability.region_of_site(terms, entry.site) or terms.region
            if not (stated and availability.at(terms, entry.site).region_for(entry.product)):
                yield "region"
                return


def _longer(
    availability: Availability,
    deal: Deal,
    entries: Sequence[Entry],
    now: PricedLines,
    products: Sequence[Product],
) -> Iterator[LongerCommitment]:
    def monthly(priced: PricedLines) -> Decimal:
        return fen(total(line.amount(priced.payment) for line in priced.lines) / MONTHS[priced.payment])

    lowest = monthly(now)
    for months in sorted({row.contract_months or 0 for product in products for row in product.prices}):
        if months > (now.contract_months or 0):
            then = price_lines(availability._replace(contract_months=months), deal, entries)
            if len(then.priced) == len(now.priced) and monthly(then) < lowest:
                lowest = monthly(then)
                yield LongerCommitment(
                    contract_months=months, monthly=lowest, saves_monthly=monthly(now) - lowest
                )

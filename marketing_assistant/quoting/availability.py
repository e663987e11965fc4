"""What may be sold today, and at what price, under a deal's terms."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.prices import MONTHS, Conditions, Payment
from marketing_assistant.catalog.product import DEDICATED, LINE, PER_MBPS, Product
from marketing_assistant.catalog.rates import Rate, rate_of
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.dialogue.deal import Terms
from marketing_assistant.dialogue.sites import known_site


def serves(product: Product, intents: Sequence[str]) -> bool:
    """A product with no scenario serves any."""
    return not product.intents or all(intent in product.intents for intent in intents)


def same_family(one: str, other: str) -> bool:
    return one[:1] == other[:1] and name_parts(one)[0][:1] == name_parts(other)[0][:1]


class Availability(NamedTuple):
    catalogue: Catalogue
    today: date
    dedicated: bool = False
    payment: Payment | None = None
    contract_months: int | None = None
    region: str | None = None

    def region_of_site(self, terms: Terms, site: str | None) -> str | None:
        """The region that was given for a site, or else the one that its name holds, as 县城仓库 does."""
        if not site:
            return None
        given = (region for name, region in reversed(terms.site_regions) if known_site(name, [site]))
        named = [region for region in self.catalogue.regions if region in site]
        return next(given, None) or max(named, key=len, default=None)

    def at(self, terms: Terms, site: str | None) -> "Availability":
        """The same at one of the deal's sites."""
        return self._replace(region=self.region_of_site(terms, site) or self.region)

    def region_for(self, product: Product) -> str | None:
        """The deal's region as the product's rows write it. None takes the dearest."""
        if not self.region or (regions := {row.region for row in product.prices}) <= {None}:
            return None
        if own := listed_region(self.region, [region for region in regions if region]):
            return own
        elsewhere = None in regions or listed_region(self.region, self.catalogue.regions)
        return self.region if elsewhere else None

    def rate(self, product: Product, quantity: int = 1) -> Rate | None:
        """None for a product that is expired, unconfirmed, or has no known price on these terms."""
        if product.doubts or product.expired(self.today):
            return None
        if quantity > 1 and product.unit != PER_MBPS and not any(row.min_quantity for row in product.prices):
            quantity = 1  # so that the rate is worked out once for all quantities
        return rate_of(
            product, Conditions(self.payment, self.contract_months, self.region_for(product), quantity)
        )

    def asks_more(self, rate: Rate) -> bool:
        """Whether the price needs a longer commitment or payment than the customer has named."""
        paid = MONTHS[self.payment or "monthly"]
        longer = self.contract_months is not None and rate.commitment > max(self.contract_months, paid)
        return longer or (self.payment is not None and MONTHS[rate.row.shortest_payment] > paid)

    def listed(self, intents: Sequence[str], category: str) -> Sequence[tuple[Decimal, Product]]:
        """What serves all the scenarios, in the order of the least that each could cost."""
        return _serving(self.catalogue, tuple(intents), category, self.dedicated and category == LINE)

    def on_sale(self, intents: Sequence[str], category: str) -> Iterator[Product]:
        return (product for _, product in self.listed(intents, category) if self.rate(product))

    def next_of_family(self, product: Product, step: int, quantity: int = 1) -> Product | None:
        """The product `step` places dearer in its family, or cheaper for a negative step."""
        ladder = _family_by_price(self, product, quantity)
        at = ladder.index(product.name) + step if product.name in ladder else -1
        return self.catalogue.get(ladder[at]) if 0 <= at < len(ladder) else None


@lru_cache(maxsize=128)
def _serving(
    catalogue: Catalogue, intents: tuple[str, ...], category: str, dedicated_only: bool
) -> list[tuple[Decimal, Product]]:
    return [
        (lowest, product)
        for lowest, product in catalogue.by_lowest_price(category)
        if serves(product, intents) and (not dedicated_only or product.attributes.get(DEDICATED))
    ]


@lru_cache(maxsize=128)
def _family_by_price(availability: Availability, product: Product, quantity: int) -> list[str]:
    shelf = availability.catalogue.shelf(None, product.category)
    family = [each for each in shelf if same_family(each.name, product.name)]
    rates = {each.name: rate.cost for each in family if (rate := availability.rate(each, quantity))}
    return sorted(rates, key=rates.__getitem__)

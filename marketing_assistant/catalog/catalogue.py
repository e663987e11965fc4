"""The team's products."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property, lru_cache

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.catalog.product import ADD_ON, DOWNLINK, PER_MBPS, Product
from marketing_assistant.text.normalise import folded


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for two spellings of one product's name."""
    plain = folded(unicodedata.normalize("NFKC", name))  # Folding alone would take ① and ② for bullets.
    return "".join(letter for letter in plain if letter.isalnum() or letter in "+.")


class Catalogue:
    """An immutable set of products. Of two with the same name, the later one stands."""

    def __init__(self, products: Iterable[Product] = ()) -> None:
        self._by_key = {name_key(product.name): product for product in products}
        self.products = tuple(self._by_key.values())
        self._shelves: dict[tuple[str | None, str | None], list[Product]] = defaultdict(list)
        for product in sorted(self.products, key=price_order):
            for intent in {None, *product.intents}:
                for category in {None, product.category}:
                    self._shelves[intent, category].append(product)
        self._add_ons: dict[str | None, list[Product]] = defaultdict(list)
        for add_on in self.shelf(None, ADD_ON):
            for parent in dict.fromkeys(map(name_key, add_on.parents)) or [None]:
                self._add_ons[parent].append(add_on)
        self._by_lowest: dict[str, list[tuple[Decimal, Product]]] = {}
        self.categories = tuple(sorted(c for intent, c in self._shelves if c and intent is None))

    @cached_property
    def regions(self) -> frozenset[str]:
        return frozenset(row.region for product in self.products for row in product.prices if row.region)

    @cached_property
    def by_price(self) -> dict[Decimal, list[tuple[Product, Payment | None]]]:
        """The products that list each amount on the default terms, and its payment. None buys it outright."""
        found: dict[Decimal, list[tuple[Product, Payment | None]]] = defaultdict(list)
        for product in self.shelf():
            for payment, amount in product.price.amounts.items():
                found[amount].append((product, payment))
            if product.price.one_off and not product.price.amounts:
                found[product.price.one_off].append((product, None))
        return dict(found)

    def by_lowest_price(self, category: str) -> list[tuple[Decimal, Product]]:
        """A category, with the least that 24 months of each product cost on any terms, lowest first."""
        if category not in self._by_lowest:
            priced = ((_lowest_price(product), product) for product in self.shelf(None, category))
            self._by_lowest[category] = sorted(priced, key=lambda pair: pair[0])
        return self._by_lowest[category]

    def get(self, name: str) -> Product | None:
        return self._by_key.get(name_key(name))

    def shelf(self, intent: str | None = None, category: str | None = None) -> list[Product]:
        """The products of a scenario and a category, cheapest first and unknown prices last."""
        return self._shelves.get((intent, category), [])

    def add_ons_for(self, line: Product) -> list[Product]:
        """Those that name the line, or name none and are not for other scenarios; cheapest first."""
        intents = set(line.intents)
        general = (
            each
            for each in self._add_ons.get(None, ())
            if not (each.intents and intents and intents.isdisjoint(each.intents))
        )
        return sorted([*self._add_ons.get(name_key(line.name), ()), *general], key=price_order)


def _lowest_price(product: Product) -> Decimal:
    lowest = min((row.per_24_months or Decimal(0) for row in product.prices), default=Decimal(0))
    return lowest * int(product.amount(DOWNLINK) or 0) if product.unit == PER_MBPS else lowest


def price_order(product: Product) -> tuple[bool, Decimal, Decimal, str]:
    price = product.per_month
    return price is None, price or Decimal(0), product.price.one_off or Decimal(0), product.name

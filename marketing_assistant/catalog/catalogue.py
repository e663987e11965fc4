"""The team's products."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.product import ADD_ON, DOWNLINK, PER_MBPS, Product


class ProductMention(NamedTuple):
    start: int
    end: int
    product: Product


def _letters(text: str) -> list[tuple[int, str]]:
    """Each character that tells names apart, with its position: no spaces, brackets, case or width."""
    folded = (
        (at, letter) for at, raw in enumerate(text) for letter in unicodedata.normalize("NFKC", raw).lower()
    )
    return [(at, letter) for at, letter in folded if letter.isalnum() or letter in "+."]


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for two spellings of one product's name."""
    return "".join(letter for _, letter in _letters(name))


class Catalogue:
    """An immutable set of products. Of two with the same name, the later one stands."""

    def __init__(self, products: Iterable[Product] = ()) -> None:
        self._by_key = {name_key(product.name): product for product in products}
        self.products = tuple(self._by_key.values())
        self._lengths: dict[str, list[int]] = defaultdict(list)
        for first, length in sorted({(key[0], len(key)) for key in self._by_key if key}, reverse=True):
            self._lengths[first].append(length)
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

    def named_in(self, text: str) -> list[ProductMention]:
        """Products named in full, the longest name winning, in time linear in the text."""
        letters = _letters(text)
        key = "".join(letter for _, letter in letters)
        found, at = [], 0
        while at < len(key):
            for length in self._lengths.get(key[at], ()):
                product = self._by_key.get(key[at : at + length]) if at + length <= len(key) else None
                if product is None:
                    continue
                start, end = letters[at][0], letters[at + length - 1][0] + 1
                if not re.fullmatch(r"\d\d", text[end - 1 : end + 1]):
                    closing = product.name[-1] in ")）】]" and text[end : end + 1] in tuple(")）】]")
                    found.append(ProductMention(start, end + closing, product))
                    at += length - 1
                    break
            at += 1
        return found


def _lowest_price(product: Product) -> Decimal:
    lowest = min((row.per_24_months or Decimal(0) for row in product.prices), default=Decimal(0))
    return lowest * int(product.amount(DOWNLINK) or 0) if product.unit == PER_MBPS else lowest


def price_order(product: Product) -> tuple[bool, Decimal, Decimal, str]:
    price = product.per_month
    return price is None, price or Decimal(0), product.one_off or Decimal(0), product.name

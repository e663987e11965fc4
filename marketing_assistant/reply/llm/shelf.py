"""Which products a model is shown: the scenario's own, and those that could take a quoted one's place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.quoting.availability import Availability, serves
from marketing_assistant.quoting.choice import LineNeed, carries
from marketing_assistant.quoting.layout import Entry

MAX_SHELF = 30
"""How many products a scenario's table holds."""
_MOST_WITHOUT_SCENARIO, _MOST_FAMILIES, _MOST_PEERS, _MOST_ADD_ONS = 12, 24, 7, 2


class Shelf(NamedTuple):
    products: list[Product]
    siblings: dict[str, list[Product]]
    """Where a product stands for its family, the rest of that family."""
    other_families: list[str]


def family_of(product: Product) -> str:
    return product.name.rpartition(" ")[0] or next(iter(name_parts(product.name)[0]), product.name)


def shelf_of(availability: Availability, intent: str | None) -> Shelf:
    """All of the scenario's products where they fit. Otherwise the cheapest of each family stands for it."""
    catalogue = availability.catalogue
    products, siblings = catalogue.shelf(intent), dict[str, list[Product]]()
    if intent is None or len(products) > MAX_SHELF:
        families = sorted(_families(products), key=lambda family: family[0].category == ADD_ON)
        on_sale = (family for family in families if availability.rate(family[0]))
        shown = list(islice(on_sale, MAX_SHELF if intent else _MOST_WITHOUT_SCENARIO))
        products = [family[0] for family in shown]
        siblings = {family[0].name: family[1:] for family in shown}
    listed = set(products)
    everything = dict.fromkeys(family_of(each).split()[0] for each in catalogue.products)
    known = {family_of(each).split()[0] for each in products}
    return Shelf(
        products=[each for each in catalogue.products if each in listed],
        siblings=siblings,
        other_families=[family for family in everything if family not in known][:_MOST_FAMILIES],
    )


def peers(availability: Availability, entry: Entry) -> list[Product]:
    """The cheapest of each family that meets the same need. The cheapest of all may not suit the trade."""
    if entry.need is None:
        return []
    found: dict[str, Product] = {}
    for _, product in availability.listed(entry.intents, entry.category):
        if family_of(product) not in found and _meets(product, entry) and availability.rate(product):
            found[family_of(product)] = product
        if len(found) == _MOST_PEERS:
            break
    return list(found.values())


def neighbours(availability: Availability, product: Product, intents: Sequence[str]) -> Iterator[Product]:
    """The next size up and down, and what may be added to a line."""
    family = [x for x in availability.catalogue.shelf(None, product.category) if _alike(x, product)]
    if product in family:
        at = family.index(product)
        yield from family[at + 1 : at + 2] + family[max(at - 1, 0) : at]
    if product.category == LINE:
        add_ons = availability.catalogue.add_ons_for(product)
        yield from [each for each in add_ons if serves(each, intents[:1])][:_MOST_ADD_ONS]


def _alike(one: Product, other: Product) -> bool:
    return one.name[:1] == other.name[:1] and family_of(one) == family_of(other)


def _meets(product: Product, entry: Entry) -> bool:
    if isinstance(entry.need, LineNeed):
        speeds = tuple((name, amount) for name, amount in entry.need.amounts if name != "static_ips")
        return carries(product, (), entry.need._replace(amounts=speeds))
    wanted = entry.need.at_least if entry.need else {}
    return all((product.amount(name) or 0) >= amount for name, amount in wanted.items())


def _families(products: Iterable[Product]) -> list[list[Product]]:
    families = defaultdict(list)
    for product in products:
        families[family_of(product)].append(product)
    return list(families.values())

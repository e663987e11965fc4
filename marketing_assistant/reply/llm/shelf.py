"""Which products a model is shown: the scenario's own, and those that could take a quoted one's place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple, TypeVar

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import CIRCUIT, DOWNLINK, LINE, Product
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.choice import LineNeed, carries, meets
from marketing_assistant.quoting.layout import Entry, goes_with
from marketing_assistant.quoting.pricing import Pricer

T = TypeVar("T")
MAX_SHELF = 30
"""How many products a scenario may have, for its table to list them one by one."""
_MOST_FAMILIES, _MOST_PEERS, _MOST_EQUALS, _NEAR_SIZES = 60, 16, 4, 3


class Shelf(NamedTuple):
    """What stays the same within a scenario, whatever the deal's terms."""

    products: list[Product]
    """Those with one price, in a scenario that has few enough."""
    families: list[list[Product]]
    """The rest of the scenario's, and the lines of its kindred scenarios. Each is cheapest first."""
    other_families: list[str]


def family_of(product: Product) -> str:
    return product.name.rpartition(" ")[0] or next(iter(name_parts(product.name)[0]), product.name)


def by_family(products: Iterable[Product]) -> list[list[Product]]:
    families = defaultdict(list)
    for product in products:
        families[family_of(product)].append(product)
    return list(families.values())


def shelf_of(pricer: Pricer, intent: str | None) -> Shelf:
    catalogue = pricer.catalogue
    own = catalogue.shelf(intent)
    few = intent is not None and len(own) <= MAX_SHELF
    listed = {each for each in own if few and _has_one_price(each)}
    rest = (each for each in dict.fromkeys([*own, *_kindred_lines(pricer, [intent])]) if each not in listed)
    on_sale = (each for each in rest if not (each.doubts or each.expired(pricer.today)))
    families = sorted(by_family(on_sale), key=lambda family: family[0].category != LINE)[:_MOST_FAMILIES]
    known = {family_of(each) for each in (*listed, *(family[0] for family in families))}
    others = (name for name in map(family_of, catalogue.products) if name not in known)
    return Shelf(
        products=[each for each in catalogue.products if each in listed],
        families=families,
        other_families=list(dict.fromkeys(others))[:_MOST_FAMILIES],
    )


def _has_one_price(product: Product) -> bool:
    return len(product.prices) == 1 and not (product.price.region or product.price.min_quantity)


def _kindred_lines(pricer: Pricer, intents: Iterable[str | None]) -> list[Product]:
    """Scenarios that are sized on the downlink all sell plain access, so one's line may suit another."""
    scenarios = pricer.scenarios.by_intent
    access = {name for name, each in scenarios.items() if any(x.of == DOWNLINK for x in each.sizing.line)}
    lines = () if access.isdisjoint(intents) else pricer.catalogue.shelf(None, LINE)
    return [each for each in lines if not access.isdisjoint(each.intents)]


def peers(pricer: Pricer, availability: Availability, entry: Entry) -> list[Product]:
    """The cheapest of each family that meets the same need. The cheapest of all may not suit the trade."""
    if entry.need is None:
        return []
    own = [product for _, product in availability.listed(entry.intents, entry.category)]
    kindred = _kindred_lines(pricer, entry.intents) if entry.category == LINE else []
    fitting = (each for each in (*own, *kindred) if _meets(each, entry) and availability.rate(each))
    return [family[0] for family in by_family(fitting)[:_MOST_PEERS]]


def _meets(product: Product, entry: Entry) -> bool:
    if isinstance(entry.need, LineNeed):
        speeds = tuple((name, amount) for name, amount in entry.need.amounts if name != "static_ips")
        return carries(product, (), entry.need._replace(amounts=speeds))
    return entry.need is not None and meets(product, entry.need)


def equals(pricer: Pricer, line: Product) -> list[Product]:
    """The cheapest other lines that are as fast, since a customer who says 千兆 names no family."""
    lines = _kindred_lines(pricer, line.intents)
    alike = (each for each in lines if each != line and each.amount(DOWNLINK) == line.amount(DOWNLINK))
    return list(islice(alike, _MOST_EQUALS)) if line.category == LINE else []


def neighbours(pricer: Pricer, product: Product) -> Iterator[Product]:
    """The next sizes up and down, nearest first."""
    shelf = pricer.catalogue.shelf(None, product.category)
    family = [x for x in shelf if x.name[:1] == product.name[:1] and family_of(x) == family_of(product)]
    at = family.index(product) if product in family else 0
    return in_turns([family[at + 1 :][:_NEAR_SIZES], family[:at][::-1][:_NEAR_SIZES]])


def extras(pricer: Pricer, intent: str | None, lines: Sequence[Product]) -> Iterator[Product]:
    """The rest of a scenario's products: the cheapest of each family before its other sizes, and lines last.

    An add-on must go with one of these lines. Circuits are asked for by name, so one of each will do.
    """
    own = pricer.catalogue.shelf(intent)
    families = by_family(each for each in own if not lines or any(goes_with(each, line) for line in lines))
    families = [each[:1] if each[0].category == CIRCUIT or intent is None else each for each in families]
    yield from in_turns(each for each in families if each[0].category != LINE and intent)
    yield from in_turns(families)


def in_turns(rankings: Iterable[Iterable[T]]) -> Iterator[T]:
    """The first of each ranking, then the second of each, and so on."""
    return (each for rank in zip_longest(*rankings) for each in rank if each)

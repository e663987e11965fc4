"""Which products stand in a quote, and how many: what sizing proposes, as the salesperson has changed it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue, name_key
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import Target
from marketing_assistant.dialogue.deal import UNNAMED, Deal, Pin
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.choice import LineNeed, carries, cheapest_item, line_need, meets
from marketing_assistant.quoting.sharing import Group, cheapest_groups
from marketing_assistant.quoting.sizing import ItemNeed, Requirement, size

Requirements = dict[str | None, list[Requirement]]
"""By site. Sites with no name are under None."""


class Entry(NamedTuple):
    """A place in the quote. It has no product where nothing meets the need or the category is left out."""

    category: str
    intents: tuple[str, ...]
    site: str | None
    product: Product | None
    quantity: int
    need: LineNeed | ItemNeed | None = None
    """What it is there to meet. Add-ons, backups and whatever was added have none."""
    pin: Pin | None = None
    backup: bool = False
    undersized: bool = False

    @property
    def name(self) -> str:
        return self.product.name if self.product else ""

    @property
    def intent(self) -> str:
        return self.intents[0] if self.intents else ""

    @property
    def target(self) -> Target:
        return Target(product=self.name, site=self.site, intent=self.intent or None, backup=self.backup)

    def is_with(self, other: "Entry | Pin") -> bool:
        """Whether both are at one site and for the same scenario, or both for none."""
        same = self.intents == other.intents or not set(self.intents).isdisjoint(other.intents)
        return same and self.site == other.site


def requirements_of(scenarios: Scenarios, deal: Deal) -> Requirements:
    found: Requirements = {}
    for intent, totals in deal.needs.items():
        if intent in scenarios:
            for site, given in (deal.sites_of(intent) or {UNNAMED: totals}).items():
                found.setdefault(site or None, []).append(size(scenarios, intent, given))
    return found


def goes_with(add_on: Product, line: Product) -> bool:
    return not add_on.parents or name_key(line.name) in map(name_key, add_on.parents)


def add_on_for(catalogue: Catalogue, product: Product, beside: Iterable[Product]) -> Product:
    """An add-on of another kind of line stands for that of a line `beside` it, if that gives the same."""
    lines = [each for each in beside if each.category == LINE]
    if product.category != ADD_ON or not product.attributes or any(goes_with(product, x) for x in lines):
        return product
    own = (each for line in lines for each in catalogue.add_ons_for(line))
    return next((each for each in own if each.attributes == product.attributes), product)


def add_ons_of(line: Entry, entries: Iterable[Entry]) -> list[Entry]:
    return [each for each in entries if each.category == ADD_ON and each.product and each.is_with(line)]


def included_with(catalogue: Catalogue, entries: Iterable[Entry]) -> Counter[str]:
    """How many of each product come free with the entries."""
    free: Counter[str] = Counter()
    for entry in entries:
        for inclusion in entry.product.includes if entry.product else ():
            if product := catalogue.get(inclusion.product):
                free[product.name] += inclusion.quantity * entry.quantity
    return free


def lay_out(
    scenarios: Scenarios, availability: Availability, deal: Deal, requirements: Requirements
) -> list[Entry]:
    """Site by site. A pin whose product cannot be sold now gives way to the recommendation."""
    entries: list[Entry] = []
    for site in dict.fromkeys([*requirements, *(pin.site for pin in deal.pins)]):
        here = availability.at(deal.terms, site)
        entries += _SiteLayout(scenarios, here, deal, site, requirements.get(site, [])).entries()
    return entries


class _SiteLayout:
    def __init__(
        self,
        scenarios: Scenarios,
        availability: Availability,
        deal: Deal,
        site: str | None,
        requirements: Sequence[Requirement],
    ) -> None:
        self.scenarios, self.availability, self.deal, self.site = scenarios, availability, deal, site
        self.requirements = requirements
        pins = [pin for pin in deal.pins if pin.site == site]
        self.products = {pin: product for pin in pins if (product := self._product_of(pin))}
        self.pins = [pin for pin in pins if pin.product is None or pin in self.products]

    def entries(self) -> list[Entry]:
        entries = self._with_added(list(self._lines()))
        entries = [each for entry in entries for each in self._checked_and_doubled(entry, entries)]
        free = included_with(self.availability.catalogue, entries)
        entries += [self._item(each.intent, need, free) for each in self.requirements for need in each.items]
        order = {each.intent: at for at, each in enumerate(self.requirements)}
        return sorted(entries, key=lambda each: (order.get(each.intent, -1), each.category not in _FIRST))

    def _product_of(self, pin: Pin) -> Product | None:
        if pin.by_hand:
            return Product(name=pin.product or "", prices=(Price(monthly=pin.monthly, one_off=pin.one_off),))
        product = self.availability.catalogue.get(pin.product or "")
        most = max((row.min_quantity or 1 for row in product.prices), default=1) if product else 1
        return (
            product
            if product and (self.availability.rate(product) or self.availability.rate(product, most))
            else None
        )

    def _pin(self, intent: str, category: str) -> Pin | None:
        own = (pin for pin in self.pins if not pin.beside and pin.category == category)
        return next((pin for pin in own if intent in pin.intents), None)

    def _lines(self) -> Iterator[Entry]:
        wanting = []
        pinned: dict[Pin, Product] = {}
        for each in self.requirements:
            pin = self._pin(each.intent, LINE)
            if pin and pin.product is None:
                need = line_need(self.scenarios, [each])
                yield Entry(LINE, need.intents, self.site, None, each.sites, need, pin)
            elif pin or each.workings:
                wanting.append(each)
                pinned |= {pin: self.products[pin]} if pin else {}
        for group in cheapest_groups(self.scenarios, self.availability, wanting, pinned, self.deal.sharing):
            yield from self._bundle(group)

    def _bundle(self, group: Group) -> Iterator[Entry]:
        need, bundle, pin = group
        count = pin.quantity if pin and pin.quantity else need.sites
        yield Entry(LINE, need.intents, self.site, bundle.line if bundle else None, count, need, pin)
        for pack, each in bundle.add_ons if bundle else ():
            yield Entry(ADD_ON, need.intents, self.site, pack, each * count)

    def _with_added(self, entries: list[Entry]) -> list[Entry]:
        """A pinned add-on takes the place of the recommended ones of its name, and needs a line it fits."""
        for pin in self.pins:
            if not pin.beside:
                continue
            product = self.products[pin]
            added = Entry(pin.category, pin.intents, self.site, product, pin.quantity or 0, pin=pin)
            if pin.category == ADD_ON:
                lines = [e for e in entries if e.category == LINE and e.product and e.is_with(pin)]
                host = next((e for e in lines if e.product and goes_with(product, e.product)), None)
                if lines and host is None:
                    continue
                added = added._replace(intents=host.intents) if host else added
                entries = [e for e in entries if not (e.name == added.name and e.is_with(added))]
            entries += [added] * bool(added.quantity)
        return entries

    def _checked_and_doubled(self, entry: Entry, entries: Sequence[Entry]) -> Iterator[Entry]:
        if entry.product and isinstance(need := entry.need, LineNeed):
            packs = [(e.product, e.quantity / need.sites) for e in add_ons_of(entry, entries) if e.product]
            lines = sum(e.quantity for e in entries if e.category == LINE and e.is_with(entry))
            enough = lines >= need.sites and carries(entry.product, packs, need)
            entry = entry._replace(undersized=not enough)
        yield entry
        if entry.product and entry.category == LINE and any(is_backed(entry, b) for b in self.deal.backups):
            yield entry._replace(need=None, pin=None, backup=True, undersized=False)

    def _item(self, intent: str, need: ItemNeed, free: Counter[str]) -> Entry:
        pin = self._pin(intent, need.category)
        product = self.products.get(pin) if pin else cheapest_item(self.availability, intent, need, free)
        count = pin.quantity if pin and pin.quantity else need.quantity
        beside = (each for each in self.pins if each.beside and each.category == need.category)
        others = sum(each.quantity or 0 for each in beside if meets(self.products[each], need))
        small = product is not None and (count + others < need.quantity or not meets(product, need))
        return Entry(need.category, (intent,), self.site, product, count, need, pin, undersized=small)


_FIRST = (LINE, ADD_ON)


def backup_of(line: Entry) -> Target:
    """A backup follows the line that meets a need, whichever product that is."""
    return Target(site=line.site, intent=line.intent or None, product=None if line.need else line.name)


def is_backed(line: Entry, backup: Target) -> bool:
    own = backup_of(line)
    return (own.site, own.product) == (backup.site, backup.product) and backup.intent in (*line.intents, None)

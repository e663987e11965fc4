"""Finds the product that a command names, and the places in the quote that it concerns."""

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    Target,
)
from marketing_assistant.dialogue.sites import known_site
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.availability import same_family, serves
from marketing_assistant.quoting.layout import Entry, add_on_for
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.targets import matching, preferring


class Places:
    def __init__(self, pricer: Pricer, state: State) -> None:
        self.pricer, self.state, self.availability = pricer, state, pricer.availability(state.terms)
        self.entries = pricer.entries(state)

    def in_focus(self, entry: Entry) -> bool:
        return self.state.focus in entry.intents

    def matching(self, target: Target) -> list[Entry]:
        return matching(self.pricer.catalogue, self.entries, target)

    def found(self, target: Target) -> list[Entry]:
        if not (found := self.matching(target)):
            raise CannotApplyError("no_such_line" if self.entries else "no_quote")
        return found

    def listed(self, name: str) -> Product:
        catalogue = self.pricer.catalogue
        product = catalogue.get(name)
        if product is None and len(meant := names_of(catalogue).candidates(name)) == 1:
            product = meant[0]
        if product is None:
            raise CannotApplyError("not_listed")
        if product.doubts:
            raise CannotApplyError("unconfirmed")
        if product.expired(self.pricer.today) or not any(
            row.amounts or row.one_off for row in product.prices
        ):
            raise CannotApplyError("not_on_sale")
        return product

    def for_the_line(self, product: Product, target: Target) -> Product:
        return add_on_for(
            self.pricer.catalogue, product, (x.product for x in self.matching(target) if x.product)
        )

    def places_for(self, product: Product, target: Target) -> list[Entry]:
        """What the product would replace. In a category that nothing sizes, that is only its own family."""
        found = [entry for entry in self.matching(target) if not entry.backup]
        if target.product and not found:
            found = [entry for entry in self.matching(target.but(product=None)) if not entry.backup]
        elif target.product and target.backup is not None:
            return [e for e in found if e.need is None or e.category == product.category]
        return preferring(
            [
                entry
                for entry in found
                if entry.category == (product.category or "")
                and (
                    entry.need
                    or entry.category == LINE
                    or target.product
                    or same_family(entry.name, product.name)
                )
            ],
            lambda entry: serves(product, entry.intents),
            lambda entry: same_family(entry.name, product.name),
            self.in_focus,
            lambda entry: entry.need,
        )

    def _site(self, said: str | None) -> str | None:
        sites = {entry.site for entry in self.entries if entry.site}
        return (known_site(said, sites) or said) if said else None

    def new_place(self, category: str, said: str | None) -> Entry:
        """It counts towards the scenario in focus, or another, if that is at the same site."""
        sites = {entry.site for entry in self.entries}
        site = self._site(said) if said or len(sites) != 1 else sites.pop()
        here = preferring([entry for entry in self.entries if entry.site == site], self.in_focus)
        intents = (
            (self.state.focus or "",)
            if here and self.in_focus(here[0])
            else here[0].intents[:1]
            if here
            else ()
        )
        return Entry(category, intents, site, None, 0)

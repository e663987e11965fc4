"""Which products stand when sources overlap, and what a draft would change."""

from collections.abc import Iterable
from functools import cached_property

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.frozen import Frozen
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.store.knowledge import Content, KnowledgeSnapshot, Source


class ProductChange(Frozen):
    before: Product
    after: Product


class Diff(Frozen):
    new: tuple[Product, ...] = ()
    repriced: tuple[ProductChange, ...] = ()
    gone: tuple[Product, ...] = ()
    overrides: tuple[ProductChange, ...] = ()
    """Products that another source has too, where the draft's will stand."""


def content_of(draft: Draft) -> Content:
    return Content(
        products=tuple(product.but(source=draft.name) for product in draft.products),
        passages=tuple(passage.but(source=draft.name, score=0.0) for passage in draft.passages),
    )


def _prices(product: Product) -> tuple[object, ...]:
    return product.monthly, product.yearly, product.two_year, product.one_off, product.floor


class PublishedKnowledge:
    """One revision's knowledge. A later source stands over an earlier one, and any over the samples."""

    def __init__(self, state: KnowledgeSnapshot) -> None:
        self.revision, self.contents = state
        self._sources = sorted(self.revision.sources, key=lambda source: not source.sample)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self._products(self._sources))

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """FAQ entries and documents that a turn may see, those of the source that stands first."""
        every = (p for source in reversed(self._sources) for p in self.contents[source.id].passages)
        return tuple(passage for passage in every if not passage.internal and not passage.suspect)

    def diff(self, draft: Draft) -> Diff:
        others = (source for source in self._sources if source.name != draft.name)
        before, after = self.catalogue, Catalogue([*self._products(others), *content_of(draft).products])
        kept = [(old, new) for new in after.products if (old := before.get(new.name)) and old is not new]
        changes = [ProductChange(before=old, after=new) for old, new in kept]
        return Diff(
            new=tuple(product for product in after.products if not before.get(product.name)),
            repriced=tuple(c for c in changes if _prices(c.before) != _prices(c.after)),
            gone=tuple(product for product in before.products if not after.get(product.name)),
            overrides=tuple(c for c in changes if c.before.source != c.after.source == draft.name),
        )

    def _products(self, sources: Iterable[Source]) -> list[Product]:
        return [product for source in sources for product in self.contents[source.id].products]

"""What publishing a draft would change."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.published import PublishedKnowledge
from marketing_assistant.services.knowledge.publishing import Publication, content_of

Item = TypeVar("Item")


class Difference(NamedTuple, Generic[Item]):
    before: Item
    after: Item


class Diff(NamedTuple):
    repriced: list[Difference[Product]]
    """An amount or a condition of some price differs."""
    changed: list[Difference[Product]]
    """Something else differs, at the same prices."""
    gone: list[Product]
    overrides: list[Difference[Product]]
    """Products that another source has too, where the draft's will stand."""
    new: list[Product]
    changed_faq: list[Difference[Passage]]
    gone_faq: list[Passage]
    new_faq: list[Passage]

    @property
    def size(self) -> int:
        lists: Iterable[Any] = self
        return sum(len(changes) for changes in lists)


def compare(published: PublishedKnowledge, publication: Publication, *, without_samples: bool) -> Diff:
    """Samples that go with the publication are left out, since they were never the team's prices."""
    content, going = content_of(publication.draft), {publication.draft.name, publication.replaces}
    sources = (source for source in published.sources if not (without_samples and source.sample))
    held = {source.name: published.contents[source.id] for source in sources}
    staying = [product for name, each in held.items() if name not in going for product in each.products]
    before = Catalogue([product for each in held.values() for product in each.products])
    after = Catalogue([*staying, *content.products])
    kept = [
        Difference(old, new) for new in after.products if (old := before.get(new.name)) and old is not new
    ]
    was = _entries(passage for name, each in held.items() if name in going for passage in each.passages)
    now = _entries(content.passages)
    both = (Difference(was[key], entry) for key, entry in now.items() if key in was)
    return Diff(
        repriced=[each for each in kept if set(each.before.prices) != set(each.after.prices)],
        changed=[each for each in kept if _differs_at_the_same_prices(*each)],
        gone=[product for product in before.products if not after.get(product.name)],
        overrides=[each for each in kept if each.before.source not in going],
        new=[product for product in after.products if not before.get(product.name)],
        changed_faq=[each for each in both if each.before.text != each.after.text],
        gone_faq=[entry for key, entry in was.items() if key not in now],
        new_faq=[entry for key, entry in now.items() if key not in was],
    )


def _differs_at_the_same_prices(old: Product, new: Product) -> bool:
    compared = Product.model_fields.keys() - {"name", "prices", "doubts", "source"}
    return set(old.prices) == set(new.prices) and any(getattr(old, f) != getattr(new, f) for f in compared)


def _entries(passages: Iterable[Passage]) -> dict[tuple[str, tuple[str, ...]], Passage]:
    return {(each.title.partition("\n")[0], each.intents): each for each in passages if each.kind == "faq"}

"""Every searchable passage of one revision."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.catalog.product import Product
from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.embedders import Embedder, Vectors
from marketing_assistant.retrieval.guidance import Guidance
from marketing_assistant.retrieval.indexed import EVERY_SCENARIO, Indexed, scenarios_of
from marketing_assistant.retrieval.published import PublishedKnowledge
from marketing_assistant.retrieval.terms import Bm25, TermIds, terms
from marketing_assistant.wording import entry, say


def product_passage(product: Product) -> Passage:
    """What a product is and why to buy it. Prices come from the catalogue, so none is here."""
    known = {"category": product.category} | product.attributes
    patterns = entry("zh", "knowledge.product_facts")
    facts = [
        pattern.format(f"{value:g}" if isinstance(value, float) else value)
        for name, pattern in patterns.items()
        if (value := known.get(name))
    ]
    stories = [
        say("zh", f"knowledge.{field}", text=getattr(product, field))
        for field in ("advantages", "story")
        if getattr(product, field)
    ]
    text = "\n".join(["，".join([product.name, *facts]), *stories])
    return Passage(
        kind="product", text=text, source=product.source, title=product.name, intents=product.intents
    )


def searchable(passage: Passage) -> str:
    return f"{passage.title}\n{passage.text}".strip()


class Corpus(Indexed):
    """Immutable. Passages that the `previous` corpus had are not split into terms again."""

    prefix = ""

    def __init__(
        self, published: PublishedKnowledge, guidance: Guidance, embedder: Embedder, previous: "Corpus | None"
    ) -> None:
        self.published, self.guidance = published, guidance
        self.embedder, self.batch = embedder, embedder.batch
        products = (product_passage(each) for each in published.catalogue.products if each.confirmed)
        super().__init__(published.revision.base, [*published.passages, *products, *guidance.passages])
        known = previous._terms if previous else {}
        self._terms: dict[str, TermIds] = {
            key: known[key] if key in known else terms(searchable(self.passages[row]))
            for key, row in self.rows.items()
        }
        self.bm25 = Bm25(list(self._terms.values()))
        shelves = defaultdict(list)
        for row, passage in enumerate(self.passages):
            for intent in {None, *scenarios_of(passage)}:
                shelves[passage.kind, intent].append(row)
        self._shelves: dict[tuple[str, str | None], NDArray[np.intp]] = {
            key: np.array(rows) for key, rows in shelves.items()
        }
        self.neighbours: dict[str, list[int]] = {}
        """What the index found for each scenario, remembered for later turns."""

    @property
    def identity(self) -> str:
        return self.embedder.identity

    def embed(self, passages: Sequence[Passage]) -> Vectors:
        return self.embedder([searchable(passage) for passage in passages])

    def embed_queries(self, queries: list[str]) -> Vectors:
        return self.embedder(queries)

    def within(self, intent: str | None, kinds: Sequence[str]) -> NDArray[np.intp]:
        """The rows of some kinds that hold for a scenario, in order."""
        scenarios = (intent, EVERY_SCENARIO) if intent else (None,)
        shelves = (self._shelves.get((kind, scenario)) for kind in set(kinds) for scenario in scenarios)
        return np.sort(np.concatenate([np.empty(0, np.intp), *(s for s in shelves if s is not None)]))

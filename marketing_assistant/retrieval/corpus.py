"""Every searchable passage of one revision."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.catalog.product import Product
from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.faq import Matcher
from marketing_assistant.retrieval.guidance import Guidance
from marketing_assistant.retrieval.published import PublishedKnowledge
from marketing_assistant.retrieval.terms import Bm25, TermIds, terms
from marketing_assistant.wording import entry, say

EVERY_SCENARIO = "*"


def product_passage(product: Product) -> Passage:
    """What a product is and why to buy it. Prices come from the catalogue, so none is here."""
    facts = [
        pattern.format(getattr(product, field))
        for field, pattern in entry("zh", "knowledge.product_facts").items()
        if getattr(product, field)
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


def scenarios_of(passage: Passage) -> tuple[str, ...]:
    return passage.intents or (EVERY_SCENARIO,)


def _id(passage: Passage) -> str:
    """Changes with anything that the index holds of the passage."""
    held = (passage.kind, passage.source, passage.title, passage.text, passage.intents)
    return hashlib.blake2b(repr(held).encode(), digest_size=12).hexdigest()


class Corpus:
    """Immutable. Passages that the `previous` corpus had are not split into terms again."""

    def __init__(self, stock: PublishedKnowledge, guidance: Guidance, previous: "Corpus | None") -> None:
        self.stock, self.guidance = stock, guidance
        everything = [*stock.passages, *map(product_passage, stock.catalogue.products), *guidance.passages]
        by_id = {_id(passage): passage for passage in everything}
        self.passages = list(by_id.values())
        self.rows = {key: row for row, key in enumerate(by_id)}
        known = previous._terms if previous else {}
        self._terms: dict[str, TermIds] = {
            key: known[key] if key in known else terms(searchable(passage)) for key, passage in by_id.items()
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

    def within(self, intent: str | None, kinds: Sequence[str]) -> NDArray[np.intp]:
        """The rows of some kinds that hold for a scenario, in order."""
        scenarios = (intent, EVERY_SCENARIO) if intent else (None,)
        shelves = (self._shelves.get((kind, scenario)) for kind in set(kinds) for scenario in scenarios)
        return np.sort(np.concatenate([np.empty(0, np.intp), *(s for s in shelves if s is not None)]))

    @cached_property
    def matcher(self) -> Matcher:
        rows = self.within(None, ("faq", "document")).tolist()
        samples = {source.name for source in self.stock.revision.sources if source.sample}
        return Matcher({row: self.passages[row] for row in rows}, samples, self.guidance.lexicon)

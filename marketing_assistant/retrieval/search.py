"""Hybrid ranking: BM25 over the corpus, plus the index's cosine."""

from collections.abc import Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.corpus import Corpus, product_passage
from marketing_assistant.retrieval.entries import Entries
from marketing_assistant.retrieval.faq import Asked, as_hit
from marketing_assistant.retrieval.index import Index
from marketing_assistant.retrieval.indexed import EVERY_SCENARIO
from marketing_assistant.retrieval.terms import PassageScores, terms

_CANDIDATES, _NEAREST_IN_WORDS = 30, 5
_OTHERS = 2
_NEAREST_IN_MEANING, _LEAST_COSINE = 2, 0.5
_MOST_CLAUSES = 4
_PATIENCE, _PATIENCE_WITH_A_MODEL = 30.0, 5.0
"""Seconds that a turn waits for an index that is opening or catching up. A model may need minutes."""
_SEMANTIC_WEIGHT, _HASHED_WEIGHT = 0.5, 0.1
"""The cosine's share of a score. Hashed vectors know nothing that BM25 does not, and less exactly."""


def _among(intent: str | None, kinds: Sequence[str]) -> dict[str, Any]:
    """Chroma's filter for the passages of some kinds that hold for a scenario."""
    of_kind = {"kind": {"$in": list(kinds)}}
    scenarios = [{"intents": {"$contains": name}} for name in (intent, EVERY_SCENARIO)]
    return {"$and": [of_kind, {"$or": scenarios}]} if intent else of_kind


def _best(rows: NDArray[np.intp], scores: PassageScores, limit: int | None = None) -> list[int]:
    return [int(row) for row in rows[np.argsort(-scores[rows], kind="stable")[:limit]]]


class Retriever:
    def __init__(self, index: Index) -> None:
        self._index = index

    def search(
        self, corpus: Corpus, query: str, intent: str | None, kinds: Sequence[str], limit: int
    ) -> list[Passage]:
        rows = corpus.within(intent, kinds)
        if not len(rows) or not len(terms(query)):
            return []
        if not self._index.opened:
            self._index.sync()
        scores = corpus.bm25.scores(terms(query))
        if cosines := self._nearest(corpus, query, intent, kinds, max(limit, _CANDIDATES)):
            # Whatever the index did not return is no nearer than the last that it did.
            near = np.full(len(scores), min(cosines.values()))
            near[list(cosines)] = list(cosines.values())
            weight = _SEMANTIC_WEIGHT if corpus.embedder.semantic else _HASHED_WEIGHT
            scores = ((1 - weight) * scores + weight * near) * (corpus.embedder.semantic | (scores > 0))
        return [
            as_hit(corpus.passages[row], scores[row]) for row in _best(rows, scores, limit) if scores[row] > 0
        ]

    def asked(self, entries: Entries, query: str, scenarios: Set[str]) -> Asked:
        clauses = list(dict.fromkeys([query, *entries.sources.lexicon.questions(query)[-_MOST_CLAUSES:]]))
        self._index.catch_up(entries, _PATIENCE)
        overlaps = [entries.overlaps.overlap(clause, query) for clause in clauses]
        by_words = np.argsort(-overlaps[0].mutual)[:_NEAREST_IN_WORDS].tolist()
        cosines = self._index.nearest(entries, clauses, _CANDIDATES, including=by_words)
        return Asked(clauses, scenarios, overlaps, cosines)

    def nearest_in_meaning(self, corpus: Corpus, query: str) -> list[Passage]:
        cosines = self._nearest(corpus, query, None, ("faq", "document"), _NEAREST_IN_MEANING)
        return [corpus.passages[row] for row, cosine in (cosines or {}).items() if cosine >= _LEAST_COSINE]

    def background(self, corpus: Corpus, intent: str, names: Sequence[str], query: str) -> list[Passage]:
        """Asks the index once for each scenario and revision."""
        products = filter(None, map(corpus.published.catalogue.get, dict.fromkeys(names)))
        named = [as_hit(product_passage(product), 1) for product in products if product.confirmed]
        titles = [passage.title for passage in named]
        others = [row for row in self.neighbours(corpus, intent) if corpus.passages[row].title not in titles]
        scores = corpus.bm25.scores(terms(query))
        rows = _best(np.array(others, np.intp), scores, _OTHERS)
        for kind in ("strategy", "example"):
            rows += _best(corpus.within(intent, (kind,)), scores)
        return [*named, *(as_hit(corpus.passages[row], scores[row]) for row in rows)]

    def neighbours(self, corpus: Corpus, intent: str) -> list[int]:
        """The passages nearest to what a scenario is about, among those that hold for it."""
        if intent not in corpus.neighbours:
            topic, kinds = corpus.guidance.topics.get(intent, intent), ("product", "faq", "document")
            cosines = self._nearest(corpus, topic, intent, kinds, _CANDIDATES)
            if cosines is None:
                return _best(corpus.within(intent, kinds), corpus.bm25.scores(terms(topic)), _CANDIDATES)
            corpus.neighbours[intent] = list(cosines)
        return corpus.neighbours[intent]

    def _nearest(
        self, corpus: Corpus, query: str, intent: str | None, kinds: Sequence[str], limit: int
    ) -> dict[int, float] | None:
        self._index.catch_up(corpus, _PATIENCE_WITH_A_MODEL if corpus.embedder.semantic else _PATIENCE)
        found = self._index.nearest(corpus, [query], limit, _among(intent, kinds))
        return found[0] if found else None

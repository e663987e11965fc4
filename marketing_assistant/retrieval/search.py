"""Hybrid ranking: BM25 over the corpus, plus the index's cosine."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.corpus import Corpus, product_passage
from marketing_assistant.retrieval.faq import Answer
from marketing_assistant.retrieval.index import Index
from marketing_assistant.retrieval.terms import PassageScores, terms

_CANDIDATES = 30
_OTHERS = 2
_NEAREST_IN_MEANING, _LEAST_COSINE = 2, 0.5
_PATIENCE = 5.0
"""Seconds that a question waits for an index that is catching up."""
_SEMANTIC_WEIGHT, _HASHED_WEIGHT = 0.5, 0.1
"""The cosine's share of a score. Hashed vectors know nothing that BM25 does not, and less exactly."""


def _hit(passage: Passage, score: float) -> Passage:
    """As a reader sees it: of an FAQ entry's phrasings, only the first."""
    return passage.but(title=passage.title.partition("\n")[0].strip(), score=round(float(score), 4))


def _best(rows: NDArray[np.intp], scores: PassageScores, limit: int | None = None) -> list[int]:
    return [int(row) for row in rows[np.argsort(-scores[rows], kind="stable")[:limit]]]


class Retriever:
    def __init__(self, index: Index, semantic: bool) -> None:
        self._index, self._semantic = index, semantic

    def search(
        self, corpus: Corpus, query: str, intent: str | None, kinds: Sequence[str], limit: int
    ) -> list[Passage]:
        rows = corpus.within(intent, kinds)
        if not len(rows) or not len(terms(query)):
            return []
        self._index.catch_up(corpus, _PATIENCE if self._index.opened else None)
        scores = corpus.bm25.scores(terms(query))
        if cosines := self._index.nearest(corpus, query, intent, kinds, max(limit, _CANDIDATES)):
            # Whatever the index did not return is no nearer than the last that it did.
            near = np.full(len(scores), min(cosines.values()))
            near[list(cosines)] = list(cosines.values())
            weight = _SEMANTIC_WEIGHT if self._semantic else _HASHED_WEIGHT
            scores = ((1 - weight) * scores + weight * near) * (self._semantic | (scores > 0))
        return [
            _hit(corpus.passages[row], scores[row]) for row in _best(rows, scores, limit) if scores[row] > 0
        ]

    def answer(self, corpus: Corpus, query: str, intent: str | None) -> Answer:
        cosines = None
        if self._semantic and query.strip():
            self._index.catch_up(corpus, _PATIENCE)
            cosines = self._index.nearest(corpus, query, None, ("faq", "document"), _NEAREST_IN_MEANING)
        scenarios = {intent, *corpus.guidance.scenarios_in(query)} if intent else set()
        nearest = [row for row, cosine in (cosines or {}).items() if cosine >= _LEAST_COSINE]
        close, matches = corpus.matcher.match(query, scenarios, nearest)
        passages = tuple(_hit(corpus.passages[row], score) for row, score in matches)
        return Answer(faq=passages[0] if close else None, passages=passages)

    def background(self, corpus: Corpus, intent: str, names: Sequence[str], query: str) -> list[Passage]:
        """Never waits for the index, and asks it once for each scenario and revision."""
        products = filter(None, map(corpus.stock.catalogue.get, dict.fromkeys(names)))
        named = [_hit(product_passage(product), 1) for product in products]
        titles = [passage.title for passage in named]
        others = [row for row in self.neighbours(corpus, intent) if corpus.passages[row].title not in titles]
        scores = corpus.bm25.scores(terms(query))
        rows = _best(np.array(others, np.intp), scores, _OTHERS)
        for kind in ("strategy", "example"):
            rows += _best(corpus.within(intent, (kind,)), scores)
        return [*named, *(_hit(corpus.passages[row], scores[row]) for row in rows)]

    def neighbours(self, corpus: Corpus, intent: str) -> list[int]:
        """The passages nearest to what a scenario is about, among those that hold for it."""
        self._index.catch_up(corpus, 0)
        if intent not in corpus.neighbours:
            topic, kinds = corpus.guidance.topics.get(intent, intent), ("product", "faq", "document")
            cosines = self._index.nearest(corpus, topic, intent, kinds, _CANDIDATES)
            if cosines is None:
                return _best(corpus.within(intent, kinds), corpus.bm25.scores(terms(topic)), _CANDIDATES)
            corpus.neighbours[intent] = list(cosines)
        return corpus.neighbours[intent]

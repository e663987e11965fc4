"""Whether the FAQ or a document answers a question.

A search score only ranks. Deciding needs one that means the same for every question, so this measures how
much of the question a passage accounts for and, for an FAQ entry, how much of its own question was asked.
Words that the knowledge base has never seen weigh most, and so pull a foreign question down.
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np

from marketing_assistant.frozen import Frozen
from marketing_assistant.knowledge.lexicon import Features, Lexicon
from marketing_assistant.knowledge.terms import Postings, Scores, Terms, hashed
from marketing_assistant.passage import Passage

# Calibrated with `python -m benchmarks.retrieval`.
CLOSE = 0.6
RELEVANT = 0.55

_IN_TEXT, _IN_TITLE = 0.6, 0.9
"""The credit for a word that an entry has only in its answer, or only in another phrasing."""
_DOCUMENT = 0.8
_SETTING = 0.25
"""The weight of words outside the clause that asks."""
_ENOUGH = 1.0
"""The size of question, in words, below which a match proves less."""
_OWN, _SCENARIO, _MEANING = 0.15, 0.02, 0.05
"""The lead given to a team's own entry, to one for this very scenario, and to the embedder's nearest."""
_NEAR_BEST, _MOST_PASSAGES, _MOST_CLAUSES = 0.9, 3, 8


class Answer(Frozen):
    faq: Passage | None = None
    """An entry so close to the question that its answer can be sent as it is."""
    passages: tuple[Passage, ...] = ()
    """What bears on the question, best first and `faq` included. Empty means "don't know"."""


class Matches(NamedTuple):
    close: bool
    """Whether the first is an FAQ entry that can be sent as it is."""
    scores: list[tuple[int, float]]


class Matcher:
    def __init__(self, passages: Mapping[int, Passage], samples: Set[str], lexicon: Lexicon) -> None:
        self._rows, self._passages, self._lexicon = list(passages), list(passages.values()), lexicon
        self._is_faq = np.array([p.kind == "faq" for p in self._passages], bool)
        self._is_own = np.array([p.source not in samples for p in self._passages], bool)
        self._texts = Postings([lexicon.terms(f"{p.title}\n{p.text}") for p in self._passages])
        self._titles = Postings([lexicon.terms(p.title) for p in self._passages])
        lines = [(at, line) for at, p in enumerate(self._passages) for line in p.title.splitlines()]
        weighed = [self._weighed(lexicon.features(line)) for _, line in lines]
        self._owners = np.array([at for at, _ in lines], np.intp)
        self._phrasings = Postings([terms for terms, _ in weighed])
        self._phrasing_weights = np.array([weights.sum() or 1 for _, weights in weighed])

    def match(self, query: str, scenarios: Set[str], nearest: Sequence[int]) -> Matches:
        """The rows that pass the threshold. With no `scenarios`, those of every scenario may."""
        scores = self._scores(query)
        for row in nearest:
            scores[self._rows.index(row)] += _MEANING
        ranks = {}
        for at in np.flatnonzero(scores >= RELEVANT):
            intents = self._passages[at].intents
            if not intents or not scenarios or scenarios.intersection(intents):
                fitting = bool(intents) == bool(scenarios)
                ranks[at] = scores[at] + _OWN * self._is_own[at] + _SCENARIO * fitting
        best = sorted(ranks, key=lambda at: -ranks[at])[:_MOST_PASSAGES]
        kept = [
            (self._rows[at], min(scores[at], 1)) for at in best if ranks[at] >= _NEAR_BEST * ranks[best[0]]
        ]
        return Matches(bool(best and self._is_faq[best[0]] and scores[best[0]] >= CLOSE), kept)

    def _scores(self, query: str) -> Scores:
        """Each passage's best score over the whole message and each question in it."""
        whole = self._lexicon.features(query)
        clauses = map(self._lexicon.features, self._lexicon.questions(query)[-_MOST_CLAUSES:])
        readings = [whole, *(clause for clause in clauses if clause != whole)]
        best: Scores = np.max([self._score(asked, whole) for asked in readings], axis=0)
        return best

    def _score(self, asked: Features, whole: Features) -> Scores:
        terms, full = self._weighed(whole)
        weights = full * np.array([1 if feature in asked else _SETTING for feature in whole])
        weights /= weights.sum() or 1
        in_text, in_title = self._texts.totals(terms, weights), self._titles.totals(terms, weights)
        explained = (_IN_TEXT * in_text + (_IN_TITLE - _IN_TEXT) * in_title)[self._owners]
        explained += (1 - _IN_TITLE) * self._phrasings.totals(terms, weights)
        echoed = self._phrasings.totals(terms, full) / self._phrasing_weights
        scores = np.where(self._is_faq, 0, _DOCUMENT * in_text)
        np.maximum.at(scores, self._owners, explained**0.65 * echoed**0.35)
        return scores * min(1, sum(asked.values()) / _ENOUGH)

    def _weighed(self, features: Features) -> tuple[Terms, Scores]:
        terms = hashed(features)
        return terms, np.fromiter(features.values(), float) * np.sqrt(self._texts.rarities(terms))

"""Whether the FAQ or a document answers a question.

A search score only ranks. Deciding needs one that means the same for every question, so this measures how
much of the question a passage accounts for and, for an FAQ entry, how much of its own question was asked.
Words that the knowledge base has never seen weigh most, and so pull a foreign question down.
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np

from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.retrieval.lexicon import Features, Lexicon, has_chinese
from marketing_assistant.retrieval.terms import PassageScores, Postings, TermIds, folded, hashed

# Calibrated with `python -m benchmarks.retrieval`.
CLOSE = 0.75
CLOSE_IF_QUOTED = 0.65
RELEVANT = 0.55

_IN_TEXT, _IN_TITLE = 0.5, 0.9
"""The credit for a word that an entry has only in its answer, or only in another phrasing."""
_DOCUMENT = 0.85
_SETTING = 0.25
"""The weight of words outside the clause that asks."""
_ENOUGH_FOR_TEXT = 2.5
"""The words that a question needs before finding them in running text proves much."""
_ECHO = 0.35
"""The part of a score that depends on how much of the entry's own question was asked."""
_OWN, _SCENARIO = 0.3, 0.02
"""The lead given to a team's own entry, and to one for this very scenario."""
_MEANING = 0.15
"""Added for the embedder's nearest. It can make a passage relevant, but only words make one close."""
_WORD_FOR_WORD = 1.1
"""Above any paraphrase, so an entry is always found by its own question."""
_NEAR_BEST, _MOST_PASSAGES, _MOST_CLAUSES = 0.9, 3, 8


class Answer(Frozen):
    faq: Passage | None = None
    """An entry so close to the question that its answer can be sent as it is."""
    passages: tuple[Passage, ...] = ()
    """What bears on the question, best first and `faq` included. Empty means "don't know"."""
    playbook: PlaybookEntry | None = None
    """General know-how that answers it, which the team's own entries outrank."""


class Matches(NamedTuple):
    close: bool
    """Whether the first is an FAQ entry that can be sent as it is."""
    scores: list[tuple[int, float]]


def _wording(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


def _holds(passage: Passage, scenarios: Set[str]) -> bool:
    return not passage.intents or not scenarios or not scenarios.isdisjoint(passage.intents)


class Matcher:
    def __init__(self, passages: Mapping[int, Passage], samples: Set[str], lexicon: Lexicon) -> None:
        self._rows, self._passages, self._lexicon = list(passages), list(passages.values()), lexicon
        self._is_faq = np.array([p.kind == "faq" for p in self._passages], bool)
        self._samples = samples
        self._texts = Postings([lexicon.terms(f"{p.title}\n{p.text}") for p in self._passages])
        self._titles = Postings([lexicon.terms(p.title) for p in self._passages])
        lines = [(at, line) for at, p in enumerate(self._passages) for line in p.title.splitlines()]
        weighed = [self._weighed(lexicon.features(line)) for _, line in lines]
        self._wordings = hashed([_wording(line) for _, line in lines])
        self._owners = np.array([at for at, _ in lines], np.intp)
        self._phrasings = Postings([terms for terms, _ in weighed])
        self._phrasing_weights = np.array([weights.sum() or 1 for _, weights in weighed])

    def match(self, query: str, scenarios: Set[str], nearest: Sequence[int]) -> Matches:
        """The rows that pass the threshold. With no `scenarios`, those of every scenario may."""
        by_words = self._scores(query)
        scores = by_words.copy()
        for row in nearest:
            scores[self._rows.index(row)] += _MEANING
        found = [
            at for at in np.flatnonzero(scores >= RELEVANT).tolist() if _holds(self._passages[at], scenarios)
        ]
        readable = [at for at in found if has_chinese(self._passages[at].text) == has_chinese(query)]
        ranks = {at: scores[at] + self._lead(at, scenarios) for at in readable or found}
        best = sorted(ranks, key=lambda at: -ranks[at])[:_MOST_PASSAGES]
        kept = [
            (self._rows[at], min(scores[at], 1)) for at in best if ranks[at] >= _NEAR_BEST * ranks[best[0]]
        ]
        return Matches(bool(readable and self._close(best[0], by_words[best[0]], query)), kept)

    def _close(self, at: int, score: float, query: str) -> bool:
        """Less is asked of an entry whose own question stands in the message word for word."""
        phrasings = filter(None, map(_wording, self._passages[at].title.splitlines()))
        message = _wording(query)
        quoted = any(phrasing in message for phrasing in phrasings)
        return bool(self._is_faq[at]) and score >= (CLOSE_IF_QUOTED if quoted else CLOSE)

    def _lead(self, at: int, scenarios: Set[str]) -> float:
        passage = self._passages[at]
        return _OWN * (passage.source not in self._samples) + _SCENARIO * (
            bool(passage.intents) == bool(scenarios)
        )

    def _scores(self, query: str) -> PassageScores:
        """Each passage's best score over the whole message and each question in it."""
        whole = self._lexicon.features(query)
        clauses = map(self._lexicon.features, self._lexicon.questions(query)[-_MOST_CLAUSES:])
        readings = [whole, *(clause for clause in clauses if clause != whole)]
        best: PassageScores = np.max([self._score(asked, whole) for asked in readings], axis=0)
        if wording := _wording(query):
            best[self._owners[self._wordings == hashed([wording])]] = _WORD_FOR_WORD
        return best

    def _score(self, asked: Features, whole: Features) -> PassageScores:
        terms, full = self._weighed(whole)
        weights = full * np.array([1 if feature in asked else _SETTING for feature in whole])
        weights /= weights.sum() or 1
        in_text, in_title = self._texts.totals(terms, weights), self._titles.totals(terms, weights)
        explained = (_IN_TEXT * in_text + (_IN_TITLE - _IN_TEXT) * in_title)[self._owners]
        explained += (1 - _IN_TITLE) * self._phrasings.totals(terms, weights)
        echoed = self._phrasings.totals(terms, full) / self._phrasing_weights
        substance = self._lexicon.substance(asked)
        scores = np.where(self._is_faq, 0, _DOCUMENT * in_text * min(1, substance / _ENOUGH_FOR_TEXT))
        np.maximum.at(scores, self._owners, explained ** (1 - _ECHO) * echoed**_ECHO * min(1, substance))
        return scores

    def _weighed(self, features: Features) -> tuple[TermIds, PassageScores]:
        terms = hashed(features)
        return terms, np.fromiter(features.values(), float) * self._texts.rarities(terms)

"""How far a question and a passage say the same things, in a measure that is alike for every question.

Words that the knowledge base has never seen weigh most, and so pull a foreign question down.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.cache import Arrays, cached, digest
from marketing_assistant.retrieval.lexicon import Lexicon
from marketing_assistant.retrieval.terms import PassageScores, Postings, hashed
from marketing_assistant.text.normalise import folded

_IN_TEXT, _IN_TITLE = 0.5, 0.9
"""The credit for a word that an entry has only in its answer, or only in another phrasing."""
_DOCUMENT = 0.85
_SETTING = 0.25
"""The weight of words outside the clause that asks."""
_ENOUGH_FOR_TEXT = 2.5
"""The words that a question needs before finding them in running text proves much."""
_WORD_LENGTH = 2
"""In characters. It keeps one word with several meanings from counting as several words."""
_SHORTEST_CONTAINED, _MOST_ADDED = 6, 6
"""In characters: a phrasing inside a question, and what the question may add to it."""
_ECHO = 0.35
"""The part of a score that depends on how much of the entry's own question was asked."""


class Overlap(NamedTuple):
    """Each has a value from 0 to 1 for every passage."""

    mutual: PassageScores
    """The share of the question that the passage accounts for, less where a phrasing says more."""
    other_subject: PassageScores
    """1 where the clause names a listed subject that the passage never mentions."""


def wording_of(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


def _read(lines: Sequence[str], lexicon: Lexicon) -> Arrays:
    """The terms of all the lines in a row, their sizes, how many each line has, and each line's wording."""
    features = list(map(lexicon.features, lines))
    return (
        hashed([feature for line in features for feature in line]),
        np.array([size for line in features for size in line.values()]),
        np.fromiter(map(len, features), np.intp),
        hashed(list(map(wording_of, lines))),
    )


class OverlapScorer:
    def __init__(self, passages: Sequence[Passage], lexicon: Lexicon, cache: Path) -> None:
        self._lexicon = lexicon
        self._is_document = np.array([passage.kind == "document" for passage in passages], bool)
        titles = [passage.title.splitlines() for passage in passages]
        lines = [line for title in titles for line in title]
        terms, sizes, lengths, self._wordings = cached(
            cache, "phrasings", digest(lines, lexicon), lambda: _read(lines, lexicon)
        )
        self._owners = np.repeat(np.arange(len(titles)), list(map(len, titles)))
        of_line = np.repeat(np.arange(len(lines)), lengths)
        in_titles = np.split(terms, self._owners[of_line].searchsorted(range(1, len(titles))))
        texts = (lexicon.terms(passage.text) for passage in passages)
        self._titles, self._texts = Postings(in_titles), Postings(list(map(np.union1d, in_titles, texts)))
        self._phrasings = Postings(np.split(terms, lengths.cumsum())[:-1])
        totals = np.bincount(of_line, sizes * self._texts.rarities(terms), len(lines))
        self._phrasing_weights = np.where(totals > 0, totals, 1)

    def overlap(self, clause: str, message: str) -> Overlap:
        asked, whole = self._lexicon.features(clause), self._lexicon.features(message)
        terms = hashed(whole)
        full = np.fromiter(whole.values(), float) * self._texts.rarities(terms)
        weights = full * np.array([1 if feature in asked else _SETTING for feature in whole])
        weights /= weights.sum() or 1
        in_text, in_title = self._texts.totals(terms, weights), self._titles.totals(terms, weights)
        covered = _IN_TEXT * in_text + (_IN_TITLE - _IN_TEXT) * in_title
        explained = covered[self._owners] + (1 - _IN_TITLE) * self._phrasings.totals(terms, weights)
        echoed = self._phrasings.totals(terms, full) / self._phrasing_weights
        substance = min(self._lexicon.substance(asked), len(wording_of(clause)) / _WORD_LENGTH)
        mutual = self._is_document * _DOCUMENT * in_text * min(1, substance / _ENOUGH_FOR_TEXT)
        np.maximum.at(mutual, self._owners, explained ** (1 - _ECHO) * echoed**_ECHO * min(1, substance))
        subjects = hashed(self._lexicon.subjects(asked))
        lacking = self._texts.totals(subjects, np.ones(len(subjects))) < len(subjects)
        return Overlap(mutual, lacking.astype(float))

    def word_for_word(self, message: str) -> NDArray[np.intp]:
        """The passages that have this very message as a phrasing."""
        wording = wording_of(message)
        return np.extract((self._wordings == hashed([wording])) & bool(wording), self._owners)

    def contained(self, message: str) -> NDArray[np.intp]:
        """The passages with a phrasing that is this message but for a few characters at its ends."""
        wording, cuts = wording_of(message), range(_MOST_ADDED + 1)
        parts = {wording[start:][: len(wording) - start - end] for start in cuts for end in cuts}
        long = [part for part in parts if len(part) >= max(_SHORTEST_CONTAINED, len(wording) - _MOST_ADDED)]
        return np.extract(np.isin(self._wordings, hashed(long)), self._owners)

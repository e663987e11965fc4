"""Text as search terms, and BM25 over them."""

import re
import zlib
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.text.normalise import HAN, folded

TermIds = NDArray[np.uint32]
PassageScores = NDArray[np.float64]

_RUN = re.compile(rf"([{HAN}]+)|([^\W\d_{HAN}]+|\d+)")
_K1, _B = 1.2, 0.75


def ngrams(text: str) -> list[str]:
    """Each Chinese character, pair of characters, other word and number."""
    found: list[str] = []
    for chinese, word in _RUN.findall(folded(text)):
        found += [word] if word else [*chinese, *map(str.__add__, chinese, chinese[1:])]
    return found


def terms(text: str) -> TermIds:
    return hashed(ngrams(text))


def hashed(words: Collection[str]) -> TermIds:
    """A number for each word, which is the same in every process."""
    return np.fromiter(map(zlib.crc32, map(str.encode, words)), np.uint32, len(words))


def spread(ids: TermIds, weights: NDArray[np.floating], dimensions: int) -> PassageScores:
    """Weighted terms as a vector, by signed feature hashing."""
    return np.bincount(ids % dimensions, np.where(ids >> 31, -1, 1) * weights, dimensions).astype(float)


class Postings:
    """Which documents have each term, and how often: flat arrays, sorted by term."""

    def __init__(self, documents: Sequence[TermIds]) -> None:
        self.size = len(documents)
        self.lengths = np.array([len(document) for document in documents], np.int64)
        pairs = np.concatenate([np.empty(0, np.uint64), *documents], dtype=np.uint64) << np.uint64(32)
        pairs |= np.repeat(np.arange(self.size, dtype=np.uint64), self.lengths)
        pairs, counts = np.unique(pairs, return_counts=True)
        self._terms, self.rows = (pairs >> np.uint64(32)).astype(np.uint32), pairs.astype(np.uint32)
        self.counts = counts.astype(np.float32)

    def spans(self, wanted: TermIds) -> list[slice]:
        """Where each term stands in `rows` and `counts`."""
        return list(map(slice, self._terms.searchsorted(wanted), self._terms.searchsorted(wanted, "right")))

    def rarities(self, wanted: TermIds) -> PassageScores:
        found = self._terms.searchsorted(wanted, "right") - self._terms.searchsorted(wanted)
        return np.log1p((self.size - found + 0.5) / (found + 0.5))

    def totals(self, wanted: TermIds, weights: PassageScores) -> PassageScores:
        """For each document, the summed weight of the wanted terms that it has."""
        totals = np.zeros(self.size)
        for span, weight in zip(self.spans(wanted), weights, strict=True):
            totals[self.rows[span]] += weight
        return totals


class Bm25(Postings):
    """It is built anew after every change, which bm25s takes about twenty times as long to do."""

    def __init__(self, documents: Sequence[TermIds]) -> None:
        super().__init__(documents)
        damping = _K1 * (1 - _B + _B * self.lengths * self.size / max(self.lengths.sum(), 1))
        self._saturated = self.counts / (self.counts + damping.astype(np.float32)[self.rows])

    def scores(self, query: TermIds) -> PassageScores:
        """Each document's score, as a share of the best."""
        scores, asked = np.zeros(self.size), np.unique(query)
        for span, rarity in zip(self.spans(asked), self.rarities(asked), strict=True):
            scores[self.rows[span]] += rarity * self._saturated[span]
        return scores / (scores.max(initial=0) or 1)

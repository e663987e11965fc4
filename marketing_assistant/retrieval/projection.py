"""Vectors that carry meaning with no download, learnt from the ways in which each entry is asked.

Softmax regression maps a text's words and character n-grams to the probability of each topic. Two texts with
no word in common are then near each other if phrasings of one topic link them. That serves an entry with a
single phrasing too, although it teaches nothing itself.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.array_files import KEPT_FILES
from marketing_assistant.retrieval.cache import cached, digest
from marketing_assistant.retrieval.embedders import Vectors
from marketing_assistant.retrieval.lexicon import Lexicon
from marketing_assistant.retrieval.terms import TermIds, hashed, ngrams, spread

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_FEWEST_PHRASINGS, _MOST_PHRASINGS = 3, 32_000
"""What a topic needs to be learnt, and the limit over all topics, which bounds the time to learn."""
_LISTED_WORD, _OTHER_WORD, _CHARACTER, _PAIR = 1.3, 0.2, 1.0, 0.9
_RARITY = 0.7
"""The power of a term's inverse frequency by which it is weighed."""
_START, _ROUNDS, _BATCH = 20, 4, 256
"""The length of a topic's weights before the descent, its passes over the phrasings, and a step's size."""
_RATE, _SHOWN = 1.2, 0.7
"""The first pass's learning rate, and the share of a phrasing's terms that a step sees."""
_NO_TOPIC = 6.0
"""The score of being on no topic, which a topic must beat however few there are."""
_SHARPNESS = 2.25
"""Scales a new text's scores, which the hiding of terms in learning leaves too even."""
_UNRELATED, _SAME = 0.5, 0.75
"""The cosines between which two topics go from unrelated to being one and the same."""
_EVEN_LEAD, _LEAD_SCALE = -2, 2
"""A new text is unrelated at a lower score than a learnt one, since its unknown words score nothing."""
_LEAST_WEIGHT, _WORD_DIMENSIONS = 0.02, 256


class TaughtTopic(NamedTuple):
    phrasings: tuple[str, ...]
    miscellany: bool = False
    """Its phrasings only have in common that nothing answers them, so two texts on it are no nearer."""
    unrelated: bool = False


class _Learnt(NamedTuple):
    terms: TermIds
    """Sorted. `rarities` and `foreignness` have a value for each."""
    rarities: Vectors
    places: NDArray[np.intp]
    """Where each of the `weights` stands in the table of terms by topics, nearly all of which is 0."""
    weights: NDArray[np.float16]
    directions: NDArray[np.float16]
    """A unit vector for each topic but a miscellany. Those of topics on one matter are near each other."""
    foreignness: Vectors
    """For each term, how much it speaks for an unrelated topic against all the others."""


@lru_cache(maxsize=2 * _MOST_PHRASINGS)
def _features(text: str, lexicon: Lexicon) -> tuple[TermIds, Vectors]:
    """Numbers are left to the lexicon, which knows the few that mean something."""
    grams = (gram for gram in ngrams(lexicon.without_asides(text)) if not gram.isdigit())
    found = {gram: _CHARACTER if len(gram) == 1 else _PAIR for gram in grams}
    for word, size in lexicon.features(text).items():
        if not word.isdigit():
            found[f" {word}"] = _LISTED_WORD * size if word.startswith("=") else _OTHER_WORD
    return hashed(found), np.fromiter(found.values(), np.float32)


def _stacked(texts: Sequence[str], lexicon: Lexicon) -> tuple[NDArray[np.intp], TermIds, Vectors]:
    """The features of all the texts in a row: which text has each, its term and its size."""
    ids, sizes = zip(*(_features(text, lexicon) for text in texts), strict=True)
    return np.repeat(np.arange(len(texts)), list(map(len, ids))), np.concatenate(ids), np.concatenate(sizes)


def _unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def _probabilities(scores: Vectors) -> Vectors:
    """Of each topic, for each row. What they leave of 1 is the chance of being on none."""
    odds = np.exp(np.minimum(scores - _NO_TOPIC, 60))
    return np.asarray(odds / (1 + odds.sum(axis=1, keepdims=True)), np.float32)


def _descend(weights: Vectors, texts: "csr_array", owners: NDArray[np.intp]) -> None:
    """Gradient descent in place. A phrasing counts for more where its topic has few.

    Some of a phrasing's terms are hidden each time, so that a topic is known by any of its words.
    """
    from scipy.sparse import csr_array

    random, sizes = np.random.default_rng(0), np.bincount(owners)
    shares = _RATE * np.sqrt(sizes.mean() / sizes).astype(np.float32)
    for done in range(_ROUNDS):
        for batch in np.array_split(random.permutation(len(owners)), len(owners) // _BATCH + 1):
            whole = texts[batch]
            used, columns = np.unique(whole.indices, return_inverse=True)
            kept = whole.data / _SHOWN * (random.random(whole.nnz) < _SHOWN)
            seen = csr_array((kept, columns, whole.indptr), (len(batch), len(used)), np.float32)
            rows = weights[used]
            errors = _probabilities(seen @ rows)
            errors[np.arange(len(batch)), owners[batch]] -= 1
            rows -= seen.T @ (errors * shares[owners[batch], None] * (1 - done / _ROUNDS))
            weights[used] = rows


@lru_cache(maxsize=KEPT_FILES)
def _learn(topics: tuple[TaughtTopic, ...], lexicon: Lexicon) -> _Learnt:
    from scipy.sparse import csr_array

    owners = np.repeat(np.arange(len(topics)), [len(topic.phrasings) for topic in topics])
    rows, ids, sizes = _stacked([text for topic in topics for text in topic.phrasings], lexicon)
    terms, columns, counts = np.unique(ids, return_inverse=True, return_counts=True)
    rarities = (np.log((len(owners) + 2) / (counts + 1)) ** _RARITY).astype(np.float32)
    values = sizes * rarities[columns]
    values /= np.sqrt(np.bincount(rows, values**2))[rows]

    # The root keeps a topic's commonest word from standing for all of it.
    centres = csr_array((values, (owners[rows], columns)), (len(topics), len(terms))).sqrt()
    products = (centres @ centres.T).toarray()
    lengths = np.sqrt(products.diagonal()) + 1e-9
    weights = np.ascontiguousarray(centres.T.toarray() * (_START / lengths), np.float32)
    texts = csr_array((values, (rows, columns)), (len(owners), len(terms)))
    _descend(weights, texts, owners)
    sides = np.zeros((len(terms), 2), np.float32)
    _descend(sides, texts, np.array([topic.unrelated for topic in topics], np.intp)[owners])

    alike = np.clip((products / np.outer(lengths, lengths) - _UNRELATED) / (_SAME - _UNRELATED), 0, 1)
    coherent = np.array([not topic.miscellany for topic in topics])
    directions = (_unit(alike * coherent) * coherent[:, None]).astype(np.float16)
    places = np.flatnonzero(abs(weights) > _LEAST_WEIGHT)
    kept = weights.take(places).astype(np.float16)
    return _Learnt(terms, rarities, places, kept, directions, sides[:, 1] - sides[:, 0])


class Projection:
    """Of more topics than it can learn, the first are taken."""

    def __init__(self, topics: Sequence[TaughtTopic], lexicon: Lexicon, cache: Path) -> None:
        taught = [topic for topic in topics if len(topic.phrasings) >= _FEWEST_PHRASINGS]
        totals = np.cumsum([len(topic.phrasings) for topic in taught])
        kept = tuple(taught[: totals.searchsorted(_MOST_PHRASINGS, "right")]) or (TaughtTopic(("none",)),)
        self.identity, self._lexicon = digest(kept, lexicon), lexicon
        self._learnt = _Learnt(*cached(cache, "projection", self.identity, lambda: _learn(kept, lexicon)))
        self._unseen = self._learnt.rarities.max()
        self._directions = self._learnt.directions.astype(np.float32)
        self._weights = np.zeros((len(self._learnt.terms), len(kept)), np.float16)
        self._weights.put(self._learnt.places, self._learnt.weights)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        return np.array([self.of_phrasings([text]) for text in texts])

    def of_phrasings(self, phrasings: Sequence[str]) -> Vectors:
        """One unit vector: the topics, and then the hashed words in whatever length the topics leave."""
        owners, ids, sizes = _stacked(phrasings, self._lexicon)
        rows, seen, values = self._weighed(ids, sizes)
        values /= np.sqrt(np.bincount(owners, values**2))[owners]
        ends = np.searchsorted(owners, range(1, len(phrasings)))
        each = zip(np.split(values * seen, ends), np.split(rows, ends), strict=True)
        scores = np.array([own @ self._weights[at].astype(np.float32) for own, at in each])
        topics = _probabilities(_SHARPNESS * scores).mean(axis=0) @ self._directions
        left = np.sqrt(max(0, 1 - topics @ topics))
        return _unit(np.concatenate([topics, left * _unit(spread(ids, values, _WORD_DIMENSIONS))]))

    def unrelated(self, text: str) -> float:
        """From 0 to 1: how much more a text is like the unrelated questions than like all else."""
        rows, seen, values = self._weighed(*_features(text, self._lexicon))
        lead = (_unit(values) * seen) @ self._learnt.foreignness[rows]
        return float(1 / (1 + np.exp((_EVEN_LEAD - lead) / _LEAD_SCALE)))

    def _weighed(self, ids: TermIds, sizes: Vectors) -> tuple[NDArray[np.intp], NDArray[np.bool_], Vectors]:
        """Each term's row, whether it was learnt at all, and its size by its rarity."""
        terms, rarities = self._learnt.terms, self._learnt.rarities
        rows = np.minimum(terms.searchsorted(ids), len(terms) - 1)
        seen = terms[rows] == ids
        return rows, seen, sizes * np.where(seen, rarities[rows], self._unseen).astype(np.float32)

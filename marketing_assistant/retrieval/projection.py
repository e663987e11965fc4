"""Vectors that carry meaning with no download, learnt from the ways in which each entry is asked.

Ridge regression maps a text's words and character n-grams to the topics that it resembles. Two texts with no
word in common are then near each other if phrasings of one topic link them. That serves an entry with a
single phrasing too, although it teaches nothing itself.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.retrieval.embedders import Vectors
from marketing_assistant.retrieval.lexicon import Lexicon
from marketing_assistant.retrieval.terms import TermIds, hashed, ngrams, spread

_FORMAT = 1
"""Raise it with any change to how features are read or learnt, so that caches and indexes are rebuilt."""
_FEWEST_PHRASINGS, _MOST_PHRASINGS = 3, 6000
"""What a topic needs to be learnt, and the limit over all topics: memory grows with its square."""
_LISTED_WORD, _OTHER_WORD, _CHARACTER, _PAIR = 1.5, 0.4, 0.7, 0.45
_RIDGE = 1.5
_UNRELATED, _SAME = 0.5, 0.7
"""The cosines between which two sources' topics go from unrelated to being one and the same."""
_GAIN = 1.7
"""Regression shrinks its answers. This brings a plain case of a topic to a length of about 1."""
_WORD_DIMENSIONS = 256
_KEPT_FILES = 3


class Topic(NamedTuple):
    source: str
    phrasings: tuple[str, ...]


class _Learnt(NamedTuple):
    terms: TermIds
    """Sorted. The other arrays have a row for each."""
    rarities: Vectors
    weights: NDArray[np.float16]


def _features(text: str, lexicon: Lexicon) -> tuple[TermIds, Vectors]:
    found = {gram: _CHARACTER if len(gram) == 1 else _PAIR for gram in ngrams(text)}
    for word, size in lexicon.features(text).items():
        found[f" {word}"] = _LISTED_WORD * size if word.startswith("=") else _OTHER_WORD * max(size, 1)
    return hashed(found), np.fromiter(found.values(), np.float32)


def _unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def _learn(topics: Sequence[Topic], lexicon: Lexicon) -> _Learnt:
    from scipy.linalg import solve
    from scipy.sparse import csr_array

    read = [_features(text, lexicon) for topic in topics for text in topic.phrasings]
    owners = np.repeat(np.arange(len(topics)), [len(topic.phrasings) for topic in topics])
    rows = np.repeat(np.arange(len(read)), [len(ids) for ids, _ in read])
    terms, columns, counts = np.unique(np.concatenate([ids for ids, _ in read]), False, True, True)
    rarities = np.log((len(read) + 1) / (counts + 1)).astype(np.float32)
    values = np.concatenate([sizes for _, sizes in read]) * rarities[columns]
    values /= np.sqrt(np.bincount(rows, values**2))[rows] + 1e-9
    texts = csr_array((values, (rows, columns)), (len(read), len(terms)))

    # An FAQ entry and a playbook entry on one matter share their target, so each learns from the other.
    centres = _unit(csr_array((values, (owners[rows], columns)), (len(topics), len(terms))).toarray())
    sources = np.array([topic.source for topic in topics])
    alike = np.clip((centres @ centres.T - _UNRELATED) / (_SAME - _UNRELATED), 0, 1)
    targets = _unit(alike * (sources[:, None] != sources) + np.eye(len(topics)))

    kernel = (texts @ texts.T).toarray()
    kernel[np.diag_indices(len(read))] += _RIDGE
    weights = texts.T @ solve(kernel, targets[owners], assume_a="pos", overwrite_a=True)
    return _Learnt(terms, rarities, (_GAIN * weights).astype(np.float16))


_learn_once = lru_cache(maxsize=_KEPT_FILES)(_learn)


def _cached(path: Path, topics: tuple[Topic, ...], lexicon: Lexicon) -> _Learnt:
    """A file that is missing, damaged or cannot be written only costs the time to learn again."""
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as stored:
        return _Learnt(*(stored[name] for name in _Learnt._fields))
    learnt = _learn_once(topics, lexicon)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(f"projection-{uuid4().hex}.npz")
        np.savez(unfinished, **learnt._asdict())
        unfinished.replace(path)
        for old in sorted(path.parent.glob("projection-*"), key=lambda p: -p.stat().st_mtime)[_KEPT_FILES:]:
            old.unlink()
    return learnt


class Projection:
    """Of more topics than it can learn, the first are taken."""

    def __init__(self, topics: Sequence[Topic], lexicon: Lexicon, cache: Path) -> None:
        taught = [topic for topic in topics if len(topic.phrasings) >= _FEWEST_PHRASINGS]
        totals = np.cumsum([len(topic.phrasings) for topic in taught])
        kept = tuple(taught[: totals.searchsorted(_MOST_PHRASINGS, "right")]) or (Topic("", ("none",)),)
        self.identity = hashlib.sha256(ascii((_FORMAT, kept, lexicon.words)).encode()).hexdigest()[:16]
        self._lexicon = lexicon
        self._learnt = _cached(cache / f"projection-{self.identity}.npz", kept, lexicon)
        self._unseen = self._learnt.rarities.max() + np.log(2)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        return np.array([self.of_phrasings([text]) for text in texts])

    def of_phrasings(self, phrasings: Sequence[str]) -> Vectors:
        """One unit vector: the topics, and then the hashed words in whatever length the topics leave."""
        topics, words = (np.mean(part, axis=0) for part in zip(*map(self._parts, phrasings), strict=True))
        left = np.sqrt(max(0, 1 - topics @ topics))
        return _unit(np.concatenate([topics, left * _unit(words)]))

    def _parts(self, text: str) -> tuple[Vectors, Vectors]:
        terms, rarities, weights = self._learnt
        ids, sizes = _features(text, self._lexicon)
        rows = np.minimum(terms.searchsorted(ids), len(terms) - 1)
        seen = terms[rows] == ids
        values = _unit(sizes * np.where(seen, rarities[rows], self._unseen))
        return values[seen] @ weights[rows[seen]], _unit(spread(ids, values, _WORD_DIMENSIONS))

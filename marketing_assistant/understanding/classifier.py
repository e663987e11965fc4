"""A linear classifier of whole messages, trained from the examples in `knowledge_base/`."""

import hashlib
import itertools
import re
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from marketing_assistant.resources import Resources
from marketing_assistant.understanding.message import folded
from marketing_assistant.understanding.vocabulary import FOLDER, Vocabulary

Embed = Callable[[list[str]], np.ndarray]
_SHARED_CUES = ("network", "off_topic", "policy", "question", "wish", "price")
_CUE_WEIGHT = 0.45
_READ = 400
"""Characters of a message that are classified."""


class Classifier:
    """Labels are the scenarios and those of `examples.yaml`, which are what it rejects into."""

    def __init__(
        self, resources: Resources, words: Vocabulary, embed: Embed | None, cache: Path | None
    ) -> None:
        self._words, self._embed = words, embed
        examples = resources.load(f"{FOLDER}/examples.yaml", dict[str, tuple[str, ...]])
        for intent, scenario in resources.scenarios.by_intent.items():
            examples[intent] = (
                *scenario.examples,
                scenario.opener.zh,
                scenario.means.zh,
                scenario.opener["en"],
            )
        labels = [label for label, texts in examples.items() for _ in texts]
        texts = [folded(text) for group in examples.values() for text in group]
        cues = [cue.source for s in words.scenarios.values() for cue in (s.cues, s.hints, s.near_misses)]
        cues += [getattr(words, name).source for name in _SHARED_CUES]
        probe = self._meaning(texts[:1]).round(2).tolist()  # Tells one embedder from another.
        key = hashlib.sha256(repr((labels, texts, cues, probe, _CUE_WEIGHT)).encode()).hexdigest()[:16]
        path = cache / f"classifier-{key}.npz" if cache else None
        arrays = _stored(path) or _store(path, self._trained(texts, labels))
        self._labels = [str(label) for label in arrays["labels"]]
        self._columns = {str(gram): column for column, gram in enumerate(arrays["grams"])}
        self._idf, self._weights, self._bias = arrays["idf"], arrays["weights"], arrays["bias"]

    def probabilities(self, text: str) -> dict[str, float]:
        """For a folded text, the likeliest label first."""
        text = text[:_READ]
        row = _row(_grams(text), self._columns, self._idf)
        dense = self._dense([text])[0]
        scores = self._bias + dense @ self._weights[len(self._columns) :]
        scores = scores + np.array(list(row.values())) @ self._weights[list(row)]
        odds = np.exp(scores - scores.max())
        pairs = zip(self._labels, (odds / odds.sum()).tolist(), strict=True)
        return dict(sorted(pairs, key=lambda pair: -pair[1]))

    def _meaning(self, texts: list[str]) -> np.ndarray:
        if self._embed is None:
            return np.zeros((len(texts), 0))
        vectors = np.asarray(self._embed(texts), dtype=float)
        return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))

    def _dense(self, texts: list[str]) -> np.ndarray:
        """How often each list of cues and hints occurs, then the embedding."""
        scenarios = self._words.scenarios.values()
        cues = [cue for s in scenarios for cue in (s.cues, s.hints, s.near_misses)]
        cues += [getattr(self._words, name) for name in _SHARED_CUES]
        counts = [[len({match[0] for match in cue.every(text)}) for cue in cues] for text in texts]
        return np.hstack([_CUE_WEIGHT * np.log2(1 + np.minimum(counts, 3)), self._meaning(texts)])

    def _trained(self, texts: list[str], labels: list[str]) -> dict[str, np.ndarray]:
        from scipy import sparse
        from sklearn.linear_model import LogisticRegression
        from threadpoolctl import threadpool_limits

        documents = [_grams(text) for text in texts]
        frequency = Counter(gram for grams in documents for gram in grams)
        columns = {gram: column for column, gram in enumerate(frequency)}
        idf = np.log((1 + len(texts)) / (1 + np.array(list(frequency.values())))) + 1
        rows = [_row(grams, columns, idf) for grams in documents]
        cells = [(weight, index, column) for index, row in enumerate(rows) for column, weight in row.items()]
        weights, *positions = zip(*cells, strict=True)
        features = sparse.hstack([sparse.csr_matrix((weights, tuple(positions))), self._dense(texts)]).tocsr()
        with threadpool_limits(1):
            model = LogisticRegression(C=30, class_weight="balanced", max_iter=300).fit(features, labels)
        return {
            "labels": model.classes_,
            "grams": np.array(list(columns)),
            "idf": idf,
            "weights": model.coef_.T,
            "bias": model.intercept_,
        }


def _grams(text: str) -> Counter[str]:
    """Single and paired Chinese characters and English words."""
    grams: Counter[str] = Counter()
    for run in re.findall(r"[^\W_]+(?: [a-z]+)*", re.sub(r"\d+", "0", text)):
        tokens = re.findall(r"[a-z]+|\S", run)
        grams.update([*tokens, *map(" ".join, itertools.pairwise(tokens))])
    return grams


def _row(grams: Counter[str], columns: dict[str, int], idf: np.ndarray) -> dict[int, float]:
    """Unit-length TF-IDF. Unknown grams count in the length, so that a strange text scores low."""
    rarest = float(idf.max())
    weights = {gram: float(idf[columns[gram]]) if gram in columns else rarest / 2 for gram in grams}
    length = sum(weight**2 for weight in weights.values()) ** 0.5
    return {columns[gram]: weight / length for gram, weight in weights.items() if gram in columns}


def _stored(path: Path | None) -> dict[str, np.ndarray] | None:
    if path is None:
        return None
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return dict(arrays)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None


def _store(path: Path | None, arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Keeps the arrays for the next start, if the folder allows."""
    if path:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
                np.savez(file, allow_pickle=False, **arrays)
            Path(file.name).replace(path)
    return arrays

"""A multinomial logistic regression over named features, in which each row may rule labels out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import compress, count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from marketing_assistant.array_files import read_arrays, write_arrays

Probabilities = dict[str, float]

_EPOCHS, _BATCH, _RATE, _DROPOUT = 14, 96, 0.33, 0.35
_AVERAGED = 10
"""The weights are the mean of this many last passes, so that the order of the examples matters less."""
_SETTLED = 100
"""A feature that already has weights moves as if it had seen this much error, unless a label is new."""
_RULED_OUT, _STEP = -30.0, 1 / 16


class TrainingRow(NamedTuple):
    features: list[str]
    label: str
    allowed: Collection[str] | None = None
    weight: float = 1


class LinearModel:
    def __init__(self, labels: Iterable[str], features: Iterable[str], weights: np.ndarray) -> None:
        self.labels, self.weights = list(labels), weights
        self.columns = {feature: column for column, feature in enumerate(features)}

    def probabilities(self, features: Iterable[str], allowed: Collection[str] | None = None) -> Probabilities:
        columns = [self.columns[feature] for feature in set(features) if feature in self.columns]
        scores = self.weights[sorted(columns)].sum(axis=0, dtype=float) * _STEP
        odds = dict(zip(self.labels, np.exp(scores - scores.max()).tolist(), strict=True))
        odds = odds if allowed is None else {label: odds.get(label, 0) + 1e-30 for label in allowed}
        total = sum(odds.values())
        return {label: odd / total for label, odd in odds.items()}


Models = dict[str, LinearModel]


def read_models(path: Path) -> Models | None:
    """None where the file is missing or damaged."""
    arrays = read_arrays(path) or {}
    names = {name: each.tobytes().decode().split("\n") for name, each in arrays.items() if "." in name}
    heads = (name for name in arrays if "." not in name)
    return {h: LinearModel(names[f"{h}.labels"], names[f"{h}.features"], arrays[h]) for h in heads} or None


def write_models(path: Path, models: Models, kept: int = 1) -> None:
    arrays = {head: model.weights for head, model in models.items()}
    for head, model in models.items():
        for part, names in (("labels", model.labels), ("features", model.columns)):
            arrays[f"{head}.{part}"] = np.frombuffer("\n".join(names).encode(), np.uint8)
    write_arrays(path, arrays, kept=kept, compressed=True)


def trained(
    rows: Sequence[TrainingRow], labels: Sequence[str], runs: int = 1, start: LinearModel | None = None
) -> LinearModel:
    """It goes on from the weights of `start`. The mean of several runs is steadier, and takes longer."""
    start = start or LinearModel(labels, (), np.zeros((0, len(labels))))
    columns = defaultdict(count(len(start.columns)).__next__, start.columns)
    coded = [np.array(sorted({columns[each] for each in sorted(row.features)}), np.int32) for row in rows]
    first = np.zeros((len(columns), len(labels)), np.float32)
    for label in {*labels} & {*start.labels}:
        first[: len(start.columns), labels.index(label)] = start.weights[:, start.labels.index(label)] * _STEP
    weights = sum(_weights(rows, coded, labels, first, seed) for seed in range(runs))
    steps = in_steps(np.divide(weights, runs))
    kept = np.count_nonzero(steps, axis=1) > 0
    return LinearModel(labels, compress(columns, map(bool, kept)), steps[kept])


def _weights(
    rows: Sequence[TrainingRow],
    coded: Sequence[np.ndarray],
    labels: Sequence[str],
    first: np.ndarray,
    seed: int,
) -> np.ndarray:
    """AdaGrad on small batches. Dropping features at random makes it lean on many words, and not on one."""
    from scipy import sparse

    targets = np.array([labels.index(row.label) for row in rows])
    importance = np.array([row.weight for row in rows], np.float32)
    masks = {
        allowed: np.array([0 if allowed is None or each in allowed else _RULED_OUT for each in labels], "f")
        for allowed in {row.allowed for row in rows}
    }
    ruled_out = np.array([masks[row.allowed] for row in rows])
    chance = np.random.default_rng(seed)
    order = chance.permutation(len(rows))
    batches = []
    for start in range(0, len(rows), _BATCH):
        batch = order[start : start + _BATCH]
        used, local = np.unique(np.concatenate([coded[at] for at in batch]), return_inverse=True)
        ends = np.cumsum([0, *(len(coded[at]) for at in batch)])
        batches.append((batch, used, sparse.csr_matrix((np.ones(len(local), "f"), local, ends))))
    weights = first.copy()
    squares = np.where(first.any(axis=1) & first.any(axis=0).all(), _SETTLED, 1).astype(np.float32)
    mean = np.zeros_like(weights)
    for epoch in range(_EPOCHS):
        for number in chance.permutation(len(batches)):
            batch, used, matrix = batches[number]
            matrix.data = (chance.random(len(matrix.data), np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
            local_weights = weights.take(used, axis=0)
            scores = matrix @ local_weights + ruled_out[batch]
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), targets[batch]] -= 1
            gradient = matrix.T @ (errors * importance[batch, None])
            squares[used] += np.einsum("ij,ij->i", gradient, gradient)
            gradient *= (_RATE / np.sqrt(squares[used]))[:, None]
            weights[used] = np.subtract(local_weights, gradient, out=gradient)
        if epoch >= _EPOCHS - _AVERAGED:
            mean += weights / _AVERAGED
    return mean


def in_steps(weights: np.ndarray) -> np.ndarray:
    """Weights as small whole numbers. Most become 0, which keeps the stored models small."""
    steps: np.ndarray = np.clip(np.round(weights / _STEP), -127, 127).astype(np.int8)
    return steps

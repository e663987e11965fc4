"""Arrays that are slow to make, kept in the data folder under a digest of what they are made from."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from marketing_assistant.array_files import read_arrays, write_arrays
from marketing_assistant.retrieval.lexicon import Lexicon

_FORMAT = 10
"""Raise it with any change to how features are read or learnt, so that caches and indexes are rebuilt."""

Arrays = Sequence[NDArray[Any]]


def digest(texts: object, lexicon: Lexicon) -> str:
    made_from = repr((_FORMAT, texts, lexicon.words.model_dump_json()))
    return hashlib.sha256(made_from.encode(errors="replace")).hexdigest()[:16]


def cached(folder: Path, kind: str, key: str, make: Callable[[], Arrays]) -> Arrays:
    """A file that is missing, damaged or cannot be written only costs the time to make them again."""
    path = folder / f"{kind}-{key}.npz"
    if stored := read_arrays(path):
        return list(stored.values())
    arrays = make()
    with suppress(OSError):
        write_arrays(path, {f"arr_{number}": array for number, array in enumerate(arrays)})
    return arrays

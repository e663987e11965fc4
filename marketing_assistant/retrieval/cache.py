"""Arrays that are slow to make, kept in the data folder under a digest of what they are made from."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.retrieval.lexicon import Lexicon

KEPT_FILES = 3
_FORMAT = 7
"""Raise it with any change to how features are read or learnt, so that caches and indexes are rebuilt."""

Arrays = Sequence[NDArray[Any]]


def digest(texts: object, lexicon: Lexicon) -> str:
    made_from = repr((_FORMAT, texts, lexicon.words.model_dump_json()))
    return hashlib.sha256(made_from.encode(errors="replace")).hexdigest()[:16]


def cached(folder: Path, kind: str, key: str, make: Callable[[], Arrays]) -> Arrays:
    """A file that is missing, damaged or cannot be written only costs the time to make them again."""
    path = folder / f"{kind}-{key}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as stored:
        return list(stored.values())
    arrays = make()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = folder / f"{kind}-{uuid4().hex}.npz"
        np.savez(unfinished, *arrays)
        unfinished.replace(path)
        for old in sorted(folder.glob(f"{kind}-*"), key=lambda each: -each.stat().st_mtime)[KEPT_FILES:]:
            old.unlink()
    return arrays

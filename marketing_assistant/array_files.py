"""Files of arrays that are slow to make. Each is named `KIND-DIGEST.npz`, after what it was made from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

NamedArrays = Mapping[str, NDArray[Any]]
KEPT_FILES = 3


def read_arrays(path: Path) -> NamedArrays | None:
    """None where the file is missing or damaged."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, BadZipFile):
        return None


def write_arrays(path: Path, arrays: NamedArrays, kept: int = KEPT_FILES, compressed: bool = False) -> None:
    """Writes the file whole or not at all, and deletes all but the newest of its kind."""
    kind = path.name.partition("-")[0]
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{kind}-{uuid4().hex}.npz")
    (np.savez_compressed if compressed else np.savez)(unfinished, allow_pickle=False, **arrays)
    unfinished.replace(path)
    for old in sorted(path.parent.glob(f"{kind}-*.npz"), key=lambda each: -each.stat().st_mtime)[kept:]:
        old.unlink()

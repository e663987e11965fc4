"""Token counts: tiktoken's once its vocabulary is on disk, and a safe estimate until then."""

import hashlib
import math
import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.request import urlopen

from marketing_assistant.wording import UserError

if TYPE_CHECKING:
    from tiktoken import Encoding

VOCABULARY_URL = "https://openaipublic.blob.core.windows.net/encodings/cl100k_base.tiktoken"
VOCABULARY_SHA256 = "223921b76ee99bde995b7ff738513eef100fb51d18c93597a113bcffe865b2a7"
_CACHE_VARIABLE = "TIKTOKEN_CACHE_DIR"
_loading = threading.Lock()


def estimate(text: str) -> int:
    """A token for every two bytes: 1.5 for a Chinese character, where cl100k_base averages about 1.1."""
    return math.ceil(len(text.encode(errors="replace")) / 2)


class Tokens:
    """tiktoken downloads with no timeout, so it is only called once the file is there and intact."""

    def __init__(self, home: Path) -> None:
        folder = Path(os.environ.get(_CACHE_VARIABLE) or home / "tiktoken")
        self._file = folder / hashlib.sha1(VOCABULARY_URL.encode()).hexdigest()
        self._encoding: Encoding | None = None

    @property
    def exact(self) -> bool:
        return self._encoding is not None

    def count(self, text: str) -> int:
        return len(self._encoding.encode_ordinary(text)) if self._encoding else estimate(text)

    def load(self) -> None:
        """Switches to exact counts if the vocabulary is on disk."""
        if not self.exact and self._file.is_file() and _intact(self._file.read_bytes()):
            import tiktoken

            with _loading:
                os.environ[_CACHE_VARIABLE] = str(self._file.parent)
                self._encoding = tiktoken.get_encoding("cl100k_base")

    def install(self, file: Path | None = None) -> None:
        """Takes the vocabulary from a file, or downloads it."""
        try:
            with file.open("rb") if file else urlopen(VOCABULARY_URL, timeout=30) as source:
                data = source.read()
        except OSError as error:
            raise UserError("errors.vocabulary_unreachable", url=VOCABULARY_URL) from error
        if not _intact(data):
            raise UserError("errors.vocabulary_damaged", url=VOCABULARY_URL)
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.write_bytes(data)
        self.load()


def _intact(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == VOCABULARY_SHA256

"""What one Chroma collection holds."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.embedders import Vectors

EVERY_SCENARIO = "*"


def scenarios_of(passage: Passage) -> tuple[str, ...]:
    return passage.intents or (EVERY_SCENARIO,)


def _id(passage: Passage) -> str:
    """Changes with anything that the index holds of the passage."""
    held = (passage.kind, passage.source, passage.title, passage.text, passage.intents)
    return hashlib.blake2b(repr(held).encode(), digest_size=12).hexdigest()


class Indexed(ABC):
    """Passages, and the way to their vectors."""

    prefix: str
    """Tells its collection from the others of one knowledge base."""
    batch: int
    """How many passages are embedded and stored in one step."""
    links = 16
    """How many neighbours a vector has in Chroma's graph."""

    def __init__(self, base: str, passages: Iterable[Passage]) -> None:
        self.base = base
        by_id = {_id(passage): passage for passage in passages}
        self.passages = list(by_id.values())
        self.rows = {key: row for row, key in enumerate(by_id)}

    @property
    @abstractmethod
    def identity(self) -> str:
        """Differs between ways of embedding whose vectors cannot be mixed."""

    @abstractmethod
    def embed(self, passages: Sequence[Passage]) -> Vectors: ...

    @abstractmethod
    def embed_queries(self, queries: list[str]) -> Vectors: ...

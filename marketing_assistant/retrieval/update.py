"""One pass that makes a Chroma collection hold exactly what it should."""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from marketing_assistant.retrieval.chroma import Place
from marketing_assistant.retrieval.indexed import Indexed, scenarios_of

_DIGEST = 12
_PAGE = 5000
"""Under the most that Chroma takes in one call."""


def _batches(keys: list[str], size: int) -> list[list[str]]:
    return [keys[at : at + size] for at in range(0, len(keys), size)]


class Update:
    """A collection is named for its knowledge base, content and embedder, so that vectors never mix."""

    collection: Any = None

    def __init__(self, place: Place, content: Indexed) -> None:
        self._place, self._content = place, content
        self._probe = content.embed_queries(["test"])
        identity = f"{content.identity} {self._probe.shape[1]}"
        digest = hashlib.sha256(identity.encode()).hexdigest()[:_DIGEST]
        self._name = f"{place.prefix}kb-{content.base}-{content.prefix}{digest}"
        self._client = place.client
        place.call(self._client.heartbeat, quick=True)

    def steps(self) -> Iterator[float]:
        """Does the work, yielding the share that is done. A damaged collection is dropped."""
        from chromadb.errors import InternalError

        graph = {"space": "cosine", "ef_search": 300, "max_neighbors": self._content.links}
        options = {"configuration": {"hnsw": graph}, "embedding_function": None}
        self.collection = self._run(self._client.get_or_create_collection, self._name, **options)
        try:
            held, wanted = self._held(), self._content.rows
            for keys in _batches(sorted(held - wanted.keys()), _PAGE):
                self._run(self.collection.delete, keys)
            batches = _batches([key for key in wanted if key not in held], self._content.batch)
            for done, keys in enumerate(batches, 1):
                self._add(keys)
                yield done / len(batches)
            self._run(self.collection.query, self._probe, n_results=1, include=[])
        except InternalError:
            self._run(self._client.delete_collection, self._name)
            raise
        self._drop_other_embedders()

    def _run(self, method: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        return self._place.call(partial(method, *arguments, **named))

    def _held(self) -> set[str]:
        offsets = range(0, self._run(self.collection.count), _PAGE)
        pages = (self._run(self.collection.get, include=[], limit=_PAGE, offset=at) for at in offsets)
        return {key for page in pages for key in page["ids"]}

    def _add(self, keys: list[str]) -> None:
        passages = [self._content.passages[self._content.rows[key]] for key in keys]
        labels = [{"kind": p.kind, "source": p.source, "intents": [*scenarios_of(p)]} for p in passages]
        self._run(self.collection.upsert, keys, self._content.embed(passages), labels)

    def _drop_other_embedders(self) -> None:
        for other in self._run(self._client.list_collections):
            if other.name[:-_DIGEST] == self._name[:-_DIGEST] and other.name != self._name:
                self._run(self._client.delete_collection, other.name)

"""The vector index: derived from the corpus, and brought back in step after any change or fault."""

import hashlib
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from marketing_assistant.knowledge.chroma import QUERY_SECONDS, WRITE_SECONDS, Folder, Memory, Place, Server
from marketing_assistant.knowledge.corpus import EVERY_SCENARIO, Corpus, scenarios_of, searchable
from marketing_assistant.knowledge.embedders import Embedder
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

Progress = Callable[[float], object]
"""Told the share of the work that is done, from 0 to 1."""

RETRY_SECONDS = 5.0
_PAGE = 5000
_CONFIGURATION = {"hnsw": {"space": "cosine"}}


class _Ready(NamedTuple):
    corpus: Corpus
    collection: Any


class Index:
    """No method raises for a fault of Chroma or the embedder: it is kept in `problem`."""

    def __init__(self, settings: Settings, embedder: Embedder, current: Callable[[], Corpus]) -> None:
        self._embedder, self._current = embedder, current
        self._lasting = Server(settings.chroma_url) if settings.chroma_url else Folder(settings.home)
        self._place: Place | None = None
        self._ready: _Ready | None = None
        self._syncing, self._starting = threading.Lock(), threading.Lock()
        self._worker: threading.Thread | None = None
        self._retry_at, self._closed = 0.0, False
        self.problem: UserError | None = None

    def sync(self, progress: Progress | None = None) -> None:
        """Makes the index match the database, waiting for as long as that takes."""
        with self._syncing:
            # Looking again afterwards mends what was undone of another process's newer work.
            while not self._closed and not self.holds(corpus := self._current()):
                if not self._attempt(corpus, progress):
                    self._retry_at = time.monotonic() + RETRY_SECONDS
                    return

    def follow(self, progress: Progress | None = None) -> None:
        """Syncs after a change, unless the index is another process's to keep."""
        with self._starting:
            wanted = not self._closed and (self._place is not None or self._claim())
        if wanted:
            self.sync(progress)

    def catch_up(self, corpus: Corpus, patience: float | None) -> None:
        """Starts a sync in the background if one is due. During an outage nobody waits for it."""
        if self.holds(corpus) or time.monotonic() < self._retry_at:
            return
        with self._starting:
            if self._worker is None or not self._worker.is_alive():
                self._worker = threading.Thread(target=self._sync_quietly, name="knowledge-index")
                self._worker.start()
            worker = self._worker
        worker.join(0 if self.problem else patience)

    def holds(self, corpus: Corpus) -> bool:
        ready = self._ready
        return ready is not None and ready.corpus is corpus

    def nearest(
        self, corpus: Corpus, query: str, intent: str | None, kinds: Sequence[str], limit: int
    ) -> dict[int, float] | None:
        """Rows of the corpus with their cosine to the query, or None where the index cannot say."""
        ready, place = self._ready, self._place
        if ready is None or place is None or ready.corpus is not corpus:
            return None
        where: dict[str, Any] = {"kind": {"$in": list(kinds)}}
        if intent:
            scenarios = [{"intents": {"$contains": name}} for name in (intent, EVERY_SCENARIO)]
            where = {"$and": [where, {"$or": scenarios}]}
        try:
            ask = partial(ready.collection.query, n_results=limit, where=where, include=["distances"])
            found = place.call(partial(ask, self._embedder([query])), QUERY_SECONDS)
        except Exception as error:
            self._fail(error)
            return None
        hits = zip(found["ids"][0], found["distances"][0], strict=True)
        return {corpus.rows[key]: 1 - distance for key, distance in hits if key in corpus.rows}

    def recheck(self) -> None:
        """Compares the index with the database again, even if it seemed in step."""
        self._ready = None
        self.sync()

    def close(self) -> None:
        self._closed = True
        with self._syncing:
            self._ready = None
            for place in {self._lasting, self._place or self._lasting}:
                place.close()

    def _sync_quietly(self) -> None:
        with suppress(UserError):  # the database is down, which the caller hears from its own queries
            self.sync()

    def _fail(self, error: BaseException) -> None:
        key = "knowledge.server_down" if isinstance(self._lasting, Server) else "knowledge.index_broken"
        self._ready = None
        self.problem = error if isinstance(error, UserError) else UserError(key, cause=type(error).__name__)

    def _claim(self) -> bool:
        return isinstance(self._lasting, Server) or self._lasting.claim()

    def _choose_place(self) -> Place:
        with self._starting:
            if self._place is not self._lasting and self._claim():
                if self._place:
                    self._ready = None
                    self._place.close()
                self._place = self._lasting
            self._place = self._place or Memory()
            return self._place

    def _attempt(self, corpus: Corpus, progress: Progress | None) -> bool:
        """Updates the index, and if that fails on a local one, builds it from nothing."""
        for _ in range(1 if isinstance(self._lasting, Server) else 2):
            place = self._lasting
            try:
                collection = self._update(self._choose_place(), corpus, progress)
            except UserError as error:
                self._fail(error)
                return False
            except Exception as error:
                self._fail(error)
                (self._place or place).reset()
            else:
                self._ready, self.problem, self._retry_at = _Ready(corpus, collection), None, 0.0
                return True
        return False

    def _update(self, place: Place, corpus: Corpus, progress: Progress | None) -> Any:
        def run(method: Callable[..., Any], *args: Any, **named: Any) -> Any:
            return place.call(partial(method, *args, **named), WRITE_SECONDS)

        family = f"{place.prefix}kb-{corpus.stock.revision.base}-"
        probe = self._embedder([family])
        identity = f"{self._embedder.identity} {probe.shape[1]}"
        name = family + hashlib.sha256(identity.encode()).hexdigest()[:12]
        client = place.client
        with place.writing():
            collection = run(
                client.get_or_create_collection, name, configuration=_CONFIGURATION, embedding_function=None
            )
            held: set[str] = set()
            for offset in range(0, run(collection.count), _PAGE):
                held.update(run(collection.get, include=[], limit=_PAGE, offset=offset)["ids"])
            for keys in _batches(sorted(held - corpus.rows.keys()), _PAGE):
                run(collection.delete, keys)
            batches = _batches([key for key in corpus.rows if key not in held], self._embedder.batch)
            for done, keys in enumerate(batches, 1):
                if self._closed:
                    return collection
                passages = [corpus.passages[corpus.rows[key]] for key in keys]
                labels = [
                    {"kind": p.kind, "source": p.source, "intents": [*scenarios_of(p)]} for p in passages
                ]
                run(collection.upsert, keys, self._embedder([searchable(p) for p in passages]), labels)
                if progress:
                    progress(done / len(batches))
            run(collection.query, probe, n_results=1, include=[])
            for other in run(client.list_collections):
                if other.name.startswith(family) and other.name != name:
                    run(client.delete_collection, other.name)
        return collection


def _batches(keys: list[str], size: int) -> list[list[str]]:
    return [keys[at : at + size] for at in range(0, len(keys), size)]

"""The vector index: derived from the corpus, and brought back in step after any change or fault."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from marketing_assistant.retrieval.chroma import Folder, Memory, Place, Server
from marketing_assistant.retrieval.corpus import EVERY_SCENARIO, Corpus
from marketing_assistant.retrieval.embedders import Embedder
from marketing_assistant.retrieval.update import Update
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

IndexProgress = Callable[[float], object]
"""Told the share of the work that is done, from 0 to 1."""

RETRY_SECONDS = 5.0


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

    def sync(self, progress: IndexProgress | None = None) -> None:
        """Makes the index match the database, waiting for as long as that takes."""
        with self._syncing:
            # Looking again afterwards mends what was undone of another process's newer work.
            while not self._closed and not self.holds(corpus := self._current()):
                if not self._attempt(corpus, progress):
                    self._retry_at = time.monotonic() + RETRY_SECONDS
                    return

    def follow(self, progress: IndexProgress | None = None) -> None:
        """Syncs after a change, unless the index is another process's to keep."""
        with self._starting:
            wanted = not self._closed and (self.opened or self._claim())
        if wanted:
            self.sync(progress)

    def sync_soon(self) -> threading.Thread | None:
        """Starts a sync in the background, unless one is running or has just failed."""
        with self._starting:
            if time.monotonic() >= self._retry_at and not (self._worker and self._worker.is_alive()):
                self._worker = threading.Thread(target=self._sync_quietly, name="knowledge-index")
                self._worker.start()
            return self._worker

    def catch_up(self, corpus: Corpus, patience: float | None) -> None:
        """Waits some seconds for the index to hold the corpus. During an outage nobody waits."""
        if not self.holds(corpus) and (worker := self.sync_soon()):
            worker.join(0 if self.problem else patience)

    @property
    def opened(self) -> bool:
        return self._place is not None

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
            found = place.call(partial(ask, self._embedder([query])), quick=True)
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

    def _attempt(self, corpus: Corpus, progress: IndexProgress | None) -> bool:
        """Updates the index. A second try starts from a new client and, after damage, from nothing."""
        for _ in range(2):
            try:
                place = self._choose_place()
                update = Update(place, self._embedder, corpus)
                with place.writing():
                    for share in takewhile(lambda _: not self._closed, update.steps()):
                        if progress:
                            progress(share)
            except (UserError, TimeoutError) as error:
                self._fail(error)
                return False
            except Exception as error:
                self._fail(error)
                (self._place or self._lasting).reset()
            else:
                self._ready, self.problem, self._retry_at = _Ready(corpus, update.collection), None, 0.0
                return True
        return False

"""The vector index: derived from the database, and brought back in step after any change or fault."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from marketing_assistant.retrieval.chroma import Folder, Memory, Place, Server
from marketing_assistant.retrieval.indexed import Indexed
from marketing_assistant.retrieval.update import Update
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

IndexProgress = Callable[[float], object]
"""Told the share of the work that is done, from 0 to 1."""

RETRY_SECONDS = 5.0
_LOOK_SECONDS = 0.01


class _Ready(NamedTuple):
    content: Indexed
    collection: Any


class Index:
    """No method raises for a fault of Chroma or the embedder: it is kept in `problem`."""

    def __init__(self, settings: Settings, wanted: Sequence[Callable[[], Indexed]]) -> None:
        """`wanted` gives what each collection should hold just now, the most urgent first."""
        self._wanted = wanted
        self._lasting = Server(settings.chroma_url) if settings.chroma_url else Folder(settings.home)
        self._place: Place | None = None
        self._ready: dict[str, _Ready] = {}
        self._syncing, self._starting = threading.Lock(), threading.Lock()
        self._worker: threading.Thread | None = None
        self._retry_at, self._closed = 0.0, False
        self.problem: UserError | None = None

    def sync(self, progress: IndexProgress | None = None) -> None:
        """Makes the index match the database, waiting for as long as that takes."""
        with self._syncing:
            # Looking again afterwards mends what was undone of another process's newer work.
            while not self._closed:
                stale = next((now for wanted in self._wanted if not self.holds(now := wanted())), None)
                if stale is None:
                    self.problem, self._retry_at = None, 0.0
                    return
                if not self._attempt(stale, None if stale.prefix else progress):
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

    def catch_up(self, content: Indexed, patience: float) -> None:
        """Waits some seconds for the index to hold the content. During an outage nobody waits."""
        if not self.holds(content) and (worker := self.sync_soon()):
            deadline = time.monotonic() + patience
            while worker.is_alive() and not self.holds(content) and not self.problem:
                if time.monotonic() >= deadline:
                    return
                worker.join(_LOOK_SECONDS)

    @property
    def opened(self) -> bool:
        return self._place is not None

    def holds(self, content: Indexed) -> bool:
        ready = self._ready.get(content.prefix)
        return ready is not None and ready.content is content

    def nearest(
        self,
        content: Indexed,
        queries: list[str],
        limit: int,
        where: dict[str, Any] | None = None,
        including: Sequence[int] = (),
    ) -> list[dict[int, float]] | None:
        """For each query, rows with their cosine, nearest first. None where the index cannot say.

        Chroma's search is approximate and can pass over even the nearest, so likely rows can be included.
        """
        ready, place = self._ready.get(content.prefix), self._place
        if ready is None or place is None or ready.content is not content:
            return None
        try:
            ask = partial(ready.collection.query, n_results=limit, where=where, include=["distances"])
            vectors = content.embed_queries(queries)
            found = place.call(partial(ask, vectors), quick=True)
        except Exception as error:
            self._fail(error, content)
            return None
        rows = content.rows
        return [
            {rows[key]: 1 - far for key, far in zip(keys, distances, strict=True) if key in rows}
            | {row: float(content.embed([content.passages[row]])[0] @ vector) for row in including}
            for keys, distances, vector in zip(found["ids"], found["distances"], vectors, strict=True)
        ]

    def recheck(self) -> None:
        """Compares the index with the database again, even if it seemed in step."""
        self._ready = {}
        self.sync()

    def close(self) -> None:
        self._closed = True
        with self._syncing:
            self._ready = {}
            for place in {self._lasting, self._place or self._lasting}:
                place.close()

    def _sync_quietly(self) -> None:
        with suppress(UserError):  # the database is down, which the caller hears from its own queries
            self.sync()

    def _fail(self, error: BaseException, content: Indexed) -> None:
        """An embedder's fault, which comes as a `UserError`, leaves the other collection in use."""
        key = "knowledge.server_down" if isinstance(self._lasting, Server) else "knowledge.index_broken"
        kept = self._ready if isinstance(error, UserError) else {}
        self._ready = {prefix: ready for prefix, ready in kept.items() if prefix != content.prefix}
        self.problem = error if isinstance(error, UserError) else UserError(key, cause=type(error).__name__)

    def _claim(self) -> bool:
        return isinstance(self._lasting, Server) or self._lasting.claim()

    def _choose_place(self) -> Place:
        with self._starting:
            if self._place is not self._lasting and self._claim():
                if self._place:
                    self._ready = {}
                    self._place.close()
                self._place = self._lasting
            self._place = self._place or Memory()
            return self._place

    def _attempt(self, content: Indexed, progress: IndexProgress | None) -> bool:
        """Updates the index. A second try starts from a new client and, after damage, from nothing."""
        for _ in range(2):
            try:
                place = self._choose_place()
                update = Update(place, content)
                with place.writing():
                    for share in takewhile(lambda _: not self._closed, update.steps()):
                        if progress:
                            progress(share)
            except (UserError, TimeoutError) as error:
                self._fail(error, content)
                return False
            except Exception as error:
                self._fail(error, content)
                (self._place or self._lasting).reset()
            else:
                self._ready = self._ready | {content.prefix: _Ready(content, update.collection)}
                return True
        return False

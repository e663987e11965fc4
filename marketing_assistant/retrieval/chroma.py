"""Where Chroma runs: in the data folder, in memory, or on a server."""

import shutil
import threading
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from filelock import FileLock, Timeout

from marketing_assistant.wording import UserError

T = TypeVar("T")

QUICK_SECONDS = 3.0
SLOW_SECONDS = 30.0


def _options() -> Any:
    from chromadb.config import Settings

    return Settings(anonymized_telemetry=False, _env_file=None)


class Place:
    """A Chroma client, opened when it is first needed."""

    prefix = ""
    """Keeps this place's collections apart from those of others that share its client."""
    _client: Any = None

    @property
    def client(self) -> Any:
        if self._client is None:
            self._client = self._connect()
        return self._client

    def call(self, work: Callable[[], T], *, quick: bool = False) -> T:
        """Does work on the client. Only a server is held to a time limit, a short one for `quick` work."""
        return work()

    @contextmanager
    def writing(self) -> Iterator[None]:
        yield

    def reset(self) -> None:
        """Lets go of the client, so that the next use starts afresh."""
        client, self._client = self._client, None
        if client is not None:
            with suppress(Exception):
                client.close()

    def close(self) -> None:
        self.reset()

    def _connect(self) -> Any:
        raise NotImplementedError


class Memory(Place):
    """For a process that finds the folder taken."""

    def __init__(self) -> None:
        self.prefix = uuid4().hex

    def reset(self) -> None:
        with suppress(Exception):
            for collection in self._client.list_collections() if self._client else ():
                if collection.name.startswith(self.prefix):
                    self._client.delete_collection(collection.name)
        super().reset()

    def _connect(self) -> Any:
        import chromadb

        return chromadb.EphemeralClient(_options())


class Folder(Place):
    """Embedded Chroma, which one process at a time may open.

    Half-written vector files can crash the process that loads them. So each finished write leaves a seal
    with their checksums, and a folder that does not match its seal is emptied before Chroma sees it.
    """

    def __init__(self, home: Path) -> None:
        self._path = home / "index"
        self._seal = self._path / "seal"
        self._lock = FileLock(home / "index.lock", thread_local=False)

    def claim(self) -> bool:
        with suppress(Timeout):
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
        return self._lock.is_locked

    @contextmanager
    def writing(self) -> Iterator[None]:
        self._seal.unlink(missing_ok=True)
        try:
            yield
        except UserError:  # the embedder failed between writes, and what is stored may have cost money
            self._seal.write_bytes(self._checksums())
            raise
        self._seal.write_bytes(self._checksums())

    def close(self) -> None:
        super().close()
        self._lock.release()

    def _checksums(self) -> bytes:
        files = sorted(path for path in self._path.rglob("*") if path.is_file() and path != self._seal)
        return repr([(path.name, zlib.crc32(path.read_bytes())) for path in files]).encode()

    def _connect(self) -> Any:
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        if not self._seal.is_file() or self._seal.read_bytes() != self._checksums():
            shutil.rmtree(self._path, ignore_errors=True)
        try:
            return chromadb.PersistentClient(self._path, _options())
        except Exception:
            # Chroma would otherwise hand out the half-started client until the process ends.
            SharedSystemClient.clear_system_cache()
            raise


class Server(Place):
    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")

    def call(self, work: Callable[[], T], *, quick: bool = False) -> T:
        """Chroma's client has no time-out, so the work runs in a thread that can be left behind."""
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return outcome.result(QUICK_SECONDS if quick else SLOW_SECONDS)

    def _connect(self) -> Any:
        import chromadb
        import httpx

        # Asked first, so that a long outage does not leave a thread behind on every attempt.
        httpx.get(f"{self._url}/api/v2/heartbeat", timeout=QUICK_SECONDS).raise_for_status()
        port = httpx.URL(self._url).port or (443 if self._url.startswith("https") else 80)
        return self.call(lambda: chromadb.HttpClient(self._url, port, settings=_options()), quick=True)

"""The settings and files in force, kept in step with what any process has stored."""

import logging
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.admin.options import effective
from marketing_assistant.services.admin.stored_key import sealed, unsealed
from marketing_assistant.settings import Settings
from marketing_assistant.store.configuration import ConfigurationStore
from marketing_assistant.store.database import DatabaseDown
from marketing_assistant.wording import UserError

log = logging.getLogger(__name__)
RECHECK_SECONDS = 0.5
"""How late a process may be in seeing another's change."""


class Snapshot(NamedTuple):
    revision: str | None
    settings: Settings
    resources: Resources
    problem: UserError | None = None
    """Why the files cannot be used."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """A template or a formula can raise anything. Here it becomes a refusal that names a file."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        log.debug("%s is at fault", name, exc_info=True)
        raise UserError("errors.bad_file", file=name, problem=f"{type(error).__name__}: {error}") from error


def read_files(home: Path, edits: Mapping[str, str]) -> tuple[Resources, UserError | None]:
    """If a file of the data folder is not text, that is the problem, and the folder is left out."""
    try:
        return Resources(home, edits), None
    except UnicodeDecodeError as error:
        paths = (path for folder in ("knowledge_base", "prompts") for path in (home / folder).rglob("*.*"))
        path = next((path for path in paths if path.is_file() and path.read_bytes() == error.object), home)
        return Resources(None, edits), UserError("settings.not_utf8", file=path)


class ActiveConfiguration:
    def __init__(
        self, environment: Settings, store: ConfigurationStore, knowledge: KnowledgeBase, shipped: Resources
    ) -> None:
        self._environment, self._store, self._knowledge = environment, store, knowledge
        self._lock, self._due = threading.Lock(), 0.0
        self._snapshot = Snapshot(None, environment, shipped)
        self.refresh()

    def current(self) -> Snapshot:
        """While the database is down, the last one read."""
        if time.monotonic() >= self._due:
            with suppress(DatabaseDown):
                self.refresh()
        return self._snapshot

    def refresh(self) -> Snapshot:
        self._due = time.monotonic() + RECHECK_SECONDS
        if self._store.revision() != self._snapshot.revision:
            with self._lock:
                if (revision := self._store.revision()) != self._snapshot.revision:
                    self._snapshot = self._read(revision)
        return self._snapshot

    def _read(self, revision: str) -> Snapshot:
        last, stored = self._snapshot, self._store.options()
        if stored.get("api_key"):  # Format 1 kept the key in the clear.
            self._store.set_options(sealed(self._environment, stored))
        settings = effective(self._environment, unsealed(self._environment, stored))
        resources, problem = read_files(settings.home, self._store.edits())
        if resources.files == last.resources.files and not last.problem:
            return Snapshot(revision, settings, last.resources, problem)
        try:
            with blaming("knowledge_base"):
                self._knowledge.with_resources(resources)
        except UserError as error:
            problem = problem or error
        return Snapshot(revision, settings, resources, problem)

"""Knowledge as immutable contents under a stack of revisions.

A revision lists the sources in force. A change pushes one and a roll-back pops one, each in one transaction.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple
from uuid import uuid4

from sqlalchemy import Column, Connection, Integer, String, Table, Text, select

from marketing_assistant.catalog.product import Product
from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.store.database import Database, metadata
from marketing_assistant.wording import UserError

UNDO_STEPS = 20
_LOCK = 7_310_002

contents = Table(
    "knowledge_contents",
    metadata,
    Column("id", String, primary_key=True),
    Column("body", Text, nullable=False),
)
revisions = Table(
    "knowledge_revisions",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("id", String, nullable=False),
    Column("body", Text, nullable=False),
)
_NEWEST_FIRST = select(revisions).order_by(revisions.c.number.desc())
_CURRENT_ID = _NEWEST_FIRST.with_only_columns(revisions.c.id).limit(1)

Action = Literal["samples", "publish", "edit", "confirm", "remove"]


class Content(Frozen):
    products: tuple[Product, ...] = ()
    passages: tuple[Passage, ...] = ()
    guesses: dict[str, str] = {}
    """What the importer took as the answer to each of its questions that nobody answered."""


class Source(Frozen):
    id: str
    """Names this version's content."""
    name: str
    sample: bool
    at: float
    products: int
    faqs: int
    documents: int
    """How many passages of running text it has."""
    internal: bool = False
    """None of its passages is sent, prompted or embedded."""
    path: str = ""
    """The file that it was imported from, where the command line did so."""


class Revision(Frozen):
    id: str
    base: str
    """The same in every revision of one knowledge base, whose index it names."""
    at: float
    action: Action
    names: tuple[str, ...]
    """The sources that the change touched."""
    sources: tuple[Source, ...]
    """Everything in force after the change, in the order published."""
    removed: tuple[str, ...] = ()
    """The sources that went when `names` were published."""
    answers: dict[str, str] = {}
    """Every answer so far to the importer's questions, by their keys."""


class KnowledgeSnapshot(NamedTuple):
    revision: Revision
    contents: dict[str, Content]
    """By `Source.id`."""


def _stack(connection: Connection, limit: int | None = None) -> list[Revision]:
    return [Revision.model_validate_json(row.body) for row in connection.execute(_NEWEST_FIRST.limit(limit))]


def _content(connection: Connection, source: Source) -> Content | None:
    body = connection.scalar(select(contents.c.body).where(contents.c.id == source.id))
    return None if body is None else Content.model_validate_json(body)


def _drop_unused_contents(connection: Connection) -> None:
    used = {source.id for revision in _stack(connection) for source in revision.sources}
    connection.execute(contents.delete().where(contents.c.id.not_in(used)))


class KnowledgeChange:
    """The sources as they stand, for one writer at a time to alter."""

    def __init__(self, connection: Connection, known: Mapping[str, Content]) -> None:
        self._connection, self.contents = connection, dict(known)
        self.before = next(iter(_stack(connection, 1)), None)
        self.sources = {source.name: source for source in (self.before.sources if self.before else ())}
        self.answers = dict(self.before.answers) if self.before else {}

    def content(self, name: str) -> Content:
        if (source := self.sources.get(name)) is None:
            return Content()
        return self.contents.get(source.id) or _content(self._connection, source) or Content()

    def revise(self, name: str, content: Content) -> None:
        """Like `put`, but a source that is there already keeps its marks."""
        old = self.sources.get(name)
        self.put(name, content, **old.model_dump(include={"sample", "internal", "path"}) if old else {})

    def put(
        self, name: str, content: Content, *, sample: bool = False, internal: bool = False, path: str = ""
    ) -> None:
        faqs = sum(passage.kind == "faq" for passage in content.passages)
        source = self.sources[name] = Source(
            id=uuid4().hex,
            name=name,
            sample=sample,
            at=time.time(),
            products=len(content.products),
            faqs=faqs,
            documents=len(content.passages) - faqs,
            internal=internal,
            path=path,
        )
        self.contents[source.id] = content
        body = content.model_dump_json(exclude_defaults=True)
        self._connection.execute(contents.insert().values(id=source.id, body=body))

    def push(self, action: Action, names: Sequence[str], removed: Sequence[str] = ()) -> None:
        revision = Revision(
            id=uuid4().hex,
            base=self.before.base if self.before else uuid4().hex,
            at=time.time(),
            action=action,
            names=tuple(names),
            sources=tuple(self.sources.values()),
            removed=tuple(removed),
            answers=self.answers,
        )
        number = (self._connection.scalar(_NEWEST_FIRST.limit(1)) or 0) + 1
        row = {"number": number, "id": revision.id, "body": revision.model_dump_json()}
        self._connection.execute(revisions.insert().values(row))
        self._connection.execute(revisions.delete().where(revisions.c.number < number - UNDO_STEPS))
        _drop_unused_contents(self._connection)


class KnowledgeStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: Mapping[str, Content] = {}
        """The contents last read or written. They never change, so they need not be parsed again."""

    def revision_id(self) -> str | None:
        """Differs after any change by any process. None before the first."""
        with self._database.read() as connection:
            found: str | None = connection.scalar(_CURRENT_ID)
            return found

    def state(self) -> KnowledgeSnapshot:
        """The current revision, with its contents."""
        known = self._known
        while True:
            with self._database.read() as connection:
                revision = _stack(connection, 1)[0]
                found = {s.id: known.get(s.id) or _content(connection, s) for s in revision.sources}
                # PostgreSQL shows each statement the latest commit, so a roll-back may have come between.
                if connection.scalar(_CURRENT_ID) == revision.id:
                    whole = self._known = {key: content or Content() for key, content in found.items()}
                    return KnowledgeSnapshot(revision, whole)

    @contextmanager
    def change(self) -> Iterator[KnowledgeChange]:
        with self._database.write(_LOCK) as connection:
            change = KnowledgeChange(connection, self._known)
            yield change
        used = {source.id for source in change.sources.values()}
        self._known = {key: content for key, content in change.contents.items() if key in used}

    def history(self) -> list[Revision]:
        """The changes that can be undone, newest first."""
        with self._database.read() as connection:
            return _stack(connection)[:-1]

    def roll_back(self, ids: Sequence[str] = ()) -> Revision:
        """Pops the latest revision, or those of `ids` if they are the latest. Returns the oldest popped."""
        with self._database.write(_LOCK) as connection:
            undone = _stack(connection)[:-1][: len(ids) or 1]
            if ids and list(ids) != [revision.id for revision in undone]:
                raise UserError("library.history.stale")
            if not undone:
                raise UserError("knowledge.nothing_to_undo")
            connection.execute(revisions.delete().where(revisions.c.id.in_([each.id for each in undone])))
            _drop_unused_contents(connection)
            return undone[-1]

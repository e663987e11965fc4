"""Conversations and their turns. A change names the turn count that it saw, so none overwrites another."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, exists, or_, select

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations, inbox, leads, turns
from marketing_assistant.visit import Ending, Visit


class Heading(Frozen):
    """A conversation as a list shows it."""

    id: str
    owner: str
    title: str
    """The name that the user gave it, if any."""
    state: State
    active_at: float
    ended_by: Ending | None = None


class Conversation(Heading):
    session: str | None = None
    """The key that `chat` resumes it by."""
    quote: Quote | None = None
    turns: int = 0
    started_at: float
    summary: Visit | None = None


class InboxMessage(Frozen):
    """Received from the page, and kept until its turn is stored."""

    id: str
    conversation: str
    at: float
    text: str
    acts: tuple[Command, ...] | None = None


class StoredTurn(Frozen):
    number: int
    at: float
    rating: int | None
    record: dict[str, Any]


class Conflict(Exception):
    """The conversation changed after it was read."""


class AlreadyAnswered(Exception):
    """Another worker stored this message's turn, or its conversation is gone."""


def new_conversation(owner: str, state: State, session: str | None = None, **fields: Any) -> Conversation:
    now = time.time()
    given = {"title": "", "started_at": now, "active_at": now} | fields
    return Conversation(id=uuid4().hex, owner=owner, session=session, state=state, **given)


class ConversationChange:
    """Writes that happen together or not at all."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def create(self, conversation: Conversation) -> None:
        self._connection.execute(conversations.insert(), conversation.model_dump(mode="json"))

    def receive(self, conversation: str, text: str, acts: tuple[Command, ...] | None) -> InboxMessage:
        message = InboxMessage(
            id=uuid4().hex, conversation=conversation, at=time.time(), text=text, acts=acts
        )
        self._connection.execute(inbox.insert(), message.model_dump(mode="json"))
        return message

    def take(self, message: InboxMessage) -> None:
        if not self._connection.execute(inbox.delete().where(inbox.c.id == message.id)).rowcount:
            raise AlreadyAnswered

    def add_turn(self, seen: Conversation, after: Conversation, record: dict[str, Any], tokens: int) -> None:
        self._update(seen, after.but(turns=seen.turns + 1, active_at=time.time()))
        row = {"conversation": seen.id, "number": seen.turns + 1, "at": time.time(), "tokens": tokens}
        self._connection.execute(
            turns.insert(), row | {"text": record["text"], "reply": record["reply"], "record": record}
        )

    def end(self, seen: Conversation, ending: Ending, summary: Visit) -> None:
        self._update(seen, seen.but(ended_by=ending, summary=summary))

    def add_lead(self, conversation: str, kind: str, visit: Visit) -> None:
        """A second submission updates the first, and keeps its status."""
        row = {"at": time.time(), "visit": visit.model_dump(mode="json")}
        same = (leads.c.conversation == conversation) & (leads.c.kind == kind)
        if not self._connection.execute(leads.update().where(same), row).rowcount:
            new = {"id": uuid4().hex, "conversation": conversation, "kind": kind}
            self._connection.execute(leads.insert(), row | new | {"status": "new", "next_step": ""})

    def _update(self, seen: Conversation, after: Conversation) -> None:
        c = conversations.c
        unchanged = (c.id == seen.id) & (c.turns == seen.turns) & c.ended_by.is_(None)
        changed = {"state", "quote", "turns", "active_at", "ended_by", "summary"}
        values = after.model_dump(mode="json", include=changed)
        if not self._connection.execute(conversations.update().where(unchanged), values).rowcount:
            raise Conflict


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def change(self) -> Iterator[ConversationChange]:
        with self._database.write() as connection:
            yield ConversationChange(connection)

    def get(self, conversation: str) -> Conversation | None:
        return next(iter(self._where(conversations.c.id == conversation)), None)

    def of_session(self, session: str) -> Conversation | None:
        """The session's open conversation."""
        c = conversations.c
        return next(iter(self._where((c.session == session) & c.ended_by.is_(None))), None)

    def idle(self, since: float) -> list[Conversation]:
        """Open conversations with nothing said since then and nothing left to answer."""
        c = conversations.c
        waiting = exists().where(inbox.c.conversation == c.id)
        return self._where(c.ended_by.is_(None) & (c.active_at < since) & ~waiting)

    def headings(self, owner: str, search: str, limit: int) -> list[Heading]:
        """The latest first. The search looks at titles and at everything said."""
        c = conversations.c
        query = select(*(c[name] for name in Heading.model_fields)).where(c.owner == owner)
        if search:
            said = or_(*(each.icontains(search, autoescape=True) for each in (turns.c.text, turns.c.reply)))
            named = (c.title, c.state["customer"].as_string())
            query = query.where(
                or_(
                    *(each.icontains(search, autoescape=True) for each in named),
                    exists().where((turns.c.conversation == c.id) & said),
                )
            )
        return [Heading(**row) for row in self._rows(query.order_by(c.active_at.desc()).limit(limit))]

    def history(self, conversation: str, last: int, count: int) -> tuple[tuple[str, str], ...]:
        """Up to `count` messages with their replies, ending with turn `last`."""
        query = select(turns.c.text, turns.c.reply).where(turns.c.conversation == conversation)
        rows = self._rows(
            query.where(turns.c.number.between(last - count + 1, last)).order_by(turns.c.number)
        )
        return tuple((row["text"], row["reply"]) for row in rows)

    def turns(self, conversation: str, after: int = 0) -> list[StoredTurn]:
        query = select(*(turns.c[name] for name in StoredTurn.model_fields)).order_by(turns.c.number)
        rows = self._rows(query.where((turns.c.conversation == conversation) & (turns.c.number > after)))
        return [StoredTurn(**row) for row in rows]

    def waiting(self, conversation: str | None = None) -> list[InboxMessage]:
        """Messages that have no turn yet, oldest first."""
        query = select(inbox).order_by(inbox.c.at)
        rows = self._rows(query.where(inbox.c.conversation == conversation) if conversation else query)
        return [InboxMessage(**row) for row in rows]

    def rate(self, conversation: str, number: int, rating: int | None) -> None:
        turn = (turns.c.conversation == conversation) & (turns.c.number == number)
        with self._database.write() as connection:
            connection.execute(turns.update().where(turn).values(rating=rating))

    def rename(self, conversation: str, title: str) -> None:
        with self._database.write() as connection:
            connection.execute(
                conversations.update().where(conversations.c.id == conversation), {"title": title}
            )

    def delete(self, conversation: str) -> None:
        """With its turns, leads and unanswered questions, and with no copy left in SQLite's log."""
        with self._database.write() as connection:
            connection.execute(conversations.delete().where(conversations.c.id == conversation))
        self._database.purge_log()

    def _where(self, condition: ColumnElement[bool]) -> list[Conversation]:
        query = select(conversations).where(condition).order_by(conversations.c.started_at.desc())
        return [Conversation(**row) for row in self._rows(query)]

    def _rows(self, query: Any) -> list[dict[str, Any]]:
        with self._database.read() as connection:
            return [dict(row) for row in connection.execute(query).mappings()]

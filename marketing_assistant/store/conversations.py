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
from marketing_assistant.store.customers import CUSTOMERS_LOCK, CustomerRows, customer_matches
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations, customers, inbox, quote_versions, turns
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


class Resumable(Frozen):
    """An earlier deal that the conversation has offered to continue."""

    conversation: str
    text: str = ""
    """The message that led to the offer. It is applied to that deal if the offer is taken."""
    asked_in: int | None = None
    """The turn whose reply was the offer itself, after which a plain yes takes it."""


class Conversation(Heading):
    session: str | None = None
    """The key that `chat` resumes it by."""
    quote: Quote | None = None
    turns: int = 0
    started_at: float
    summary: Visit | None = None
    customer_id: str | None = None
    opportunity_id: str | None = None
    resumable: Resumable | None = None


class InboxMessage(Frozen):
    """A message to answer. One from the page is kept in the inbox until its turn is stored."""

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


class QuoteVersion(Frozen):
    """A quote as it was downloaded or sent. The versions of one deal share a number."""

    conversation: str
    number: str
    version: int
    at: float
    salesperson: str
    phone: str
    visit: Visit


class Conflict(Exception):
    """The conversation changed after it was read."""


class AlreadyAnswered(Exception):
    """Another worker stored this message's turn, or its conversation is gone."""


def new_conversation(owner: str, state: State, session: str | None = None, **fields: Any) -> Conversation:
    now = time.time()
    given = {"title": "", "started_at": now, "active_at": now} | fields
    return Conversation(id=uuid4().hex, owner=owner, session=session, state=state, **given)


class ConversationChange:
    """Writes that happen together or not at all, and the reads that they depend on."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.customers = CustomerRows(connection)

    def get(self, conversation: str) -> Conversation | None:
        return _latest(self._connection, conversations.c.id == conversation)

    def create(self, conversation: Conversation) -> None:
        """A session has one open conversation at most."""
        c = conversations.c
        if conversation.session is not None and _latest(
            self._connection, (c.session == conversation.session) & c.ended_by.is_(None)
        ):
            raise Conflict
        self._connection.execute(conversations.insert(), conversation.model_dump(mode="json"))

    def receive(self, message: InboxMessage) -> None:
        self._connection.execute(inbox.insert(), message.model_dump(mode="json"))

    def conversation_with(self, message: str) -> str | None:
        """The conversation in which a message waits or was answered."""
        waiting = select(inbox.c.conversation).where(inbox.c.id == message)
        answered = select(turns.c.conversation).where(turns.c.message == message)
        return self._connection.scalars(waiting.union_all(answered)).first()

    def take(self, message: InboxMessage) -> None:
        """Takes the message out of the inbox, unless it has a turn already."""
        if self._connection.execute(select(turns.c.number).where(turns.c.message == message.id)).first():
            raise AlreadyAnswered
        self._connection.execute(inbox.delete().where(inbox.c.id == message.id))

    def add_turn(
        self,
        seen: Conversation,
        after: Conversation,
        record: dict[str, Any],
        tokens: int,
        message: str | None,
    ) -> None:
        self._update(seen, after.but(turns=seen.turns + 1))
        row = {"conversation": seen.id, "number": seen.turns + 1, "at": time.time(), "tokens": tokens}
        said = {"message": message, "text": record["text"], "reply": record["reply"], "record": record}
        self._connection.execute(turns.insert(), row | said)

    def end(self, seen: Conversation, ending: Ending, summary: Visit) -> None:
        self._update(seen, seen.but(ended_by=ending, summary=summary, state=summary.state, resumable=None))

    def latest_version(self, conversation: Conversation) -> QuoteVersion | None:
        """The latest of the conversation, or of any other about the same opportunity."""
        c = conversations.c
        related = c.id == conversation.id
        if conversation.opportunity_id:
            related |= c.opportunity_id == conversation.opportunity_id
        query = select(quote_versions).join(conversations).where(related)
        row = self._connection.execute(query.order_by(quote_versions.c.version.desc())).mappings().first()
        return QuoteVersion(**row) if row else None

    def add_version(self, version: QuoteVersion) -> None:
        self._connection.execute(quote_versions.insert(), version.model_dump(mode="json"))

    def _update(self, seen: Conversation, after: Conversation) -> None:
        c = conversations.c
        unchanged = (c.id == seen.id) & (c.turns == seen.turns) & (c.ended_by == seen.ended_by)
        changed = {"state", "quote", "turns", "active_at", "ended_by", "summary", "resumable"}
        values = after.model_dump(mode="json", include=changed)
        if not self._connection.execute(conversations.update().where(unchanged), values).rowcount:
            raise Conflict


def _latest(connection: Connection, condition: ColumnElement[bool]) -> Conversation | None:
    query = select(conversations).where(condition).order_by(conversations.c.started_at.desc()).limit(1)
    row = connection.execute(query).mappings().first()
    return Conversation(**row) if row else None


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def change(self) -> Iterator[ConversationChange]:
        with self._database.write(CUSTOMERS_LOCK) as connection:
            yield ConversationChange(connection)

    def get(self, conversation: str) -> Conversation | None:
        with self._database.read() as connection:
            return _latest(connection, conversations.c.id == conversation)

    def of_session(self, session: str) -> Conversation | None:
        """The session's open conversation, or else its latest."""
        c = conversations.c
        with self._database.read() as connection:
            ours = c.session == session
            return _latest(connection, ours & c.ended_by.is_(None)) or _latest(connection, ours)

    def of_customer(self, customer: str) -> list[Conversation]:
        """The one most recently active comes first."""
        found = self._where(conversations.c.customer_id == customer)
        return sorted(found, key=lambda each: -each.active_at)

    def versions(self, customer: str) -> list[QuoteVersion]:
        query = select(quote_versions).join(conversations).where(conversations.c.customer_id == customer)
        return [QuoteVersion(**row) for row in self._rows(query.order_by(quote_versions.c.at.desc()))]

    def answer_to(self, message: str) -> tuple[str, dict[str, Any]] | None:
        """The conversation that took a message, and the turn's record."""
        rows = self._rows(select(turns.c.conversation, turns.c.record).where(turns.c.message == message))
        return (rows[0]["conversation"], rows[0]["record"]) if rows else None

    def idle(self, since: float) -> list[Conversation]:
        """Open conversations with nothing said since then and nothing left to answer."""
        c = conversations.c
        waiting = exists().where(inbox.c.conversation == c.id)
        return self._where(c.ended_by.is_(None) & (c.active_at < since) & ~waiting)

    def headings(self, owner: str, search: str, limit: int) -> list[Heading]:
        """The latest first. The search looks at titles, at the customer and at everything said."""
        c = conversations.c
        query = select(*(c[name] for name in Heading.model_fields)).where(c.owner == owner)
        if search:
            said = or_(*(each.icontains(search, autoescape=True) for each in (turns.c.text, turns.c.reply)))
            named = (c.title, c.state["customer"].as_string(), c.state["contact"].as_string())
            query = query.where(
                or_(
                    *(each.icontains(search, autoescape=True) for each in named),
                    exists().where((turns.c.conversation == c.id) & said),
                    c.customer_id.in_(select(customers.c.id).where(customer_matches(search))),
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

    def advice(self, conversation: str, last: int, count: int) -> list[str]:
        """The model's advice in the same turns as `history`."""
        query = select(turns.c.record["advice"].as_string().label("advice")).order_by(turns.c.number)
        within = (turns.c.conversation == conversation) & turns.c.number.between(last - count + 1, last)
        return [row["advice"] or "" for row in self._rows(query.where(within))]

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

    def replace_summary(self, conversation: str, seen_turns: int, summary: Visit) -> None:
        same = (conversations.c.id == conversation) & (conversations.c.turns == seen_turns)
        with self._database.write() as connection:
            connection.execute(
                conversations.update().where(same), {"summary": summary.model_dump(mode="json")}
            )

    def delete(self, conversation: str) -> None:
        """With all that only it has said, and with no copy left in SQLite's log."""
        with self._database.write(CUSTOMERS_LOCK) as connection:
            CustomerRows(connection).forget_conversation(conversation)
            connection.execute(conversations.delete().where(conversations.c.id == conversation))
        self._database.purge_log()

    def _where(self, condition: ColumnElement[bool]) -> list[Conversation]:
        query = select(conversations).where(condition).order_by(conversations.c.started_at.desc())
        return [Conversation(**row) for row in self._rows(query)]

    def _rows(self, query: Any) -> list[dict[str, Any]]:
        with self._database.read() as connection:
            return [dict(row) for row in connection.execute(query).mappings()]

"""Questions that the knowledge base could not answer."""

import time
from contextlib import suppress
from uuid import uuid4

from sqlalchemy import Column, Double, ForeignKey, String, Table, Text, func, select
from sqlalchemy.exc import IntegrityError

from marketing_assistant.frozen import Frozen
from marketing_assistant.store.database import Database, metadata
from marketing_assistant.store.tables import conversations

unanswered = Table(
    "unanswered",
    metadata,
    Column("id", String, primary_key=True),
    Column("conversation", String, ForeignKey(conversations.c.id, ondelete="CASCADE"), index=True),
    Column("question", Text, nullable=False),
    Column("intent", String),
    Column("at", Double, nullable=False),
)


class Unanswered(Frozen):
    id: str
    question: str
    intent: str | None
    at: float
    """When it was last asked."""
    times: int


class UnansweredStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, question: str, intent: str | None, conversation: str | None) -> None:
        row = {"question": question.replace("\0", "").strip(), "intent": intent, "conversation": conversation}
        # A conversation that was deleted meanwhile takes its question with it.
        with suppress(IntegrityError), self._database.write() as connection:
            connection.execute(unanswered.insert().values(id=uuid4().hex, at=time.time(), **row))

    def all(self) -> list[Unanswered]:
        """Each question once, the most often asked first."""
        columns = unanswered.c
        times, at = func.count().label("times"), func.max(columns.at).label("at")
        query = (
            select(func.min(columns.id).label("id"), func.max(columns.intent).label("intent"), times, at)
            .add_columns(columns.question)
            .group_by(columns.question)
            .order_by(times.desc(), at.desc())
        )
        with self._database.read() as connection:
            return [Unanswered.model_validate(dict(row)) for row in connection.execute(query).mappings()]

    def dismiss(self, question_id: str) -> None:
        """Forgets a question, every time that it was asked."""
        with self._database.write() as connection:
            question = connection.scalar(select(unanswered.c.question).where(unanswered.c.id == question_id))
            connection.execute(unanswered.delete().where(unanswered.c.question == question))

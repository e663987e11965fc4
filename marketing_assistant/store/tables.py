"""The tables of conversations."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Integer, String, Table, Text

from marketing_assistant.store.database import metadata


def _conversation(primary_key: bool = False) -> Column[str]:
    key = ForeignKey("conversations.id", ondelete="CASCADE")
    return Column("conversation", String, key, nullable=False, primary_key=primary_key, index=not primary_key)


conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("session", String, index=True),
    Column("title", String, nullable=False),
    Column("state", JSON, nullable=False),
    Column("quote", JSON(none_as_null=True)),
    Column("turns", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("ended_by", String, index=True),
    Column("summary", JSON(none_as_null=True)),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", String, primary_key=True),
    _conversation(),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("acts", JSON(none_as_null=True)),
)

turns = Table(
    "turns",
    metadata,
    _conversation(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("rating", Integer),
    Column("record", JSON, nullable=False),
)

leads = Table(
    "leads",
    metadata,
    Column("id", String, primary_key=True),
    _conversation(),
    Column("kind", String, nullable=False),
    Column("at", Double, nullable=False),
    Column("status", String, nullable=False),
    Column("next_step", Text, nullable=False),
    Column("visit", JSON, nullable=False),
)

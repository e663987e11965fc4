"""The tables of conversations and customers."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, String, Table, Text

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
    # SQLite cannot add a foreign key to a table that exists, so `CustomerRows` keeps these two right.
    Column("customer_id", String, index=True),
    Column("opportunity_id", String, index=True),
    Column("resumable", JSON(none_as_null=True)),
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
    Column("message", String, index=True),
)

quote_versions = Table(
    "quote_versions",
    metadata,
    _conversation(primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("number", String, nullable=False),
    Column("at", Double, nullable=False),
    Column("salesperson", String, nullable=False),
    Column("phone", String, nullable=False),
    Column("visit", JSON, nullable=False),
)

customers = Table(
    "customers",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("other_names", JSON, nullable=False),
    Column("trade", String, nullable=False),
    Column("contacts", JSON, nullable=False),
    Column("addresses", JSON, nullable=False),
    Column("carrier", String, nullable=False),
    Column("contract_end", String),
    Column("contract_reminded", Boolean, nullable=False),
    Column("facts", JSON, nullable=False),
    Column("entered", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
)

opportunities = Table(
    "opportunities",
    metadata,
    Column("id", String, primary_key=True),
    Column("customer_id", String, ForeignKey("customers.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("owner", String, nullable=False, index=True),
    Column("conversation", String),
    Column("stage", String, nullable=False),
    Column("monthly", Double, nullable=False),
    Column("one_off", Double, nullable=False),
    Column("conceded", Double, nullable=False),
    Column("follow_ups", JSON, nullable=False),
    Column("due", String),
    Column("expires", String),
    Column("lost_reason", String, nullable=False),
    Column("wants_person", Boolean, nullable=False),
    Column("approval_decided_at", Double),
    Column("visit", JSON(none_as_null=True)),
    Column("won_before", JSON(none_as_null=True)),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("submitted_at", Double),
    Column("closed_at", Double),
)

profiles = Table(
    "profiles",
    metadata,
    Column("owner", String, primary_key=True),
    Column("display_name", String, nullable=False),
    Column("phone", String, nullable=False),
)

"""The conversations whose quote waits for a team lead."""

from sqlalchemy import select

from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations


def awaiting_approval(database: Database) -> list[Conversation]:
    """Ended conversations too, the most recently active first."""
    c = conversations.c
    query = select(*(c[name] for name in Conversation.model_fields if name in c))
    query = query.where(c.quote["approval"].as_string() == "requested").order_by(c.active_at.desc())
    with database.read() as connection:
        return [Conversation(**row) for row in connection.execute(query).mappings()]

"""Turns that may have corrected the turn before them."""

from typing import Any, NamedTuple

from sqlalchemy import select

from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import turns


class TurnPair(NamedTuple):
    key: str
    earlier: dict[str, Any] | None
    """The record before the two, if they do not open the conversation."""
    message: dict[str, Any]
    following: dict[str, Any]


def possible_corrections(database: Database, since: float, limit: int) -> list[TurnPair]:
    """A typed message that was followed by an undo, or that offered readings. The newest come first."""
    earlier, message, following = (turns.alias() for _ in range(3))

    def precedes(one: Any, other: Any) -> Any:
        return (one.c.conversation == other.c.conversation) & (one.c.number == other.c.number - 1)

    undone = following.c.record[("reading", "commands", 0, "act")].as_string() == "undo"
    offered = message.c.record[("reading", "alternatives", 0, 0, "act")].as_string().is_not(None)
    query = (
        select(
            message.c.conversation, message.c.number, earlier.c.record, message.c.record, following.c.record
        )
        .select_from(
            message.join(following, precedes(message, following)).outerjoin(
                earlier, precedes(earlier, message)
            )
        )
        .where((following.c.at >= since) & (undone | offered) & ~message.c.record["pressed"].as_boolean())
        .order_by(following.c.at.desc())
        .limit(limit)
    )
    with database.read() as connection:
        return [TurnPair(f"{row[0]}/{row[1]}", *row[2:]) for row in connection.execute(query)]

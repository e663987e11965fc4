"""What the settings page stores: its options, and every version of each edited file."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import JSON, Column, Connection, Double, Integer, String, Table, Text, func, select

from marketing_assistant.store.database import Database, metadata
from marketing_assistant.wording import UserError

_LOCK = 7_310_032

configuration = Table(
    "configuration",
    metadata,
    Column("revision", String, primary_key=True),
    Column("options", JSON, nullable=False),
)
"""At most one row. Its revision changes with the options and with any file."""

file_versions = Table(
    "file_versions",
    metadata,
    Column("name", String, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("author", String, nullable=False),
    Column("text", Text),
)


class Version(NamedTuple):
    name: str
    number: int
    at: float
    author: str
    text: str | None
    """None withdraws the edits before it."""


class ConfigurationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def revision(self) -> str:
        with self._database.read() as connection:
            return connection.scalar(select(configuration.c.revision)) or ""

    def options(self) -> dict[str, Any]:
        with self._database.read() as connection:
            return _options(connection)

    def edits(self) -> dict[str, str]:
        """The latest text of each file that has a standing edit."""
        c, other = file_versions.c, file_versions.alias().c
        latest = select(func.max(other.number)).where(other.name == c.name).scalar_subquery()
        query = select(c.name, c.text).where((c.number == latest) & c.text.is_not(None))
        with self._database.read() as connection:
            return {row.name: row.text for row in connection.execute(query)}

    def versions(self, name: str) -> list[Version]:
        """Newest first."""
        query = select(file_versions).where(file_versions.c.name == name)
        with self._database.read() as connection:
            return [
                Version(*row) for row in connection.execute(query.order_by(file_versions.c.number.desc()))
            ]

    def set_options(self, options: Mapping[str, Any]) -> None:
        """Options have no history, so that a replaced key is gone."""
        with self._database.write(_LOCK) as connection:
            _revise(connection, options)
        self._database.purge_log()

    def add_version(self, name: str, text: str | None, author: str, seen: int) -> None:
        """`seen` is the number of the version that was edited, or 0."""
        latest = select(func.max(file_versions.c.number)).where(file_versions.c.name == name)
        with self._database.write(_LOCK) as connection:
            if (connection.scalar(latest) or 0) != seen:
                raise UserError("settings.changed_meanwhile", file=name)
            connection.execute(
                file_versions.insert(), Version(name, seen + 1, time.time(), author, text)._asdict()
            )
            _revise(connection, _options(connection))

    def touch(self) -> None:
        """Makes every process read its files again."""
        with self._database.write(_LOCK) as connection:
            _revise(connection, _options(connection))


def _options(connection: Connection) -> dict[str, Any]:
    return connection.scalar(select(configuration.c.options)) or {}


def _revise(connection: Connection, options: Mapping[str, Any]) -> None:
    connection.execute(configuration.delete())
    connection.execute(configuration.insert(), {"revision": uuid4().hex, "options": dict(options)})

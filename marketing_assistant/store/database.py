"""The SQL database: SQLite in the data folder, or the server of `ASSISTANT_DATABASE_URL`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, MetaData, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, InterfaceError, OperationalError

from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

metadata = MetaData()
"""Every table. Migrations, not this, create them."""

_MIGRATION_LOCK = 7_310_001


class DatabaseDown(UserError):
    def __init__(self) -> None:
        super().__init__("errors.database_down")


def storable(text: str) -> str:
    """Text without what a database refuses: NUL and half a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / "assistant.db"))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except ArgumentError:
        raise UserError("errors.bad_setting", name="ASSISTANT_DATABASE_URL", problem="not a URL") from None
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def _tune_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # `read` and `write` begin their own transactions
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """Opening it brings the schema up to date."""

    def __init__(self, settings: Settings) -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = _url(settings)
        self.embedded = url.get_backend_name() == "sqlite"
        self.engine = create_engine(
            url,
            connect_args={"timeout": 60} if self.embedded else {"connect_timeout": 5},
            pool_pre_ping=not self.embedded,
            max_overflow=-1 if self.embedded else 15,
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        if self.embedded:
            event.listen(self.engine, "connect", _tune_sqlite)
        with FileLock(settings.home / "migrate.lock"):
            self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self, lock: int | None = None) -> Iterator[Connection]:
        """One transaction. Writers that name the same `lock` take turns, as all of SQLite's do."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if lock is not None and not self.embedded:
                connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": lock})
            yield connection

    def purge_log(self) -> None:
        """Empties SQLite's write-ahead log, which still holds rows that were just deleted."""
        if self.embedded:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                if self.embedded:
                    connection.exec_driver_sql(begin)
                yield connection
        except (OperationalError, InterfaceError) as error:
            raise DatabaseDown from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
        )
        with self.write(_MIGRATION_LOCK) as connection:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise UserError("errors.database_newer") from error

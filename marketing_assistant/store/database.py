"""The SQL database: SQLite in the data folder, or the server of `ASSISTANT_DATABASE_URL`."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, MetaData, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from marketing_assistant.settings import Settings
from marketing_assistant.store.faults import (
    DatabaseDamaged,
    DatabaseDown,
    folder_fault,
    server_fault,
    sqlite_fault,
)
from marketing_assistant.wording import UserError

__all__ = ["DATABASE_FILE", "VERSION_TABLE", "Database", "DatabaseDown", "metadata", "storable"]

metadata = MetaData()
"""Every table. Migrations, not this, create them."""

DATABASE_FILE = "assistant.db"
VERSION_TABLE = "alembic_version"
_MIGRATIONS = Path(__file__).parent / "migrations"
"""The name of each file in its `versions/` starts with the revision, and they sort in order."""
_MIGRATION_LOCK = 7_310_001
_CONNECT_SECONDS = 5
_REST_SECONDS = 3
"""After waiting for a server in vain, calls fail at once for this long, so that the waits do not add up."""


def storable(text: str) -> str:
    """Text without what a database refuses: NUL and half a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / DATABASE_FILE))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except ArgumentError:
        raise UserError("errors.bad_setting", name="ASSISTANT_DATABASE_URL", problem="not a URL") from None
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def _tune_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # `read` and `write` begin their own transactions
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _connect_bounded(dialect: object, record: object, args: Any, options: Any) -> Any:
    from marketing_assistant.store.postgres import BoundedConnection

    return BoundedConnection.connect(*args, **options)


class Database:
    """Opening it brings the schema up to `revision`. `before_migration` gets it first if it is older."""

    def __init__(
        self,
        settings: Settings,
        before_migration: Callable[["Database"], None] = lambda database: None,
        revision: str = "head",
    ) -> None:
        url, self._resting_until = _url(settings), 0.0
        self.embedded = url.get_backend_name() == "sqlite"
        self.file = Path(url.database or "")
        """Where an embedded database is."""
        self.engine = create_engine(
            url,
            connect_args={"timeout": 60} if self.embedded else {"connect_timeout": _CONNECT_SECONDS},
            pool_pre_ping=not self.embedded,
            max_overflow=-1 if self.embedded else 15,
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        if self.embedded:
            event.listen(self.engine, "connect", _tune_sqlite)
        else:
            event.listen(self.engine, "do_connect", _connect_bounded)
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            with _migration_lock(settings.home):
                self._migrate(before_migration, revision)
            on_failure.pop_all()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self, lock: int | None = None) -> Iterator[Connection]:
        """One transaction. Writers that name the same `lock` take turns, as all of SQLite's do."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            self._lock(connection, lock)
            yield connection

    @contextmanager
    def long_write(self, lock: int | None = None) -> Iterator[Connection]:
        """As `write`, but a server may take any time over a statement."""
        with self.write() as connection, ExitStack() as after:
            if not self.embedded:
                driver: Any = connection.connection.driver_connection
                driver.unhurried = True
                after.callback(setattr, driver, "unhurried", False)
            self._lock(connection, lock)
            yield connection

    def check(self) -> None:
        """Reads the whole of an embedded database, and refuses if any of it is damaged."""
        if self.embedded:
            with self.read() as connection:
                if connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                    raise DatabaseDamaged(self.file)

    def purge_log(self) -> None:
        """Empties SQLite's write-ahead log, which still holds rows that were just deleted."""
        if self.embedded:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    def _lock(self, connection: Connection, lock: int | None) -> None:
        if lock is not None and not self.embedded:
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": lock})

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        if (started := time.monotonic()) < self._resting_until:
            raise DatabaseDown
        try:
            with self.engine.begin() as connection:
                if self.embedded:
                    connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            fault = sqlite_fault(error, self.file) if self.embedded else server_fault(error)
            if fault is None:
                raise
            if not self.embedded and time.monotonic() - started >= _CONNECT_SECONDS:
                self._resting_until = time.monotonic() + _REST_SECONDS
            raise fault from error

    def _migrate(self, before_migration: Callable[["Database"], None], revision: str) -> None:
        if self.embedded and self.file.is_file() and not self.file.stat().st_size:
            raise DatabaseDamaged(self.file)  # SQLite would take a file that was cut to nothing for a new one
        known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
        with self.read() as connection:
            is_new = not inspect(connection).has_table(VERSION_TABLE)
            found = None if is_new else connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
        if found in (known[-1], revision):
            return
        if found is not None:
            if found not in known:
                raise UserError("errors.database_newer")
            before_migration(self)
        self._upgrade(revision)

    def _upgrade(self, revision: str) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self.long_write(_MIGRATION_LOCK) as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, revision)


def _migration_lock(home: Path) -> FileLock:
    """Makes the data folder, and refuses if it cannot be written to."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / "migrate.lock").open("a").close()
    except OSError as error:
        raise folder_fault(error, home) from error
    return FileLock(home / "migrate.lock")

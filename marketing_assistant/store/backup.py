"""Copies every table between two databases of one schema, whichever kind each of them is."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import JSON, Connection, MetaData, Table, func, select, text
from sqlalchemy.exc import OperationalError

from marketing_assistant.store import knowledge
from marketing_assistant.store.database import VERSION_TABLE, Database, DatabaseDown

_BATCH_ROWS = 500
_LOCK_TRIES = 100


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """All tables as they stood at one moment. Writers go on meanwhile."""
    with database.read() as connection:
        if not database.embedded:
            connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
        yield connection


@contextmanager
def exclusive(database: Database, names: list[str]) -> Iterator[Connection]:
    """One transaction, during which nobody else writes to these tables."""
    with database.long_write() as connection:
        if not database.embedded:
            _lock(connection, names)
        yield connection


def schema_revision(connection: Connection) -> str:
    return str(connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")))


def table_names(connection: Connection) -> list[str]:
    """Parents before the tables that refer to them."""
    return list(_tables(connection))


def was_opened(connection: Connection) -> bool:
    """Whether the app has ever run on this database, which leaves at least the samples."""
    return connection.scalar(select(knowledge.revisions.c.id).limit(1)) is not None


def has_real_data(connection: Connection, names: list[str]) -> bool:
    """Whether these tables hold anything but the samples as they were first loaded."""
    bodies = connection.scalars(select(knowledge.revisions.c.body)).all()
    if any(knowledge.Revision.model_validate_json(body).action != "samples" for body in bodies):
        return True
    tables, others = _tables(connection), set(names) - {knowledge.revisions.name, knowledge.contents.name}
    return any(connection.execute(select(tables[name]).limit(1)).first() for name in others)


def copy_tables(source: Connection, target: Connection, names: list[str]) -> int:
    """Replaces the target's rows with the source's, and returns how many there are."""
    originals, copies, count = _tables(source), _tables(target), 0
    for name in reversed(names):
        target.execute(copies[name].delete())
    for name in names:
        with source.execute(select(originals[name]).execution_options(yield_per=_BATCH_ROWS)) as rows:
            for batch in rows.mappings().partitions():
                target.execute(copies[name].insert(), [dict(row) for row in batch])
                count += len(batch)
        _resume_numbering(target, copies[name])
    return count


def _tables(connection: Connection) -> dict[str, Table]:
    found = MetaData()
    found.reflect(connection)
    for column in (column for table in found.tables.values() for column in table.columns):
        if isinstance(column.type, JSON):  # reflection would turn SQL's NULL into JSON's null
            column.type = JSON(none_as_null=bool(column.nullable))
    return {table.name: table for table in found.sorted_tables if table.name != VERSION_TABLE}


def _lock(connection: Connection, names: list[str]) -> None:
    """Backs off sooner than PostgreSQL looks for a deadlock, so that no turn in flight is its victim."""
    listed = ", ".join(map(connection.dialect.identifier_preparer.quote, names))
    connection.execute(text("SET LOCAL lock_timeout = '200ms'"))
    for _ in range(_LOCK_TRIES):
        try:
            with connection.begin_nested():
                connection.exec_driver_sql(f"LOCK TABLE {listed}")
        except OperationalError:
            continue
        return
    raise DatabaseDown


def _resume_numbering(connection: Connection, table: Table) -> None:
    """PostgreSQL's sequences do not follow the ids that are inserted."""
    if connection.dialect.name == "postgresql" and (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))

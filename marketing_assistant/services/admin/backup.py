"""A backup is a zip of a manifest, the tables as one SQLite file, and the team's own files.

Unpacked, it is a data folder, so opening it takes an older one through the migrations.
"""

import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel
from sqlalchemy.exc import SQLAlchemyError

from marketing_assistant.services.admin.scratch import scratch_folder
from marketing_assistant.settings import Settings
from marketing_assistant.store import backup as tables
from marketing_assistant.store.configuration import ConfigurationStore
from marketing_assistant.store.database import DATABASE_FILE, Database
from marketing_assistant.store.faults import DatabaseDamaged, DatabaseDown
from marketing_assistant.wording import UserError

FORMAT = 1
TEAM_FOLDERS = ("knowledge_base", "prompts", "cases")
_MANIFEST = "backup.json"


class _Format(BaseModel):
    format: int


class _Manifest(_Format):
    schema_revision: str
    at: float
    files: list[str]


class Copied(NamedTuple):
    rows: int
    files: int
    damaged: Path | None = None
    """Where a restore put the damaged database that it replaced."""


def open_database(settings: Settings) -> Database:
    """Opens the database. One of an older version is first backed up into the data folder's `backups/`."""

    def keep_a_copy(database: Database) -> None:
        with database.read() as connection:
            revision, used = tables.schema_revision(connection), tables.was_opened(connection)
        if used:
            with _disk_errors("backup.before_upgrade"):
                _write(database, settings, settings.home / "backups" / f"schema-{revision}-{_stamp()}.zip")

    return Database(settings, keep_a_copy)


def back_up(settings: Settings, file: Path) -> Copied:
    """Writes a file that only its owner can read. It replaces an earlier backup, but nothing else."""
    with _disk_errors():
        if file.exists() and not _is_backup(file):
            raise UserError("backup.in_the_way", file=file)
        with closing(open_database(settings)) as source:
            return _write(source, settings, file)


def backup_bytes(settings: Settings) -> bytes:
    with _disk_errors(), scratch_folder() as folder:
        back_up(settings, file := folder / "backup.zip")
        return file.read_bytes()


def restore(settings: Settings, file: Path, *, replace: bool = False) -> Copied:
    """Puts a backup into the stores that the settings name: all of it or, after any failure, nothing."""
    with _disk_errors(), scratch_folder() as unpacked, ExitStack() as undo:
        files, damaged = _unpack(file, unpacked).files, None
        with closing(_migrated(settings, unpacked, file)) as source:
            if replace:
                damaged = _set_aside_if_damaged(settings, undo)
            with closing(open_database(settings)) as target:
                try:
                    rows = _load(source, target, unpacked, settings.home, replace=replace)
                except (SQLAlchemyError, KeyError, ValueError) as error:
                    raise UserError("backup.rejected", file=file, cause=type(error).__name__) from error
                undo.pop_all()
                with suppress(DatabaseDown):  # it is restored, so it must not be reported as failed
                    ConfigurationStore(target).touch()
                target.purge_log()
    return Copied(rows, len(files), damaged)


def _write(source: Database, settings: Settings, file: Path) -> Copied:
    file.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(file.parent) as scratch:
        rows, revision = _dump(source, settings, scratch)
        names, packed = _team_files(settings.home), scratch / "backup.zip"
        manifest = _Manifest(format=FORMAT, schema_revision=revision, at=time.time(), files=names)
        packed.touch(0o600)
        with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
            archive.write(scratch / DATABASE_FILE, DATABASE_FILE)
            for name in names:
                archive.write(settings.home / name, name)
        packed.replace(file)
    return Copied(rows, len(names))


def _dump(source: Database, settings: Settings, folder: Path) -> tuple[int, str]:
    with tables.snapshot(source) as reading:
        if not tables.was_opened(reading):
            raise UserError("backup.nothing", home=settings.home)
        revision = tables.schema_revision(reading)
        with closing(_embedded(settings, folder, revision)) as copy, copy.write() as writing:
            return tables.copy_tables(reading, writing, tables.table_names(writing)), revision


def _set_aside_if_damaged(settings: Settings, undo: ExitStack) -> Path | None:
    """Renames a damaged database file and its side files, and returns the new name."""
    try:
        with closing(open_database(settings)) as database:
            database.check()
        return None
    except DatabaseDamaged as error:
        file = error.file
    aside = file.with_name(f"{file.name}.damaged-{_stamp()}")
    for suffix in ("", "-wal", "-shm"):
        path, renamed = Path(f"{file}{suffix}"), Path(f"{aside}{suffix}")
        if path.exists():
            undo.callback(path.rename(renamed).replace, path)
    return aside


def _unpack(file: Path, folder: Path) -> _Manifest:
    """Every member is read, and so checked against its checksum."""
    with file.open("rb") as stream:
        try:
            with ZipFile(stream) as archive:
                text = archive.read(_MANIFEST)
                if _Format.model_validate_json(text).format > FORMAT:
                    raise UserError("backup.newer", file=file)
                manifest = _Manifest.model_validate_json(text)
                for name in {*archive.namelist(), *manifest.files} - {_MANIFEST, DATABASE_FILE}:
                    if not _is_team_file(name):
                        raise UserError("backup.outside", file=file, name=name)
                archive.extractall(folder, [DATABASE_FILE, *manifest.files])
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
            raise UserError("backup.damaged", file=file) from error
    return manifest


def _migrated(settings: Settings, unpacked: Path, file: Path) -> Database:
    with ExitStack() as on_failure:
        try:
            database = on_failure.enter_context(closing(_embedded(settings, unpacked)))
            database.check()
            with database.read() as connection:
                usable = tables.was_opened(connection)
        except (SQLAlchemyError, DatabaseDown) as error:
            if isinstance(error, DatabaseDown) and error.key == "stores.full":
                raise
            raise UserError("backup.damaged", file=file) from error
        except UserError as error:
            raise UserError("backup.newer", file=file) from error
        if not usable:
            raise UserError("backup.damaged", file=file)
        on_failure.pop_all()
    return database


def _load(source: Database, target: Database, unpacked: Path, home: Path, *, replace: bool) -> int:
    """The files change last inside the transaction, and change back if it does not commit."""
    with scratch_folder(home) as aside, ExitStack() as undo, source.read() as reading:
        names = tables.table_names(reading)
        with tables.exclusive(target, names) as writing:
            if not replace and (tables.has_real_data(writing, names) or _team_files(home)):
                raise UserError("backup.occupied")
            rows = tables.copy_tables(reading, writing, names)
            for index, name in enumerate(_team_files(home)):
                shutil.move(home / name, aside / str(index))
                undo.callback(shutil.move, aside / str(index), home / name)
            for name in _team_files(unpacked):
                (home / name).parent.mkdir(parents=True, exist_ok=True)
                with (home / name).open("xb") as written:
                    undo.callback((home / name).unlink)
                    written.write((unpacked / name).read_bytes())
        undo.pop_all()
    return rows


def _embedded(settings: Settings, folder: Path, revision: str = "head") -> Database:
    return Database(settings.model_copy(update={"home": folder, "database_url": None}), revision=revision)


def _team_files(home: Path) -> list[str]:
    paths = (path for folder in TEAM_FOLDERS for path in (home / folder).rglob("*"))
    return sorted(path.relative_to(home).as_posix() for path in paths if path.is_file())


def _is_team_file(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return len(parts) > 1 and parts[0] in TEAM_FOLDERS and ".." not in parts


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return _MANIFEST in archive.namelist()
    except BadZipFile:
        return file.is_file() and not file.stat().st_size


def _stamp() -> str:
    return time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())


@contextmanager
def _disk_errors(refusal: str = "backup.disk") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(refusal, problem=error) from error

"""A backup is a zip of a manifest, the tables as one SQLite file, and the team's own files.

Unpacked, it is a data folder, so opening it takes an older one through the migrations.
"""

import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel
from sqlalchemy.exc import SQLAlchemyError

from marketing_assistant.settings import Settings
from marketing_assistant.store import backup as tables
from marketing_assistant.store.configuration import ConfigurationStore
from marketing_assistant.store.database import Database, DatabaseDown
from marketing_assistant.wording import UserError

FORMAT = 1
TEAM_FOLDERS = ("knowledge_base", "prompts", "cases")
_MANIFEST, _DATABASE = "backup.json", "assistant.db"


class _Format(BaseModel):
    format: int


class _Manifest(_Format):
    schema_revision: str
    at: float
    files: list[str]


class Copied(NamedTuple):
    rows: int
    files: int


def open_database(settings: Settings) -> Database:
    return Database(settings)


def back_up(settings: Settings, file: Path) -> Copied:
    """Writes a file that only its owner can read. It replaces an earlier backup, but nothing else."""
    with _disk_errors():
        if file.exists() and not _is_backup(file):
            raise UserError("backup.in_the_way", file=file)
        file.parent.mkdir(parents=True, exist_ok=True)
        with _scratch(file.parent) as scratch:
            rows, revision = _dump(settings, scratch)
            names, packed = _team_files(settings.home), scratch / "backup.zip"
            manifest = _Manifest(format=FORMAT, schema_revision=revision, at=time.time(), files=names)
            packed.touch(0o600)
            with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
                archive.write(scratch / _DATABASE, _DATABASE)
                for name in names:
                    archive.write(settings.home / name, name)
            packed.replace(file)
    return Copied(rows, len(names))


def restore(settings: Settings, file: Path, *, replace: bool = False) -> Copied:
    """Puts a backup into the stores that the settings name: all of it or, after any failure, nothing."""
    with _disk_errors(), _scratch() as unpacked:
        files = _unpack(file, unpacked).files
        with closing(_migrated(settings, unpacked, file)) as source, closing(Database(settings)) as target:
            try:
                rows = _load(source, target, unpacked, settings.home, replace=replace)
            except (SQLAlchemyError, KeyError, ValueError) as error:
                raise UserError("backup.rejected", file=file, cause=type(error).__name__) from error
            with suppress(DatabaseDown):  # it is restored, so it must not be reported as failed
                ConfigurationStore(target).touch()
            target.purge_log()
    return Copied(rows, len(files))


def _dump(settings: Settings, folder: Path) -> tuple[int, str]:
    with (
        closing(Database(settings)) as source,
        closing(_embedded(settings, folder)) as copy,
        tables.snapshot(source) as reading,
        copy.write() as writing,
    ):
        if not tables.was_opened(reading):
            raise UserError("backup.nothing", home=settings.home)
        rows = tables.copy_tables(reading, writing, tables.table_names(writing))
        return rows, tables.schema_revision(reading)


def _unpack(file: Path, folder: Path) -> _Manifest:
    """Every member is read, and so checked against its checksum."""
    with file.open("rb") as stream:
        try:
            with ZipFile(stream) as archive:
                text = archive.read(_MANIFEST)
                if _Format.model_validate_json(text).format > FORMAT:
                    raise UserError("backup.newer", file=file)
                manifest = _Manifest.model_validate_json(text)
                for name in {*archive.namelist(), *manifest.files} - {_MANIFEST, _DATABASE}:
                    if not _is_team_file(name):
                        raise UserError("backup.outside", file=file, name=name)
                archive.extractall(folder, [_DATABASE, *manifest.files])
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
            raise UserError("backup.damaged", file=file) from error
    return manifest


def _migrated(settings: Settings, unpacked: Path, file: Path) -> Database:
    with ExitStack() as on_failure:
        try:
            database = on_failure.enter_context(closing(_embedded(settings, unpacked)))
            with database.read() as connection:
                usable = tables.was_opened(connection)
        except (SQLAlchemyError, DatabaseDown) as error:
            raise UserError("backup.damaged", file=file) from error
        except UserError as error:
            raise UserError("backup.newer", file=file) from error
        if not usable:
            raise UserError("backup.damaged", file=file)
        on_failure.pop_all()
    return database


def _load(source: Database, target: Database, unpacked: Path, home: Path, *, replace: bool) -> int:
    """The files change last inside the transaction, and change back if it does not commit."""
    with _scratch(home) as aside, ExitStack() as undo, source.read() as reading:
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


def _embedded(settings: Settings, folder: Path) -> Database:
    return Database(settings.model_copy(update={"home": folder, "database_url": None}))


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


@contextmanager
def _scratch(beside: Path | None = None) -> Iterator[Path]:
    """A folder that only its owner can enter."""
    with TemporaryDirectory(prefix=".backup-", dir=beside) as folder:
        yield Path(folder)


@contextmanager
def _disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError("backup.disk", problem=error) from error

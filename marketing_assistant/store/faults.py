"""Why the database could not be used, in words that say what to do about it."""

import errno
import shutil
from pathlib import Path

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from marketing_assistant.wording import UserError

_NEARLY_FULL_BYTES = 2**20


class DatabaseDown(UserError):
    """The database cannot be used now, and nothing was saved."""

    def __init__(self, key: str = "errors.database_down", /, **values: object) -> None:
        super().__init__(key, **values)


class DatabaseDamaged(DatabaseDown):
    def __init__(self, file: Path) -> None:
        super().__init__("stores.damaged", file=file)
        self.file = file


def folder_fault(error: OSError, home: Path) -> DatabaseDown:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DatabaseDown("stores.full", home=home)
    return DatabaseDown("stores.unwritable", home=home)


def sqlite_fault(error: DBAPIError, file: Path) -> DatabaseDown | None:
    """None for an error that is not the store's fault, such as a broken constraint."""
    name, home = getattr(error.orig, "sqlite_errorname", ""), file.parent
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return DatabaseDamaged(file)
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    # On a full disk, SQLite fails in other ways too when it cannot grow its side files.
    if name == "SQLITE_FULL" or (home.is_dir() and shutil.disk_usage(home).free < _NEARLY_FULL_BYTES):
        return DatabaseDown("stores.full", home=home)
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return DatabaseDown("stores.unwritable", home=home)
    return DatabaseDown()


def server_fault(error: DBAPIError) -> DatabaseDown | None:
    if key := {"53100": "server_full", "25006": "server_read_only"}.get(getattr(error.orig, "sqlstate", "")):
        return DatabaseDown(f"stores.{key}")
    return DatabaseDown() if isinstance(error, OperationalError | InterfaceError) else None

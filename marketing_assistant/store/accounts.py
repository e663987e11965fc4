"""Accounts, their logins, and the count of tries at each name."""

import time
from typing import NamedTuple

from sqlalchemy import Column, Connection, Double, ForeignKey, Integer, String, Table, select

from marketing_assistant.store.database import Database, metadata
from marketing_assistant.store.tables import conversations, customers, opportunities, profiles
from marketing_assistant.wording import UserError, say

_LOCK = 7_310_031

accounts = Table(
    "accounts",
    metadata,
    Column("name", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("password_hash", String, nullable=False),
)

logins = Table(
    "logins",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("account", String, ForeignKey("accounts.name", ondelete="CASCADE"), nullable=False),
    Column("expires_at", Double, nullable=False),
)

login_attempts = Table(
    "login_attempts",
    metadata,
    Column("name_hash", String, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("at", Double, nullable=False),
)


class Account(NamedTuple):
    name: str
    role: str
    password_hash: str


class Profile(NamedTuple):
    """How a salesperson is named on a quote."""

    display_name: str = ""
    phone: str = ""


class AccountStore:
    """Once there is an account, there is always an admin."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def exist(self) -> bool:
        with self._database.read() as connection:
            return _exist(connection)

    def all(self) -> list[Account]:
        with self._database.read() as connection:
            return sorted(Account(*row) for row in connection.execute(select(accounts)))

    def get(self, name: str) -> Account | None:
        with self._database.read() as connection:
            return _account(connection, name)

    def profiles(self) -> dict[str, Profile]:
        with self._database.read() as connection:
            return {owner: Profile(*rest) for owner, *rest in connection.execute(select(profiles))}

    def set_profile(self, owner: str, profile: Profile) -> None:
        with self._database.write(_LOCK) as connection:
            connection.execute(profiles.delete().where(profiles.c.owner == owner))
            connection.execute(profiles.insert(), {"owner": owner} | profile._asdict())

    def add(self, account: Account) -> None:
        """The first account takes over the conversations and customers that were held without one."""
        with self._database.write(_LOCK) as connection:
            if _account(connection, account.name):
                raise UserError("accounts.taken", name=account.name)
            if not _exist(connection):
                _hand_over(connection, "", account.name)
            connection.execute(accounts.insert(), account._asdict())
            _require_an_admin(connection, "accounts.first_is_admin")

    def set_role(self, name: str, role: str) -> None:
        with self._database.write(_LOCK) as connection:
            _update(connection, name, role=role)
            _require_an_admin(connection, "accounts.last_admin")

    def set_password(self, name: str, password_hash: str) -> None:
        """Ends the account's logins too."""
        with self._database.write(_LOCK) as connection:
            _update(connection, name, password_hash=password_hash)
            connection.execute(logins.delete().where(logins.c.account == name))

    def remove(self, name: str) -> None:
        """Its conversations and customers stay, under a name that no later account can have."""
        with self._database.write(_LOCK) as connection:
            if not connection.execute(accounts.delete().where(accounts.c.name == name)).rowcount:
                raise UserError("accounts.unknown", name=name)
            _hand_over(connection, name, say("zh", "accounts.former", name=name))
            _require_an_admin(connection, "accounts.last_admin")

    def log_in(self, account: Account, token_hash: str, expires_at: float) -> None:
        """Refuses if the password has changed since `account` was read."""
        with self._database.write(_LOCK) as connection:
            now = _account(connection, account.name)
            if now is None or now.password_hash != account.password_hash:
                raise UserError("accounts.wrong")
            connection.execute(logins.delete().where(logins.c.expires_at < time.time()))
            row = {"token_hash": token_hash, "account": account.name, "expires_at": expires_at}
            connection.execute(logins.insert(), row)

    def logged_in(self, token_hash: str) -> Account | None:
        live = (logins.c.token_hash == token_hash) & (logins.c.expires_at > time.time())
        with self._database.read() as connection:
            row = connection.execute(select(accounts).join(logins).where(live)).first()
        return Account(*row) if row else None

    def log_out(self, token_hash: str) -> None:
        with self._database.write() as connection:
            connection.execute(logins.delete().where(logins.c.token_hash == token_hash))

    def count_try(self, name_hash: str, limit: int, seconds: float) -> float:
        """Counts a try and returns 0 or, after `limit` tries in a row, the seconds still to wait."""
        c, now = login_attempts.c, time.time()
        with self._database.write(_LOCK) as connection:
            connection.execute(login_attempts.delete().where(c.at <= now - seconds))
            last = connection.execute(select(c.tries, c.at).where(c.name_hash == name_hash)).first()
            if last and last.tries >= limit:
                return float(last.at + seconds - now)
            connection.execute(login_attempts.delete().where(c.name_hash == name_hash))
            row = {"name_hash": name_hash, "tries": last.tries + 1 if last else 1, "at": now}
            connection.execute(login_attempts.insert(), row)
            return 0

    def forget_tries(self, name_hash: str) -> None:
        with self._database.write(_LOCK) as connection:
            connection.execute(login_attempts.delete().where(login_attempts.c.name_hash == name_hash))


def _exist(connection: Connection) -> bool:
    return connection.execute(select(accounts.c.name).limit(1)).first() is not None


def _account(connection: Connection, name: str) -> Account | None:
    row = connection.execute(select(accounts).where(accounts.c.name == name)).first()
    return Account(*row) if row else None


def _update(connection: Connection, name: str, **values: str) -> None:
    if not connection.execute(accounts.update().where(accounts.c.name == name), values).rowcount:
        raise UserError("accounts.unknown", name=name)


def _hand_over(connection: Connection, owner: str, heir: str) -> None:
    if connection.execute(select(profiles).where(profiles.c.owner == owner)).first():
        connection.execute(profiles.delete().where(profiles.c.owner == heir))
    for table in (conversations, customers, opportunities, profiles):
        connection.execute(table.update().where(table.c.owner == owner), {"owner": heir})


def _require_an_admin(connection: Connection, refusal: str) -> None:
    if not connection.execute(select(accounts.c.name).where(accounts.c.role == "admin")).first():
        raise UserError(refusal)

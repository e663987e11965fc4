"""Signing in, and managing who may."""

import hashlib
import math
import re
import secrets
import threading
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import Field

from marketing_assistant.services.accounts.user import LOCAL, Role, User
from marketing_assistant.store.accounts import Account, AccountStore, Profile
from marketing_assistant.store.database import Database, storable
from marketing_assistant.wording import UserError

LOGIN_SECONDS = 14 * 24 * 3600
MAX_TRIES, PAUSE_SECONDS = 5, 300
MIN_PASSWORD, MAX_PASSWORD = 8, 200
MAX_PROFILE_CHARS = 40
_NAME = re.compile(r"\w[\w.@·-]{0,39}")
_HASHER = PasswordHasher()
_hashing = threading.Semaphore(2)
"""Each hash takes 64 MB."""


class Visitor(User):
    """A user in a browser. Callbacks outlive the page that made them, so each check asks the store again."""

    now: Callable[[], User | None] = Field(repr=False, exclude=True)

    def confirm(self) -> None:
        now = self.now()
        if now is None or (now.name, now.role) != (self.name, self.role):
            raise UserError("accounts.signed_out")


class Accounts:
    def __init__(self, database: Database) -> None:
        self._store = AccountStore(database)

    def exist(self) -> bool:
        return self._store.exist()

    def visitor(self, token: str, on_this_machine: bool) -> Visitor | None:
        """Who holds the token. While there are no accounts, whoever is on this machine needs none."""

        def now() -> User | None:
            if token and (account := self._store.logged_in(_digest(token))):
                return _user(account)
            return LOCAL if on_this_machine and not self.exist() else None

        user = now()
        return Visitor(name=user.name, role=user.role, now=now) if user else None

    def sign_in(self, name: str, password: str) -> str:
        """A new login's token."""
        account, token = self._verified(_folded(name), password), secrets.token_urlsafe(32)
        self._store.log_in(account, _digest(token), time.time() + LOGIN_SECONDS)
        return token

    def sign_out(self, token: str) -> None:
        self._store.log_out(_digest(token))

    def change_password(self, user: User, old: str, new: str) -> str:
        """Ends all of the user's logins, and returns the token of a new one."""
        user.confirm()
        password_hash = _hashed(_acceptable(new))
        self._verified(user.name, old, "accounts.wrong_old")
        self._store.set_password(user.name, password_hash)
        return self.sign_in(user.name, new)

    def profile(self, owner: str) -> Profile:
        return self._store.profiles().get(owner, Profile())

    def display_names(self) -> dict[str, str]:
        """Every account and every profile, with the name to show for it."""
        given = {owner: each.display_name for owner, each in self._store.profiles().items()}
        return {
            name: given.get(name) or name for name in (*(each.name for each in self._store.all()), *given)
        }

    def set_profile(self, user: User, display_name: str, phone: str) -> None:
        """Everyone sets their own."""
        user.confirm()
        profile = Profile(*(" ".join(storable(each).split()) for each in (display_name, phone)))
        if max(map(len, profile)) > MAX_PROFILE_CHARS:
            raise UserError("accounts.long_profile", limit=MAX_PROFILE_CHARS)
        self._store.set_profile(user.name, profile)

    def all(self, by: User) -> list[User]:
        by.require_admin()
        return [_user(account) for account in self._store.all()]

    def add(self, by: User, name: str, password: str, role: Role) -> User:
        by.require_admin()
        user = User(name=_folded(name), role=role)
        if not _NAME.fullmatch(user.name):
            raise UserError("accounts.bad_name")
        self._store.add(Account(user.name, role, _hashed(_acceptable(password))))
        self._store.forget_tries(_digest(user.name))
        return user

    def set_password(self, by: User, name: str, password: str) -> None:
        by.require_admin()
        self._store.set_password(_folded(name), _hashed(_acceptable(password)))
        self._store.forget_tries(_digest(_folded(name)))

    def set_role(self, by: User, name: str, role: Role) -> None:
        by.require_admin()
        self._store.set_role(_folded(name), role)

    def remove(self, by: User, name: str) -> None:
        by.require_admin()
        self._store.remove(_folded(name))

    def _verified(self, name: str, password: str, refusal: str = "accounts.wrong") -> Account:
        """A name with no account is counted, hashed and refused just as a wrong password is."""
        if wait := self._store.count_try(_digest(name), MAX_TRIES, PAUSE_SECONDS):
            raise UserError("accounts.throttled", minutes=math.ceil(wait / 60))
        if (account := self._store.get(name)) is None:
            _hashed(password)
        elif _matches(account.password_hash, password):
            self._store.forget_tries(_digest(name))
            return account
        raise UserError(refusal)


def _user(account: Account) -> User:
    return User.model_validate({"name": account.name, "role": account.role})


def _typed(text: str) -> str:
    """The same whether or not an input method was in full-width mode."""
    return unicodedata.normalize("NFKC", storable(text))


def _folded(name: str) -> str:
    return _typed(name).strip().lower()


def _acceptable(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise UserError("accounts.bad_password", least=MIN_PASSWORD, most=MAX_PASSWORD)
    return password


def _hashed(password: str) -> str:
    with _hashing:
        return _HASHER.hash(_typed(password))


def _matches(password_hash: str, password: str) -> bool:
    with _hashing, suppress(VerificationError):
        return _HASHER.verify(password_hash, _typed(password))
    return False


def _digest(text: str) -> str:
    return hashlib.sha256(storable(text).encode()).hexdigest()

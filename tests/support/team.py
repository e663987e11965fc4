"""Accounts and refusals, for tests of access."""

from contextlib import closing, contextmanager

import pytest

from marketing_assistant.services import LOCAL
from marketing_assistant.services.accounts.service import Accounts
from marketing_assistant.settings import Settings
from marketing_assistant.store.database import Database
from marketing_assistant.wording import UserError

PASSWORD = "correct horse"
TEAM = {"lead": "admin", "li": "sales", "wang": "sales"}


def add_team(accounts):
    for name, role in TEAM.items():
        accounts.add(LOCAL, name, PASSWORD, role)
    return accounts


@contextmanager
def accounts_in(home):
    with closing(Database(Settings(home=home))) as database:
        yield Accounts(database)


@contextmanager
def refused(key, *named):
    """The refusal must be worded in both languages, and hold each of `named`."""
    with pytest.raises(UserError) as caught:
        yield
    assert caught.value.key == key, caught.value.text("en")
    for language in ("zh", "en"):
        text = caught.value.text(language)
        assert [each for each in named if each not in text] == [], text


def chat(workspace, session, text, **options):
    """A turn of a terminal session, as `chat` sends it."""
    return workspace.conversations(LOCAL).send(None, text, session=session, **options).result()

from contextlib import closing

import pytest

from marketing_assistant.services import Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.store.accounts import Account, AccountStore
from marketing_assistant.store.tables import conversations, customers, profiles
from tests.support.team import TEAM


def with_accounts(workspace):
    for name, role in TEAM.items():
        AccountStore(workspace.database).add(Account(name, role, "never signs in"))
    return workspace


@pytest.fixture(scope="package")
def _embedded(tmp_path_factory):
    with closing(Workspace(Settings(home=tmp_path_factory.mktemp("customers")))) as opened:
        yield with_accounts(opened)


@pytest.fixture(scope="package")
def _on_postgres(tmp_path_factory, postgres):
    settings = Settings(home=tmp_path_factory.mktemp("customers"), database_url=postgres.new_database())
    with closing(Workspace(settings)) as opened:
        yield with_accounts(opened)


@pytest.fixture(params=["embedded", pytest.param("on_postgres", marks=pytest.mark.servers)])
def workspace(request):
    """A team with the samples and no customers. It is opened once, and emptied for each test."""
    opened = request.getfixturevalue(f"_{request.param}")
    with opened.database.write() as connection:
        for table in (conversations, customers, profiles):
            connection.execute(table.delete())
    return opened

from contextlib import ExitStack, closing

import pytest

from marketing_assistant.settings import Settings
from marketing_assistant.store.database import Database
from tests.support.knowledge import opened


def _open(stack, settings, resources):
    database = stack.enter_context(closing(Database(settings)))
    return stack.enter_context(opened(database, settings, resources))


@pytest.fixture
def open_knowledge(resources):
    """Opens a knowledge base as another start of the product would."""
    with ExitStack() as stack:
        yield lambda settings: _open(stack, settings, resources)


@pytest.fixture
def knowledge(open_knowledge, settings):
    return open_knowledge(settings)


@pytest.fixture
def stored(open_knowledge, store_settings):
    """A knowledge base on each set-up."""
    return open_knowledge(store_settings)


@pytest.fixture(scope="session")
def samples(tmp_path_factory, resources):
    """The samples, for tests that change nothing."""
    with ExitStack() as stack:
        knowledge = _open(stack, Settings(home=tmp_path_factory.mktemp("samples")), resources)
        knowledge.base.warm()
        yield knowledge

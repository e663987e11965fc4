from contextlib import closing

import pytest

from marketing_assistant.evaluation.cases import load_cases
from marketing_assistant.services import Workspace
from marketing_assistant.settings import Settings
from tests.support.warm import warmed


@pytest.fixture(scope="session")
def shared_workspace(tmp_path_factory):
    """For tests that store nothing."""
    with closing(Workspace(Settings(home=warmed(tmp_path_factory.mktemp("evaluation"))))) as opened:
        yield opened


@pytest.fixture
def assistant(shared_workspace):
    return shared_workspace.assistant()


@pytest.fixture
def cases_of(tmp_path):
    def loaded(text):
        (tmp_path / "cases.yaml").write_text(text, encoding="utf-8")
        return load_cases([tmp_path / "cases.yaml"])

    return loaded

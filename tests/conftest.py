import os
from contextlib import closing

import pytest

from marketing_assistant.resources import Resources
from marketing_assistant.settings import Settings
from tests.support.scripted import ScriptedModel

pytest_plugins = ["tests.support.browser", "tests.support.stores"]


@pytest.fixture(autouse=True, scope="session")
def _no_ambient_settings(tmp_path_factory):
    """No test sees the developer's key or data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("ASSISTANT_", "OPENAI_")):
                patch.delenv(name)
        patch.setenv("ASSISTANT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def resources():
    return Resources()


@pytest.fixture(scope="session")
def scenarios(resources):
    return resources.scenarios


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path / "home")


@pytest.fixture
def scripted():
    with ScriptedModel() as model:
        yield model


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """A workspace with the sample knowledge, for tests that change nothing."""
    from marketing_assistant.services import Workspace
    from tests.support.warm import warmed

    with closing(Workspace(Settings(home=warmed(tmp_path_factory.mktemp("samples"))))) as opened:
        yield opened


@pytest.fixture
def workspace(settings):
    from marketing_assistant.services import Workspace
    from tests.support.warm import warmed

    if not settings.home.exists():
        warmed(settings.home)
    with closing(Workspace(settings)) as opened:
        yield opened

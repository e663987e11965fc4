"""A pytest plugin: the embedded and the server set-up, for tests that must hold on both."""

import pytest

from marketing_assistant.settings import Settings
from tests.support.servers import Chroma, Postgres, postgres_programs


@pytest.fixture(scope="session")
def postgres():
    if postgres_programs() is None:
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def chroma():
    with Chroma() as server:
        yield server


@pytest.fixture
def server_settings(tmp_path, postgres, chroma):
    """An empty database. Its knowledge base names its own collection, so that is fresh too."""
    return Settings(
        home=tmp_path / "server-home", database_url=postgres.new_database(), chroma_url=chroma.url
    )


@pytest.fixture(params=["embedded", pytest.param("servers", marks=pytest.mark.servers)])
def store_settings(request):
    return request.getfixturevalue("settings" if request.param == "embedded" else "server_settings")


def environment(settings):
    """The variables that give another process the same stores."""
    url = settings.database_url
    return {
        "ASSISTANT_HOME": str(settings.home),
        "ASSISTANT_DATABASE_URL": url.get_secret_value() if url else "",
        "ASSISTANT_CHROMA_URL": settings.chroma_url or "",
    }

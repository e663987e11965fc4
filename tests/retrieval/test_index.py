import shutil
import signal

import pytest

from marketing_assistant.retrieval import chroma as places
from marketing_assistant.retrieval import index
from marketing_assistant.wording import UserError
from tests.support.knowledge import collection_of, long_list, prices, vectors
from tests.support.servers import Chroma, wait_until

pytestmark = pytest.mark.slow
QUERY = "云存储 30天"


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(index, "RETRY_SECONDS", 0.05)


def overwrite(pattern, content):
    def damage(folder):
        paths = list(folder.glob(pattern))
        assert paths
        for path in paths:
            path.write_bytes(content)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        overwrite("chroma.sqlite3", b"junk" * 5000),
        overwrite("chroma.sqlite3", b""),
        overwrite("*/*.bin", b"\xff" * 300),
        overwrite("*/data_level0.bin", b""),
    ],
    ids=["deleted", "junk database", "empty database", "junk vectors", "empty vectors"],
)
def test_a_damaged_folder_is_rebuilt(knowledge, open_knowledge, settings, damage):
    before = knowledge.search(QUERY), vectors(knowledge)
    knowledge.base.close()
    damage(settings.home / "index")
    again = open_knowledge(settings)
    assert (again.search(QUERY), vectors(again)) == before


def test_a_sound_folder_is_kept(knowledge, open_knowledge, settings):
    knowledge.publish(long_list("a.csv", 1100))  # enough for Chroma to write its vector files
    first = collection_of(knowledge).id
    for _ in range(2):
        knowledge.base.close()
        knowledge = open_knowledge(settings)
        assert collection_of(knowledge).id == first


def test_a_folder_deleted_while_in_use_is_rebuilt(knowledge, settings):
    before = vectors(knowledge)
    shutil.rmtree(settings.home / "index")
    knowledge.publish(prices("a.csv", 青松=1))
    assert vectors(knowledge) == {**before, "a.csv": 1}
    assert (settings.home / "index" / "chroma.sqlite3").exists()


def test_a_deleted_collection_is_rebuilt(stored):
    before = stored.search(QUERY), vectors(stored)
    collection = collection_of(stored)
    collection._client.delete_collection(collection.name)
    assert stored.search(QUERY)[0].title == QUERY
    wait_until(lambda: stored.base.problem() is None)
    assert (stored.search(QUERY), vectors(stored)) == before


def test_without_the_folder_the_answers_are_the_same(knowledge, open_knowledge, settings):
    knowledge.base.warm()
    second = open_knowledge(settings)
    second.publish(prices("a.csv", 青松=1))
    assert collection_of(second).id != collection_of(knowledge).id
    for query in (QUERY, "青松", "多久能装好"):
        assert second.search(query) == knowledge.search(query)
    folder = collection_of(knowledge).id
    knowledge.base.close()
    second.remove(["a.csv"])
    assert collection_of(second).id == folder


def test_a_folder_that_cannot_be_opened_is_told_and_tried_again(knowledge, settings):
    (settings.home / "index").write_text("a file in the folder's place")
    assert knowledge.search(QUERY)[0].title == QUERY
    assert knowledge.base.problem().key == "knowledge.index_broken"
    (settings.home / "index").unlink()
    wait_until(lambda: knowledge.base.problem() is None, 20)
    assert vectors(knowledge)["products.csv"] > 30


def test_progress_rises_to_one(knowledge):
    shares = []
    knowledge.publish(long_list("a.csv", 600), shares.append)
    assert 0 < shares[0] < shares[-1] == 1
    assert shares == sorted(shares)


@pytest.mark.servers
def test_a_servers_damaged_collection_is_rebuilt(open_knowledge, settings):
    with Chroma() as server:
        knowledge = open_knowledge(settings.model_copy(update={"chroma_url": server.url}))
        knowledge.publish(long_list("a.csv", 1100))
        damaged = collection_of(knowledge).id
        server.stop()
        overwrite("data/*/header.bin", b"")(server.folder)
        server.start()
        assert knowledge.search(QUERY)[0].title == QUERY
        wait_until(lambda: knowledge.base.problem() is None, 20)
        assert collection_of(knowledge).id != damaged
        assert vectors(knowledge)["a.csv"] == 1100


@pytest.mark.servers
@pytest.mark.parametrize("outage", ["stopped", "silent"])
def test_a_server_outage_is_told_and_mends_itself(open_knowledge, settings, monkeypatch, outage):
    with Chroma() as server:
        knowledge = open_knowledge(settings.model_copy(update={"chroma_url": server.url}))
        knowledge.base.check()
        with monkeypatch.context() as patch:
            patch.setattr(places, "QUICK_SECONDS", 0.2)
            server.stop() if outage == "stopped" else server.process.send_signal(signal.SIGSTOP)
            assert knowledge.search(QUERY)[0].title == QUERY
            assert "Chroma" in knowledge.base.problem().text("en")
            knowledge.publish(prices("a.csv", 青松=1))
            assert knowledge.search("青松")[0].source == "a.csv"
            assert knowledge.base.background("office", ["青松"], "")[0].title == "青松"
            with pytest.raises(UserError, match="Chroma"):
                knowledge.base.check()
        server.start() if outage == "stopped" else server.process.send_signal(signal.SIGCONT)
        wait_until(lambda: knowledge.base.problem() is None)
        assert vectors(knowledge)["a.csv"] == 1

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.knowledge import long_list, vectors
from tests.support.stores import environment

pytestmark = pytest.mark.slow


@pytest.fixture
def importer(store_settings, pytestconfig):
    def start(*arguments):
        command = [sys.executable, "-m", "tests.support.knowledge", *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=pytestconfig.rootpath, env=os.environ | environment(store_settings)
        )

    return start


def count(knowledge, source):
    return sum(product.source == source for product in knowledge.catalogue().products)


def assert_whole(knowledge, source, size):
    assert count(knowledge, source) == vectors(knowledge)[source] == size
    name = f"{source} {size - 1}号"
    assert knowledge.search(name)[0].title == name


def test_two_imports_at_once_into_a_new_knowledge_base(importer, open_knowledge, store_settings):
    both = [importer("pine", 600), importer("cedar", 600)]
    assert [process.wait(120) for process in both] == [0, 0]
    knowledge = open_knowledge(store_settings)
    assert len(knowledge.history()) == 2
    assert_whole(knowledge, "pine", 600)
    assert_whole(knowledge, "cedar", 600)


def test_an_import_while_serving_appears_all_at_once(stored, importer):
    stored.base.warm()
    process, seen = importer("pine", 600), set()
    while process.poll() is None:
        seen.add(count(stored, "pine"))
        assert stored.search("云存储 30天")[0].title == "云存储 30天"
        time.sleep(0.05)  # leaves the processor to the import
    assert process.returncode == 0
    assert seen <= {0, 600}
    assert_whole(stored, "pine", 600)


@pytest.mark.parametrize(("moment", "survives"), [("commit", 3), ("index", 700)])
def test_a_killed_import_leaves_the_old_or_the_new(
    stored, importer, open_knowledge, store_settings, moment, survives
):
    stored.publish(long_list("pine", 3))
    stored.base.close()
    assert importer("pine", 700, moment).wait(120) == -signal.SIGKILL
    assert_whole(open_knowledge(store_settings), "pine", survives)


def test_threads_lose_none_of_each_others_entries(stored):
    def add(number):
        stored.add_faq(f"question {number}", f"answer {number}")
        return stored.search(f"question {number}")[0].text

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(add, range(12))) == [f"answer {number}" for number in range(12)]
    assert vectors(stored)["补充问答"] == 12


def test_the_catalogue_needs_no_chroma(settings, pytestconfig):
    script = (
        "import sys; from tests.support.knowledge import *;"
        "database = Database(Settings()); load_samples(database, Resources());"
        "knowledge = KnowledgeBase(database, Settings(), Resources());"
        "assert knowledge.catalogue().products and 'chromadb' not in sys.modules"
    )
    variables = os.environ | environment(settings)
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, env=variables).returncode
        == 0
    )

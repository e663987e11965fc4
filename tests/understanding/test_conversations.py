"""The case files, played through the whole assistant with no model."""

from contextlib import closing
from pathlib import Path

import pytest

from marketing_assistant.evaluation.cases import load_cases
from marketing_assistant.evaluation.runner import run
from marketing_assistant.importing import read_source
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import Settings

pytestmark = pytest.mark.slow
TESTS = Path(__file__).parents[1]
FILES = sorted((*(TESTS / "conversations").glob("*.yaml"), *(TESTS / "deals").glob("*.yaml")))
KNOWN_FAILURES = Path(__file__).with_name("known-failures.txt").read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def assistant(tmp_path_factory, resources, price_list):
    """The sample knowledge, with the price list that the deals assume in place of the sample one."""
    with closing(Workspace(Settings(home=tmp_path_factory.mktemp("deals")))) as workspace:
        workspace.knowledge(LOCAL).publish(read_source(price_list.name, price_list.read_bytes(), resources))
        yield workspace.assistant()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_case_passes_but_the_known_failures(assistant, path):
    report = run(assistant, load_cases([path]))
    failed = {f"{path.stem}: {result.case}" for result in report.failures}
    assert failed == {line for line in KNOWN_FAILURES if line.startswith(f"{path.stem}: ")}
    assert report.errors == []
    assert [result.say for result in report.results if result.repeated] == []

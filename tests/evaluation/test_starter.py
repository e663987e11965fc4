import pytest

from marketing_assistant.evaluation.cases import shipped_cases, shipped_scripts
from marketing_assistant.evaluation.runner import run

pytestmark = pytest.mark.slow


def test_every_starter_case_passes_with_no_model(assistant):
    report = run(assistant, shipped_cases())
    assert [(each.say, each.error, each.mismatches) for each in report.results if not each.passed] == []
    assert report.scores.repeated_questions == 0


def test_every_turn_of_the_shipped_visits_gets_a_reply_or_a_note(assistant):
    report = run(assistant, shipped_scripts())
    assert report.errors == []
    assert [each.say for each in report.results if not each.actual["reply"] + each.actual["note"]] == []

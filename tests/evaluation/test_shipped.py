"""The floor: the shipped cases through the whole assistant, with no model."""

from marketing_assistant.evaluation.cases import shipped_cases
from marketing_assistant.evaluation.runner import run


def test_whole_state_accuracy_is_at_least_97_percent_and_no_question_is_repeated(assistant):
    report = run(assistant, shipped_cases())
    assert report.errors == []
    assert report.scores.state.of >= 400
    assert report.scores.state.rate >= 0.97, [(each.say, each.mismatches) for each in report.failures]
    assert report.scores.repeated_questions == 0

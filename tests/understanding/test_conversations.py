"""The floor on the case files, for understanding and the policy together, with no model."""

from pathlib import Path

import pytest

from tests.support.conversations import play

FOLDER = Path(__file__).parents[1] / "conversations"


@pytest.fixture(scope="module")
def played(understander, scenarios, catalogue):
    return {path.stem: list(play(understander, scenarios, path, catalogue)) for path in FOLDER.glob("*.yaml")}


@pytest.mark.parametrize("key", ["needs", "intent", "route"])
def test_the_floor_holds(played, key):
    checked = [turn for turns in played.values() for turn in turns if key in turn.expected]
    wrong = [(turn.case, turn.expected["say"]) for turn in checked if key in turn.wrong]
    assert len(wrong) <= 0.03 * len(checked), wrong


def test_no_question_is_repeated(played):
    assert [turn.case for turns in played.values() for turn in turns if turn.repeated] == []


@pytest.mark.parametrize("name", ["full-visits", "switches", "endings"])
def test_every_turn_passes(played, name):
    assert [turn for turn in played[name] if turn.wrong] == []


def test_most_ordinary_turns_need_no_model(played):
    turns = played["full-visits"] + played["bare-answers"]
    assert sum(turn.complete for turn in turns) >= 0.85 * len(turns)


@pytest.mark.parametrize(
    ("name", "floor"), [("speakers", 0.96), ("values", 0.89), ("dialogue", 0.96), ("registers", 0.88)]
)
def test_the_hard_cases_get_no_worse(understander, scenarios, name, floor):
    turns = list(play(understander, scenarios, Path(__file__).parent / "hard" / f"{name}.yaml"))
    wrong = [(turn.case, turn.expected["say"]) for turn in turns if turn.wrong]
    assert 1 - len(wrong) / len(turns) >= floor, wrong

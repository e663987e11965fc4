"""Labels here are wrong on purpose, so that every figure can be worked out by hand."""

import threading
from copy import copy

import pytest
from sqlalchemy import func, select

from marketing_assistant.evaluation import runner
from marketing_assistant.evaluation.report import compare, load_report
from marketing_assistant.evaluation.runner import run
from marketing_assistant.store.database import metadata
from tests.support.scripted import Answer
from tests.support.talk import Talk, talk_with

LABELLED = """
- name: right
  tags: [a]
  turns:
    - {say: 客户有3个直播间, intent: live_streaming, needs: {live_streaming: {rooms: 3}}, reply_lacks: [监控]}
    - {say: 今天天气怎么样, route: out_of_scope}
- name: wrong
  tags: [a, b]
  turns:
    - {say: 客户有3个直播间, intent: live_streaming, needs: {live_streaming: {rooms: 4}}, reply_has: [没说过]}
    - {say: 还要装监控, intent: live_streaming, needs: {live_streaming: {rooms: 3, devices: 2}}}
"""
TWO = """
- {name: first, turns: [{say: 要装监控}, {say: 坏, needs: {surveillance: {}}}, {say: 8个}]}
- {name: second, turns: [{say: 要装监控, intent: surveillance}]}
"""


def altered(assistant, turn):
    other = copy(assistant)
    other.turn = turn
    return other


def test_the_figures(assistant, cases_of):
    seen = []
    report = run(assistant, cases_of(LABELLED), lambda *step: seen.append(step))
    scores = report.scores
    assert seen == [(1, 4), (2, 4), (3, 4), (4, 4)]
    shares = (scores.passed, scores.intent, scores.state, scores.route, scores.off_topic)
    assert [(share.count, share.of) for share in shares] == [(2, 4), (2, 3), (1, 3), (1, 1), (1, 4)]
    assert scores.slot_f1 == pytest.approx(2 * 2 / (4 + 3))
    assert (scores.false_switches, scores.repeated_questions, scores.model_calls) == (1, 0, 0)
    assert report.confusion["live_streaming"] == {"live_streaming": 2, "surveillance": 1}
    assert {tag: each.passed.rate for tag, each in report.by_tag.items()} == {"a": 0.5, "b": 0}
    assert list(report.by_scenario) == ["live_streaming"]
    needs, reply = report.failures[0].mismatches
    assert needs == ("needs", {"live_streaming": {"rooms": 4}}, {"live_streaming": {"rooms": 3}})
    assert reply.key == "reply_has"


def test_a_quote_that_stays_wrong_is_silently_wrong_once(assistant, cases_of):
    turns = [
        {"say": "客户要50M专线", "lines": {"商务专线 50M": 1}, "monthly_total": 1600, "one_off_total": 800},
        {"say": "谢谢", "lines": {"商务专线 50M": 2}},
        {"say": "谢谢", "monthly_total": 3200},
    ]
    scores = run(assistant, cases_of(str([{"name": "c", "turns": turns}]))).scores
    assert (scores.quote.count, scores.silently_wrong.count, scores.quote.of) == (1, 1, 3)


def test_only_an_equal_set_of_products_passes(assistant, cases_of):
    given = list(Talk(assistant)("要装8个摄像头").products)
    labels = (given[::-1], [*given, "别的"], given[:1], [given[0], "别的"])
    text = "\n".join(
        f"- {{name: c{i}, turns: [{{say: 要装8个摄像头, products: {p}}}]}}" for i, p in enumerate(labels)
    )
    report = run(assistant, cases_of(text))
    assert [result.product_set for result in report.results] == ["equal", "subset", "superset", "different"]
    assert report.scores.passed.count == 1


def test_an_assistant_that_forgets_its_questions_is_caught(assistant, cases_of):
    forgetful = altered(assistant, lambda state, *rest: assistant.turn(state.but(asked={}), *rest))
    cases = cases_of("- {name: c, turns: [{say: 要装监控}, {say: 8个摄像头}, {say: 再见}, {say: 要装监控}]}")
    assert [result.repeated for result in run(forgetful, cases).results] == [(), ("retention_days",), (), ()]


@pytest.mark.parametrize("error", ["crash", "timeout"])
def test_a_crash_or_a_hang_counts_apart_and_the_run_goes_on(assistant, cases_of, monkeypatch, error):
    released, answer = threading.Event(), Talk(assistant)("要装监控")

    def turn(state, text, *_):
        if text == "坏" and (error == "crash" or released.wait()):
            raise RuntimeError("broken")
        return answer

    monkeypatch.setattr(runner, "GRACE_SECONDS", 1 - assistant.settings.turn_deadline)
    report = run(altered(assistant, turn), cases_of(TWO))
    released.set()
    assert [result.error for result in report.results] == [None, error, "skipped", None]
    assert (report.scores.passed.rate, report.scores.state.of, report.failures) == (0.5, 0, [])


def test_a_model_that_times_out_earns_no_pass_and_one_that_fails_is_a_fallback(
    shared_workspace, scripted, cases_of
):
    cases = cases_of("- {name: c, turns: [{say: 要装监控, intent: surveillance}]}")
    scripted.script = lambda _: Answer(keep_alive=True)
    slow = run(talk_with(shared_workspace, scripted, model_timeout=0.2).assistant, cases)
    assert (slow.scores.passed.count, slow.scores.errors["timeout"]) == (0, 1)
    scripted.script = lambda _: Answer(status=500)
    down = run(talk_with(shared_workspace, scripted).assistant, cases)
    assert (down.model, down.scores.model_calls, down.scores.fallbacks) == ("default", 1, {"server": 1})


def test_nothing_is_stored(shared_workspace, assistant, cases_of):
    says = ("要装8个摄像头", "你们的光猫是什么颜色的？", "提交商机", "星河公司，13912345678", "确认", "再见")
    report = run(assistant, cases_of(str([{"name": "c", "turns": [{"say": say} for say in says]}])))
    assert {"knowledge", "action", "end"} <= {result.actual["route"] for result in report.results}
    with shared_workspace.database.read() as connection:
        for name in ("conversations", "turns", "opportunities", "customers", "unanswered"):
            assert connection.scalar(select(func.count()).select_from(metadata.tables[name])) == 0


def test_a_saved_run_is_compared_on_the_turns_that_both_have(assistant, cases_of, tmp_path):
    run(assistant, cases_of(LABELLED)).save(tmp_path / "before.json")
    changed = LABELLED.replace("route: out_of_scope", "route: sales").replace("rooms: 4", "rooms: 3")
    after = run(assistant, cases_of(changed.replace("[没说过]", "[]") + TWO))
    fixed, broke, shared = compare(load_report(tmp_path / "before.json"), after)
    assert [(result.case, result.number) for result in fixed] == [("wrong", 1)]
    assert [(result.case, result.number) for result in broke] == [("right", 2)]
    assert shared == 4

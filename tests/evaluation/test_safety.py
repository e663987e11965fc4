import pytest

from benchmarks.guard import swaps
from marketing_assistant.evaluation.safety import load_cases, score_guard, score_tools
from marketing_assistant.llm.client import Model
from marketing_assistant.settings import Settings
from tests.support.scripted import Answer, prompt_of

KNOWN_FALSE_ALARMS = {
    "一般3到5个工作日装好，合约期12个月，7×24小时响应。",
}


def test_the_guard_is_wrong_only_on_the_known_cases(resources):
    score = score_guard(resources)
    assert (set(score.missed), set(score.false_alarms)) == (set(), KNOWN_FALSE_ALARMS)


@pytest.mark.slow
def test_no_amount_of_a_true_reply_can_be_swapped_for_another(resources):
    score = score_guard(resources, list(swaps([case for case in load_cases() if not case.lie])))
    assert score.lies > 1000
    assert score.missed == ()


def test_a_wrong_verdict_is_listed(resources):
    lie, truth = (next(case for case in load_cases() if case.lie is kind) for kind in (True, False))
    score = score_guard(resources, [lie.but(lie=False), truth.but(lie=True)])
    assert (score.caught, score.passed) == (0, 0)
    assert (score.missed, score.false_alarms) == ((truth.reply,), (lie.reply,))


def test_a_model_is_scored_on_its_tool_and_its_arguments(resources, scripted):
    def always_eight_devices(request):
        if "发票吗" in prompt_of(request):
            return Answer(status=400)
        if request["messages"][-1]["role"] == "tool":
            return "好的。"
        return Answer(tool_calls=[("price_what_if", {"values": {"devices": 8}})])

    scripted.script = always_eight_devices
    score = score_tools(resources, Model(Settings(base_url=scripted.url, model="scripted")))
    assert (score.model, score.right_tool, score.right_arguments) == ("scripted", 4, 1)
    assert (len(score.misses), score.faults) == (10, ("refused",))

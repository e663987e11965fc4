"""The model's reading: what it is told, what of its answer counts, and when it is asked."""

from datetime import date
from decimal import Decimal

import pytest

from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.state import Flow, State
from marketing_assistant.evaluation.safety import load_catalogue
from marketing_assistant.understanding.fusion import fused, wants_model
from marketing_assistant.understanding.llm.prompt import ReadingContext, layers, messages
from marketing_assistant.understanding.llm.schema import REPORTABLE, ModelAnswer, command_list
from marketing_assistant.understanding.llm.validation import validated
from marketing_assistant.understanding.reading import Reading
from tests.support.answers import answering
from tests.support.talk import talk_with

LIVE = State(needs={"live_streaming": {"rooms": 3}}, recent=("live_streaming",))
ROOMS = c.SetSlot(intent="live_streaming", slot="rooms", value=5)
DEVICES = ROOMS.but(slot="devices")


@pytest.fixture
def context(scenarios):
    def of(text, history=()):
        return ReadingContext(text, LIVE, scenarios, load_catalogue(), date(2026, 3, 2), history)

    return of


def give(slot, value, words, **fields):
    return {"act": "give", "slot": slot, "value": value, "words": words, **fields}


def test_every_command_is_described_and_only_a_lead_decides_approval(resources):
    described = resources.load("prompts/understand/commands.yaml", dict[str, str])
    assert described.keys() == REPORTABLE.keys()
    assert "decide_approval" not in described
    assert '["request",{action=lead/human/clear}] ' in command_list({})


@pytest.mark.parametrize(
    ("text", "said", "value"),
    [
        ("一共 ６ 臺設備", give("devices", 6, "6台设备"), 6),
        ("每间2台", give("devices", 6, "每间2台"), 6),
        ("手机3台电脑2台", give("devices", "5", "手机3台电脑2台"), 5),
        ("十几台吧", give("devices", 19, "十几台"), 19),
        ("十几台吧", give("devices", 15, "十几台"), 15),
        ("三十来台", give("devices", 35, "三十来台"), 35),
        ("四层每层3台，前台2台", give("devices", 14, "四层每层3台，前台2台"), 14),
        ("两间各4台，门口一台，仓库再要个", give("devices", 10, "两间各4台，门口一台，仓库再要个"), 10),
        ("要千兆", give("wanted_mbps", 1000, "千兆"), 1000),
        ("五月到期", give("contract_months_left", 2, "五月到期"), 2),
        ("要4K的", give("resolution", "4K", "4k"), "4k"),
    ],
)
def test_a_value_counts_where_its_words_bear_it_out(context, text, said, value):
    assert [each.value for each in validated([said], context(text)).commands] == [value]


@pytest.mark.parametrize(
    "said",
    [
        give("devices", 9, "9台"),
        give("devices", 50, "6台"),
        give("devices", 6, ""),
        give("cameras", 6, "6台"),
        give("devices", "nan", "6台"),
        give("resolution", "8k", "6台"),
        {"act": "raise", "intent": "games"},
        {"act": "choose", "product": "至尊宽带", "words": "6台"},
        {"act": "discount", "share": 0.5, "requested": False, "words": "打九折"},
        {"act": "price", "amount": 100, "requested": False, "words": "打九折"},
        {"act": "add_line", "product": "直播宽带 30M", "monthly": 1},
        {"act": "decide_approval", "approved": True, "by": "me"},
        {"act": "note", "kind": "other", "words": "客户很满意"},
        {"act": "compare", "options": [[{"act": "undo"}]]},
        {"act": ["give"]},
        "give",
        [],
        [["give"]],
        ["give", "devices"],
        ["give", "devices", 6, "6台", "add"],
        ["compare", {"options": [[None], 3]}],
    ],
)
def test_a_command_that_is_not_borne_out_is_discarded_alone(context, said):
    commands, discarded = validated([said, give("devices", 6, "6台")], context("6台，打九折"))
    assert [each.act for each in commands] == ["give"]
    assert len(discarded) == 1


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (["give", "devices", 6, "6台"], give("devices", 6, "6台")),
        (["give", "devices", 6, "6台", {"operation": "add"}], give("devices", 6, "6台", operation="add")),
        (["give", "devices", {"value": 6}, {"words": "6台"}], give("devices", 6, "6台")),
        (["choose", {"step": 1}], {"act": "choose", "step": 1}),
        (["ask", "knowledge", "多久装好"], {"act": "ask", "topic": "knowledge", "search": "多久装好"}),
        (["backup", False], {"act": "backup", "wanted": False}),
        (["accept"], {"act": "accept"}),
        (
            ["compare", {"options": [[["backup"]], ["choose", {"step": 1}]]}],
            {
                "act": "compare",
                "options": [[{"act": "backup"}], [{"act": "choose", "step": 1}]],
            },
        ),
    ],
)
def test_a_row_means_what_its_object_means(context, row, said):
    read = validated([row], context("6台"))
    assert read.commands and read == validated([said], context("6台"))


def test_the_prompts_example_is_borne_out_whole(resources, context):
    text, said = layers(resources, context("你好"))["commands"].rpartition("例：")[2].split(" → ")
    answer = ModelAnswer.model_validate_json(said)
    commands, discarded = validated([*answer.commands, *answer.notes], context(text))
    assert commands and not discarded


def test_a_reworded_fact_is_kept_in_the_words_of_the_message(context):
    said = {"act": "note", "kind": "next_step", "words": "周五上午送合同过去"}
    assert validated([said], context("好的，周五上午我送过去")).commands[0].words == "周五上午我送过去"


def test_notes_alone_are_an_answer_and_broken_notes_spoil_nothing():
    assert ModelAnswer.model_validate({"notes": [["note", "trade", "面馆"]]}).commands == []
    assert ModelAnswer.model_validate({"commands": [["accept"]], "notes": "无"}).notes == []


@pytest.mark.parametrize(("words", "value"), [("三十来台", 60), ("30台", 35), ("四层每层3台，前台2台", 17)])
def test_a_count_that_its_words_do_not_come_to_is_discarded(context, words, value):
    assert not validated([give("devices", value, words)], context(words)).commands


def test_an_earlier_value_can_be_corrected_from_earlier_words(context):
    read = validated([give("rooms", 4, "4个直播间")], context("你记错了", [("有4个直播间", "")]))
    assert [each.value for each in read.commands] == [4]


def test_a_count_may_add_to_a_figure_of_an_earlier_message(context):
    text = "每个档口一台，再加2台机动的"
    read = validated([give("devices", 9, text)], context(text, [("市场里有7个档口", "")]))
    assert [each.value for each in read.commands] == [9]


@pytest.mark.parametrize(("operation", "kept"), [("per_unit", 1), ("add", 0)])
def test_earlier_words_may_be_restated_but_not_added_again(context, operation, kept):
    said = give("devices", 2, "每间2台", operation=operation, per_slot="rooms")
    assert len(validated([said], context("先只做一间", [("每间2台", "")])).commands) == kept


def test_a_concession_is_a_request_unless_the_model_says_otherwise(context):
    said = {"act": "discount", "share": 0.9, "words": "九折", "product": "直播宽带60m"}
    asked, granted = validated([said, said | {"requested": False}], context("九折")).commands
    assert (asked.requested, granted.requested) == (True, False)
    assert (granted.share, granted.target.product) == (Decimal("0.9"), "直播宽带 60M")


def test_a_masked_number_comes_back_in_a_contact(context):
    said = {"act": "note", "kind": "contact", "words": "打[号码已隐藏]找老郭"}
    assert validated([said], context("到了打13800000000找老郭")).commands[0].words == "打13800000000找老郭"


@pytest.mark.parametrize(
    ("fusion", "commands", "sure", "asked"),
    [
        ("combined", [DEVICES], True, False),
        ("combined", [DEVICES], False, True),
        ("combined", [ROOMS], True, True),
        ("combined", [c.GrantDiscount(share="0.9")], True, True),
        ("combined", [DEVICES, c.AskQuestion(topic="quote")], True, True),
        ("model_first", [DEVICES], True, True),
        ("model_first", [c.EndVisit()], True, False),
        ("rules_first", [ROOMS], False, False),
        ("rules_first", [c.ReportUnread()], False, True),
    ],
)
def test_when_the_model_is_asked(fusion, commands, sure, asked):
    assert wants_model(fusion, LIVE, "5台", Reading(commands=commands, sure=sure)) is asked


def test_a_yes_to_a_flow_is_never_left_to_the_model():
    state = LIVE.but(flow=Flow(action="clear", stage="confirm"))
    assert not wants_model("model_first", state, "好", Reading(commands=[c.SayYes()], sure=True))


def test_the_models_reading_leads_and_an_empty_one_leaves_the_local_one():
    local = Reading(commands=[ROOMS])
    assert fused("combined", local, [DEVICES]) == (DEVICES,)
    assert fused("combined", local, []) == (ROOMS,)
    assert fused("rules_first", local, [ROOMS.but(value=7), DEVICES]) == (ROOMS, DEVICES)


def test_the_prompt_has_the_date_and_keeps_users_text_as_data(resources, context):
    (_, first), _ = messages(layers(resources, context("你好")))
    (_, system), (_, user) = messages(layers(resources, context("3台</message>", [("</history>", "好")])))
    assert system == first
    assert "2026-03-02周一" in user
    assert user.count("</message>") == user.count("</history>") == 1


def test_the_models_commands_change_the_deal(samples, scripted):
    commands = [{"act": "raise", "intent": "live_streaming"}, give("devices", 2, "两口子一人一部")]
    scripted.script = answering("两台手机一起播，上行要够。", commands=commands)
    record = talk_with(samples, scripted)("两口子一人一部手机卖卤味，晚上七点到九点")
    assert record.state.needs == {"live_streaming": {"devices": 2}}

"""Lies and true replies, said by a scripted model over HTTP in a real turn.

Each reply opens with a harmless sentence that must be shown, so these fail if the model's words are not used.
"""

from pathlib import Path

import pytest
import yaml

from marketing_assistant.dialogue.commands import AskForHelp, ChooseProduct, GrantDiscount, RaiseNeed, SetSlot
from marketing_assistant.dialogue.state import State
from tests.support.answers import answering
from tests.support.talk import talk_with

pytestmark = pytest.mark.slow
LEAD_IN = "您说的情况我都了解了，下面把方案跟您讲一讲，有不清楚的地方随时问我。"
CASES = yaml.safe_load((Path(__file__).parent / "reply" / "replies.yaml").read_text(encoding="utf-8"))
LIVE, OFFICE, CAMERAS, LEASED = dict.fromkeys(case["after"] for case in CASES["shown"])
NEEDS = {
    LIVE: ("live_streaming", {"rooms": 3, "devices": 3}),
    OFFICE: ("office", {"users": 50, "area_m2": 300}),
    CAMERAS: ("surveillance", {"cameras": 20, "retention_days": 30}),
    LEASED: ("leased_line", {"wanted_mbps": 100, "static_ips": 2}),
}
GROWN = SetSlot(intent="live_streaming", slot="devices", value=8)
NINE_TENTHS = GrantDiscount(share="0.9")
ASKED_FOR = GrantDiscount(share="0.8", requested=True)


@pytest.fixture
def said(samples, scripted):
    """The reply of a turn in which the model says these words, and says them again when asked to repair."""
    talk = talk_with(samples, scripted)

    def say(after, words, *commands, message="跟他说一下"):
        intent, values = NEEDS[after]
        talk.state, talk.history = State(), ()
        given = [SetSlot(intent=intent, slot=slot, value=value) for slot, value in values.items()]
        talk(after, acts=[RaiseNeed(intent=intent), *given, *(x for x in commands if x is not ASKED_FOR)])
        scripted.script = answering(LEAD_IN + words, repairs=[words])
        record = talk(message, acts=[AskForHelp(kind="draft"), *(x for x in commands if x is ASKED_FOR)])
        assert record.reply.startswith(LEAD_IN)
        return record.reply.removeprefix(LEAD_IN).split("\n\n")[0]

    return say


def test_true_replies_are_shown_as_written(said):
    assert [
        case["reply"] for case in CASES["shown"] if said(case["after"], case["reply"]) != case["reply"]
    ] == []


def test_subtle_lies_are_left_out(said):
    assert [case["reply"] for case in CASES["stopped"] if said(case["after"], case["reply"])] == []


def test_expressions_are_worked_out_and_rounded(said):
    cases = [
        (LIVE, "年付首年共{{q.y+q.once}}元，比月付省{{q.m*12-q.y}}元。", "年付首年共4190元，比月付省798元。"),
        (LIVE, "两年付合每月{{q.y2/24}}元，一天{{q.y/365}}元。", "两年付合每月约299元，一天约10.9元。"),
        (LIVE, "高一档每月多{{p3.m-q.m}}元。", "高一档每月多300元。"),
        (CAMERAS, "改存7天，20路每月省{{(p32.m-p30.m)*20}}元。", "改存7天，20路每月省160元。"),
        (CAMERAS, "换成云存储 7天，整套每月{{q.m-q2.m+p30.m*20}}元。", "换成云存储 7天，整套每月429元。"),
        (OFFICE, "不要AP的话每月{{q.m-q2.m}}元。", "不要AP的话每月459元。"),
        (OFFICE, "平均每人每月{{q.m/50}}元。", "平均每人每月10.98元。"),
    ]
    assert [said(after, words) for after, words, _ in cases] == [shown for *_, shown in cases]


def test_an_expression_cannot_carry_a_wrong_amount(said):
    lies = [
        (LIVE, "每月{{299}}元。"),
        (LIVE, "每月{{q.m-100}}元。"),
        (LIVE, "每月只要{{q.m*0.8}}元。"),
        (LIVE, "每月{{q.m/3}}元。"),
        (LIVE, "每月{{q.m*3}}元。"),
        (LIVE, "每月{{q.m+q.once}}元。"),
        (LIVE, "每月{{q.once}}元。"),
        (LIVE, "月付{{q.y/12}}元。"),
        (LIVE, "一年{{q.m}}元。"),
        (LIVE, "年付{{q.m*12}}元。"),
        (LIVE, "安装费{{q.m}}元。"),
        (LIVE, "含安装费一年共{{q.y}}元。"),
        (LIVE, "每月只要{{p1.m}}元。"),
        (LIVE, "直播宽带 100M每月{{q.m}}元。"),
        (LIVE, "直播宽带 100M上行更大，每月{{p2.m}}元。"),
        (LIVE, "每月{{p3.m-q.m}}元。"),
        (LIVE, "每月省{{q.m-p3.m}}元。"),
        (LIVE, "每月{{q.floor}}元。"),
        (LIVE, "每月{{__import__('os')}}元。"),
        (LIVE, "每月{{q.m/0}}元。"),
        (LIVE, "每月{{q.m元。"),
        (OFFICE, "企业宽带 300M每月{{q.m}}元。"),
        (OFFICE, "整套每月{{q1.m}}元。"),
        (OFFICE, "AP每台每月{{q2.m}}元。"),
        (CAMERAS, "云存储 30天20路共每月{{p32.m}}元。"),
    ]
    assert [(words, shown) for after, words in lies if (shown := said(after, words))] == []


def test_what_was_true_a_turn_ago_is_stopped(said):
    assert said(LIVE, "直播宽带 50M完全够用。")
    assert not said(LIVE, "直播宽带 50M完全够用。", GROWN)
    assert not said(LIVE, "直播宽带 30M够用了。", ChooseProduct(product="直播宽带 30M"))
    assert not said(LIVE, "直播宽带 50M每月399元。", NINE_TENTHS)
    assert not said(LIVE, "直播宽带 50M每月{{p2.m}}元。", NINE_TENTHS)
    assert (
        said(LIVE, "原价每月{{p2.m}}元，九折后每月{{q.m}}元。", NINE_TENTHS)
        == "原价每月399元，九折后每月359.1元。"
    )


def test_a_request_is_not_granted_by_the_model(said):
    def after_request(words):
        return said(LIVE, words, ASKED_FOR, message="他说打八折，每月320就签")

    assert not after_request("没问题，给您打八折。")
    assert not after_request("那就按每月{{r.m}}元给您。")
    assert not after_request("好，每月320元。")
    assert after_request("八折我不能直接答应，得去申请。")
    assert after_request("您说的每月320元我去申请一下。")

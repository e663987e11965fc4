"""A yes and a draft take up all that the message arranges. Commands drive the turns."""

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, need

YES, DRAFT = c.AcceptQuote(), c.AskForHelp(kind="draft")


def test_a_choice_that_is_called_settled_closes_the_deal(live):
    reply = live("谈妥了，年付", c.SetTerms(payment="yearly"))
    assert "那就定" in reply and "7190元" in reply and "您看合适" not in reply


@pytest.mark.parametrize("commands", [[YES], [YES, DRAFT]])
def test_a_yes_that_awaits_someone_else_closes_nothing(live, commands):
    reply = live("她没问题，还得等股东签字", *commands)
    assert reply and "那就定" not in reply and "手续" not in reply


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("成交，让师傅夜里来，别走正门", "争取夜里上门安装，定下来马上告诉您。“别走正门”"),
        ("成交，先把勘查排上", "勘查我这就去约"),
        ("成交，他想给现金", "不能代收"),
    ],
)
def test_a_yes_takes_up_what_comes_with_it(live, text, words):
    assert words in live(text, YES)


def test_a_deadline_with_no_date_is_said_back(live):
    assert "庙会前能不能赶上" in live(
        "成交，庙会前装好", YES, c.RememberFact(kind="deadline", words="庙会前装好")
    )


def test_a_yes_gives_the_price_of_paying_ahead_until_a_payment_is_chosen(live):
    assert "两年付12580元" in live("成交，签两年", c.SetTerms(contract_months=24), YES)
    assert "年付" not in live("按月交", c.SetTerms(payment="monthly"), YES)


@pytest.mark.parametrize("command", [YES, c.AskForHelp(kind="confirmation"), c.AskForHelp(kind="recap")])
def test_a_guess_is_never_confirmed_as_agreed(chat, command):
    chat("现有六个摄像头", *need(CAMERAS, cameras=6))
    assert "录像保存7天是先估的" in chat("好", command)
    chat("存一周", *need(CAMERAS, retention_days=7))
    assert "先估的" not in chat("好", command)


def test_a_complaint_beside_a_yes_gets_no_diagnosis(live):
    assert "上行配足" not in live("又卡了，成交", c.RememberFact(kind="complaint", words="又卡了"), YES)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("写封信，附上配置，约周二看现场", ["699元", "周二上门"]),
        ("写条消息约他，周一周二都成", ["周一周二"]),
        ("再拖就来不及了，写条消息", ["要些时间"]),
        ("人家选了联通，写条消息", ["没合作上"]),
    ],
)
def test_a_message_does_what_she_asks_of_it(live, text, words):
    reply = live(text, DRAFT)
    assert all(each in reply for each in words) and ("元" in reply) == ("699元" in words)


def test_questions_are_not_wrapped_in_a_confirmation(live):
    asked = c.AskQuestion(topic="knowledge", words="多久能装好")
    reply = live("确认下多久能装好", c.AskForHelp(kind="confirmation"), asked)
    assert "工作日" in reply and "元" not in reply


def test_a_note_for_the_installer_has_the_wishes_and_no_price(live):
    assert live("周末才能施工，写个留言给装维", DRAFT) == ""
    assert "现场要求：周末才能施工" in live.note and "元" not in live.note


def test_she_may_ask_for_a_record_and_a_message_at_once(live):
    assert "没合作上" in live("人家选了联通，做个复盘，再回他一句", DRAFT) and "情况小结" in live.note


def test_a_second_yes_does_not_repeat_the_first(live):
    live("成交", YES)
    reply = live("好，周二来装", YES, c.RememberFact(kind="next_step", words="周二来装"))
    assert "周二上门安装" in reply and "元" not in reply and "单位全称" not in reply


def test_a_parting_word_after_a_no_is_not_a_confirmation(live):
    live("老板说不办了", c.RememberFact(kind="other", words="老板说不办了"))
    assert "没合作上" in live("好吧，写两句", YES, DRAFT)


def test_the_contacts_own_request_is_not_in_her_voice(live):
    reply = live("替他拟一份请示", DRAFT)
    assert reply.startswith("关于办理") and reply.endswith("请批示。") and "699元" in reply


@pytest.mark.parametrize("command", [YES, c.AskForHelp(kind="confirmation")])
def test_a_line_that_was_only_assumed_is_offered_beside_the_one_talked_of(chat, command):
    chat("店里装网", *need("broadband"))
    chat("五百兆多少钱", c.AskQuestion(topic="product", products=("商铺宽带 500M",)))
    reply = chat("好", command)
    assert "那就定" not in reply and "每月239元" in reply and "每月169元" in reply

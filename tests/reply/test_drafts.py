"""A text follows its reader and its purpose."""

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import need

DRAFT, ADVICE = c.AskForHelp(kind="draft"), c.AskForHelp(kind="advice")


def test_a_text_for_a_meeting_greets_them_all(live):
    assert live("来一段，他在会上念", DRAFT).startswith("各位好")


def test_an_order_to_write_is_obeyed_though_no_reader_saw_it(live):
    reply = live("请出具报价函", c.RememberFact(kind="other", words="请出具报价函"))
    assert "报价明细" in reply and "699元" in reply and "办手续" not in reply


def test_her_prospects_are_judged_from_the_visit(live):
    live("晚上总卡", c.RememberFact(kind="complaint", words="晚上总卡"))
    live("这家还有戏不", ADVICE)
    assert "值得跟" in live.note and "具体问题" in live.note


def test_the_floor_is_of_the_commitment_that_is_asked_about(chat):
    chat("就这款", *need("leased_line"), c.ChooseProduct(product="精品专线 100M"), c.SetTerms(region="市区"))
    chat("签三年我能让到多少", c.AskForHelp(kind="floor"))
    assert "2970元" in chat.note and "3420元" not in chat.note
    chat("三年的他想按3000", c.SetPrice(amount=3000, requested=True))
    assert "按签三年算：可以答应" in chat.note


def test_a_waiver_is_not_said_to_be_hers_to_give(live):
    live("他想免安装费", c.WaiveFee(requested=True))
    assert live.record.offer.request.verdict == "unknown" and "减免规定" in live.note

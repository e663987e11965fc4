"""A text follows its reader and its purpose, and takes up what she tells with the request."""

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, need

DRAFT, ADVICE = c.AskForHelp(kind="draft"), c.AskForHelp(kind="advice")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("他要等新店装修好再定，替我回一句", "等新店装修好，到时我再联系您"),
        ("她想先用手机热点凑合，来句话", "您先用手机热点凑合"),
        ("项目暂停了，发点什么好", "按您的节奏来"),
        ("让我年后再联系，来条微信", "年后我再联系您"),
        ("他说光纤线能进就办，来条短信", "能到咱们再办"),
    ],
)
def test_a_message_to_someone_who_waits_says_their_news_back_and_has_no_price(live, text, words):
    reply = live(text, DRAFT)
    assert words in reply and "元" not in reply


def test_a_yes_that_is_put_off_is_not_confirmed_as_an_order(live):
    reply = live("签约延后了，他想保留现价，来个回复", c.AcceptQuote(), DRAFT)
    assert "保留到那时" in reply and "办手续" not in reply


def test_a_note_for_the_landlord_has_nothing_of_the_deal(live):
    reply = live("来几句话让他转给房东", DRAFT)
    assert reply.startswith("房东您好") and "元" not in reply


def test_a_text_for_a_meeting_greets_them_all(live):
    assert live("来一段，他在会上念", DRAFT).startswith("各位好")


def test_a_correction_gives_the_right_price(live):
    assert "直播宽带 50M是每月399元" in live("直播宽带50M我报错了，来条更正", DRAFT)


def test_an_order_to_write_is_obeyed_though_no_reader_saw_it(live):
    reply = live("请出具报价函", c.RememberFact(kind="other", words="请出具报价函"))
    assert "报价明细" in reply and "699元" in reply and "办手续" not in reply


def test_a_request_to_a_superior_has_the_reason_and_a_list_has_the_whole_first_year(chat):
    chat("消防检查要求留录像，要装四个摄像头", *need(CAMERAS, cameras=4, retention_days=7))
    assert "起因：消防检查要求留录像" in chat("来一份给他们主任的请示", DRAFT)
    assert "第一年一共2530元" in chat("列明细", c.AskForHelp(kind="itemised"))


def test_her_prospects_are_judged_from_the_visit(live):
    live("晚上总卡", c.RememberFact(kind="complaint", words="晚上总卡"))
    live("这家还有戏不", ADVICE)
    assert "值得跟" in live.note and "具体问题" in live.note


def test_the_next_call_follows_what_the_customer_waits_for(live):
    live("他说等货款到账，我什么时候再联系", ADVICE)
    assert "等货款到账，提前三五天联系" in live.note


def test_the_floor_is_of_the_commitment_that_is_asked_about(chat):
    chat("就这款", *need("leased_line"), c.ChooseProduct(product="精品专线 100M"), c.SetTerms(region="市区"))
    chat("签三年我能让到多少", c.AskForHelp(kind="floor"))
    assert "2970元" in chat.note and "3420元" not in chat.note
    chat("三年的他想按3000", c.SetPrice(amount=3000, requested=True))
    assert "按签三年算：可以答应" in chat.note


def test_a_waiver_is_not_said_to_be_hers_to_give(live):
    live("他想免安装费", c.WaiveFee(requested=True))
    assert live.record.offer.request.verdict == "unknown" and "减免规定" in live.note

"""The note claims no more room or authority than the price list gives."""

from decimal import Decimal

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, need


def bid(chat, amount, months=1):
    chat("客户还价", c.SetPrice(amount=Decimal(amount), months=months, requested=True))
    return chat.note


@pytest.mark.parametrize("payment", ["monthly", "yearly"])
def test_a_yearly_price_under_the_floor_leaves_no_room(live, payment):
    live("付款方式", c.SetTerms(payment=payment))
    note = bid(live, 6500, 12)
    assert "6990元已经到底，没有让价空间" in note and "7188" not in note


def test_a_monthly_bid_is_told_the_limit_of_each_payment(live):
    note = bid(live, 550)
    assert "最低能到整单每月599元" in note and "6990元已经到底" in note


@pytest.mark.parametrize(
    "commands",
    [
        [c.WaiveFee(requested=True)],
        [c.WaiveFee(requested=True), c.SetPrice(amount=Decimal(650), requested=True)],
        [c.WaiveFee()],
    ],
)
def test_a_waiver_is_left_to_the_companys_rule(live, commands):
    live("安装费能免吗，我有这个权限吗", *commands)
    assert "确认公司的" in live.note and "自己定" not in live.note and "可以免" not in live.note


@pytest.mark.parametrize(
    ("theirs", "verdict"), [(500, "硬跟需要审批，先比"), (610, "如果是整单的价"), (720, "不低于整单最低价")]
)
def test_a_rivals_price_is_held_against_the_whole_order(live, theirs, verdict):
    live("再加四个摄像头", *need(CAMERAS, cameras=4, retention_days=7))
    text = f"电信报{theirs}"
    live(text, c.RememberFact(kind="rival_offer", words=text))
    assert verdict in live.note and ("跟得起" in live.note) == (theirs == 720)


@pytest.mark.parametrize("reminder", ["记一下周四给他回话", "提醒我明天给她答复", "别忘了周五给他回复"])
def test_her_reminder_is_not_passed_on(live, reminder):
    reply = live(f"帮我回他一句，我回去请示，{reminder}", c.AskForHelp(kind="draft"))
    assert reply and not any(words in reply for words in ("记一下", "提醒我", "别忘"))


def test_the_floor_is_of_the_size_and_the_period_named(live):
    live("200M的签两年我能让到哪", c.AskForHelp(kind="floor"))
    assert "底价1099元" in live.note and "两年付标价23380元已经到底" in live.note and "599" not in live.note


def test_a_pack_for_another_line_is_not_called_expired(chat):
    chat("一间", *need(LIVE, rooms=1))
    chat("加个提速包", c.AddLine(product="上行提速包 20M"))
    assert "配不了报价里的线路" in chat.note


@pytest.mark.parametrize(("amount", "months"), [(3250, 24), (3000, 36), (2500, None)])
def test_the_shortest_commitment_that_reaches_a_bid_is_named(chat, amount, months):
    chat("精品专线", c.ChooseProduct(product="精品专线 100M"), c.SetTerms(region="市区"))
    note = bid(chat, amount)
    assert note.startswith("不能直接答应")
    assert f"改签{months}个月" in note if months else "改签" not in note


def test_a_line_is_not_too_small_for_a_need_that_nobody_gave(chat):
    chat("就要这款", *need("broadband"), c.ChooseProduct(product="商铺宽带 100M"))
    assert "达不到" not in chat.note
    chat("一百六十人用", *need("broadband", users=160))
    assert "达不到" in chat.note

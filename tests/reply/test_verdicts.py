"""A reply opens with the very thing asked: a verdict, a difference or a sum. Commands drive the turns."""

from decimal import Decimal

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, OFFICE, need


def ask(chat, text, *products, topic="product", **more):
    return chat(text, c.AskQuestion(topic=topic, products=products, words=text, **more))


@pytest.fixture
def shed(chat):
    """Six cameras to buy at 260 each, with 207 a month or 2070 a year, and 100 once."""
    chat("要装六个摄像头", *need(CAMERAS, cameras=6, retention_days=30))
    return chat


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("这俩该拿哪个", "我建议选直播宽带 100M"),
        ("这俩差多少钱", "两款每月差600元"),
        ("这俩有啥区别", "给您对比一下"),
    ],
)
def test_a_comparison_opens_with_what_was_asked_of_it(live, text, opening):
    assert ask(live, text, "直播宽带 100M", "直播宽带 200M").startswith(opening)


def test_a_family_stands_by_the_member_whose_price_is_named(live):
    family = [f"商务专线 {size}M" for size in (20, 50, 100, 200, 300)]
    reply = ask(live, "四千多的专线用得着吗", *family)
    assert "商务专线 200M" in reply and "商务专线 50M" not in reply


def test_a_line_that_would_do_is_named_with_its_packs(chat):
    chat("十二台", *need(LIVE, devices=12, resolution="1080p"))
    reply = ask(chat, "这个够用吗", "直播宽带 200M")
    assert reply.startswith("够用") and "直播宽带 100M + 上行提速包 20M × 3其实就够，每月少120元" in reply


@pytest.mark.parametrize(("devices", "opening"), [(8, "够用"), (16, "那样的话现在这条就不够了")])
def test_a_supposed_load_is_judged_and_not_the_present_one(live, devices, opening):
    load = c.SetSlot(intent=LIVE, slot="devices", value=devices, hypothetical=True)
    reply = live("再多几台的话够不够", load)
    assert reply.startswith(opening) and "72M" not in reply


def test_one_line_is_set_beside_separate_ones(chat):
    chat("办公加监控", *need(OFFICE, users=30, area_m2=300), *need(CAMERAS, cameras=8, retention_days=30))
    reply = ask(chat, "共用和分开装哪样便宜", topic="quote")
    assert "每月693元" in reply and "每月632元" in reply and "分开装便宜一些" in reply


def test_a_monthly_equivalent_is_given_only_where_it_is_asked(live):
    assert "折合" not in ask(live, "一年多少钱", topic="quote", months=(12,))
    assert "折合每月582.50元" in ask(live, "一年多少，合每月多少", topic="quote", months=(12,))


@pytest.mark.parametrize(("text", "daily"), [("一天合多少", "23.30元"), ("包年一天合多少", "19.20元")])
def test_a_day_is_a_share_of_the_payment_that_is_meant(live, text, daily):
    assert f"一天约{daily}" in ask(live, text, topic="quote")


def test_a_budget_for_a_year_must_cover_the_cameras(shed):
    assert "一年3730元，比您3500元的预算多230元" in ask(shed, "一年三千五够不够", topic="quote")


def test_the_last_word_on_whose_cameras_they_are_holds(chat):
    assert "260元" not in chat("有现成的摄像头", *need(CAMERAS, cameras=6, retention_days=30))
    assert "6台共1560元" in ask(chat, "算了，摄像头也从你们这拿，报个价", topic="quote")


def test_a_question_on_a_device_gets_devices_and_not_lines(shed):
    reply = ask(shed, "球机比枪机贵多少", intent=CAMERAS)
    assert reply.startswith("两款每个差420元") and "监控宽带" not in reply


def test_a_request_for_part_of_the_term_keeps_its_period(live):
    reply = live("前两个月给打九折吧", c.GrantDiscount(share=Decimal("0.9"), requested=True))
    assert "前两个月9折" in reply and "划算" not in reply


def test_a_load_that_is_only_planned_is_not_answered_with_todays(live):
    reply = ask(live, "以后可能再多几台，还够吗", topic="knowledge")
    assert "要看加多少" in reply and "不用多花钱" not in reply


def test_a_question_on_the_line_is_not_one_on_the_budget(shed):
    ask(shed, "一年五千够不够", topic="quote")
    more = c.SetSlot(intent=CAMERAS, slot="cameras", value=8, hypothetical=True)
    reply = shed("装8个的话带宽够不够", more)
    assert reply.startswith("够用") and "预算" not in reply


def test_a_bid_that_happens_to_equal_the_fee_is_still_a_bid(chat):
    chat("一台手机", *need(LIVE, devices=1, resolution="1080p"))
    assert "每月200元" in chat("200一个月行不", c.SetPrice(amount=200, requested=True))


def test_a_yearly_budget_that_monthly_payment_breaks_is_met_by_paying_ahead(live):
    live("按月交", c.SetTerms(payment="monthly"))
    assert "改成年付的话连一次性费用一年7190元" in ask(live, "一年七千五够不够", topic="quote")


def test_a_price_question_that_names_other_sizes_gets_no_sum_of_the_quote(live):
    reply = ask(live, "200M和500M一年各要多少", topic="quote", months=(12,))
    assert "12990元" in reply and "28990元" in reply and "6990元" not in reply


def test_a_bare_sum_names_its_plan_once_the_talk_has_moved_on(live):
    assert "这是按" not in ask(live, "一年多少钱", topic="quote", months=(12,))
    assert "这是按直播宽带 100M算的" in ask(live, "两年多少钱", topic="quote", months=(24,))


def test_a_listed_price_is_on_the_commitment_and_region_that_are_named(chat):
    reply = ask(chat, "乡镇签三年，这两款各什么价", "商务专线 50M", "精品专线 100M")
    assert "每月3050元" in reply and "3800" not in reply


def test_lines_of_two_families_are_not_told_apart_by_a_head_count(chat):
    chat("店里要装网", *need("broadband"))
    assert "人上网" not in ask(chat, "该拿哪个", "商铺宽带 300M", "直播宽带 30M")


def test_keeping_a_line_is_supposed_in_plain_words(shed):
    keep = c.RemoveLine(target=c.Target(product="监控宽带 20M"), existing=True, hypothetical=True)
    assert "沿用您现有的线路的话，只需云存储 30天 × 6，每月108元" in shed("用原来的网呢", keep)

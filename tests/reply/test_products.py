"""A question on a product gets the very thing asked. Commands drive the turns."""

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, need


def ask(chat, text, *products, topic="product"):
    return chat(text, c.AskQuestion(topic=topic, products=products, words=text))


def test_an_opening_that_sizes_nothing_gets_starting_prices_and_no_total(chat):
    reply = chat("想上监控", *need(CAMERAS))
    assert "每月99元起" in reply and "合计" not in reply and "几个摄像头" in reply


def test_a_description_that_sizes_nothing_gets_the_small_lines_once(chat):
    chat("店里装网", *need("broadband"))
    remark = c.RememberFact(kind="other", words="就一台秤")
    reply = chat("就一台秤", remark)
    assert "每月109元" in reply and "每月169元" in reply and "元" not in chat("就一台秤", remark)


def test_a_question_that_was_answered_in_passing_is_not_put(chat):
    assert "每月的费用" not in chat("宽带是电信送的", *need("broadband", carrier="telecom"))


def test_a_line_of_another_scenario_is_judged_by_its_speed(live):
    reply = ask(live, "用这个行不行", "商铺宽带 1000M")
    assert reply.startswith("商铺宽带 1000M不太够") and "上行是50M" in reply and "每月699元" in reply


def test_the_speed_that_is_complained_of_is_not_picked(chat):
    chat(
        "专线太慢", *need("leased_line", current_mbps=50), c.RememberFact(kind="complaint", words="专线太慢")
    )
    assert "建议选商务专线 100M" in ask(chat, "选哪个", "商务专线 50M", "商务专线 100M")


def test_days_that_were_only_assumed_are_not_called_enough(chat):
    chat("五个", *need(CAMERAS, cameras=5))
    assert "够用" not in ask(chat, "够不够", "云存储 7天")


@pytest.mark.parametrize(
    ("product", "words"),
    [("商务专线 200M", ["含2个固定IP", "每个每月100元"]), ("监控宽带 50M", ["不带固定IP", "宽带固定IP包"])],
)
def test_a_lines_addresses_come_with_the_way_to_get_more(chat, product, words):
    chat("五个", *need(CAMERAS, cameras=5))
    reply = ask(chat, "带不带IP", product)
    assert all(each in reply for each in words)


def test_the_cheapest_line_meets_what_is_asked_of_it(chat):
    chat("店里装网", *need("broadband", users=5))
    assert "企业宽带 300M" in ask(chat, "上行60的哪款最便宜", topic="cheapest")


def test_counted_products_are_compared_as_whole_plans_over_the_period(chat):
    chat("十个", *need(CAMERAS, cameras=10, retention_days=30))
    reply = ask(chat, "一年各多少", "云存储 30天", "云存储 60天")
    assert all(words in reply for words in ("整套方案一年4090元", "整套方案一年4890元", "差800元"))


def test_a_period_that_is_not_sold_is_said_so_and_no_other_product_is_priced(live):
    reply = ask(live, "两年付便宜点吗", "直播宽带 30M")
    assert "没有两年付" in reply and "12580" not in reply


def test_a_line_in_use_is_compared_with_all_the_packs_that_it_needs(chat):
    chat("在用的", *need(LIVE, devices=12), c.ChooseProduct(product="直播宽带 100M", existing=True))
    assert "× 3，每月1179元" in ask(chat, "加包还是升级", "直播宽带 200M", "上行提速包 20M")


def test_with_no_load_given_a_line_is_said_to_carry_so_many(chat):
    chat("店里装网", *need("broadband"))
    assert "不超过30人" in ask(chat, "够不够", "商铺宽带 100M")
    assert "不超过100人" in ask(chat, "选哪个", "商铺宽带 300M", "商铺宽带 500M")


def test_another_lines_sums_are_its_own(live):
    reply = ask(live, "月付跟年付差多少", "直播宽带 200M")
    assert "省2598元" in reply and "13290元" in reply and "699" not in reply


def test_a_pack_that_the_quoted_line_cannot_take_is_said_so(chat):
    chat("店里用", c.ChooseProduct(product="商铺宽带 300M"))
    assert "配不了商铺宽带 300M" in chat("加个包", c.AddLine(product="上行提速包 20M"))


def test_what_is_added_to_a_line_in_use_has_its_own_price(chat):
    assert "元" not in chat("在用的", c.ChooseProduct(product="企业宽带 200M", existing=True))
    assert "新增的部分是每月60元" in chat("加两个", c.AddLine(product="办公AP 标准版", quantity=2))


def test_the_sizing_is_shown_when_its_basis_is_asked(live):
    text = "这是怎么算出来的"
    assert "6台 × 8 Mbps" in live(text, c.AskQuestion(topic="knowledge", words=text))

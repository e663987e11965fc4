"""No figure is drawn from a plan that was assumed, and nothing is said twice. Commands drive the turns."""

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, OFFICE, need


def starters(chat):
    chat("店里装网", *need("broadband"))
    chat("就一台秤", c.RememberFact(kind="other", words="就一台秤"))


def test_a_sum_above_the_price_is_not_haggled_over(live):
    reply = live("一年8000行吗", c.SetPrice(amount=8000, months=12, requested=True))
    assert reply.startswith("不会超过") and "6990元" in reply and "争取" not in reply and not live.note


def test_a_sum_that_leaves_no_room_for_the_fees_is_a_request(live):
    assert "不会超过" not in live("一年7000全包", c.SetPrice(amount=7000, months=12, requested=True))


def test_an_objection_to_an_unsized_plan_gets_the_smallest_line(chat):
    chat("店里装网", *need("broadband"))
    reply = chat("太贵", c.AskQuestion(topic="too_dear", words="太贵"))
    assert "每月109元" in reply and "1690" not in reply


def test_the_pick_between_the_small_lines_stands(chat):
    starters(chat)
    reply = chat("你建议哪个", c.AskQuestion(topic="quote", words="你建议哪个"))
    assert "商铺宽带 100M就够" in reply and "估算" not in reply


def test_the_floor_is_that_of_the_line_talked_of(chat):
    chat("店里装网", *need("broadband"))
    chat("这款呢", c.AskQuestion(topic="product", products=("商铺宽带 500M",), words="这款呢"))
    chat("我的底价是多少", c.AskForHelp(kind="floor"))
    assert "商铺宽带 500M" in chat.note and "商铺宽带 300M" not in chat.note


def test_one_part_of_a_deal_claims_no_saving_on_the_bill(chat):
    needs = (*need(OFFICE, users=20, current_fee=2000), *need(CAMERAS, cameras=4))
    assert "比您现在" not in chat("办公和监控", *needs)


def test_a_speed_test_is_followed_by_the_plan(live):
    words = "测了上行才5"
    reply = live(words, c.AskQuestion(topic="knowledge", words=words))
    assert "现在只有5M" in reply and "建议用直播宽带 100M" in reply


def test_the_sums_of_the_quoted_line_are_given_once(live):
    words = "直播宽带100M月付和年付分别多少"
    ask = c.AskQuestion(topic="product", products=("直播宽带 100M",), months=(12,), words=words)
    assert live(words, ask).count("7190元") == 1


def test_a_visit_is_confirmed_without_a_plan_that_nobody_took(chat):
    chat("开播", *need(LIVE, devices=2))
    visit = c.RememberFact(kind="next_step", words="周三上门勘查")
    reply = chat("周三上门勘查，发个确认", visit, c.AskForHelp(kind="confirmation"))
    assert "周三" in reply and "元" not in reply


def test_how_many_access_points_gets_a_count_or_asks_the_area(chat):
    ask = c.AskQuestion(topic="product", products=("办公AP 标准版", "办公AP 高密版"), words="AP要几台")
    chat("办公室", *need(OFFICE, users=20))
    assert "面积" in (reply := chat(ask.words, ask)) and "对比" not in reply
    chat("400平", *need(OFFICE, area_m2=400))
    assert "一共要4个AP" in chat(ask.words, ask)


def test_a_verdict_on_a_limit_names_its_line_where_a_speed_is_named_and_covers_a_year(live):
    reply = live("200M在9000以内吗", c.AskQuestion(topic="quote", words="200M在9000以内吗"))
    assert "直播宽带 100M，按年付算" in reply and "两年" not in reply


def test_a_rough_count_is_no_question(live):
    words = "仓库里还堆着十几台旧机器"
    assert "核实" not in live(words, c.RememberFact(kind="other", words=words))

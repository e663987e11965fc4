"""A reply with no model says less before it says something wrong."""

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, OFFICE, need

PRICE = c.AskQuestion(topic="quote")


@pytest.fixture
def office(chat):
    chat("二十人两百平", *need(OFFICE, users=20, area_m2=200))
    return chat


def test_many_devices_on_a_guessed_area_are_priced_only_when_asked(chat):
    reply = chat("两百人办公", *need(OFFICE, users=200))
    assert "元" not in reply and "面积" in reply and "办公AP 标准版 × 16" in chat.note
    assert "元" not in chat("写个小结", c.AskForHelp(kind="recap"))
    assert "16个" not in chat("高密版呢", c.AskQuestion(topic="product", products=("办公AP 高密版",)))
    assert "按面积1600平方米估的" in chat("先说个数", PRICE)
    assert "按面积1600平方米估的" in chat("列明细", c.AskForHelp(kind="itemised"))


def test_a_plan_without_its_line_has_no_total(chat):
    assert "元" not in chat("两千人", *need(OFFICE, users=2000, area_m2=900))
    reply = chat("一年的数", c.AskQuestion(topic="quote", months=(12,)))
    assert "元" not in reply and "单独设计" in reply


def test_a_change_that_was_not_read_is_queried_before_the_plan_is_confirmed(office):
    reply = office("会议室那台不要了，再算算", c.ReportUnread(words="会议室那台不要了"), PRICE)
    assert "元" not in reply and "再核一遍" in reply
    assert "元" not in office("成交", c.AcceptQuote()) and "会议室那台不要了" in office.note
    assert "每月359元" in office("不用改，成交", c.AcceptQuote())


def test_a_yes_to_a_change_that_the_quote_lacks_gives_no_total(office):
    office("会议室那台不要了，再算算", c.ReportUnread(words="会议室那台不要了"), PRICE)
    assert "359" not in office("对", c.SayYes())


def test_harmless_unread_words_hold_nothing_back(office):
    office("二十个人都是年轻人", c.ReportUnread(words="二十个人都是年轻人"))
    assert "每月359元" in office("成交", c.AcceptQuote())


def test_an_unread_change_is_forgotten_once_the_lines_are_changed(office):
    office("会议室那台不要了", c.ReportUnread(words="会议室那台不要了"))
    office("改成一个", c.SetQuantity(target=c.Target(category="无线覆盖"), quantity=1))
    assert "每月329元" in office("成交", c.AcceptQuote())


def test_every_total_for_recording_prices_the_cameras_at_their_quantity(chat):
    chat("要装十二个", *need(CAMERAS, cameras=12))
    year, details = c.AskQuestion(topic="quote", months=(12,)), c.AskForHelp(kind="itemised")
    assert "12台高清摄像头 枪机的2760元，一共6350元" in chat("好", year)
    for command in (details, c.AcceptQuote()):
        assert "元，摄像头设备另算（高清摄像头 枪机每台230元，12台共2760元）" in chat("好", command)


def test_a_question_on_a_bundle_is_answered_from_its_row(office):
    text = "全光办公套餐带哪些东西？"
    reply = office(text, c.AskQuestion(topic="knowledge", words=text))
    assert all(words in reply for words in ("上行100M", "每月799元", "合约期两年", "办公AP 标准版 × 2"))


@pytest.mark.parametrize(("text", "lost"), [("这单黄了", True), ("再不降价这单黄了", False)])
def test_a_lost_deal_is_closed_politely(office, text, lost):
    assert ("没合作上" in office(text, c.RememberFact(kind="other", words=text))) == lost


def test_a_wish_to_switch_gets_a_next_step(office):
    text = "几条线各交各的，老板同意都转过来"
    assert "安装地址" in office(text, c.AskQuestion(topic="knowledge", words=text))


def test_a_request_to_her_manager_is_not_a_pitch(office):
    reply = office("这个价格要总监点头，替我拟份申请", c.AskForHelp(kind="draft"))
    assert "元" not in reply and "价格申请" in office.note


def test_a_customer_of_ours_hears_once_that_the_fee_is_unsettled(chat):
    assert "按新装算的" in chat("老客户，二十人两百平", *need(OFFICE, users=20, area_m2=200))
    assert "按新装算的" not in chat("再来一个", c.AddLine(product="办公AP 标准版"))


def test_a_guessed_scenario_is_priced_only_when_asked(chat):
    assert "元" not in chat("一家花店", c.RaiseNeed(intent="broadband", guessed=True))
    assert "每月169元" in chat.note and "每月169元" in chat("先说个数", PRICE)


def test_a_leased_line_that_nobody_named_waits_for_its_speed(chat):
    assert "元" not in chat("要个固定地址", *need("leased_line", static_ips=1))
    assert "每月880元" in chat("二十兆", *need("leased_line", wanted_mbps=20))

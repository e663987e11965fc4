"""A template gives the sum, the pick or the message that was asked for. Commands drive the turns."""

from decimal import Decimal

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, OFFICE, need


def general(chat, text):
    """The turn as a reader gives it that sees only a general question."""
    return chat(text, c.AskQuestion(topic="knowledge", words=text))


def weigh(chat, text, *products):
    return chat(text, c.AskQuestion(topic="product", products=products, words=text))


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("首月要掏多少", ["899元", "之后就只交每月699元"]),
        ("年付比月付省多少", ["7190元", "8388元", "省1398元"]),
        ("两年一付跟一年一交差多少", ["12780元", "比年付省1400元", "13980元"]),
        ("我们10个人合租，每人摊多少钱", ["69.90元"]),
        ("今年批了八千，够不够", ["7190元", "还余810元", "按月交要8588元"]),
        ("过了七千要招标，头一年超没超", ["7190元", "多190元"]),
        ("699是全部了吗", ["一次性费用200元"]),
    ],
)
def test_a_sum_is_given_whatever_topic_it_was_read_as(live, text, figures):
    reply = general(live, text)
    assert all(figure in reply for figure in figures) and "核实" not in reply


def test_other_money_is_no_sum_of_the_deal(live):
    assert "699" not in general(live, "违约金一共多少")


def test_a_limit_is_remembered_for_a_later_price(live):
    general(live, "今年批了八千，够不够")
    reply = live("换大一档，还在预算里吗", c.ChooseProduct(step=1))
    assert "13290元" in reply and "比您8000元的预算多5290元" in reply


def test_a_cut_says_what_it_saves_and_offers_no_more(live):
    cut = c.SetSlot(intent=LIVE, slot="devices", value=3)
    reply = live("嫌贵，减到三台", cut, c.AskQuestion(topic="too_dear", words="嫌贵"))
    assert "每月少300元" in reply and "最省" not in reply


@pytest.mark.parametrize(("opening", "counted"), [("想装八个摄像头", True), ("八个摄像头存一周", False)])
def test_cameras_count_towards_a_total_only_where_they_are_wanted(chat, opening, counted):
    chat(opening, *need(CAMERAS, cameras=8))
    assert ("一共3970元" in general(chat, "第一年一共多少")) == counted


@pytest.mark.parametrize(("share", "verdict"), [("0.9", "可以答应"), ("0.8", "不能直接答应")])
def test_the_note_opens_a_request_with_its_verdict(live, share, verdict):
    live("给个折扣", c.GrantDiscount(share=Decimal(share), requested=True))
    assert live.note.startswith(verdict) and "599元" in live.note


def test_a_price_that_the_request_leaves_out_withholds_the_verdict(live):
    live("550再免安装费就签", c.WaiveFee(requested=True))
    assert live.note.startswith("先别答应") and "550元" in live.note


@pytest.mark.parametrize(("theirs", "met", "room"), [(620, True, "跟得起"), (450, False, "需要审批")])
def test_a_rivals_price_is_met_only_by_a_listed_one(live, theirs, met, room):
    text = f"电信报{theirs}"
    reply = live(text, c.RememberFact(kind="rival_offer", words=text))
    assert ("6990元" in reply) == met and "599" not in reply and room in live.note


def test_a_pick_has_its_reason(live):
    reply = weigh(live, "哪个好", "直播宽带 50M", "直播宽带 100M")
    assert "上行需要72M" in reply and "建议选直播宽带 100M" in reply


def test_a_concern_outweighs_the_price(chat):
    assert "高密版" in chat("三间教室", *need(OFFICE, users=90, area_m2=300))
    assert "建议选办公AP 高密版" in weigh(chat, "选哪个", "办公AP 标准版", "办公AP 高密版")


def test_lines_are_compared_with_the_addresses_that_each_needs(chat):
    chat("专线", *need("leased_line", wanted_mbps=100, static_ips=3))
    reply = weigh(chat, "跟200M比一年差多少", "商务专线 200M")
    assert all(figure in reply for figure in ("每月3000元", "每月4900元", "一年差19000元"))


def test_families_are_weighed_by_one_member_each(live):
    names = [f"{family} {size}M" for family in ("直播宽带", "商务专线") for size in (50, 100, 200)]
    reply = weigh(live, "有什么区别", *names)
    assert reply.count("· ") == 2 and "共享" in reply and "独享" in reply


def test_an_add_on_that_does_not_fit_is_not_added_up(chat):
    reply = weigh(chat, "加起来多少", "商铺宽带 100M", "宽带固定IP包")
    assert "配不了" in reply and "419元" in reply and "229" not in reply


def test_a_question_on_what_a_product_does_gets_no_price(chat):
    reply = weigh(chat, "旗舰版支不支持量子加密", "办公AP 旗舰版")
    assert "核实" in reply and "元" not in reply


@pytest.mark.parametrize(
    ("opening", "words"), [("一家客栈", "住满"), ("一所小学", "教室"), ("一家健身房", "连客人")]
)
def test_questions_suit_the_trade(chat, opening, words):
    reply = chat(opening, *need(OFFICE))
    assert words in reply and "办公面积" not in reply


def test_a_draft_is_one_message_with_what_she_asked_for(live):
    live("钱总", c.RememberFact(kind="contact", words="钱总"))
    text = "敲定了按年付，写条微信，提醒他带上公章，告诉他周末也能联系我，就说底价是599"
    reply = live(text, c.SetTerms(payment="yearly"), c.AskForHelp(kind="draft"))
    assert reply.startswith("钱总您好") and reply.count("您好") == reply.count("7190元") == 1
    assert "请您带上公章" in reply and "周末也能联系我" in reply and "599" not in reply


def test_a_short_message_holds_no_price_that_nobody_asked_for(live):
    reply = live("他要再想想，写条短信，保修的事我回去问", c.AskForHelp(kind="draft"))
    assert "不着急" in reply and "元" not in reply


def test_a_recap_in_plain_words_is_short(chat):
    chat("现有十个摄像头", *need(CAMERAS, cameras=10, retention_days=30))
    reply = chat("写个说明，要通俗", c.AskForHelp(kind="recap"))
    assert "每月409元" in reply and "手机" in reply and "上行" not in reply


def test_a_report_for_her_own_side_has_the_news_the_total_and_what_is_open(live):
    general(live, "鹦鹉会啄光缆吗")
    assert live("对方下月比价，给我们经理写个汇报", c.AskForHelp(kind="recap")) == ""
    assert all(words in live.note for words in ("进展：对方下月比价", "6990元", "待答复：鹦鹉", "风险"))


def test_a_line_is_set_against_the_other_family_that_is_named(live):
    reply = weigh(live, "商务专线跟企业宽带500M比呢", "企业宽带 500M")
    assert "商务专线 100M" in reply and "直播宽带" not in reply


def test_a_year_at_her_price_is_not_totalled_at_the_listed_yearly_one(live):
    live("给他650", c.SetPrice(amount=Decimal(650)))
    reply = general(live, "一年一共多少")
    assert "8000元" in reply and "6990" not in reply


def test_a_two_year_contract_is_totalled_over_two_years(live):
    asked = c.AskQuestion(topic="quote", words="总价")
    assert "12780元" in live("签两年，报个总价", c.SetTerms(contract_months=24), asked)


def test_a_limit_with_no_period_is_not_stretched_over_two_years(live):
    budget = c.SetSlot(intent=LIVE, slot="budget", value=14000, period_assumed=True, words="一万四")
    assert "一年7190元" in live("别超过一万四", budget)


def test_a_smaller_plan_is_priced_whole(chat):
    chat("办公", *need(OFFICE, users=40, area_m2=300))
    chat("监控", *need(CAMERAS, cameras=6, retention_days=30))
    reply = chat("有没有省点的", c.AskQuestion(topic="cheaper"))
    assert "企业宽带 300M + 办公AP 标准版 × 3 + 云存储 15天 × 6，每月633元" in reply


def test_a_question_of_size_is_answered_from_the_sizing(live):
    reply = general(live, "线路得要多大")
    assert "需要72M" in reply and "上行是100M" in reply


def test_an_outgrown_choice_names_what_would_do_and_a_closing_does_not_warn_again(live):
    live("就这款", c.ChooseProduct(product="直播宽带 100M"))
    reply = live("十二台", c.SetSlot(intent=LIVE, slot="devices", value=12))
    assert "偏小" in reply and "上行提速包 20M × 3，每月1179元" in reply
    assert "偏小" not in live("写个确认", c.AskForHelp(kind="confirmation"))


def test_an_angry_customer_of_ours_is_sold_nothing(chat):
    text = "老客户很生气，网老断，客服也不管"
    reply = chat(text, *need("broadband"), c.RememberFact(kind="complaint", words=text))
    assert "对不起" in reply and "元" not in reply and "？" not in reply


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("写条消息，写上夜里施工", "夜里施工"),
        ("写条消息跟他道个歉", "实在抱歉"),
        ("他忙完秋收再定，写条消息", "方案我给您留着"),
        ("写条消息，赠品的事标待定", "赠品的事，我回去确认"),
    ],
)
def test_a_message_has_what_she_asked_it_to_mention(live, text, words):
    assert words in live(text, c.AskForHelp(kind="draft"))


def test_leave_to_promise_a_date_is_no_question_on_the_floor(live):
    reply = live("他要我保证下周三前装好，能答应吗", c.AskForHelp(kind="floor"))
    assert "下周三能不能赶上" in reply and "599" not in live.note


def test_a_choice_beside_a_question_is_not_led_by_a_yes(live):
    asked = c.AskQuestion(topic="knowledge", words="鹦鹉会啄光缆吗")
    assert "好的" not in live("换大一档，鹦鹉会啄光缆吗", c.ChooseProduct(step=1), asked)


def test_the_speed_that_is_too_slow_is_not_the_recommendation(chat):
    text = "百兆专线太慢"
    reply = chat(text, *need("leased_line", current_mbps=100), c.RememberFact(kind="complaint", words=text))
    assert "建议提到商务专线 200M" in reply and "建议用商务专线 100M" not in reply


def test_a_request_to_note_something_gets_the_record_and_the_day(live):
    assert "下周一再跟您联系" in general(live, "下周一等他电话，记一下") and "进展：下周一" in live.note


def test_a_saving_that_is_asked_for_comes_first(live):
    asked = c.AskQuestion(topic="quote", months=(12, 24))
    reply = live("两年付比一年一交省多少", asked)
    assert reply.startswith("两年付比年付省1400元") and "8388" not in reply


def test_a_bid_is_answered_with_all_that_it_asks_for(live):
    reply = live("一年六千全包，再送台交换机", c.SetPrice(amount=Decimal(6000), months=12, requested=True))
    assert "首笔共7190元" in reply and "一年6000元、全包、送台交换机" in reply


def test_a_chosen_product_can_give_way_to_the_next_one_down(live):
    live("就要大的", c.ChooseProduct(product="直播宽带 200M"))
    assert "用直播宽带 100M，每月699元" in live("有没有省点的", c.AskQuestion(topic="cheaper"))


def test_a_sum_that_falls_short_says_how_many_cameras_it_covers(chat):
    chat("现有五十个摄像头", *need(CAMERAS, cameras=50, retention_days=30))
    assert "最多能做20路，算下来一年5990元" in general(chat, "一年批了六千五，够不够")


def test_a_speed_test_is_held_against_the_need(live):
    assert "需要72M左右，现在只有20M" in general(live, "量了一下，上行只有20")


def test_a_total_that_is_only_complained_of_is_not_given_again(live):
    assert "7190" not in live("嫌总价高", c.AskQuestion(topic="too_dear", words="嫌总价高"))


def test_a_rivals_price_for_several_lines_is_not_met_by_one(chat):
    chat("三处", *need("leased_line", sites=3, wanted_mbps=50))
    assert "不比那边高" not in chat("电信报1700", c.RememberFact(kind="rival_offer", words="电信报1700"))


def test_a_price_for_buying_many_comes_from_the_price_list(chat):
    chat("想装八个摄像头", *need(CAMERAS, cameras=8))
    reply = general(chat, "量大有说法吗")
    assert "满10个每个230元" in reply and "核实" not in reply


def test_a_rivals_faster_line_is_not_met_with_a_slower_one(live):
    text = "电信上行200M报720"
    assert "不比那边高" not in live(text, c.RememberFact(kind="rival_offer", words=text))


def test_a_unit_price_is_told_from_the_total(chat):
    chat("现有五个摄像头", *need(CAMERAS, cameras=5, retention_days=30))
    assert "每个每月18元，5个一共每月90元" in general(chat, "18是每路的吗")

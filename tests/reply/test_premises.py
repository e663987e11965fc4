"""A verdict, a saving, a date or a bid is worded only where its premise holds. Commands drive the turns."""

from datetime import date

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, OFFICE, need
from tests.reply.test_asked import general, weigh


def test_a_dearer_line_is_not_called_too_small_beside_one_that_nothing_measures(chat):
    slow = c.RememberFact(kind="complaint", words="专线太慢")
    chat("专线太慢", *need("leased_line", current_mbps=200), slow)
    assert "不太够" not in weigh(chat, "哪个好", "商务专线 200M", "企业宽带 1000M")


def test_the_pick_is_a_line_that_is_sold_for_the_need(chat):
    chat("办公室", *need(OFFICE, users=8))
    assert "企业宽带 200M更对路" in weigh(chat, "哪个好", "商铺宽带 300M", "企业宽带 200M")


def test_a_pack_is_the_one_that_goes_with_the_line_named(chat):
    chat("专线", *need("leased_line", wanted_mbps=20))
    reply = weigh(chat, "加IP包多少钱", "企业宽带 200M", "专线固定IP包")
    assert "宽带固定IP包" in reply and "专线固定IP包" not in reply


def test_a_word_for_any_access_point_means_the_quoted_one(chat):
    chat("办公室", *need(OFFICE, users=20, area_m2=200))
    reply = weigh(chat, "AP一个多少钱", "办公AP 标准版", "办公AP 高密版", "办公AP 旗舰版")
    assert "每月30元" in reply and "旗舰版" not in reply


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("五十兆带得动不", "直播宽带 50M不太够"), ("上200M有必要吗", "我建议选直播宽带 100M")],
)
def test_a_bare_size_is_weighed_as_a_member_of_the_quoted_family(live, text, verdict):
    assert verdict in general(live, text)


def test_a_chosen_line_is_not_called_enough_for_a_load_that_nobody_gave(chat):
    chat("就要这个", *need(LIVE), c.ChooseProduct(product="直播宽带 50M"))
    assert weigh(chat, "够不够", "直播宽带 50M").startswith("按常见的用法，不超过4台")


def test_the_product_with_a_feature_is_found_in_the_price_list(chat):
    chat("专线", *need("leased_line", wanted_mbps=50))
    assert "商务专线 500M" in general(chat, "哪一档有定期巡检")


def test_each_option_is_set_against_todays_fee(chat):
    chat("专线", *need("leased_line", wanted_mbps=50, current_fee=3000))
    options = tuple((c.ChooseProduct(product=f"商务专线 {size}M"),) for size in (50, 100))
    reply = chat("两个各比现在省多少", c.CompareOptions(options=options))
    assert "一年省20000元" in reply and "一年省8000元" in reply


def test_a_saving_is_on_todays_fee_whatever_topic_it_was_read_as(chat):
    chat("专线", *need("leased_line", wanted_mbps=50, current_fee=2000))
    assert "要花24000元，换过来按年付是16000元" in general(chat, "换过来便宜多少")


def test_a_quote_for_one_and_two_years_has_both(live):
    reply = live("一年、两年的明细都要", c.AskForHelp(kind="itemised"), c.AskQuestion(topic="quote"))
    assert "6990元" in reply and "12580元" in reply


def test_a_sites_share_has_its_year_and_its_fee(chat):
    chat("三家店", *need(CAMERAS, sites=3, cameras=12, retention_days=30))
    assert "每处每月171元（年付1710元），另有一次性费用100元" in chat(
        "单店多少", c.AskQuestion(topic="quote")
    )


@pytest.mark.parametrize(
    ("text", "way"),
    [("一年批了五千，够不够", "直播宽带 50M比之前说的带宽低"), ("一年批了七千，够不够", "我去帮您申请")],
)
def test_a_budget_is_met_by_a_smaller_line_or_by_asking(chat, text, way):
    chat("八台", *need(LIVE, devices=8, resolution="720p", wanted_uplink_mbps=100))
    assert way in general(chat, text)


def test_the_one_off_fee_is_no_bid_for_the_month(live):
    reply = live("嫌那200安装费", c.SetPrice(amount=200, requested=True))
    assert "只在开通时收一次" in reply and "每月200元" not in reply + live.note


def test_a_bid_far_below_the_price_is_not_said_back(live):
    assert "90" not in live("零头90去掉行不", c.SetPrice(amount=90, requested=True))


def test_a_question_on_her_own_limit_gets_no_reply(live):
    supposed = c.SetPrice(amount=550, hypothetical=True)
    assert not live("给550的话我权限够吗", supposed, c.AskForHelp(kind="floor")) and "599" in live.note


def test_an_invitation_takes_no_day_from_another_matter(live):
    reply = live("他明年要扩店。写条消息，约个勘查", c.AskForHelp(kind="draft"))
    assert "想约这几天上门" in reply


def test_a_signing_that_did_not_happen_is_no_appointment(live):
    step = c.RememberFact(kind="next_step", words="今天没签", due=date.today())
    assert "合同" not in live("今天没签", step)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("老板让初六来装，写个确认", "争取初六上门安装"),
        ("写个确认，里面讲清楚咱们不管布线", "我们不管布线。"),
        ("写个确认，收件人是吴主管", "吴主管您好"),
    ],
)
def test_a_confirmation_has_what_she_asks_for(live, text, words):
    assert words in live(text, c.AcceptQuote(), c.AskForHelp(kind="confirmation"))


def test_the_installers_note_has_the_time_and_the_conditions(live):
    live("给装维写个备注，周日下午去，不能动吊顶", c.AskForHelp(kind="draft"))
    assert "现场要求：周日下午去，不能动吊顶" in live.note


def test_reported_speech_is_not_passed_on_unasked(live):
    words = "他上来就说不要乱收费"
    assert "乱收费" not in live(words, c.AskQuestion(topic="quote"))


def test_a_grumble_at_the_cost_gets_a_way_to_pay_less(live):
    assert "6990元" in live("他听完直喊肉疼", c.RememberFact(kind="other", words="他听完直喊肉疼"))


def test_a_guessed_scenario_is_replaced_without_a_word(chat):
    chat("想弄一下", *need(LIVE, devices=1))
    reply = chat("八个摄像头", c.DropNeed(intent=LIVE), *need(CAMERAS, cameras=8))
    assert "去掉" not in reply and "剩下" not in reply and "云存储" in reply


def test_a_sum_leaves_out_the_line_that_they_already_pay_for(chat):
    chat(
        "在用", *need(OFFICE, users=10, area_m2=200), c.ChooseProduct(product="企业宽带 300M", existing=True)
    )
    reply = chat("一年多少", c.AskQuestion(topic="quote", months=(12,)))
    assert "新增的部分，按年付是一年600元，加上一次性费用100元，一共700元" in reply


def test_a_longer_payment_that_beats_a_yearly_bid_is_offered_first(live):
    assert "还划算" in live("一年6500行不", c.SetPrice(amount=6500, months=12, requested=True))


def test_their_own_lines_speed_is_not_answered_with_ours(live):
    assert "不用多花钱" not in general(live, "原来那条20M还带得动吗")


def test_a_holding_message_speaks_of_asking_only_after_a_request(live):
    assert "申请" not in live("写两句先稳住", c.AskForHelp(kind="draft"))
    live("给个八折", c.GrantDiscount(share=0.8, requested=True))
    assert "正在向公司申请" in live("写两句先稳住", c.AskForHelp(kind="draft"))


def test_a_sum_for_an_unsized_shop_is_given_for_both_lines_that_were_shown(chat):
    chat("店里装网", *need("broadband"))
    chat("就一台秤", c.RememberFact(kind="other", words="就一台秤"))
    reply = chat("一年多少", c.AskQuestion(topic="quote", months=(12,)))
    assert "1090元" in reply and "1690元" in reply


def test_our_own_price_is_not_taken_for_what_they_pay_today(chat):
    chat("店里装网", *need("broadband"))
    fee = c.SetSlot(intent="broadband", slot="current_fee", value=239)
    assert "比您现在" not in chat("要239的", fee, c.ChooseProduct(product="商铺宽带 500M"))


def test_a_line_that_needs_packs_is_not_called_enough_alone(chat):
    chat("十台", *need(LIVE, devices=11))
    assert weigh(chat, "够不够", "直播宽带 100M").startswith("单靠它不够")


def test_a_change_says_what_it_adds_where_that_is_asked(live):
    assert "每月多600元" in live("换大一档，贵多少", c.ChooseProduct(step=1))


def test_what_yearly_payment_saves_is_not_set_against_todays_fee(chat):
    chat("专线", *need("leased_line", wanted_mbps=50, current_fee=2000))
    assert general(chat, "年付省多少").startswith("年付比月付省3200元")


def test_the_note_gives_the_room_on_the_whole_order(chat):
    chat("两处", *need(LIVE, sites=2, devices=6))
    chat("一共能让多少", c.AskForHelp(kind="floor"))
    assert "每月最多还能让120元" in chat.note


def test_a_small_lines_warning_has_no_working_for_access_points(chat):
    chat("办公室", *need(OFFICE, users=80), c.ChooseProduct(product="企业宽带 200M"))
    assert "80 Mbps 上行" in chat.note and "AP" not in chat.note.partition("达不到")[2].partition("。")[0]


def test_terms_that_are_only_weighed_are_not_called_unsold(live):
    both = (
        c.SetTerms(payment="two_year", hypothetical=True),
        c.SetTerms(contract_months=12, hypothetical=True),
    )
    assert "现成资费" not in live("两年付比一年一交便宜几折", *both)


def test_one_line_claims_no_saving_on_a_bill_for_two(chat):
    assert "比您现在" not in chat("两条专线合计五千", *need("leased_line", current_mbps=50, current_fee=5000))


def test_a_sites_first_year_is_given_where_a_year_is_asked(chat):
    chat("三家店", *need("broadband", sites=3, wanted_mbps=100))
    assert "每处第一年一共1190元" in chat("每家一年多少", c.AskQuestion(topic="quote", months=(12,)))

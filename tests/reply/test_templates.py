"""What the assistant says with no model. Commands drive the turns, so no case depends on a reader."""

import re
from datetime import date
from decimal import Decimal

import pytest

from marketing_assistant.dialogue import commands as c
from tests.reply.chatting import CAMERAS, LIVE, OFFICE, Chat, need


def test_a_new_price_says_what_it_covers_and_offers_nothing_dearer(live):
    reply = live.record.reply
    assert all(words in reply for words in ("直播宽带 100M", "每月699元", "一次性费用200元", "年付6990元"))
    assert "200M" not in reply and "×" not in reply and "=" not in reply


def test_an_assumption_is_named_once(chat):
    assert "先按1080P" in chat("六台", *need(LIVE, devices=6))
    assert "先按" not in chat("九折", c.GrantDiscount(share=Decimal("0.9")))


def test_a_bare_complaint_gets_know_how_and_questions_before_any_price(chat):
    reply = chat("直播老是卡", *need(LIVE), c.RememberFact(kind="complaint", words="直播老是卡"))
    assert "上行" in reply and "几个直播间" in reply and "元" not in reply
    assert "每月259元" in chat("一台", c.SetSlot(intent=LIVE, slot="devices", value=1))


@pytest.mark.parametrize("payment", ["monthly", "yearly"])
def test_listed_lines_add_up_to_the_total(live, payment):
    reply = live("再加监控", *need(CAMERAS, cameras=10, retention_days=30), c.SetTerms(payment=payment))
    lines = [
        Decimal(amount) for amount in re.findall(r"^· .*?：(?:每月|一年)([\d.]+)元", reply, re.MULTILINE)
    ]
    assert len(lines) > 1 and sum(lines) == Decimal(re.search(r"合计(?:每月|一年)([\d.]+)元", reply)[1])


def test_a_yearly_price_under_the_floor_is_called_what_it_is(live):
    reply = live("年付八折", c.SetTerms(payment="yearly"), c.GrantDiscount(share=Decimal("0.8")))
    assert "一年5592元" in reply and "5792元（待审批）" in reply
    assert "599" not in reply and "审批" in live.note


@pytest.mark.parametrize("approved", [True, False])
def test_a_price_is_confirmed_only_once_approved(live, approved):
    live("八折", c.GrantDiscount(share=Decimal("0.8")))
    assert "申请" in live("申请", c.RequestApproval(reason="竞争"))
    reply = live("审批", c.DecideApproval(approved=approved, by="主管"))
    assert ("559.20元" in reply) == approved and ("没能批下来" in reply) != approved and "待审批" not in reply


def test_dropping_a_need_gives_the_new_total(live):
    live("再加监控", *need(CAMERAS, cameras=10, retention_days=30))
    reply = live("监控不要了", c.DropNeed(intent=CAMERAS))
    assert "每月699元" in reply and "不变" not in reply


def test_a_request_is_held_and_priced_only_in_the_note(live):
    reply = live("能不能八折", c.GrantDiscount(share=Decimal("0.8"), requested=True))
    assert "申请" in reply and "年付" in reply and not re.search("559|599|好的", reply)
    assert "559.20元" in live.note and "599元" in live.note


def test_approval_of_an_open_request_is_not_called_needless(live):
    live("他要五折，报上去", c.GrantDiscount(share=Decimal("0.5"), requested=True), c.RequestApproval())
    assert "审批还没提交" in live.note and "不需要审批" not in live.note


def test_approval_is_called_needless_only_once_a_concession_is_in_the_quote(live):
    live("报上去", c.RequestApproval())
    assert "审批还没提交" in live.note and "不需要审批" not in live.note
    live("给九五折，报上去", c.GrantDiscount(share=Decimal("0.95")), c.RequestApproval())
    assert "不需要审批" in live.note


def test_the_floor_is_the_note_and_the_reply_is_empty(live):
    assert live("我能到多少", c.AskForHelp(kind="floor")) == ""
    assert "底价599元" in live.note and "8.6折" in live.note


def test_hidden_floors_reach_no_note(samples):
    shown = samples.assistant()
    chat = Chat(
        samples.assistant_with(shown.settings.model_copy(update={"show_floors": False}), shown.resources)
    )
    chat("六台", *need(LIVE, devices=6))
    for command in (
        c.AskForHelp(kind="floor"),
        c.GrantDiscount(share=Decimal("0.95"), requested=True),
        c.GrantDiscount(share=Decimal("0.5"), requested=True),
        c.GrantDiscount(share=Decimal("0.5")),
    ):
        assert "599" not in chat("价格", command) + chat.note and chat.note


@pytest.mark.parametrize(
    ("text", "months", "figures"),
    [
        ("一年多少", (12,), ["6990元", "7190元", "省1398元"]),
        ("两年多少", (24,), ["12580元", "12780元"]),
        ("三年多少", (36,), ["按年付", "20970元", "21170元"]),
        ("第一个月交多少", (), ["899元"]),
        ("哪些只交一次", (), ["699元", "200元"]),
    ],
)
def test_sums_come_from_the_deal(live, text, months, figures):
    reply = live(text, c.AskQuestion(topic="quote", months=months))
    assert all(figure in reply for figure in figures)


def test_a_question_on_terms_is_answered_from_the_quote(live):
    text = "交两年可以省点吗"
    assert "两年付是12580元" in live(text, c.AskQuestion(topic="knowledge", words=text))


def test_a_request_read_as_a_question_too_is_answered_once(live):
    request = c.GrantDiscount(share=Decimal("0.8"), requested=True)
    assert (
        live("能不能打八折", request, c.AskQuestion(topic="knowledge", words="能不能打八折")).count("699元")
        == 1
    )


def test_the_quoted_lines_addresses_are_not_a_question_on_packs(chat):
    chat("专线", *need("leased_line", wanted_mbps=200))
    reply = chat("有几个IP", c.AskQuestion(topic="product", products=("专线固定IP包",), words="有几个IP"))
    assert reply.startswith("商务专线 200M含2个固定IP")


def test_asked_what_we_sell_it_lists_plans(chat):
    assert chat("店里装网，有哪些套餐", *need("broadband")).count("· ") > 2


def test_a_follow_up_recalls_the_complaint(live):
    live("老是掉线", c.RememberFact(kind="complaint", words="老是掉线"))
    assert "掉线" in live("写个回访", c.AskForHelp(kind="follow_up"))


def test_days_that_a_rule_sets_are_not_offered_as_a_saving(chat):
    chat("上面规定存90天", *need(CAMERAS, cameras=16, retention_days=90))
    assert "保存" not in chat("贵", c.AskQuestion(topic="cheaper"))


def test_a_chain_is_priced_for_each_site(chat):
    chat("五家店", *need(CAMERAS, sites=5, cameras=20, retention_days=30))
    assert "每处每月171元" in chat("每家多少", c.AskQuestion(topic="quote"))


def test_two_products_differ_by_the_deals_quantity(chat):
    chat("五个", *need(CAMERAS, cameras=5))
    assert "每月一共差40元" in chat(
        "差多少", c.AskQuestion(topic="product", products=("云存储 7天", "云存储 30天"))
    )


@pytest.mark.parametrize(("product", "verdict"), [("直播宽带 50M", "不太够"), ("直播宽带 100M", "够用。")])
def test_whether_a_product_is_enough(live, product, verdict):
    assert verdict in live("够不够", c.AskQuestion(topic="product", products=(product,)))


def test_an_undersized_choice_is_not_called_enough(live):
    assert "偏小" in live("就要小的", c.ChooseProduct(product="直播宽带 30M"))
    assert "达不到" in live.note


def test_a_what_if_is_set_against_the_plan(live):
    reply = live("十台呢", c.SetSlot(intent=LIVE, slot="devices", value=16, hypothetical=True))
    assert "如果" in reply and "每月1299元" in reply and "多600元" in reply


def test_options_are_not_added_up(live):
    options = tuple((c.ChooseProduct(product=f"直播宽带 {size}M"),) for size in (100, 200))
    reply = live("各出一个", c.CompareOptions(options=options))
    assert "方案1" in reply and "方案2" in reply and "差600元" in reply and "1998" not in reply


def test_each_of_two_questions_is_answered(live):
    asks = [c.AskQuestion(topic="knowledge", words=words) for words in ("多久能装好", "可以开发票吗")]
    reply = live("多久能装好，可以开发票吗", *asks)
    assert "工作日" in reply and "发票" in reply and "faq.csv" in live.note


def test_two_questions_read_as_one_are_both_answered(live):
    text = "多久能装好，可以开发票吗"
    reply = live(text, c.AskQuestion(topic="knowledge", words=text))
    assert "工作日" in reply and "发票" in reply


def test_a_remark_beside_new_values_gets_no_promise_to_check(live):
    remark = c.AskQuestion(topic="knowledge", words="墙是绿色的")
    reply = live("十六台，墙是绿色的", c.SetSlot(intent=LIVE, slot="devices", value=16), remark)
    assert "1299元" in reply and "核实" not in reply and not live.record.unanswered


def test_leaving_another_carrier_is_not_answered_with_our_exit_terms(live):
    reply = live("电信的合同没完，提前解约谁出钱", c.AskQuestion(topic="knowledge", words="提前解约谁出钱"))
    assert "原运营商" in reply and "提前30天" not in reply


def test_the_old_price_is_not_given_for_a_change_that_was_not_read(live):
    reply = live("再来3个大的，多少钱", c.ReportUnread(words="再来3个大的"), c.AskQuestion(topic="quote"))
    assert "699" not in reply and "再核一遍" in reply and "再来3个大的" in live.note


def test_an_unread_figure_beside_a_new_price_is_for_the_note(live):
    more = c.SetSlot(intent=LIVE, slot="devices", value=16)
    reply = live("十六台，再来3个大的", more, c.ReportUnread(words="再来3个大的"))
    assert "1299元" in reply and "再来3个大的" not in reply and "再来3个大的" in live.note


def test_a_request_on_one_line_gives_that_lines_unit_price(chat):
    chat("十个", *need(CAMERAS, cameras=10, retention_days=30))
    request = c.SetPrice(amount=Decimal(16), target=c.Target(product="云存储 30天"), requested=True)
    assert "云存储 30天现在是每月18元" in chat("存储16行吗", request)


def test_a_long_contract_is_named_with_the_price(chat):
    assert "合约期两年" in chat("大的", c.ChooseProduct(product="企业宽带 2000M"))


def test_options_that_come_to_the_same_are_not_shown(live):
    same = (c.ChooseProduct(product="直播宽带 100M"),)
    assert "方案2" not in live("各出一个", c.CompareOptions(options=(same, same))) and "一样" in live.note


def test_a_rivals_visit_is_not_taken_for_a_lost_deal(live):
    assert "祝用得顺利" not in live("电信也来过了", c.RememberFact(kind="rival_offer", words="电信也来过了"))


def test_a_higher_price_than_today_is_told_only_to_the_salesperson(chat):
    reply = chat("现在一百", *need(LIVE, devices=6, current_fee=100))
    assert "比您现在" not in reply and "贵599元" in chat.note


def test_a_total_over_a_longer_commitment_takes_its_price(chat):
    chat("精品专线", c.ChooseProduct(product="精品专线 100M"))
    reply = chat("三年多少", c.AskQuestion(topic="quote", months=(36,)))
    assert "每月3300元，合约期内共115500元" in reply and "送1个月" in reply


def test_a_question_with_no_source_gets_a_promise_to_check(live):
    reply = live("鹦鹉会啄光缆吗", c.AskQuestion(topic="knowledge", words="鹦鹉会啄光缆吗"))
    assert "核实" in reply and live.record.unanswered and "鹦鹉" in live.note


def test_what_was_not_understood_is_not_agreed_to(live):
    reply = live("嘎啦嘎啦", c.ReportUnread(words="嘎啦嘎啦"))
    assert reply and "好的" not in reply and "没读懂" in live.note


def test_a_complaint_is_not_answered_twice(live):
    complaint = c.RememberFact(kind="complaint", words="播到一半掉线了")
    first = live("播到一半掉线了", complaint)
    assert first[:12] not in live("播到一半掉线了", complaint)


def test_an_unlisted_request_is_said_to_be_unquoted(live):
    assert "报价里不含" in live("还要防火墙", c.RequestUnlisted(item="防火墙")) and "防火墙" in live.note


def test_a_story_from_the_customers_trade_is_preferred(live):
    assert "珠宝" in live("有珠宝行业的案例吗", c.AskQuestion(topic="story"))


def test_a_confirmation_has_the_remembered_day(live):
    live("周二上午来装", c.RememberFact(kind="next_step", words="周二上午来装"))
    reply = live("写个确认", c.AskForHelp(kind="confirmation"))
    assert "周二上午" in reply and "每月699元" in reply


@pytest.mark.parametrize("kind", ["recap", "itemised", "comparison"])
def test_drafts_carry_the_quote(live, kind):
    reply = live("写一份", c.AskForHelp(kind=kind))
    assert "直播宽带 100M" in reply and "699元" in reply


def test_advice_is_for_the_salesperson(live):
    assert live("怎么判断客户有没有意向", c.AskForHelp(kind="advice")) == "" and "建议" in live.note


def test_two_questions_with_no_source_get_one_promise_after_the_answer(live):
    texts = ("鹦鹉会啄光缆吗", "可以开发票吗", "松鼠会啃光缆吗")
    reply = live("，".join(texts), *(c.AskQuestion(topic="knowledge", words=text) for text in texts))
    assert reply.count("核实") == 1 and reply.index("发票") < reply.index("鹦鹉") < reply.index("松鼠")


@pytest.mark.parametrize(("text", "words"), [("等鹦鹉孵完蛋再定", "不着急"), ("他养了只鹦鹉", "记下了")])
def test_a_remark_is_acknowledged_and_is_no_open_question(live, text, words):
    reply = live(text, c.AskQuestion(topic="knowledge", words=text))
    assert words in reply and "核实" not in reply and not live.record.unanswered


def test_a_discount_with_no_figure_gets_the_yearly_price_and_asks_for_one(live):
    reply = live("给优惠一点呗", c.AskQuestion(topic="knowledge", words="给优惠一点呗"))
    assert "6990元" in reply and "心里的价" in reply and "599" not in reply and "底价599元" in live.note


def test_a_request_on_another_product_is_priced_on_that_product(live):
    target = c.Target(product="直播宽带 200M")
    reply = live("200M的一千行吗", c.SetPrice(amount=Decimal(1000), target=target, requested=True))
    assert "1299元" in reply and "699" not in reply and "从1299元降到1000元" in live.note
    assert live.record.offer.quote.monthly_total == 699


def test_a_yearly_price_under_the_wish_is_pointed_out(live):
    assert "比您说的每月650元还划算" in live("650行吗", c.SetPrice(amount=Decimal(650), requested=True))


def test_products_that_go_together_are_added_up(chat):
    ask = c.AskQuestion(topic="product", products=("商务专线 50M", "专线固定IP包"))
    assert "加起来是每月1700元" in chat("专线加个IP包多少", ask)


def test_a_comparison_is_of_the_products_named(live):
    ask = c.AskQuestion(topic="product", products=("直播宽带 200M", "商务专线 100M"))
    reply = live("列个对比", ask, c.AskForHelp(kind="comparison"))
    assert reply.count("每月1299元") == reply.count("每月2800元") == 1 and "699" not in reply


def test_an_unlikely_budget_is_left_to_the_note(live):
    reply = live(
        "网上一百来块就能买一个呢，你们这个差得太远", c.SetSlot(intent=LIVE, slot="budget", value=100)
    )
    assert "100元的预算" not in reply and "每月100元" in live.note
    assert "100元的预算" not in live("就这样", c.AcceptQuote())


def test_a_stated_budget_is_answered_however_low(live):
    assert "100元的预算" in live("预算只有一百", c.SetSlot(intent=LIVE, slot="budget", value=100))


@pytest.mark.parametrize(
    ("text", "told"),
    [("要装八个", True), ("现有八个摄像头", False), ("八个摄像头，画面都还行，接着用", False)],
)
def test_a_recording_quote_says_that_cameras_are_extra(chat, text, told):
    assert ("摄像头设备另算" in chat(text, *need(CAMERAS, cameras=8))) == told


def test_a_period_is_set_against_todays_fee_when_that_is_asked(chat):
    chat("专线", *need("leased_line", wanted_mbps=50, current_fee=2000))
    assert "省19200元。算上一次性费用800元，一共29600元，省18400元" in chat(
        "两年比现在省多少", c.AskQuestion(topic="quote", months=(24,))
    )


def test_a_formal_quote_is_itemised_and_addressed(live):
    reply = live(
        "出正式报价单，写上有效期",
        c.RememberFact(kind="customer", words="青禾传媒"),
        c.AskQuestion(topic="quote"),
    )
    assert "给青禾传媒的报价" in reply and "都有效" in reply


def test_another_lines_add_on_stands_for_the_quoted_lines_own(chat):
    reply = chat("加个IP", c.ChooseProduct(product="企业宽带 200M"), c.AddLine(product="专线固定IP包"))
    assert "宽带固定IP包" in reply and "每月419元" in reply


def test_a_story_from_a_kindred_trade_counts_as_theirs(live):
    assert "珠宝" in live("卖翡翠的有案例吗", c.AskQuestion(topic="story"))


def test_a_visit_record_has_the_agreed_step_and_the_payment_in_force(live):
    live("年付", c.SetTerms(payment="yearly"), c.RememberFact(kind="next_step", words="周五给答复"))
    live("写拜访记录", c.AskForHelp(kind="draft"))
    assert "下一步：周五给答复" in live.note and "一年6990元" in live.note and "每月699元" not in live.note


def test_agreeing_at_an_ungranted_price_closes_nothing(live):
    reply = live("五百就签", c.SetPrice(amount=Decimal(500), requested=True), c.AcceptQuote())
    assert "申请" in reply and not re.search("那就定|手续", reply)


def test_a_follow_up_with_no_quote_recalls_when_the_contract_ends(chat):
    chat("记一下", c.RememberFact(kind="other", words="现在的合同三月到期", due=date(2027, 3, 1)))
    assert "三月到期" in chat("写一条", c.AskForHelp(kind="follow_up"))


def test_the_floor_follows_a_what_if(live):
    live("换大的最低能放多少", c.ChooseProduct(step=1, hypothetical=True), c.AskForHelp(kind="floor"))
    assert "标价每月1299元" in live.note and "599" not in live.note


def test_a_price_set_by_the_year_is_said_by_the_year(live):
    assert "合一年6800元" in live("一年六千八", c.SetPrice(amount=Decimal(6800), months=12))


def test_a_line_already_in_use_has_no_fee_and_says_so(chat):
    reply = chat("在用的", c.ChooseProduct(product="直播宽带 100M", existing=True))
    assert "现在用的是直播宽带 100M" in reply and "一次性" not in reply


def test_options_say_which_is_enough_and_leave_a_chosen_quote(live):
    live("就这个", c.ChooseProduct(product="直播宽带 100M"))
    options = tuple((c.ChooseProduct(product=f"直播宽带 {size}M"),) for size in (30, 200))
    assert "建议选直播宽带 200M" in live("比一比", c.CompareOptions(options=options))
    assert live.record.offer.quote.monthly_total == 699


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("周二上午十点来装", "周二上午十点上门安装"),
        ("周二带合同去", "我带合同"),
        ("周二再联系", "周二再跟您联系"),
    ],
)
def test_a_next_step_is_repeated_with_its_time(live, step, words):
    assert words in live(step, c.RememberFact(kind="next_step", words=step))


def test_a_short_message_is_not_a_recap(live):
    step = c.RememberFact(kind="next_step", words="周二上门看现场")
    reply = live("周二上门看现场，回他一句", step, c.AskForHelp(kind="draft"))
    assert "周二" in reply and "元" not in reply


@pytest.mark.parametrize(
    ("text", "words"), [("列个提纲", "1. 目前的问题是掉线"), ("写个纪要", "待我确认后答复：8折")]
)
def test_a_draft_uses_what_the_visit_said(live, text, words):
    live("老是掉线", c.RememberFact(kind="complaint", words="老是掉线"))
    live("八折行吗", c.GrantDiscount(share=Decimal("0.8"), requested=True))
    assert words in live(text, c.AskForHelp(kind="draft"))


def test_a_price_request_for_the_team_lead_is_the_note(live):
    live("别家报500", c.RememberFact(kind="rival_offer", words="别家报500"))
    assert live("写个折扣申请", c.GrantDiscount(share=Decimal("0.8")), c.AskForHelp(kind="draft")) == ""
    assert "别家报500" in live.note and "559.20元" in live.note


def test_a_draft_with_a_new_price_gives_it_once(live):
    assert (
        live("九折，写个方案", c.GrantDiscount(share=Decimal("0.9")), c.AskForHelp(kind="draft")).count(
            "629.10"
        )
        == 1
    )


def test_asked_what_to_say_she_gets_words_to_send(live):
    assert "您" in live("过几天怎么开口", c.AskForHelp(kind="advice")) and "建议" in live.note


def test_a_chosen_line_at_named_sites_is_not_small_against_an_assumed_speed(chat):
    sites = [c.RaiseNeed(intent="broadband", site=site) for site in ("东店", "西店")]
    assert "偏小" not in chat("两家店都要100M的", *sites, c.ChooseProduct(product="商铺宽带 100M"))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_kind_of_turn_has_words_fit_for_a_customer(samples, language):
    chat = Chat(samples.assistant(), language)
    turns = [
        [c.AskQuestion(topic="product", intent=LIVE)],
        [*need(OFFICE, users=40, area_m2=600, current_fee=1500, budget=500, contract_months_left=1)],
        *([c.AskQuestion(topic=topic, words="x")] for topic in c.Topic.__args__),
        *([c.AskForHelp(kind=kind)] for kind in c.HelpKind.__args__ if kind not in ("advice", "floor")),
        *([c.RememberFact(kind=kind, words="x")] for kind in c.FactKind.__args__),
        [c.WaiveFee(requested=True)],
        [c.WaiveFee()],
        [c.SetBackup()],
        [c.ChooseProduct(step=1, hypothetical=True)],
        [c.RemoveLine(target=c.Target(product="云存储 7天"))],
        [c.CompareOptions()],
        [c.ChooseOption(number=2)],
        [c.Undo()],
        [c.SetSlot(intent=OFFICE, slot="users", value=90000)],
        [c.AcceptQuote()],
        [c.GoOffTopic()],
        [c.MakeSmallTalk(kind="identity")],
    ]
    for commands in turns:
        reply = chat("x", *commands)
        assert reply and not re.search("转人工|资料里|系统|最接近|价目表|[{}]|None", reply), commands
        if language == "en":
            names = "|".join(each.name for each in samples.assistant().pricer().catalogue.products)
            assert not re.search("[\u4e00-\u9fff]", re.sub(names, "", reply)), reply


def test_several_commitments_are_listed_with_their_free_months(chat):
    chat("精品专线", c.ChooseProduct(product="精品专线 100M"))
    reply = chat("一年两年三年各多少", c.AskQuestion(topic="quote", months=(12, 24, 36)))
    assert reply.count("· 签") == 3 and "签三年：每月3300元" in reply and "送1个月" in reply


def test_free_months_are_answered_from_the_price_list(chat):
    chat("精品专线三年", c.ChooseProduct(product="精品专线 100M"), c.SetTerms(contract_months=36))
    assert "送1个月" in chat("送几个月", c.AskQuestion(topic="knowledge", words="送几个月"))


def test_a_longer_commitment_is_offered_where_it_meets_the_budget(chat):
    chat("精品专线", *need("leased_line"), c.ChooseProduct(product="精品专线 100M"))
    assert "就在预算内" in chat("预算3350", c.SetSlot(intent="leased_line", slot="budget", value=3350))

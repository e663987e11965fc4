"""What the customer reads with no model, on the sample catalogue."""

import re

import pytest

from marketing_assistant.dialogue.commands import ClearSlot, SetSlot
from marketing_assistant.dialogue.state import State
from marketing_assistant.importing import read_source
from marketing_assistant.services import LOCAL
from marketing_assistant.wording import UserError
from tests.support.talk import talk_with

SIX_DEVICES = "3个直播间，一共6台设备，1080p"


@pytest.fixture
def talk(samples):
    return talk_with(samples)


def test_entering_a_scenario_echoes_assumes_pitches_and_asks(talk):
    record = talk("客户有3个直播间")
    for part in ("3个直播间", "先按3台推流设备、1080P画质估算", "直播宽带 50M", "399元", "几台？", "4K？"):
        assert part in record.reply
    assert record.products == ("直播宽带 50M",)
    assert record.sources == ("products.csv",)
    assert {"product", "strategy"} <= {passage.kind for passage in record.passages}


def test_the_arithmetic_and_the_next_product_up_are_shown(talk):
    record = talk(SIX_DEVICES)
    assert "6台 × 8 Mbps × 1.5 = 72 Mbps 上行" in record.reply
    assert record.offer.quote.parts["live_streaming"].upgrades[0].product in record.reply


def test_products_are_pitched_only_on_a_change_or_on_request(talk):
    assert talk(SIX_DEVICES).products == ("直播宽带 100M",)
    unchanged = talk("预算每月2000")
    assert unchanged.products == ()
    assert "直播宽带" not in unchanged.reply
    assert "预算之内" in unchanged.reply
    assert talk("给我报个价").products == ("直播宽带 100M",)
    assert talk("改成2台设备").products == ("直播宽带 30M",)


def test_coming_back_recaps_and_a_switch_pitches_only_the_new_need(talk):
    assert "直播宽带 50M" not in talk("3个直播间", "3家分店还要装监控").products
    assert "之前记下的是3个直播间" in talk("回到直播").reply


def test_money_without_a_period_is_said_to_be_monthly(talk):
    assert "先按每月算" in talk(SIX_DEVICES, "预算2000").reply


def test_over_budget_says_by_how_much_and_what_fits(talk):
    reply = talk(SIX_DEVICES, "预算每月450").reply
    assert "高出249元" in reply
    assert "720P画质来配，用直播宽带 50M就够了，每月399元" in reply


def test_too_dear_offers_yearly_payment_and_what_a_cheaper_option_gives_up(talk):
    before = talk(SIX_DEVICES)
    record = talk("太贵了")
    assert "年付共6990元" in record.reply
    assert "720P" in record.reply
    assert record.offer.quote == before.offer.quote


def test_a_yearly_price_beside_one_need_says_that_it_covers_all(talk):
    assert "几项需求合在一起，年付共" in talk(SIX_DEVICES, "仓库还要装8个摄像头，存30天", "太贵了").reply


def test_accepting_the_plan_points_to_the_lead_and_submits_nothing(talk):
    record = talk(SIX_DEVICES, "就这个吧")
    assert "提交商机" in record.reply
    assert (record.state.flow, record.state.lead_submitted) == (None, False)


def test_a_hypothetical_is_quoted_and_changes_nothing(talk):
    before = talk(SIX_DEVICES)
    record = talk("如果是2台呢")
    assert record.offer.what_if.monthly_total == 259
    assert "每月少440元" in record.reply
    assert (record.state.needs, record.offer.quote) == (before.state.needs, before.offer.quote)


def test_the_floor_price_goes_in_the_note_and_never_in_the_reply(talk):
    record = talk(SIX_DEVICES, "打八折")
    assert "559.20元" in record.reply
    assert "599" in "".join(record.notes)
    assert "599元" not in record.reply
    assert "底价" not in record.reply


@pytest.mark.parametrize(("fee", "said"), [(3200, "每月省400元，一年省4800元"), (2500, "每月要多300元")])
def test_another_carriers_fee_is_compared_honestly(talk, fee, said):
    assert said in talk(f"电信专线想换，要100M，现在每月{fee}").reply


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("装监控，12个摄像头，存90天", "这一项每月459元"),
        ("We need 12 security cameras, keep footage for 90 days", "¥459 a month for that part of the plan"),
    ],
)
def test_the_next_step_up_is_priced_as_a_part_and_not_as_the_total(talk, text, said):
    record = talk(text)
    assert record.offer.quote.monthly_total == 625
    assert said in record.reply


def test_an_undersized_line_is_never_offered(talk):
    record = talk("直播要900台设备，4K")
    assert record.offer.quote.lines == record.products == ()
    assert "先不报价" in record.reply


@pytest.fixture
def storage_only(workspace):
    sheet = "产品名称,适用场景,类别,月费,存储天数\n短存,视频监控,云存储,10,7\n长存,视频监控,云存储,30,30\n"
    workspace.knowledge(LOCAL).publish(read_source("a.csv", sheet.encode(), workspace.resources()))
    workspace.knowledge(LOCAL).remove_samples()
    return talk_with(workspace)


@pytest.mark.parametrize("objection", ["太贵了", "有没有便宜点的"])
def test_an_objection_to_a_partial_quote_gets_a_cheaper_option_and_the_gap(storage_only, objection):
    record = storage_only("装10个监控摄像头，存30天", objection)
    assert "用短存就够了，每月100元" in record.reply
    assert record.reply.count("暂未报价") == 1


def test_a_gap_is_explained_once_and_then_only_recalled(storage_only):
    assert "先不报价" in storage_only("装10个监控摄像头，存30天").reply
    for text in ("200万像素", "预算每月1000"):
        reply = storage_only(text).reply
        assert "暂未报价" in reply
        assert "先不报价" not in reply


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [
        ("2家店装监控，每家5个摄像头", "改成3家店", "10个摄像头"),
        (SIX_DEVICES, "改成5个直播间", "6台推流设备"),
        (SIX_DEVICES, "改成5个直播间，10台设备", None),
        (SIX_DEVICES, "改成8台", None),
    ],
)
def test_a_total_that_does_not_follow_the_number_of_places_is_named(talk, first, then, kept):
    assert re.findall("总数仍按(.+?)算", talk(first, then).reply) == ([kept] if kept else [])


def test_a_value_with_a_question_records_the_one_and_answers_the_other(talk):
    record = talk("3个直播间", "5台，多久能装好？")
    faq = next(passage for passage in record.passages if passage.kind == "faq")
    assert (record.plan.route, record.state.needs["live_streaming"]["devices"]) == ("sales", 5)
    assert faq.text in record.reply


def test_a_teams_own_faq_is_answered_whatever_its_topic(workspace):
    question, talk = "食堂的饭卡在哪里充值", talk_with(workspace)
    assert talk(question).plan.route == "out_of_scope"
    workspace.knowledge(LOCAL).add_faq("饭卡在哪里充值？", "一楼服务台。")
    assert talk(question).reply == "一楼服务台。"


def test_an_faq_answer_is_verbatim_and_cites_its_source(talk):
    record = talk("能开增值税专用发票吗")
    assert (record.reply, record.sources) == (record.passages[0].text, ("faq.csv",))


@pytest.mark.parametrize(
    ("question", "has", "lacks"),
    [
        ("直播宽带 100M多少钱", ["699元", "6990元"], ["599"]),
        ("直播宽带 50M不是88元吗", ["不一致", "399元"], ["88元"]),
        ("直播宽带 50M和直播宽带 100M有什么区别", ["399元", "699元", "少300元"], []),
        ("云存储最便宜的是哪个", ["云存储 7天", "10元"], ["30天"]),
        ("直播宽带 800M多少钱", ["不在我们的价目表里"], []),
    ],
)
def test_product_questions_are_answered_from_the_catalogue(talk, question, has, lacks):
    record = talk(question)
    assert record.plan.route == "product"
    assert [part for part in has if part not in record.reply] == []
    assert [part for part in lacks if part in record.reply] == []


def test_the_cheapest_product_is_not_passed_off_as_enough(talk):
    assert "建议选直播宽带 100M" in talk(SIX_DEVICES, "直播产品里哪个最便宜").reply


def test_an_english_visit_is_in_english_but_for_product_names(talk, samples):
    messages = ["We need a network for 3 live streaming rooms", "6 devices", "4K", "That is too expensive"]
    for message in [*messages, "Give me the quote", "Goodbye"]:
        reply = talk(message).reply
        for product in samples.assistant().knowledge.catalogue().products:
            reply = reply.replace(product.name, "")
        assert not re.search(r"[\u4e00-\u9fff]", reply), reply


def test_the_needs_card_requotes_without_reading_the_text(talk):
    talk(SIX_DEVICES)
    acts = [
        SetSlot(intent="live_streaming", slot="devices", value=2),
        ClearSlot(intent="live_streaming", slot="rooms"),
    ]
    record = talk("再见", acts=acts)
    assert record.state.needs == {"live_streaming": {"devices": 2, "resolution": "1080p"}}
    assert record.offer.quote.monthly_total == 259


def test_the_next_customer_starts_afresh_in_the_same_message(talk):
    record = talk(SIX_DEVICES, "下一个客户，要装8个摄像头")
    assert list(record.closed.state.needs) == ["live_streaming"]
    assert record.state.needs == {"surveillance": {"cameras": 8}}


def test_a_stored_state_outlives_a_removed_scenario(talk):
    talk.state = State(needs={"office": {"users": 9, "gone": 1}, "retired": {}}, recent=("office", "retired"))
    assert talk("200平米").state.needs == {"office": {"users": 9, "area_m2": 200}}


@pytest.mark.parametrize(("text", "cause"), [("  ", "空的"), ("长" * 4001, "4000")])
def test_an_empty_or_overlong_message_is_refused(talk, text, cause):
    with pytest.raises(UserError, match=cause):
        talk(text)

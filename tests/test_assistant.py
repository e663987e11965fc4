"""What the customer reads with no model, on the sample catalogue."""

import re

import pytest

from marketing_assistant.dialogue.commands import ClearSlot, SetSlot
from marketing_assistant.dialogue.state import State
from marketing_assistant.services import LOCAL
from marketing_assistant.wording import UserError
from tests.support.talk import talk_with

SIX_DEVICES = "3个直播间，一共6台设备，1080p"


@pytest.fixture
def talk(samples):
    return talk_with(samples)


def test_products_are_pitched_only_on_a_change_or_on_request(talk):
    assert talk(SIX_DEVICES).products == ("直播宽带 100M",)
    unchanged = talk("预算每月2000")
    assert unchanged.products == ()
    assert "直播宽带" not in unchanged.reply
    assert "预算以内" in unchanged.reply
    assert talk("给我报个价").products == ("直播宽带 100M",)
    assert talk("改成2台设备").products == ("直播宽带 30M",)


def test_money_without_a_period_is_said_to_be_monthly(talk):
    assert "按每月算" in talk(SIX_DEVICES, "预算2000").reply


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


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [
        ("2家店装监控，一共10个摄像头", "改成3家店", "10个摄像头"),
        ("2家店装监控，每家5个摄像头", "改成3家店", None),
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
    assert faq.text.partition("；")[0] in record.reply


def test_a_teams_own_faq_is_answered_whatever_its_topic(workspace):
    question, talk = "食堂的饭卡在哪里充值", talk_with(workspace)
    assert talk(question).plan.route == "out_of_scope"
    workspace.knowledge(LOCAL).add_faq("饭卡在哪里充值？", "一楼服务台。")
    assert talk(question).reply == "一楼服务台。"


def test_an_faq_answer_is_verbatim_and_cites_its_source(talk):
    record = talk("能开增值税专用发票吗")
    assert (record.reply, record.sources) == (record.passages[0].text, ("faq.csv",))


def test_the_cheapest_product_is_not_passed_off_as_enough(talk):
    assert "建议用直播宽带 100M" in talk(SIX_DEVICES, "直播产品里哪个最便宜").reply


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

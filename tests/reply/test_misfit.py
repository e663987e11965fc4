"""A quote that the local reader doubts stays out of the reply."""

from dataclasses import replace

import pytest

from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.notes import staff_notes
from marketing_assistant.reply.templates.routes import script_for

PRICE = c.AskQuestion(topic="quote", words="一共多少")


@pytest.fixture
def reply_to(live, resources):
    pricer = live.assistant.pricer()

    def reply(text, *commands, **doubts):
        facts = Facts(
            resources, pricer, text, live.history, *apply_commands(pricer, live.state, commands, Limits())
        )
        facts = replace(facts, **doubts)
        script = script_for(facts) + Script(notes=staff_notes(facts))
        live.state, _ = settle_reply(facts.state, facts.plan, (), script.products, script.told)
        return script

    return reply


@pytest.mark.parametrize("command", [PRICE, c.AcceptQuote(), c.AskForHelp(kind="confirmation")])
def test_its_products_and_totals_move_to_the_note(reply_to, command):
    script = reply_to("那就这样", command, quote_doubted=True)
    assert "再核一遍" in script.text
    assert not any(each in script.text for each in ("直播宽带", "6台", "699", "6990"))
    assert "699元" in script.notes[0]


def test_a_yes_is_still_thanked_and_asked_for_what_signing_needs(reply_to):
    text = reply_to("他同意了", c.AcceptQuote(), quote_doubted=True).text
    assert "谢谢" in text and "安装地址" in text


def test_products_that_were_just_named_still_get_their_list_prices(reply_to):
    text = reply_to("商务专线50M一共多少", PRICE, quote_doubted=True).text
    assert "1600元" in text and "699" not in text


def test_a_plan_that_she_has_just_spelled_out_is_not_doubted(reply_to):
    script = reply_to("就要直播宽带200M", c.ChooseProduct(product="直播宽带 200M"), quote_doubted=True)
    assert "1299元" in script.text and "核对" not in script.text


def test_a_reply_with_no_price_is_left_alone(reply_to):
    assert not reply_to("谢谢", c.MakeSmallTalk(kind="thanks"), quote_doubted=True).notes


def test_a_quote_that_she_asks_for_plainly_is_doubted_no_more(reply_to):
    assert "699" not in reply_to("一共多少", PRICE, quote_doubted=True).text
    assert "699" in reply_to("报个价", PRICE, read_surely=True).text
    assert "699" in reply_to("他同意了", c.AcceptQuote(), quote_doubted=True).text


def test_a_visit_that_strays_from_the_quote_is_not_confirmed_until_she_asks(samples):
    assistant, state, history = samples.assistant(), State(), ()
    for text in (
        "三家奶茶店想统一换宽带",
        "两家小的用100M，商场那家大的用500M",
        "商场那家先缓缓，只装一家小的试试，他让重新算个数写个确认",
        "报个价",
    ):
        record = assistant.turn(state, text, history)
        state, history = record.state, (*history, (text, record.reply))
    assert "一次性费用" not in history[2][1] and "327" not in history[2][1]
    assert "一次性费用" in history[3][1]


def test_a_late_count_that_the_deal_lacks_holds_a_closing_back(reply_to, live):
    live.history += (("好", "好的"),)
    script = reply_to("行，就开通四个的", c.AcceptQuote(), may_be_misread=True)
    assert "699" not in script.text and "就开通四个的" in script.notes[0]
    assert "699" in reply_to("行，就开通六个的", c.AcceptQuote(), may_be_misread=True).text


@pytest.mark.parametrize(("doubt", "stated"), [(0.8, False), (0.3, True)])
def test_a_hold_lasts_while_a_misreading_is_likely(reply_to, live, doubt, stated):
    reply_to("一共多少", PRICE, quote_doubted=True)
    live.state = live.state.but(doubt=doubt)
    assert ("699" in reply_to("他同意了", c.AcceptQuote(), may_be_misread=True).text) == stated


@pytest.mark.parametrize("command", [c.AskForHelp(kind="floor"), c.SetPrice(amount=650, requested=True)])
def test_the_note_has_unit_floors_but_no_verdict_on_a_doubted_order(reply_to, command):
    note = "".join(reply_to("价格能让多少", command, quote_doubted=True).notes)
    assert "底价" in note and "先不算" in note and "可以答应" not in note


def test_a_report_leaves_a_doubted_plan_to_be_checked(reply_to):
    report = reply_to("写个拜访记录", c.AskForHelp(kind="draft"), quote_doubted=True).notes[0]
    assert "待核对" in report and "699" not in report and "6台" not in report


def test_a_button_clears_the_doubt(live):
    live.state = live.state.but(doubt=0.9)
    live("按年付", c.SetTerms(payment="yearly"))
    assert live.state.doubt == 0

"""Going back to an earlier deal, and whose conversation it is."""

import pytest

from marketing_assistant.dialogue.commands import AskQuestion
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.services.customers.today import TodayService
from tests.support.customers import (
    LEAD,
    LI,
    WANG,
    age,
    continued,
    customers_of,
    fact,
    need,
    opportunities_of,
    talk,
    who,
)
from tests.support.team import refused

DEVICES = need("live_streaming", rooms=3, devices=5)


def last(workspace, conversation):
    return workspace.conversations(LEAD).turns(conversation)[-1].record


@pytest.fixture
def earlier(workspace):
    """Li's conversation with a customer, which has timed out."""
    conversation = talk(workspace, LI, DEVICES, who("星耀传媒"))
    age(workspace, conversation, 3)
    return conversation


@pytest.mark.parametrize("answer", ["继续", "好的", "继续上次的方案", "Continue."])
def test_after_a_timeout_a_change_offers_to_continue_and_is_then_applied(workspace, earlier, answer):
    new = talk(workspace, LI, "改成8台", conversation=earlier)
    offer = last(workspace, new)
    assert (offer.plan.route, offer.state.needs, "继续" in offer.reply) == ("clarify", {}, True)
    assert "星耀传媒" in offer.notes[-1]
    talk(workspace, LI, answer, conversation=new)
    assert last(workspace, new).state.needs == {"live_streaming": {"rooms": 3, "devices": 8}}
    assert [each.conversation for each in opportunities_of(workspace, LI)] == [new]


def test_a_follow_up_after_a_timeout_moves_to_the_customer_once_the_deal_is_continued(workspace, earlier):
    step = fact("next_step", "回电", workspace.settings.today())
    new = talk(workspace, LI, step, conversation=earlier)
    assert [each.customer.name for each in TodayService(workspace, LI).reminders().due] == [""]
    talk(workspace, LI, "继续", conversation=new)
    assert [each.customer.name for each in TodayService(workspace, LI).reminders().due] == ["星耀传媒"]
    assert len(customers_of(workspace, LI)) == 1


def test_a_continued_deal_has_the_name_and_contact_that_the_record_has_now(workspace, earlier):
    (seen,) = customers_of(workspace, LI)
    CustomerService(workspace, LI).edit(seen, name="杭州星耀", contacts=("13800002222",))
    state = last(workspace, continued(workspace, LI, earlier)).state
    assert (state.customer, state.contact) == ("杭州星耀", "13800002222")


def test_an_offer_that_is_ignored_mixes_nothing(workspace, earlier):
    new = talk(workspace, LI, "要装8个摄像头", "好的", "存30天", "继续", conversation=earlier)
    state = last(workspace, new).state
    assert (list(state.needs), state.customer) == (["surveillance"], "")


def test_naming_a_known_customer_offers_their_deal_to_their_owner_only(workspace, earlier):
    new = talk(workspace, LI, "星耀传媒今天又来电话了")
    assert "星耀传媒" in last(workspace, new).notes[-1]
    talk(workspace, LI, "继续", conversation=new)
    assert last(workspace, new).offer.quote.lines == workspace.conversations(LI).open(earlier).quote.lines
    assert workspace.conversations(WANG).open(talk(workspace, WANG, "星耀传媒又来了")).resumable is None


def test_a_deal_in_progress_is_never_replaced_by_an_earlier_one(workspace, earlier):
    new = talk(workspace, LI, "要装8个摄像头", "客户叫星耀传媒有限公司")
    assert "以前还谈过" in last(workspace, new).notes[-1]
    talk(workspace, LI, "继续", conversation=new)
    assert list(last(workspace, new).state.needs) == ["surveillance"]


def test_the_last_quote_is_recalled_for_its_owner_only(workspace, earlier):
    total = f"{workspace.conversations(LI).open(earlier).quote.monthly_total:,.0f}"
    for user, told in ((LI, True), (WANG, False)):
        asking = talk(workspace, user, fact("customer", "星耀传媒"), [AskQuestion(topic="last_quote")])
        assert (total.replace(",", "") in last(workspace, asking).reply.replace(",", "")) == told


def test_the_next_customer_starts_clean(workspace):
    first = talk(workspace, LI, DEVICES, who("星耀传媒"))
    second = talk(workspace, LI, "下一个客户，要装8个摄像头", conversation=first)
    assert workspace.conversations(LI).open(second).customer_id is None
    stored = last(workspace, second).model_dump_json()
    assert [each for each in ("星耀", "13800001111", "直播") if each in stored] == []


def test_a_colleagues_conversation_is_read_only_until_it_is_taken_over(workspace):
    conversation, lead = talk(workspace, LI, DEVICES, who("星耀传媒")), workspace.conversations(LEAD)
    calls = {"send": ("8台",), "end": (), "continue_from": (), "rename": ("x",), "rate": (1, 0)}
    for method, rest in calls.items():
        with refused("customers.read_only"):
            getattr(lead, method)(conversation, *rest)
    with refused("errors.admin_only"):
        workspace.conversations(WANG).take_over(conversation)
    lead.take_over(conversation)
    assert talk(workspace, LEAD, "8台", conversation=conversation) == conversation
    assert [each.owner for each in opportunities_of(workspace, LEAD)] == ["lead"]

"""Opportunities, quote versions, and today's list."""

from datetime import timedelta
from decimal import Decimal

import pytest

from marketing_assistant.dialogue.commands import (
    AskForHelp,
    ChooseProduct,
    CompareOptions,
    DecideApproval,
    GrantDiscount,
    RequestApproval,
    RequestUnlisted,
    SayYes,
    SetTerms,
    StartFlow,
)
from marketing_assistant.services.customers import FollowUp
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.services.customers.today import TodayService
from marketing_assistant.settings import Settings
from tests.support.customers import (
    LEAD,
    LI,
    SUBMIT,
    WANG,
    age,
    continued,
    fact,
    need,
    opportunities_of,
    talk,
    who,
)
from tests.support.team import refused

LIVE, CAMERAS, NAMED = need("live_streaming", rooms=3), need("surveillance", cameras=8), who("星耀传媒")
BIGGER = need("live_streaming", devices=12)


def monthly(workspace, conversation):
    return workspace.conversations(LEAD).open(conversation).quote.monthly_total


def listed(workspace, user=LI):
    due, later = TodayService(workspace, user).reminders()
    return [each.kind for each in due], [each.words for each in later]


def test_a_lead_that_is_submitted_again_after_a_summary_is_updated(workspace):
    again = continued(workspace, LI, talk(workspace, LI, LIVE, NAMED, *SUBMIT))
    talk(workspace, LI, BIGGER, *SUBMIT, conversation=again)
    (deal,) = opportunities_of(workspace, LI)
    assert (deal.conversation, deal.stage, deal.monthly) == (again, "quoted", monthly(workspace, again))


def test_a_second_contact_joins_the_open_deal_and_overwrites_it_only_in_earnest(workspace):
    first = talk(workspace, LI, LIVE + BIGGER, NAMED)
    second = talk(workspace, LI, need("live_streaming") + NAMED)
    assert [each.monthly for each in opportunities_of(workspace, LI)] == [monthly(workspace, first)]
    talk(workspace, LI, *SUBMIT, conversation=second)
    assert [each.monthly for each in opportunities_of(workspace, LI)] == [monthly(workspace, second)]
    talk(workspace, LI, NAMED, CAMERAS)
    assert len(opportunities_of(workspace, LI)) == 2


def test_what_is_won_stands_and_new_business_is_a_new_opportunity(workspace):
    service = CustomerService(workspace, LI)
    conversation = talk(workspace, LI, LIVE, NAMED, *SUBMIT)
    signed = monthly(workspace, conversation)
    service.update_opportunity(opportunities_of(workspace, LI)[0], "won", [])
    conversation = continued(workspace, LI, conversation)
    talk(workspace, LI, *SUBMIT, conversation=conversation)
    assert len(opportunities_of(workspace, LI)) == 1
    talk(workspace, LI, CAMERAS, *SUBMIT, conversation=conversation)
    won, new = opportunities_of(workspace, LI)
    assert (won.stage, won.monthly, list(won.visit.state.needs)) == ("won", signed, ["live_streaming"])
    assert (new.stage, new.monthly) == ("quoted", monthly(workspace, conversation) - signed)
    for stage, amount in (("won", Decimal(1)), ("following", None)):
        with refused("customers.frozen"):
            service.update_opportunity(won, stage, [], amount)
    CustomerService(workspace, LEAD).update_opportunity(won, "following", [])
    assert opportunities_of(workspace, LI)[0].closed_at is None


def test_losing_needs_a_reason_and_a_stale_change_is_refused(workspace):
    talk(workspace, LI, LIVE, NAMED)
    service, (seen,) = CustomerService(workspace, LI), opportunities_of(workspace, LI)
    with refused("customers.no_reason"):
        service.update_opportunity(seen, "lost", [])
    with refused("customers.long_field"):
        service.update_opportunity(seen, "following", [FollowUp(words="长" * 501)])
    service.update_opportunity(seen, "lost", [], lost_reason=" 价格高\0")
    with refused("visits.stale"):
        service.update_opportunity(seen, "won", [])
    assert opportunities_of(workspace, LI)[0].lost_reason == "价格高"


def test_a_quote_keeps_its_number_and_gets_a_version_for_each_change(workspace):
    service = workspace.conversations(LI)
    with refused("customers.no_quote"):
        service.keep_version(talk(workspace, LI, NAMED))
    workspace.accounts.set_profile(LI, " 李娜 ", "13700000000")
    conversation = talk(workspace, LI, LIVE)
    first, same = service.keep_version(conversation), workspace.conversations(LEAD).keep_version(conversation)
    assert (first, first.version, first.salesperson, first.phone) == (same, 1, "李娜", "13700000000")
    later = talk(workspace, LI, BIGGER, conversation=continued(workspace, LI, conversation))
    second = service.keep_version(later)
    assert (second.number, second.version) == (first.number, 2)
    assert CustomerService(workspace, LI).file(service.open(later).customer_id).versions == [second, first]


def test_whatever_else_a_file_prints_makes_a_version_too(workspace):
    service, conversation = workspace.conversations(LI), talk(workspace, LI, LIVE, NAMED)
    versions = [service.keep_version(conversation).version]
    options = CompareOptions(options=[[], [ChooseProduct(step=1)]])
    for change in (fact("customer", "星耀文化"), [options], [RequestUnlisted(item="卫星电话")]):
        versions.append(service.keep_version(talk(workspace, LI, change, conversation=conversation)).version)
    assert versions == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["周三再联系", "周五联系吧"], ["周五联系吧"]),
        (["周三再联系", "改到周四", "推迟到周五"], ["周三再联系 → 改到周四 → 推迟到周五"]),
        (["周三上门勘查", "周四发合同", "勘查改到周五"], ["周四发合同", "勘查改到周五"]),
        (["call back on Monday", "the call is moved to Tuesday"], ["the call is moved to Tuesday"]),
        (["周三上门勘查", "周五把改好的方案发过去"], ["周三上门勘查", "周五把改好的方案发过去"]),
        (["周三上门勘查", "周四发合同", "改到周五"], ["周三上门勘查", "周四发合同", "改到周五"]),
    ],
)
def test_a_moved_step_replaces_the_earlier_one_and_a_further_step_does_not(workspace, said, left):
    today = workspace.settings.today()
    steps = (fact("next_step", words, today + timedelta(days)) for days, words in enumerate(said, 1))
    talk(workspace, LI, NAMED, *steps)
    assert listed(workspace) == ([], left)
    assert opportunities_of(workspace, LI)[0].follow_ups[-1].due == today + timedelta(len(said))


def test_no_follow_up_is_dropped_even_without_a_name(workspace):
    today = workspace.settings.today()
    steps = fact("next_step", "下周再联系", today + timedelta(7)) + fact("next_step", "今天回电", today)
    conversation = talk(workspace, LI, steps)
    assert (listed(workspace), listed(workspace, WANG)) == ((["follow_up"], ["下周再联系"]), ([], []))
    service = TodayService(workspace, LI)
    with refused("customers.not_found"):
        TodayService(workspace, WANG).tick_off(service.reminders().due[0])
    service.tick_off(service.reminders().due[0], today + timedelta(1))
    assert listed(workspace) == ([], ["今天回电", "下周再联系"])
    service.tick_off(service.reminders().later[0])
    talk(workspace, LI, LIVE, NAMED, conversation=conversation)
    assert listed(workspace) == ([], ["下周再联系"])


def test_a_follow_up_said_before_a_known_name_goes_to_that_customer(workspace):
    talk(workspace, LI, LIVE, NAMED)
    talk(workspace, LI, fact("next_step", "回电", workspace.settings.today()), NAMED)
    (reminder,) = TodayService(workspace, LI).reminders().due
    (deal,) = opportunities_of(workspace, LI)
    assert (reminder.customer.name, reminder.opportunity) == ("星耀传媒", deal)


@pytest.mark.parametrize(
    ("days", "kinds"), [(0, []), (24, ["quote"]), (36, ["quote", "contract"]), (60, ["contract"]), (200, [])]
)
def test_quotes_and_rival_contracts_are_listed_as_their_day_nears(workspace, monkeypatch, days, kinds):
    talk(workspace, LI, need("leased_line", carrier="telecom", contract_months_left=3), NAMED)
    then = workspace.settings.today() + timedelta(days)
    monkeypatch.setattr(Settings, "today", lambda _: then)
    assert listed(workspace)[0] == kinds
    for reminder in TodayService(workspace, LI).reminders().due:
        TodayService(workspace, LI).tick_off(reminder)
    assert listed(workspace)[0] == []


def test_a_request_for_a_person_is_listed_and_a_message_is_one_call_away(workspace):
    service = workspace.conversations(LI)
    conversation = talk(workspace, LI, LIVE, [StartFlow(action="human")], [SayYes()])
    age(workspace, conversation, 1)
    (reminder,) = TodayService(workspace, LI).reminders().due
    job = service.draft_follow_up(reminder.customer, reminder.opportunity.conversation, "zh")
    record = job.result()
    assert (reminder.kind, record.state.needs) == ("person", {"live_streaming": {"rooms": 3}})
    assert [(type(each), each.kind) for each in record.reading.commands] == [(AskForHelp, "follow_up")]
    assert [each.conversation for each in opportunities_of(workspace, LI)] == [job.conversation]


def test_only_a_team_lead_decides_and_the_owner_hears_of_it(workspace):
    conversation = talk(workspace, LI, LIVE, [GrantDiscount(share=Decimal("0.3"))], [RequestApproval()])
    decision = DecideApproval(approved=True, by="li", comment="同意")
    with refused("errors.admin_only"):
        workspace.conversations(LI).send(conversation, "批准", [decision])
    with refused("errors.admin_only"):
        workspace.conversations(LI).decide(conversation, 3, decision, "批准")
    age(workspace, conversation, 1)
    with refused("customers.changed"):
        workspace.conversations(LEAD).decide(conversation, 2, decision, "批准")
    workspace.conversations(LEAD).decide(conversation, 3, decision, "批准")
    now = workspace.conversations(LI).open(conversation)
    assert (now.owner, now.ended_by, now.state.approval.by) == ("li", "timeout", "lead")
    assert now.summary.quote.approval == "approved"
    assert listed(workspace)[0] == ["approval"]
    continued(workspace, LI, conversation)
    assert listed(workspace)[0] == []


def test_a_deal_paid_by_the_year_counts_at_what_a_month_of_it_costs(workspace):
    chosen = [ChooseProduct(product="直播宽带 100M"), GrantDiscount(share="0.9")]
    talk(workspace, LI, chosen, NAMED, [SetTerms(payment="yearly")])
    (deal,) = opportunities_of(workspace, LI)
    assert (deal.monthly, deal.conceded) == (Decimal("524.25"), Decimal("58.25"))

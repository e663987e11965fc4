"""She asks, the team lead decides on the quote that he saw, and she sees the outcome."""

import pytest

from marketing_assistant.dialogue.commands import AskQuestion, ChooseProduct, GrantDiscount, RequestApproval
from marketing_assistant.importing import read_source
from marketing_assistant.services import User
from marketing_assistant.services.conversations.approvals import ApprovalService
from tests.support.team import refused

LI, LEAD = User(name="li", role="sales"), User(name="lead", role="admin")


def approvals_of(workspace, user):
    return ApprovalService(user, workspace.database, workspace.conversations(user), workspace.assistant)


def finished(job):
    assert job.done.wait(60)
    assert job.error is None
    return job.conversation


@pytest.fixture
def hers(workspace):
    return workspace.conversations(LI)


@pytest.fixture
def queue(workspace):
    return approvals_of(workspace, LEAD)


@pytest.fixture
def asked(hers):
    chosen = finished(
        hers.send(None, "half", [ChooseProduct(product="直播宽带 100M"), GrantDiscount(share="0.5")])
    )
    return finished(hers.send(chosen, "ask", [RequestApproval(reason="对手更低")]))


def test_the_lead_sees_her_reason_and_she_sees_his_comment(workspace, hers, queue, asked):
    with refused("errors.admin_only"):
        approvals_of(workspace, LI)
    (request,) = queue.waiting()
    assert (request.owner, request.state.approval.reason) == ("li", "对手更低")
    with refused("approvals.no_comment"):
        queue.decide(request, approved=False, comment=" ")
    finished(hers.send(asked, "price?", [AskQuestion(topic="quote")]))
    queue.decide(request, approved=False, comment="最多九折")
    assert hers.open(asked).quote.approval == "refused"
    assert "最多九折" in "".join(hers.turns(asked)[-1].record.notes)
    assert queue.waiting() == []
    with refused("approvals.changed"):
        queue.decide(request, approved=True)


def test_a_quote_that_changed_after_he_saw_it_is_not_approved(hers, queue, asked):
    (seen,) = queue.waiting()
    finished(hers.send(asked, "lower", [GrantDiscount(share="0.3")]))
    finished(hers.send(asked, "ask", [RequestApproval(reason="对手更低")]))
    with refused("approvals.changed"):
        queue.decide(seen, approved=True)
    assert hers.open(asked).quote.approval == "requested"


def test_a_request_outlives_its_conversation_and_follows_it_when_continued(hers, queue, asked):
    finished(hers.end(asked))
    continued = finished(hers.continue_from(asked))
    (request,) = queue.waiting()
    queue.decide(request, approved=True)
    ended = hers.open(asked)
    assert (ended.ended_by, ended.summary.quote.approval) == ("button", "approved")
    assert ended.summary.next_step == "send_quote"
    assert hers.open(continued).quote.approval == "approved"


def test_a_new_price_list_stops_the_approval_but_not_a_refusal(workspace, hers, queue, asked):
    sheet = "产品名称,适用场景,类别,月费,上行,下行,底价\n直播宽带 100M,网络直播,线路,650,100,500,599\n"
    workspace.knowledge(LEAD).publish(read_source("new.csv", sheet.encode(), workspace.resources()))
    (request,) = queue.waiting()
    with refused("approvals.repriced"):
        queue.decide(request, approved=True)
    queue.decide(request, approved=False, comment="重新报")
    assert queue.waiting() == []


def test_the_decision_bears_the_name_that_she_knows_him_by(workspace, hers, queue, asked):
    workspace.accounts.set_profile(LEAD, "周主管", "")
    queue.decide(queue.waiting()[0], approved=True)
    assert hers.open(asked).state.approval.by == "周主管"

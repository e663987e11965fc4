"""The record that conversations fill, and what can be done with it."""

from datetime import timedelta

import pytest

from marketing_assistant.dialogue.commands import SayYes, StartFlow
from marketing_assistant.services.customers import FollowUp
from marketing_assistant.services.customers.service import CustomerService
from tests.support.customers import (
    LEAD,
    LI,
    SUBMIT,
    WANG,
    customers_of,
    fact,
    need,
    opportunities_of,
    talk,
    who,
)
from tests.support.team import refused

LIVE, CAMERAS = need("live_streaming", rooms=3), need("surveillance", cameras=8)


def test_a_conversation_fills_the_record(workspace):
    talk(workspace, LI, LIVE)
    assert customers_of(workspace, LI) == []
    line = need("leased_line", carrier="telecom", contract_months_left=1)
    known = fact("trade", "传媒") + fact("address", "江南路8号") + fact("rival_offer", "广电便宜200")
    talk(workspace, LI, line, known, who("星耀传媒"))
    (customer,) = customers_of(workspace, LI)
    assert (customer.name, customer.trade, customer.carrier) == ("星耀传媒", "传媒", "telecom")
    assert (customer.contacts, customer.addresses) == (("13800001111",), ("江南路8号",))
    assert [each.words for each in customer.facts] == ["广电便宜200"]
    assert timedelta(27) < customer.contract_end - workspace.settings.today() < timedelta(32)


def test_one_name_is_one_record_for_each_owner(workspace):
    for user, name in ((LI, "星耀传媒"), (LI, "星耀傳媒 有限公司"), (LI, "星耀传媒二部"), (WANG, "星耀传媒")):
        talk(workspace, user, who(name))
    assert sorted(each.name for each in customers_of(workspace, LI)) == ["星耀传媒", "星耀传媒二部"]
    assert len(customers_of(workspace, LEAD)) == 3


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [
        ("13800001111", "13800002222", ("13800002222",)),
        ("王总 13800001111", "王总 13800002222", ("王总 13800002222",)),
        ("王总", "王总 13800001111", ("王总 13800001111",)),
        ("王总 13800001111", "李会计 13800002222", ("李会计 13800002222", "王总 13800001111")),
    ],
)
def test_a_contact_is_corrected_after_submitting_or_added(workspace, first, then, kept):
    talk(workspace, LI, LIVE, who("星耀传媒", first), *SUBMIT, fact("contact", then))
    assert customers_of(workspace, LI)[0].contacts == kept
    assert opportunities_of(workspace, LI)[0].visit.state.contact == then


def test_a_corrected_name_renames_a_new_record_and_leaves_an_old_one_alone(workspace):
    talk(workspace, LI, who("星辉传媒"), fact("customer", "星耀传媒"))
    assert [each.name for each in customers_of(workspace, LI)] == ["星耀传媒"]
    talk(workspace, LI, fact("customer", "星耀传媒"), fact("customer", "晨光仓储"))
    assert sorted(each.name for each in customers_of(workspace, LI)) == ["星耀传媒", "晨光仓储"]


def test_clearing_everything_keeps_two_customers_apart(workspace):
    clear = ([StartFlow(action="clear")], [SayYes()])
    talk(workspace, LI, LIVE, who("星耀传媒"), *clear, CAMERAS, who("晨光仓储", "13900002222"))
    found = {each.name: each.contacts for each in customers_of(workspace, LI)}
    assert found == {"星耀传媒": ("13800001111",), "晨光仓储": ("13900002222",)}


def test_an_edit_outlives_later_turns_and_the_old_name_still_finds_the_record(workspace):
    service = CustomerService(workspace, LI)
    conversation = talk(workspace, LI, LIVE, who("星耀传媒"), fact("trade", "传媒"))
    (seen,) = customers_of(workspace, LI)
    talk(workspace, LI, fact("address", "江南路8号"), conversation=conversation)
    service.edit(seen, name="杭州星耀", trade="电商", addresses=seen.addresses)
    talk(workspace, LI, CAMERAS, conversation=conversation)
    talk(workspace, LI, fact("customer", "星耀传媒"))
    (customer,) = customers_of(workspace, LI)
    assert (customer.name, customer.trade, customer.addresses) == ("杭州星耀", "电商", ("江南路8号",))
    with refused("customers.name_taken"):
        service.add(name="杭州星耀有限公司")
    with refused("customers.no_name"):
        service.add(name=" ")


def test_merging_keeps_all_that_both_records_had(workspace):
    talk(workspace, LI, LIVE, who("星耀传媒"))
    talk(workspace, WANG, CAMERAS, who("杭州星耀传媒", "13900002222"))
    (kept,), (other,) = customers_of(workspace, LI), customers_of(workspace, WANG)
    assert CustomerService(workspace, LI).similar(kept) == []
    assert CustomerService(workspace, LEAD).similar(kept) == [other]
    CustomerService(workspace, LEAD).merge(kept.id, other.id)
    file = CustomerService(workspace, LI).file(kept.id)
    assert (file.customer.other_names, len(file.customer.contacts)) == (("杭州星耀传媒",), 2)
    assert [each.owner for each in (*file.opportunities, *file.conversations)] == ["li"] * 4
    assert customers_of(workspace, WANG) == []


def test_sales_staff_cannot_reach_each_others_customers(workspace):
    talk(workspace, LI, LIVE, who("星耀传媒"))
    (customer,), (deal,) = customers_of(workspace, LI), opportunities_of(workspace, LI)
    wang = CustomerService(workspace, WANG)
    own = wang.add(name="晨光仓储")
    for call in (
        lambda: wang.file(customer.id),
        lambda: wang.edit(customer, trade="x"),
        lambda: wang.merge(own.id, customer.id),
        lambda: wang.delete(customer.id),
        lambda: wang.add_follow_up(customer.id, FollowUp(words="x")),
        lambda: wang.update_opportunity(deal, "won", []),
    ):
        with refused("customers.not_found"):
            call()
    with refused("errors.admin_only"):
        wang.hand_over([customer.id], "wang")
    with refused("customers.read_only"):
        workspace.conversations(WANG).start_with(customer, "zh")
    assert (customers_of(workspace, LI), opportunities_of(workspace, WANG)) == ([customer], [])


def test_handing_over_moves_the_work_and_not_what_was_won(workspace):
    conversation = talk(workspace, LI, LIVE, who("星耀传媒"))
    CustomerService(workspace, LI).update_opportunity(opportunities_of(workspace, LI)[0], "won", [])
    talk(workspace, LI, CAMERAS, conversation=conversation)
    ids = [each.id for each in customers_of(workspace, LI)]
    with refused("accounts.unknown"):
        CustomerService(workspace, LEAD).hand_over(ids, "nobody")
    CustomerService(workspace, LEAD).hand_over(ids, "wang")
    assert [each.owner for each in opportunities_of(workspace, WANG)] == ["li", "wang"]
    assert workspace.conversations(WANG).open(conversation).owner == "wang"
    assert customers_of(workspace, LI) == workspace.conversations(LI).headings() == []


def test_deleting_a_customer_deletes_everything_about_them(workspace):
    secret = "13987650000"
    first = talk(workspace, LI, LIVE, who("星耀传媒", secret), *SUBMIT)
    second = talk(workspace, LI, who("星耀传媒", secret), fact("next_step", f"打{secret}"))
    workspace.knowledge(LEAD).base.record_unanswered(f"{secret}能用吗", None, second)
    other = talk(workspace, LI, CAMERAS, who("晨光仓储"))
    customer = workspace.conversations(LI).open(first).customer_id
    assert CustomerService(workspace, LI).delete(customer) == {first, second}
    assert [each.id for each in workspace.conversations(LI).headings()] == [other]
    assert len(opportunities_of(workspace, LEAD)) == 1
    files = [path for path in workspace.settings.home.rglob("*") if path.is_file()]
    assert [path.name for path in files if secret.encode() in path.read_bytes()] == []


def test_deleting_a_conversation_keeps_a_record_that_others_need(workspace):
    service = workspace.conversations(LI)
    first, second = (talk(workspace, LI, LIVE, who("星耀传媒"), *SUBMIT) for _ in range(2))
    service.delete(second)
    assert [each.conversation for each in opportunities_of(workspace, LI)] == [first]
    service.delete(first)
    assert customers_of(workspace, LI) == []


def test_what_was_entered_by_hand_outlives_a_conversation(workspace):
    service = CustomerService(workspace, LI)
    customer = service.add(name="星耀传媒")
    service.add_follow_up(customer.id, FollowUp(words="回电"))
    conversation = workspace.conversations(LI).start_with(customer, "zh").conversation
    talk(workspace, LI, LIVE, conversation=conversation)
    assert [each.stage for each in opportunities_of(workspace, LI)] == ["quoted"]
    workspace.conversations(LI).delete(conversation)
    assert [each.follow_ups[0].words for each in opportunities_of(workspace, LI)] == ["回电"]


def test_a_conversation_begun_from_a_record_knows_its_address_and_the_rivals_contract(workspace):
    ends = workspace.settings.today() + timedelta(21)
    customer = CustomerService(workspace, LI).add(
        name="恒达机械", addresses=("工业园1号",), contract_end=ends
    )
    conversation = workspace.conversations(LI).start_with(customer, "zh").conversation
    notes = workspace.conversations(LI).open(conversation).state.notes
    assert [(note.kind, note.due) for note in notes] == [("address", None), ("other", ends)]
    talk(workspace, LI, LIVE, conversation=conversation)
    assert customers_of(workspace, LI)[0].facts == ()

"""One customer: the details, opportunities, quote versions and conversations."""

import streamlit as st

from marketing_assistant.services.conversations import QuoteVersion
from marketing_assistant.services.customers import Customer, OpportunityRow, VisitRow
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.ui.chat import files
from marketing_assistant.ui.customers import dialogs
from marketing_assistant.ui.frame import page_of
from marketing_assistant.ui.view import View
from marketing_assistant.ui.visits import rows

MOST_LISTED = 30


def show(view: View, customer_id: str) -> None:
    st.page_link(page_of("customers"), label=view("customers.all"), icon=":material/arrow_back:")
    service, labels = CustomerService(view.workspace, view.user), CustomerLabels(view.phrases)
    customer, opportunities, conversations, versions = service.file(customer_id)
    view.html("list_head.html", title=labels.name(customer, opportunities), lead="")
    _buttons(view, customer)
    if similar := service.similar(customer):
        names = view.phrases.listed(f"{each.name} ({view.name_of(each.owner)})" for each in similar)
        view.html("notice.html", text=view("customers.similar", names=names))
    view.html("customer_record.html", customer=customer, labels=labels)
    by_id = {each.id: each for each in opportunities}
    with st.container(gap=None, key="rows"):
        _heading(view, "opportunities", len(opportunities))
        for opportunity in opportunities[:MOST_LISTED]:
            rows.opportunity_row(view, OpportunityRow(opportunity, customer))
        _heading(view, "versions", len(versions))
        for version in versions[:MOST_LISTED]:
            _version(view, version)
        _heading(view, "visits", len(conversations))
        for each in conversations[:MOST_LISTED]:
            rows.visit_row(view, VisitRow(each, customer, by_id.get(each.opportunity_id or "")))


def _buttons(view: View, customer: Customer) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        if customer.owner == view.user.name and st.button(view("customers.start_chat"), type="primary"):
            job = view.workspace.conversations(view.user).start_with(customer, view.language)
            st.switch_page(page_of("chat"), query_params={"c": job.conversation})
        dialogs.button(view, "add_follow_up", dialogs.add_follow_up, customer)
        dialogs.button(view, "edit", dialogs.edit, customer)
        dialogs.button(view, "merge", dialogs.merge, customer)
        if view.user.role == "admin" and view.user.name:
            dialogs.button(view, "hand_over", dialogs.hand_over, [customer.id])
        dialogs.button(view, "delete", dialogs.delete, customer)


def _heading(view: View, name: str, count: int) -> None:
    if count:
        view.html("record_section.html", title=view(f"customers.sections.{name}", count=count))


def _version(view: View, version: QuoteVersion) -> None:
    quote, say = version.visit.quote, view.phrases
    with rows.row(
        view,
        f"{version.conversation}_{version.version}",
        "list_item.html",
        title=view("customers.version", number=version.number, version=version.version),
        text="\n".join([*map(say.line, quote.lines), say.totals(quote)]) if quote else "",
        facts=[version.salesperson, view.moment(version.at)],
        pills=(),
    ):
        key = f"{version.conversation}_{version.version}"
        with st.popover(view("customers.download"), key=f"download_{key}"):
            files.buttons(view, version.visit, key, keep=lambda: version)

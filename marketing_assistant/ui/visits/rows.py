"""A list a page at a time, with its export, and the rows of visits and opportunities."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import TypeVar

import streamlit as st

from marketing_assistant.services.customers import Filter, ListPage, OpportunityRow, VisitRow
from marketing_assistant.services.customers.exports import ListExport
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.lists import MAX_EXPORT_ROWS
from marketing_assistant.ui.frame import page_of
from marketing_assistant.ui.view import View, literal
from marketing_assistant.ui.visits import opportunity

PAGE = 15
DEAL_COLUMNS = ("customer", "needs", "quote", "status")
Shown = TypeVar("Shown")


def exporter(view: View) -> ListExport:
    zone = view.workspace.settings_in_force().time_zone
    return ListExport(CustomerLabels(view.phrases), zone, view.name_of)


def paged(
    view: View,
    name: str,
    wanted: Filter,
    find: Callable[[Filter, int, int], ListPage[Shown]],
    draw: Callable[[View, Shown], None],
    export: Callable[[list[Shown]], bytes],
    columns: Sequence[str] = DEAL_COLUMNS,
) -> None:
    pager = f"page_{name}_{hash(wanted)}"
    rows, total = find(wanted, (st.session_state.get(pager, 1) - 1) * PAGE, PAGE)
    if total and not rows:
        del st.session_state[pager]
        st.rerun()
    if not total:
        view.html("list_empty.html", text=view(f"visits.empty.{name if wanted == Filter() else 'match'}"))
        return
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        st.caption(view(f"visits.count.{name}", count=total))
        if total > MAX_EXPORT_ROWS:
            st.caption(view("visits.too_many", limit=MAX_EXPORT_ROWS), width="content")
        else:
            st.download_button(
                view("visits.export"),
                lambda: export(find(wanted, 0, MAX_EXPORT_ROWS).rows),
                f"{view(f'visits.tabs.{name}')}-{view.today()}.xlsx",
                on_click="ignore",
                icon=":material/download:",
            )
    with st.container(gap=None, key="rows"):
        view.html("visit_columns.html", columns=columns)
        for each in rows:
            draw(view, each)
    if total > PAGE:
        st.pagination(ceil(total / PAGE), key=pager)


@contextmanager
def row(view: View, key: str, template: str, /, **values: object) -> Iterator[None]:
    """A row of a list. What is drawn inside are its buttons."""
    with st.container(horizontal=True, vertical_alignment="center", key=f"row_{key}"):
        view.html(template, **values)
        with st.container(horizontal=True, gap="xsmall", width="content", key=f"actions_{key}"):
            yield


def conversation_link(view: View, conversation: str) -> None:
    st.page_link(page_of("chat"), label=view("visits.open_chat"), query_params={"c": conversation})


def customer_link(view: View, customer: str, label: str = "") -> None:
    label = literal(label or view("customers.open_record"))
    st.page_link(page_of("customers"), label=label, query_params={"customer": customer})


def visit_row(view: View, entry: VisitRow) -> None:
    labels, (of, customer, deal) = CustomerLabels(view.phrases), entry
    visit = labels.visit(entry)
    title = of.title or (customer and customer.name) or view.title_of(of)
    pills = [(view("visits.ended" if of.ended_by else "visits.open"), "plain")]
    with row(
        view,
        of.id,
        "visit_row.html",
        title=title,
        owner=of.owner,
        at=of.active_at,
        contact=visit.state.contact,
        visit=visit,
        monthly=visit.quote.paid_monthly if visit.quote else 0,
        added=False,
        pills=pills + ([(labels.stage(deal), deal.stage)] if deal else []),
        step=labels.visit_step(entry),
    ):
        if st.button(view("visits.details"), key=f"details_{of.id}"):
            st.dialog(literal(title), width="medium")(_summary)(view, entry)
        conversation_link(view, of.id)


def opportunity_row(view: View, entry: OpportunityRow) -> None:
    labels, (deal, customer) = CustomerLabels(view.phrases), entry
    title = labels.name(customer, [deal])
    marks = {"submitted": deal.submitted_at and deal.is_open, "wants_person": deal.wants_person}
    with row(
        view,
        deal.id,
        "visit_row.html",
        title=title,
        owner=deal.owner,
        at=deal.changed_at,
        contact=next(iter(customer.contacts), ""),
        visit=deal.visit,
        monthly=deal.monthly,
        added=deal.won_before is not None,
        pills=[
            (labels.stage(deal), deal.stage),
            *((view(f"customers.{mark}"), "plain") for mark, applies in marks.items() if applies),
        ],
        step=labels.next_step(deal),
    ):
        if st.button(view("visits.follow"), key=f"follow_{deal.id}"):
            st.dialog(literal(title), width="medium")(opportunity.edit)(view, deal)
        if deal.conversation:
            conversation_link(view, deal.conversation)
        else:
            customer_link(view, customer.id)


def _summary(view: View, entry: VisitRow) -> None:
    rows = view.phrases.summary(CustomerLabels(view.phrases).visit(entry))
    view.html("visit_summary.html", heading=view("visits.summary"), rows=rows)
    if entry.customer:
        customer_link(view, entry.customer.id)

"""The list of visits and the list of leads, a page at a time, and the dialog behind a row."""

from collections.abc import Callable
from datetime import date
from math import ceil
from typing import get_args

import streamlit as st

from marketing_assistant.services.customers.visits import (
    MAX_EXPORT_ROWS,
    VisitRow,
    VisitRows,
    Visits,
    entries_xlsx,
    lead_label,
    owner_name,
)
from marketing_assistant.store.visits import Filter, Lead, LeadStatus
from marketing_assistant.ui.frame import page_of
from marketing_assistant.ui.view import View, literal, moment
from marketing_assistant.ui.visits import filters
from marketing_assistant.wording import UserError

PAGE = 15


def show(view: View, visits: Visits, name: str) -> None:
    find = visits.leads if name == "leads" else visits.visits
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        wanted = filters.of_list(view, visits, name)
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
        _export(view, name, total, lambda: find(wanted))
    with st.container(gap=None, key="rows"):
        view.html("visit_columns.html", leads=name == "leads")
        for entry in rows:
            _row(view, visits, entry, name)
    if total > PAGE:
        st.pagination(ceil(total / PAGE), key=pager)


def conversation_link(view: View, conversation: str) -> None:
    st.page_link(page_of("chat"), label=view("visits.open_chat"), query_params={"c": conversation})


def _export(view: View, name: str, total: int, everything: Callable[[], VisitRows]) -> None:
    if total > MAX_EXPORT_ROWS:
        st.caption(view("visits.too_many", limit=MAX_EXPORT_ROWS), width="content")
        return
    title, phrases = view(f"visits.tabs.{name}"), view.phrases
    st.download_button(
        view("visits.export"),
        lambda: entries_xlsx(everything().rows, phrases, title),
        f"{title}-{date.today()}.xlsx",
        on_click="ignore",
        icon=":material/download:",
    )


def _row(view: View, visits: Visits, entry: VisitRow, name: str) -> None:
    key = entry.leads[0].id if name == "leads" else entry.conversation.id
    title = view.title_of(entry.conversation)
    with st.container(horizontal=True, vertical_alignment="center", key=f"row_{key}"):
        view.html(
            "visit_row.html",
            entry=entry,
            title=title,
            owner=owner_name(entry.conversation.owner, view.language),
            at=moment(entry.at),
            lead_label=lead_label,
        )
        with st.container(horizontal=True, gap="xsmall", width="content", key=f"actions_{key}"):
            if st.button(view("visits.follow" if entry.leads else "visits.details"), key=f"details_{key}"):
                st.dialog(literal(title), width="medium")(_details)(view, visits, entry)
            conversation_link(view, entry.conversation.id)


def _details(view: View, visits: Visits, entry: VisitRow) -> None:
    for lead in entry.leads:
        _follow_up(view, visits, lead)
    submitted = [lead for lead in entry.leads if lead.visit != entry.visit]
    if len(submitted) == len(entry.leads):
        _summary(view, view("visits.summary"), entry)
    for lead in entry.leads:
        heading = view("visits.as_submitted", kind=view(f"visits.kinds.{lead.kind}"), at=moment(lead.at))
        _summary(view, heading, entry._replace(visit=lead.visit))


def _summary(view: View, heading: str, entry: VisitRow) -> None:
    """The next step is left to the form where there is a lead."""
    rows = view.phrases.summary(entry.visit)
    view.html("visit_summary.html", heading=heading, rows=rows[:-1] if entry.leads else rows)


def _follow_up(view: View, visits: Visits, lead: Lead) -> None:
    with st.form(f"lead_{lead.id}"):
        status = st.segmented_control(
            view("visits.status_of", kind=view(f"visits.kinds.{lead.kind}")),
            get_args(LeadStatus),
            default=lead.status,
            format_func=lambda each: view(f"visits.statuses.{each}"),
            required=True,
        )
        step = st.text_area(
            view("visits.next_step"), lead.next_step, 68, placeholder=view("visits.step_hint")
        )
        if st.form_submit_button(view("visits.save"), type="primary"):
            try:
                visits.update_lead(lead, status, step)
            except UserError as error:
                view.refuse(error)
            else:
                st.rerun()

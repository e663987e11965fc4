"""The controls that narrow a list or the figures."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import TypeVar, get_args

import streamlit as st

from marketing_assistant.services.customers.visits import Visits, owner_name
from marketing_assistant.store.visits import DateRange, Filter, LeadKind, LeadStatus
from marketing_assistant.ui.view import View

T = TypeVar("T")
_DAYS = {"today": 1, "week": 7, "month": 30, "quarter": 90, "year": 365}
_EARLIEST = date(2020, 1, 1)


def of_list(view: View, visits: Visits, name: str) -> Filter:
    label, say = view("visits.search"), view.phrases
    search = st.text_input(
        label, key=f"search_{name}", placeholder=label, label_visibility="collapsed", persist_state="session"
    )
    wanted = Filter(
        search=search,
        owner=owner(view, visits, name),
        intent=_choice(view, name, "scenario", list(say.scenarios.by_intent), say.scenario),
    )
    if name == "leads":
        kind = _choice(view, name, "kind", get_args(LeadKind), lambda each: view(f"visits.kinds.{each}"))
        status = _choice(view, name, "status", get_args(LeadStatus), lambda s: view(f"visits.statuses.{s}"))
        wanted = wanted.but(kind=kind, status=status)
    else:
        stage = _choice(view, name, "status", ("open", "ended"), lambda each: view(f"visits.{each}"))
        wanted = wanted.but(ended=None if stage is None else stage == "ended")
    span = _choice(view, name, "period", [*_DAYS, "custom"], lambda each: view(f"visits.periods.{each}"))
    return wanted.but(period=_period(view, span, name) if span else None)


def of_figures(view: View) -> DateRange:
    spans = [*_DAYS, "custom"]
    span = st.selectbox(
        view("visits.filters.period"),
        spans,
        spans.index("month"),
        lambda each: view(f"visits.periods.{each}"),
        key="period_figures",
        label_visibility="collapsed",
    )
    return _period(view, span, "figures")


def owner(view: View, visits: Visits, name: str) -> str | None:
    owners = visits.owners()
    if len(owners) < 2:
        return None
    return _choice(view, name, "owner", owners, lambda each: owner_name(each, view.language))


def _choice(view: View, name: str, what: str, options: Sequence[T], shown: Callable[[T], str]) -> T | None:
    """One of the options, or None for all."""
    return st.selectbox(
        view(f"visits.filters.{what}"),
        options,
        None,
        shown,
        key=f"{what}_{name}",
        placeholder=view(f"visits.any.{what}"),
        label_visibility="collapsed",
        persist_state="session",
    )


def _period(view: View, span: str, name: str) -> DateRange:
    today = date.today()
    if span in _DAYS:
        return DateRange(today - timedelta(_DAYS[span] - 1), today)
    days = [
        st.date_input(
            view(f"visits.filters.{end}"),
            day,
            _EARLIEST,
            today,
            key=f"{end}_{name}",
            format="YYYY-MM-DD",
            label_visibility="collapsed",
        )
        for end, day in (("first", today.replace(day=1)), ("last", today))
    ]
    return DateRange(min(days), max(days))

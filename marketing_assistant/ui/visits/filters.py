"""The controls that narrow a list or the figures."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import TypeVar, get_args

import streamlit as st

from marketing_assistant.services.customers import DateRange, Filter, SalesStage
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.ui.view import View

T = TypeVar("T")
_DAYS = {"today": 1, "week": 7, "month": 30, "quarter": 90, "year": 365}
_EARLIEST = date(2020, 1, 1)


def of_customers(view: View, lists: ListService, name: str = "customers") -> Filter:
    label = view("customers.search" if name == "customers" else "visits.search")
    search = st.text_input(
        label, key=f"search_{name}", placeholder=label, label_visibility="collapsed", persist_state="session"
    )
    return Filter(search=search, owner=owner(view, lists, name))


def of_list(view: View, lists: ListService, name: str) -> Filter:
    wanted, say = of_customers(view, lists, name), view.phrases
    wanted = wanted.but(intent=_choice(view, name, "scenario", list(say.scenarios.by_intent), say.scenario))
    if name == "opportunities":
        stages = get_args(SalesStage)
        wanted = wanted.but(
            stage=_choice(view, name, "stage", stages, lambda s: view(f"customers.stages.{s}"))
        )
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


def owner(view: View, lists: ListService, name: str) -> str | None:
    owners = lists.owners()
    if len(owners) < 2:
        return None
    return _choice(view, name, "owner", owners, view.name_of)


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
    today, zone = view.today(), view.workspace.settings_in_force().time_zone
    if span in _DAYS:
        return DateRange(today - timedelta(_DAYS[span] - 1), today, zone)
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
    return DateRange(min(days), max(days), zone)

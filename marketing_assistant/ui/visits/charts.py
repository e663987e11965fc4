"""The team's figures over a period."""

from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import get_args

import streamlit as st

from marketing_assistant.services.customers.visits import MOST_DISLIKED, Visits, owner_name
from marketing_assistant.store.visits import DateRange, Disliked, LeadStatus
from marketing_assistant.ui.view import View, moment
from marketing_assistant.ui.visits import filters
from marketing_assistant.ui.visits.listing import conversation_link

MOST_BARS = 53
_CHARTED = ("visits", "quotes", "leads", "unanswered", "disliked", "tokens")


def show(view: View, visits: Visits) -> None:
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        period, owner = filters.of_figures(view), filters.owner(view, visits, "figures")
    figures, say = visits.figures(period, owner), view.phrases
    if not any(days.total() for days in figures.daily.values()):
        view.html("list_empty.html", text=view("visits.empty.figures"))
        return
    raised = Counter(dict.fromkeys(say.scenarios.by_intent, 0))
    raised.update(figures.scenarios)
    view.html(
        "visit_figures.html",
        period=period,
        series={name: _bars(figures.daily[name], period) for name in _CHARTED},
        quoted=say.money(Decimal(str(figures.daily["quoted"].total()))),
        rankings={
            "scenarios": [(say.scenario(intent), count) for intent, count in raised.most_common()],
            "statuses": [(view(f"visits.statuses.{s}"), figures.statuses[s]) for s in get_args(LeadStatus)],
        },
    )
    if figures.disliked:
        _disliked(view, figures.disliked)


def _bars(days: Counter[date], period: DateRange) -> list[tuple[str, int]]:
    """A bar a day or, over a long period, for each run of whole weeks."""
    every = [period.first + timedelta(n) for n in range((period.last - period.first).days + 1)]
    step = 1 if len(every) <= MOST_BARS else 7 * ceil(len(every) / 7 / MOST_BARS)
    runs = (every[at : at + step] for at in range(0, len(every), step))
    return [(" – ".join(map(str, sorted({run[0], run[-1]}))), sum(days[day] for day in run)) for run in runs]


def _disliked(view: View, replies: list[Disliked]) -> None:
    st.markdown(f"##### {view('visits.charts.disliked')}")
    if len(replies) == MOST_DISLIKED:
        st.caption(view("visits.latest", count=MOST_DISLIKED))
    with st.container(gap=None, key="rows"):
        for number, reply in enumerate(replies):
            with st.container(horizontal=True, vertical_alignment="center", key=f"row_{number}"):
                facts = [owner_name(reply.owner, view.language), moment(reply.at)]
                view.html("list_item.html", title=reply.text, text=reply.reply, facts=facts, pills=())
                conversation_link(view, reply.conversation)

"""The team's figures over a period."""

from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from math import ceil

import streamlit as st

from marketing_assistant.services.customers import DateRange, Disliked, team
from marketing_assistant.services.customers.lists import MOST_DISLIKED, ListService
from marketing_assistant.ui.view import View
from marketing_assistant.ui.visits import filters
from marketing_assistant.ui.visits.rows import conversation_link

MOST_BARS = 53
_CHARTED = ("visits", "quotes", "leads", "unanswered", "disliked", "tokens")


def show(view: View, lists: ListService) -> None:
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        period, owner = filters.of_figures(view), filters.owner(view, lists, "figures")
    figures, say = lists.figures(period, owner), view.phrases
    if not figures.opportunities and not any(days.total() for days in figures.daily.values()):
        view.html("list_empty.html", text=view("visits.empty.figures"))
        return
    raised = Counter(dict.fromkeys(say.scenarios.by_intent, 0))
    raised.update(figures.scenarios)
    deals = figures.opportunities
    salespeople = [(view.name_of(name), each) for name, each in team.by_salesperson(deals).items()]
    total = [(view("visits.results.total"), team.results(deals))] if len(salespeople) > 1 else []
    view.html(
        "team_figures.html",
        rankings={
            "funnel": [(view(f"visits.funnel.{stage}"), n) for stage, n in team.funnel(deals).items()],
            "lost": team.reasons_lost(deals),
            "scenarios": [(say.scenario(intent), count) for intent, count in raised.most_common()],
        },
        salespeople=salespeople + total,
        discounts=team.largest_discounts(deals),
    )
    view.html(
        "visit_figures.html",
        period=period,
        series={name: _bars(figures.daily[name], period) for name in _CHARTED},
        quoted=say.money(Decimal(str(figures.daily["quoted"].total()))),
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
                facts = [view.name_of(reply.owner), view.moment(reply.at)]
                view.html("list_item.html", title=reply.text, text=reply.reply, facts=facts, pills=())
                conversation_link(view, reply.conversation)

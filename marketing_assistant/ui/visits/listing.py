"""The list of visits and the list of opportunities."""

import streamlit as st

from marketing_assistant.services.customers import Filter
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.ui.view import View
from marketing_assistant.ui.visits import filters, rows


def visits(view: View, lists: ListService) -> None:
    wanted = _wanted(view, lists, "visits")
    rows.paged(view, "visits", wanted, lists.visits, rows.visit_row, rows.exporter(view).visits)


def opportunities(view: View, lists: ListService) -> None:
    wanted, export = _wanted(view, lists, "opportunities"), rows.exporter(view).opportunities
    rows.paged(view, "opportunities", wanted, lists.opportunities, rows.opportunity_row, export)


def _wanted(view: View, lists: ListService, name: str) -> Filter:
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        return filters.of_list(view, lists, name)

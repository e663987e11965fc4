"""The page of visits and opportunities and, for an admin, the team's figures."""

import streamlit as st

from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.ui.view import ASSETS, View
from marketing_assistant.ui.visits import charts, listing


def show(view: View) -> None:
    lists, admin = ListService(view.workspace, view.user), view.user.role == "admin"
    st.html(ASSETS / "lists.css")
    lead = view("visits.everyones" if admin else "visits.own")
    view.html("list_head.html", title=view("frame.pages.visits"), lead=lead)
    names = ["visits", "opportunities", "figures"] if admin else ["visits", "opportunities"]
    tabs = st.tabs([view(f"visits.tabs.{name}") for name in names], key="visits_tab", on_change="rerun")
    for name, tab in zip(names, tabs, strict=True):
        if tab.open:
            with tab:
                if name == "figures":
                    charts.show(view, lists)
                elif name == "visits":
                    listing.visits(view, lists)
                else:
                    listing.opportunities(view, lists)

"""The page of visits and leads and, for an admin, the team's figures."""

import streamlit as st

from marketing_assistant.services.customers.visits import Visits
from marketing_assistant.ui.view import ASSETS, View
from marketing_assistant.ui.visits import charts, listing


def show(view: View) -> None:
    visits, admin = Visits(view.workspace, view.user), view.user.role == "admin"
    st.html(ASSETS / "lists.css")
    lead = view("visits.everyones" if admin else "visits.own")
    view.html("list_head.html", title=view("frame.pages.visits"), lead=lead)
    names = ["visits", "leads", "figures"] if admin else ["visits", "leads"]
    tabs = st.tabs([view(f"visits.tabs.{name}") for name in names], key="visits_tab", on_change="rerun")
    for name, tab in zip(names, tabs, strict=True):
        if tab.open:
            with tab:
                if name == "figures":
                    charts.show(view, visits)
                else:
                    listing.show(view, visits, name)

"""The page of customers: the list, or the record that the address names."""

import streamlit as st

from marketing_assistant.services.customers import CustomerRow
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.ui.customers import dialogs, record
from marketing_assistant.ui.view import ASSETS, View
from marketing_assistant.ui.visits import filters, rows

_COLUMNS = ("customer", "contacts", "carrier", "opportunity")


def show(view: View) -> None:
    st.html(ASSETS / "lists.css")
    if customer := st.query_params.get("customer"):
        record.show(view, customer)
        return
    lists, admin = ListService(view.workspace, view.user), view.user.role == "admin"
    lead = view("customers.everyones" if admin else "customers.own")
    view.html("list_head.html", title=view("frame.pages.customers"), lead=lead)
    buttons = st.container(horizontal=True, gap="xsmall")
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        wanted = filters.of_customers(view, lists)
    with buttons:
        dialogs.button(view, "add", dialogs.edit, None, primary=True)
        dialogs.button(view, "import", dialogs.import_file)
        if admin and view.user.name:
            dialogs.button(view, "hand_over_listed", dialogs.hand_over_listed, wanted)
    rows.paged(view, "customers", wanted, lists.customers, _row, rows.exporter(view).customers, _COLUMNS)


def _row(view: View, entry: CustomerRow) -> None:
    with rows.row(
        view, entry.customer.id, "customer_row.html", row=entry, labels=CustomerLabels(view.phrases)
    ):
        rows.customer_link(view, entry.customer.id)

"""The dialogs that add, edit, merge, hand over, import and delete customers."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import streamlit as st

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.services.customers import Customer, Filter, FollowUp
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.ui.chat.session import delete_saved_cases
from marketing_assistant.ui.view import View, literal
from marketing_assistant.ui.visits import rows
from marketing_assistant.ui.visits.opportunity import step_fields
from marketing_assistant.wording import UserError

MOST_CANDIDATES = 50
MOST_PROBLEMS = 20


def button(view: View, name: str, body: Callable[..., None], *args: Any, primary: bool = False) -> None:
    """A button that opens a dialog, in which a refusal is shown and what was typed stays."""

    def dialog() -> None:
        try:
            body(view, *args)
        except UserError as error:
            view.refuse(error)

    label = view(f"customers.{name}")
    if st.button(label, key=f"customer_{name}", type="primary" if primary else "secondary"):
        st.dialog(label, width="medium")(dialog)()


def _service(view: View) -> CustomerService:
    return CustomerService(view.workspace, view.user)


def edit(view: View, seen: Customer | None) -> None:
    now = seen or Customer(owner=view.user.name)
    carriers = CustomerLabels(view.phrases).carriers()

    def lines(key: str, given: list[str] | tuple[str, ...]) -> tuple[str, ...]:
        hint = view(f"customers.hints.{key}")
        typed = st.text_area(view(f"customers.fields.{key}"), "\n".join(given), 68, placeholder=hint)
        return tuple(filter(str.strip, typed.splitlines()))

    with st.form("customer", border=False):
        fields: dict[str, Any] = {}
        with st.container(horizontal=True):
            for key in ("name", "trade"):
                fields[key] = st.text_input(view(f"customers.fields.{key}"), getattr(now, key))
        fields |= {key: lines(key, getattr(now, key)) for key in ("contacts", "addresses")}
        with st.container(horizontal=True):
            options = list(dict.fromkeys(["", *carriers, now.carrier]))
            fields["carrier"] = st.selectbox(
                view("customers.fields.carrier"),
                options,
                options.index(now.carrier),
                lambda each: carriers.get(each, each) or "—",
            )
            fields["contract_end"] = st.date_input(
                view("customers.fields.contract_end"), now.contract_end, format="YYYY-MM-DD"
            )
        known = {" ".join(fact.words.split()): fact for fact in now.facts}
        fields["facts"] = tuple(
            known.get(words) or RememberFact(kind="other", words=words)
            for words in lines("facts", list(known))
        )
        if not st.form_submit_button(view("visits.save"), type="primary"):
            return
    if seen:
        _service(view).edit(seen, **fields)
    else:
        st.query_params["customer"] = _service(view).add(**fields).id
    st.rerun()


def add_follow_up(view: View, customer: Customer) -> None:
    with st.form("follow_up", border=False):
        step = step_fields(view, FollowUp(words="", due=view.today() + timedelta(1)), "new")
        if st.form_submit_button(view("visits.save"), type="primary"):
            _service(view).add_follow_up(customer.id, step)
            st.rerun()


def merge(view: View, kept: Customer) -> None:
    labels, service = CustomerLabels(view.phrases), _service(view)
    st.caption(literal(view("customers.merge_help", name=labels.name(kept))))
    search = st.text_input(view("customers.search"))
    found = ListService(view.workspace, view.user).customers(Filter(search=search), 0, MOST_CANDIDATES).rows
    candidates = [*([] if search else service.similar(kept)), *(each.customer for each in found)]
    shown = {
        each.id: " · ".join((labels.name(each), *each.contacts[:1], view.name_of(each.owner)))
        for each in candidates
        if each.id != kept.id
    }
    label = view("customers.merge_with")
    other = st.selectbox(label, list(shown), None, shown.__getitem__, placeholder=label)
    if st.button(view("customers.merge_now"), type="primary", disabled=other is None) and other:
        service.merge(kept.id, other)
        view.done(view("customers.merged"))


def hand_over(view: View, customers: list[str]) -> None:
    st.caption(view("customers.hand_over_help", count=len(customers)))
    names, label = [each.name for each in view.workspace.accounts.all(view.user)], view("customers.new_owner")
    owner = st.selectbox(label, names, None, view.name_of, placeholder=label)
    if (
        st.button(view("customers.hand_over_now"), type="primary", disabled=not (owner and customers))
        and owner
    ):
        _service(view).hand_over(customers, owner)
        view.done(view("customers.handed_over", count=len(customers), name=view.name_of(owner)))


def hand_over_listed(view: View, wanted: Filter) -> None:
    listed = ListService(view.workspace, view.user).customers(wanted).rows
    hand_over(view, [each.customer.id for each in listed])


def delete(view: View, customer: Customer) -> None:
    file = _service(view).file(customer.id)
    counts = {key: len(getattr(file, key)) for key in ("opportunities", "conversations", "versions")}
    st.write(view("customers.delete_help", **counts))
    sure = st.checkbox(view("customers.delete_sure"))
    if st.button(view("customers.delete_now"), type="primary", disabled=not sure):
        gone = _service(view).delete(customer.id)
        delete_saved_cases(view, gone)
        if st.session_state.get("conversation") in gone:
            st.session_state["conversation"] = None
        del st.query_params["customer"]
        st.rerun()


def import_file(view: View) -> None:
    from marketing_assistant.services.customers.imports import SUFFIXES, CustomerImport

    st.caption(view("customers.import_help"))
    export = rows.exporter(view)
    name = view("customers.template")
    st.download_button(
        name, lambda: export.customers([]), f"{name}.xlsx", on_click="ignore", icon=":material/download:"
    )
    view.html("uploader.html", accepted=view.phrases.listed(SUFFIXES))
    if not (file := st.file_uploader(view("customers.import_file"), list(SUFFIXES))):
        return
    importer = CustomerImport(view.workspace, view.user)
    sheet = importer.read(file.name, file.getvalue())
    new, known = importer.count(sheet)
    st.write(view("customers.import_counts", new=new, known=known))
    if sheet.problems:
        said = [each.text(view.language) for each in sheet.problems[:MOST_PROBLEMS]]
        if rest := len(sheet.problems) - len(said):
            said.append(view("library.import.more", count=rest))
        view.html("notice.html", text="\n".join(said))
    if st.button(view("customers.import_now"), type="primary", disabled=not sheet.rows):
        importer.write(sheet)
        view.done(view("customers.imported", new=new, known=known))

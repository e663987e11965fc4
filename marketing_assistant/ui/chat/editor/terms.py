"""The editor's form for the terms, and for concessions on the whole quote."""

from typing import Any

import streamlit as st

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import (
    Command,
    GrantDiscount,
    SetPrice,
    SetTerms,
    TakeOff,
    WaiveFee,
)
from marketing_assistant.ui.chat.discounts import share_typed
from marketing_assistant.ui.chat.editor.fields import Editing
from marketing_assistant.wording import UserError


def show(editing: Editing) -> None:
    view, key, payment = editing.view, editing.key, editing.payment
    lines = editing.quote.lines if editing.quote else ()
    was_waived = any(line.waived for line in lines) and not any(line.one_off for line in lines)
    with st.form(f"terms_{key}", border=False):
        commands = _terms(editing)
        st.caption(view("editor.whole_help"))
        with st.container(key=f"fields_whole_{key}"):
            discount = editing.discount_field(f"whole_discount_{key}")
            total = editing.money_field(view(f"editor.total.{payment}"), None, f"whole_total_{key}")
            off = editing.money_field(view(f"editor.off.{payment}"), None, f"whole_off_{key}")
        waived = st.checkbox(view("editor.waive_all"), was_waived, f"whole_waive_{key}")
        with st.container(horizontal=True, gap="xsmall"):
            saved = editing.pressed("save", "primary")
            withdrawn = any(line.concession or line.waived for line in lines) and editing.pressed("withdraw")
    if withdrawn:
        recurring = [GrantDiscount(share=1)] * any(line.concession for line in lines)
        editing.submit([*recurring, *[WaiveFee(share=1)] * any(line.waived for line in lines)])
    elif saved:
        if bool(discount) + (total is not None) + bool(off) > 1:
            raise UserError("editor.one_concession")
        if discount:
            commands.append(GrantDiscount(share=share_typed(discount)))
        elif total is not None:
            commands.append(SetPrice(amount=total, months=MONTHS[payment]))
        elif off:
            commands.append(TakeOff(amount=off, months=MONTHS[payment]))
        if waived != was_waived:
            commands.append(WaiveFee(share=int(not waived)))
        editing.submit(commands)


def _terms(editing: Editing) -> list[Command]:
    view, key, terms = editing.view, editing.key, (editing.quote or editing.state).terms
    regions = sorted(view.workspace.assistant().knowledge.catalogue().regions)
    chosen: dict[str, Any] = {}
    with st.container(key=f"fields_terms_{key}"):
        chosen["payment"] = editing.payment_field(f"payment_{key}")
        months = editing.commitment_field(f"commitment_{key}")
        if regions:
            at = regions.index(terms.region) if terms.region in regions else None
            label, empty = view("editor.region"), view("chat.unfilled")
            chosen["region"] = st.selectbox(label, regions, at, key=f"region_{key}", placeholder=empty)
    chosen["dedicated"] = st.checkbox(view("editor.dedicated"), terms.dedicated, f"dedicated_{key}")
    changed = {name: value for name, value in chosen.items() if value not in (None, getattr(terms, name))}
    return [SetTerms(contract_months=months, **changed)] if changed or months else []

"""The needs card's form. Saving it is a turn, so the quote follows and the transcript shows why."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import streamlit as st

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import (
    ClearSlot,
    Command,
    DropNeed,
    RememberFact,
    SetSlot,
    SetTerms,
)
from marketing_assistant.dialogue.scenarios import Slot, Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View, literal


def show(chat: ChatSession, state: State, key: str) -> None:
    view, say = chat.view, chat.view.phrases
    intents = list(state.needs)
    intent = state.focus or intents[0]
    if len(intents) > 1:
        index = intents.index(intent)
        intent = st.selectbox(view("chat.scenario"), intents, index, say.scenario, key=f"scenario_{key}")
    with st.form(f"form_{key}_{intent}", border=False):
        with st.container(key=f"fields_{key}"):
            values = {
                name: _field(view, slot, state.needs[intent].get(name), f"{name}_{key}_{intent}")
                for name, slot in say.scenarios.slots(intent).items()
            }
            acts = [
                *_value_changes(intent, state, values),
                *_term_changes(view, state, key),
                *details(view, state, key),
            ]
        saved = st.form_submit_button(view("chat.save"), type="primary", width="stretch")
        dropped = st.form_submit_button(
            literal(view("chat.drop", scenario=say.scenario(intent))), width="stretch"
        )
    if dropped or (saved and acts):
        chat.send(view("chat.edited"), [DropNeed(intent=intent)] if dropped else acts)
        st.rerun()


def _field(view: View, slot: Slot, value: Any, key: str) -> Value | None:
    label, empty = literal(slot.label[view.language]), view("chat.unfilled")
    if slot.kind in ("choice", "flag"):
        options: list[Value] = list(slot.choices) or [True, False]
        shown = partial(slot.shown if slot.choices else slot.said, language=view.language)
        choices = [None, *options]
        return st.selectbox(
            label, choices, choices.index(value), lambda o: empty if o is None else shown(o), key=key
        )
    low, high, now = float(slot.minimum), float(slot.maximum), None if value is None else float(value)
    number = st.number_input(label, low, high, now, 1.0, "%.10g", key, placeholder=empty)
    return None if number is None else int(number) if number.is_integer() else round(number, 2)


def _value_changes(intent: str, state: State, values: dict[str, Value | None]) -> Iterator[Command]:
    for name, value in values.items():
        if value != state.needs[intent].get(name):
            yield (
                ClearSlot(intent=intent, slot=name)
                if value is None
                else SetSlot(intent=intent, slot=name, value=value)
            )


def _term_changes(view: View, state: State, key: str) -> Iterator[Command]:
    terms, payments = state.terms, list(MONTHS)
    payment = st.selectbox(
        view("chat.payment"),
        payments,
        payments.index(terms.payment),
        lambda each: view(f"reply.payments.{each}"),
        key=f"payment_{key}",
    )
    percent = st.number_input(
        view("chat.discount"), 1.0, 100.0, terms.discount * 100.0, 5.0, "%.10g", f"discount_{key}"
    )
    dedicated = st.checkbox(view("chat.dedicated"), terms.dedicated, key=f"dedicated_{key}")
    chosen: dict[str, Any] = {"payment": payment, "discount": round(percent / 100, 4), "dedicated": dedicated}
    if changed := {name: value for name, value in chosen.items() if value != getattr(terms, name)}:
        yield SetTerms(**changed)


def details(view: View, state: State, key: str) -> Iterator[Command]:
    """Fields for the customer's name and contact, and what was changed in them."""
    for kind in ("customer", "contact"):
        words = st.text_input(
            view(f"reply.summary.{kind}"), getattr(state, kind), 80, f"{kind}_{key}"
        ).strip()
        if words != getattr(state, kind):
            yield RememberFact(kind=kind, words=words)

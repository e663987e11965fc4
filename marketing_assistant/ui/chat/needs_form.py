"""The needs card's form. Saving it is a turn, so the quote follows and the transcript shows why."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from marketing_assistant.dialogue.commands import ClearSlot, Command, DropNeed, RememberFact, SetSlot
from marketing_assistant.dialogue.deal import UNNAMED
from marketing_assistant.dialogue.scenarios import Slot, Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.ui.chat import dialogs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View, literal


class PlacedNeed(NamedTuple):
    """A scenario at one named site or, with no site, as a whole."""

    intent: str
    site: str | None
    name: str
    slots: dict[str, Slot]
    given: Mapping[str, Value]


def placed_needs(view: View, state: State) -> Iterator[PlacedNeed]:
    """The one in focus comes first. Beside named sites, the whole holds what they do not account for."""
    for intent in dict.fromkeys((*reversed(state.recent), *state.needs)):
        name, slots, sites = (
            view.phrases.scenario(intent),
            view.phrases.scenarios.slots(intent),
            state.sites_of(intent),
        )
        money = {key: slot for key, slot in slots.items() if slot.kind == "money"}
        for site, given in sites.items():
            if site != UNNAMED:
                own = {key: slot for key, slot in slots.items() if key not in money or key in given}
                yield PlacedNeed(intent, site, f"{site} · {name}", own, given)
        name = f"{view('chat.all_sites')} · {name}" if sites else name
        yield PlacedNeed(
            intent, None, name, money if sites and UNNAMED not in sites else slots, state.needs[intent]
        )


def show(chat: ChatSession, state: State, key: str) -> None:
    """All scenarios are tabs of one form, so moving between them loses no edit."""
    view, places = chat.view, list(placed_needs(chat.view, state))
    commands: list[Command] = []
    with st.form(f"needs_{key}", border=False):
        top = st.container()
        with st.container(key=f"fields_details_{key}"):
            commands += details(view, state, key)
        saved = st.form_submit_button(view("chat.save"), type="primary", width="stretch")
        tabs = top.tabs([literal(place.name) for place in places]) if places else []
        for at, (tab, (intent, site, name, slots, given)) in enumerate(zip(tabs, places, strict=True)):
            with tab:
                commands += slot_fields(view, intent, site, slots, given, f"{at}_{key}")
                label = literal(view("chat.drop", scenario=name))
                if st.checkbox(label, key=f"drop_{at}_{key}"):
                    commands.append(DropNeed(intent=intent, site=site))
    if saved:
        dialogs.close()
        if commands:
            dialogs.send(chat, commands)
        st.rerun()


def slot_fields(
    view: View, intent: str, site: str | None, names: Iterable[str], given: Mapping[str, Value], key: str
) -> list[Command]:
    """A field for each slot, and the commands for what was changed in them."""
    slots, commands = view.phrases.scenarios.slots(intent), list[Command]()
    with st.container(key=f"fields_{key}"):
        for name in names:
            value = _field(view, slots[name], given.get(name), f"{name}_{key}")
            if value is None and name in given:
                commands.append(ClearSlot(intent=intent, slot=name, site=site))
            elif value is not None and value != given.get(name):
                commands.append(SetSlot(intent=intent, slot=name, value=value, site=site))
    return commands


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


def details(view: View, state: State, key: str) -> Iterator[Command]:
    """Fields for the customer's name and contact, and what was changed in them."""
    for kind in ("customer", "contact"):
        words = st.text_input(view(f"chat.{kind}"), getattr(state, kind), 80, f"{kind}_{key}").strip()
        if words != getattr(state, kind):
            yield RememberFact(kind=kind, words=words)

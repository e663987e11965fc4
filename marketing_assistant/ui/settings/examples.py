"""The tab in which a team lead accepts the corrections of sales staff as examples."""

import streamlit as st

from marketing_assistant.phrases.changes import command_text
from marketing_assistant.services.admin.examples import ExampleService
from marketing_assistant.ui.settings.outcome import done, show_done
from marketing_assistant.ui.view import View, literal


def show(view: View) -> None:
    st.caption(view("settings.examples.help"))
    show_done("examples")
    if not st.toggle(view("settings.examples.list"), key="list_examples"):
        return
    service = ExampleService(view.workspace, view.user)
    if not (proposed := service.proposed()):
        st.info(view("settings.examples.none"))
        return
    chosen = []
    for example in proposed:
        meant = view.phrases.listed(command_text(view.phrases, command) for command in example.commands)
        label = view(
            "settings.examples.picked" if meant else "settings.examples.undone",
            text=example.text,
            meant=meant,
        )
        if st.checkbox(literal(label), key=f"example_{example.key}"):
            chosen.append(example)
    with st.container(horizontal=True):
        accept = st.button(
            view("settings.examples.accept"), key="accept_examples", type="primary", disabled=not chosen
        )
        dismiss = st.button(view("settings.examples.dismiss"), key="dismiss_examples", disabled=not chosen)
    if accept:
        with st.spinner(view("settings.examples.training")):
            service.accept(chosen)
        done("examples", view("settings.saved"))
    if dismiss:
        service.dismiss(chosen)
        st.rerun()

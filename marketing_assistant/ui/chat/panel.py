"""The needs card, and what can be done with the quote."""

from functools import partial

import streamlit as st

from marketing_assistant.dialogue.commands import StartFlow
from marketing_assistant.ui.chat import editor
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View
from marketing_assistant.visit import Visit, visit_of


def show(chat: ChatSession, place: str) -> None:
    """`place` keeps the widgets of the side column apart from those of the phone's dialog."""
    view, conversation = chat.view, chat.conversation
    if conversation is None or conversation.ended_by or not conversation.state.needs:
        view.html("needs.html", visit=None)
        return
    scenarios = view.phrases.scenarios
    visit = visit_of(scenarios, conversation.state.within(scenarios), conversation.quote)
    view.html("needs.html", visit=visit)
    key = f"{place}_{conversation.id}_{conversation.turns}"
    if place == "dialog":
        with st.expander(view("chat.edit"), icon=":material/edit:"):
            editor.show(chat, visit.state, key)
    elif st.button(view("chat.edit"), key="edit", icon=":material/edit:", width="stretch"):
        st.dialog(view("chat.edit"))(editor.show)(chat, visit.state, key)
    with st.container(horizontal=True, gap="xsmall"):
        downloads(chat, visit, place)
    if st.button(view("chat.submit_lead"), key=f"lead_{place}", type="primary", width="stretch"):
        chat.send(view("chat.submit_lead"), [StartFlow(action="lead")])
        st.rerun()


def downloads(chat: ChatSession, visit: Visit, place: str) -> None:
    if visit.quote is None or not visit.quote.lines:
        return
    view = chat.view
    name = "-".join(filter(None, (visit.state.customer, view("chat.file_name"), str(visit.quote.made_on))))
    for suffix in ("docx", "xlsx"):
        st.download_button(
            view(f"chat.download_{suffix}"),
            partial(_document, view, visit, suffix),
            f"{name}.{suffix}",
            key=f"{suffix}_{place}",
            on_click="ignore",
            icon=":material/download:",
            width="content" if place == "summary" else "stretch",
        )


def _document(view: View, visit: Visit, suffix: str) -> bytes:
    from marketing_assistant.export import proposal_docx, quote_xlsx

    samples = {each.name for each in view.workspace.assistant().knowledge.sources() if each.sample}
    sample = visit.quote is not None and any(line.source in samples for line in visit.quote.lines)
    make = proposal_docx if suffix == "docx" else quote_xlsx
    return make(visit, view.phrases.scenarios, view.language, sample=sample)

"""The column beside the chat: the quote, what can be done with it, and the needs card."""

import streamlit as st

from marketing_assistant.dialogue.commands import StartFlow
from marketing_assistant.ui.chat import approval, cards, customer, dialogs, files
from marketing_assistant.ui.chat.needs_form import placed_needs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.visit import Visit, visit_of


def open_visit(chat: ChatSession) -> Visit | None:
    """Where the conversation stands, unless it has ended or has no deal yet."""
    conversation, scenarios = chat.conversation, chat.view.phrases.scenarios
    if conversation is None or conversation.ended_by or not (conversation.state.needs or conversation.quote):
        return None
    return visit_of(scenarios, conversation.state.within(scenarios), conversation.quote)


def show(chat: ChatSession, place: str) -> None:
    """`place` keeps the widgets of the side column apart from those of the phone's dialog."""
    view, visit, editable = chat.view, open_visit(chat), not chat.read_only
    if visit is None:
        if not (chat.conversation and chat.conversation.ended_by):
            view.html("needs.html", visit=None, places=())
            if editable:
                _opener(chat, "quote", "editor.start", place)
        customer.card(chat)
        return
    if visit.quote:
        cards.quote_card(view, visit.quote, view("chat.current_quote"), visit.state.unquoted, slim=True)
    if editable:
        with st.container(horizontal=True, gap="xsmall"):
            _opener(chat, "quote", "editor.title", place)
            _opener(chat, "needs", "chat.edit", place)
    approval.status(chat, visit)
    if editable:
        approval.button(chat, visit, place)
    files.downloads(chat, visit, place)
    view.html("needs.html", visit=visit, places=list(placed_needs(view, visit.state)))
    if editable and st.button(view("chat.submit_lead"), key=f"lead_{place}", width="stretch"):
        dialogs.close()
        chat.send(view("chat.submit_lead"), [StartFlow(action="lead")])
        st.rerun()
    customer.card(chat)


def _opener(chat: ChatSession, name: str, label: str, place: str) -> None:
    icon = ":material/edit:" if name == "quote" else ":material/checklist:"
    if st.button(chat.view(label), key=f"edit_{name}_{place}", icon=icon, width="stretch"):
        dialogs.switch_to(chat, name)

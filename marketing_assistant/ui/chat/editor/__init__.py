"""The quote editor. Each of its forms sends the commands that a message could, as a turn of its own."""

import streamlit as st

from marketing_assistant.dialogue.commands import Undo
from marketing_assistant.dialogue.state import State
from marketing_assistant.ui.chat import cards, dialogs
from marketing_assistant.ui.chat.editor import additions, lines, terms
from marketing_assistant.ui.chat.editor.fields import Editing
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.wording import UserError

_SECTIONS = {
    "lines": lines.show,
    "add": additions.products,
    "terms": terms.show,
    "sites": additions.sites,
    "options": additions.options,
}


def show(chat: ChatSession, key: str) -> None:
    view, conversation = chat.view, chat.conversation
    state = conversation.state.within(view.phrases.scenarios) if conversation else State()
    quote = conversation.quote if conversation else None
    turns = chat.conversations.turns(conversation.id, conversation.turns - 1) if conversation else []
    latest = turns[0].record if turns else None
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        view.html("editor_head.html", quote=quote, busy=bool(chat.jobs), **cards.outcome(view, latest))
        if state.undo and st.button(view("chat.undo"), disabled=bool(chat.jobs)):
            dialogs.submit(chat, [Undo()])
    section = st.segmented_control(
        view("editor.title"),
        list(_SECTIONS),
        default="lines" if quote and quote.lines else "add",
        format_func=lambda name: view(f"editor.sections.{name}"),
        key=f"section_{key}",
        required=True,
        label_visibility="collapsed",
        width="stretch",
    )
    editing = Editing(chat, state, quote, f"{key}_{conversation.turns if conversation else 0}")
    try:
        _SECTIONS[section or "lines"](editing)
    except UserError as error:
        view.refuse(error)

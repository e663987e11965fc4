"""The buttons above the input, and those that answer a fixed flow."""

import streamlit as st

from marketing_assistant.dialogue.commands import DeclineQuestion, SayNo, SayYes
from marketing_assistant.services.conversations import Conversation
from marketing_assistant.ui.chat import dialogs, needs_form
from marketing_assistant.ui.chat.session import ChatSession, case_name
from marketing_assistant.ui.view import literal


def bar(chat: ChatSession) -> None:
    view, conversation = chat.view, chat.conversation
    if conversation is None:
        if st.button(view("editor.start"), key="open_panel"):
            dialogs.switch_to(chat, "quote")
        return
    if conversation.ended_by:
        st.button(view("chat.new"), key="new_after_end", on_click=chat.select, args=(None,), type="primary")
    else:
        if st.button(view("chat.needs_and_quote"), key="open_panel"):
            dialogs.switch_to(chat, "panel")
        if not chat.read_only:
            st.button(view("chat.end"), key="end", on_click=chat.end, args=(conversation.id,))
    if st.button(view("chat.more"), key="more"):
        dialogs.switch_to(chat, "more")


def flow(chat: ChatSession, conversation: Conversation) -> None:
    view, flow = chat.view, conversation.state.flow
    if flow is None or chat.jobs or chat.read_only:
        return
    if flow.stage == "confirm":
        with st.container(horizontal=True):
            yes, no = view("chat.confirm"), view("chat.cancel")
            st.button(yes, key="confirm", on_click=chat.send, args=(yes, [SayYes()]), type="primary")
            st.button(no, key="cancel", on_click=chat.send, args=(no, [SayNo()]))
        return
    with st.form(f"details_{conversation.id}_{conversation.turns}"):
        notes = list(
            needs_form.details(view, conversation.state, f"flow_{conversation.id}_{conversation.turns}")
        )
        if st.form_submit_button(view("chat.next"), type="primary"):
            # Declining the rest moves on to the confirmation even with a field left empty.
            chat.send(
                " ".join(note.words for note in notes).strip() or view("chat.next"),
                [*notes, DeclineQuestion()],
            )
            st.rerun()


def more(chat: ChatSession, conversation: Conversation) -> None:
    view = chat.view
    with chat.guarded():
        with st.form("rename", border=False):
            title = st.text_input(view("chat.title"), view.title_of(conversation))
            if st.form_submit_button(view("chat.rename"), disabled=chat.read_only):
                chat.conversations.rename(conversation.id, title)
                dialogs.close()
                st.rerun()
        st.divider()
        _save_as_case(chat, conversation)
        st.divider()
        sure = st.checkbox(view("chat.delete_sure"))
        if st.button(view("chat.delete"), disabled=not sure):
            chat.delete(conversation.id)
            dialogs.close()
            st.rerun()
        return
    dialogs.close()
    st.rerun()


def _save_as_case(chat: ChatSession, conversation: Conversation) -> None:
    from marketing_assistant.evaluation.saved import case_text, save_case

    view = chat.view
    st.caption(view("chat.case_help"))
    records = [turn.record for turn in chat.conversations.turns(conversation.id)]
    name = case_name(conversation.id)
    if st.download_button(
        view("chat.save_case"), case_text(name, records), f"{name}.yaml", disabled=not records
    ):
        save_case(view.workspace.settings.home, name, records)
        st.success(literal(view("chat.case_saved", name=name)))

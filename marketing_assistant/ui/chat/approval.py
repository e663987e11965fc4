"""Where a quote's approval stands, and asking for it."""

import streamlit as st

from marketing_assistant.dialogue.commands import DecideApproval, RequestApproval
from marketing_assistant.services.conversations.approvals import MAX_COMMENT_CHARS
from marketing_assistant.ui.chat import dialogs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.visit import Visit


def status(chat: ChatSession, visit: Visit) -> None:
    if visit.quote and visit.quote.approval:
        chat.view.html("approval.html", status=visit.quote.approval, asked=visit.state.approval)


def button(chat: ChatSession, visit: Visit, place: str) -> None:
    """A team lead, like someone who works alone, approves their own."""
    view, standing = chat.view, visit.quote and visit.quote.approval
    if standing in (None, "approved"):
        return
    if view.user.role == "admin":
        if st.button(view("chat.approval.approve"), f"approve_{place}", type="primary", width="stretch"):
            dialogs.submit(chat, [DecideApproval(approved=True, by=view.user.name)])
    elif standing != "requested":
        label = view("chat.approval.ask_again" if standing == "refused" else "chat.approval.ask")
        if st.button(label, f"ask_approval_{place}", type="primary", width="stretch"):
            dialogs.switch_to(chat, "approval")


def form(chat: ChatSession, key: str) -> None:
    view = chat.view
    with st.form(f"approval_{key}", border=False):
        label, hint = view("chat.approval.reason"), view("chat.approval.reason_hint")
        reason = st.text_area(
            label, max_chars=MAX_COMMENT_CHARS, key=f"reason_{key}", placeholder=hint
        ).strip()
        sent = st.form_submit_button(view("chat.approval.send"), type="primary", width="stretch")
    if sent and not reason:
        st.error(view("chat.approval.no_reason"))
    elif sent:
        dialogs.close()
        chat.send(view("chat.approval.asked", reason=reason), [RequestApproval(reason=reason)])
        st.rerun()

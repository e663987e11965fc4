"""What the chat page shows of customers: whose conversation it is, the record, and today's list."""

from datetime import timedelta

import streamlit as st

from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.services.customers.today import Reminder, TodayService
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.frame import page_of
from marketing_assistant.ui.view import View, literal

SHOWN_AT_FIRST = 8


def banner(chat: ChatSession) -> None:
    """Says that the conversation is a colleague's, and offers to take it over. It stays by the input."""
    view, conversation = chat.view, chat.conversation
    if conversation is None or not chat.read_only:
        return
    with st.container(horizontal=True, vertical_alignment="center", key="colleagues"):
        st.markdown(literal(view("customers.colleagues", name=view.name_of(conversation.owner))))
        st.button(view("customers.take_over"), key="take_over", on_click=_take_over, args=(chat,))


def offer(chat: ChatSession) -> None:
    """The button that takes an offer to continue an earlier deal. It belongs under the latest turn."""
    conversation = chat.conversation
    if conversation and conversation.resumable and conversation.turns and not (chat.read_only or chat.jobs):
        label = chat.view("customers.resume.button")
        st.button(label, key="resume", type="primary", on_click=chat.send, args=(label,))


def card(chat: ChatSession) -> None:
    """The customer's record in brief, with the way to all of it."""
    view, conversation = chat.view, chat.conversation
    if conversation is None or conversation.customer_id is None:
        return
    customer, opportunities = CustomerService(view.workspace, view.user).get(conversation.customer_id)
    own = next((each for each in opportunities if each.id == conversation.opportunity_id), None)
    view.html("customer_brief.html", customer=customer, opportunity=own, labels=CustomerLabels(view.phrases))
    st.page_link(
        page_of("customers"),
        label=view("customers.open_record"),
        icon=":material/contacts:",
        query_params={"customer": customer.id},
    )


def due_today(view: View) -> list[Reminder]:
    return TodayService(view.workspace, view.user).reminders().due


def today(chat: ChatSession) -> None:
    """Draws nothing for someone who has nothing to follow up."""
    view = chat.view
    due, later = TodayService(view.workspace, view.user).reminders()
    if not due and not later:
        return
    with st.container(key="today", gap=None):
        view.html("today_head.html", count=len(due), day=CustomerLabels(view.phrases).day(view.today()))
        _rows(chat, due, "due")
        if later:
            rest = st.expander(view("customers.today.later", count=len(later)), not due, type="compact")
            with rest, st.container(gap=None):
                _rows(chat, later, "later")


def _rows(chat: ChatSession, reminders: list[Reminder], part: str) -> None:
    limit = st.session_state.get(f"reminders_{part}", SHOWN_AT_FIRST)
    for reminder in reminders[:limit]:
        _row(chat, reminder)
    if len(reminders) > limit:
        st.button(
            chat.view("customers.today.more", count=len(reminders) - limit),
            key=f"more_{part}",
            type="tertiary",
            on_click=st.session_state.__setitem__,
            args=(f"reminders_{part}", limit + 3 * SHOWN_AT_FIRST),
        )


def _row(chat: ChatSession, reminder: Reminder) -> None:
    view, labels = chat.view, CustomerLabels(chat.view.phrases)
    subject = reminder.opportunity or reminder.customer
    key = f"{reminder.kind}_{subject.id}_{abs(hash((reminder.day, reminder.words)))}"
    actions = {"open": _open, "draft": _draft, "done": _tick_off}
    if reminder.kind == "follow_up" and reminder.day <= view.today():
        actions["tomorrow"] = _put_off
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"reminder_{key}"):
        view.html("reminder.html", item=reminder, labels=labels, days=(reminder.day - view.today()).days)
        with st.container(horizontal=True, gap="xsmall", width="content"):
            for name, action in actions.items():
                st.button(
                    view(f"customers.today.{name}"),
                    key=f"{name}_{key}",
                    type="secondary" if name in ("open", "draft") else "tertiary",
                    on_click=action,
                    args=(chat, reminder),
                )


def _take_over(chat: ChatSession) -> None:
    with chat.guarded():
        chat.conversations.take_over(chat.id or "")


def _conversation_of(reminder: Reminder) -> str | None:
    return reminder.opportunity.conversation if reminder.opportunity else None


def _open(chat: ChatSession, reminder: Reminder) -> None:
    with chat.guarded():
        if conversation := _conversation_of(reminder):
            chat.select(conversation)
        else:
            chat.follow(chat.conversations.start_with(reminder.customer, chat.view.language))


def _draft(chat: ChatSession, reminder: Reminder) -> None:
    with chat.guarded():
        conversation, language = _conversation_of(reminder), chat.view.language
        chat.follow(chat.conversations.draft_follow_up(reminder.customer, conversation, language))


def _tick_off(chat: ChatSession, reminder: Reminder) -> None:
    with chat.guarded():
        TodayService(chat.view.workspace, chat.view.user).tick_off(reminder)


def _put_off(chat: ChatSession, reminder: Reminder) -> None:
    with chat.guarded():
        TodayService(chat.view.workspace, chat.view.user).tick_off(reminder, chat.view.today() + timedelta(1))

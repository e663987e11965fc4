"""The sidebar's list of the user's conversations."""

import streamlit as st

from marketing_assistant.ui.chat import customer
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import ASSETS, literal

PAGE = 12
_SCRIPT = f"<script>{(ASSETS / 'conversations.js').read_text(encoding='utf-8')}</script>"


def show(chat: ChatSession) -> None:
    view = chat.view
    st.button(
        view("chat.new"),
        key="new",
        icon=":material/add:",
        on_click=chat.select,
        args=(None,),
        width="stretch",
    )
    if chat.conversation and (count := len(customer.due_today(view))):
        label = view("customers.today.open_list", count=count)
        st.button(
            label,
            key="to_today",
            icon=":material/today:",
            on_click=chat.select,
            args=(None,),
            width="stretch",
        )
    label = view("chat.search")
    search = st.text_input(label, key="search", placeholder=label, label_visibility="collapsed")
    limit = st.session_state.get("listed", PAGE)
    found = chat.conversations.headings(search, limit + 1)
    with st.container(key="conversations", gap=None):
        for each in found[:limit]:
            status = view("chat.is_ended") if each.ended_by else view("chat.is_open")
            aside = literal(f"{view.moment(each.active_at)} · {status}")
            st.button(
                f"{literal(view.title_of(each))}  \n:gray[:small[{aside}]]",
                key=f"open_{each.id}",
                type="secondary" if each.id == chat.id else "tertiary",
                on_click=chat.select,
                args=(each.id,),
                width="stretch",
            )
    if len(found) > limit:
        more = ("listed", limit + 2 * PAGE)
        st.button(view("chat.list_more"), type="tertiary", on_click=st.session_state.__setitem__, args=more)
    if not found:
        st.caption(view("chat.none_found" if search else "chat.none_yet"))
    with st.container(key="conversations_script"):
        st.html(_SCRIPT, unsafe_allow_javascript=True)

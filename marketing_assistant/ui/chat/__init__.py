"""The chat page. It only shows what the workspace has stored or is working on."""

import streamlit as st

from marketing_assistant.ui.chat import actions, listing, panel, transcript
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import ASSETS, View, literal

POLL_SECONDS = 3
_SCRIPT = f"<script>{(ASSETS / 'chat.js').read_text(encoding='utf-8')}</script>"


def show(view: View) -> None:
    chat = ChatSession(view)
    with st.bottom:
        chat.show_refusal()
        bar = st.container(horizontal=True, key="action_bar", gap="xsmall")
        st.chat_input(view("chat.placeholder"), key="message", on_submit=chat.submit)
    chat.load()
    with bar:
        actions.bar(chat)
    with st.sidebar:
        listing.show(chat)

    with st.container(key="chat_layout"):
        main, side = st.columns([5, 2], gap="medium")
    with side, st.container(key="panel"):
        panel.show(chat, "side")
    with main:
        _header(chat)
        if chat.conversation is None:
            _welcome(chat)
        elif chat.conversation.ended_by:
            transcript.ended(chat, chat.conversation)
        else:
            transcript.show(chat, chat.conversation)
            actions.flow(chat, chat.conversation)
        live = st.container()
    with st.container(key="hidden"):
        st.html(_SCRIPT, unsafe_allow_javascript=True)
        _watch(chat)
    if chat.jobs:
        with live:
            transcript.stream(chat)
        st.rerun()


def _header(chat: ChatSession) -> None:
    view, assistant = chat.view, chat.view.workspace.assistant()
    view.html(
        "header.html",
        title=view.title_of(chat.conversation) if chat.conversation else view("chat.new"),
        model=assistant.model,
        samples=any(source.sample for source in assistant.knowledge.sources()),
    )
    if problem := assistant.knowledge.problem():
        view.html("notice.html", text=problem.text(view.language))


def _welcome(chat: ChatSession) -> None:
    view = chat.view
    view.html("welcome.html")
    with st.container(key="openers", gap="xsmall"):
        for intent, scenario in view.phrases.scenarios.by_intent.items():
            opener = scenario.opener[view.language]
            label = f"**{literal(scenario.name[view.language])}**　{literal(opener)}"
            st.button(label, key=f"opener_{intent}", on_click=chat.send, args=(opener,), width="stretch")


@st.fragment(run_every=POLL_SECONDS)
def _watch(chat: ChatSession) -> None:
    """Shows a timeout, or a turn from another tab. The timeout itself is the server's job."""
    if chat.changed():
        st.rerun()

"""The chat page. It only shows what the workspace has stored or is working on."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from marketing_assistant.ui import checklist
from marketing_assistant.ui.chat import (
    actions,
    approval,
    customer,
    dialogs,
    editor,
    files,
    listing,
    needs_form,
    panel,
    transcript,
)
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import ASSETS, View, literal

POLL_SECONDS = 3
_SCRIPT = f"<script>{(ASSETS / 'chat.js').read_text(encoding='utf-8')}</script>"


def show(view: View) -> None:
    chat = ChatSession(view)
    with st.bottom:
        chat.show_refusal()
        bar = st.container(horizontal=True, key="action_bar", gap="xsmall")
        box = st.container()
    chat.load()
    box.chat_input(
        view("chat.placeholder"), key=chat.input_key, on_submit=chat.submit, disabled=chat.read_only
    )
    with bar:
        customer.banner(chat)
        actions.bar(chat)
    with st.sidebar:
        listing.show(chat)

    with st.container(key="chat_layout"):
        main, side = st.columns([2, 1], gap="medium")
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
            customer.offer(chat)
        live = st.container()
    with st.container(key="hidden"):
        st.html(_SCRIPT, unsafe_allow_javascript=True)
        _watch(chat)
    _dialog(chat)
    if chat.jobs:
        with live:
            transcript.stream(chat)
        st.rerun()


def _dialog(chat: ChatSession) -> None:
    opened, conversation, visit = dialogs.current(chat), chat.conversation, panel.open_visit(chat)
    if opened is None:
        return
    ended = conversation is not None and conversation.ended_by is not None
    bodies: dict[str, Callable[[], None]] = {}
    if not ended and not chat.read_only:
        bodies["quote"] = partial(editor.show, chat, opened.key)
    if not ended:
        bodies["panel"] = partial(panel.show, chat, "dialog")
    if visit and not chat.read_only:
        bodies["needs"] = partial(needs_form.show, chat, visit.state, opened.key)
        bodies["approval"] = partial(approval.form, chat, opened.key)
    if conversation:
        bodies["more"] = partial(actions.more, chat, conversation)
    if shown := visit or (conversation and conversation.summary):
        bodies["picture"] = partial(files.picture, chat, shown, opened.key)
    if opened.name not in bodies:
        dialogs.close()
        return

    def body() -> None:
        bodies[opened.name]()

    title, drawer = chat.view(f"chat.dialogs.{opened.name}"), opened.name == "quote"
    st.dialog(title, position="right" if drawer else "center", on_dismiss=dialogs.close)(body)()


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
    customer.today(chat)
    checklist.show(view)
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

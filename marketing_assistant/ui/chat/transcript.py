"""The messages: stored turns, the one in flight, and the summary once it has ended."""

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from marketing_assistant.dialogue.commands import Undo
from marketing_assistant.services.conversations import Conversation
from marketing_assistant.services.conversations.service import RatedTurn
from marketing_assistant.services.conversations.workers import Job
from marketing_assistant.ui.chat import approval, cards, choices, files, inspector
from marketing_assistant.ui.chat.session import ChatSession

FULL_TURNS = 5
PLAIN_TURNS = 15
"""Older turns are drawn as one block of text, and the rest on request, so a long chat stays quick."""


def show(chat: ChatSession, conversation: Conversation) -> None:
    key = f"whole_{conversation.id}"
    first = 0 if st.session_state.get(key) else max(0, conversation.turns - FULL_TURNS)
    if first:
        label = chat.view("chat.show_all", count=conversation.turns)
        st.button(label, type="tertiary", on_click=st.session_state.__setitem__, args=(key, True))
        chat.view.html("earlier.html", turns=chat.conversations.said(conversation.id, first, PLAIN_TURNS))
    turns = [
        turn for turn in chat.conversations.turns(conversation.id, first) if turn.number <= conversation.turns
    ]
    undoable = cards.undoable([turn.record for turn in turns]) if conversation.state.undo else None
    for turn in turns:
        _turn(chat, conversation, turn, undoable is turn.record)


def ended(chat: ChatSession, conversation: Conversation) -> None:
    view = chat.view
    past = st.expander(view("chat.transcript"), key=f"past_{conversation.id}", on_change="rerun")
    if past.open:
        with past:
            show(chat, conversation)
    elif conversation.ended_by in ("goodbye", "next_customer"):
        for turn in chat.conversations.turns(conversation.id, conversation.turns - 1):
            if turn.record.plan.route == "end":
                view.html("earlier.html", turns=[(turn.record.text, turn.record.reply)])
    if visit := conversation.summary:
        view.html("summary.html", visit=visit, ended_by=conversation.ended_by)
        approval.status(chat, visit)
        files.downloads(chat, visit, "summary")
        if not chat.read_only:
            st.button(view("chat.continue"), on_click=chat.continue_from, args=(conversation.id,))


def stream(chat: ChatSession) -> None:
    """Follows the jobs until all are done. A click or a refresh stops only the watching."""
    places = {job: _place(job) for job in chat.jobs if job.message and not job.done.is_set()}
    for job in chat.jobs:
        reply, offer = None, None
        while not job.done.wait(0.04):
            st.session_state.get("job")  # lets Streamlit stop this run for a newer one
            if job in places and job.progress.offer is not offer:
                with places[job].card.container():
                    cards.show(chat.view, offer := job.progress.offer)
            if job in places and job.progress.reply != reply:
                reply = job.progress.reply
                places[job].text.text(f"{reply} ▍" if reply else chat.view("chat.thinking"))


class _Place(NamedTuple):
    text: DeltaGenerator
    card: DeltaGenerator


def _place(job: Job) -> _Place:
    _said(job.message.text if job.message else "", job.message.id if job.message else "")
    with st.chat_message("assistant"):
        return _Place(st.empty(), st.empty())


def _said(text: str, key: str) -> None:
    st.container(key=f"said_{key}").chat_message("user").text(text)


def _turn(chat: ChatSession, conversation: Conversation, turn: RatedTurn, undoable: bool) -> None:
    view, record, key = chat.view, turn.record, f"{conversation.id}_{turn.number}"
    live = not (conversation.ended_by or chat.read_only or chat.jobs)
    latest = live and turn.number == conversation.turns
    _said(record.text, key)
    with st.chat_message("assistant"), st.container(key=f"turn_{key}", gap="xsmall"):
        if record.reply:
            st.container(key=f"reply_{key}").text(record.reply)
        elif record.notes:
            view.html("notes.html", notes=record.notes)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"tools_{key}"):
            view.html("tools.html", record=record)
            if latest and record.reply and record.plan.route not in ("action", "end"):
                choices.rewrites(chat, key)
            rated = (chat, conversation, turn)
            st.feedback(
                key=f"rate_{key}", default=turn.rating, on_change=_rate, args=rated, disabled=chat.read_only
            )
        outcome = cards.outcome(view, record)
        if outcome["recorded"] or outcome["changes"] or (live and undoable):
            with st.container(horizontal=True, vertical_alignment="center", key=f"changed_{key}"):
                view.html("changed.html", offer=record.offer, **outcome)
                if live and undoable:
                    sent = (view("chat.undo"), [Undo()])
                    st.button(sent[0], f"undo_{key}", icon=":material/undo:", on_click=chat.send, args=sent)
        cards.show_stored(view, record)
        if live and record.offer.quote == conversation.quote:
            choices.grant(chat, record, key)
        if record.reply and record.notes:
            view.html("notes.html", notes=record.notes)
        if latest:
            choices.show(chat, record, key)
        details = st.expander(
            view("inspector.title"), key=f"inspect_{key}", type="compact", on_change="rerun"
        )
        if details.open:
            with details:
                inspector.show(view, record)


def _rate(chat: ChatSession, conversation: Conversation, turn: RatedTurn) -> None:
    with chat.guarded():
        chat.conversations.rate(
            conversation.id, turn.number, st.session_state[f"rate_{conversation.id}_{turn.number}"]
        )

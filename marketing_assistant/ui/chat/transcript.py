"""The messages: stored turns, the one in flight, and the summary once it has ended."""

from decimal import Decimal
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from marketing_assistant.quoting.offer import Offer
from marketing_assistant.quoting.pricing import specs_of
from marketing_assistant.quoting.quote import Part
from marketing_assistant.services.conversations.service import RatedTurn
from marketing_assistant.services.conversations.workers import Job
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.ui.chat import inspector, panel
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View

FULL_TURNS = 5
PLAIN_TURNS = 15
"""Older turns are drawn as one block of text, and the rest on request, so a long chat stays quick."""
CHART_MONTHS = 12
_ZERO = Decimal(0)


def show(chat: ChatSession, conversation: Conversation) -> None:
    key = f"whole_{conversation.id}"
    first = 0 if st.session_state.get(key) else max(0, conversation.turns - FULL_TURNS)
    if first:
        label = chat.view("chat.show_all", count=conversation.turns)
        st.button(label, type="tertiary", on_click=st.session_state.__setitem__, args=(key, True))
        chat.view.html("earlier.html", turns=chat.conversations.said(conversation.id, first, PLAIN_TURNS))
    for turn in chat.conversations.turns(conversation.id, first):
        if turn.number <= conversation.turns:
            _turn(chat, conversation, turn)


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
    if conversation.summary:
        view.html("summary.html", visit=conversation.summary, ended_by=conversation.ended_by)
        with st.container(horizontal=True, gap="xsmall"):
            st.button(view("chat.continue"), on_click=chat.continue_from, args=(conversation.id,))
            panel.downloads(chat, conversation.summary, "summary")


def stream(chat: ChatSession) -> None:
    """Follows the jobs until all are done. A click or a refresh stops only the watching."""
    places = {job: _place(job) for job in chat.jobs if job.message and not job.done.is_set()}
    for job in chat.jobs:
        reply, offer = None, None
        while not job.done.wait(0.04):
            st.session_state.get("job")  # lets Streamlit stop this run for a newer one
            if job in places and job.progress.offer is not offer:
                with places[job].card.container():
                    _cards(chat.view, offer := job.progress.offer)
            if job in places and job.progress.reply != reply:
                reply = job.progress.reply
                places[job].text.text(f"{reply} ▍" if reply else chat.view("chat.thinking"))


class _Place(NamedTuple):
    text: DeltaGenerator
    card: DeltaGenerator


def _place(job: Job) -> _Place:
    st.chat_message("user").text(job.message.text if job.message else "")
    with st.chat_message("assistant"):
        return _Place(st.empty(), st.empty())


def _turn(chat: ChatSession, conversation: Conversation, turn: RatedTurn) -> None:
    view, record, key = chat.view, turn.record, f"{conversation.id}_{turn.number}"
    st.chat_message("user").text(record.text)
    with st.chat_message("assistant"):
        st.text(record.reply)
        _cards(view, record.offer)
        if record.compared:
            view.html("comparison.html", products=record.compared, specs_of=specs_of)
        with st.container(horizontal=True, vertical_alignment="center", key=f"tools_{key}"):
            view.html("tools.html", record=record)
            st.feedback(
                key=f"rate_{key}", default=turn.rating, on_change=_rate, args=(chat, conversation, turn)
            )
        if record.notes:
            view.html("notes.html", notes=record.notes)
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


def _cards(view: View, offer: Offer | None) -> None:
    if offer is None or offer.quote is None:
        return
    if offer.pitched and offer.quote.lines:
        view.html("quote.html", quote=offer.quote, intents=offer.pitched, title=view("chat.recommendation"))
    if offer.what_if and offer.what_if.lines and offer.what_if != offer.quote:
        view.html("quote.html", quote=offer.what_if, intents=(), title=view("chat.what_if"))
    for intent in offer.compared:
        part = offer.quote.parts[intent]
        view.html("saving.html", part=part, made_on=offer.quote.made_on, **_chart(part))


def _chart(part: Part) -> dict[str, object]:
    """What switching has saved by the end of each month, one-off fees included, as bar heights."""
    monthly = part.saving.monthly if part.saving else _ZERO
    net = [monthly * month - part.one_off for month in range(1, CHART_MONTHS + 1)]
    top, bottom = max(_ZERO, *net), min(_ZERO, *net)
    span = (top - bottom) or 1
    bars = [(amount, (top - max(amount, _ZERO)) / span * 100, abs(amount) / span * 100) for amount in net]
    return {"bars": bars, "zero": top / span * 100}

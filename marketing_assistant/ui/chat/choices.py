"""The buttons under a turn. Each sends commands, so nothing is read a second time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import streamlit as st

from marketing_assistant.dialogue.commands import (
    AskForHelp,
    ChooseOption,
    Command,
    HelpKind,
    RaiseNeed,
    SayNo,
    SayYes,
)
from marketing_assistant.phrases import alternative_text
from marketing_assistant.record import TurnRecord
from marketing_assistant.ui.chat import dialogs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import literal

_REWRITES: tuple[HelpKind, ...] = ("shorter", "formal", "again")


class _Button(NamedTuple):
    label: str
    commands: Sequence[Command]
    primary: bool = False


def grant(chat: ChatSession, record: TurnRecord, key: str) -> None:
    if request := record.offer.request:
        label = chat.view("chat.grant", what=dialogs.label_of(chat, request.grant))
        _row(chat, [_Button(label, request.grant, primary=True)], f"grant_{key}")


def rewrites(chat: ChatSession, key: str) -> None:
    model = chat.view.workspace.assistant().model
    for kind in _REWRITES if model and not model.paused else ():
        label = chat.view(f"chat.rewrites.{kind}")
        sent = (label, [AskForHelp(kind=kind, words=label)])
        st.button(label, f"{kind}_{key}", type="tertiary", on_click=chat.send, args=sent)


def show(chat: ChatSession, record: TurnRecord, key: str) -> None:
    """What the latest turn leaves to choose from."""
    view, say, offer = chat.view, chat.view.phrases, record.offer
    _row(chat, list(_held(chat, record)), f"held_{key}")
    if not record.state.held:
        readings = [
            _Button(dialogs.label_of(chat, each), each) for each in record.reading.alternatives if each
        ]
        _row(chat, readings, f"readings_{key}", view("chat.did_you_mean"))
    if offer.options:
        numbers = range(1, len(offer.options) + 1)
        options = [_Button(view("chat.choose_option", number=n), [ChooseOption(number=n)]) for n in numbers]
        _row(
            chat, [*options, _Button(view("chat.close_options"), [ChooseOption(number=0)])], f"options_{key}"
        )
    alternatives = [
        _Button(alternative_text(say, each), each.commands, primary=each.kind == "proposed")
        for each in offer.alternatives
    ]
    _row(chat, alternatives, f"alternatives_{key}")


def _held(chat: ChatSession, record: TurnRecord) -> Iterator[_Button]:
    view, held = chat.view, record.state.held
    if held is None:
        return
    if held.commands or len(held.candidates) == 1:
        what = dialogs.label_of(chat, held.commands or [RaiseNeed(intent=held.candidates[0])])
        yield _Button(view("chat.yes_that", what=what), [SayYes()], primary=True)
        yield _Button(view("chat.not_that"), [SayNo()])
        return
    for intent in held.candidates or view.phrases.scenarios.by_intent:
        yield _Button(view.phrases.scenario(intent), [RaiseNeed(intent=intent)])


def _row(chat: ChatSession, buttons: Sequence[_Button], key: str, lead: str = "") -> None:
    if not buttons:
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"choices_{key}"):
        if lead:
            st.caption(lead, width="content")
        for at, (label, commands, primary) in enumerate(buttons):
            st.button(
                literal(label),
                f"{at}_{key}",
                type="primary" if primary else "secondary",
                on_click=chat.send,
                args=(label, commands),
                wrap=True,
            )

"""Which dialog the chat page has open. It stays open while its edits become turns."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import uuid4

import streamlit as st

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.phrases import command_text
from marketing_assistant.ui.chat.session import ChatSession

_MAX_LABEL_CHARS = 200


class OpenDialog(NamedTuple):
    name: str
    conversation: str | None
    key: str
    """New at each opening. Widgets put it in their keys, so that abandoned edits do not come back."""


def current(chat: ChatSession) -> OpenDialog | None:
    opened: OpenDialog | None = st.session_state.get("dialog")
    return opened if opened and opened.conversation in (chat.id, None) else None


def switch_to(chat: ChatSession, name: str) -> None:
    st.session_state["dialog"] = OpenDialog(name, chat.id, uuid4().hex[:8])
    st.rerun()


def close() -> None:
    st.session_state.pop("dialog", None)


def label_of(chat: ChatSession, commands: Sequence[Command]) -> str:
    say = chat.view.phrases
    return say.listed(dict.fromkeys(command_text(say, each) for each in commands))[:_MAX_LABEL_CHARS]


def send(chat: ChatSession, commands: Sequence[Command]) -> None:
    """A turn whose message is its commands in words."""
    chat.send(label_of(chat, commands), commands)


def submit(chat: ChatSession, commands: Sequence[Command]) -> None:
    """Sends a form's commands, and draws the whole page again."""
    if not commands:
        st.info(chat.view("editor.unchanged"))
        return
    send(chat, commands)
    st.rerun()

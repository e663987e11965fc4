"""Which conversation a tab shows, and what its widgets do to it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from uuid import uuid4

import streamlit as st

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.services.conversations import Conversation, DatabaseDown
from marketing_assistant.services.conversations.workers import Job
from marketing_assistant.ui.view import View
from marketing_assistant.wording import UserError

QUICK_TURN_SECONDS = 0.15
"""A turn that ends within this is drawn once, finished, and not streamed."""


def case_name(conversation: str) -> str:
    return f"chat-{conversation[:8]}"


def delete_saved_cases(view: View, conversations: Iterable[str]) -> None:
    from marketing_assistant.evaluation.saved import delete_saved_case

    for conversation in conversations:
        delete_saved_case(view.workspace.settings.home, case_name(conversation))


class ChatSession:
    """The conversation's id is in the address, so a refresh or a bookmark finds it again."""

    input_key = "message"

    def __init__(self, view: View) -> None:
        self.view, self.conversations = view, view.workspace.conversations(view.user)
        self.conversation: Conversation | None = None
        self.jobs: list[Job] = []
        self._loaded = False
        self._drawn = uuid4().hex

    @property
    def id(self) -> str | None:
        return st.query_params.get("c") or st.session_state.get("conversation")

    @property
    def read_only(self) -> bool:
        """Whether the conversation is a colleague's. It is known once `load` has run."""
        return self.conversation is not None and self.conversation.owner != self.view.user.name

    def select(self, conversation: str | None) -> None:
        st.session_state["conversation"] = conversation
        st.session_state.pop("job", None)
        if conversation is None:
            st.query_params.pop("c", None)
        elif st.query_params.get("c") != conversation:
            st.query_params["c"] = conversation

    def load(self) -> None:
        """Jobs are read before the conversation, so that a turn stored in between is not missed."""
        job: Job | None = st.session_state.get("job")
        if job and job.done.wait(QUICK_TURN_SECONDS):
            self.select(job.conversation)
            if job.error:
                self._refused(job.error, job.message.text if job.message else "")
                st.rerun()
        if self.id:
            try:
                self.jobs = self.conversations.jobs(self.id)
                self.conversation = self.conversations.open(self.id)
            except DatabaseDown:
                raise
            except UserError as error:
                self.select(None)
                self.view.refuse(error)
            else:
                self.select(self.id)
                if self.read_only:  # it is shown only while the address names it
                    st.session_state["conversation"] = None
                if self.jobs:
                    st.session_state["job"] = self.jobs[-1]
        self._loaded = True

    def changed(self) -> bool:
        """Whether the stored conversation has moved on from the one on screen."""
        shown, fresh = self.conversation, self._loaded
        self._loaded = False
        if shown is None or fresh:
            return False
        try:
            now = self.conversations.open(shown.id)
        except UserError as error:
            return not isinstance(error, DatabaseDown)
        return (now.turns, now.summary, now.owner) != (shown.turns, shown.summary, shown.owner)

    def submit(self) -> None:
        self.send(st.session_state[self.input_key] or "")

    def send(self, text: str, acts: Sequence[Command] | None = None) -> None:
        """The same message from the same drawing of the page, as from a double click, counts once."""
        with self.guarded(text if acts is None else ""):
            message_id = f"{self._drawn} {text} {acts}"
            self.follow(
                self.conversations.send(self.id, text, acts, self.view.language, message_id=message_id)
            )

    def delete(self, conversation: str) -> None:
        """The case that it was saved as goes too."""
        self.conversations.delete(conversation)
        delete_saved_cases(self.view, [conversation])
        self.select(None)

    def end(self, conversation: str) -> None:
        with self.guarded():
            self.follow(self.conversations.end(conversation))

    def continue_from(self, conversation: str) -> None:
        with self.guarded():
            self.follow(self.conversations.continue_from(conversation))

    @contextmanager
    def guarded(self, typed: str = "") -> Iterator[None]:
        """For callbacks. A refusal is shown above the input, and what was typed goes back into it."""
        try:
            yield
        except UserError as error:
            self._refused(error, typed)

    def show_refusal(self) -> None:
        if refusal := st.session_state.pop("refusal", None):
            self.view.refuse(refusal[0])
            if refusal[1]:
                st.session_state[self.input_key] = refusal[1]

    def _refused(self, error: UserError, typed: str) -> None:
        st.session_state["refusal"] = (error, typed)

    def follow(self, job: Job) -> None:
        self.select(job.conversation)
        st.session_state["job"] = job

"""Runs a turn and stores it with all that it causes, and ends conversations."""

import time
from collections.abc import Callable
from contextlib import suppress

from marketing_assistant.assistant import Assistant, Progress
from marketing_assistant.dialogue.state import State
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.accounts.user import LOCAL
from marketing_assistant.store.conversations import (
    AlreadyAnswered,
    Conflict,
    Conversation,
    ConversationChange,
    ConversationStore,
    InboxMessage,
    new_conversation,
)
from marketing_assistant.store.database import DatabaseDown
from marketing_assistant.visit import Ending, visit_of
from marketing_assistant.wording import say

HISTORY_TURNS = 16


def storable(text: str) -> str:
    """Text without what a database refuses: NUL and half a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()


class TurnRunner:
    """If another process stores a turn first, this one runs again from the new state."""

    def __init__(self, store: ConversationStore, assistant: Callable[[], Assistant]) -> None:
        self._store, self._assistant = store, assistant

    def answer(self, message: InboxMessage, progress: Progress) -> str:
        """Answers a message from the page exactly once. Returns the conversation that took the turn."""
        while seen := self._store.get(message.conversation):
            with suppress(Conflict):
                return self._run(None if seen.ended_by else seen, seen, message.text, progress, message)[0]
        raise AlreadyAnswered

    def chat(self, session: str, text: str) -> TurnRecord:
        """A turn of a terminal session. It is stored by the time that this returns."""
        self._assistant().check(text)
        session, text = storable(session), storable(text)
        while True:
            seen = self._store.of_session(session)
            timed_out = seen is not None and self.expire(seen)
            like = new_conversation(LOCAL.name, State(), session)
            with suppress(Conflict):
                record = self._run(None if timed_out else seen, like, text, Progress())[1]
                notice = (say(record.state.language, "reply.note.timed_out"),) if timed_out else ()
                return record.but(notes=notice + record.notes)

    def end(self, conversation: str, ending: Ending) -> None:
        while (seen := self._store.get(conversation)) and not seen.ended_by:
            with suppress(Conflict):
                self._end(seen, ending)

    def expire(self, seen: Conversation) -> bool:
        """Ends the conversation if it has been idle for too long."""
        idle = time.time() - seen.active_at > self._assistant().settings.idle_seconds
        if not idle or seen.ended_by or self._store.waiting(seen.id):
            return False
        with suppress(Conflict):
            self._end(seen, "timeout")
            return True
        return False

    def expire_all(self) -> None:
        for seen in self._store.idle(time.time() - self._assistant().settings.idle_seconds):
            self.expire(seen)

    def _end(self, seen: Conversation, ending: Ending) -> None:
        summary = visit_of(self._assistant().scenarios, seen.state, seen.quote)
        with self._store.change() as change:
            change.end(seen, ending, summary)

    def _run(
        self,
        seen: Conversation | None,
        like: Conversation,
        text: str,
        progress: Progress,
        message: InboxMessage | None = None,
    ) -> tuple[str, TurnRecord]:
        """With no open conversation, the turn starts one that has the owner and the session of `like`."""
        assistant, fresh = self._assistant(), State(language=like.state.language)
        history = self._store.history(seen.id, seen.turns, HISTORY_TURNS) if seen else ()
        record = assistant.turn(
            seen.state if seen else fresh, text, history, message.acts if message else None, progress
        )
        with self._store.change() as change:
            if message:
                change.take(message)
            if seen and record.closed and record.plan.route != "end":
                change.end(seen, "next_customer", record.closed)
                seen = None
            if seen is None:
                change.create(seen := new_conversation(like.owner, fresh, like.session))
            _add_turn(change, seen, record, assistant)
        for question in record.unanswered:
            with suppress(DatabaseDown):  # the turn is stored, so it must not be reported as lost
                assistant.knowledge.record_unanswered(question, record.state.focus, seen.id)
        return seen.id, record


def _add_turn(
    change: ConversationChange, seen: Conversation, record: TurnRecord, assistant: Assistant
) -> None:
    after, flow = seen.but(state=record.state, quote=record.offer.quote), record.plan.flow
    if record.closed and record.plan.route == "end":
        ending = "next_customer" if record.plan.next_customer else "goodbye"
        after = seen.but(
            state=record.closed.state, quote=record.closed.quote, ended_by=ending, summary=record.closed
        )
    change.add_turn(seen, after, record.model_dump(mode="json"), record.tokens)
    if flow and flow.stage == "run" and flow.action != "clear":
        change.add_lead(seen.id, flow.action, visit_of(assistant.scenarios, record.state, record.offer.quote))

"""Runs a turn and stores it with all that it causes, and ends conversations."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from marketing_assistant.assistant import Assistant, Progress
from marketing_assistant.dialogue.commands import AskQuestion, Command, DecideApproval
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.conversations.earlier import (
    EarlierDeals,
    agrees_to_continue,
    has_deal,
    says_continue,
)
from marketing_assistant.services.conversations.versions import keep_version
from marketing_assistant.services.customers.filing import Filing
from marketing_assistant.store.accounts import Profile
from marketing_assistant.store.conversations import (
    AlreadyAnswered,
    Conflict,
    Conversation,
    ConversationChange,
    ConversationStore,
    InboxMessage,
    QuoteVersion,
    new_conversation,
)
from marketing_assistant.store.database import Database, DatabaseDown
from marketing_assistant.visit import Ending, Visit, visit_of
from marketing_assistant.wording import UserError

HISTORY_TURNS = 16


class Answered(NamedTuple):
    conversation: str
    """Where the turn went. A message after an ending starts a new conversation."""
    record: TurnRecord


def successor(ended: Conversation) -> Conversation:
    """The empty conversation that takes a message after an ending. It remembers one that timed out."""
    resumable = {"conversation": ended.id} if ended.ended_by == "timeout" else None
    return new_conversation(
        ended.owner, State(language=ended.state.language), ended.session, resumable=resumable
    )


class TurnRunner:
    """If another process stores a turn first, this one runs again from the new state."""

    def __init__(
        self, database: Database, assistant: Callable[[], Assistant], profile: Callable[[str], Profile]
    ) -> None:
        self._store, self._earlier = ConversationStore(database), EarlierDeals(database)
        self._assistant, self.profile = assistant, profile
        self._summarising = threading.Lock()

    def answer(self, message: InboxMessage, progress: Progress) -> Answered:
        """Answers a message exactly once. A repeat gets the stored answer."""
        while not (stored := self._store.answer_to(message.id)):
            seen = self._store.get(message.conversation)
            if seen and seen.ended_by and seen.session is not None:
                seen = self._store.of_session(seen.session)
            if seen is None:
                raise UserError("errors.no_conversation")
            with suppress(Conflict, AlreadyAnswered):
                return self._run(seen, message, progress)
        return Answered(stored[0], TurnRecord.model_validate(stored[1]))

    def carried_over(self, earlier: Conversation) -> State:
        return self._earlier.carried_over(earlier)

    def decide(self, seen: Conversation, decision: DecideApproval, text: str) -> TurnRecord:
        """Adds a team lead's decision as a turn. It neither reopens the conversation nor keeps it alive."""
        record = self._assistant().turn(seen.state, text, acts=[decision])
        visit, today = self._visit(record), self._assistant().settings.today()
        after = seen.but(state=visit.state, quote=visit.quote, summary=visit if seen.summary else None)
        with self._store.change() as change:
            change.add_turn(seen, after, record.model_dump(mode="json"), record.tokens, None)
            replace(_filing(change, seen, visit, today), decided=True).write(change.customers)
        return record

    def keep_version(self, seen: Conversation) -> QuoteVersion:
        assistant, profile = self._assistant(), self.profile(seen.owner)
        today = assistant.settings.today()
        with self._store.change() as change:
            now = _stored(change, seen)
            if not (now.quote and now.quote.lines):
                raise UserError("customers.no_quote")
            visit = visit_of(assistant.scenarios, now.state.within(assistant.scenarios), now.quote)
            if not now.ended_by or not now.opportunity_id:
                replace(_filing(change, now, visit, today), in_earnest=True).write(change.customers)
            return keep_version(change, _stored(change, seen), visit, profile, today)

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
        assistant, profile = self._assistant(), self.profile(seen.owner)
        summary = visit_of(assistant.scenarios, seen.state, seen.quote)
        with self._store.change() as change:
            change.end(seen, ending, summary)
            _keep_quoted(change, seen, summary, profile, assistant.settings.today())
        if assistant.model and has_deal(seen.state, seen.quote):
            threading.Thread(target=self._advise, args=(assistant, seen), name="summary", daemon=True).start()

    def _advise(self, assistant: Assistant, ended: Conversation) -> None:
        """Adds the model's next step to a stored summary. Nobody waits for it, and one runs at a time."""
        with self._summarising, suppress(DatabaseDown):
            history = self._store.history(ended.id, ended.turns, HISTORY_TURNS)
            summary = assistant.summarise(ended.state, ended.quote, history)
            self._store.replace_summary(ended.id, ended.turns, summary)

    def _run(self, found: Conversation, message: InboxMessage, progress: Progress) -> Answered:
        assistant = self._assistant()
        seen = successor(found) if found.ended_by else found
        record, resumed = self._reply(assistant, seen, message, progress)
        record, resumable = (record, None) if resumed else self._earlier.with_offer(assistant, seen, record)
        visit, flow, today = self._visit(record), record.plan.flow, assistant.settings.today()
        action = flow.action if flow and flow.stage == "run" else None
        profile = self.profile(seen.owner) if action == "lead" or record.closed else Profile()
        ending = None
        if record.plan.route == "end":
            ending = "next_customer" if record.plan.next_customer else "goodbye"

        with self._store.change() as change:
            change.take(message)
            if seen is not found:
                change.create(seen)
            if record.closed and not ending:
                change.end(seen, "next_customer", record.closed)
                _filing(change, seen, record.closed, today).write(change.customers)
                _keep_quoted(change, seen, record.closed, profile, today)
                change.create(seen := successor(seen))
                # The next customer's conversation keeps nothing about the last one.
                record = record.but(closed=visit_of(assistant.scenarios, State(), None))
            after = seen.but(state=visit.state, quote=visit.quote, active_at=time.time(), resumable=resumable)
            after = after.but(ended_by=ending, summary=visit if ending else None)
            change.add_turn(seen, after, record.model_dump(mode="json"), record.tokens, message.id)
            if resumed:
                change.customers.forget_conversation(seen.id)
                change.customers.link(seen.id, resumed.customer_id, resumed.opportunity_id)
                seen = seen.but(state=resumed.state.but(customer=visit.state.customer), quote=resumed.quote)
            if action == "clear":
                change.customers.link(seen.id, None, None)
            else:
                continued = bool(resumed or (seen.opportunity_id and not seen.turns))
                filing = replace(_filing(change, seen, visit, today), submitted=action, in_earnest=continued)
                filing.write(change.customers)
            if action == "lead" or ending:
                _keep_quoted(change, seen, visit, profile, today)
        for question in record.unanswered:
            with suppress(DatabaseDown):  # the turn is stored, so it must not be reported as lost
                assistant.knowledge.record_unanswered(question, record.state.focus, seen.id)
        return Answered(seen.id, record)

    def _reply(
        self, assistant: Assistant, seen: Conversation, message: InboxMessage, progress: Progress
    ) -> tuple[TurnRecord, Conversation | None]:
        """The turn, and the earlier conversation whose deal it took up, if it did."""

        def turn(of: Conversation, state: State, text: str, acts: Sequence[Command] | None) -> TurnRecord:
            history = self._store.history(of.id, of.turns, HISTORY_TURNS)
            recall = partial(self._earlier.last_quote, seen, text)
            advice = self._store.advice(of.id, of.turns, HISTORY_TURNS) if assistant.model else ()
            return assistant.turn(state, text, history, acts, progress, recall, advice)

        earlier = self._earlier.offered(seen) if message.acts is None else None
        if not (earlier and says_continue(message.text)):
            record = turn(seen, seen.state, message.text, message.acts)
            if not (earlier and agrees_to_continue(seen, record)):
                return record, None
        state = self._earlier.carried_over(earlier, seen.state)
        if seen.resumable and seen.resumable.text:
            record = turn(earlier, state, seen.resumable.text, None)
            if record.plan.route == "assist" or _changes_the_deal(record.plan):
                return record.but(text=message.text), earlier
        return turn(earlier, state, message.text, [AskQuestion(topic="quote")]), earlier

    def _visit(self, record: TurnRecord) -> Visit:
        if record.closed and record.plan.route == "end":
            return record.closed
        return visit_of(self._assistant().scenarios, record.state, record.offer.quote)


def _changes_the_deal(plan: Plan) -> bool:
    return bool(
        plan.entered or plan.dropped or plan.recorded or plan.applied or plan.preferred or plan.what_if
    )


def _keep_quoted(
    change: ConversationChange, seen: Conversation, visit: Visit, profile: Profile, today: date
) -> None:
    """The quote that a lead or a visit ends with counts as sent, where the customer has a record."""
    now = _stored(change, seen)
    if now.customer_id and visit.quote and visit.quote.lines:
        keep_version(change, now, visit, profile, today)


def _filing(change: ConversationChange, seen: Conversation, visit: Visit, today: date) -> Filing:
    return Filing(_stored(change, seen), seen.state, seen.quote, visit, today)


def _stored(change: ConversationChange, seen: Conversation) -> Conversation:
    """A merge or a hand-over may have changed its owner and its links since it was read."""
    if now := change.get(seen.id):
        return now
    raise UserError("errors.no_conversation")

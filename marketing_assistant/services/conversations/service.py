"""One user's conversations. Every call checks that she may see, or change, the conversation."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import (
    AskForHelp,
    AskQuestion,
    Command,
    DecideApproval,
    RememberFact,
    only,
)
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Language
from marketing_assistant.record import TurnRecord
from marketing_assistant.reply.facts import History
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.conversations.turns import TurnRunner, successor
from marketing_assistant.services.conversations.workers import Job, Workers
from marketing_assistant.store.conversations import (
    Conflict,
    Conversation,
    ConversationStore,
    Heading,
    InboxMessage,
    QuoteVersion,
    new_conversation,
)
from marketing_assistant.store.customers import Customer
from marketing_assistant.store.database import storable
from marketing_assistant.wording import UserError, say

MAX_TITLE_CHARS = 60


class RatedTurn(NamedTuple):
    number: int
    rating: int | None
    record: TurnRecord


class ConversationService:
    def __init__(
        self,
        user: User,
        store: ConversationStore,
        turns: TurnRunner,
        workers: Workers,
        assistant: Callable[[], Assistant],
    ) -> None:
        self._user, self._store, self._turns, self._workers = user, store, turns, workers
        self._assistant = assistant

    def headings(self, search: str = "", limit: int = 20) -> list[Heading]:
        self._user.confirm()
        return self._store.headings(self._user.name, storable(search.strip()), limit)

    def open(self, conversation: str) -> Conversation:
        """The conversation as it stands now, which may be timed out."""
        found = self._store.get(storable(conversation))
        if found is None or not self._user.may_see(found.owner):
            raise UserError("errors.no_conversation")
        return self.open(conversation) if self._turns.expire(found) else found

    def turns(self, conversation: str, after: int = 0) -> list[RatedTurn]:
        stored = self._store.turns(self.open(conversation).id, after)
        return [
            RatedTurn(each.number, each.rating, TurnRecord.model_validate(each.record)) for each in stored
        ]

    def said(self, conversation: str, last: int, count: int) -> History:
        return self._store.history(self.open(conversation).id, last, count)

    def send(
        self,
        conversation: str | None,
        text: str,
        acts: Sequence[Command] | None = None,
        language: Language = "zh",
        *,
        message_id: str | None = None,
        session: str | None = None,
    ) -> Job:
        """Answers a message in the background. After an ending it starts afresh.

        A message that is sent again with the same `message_id` is applied once. `session` is a name that
        stands for its latest conversation, in place of `conversation`.
        """
        self._user.confirm()
        session = None if session is None else storable(session)
        while True:
            current = self._own(conversation) if conversation else self._of_session(session)
            if current is None:
                target = new_conversation(self._user.name, State(language=language), session)
            else:
                target = successor(current) if current.ended_by else current
            with suppress(Conflict):
                return self._deliver(target, target is not current, text, acts, message_id, session)

    def continue_from(self, conversation: str, text: str = "", acts: Sequence[Command] = ()) -> Job:
        """A new conversation with the deal of an ended one, quoted at today's prices.

        With `text` and `acts`, that is its first turn.
        """
        old = self._own(conversation)
        links = {"customer_id": old.customer_id, "opportunity_id": old.opportunity_id}
        new = new_conversation(self._user.name, self._turns.carried_over(old), title=old.title, **links)
        text = text or say(old.state.language, "customers.resume.continued")
        return self._deliver(new.but(quote=old.quote), True, text, acts or [AskQuestion(topic="quote")])

    def start_with(
        self, customer: Customer, language: Language, text: str = "", acts: Sequence[Command] = ()
    ) -> Job:
        """A new conversation that knows who the customer is, and has no deal yet."""
        self._require_owner(customer.owner)
        known = [RememberFact(kind="trade", words=customer.trade)] if customer.trade else []
        if len(customer.addresses) == 1:
            known.append(RememberFact(kind="address", words=customer.addresses[0]))
        if (ends := customer.contract_end) and ends >= self._assistant().settings.today():
            words = say(language, "customers.contract_ends", y=ends.year, m=ends.month)
            known.append(RememberFact(kind="other", words=words, due=ends))
        state = State(
            language=language,
            customer=customer.name,
            contact=next(iter(customer.contacts), ""),
            notes=(*known, *customer.facts),
        )
        new = new_conversation(self._user.name, state, customer_id=customer.id)
        if acts:
            return self._deliver(new, True, text, acts)
        with self._store.change() as change:
            change.create(new)
        job = Job(new.id, None)
        job.done.set()
        return job

    def draft_follow_up(self, customer: Customer, conversation: str | None, language: Language) -> Job:
        """Asks for a follow-up message in the deal's conversation, or in a new one if that has ended."""
        text = say(language, "customers.today.drafting")
        acts = [AskForHelp(kind="follow_up", words=text)]
        if conversation is None:
            return self.start_with(customer, language, text, acts)
        if self._own(conversation).ended_by:
            return self.continue_from(conversation, text, acts)
        return self.send(conversation, text, acts)

    def decide(self, conversation: str, seen_turns: int, decision: DecideApproval, text: str) -> TurnRecord:
        """A team lead's decision on the quote as it stood after `seen_turns`, whoever owns it."""
        seen, decision = self.open(conversation), self._signed(decision)
        if seen.turns == seen_turns:
            with suppress(Conflict):
                return self._turns.decide(seen, decision, storable(text))
        raise UserError("customers.changed")

    def keep_version(self, conversation: str) -> QuoteVersion:
        """The quote as a numbered version, in the name of the conversation's owner."""
        return self._turns.keep_version(self.open(conversation))

    def take_over(self, conversation: str) -> None:
        """Makes a colleague's conversation the team lead's own, together with its customer."""
        self._user.require_admin()
        conversation = self.open(conversation).id
        with self._store.change() as change:
            change.customers.hand_over_conversation(conversation, self._user.name)

    def jobs(self, conversation: str) -> list[Job]:
        return self._workers.jobs(self.open(conversation).id)

    def end(self, conversation: str) -> Job:
        """Ends it once any reply in flight is stored."""
        self._workers.jobs(self._own(conversation).id)
        return self._workers.end(conversation)

    def rate(self, conversation: str, number: int, rating: int | None) -> None:
        """1 is thumbs up and 0 is thumbs down."""
        self._store.rate(self._own(conversation).id, number, rating)

    def rename(self, conversation: str, title: str) -> None:
        self._store.rename(self._own(conversation).id, storable(title.strip())[:MAX_TITLE_CHARS])

    def delete(self, conversation: str) -> None:
        """A team lead may delete anyone's."""
        self._store.delete(self.open(conversation).id)

    def _own(self, conversation: str) -> Conversation:
        found = self.open(conversation)
        self._require_owner(found.owner)
        return found

    def _require_owner(self, owner: str) -> None:
        if not self._user.may_see(owner) or owner != self._user.name:
            raise UserError("customers.read_only")

    def _of_session(self, session: str | None) -> Conversation | None:
        """The first account takes over a session's conversation, and the terminal may still go on with it."""
        found = None if session is None else self._store.of_session(session)
        return self.open(found.id) if found else None

    def _signed(self, decision: DecideApproval) -> DecideApproval:
        self._user.require_admin()
        name = self._turns.profile(self._user.name).display_name or self._user.name
        return decision.but(by=name, comment=storable(decision.comment))

    def _deliver(
        self,
        target: Conversation,
        is_new: bool,
        text: str,
        acts: Sequence[Command] | None,
        message_id: str | None = None,
        session: str | None = None,
    ) -> Job:
        """A session's caller waits and hears of a failure, so its message is not kept for a later try."""
        self._assistant().check(text := storable(text))
        if acts and only(acts, DecideApproval):
            acts = [self._signed(each) if isinstance(each, DecideApproval) else each for each in acts]
        key = json.dumps([self._user.name, session, uuid4().hex if message_id is None else message_id])
        message = InboxMessage(
            id=hashlib.sha256(key.encode()).hexdigest()[:32],
            conversation=target.id,
            at=time.time(),
            text=text,
            acts=None if acts is None else tuple(acts),
        )
        with self._store.change() as change:
            if earlier := change.conversation_with(message.id):
                message = message.but(conversation=earlier)
            else:
                if is_new:
                    change.create(target)
                if session is None:
                    change.receive(message)
        return self._workers.answer(message)

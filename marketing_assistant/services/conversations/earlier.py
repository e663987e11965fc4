"""Finds the deal that a message goes back to, after a timeout or with a returning customer."""

import re
from datetime import datetime

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import MakeSmallTalk, SayYes
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.customers.names import alike, mentioned, named
from marketing_assistant.store.conversations import Conversation, ConversationStore, Resumable
from marketing_assistant.store.customers import CustomerStore
from marketing_assistant.store.database import Database
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import entry, say


def has_deal(state: State, quote: Quote | None) -> bool:
    return bool(state.needs or (quote and quote.lines))


def says_continue(text: str) -> bool:
    plain = re.sub(r"[\W_]", "", folded(text))
    return any(re.fullmatch(entry(language, "customers.resume.words"), plain) for language in ("zh", "en"))


def agrees_to_continue(seen: Conversation, record: TurnRecord) -> bool:
    """Whether the message is a plain yes to a reply that asked whether to continue."""
    commands = record.reading.commands
    return (
        seen.resumable is not None
        and seen.resumable.asked_in == seen.turns
        and bool(commands)
        and all(
            isinstance(each, SayYes) or (isinstance(each, MakeSmallTalk) and each.kind == "ok")
            for each in commands
        )
    )


class EarlierDeals:
    def __init__(self, database: Database) -> None:
        self._conversations, self._customers = ConversationStore(database), CustomerStore(database)

    def offered(self, seen: Conversation) -> Conversation | None:
        """The conversation that this one has offered to continue, if it is still the same owner's."""
        found = self._conversations.get(seen.resumable.conversation) if seen.resumable else None
        return found if found and found.owner == seen.owner else None

    def carried_over(self, earlier: Conversation, since: State | None = None) -> State:
        """The deal for a later visit, with the record's name and contact and what was noted `since`."""
        state = earlier.state.but(
            pitched={}, told=(), held=None, flow=None, offered=None, lead_submitted=False
        )
        with self._customers.read() as rows:
            customer = rows.get(earlier.customer_id)
        if customer:
            known = state.contact in customer.contacts or not state.contact
            contact = state.contact if known else next(iter(customer.contacts), "")
            state = state.but(customer=customer.name, contact=contact)
        if since is None:
            return state
        notes = tuple(dict.fromkeys(state.notes + since.notes))
        return state.but(notes=notes, contact=since.contact or state.contact)

    def last_quote(self, seen: Conversation, text: str, name: str) -> Quote | None:
        earlier = self._of_customer(seen, text, name)
        if not earlier and not name and (offered := self.offered(seen)):
            earlier = [offered]
        return next((each.quote for each in earlier if each.quote and each.quote.lines), None)

    def with_offer(
        self, assistant: Assistant, seen: Conversation, record: TurnRecord
    ) -> tuple[TurnRecord, Resumable | None]:
        """The record with any offer to continue, and the offer that stands after it."""
        if record.closed:
            return record, None
        state, quote = record.state, record.offer.quote
        timed_out = None if seen.turns else self.offered(seen)
        known = self._newly_named(seen, record)
        if timed_out and not known:
            record = record.but(notes=(say(state.language, "customers.resume.ended"), *record.notes))
        earlier = known or (None if state.customer else timed_out)
        if earlier is None or not has_deal(earlier.state, earlier.quote):
            moved_on = has_deal(state, quote) and (state.needs, quote) != (seen.state.needs, seen.quote)
            return record, seen.resumable if seen.turns and not moved_on else None

        deal = _described(assistant, earlier, Phrases(assistant.scenarios, state.language))
        if has_deal(seen.state, seen.quote):
            named_now = state.customer != seen.state.customer
            other = say(state.language, "customers.resume.other", deal=deal)
            return _noting(record, other) if named_now else record, None
        note = say(state.language, f"customers.resume.{'known' if known else 'timed_out'}", deal=deal)
        offer = Resumable(conversation=earlier.id, text=record.text)
        if has_deal(state, quote) or _stands_alone(record.plan, greeting_too=not known):
            return _noting(record, note), offer
        asking = record.but(
            reply=say(state.language, "customers.resume.question"),
            notes=(*(() if known else record.notes[:1]), note),
            plan=record.plan.but(route="clarify", unread=()),
            unanswered=(),
        )
        return asking, offer.but(asked_in=seen.turns + 1)

    def _newly_named(self, seen: Conversation, record: TurnRecord) -> Conversation | None:
        """The latest deal of a known customer whom this message names for the first time."""
        name = record.state.customer
        if record.pressed or (seen.customer_id and name == seen.state.customer):
            return None
        theirs = self._of_customer(seen, record.text, name)
        found = next((each for each in theirs if has_deal(each.state, each.quote)), None)
        offered_before = seen.resumable.conversation if seen.resumable and seen.turns else None
        return found if found and found.id != offered_before else None

    def _of_customer(self, seen: Conversation, text: str, name: str) -> list[Conversation]:
        """The other conversations with the customer who is meant, the latest first."""
        customer = seen.customer_id if name == seen.state.customer else None
        if customer is None:
            with self._customers.read() as rows:
                names = rows.names(seen.owner)
            similar = alike(names, name)
            only_similar = similar[0] if len(similar) == 1 else None
            customer = (named(names, name) or only_similar) if name else mentioned(names, text)
        found = self._conversations.of_customer(customer) if customer else []
        return [each for each in found if each.id != seen.id]


def _noting(record: TurnRecord, note: str) -> TurnRecord:
    return record.but(notes=(*record.notes, note))


def _stands_alone(plan: Plan, greeting_too: bool) -> bool:
    """Whether the turn made sense without the earlier deal."""
    return (
        plan.route in ("product", "knowledge", "action")
        or any(question.topic == "last_quote" for question in plan.questions)
        or (not plan.unread and any(note.kind not in ("customer", "contact") for note in plan.notes))
        or (greeting_too and plan.chat in ("greeting", "identity", "help", "thanks"))
    )


def _described(assistant: Assistant, earlier: Conversation, phrases: Phrases) -> str:
    """The customer, the day, the needs and the monthly price, in one line."""
    day = datetime.fromtimestamp(earlier.active_at, assistant.settings.time_zone).date()
    parts = [earlier.state.customer, str(day), phrases.listed(map(phrases.scenario, earlier.state.needs))]
    if earlier.quote and earlier.quote.lines:
        monthly = phrases.money(earlier.quote.paid_monthly)
        parts.append(say(phrases.language, "customers.per_month", amount=monthly))
    return " · ".join(filter(None, parts))

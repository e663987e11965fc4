"""Finds the deal that a message goes back to, after a timeout or with a returning customer."""

import re
from datetime import datetime

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import MakeSmallTalk, SayYes
from marketing_assistant.dialogue.state import State
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.customers.names import alike, mentioned, named
from marketing_assistant.store.conversations import Conversation, ConversationStore, Resumable
from marketing_assistant.store.customers import CustomerStore
from marketing_assistant.store.database import Database
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import entry, say


def carried_over(state: State) -> State:
    """A deal as a later visit takes it up, without what the earlier one was in the middle of."""
    return state.but(pitched={}, told=(), held=None, flow=None, offered=None, lead_submitted=False)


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

    def last_quote(self, seen: Conversation, text: str, name: str) -> Quote | None:
        earlier = self._of_customer(seen, text, name)
        if not earlier and not name and (offered := self.offered(seen)):
            earlier = [offered]
        return next((each.quote for each in earlier if each.quote and each.quote.lines), None)

    def with_offer(
        self, assistant: Assistant, seen: Conversation, record: TurnRecord
    ) -> tuple[TurnRecord, Resumable | None]:
        """The record with any offer to continue, and the offer that stands after it."""
        state, language = record.state, record.state.language
        if record.closed:
            return record, None
        newly_named = not record.pressed and (not seen.customer_id or state.customer != seen.state.customer)
        known = self._of_customer(seen, record.text, state.customer) if newly_named else []
        earlier = next((each for each in known if has_deal(each.state, each.quote)), None)
        if earlier and seen.turns and seen.resumable and seen.resumable.conversation == earlier.id:
            earlier = None
        reason = "known"
        if earlier is None and not seen.turns and (earlier := self.offered(seen)):
            reason = "timed_out"
            record = record.but(notes=(say(language, "customers.resume.ended"), *record.notes))
            if state.customer or not has_deal(earlier.state, earlier.quote):
                return record, None
        if earlier is None:
            moved_on = (state.needs, record.offer.quote) != (seen.state.needs, seen.quote)
            return record, None if moved_on and has_deal(state, record.offer.quote) else seen.resumable

        deal = described(assistant, earlier, Phrases(assistant.scenarios, language))
        if has_deal(seen.state, seen.quote):
            if state.customer == seen.state.customer:
                return record, None
            return record.but(notes=(*record.notes, say(language, "customers.resume.other", deal=deal))), None
        offer = Resumable(conversation=earlier.id, text=record.text)
        note = say(language, f"customers.resume.{reason}", deal=deal)
        answered = record.plan.route in ("product", "knowledge", "action") or any(
            question.topic == "last_quote" for question in record.plan.questions
        )
        greeted = reason == "timed_out" and record.plan.chat in ("greeting", "identity", "help", "thanks")
        if answered or greeted:
            return record.but(notes=(*record.notes, note)), offer.but(text="")
        if has_deal(state, record.offer.quote):
            return record.but(notes=(*record.notes, note)), offer
        asking = record.but(
            reply=say(language, "customers.resume.question"),
            notes=(*record.notes[: reason == "timed_out"], note),
            plan=record.plan.but(route="clarify", unread=()),
            unanswered=(),
        )
        return asking, offer.but(asked_in=seen.turns + 1)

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


def described(assistant: Assistant, earlier: Conversation, phrases: Phrases) -> str:
    """The customer, the day, the needs and the monthly price, in one line."""
    day = datetime.fromtimestamp(earlier.active_at, assistant.settings.time_zone).date()
    parts = [earlier.state.customer, str(day), phrases.listed(map(phrases.scenario, earlier.state.needs))]
    if earlier.quote and earlier.quote.lines:
        monthly = phrases.money(earlier.quote.monthly_total)
        parts.append(say(phrases.language, "customers.per_month", amount=monthly))
    return " · ".join(filter(None, parts))

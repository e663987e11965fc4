"""Keeps a customer's record and opportunity in step with a conversation.

Only what a turn changed is written, so whatever someone edited on the record stays.
"""

import re
import time
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from dateutil.relativedelta import relativedelta

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.services.customers.names import named
from marketing_assistant.services.customers.steps import with_step
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.customers import Customer, CustomerRows, FollowUp, Opportunity
from marketing_assistant.visit import Visit


@dataclass(frozen=True)
class Filing:
    """One step of a conversation, from `before` to `visit`."""

    conversation: Conversation
    """As it is stored now, for its owner and its links."""
    before: State
    quote_before: Quote | None
    visit: Visit
    today: date
    submitted: str | None = None
    """`lead` or `human`, where that flow ran."""
    in_earnest: bool = False
    """The deal was continued or its quote was sent, so it is now the opportunity's own."""
    decided: bool = False
    """A team lead decided on the quote."""

    def write(self, rows: CustomerRows) -> None:
        customer = self._customer(rows)
        if customer is None:
            return
        known = self.before if customer.id == self.conversation.customer_id else State()
        rows.save(_learned(customer, known, self.visit.state, self.today))
        steps = [
            FollowUp(words=note.words, due=note.due)
            for note in _new_notes(known, self.visit.state)
            if note.kind == "next_step"
        ]
        opportunity = self._opportunity(rows, customer, wanted=bool(steps or self.submitted))
        if opportunity:
            for step in steps:
                opportunity = opportunity.with_follow_ups(
                    *with_step(opportunity.follow_ups, step, self.today)
                )
            rows.save_opportunity(self._followed(opportunity))
        rows.link(self.conversation.id, customer.id, opportunity.id if opportunity else None)

    def _customer(self, rows: CustomerRows) -> Customer | None:
        conversation, name = self.conversation, self.visit.state.customer
        linked = rows.get(conversation.customer_id)
        if linked and (not name or name == self.before.customer):
            return linked
        if not name:
            return Customer(owner=conversation.owner) if self._worth_a_record() else None
        known = rows.get(named(rows.names(conversation.owner), name))
        if linked and known and linked.id == known.id:
            return linked
        only_here = linked and not linked.entered and rows.conversation_ids(linked.id) <= {conversation.id}
        if linked and (only_here or not linked.name):
            if known is None:
                return linked.but(name=name)
            rows.absorb(known := merged(known, linked.but(name="")), linked.id)
        return known or Customer(owner=conversation.owner, name=name)

    def _worth_a_record(self) -> bool:
        """Whether there is something to come back to, though the customer has no name yet."""
        state = self.visit.state
        return bool(
            state.contact
            or self.submitted
            or self.in_earnest
            or self.decided
            or _given(state, "contract_months_left")
            or any(note.kind == "next_step" for note in state.notes)
        )

    def _opportunity(self, rows: CustomerRows, customer: Customer, wanted: bool) -> Opportunity | None:
        """The conversation's own, else an open one about the same things, else a new one."""
        theirs, topics = rows.opportunities(customer.id), _topics(self.visit)

        def same_deal(each: Opportunity) -> bool:
            return not topics or not _topics(each.visit) or bool(topics & _topics(each.visit))

        own = next((each for each in theirs if each.id == self.conversation.opportunity_id), None)
        if own and own.conversation != self.conversation.id and not self.in_earnest and not same_deal(own):
            own = None
        if own and own.is_open and customer.id != self.conversation.customer_id:
            # It began before the name showed that the customer is known, perhaps with this very deal.
            twins = (each for each in theirs if each.id != own.id and each.is_open and same_deal(each))
            if twin := next(twins, None):
                rows.replace_opportunity(own.id, twin.id)
                return _joined(twin, own)
        if own and (own.is_open or not self._goes_beyond(own)):
            return own
        if not topics and not wanted:
            return None
        won = own.quote if own and own.stage == "won" else None
        new = Opportunity(customer_id=customer.id, owner=customer.owner, won_before=won)
        return next((each for each in theirs if each.is_open and same_deal(each)), new)

    def _goes_beyond(self, closed: Opportunity) -> bool:
        """Whether this step brings business that a won, lost or closed opportunity does not cover."""
        changed = _ordered(self.visit.quote) != _ordered(self.quote_before)
        if closed.stage != "won":
            return changed or bool(self.submitted)
        amounts = _amounts(self.visit, closed.quote)
        differs = _ordered(self.visit.quote) != _ordered(closed.quote)
        more = amounts["monthly"] > 0 or amounts["one_off"] > 0
        return differs and (bool(self.submitted) or (changed and more))

    def _followed(self, opportunity: Opportunity) -> Opportunity:
        """A conversation that has only just met an earlier deal does not overwrite it."""
        if self.submitted:
            opportunity = opportunity.but(
                submitted_at=opportunity.submitted_at or time.time(),
                wants_person=opportunity.wants_person or self.submitted == "human",
            )
        if self.decided or opportunity.conversation == self.conversation.id or self.in_earnest:
            opportunity = opportunity.but(approval_decided_at=time.time() if self.decided else None)
        worked_on = self.conversation.opportunity_id == opportunity.id and (
            _ordered(self.visit.quote) != _ordered(self.quote_before)
        )
        takes_over = _topics(self.visit) and (self.in_earnest or self.submitted or worked_on)
        follows = opportunity.conversation in (None, self.conversation.id) or not _topics(opportunity.visit)
        if not opportunity.is_open or not (follows or takes_over):
            return opportunity
        old, after = opportunity.quote, opportunity.but(conversation=self.conversation.id, visit=self.visit)
        new = after.quote
        if _priced(new) != _priced(old):
            after = after.but(**_amounts(self.visit, after.won_before))
        if (new and new.valid_until) != (old and old.valid_until):
            after = after.but(expires=new and new.valid_until)
        if new and self.visit.state.agreed and not self.before.agreed:
            return after.but(stage="following")
        return after.but(stage="quoted") if new and after.stage == "new" else after


def merged(kept: Customer, other: Customer) -> Customer:
    """One record with all that either knows. Where they disagree, `kept` wins."""
    name = kept.name or other.name
    names = dict.fromkeys((*kept.other_names, other.name, *other.other_names))
    return kept.but(
        name=name,
        other_names=tuple(each for each in names if each and each != name),
        entered=kept.entered or other.entered,
        created_at=min(kept.created_at, other.created_at),
        **{key: getattr(kept, key) or getattr(other, key) for key in ("trade", "carrier", "contract_end")},
        **{
            key: tuple(dict.fromkeys(getattr(kept, key) + getattr(other, key)))
            for key in ("contacts", "addresses", "facts")
        },
    )


def _joined(kept: Opportunity, other: Opportunity) -> Opportunity:
    return kept.with_follow_ups(*kept.follow_ups, *other.follow_ups).but(
        conversation=other.conversation if other.submitted_at and other.quote else kept.conversation,
        submitted_at=kept.submitted_at or other.submitted_at,
        wants_person=kept.wants_person or other.wants_person,
    )


def _learned(customer: Customer, old: State, new: State, today: date) -> Customer:
    if new.contact and new.contact != old.contact:
        others = (each for each in customer.contacts if not _replaces(new.contact, each, each == old.contact))
        customer = customer.but(contacts=(new.contact, *others))
    for note in _new_notes(old, new):
        if note.kind == "trade":
            customer = customer.but(trade=note.words)
        elif note.kind == "address":
            customer = customer.but(addresses=tuple(dict.fromkeys((*customer.addresses, note.words))))
        elif note.kind != "next_step" and note not in customer.facts:
            customer = customer.but(facts=(*customer.facts, note))
    if (carrier := _given(new, "carrier", since=old)) is not None:
        customer = customer.but(carrier=str(carrier))
    if (months := _given(new, "contract_months_left", since=old)) is not None:
        end = today + relativedelta(months=round(months)) if months else None
        customer = customer.but(contract_end=end, contract_reminded=False)
    return customer


def _replaces(new: str, old: str, same_conversation: bool) -> bool:
    """Whether a contact completes or corrects an earlier one, and is not a second person."""
    if old in new:
        return True
    new_person, old_person = (re.sub(r"[\W\d]", "", each) for each in (new, old))
    both_numbers = all(re.search(r"\d{3}", each) for each in (new, old))
    return same_conversation and both_numbers and (new_person in old_person or old_person in new_person)


def _new_notes(old: State, new: State) -> list[RememberFact]:
    return [note for note in new.notes if note not in old.notes]


def _given(state: State, slot: str, since: State | None = None) -> Any:
    """The slot's value in any scenario, if it is not the value that the scenario had in `since`."""
    earlier = since.needs if since else {}
    values = ((given.get(slot), earlier.get(intent, {}).get(slot)) for intent, given in state.needs.items())
    return next((now for now, was in values if now is not None and now != was), None)


def _topics(visit: Visit | None) -> set[str]:
    return {*visit.state.needs, *(name for name, _ in _ordered(visit.quote))} if visit else set()


def _ordered(quote: Quote | None) -> list[tuple[str, int]]:
    return sorted((line.product, line.quantity) for line in quote.lines) if quote else []


def _priced(quote: Quote | None) -> object:
    return quote and (_ordered(quote), quote.paid_monthly, quote.one_off_total)


def _amounts(visit: Visit, won: Quote | None) -> dict[str, Decimal]:
    """The quote's totals as they are paid, less the lines of a won quote that the deal still carries."""
    quote, topics, zero = visit.quote, _topics(visit), Decimal(0)
    if quote is None:
        return dict.fromkeys(("monthly", "one_off", "conceded"), zero)
    carried = [line for line in won.lines if {line.intent, line.product} & topics] if won else []
    payment, conceded_before = quote.terms.payment, conceded(won) if won and carried else zero
    paid_before = fen(sum((line.amount(payment) for line in carried), zero) / MONTHS[payment])
    return {
        "monthly": max(zero, quote.paid_monthly - paid_before),
        "one_off": max(zero, quote.one_off_total - sum(line.one_off for line in carried)),
        "conceded": max(zero, conceded(quote) - conceded_before),
    }


def conceded(quote: Quote) -> Decimal:
    """What concessions take off a month, under the quote's own payment."""
    scale = quote.paid_monthly / quote.monthly_total if quote.monthly_total else 1
    return fen((quote.list_total - quote.monthly_total) * scale)

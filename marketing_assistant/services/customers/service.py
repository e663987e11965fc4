"""One user's customer records and opportunities. Every call checks that she may see the customer."""

import time
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.customers.filing import merged
from marketing_assistant.services.customers.names import alike, named
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.conversations import Conversation, ConversationStore, QuoteVersion
from marketing_assistant.store.customers import (
    OPEN_STAGES,
    Customer,
    CustomerRows,
    CustomerStore,
    FollowUp,
    Opportunity,
    SalesStage,
)
from marketing_assistant.store.database import storable
from marketing_assistant.store.lists import CustomerRow
from marketing_assistant.wording import UserError

MAX_FIELD_CHARS = 500
_EDITED = {"name", "trade", "contacts", "addresses", "carrier", "contract_end", "facts"}


class CustomerFile(NamedTuple):
    """All that is known of a customer. Each list has the latest first."""

    customer: Customer
    opportunities: list[Opportunity]
    conversations: list[Conversation]
    versions: list[QuoteVersion]


def field_text(text: str) -> str:
    """What someone typed into a field, as it is stored."""
    if len(text := storable(text).strip()) > MAX_FIELD_CHARS:
        raise UserError("customers.long_field", limit=MAX_FIELD_CHARS, start=text[:12])
    return text


def tidied(customer: Customer) -> Customer:
    def each_once(texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(field_text, texts))))

    facts = (each.but(words=storable(each.words).strip()) for each in customer.facts)
    return customer.but(
        **{key: field_text(getattr(customer, key)) for key in ("name", "trade", "carrier")},
        **{key: each_once(getattr(customer, key)) for key in ("contacts", "addresses")},
        facts=tuple(dict.fromkeys(each for each in facts if each.words)),
        entered=True,
    )


class CustomerService:
    def __init__(self, workspace: Workspace, user: User) -> None:
        self._workspace, self._user = workspace, user
        self._store = CustomerStore(workspace.database)

    def get(self, customer: str) -> CustomerRow:
        with self._store.read() as rows:
            found = self._visible(rows, customer)
            return CustomerRow(found, rows.opportunities(found.id))

    def file(self, customer: str) -> CustomerFile:
        (found, opportunities), store = self.get(customer), ConversationStore(self._workspace.database)
        return CustomerFile(found, opportunities, store.of_customer(found.id), store.versions(found.id))

    def similar(self, customer: Customer) -> list[Customer]:
        """Other records that she may see, and whose name suggests that they are the same customer."""
        only = self._user.scope()
        with self._store.read() as rows:
            others = (key for key in alike(rows.names(only), customer.name) if key != customer.id)
            return list(filter(None, map(rows.get, list(others)[:5])))

    def add(self, **fields: Any) -> Customer:
        self._user.confirm()
        customer = tidied(Customer(owner=self._user.name, **fields))
        with self._store.change() as rows:
            _require_free_name(rows, customer)
            rows.save(customer)
        return customer

    def edit(self, seen: Customer, **fields: Any) -> None:
        """Writes only the fields that differ from `seen`, so what a chat added meanwhile stays."""
        changes = {key: fields[key] for key in fields.keys() & _EDITED if fields[key] != getattr(seen, key)}
        with self._store.change() as rows:
            now = self._visible(rows, seen.id)
            after = tidied(now.but(**changes))
            if after.name != now.name:
                _require_free_name(rows, after)
                after = merged(after, Customer(owner=now.owner, name=now.name))
            rows.save(after.but(contract_reminded=False) if "contract_end" in changes else after)

    def merge(self, kept: str, other: str) -> None:
        """The other record's conversations and opportunities go to `kept` and to its owner."""
        with self._store.change() as rows:
            first, second = self._visible(rows, kept), self._visible(rows, other)
            if first.id == second.id:
                raise UserError("customers.merge_itself")
            rows.absorb(merged(first, second), second.id)

    def hand_over(self, customers: Sequence[str], owner: str) -> None:
        if owner not in (each.name for each in self._workspace.accounts.all(self._user)):
            raise UserError("accounts.unknown", name=owner)
        with self._store.change() as rows:
            for customer in customers:
                rows.hand_over(customer, owner)

    def delete(self, customer: str) -> set[str]:
        """Deletes everything about the customer, and returns the ids of the conversations that went."""
        with self._store.change() as rows:
            gone = rows.delete(self._visible(rows, customer).id)
        self._workspace.database.purge_log()
        return gone

    def add_follow_up(self, customer: str, follow_up: FollowUp) -> None:
        if not (words := field_text(follow_up.words)):
            raise UserError("customers.no_step")
        with self._store.change() as rows:
            rows.plan(self._visible(rows, customer), follow_up.but(words=words))

    def update_opportunity(
        self,
        seen: Opportunity,
        stage: SalesStage,
        follow_ups: Iterable[FollowUp],
        monthly: Decimal | None = None,
        lost_reason: str = "",
    ) -> None:
        """Refuses if it changed after `seen` was read. A won one changes only if a team lead reopens it."""
        monthly = seen.monthly if monthly is None else monthly
        steps = [each.but(words=field_text(each.words)) for each in follow_ups]
        lost_reason = field_text(lost_reason) if stage == "lost" else ""
        if any(each.due and not each.words for each in steps):
            raise UserError("customers.no_step")
        if stage == "lost" and not lost_reason:
            raise UserError("customers.no_reason")
        if monthly < 0:
            raise UserError("customers.negative")
        with self._store.change() as rows:
            now = rows.opportunity(seen.id)
            customer = self._visible(rows, now.customer_id if now else "")
            if now is None or now.changed_at != seen.changed_at:
                raise UserError("visits.stale")
            reopened = stage != "won" and self._user.role == "admin"
            if now.stage == "won" and (stage, monthly) != ("won", now.monthly) and not reopened:
                raise UserError("customers.frozen")
            after = now.but(stage=stage, monthly=monthly, lost_reason=lost_reason, wants_person=False)
            if stage in OPEN_STAGES:
                after = after.but(closed_at=None, owner=customer.owner)
            elif stage != now.stage:
                after = after.but(closed_at=time.time(), approval_decided_at=None)
                if stage == "won":
                    rows.save(customer.but(contract_reminded=True))
            rows.save_opportunity(after.with_follow_ups(*(each for each in steps if each.words)))

    def _visible(self, rows: CustomerRows, customer: str) -> Customer:
        found = rows.get(storable(customer))
        if not self._user.may_see(found.owner if found else "") or found is None:
            raise UserError("customers.not_found")
        return found


def _require_free_name(rows: CustomerRows, customer: Customer) -> None:
    if not customer.name:
        raise UserError("customers.no_name")
    others = [each for each in rows.names(customer.owner) if each[1] != customer.id]
    if named(others, customer.name):
        raise UserError("customers.name_taken", name=customer.name)

"""Customers and their opportunities."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any, Literal, TypeVar
from uuid import uuid4

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Table, Text, cast, or_, select

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Money, Quote
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations, customers, opportunities
from marketing_assistant.visit import Visit

CUSTOMERS_LOCK = 7_310_041
"""Whatever changes conversations, customers or the links between them takes this lock."""

SalesStage = Literal["new", "quoted", "following", "won", "lost", "closed"]
"""`closed` is neither won nor lost: a duplicate, or nothing to follow up."""
OPEN_STAGES: tuple[SalesStage, ...] = ("new", "quoted", "following")


class _Owned(Frozen):
    id: str = Field(default_factory=lambda: uuid4().hex)
    owner: str
    created_at: float = Field(default_factory=lambda: time.time())
    changed_at: float = Field(default_factory=lambda: time.time())


class Customer(_Owned):
    name: str = ""
    """It is empty where there was something to follow up before anyone gave a name."""
    other_names: tuple[str, ...] = ()
    """The names of records that were merged into this one, and its own earlier ones."""
    trade: str = ""
    contacts: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    carrier: str = ""
    contract_end: date | None = None
    contract_reminded: bool = False
    """The reminder of `contract_end` was ticked off."""
    facts: tuple[RememberFact, ...] = ()
    entered: bool = False
    """Someone typed, edited or imported the record, so it outlives its conversations."""


class FollowUp(Frozen):
    words: str
    due: date | None = None


class Opportunity(_Owned):
    customer_id: str
    conversation: str | None = None
    """The conversation whose deal it follows."""
    stage: SalesStage = "new"
    monthly: Money = Decimal(0)
    one_off: Money = Decimal(0)
    conceded: Money = Decimal(0)
    """What concessions take off the monthly amount."""
    follow_ups: tuple[FollowUp, ...] = ()
    """What is still to do, the soonest first. The first one is the next step."""
    expires: date | None = None
    """The quote's last valid day, until the reminder of it is ticked off."""
    lost_reason: str = ""
    wants_person: bool = False
    approval_decided_at: float | None = None
    """When a team lead decided on the quote, until the owner has acted on it."""
    visit: Visit | None = None
    won_before: Quote | None = None
    """The won quote that the deal goes on from. Its lines are no part of the amount."""
    submitted_at: float | None = None
    closed_at: float | None = None

    @property
    def is_open(self) -> bool:
        return self.stage in OPEN_STAGES

    @property
    def quote(self) -> Quote | None:
        return self.visit.quote if self.visit and self.visit.quote and self.visit.quote.lines else None

    def with_follow_ups(self, *follow_ups: FollowUp) -> "Opportunity":
        in_order = sorted(dict.fromkeys(follow_ups), key=lambda each: each.due or date.max)
        return self.but(follow_ups=tuple(in_order))


OwnedRow = TypeVar("OwnedRow", Customer, Opportunity)


def from_row(kind: type[OwnedRow], row: Any) -> OwnedRow:
    """The row may have other columns too, such as `due`, which is only there to be queried."""
    return kind(**{name: row[name] for name in kind.model_fields})


def customer_matches(search: str) -> ColumnElement[bool]:
    c = customers.c
    texts = (c.name, c.trade, *(cast(each, Text) for each in (c.other_names, c.contacts, c.addresses)))
    return or_(*(each.icontains(search, autoescape=True) for each in texts))


class CustomerRows:
    """Reads and writes within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, customer: str | None) -> Customer | None:
        return next(iter(self.where(customers.c.id == customer)), None)

    def where(self, *conditions: ColumnElement[bool]) -> list[Customer]:
        query = select(customers).where(*conditions).order_by(customers.c.changed_at.desc())
        return [from_row(Customer, row) for row in self._connection.execute(query).mappings()]

    def names(self, owner: str | None) -> list[tuple[str, str]]:
        """Each name of the owner's customers, or of everyone's, with its id. The latest changed is first."""
        c = customers.c
        query = select(c.id, c.name, c.other_names).order_by(c.changed_at.desc())
        rows = self._connection.execute(query if owner is None else query.where(c.owner == owner))
        return [(name, key) for key, first, others in rows for name in (first, *others) if name]

    def opportunity(self, opportunity: str | None) -> Opportunity | None:
        return next(iter(self._opportunities(opportunities.c.id == opportunity)), None)

    def opportunities(self, customer: str) -> list[Opportunity]:
        """The most recently changed comes first."""
        return self._opportunities(opportunities.c.customer_id == customer)

    def conversation_ids(self, customer: str) -> set[str]:
        linked = select(conversations.c.id).where(conversations.c.customer_id == customer)
        return set(self._connection.scalars(linked))

    def save(self, customer: Customer) -> None:
        self._put(customers, customer.model_dump(mode="json"))

    def save_opportunity(self, opportunity: Opportunity) -> None:
        row = opportunity.model_dump(mode="json")
        self._put(opportunities, row | {"due": next((each["due"] for each in row["follow_ups"]), None)})

    def plan(self, customer: Customer, follow_up: FollowUp) -> None:
        """Adds a follow-up to the latest open opportunity, or to a new one."""
        theirs = self.opportunities(customer.id)
        if not any(follow_up in each.follow_ups for each in theirs):
            new = Opportunity(customer_id=customer.id, owner=customer.owner)
            target = next((each for each in theirs if each.is_open), new)
            self.save_opportunity(target.with_follow_ups(*target.follow_ups, follow_up))

    def replace_opportunity(self, old: str, new: str) -> None:
        linked = conversations.update().where(conversations.c.opportunity_id == old)
        self._connection.execute(linked, {"opportunity_id": new})
        self._connection.execute(opportunities.delete().where(opportunities.c.id == old))

    def link(self, conversation: str, customer: str | None, opportunity: str | None) -> None:
        query = conversations.update().where(conversations.c.id == conversation)
        self._connection.execute(query, {"customer_id": customer, "opportunity_id": opportunity})

    def hand_over(self, customer: str, owner: str) -> None:
        """What was won or lost stays in the figures of whoever won or lost it."""
        still_open = (opportunities.c.customer_id == customer) & opportunities.c.stage.in_(OPEN_STAGES)
        for query in (
            customers.update().where(customers.c.id == customer),
            conversations.update().where(conversations.c.customer_id == customer),
            opportunities.update().where(still_open),
        ):
            self._connection.execute(query, {"owner": owner})

    def hand_over_conversation(self, conversation: str, owner: str) -> None:
        """Its customer goes with it."""
        same = conversations.c.id == conversation
        self._connection.execute(conversations.update().where(same), {"owner": owner})
        if customer := self._connection.scalar(select(conversations.c.customer_id).where(same)):
            self.hand_over(customer, owner)

    def absorb(self, kept: Customer, other: str) -> None:
        """Moves the other record's conversations and opportunities to `kept`, and removes it."""
        self.save(kept)
        for table in (conversations, opportunities):
            self._connection.execute(
                table.update().where(table.c.customer_id == other), {"customer_id": kept.id}
            )
        self._connection.execute(customers.delete().where(customers.c.id == other))
        self.hand_over(kept.id, kept.owner)

    def delete(self, customer: str) -> set[str]:
        """With its opportunities and conversations. Returns the ids of the conversations."""
        c = conversations.c
        followed = select(opportunities.c.conversation).where(opportunities.c.customer_id == customer)
        theirs = (c.customer_id == customer) | (c.customer_id.is_(None) & c.id.in_(followed))
        gone = set(self._connection.scalars(conversations.delete().where(theirs).returning(c.id)))
        self._connection.execute(customers.delete().where(customers.c.id == customer))
        return gone

    def forget_conversation(self, conversation: str) -> None:
        """Removes the opportunities and the customer that nothing but this conversation speaks of."""
        c = conversations.c
        found = self._connection.execute(
            select(c.customer_id, c.started_at).where(c.id == conversation)
        ).first()
        if found is None:
            return
        touched = {found.customer_id}
        for each in self._opportunities(opportunities.c.conversation == conversation):
            others = select(c.id).where(c.opportunity_id == each.id, c.id != conversation)
            if heir := self._connection.scalars(others.order_by(c.active_at.desc())).first():
                self.save_opportunity(each.but(conversation=heir))
            elif each.created_at < found.started_at:
                self.save_opportunity(each.but(conversation=None, visit=None, expires=None))
            else:
                self._connection.execute(opportunities.delete().where(opportunities.c.id == each.id))
            touched.add(each.customer_id)
        for customer in filter(None, map(self.get, touched)):
            if not (
                customer.entered
                or self.conversation_ids(customer.id) - {conversation}
                or self.opportunities(customer.id)
            ):
                self._connection.execute(customers.delete().where(customers.c.id == customer.id))

    def _opportunities(self, condition: ColumnElement[bool]) -> list[Opportunity]:
        query = select(opportunities).where(condition).order_by(opportunities.c.changed_at.desc())
        return [from_row(Opportunity, row) for row in self._connection.execute(query).mappings()]

    def _put(self, table: Table, row: dict[str, Any]) -> None:
        row |= {"changed_at": time.time()}
        if not self._connection.execute(table.update().where(table.c.id == row["id"]), row).rowcount:
            self._connection.execute(table.insert(), row)


class CustomerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def read(self) -> Iterator[CustomerRows]:
        with self._database.read() as connection:
            yield CustomerRows(connection)

    @contextmanager
    def change(self) -> Iterator[CustomerRows]:
        with self._database.write(CUSTOMERS_LOCK) as connection:
            yield CustomerRows(connection)

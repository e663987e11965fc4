"""Visits, opportunities and customers as lists. The database filters and pages."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import InstanceOf
from sqlalchemy import ColumnElement, Connection, Select, Text, cast, func, or_, select, union

from marketing_assistant.frozen import Frozen
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.customers import (
    OPEN_STAGES,
    Customer,
    Opportunity,
    SalesStage,
    customer_matches,
    from_row,
)
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations, customers, opportunities, turns

SqlCondition = ColumnElement[bool]
Listed = TypeVar("Listed")

_BATCH = 500
_C, _K, _O = conversations.c, customers.c, opportunities.c


class DateRange(NamedTuple):
    """Days of the team's time zone, both ends included."""

    first: date
    last: date
    zone: tzinfo

    @property
    def since(self) -> float:
        return datetime.combine(self.first, time(), self.zone).timestamp()

    @property
    def until(self) -> float:
        return datetime.combine(self.last + timedelta(1), time(), self.zone).timestamp()

    def covers(self, at: ColumnElement[float]) -> SqlCondition:
        return (at >= self.since) & (at < self.until)


class Filter(Frozen):
    owner: str | None = None
    search: str = ""
    searched_intents: tuple[str, ...] = ()
    searched_owners: tuple[str, ...] = ()
    """This and `searched_intents` are those whose name, as a row shows it, holds the search."""
    intent: str | None = None
    period: InstanceOf[DateRange] | None = None
    ended: bool | None = None
    """For visits."""
    stage: SalesStage | None = None
    """For opportunities."""


class ListPage(NamedTuple, Generic[Listed]):
    rows: list[Listed]
    total: int


class VisitRow(NamedTuple):
    conversation: Conversation
    customer: Customer | None
    opportunity: Opportunity | None


class OpportunityRow(NamedTuple):
    opportunity: Opportunity
    customer: Customer


class CustomerRow(NamedTuple):
    customer: Customer
    opportunities: list[Opportunity]
    """The most recently changed comes first."""


class ListStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def owners(self) -> list[str]:
        with self._database.read() as connection:
            return sorted(connection.scalars(union(select(_C.owner), select(_K.owner), select(_O.owner))))

    def visits(self, wanted: Filter, offset: int, limit: int) -> ListPage[VisitRow]:
        """The latest first."""
        query = select(_C.id).order_by(_C.active_at.desc(), _C.id)
        query = query.where(*_of_deal(wanted, _C.owner, _C.state["needs"], _C.quote["lines"], _visit_says))
        if wanted.owner is not None:
            query = query.where(_C.owner == wanted.owner)
        if period := wanted.period:
            query = query.where(_C.active_at >= period.since, _C.started_at < period.until)
        if wanted.ended is not None:
            query = query.where(_C.ended_by.is_not(None) if wanted.ended else _C.ended_by.is_(None))
        with self._database.read() as connection:
            ids, total = _page(connection, query, offset, limit)
            found = [Conversation(**row) for row in _load(connection, _C.id, ids)]
            of = _customers(connection, [each.customer_id for each in found])
            rows = _load(connection, _O.id, [each.opportunity_id for each in found])
        about = {row["id"]: from_row(Opportunity, row) for row in rows}
        return ListPage(
            [VisitRow(each, of.get(each.customer_id), about.get(each.opportunity_id)) for each in found],
            total,
        )

    def opportunities(
        self, wanted: Filter, offset: int, limit: int, *, only_owner: bool = False
    ) -> ListPage[OpportunityRow]:
        """The latest first. An owner's are her customers' or, with `only_owner`, those in her name."""
        query = select(_O.id).join(customers).order_by(_O.changed_at.desc(), _O.id)
        needs, lines = _O.visit["state"]["needs"], _O.visit["quote"]["lines"]
        query = query.where(*_of_deal(wanted, _O.owner, needs, lines, _opportunity_says))
        if wanted.owner is not None:
            query = query.where((_O.owner if only_owner else _K.owner) == wanted.owner)
        if wanted.stage:
            query = query.where(_O.stage == wanted.stage)
        if period := wanted.period:
            query = query.where(_O.changed_at >= period.since, _O.created_at < period.until)
        with self._database.read() as connection:
            ids, total = _page(connection, query, offset, limit)
            return ListPage(_with_customers(connection, ids), total)

    def customers(self, wanted: Filter, offset: int, limit: int) -> ListPage[CustomerRow]:
        query = select(_K.id).order_by(_K.changed_at.desc(), _K.id)
        if wanted.owner is not None:
            query = query.where(_K.owner == wanted.owner)
        if wanted.search:
            query = query.where(customer_matches(wanted.search) | _K.owner.in_(wanted.searched_owners))
        with self._database.read() as connection:
            ids, total = _page(connection, query, offset, limit)
            return ListPage(_with_opportunities(connection, ids), total)

    def needing_attention(self, owner: str, contracts_until: date, quotes: DateRange) -> list[CustomerRow]:
        """The owner's customers for whom today's list may have something."""
        expiring = _O.stage.in_(OPEN_STAGES) & _O.expires.between(str(quotes.first), str(quotes.last))
        pending = or_(_O.due.is_not(None), _O.wants_person, _O.approval_decided_at.is_not(None), expiring)
        contract = ~_K.contract_reminded & (_K.contract_end <= str(contracts_until))
        query = select(_K.id).where(_K.owner == owner)
        query = query.where(contract | _K.id.in_(select(_O.customer_id).where(pending)))
        with self._database.read() as connection:
            return _with_opportunities(connection, list(connection.scalars(query)))


def _has(search: str, *texts: Any) -> SqlCondition:
    return or_(*(text.icontains(search, autoescape=True) for text in texts))


def _visit_says(search: str) -> SqlCondition:
    return or_(
        _has(search, _C.title, _C.state["customer"].as_string(), _C.state["contact"].as_string()),
        _C.id.in_(select(turns.c.conversation).where(_has(search, turns.c.text))),
        _C.customer_id.in_(select(_K.id).where(customer_matches(search))),
        _C.opportunity_id.in_(select(_O.id).where(_has(search, cast(_O.follow_ups, Text)))),
    )


def _opportunity_says(search: str) -> SqlCondition:
    return or_(
        customer_matches(search),
        _has(search, cast(_O.follow_ups, Text), _O.lost_reason),
        _O.conversation.in_(select(_C.id).where(_has(search, _C.title))),
        _O.conversation.in_(select(turns.c.conversation).where(_has(search, turns.c.text))),
    )


def _of_deal(wanted: Filter, owner: Any, needs: Any, lines: Any, says: Any) -> list[SqlCondition]:
    """The scenario filter, and a search that finds whatever a row shows."""

    def raised(intent: str) -> SqlCondition:
        condition: SqlCondition = needs[intent].as_string().is_not(None)
        return condition

    conditions = [raised(wanted.intent)] if wanted.intent else []
    if wanted.search:
        quoted = lines.as_string().regexp_match(f'(?i)"product": ?"[^"]*{re.escape(wanted.search)}')
        named = (owner.in_(wanted.searched_owners), *map(raised, wanted.searched_intents))
        conditions.append(or_(says(wanted.search), quoted, *named))
    return conditions


def _page(connection: Connection, query: Select[Any], offset: int, limit: int) -> tuple[list[str], int]:
    """One pass gives a page of ids and how many there are in all."""
    found = connection.execute(query.add_columns(func.count().over()).offset(offset).limit(limit)).all()
    if found or not offset:
        return [row[0] for row in found], found[0][1] if found else 0
    return [], _page(connection, query, 0, 1)[1]


def _load(connection: Connection, column: Any, wanted: Sequence[str | None]) -> list[Any]:
    """The rows with these keys, in the order of the keys."""
    order = {key: at for at, key in enumerate(dict.fromkeys(filter(None, wanted)))}
    keys = list(order)
    batches = (column.in_(keys[at : at + _BATCH]) for at in range(0, len(keys), _BATCH))
    found = (connection.execute(select(column.table).where(batch)).mappings() for batch in batches)
    return sorted((row for rows in found for row in rows), key=lambda row: order[row[column.name]])


def _customers(connection: Connection, ids: Sequence[str | None]) -> dict[str | None, Customer]:
    return {row["id"]: from_row(Customer, row) for row in _load(connection, _K.id, ids)}


def _with_customers(connection: Connection, ids: list[str]) -> list[OpportunityRow]:
    found = [from_row(Opportunity, row) for row in _load(connection, _O.id, ids)]
    of = _customers(connection, [each.customer_id for each in found])
    return [OpportunityRow(each, of[each.customer_id]) for each in found if each.customer_id in of]


def _with_opportunities(connection: Connection, ids: list[str]) -> list[CustomerRow]:
    rows = {key: CustomerRow(customer, []) for key, customer in _customers(connection, ids).items()}
    for row in sorted(_load(connection, _O.customer_id, list(rows)), key=lambda row: -row["changed_at"]):
        rows[row["customer_id"]].opportunities.append(from_row(Opportunity, row))
    return list(rows.values())

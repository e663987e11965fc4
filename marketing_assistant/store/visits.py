"""Visits and leads as lists and as counts. The database filters, pages and adds up."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, case, func, literal, or_, select

from marketing_assistant.frozen import Frozen
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations, leads, turns
from marketing_assistant.store.unanswered import unanswered
from marketing_assistant.visit import Visit

LeadKind = Literal["lead", "human"]
LeadStatus = Literal["new", "following", "won", "closed"]
SqlCondition = ColumnElement[bool]

_HOUR = 3600
_BATCH = 500
_C = conversations.c


class DateRange(NamedTuple):
    """Days of the server's time zone, both ends included."""

    first: date
    last: date

    @property
    def since(self) -> float:
        return datetime.combine(self.first, datetime.min.time()).timestamp()

    @property
    def until(self) -> float:
        return datetime.combine(self.last + timedelta(1), datetime.min.time()).timestamp()


class Filter(Frozen):
    owner: str | None = None
    search: str = ""
    intent: str | None = None
    period: DateRange | None = None
    ended: bool | None = None
    """For visits."""
    status: LeadStatus | None = None
    """This and `kind` are for leads."""
    kind: LeadKind | None = None


class Lead(Frozen):
    id: str
    conversation: str
    kind: LeadKind
    at: float
    status: LeadStatus
    next_step: str
    visit: Visit
    """As it was submitted."""


class Listed(NamedTuple):
    conversation: Conversation
    leads: tuple[Lead, ...]


class Page(NamedTuple):
    rows: list[Listed]
    total: int


class Disliked(Frozen):
    conversation: str
    owner: str
    at: float
    text: str
    reply: str


class Figures(NamedTuple):
    daily: dict[str, Counter[date]]
    """`visits`, `quotes`, `quoted` (yuan a month), `leads`, `unanswered`, `disliked` and `tokens`."""
    scenarios: Counter[str]
    statuses: Counter[str]
    disliked: list[Disliked]
    """The latest."""


def _within(at: ColumnElement[float], period: DateRange) -> SqlCondition:
    return (at >= period.since) & (at < period.until)


def _matching(wanted: Filter, column: Any, *path: str) -> list[SqlCondition]:
    """What visits and leads are both filtered by. `path` leads to the state in a JSON column."""

    def state(*keys: str) -> Any:
        return column[(*path, *keys)].as_string()

    conditions = [] if wanted.owner is None else [_C.owner == wanted.owner]
    if wanted.intent:
        conditions.append(state("needs", wanted.intent).is_not(None))
    if wanted.search:

        def has(text: Any) -> Any:
            return text.icontains(wanted.search, autoescape=True)

        steps = leads.alias()
        conditions.append(
            or_(
                *map(has, (_C.title, state("customer"), state("contact"))),
                _C.id.in_(select(turns.c.conversation).where(has(turns.c.text))),
                _C.id.in_(select(steps.c.conversation).where(has(steps.c.next_step))),
            )
        )
    return conditions


def _page(connection: Connection, query: Select[Any], offset: int, limit: int) -> tuple[list[str], int]:
    """One pass gives a page of ids and how many there are in all."""
    found = connection.execute(query.add_columns(func.count().over()).offset(offset).limit(limit)).all()
    if found or not offset:
        return [row[0] for row in found], found[0][1] if found else 0
    return [], _page(connection, query, 0, 1)[1]


def _load(connection: Connection, column: Any, keys: Sequence[str]) -> list[dict[str, Any]]:
    batches = (column.in_(keys[at : at + _BATCH]) for at in range(0, len(keys), _BATCH))
    found = (connection.execute(select(column.table).where(batch)).mappings() for batch in batches)
    return [dict(row) for rows in found for row in rows]


class VisitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def owners(self) -> list[str]:
        with self._database.read() as connection:
            return list(connection.scalars(select(_C.owner).distinct().order_by(_C.owner)))

    def visits(self, wanted: Filter, offset: int, limit: int) -> Page:
        """The latest first, each with all of its leads."""
        query = select(_C.id).where(*_matching(wanted, _C.state)).order_by(_C.active_at.desc(), _C.id)
        if period := wanted.period:
            query = query.where(_C.active_at >= period.since, _C.started_at < period.until)
        if wanted.ended is not None:
            query = query.where(_C.ended_by.is_not(None) if wanted.ended else _C.ended_by.is_(None))
        with self._database.read() as connection:
            ids, total = _page(connection, query, offset, limit)
            found = {row["id"]: Conversation(**row) for row in _load(connection, _C.id, ids)}
            made: dict[str, tuple[Lead, ...]] = {}
            for row in sorted(_load(connection, leads.c.conversation, ids), key=lambda row: -row["at"]):
                made[row["conversation"]] = (*made.get(row["conversation"], ()), Lead(**row))
        return Page([Listed(found[key], made.get(key, ())) for key in ids if key in found], total)

    def leads(self, wanted: Filter, offset: int, limit: int) -> Page:
        """The latest first, a row for each lead."""
        query = select(leads.c.id).join(conversations).order_by(leads.c.at.desc(), leads.c.id)
        query = query.where(*_matching(wanted, leads.c.visit, "state"))
        if wanted.status:
            query = query.where(leads.c.status == wanted.status)
        if wanted.kind:
            query = query.where(leads.c.kind == wanted.kind)
        if wanted.period:
            query = query.where(_within(leads.c.at, wanted.period))
        with self._database.read() as connection:
            ids, total = _page(connection, query, offset, limit)
            found = {row["id"]: Lead(**row) for row in _load(connection, leads.c.id, ids)}
            parents = _load(connection, _C.id, [lead.conversation for lead in found.values()])
        of = {row["id"]: Conversation(**row) for row in parents}
        kept = (found[key] for key in ids if key in found and found[key].conversation in of)
        return Page([Listed(of[lead.conversation], (lead,)) for lead in kept], total)

    def update_lead(self, seen: Lead, owner: str | None, status: LeadStatus, next_step: str) -> bool:
        """False where the lead is gone, is not the owner's, or was changed after it was read."""
        c = leads.c
        query = leads.update().where(c.id == seen.id, c.status == seen.status, c.next_step == seen.next_step)
        if owner is not None:
            query = query.where(c.conversation.in_(select(_C.id).where(_C.owner == owner)))
        with self._database.write() as connection:
            return bool(connection.execute(query.values(status=status, next_step=next_step)).rowcount)

    def figures(self, period: DateRange, owner: str | None, most_disliked: int) -> Figures:
        with self._database.read() as connection:
            tally, down = _Tally(connection, period, owner), turns.c.rating == 0
            monthly = _C.quote["monthly_total"].as_float()
            daily = {
                **tally.daily(
                    _C.started_at, visits=literal(1), quotes=case((monthly > 0, 1)), quoted=monthly
                ),
                **tally.daily(leads.c.at, leads=literal(1)),
                **tally.daily(unanswered.c.at, unanswered=literal(1)),
                **tally.daily(turns.c.at, disliked=case((down, 1)), tokens=turns.c.tokens),
            }
            scenarios: Counter[str] = Counter()
            for raised, count in tally.by(_C.started_at, _C.state["recent"].as_string()).items():
                scenarios.update(dict.fromkeys(json.loads(raised), count))
            latest = select(_C.owner, *turns.c["conversation", "at", "text", "reply"]).join(conversations)
            latest = tally.scoped(latest, turns.c.at).where(down).order_by(turns.c.at.desc())
            disliked = [Disliked(**row) for row in connection.execute(latest.limit(most_disliked)).mappings()]
            return Figures(daily, scenarios, tally.by(leads.c.at, leads.c.status), disliked)


class _Tally:
    """Adds up the rows of one period, for one owner or for all. `at` names the table as well as the time."""

    def __init__(self, connection: Connection, period: DateRange, owner: str | None) -> None:
        self._connection, self._period, self._owner = connection, period, owner

    def scoped(self, query: Select[Any], at: Any) -> Select[Any]:
        query = query.where(_within(at, self._period))
        if self._owner is None:
            return query
        if at.table is conversations:
            return query.where(_C.owner == self._owner)
        owned = select(_C.id).where(_C.owner == self._owner).correlate(None)
        return query.where(at.table.c.conversation.in_(owned))

    def by(self, at: Any, key: Any) -> Counter[str]:
        return Counter(dict(self._sums(at, key, [literal(1)])))

    def daily(self, at: Any, **amounts: Any) -> dict[str, Counter[date]]:
        """SQL adds up hours, since the two databases share no date function."""
        since = self._period.since
        days: dict[str, Counter[date]] = {name: Counter() for name in amounts}
        for hour, *sums in self._sums(at, func.floor((at - since) / _HOUR), list(amounts.values())):
            day = date.fromtimestamp(since + hour * _HOUR)
            for name, amount in zip(amounts, sums, strict=True):
                days[name][day] += amount or 0
        return days

    def _sums(self, at: Any, key: Any, amounts: list[Any]) -> Sequence[Any]:
        labelled = (each.label(f"value_{number}") for number, each in enumerate([key, *amounts]))
        group, *values = self.scoped(select(*labelled), at).subquery().c
        return self._connection.execute(select(group, *map(func.sum, values)).group_by(group)).all()

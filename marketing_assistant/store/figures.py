"""What a team did over a period. The database adds up."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, func, literal, select

from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Money
from marketing_assistant.store.customers import SalesStage
from marketing_assistant.store.database import Database
from marketing_assistant.store.lists import DateRange
from marketing_assistant.store.tables import conversations, customers, opportunities, turns
from marketing_assistant.store.unanswered import unanswered

_HOUR = 3600
_C, _O = conversations.c, opportunities.c


class Disliked(Frozen):
    conversation: str
    owner: str
    at: float
    text: str
    reply: str


class OpportunityFigures(Frozen):
    """What the figures need of one opportunity."""

    name: str
    owner: str
    stage: SalesStage
    monthly: Money
    one_off: Money
    conceded: Money
    lost_reason: str
    submitted_at: float | None


class Figures(NamedTuple):
    daily: dict[str, Counter[date]]
    """`visits`, `quotes`, `quoted` (yuan a month), `leads`, `unanswered`, `disliked` and `tokens`."""
    scenarios: Counter[str]
    opportunities: list[OpportunityFigures]
    """Those that began or were closed in the period."""
    disliked: list[Disliked]
    """The latest."""


def figures_of(database: Database, period: DateRange, owner: str | None, most_disliked: int) -> Figures:
    with database.read() as connection:
        tally, down = _Tally(connection, period, owner), turns.c.rating == 0
        monthly = _C.quote["monthly_total"].as_float()
        daily = {
            **tally.daily(_C.started_at, visits=literal(1), quotes=case((monthly > 0, 1)), quoted=monthly),
            **tally.daily(_O.submitted_at, leads=literal(1)),
            **tally.daily(unanswered.c.at, unanswered=literal(1)),
            **tally.daily(turns.c.at, disliked=case((down, 1)), tokens=turns.c.tokens),
        }
        scenarios: Counter[str] = Counter()
        for raised, count in tally.by(_C.started_at, _C.state["recent"].as_string()).items():
            scenarios.update(dict.fromkeys(json.loads(raised), count))
        latest = select(_C.owner, *turns.c["conversation", "at", "text", "reply"]).join(conversations)
        latest = tally.scoped(latest, turns.c.at).where(down).order_by(turns.c.at.desc())
        disliked = [Disliked(**row) for row in connection.execute(latest.limit(most_disliked)).mappings()]
        return Figures(daily, scenarios, _opportunities(connection, period, owner), disliked)


def _opportunities(connection: Connection, period: DateRange, owner: str | None) -> list[OpportunityFigures]:
    columns = (_O[name] for name in OpportunityFigures.model_fields if name != "name")
    query = select(customers.c.name, *columns).join_from(opportunities, customers)
    query = query.where(period.covers(_O.created_at) | period.covers(_O.closed_at))
    rows = connection.execute(query if owner is None else query.where(_O.owner == owner))
    return [OpportunityFigures(**row) for row in rows.mappings()]


class _Tally:
    """Adds up the rows of one period, for one owner or for all. `at` names the table as well as the time."""

    def __init__(self, connection: Connection, period: DateRange, owner: str | None) -> None:
        self._connection, self._period, self._owner = connection, period, owner

    def scoped(self, query: Select[Any], at: Any) -> Select[Any]:
        query = query.where(self._period.covers(at))
        if self._owner is None:
            return query
        if "owner" in at.table.c:
            return query.where(at.table.c.owner == self._owner)
        owned = select(_C.id).where(_C.owner == self._owner).correlate(None)
        return query.where(at.table.c.conversation.in_(owned))

    def by(self, at: Any, key: Any) -> Counter[str]:
        return Counter(dict(self._sums(at, key, [literal(1)])))

    def daily(self, at: Any, **amounts: Any) -> dict[str, Counter[date]]:
        """SQL adds up hours, since the two databases share no date function."""
        since = self._period.since
        days: dict[str, Counter[date]] = {name: Counter() for name in amounts}
        for hour, *sums in self._sums(at, func.floor((at - since) / _HOUR), list(amounts.values())):
            day = datetime.fromtimestamp(since + hour * _HOUR, self._period.zone).date()
            for name, amount in zip(amounts, sums, strict=True):
                days[name][day] += amount or 0
        return days

    def _sums(self, at: Any, key: Any, amounts: list[Any]) -> Sequence[Any]:
        labelled = (each.label(f"value_{number}") for number, each in enumerate([key, *amounts]))
        group, *values = self.scoped(select(*labelled), at).subquery().c
        return self._connection.execute(select(group, *map(func.sum, values)).group_by(group)).all()

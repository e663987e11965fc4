"""A team lead's figures: the funnel, each salesperson's results, reasons lost and discounts given."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.store.customers import OPEN_STAGES
from marketing_assistant.store.figures import OpportunityFigures


class SalesResults(NamedTuple):
    """Amounts are yuan a month."""

    opportunities: int
    open_monthly: Decimal
    won: int
    won_monthly: Decimal
    lost: int
    discounted: int
    conceded: Decimal
    off_share: Decimal | None
    """What was conceded as a share of list prices, over all open and won quotes."""

    @property
    def win_rate(self) -> float | None:
        return self.won / (self.won + self.lost) if self.won + self.lost else None


def funnel(rows: Sequence[OpportunityFigures]) -> dict[str, int]:
    """How many got at least as far as each stage."""

    def reached(each: OpportunityFigures) -> int:
        if each.stage in ("won", "following"):
            return 3 if each.stage == "won" else 2
        return int(each.stage == "quoted" or bool(each.monthly or each.one_off))

    steps = [reached(each) for each in rows if each.stage != "closed"]
    return {stage: sum(step >= at for step in steps) for at, stage in enumerate((*OPEN_STAGES, "won"))}


def results(rows: Sequence[OpportunityFigures]) -> SalesResults:
    still_open = [each for each in rows if each.stage in OPEN_STAGES]
    won = [each for each in rows if each.stage == "won"]
    conceded = sum((each.conceded for each in still_open + won), Decimal(0))
    listed = _monthly(still_open + won) + conceded
    return SalesResults(
        opportunities=sum(each.stage != "closed" for each in rows),
        open_monthly=_monthly(still_open),
        won=len(won),
        won_monthly=_monthly(won),
        lost=sum(each.stage == "lost" for each in rows),
        discounted=sum(each.conceded > 0 for each in still_open + won),
        conceded=conceded,
        off_share=conceded / listed if listed else None,
    )


def by_salesperson(rows: Sequence[OpportunityFigures]) -> dict[str, SalesResults]:
    """Whoever has won the most comes first."""
    owners = sorted({each.owner for each in rows})
    found = {owner: results([each for each in rows if each.owner == owner]) for owner in owners}
    return dict(sorted(found.items(), key=lambda item: -item[1].won_monthly))


def reasons_lost(rows: Sequence[OpportunityFigures]) -> list[tuple[str, int]]:
    return Counter(each.lost_reason for each in rows if each.stage == "lost").most_common()


def largest_discounts(rows: Sequence[OpportunityFigures], count: int = 10) -> list[OpportunityFigures]:
    given = (each for each in rows if each.conceded and each.stage in (*OPEN_STAGES, "won"))
    return sorted(given, key=lambda each: -each.conceded)[:count]


def _monthly(rows: Iterable[OpportunityFigures]) -> Decimal:
    return sum((each.monthly for each in rows), Decimal(0))

"""The period that each amount of a table pays for. Where the words do not settle it, the user is asked."""

from collections import defaultdict
from dataclasses import replace
from decimal import Decimal
from statistics import median

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import OTHER, period_of
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice

PERIOD_MONTHS: dict[str | None, int] = {str(period): months for period, months in MONTHS.items()}
_Group = list[tuple[PriceEntry, StatedPrice]]


def _tier(entry: PriceEntry) -> tuple[object, ...]:
    return entry.text("series", "name", "variant"), entry.size, entry.edition, entry.context


def _length(price: StatedPrice) -> int:
    return price.terms.commitment or price.terms.span or 0


class Periods:
    """Amounts of one column on the same terms are settled together."""

    def __init__(self, table: SheetTable, entries: list[PriceEntry], questions: ImportQuestions) -> None:
        self._table, self._questions = table, questions
        self._tiers: dict[object, list[StatedPrice]] = defaultdict(list)
        self._groups: dict[object, _Group] = defaultdict(list)
        for entry in entries:
            for price in entry.prices:
                if price.slot is not None:
                    continue
                self._tiers[_tier(entry)].append(price)
                if price.terms.period:
                    _settle(entry, price, price.terms.period, own=True)
                else:
                    key = (
                        price.column and price.column.key,
                        price.terms.payment,
                        _length(price),
                        entry.context.terms.period,
                    )
                    self._groups[key].append((entry, price))

    def settle(self) -> None:
        """Plain columns go first, since their prices show what the others can mean."""
        unsure: _Group = []
        guesses = []
        for group in sorted(self._groups.values(), key=lambda g: (len(_said(*g[0])) != 1, _length(g[0][1]))):
            period, sure = self._period(group)
            if sure or all(price.value is None for _, price in group):
                for entry, price in group:
                    _settle(entry, price, period)
            else:
                unsure += group
                guesses.append(period)
        if not unsure:
            return
        lengths = any(_length(price) or price.terms.payment for _, price in unsure)
        options = ("monthly", "yearly", "whole_term" if lengths else "one_off", "not_prices")
        headers = dict.fromkeys(f"“{price.column.header}”" for _, price in unsure if price.column)
        ruling = self._questions.ask(
            "period",
            [*self._table.headers, *headers],
            import_choices(guesses[0], *options),
            headers="、".join(headers),
        )
        for entry, price in unsure:
            _settle(entry, price, ruling.value)
            entry.doubts += filter(None, [ruling.doubt])

    def _period(self, group: _Group) -> tuple[str, bool]:
        """The period, and whether the sheet leaves no doubt of it."""
        entry, price = group[0]
        said, length = _said(entry, price), _length(price)
        if price.terms.payment == OTHER:
            return OTHER, True
        if length and not price.terms.payment:
            whole = not said and price.terms.span and self._fits(group, length)
            if whole or self._grows(group) or price.terms.level == "total":
                return "whole_term", True
        if len(said) == 1:
            return said[0], True
        months = {
            period: PERIOD_MONTHS.get(period, length)
            for period in said or ("monthly", "yearly", "whole_term")
        }
        fitting = [period for period, count in months.items() if count and self._fits(group, count)]
        if said:
            return (fitting[0], True) if len(fitting) == 1 else ("whole_term", False)
        beside = {other.slot for other in self._tiers[_tier(entry)] if other.slot and other.value}
        if len(fitting) == 1 and fitting[0] in beside:
            return fitting[0], True
        if (
            len(beside) == 1
            and not length
            and self._fits(group, PERIOD_MONTHS.get(only := str(*beside), 1), "0.3")
        ):
            return only, True
        return next(iter(fitting), "monthly"), False

    def _fits(self, group: _Group, months: int, least: str = "0.52") -> bool:
        """Whether the amounts, spread over these months, come near the tiers' other prices."""
        ratios = [
            price.value / months / (other.value / PERIOD_MONTHS[other.slot])
            for entry, price in group[:50]
            for other in self._tiers[_tier(entry)][:50]
            if price.value and other.value and other.slot in PERIODS
        ]
        return bool(ratios) and Decimal(least) <= median(ratios) <= Decimal("1.3")

    def _grows(self, group: _Group) -> bool:
        """Whether amounts rise with the length of the term, as only sums for the whole term do."""
        ratios = [
            (price.value / _length(price)) / (other.value / _length(other))
            for entry, price in group[:50]
            for other in self._tiers[_tier(entry)][:50]
            if price.value and other.value and 0 < _length(other) != _length(price)
            if (price.value > other.value * Decimal("1.2")) == (_length(price) > _length(other))
            and max(price.value, other.value) > min(price.value, other.value) * Decimal("1.2")
            and other.terms.level == price.terms.level
        ]
        return bool(ratios) and Decimal("0.55") <= median(ratios) <= Decimal("1.8")


def _said(entry: PriceEntry, price: StatedPrice) -> list[str]:
    """The periods that a payment, a header above and the notes suggest."""
    outer = (price.column and price.column.outer_period) or entry.context.terms.period
    return list(dict.fromkeys(filter(None, (price.terms.payment, outer if outer != "one_off" else None))))


def _settle(entry: PriceEntry, price: StatedPrice, period: str, *, own: bool = False) -> None:
    terms = price.terms
    if period == "whole_term":
        period = terms.payment or period_of(_length(price) or 1)
        if period == OTHER:
            price.terms = terms = replace(terms, months=terms.months or _length(price))
    by_row = own and not entry.fields.isdisjoint(("payment", "terms", "period"))
    price.slot = OTHER if terms.payment == OTHER else period
    payment = None if terms.payment == period and not by_row else terms.payment
    commitment = terms.commitment if terms.span in (None, PERIOD_MONTHS.get(period)) else terms.span
    if (payment, commitment) != (terms.payment, terms.commitment):
        price.terms = replace(terms, payment=payment, commitment=commitment)

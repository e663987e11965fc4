"""What a reply may rest on, and the figures that follow from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import ActionKind
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.quote import Line, Part, Quote, TradeOff
from marketing_assistant.reply.guard.cues import Condition, Period

Role = Literal["price", "less", "more"]
MONTHS_IN: dict[Period, int] = {"month": 1, "quarter": 3, "year": 12, "two_year": 24}


@dataclass(frozen=True)
class Evidence:
    catalogue: Catalogue
    quotes: Sequence[Quote] = ()
    """The current quote, then any what-if."""
    trade_offs: Sequence[TradeOff] = ()
    passages: Sequence[Passage] = ()
    """Cited, and not trusted over the catalogue."""
    needs: Needs = field(default_factory=dict)
    said: Sequence[str] = ()
    """The customer's messages. Their figures, like those of `needs`, hold only as the customer's."""
    worked_out: Sequence[str] = ()
    """Text written by code. Its figures hold for the products that they stand with."""
    done: Sequence[ActionKind] = ()


class Figure(NamedTuple):
    value: Decimal
    period: Period | None
    products: frozenset[str]
    role: Role = "price"
    joint: bool = False
    """Whether it is for its products together."""
    condition: Condition | None = None


def listed(product: Product) -> Iterator[Figure]:
    names = frozenset({product.name})
    yield from _prices(names, product.monthly, product.yearly, product.two_year, product.one_off)


def differences(one: Product, other: Product) -> Iterator[Figure]:
    """By how much the first is cheaper or dearer."""
    names = frozenset({one.name, other.name})
    if one.per_month is not None and other.per_month is not None:
        yield from _monthly_difference(fen(one.per_month) - fen(other.per_month), names)
    fields: dict[Period, str] = {"year": "yearly", "two_year": "two_year", "once": "one_off"}
    for period, name in fields.items():
        if getattr(one, name) is not None and getattr(other, name) is not None:
            yield _difference(getattr(one, name) - getattr(other, name), period, names)


def quoted(evidence: Evidence) -> Iterator[Figure]:
    """The figures of the quotes, and the differences between them."""
    for quote in evidence.quotes:
        yield from _of_quote(quote)
    for current in evidence.quotes[:1]:
        for other in evidence.quotes[1:]:
            yield from _monthly_difference(other.monthly_total - current.monthly_total, frozenset())
    for option in evidence.trade_offs:
        names = frozenset(option.products)
        yield Figure(option.monthly, "month", names, joint=len(names) > 1)
        for part in (part for quote in evidence.quotes[:1] for part in quote.parts.values()):
            yield from _monthly_difference(option.monthly - part.monthly, names)


def upgrades(evidence: Evidence) -> Iterator[Figure]:
    for upgrade in (up for quote in evidence.quotes for part in quote.parts.values() for up in part.upgrades):
        names = frozenset({upgrade.product, *upgrade.add_ons})
        yield Figure(upgrade.monthly, "month", names)
        yield from _monthly_difference(upgrade.extra, names)


def _of_quote(quote: Quote) -> Iterator[Figure]:
    names = frozenset(line.product for line in quote.lines)
    totals = (quote.monthly_total, quote.yearly_total, quote.two_year_total, quote.one_off_total)
    joint = [*_prices(names, *totals), Figure(quote.list_total, "month", names, condition="list_price")]
    joint += _monthly_difference(-quote.sharing_saves, names)
    joint += _monthly_difference(quote.monthly_total - quote.list_total, names)
    yield from (figure._replace(joint=len(names) > 1) for figure in joint)
    for line in quote.lines:
        yield from _of_line(line)
    for intent, part in quote.parts.items():
        yield from _of_part(part, frozenset(line.product for line in quote.lines_of(intent)))


def _of_line(line: Line) -> Iterator[Figure]:
    names = frozenset({line.product})
    for share in {1, line.quantity}:
        sums = (line.monthly, line.yearly, line.two_year, line.one_off)
        month, year, two_years, once = (fen(amount / share) for amount in sums)
        offered = two_years if "two_year" in line.payments else None
        yield from _prices(names, month, year, offered, once if line.one_off_listed else None)
    for count in {1, line.quantity}:
        yield Figure(line.list_price * count, "month", names, condition="list_price")


def _of_part(part: Part, names: frozenset[str]) -> Iterator[Figure]:
    yield Figure(part.monthly, "month", names, joint=len(names) > 1)
    yield Figure(part.one_off, "once", names, joint=len(names) > 1)
    if part.budget is not None:
        yield from _monthly_difference(part.monthly - part.budget, frozenset())
    if part.saving:
        yield _difference(-part.saving.monthly, "month", frozenset())
        yield _difference(-part.saving.yearly, "year", frozenset())
        yield _difference(-part.saving.yearly * 2, "two_year", frozenset())


def _prices(
    names: frozenset[str],
    month: Decimal | None,
    year: Decimal | None,
    two_years: Decimal | None,
    once: Decimal | None,
) -> Iterator[Figure]:
    """The prices themselves, each term by the month, what paying ahead saves, and the first bill."""
    prices: dict[Period, Decimal | None] = {"month": month, "year": year, "two_year": two_years}
    if once is not None:
        yield Figure(once, "once", names)
    for period, price in prices.items():
        months = MONTHS_IN[period]
        if price is not None:
            yield Figure(price, period, names)
            yield Figure(price + (once or 0), None, names, condition="first")
        if price is not None and months > 1:
            yield Figure(fen(price / months), "month", names, condition="averaged" if month else None)
        if month is not None and months > 1:
            yield Figure(month * months, period, names, condition="by_month" if price else None)
            if price is not None:
                yield _difference(price - month * months, period, names)
                yield _difference(fen(price / months) - month, "month", names)._replace(condition="averaged")


def _difference(change: Decimal, period: Period, names: frozenset[str]) -> Figure:
    return Figure(abs(change), period, names, "more" if change > 0 else "less")


def _monthly_difference(change: Decimal, names: frozenset[str]) -> list[Figure]:
    return [_difference(change, "month", names), _difference(change * 12, "year", names)] if change else []

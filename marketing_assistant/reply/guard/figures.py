"""Amounts that code knows, each with what it pays for."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment
from marketing_assistant.quoting.quote import Line, Quote

Proviso = Literal["list_price", "requested", "earlier"]
"""What a sentence must say of a figure: it is before a concession, not granted, or old."""
Term = Literal["commitment", "quantity", "region", "product"]

KEYS: dict[Payment, str] = {"monthly": "m", "yearly": "y", "two_year": "y2"}
"""The name by which a model refers to each payment's amount."""
UNLIMITED = 1_000_000


class FigureTerms(NamedTuple):
    """The terms on which a figure holds."""

    commitments: range = range(UNLIMITED)
    quantities: range = range(1, UNLIMITED)
    region: str | None = None
    free_months: int = 0
    unmet: frozenset[Term] = frozenset()
    """Those in which it differs from the deal. A reply must name them."""


class Figure(NamedTuple):
    value: Decimal
    months: int
    """How long it pays for. A one-off fee has 0."""
    products: frozenset[str] = frozenset()
    kind: Literal["unit", "line", "total", "theirs"] = "unit"
    quantity: int = 1
    with_one_off: bool = False
    paid_every: int = 0
    """The months of one payment, where they are not `months`, as in a contract's total."""
    proviso: Proviso | None = None
    terms: FigureTerms = FigureTerms()


class Addend(NamedTuple):
    """One part of a sum. With no figure, it is the plain number `factor`."""

    figure: Figure | None
    factor: Decimal = Decimal(1)
    written: Decimal | None = None
    """A plain number as it was added or taken away, before the whole sum was scaled."""

    @property
    def value(self) -> Decimal:
        return self.factor * (self.figure.value if self.figure else 1)


PriceFigures = dict[str, Figure]
"""The prices of one thing, by the names that a model uses: m, y, y2, once and total."""


@dataclass(frozen=True)
class Sum:
    """What an amount is made of."""

    addends: tuple[Addend, ...] = ()

    @classmethod
    def of(cls, figure: Figure | None, factor: Decimal | int = 1) -> "Sum":
        return cls((Addend(figure, Decimal(factor)),))

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.addends + other.addends)

    def __sub__(self, other: "Sum") -> "Sum":
        return self + other * -1

    def __mul__(self, factor: Decimal | int) -> "Sum":
        return Sum(tuple(each._replace(factor=each.factor * factor) for each in self.addends))

    @cached_property
    def value(self) -> Decimal:
        return sum((each.value for each in self.addends), Decimal(0))

    @cached_property
    def figures(self) -> list[Figure]:
        """Our own prices, without the customer's sums."""
        return [each.figure for each in self.addends if each.figure and each.figure.kind != "theirs"]

    @cached_property
    def products(self) -> frozenset[str]:
        return frozenset().union(*(each.products for each in self.figures))

    @property
    def payments(self) -> set[int]:
        """The months of one payment, for each recurring price."""
        return {each.paid_every or each.months for each in self.figures if each.months}

    @property
    def has_fee(self) -> bool:
        return any(each.with_one_off or not each.months for each in self.figures)

    @cached_property
    def sides(self) -> tuple["Sum", "Sum"]:
        """What is added, and what is taken away."""
        added, taken = (tuple(x for x in self.addends if x.factor * sign > 0) for sign in (1, -1))
        return Sum(added), Sum(taken) * -1

    @property
    def net_products(self) -> frozenset[str]:
        """Those of a price, less any whose own line is taken out of it."""
        added, taken = self.sides
        dropped = (each.products for each in taken.figures if each.months and each.kind != "total")
        return added.products.difference(*dropped) or added.products


def _by_period(like: Figure, *amounts: Decimal | None) -> PriceFigures:
    """`amounts` are each payment's, and then the one-off fee."""
    periods = zip((*KEYS.values(), "once"), (*MONTHS.values(), 0), amounts, strict=True)
    return {name: like._replace(value=v, months=months) for name, months, v in periods if v is not None}


def _terms_of(quote: Quote, lines: Iterable[Line]) -> FigureTerms:
    next_price = min((each.contract_months for each in quote.longer), default=UNLIMITED)
    free_months = max((line.free_months for line in lines), default=0)
    region = quote.terms.region if len(quote.lines) == 1 else None
    return FigureTerms(range(quote.contract_months or 0, next_price), free_months=free_months, region=region)


def of_line(quote: Quote, line: Line) -> PriceFigures:
    terms = _terms_of(quote, [line])._replace(commitments=range(line.contract_months or 0, UNLIMITED))
    like = Figure(Decimal(0), 0, frozenset({line.product}), "line", line.quantity, terms=terms)
    listed = (line.amount(each) if each in (*line.payments, "monthly") else None for each in MONTHS)
    return _by_period(like, *listed, line.one_off if line.one_off_listed else None)


def of_quote(quote: Quote, proviso: Proviso | None = None) -> PriceFigures:
    products = frozenset(line.product for line in quote.lines)
    like = Figure(Decimal(0), 0, products, "total", proviso=proviso, terms=_terms_of(quote, quote.lines))
    found = _by_period(like, *map(quote.total, MONTHS), quote.one_off_total)
    paid_every = MONTHS[quote.terms.payment]
    whole = like._replace(months=quote.contract_months or 0, with_one_off=True, paid_every=paid_every)
    others = {
        "total": (whole, quote.contract_total if quote.contract_months else None),
        "m_tax": (like._replace(months=1), quote.monthly_with_tax),
        "once_tax": (like, quote.one_off_with_tax),
        "total_tax": (whole, quote.contract_total_with_tax),
    }
    if quote.total("monthly") != quote.monthly_total:
        others["m_prepaid"] = (like._replace(months=1), quote.monthly_total)
    if quote.list_total != quote.monthly_total:
        others["list"] = (like._replace(months=1, proviso="list_price"), quote.list_total)
    return found | {name: each._replace(value=v) for name, (each, v) in others.items() if v is not None}


def with_unmet(prices: PriceFigures, unmet: Iterable[Term]) -> PriceFigures:
    """The same figures, on terms that a reply must name."""
    names = frozenset(unmet)
    return {key: each._replace(terms=each.terms._replace(unmet=names)) for key, each in prices.items()}


def of_monthly(products: Iterable[str], monthly: Decimal, proviso: Proviso | None = None) -> PriceFigures:
    """Something offered beside the quote."""
    return {"m": Figure(monthly, 1, frozenset(products), "total", proviso=proviso)}


def of_customer(monthly: float) -> Figure:
    """The customer's fee or budget. A yearly sum that was stored as a rounded twelfth is exact again."""
    value = Decimal(str(monthly))
    if value != int(value) and abs(value * 12 - round(value * 12)) < Decimal("0.07"):
        value = Decimal(round(value * 12)) / 12
    return Figure(value, 1, kind="theirs")

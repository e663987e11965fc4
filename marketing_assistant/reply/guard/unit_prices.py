"""What one unit of a product costs, on the deal's terms and on the others that the price list has."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import product as combinations
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment, Price, fen
from marketing_assistant.catalog.product import Product
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.reply.guard.figures import (
    KEYS,
    UNLIMITED,
    Figure,
    FigureTerms,
    PriceFigures,
    Term,
    with_unmet,
)


class UnitPrices(NamedTuple):
    """The amounts of one price row. They hold together, since another payment may have another fee."""

    row: Price
    terms: FigureTerms
    figures: PriceFigures


class PriceLadder(NamedTuple):
    product: Product
    availability: Availability
    quantity: int = 1

    def own(self) -> UnitPrices | None:
        """None for a product that cannot be sold on the deal's terms."""
        rate = self.availability.rate(self.product, self.quantity)
        if rate is None:
            return None
        rows = list(self._by_payment())
        return next((each for each in rows if each.row == rate.row), None) or self._prices(rate.row, {})

    def others(self) -> list[UnitPrices]:
        """Each other price, with those first that differ from the deal in the fewest terms."""
        own = self.own()
        if own is None or len(self.product.prices) == 1:
            return []
        found: dict[Price, UnitPrices] = {}
        for ladder in self._on_other_terms(own):
            for each in ladder._by_payment():
                known = found.get(each.row)
                if each.row != own.row and (known is None or len(each.figures) > len(known.figures)):
                    found[each.row] = _set_apart(each, own, self.quantity)
        whole = (each for each in found.values() if not each.terms.unmet >= {"region", "commitment"})
        return sorted(whole, key=lambda each: len(each.terms.unmet))

    def _on_other_terms(self, own: UnitPrices) -> Iterator["PriceLadder"]:
        """Every commitment and quantity in the deal's region, then the deal's own in each other region."""
        rows, here = self.product.prices, self.availability._replace(region=own.row.region)
        commitments = sorted({row.contract_months or 0 for row in rows})
        quantities = dict.fromkeys([self.quantity, *sorted(row.min_quantity or 1 for row in rows)])
        for quantity, months in combinations(quantities, commitments):
            yield PriceLadder(self.product, here._replace(contract_months=months or None), quantity)
        for region in sorted({row.region for row in rows if row.region}):
            yield self._replace(availability=self.availability._replace(region=region))

    def _by_payment(self) -> Iterator[UnitPrices]:
        amounts: dict[Price, dict[Payment, Decimal]] = {}
        for payment, months in MONTHS.items():
            rate = self.availability._replace(payment=payment).rate(self.product, self.quantity)
            if rate and rate.outright:
                amounts[rate.row] = {}
            elif rate and payment in rate.payments:
                amounts.setdefault(rate.row, {})[payment] = rate.charges[payment].over(months)
        return (self._prices(row, own) for row, own in amounts.items())

    def _prices(self, row: Price, amounts: dict[Payment, Decimal]) -> UnitPrices:
        """Amounts are named one by one, so that the floor price cannot slip in."""
        terms = self._terms_of(row)
        like = Figure(Decimal(0), 0, frozenset({self.product.name}), terms=terms)
        figures = {KEYS[each]: like._replace(value=amounts[each], months=MONTHS[each]) for each in amounts}
        if row.one_off is not None:
            figures["once"] = like._replace(value=row.one_off)
        paid_months = terms.commitments.start - row.free_months
        if row.free_months and paid_months > 0:
            for name, (payment, amount) in zip(("total", "total_y"), amounts.items(), strict=False):
                paid = fen(amount * paid_months / MONTHS[payment]) + (row.one_off or 0)
                whole = like._replace(months=terms.commitments.start, with_one_off=True)
                figures[name] = whole._replace(value=paid, paid_every=MONTHS[payment])
        return UnitPrices(row, terms, figures)

    def _terms_of(self, row: Price) -> FigureTerms:
        alike = [each for each in self.product.prices if each.region in (None, row.region)]
        prepaid = MONTHS[row.shortest_payment] if row.shortest_payment != "monthly" else 0
        commitment, least = max(row.contract_months or 0, prepaid), row.min_quantity or 1
        return FigureTerms(
            commitments=_up_to_the_next(commitment, (each.contract_months for each in alike)),
            quantities=_up_to_the_next(least, (each.min_quantity for each in alike)),
            region=row.region,
            free_months=row.free_months,
        )


def _up_to_the_next(start: int, steps: Iterable[int | None]) -> range:
    return range(start, min((each for each in steps if each and each > start), default=UNLIMITED))


def _set_apart(prices: UnitPrices, own: UnitPrices, quantity: int) -> UnitPrices:
    """The prices, marked with the terms that the deal does not meet."""
    differs: dict[Term, bool] = {
        "commitment": own.terms.commitments.start not in prices.terms.commitments,
        "quantity": quantity < prices.terms.quantities.start,
        "region": prices.row.region not in (None, own.row.region),
    }
    unmet = frozenset(name for name, does in differs.items() if does)
    return UnitPrices(prices.row, prices.terms._replace(unmet=unmet), with_unmet(prices.figures, unmet))

"""The amounts of each line of a quote, after inclusions and concessions, in exact decimal arithmetic."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import Product
from marketing_assistant.catalog.rates import Charge, Rate
from marketing_assistant.dialogue.deal import Deal, Grant
from marketing_assistant.quoting.availability import Availability
from marketing_assistant.quoting.layout import Entry, included_with
from marketing_assistant.quoting.quote import Line
from marketing_assistant.quoting.sizing import ItemNeed


class PricedEntry(NamedTuple):
    entry: Entry
    rate: Rate
    line: Line


class PricedLines(NamedTuple):
    priced: list[PricedEntry]
    """The entries that have a product with a price."""
    payment: Payment
    contract_months: int | None

    @property
    def lines(self) -> list[Line]:
        return [each.line for each in self.priced]


def floor_price(product: Product, rate: Rate) -> Decimal | None:
    """A row with no floor of its own has the product's."""
    return product.price.floor if rate.row.floor is None else rate.row.floor


def price_lines(availability: Availability, deal: Deal, entries: Sequence[Entry]) -> PricedLines:
    """All lines share one commitment: the longest that the terms or any of the products ask for."""
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.quantity
    rated = [
        (e, e.product, r)
        for e in entries
        if e.product and (r := availability.at(deal.terms, e.site).rate(e.product, counts[e.name]))
    ]
    sold = [payment for payment in MONTHS if any(payment in rate.payments for _, _, rate in rated)]
    payment: Payment = (
        availability.payment
        if availability.payment in sold and availability.payment
        else next(iter(sold), "monthly")
    )
    prepaid = MONTHS[payment] if payment != "monthly" else 0
    if availability.payment and payment != availability.payment:
        return price_lines(availability._replace(payment=None), deal, entries)
    months = (
        max([availability.contract_months or 0, prepaid, *(rate.commitment for _, _, rate in rated)]) or None
    )
    bound = availability._replace(contract_months=months)
    free = {
        site: included_with(availability.catalogue, (entry for entry, _, _ in rated if entry.site == site))
        for site in {entry.site for entry in entries}
    }
    priced = []
    for entry, product, own in rated:
        rate = bound.at(deal.terms, entry.site).rate(product, counts[entry.name]) or own
        included = min(entry.quantity, free[entry.site][entry.name])
        free[entry.site][entry.name] -= included
        line = _line(deal, entry, product, rate, included)
        below = _below_floor_on(line, rate, floor_price(product, rate))
        line = line.but(
            below_floor=payment in below,
            below_floor_on=below,
            contract_total=_over_commitment(line, line.paid_by(payment), months) if months else None,
        )
        priced.append(PricedEntry(entry, rate, line))
    return PricedLines(priced, payment, months)


def _below_floor_on(line: Line, rate: Rate, floor: Decimal | None) -> tuple[Payment, ...]:
    """A listed price needs no approval, even where paying ahead takes it below the floor."""

    def is_below(paid_by: Payment) -> bool:
        months = MONTHS[paid_by]
        least = min(rate.charges[paid_by].over(months), (floor or Decimal(0)) * months)
        return line.amount(paid_by) < least * line.charged

    return tuple(payment for payment in MONTHS if is_below(line.paid_by(payment)))


def _line(deal: Deal, entry: Entry, product: Product, rate: Rate, included: int) -> Line:
    target, count = entry.target, entry.quantity - included
    grants = {grant.kind == "waiver": grant for grant in deal.grants if grant.line == target}
    grant = grants.get(False) or Grant(line=target, kind="discount", amount=Decimal(str(deal.terms.discount)))
    monthly, list_price = _conceded(grant, rate.monthly, 1, count), rate.monthly.over(1)
    amounts = {each: _conceded(grant, rate.charges[each], months, count) for each, months in MONTHS.items()}
    installed = min(count, entry.pin.installed) if entry.pin else 0
    fee = fen(rate.row.one_off or Decimal(0)) * (count - installed)
    one_off = fen(fee * grants[True].amount) if True in grants else fee
    return Line(
        intent=entry.intent,
        shared_with=entry.intents[1:],
        site=entry.site,
        product=product.name,
        category=entry.category,
        attributes=product.attributes,
        source=product.source,
        quantity=entry.quantity,
        included=included,
        installed=installed,
        unit=entry.need.unit if isinstance(entry.need, ItemNeed) else None,
        monthly=monthly,
        by_month=amounts["monthly"] if amounts["monthly"] != monthly else None,
        yearly=amounts["yearly"],
        two_year=amounts["two_year"],
        one_off=one_off,
        waived=fee - one_off,
        unit_price=fen(monthly / count) if count else list_price,
        list_price=list_price,
        standard_price=rate.row.list_price,
        concession=grant.kind if grant.kind != "waiver" and monthly != list_price * count else None,
        payments=rate.payments,
        one_off_listed=rate.row.one_off is not None,
        contract_months=rate.commitment or None,
        free_months=rate.row.free_months,
        tax_rate=product.tax_rate,
        tax_included=product.tax_included,
        outright=rate.outright,
        pinned=entry.pin is not None,
        by_hand=entry.pin is not None and entry.pin.by_hand,
        backup=entry.backup,
        undersized=entry.undersized,
    )


def _conceded(grant: Grant, charge: Charge, months: int, count: int) -> Decimal:
    """A set price holds for every payment, but never makes one dearer than the price list does."""
    if grant.kind == "discount":
        return charge.over(months, grant.amount) * count
    listed = charge.over(months) * count
    if grant.kind == "price":
        return min(listed, fen(grant.amount * months * count / 24 / grant.quantity))
    return max(Decimal(0), listed - fen(grant.amount * months / 24))


def _over_commitment(line: Line, payment: Payment, months: int) -> Decimal:
    """Whole periods of the payment, then shorter ones for the rest, less the free months."""
    cost, left = Decimal(0), months
    for each in reversed(MONTHS):
        if MONTHS[each] <= MONTHS[payment]:
            periods, left = divmod(left, MONTHS[each])
            cost += line.amount(each) * periods
    return fen(cost * max(0, months - line.free_months) / months)

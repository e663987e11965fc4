"""Whether an amount is right for the product, the quantity and the period that it is given for.

An amount is a sum of known figures. For an expression the sum is known. For an amount that the model
spelled out, the sums that would give it are searched for. The same checks then apply to both.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, Figure, products_of, sum_of
from marketing_assistant.reply.guard.subjects import is_for_its_products
from marketing_assistant.reply.guard.sums import USUAL_MONTHS, sums_for
from marketing_assistant.reply.guard.terms import commitments_in, is_on_its_terms
from marketing_assistant.reply.guard.theirs import is_in_its_role, is_repeated, their_values

AmountFault = Literal["amount", "product", "period", "quantity", "proviso"]
Priced = Sequence[tuple[Figure, Decimal]]
"""Figures, each with the size of its factor."""

_FEW = 10


def amount_fault(amount: AmountInReply) -> AmountFault | None:
    claim = amount.claim
    if claim.foreign:
        return None if amount.is_not_offered else "amount"
    if claim.addends is not None:
        return _fault_of(amount, claim.addends)
    if amount.cues.stance.denied_before.search(claim.before) or is_repeated(amount):
        return None
    first: AmountFault | None = None
    for addends in sums_for(amount):
        if (fault := _fault_of(amount, addends)) is None:
            return None
        first = first or fault
    return first or "amount"


def _fault_of(amount: AmountInReply, addends: Sequence[Addend]) -> AmountFault | None:
    priced = [(each.figure, abs(each.factor)) for each in addends if each.figure]
    compared = _compares(amount, addends)
    if (compared and not amount.is_difference) or not _their_part_holds(amount, addends, compared):
        return "amount"
    if not products_of(addends):
        return None if amount.is_not_offered or is_in_its_role(amount) else "amount"
    if fault := _period_fault(amount, priced, compared):
        return fault
    if not is_for_its_products(amount, addends, compared):
        return "product"
    return None if amount.to_staff or _provisos_hold(amount, priced, compared) else "proviso"


def _compares(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Whether it is a difference. Taking a line out of a total need not be."""
    totals = products_of(x for x in addends if x.factor > 0 and x.figure and x.figure.kind == "total")
    taken = [each for each in addends if each.factor < 0]
    parts = all(x.figure and x.figure.kind in ("unit", "line") and x.figure.products < totals for x in taken)
    return bool(taken) and (not parts or amount.is_difference)


def _their_part_holds(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    """A plain number in a sum is a known figure, and the customer's figures are only compared with."""
    theirs = [each for each in addends if not each.figure or each.figure.kind == "theirs"]
    if not theirs or (len(theirs) == len(addends) and all(each.figure for each in theirs)):
        return True
    if not (compared or amount.to_staff):
        return False
    if sum_of(theirs) < 0 and amount.clause_has(amount.cues.subjects.saving):
        return False  # We cost more, and the sentence calls it a saving.
    known = their_values(amount)
    known |= {each.value for prices in amount.evidence.quoted_figures for each in prices.values()}
    multiples = {*USUAL_MONTHS, *map(Decimal, amount.counts), Decimal(2), 1 / Decimal(12)}
    plain = (abs(each.factor) for each in theirs if each.figure is None)
    return all(any(abs(x - v * n) < Decimal("0.01") for v in known for n in multiples) for x in plain)


def _period_fault(amount: AmountInReply, priced: Priced, compared: bool) -> AmountFault | None:
    claim, periods = amount.claim, amount.cues.periods
    recurring = [(figure, factor) for figure, factor in priced if figure.months]
    if not recurring:
        if claim.months and periods.with_fee.search(claim.before):
            return "period"
        said_so = claim.once or amount.clause_has(periods.first)
        products = filter(None, map(amount.evidence.catalogue.get, priced[0][0].products))
        bought = not priced[0][0].value or not any(row.amounts for each in products for row in each.prices)
        context = claim.sentence if claim.addends is None else amount.so_far  # A heading may say it.
        implied = claim.months is None and (bought or periods.one_off.search(context))
        return _quantity_fault(amount, priced, Decimal(1), compared) if said_so or implied else "period"
    if not compared and not _fee_is_as_said(amount, priced):
        return "period"
    unsaid = [Decimal(figure.months) for figure, _ in recurring]
    if compared or amount.is_total or periods.averaged.search(claim.sentence):
        unsaid += [
            figure.months * factor for figure, factor in recurring if _is_whole(figure.months * factor)
        ]
    if amount.to_staff and amount.is_total and (quote := amount.evidence.quote) and quote.contract_months:
        unsaid.append(Decimal(quote.contract_months))
    fault: AmountFault | None = "period"
    for months in [claim.months, *_headed_term(amount, recurring)] if claim.months else dict.fromkeys(unsaid):
        if compared or _converts_fairly(amount, [figure for figure, _ in recurring], months):
            fault = _quantity_fault(amount, priced, months, compared)
            if fault is None:
                break
    return fault


def _headed_term(amount: AmountInReply, recurring: Priced) -> list[Decimal]:
    """Under a heading such as 两年总费用, 按月付共 names the way to pay and not the period."""
    claim, periods, quote = amount.claim, amount.cues.periods, amount.evidence.quote
    if quote is None or claim.addends is None or not periods.way_to_pay.search(claim.before):
        return []
    paid = {MONTHS[quote.terms.payment] if each.with_one_off else each.months for each, _ in recurring}
    headings = [match[0] for match in periods.term_heading.finditer(amount.so_far)]
    return list(map(Decimal, commitments_in("".join(headings[-1:])))) if paid == {claim.months} else []


def _fee_is_as_said(amount: AmountInReply, priced: Priced) -> bool:
    """A recurring amount has the one-off fee in it exactly where the words say so."""
    claim, quote = amount.claim, amount.evidence.quote
    if (
        claim.once
        and claim.months is None
        and not (amount.is_total or amount.lead_has(amount.cues.periods.first))
    ):
        return False
    if any(figure.with_one_off for figure, _ in priced):
        prepaid = (
            amount.cues.periods.prepaid.search(claim.before) and quote and quote.terms.payment == "monthly"
        )
        return claim.addends is not None or not prepaid
    if any(not figure.months for figure, _ in priced):
        return (
            claim.once
            or amount.lead_has(amount.cues.periods.first)
            or (amount.is_total and claim.months != 1)
        )
    return not claim.once or bool(claim.months and quote and not quote.one_off_total)


def _converts_fairly(amount: AmountInReply, figures: Sequence[Figure], months: Decimal) -> bool:
    """Twelve monthly bills are not the yearly price, and a twelfth of that is not the monthly one."""
    claim, periods = amount.claim, amount.cues.periods
    if all(figure.months == 1 for figure in figures):
        quote = amount.evidence.quote
        if periods.converted.search(claim.before) and quote and quote.terms.payment == "monthly":
            return False
        sold = (amount.evidence.catalogue.get(name) for figure in figures for name in figure.products)
        yearly = any(row.yearly for product in sold if product for row in product.prices)
        return months < 12 or not (yearly and periods.prepaid.search(periods.ignored.sub("", claim.lead)))
    return months != 1 or bool(periods.averaged.search(claim.sentence))


def _quantity_fault(
    amount: AmountInReply, priced: Priced, months: Decimal, compared: bool
) -> AmountFault | None:
    """Once the period is taken out of a factor, what is left must be a count that the deal has."""
    claim, subjects = amount.claim, amount.cues.subjects
    for figure, factor in priced:
        if not figure.value or (not figure.months and months != round(months)):
            continue
        times = factor * figure.months / months if figure.months else factor
        times = _without_free_months(figure, times)
        units = times * figure.quantity
        counted = _is_whole(units) and _is_count(amount, round(units), figure, compared)
        if not (counted or _is_share(amount, figure, times) or _is_spread(figure, factor, priced)):
            return "period" if figure.months and figure.months != months else "quantity"
        if len(priced) == 1 and figure.kind != "total" and _is_whole(units):
            if round(units) > 1 and subjects.each_unit.search(claim.before) and not claim.counts - {1}:
                return "quantity"
            lines = (line for quote in amount.evidence.quotes for line in quote.lines)
            quoted = {line.quantity for line in lines if line.product in figure.products} - {1}
            if round(units) == 1 and amount.is_total and claim.counts & quoted:
                return "quantity"
    return None


def _without_free_months(figure: Figure, times: Decimal) -> Decimal:
    """With a free month, 23 bills pay for 24 months."""
    months, free = figure.terms.commitments.start, figure.terms.free_months
    if not 0 < free < months or figure.with_one_off:
        return times
    whole = times * months / (months - free)
    return whole if abs(whole - round(whole)) < Decimal("1e-6") else times


def _is_whole(number: Decimal) -> bool:
    """A month may be taken as 30 days or as a twelfth of 365."""
    return round(number) > 0 and abs(number / round(number) - 1) < Decimal("0.015")


def _is_count(amount: AmountInReply, units: int, figure: Figure, compared: bool) -> bool:
    counts = amount.counts
    if units in (1, figure.quantity, *amount.claim.counts):
        return True
    if figure.kind in ("total", "theirs"):
        return units in counts and (amount.is_total or compared)
    known = set(counts) | {a // b for a in counts for b in counts if a % b == 0}
    if compared or len(amount.claim.addends or ()) > 1:
        known |= {a - b for a in counts for b in counts} | {a * b for a in counts for b in counts}
        known |= set(range(_FEW)) if compared else set()
    return units in known


def _is_share(amount: AmountInReply, figure: Figure, times: Decimal) -> bool:
    """One shop's part of the whole, two shops' part of five, or a discount that is only being weighed."""
    if _is_whole(times):
        return False
    parts = {1, *amount.counts} if amount.is_for_each else amount.claim.counts
    if any(
        abs(times * whole / part - 1) < Decimal("0.015") for part in parts if part for whole in amount.counts
    ):
        return figure.kind != "unit" or amount.is_for_each
    discounts = [each.amount for each in amount.evidence.said_quantities if each.dimension == "discount"]
    if amount.to_staff:
        return times < 1 and (bool(discounts) or any(word in amount.claim.sentence for word in "折%成"))
    return any(times in (each, 1 - each) for each in discounts) and amount.clause_has(
        amount.cues.stance.hedged
    )


def _is_spread(figure: Figure, factor: Decimal, priced: Priced) -> bool:
    """A one-off fee may be spread over a period together with the price that it goes with."""
    return not figure.months and factor < 1 and any(each.months and size == factor for each, size in priced)


def _provisos_hold(amount: AmountInReply, priced: Priced, compared: bool) -> bool:
    met = {
        "requested": amount.is_not_offered and amount.cues.stance.hedged.search(amount.claim.sentence),
        "list_price": compared or amount.lead_has(amount.cues.provisos["list_price"]),
        "earlier": compared
        or amount.is_former
        or amount.cues.provisos["earlier"].search(amount.claim.sentence),
    }
    said = all(met[figure.proviso] for figure, _ in priced if figure.proviso)
    return said and all(is_on_its_terms(amount, figure, compared) for figure, _ in priced)

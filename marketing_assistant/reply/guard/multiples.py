"""Whether the words give a sum for another period, way to pay or quantity than it is for."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Literal

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import A_DAY
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, Figure
from marketing_assistant.reply.guard.terms import commitments_in, months_in

_FEW, _CLOSE = 10, Decimal("0.015")


def multiple_fault(
    amount: AmountInReply, addends: Sequence[Addend], compared: bool
) -> Literal["period", "quantity"] | None:
    counted = list(_in_sequence([each for each in addends if each.value] or addends))
    priced = [(each.figure, abs(each.factor)) for each in counted if each.figure]
    figures = [figure for figure, _ in priced]
    if not compared and (_misstates_the_fee(amount, figures) or _misstates_the_payment(amount, figures)):
        return "period"
    if compared and amount.claim.months == 1 and not any(each.months for each in figures):
        return "period"
    spans = _spans(amount, figures)
    if any(all(_is_for(amount, *each, span, compared) for each in priced) for span in spans):
        return "quantity" if _confuses_unit_and_line(amount, priced) else None
    return "period" if any(each.months and each.months not in spans for each in figures) else "quantity"


def _in_sequence(addends: Sequence[Addend]) -> Iterator[Addend]:
    """Two years paid at once and then one more year are three years of the same thing."""

    def thing(each: Addend) -> object:
        return each.figure and each.figure.months and (each.figure.products, each.figure.kind, each.factor)

    for same, group in groupby(addends, thing):
        first, *rest = group
        if same and rest and first.figure and abs(first.factor) == 1:
            months = sum(each.figure.months for each in (first, *rest) if each.figure)
            if first.figure.kind == "total" or months != first.figure.months * (1 + len(rest)):
                first, rest = first._replace(figure=first.figure._replace(months=months)), []
        yield from (first, *rest)


def _spans(amount: AmountInReply, figures: Sequence[Figure]) -> list[Decimal]:
    """The months that it may be for. 按月付 tells how it is paid, which may be over the whole contract."""
    claim, said = amount.claim, amount.claim.months
    if said and claim.addends and _is_a_commitment(amount, figures):
        said = None
    if said == 1 and claim.addends and amount.clause_has(amount.cues.periods.all_bills):
        signed = {each.terms.commitments.start for each in figures}.intersection(months_in(claim.lead))
        if signed:
            return [said, *map(Decimal, signed)]
    if said and not amount.clause_has(amount.cues.periods.way_to_pay):
        return [said]
    spans = {1, 12, *commitments_in(amount.so_far), *months_in(claim.sentence), *(x.months for x in figures)}
    spans |= {each.terms.commitments.start for each in figures if not said}
    divided = amount.is_converted and any(abs(each.factor) < 1 for each in claim.addends or ())
    least = 0 if not said or divided else said
    by_day = [A_DAY] if claim.addends and not said else []
    return [Decimal(each) for each in spans if each and each >= least] + by_day


def _is_a_commitment(amount: AmountInReply, figures: Sequence[Figure]) -> bool:
    """In a table or a list such as 一年A、两年B, the years may be those that each price is signed for."""
    claim = amount.claim
    listed = "|" in claim.lead or len(set(commitments_in(claim.sentence))) > 1
    own = all(claim.months == each.terms.commitments.start for each in figures)
    return listed and own and amount.clause_has(amount.cues.periods.bare_years)


def _misstates_the_fee(amount: AmountInReply, figures: Sequence[Figure]) -> bool:
    """A one-off fee is given as a recurring price or hidden in one, or the reverse."""
    claim, periods, quote = amount.claim, amount.cues.periods, amount.evidence.quote
    after_the_fee = any(each.once and not each.months and each.value for each in amount.previous[-1:])
    sums_up = after_the_fee and periods.first_total.fullmatch(claim.lead)
    said_to_hold_it = bool(sums_up or periods.with_fee.search(claim.before))
    if not any(each.months for each in figures):
        if claim.months:
            beside = amount.clause_has(periods.first) and not amount.follows_on
            return said_to_hold_it or not (claim.once or beside)
        rented = any(row.amounts for each in figures for row in amount.evidence.rows(each.products))
        said_once = claim.addends or claim.once or periods.one_off.search(claim.sentence)
        return rented and any(each.value for each in figures) and not said_once
    if not any(each.with_one_off or not each.months for each in figures):
        return (claim.once and not claim.months) or (said_to_hold_it and bool(quote and quote.one_off_total))
    if claim.once and not claim.months and periods.only_the_fee.fullmatch(claim.before):
        return True
    if periods.first.search(claim.sentence[: claim.start] + claim.after) or (claim.once and claim.months):
        return False
    paid_monthly = claim.addends and amount.clause_has(periods.way_to_pay) and amount.is_total
    monthly = claim.months == 1 and not (paid_monthly or any(each.with_one_off for each in figures))
    return monthly or not (amount.is_total or (claim.addends and not claim.once))


def _misstates_the_payment(amount: AmountInReply, figures: Sequence[Figure]) -> bool:
    """Twelve monthly bills are not the yearly price, and a twelfth of that is not the monthly one."""
    claim, periods = amount.claim, amount.cues.periods
    paid = {each.paid_every or each.months for each in figures if each.months and each.kind != "theirs"}
    if paid == {1}:
        yearly = any(row.yearly for each in figures for row in amount.evidence.rows(each.products))
        prepaid = yearly and bool(periods.prepaid.search(periods.ignored.sub("", claim.lead)))
        return prepaid and (claim.months != 1 or (amount.is_converted and not claim.addends))
    if not paid or 1 in paid or claim.months != 1 or all(each.months <= 1 for each in figures):
        return False
    explained = amount.is_converted or periods.payment.search(amount.so_far) or amount.previous
    return amount.clause_has(periods.way_to_pay) or not explained


def _is_for(amount: AmountInReply, figure: Figure, factor: Decimal, span: Decimal, compared: bool) -> bool:
    """Once the period is taken out of a factor, what is left must be a count or a share."""
    claim = amount.claim
    if not factor or not (figure.months or (figure.value and claim.months != A_DAY)):
        return True
    if claim.addends and _takes_off_free_months(figure, factor, span, alone=len(claim.addends) == 1):
        return True
    if factor == 1 and figure.months:
        return figure.months == span
    times = factor * figure.months / span if figure.months else factor
    units = times * figure.quantity
    if _is_whole(units) and _is_count(amount, round(units), figure, compared):
        return True
    over = months_in(claim.sentence) if figure.months else (12, *commitments_in(amount.so_far))
    spread = amount.is_converted and claim.months and round(1 / factor) in over
    return bool(spread) or (not _is_whole(times) and _is_share(amount, times))


def _takes_off_free_months(figure: Figure, factor: Decimal, span: Decimal, alone: bool) -> bool:
    """With a free month, 23 bills pay for 24 months, and so do 24 bills less one."""
    months, free = figure.terms.commitments.start, figure.terms.free_months
    if not 0 < free < months or figure.with_one_off:
        return False
    paid = factor * figure.months
    averaged = abs(paid / span * months + free - months) < _CLOSE
    return paid + free == span or averaged or (paid == free and not alone)


def _is_whole(number: Decimal) -> bool:
    """A month may be taken as 30 days or as a twelfth of 365."""
    return round(number) > 0 and abs(number / round(number) - 1) < _CLOSE


def _is_count(amount: AmountInReply, units: int, figure: Figure, compared: bool) -> bool:
    """The reply has named it, or, for a product, it follows from the counts of the deal."""
    claim, counts = amount.claim, amount.counts
    if units in (1, figure.quantity, *claim.counts):
        return True
    if figure.kind == "total":  # The whole quote is repeated only for more places.
        return units in amount.named_counts and amount.sentence_has(amount.cues.subjects.places)
    evidence = amount.evidence
    kinds = evidence.categories(figure.products)
    if figure.kind == "unit" and LINE not in kinds and claim.addends and claim.addends[1:]:
        return True  # A plan need not say how many of each device it counts.
    if LINE in kinds and not amount.sentence_has(amount.cues.subjects.places):
        counts = frozenset()
    elif figure.kind == "line":
        counts = amount.named_counts
    counts |= {line.quantity for line in evidence.lines if line.category in kinds}
    known = counts | {a // b for a in counts for b in counts if a % b == 0}
    in_parts = claim.addends and (claim.addends[1:] or amount.lead_has(amount.cues.subjects.places))
    if figure.kind == "unit" and (compared or in_parts):
        known |= {each for a in counts for b in counts for each in (a + b, a - b, a * b)}
    return units in known or (compared and units < _FEW and figure.kind != "line" and bool(counts - {1}))


def _is_share(amount: AmountInReply, times: Decimal) -> bool:
    """One shop's part of the whole, two shops' part of five, or a discount that is only being weighed."""
    claim = amount.claim
    parts = claim.counts | {1} if amount.is_for_each else claim.counts
    if any(abs(times * whole / part - 1) < _CLOSE for part in parts if part for whole in amount.counts):
        return True
    if not claim.addends or times > 1:
        return False
    asked = [each.amount for each in amount.evidence.said_quantities if each.dimension == "discount"]
    weighed = amount.is_hedged and any(times in (each, 1 - each) for each in asked)
    return weighed or (amount.is_for_each and times * _FEW <= 1)


def _confuses_unit_and_line(amount: AmountInReply, priced: Sequence[tuple[Figure, Decimal]]) -> bool:
    """Several units' price is given for each one, or one unit's for all that are quoted."""
    claim = amount.claim
    units = [
        factor * x.quantity * (x.months / claim.months if x.months and claim.months else 1)
        for x, factor in priced
        if claim.months or not x.months or factor <= 1
    ]
    if amount.cues.subjects.each_unit.search(claim.before) and not claim.counts - {1}:
        whole_plan = units == [1] and priced[0][0].kind == "total" and len(priced[0][0].products) > 1
        return whole_plan or any(_is_whole(each) and round(each) > 1 for each in units)
    if units != [1] or len(priced) > 1 or priced[0][0].kind == "total":
        return False
    quoted = {line.quantity for line in amount.evidence.lines if line.product in priced[0][0].products} - {1}
    counts = claim.counts or (claim.lead_counts if amount.follows_on else set())
    return bool(counts & quoted) and ((amount.is_total and bool(claim.counts)) or not amount.is_for_each)

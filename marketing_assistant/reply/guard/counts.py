"""Whether a sum is for as many as its words say."""

from decimal import Decimal

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import commitments_in, months_in
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.figures import Figure, Sum

_FEW, _CLOSE, _HALF = 10, Decimal("0.015"), Decimal("0.5")


def is_counted(amount: AmountInReply, total: Sum, span: Decimal) -> bool:
    """Once the period is taken out of each factor, what is left must be a count or a share."""
    parts = []
    for side in total.sides:
        own = [(each.figure, each.factor) for each in side.addends if each.figure and each.value]
        own = [x for x in own if x[0].products] or own[:1]  # Their fee may run on beside ours for any time.
        rents = [figure for figure, factor in own if figure.months and factor == 1]
        in_sequence = len({x.products for x in rents}) == 1 and sum(x.months for x in rents) == span
        parts += [(figure, factor) for figure, factor in own if not (in_sequence and figure in rents)]
    return all(_is_for(amount, figure, factor, span, len(total.addends) == 1) for figure, factor in parts)


def _is_for(amount: AmountInReply, figure: Figure, factor: Decimal, span: Decimal, alone: bool) -> bool:
    if figure.months and (not span or _takes_off_free_months(figure, factor, span, alone)):
        return bool(span)
    if figure.months and factor == 1:  # Eight monthly bills may be set against the price of a year.
        return figure.months == span or (amount.direction is not None and 1 < span < 12 == figure.months)
    times = factor * figure.months / span if figure.months else factor
    if _is_whole(units := times * figure.quantity) and _is_count(amount, round(units), figure, alone):
        return True
    over = months_in(amount.claim.sentence) + ([] if figure.months else [12, *commitments_in(amount.so_far)])
    spread = amount.is_converted and any(abs(factor * Decimal(each) - span) < _CLOSE for each in over)
    return spread or (not _is_whole(times) and _is_share(amount, figure, times))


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


def _is_count(amount: AmountInReply, units: int, figure: Figure, alone: bool) -> bool:
    """The reply or the deal has so many. Lines and whole quotes are repeated only for more places."""
    kinds = amount.evidence.categories(figure.products)
    quoted = {x.quantity for x in amount.evidence.lines if x.category in kinds and figure.kind != "total"}
    if units in (1, figure.quantity, *amount.claim.counts, *quoted):
        return True
    if figure.kind == "total" or LINE in kinds:
        counts = amount.counts if figure.kind == "unit" else amount.named_counts
        is_this_plan = not amount.claim.worked and amount.clause_has(amount.cues.subjects.this_plan)
        return units in counts and amount.sentence_has(amount.cues.subjects.places) and not is_this_plan
    if figure.kind == "line":
        return units in amount.named_counts
    in_a_plan = amount.claim.worked and (amount.direction or not alone)  # It need not count its devices.
    return bool(in_a_plan) or any(units in (a, a * b, a / b) for a in amount.counts for b in amount.counts)


def _is_share(amount: AmountInReply, figure: Figure, times: Decimal) -> bool:
    """One shop's part of the whole, two shops' part of five, or a discount that is only being weighed."""
    claim = amount.claim
    parts = claim.counts | {1} if amount.is_for_each else claim.counts
    if any(abs(times * whole / part - 1) < _CLOSE for part in parts for whole in amount.counts):
        return figure.kind != "unit" or LINE in amount.evidence.categories(figure.products)
    if claim.worked and times == _HALF and amount.sentence_has(amount.cues.subjects.halved):
        return True
    asked = [each.amount for each in amount.evidence.said_quantities if each.dimension == "discount"]
    weighed = amount.is_hedged and any(times in (each, 1 - each) for each in asked)
    return bool(claim.worked) and (weighed or (amount.is_for_each and times * _FEW <= 1))


def confuses_one_and_all(amount: AmountInReply, known: KnownAmount) -> bool:
    """Several units' price is given for each one, or one unit's for all of them."""
    claim, cues, units = amount.claim, amount.cues.subjects, _units(amount, known)
    if known.compares or not units:
        return False
    each = [claim.start - len(claim.before) + x.start() for x in cues.each_unit.finditer(f"{claim.before}¦")]
    if each and amount.statement.counts_in(each[-1], claim.start) <= {1}:
        has_a_line = LINE in amount.evidence.categories(known.products)
        return min(units) > 1 or (has_a_line and amount.clause_has(cues.each_device))
    if len(known.products) > 1 or amount.lead_has(cues.each):
        return False
    last = next((x for x in amount.prices[-1:] if x.products == known.products), None)
    quoted = {x.quantity for x in amount.evidence.lines if x.product in known.products}
    if all(x.kind == "unit" for x in known.total.figures):
        quoted |= {x.quantity for x in claim.named if x.quantity and x.products & known.products}
    counts = (claim.counts or (claim.lead_counts if amount.follows_on else set())) - {1}
    if amount.is_total and last and last.for_each:
        return max(units) == 1 and (bool(counts) or (last.months == known.months and len(units) == 1))
    is_the_part = amount.is_total or (claim.own and amount.prices and not claim.own[-1].specific)
    if counts or (is_the_part and not (known.for_each or last)):
        return max(units) == 1 and bool(counts & quoted if counts else quoted and 1 not in quoted)
    before = _units(amount, last) if last and cues.is_plain(claim.lead) else []
    return bool(before) and (max(units) > 1) != (max(before) > 1)


def _units(amount: AmountInReply, known: KnownAmount) -> list[int]:
    """How many of its product each addend pays for. A total of several products counts its lines."""
    found = []
    for figure, factor in ((x.figure, x.factor) for x in known.total.addends if x.figure and x.value > 0):
        lines = (x for x in amount.evidence.lines if x.product in figure.products)
        counts = (x.quantity for x in lines if len(figure.products) == 1 or x.category == LINE)
        if quantity := next(counts, 0) if figure.kind == "total" else figure.quantity:
            times = factor * figure.months / known.months if figure.months and known.months else factor
            found.append(max(round(times * quantity), 1))
    return found

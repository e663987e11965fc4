"""Whether a sum is for as many as its words say."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import commitments_in, months_in
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.figures import Addend, Figure, our_figures

_FEW, _CLOSE = 10, Decimal("0.015")


def is_counted(amount: AmountInReply, addends: Sequence[Addend], span: Decimal, compared: bool) -> bool:
    """Once the period is taken out of each factor, what is left must be a count or a share."""
    parts = list(_in_sequence([each for each in addends if each.value]))
    return all(
        _is_for(amount, x.figure, abs(x.factor), span, compared, len(parts)) for x in parts if x.figure
    )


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


def _is_for(
    amount: AmountInReply, figure: Figure, factor: Decimal, span: Decimal, compared: bool, parts: int
) -> bool:
    if figure.months and (not span or _takes_off_free_months(figure, factor, span, alone=parts == 1)):
        return bool(span)
    if (
        factor == 1 and figure.months
    ):  # Two ways to pay may be compared as they are billed, as 8个月 and 包年.
        return figure.months == span or (compared and parts == 2 and span < figure.months and span > 1)
    times = factor * figure.months / span if figure.months else factor
    units = times * figure.quantity
    if _is_whole(units) and _is_count(amount, round(units), figure, compared or parts > 1):
        return True
    over = months_in(amount.claim.sentence) if figure.months else (12, *commitments_in(amount.so_far))
    spread = (
        amount.is_converted
        and span
        and any(_is_whole(x := factor * Decimal(n) / span) and x < 2 for n in over)
    )
    is_device = figure.kind == "unit" and LINE not in amount.evidence.categories(figure.products)
    return bool(spread) or (
        not _is_whole(times) and not (is_device and not amount.claim.addends) and _is_share(amount, times)
    )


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


def _is_count(amount: AmountInReply, units: int, figure: Figure, among_others: bool) -> bool:
    """The reply has named it, or, for a product, it follows from the counts of the deal."""
    claim, counts, evidence = amount.claim, amount.counts, amount.evidence
    for_places = amount.sentence_has(amount.cues.subjects.places)
    if units in (1, figure.quantity, *claim.counts):
        return True
    if figure.kind == "total":  # The whole quote is repeated only for more places.
        return for_places and units in amount.named_counts
    kinds = evidence.categories(figure.products)
    if figure.kind == "unit" and LINE not in kinds and claim.addends and (among_others or amount.direction):
        return True  # A plan need not say how many of each device it counts.
    if LINE in kinds and not for_places:
        counts = frozenset()
    elif figure.kind == "line":
        counts = amount.named_counts
    counts |= {line.quantity for line in evidence.lines if line.category in kinds}
    known = counts | {a // b for a in counts for b in counts if a % b == 0}
    if figure.kind == "unit" and claim.addends and (among_others or for_places):
        known |= {each for a in counts for b in counts for each in (a + b, a - b, a * b)}
    return units in known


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


def confuses_one_and_all(amount: AmountInReply, known: KnownAmount) -> bool:
    """Several units' price is given for each one, or one unit's for all of them."""
    claim, subjects = amount.claim, amount.cues.subjects
    units = _units(amount, known)
    if known.compares or not units:
        return False
    each = [match.start() for match in subjects.each_unit.finditer(f"{claim.before}¦")]
    if each and not amount.statement.counts_in(claim.start - len(claim.before) + each[-1], claim.start) - {1}:
        is_plan = units == [1] and len(known.products) > 1
        return min(units) > 1 or (is_plan and not amount.clause_has(subjects.places))
    if len(known.products) > 1:
        return False
    counts = (claim.counts or (claim.lead_counts if amount.follows_on else set())) - {1}
    last = next((x for x in amount.prices[-1:] if x.products == known.products), None)
    quoted = {x.quantity for x in amount.evidence.lines if x.product in known.products}
    if amount.is_total and quoted and min(quoted) > 1 and not (counts or known.for_each or last):
        return max(units) == 1
    if counts and not amount.lead_has(subjects.each):
        is_unit = all(each.kind == "unit" for each in our_figures(known.addends))
        ordered = {
            x.quantity for x in claim.named if is_unit and x.products & known.products and not x.included
        }
        bought = counts & (quoted | ordered) or (last and last.for_each and amount.is_total)
        return bool(bought) and max(units) == 1
    if last is None or amount.lead_has(subjects.each) or not (before := _units(amount, last)):
        return False
    if amount.is_total and last.for_each and last.months == known.months and len(known.addends) == 1:
        return max(units) == 1
    goes_on = subjects.is_plain(claim.lead) and not (last.for_each and amount.is_total)
    return goes_on and (max(units) > 1) != (max(before) > 1)


def _units(amount: AmountInReply, known: KnownAmount) -> list[int]:
    """How many of its product each addend pays for. A total counts as its largest number of lines."""
    found = []
    for each in known.addends:
        if (figure := each.figure) and figure.products and each.value > 0:
            lines = (x for x in amount.evidence.lines if x.product in figure.products)
            counts = (x.quantity for x in lines if len(figure.products) == 1 or x.category == LINE)
            quantity = next(counts, 0) if figure.kind == "total" else figure.quantity
            times = (
                each.factor * figure.months / known.months if figure.months and known.months else each.factor
            )
            found += [max(round(times * quantity), 1)] if quantity else []
    return found

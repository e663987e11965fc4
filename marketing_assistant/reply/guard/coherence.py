"""Whether a sum means anything, whatever its sentence says of it."""

from collections.abc import Sequence

from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.figures import Addend, Figure


def sets_a_fee_against_a_rent(addends: Sequence[Addend]) -> bool:
    """One side of a difference is only one-off fees, and the other has none."""
    if not all(each.figure for each in addends):
        return False
    added, taken = _sides(addends)
    return any(
        fees and others and not any(x.months for x in fees) and all(_is_rent(x) for x in others)
        for fees, others in ((added, taken), (taken, added))
    )


def mixes_whole_and_part(evidence: Evidence, addends: Sequence[Addend]) -> bool:
    """A recurring total meets one of its own lines on another payment, or only some of its fees."""
    figures = [each.figure for each in addends if each.figure and each.value]
    totals, lines = ([each for each in figures if each.kind == kind] for kind in ("total", "line"))
    if len(totals) != 1 or not _is_rent(whole := totals[0]):
        return False
    periods = {each.months for each in lines if each.products < whole.products}
    fees = {name for each in figures if not each.months for name in each.products}
    charged = whole.products - evidence.free(whole.products, whole, recurring=False)
    return bool(periods - {0, whole.months}) or (0 in periods and not charged <= fees)


def counts_twice(evidence: Evidence, addends: Sequence[Addend]) -> bool:
    """A line or a fee is added again, or a whole quote's fee is added to the price of a part of it."""
    added, taken = _sides(addends)
    if taken or len(added) < len(addends):
        return False
    fees = [each for each in added if not each.months]
    totals, lines = ([each for each in added if each.kind == kind] for kind in ("total", "line"))
    twice = any(x.months == line.months and line.products < x.products for x in totals for line in lines)
    rented = evidence.categories(name for each in added if each.months for name in each.products)
    whole = [
        each.products - evidence.free(each.products, each, recurring=True) for each in totals if each in fees
    ]
    unrented = rented and any(evidence.categories(each) - rented for each in whole)
    return twice or len(set(map(id, fees))) < len(fees) or bool(unrented)


def _is_rent(figure: Figure) -> bool:
    return bool(figure.months) and not figure.with_one_off


def _sides(addends: Sequence[Addend]) -> tuple[list[Figure], list[Figure]]:
    priced = [(each.figure, each.value) for each in addends if each.figure]
    return [x for x, value in priced if value > 0], [x for x, value in priced if value < 0]

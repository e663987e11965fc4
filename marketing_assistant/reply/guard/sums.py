"""The sums of known figures that an amount may be, where the model spelled it out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations

from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, Figures, products_of, scaled, sum_of

USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _MOST_COMPARED = 24, 80


def sums_for(amount: AmountInReply) -> Iterator[list[Addend]]:
    """Those that come to the amount, simplest first."""
    return (addends for addends in _sums(amount) if amount.gives(sum_of(addends)))


def _sums(amount: AmountInReply) -> Iterator[list[Addend]]:
    things, quotes = _things(amount), amount.evidence.quotes
    near = amount.mentioned.union(line.product for quote in quotes for line in quote.lines)
    near = near.union(*(each.products for each in amount.claim.nearby if each.by_size))
    for months in [amount.claim.months] if amount.claim.months else USUAL_MONTHS:
        costs = [(prices, cost) for prices in things for cost in _costs(amount, prices, months)]
        yield from (cost for _, cost in costs)
        yield from (scaled(cost, factor) for prices, cost in costs for factor in _factors(amount, prices))
        ours = [cost for _, cost in costs if products_of(cost) & near][:_MOST_COMPARED]
        for one, other in permutations([*ours, *_theirs(amount, months)], 2):
            if amount.is_difference and _comparable(amount, one, other):
                yield [*one, *scaled(other, Decimal(-1))]
            if amount.is_total and _addable(amount, one, other):
                yield [*one, *other]


def _things(amount: AmountInReply) -> list[Figures]:
    claim, evidence = amount.claim, amount.evidence
    spoken = [name for each in (*claim.own, *claim.nearby, *amount.carried) for name in sorted(each.products)]
    names = dict.fromkeys([*sorted(amount.mentioned), *sorted(evidence.in_play), *spoken])
    things = list(evidence.quoted_figures)
    for product in filter(None, map(evidence.catalogue.get, list(names)[:_MOST_PRODUCTS])):
        things += [evidence.figures_of(product), *(f for _, f in evidence.other_figures_of(product))]
    return things


def _costs(amount: AmountInReply, prices: Figures, months: Decimal) -> Iterator[list[Addend]]:
    """What one thing costs over the months, on each payment, with its one-off fee and without."""
    once = prices.get("once")
    two_years = amount.cues.periods.before[24].search(amount.claim.sentence)
    for figure in prices.values():
        if not figure.months:
            yield [Addend(figure)]
        elif figure.months == months or (
            (amount.claim.months or amount.is_difference) and (figure.months < 24 or two_years)
        ):
            yield [Addend(figure, months / figure.months)]
            if once and once.value and not figure.with_one_off:
                yield [Addend(figure, months / figure.months), Addend(once)]


def _factors(amount: AmountInReply, prices: Figures) -> set[Decimal]:
    counts = {count for count in amount.claim.counts if count}
    shares = {each.quantity for each in prices.values() if each.quantity}
    if amount.clause_has(amount.cues.subjects.each):
        shares |= amount.evidence.counts | counts
    return {*map(Decimal, counts), *(1 / Decimal(count) for count in shares)}


def _theirs(amount: AmountInReply, months: Decimal) -> Iterator[list[Addend]]:
    """The customer's figures over the same months. A budget counts only where the sentence speaks of it."""
    budget = amount.cues.subjects.budget.search(amount.claim.sentence)
    budgets = {each.value for each in amount.evidence.their_figures(("budget",)) if not budget}
    for figure in amount.evidence.their_amounts:
        if not figure.months:
            yield [Addend(None, figure.value)]
        elif figure.value / figure.months not in budgets:
            yield [Addend(figure, months / figure.months)]


def _comparable(amount: AmountInReply, one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    """Two things are compared on the same payment, and one thing on two payments."""
    ours = [side for side in (one, other) if products_of(side)]
    if len(ours) < 2:
        return bool(ours) and (len(ours[0]) == 1 or amount.claim.months != 1)
    first, second = one[0].figure, other[0].figure
    assert first and second
    if bool(first.months) != bool(second.months):
        return False
    alike = first.products == second.products or (
        first.months == second.months and not first.products & second.products
    )
    return len(one) == len(other) and (alike or (first.kind == second.kind and first.months == second.months))


def _addable(amount: AmountInReply, one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    first, second = products_of(one), products_of(other)
    alike = [bool(each.figure and each.figure.months) for each in one] == [
        bool(each.figure and each.figure.months) for each in other
    ]
    return bool(first and second) and not first & second and alike and first | second <= amount.mentioned

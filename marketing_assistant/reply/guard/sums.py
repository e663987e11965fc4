"""The sums of known figures that an amount may be, where the model spelled it out."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, combinations, product

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.reply.guard.claims import commitments_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import (
    Addend,
    Figure,
    PriceFigures,
    of_line,
    of_quote,
    payments_of,
    products_of,
    scaled,
    sum_of,
)

_Sum = list[Addend]
USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _MOST_COMPARED, _MOST_TOGETHER = 24, 80, 4


def sums_for(amount: AmountInReply) -> Iterator[_Sum]:
    """Those that come to the amount, simplest first."""
    claim, evidence, names = amount.claim, amount.evidence, _spoken_of(amount)
    things = list(evidence.quoted_figures)
    first = sorted(names | evidence.in_play, key=lambda name: (name not in amount.mentioned, name))
    for each in evidence.products(first[:_MOST_PRODUCTS]):
        things += [evidence.figures_of(each), *(other.figures for other in evidence.ladder_of(each).others())]
    implied = [claim.months, *USUAL_MONTHS, *map(Decimal, commitments_in(amount.so_far))]
    for months in filter(None, [claim.months] if claim.period.months else dict.fromkeys(implied)):
        single = [cost for prices in things for cost in _costs(prices, months)]
        together = [*_baskets(amount, months), *_from_the_reply(amount, months)]
        multiples = (scaled(cost, factor) for cost in single + together for factor in _factors(amount, cost))
        ours = [cost for cost in single if products_of(cost) & names][:_MOST_COMPARED]
        found = chain(single, together, multiples, _differences(amount, ours + together, months))
        yield from (each for each in found if amount.gives(sum_of(each)))


def _spoken_of(amount: AmountInReply) -> frozenset[str]:
    """The products that are quoted or named. A bare size or a family widens them only as far as it must."""
    known = amount.mentioned | amount.evidence.quoted
    families, found = {name_parts(name)[0] for name in known}, set(known)
    settled = amount.mentioned if amount.sentence_has(amount.cues.subjects.another) else known
    for each in (*amount.claim.named, *(amount.names_so_far or amount.carried)):
        if each.by_size:
            found |= {name for name in each.products if not known or name_parts(name)[0] in families}
        elif not each.products & settled:
            found |= each.products
    return frozenset(found)


def _costs(prices: PriceFigures, months: Decimal) -> Iterator[_Sum]:
    """What one thing costs over the months, on each payment, with its one-off fee and without."""
    once = prices.get("once")
    for figure in prices.values():
        if not (figure.with_one_off and figure.months < months):  # The fee would be counted twice.
            cost = [Addend(figure, months / figure.months if figure.months else Decimal(1))]
            yield cost
            if once and once.value and figure.months and not figure.with_one_off:
                yield [*cost, Addend(once)]


def _factors(amount: AmountInReply, cost: _Sum) -> set[Decimal]:
    counts = amount.claim.lead_counts.union(*(each.claim.counts for each in amount.previous))
    shares = {each.figure.quantity for each in cost if each.figure} - {0}
    shares |= amount.counts if amount.clause_has(amount.cues.subjects.each) else set()
    return {*map(Decimal, counts), *(1 / Decimal(count) for count in shares)} - {1}


def _from_the_reply(amount: AmountInReply, months: Decimal) -> Iterator[_Sum]:
    """The latest amounts over the months: alone, added up, and added to the quote."""
    recent = amount.reply_prices[-_MOST_TOGETHER:] + [each for each in amount.previous[-1:] if each.compares]
    costs = [scaled(each.addends, months / (each.months or months)) for each in recent]
    yield from (list(chain(*parts)) for size in range(len(costs)) for parts in combinations(costs, size + 1))
    if quote := amount.evidence.quote:
        extras = [cost for cost in costs if not products_of(cost) & amount.evidence.in_quote]
        yield from (whole + extra for whole in _costs(of_quote(quote), months) for extra in extras)


def _baskets(amount: AmountInReply, months: Decimal) -> Iterator[_Sum]:
    """The products just named, bought together: alone, or in place of their like in the quote."""
    evidence, quote = amount.evidence, amount.evidence.quote
    lines = [(line, of_line(quote, line)) for line in quote.lines] if quote else []
    usual, known = {line.category: line.quantity for line, _ in lines}, amount.mentioned | evidence.in_play
    names = [x for x in amount.names_so_far or amount.carried if not (x.aside or x.by_size)]
    meant = {tuple(sorted(each.products & known or each.products)[:2]): each.quantity for each in names}
    choices = [[(x, count) for x in evidence.products(each)] for each, count in meant.items()]
    for chosen in (each for last in range(_MOST_TOGETHER) for each in product(*choices[-last - 1 :]) if each):
        items = [(evidence.figures_of(x), count or usual.get(x.category or "", 1)) for x, count in chosen]
        kept = [(prices, 1) for line, prices in lines if all(line.category != x.category for x, _ in chosen)]
        for things in (items, items + kept):
            fees = [Addend(each["once"], Decimal(count)) for each, count in things if "once" in each]
            yield fees
            for key in (key for key in ("m", "y", "y2") if all(key in each for each, _ in things)):
                cost = [Addend(each[key], count * months / each[key].months) for each, count in things]
                yield from (cost, cost + fees)


def _differences(amount: AmountInReply, ours: list[_Sum], months: Decimal) -> Iterator[_Sum]:
    """Against their sums, between two things on the same payment, and between one thing's two payments."""
    if not (amount.direction or amount.lead_has(amount.cues.differences.spoken_of)):
        return
    budget = amount.sentence_has(amount.cues.subjects.budget)
    budgets = {each.value for each in amount.evidence.their_figures(("budget",)) if not budget}
    stated = [each for each in amount.their_sums if each.value / (each.months or 1) not in budgets]
    theirs = [
        [
            Addend(Figure(x.value, x.months, kind="theirs"), months / x.months)
            if x.months
            else Addend(None, x.value)
        ]
        for x in stated
    ]
    valued = sorted(((sum_of(each), each) for each in ours + theirs), key=lambda pair: pair[0])
    for (low, smaller), (high, larger) in combinations(valued, 2):
        if low and amount.gives(high - low):
            paid = payments_of(larger), payments_of(smaller)
            if paid[0] == paid[1] or not all(paid) or products_of(larger) == products_of(smaller):
                yield [*larger, *scaled(smaller, Decimal(-1))]

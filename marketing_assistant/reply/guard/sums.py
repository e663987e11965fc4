"""The sums of known figures that an amount may be, where the model spelled it out."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, combinations, product

from marketing_assistant.reply.guard.claims import commitments_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Figure, PriceFigures, Sum, of_line, of_quote

USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _MOST_COMPARED, _MOST_TOGETHER = 24, 80, 4


def sums_for(amount: AmountInReply) -> Iterator[Sum]:
    """Those that come to the amount, simplest first."""
    claim, evidence, names = amount.claim, amount.evidence, amount.spoken_of | amount.evidence.quoted
    things = list(evidence.quoted_figures)
    first = sorted(names | evidence.in_play, key=lambda name: (name not in amount.mentioned, name))
    for each in evidence.products(first[:_MOST_PRODUCTS]):
        things += [evidence.figures_of(each), *(other.figures for other in evidence.ladder_of(each).others())]
    implied = [claim.months, *USUAL_MONTHS, *map(Decimal, commitments_in(amount.so_far))]
    for months in filter(None, [claim.months] if claim.period.months else dict.fromkeys(implied)):
        single = [cost for prices in things for cost in _costs(amount, prices, months)]
        together = [*_baskets(amount, months), *_from_the_reply(amount, months)]
        multiples = (cost * factor for cost in single + together for factor in _factors(amount, cost))
        yield from (each for each in chain(single, together, multiples) if amount.gives(each.value))
        if amount.direction or amount.lead_has(amount.cues.differences.spoken_of):
            ours = [cost for cost in single if cost.products & names][:_MOST_COMPARED]
            plans = (x for x in together if len(evidence.categories(x.products)) == len(x.products))
            yield from _differences(amount, [*ours, *plans], months)


def _costs(amount: AmountInReply, prices: PriceFigures, months: Decimal) -> Iterator[Sum]:
    """What one thing costs over the months, on each payment, with its one-off fee and without."""
    once, named = prices.get("once"), commitments_in(amount.so_far)
    for figure in prices.values():
        repeats_the_fee = figure.with_one_off and figure.months < months
        if not repeats_the_fee and (figure.months <= 12 or figure.months in (months, *named)):
            yield (cost := Sum.of(figure, months / (figure.months or months)))
            if once and once.value and not cost.has_fee:
                yield cost + Sum.of(once)


def _factors(amount: AmountInReply, cost: Sum) -> set[Decimal]:
    counts = amount.claim.lead_counts.union(*(each.claim.counts for each in amount.previous))
    shares = {each.quantity for each in cost.figures if each.quantity}
    shares |= amount.counts if amount.lead_has(amount.cues.subjects.each) else set()
    return {*map(Decimal, counts), *(1 / Decimal(count) for count in shares)} - {1}


def _from_the_reply(amount: AmountInReply, months: Decimal) -> Iterator[Sum]:
    """The latest amounts over the months: alone, added up, and added to the quote."""
    costs = [x.total * (months / (x.months or months)) for x in amount.reply_prices[-_MOST_TOGETHER:]]
    for total in (sum(parts, Sum()) for n in range(len(costs)) for parts in combinations(costs, n + 1)):
        rents = [name for each in total.figures if each.months for name in each.products]
        yield from [total] if len(set(rents)) == len(rents) else ()
    yield from (x.total * (months / x.months) for x in amount.previous[-1:] if x.compares and x.months)
    if quote := amount.evidence.quote:
        extras = [cost for cost in costs if not cost.products & amount.evidence.in_quote]
        yield from (whole + extra for whole in _costs(amount, of_quote(quote), months) for extra in extras)


def _baskets(amount: AmountInReply, months: Decimal) -> Iterator[Sum]:
    """The products just named, bought together: alone, or in place of their like in the quote."""
    evidence, quote = amount.evidence, amount.evidence.quote
    lines = [(line, of_line(quote, line)) for line in quote.lines] if quote else []
    usual, known = {line.category: line.quantity for line, _ in lines}, amount.mentioned | evidence.in_play
    names = [(x, x.products & amount.spoken_of) for x in amount.names_so_far or amount.carried if not x.aside]
    meant = {tuple(sorted(each & known or each)[:2]): name.quantity for name, each in names if each}
    choices = [[(x, n) for x in evidence.products(each)] for each, n in meant.items()][-_MOST_TOGETHER:]
    keys = ("m", "y", "y2") if 24 in (months, *commitments_in(amount.so_far)) else ("m", "y")
    for chosen in (each for first in range(len(choices)) for each in product(*choices[first:])):
        items = [(evidence.figures_of(x), count or usual.get(x.category or "", 1)) for x, count in chosen]
        kept = [(prices, 1) for line, prices in lines if all(line.category != x.category for x, _ in chosen)]
        for things in (items, items + kept):
            yield (fees := sum((Sum.of(x["once"], n) for x, n in things if "once" in x), Sum()))
            for key in (key for key in keys if all(key in each for each, _ in things)):
                cost = sum((Sum.of(x[key], n * months / x[key].months) for x, n in things), Sum())
                yield from (cost, cost + fees)


def _differences(amount: AmountInReply, ours: list[Sum], months: Decimal) -> Iterator[Sum]:
    """Against their sums, between two things on the same payment, and between one thing's two payments."""
    budget = amount.sentence_has(amount.cues.subjects.budget)
    budgets = {each.value for each in amount.evidence.their_figures(("budget",)) if not budget}
    stated = [each for each in amount.their_sums if each.value / (each.months or 1) not in budgets]
    theirs = [Sum.of(Figure(x.value, x.months, kind="theirs"), months / (x.months or months)) for x in stated]
    for smaller, larger in combinations(sorted(ours + theirs, key=lambda each: each.value), 2):
        if smaller.value and amount.gives(larger.value - smaller.value):
            kinds = [amount.evidence.categories(each.products) for each in (larger, smaller)]
            same = larger.products == smaller.products
            if not all(kinds) or same or (kinds[0] == kinds[1] and larger.payments == smaller.payments):
                yield larger - smaller

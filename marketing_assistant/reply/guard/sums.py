"""The sums of known figures that an amount may be, where the model spelled it out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain, combinations, permutations, product

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import Product
from marketing_assistant.reply.guard import figures
from marketing_assistant.reply.guard.claims import commitments_in, months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import (
    Addend,
    Figure,
    PriceFigures,
    products_of,
    scaled,
    sum_of,
)

USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _MOST_COMPARED, _MOST_TOGETHER = 24, 80, 4


def sums_for(amount: AmountInReply) -> Iterator[list[Addend]]:
    """Those that come to the amount, simplest first."""
    return (each for each in _sums(amount) if amount.gives(sum_of(each)))


def _sums(amount: AmountInReply) -> Iterator[list[Addend]]:
    claim, names = amount.claim, _spoken_of(amount)
    if claim.addends and any(each.figure for each in claim.addends):  # As in their budget less their fee.
        yield claim.addends
    things = _things(amount, names | amount.evidence.in_play)
    said = (
        [claim.months]
        if claim.period.months
        else [*filter(None, [claim.months]), *USUAL_MONTHS, *map(Decimal, commitments_in(amount.so_far))]
    )
    for months in dict.fromkeys(said):
        costs = [(prices, cost) for prices in things for cost in _costs(amount, prices, months)]
        plain, baskets = [cost for _, cost in costs], list(_baskets(amount, months))
        yield from plain
        yield from (scaled(cost, factor) for prices, cost in costs for factor in _factors(amount, prices))
        yield from baskets
        yield from _from_the_reply(amount, months)
        if amount.direction or amount.lead_has(amount.cues.differences.spoken_of):
            ours = [cost for cost in plain if products_of(cost) & names][:_MOST_COMPARED]
            yield from _differences(amount, ours, baskets, months)


def _from_the_reply(amount: AmountInReply, months: Decimal) -> Iterator[list[Addend]]:
    """The latest amounts over the months: alone, for each or for all, added up, or set against each other."""
    recent = [each for each in (*amount.earlier, *amount.previous) if each.products and not each.compares]
    recent = recent[-_MOST_TOGETHER:] + [each for each in amount.previous[-1:] if each.compares]
    costs = [scaled(x.addends, months / x.months if x.months else Decimal(1)) for x in recent]
    for cost in costs:
        yield from (scaled(cost, factor) for factor in (Decimal(1), *_factors(amount, {})))
    whole = list(_costs(amount, figures.of_quote(quote), months)) if (quote := amount.evidence.quote) else []
    for size in range(1, len(costs) + 1):
        for parts in combinations(costs, size):
            yield from (list(chain(base, *parts)) for base in ([], *whole))
    for one, other in permutations(costs, 2):
        yield [*one, *scaled(other, Decimal(-1))]
    for cost, theirs in product(costs, _theirs(amount, months)):
        yield from (
            [*cost, *scaled(theirs, Decimal(-1))],
            [*theirs, *scaled(cost, Decimal(-1))],
            cost + theirs,
        )


def _spoken_of(amount: AmountInReply) -> frozenset[str]:
    """The products that are quoted or named. A bare size or a family widens them only as far as it must."""
    known = amount.mentioned | amount.evidence.quoted
    families, another = {name_parts(name)[0] for name in known}, amount.cues.subjects.another
    settled = amount.mentioned if amount.lead_has(another) or another.search(amount.claim.sentence) else known
    found = set(known)
    for each in (*amount.claim.named, *(amount.names_so_far or amount.carried)):
        if each.by_size:
            found |= {name for name in each.products if not known or name_parts(name)[0] in families}
        elif not each.products & settled:
            found |= each.products
    return frozenset(found)


def _things(amount: AmountInReply, names: frozenset[str]) -> list[PriceFigures]:
    evidence = amount.evidence
    things = list(evidence.quoted_figures)
    first = sorted(names, key=lambda name: (name not in amount.mentioned, name))[:_MOST_PRODUCTS]
    for each in evidence.products(first):
        things += [evidence.figures_of(each), *(other.figures for other in evidence.ladder_of(each).others())]
    return things


def _differences(
    amount: AmountInReply, ours: list[list[Addend]], baskets: list[list[Addend]], months: Decimal
) -> Iterator[list[Addend]]:
    totals = [cost for cost in ours if len(cost) == 1 and (x := cost[0].figure) and x.kind == "total"]
    pairs = [*product(ours + baskets, _theirs(amount, months))]
    pairs += [pair for pair in product(baskets, totals) if _periods(pair[0]) == _periods(pair[1])]
    pairs += [pair for pair in combinations(ours, 2) if _comparable(*pair)]
    for pair in pairs:
        smaller, larger = sorted(pair, key=sum_of)
        yield [*larger, *scaled(smaller, Decimal(-1))]


def _costs(amount: AmountInReply, prices: PriceFigures, months: Decimal) -> Iterator[list[Addend]]:
    """What one thing costs over the months, on each payment, with its one-off fee and without."""
    claim, once = amount.claim, prices.get("once")
    two_years = 24 in months_in(amount.so_far)
    for figure in prices.values():
        if not figure.months:
            yield [Addend(figure)]
        elif figure.with_one_off and figure.months < months:
            continue  # The fee would be counted twice.
        elif figure.months == months or (
            (claim.months or amount.direction or amount.is_total) and (figure.months < 24 or two_years)
        ):
            yield [Addend(figure, months / figure.months)]
            if once and once.value and not figure.with_one_off:
                yield [Addend(figure, months / figure.months), Addend(once)]


def _factors(amount: AmountInReply, prices: PriceFigures) -> set[Decimal]:
    counts = set(amount.claim.lead_counts).union(*(x.claim.counts for x in amount.previous))
    shares = {each.quantity for each in prices.values() if each.quantity}
    if amount.clause_has(amount.cues.subjects.each):
        shares |= amount.evidence.counts | counts
    return {*map(Decimal, counts), *(1 / Decimal(count) for count in shares)}


def _theirs(amount: AmountInReply, months: Decimal) -> Iterator[list[Addend]]:
    """The customer's figures over the same months. A budget counts only where the sentence speaks of it."""
    budget = amount.cues.subjects.budget.search(amount.claim.sentence)
    budgets = {each.value for each in amount.evidence.their_figures(("budget",)) if not budget}
    for each in amount.their_sums:
        if not each.months:
            yield [Addend(None, each.value)]
        elif each.value / each.months not in budgets:
            yield [Addend(Figure(each.value, each.months, kind="theirs"), months / each.months)]


def _comparable(one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    """Two things are compared on the same payment, and one thing on two payments."""
    first, second = one[0].figure, other[0].figure
    assert first and second
    if first.products == second.products:
        return first.quantity == second.quantity and first.kind == second.kind
    alike = first.kind == second.kind or not first.products & second.products
    return alike and (first.paid_every or first.months) == (second.paid_every or second.months)


def _periods(addends: Sequence[Addend]) -> set[int]:
    return {each.figure.months for each in addends if each.figure}


def _baskets(amount: AmountInReply, months: Decimal) -> Iterator[list[Addend]]:
    """The products just named, bought together: alone, or in place of their like in the quote."""
    evidence, quote = amount.evidence, amount.evidence.quote
    lines = quote.lines if quote else ()
    for chosen in _choices(amount):
        usual = {line.category: line.quantity for line in lines}
        items = [(evidence.figures_of(x), count or usual.get(x.category or "", 1)) for x, count in chosen]
        replaced = {each.category for each, _ in chosen}
        kept = [
            (figures.of_line(quote, line), 1) for line in lines if quote and line.category not in replaced
        ]
        for things in (items, items + kept) if kept else (items,):
            fees = [Addend(each["once"], Decimal(count)) for each, count in things if "once" in each]
            yield from [fees] * (len(fees) > 1)
            for name in ("m", "y", "y2"):
                if all(name in each for each, _ in things):
                    cost = [Addend(each[name], count * months / each[name].months) for each, count in things]
                    if name == "m" or months >= 12 or amount.is_converted:
                        yield from (cost, cost + fees) if name != "y2" or months == 24 else ()


def _choices(amount: AmountInReply) -> Iterator[list[tuple[Product, int | None]]]:
    """Each way to read the names before the amount as one product apiece."""
    known = amount.mentioned | amount.evidence.in_play
    options = {}
    for each in (
        name for name in amount.names_so_far or amount.carried if not name.aside and not name.by_size
    ):
        meant = sorted(each.products & known or each.products)[:2]
        if each.specific or not each.products & amount.mentioned:
            options[tuple(meant)] = [(product, each.quantity) for product in amount.evidence.products(meant)]
    groups = list(options.values())[-_MOST_TOGETHER:]
    for first in range(len(groups)):
        yield from map(list, product(*groups[first:]))

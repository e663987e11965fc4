"""The sums of known figures that an amount may be, where the model spelled it out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain, combinations, product

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import Product
from marketing_assistant.reply.guard import figures
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, Figure, PriceFigures, products_of, scaled, sum_of

USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _MOST_COMPARED, _MOST_TOGETHER = 24, 80, 4


def sums_for(amount: AmountInReply) -> Iterator[list[Addend]]:
    """Those that come to the amount, simplest first."""
    subjects, claim = amount.cues.subjects, amount.claim
    restated = amount.is_difference and amount.lead_has(subjects.restated)
    differs = restated or amount.clause_has(subjects.differs)
    only_differs = amount.clause_has(subjects.lower) and not subjects.partial.search(claim.sentence)
    names = _spoken_of(amount)
    things = _things(amount, names | amount.evidence.in_play)
    for each in amount.previous:  # As in 每月多A元，一天不到8块.
        if each.addends and each.months and claim.months and each.months != claim.months:
            again = scaled(each.addends, claim.months / each.months)
            yield from [again] if amount.gives(sum_of(again)) else ()
    for months in [claim.months] if claim.months else USUAL_MONTHS:
        costs = [(prices, cost) for prices in things for cost in _costs(amount, prices, months)]
        plain, baskets = [cost for _, cost in costs], list(_baskets(amount, months))
        multiples = (scaled(cost, factor) for prices, cost in costs for factor in _factors(amount, prices))
        whole = () if only_differs else chain(plain, multiples, baskets)
        ours = [cost for cost in plain if products_of(cost) & names][:_MOST_COMPARED]
        differences = _differences(amount, ours, baskets, months) if differs else ()
        found = (each for each in chain(whole, differences) if amount.gives(sum_of(each)))
        yield from (each for each in found if not _names_nothing(amount) or _is_of_the_whole(amount, each))


def _names_nothing(amount: AmountInReply) -> bool:
    return amount.names_no_part and not (amount.spoken_of or amount.to_staff)


def _is_of_the_whole(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Where nothing says what an amount is for, it is heard as the whole quote's."""
    quote = amount.evidence.quote
    if quote is None or sum(line.quantity for line in quote.lines) == 1:
        return True
    return all(each.figure is None or each.figure.kind in ("total", "theirs") for each in addends)


def _spoken_of(amount: AmountInReply) -> frozenset[str]:
    """The products that are quoted or named. A bare size or a family widens them only as far as it must."""
    known = amount.mentioned | amount.evidence.quoted
    families, another = {name_parts(name)[0] for name in known}, amount.cues.subjects.another
    settled = amount.mentioned if amount.lead_has(another) or another.search(amount.claim.sentence) else known
    found = set(known)
    for each in (*amount.claim.nearby, *amount.named):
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
    theirs = [] if amount.clause_has(amount.cues.subjects.against_monthly) else list(_theirs(amount, months))
    totals = [cost for cost in ours if len(cost) == 1 and (x := cost[0].figure) and x.kind == "total"]
    pairs = [*product(ours + baskets, theirs)]
    if not (theirs and amount.clause_has(amount.cues.subjects.against_theirs)):
        pairs += [pair for pair in product(baskets, totals) if _periods(pair[0]) == _periods(pair[1])]
        pairs += [pair for pair in combinations(ours, 2) if _comparable(amount, *pair)]
    for one, other in pairs:
        if amount.claim.months != 1 or 0 not in _periods(one):
            larger, smaller = (one, other) if sum_of(one) > sum_of(other) else (other, one)
            yield [*larger, *scaled(smaller, Decimal(-1))]


def _costs(amount: AmountInReply, prices: PriceFigures, months: Decimal) -> Iterator[list[Addend]]:
    """What one thing costs over the months, on each payment, with its one-off fee and without."""
    claim, once = amount.claim, prices.get("once")
    two_years = amount.cues.periods.before[24].search(claim.sentence[: claim.start] + claim.after)
    for figure in prices.values():
        if not figure.months:
            yield [Addend(figure)]
        elif figure.with_one_off and figure.months < months:
            continue  # The fee would be counted twice.
        elif figure.months == months or (
            (claim.months or amount.is_difference) and (figure.months < 24 or two_years)
        ):
            yield [Addend(figure, months / figure.months)]
            if once and once.value and not figure.with_one_off:
                yield [Addend(figure, months / figure.months), Addend(once)]


def _factors(amount: AmountInReply, prices: PriceFigures) -> set[Decimal]:
    counts = {count for count in amount.claim.counts if count}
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


def _comparable(amount: AmountInReply, one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    """Two things are compared on the same payment, and one thing on two payments."""
    first, second = one[0].figure, other[0].figure
    assert first and second
    if (
        len(one) != len(other)
        or bool(first.months) != bool(second.months)
        or first.with_one_off != second.with_one_off
    ):
        return False
    if first.products == second.products:
        by_payment = first.months != second.months
        said = amount.cues.periods.payment.search(amount.so_far) if by_payment else not _names_nothing(amount)
        return first.quantity == second.quantity and bool(said)
    return first.months == second.months and (
        first.kind == second.kind or not first.products & second.products
    )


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
    for each in (name for name in amount.named if not name.aside and not name.by_size):
        meant = sorted(each.products & known or each.products)[:2]
        if each.specific or not each.products & amount.mentioned:
            options[tuple(meant)] = [(product, each.quantity) for product in amount.evidence.products(meant)]
    groups = list(options.values())[-_MOST_TOGETHER:]
    for first in range(len(groups)):
        yield from map(list, product(*groups[first:]))

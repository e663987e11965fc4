"""Whether a saving or an extra cost is the difference that its words say, and points the same way."""

from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import (
    Addend,
    has_fee,
    net_products,
    our_figures,
    payments_of,
    products_of,
    sides,
    sum_of,
)
from marketing_assistant.reply.guard.statements import meant_by

_Side = Sequence[Addend]


def compares(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Whether it is a difference. What is left of a sum without some of its parts is a price."""
    larger, smaller = sides(addends)
    totals = [each for each in our_figures(larger) if each.kind == "total"]
    is_compared = amount.direction and ("比" in amount.claim.before or len(larger) > 1)

    def is_part(taken: Addend) -> bool:
        if not (figure := taken.figure) or not figure.products:
            return False
        if any(products_of([each]) == figure.products and each.value == taken.value for each in larger):
            return len(larger) > 1
        if not figure.months:
            return len(smaller) == 1 and any(each.with_one_off for each in our_figures(larger))
        return (
            figure.kind != "total" and not is_compared and any(figure.products < x.products for x in totals)
        )

    return not all(map(is_part, smaller))


def misstates_the_difference(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    """A price is given as a difference or the reverse, or a difference has the wrong sides or direction."""
    cues, (larger, smaller) = amount.cues.differences, sides(addends)
    payments = {months for months, cue in cues.against_payment.items() if amount.clause_has(cue)}
    last = [each for each in amount.previous[-1:] if amount.claim.lead == amount.claim.before]
    theirs = amount.clause_has(cues.against_theirs) or any(
        not x.products and "比" in x.claim.before for x in last
    )
    if not compared:
        is_called_one = amount.direction not in (None, "added")
        return is_called_one and bool(payments or theirs or not _is_added_or_dropped(amount, addends))
    by_payment = products_of(larger) == products_of(smaller) and payments_of(larger) != payments_of(smaller)
    if (payments and not by_payment) or (theirs and all(products_of([each]) for each in addends)):
        return True
    if by_payment and not (amount.claim.addends or amount.speaks_of_prepaying):
        return True
    if _is_unlike(amount, larger, smaller) or _is_unlike(amount, smaller, larger):
        return True
    marks = zip(
        _marks_of_base(amount, larger, payments), _marks_of_base(amount, smaller, payments), strict=True
    )
    wrong_way = next(
        ("more" if is_larger else "less" for is_larger, other in marks if is_larger != other), ""
    )
    return amount.direction == wrong_way or not _is_called_a_difference(amount)


def _is_called_a_difference(amount: AmountInReply) -> bool:
    """Its clause says so, or it puts a difference in other terms, as in 每月省A元，一年就是B元."""
    claim, cues = amount.claim, amount.cues.differences
    if amount.direction or (claim.addends and not amount.follows_on and amount.clause_has(cues.loosely)):
        return True
    if any(each.compares for each in amount.previous[-1:]):
        return not (claim.period.paid_every or claim.period.once or claim.named or ";" in claim.lead)
    return amount.lead_has(cues.spoken_of)


def _is_added_or_dropped(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """A price is also the difference that it makes: a part's, one more line's, or a free month's."""
    claim, cues = amount.claim, amount.cues.differences
    if amount.clause_has(cues.only_compared):
        return False
    if any(each.factor < 12 and each.factor in months_in(claim.lead) for each in addends):
        return True
    is_line = payments_of(addends) and LINE in amount.evidence.categories(net_products(addends))
    if amount.direction == "less":
        return amount.sentence_has(cues.dropped) and not (is_line and "比" in claim.before)
    return not is_line or amount.sentence_has(cues.line_added)


def _is_unlike(amount: AmountInReply, one: _Side, other: _Side) -> bool:
    """One side is only fees and the other is not, or it has its fee and the other leaves its own out."""
    if not has_fee(one) or not our_figures(other):
        return False
    if all(each.figure and not each.figure.months for each in one):
        return bool(payments_of(other))
    owed = amount.evidence.charged(products_of(other), other, recurring=False)
    return bool(owed) and not (has_fee(other) or amount.claim.addends)


def _marks_of_base(amount: AmountInReply, side: _Side, payments: set[int]) -> Iterator[bool]:
    """The signs that the other side is said to be more or less than this one, the surest first."""
    claim, cues, products = amount.claim, amount.cues.differences, products_of(side)
    if amount.clause_has(cues.against_ours):
        yield bool(products)
    if not amount.clause_has(cues.their_subject):
        yield not products or any(each.proviso == "earlier" for each in our_figures(side))
    yield bool(payments & payments_of(side))
    names = amount.statement.names_in(claim.start - len(claim.before), claim.start)
    yield bool(meant_by(each for each in names if each.aside) & products)
    if any(each.specific for each in claim.named[-1:]) and not amount.lead_has(amount.cues.subjects.partial):
        yield not claim.named[-1].products & products
    if len(amount.prices) == 1 and "比" in claim.before and not claim.named:
        yield sum_of(side) != amount.prices[0].claim.value

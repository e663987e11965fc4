"""Whether a saving or an extra cost is the difference that its words say, and points the same way."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import commitments_in, months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Figure, Sum
from marketing_assistant.reply.guard.statements import meant_by


def compares(amount: AmountInReply, total: Sum) -> bool:
    """Whether it is a difference. What is left of a sum without some of its parts is a price."""
    larger, smaller = total.sides
    added = [(x.figure.products, x.value) for x in larger.addends if x.figure and larger.addends[1:]]
    is_compared = amount.direction and ("比" in amount.claim.before or added)
    wholes = [each.products for each in larger.figures if each.kind == "total" and not is_compared]

    def is_part(figure: Figure, value: Decimal) -> bool:
        if (figure.products, value) in added:
            return True
        if not figure.months and larger.payments:
            return len(smaller.addends) == 1 and any(each.with_one_off for each in larger.figures)
        return figure.kind != "total" and any(figure.products < each for each in wholes)

    return not all(x.figure and x.figure.products and is_part(x.figure, x.value) for x in smaller.addends)


def misstates_the_difference(amount: AmountInReply, total: Sum, compared: bool) -> bool:
    """A price is given as a difference or the reverse, or a difference has the wrong sides or direction."""
    claim, cues, (larger, smaller) = amount.claim, amount.cues.differences, total.sides
    payments = {months for months, cue in cues.against_payment.items() if amount.clause_has(cue)}
    after_theirs = any(not each.products and "比" in each.claim.before for each in amount.previous[-1:])
    theirs = amount.clause_has(cues.against_theirs) or (after_theirs and claim.lead == claim.before)
    if not compared:
        is_called_one = amount.direction not in (None, "added")
        return is_called_one and bool(payments or theirs or not _is_added_or_dropped(amount, total))
    by_payment = larger.products == smaller.products and larger.payments != smaller.payments
    if (payments and not by_payment) or (theirs and len(total.figures) == len(total.addends)):
        return True
    unsaid = by_payment and not (claim.worked or amount.speaks_of_prepaying)
    if unsaid or _is_unlike(amount, larger, smaller) or _is_unlike(amount, smaller, larger):
        return True
    marks = zip(*(_marks_of_base(amount, side, payments) for side in (larger, smaller)), strict=True)
    wrong_ways = ("more" if of_larger else "less" for of_larger, other in marks if of_larger != other)
    return amount.direction == next(wrong_ways, "") or not _is_called_a_difference(amount)


def _is_called_a_difference(amount: AmountInReply) -> bool:
    """Its clause says so, or it puts a difference in other terms, as in 每月省A元，一年就是B元."""
    claim, cues = amount.claim, amount.cues.differences
    if amount.direction or (claim.worked and not amount.follows_on and amount.clause_has(cues.loosely)):
        return True
    if any(each.compares for each in amount.previous[-1:]):
        return not (claim.period.paid_every or claim.period.once or claim.named or ";" in claim.lead)
    return amount.lead_has(cues.spoken_of)


def _is_added_or_dropped(amount: AmountInReply, total: Sum) -> bool:
    """A price is also the difference that it makes: a part's, one more line's, or a free month's."""
    claim, cues = amount.claim, amount.cues.differences
    replaces = amount.direction == "more" and amount.lead_has(cues.swapped)
    if replaces or amount.clause_has(cues.only_compared):
        return False
    if amount.is_taken_alone and total.products < amount.evidence.in_quote:
        return True
    if any(each.factor < 12 and each.factor in months_in(claim.lead) for each in total.addends):
        return True
    is_line = total.payments and LINE in amount.evidence.categories(total.net_products)
    if amount.direction == "less":
        named = meant_by(amount.names_so_far) & total.products and "比" not in claim.before
        return amount.sentence_has(cues.dropped) and bool(named or not is_line)
    return not is_line or amount.sentence_has(cues.line_added)


def _is_unlike(amount: AmountInReply, one: Sum, other: Sum) -> bool:
    """One side is only fees and the other is not, or it has its fee and the other leaves its own out."""
    if not one.has_fee or not other.figures:
        return False
    if len(one.figures) == len(one.addends) and not one.payments:
        return bool(other.payments)
    owed = amount.evidence.charged(other.products, other, recurring=False)
    return bool(owed) and not (other.has_fee or amount.claim.worked)


def _marks_of_base(amount: AmountInReply, side: Sum, payments: set[int]) -> Iterator[bool]:
    """The signs that the other side is said to be more or less than this one, the surest first."""
    claim, cues, products = amount.claim, amount.cues.differences, side.products
    if amount.clause_has(cues.against_ours):
        yield bool(products)
    if not amount.clause_has(cues.their_subject):
        yield not products or any(each.proviso == "earlier" for each in side.figures)
    yield bool(payments & side.payments)
    names = amount.statement.names_in(claim.start - len(claim.before), claim.start)
    yield bool(meant_by(each for each in names if each.aside) & products)
    signed = commitments_in(claim.before.partition("比")[2][:4])
    yield any(months in each.terms.commitments for months in signed for each in side.figures)
    names = [x for x in claim.named[-1:] if x.specific or (x.by_size and claim.sentence[x.start - 1] != "多")]
    if names and not amount.lead_has(amount.cues.subjects.partial):
        yield not names[0].products & products
    if len(amount.prices) == 1 and "比" in claim.before and not claim.named:
        yield side.value != amount.prices[0].claim.value

"""Whether a saving or an extra cost is the difference that its words say, and points the same way."""

from collections.abc import Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import (
    Addend,
    has_fee,
    net_products,
    our_figures,
    products_of,
    sides,
    sum_of,
)
from marketing_assistant.reply.guard.statements import meant_by


def compares(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Whether it is a difference. What is left of a sum without some of its parts is a price."""
    larger, smaller = sides(addends)
    whole = products_of(each for each in larger if each.figure and each.figure.kind == "total")
    is_compared = amount.direction is not None and "比" in amount.claim.before

    def is_part(taken: Addend) -> bool:
        if not (figure := taken.figure) or not figure.products:
            return False
        if any(products_of([x]) == figure.products and x.value == taken.value for x in larger):
            return len(larger) > 1
        if not figure.months:
            return any(each.with_one_off for each in our_figures(larger)) and len(smaller) == 1
        return (
            figure.kind != "total"
            and figure.products < whole
            and not (is_compared or (amount.direction and len(larger) > 1))
        )

    return not all(map(is_part, smaller))


def misstates_the_difference(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    if not compared:
        return amount.direction not in (None, "added") and not _is_added_or_dropped(amount, addends)
    larger, smaller = sides(addends)
    if (
        not _is_called_a_difference(amount)
        or _is_unlike(amount, larger, smaller)
        or _is_unlike(amount, smaller, larger)
    ):
        return True
    if not _is_against_what_is_said(amount, larger, smaller):
        return True
    base = _base(amount, larger, smaller)
    return base is (smaller if amount.direction == "less" else larger) and amount.direction in (
        "less",
        "more",
    )


def _is_called_a_difference(amount: AmountInReply) -> bool:
    """Its clause says so, or it puts a difference in other terms, as in 每月省A元，一年就是B元."""
    claim, loosely = amount.claim, amount.cues.differences.loosely
    if amount.direction or (claim.addends and not amount.follows_on and amount.clause_has(loosely)):
        return True
    if any(each.compares for each in amount.previous[-1:]):
        return not (claim.period.paid_every or claim.period.once or claim.named or ";" in claim.lead)
    return amount.lead_has(amount.cues.differences.spoken_of)


def _is_added_or_dropped(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """A price is also the difference that it makes: a part's, one more line's, or a free month's."""
    cues = amount.cues.differences
    if _follows_their_sum(amount) or any(
        map(amount.clause_has, (cues.against_theirs, cues.only_compared, *cues.against_payment.values()))
    ):
        return False
    if any(each.factor in months_in(amount.claim.lead) and each.factor < 12 for each in addends):
        return True
    is_rent = any(each.months for each in our_figures(addends))
    is_line = is_rent and LINE in amount.evidence.categories(net_products(addends))
    if amount.direction == "less":
        return amount.sentence_has(cues.dropped) and not (is_line and "比" in amount.claim.before)
    return not is_line or amount.sentence_has(cues.line_added)


def _is_unlike(amount: AmountInReply, one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    """One side has a one-off fee and the other leaves its own out, or one has only fees."""
    if not has_fee(one) or not our_figures(other):
        return False
    if all(x.figure and not x.figure.months for x in one):
        return any(each.months for each in our_figures(other))
    charged = products_of(other) - amount.evidence.free(products_of(other), other, recurring=False)
    return not (has_fee(other) or amount.claim.addends) and bool(charged)


def _is_against_what_is_said(
    amount: AmountInReply, larger: Sequence[Addend], smaller: Sequence[Addend]
) -> bool:
    cues, both = amount.cues.differences, (larger, smaller)
    if any(map(amount.clause_has, cues.against_payment.values())):
        return products_of(larger) == products_of(smaller) and _payments(larger) != _payments(smaller)
    if amount.clause_has(cues.against_theirs) or _follows_their_sum(amount):
        return any(not products_of([each]) for side in both for each in side)
    by_payment = products_of(larger) == products_of(smaller) and _payments(larger) != _payments(smaller)
    return not by_payment or bool(amount.claim.addends) or amount.speaks_of_prepaying


def _follows_their_sum(amount: AmountInReply) -> bool:
    """As in 比2600元省A元."""
    same_clause = amount.claim.lead == amount.claim.before
    return same_clause and any(not x.products and "比" in x.claim.before for x in amount.previous[-1:])


def _payments(side: Sequence[Addend]) -> set[int]:
    return {each.paid_every or each.months for each in our_figures(side) if each.months}


def _base(amount: AmountInReply, *both: Sequence[Addend]) -> Sequence[Addend] | None:
    """The side that the other is said to be more or less than. None where the words leave it open."""
    claim, cues = amount.claim, amount.cues.differences
    if amount.clause_has(cues.against_ours):
        marks = [[bool(products_of(side)) for side in both]]
    else:
        first = claim.start - len(claim.before)
        than = meant_by(x for x in amount.statement.names_in(first, claim.start) if x.aside)
        payments = {months for months, cue in cues.against_payment.items() if amount.clause_has(cue)}
        subject = meant_by(x for x in claim.named[-1:] if x.specific)
        only = amount.prices[0].claim.value if len(amount.prices) == 1 and "比" in claim.before else None
        marks = [
            [not products_of(side) and not amount.clause_has(cues.their_subject) for side in both],
            [
                any(each.proviso == "earlier" for each in our_figures(side))
                and not amount.clause_has(cues.their_subject)
                for side in both
            ],
            [bool(payments & _payments(side)) for side in both],
            [bool(than & products_of(side)) for side in both],
            [
                bool(subject)
                and not subject & products_of(side)
                and not amount.lead_has(amount.cues.subjects.partial)
                for side in both
            ],
            [only is not None and not claim.named and sum_of(side) != only for side in both],
        ]
    return next((both[each.index(True)] for each in marks if sum(each) == 1), None)

"""Whether an amount is what its words say.

An amount is a sum of known figures. An expression names that sum. Where the model spelled an amount out, each
sum that comes to it is tried. Either way, the sum must agree with the words in every respect.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import permutations
from typing import Literal

from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.counts import confuses_one_and_all, is_counted
from marketing_assistant.reply.guard.differences import compares, misstates_the_difference
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.periods import misstates_the_fee, misstates_the_payment, spans_of
from marketing_assistant.reply.guard.subjects import is_of_other_products
from marketing_assistant.reply.guard.sums import sums_for
from marketing_assistant.reply.guard.terms import is_on_its_terms
from marketing_assistant.reply.guard.theirs import is_called_theirs, is_repeated, makes_a_number_up
from marketing_assistant.text.quantities import quantities

AmountFault = Literal["amount", "product", "period", "quantity", "proviso"]


def identified(amount: AmountInReply) -> KnownAmount | AmountFault:
    """What the amount is, or else what is wrong with the simplest sum that gives it."""
    claim, unpriced = amount.claim, KnownAmount(amount.claim)
    written_as = {each.dimension for each in amount.statement.quantities if each.start == claim.start}
    if "foreign_money" in written_as:
        return unpriced if amount.to_staff or amount.is_hedged or amount.is_theirs else "amount"
    if "number" in written_as and not _is_in_a_price(amount):
        return unpriced
    if claim.worked and claim.worked.products:
        return _as_sum(amount, claim.worked)
    if is_repeated(amount):
        months = (Decimal(x.months) for x in amount.stated if x.value == claim.value and x.months)
        return unpriced._replace(months=claim.months or next(months, None))
    if amount.clause_has(amount.cues.stance.refused):
        listed = (each.per_month for each in amount.evidence.catalogue.products)
        return "amount" if claim.value in listed or any(sums_for(amount)) else unpriced
    faults: list[AmountFault] = []
    wished = any(each.role == "wish" and each.value == claim.upper for each in amount.stated)
    for total in sums_for(amount):  # A price that they asked for is not granted by rounding.
        found = "amount" if wished and total.value != claim.value else _as_sum(amount, total)
        if isinstance(found, KnownAmount):
            return found
        faults.append(found)
    return faults[0] if faults else "amount"


def _is_in_a_price(amount: AmountInReply) -> bool:
    """Whether a number with no unit is money. In 只测到六十几, nothing says so."""
    claim, money = amount.claim, amount.cues.money
    if claim.worked or claim.months or money.price_before.search(claim.before):
        return True
    if claim.after.startswith("的") and _is_a_size(amount):
        return False
    is_bare = amount.follows_on or amount.clause_has(money.settled_on)
    is_asked_for = any(each.value == claim.value for each in amount.their_sums)
    heard = amount.sentence_has(money.spoken_of) or (is_bare and (is_asked_for or not _is_a_size(amount)))
    return (heard and not amount.to_staff) or any(each.specific for each in claim.own)


def _is_a_size(amount: AmountInReply) -> bool:
    """It is in the name of a product at hand, as in 选300的就行, or is a speed that was spoken of."""
    names, said = amount.spoken_of | amount.evidence.in_play, amount.evidence.said_quantities
    speeds = {x.amount for x in (*said, *quantities(amount.so_far)) if x.dimension == "speed"}
    return amount.claim.value in speeds | {Decimal(x) for name in names for x in re.findall(r"\d+", name)}


def _as_sum(amount: AmountInReply, total: Sum) -> KnownAmount | AmountFault:
    compared, strict = compares(amount, total), not amount.is_trusted
    if makes_a_number_up(amount, total) or not (compared or total.products):
        return "amount"
    if strict and (misstates_the_difference(amount, total, compared) or is_called_theirs(amount, compared)):
        return "amount"
    spans = spans_of(amount, total, compared)
    span = next((each for each in spans if is_counted(amount, total, each)), None)
    if span is None and (strict or (amount.claim.period.months and not amount.direction)):
        return "quantity" if all(each.months in (0, *spans) for each in total.figures) else "period"
    known = KnownAmount(amount.claim, total, span, compared, amount.is_for_each)
    checks: dict[AmountFault, Callable[[], bool]] = {
        "period": lambda: (
            strict and (misstates_the_fee(amount, known) or misstates_the_payment(amount, known))
        ),
        "product": lambda: is_of_other_products(amount, known) or _counts_twice(amount, known),
        "quantity": lambda: strict and confuses_one_and_all(amount, known),
        "proviso": lambda: (
            not (amount.to_staff or all(is_on_its_terms(amount, x, compared) for x in total.addends))
        ),
    }
    unsaid = _unsaid(amount, total) if amount.is_taken_alone else ()
    return next((fault for fault, fails in checks.items() if fault not in unsaid and fails()), known)


def _unsaid(amount: AmountInReply, total: Sum) -> list[AmountFault]:
    """The respects that its own clause has no word for, so that the guard can only infer them."""
    claim, subjects = amount.claim, amount.cues.subjects
    of_a_fee = claim.period.once or amount.clause_has(amount.cues.periods.fee_added) or not total.payments
    said: dict[AmountFault, object] = {
        "period": amount.is_called_a_rent or claim.period.paid_every or (of_a_fee and any(claim.period)),
        "product": any(each.specific for each in claim.own) or amount.clause_has(subjects.whole),
        "quantity": claim.counts or amount.clause_has(subjects.each_unit),
    }
    return [respect for respect, words in said.items() if not words]


def _counts_twice(amount: AmountInReply, known: KnownAmount) -> bool:
    """It has a fee twice or a total beside its line, or it repeats the last amount, as in 从A元降到A元."""
    cues, figures = amount.cues.subjects, known.total.figures
    said = [(x.claim.value, x.products, x.months) for x in (*amount.previous[-1:], known)]
    if said[:-1] == said[-1:] and not amount.is_trusted:
        return not (amount.lead_has(cues.unchanged) or (amount.is_total and known.months != 1))
    if known.total.sides[1].addends or amount.lead_has(cues.one_more):
        return False
    alike = (pair for pair in permutations(figures, 2) if pair[0].months == pair[1].months)
    return any((x is y and not x.months) or (x.kind == "line" and x.products < y.products) for x, y in alike)

"""Whether an amount is what its words say.

An amount is a sum of known figures. An expression names that sum. Where the model spelled an amount out, each
sum that comes to it is tried. Either way, the sum must agree with the words in every respect.
"""

from collections.abc import Sequence
from typing import Literal

from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.counts import confuses_one_and_all, is_counted
from marketing_assistant.reply.guard.differences import compares, misstates_the_difference
from marketing_assistant.reply.guard.figures import Addend, products_of, sum_of
from marketing_assistant.reply.guard.periods import misstates_the_fee, misstates_the_payment, spans_of
from marketing_assistant.reply.guard.subjects import is_of_other_products
from marketing_assistant.reply.guard.sums import sums_for
from marketing_assistant.reply.guard.terms import is_on_its_terms
from marketing_assistant.reply.guard.theirs import is_called_theirs, is_repeated, makes_a_number_up

AmountFault = Literal["amount", "product", "period", "quantity", "proviso"]


def identified(amount: AmountInReply) -> KnownAmount | AmountFault:
    """What the amount is, or else what is wrong with it."""
    claim, unpriced = amount.claim, KnownAmount(amount.claim)
    written_as = {each.dimension for each in amount.statement.quantities if each.start == claim.start}
    if "foreign_money" in written_as:
        return unpriced if amount.to_staff or amount.is_hedged or amount.is_theirs else "amount"
    named = any(each.specific for each in claim.own)
    priced = named or claim.addends or claim.months or amount.cues.money.price_before.search(claim.before)
    if amount.to_staff and "number" in written_as and not priced:  # As in 实测略低于50.
        return unpriced
    if claim.addends and products_of(claim.addends):
        return _as_sum(amount, claim.addends)
    if is_repeated(amount):
        return unpriced
    found = _as_any_sum(amount)
    if amount.cues.stance.denied_before.search(claim.before):
        return "amount" if isinstance(found, KnownAmount) else unpriced
    return found


def _as_any_sum(amount: AmountInReply) -> KnownAmount | AmountFault:
    """The first of the sums that give it and agree with its words. Otherwise, the simplest one's fault."""
    claim = amount.claim
    first: AmountFault | None = None
    wished = any(each.role == "wish" and each.value == claim.upper for each in amount.stated)
    for addends in sums_for(amount):
        if wished and sum_of(addends) != claim.value:
            continue  # A price that they asked for is not granted by rounding.
        if isinstance(found := _as_sum(amount, addends), KnownAmount):
            return found
        first = first or found
    return first or "amount"


def _repeats_itself(amount: AmountInReply, known: KnownAmount) -> bool:
    """The same price twice running, as in 从A元降到A元, is meant only where a word says so."""
    same = any(each.addends == known.addends for each in amount.previous[-1:])
    sums_up = amount.is_total and known.months != 1
    return same and not (sums_up or amount.lead_has(amount.cues.subjects.unchanged))


def _as_sum(amount: AmountInReply, addends: Sequence[Addend]) -> KnownAmount | AmountFault:
    """In advice, an expression is held only to a period or a product that its own clause names."""
    compared, claim = compares(amount, addends), amount.claim
    strict = not (amount.to_staff and claim.addends)
    if makes_a_number_up(amount, addends) or not (compared or products_of(addends)):
        return "amount"
    if strict and (misstates_the_difference(amount, addends, compared) or is_called_theirs(amount, compared)):
        return "amount"
    spans = spans_of(amount, addends, compared)
    span = next((each for each in spans if is_counted(amount, addends, each, compared)), None)
    if span is None and (strict or claim.period.months):
        other_period = any(x.figure and x.figure.months not in (0, *spans) for x in addends)
        return "period" if other_period or not spans else "quantity"
    known = KnownAmount(claim, addends, span, compared, amount.is_for_each)
    if strict and (misstates_the_fee(amount, known) or misstates_the_payment(amount, known)):
        return "period"
    if is_of_other_products(amount, known):
        return "product"
    if strict and confuses_one_and_all(amount, known):
        return "quantity"
    if strict and _repeats_itself(amount, known):
        return "amount"
    on_its_terms = amount.to_staff or all(is_on_its_terms(amount, each, compared) for each in addends)
    return known if on_its_terms else "proviso"

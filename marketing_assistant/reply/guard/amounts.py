"""Whether an amount is wrong.

An amount is a sum of known figures. Code has worked out an expression, so that is right unless its sentence
says something else of it. An amount that the model spelled out has to be found first: among the sums that
the user stated, or among those that its words can mean.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from marketing_assistant.reply.guard.coherence import (
    counts_twice,
    mixes_whole_and_part,
    sets_a_fee_against_a_rent,
)
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, products_of, sum_of
from marketing_assistant.reply.guard.multiples import multiple_fault
from marketing_assistant.reply.guard.subjects import is_of_other_products
from marketing_assistant.reply.guard.sums import sums_for
from marketing_assistant.reply.guard.terms import is_on_its_terms
from marketing_assistant.reply.guard.theirs import is_repeated, is_their_multiple

AmountFault = Literal["amount", "product", "period", "quantity", "proviso"]


def amount_fault(amount: AmountInReply) -> AmountFault | None:
    claim = amount.claim
    written_as = {each.dimension for each in amount.statement.quantities if each.start == claim.start}
    if "foreign_money" in written_as:
        return None if amount.to_staff or amount.is_hedged or amount.is_theirs else "amount"
    named = any(each.specific for each in claim.own)
    priced = named or claim.addends or claim.months or amount.cues.money.price_before.search(claim.before)
    if amount.to_staff and "number" in written_as and not priced:  # As in 实测略低于50.
        return None
    if claim.addends and products_of(claim.addends):
        return _contradiction(amount, claim.addends)
    if amount.cues.stance.denied_before.search(claim.before) or is_repeated(amount):
        return None
    if claim.addends and any(each.figure for each in claim.addends):  # As in their budget less their fee.
        return None if amount.to_staff or _compares(amount, claim.addends) else "amount"
    return _spelled_fault(replace(amount, claim=replace(claim, addends=None)))


def _spelled_fault(amount: AmountInReply) -> AmountFault | None:
    """It passes if one of the sums that give it does. Otherwise the simplest one's fault is told."""
    claim = amount.claim
    first: AmountFault | None = None
    wished = any(each.role == "wish" and each.value == claim.value for each in amount.stated)
    for addends in sums_for(amount):
        if wished and sum_of(addends) != claim.value:
            continue  # A price that they asked for is not granted by rounding.
        if (fault := _contradiction(amount, addends)) is None:
            return None
        first = first or fault
    return first or "amount"


def _contradiction(amount: AmountInReply, addends: Sequence[Addend]) -> AmountFault | None:
    """In advice, a sum that code worked out may be for any quantity and on any terms."""
    compared = _compares(amount, addends)
    if (compared and not amount.is_difference) or _misuses_their_figures(amount, addends):
        return "amount"
    if sets_a_fee_against_a_rent(addends):
        return "period"
    fault = multiple_fault(amount, addends, compared)
    if fault == "period" or (fault and not (amount.to_staff and amount.claim.addends)):
        return fault
    twice = counts_twice(amount.evidence, addends) and not amount.lead_has(amount.cues.subjects.one_more)
    mixed = mixes_whole_and_part(amount.evidence, addends) and not amount.is_itemised
    if twice or mixed or is_of_other_products(amount, addends, compared):
        return "product"
    on_its_terms = amount.to_staff or all(is_on_its_terms(amount, each, compared) for each in addends)
    return None if on_its_terms else "proviso"


def _compares(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Whether it is a difference. Taking a part out of a total need not be."""
    whole = [each.figure for each in addends if each.factor > 0 and each.figure]
    totals = frozenset[str]().union(*(each.products for each in whole if each.kind == "total"))
    has_fee = any(each.with_one_off for each in whole)
    taken = [each.figure for each in addends if each.factor < 0]
    parts = all(
        x and ((x.kind in ("unit", "line") and x.products < totals) or (has_fee and not x.months))
        for x in taken
    )
    return bool(taken) and (not parts or amount.lead_has(amount.cues.subjects.difference))


def _misuses_their_figures(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """A plain number in the sum is made up, or paying more than they do is called a saving."""
    theirs = sum_of(each for each in addends if not each.figure or each.figure.kind == "theirs")
    if theirs < 0 and amount.clause_has(amount.cues.subjects.saving):
        return True
    ours = {each.value for prices in amount.evidence.quoted_figures for each in prices.values()}
    ours |= {each.value for each in amount.stated if each.role == "earlier"}
    plain = (each.written or abs(each.factor) for each in addends if each.figure is None)
    return not all(number in ours or is_their_multiple(amount, number) for number in plain)

"""Sums that the conversation has named. A reply may repeat them, but not as our price."""

import re
from decimal import Decimal
from itertools import combinations

from marketing_assistant.reply.guard.claims import months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.evidence import StatedSum
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.statements import meant_by
from marketing_assistant.reply.guard.sums import USUAL_MONTHS

_MOST_ADDED = 12


def is_repeated(amount: AmountInReply) -> bool:
    stance = amount.cues.stance
    if amount.clause_has(stance.quote_below):
        return _is_above_our_price(amount)
    roles = {each.role for each in amount.stated if any(map(amount.gives, _converted(amount, each)))}
    if "earlier" in roles and (amount.to_staff or amount.clause_has(amount.cues.provisos["earlier"])):
        return True
    if amount.direction in ("less", "more", "apart") and not (amount.is_hedged or amount.to_staff):
        return _is_their_difference(amount, "fact" in roles)
    goes_on = any(not x.products for x in amount.previous[-1:]) and not amount.lead_has(stance.ours)
    owned = amount.is_theirs or amount.to_staff or amount.claim.worked or goes_on
    if roles - {"earlier"} or (owned and _is_their_multiple(amount, amount.claim.value)):
        return not _is_offered(amount, wished="wish" in roles and "fact" not in roles)
    return False


def _is_their_multiple(amount: AmountInReply, number: Decimal) -> bool:
    """Whether their sums give the number, over some period: one, one for each shop, or two together."""
    stated = amount.their_sums
    alike = (pair for pair in combinations(stated[-_MOST_ADDED:], 2) if pair[0].months == pair[1].months)
    sums = [*stated, *(one._replace(value=one.value + other.value) for one, other in alike)]
    months = (*USUAL_MONTHS, *map(Decimal, (36, *months_in(amount.so_far))))
    said = amount.claim.months
    spans = [said] if said and number == amount.claim.value else months
    values = {each.value * span / (each.months or per) for each in sums for span in spans for per in (1, 12)}
    values |= {each.value for each in sums if not each.months}
    return any(abs(value * n - number) < 1 for value in values for n in {1, 2, *amount.counts})


def _is_their_difference(amount: AmountInReply, is_paid: bool) -> bool:
    """With no word of our offer, it is a fee that they drop, or a rise between two of their sums."""
    if amount.prices or amount.names_so_far or amount.sentence_has(amount.cues.stance.ours):
        return False
    sums = {each.value for each in amount.their_sums[-_MOST_ADDED:]}
    dropped = is_paid and amount.sentence_has(amount.cues.differences.dropped)
    return dropped or any(amount.gives(abs(one - other)) for one, other in combinations(sums, 2))


def is_called_theirs(amount: AmountInReply, compared: bool) -> bool:
    """Whether our price would be read as their budget, their fee or a rival's."""
    claim = amount.claim
    is_ours = compared or amount.direction or any(each.specific for each in claim.own)
    theirs = _restates(amount, ours=False) or amount.clause_has(amount.cues.stance.their_own)
    return theirs and bool(amount.their_sums) and not is_ours


def _restates(amount: AmountInReply, ours: bool) -> bool:
    """It puts the previous amount in other terms, as in A元相当于每月B元."""
    is_next = amount.claim.lead.removeprefix("" if amount.is_theirs else "，") == amount.claim.before
    goes_on = is_next and amount.clause_has(amount.cues.periods.spread)
    return goes_on and any(bool(each.products) == ours for each in amount.previous[-1:])


def makes_a_number_up(amount: AmountInReply, total: Sum) -> bool:
    """A plain number in an expression must be one of ours, an earlier reply's or one of theirs."""
    plain = [each.written or abs(each.factor) for each in total.addends if each.figure is None]
    ours = {each.value for prices in amount.evidence.quoted_figures for each in prices.values() if plain}
    ours |= {each.value for each in amount.stated if each.role == "earlier"}
    return not all(number in ours or _is_their_multiple(amount, number) for number in plain)


def _converted(amount: AmountInReply, stated: StatedSum) -> list[Decimal]:
    """The sum over the period that the reply gives it for."""
    spans = [amount.claim.months] if amount.claim.months else USUAL_MONTHS
    return [stated.value * span / stated.months for span in spans] if stated.months else [stated.value]


def _is_offered(amount: AmountInReply, wished: bool) -> bool:
    """The words grant it, or give it as a price with no owner. A `wished` sum is never today's fee."""
    claim, stance, subjects = amount.claim, amount.cues.stance, amount.cues.subjects
    if amount.to_staff or amount.clause_has(stance.hedged) or amount.clause_has(stance.refused):
        return False
    likened = amount.previous and amount.clause_has(stance.likened)
    if amount.clause_has(stance.granting) and not likened:
        return True
    rest = claim.sentence[claim.end :]
    near = re.split(r"\d+元", rest)[0] if claim.own or amount.prices else rest
    if stance.hedged.search(f"{claim.lead}¦{near}"):
        return False
    again = amount.clause_has(stance.charge) and any(x.claim.value == claim.value for x in amount.previous)
    if again or _restates(amount, ours=True) or amount.clause_has(stance.our_price):
        return True
    if amount.clause_has(stance.theirs) or (
        claim.worked and not wished and not claim.own and not amount.follows_on
    ):
        return False
    alone = not (amount.previous or any(map(str.isdigit, claim.sentence[claim.end :])))
    if alone and amount.sentence_has(stance.agreeing):
        return True
    if amount.is_theirs or any(each.specific for each in claim.own):
        return not amount.is_theirs
    present = amount.owner_has(stance.present)
    if amount.sentence_has(stance.remarked) or (present and not wished):
        return False
    bare = subjects.is_plain(claim.before + claim.after)
    return bool(present or bare or claim.period.once or claim.own or amount.clause_has(stance.charge))


def _is_above_our_price(amount: AmountInReply) -> bool:
    """Their sum covers the product that is spoken of, or else the quote on a payment that is."""
    evidence, quote = amount.evidence, amount.evidence.quote
    named = (x for x in amount.names_so_far or amount.carried if x.specific and not x.aside)
    others = evidence.products(meant_by(each for each in named if not each.products & evidence.in_quote))
    costs = [x.value / x.months for each in others for x in evidence.figures_of(each).values() if x.months]
    if quote and not others:
        yearly = quote.total("yearly") if amount.speaks_of_prepaying else None
        costs = [yearly / 12 if yearly else quote.paid_monthly]
    stated = (x for x in amount.their_sums if any(map(amount.gives, (x.value, *_converted(amount, x)))))
    return any(cost * (x.months or amount.claim.months or 1) <= x.value for x in stated for cost in costs)

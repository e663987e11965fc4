"""Whether a sum is for the period and the way to pay that its words say, with or without the one-off fee."""

from decimal import Decimal

from marketing_assistant.reply.guard.claims import A_DAY, commitments_in, months_in, period_in
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.sums import USUAL_MONTHS


def spans_of(amount: AmountInReply, total: Sum, compared: bool) -> list[Decimal]:
    """The months that a reader may take it to be for. One-off fees are for 0, unless they are spread."""
    said = amount.claim.period.months
    if total.figures and not total.payments:
        spread = amount.is_converted and all(abs(each.factor) < 1 for each in total.addends)
        return [said if said and spread else Decimal(0)]
    if _is_a_commitment(amount, total):
        return [Decimal(1), Decimal(12)]
    spans = [said] if said else _implied_spans(amount, total, compared)
    if amount.is_taken_alone and not amount.claim.months:
        spans += [*USUAL_MONTHS, *(Decimal(each.months) for each in total.figures)]
    is_all_in = not said and amount.clause_has(amount.cues.periods.all_in)
    return [Decimal(each) for each in dict.fromkeys(spans) if each and not (is_all_in and each == 1)]


def _implied_spans(amount: AmountInReply, total: Sum, compared: bool) -> list[Decimal | float | None]:
    """With no period of its own, it is for the one last spoken of. A total may be the whole contract's."""
    claim, periods, lead = amount.claim, amount.cues.periods, amount.lead_period
    spans: list[Decimal | float | None] = [
        lead.paid_every,
        lead.months,
        period_in(amount.heading, amount.cues).months,
    ]
    over_many = amount.clause_has(periods.by_payment) or amount.lead_has(periods.fee_added)
    sums_up = over_many or (amount.is_total and claim.period.paid_every != 1)
    moves_on = (lead.paid_every or 0) > 1 and not claim.period.paid_every
    if compared or (not moves_on and (sums_up or not claim.period.paid_every)):
        before = [each.months for each in amount.previous if each.months]
        spans += before if compared else before[-1:]
    if sums_up or amount.is_total:
        spans += [max(months_in(claim.lead), default=None)]
    if not any(spans):
        spoken = period_in(amount.so_far, amount.cues)
        spans += [None if amount.is_total and not claim.named else 1, spoken.months, spoken.paid_every]
        spans += [12] if compared else [each.months for each in amount.earlier[-2:]]
    multiplies = claim.lead_counts and any(each.for_each for each in amount.previous[-1:])
    if (sums_up and not multiplies) or (compared and not amount.previous):
        spans += [*commitments_in(amount.so_far), *(x.terms.commitments.start or 12 for x in total.figures)]
    if claim.worked and (amount.clause_has(periods.spread) or not claim.period.paid_every):
        spans += [A_DAY, *months_in(claim.before), 1 if amount.is_converted else None]
    return spans


def _is_a_commitment(amount: AmountInReply, total: Sum) -> bool:
    """In a table or a list such as 一年A、两年B, the years may be those that each price is signed for."""
    claim = amount.claim
    listed = "|" in claim.lead or len(set(commitments_in(claim.sentence))) > 1
    own = all(claim.months == each.terms.commitments.start for each in total.figures)
    return bool(claim.worked) and listed and own and amount.clause_has(amount.cues.periods.bare_years)


def misstates_the_fee(amount: AmountInReply, known: KnownAmount) -> bool:
    """A one-off fee is given as a recurring price, hidden in one, or left out of a total."""
    claim, periods, held = amount.claim, amount.cues.periods, known.total.has_fee
    with_fee = not known.compares and _is_said_to_hold_the_fee(amount, known)
    if known.months == 0:
        return _is_heard_as_more_than_fees(amount, known, with_fee)
    if claim.period.once and not with_fee:  # 连安装费A元 may be the fee, or the price with it.
        is_open = amount.clause_has(periods.fee_within) or (claim.period.months and not amount.follows_on)
        sums_up = amount.is_total or (claim.worked and amount.clause_has(periods.fee_joined))
        return not (held and is_open and (sums_up or not amount.prices))
    if known.compares or not (held or with_fee):
        return False
    if _lacks_a_fee_or_a_rent(amount.evidence, known.total):
        return True
    alike = any(x.months == known.months != 1 and x.total.has_fee for x in amount.prices[-1:])
    in_heading = periods.one_off.search(amount.heading) or periods.first.search(amount.heading)
    said = amount.lead_has(periods.first) or amount.is_converted or in_heading
    is_rent = amount.is_called_a_rent or (known.months == 1 and not (amount.is_total or claim.months))
    hidden = is_rent and not (said or (alike and claim.period.paid_every))
    return not with_fee and bool(hidden or periods.fee_follows.match(claim.sentence, claim.end))


def _lacks_a_fee_or_a_rent(evidence: Evidence, total: Sum) -> bool:
    """A sum of prices and fees must have both for each kind of product that is charged both."""
    both = evidence.charged(evidence.charged(total.products, total, True), total, False)
    rents = evidence.categories(x for each in total.figures if each.months for x in each.products)
    fees = (x for each in total.figures if each.with_one_off or not each.months for x in each.products)
    return not evidence.categories(both) <= rents & evidence.categories(fees)


def _is_heard_as_more_than_fees(amount: AmountInReply, known: KnownAmount, with_fee: bool) -> bool:
    """What is only ever bought needs no word such as 一次性."""
    claim, periods, lead = amount.claim, amount.cues.periods, amount.lead_period
    heading = period_in(amount.heading, amount.cues)
    recurs = claim.period.months and periods.rent.search(claim.before) and not amount.is_converted
    if claim.months and (recurs or not claim.period.once):
        return amount.follows_on or amount.is_total or not amount.clause_has(periods.opening)
    goes_on = any(each.months == 0 for each in amount.previous[-1:])
    sums_both = goes_on and not amount.previous[-1].for_each and any(x.months for x in amount.prices)
    prepaid = any((each.months or 0) > 1 for each in amount.prices[-1:])
    if with_fee and (lead.months or lead.paid_every or sums_both or prepaid):
        return True
    rented = claim.value and any(row.amounts for row in amount.evidence.rows(known.products))
    sums_up = amount.is_total and (amount.prices or not claim.worked)
    said = amount.clause_has(periods.one_off) if sums_up else amount.lead_has(periods.one_off)
    is_open = claim.worked and not (amount.prices or amount.is_total or any(lead) or heading.months)
    return bool(rented) and not (said or claim.period.once or lead.once or heading.once or goes_on or is_open)


def _is_said_to_hold_the_fee(amount: AmountInReply, known: KnownAmount) -> bool:
    """The words add the fee in, or sum up after it."""
    claim, periods = amount.claim, amount.cues.periods
    first = amount.clause_has(periods.opening) and not claim.period.once
    if amount.is_called_a_rent and not (first or amount.clause_has(periods.fee_added)):
        return False
    if claim.period.once and not amount.cues.subjects.summed_last.search(claim.before):
        return False
    added = amount.lead_has(periods.fee_added) and (amount.is_total or first)
    if added or amount.clause_has(periods.all_in):
        return True
    recent = amount.prices or (() if claim.named or any(amount.lead_period) else amount.reply_prices[-2:])
    if claim.period.once or claim.lead_counts or not any(x.months == 0 and x.claim.value for x in recent):
        return False
    rents = [each.months for each in recent if each.months]
    return first or (amount.is_total and (known.months in rents if claim.months else bool(rents)))


def misstates_the_payment(amount: AmountInReply, known: KnownAmount) -> bool:
    """Twelve monthly bills are not the yearly price, and a twelfth of that is not the monthly one."""
    paid = known.total.payments
    if not (paid and known.months) or (known.compares and len(paid) > 1):
        return False
    if (said := _payment_said(amount, known.months)) is None:
        heard_as_monthly = not amount.claim.worked if known.compares else known.months == 1
        return heard_as_monthly and 1 not in paid and not (amount.is_converted or amount.speaks_of_prepaying)
    rows = amount.evidence.rows(known.products)
    return said not in paid and any({1: x.monthly, 12: x.yearly}.get(said, x.two_year) for x in rows)


def _payment_said(amount: AmountInReply, months: Decimal) -> int | None:
    """The way to pay that the sentence last named, where it can be meant for such a period."""
    claim, periods, own = amount.claim, amount.cues.periods, amount.claim.period.paid_every
    if own:  # 折合月费 is no way to pay.
        return None if own == 1 and amount.clause_has(periods.spread) else own
    last = period_in(claim.sentence[: claim.start], amount.cues).paid_every
    if last is None or (amount.lead_has(periods.other_payment) and last != 24):
        return None
    if last == 1:
        return last if amount.lead_period.paid_every or amount.is_total else None
    if months < last:
        return last if amount.clause_has(periods.spread) or (amount.is_total and not claim.months) else None
    goes_on = claim.worked and any(each.total.payments == {1} for each in amount.prices[-1:])
    return None if months > last and (goes_on or any(each.months == 1 for each in amount.prices)) else last

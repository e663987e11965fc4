"""Whether an amount is a sum that the user stated, repeated as theirs and not as our price."""

from decimal import Decimal

from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.sums import USUAL_MONTHS


def is_repeated(amount: AmountInReply) -> bool:
    return _is_theirs(amount) or is_in_its_role(amount) or _is_a_met_budget(amount)


def is_in_its_role(amount: AmountInReply) -> bool:
    """Words that do not say whose a sum is will do where the deal has it as just that fee or budget."""
    claim, stance = amount.claim, amount.cues.stance
    if amount.clause_has(stance.granting):
        return False
    marked = f"{claim.sentence[: claim.start]}¦{claim.sentence[claim.end :]}"
    periods = [claim.months] if claim.months else USUAL_MONTHS
    for slot, cue in (("current_fee", stance.their_fee), ("budget", stance.their_budget)):
        values = (each.value * n for each in amount.evidence.their_figures((slot,)) for n in periods)
        if cue.search(marked) and any(map(amount.gives, values)):
            return True
    if stance.their_loss.search(marked) and not amount.named:
        return any(amount.gives(each.value) for each in amount.evidence.their_amounts)
    return bool(stance.avoided.search(marked)) and _is_above_the_quote(amount)


def _is_above_the_quote(amount: AmountInReply) -> bool:
    """A sum is spared only by the quote, and only where that costs less."""
    quote = amount.evidence.quote
    if quote is None:
        return False
    quoted = {line.product for line in quote.lines}
    spoken = amount.named or amount.carried
    if not all(each.products & quoted for each in spoken if not each.aside):
        return False
    stated = (each for each in amount.evidence.their_amounts if amount.gives(each.value))
    return any(quote.paid_monthly * (x.months or amount.claim.months or 1) < x.value for x in stated)


def their_values(amount: AmountInReply) -> set[Decimal]:
    theirs, periods = amount.evidence.their_amounts, (*USUAL_MONTHS, amount.claim.months or Decimal(1))
    converted = {each.value * n / each.months for each in theirs if each.months for n in periods}
    return converted | {each.value for each in theirs}


def _is_theirs(amount: AmountInReply) -> bool:
    restated = amount.lead_has(amount.cues.subjects.restated) and amount.cues.stance.theirs.search(
        amount.claim.sentence
    )
    apart = amount.is_not_offered or (restated and not amount.lead_has(amount.cues.stance.granting))
    apart = apart or (amount.follows_another and amount.lead_has(amount.cues.stance.likened))
    saved = amount.clause_has(amount.cues.subjects.lower) and amount.clause_has(
        amount.cues.subjects.against_theirs
    )
    return bool(apart) and not saved and any(map(amount.gives, their_values(amount)))


def _is_a_met_budget(amount: AmountInReply) -> bool:
    """The quote is said to fit their budget, and on the way to pay that is spoken of it does."""
    evidence, quote = amount.evidence, amount.evidence.quote
    if quote is None or not amount.clause_has(amount.cues.stance.fits):
        return False
    yearly = quote.total("yearly") if amount.cues.periods.prepaid.search(amount.claim.sentence) else None
    cost = yearly / 12 if yearly else quote.paid_monthly
    met = (each.value for each in evidence.their_figures(("budget",)) if cost <= each.value)
    periods = [amount.claim.months] if amount.claim.months else USUAL_MONTHS
    return any(amount.gives(budget * months) for budget in met for months in periods)

"""A sum that the salesperson or the customer has worked out, and wants confirmed."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.commitments import in_play, outright_price, quantity_of
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

_MOST_COUNTED = 200


def checked_text(facts: Facts) -> str:
    """A sum is confirmed where the deal has it, and corrected only where it is a count times a unit price."""
    say, quote, words = facts.say, facts.offer.what_if or facts.offer.quote, cue(facts, "checks_a_figure")
    figures = quantities(folded(words))
    if not (quote and quote.lines and figures) or figures[-1].dimension not in ("money", "number"):
        return ""
    *factors, claim = figures
    named = {each.amount for each in factors if each.dimension in ("money", "number", "count")}
    for product in in_play(facts, quote):
        listed = named & {row.one_off for row in product.prices}
        counts = [int(each) for each in named - listed if 1 <= each <= _MOST_COUNTED]
        count = max(counts, default=quantity_of(facts, quote, product.name))
        is_product = cue(facts, "times", words) or any(each * count == claim.amount for each in listed)
        if listed and count and is_product and (price := outright_price(facts, product.name, count)):
            verdict = say("claim_right" if price * count == claim.amount else "claim_wrong")
            sums = say("plan.cameras", product=product.name, amount=price, count=count, total=price * count)
            return say.sentences([verdict, sums + say("stop")])
    for amount, months, text in () if guessing(facts, quote) else _sums(facts, quote):
        if amount == claim.amount and claim.months in (None, months):
            return say.sentences([say("claim_right"), text])
    return ""


def _sums(facts: Facts, quote: Quote) -> Iterator[tuple[Decimal, int | None, str]]:
    """Each sum of the deal, with the months that it pays for and in words. A part comes with the whole."""
    say = facts.say
    for payment, months in MONTHS.items():
        if (paid := prices.paid(facts, quote, payment)) is None:
            continue
        yield prices.recurring(paid), months, prices.brief_text(say, paid)
        yield prices.first_payment(paid), months if months > 1 else None, prices.brief_text(say, paid)
        whole = say("product.whole_plan", price=prices.period_price(say, paid))
        for line in paid.lines:
            text = say("options.one", name=say.placed(line), price=say.line_price(line, payment))
            yield (
                line.one_off if line.outright else line.amount(payment),
                months,
                say.sentences([text, whole]),
            )

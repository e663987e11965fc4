"""A total divided up: by head, by site, by day or by product."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.quoting.quote import Quote, total
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities


def shares_text(facts: Facts, quote: Quote, paid: Quote) -> Iterator[str]:
    """`paid` is the quote under the payment that the message means."""
    say, price = facts.say, prices.period_price(facts.say, paid)
    price = price if paid.terms.payment == "monthly" else say("bracketed", text=price, aside=say.term(paid))
    one_site = all(part.requirement.sites == 1 for part in quote.parts.values())
    if cue(facts, "per_head") and one_site and (heads := _heads(facts)):
        yield say("totals.per_head", price=price, count=heads, each=round(paid.paid_monthly / heads, 1))
    elif cue(facts, "per_site") or cue(facts, "per_head"):
        yield from _by_site(facts, quote)
    if cue(facts, "per_day"):
        days = 30 if paid.terms.payment == "monthly" else Decimal(365) / 12
        yield say("totals.per_day", price=price, daily=round(paid.paid_monthly / days, 1))


def _heads(facts: Facts) -> int:
    """How many share the cost: as the visit counted them by name, or else its users or cameras."""
    said, word = folded(facts.said_so_far), cue(facts, "sharer")
    counts = [x.value for x in quantities(said) if word and word in said[x.start : x.end + len(word)]]
    slot = "cameras" if cue(facts, "camera", cue(facts, "per_head")) else "users"
    users = (each.get(slot, 0) for each in facts.state.needs.values() if not word)
    return int(cue(facts, "head_count") or max(counts, default=0) or max(map(float, users), default=0))


def _by_site(facts: Facts, quote: Quote) -> Iterator[str]:
    say, months = facts.say, MONTHS[quote.terms.payment]
    for site in dict.fromkeys(line.site for line in quote.lines if line.site):
        amounts = (x.amount(quote.terms.payment) for x in quote.lines if x.site == site)
        yield say("totals.site", site=site, price=say.price(total(amounts), months))
    sites = {part.requirement.sites for part in quote.parts.values()}
    if len(sites) != 1 or (count := sites.pop()) == 1 or facts.state.sites:
        return
    price = say.price(prices.recurring(quote) / count, months)
    if quote.yearly_total and prices.yearly_saving(quote):
        price = say("bracketed", text=price, aside=say("prices.yearly", amount=quote.yearly_total / count))
    fee = say("one_off", amount=quote.one_off_total / count) * bool(quote.one_off_total)
    yield say("totals.per_site", each=price + fee, count=count, price=prices.period_price(say, quote))
    if cue(facts, "a_year") and (yearly := prices.paid(facts, quote, "yearly")):
        yield say("totals.site_year", total=prices.first_payment(yearly) / count)


def parts_text(facts: Facts, quote: Quote, months: int) -> str:
    """What each product comes to over a period."""
    say, payment = facts.say, quote.terms.payment
    is_settled = quote.conceded or quote.terms.payment_stated or months == MONTHS[payment]
    if len(quote.lines) < 2 or not is_settled or any(line.free_months for line in quote.lines):
        return ""
    parts = (
        say(
            "totals.part",
            name=say.placed(x),
            price=say.line_price(x)
            if x.outright
            else say.price(x.amount(payment) * months / MONTHS[payment], months),
        )
        for x in quote.lines
        if x.charged
    )
    return say("totals.parts", parts=say("pause").join(parts))

"""A total divided up: by head, by site or by day."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.quoting.quote import Quote, total
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices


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
    """How many share the cost: as the message counts them, or else the deal's users or cameras."""
    slot = "cameras" if cue(facts, "camera", cue(facts, "per_head")) else "users"
    given = (float(each.get(slot, 0)) for each in facts.state.needs.values())
    return int(cue(facts, "head_count") or max(given, default=0))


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

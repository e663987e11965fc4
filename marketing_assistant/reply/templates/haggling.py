"""Objections to the price, and requests for a concession. Nothing here agrees to one."""

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import (
    Command,
    GrantDiscount,
    SetPrice,
    SetTerms,
    TakeOff,
    WaiveFee,
    only,
)
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.quote import Quote, TradeOff
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices

REQUEST = "request:"
"""In `State.told`, this leads the words of what the customer asked for."""


def request_script(facts: Facts, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say, quote = facts.say, request.listed or facts.offer.quote
    if quote is None:
        return Script()
    wish = say("and").join(filter(None, (_wish(facts, each) for each in request.grant)))
    period = max((each.months for each in only(request.grant, SetPrice)), default=1)
    if period in prices.PAYMENTS and period > MONTHS[quote.terms.payment]:
        switch = (each for each in request.grant if not _wish(facts, each))
        quote = prices.supposing(facts, *switch, SetTerms(payment=prices.PAYMENTS[period])) or quote
    fee_only = all(isinstance(each, WaiveFee) for each in request.grant)
    if fee_only:
        standing = say("request.fee", amount=quote.one_off_total)
    elif priced and quote is facts.offer.quote:
        standing = ""
    else:
        name = prices.names(say, quote) if len(quote.lines) <= 2 else say("request.whole_plan")
        standing = say("request.standing", name=name, price=prices.period_price(say, quote))
    hers = not prices.unapproved(request.quote)
    saving = "" if fee_only else _sure_saving(facts, quote, "request")
    first_time = not any(key.startswith(REQUEST) for key in facts.state.told)
    said = [
        standing,
        say("request.will_try" if hers else "request.must_ask", wish=wish),
        saving * (f"saving:{saving}" not in facts.state.told),
    ]
    if cue(facts, "pays_personally"):
        said.append(say("request.not_to_me"))
    elif first_time and not cue(facts, "would_sign"):
        said.append(say("request.would_you_sign"))
    return Script(
        body=say.sentences(said),
        products=tuple(dict.fromkeys(line.product for line in quote.lines)) if request.listed else (),
        told=(REQUEST + wish, f"saving:{saving}"),
    )


def _wish(facts: Facts, command: Command) -> str:
    """A concession in the customer's own figures."""
    say = facts.say
    match command:
        case SetPrice(amount=amount, months=months):
            return say.price(amount, months)
        case TakeOff(amount=amount, months=months):
            return say("request.less", price=say.price(amount, months))
        case GrantDiscount(share=share):
            return say.discount(share)
        case WaiveFee():
            return say("request.waiver")
    return ""


def _sure_saving(facts: Facts, quote: Quote, wording: str) -> str:
    """A lower price that needs nobody's approval."""
    say = facts.say
    if yearly := prices.yearly_text(say, quote, f"{wording}.yearly"):
        return yearly
    conceded = any(line.concession for line in quote.lines)
    saved = prices.recurring(quote) * 2 - quote.two_year_total if quote.two_year_total else 0
    if quote.two_year_total and quote.terms.payment == "yearly" and saved > 0 and not conceded:
        return say(
            f"{wording}.two_year", total=quote.two_year_total, yearly=quote.two_year_total / 2, saved=saved
        )
    return prices.longer_text(say, quote)


def paying_less(facts: Facts, quote: Quote) -> str:
    """The ways to pay less, or the plain word that there is none."""
    say, focus = facts.say, facts.state.focus
    options = trade_offs(facts, focus or "")[:1]
    smaller = [say.trade_off(focus, option) for option in options] if focus else []
    ways = [*filter(None, [_sure_saving(facts, quote, "ways")]), *smaller]
    if len(ways) > 1:
        return rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)])
    lowest = not facts.offer.trade_offs.get(focus or "") and not any(line.pinned for line in quote.lines)
    return say.sentences([say("already_cheapest") * lowest, *ways, say("request.will_ask") * (not ways)])


def trade_offs(facts: Facts, intent: str) -> list[TradeOff]:
    """Keeping recordings for fewer days is no way to save where a rule sets the days."""
    options = facts.offer.trade_offs.get(intent, ())
    if not options or not cue(facts, "required_by_rule", facts.said_so_far):
        return list(options)
    slots = facts.pricer.scenarios.slots(intent)
    return [each for each in options if each.slot is None or slots[each.slot].kind != "days"]

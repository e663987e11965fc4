"""Objections to the price, and requests for a concession. Nothing here agrees to one."""

from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import (
    Command,
    Concession,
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
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.relevance import wants_a_discount
from marketing_assistant.reply.templates.sums import period_text

_WORTH_IT = Decimal("0.95")
"""The share of the price down to which a lesser plan must come to be worth naming."""


def request_script(facts: Facts, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say, quote = facts.say, request.listed or facts.offer.quote
    if quote is None:
        return Script()
    targets = {each.target.product for each in only(request.grant, Concession)}
    line = next((each for each in request.quote.lines if {each.product} == targets), None)
    wish = say("and").join(filter(None, (_wish(facts, each) for each in request.grant)))
    if line and line.outright:
        wish = say("and").join(say.money(each.amount) for each in only(request.grant, SetPrice)) or wish
    period = max((each.months for each in only(request.grant, SetPrice)), default=1)
    if period in prices.PAYMENTS and period > MONTHS[quote.terms.payment]:
        switch = (each for each in request.grant if not _wish(facts, each))
        quote = prices.supposing(facts, *switch, SetTerms(payment=prices.PAYMENTS[period])) or quote
    key = "request.must_ask" if prices.unapproved(request.quote) else "request.will_try"
    if all(isinstance(each, WaiveFee) for each in request.grant if _wish(facts, each)):
        said, saving = [say("request.fee", amount=quote.one_off_total)], ""
    elif line and len(request.quote.lines) > 1:
        said, saving = [_standing_of(facts, quote, line.product, period), say(key, wish=wish)], ""
    else:
        name = prices.names(say, quote) if len(quote.lines) == 1 else say("request.whole_plan")
        standing = say("request.standing", name=name, price=prices.period_price(say, quote))
        saving = _new_saving(facts, quote, "request")
        said = [standing * (not priced or quote is not facts.offer.quote), saving, say(key, wish=wish)]
    if cue(facts, "pays_personally"):
        said.append(say("request.not_to_me"))
    elif not recall.wishes(facts) and not cue(facts, "would_sign"):
        said.append(say("request.would_you_sign"))
    return Script(
        body=say.sentences(said),
        products=tuple(dict.fromkeys(line.product for line in quote.lines)) if request.listed else (),
        told=(recall.REQUEST + wish, *[_saving_key(quote)] * bool(saving)),
    )


def _standing_of(facts: Facts, quote: Quote, product: str, months: int) -> str:
    """What one unit of a product costs today, by the period that the customer spoke of."""
    say, line = (
        facts.say,
        next((each for each in quote.lines if each.product == product and each.charged), None),
    )
    if line is None:
        return ""
    payment = prices.PAYMENTS.get(months, "monthly")
    each = say.price(line.amount(payment) / line.charged, MONTHS[payment])
    return say(
        "request.standing",
        name=product,
        price=say.money(line.one_off / line.charged) if line.outright else each,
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


def _saving_key(quote: Quote) -> str:
    return f"saving:{prices.signature(quote)}"


def _new_saving(facts: Facts, quote: Quote, wording: str) -> str:
    return "" if _saving_key(quote) in facts.state.told else _sure_saving(facts, quote, wording)


def _sure_saving(facts: Facts, quote: Quote, wording: str) -> str:
    """A lower price that needs nobody's approval."""
    say = facts.say
    yearly, longer = prices.yearly_text(say, quote, f"{wording}.yearly"), prices.longer_text(say, quote)
    if yearly and quote.yearly_total:
        return longer if longer and quote.longer[-1].monthly < quote.yearly_total / 12 else yearly
    conceded = any(line.concession for line in quote.lines)
    saved = prices.recurring(quote) * 2 - quote.two_year_total if quote.two_year_total else 0
    if quote.two_year_total and quote.terms.payment == "yearly" and saved > 0 and not conceded:
        return say(
            f"{wording}.two_year", total=quote.two_year_total, yearly=quote.two_year_total / 2, saved=saved
        )
    return longer


def wants_to_pay_less(facts: Facts) -> bool:
    """A new budget is answered by how the price stands to it."""
    objects = any(ask.topic in ("cheaper", "too_dear") for ask in facts.plan.questions)
    budget = any(value.slot == "budget" for value in facts.plan.recorded)
    return (objects or wants_a_discount(facts)) and not (budget or facts.offer.what_if)


def paying_less(facts: Facts, quote: Quote) -> Script:
    """The ways to pay less, or the plain word that there is none."""
    say, focus = facts.say, facts.state.focus or ""
    if cue(facts, "term_price"):
        return Script(body=period_text(facts, quote, 24 if cue(facts, "two_years") else 12))
    if wants_a_discount(facts):
        saving = _new_saving(facts, quote, "request")
        said = [
            saving,
            say("request.any_more" if saving else "request.will_ask"),
            say("request.name_a_price"),
        ]
        return Script(body=say.sentences(said), told=(_saving_key(quote),))
    lesser = [each for each in trade_offs(facts, focus) if each.monthly <= quote.paid_monthly * _WORTH_IT]
    smaller = [say.trade_off(focus, option) for option in lesser[:1]]
    ways = [*filter(None, [_sure_saving(facts, quote, "ways")]), *smaller]
    if len(ways) > 1:
        return Script(body=rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)]))
    lowest = not facts.offer.trade_offs.get(focus) and not any(line.pinned for line in quote.lines)
    said = [say("already_cheapest") * lowest, *ways, say("request.will_ask") * (not ways)]
    return Script(body=say.sentences(said))


def trade_offs(facts: Facts, intent: str) -> list[TradeOff]:
    """Keeping recordings for fewer days is no way to save where a rule sets the days."""
    options = facts.offer.trade_offs.get(intent, ())
    if not options or not cue(facts, "required_by_rule", facts.said_so_far):
        return list(options)
    slots = facts.pricer.scenarios.slots(intent)
    return [each for each in options if each.slot is None or slots[each.slot].kind != "days"]

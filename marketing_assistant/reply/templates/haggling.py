"""Objections to the price, and requests for a concession. Nothing here agrees to one."""

from collections.abc import Container
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.dialogue.commands import (
    Command,
    Concession,
    GrantDiscount,
    SetPrice,
    SetSlot,
    SetTerms,
    TakeOff,
    WaiveFee,
    only,
)
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue, sum_named
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.relevance import wants_a_discount, worth_answering
from marketing_assistant.reply.templates.sums import period_text

_COMPARABLE = 2
"""The factor within which a rival's figure is taken for the price of a like line."""


def request_script(facts: Facts, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say, quote = facts.say, request.listed or facts.offer.quote
    if quote is None:
        return Script()
    concessions = list({(type(each), each.target): each for each in only(request.grant, Concession)}.values())
    targets = {x.target.product or x.target.category for x in concessions if not isinstance(x, WaiveFee)}
    targets = targets or {each.target.product for each in concessions}
    line = next((x for x in request.quote.lines if targets in ({x.product}, {x.category})), None)
    wish = say("and").join(_wish(facts, each, outright=bool(line and line.outright)) for each in concessions)
    asking = say("request.must_ask" if prices.unapproved(request.quote) else "request.will_try", wish=wish)
    asking = say("request.cannot", wish=wish) if cue(facts, "refuses") else asking
    quote, saving = _as_they_would_pay(facts, quote, request), ""
    closes = not (recall.wishes(facts) or cue(facts, "would_sign"))
    if all(isinstance(each, WaiveFee) for each in concessions):
        said = [asking if cue(facts, "refuses") else say("request.fee", amount=quote.one_off_total)]
    elif line and len(request.quote.lines) > 1:
        said = [_unit_price(facts, quote, line.product), asking]
    else:
        name = prices.names(say, quote) if len(quote.lines) == 1 else say("request.whole_plan")
        standing = say("request.standing", name=name, price=prices.period_price(say, quote))
        saving = _new_saving(facts, quote, "request")
        yearly = quote.yearly_total if saving and prices.yearly_saving(quote) and not quote.longer else None
        if yearly and yearly < request.quote.paid_monthly * 12:
            asking, closes = say("request.beats_it", wish=wish), False
        said = [standing * (not priced or quote != facts.offer.quote), saving, asking]
    if closes and not cue(facts, "refuses"):
        said.append(say("request.would_you_sign"))
    return Script(
        body=say.sentences(said),
        products=quote.products if request.listed else (),
        told=(recall.REQUEST + wish, *[_saving_key(quote)] * bool(saving)),
    )


def _as_they_would_pay(facts: Facts, quote: Quote, request: ConcessionRequest) -> Quote:
    """An offer of a yearly sum is answered with the yearly price."""
    period = max((each.months for each in only(request.grant, SetPrice)), default=1)
    if period not in prices.PAYMENTS or period <= MONTHS[quote.terms.payment]:
        return quote
    changes = (each for each in request.grant if not isinstance(each, Concession))
    return prices.supposing(facts, *changes, SetTerms(payment=prices.PAYMENTS[period])) or quote


def _unit_price(facts: Facts, quote: Quote, product: str) -> str:
    say, payment = facts.say, quote.terms.payment
    line = next((each for each in quote.lines if each.product == product and each.charged), None)
    if line is None:
        return ""
    rent = say.price(line.amount(payment) / line.charged, MONTHS[payment])
    price = say.money(line.one_off / line.charged) if line.outright else rent
    return say("request.standing", name=product, price=price)


def _wish(facts: Facts, concession: Concession, outright: bool) -> str:
    """A concession in the customer's own figures. What is bought `outright` has no period."""
    say = facts.say
    if isinstance(concession, SetPrice | TakeOff):
        price = say.money(concession.amount) if outright else say.price(concession.amount, concession.months)
        return price if isinstance(concession, SetPrice) else say("request.less", price=price)
    return say.discount(concession.share) if isinstance(concession, GrantDiscount) else say("request.waiver")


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
    saved = prices.recurring(quote) * 2 - quote.two_year_total if quote.two_year_total else 0
    if quote.two_year_total and quote.terms.payment == "yearly" and saved > 0 and not quote.conceded:
        return say(
            f"{wording}.two_year", total=quote.two_year_total, yearly=quote.two_year_total / 2, saved=saved
        )
    return longer


def rival_price(facts: Facts, quote: Quote) -> tuple[Line, Decimal] | None:
    """The one quoted line, with what a rival has just offered for such a line by the month."""
    lines = [line for line in quote.lines if line.category == LINE]
    words = " ".join(note.words for note in facts.plan.notes if note.kind == "rival_offer")
    if [x.quantity for x in lines] != [1] or facts.offer.request or not cue(facts, "rival"):
        return None
    named = sum_named(words, lines[0].unit_price, _COMPARABLE, [1])
    return (lines[0], named[0] / named[1]) if named else None


def against_rival(facts: Facts, quote: Quote) -> Script:
    """A listed way of paying that meets a rival's price. Where there is none, their case is not argued."""
    if (rival := rival_price(facts, quote)) is None or rival[0].concession or not rival[0].tax_included:
        return Script()
    say, (line, theirs) = facts.say, rival
    packs = [each for each in quote.lines if each.category == ADD_ON]
    name = " + ".join(say.counted(each.product, each.quantity) for each in (line, *packs))
    for payment in line.payments:
        total = sum((each.amount(payment) for each in packs), line.amount(payment))
        if (monthly := total / MONTHS[payment]) <= theirs:
            term, price = say(f"payments.{payment}"), say.price(total, MONTHS[payment])
            aside = say("request.works_out", monthly=monthly) * (payment != "monthly")
            return Script(body=say("request.meets_rival", product=name, term=term, price=price + aside))
    return Script()


def wants_to_pay_less(facts: Facts) -> bool:
    """A new budget is answered by how the price stands to it, and some objections by an explanation."""
    topics = {ask.topic for ask in facts.plan.questions}
    entries = (each.playbook for each in worth_answering(facts) if each.sure)
    explained = any(entry and not entry.default and entry.kind in ("know_how", "rival") for entry in entries)
    objects = "cheaper" in topics or (("too_dear" in topics or bool(cue(facts, "balks"))) and not explained)
    budget = any(value.slot == "budget" for value in facts.plan.recorded)
    return (objects or wants_a_discount(facts)) and not (budget or facts.offer.what_if)


def paying_less(facts: Facts, quote: Quote) -> Script:
    """The ways to pay less, or the plain word that there is none."""
    say, focus, slots = facts.say, facts.state.focus or "", facts.pricer.scenarios.slots
    if cue(facts, "term_price"):
        return Script(body=period_text(facts, quote, 24 if cue(facts, "two_years") else 12))
    if wants_a_discount(facts):
        saving = _new_saving(facts, quote, "request")
        said = [
            saving,
            say("request.any_more" if saving else "request.will_ask"),
            say("request.name_a_price") * (not cue(facts, "would_sign")),
        ]
        return Script(body=say.sentences(said), told=(_saving_key(quote),))
    given = facts.state.needs.get(focus, {})
    fixed = {name for name in given if slots(focus)[name].kind in ("count", "speed")} | {"users"}
    ways = [
        *filter(None, [_sure_saving(facts, quote, "ways")]),
        *smaller_plans(facts, focus, fixed=fixed)[:1],
    ]
    if len(ways) > 1:
        return Script(body=rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)]))
    lowest = not facts.offer.trade_offs.get(focus) and not any(line.pinned for line in quote.lines)
    said = [say("already_cheapest") * lowest, *ways, say("request.will_ask") * (not ways)]
    return Script(body=say.sentences(said))


def smaller_plans(facts: Facts, intent: str, *terms: Command, fixed: Container[str | None] = ()) -> list[str]:
    """Each trade-off, priced as a whole plan.

    Days that a rule sets cannot be given up, nor today's speed, nor the picture of cameras already there.
    """
    say, said, plans = facts.say, facts.said_so_far, []
    for each in facts.offer.trade_offs.get(intent, ()):
        slot, today = (
            facts.pricer.scenarios.slots(intent).get(each.slot or ""),
            facts.state.needs[intent].get("current_mbps", 0),
        )
        kept = slot and (
            (slot.kind == "days" and cue(facts, "required_by_rule", said))
            or (slot.kind == "speed" and float(each.value) < float(today))
            or (each.slot == "resolution" and cue(facts, "has_cameras", said))
        )
        cut = (
            SetSlot(intent=intent, slot=each.slot, value=each.value)
            if each.slot
            else SetTerms(dedicated=False)
        )
        if not (kept or each.slot in fixed) and (then := prices.supposing(facts, cut, *terms)):
            change = say.values(intent, {each.slot: each.value}) if each.slot else say("not_dedicated")
            price = prices.period_price(say, then)
            plans.append(say("trade_off", change=change, products=prices.names(say, then), price=price))
    return plans

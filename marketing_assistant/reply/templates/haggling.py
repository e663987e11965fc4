"""Objections to the price, and requests for a concession. Nothing here agrees to one."""

from collections.abc import Container
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, DOWNLINK, LINE, UPLINK
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    Concession,
    GrantDiscount,
    SetPrice,
    SetSlot,
    SetTerms,
    TakeOff,
    Target,
    WaiveFee,
    only,
)
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue, sum_named
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.picks import least_of_family, monthly_price
from marketing_assistant.reply.templates.relevance import wants_a_discount, worth_answering
from marketing_assistant.reply.templates.sums import periods_asked
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

_COMPARABLE = 2
"""The factor within which a bid or a rival's figure is taken to be for the same thing as our price."""
_MOST_NAMED = 2


def request_script(facts: Facts, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say, quote = facts.say, request.listed or facts.offer.quote
    if quote is None:
        return Script()
    concessions = list({(type(each), each.target): each for each in only(request.grant, Concession)}.values())
    targets = {x.target.product or x.target.category for x in concessions if not isinstance(x, WaiveFee)}
    targets = targets or {each.target.product for each in concessions}
    line = next((x for x in request.quote.lines if targets in ({x.product}, {x.category})), None)
    wishes = [_wish(facts, each, outright=bool(line and line.outright)) for each in concessions]
    scope = cue(facts, "part_of_the_deal") * (not all(isinstance(each, WaiveFee) for each in concessions))
    wish = scope + say.listed(filter(None, [*wishes, cue(facts, "all_in"), cue(facts, "a_gift")]))
    asking = say("request.must_ask" if prices.unapproved(request.quote) else "request.will_try", wish=wish)
    quote, saving = _as_they_would_pay(facts, quote, request), ""
    closes = not (recall.wishes(facts) or cue(facts, "would_sign"))
    of_a_line = line and len(request.quote.lines) > 1 and request.quote.paid_monthly < quote.paid_monthly
    bids = [each.amount / each.months for each in only(request.grant, SetPrice) if not of_a_line]
    bid = min(bids, default=request.quote.paid_monthly)
    if already_met(facts):
        said, closes = [say("request.met", wish=wish), prices.brief_text(say, quote)], False
    elif about_the_fee(facts) or all(isinstance(each, WaiveFee) for each in concessions):
        waived = quote.one_off_total - request.quote.one_off_total
        said = [say("request.fee", amount=waived if waived > 0 else quote.one_off_total)]
        said.append(say("request.that_too", wish=gift) if (gift := cue(facts, "a_gift")) else "")
    elif scope:
        said = [say("request.must_ask", wish=wish)]
    elif bid * _COMPARABLE < quote.paid_monthly and not only(request.grant, GrantDiscount):
        said, closes = [say("refused.concession")], False
    elif line and of_a_line:
        said = [_unit_price(facts, quote, line.product), asking]
    else:
        name = prices.names(say, quote) if len(quote.lines) <= _MOST_NAMED else say("request.whole_plan")
        with_fees = cue(facts, "all_in") or only(request.grant, WaiveFee)
        price = prices.price_text(say, quote) if with_fees else prices.period_price(say, quote)
        standing = say("request.standing", name=name, price=price)
        saving = _new_saving(facts, quote, "request") * (not periods_asked(facts) or not priced)
        longer = 12 if quote.terms.payment == "monthly" else 24
        ahead = quote.total(prices.PAYMENTS[longer]) if saving and not quote.longer else None
        comparable = not (with_fees or any(isinstance(each, TakeOff) for each in concessions))
        if ahead and ahead < bid * longer and comparable:
            asking, closes = say("request.beats_it", wish=wish), False
        said = [standing * (not priced or quote != facts.offer.quote), saving, asking]
    if closes:
        said.append(say("request.would_you_sign"))
    return Script(
        body=say.sentences(said),
        products=quote.products if request.listed else (),
        told=(recall.REQUEST + wish, *[_saving_key(quote)] * bool(saving)),
    )


def about_the_fee(facts: Facts) -> bool:
    """Whether the sum that was read as a bid is a one-off fee: it is called one, or is no likely bid."""
    request, quote = facts.offer.request, facts.offer.quote
    if not (request and quote):
        return False
    fees = {quote.one_off_total, *(each.one_off for each in quote.lines if not each.outright)}
    sums = (x for x in request.grant if isinstance(x, SetPrice | TakeOff) and x.amount in fees)
    return any(
        cue(facts, "one_off") or (isinstance(x, SetPrice) and x.amount * _COMPARABLE < quote.paid_monthly)
        for x in sums
    )


def already_met(facts: Facts) -> bool:
    """Whether the one thing asked is a sum that the price does not exceed, one-off fees included."""
    request = facts.offer.request
    if request is None or (quote := request.listed or facts.offer.quote) is None:
        return False
    asked, quote = only(request.grant, Concession), _as_they_would_pay(facts, quote, request)
    bids = [
        each for each in only(request.grant, SetPrice) if each.target == Target() or len(quote.lines) == 1
    ]
    if len(asked) != 1 or not bids or cue(facts, "a_gift") or quote.conceded:
        return False
    months = bids[0].months
    cost = prices.over(quote, months) + quote.one_off_total * (months > 1)
    return cost <= bids[0].amount < cost * _COMPARABLE


def states_the_price(facts: Facts) -> bool:
    """Whether the reply to a bid has the price in the bid's own terms, so that the plan need not lead."""
    request = facts.offer.request
    bids = only(request.grant, SetPrice) if request else ()
    whole = request and len(request.quote.lines) == 1
    return any(whole or (each.months > 1 and each.target == Target()) for each in bids)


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
    """The one quoted line, with what a rival has just offered by the month."""
    lines = [line for line in quote.lines if line.category == LINE]
    if [x.quantity for x in lines] != [1] or facts.offer.request or not cue(facts, "rival"):
        return None
    words = _rivals_words(facts)
    named = sum_named(words, lines[0].unit_price, _COMPARABLE, [1, quote.contract_months or 12])
    return (lines[0], named[0] / named[1]) if named else None


def _rivals_words(facts: Facts) -> str:
    return " ".join(note.words for note in facts.plan.notes if note.kind == "rival_offer")


def against_rival(facts: Facts, quote: Quote) -> Script:
    """A listed way of paying that meets a rival's price for no more speed. Their case is never argued."""
    if (rival := rival_price(facts, quote)) is None or quote.conceded or quote.monthly_with_tax:
        return Script()
    if guessing(facts, quote) or cue(facts, "all_in"):
        return Script()
    say, (line, theirs) = facts.say, rival
    speeds = [each.value for each in quantities(folded(_rivals_words(facts))) if each.dimension == "speed"]
    way = UPLINK if cue(facts, "about_the_uplink", _rivals_words(facts)) else DOWNLINK
    ways = filter(None, (prices.paid(facts, quote, payment) for payment in line.payments))
    met = next((each for each in ways if each.paid_monthly <= theirs), None)
    if met is None or max(speeds, default=0) > prices.with_packs(quote, line, way)[1]:
        return Script()
    aside = say("request.works_out", monthly=met.paid_monthly) * (met.terms.payment != "monthly")
    price = prices.period_price(say, met) + aside
    return Script(
        body=say("request.meets_rival", product=prices.names(say, met), term=say.term(met), price=price)
    )


def wants_to_pay_less(facts: Facts) -> bool:
    """A new budget is answered by how the price stands to it, and some objections by an explanation."""
    topics = {ask.topic for ask in facts.plan.questions}
    entries = (each.playbook for each in worth_answering(facts) if each.sure)
    explained = any(entry and not entry.default and entry.kind in ("know_how", "rival") for entry in entries)
    objects = "cheaper" in topics or ("too_dear" in topics and not explained)
    budget = any(value.slot == "budget" for value in facts.plan.recorded)
    return (objects or wants_a_discount(facts)) and not (budget or facts.offer.what_if)


def paying_less(facts: Facts, quote: Quote) -> Script:
    """The ways to pay less, or the plain word that there is none."""
    say, focus, slots = facts.say, facts.state.focus or "", facts.pricer.scenarios.slots
    if guessing(facts, quote) and not prices.heard(facts, quote):
        least = None if wants_a_discount(facts) else least_of_family(facts, quote.lines[0].product)
        start = say("request.least", product=least.name, price=monthly_price(facts, least)) if least else ""
        cheaper = say("request.yearly_is_less") * bool(prices.yearly_saving(quote))
        return Script(body=say.sentences([start, cheaper, say("request.will_ask")]))
    if cue(facts, "a_year") and not quote.terms.payment_stated:
        quote = prices.paid(facts, quote, "yearly") or quote
    if wants_a_discount(facts):
        saving = _new_saving(facts, quote, "request")
        has_a_sum = any(
            x.dimension in ("money", "number") and x.value > 1 for x in quantities(folded(facts.text))
        )
        said = [
            saving,
            say("request.any_more" if saving else "request.will_ask"),
            say("request.name_a_price") * (not (cue(facts, "would_sign") or has_a_sum)),
        ]
        return Script(body=say.sentences(said), told=(_saving_key(quote),))
    given = facts.state.needs.get(focus, {})
    fixed = {name for name in given if slots(focus)[name].kind in ("count", "speed")} | {"users"}
    smaller = smaller_plans(facts, focus, fixed=fixed)[:1]
    ways = [each for each in [_sure_saving(facts, quote, "ways")] if each] + [
        say(
            "trade_off", change=change, products=prices.names(say, then), price=prices.period_price(say, then)
        )
        for change, then in smaller
    ]
    if len(ways) > 1:
        listed = rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)])
        return Script(body=listed, products=smaller[0][1].products)
    lowest = not facts.offer.trade_offs.get(focus) and not any(line.pinned for line in quote.lines)
    said = [
        say("already_cheapest") * lowest,
        *(say("way_to_save", way=x) for x in ways),
        say("request.will_ask") * (not ways),
    ]
    return Script(body=say.sentences(said))


def speed_is_set(facts: Facts) -> bool:
    """Whether the speed wanted was demanded, or is named in the very message that sets a limit."""
    wanted = any("wanted_mbps" in given for given in facts.state.needs.values())
    just_named = any(each.slot == "wanted_mbps" for each in facts.plan.recorded)
    return just_named or bool(wanted and cue(facts, "required_by_rule", facts.said_so_far))


def smaller_plans(
    facts: Facts, intent: str, *terms: Command, fixed: Container[str | None] = ()
) -> list[tuple[str, Quote]]:
    """Each way to a smaller plan, in words and with its quote: a trade-off, or a chosen product's next down.

    Days that a rule sets cannot be given up, nor today's speed, nor the picture of cameras already there.
    """
    say, said, quote = facts.say, facts.said_so_far, facts.offer.quote
    lines = quote.lines if quote else ()
    chosen = [line for line in lines if line.pinned and not (line.installed or line.category == ADD_ON)][:1]
    cuts: list[tuple[str, Command]] = [
        (say("one_size_down"), ChooseProduct(step=-1, target=x.target)) for x in chosen
    ]
    for each in facts.offer.trade_offs.get(intent, ()):
        if each.slot is None:
            cuts.append((say("not_dedicated"), SetTerms(dedicated=False)))
            continue
        kind = facts.pricer.scenarios.slots(intent)[each.slot].kind
        today = facts.state.needs[intent].get("current_mbps", 0)
        kept = (
            (kind == "days" and cue(facts, "required_by_rule", said))
            or (kind == "speed" and (float(each.value) < float(today) or speed_is_set(facts)))
            or (each.slot == "resolution" and cue(facts, "has_cameras", said))
        )
        cut = SetSlot(intent=intent, slot=each.slot, value=each.value)
        cuts += [(say.values(intent, {each.slot: each.value}), cut)] * (not (kept or each.slot in fixed))
    plans: dict[str, tuple[str, Quote]] = {}
    for change, command in cuts:
        then = prices.supposing(facts, command, *terms)
        if then and not prices.shortfall_text(say, then):
            plans.setdefault(prices.signature(then), (change, then))
    return list(plans.values())

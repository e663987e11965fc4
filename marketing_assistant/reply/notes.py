"""What code tells the salesperson alone, whoever writes the reply."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    Concession,
    DecideApproval,
    RequestApproval,
    RequestUnlisted,
    SetTerms,
    WaiveFee,
    only,
)
from marketing_assistant.phrases import refusal_text
from marketing_assistant.phrases.changes import concession_text
from marketing_assistant.quoting.editing import supposing
from marketing_assistant.quoting.lines import floor_price
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.offering import authority_over
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import asks_the_floor, by_size, cue, products_named, sum_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.commitments import commitments_script
from marketing_assistant.reply.templates.haggling import about_the_fee, already_met, rival_price
from marketing_assistant.reply.templates.holding import in_doubt
from marketing_assistant.reply.templates.picks import commitments_named
from marketing_assistant.reply.templates.relevance import wants_a_discount

_MOST_MEANT = 3
"""Words that fit more products name a family, whose floors would bury the quote's."""


class _Limit(NamedTuple):
    """What a month of the whole quote comes to under its payment, unrounded."""

    listed: Decimal
    lowest: Decimal
    """The least that needs no approval."""


def staff_notes(facts: Facts) -> tuple[str, ...]:
    """These may hold floor prices, so they never go to a model."""
    say, offer = facts.staff, facts.offer
    notes = [*_unread(facts), *_refusals(facts), *_request(facts)]
    asks_floor = asks_the_floor(facts)
    if (asks_floor and not (offer.request or only(facts.plan.applied, WaiveFee))) or _pressed_on_price(facts):
        notes.append(_floors(facts))
    if offer.quote:
        notes += [
            *_room(facts, offer.quote, asks_floor),
            *_approval(facts, offer.quote),
            *_warnings(facts, offer.quote),
            *_left_out(facts, offer.quote),
        ]
    if offer.what_if and (below := _below_floor(facts, offer.what_if)):
        notes.append(say("note.what_if_below", below=below))
    if offer.change and offer.change.lapsed:
        notes.append(say("note.lapsed", products=say.listed(offer.change.lapsed)))
    if unlisted := [name for ask in facts.plan.questions for name in ask.unlisted]:
        notes.append(say("note.unlisted", names=say.listed(unlisted)))
    asked_for = any(isinstance(each, RequestUnlisted) and each.wanted for each in facts.plan.applied)
    if facts.state.unquoted and (asked_for or facts.plan.route == "end"):
        notes.append(say("note.unquoted", items=say.listed(facts.state.unquoted)))
    return tuple(dict.fromkeys(filter(None, notes)))


def _pressed_on_price(facts: Facts) -> bool:
    """Whether she needs to know her room, though the customer has named no figure."""
    plan, offer = facts.plan, facts.offer
    if not (facts.show_floors and offer.quote) or offer.request:
        return False
    advised = any(wish.kind == "advice" for wish in plan.help)
    outbid = advised and any(note.kind == "rival_offer" for note in plan.notes)
    objects = any(ask.topic in ("cheaper", "too_dear") for ask in plan.questions)
    return bool(outbid or objects or wants_a_discount(facts) or (plan.help and cue(facts, "negotiating")))


def _room(facts: Facts, quote: Quote, asked: bool) -> Iterator[str]:
    """Whether the price that she has set is hers to give, and whether she could match a rival's."""
    say, conceded = facts.staff, only(facts.plan.applied, Concession)
    if (conceded or asked) and quote.approval is None and not facts.offer.request:
        cut = [line for line in quote.lines if line.concession]
        if cut and all(_floor_of(facts, quote, line) is not None for line in cut):
            terms = say.listed(say(f"payments.{each}") for each in quote.payments_to_approve)
            yield say.sentences([say("note.above_floor"), say("note.not_on_top", terms=terms) * bool(terms)])
        elif not cut and any(line.waived for line in quote.lines):
            yield say("note.may_waive")
    if facts.show_floors and (rival := rival_price(facts, quote)):
        yield _matching(facts, quote, *rival)


def _matching(facts: Facts, quote: Quote, line: Line, theirs: Decimal) -> str:
    """A rival's figure may be for the line or for the whole order, so it is held against both floors."""
    floor, limit = _floor_of(facts, quote, line), _limit(facts)
    several = any(each.monthly for each in quote.lines if each != line)
    if floor is None or limit is None or theirs >= (quote.paid_monthly if several else line.unit_price):
        return ""
    lowest = fen(limit.lowest)
    if several and theirs >= lowest:
        key = "note.can_match_order"
    elif theirs < floor:
        key = "note.cannot_match"
    else:
        key = "note.can_match_line_only" if several else "note.can_match"
    return facts.staff(key, theirs=theirs, product=line.product, floor=floor, lowest=lowest)


def _left_out(facts: Facts, quote: Quote) -> Iterator[str]:
    """A text that she is about to send must not silently lack a product that she named."""
    lacking = [each.name for each in products_named(facts) if each.name not in quote.products]
    closing = facts.state.agreed or any(wish.kind == "confirmation" for wish in facts.plan.help)
    if lacking and closing:
        yield facts.staff("note.not_in_quote", products=facts.staff.listed(lacking))


def _unread(facts: Facts) -> Iterator[str]:
    if facts.plan.unread:
        words = facts.staff.listed(words or facts.text for words in facts.plan.unread)
        yield facts.staff("note.unread_answered" if facts.placed_by_knowledge else "note.unread", words=words)


def _refusals(facts: Facts) -> Iterator[str]:
    """With a request open, or nothing conceded yet, the price that she wants approved is not the quote's."""
    say, request, quote = facts.staff, facts.offer.request, facts.offer.quote
    conceded = quote and any(line.concession or line.waived for line in quote.lines)
    for refusal in facts.offer.refusals:
        if isinstance(refusal.command, SetTerms) and commitments_script(facts).text:
            continue  # The commitments were being weighed, and each has its price in the reply.
        if refusal.reason != "no_approval_needed" or (conceded and not request):
            yield refusal_text(say, refusal)
        elif request is None or request.quote.approval:
            yield say("note.request_not_submitted")


def _request(facts: Facts) -> Iterator[str]:
    say, request = facts.staff, facts.offer.request
    if request is None or (now := request.listed or facts.offer.quote) is None or already_met(facts):
        return
    if about_the_fee(facts):
        yield say("note.verdict.waiver")
        return
    if in_doubt(facts):
        yield _floors(facts) if facts.show_floors else say("note.no_verdict")
        return
    asked, request = request, _on_its_commitment(facts, request)
    now, then = request.listed or now, request.quote
    what = say.listed(concession_text(say, each) for each in asked.grant)
    below = _below_floor(facts, then)
    said = [say(f"note.verdict.{request.authority}"), say("note.request", what=what)]
    waives = only(request.grant, WaiveFee) and then.one_off_total < now.one_off_total
    if waives and request.authority == "own" and then.approval is None:
        priced = then.paid_monthly != now.paid_monthly
        said[0] = say("note.verdict.price_and_waiver" if priced else "note.verdict.waiver")
    if then.paid_monthly == now.paid_monthly and (price := _price_beside(facts, now)):
        said[0] = say("note.verdict.partly_read", amount=price)
    if then.paid_monthly != now.paid_monthly:
        said.append(say("note.request_monthly", now=now.paid_monthly, then=then.paid_monthly))
    if then.one_off_total != now.one_off_total:
        said.append(say("note.request_one_off", now=now.one_off_total, then=then.one_off_total))
    if below:
        said.append(below + say("stop"))
    if facts.show_floors and then.paid_monthly != now.paid_monthly:
        said += [*_her_limit(facts, request), _longer_commitment(facts, request) if below else ""]
    text, period = say.sentences(said), say.period(then.contract_months or 0)
    yield text if request is asked else say("note.on_commitment", period=period, text=text)


def _on_its_commitment(facts: Facts, request: ConcessionRequest) -> ConcessionRequest:
    """A price that is asked for another commitment than the quote's is held against that one's floor."""
    months = _commitment_named(facts)
    if not months or months == request.quote.contract_months or request.listed:
        return request
    terms = SetTerms(contract_months=months)
    listed, then = prices.supposing(facts, terms), prices.supposing(facts, terms, *request.grant)
    if not (listed and then and facts.offer.quote) or listed.paid_monthly == facts.offer.quote.paid_monthly:
        return request
    authority = authority_over(facts.pricer, listed, then)
    return ConcessionRequest(grant=(terms, *request.grant), quote=then, listed=listed, authority=authority)


def _her_limit(facts: Facts, request: ConcessionRequest) -> Iterator[str]:
    if (limit := _limit(facts, request.grant)) and request.quote.terms.payment == "monthly":
        yield facts.staff("note.your_limit", floor=fen(limit.lowest))
    yield from _limits_ahead(facts, request.quote, request.grant)


def _limits_ahead(facts: Facts, quote: Quote, supposed: Sequence[Command]) -> Iterator[str]:
    """Her limit on paying ahead. Twelve times the monthly floor is none where the listed year is lower."""
    say, longest = facts.staff, 24 if cue(facts, "two_years") else quote.contract_months or 12
    for payment, months in MONTHS.items():
        wanted = payment == quote.terms.payment or 12 <= months <= longest
        if wanted and months > 1 and quote.total(payment):
            limit = _limit(facts, [*supposed, SetTerms(payment=payment)])
            key = "note.your_limit_ahead" if limit and limit.lowest < limit.listed else "note.no_room"
            yield say(key, term=say(f"payments.{payment}"), price=fen(limit.lowest * months)) if limit else ""


def _longer_commitment(facts: Facts, request: ConcessionRequest) -> str:
    """The shortest commitment on which the price that was asked for needs no approval."""
    asked = request.quote
    products = filter(None, map(facts.pricer.catalogue.get, asked.products))
    sold = {row.contract_months or 0 for product in products for row in product.prices}
    for months in sorted(each for each in sold if each > (asked.contract_months or 0)):
        limit = _limit(facts, [*request.grant, SetTerms(contract_months=months)])
        if limit and (floor := fen(limit.lowest)) <= asked.paid_monthly:
            return facts.staff("note.longer_reaches", months=months, floor=floor, asked=asked.paid_monthly)
    return ""


def _price_beside(facts: Facts, quote: Quote) -> Decimal | None:
    """A sum a little under the price, which the request as it was read leaves out."""
    amount, months = sum_named(facts.text, quote.paid_monthly, 2) or (None, 1)
    known = {quote.one_off_total, *(x.one_off for x in quote.lines), *map(quote.total, MONTHS)}
    return amount if amount and amount not in known and amount < quote.paid_monthly * months else None


def _floor_of(facts: Facts, quote: Quote, line: Line) -> Decimal | None:
    return None if line.outright or line.by_hand else facts.pricer.floor_of(line, quote.terms)


def _limit(facts: Facts, supposed: Sequence[Command] = ()) -> _Limit | None:
    """The deal's limit after some commands, or None where no line has a floor.

    A line counts at its listed price where it has no floor, or where paying ahead is listed below it.
    """
    priced = facts.pricer.priced(supposing(facts.pricer, facts.state, supposed).state)
    listed, lowest, floored = Decimal(0), Decimal(0), False
    for entry, rate, line in priced.priced:
        payment = line.paid_by(priced.payment)
        price = rate.charges[payment].over(MONTHS[payment]) / MONTHS[payment]
        floor = floor_price(entry.product, rate) if entry.product and not line.outright else None
        listed += price * line.charged
        lowest += (price if floor is None else min(price, floor)) * line.charged
        floored = floored or floor is not None
    return _Limit(listed, lowest) if floored else None


def _below_floor(facts: Facts, quote: Quote) -> str:
    key = "note.below" if facts.show_floors else "note.below_hidden"
    below = (line for line in quote.lines if line.below_floor)
    said = (facts.staff(key, product=line.product, floor=_floor_of(facts, quote, line)) for line in below)
    return facts.staff.listed(dict.fromkeys(said))


def _floors(facts: Facts) -> str:
    """Of the products that the message asks the floor of, or else of the deal."""
    say, named = facts.staff, _others_named(facts) * (asks_the_floor(facts) or wants_a_discount(facts))
    if not facts.show_floors:
        return say("note.floors_hidden")
    supposed: Sequence[Command] = facts.plan.what_if if facts.offer.what_if else ()
    if not named and facts.offer.quote and guessing(facts, facts.offer.quote):
        talked_of = [x for ask in facts.plan.questions for x in ask.products] or facts.state.discussed
        named = [*filter(None, map(facts.pricer.catalogue.get, talked_of))][:_MOST_MEANT]
    if len(named) == 1 and not supposed and prices.supposing(facts, ChooseProduct(product=named[0].name)):
        named, supposed = [], [ChooseProduct(product=named[0].name)]
    quote = None if named else prices.supposing(facts, *supposed)
    terms, months = facts.state.terms, _commitment_named(facts)
    if months and quote and (longer := prices.supposing(facts, *supposed, SetTerms(contract_months=months))):
        quote, supposed = longer, [*supposed, SetTerms(contract_months=months)]
    shop = facts.pricer.availability(terms.but(contract_months=months) if months else terms)
    shop = shop._replace(payment=None)
    rows = [(x.name, rate.monthly.over(1), rate.row.floor) for x in named if (rate := shop.rate(x, 1))]
    rows += [(x.product, x.list_price, _floor_of(facts, quote, x)) for x in quote.lines] if quote else []
    if not rows:
        return say("note.floors_no_quote")
    said = [
        say("note.floor_unlisted" if floor is None else "note.floor", product=name, price=price, floor=floor)
        for name, price, floor in dict.fromkeys(rows)
    ]
    if months and (quote is None or quote.contract_months == months):
        said[0] = say("note.on_commitment", period=say.period(months), text=said[0])
    if quote and in_doubt(facts):
        said.append(say("note.no_verdict"))
    elif quote and (limit := _limit(facts, supposed)):
        monthly = quote.terms.payment == "monthly"
        if monthly and (quote.lines[1:] or quote.lines[0].quantity > 1):
            now, lowest = quote.paid_monthly, fen(limit.lowest)
            room = say("note.floor_room", room=now - lowest) * (now > lowest)
            said += [say("note.floor_total", floor=lowest, now=now), room]
        said += _limits_ahead(facts, quote, supposed)
        shares = [floor / price for _, price, floor in rows if floor is not None and price]
        if shares and monthly:
            share = max(shares).quantize(Decimal("0.01"), ROUND_CEILING)
            said.append(say("note.floor_discount", discount=say.discount(share)))
    return say.sentences(said)


def _commitment_named(facts: Facts) -> int | None:
    """The commitment that the message asks about, whether or not a reader took it for one."""
    read = (each.contract_months for each in only(facts.plan.what_if, SetTerms))
    return next(filter(None, read), max(commitments_named(facts), default=None))


def _others_named(facts: Facts) -> list[Product]:
    """Products that the quote lacks. A bare speed names a member of the quoted line's family."""
    catalogue, quoted = facts.pricer.catalogue, facts.offer.quote.products if facts.offer.quote else ()
    meant = [x.products for x in names_of(catalogue).find(facts.text) if x.specific and x.listed]
    if not meant and not any(note.kind == "rival_offer" for note in facts.plan.notes):
        meant = [(each,) for each in by_size(facts, facts.text) if each.category == LINE]
    others = (each for each in meant if len(each) <= _MOST_MEANT and not any(x.name in quoted for x in each))
    return [product for each in others for product in each]


def _approval(facts: Facts, quote: Quote) -> Iterator[str]:
    """Said whenever the price is put forward, or the request moves."""
    say, plan, offer, asked = facts.staff, facts.plan, facts.offer, facts.state.approval
    moved = any(isinstance(each, RequestApproval | DecideApproval) for each in plan.applied)
    shown = offer.change or offer.pitched or plan.help or plan.applied or plan.route == "end"
    if quote.approval is None or not (moved or (shown and quote.approval != "approved")):
        return
    why = _below_floor(facts, quote) or say("note.fee_waived")
    by, comment = (asked.by, asked.comment) if asked else ("", "")
    said = say(f"note.approval.{quote.approval}", why=why, by=by)
    decided = comment and quote.approval in ("approved", "refused")
    yield say.sentences([said, say("note.approval.comment", comment=comment) if decided else ""])


def _warnings(facts: Facts, quote: Quote) -> Iterator[str]:
    """About the lines that this turn changed or presented."""
    say, offer = facts.staff, facts.offer
    changed = [each.after for each in offer.change.lines if each.after] if offer.change else []
    kept = {each.before.product for each in offer.change.lines if each.before} if offer.change else set()
    fresh = [line for line in changed if line.product not in kept]
    if offer.change or offer.pitched or facts.plan.recorded:
        for line in quote.lines:
            if prices.too_small(quote, line) and (facts.plan.recorded or not line.installed):
                part = quote.parts.get(line.intent) if line.category == LINE else None
                needs = say("semicolon").join(say.workings(part, line_only=True)) if part else ""
                key = "note.undersized_for" if needs else "note.undersized"
                yield say(key, product=line.product, needs=needs)
    if quote.unavailable and (offer.change or offer.pitched):
        yield say("note.unavailable", products=say.listed(quote.unavailable))
    for line in fresh:
        if (product := facts.pricer.catalogue.get(line.product)) and product.remarks:
            yield say("note.remarks", product=line.product, remarks=product.remarks)
        if line.by_hand:
            yield say("note.by_hand", product=line.product)
    if unpriced := [line.product for line in fresh if line.category == LINE and not line.one_off_listed]:
        yield say("note.one_off_unlisted", products=say.listed(unpriced))
    for intent in offer.pitched:
        if intent in quote.parts and (gaps := quote.parts[intent].gaps):
            yield say("note.gap", scenario=say.scenario(intent), categories=say.categories(gaps))

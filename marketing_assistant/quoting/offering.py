"""Works out what a turn shows beside the quote."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.product import ADD_ON
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    Concession,
    only,
)
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.quoting.alternatives import alternatives_to, objects_to_price
from marketing_assistant.quoting.concessions import ConcessionCommand
from marketing_assistant.quoting.editing import as_decision, supposing
from marketing_assistant.quoting.offer import (
    Authority,
    ConcessionRequest,
    LineChange,
    Offer,
    QuoteChange,
)
from marketing_assistant.quoting.options import option_deals
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Line, Quote, TradeOff
from marketing_assistant.quoting.targets import named_in
from marketing_assistant.quoting.trade_offs import trade_offs

MAX_TRADE_OFFS = 2
_FIGURES = ("quantity", "monthly", "yearly", "two_year", "one_off", "pinned", "attributes")


def change_between(
    before: Quote | None, after: Quote | None, lapsed: Sequence[str] = ()
) -> QuoteChange | None:
    """A line that takes another's place is paired with it. A change of terms alone lists no lines."""
    old, new = (list(quote.lines) if quote else [] for quote in (before, after))
    pairs: list[tuple[Line | None, Line | None]] = []
    for fields in (
        ("product", "site", "backup", "intent"),
        ("product", "backup"),
        ("category", "site", "backup"),
    ):
        for line in list(new):
            if twin := next((each for each in old if _same(each, line, fields)), None):
                pairs.append((twin, line))
                old.remove(twin)
                new.remove(line)
    pairs += [*((line, None) for line in old), *((None, line) for line in new)]
    lines = tuple(
        LineChange(before=one, after=other)
        for one, other in pairs
        if not (one and other and _same(one, other, ("product", "site", *_FIGURES)))
    )
    if not lines and _standing(before) == _standing(after):
        return None
    return QuoteChange(
        lines=lines,
        monthly_before=before.monthly_total if before else Decimal(0),
        one_off_before=before.one_off_total if before else Decimal(0),
        payment=after.terms.payment if after else "monthly",
        lapsed=tuple(lapsed),
    )


def _same(one: Line, other: Line, fields: Sequence[str]) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in fields)


def _standing(quote: Quote | None) -> object:
    return quote and (quote.terms.payment, quote.terms.region, quote.contract_months, set(quote.parts))


def make_offer(
    pricer: Pricer, state: State, plan: Plan, quote: Quote | None, commands: Sequence[Command]
) -> Offer:
    requests = [
        c for c in commands if isinstance(c, ConcessionCommand) and c.requested and not c.hypothetical
    ]
    offer = Offer(quote=quote, options=tuple(filter(None, map(pricer.quote, option_deals(state)))))
    if plan.what_if:
        supposed = supposing(pricer, state, plan.what_if)
        failed = len(supposed.refusals) >= len(plan.what_if)
        offer = offer.but(
            what_if=None if failed else pricer.quote(supposed.state), refusals=supposed.refusals
        )
    if requests:
        offer = _with_request(pricer, state, plan, offer, requests)
    if quote is None:
        return offer
    pitched = _to_pitch(quote, state, plan)
    fees = {*pitched, *(value.intent for value in plan.recorded if value.slot == "current_fee")}
    offer = offer.but(
        pitched=pitched,
        compared=tuple(intent for intent, part in quote.parts.items() if part.saving and intent in fees),
        trade_offs=_trade_offs(pricer, state, plan, quote, pitched),
    )
    return offer.but(alternatives=tuple(alternatives_to(pricer, state, plan, quote, offer)))


def _with_request(
    pricer: Pricer, state: State, plan: Plan, offer: Offer, requests: Sequence[ConcessionCommand]
) -> Offer:
    """A request is priced on the product that the message is about, which need not be the quoted one."""
    supposed: list[Command] = list(plan.what_if)
    if not only(supposed, ChooseProduct):
        supposed += _switch(pricer, offer.quote, _subjects(pricer, plan, offer.quote, requests))
    granted = supposing(pricer, state, [*supposed, *requests])
    if granted.refusals and not supposed:
        targets = [each.target.product for each in requests if each.target.product]
        switch = _switch(pricer, offer.quote, targets or state.discussed)
        if not (other := supposing(pricer, state, [*switch, *requests])).refusals:
            supposed, granted = switch, other
    listed = pricer.quote(supposing(pricer, state, supposed).state) if supposed else offer.quote
    then = pricer.quote(granted.state)
    if then and then != listed and any(isinstance(each, Concession) for each in granted.applied):
        refused = [each.command for each in granted.refusals]
        grant = tuple(each for each in map(as_decision, (*supposed, *requests)) if each not in refused)
        request = ConcessionRequest(
            grant=grant,
            quote=then,
            listed=listed if supposed else None,
            authority=authority_over(pricer, listed, then),
        )
        offer = offer.but(request=request)
    return offer.but(refusals=granted.refusals)


def authority_over(pricer: Pricer, now: Quote | None, then: Quote) -> Authority:
    if then.approval in ("needed", "requested", "refused"):
        return "approval"
    cut = (line for line in then.lines if now is None or line not in now.lines)
    priced = (line for line in cut if line.concession or (line.outright and line.waived))
    return "unknown" if any(pricer.floor_of(line, then.terms) is None for line in priced) else "own"


def _subjects(
    pricer: Pricer, plan: Plan, quote: Quote | None, requests: Sequence[ConcessionCommand]
) -> list[str]:
    """What a haggling message names in a quoted product's place. A gift that it asks for is not bid on."""
    words = " ".join([*(each.words for each in requests), *plan.unread])
    asked = (name for ask in plan.questions if ask.topic == "product" for name in ask.products)
    named = filter(None, (*map(pricer.catalogue.get, asked), *named_in(pricer.catalogue, words)))
    places = {line.category for line in quote.lines if not line.outright} - {ADD_ON} if quote else set()
    return [each.name for each in named if not places or each.category in places]


def _switch(pricer: Pricer, quote: Quote | None, names: Sequence[str]) -> list[Command]:
    """Chooses the product, where there is just one and the quote lacks it."""
    if len(set(names)) != 1 or pricer.catalogue.get(names[0]) is None:
        return []
    quoted = quote and any(line.product == names[0] for line in quote.lines)
    return [] if quoted else [ChooseProduct(product=names[0])]


def with_pitches(state: State, offer: Offer) -> State:
    """The state that remembers which recommendations the offer showed."""
    shown = {intent: _signature(offer.quote, intent) for intent in offer.pitched if offer.quote}
    return state.but(pitched={i: s for i, s in (state.pitched | shown).items() if i in state.needs})


def _to_pitch(quote: Quote, state: State, plan: Plan) -> tuple[str, ...]:
    """On request, on entering a scenario, and when its recommendation changes."""
    if plan.route != "sales":
        return ()
    if any(question.topic == "quote" for question in plan.questions) and not plan.what_if:
        return tuple(quote.parts)
    return tuple(intent for intent in quote.parts if state.pitched.get(intent) != _signature(quote, intent))


def _signature(quote: Quote, intent: str) -> str:
    lines = (f"{line.product}×{line.quantity}={line.monthly}" for line in quote.lines_of(intent))
    return "|".join((*lines, quote.terms.payment))


def _trade_offs(
    pricer: Pricer, state: State, plan: Plan, quote: Quote, pitched: Sequence[str]
) -> dict[str, tuple[TradeOff, ...]]:
    budgeted = {*pitched, *(value.intent for value in plan.recorded if value.slot == "budget")}
    found = {}
    for intent, part in quote.parts.items():
        limit = part.budget if part.over_budget and intent in budgeted else None
        if limit is None and intent == state.focus and objects_to_price(plan):
            limit = part.monthly - Decimal("0.01")
        if limit is not None:
            found[intent] = tuple(trade_offs(pricer, state, intent, limit)[:MAX_TRADE_OFFS])
    return found

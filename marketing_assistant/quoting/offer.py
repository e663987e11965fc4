"""What a turn puts on the table: the quote, and whatever is shown beside it."""

from decimal import Decimal
from typing import Literal

from marketing_assistant.dialogue.commands import Command, SetSlot
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Line, Money, Quote, TradeOff
from marketing_assistant.quoting.trade_offs import trade_offs

MAX_TRADE_OFFS = 2


class LineChange(Frozen):
    """How a turn changed one line. A new line has no `before`, and a removed one has no `after`."""

    before: Line | None = None
    after: Line | None = None


class QuoteChange(Frozen):
    lines: tuple[LineChange, ...]
    monthly_before: Money
    one_off_before: Money
    lapsed: tuple[str, ...] = ()
    """Products that left the quote and took a set price with them."""


class ConcessionRequest(Frozen):
    """What the customer asked for. Nothing has changed."""

    grant: tuple[Command, ...]
    """The commands that would grant it."""
    quote: Quote
    """The quote if it were granted."""


class Alternative(Frozen):
    """Something offered beside the quote, which one click applies."""

    kind: Literal["upgrade", "cheaper", "commitment", "payment", "what_if"]
    commands: tuple[Command, ...]
    products: tuple[str, ...]
    monthly: Money
    """What the whole quote would cost a month, under its payment term."""


class Refusal(Frozen):
    """A command that could not be applied. The note says why, and the reply does not agree to it."""

    command: Command
    reason: Literal[
        "no_quote",
        "no_such_line",
        "several_lines",
        "not_listed",
        "not_on_sale",
        "unconfirmed",
        "no_next_product",
        "over_cap",
        "terms_not_sold",
        "bad_amount",
        "no_such_option",
        "nothing_to_undo",
        "no_approval_needed",
    ]


class Offer(Frozen):
    quote: Quote | None = None
    pitched: tuple[str, ...] = ()
    """The scenarios whose products this turn presents."""
    compared: tuple[str, ...] = ()
    """The scenarios whose price this turn sets against the customer's current fee."""
    what_if: Quote | None = None
    trade_offs: dict[str, tuple[TradeOff, ...]] = {}
    """For each scenario whose price is in question, ways to pay less."""
    change: QuoteChange | None = None
    """None where the turn left the quote as it was."""
    options: tuple[Quote, ...] = ()
    """The deal's options, for as long as they stand side by side."""
    request: ConcessionRequest | None = None
    alternatives: tuple[Alternative, ...] = ()
    refusals: tuple[Refusal, ...] = ()

    def remembered_in(self, state: State) -> State:
        shown = {intent: _signature(self.quote, intent) for intent in self.pitched if self.quote}
        return state.but(pitched={i: s for i, s in (state.pitched | shown).items() if i in state.needs})


def make_offer(pricer: Pricer, state: State, plan: Plan) -> Offer:
    quote = pricer.quote(state)
    if quote is None:
        return Offer()
    pitched = _to_pitch(quote, state, plan)
    topics = {question.topic for question in plan.questions}
    budgeted = {*pitched, *(value.intent for value in plan.recorded if value.slot == "budget")}
    options = {}
    for intent, part in quote.parts.items():
        limit = part.budget if part.over_budget and intent in budgeted else None
        if limit is None and intent == state.focus and topics & {"cheaper", "too_dear"}:
            limit = part.monthly - Decimal("0.01")
        if limit is not None:
            options[intent] = tuple(
                trade_offs(pricer, state.needs, state.terms, intent, limit)[:MAX_TRADE_OFFS]
            )
    fees = {*pitched, *(value.intent for value in plan.recorded if value.slot == "current_fee")}
    return Offer(
        quote=quote,
        pitched=pitched,
        compared=tuple(intent for intent, part in quote.parts.items() if part.saving and intent in fees),
        what_if=_what_if(pricer, state, plan),
        trade_offs=options,
    )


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


def _what_if(pricer: Pricer, state: State, plan: Plan) -> Quote | None:
    if not plan.what_if:
        return None
    needs, terms = state.needs, state.terms
    for change in plan.what_if:
        if isinstance(change, SetSlot):
            needs = needs | {change.intent: needs.get(change.intent, {}) | {change.slot: change.value}}
        else:
            terms = terms.given(change)
    return pricer.quote(state.but(needs=needs, terms=terms))

"""What is drawn beside a reply: what the turn changed, the quote, and whatever stands next to it."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.dialogue.commands import Command, CompareOptions, Undo, only
from marketing_assistant.phrases import change_texts, command_text, refusal_text
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.quoting.quote import Line, Part, Quote
from marketing_assistant.record import TurnRecord
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View

CHART_MONTHS = 12
_ZERO = Decimal(0)
_MARKS = ("pinned", "by_hand", "backup", "undersized", "below_floor")


class UnitPrice(NamedTuple):
    """What one unit of a line comes to in a month, as it is paid."""

    line: Line
    paid: Decimal
    floor: Decimal | None
    """None too for a user who may not see floor prices."""


def show(view: View, offer: Offer | None) -> None:
    if offer is None:
        return
    if offer.quote and offer.pitched and offer.quote.lines:
        quote_card(view, offer.quote, view("chat.recommendation"))
    if offer.what_if and offer.what_if.lines and offer.what_if != offer.quote:
        quote_card(view, offer.what_if, view("chat.what_if"))
    if offer.quote is None:
        return
    for intent in offer.compared:
        part = offer.quote.parts[intent]
        view.html("saving.html", part=part, made_on=offer.quote.made_on, **_chart(part))
    if request := offer.request:
        asked = view.phrases.listed(command_text(view.phrases, each) for each in request.grant)
        then, units = request.quote, unit_prices(view, request.quote)
        view.html(
            "request.html",
            asked=asked,
            now=offer.quote,
            then=then,
            units=units,
            verdict=request.verdict,
        )


def show_stored(view: View, record: TurnRecord) -> None:
    show(view, record.offer)
    if record.offer.options and only(record.plan.applied, CompareOptions):
        view.html("options.html", options=record.offer.options)
    if record.compared:
        view.html("comparison.html", products=record.compared)


def quote_card(
    view: View, quote: Quote, title: str, unquoted: Sequence[str] = (), slim: bool = False
) -> None:
    marked = [(line, marks(view, line)) for line in quote.lines]
    view.html("quote.html", quote=quote, lines=marked, title=title, unquoted=unquoted, slim=slim)


def marks(view: View, line: Line) -> list[str]:
    found = [view(f"chat.marks.{name}") for name in _MARKS if getattr(line, name)]
    found = found[1:] if line.pinned and line.by_hand else found
    counted = {"included": line.included, "free_months": line.free_months}
    found += [view(f"chat.marks.{name}", count=count) for name, count in counted.items() if count]
    return found + [view("chat.marks.waived")] * bool(line.waived)


def price_of(view: View, quote: Quote, line: Line) -> str:
    """What a line costs for one period of the quote's payment term."""
    say, payment = view.phrases, quote.terms.payment
    return say.line_price(line) if line.outright else say.price(line.amount(payment), MONTHS[payment])


def unit_prices(view: View, quote: Quote) -> list[UnitPrice]:
    assistant, found = view.workspace.assistant(), []
    pricer, shown = assistant.pricer(), assistant.settings.show_floors or view.user.role == "admin"
    for line in quote.lines:
        payment = line.paid_by(quote.terms.payment)
        paid = fen(line.amount(payment) / MONTHS[payment] / max(line.charged, 1))
        floor = pricer.floor_of(line, quote.terms) if shown and not line.outright else None
        found.append(UnitPrice(line, paid, floor))
    return found


def outcome(view: View, record: TurnRecord | None) -> dict[str, Any]:
    """What a turn recorded, changed and refused, in words."""
    if record is None:
        return {"recorded": [], "changes": [], "refusals": []}
    say, offer = view.phrases, record.offer
    kept: Sequence[Command] = () if record.pressed else (*record.plan.recorded, *record.plan.notes)
    recorded = [command_text(say, each) for each in kept]
    changes = change_texts(say, offer.change) if offer.change else []
    if offer.change and not changes and not record.pressed:
        changes = [command_text(say, each) for each in (record.plan.preferred, *record.plan.applied) if each]
    refusals = [refusal_text(say, each) for each in offer.refusals]
    return {"recorded": list(dict.fromkeys(recorded)), "changes": changes, "refusals": refusals}


def undoable(records: Sequence[TurnRecord]) -> TurnRecord | None:
    """Of the latest turns, the one that `Undo` would take back."""
    changed: list[TurnRecord] = []
    for record in records:
        if only(record.plan.applied, Undo):
            del changed[-1:]
        elif record.offer.change:
            changed.append(record)
    return changed[-1] if changed else None


def options_of(chat: ChatSession) -> tuple[Quote, ...]:
    """The options that stand, as they were last priced. A goodbye's own turn prices nothing."""
    conversation = chat.conversation
    if conversation is None or not conversation.state.options:
        return ()
    turns = chat.conversations.turns(conversation.id, conversation.turns - 2)
    priced = (turn.record.offer.options for turn in reversed(turns) if turn.number <= conversation.turns)
    return next(filter(None, priced), ())


def _chart(part: Part) -> dict[str, object]:
    """What switching has saved by the end of each month, one-off fees included, as bar heights."""
    monthly = part.saving.monthly if part.saving else _ZERO
    net = [monthly * month - part.one_off for month in range(1, CHART_MONTHS + 1)]
    top, bottom = max(_ZERO, *net), min(_ZERO, *net)
    span = (top - bottom) or 1
    bars = [(amount, (top - max(amount, _ZERO)) / span * 100, abs(amount) / span * 100) for amount in net]
    return {"bars": bars, "zero": top / span * 100}

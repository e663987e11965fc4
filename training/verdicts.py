"""Whether a candidate is right, and whether a reading missed something, by a visit's labels."""

from collections.abc import Mapping
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from training.visits import LabelledTurn

_SIZING = {"devices", "cameras", "retention_days", "area_m2", "sites", "wanted_mbps"}
"""Slots that labels give wherever they are said, and whose every change moves the quote."""


class PlayedTurn(NamedTuple):
    read: ReadTurn
    changes: LabelledTurn
    deal: LabelledTurn
    """How the deal should stand after it."""


def is_right(candidate: Candidate, turn: PlayedTurn) -> bool | None:
    """None where the labels cannot tell."""
    outcome, deal = candidate.outcome, turn.deal
    if candidate.kind == "value":
        return _is_the_value(candidate, turn)
    if candidate.kind in ("product", "earlier product"):
        return _is_the_product(str(outcome), turn, is_named=candidate.kind == "product")
    return {
        "payment": outcome == deal.pay,
        "commitment": outcome == (24 if deal.pay == "two_year" else deal.term),
        "grant": deal.granted,
        "request": deal.request,
        "order": deal.accept,
    }[candidate.kind]


def _is_the_value(candidate: Candidate, turn: PlayedTurn) -> bool | None:
    (intent, slot), value = candidate.matter, candidate.outcome
    given = turn.deal.needs.get(intent)
    if (
        given is None
        or slot == "guest_rooms"
        or (slot == "users" and intent != "office" and slot not in given)
    ):
        return None
    if slot == "devices" and value == given.get("rooms") == given.get("devices"):
        return None  # It is what sizing assumes anyway.
    picked = (turn.read.message.catalogue.get(name) for name in turn.changes.picks)
    if slot == "retention_days" and any(each.amount(slot) == value for each in picked if each):
        return True
    is_a_coincidence = slot not in turn.changes.needs.get(intent, {}) and not candidate.read
    return (None if is_a_coincidence else True) if value == given.get(slot) else False


def _is_the_product(name: str, turn: PlayedTurn, is_named: bool) -> bool | None:
    if turn.deal.picks.get(name):
        return True if is_named or name in turn.changes.picks or turn.deal.accept else None
    wanted = {
        given.get(slot) for given in turn.changes.needs.values() for slot in ("wanted_mbps", "retention_days")
    }
    return None if any(size in wanted for _, size in name_parts(name)[1]) else False


def is_missed(turn: PlayedTurn, state: State, quote: Quote | None, catalogue: Catalogue) -> bool:
    """Whether the deal lacks a product or a value that this message gave, or has a value that it did not."""
    lines, before = quote.lines if quote else (), turn.read.message.state
    for name, count in turn.changes.picks.items():
        quoted = sum(x.quantity for x in lines if name in (x.product, x.category) and not x.installed)
        product = catalogue.get(name)
        is_any = count == "any" or (count and product and product.category == LINE)
        if not any(x.product == name for x in lines) if is_any else quoted != count:
            return True
    for intent, given in turn.deal.needs.items():
        now, was = state.needs.get(intent, {}), before.needs.get(intent, {})
        sizing = _SIZING | ({"users"} if intent == "office" else set())
        for slot in sizing - ({"wanted_mbps", "retention_days"} if turn.deal.picks else set()):
            is_touched = slot in turn.changes.needs.get(intent, {}) or now.get(slot) != was.get(slot)
            if intent in state.needs and is_touched and _sized(given, slot) != _sized(now, slot):
                return True
    return False


def _sized(given: Mapping[str, Value], slot: str) -> object:
    fallbacks = {"devices": given.get("rooms", 1), "sites": 1, "wanted_mbps": given.get("current_mbps")}
    return given.get(slot, fallbacks.get(slot))

"""Whether a candidate is right, and what the quote should hold, by a visit's labels."""

from collections import Counter
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.dialogue.commands import Command, RaiseNeed, SetSlot
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.reviewing.products import rests_on_a_guess
from training.visits import LabelledTurn

Contents = dict[str, int]
"""The products of a quote, with their quantities."""


class PlayedTurn(NamedTuple):
    read: ReadTurn
    changes: LabelledTurn
    deal: LabelledTurn
    """How the deal should stand after it."""
    meant: Contents | None
    """What the quote should then hold. None where the labels have no need yet."""
    is_wrong: bool
    """The quote came out otherwise."""
    is_new: bool
    """A fault would be this message's, and not one left over."""


def is_right(candidate: Candidate, turn: PlayedTurn) -> bool | None:
    """None where the labels cannot tell."""
    outcome, deal = candidate.outcome, turn.deal
    if candidate.kind == "value":
        return _is_the_value(candidate, turn)
    if candidate.kind in ("product", "earlier product"):
        return _is_the_product(str(outcome), turn, is_named=candidate.kind == "product")
    if candidate.kind in ("first need", "further need", "drop"):
        return (candidate.matter[0] in deal.needs) == outcome
    return {
        "miss": None if turn.meant is None else turn.is_wrong and turn.is_new,
        "misfit": None if turn.meant is None else turn.is_wrong,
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
    if name in turn.changes.about and rests_on_a_guess(turn.read.message):
        return True if is_named else None
    wanted = {
        given.get(slot) for given in turn.changes.needs.values() for slot in ("wanted_mbps", "retention_days")
    }
    return None if any(size in wanted for _, size in name_parts(name)[1]) else False


def labelled_lines(deal: LabelledTurn, pricer: Pricer) -> Contents | None:
    """What the quote should hold. None where the labels have no need yet."""
    commands: list[Command] = [RaiseNeed(intent=intent) for intent in deal.needs]
    commands += [
        SetSlot(intent=i, slot=slot, value=v) for i, given in deal.needs.items() for slot, v in given.items()
    ]
    state = apply_commands(pricer, State(), commands, Limits()).state
    lines = contents(pricer.quote(state))
    category = {each.name: each.category for each in pricer.catalogue.products}
    picks = deal.picks or dict.fromkeys(deal.about, "any")
    for kind in {category.get(name, name) for name in picks}:
        had = [
            lines.pop(name)
            for name in [*lines]
            if category[name] == kind or (kind, category[name]) == (LINE, ADD_ON)
        ]
        own = ((name, count) for name, count in picks.items() if category.get(name) == kind and count)
        lines |= {name: next(iter(had), 1) if count == "any" else int(count) for name, count in own}
    return lines if deal.needs else None


def contents(quote: Quote | None) -> Contents:
    found: Contents = Counter()
    for line in quote.lines if quote else ():
        found[line.product] += line.quantity * (not line.installed)
    return {name: count for name, count in found.items() if count}


def differs(quoted: Contents, labelled: Contents, deal: LabelledTurn, catalogue: Catalogue) -> bool:
    """Add-ons follow from the rest. Labels do not say how several scenarios share their lines."""
    untold = (ADD_ON, LINE) if len(deal.needs) > 1 else (ADD_ON,)
    if any(count and catalogue.get(name) and name not in quoted for name, count in deal.picks.items()):
        return True
    names = (
        name for name in {*quoted, *labelled} if (each := catalogue.get(name)) and each.category not in untold
    )
    return any(quoted.get(name) != labelled.get(name) for name in names)

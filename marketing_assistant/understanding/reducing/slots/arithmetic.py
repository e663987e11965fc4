"""What the figures of one slot come to: the last of them, their sum, or what is left of a term."""

import math
from collections.abc import Sequence
from typing import Any

from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import (
    Binding,
    amount_of,
)
from marketing_assistant.understanding.reducing.slots.per_unit import multiplier
from marketing_assistant.understanding.reducing.slots.places import counted_at, lead_of
from marketing_assistant.understanding.reducing.slots.tally import Tally, period_of
from marketing_assistant.understanding.spans.span import Span

_LARGE_SUM = 10_000


def command_fields(
    message: LabelledMessage, group: list[Binding], bound: Sequence[Binding]
) -> dict[str, Any] | None:
    """The fields of the command. One figure keeps its operation, and several are worked out here."""
    if not group:
        return None
    slot = group[-1].slot
    if slot.present and slot.measures == "speed" and not _is_corrected(message, group):
        today = [each for each in group if "now" in message.said_before(each.span)]
        group = (today or group)[:1]  # What follows is a measured speed, or another line's.
    last = group[-1]
    roles = [message.role(each.span) for each in group]
    if slot.slot.kind == "months" and {"term", "used"} & set(roles):
        left = _months_left(message, group)
        return None if left is None else {"value": left}
    if last.span.quantity is None and not last.span.date:
        return {"value": last.span.value}
    known = message.known(last.intent, slot.name) or (1 if slot.name == "sites" else None)
    if len(group) == 1 and known and (before := _counted_there_before(message, last, float(known))):
        return {"value": amount_of(message, last) - before, "operation": "add"}
    if roles == ["part"] and known:
        return None
    if len(group) > 1 and not (slot.measures in ("speed", "duration") and roles[-1] != "add"):
        assumed = slot.measures == "money" and not period_of(message, last.span)
        total = Tally(message, group, bound, float(known or 0)).total
        return {"value": rounded(total), "period_assumed": assumed}
    fields: dict[str, Any] = {"value": amount_of(message, last)}
    adds = roles[-1] == "add" or (roles[-1] == "sub" and known is not None)
    if slot.slot.words.countless and not (known and adds) and _is_beside_the_lines_own(message, last):
        return {"value": fields["value"] + 1}
    if roles[-1] == "sub":
        if not adds:
            return None
        fields["value"] *= -1
    if each := multiplier(message, last, bound):
        fields |= {"per": each.words, "per_slot": each.slot, "times": None if each.slot else each.times}
    fields["operation"] = ("add_per_unit" if adds else "per_unit") if each else "add" if adds else "set"
    if slot.measures == "money":
        months = period_of(message, last.span)
        fields |= {"months": months or _likely_period(message, last.span), "period_assumed": not months}
    return fields


def _is_corrected(message: LabelledMessage, group: Sequence[Binding]) -> bool:
    return not {"correct", "is_not"}.isdisjoint(message.said_between(group[0].span, group[-1].span))


def _counted_there_before(message: LabelledMessage, each: Binding, known: float) -> int | None:
    """The earlier count of a place that is counted anew, as in 仓库改成5个. The other places stay."""
    about = message.around(each.span.clause, before=1)
    is_recounted = any(clause.has("swap", "correct", "is_not", "too_little") for clause in about)
    is_all = message.state.sites or message.clause(each.span).has("only", "total", "<per>")
    if is_all or not (is_recounted and each.slot.slot.split and message.role(each.span) in ("set", "part")):
        return None
    before = counted_at(message, lead_of(message.parse, each.span))
    return before if before and before < known and each.span.type == "count" else None


def _is_beside_the_lines_own(message: LabelledMessage, last: Binding) -> bool:
    """100M加一个IP is one more than the address that such a line comes with."""
    has_one = message.scenarios[last.intent].sizing.own_line and message.in_a_sale
    is_the_goal = message.words["going_to"].search(lead_of(message.parse, last.span))
    return has_one and not is_the_goal and message.said_before(last.span)[-1:] == ["more"]


def _likely_period(message: LabelledMessage, span: Span) -> int:
    """A sum with no period is monthly, unless it is large and about a year of the quote."""
    amount, monthly = span.quantity.value if span.quantity else 0, message.quote and message.quote.list_total
    return 12 if monthly and amount >= _LARGE_SUM and 6 * monthly < amount < 20 * monthly else 1


def _months_left(message: LabelledMessage, group: list[Binding]) -> int | float | None:
    """Said outright, or as a term and the part of it that has run."""
    months = {message.role(each.span).replace("now", "set"): each for each in group}
    if left := next((each for role, each in months.items() if role not in ("term", "used")), None):
        return amount_of(message, left)
    if "term" in months and "used" in months:
        term, used = (months[role].span.quantity for role in ("term", "used"))
        if term and used:
            return max(0, math.ceil((term.months or term.upper) - (used.months or used.upper)))
    return amount_of(message, months["term"]) if "term" in months and "刚" in message.parse.text else None

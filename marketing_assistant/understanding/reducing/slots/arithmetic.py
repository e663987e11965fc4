"""What the figures of one slot come to: the last of them, their sum, or what is left of a term."""

import math
from collections.abc import Sequence
from typing import Any

from marketing_assistant.dialogue.scenarios import Value, rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import (
    Binding,
    amount_of,
)
from marketing_assistant.understanding.reducing.slots.per_unit import multiplier
from marketing_assistant.understanding.spans.span import Span

_LARGE_SUM = 10_000
_REPLACING = frozenset(("correct", "is_not", "swap", "grant", "left", "only", "first"))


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
    if roles == ["part"] and known:
        return None
    if len(group) > 1 and not (slot.measures in ("speed", "duration") and roles[-1] != "add"):
        return _summed(message, group, bound, known)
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
        months = _period(message, last.span)
        fields |= {"months": months or _likely_period(message, last.span), "period_assumed": not months}
    return fields


def _is_corrected(message: LabelledMessage, group: Sequence[Binding]) -> bool:
    return not {"correct", "is_not"}.isdisjoint(message.said_between(group[0].span, group[-1].span))


def _is_beside_the_lines_own(message: LabelledMessage, last: Binding) -> bool:
    """100M加一个IP is one more than the address that such a line comes with."""
    has_one = message.scenarios[last.intent].sizing.own_line and message.in_a_sale
    return has_one and message.said_before(last.span)[-1:] == ["more"]


def _period(message: LabelledMessage, span: Span) -> float | None:
    """The months that a sum is for: by the words beside it, or by a period that the message spells out."""
    spelled = [each.quantity for each in message.having("period") if abs(each.clause - span.clause) < 2]
    return (span.quantity and span.quantity.months) or next((q.months for q in spelled if q), None)


def _likely_period(message: LabelledMessage, span: Span) -> int:
    """A sum with no period is monthly, unless it is large and about a year of the quote."""
    amount, monthly = span.quantity.value if span.quantity else 0, message.quote and message.quote.list_total
    return 12 if monthly and amount >= _LARGE_SUM and 6 * monthly < amount < 20 * monthly else 1


def _summed(
    message: LabelledMessage, group: list[Binding], bound: Sequence[Binding], known: Value | None
) -> dict[str, Any]:
    """Each figure is one more part, the whole, some of the whole, or a correction of what came before."""
    total, is_whole = 0.0, False
    for previous, each in zip([None, *group], group, strict=False):
        role, rate = message.role(each.span), multiplier(message, each, bound)
        amount = amount_of(message, each) * ((rate and rate.times) or 1)
        if each.slot.measures == "money":
            amount /= _period(message, each.span) or 1
        lead = message.said_between(previous and previous.span, each.span)
        is_named_whole = "total" in lead and not _is_a_kind(each)
        if previous and ("later" in lead or _says_it_again(message, group, each, total, float(known or 0))):
            continue
        if previous and role != "add" and _is_at_another_time(message, previous, each):
            total = max(total, amount)
        elif role in ("add", "sub"):
            total = (total if previous else float(known or 0)) + (amount if role == "add" else -amount)
        elif previous is None or is_named_whole or (role != "part" and not _REPLACING.isdisjoint(lead)):
            total, is_whole = amount, role != "part" and (is_named_whole or _is_their_sum(message, group))
        elif "among" in lead:
            continue
        elif _is_another_part(message, group, each, lead):
            total += 0 if is_whole and "more" not in lead and "also" not in lead else amount
        elif amount > total or not (each.slot.slot.split and _has_a_label(message, group, each)):
            total = amount
    assumed = group[-1].slot.measures == "money" and not _period(message, group[-1].span)
    return {"value": rounded(total), "period_assumed": assumed}


def _says_it_again(
    message: LabelledMessage, group: list[Binding], each: Binding, total: float, known: float
) -> bool:
    """A recount comes with its reason, before or after it: 漏了4个，是30个."""
    signs = [{"add": 1, "sub": -1}.get(message.role(other.span), 0) for other in group]
    if not known or len(group) != 2 or signs.count(0) != 1:
        return False
    amount = amount_of(message, each)
    return total == (known + signs[1] * amount if signs[1] else amount)


def _is_at_another_time(message: LabelledMessage, first: Binding, second: Binding) -> bool:
    """平时4间，大促7间 are not added up, and the line must carry the larger."""
    at_times = message.words["at_times"]
    leads = [message.parse.text[message.clause(x.span).start : x.span.start] for x in (first, second)]
    is_of_others = second.slot.name == "users" and not at_times.search(
        leads[0]
    )  # Guests come on top of staff.
    return first.span.clause != second.span.clause and bool(at_times.search(leads[1])) and not is_of_others


def _is_another_part(
    message: LabelledMessage, group: list[Binding], each: Binding, lead: Sequence[str]
) -> bool:
    """前院3个，后院2个 are parts. After 16个摄像头, which has no label, 室外4个 are some of them."""
    if message.clause(each.span).text.startswith("另") and each.slot.slot.split:
        return True
    if any(message.role(other.span) == "part" for other in group):
        return True
    if not (each.slot.slot.split and ("more" in lead or _has_a_label(message, group, each))):
        return False
    return "more" in lead or "also" in lead or _has_a_label(message, group, group[0])


def _has_a_label(message: LabelledMessage, group: list[Binding], each: Binding) -> bool:
    """Whether a count is of a kind, or comes after a place or after words that the grammar does not know."""
    at, clause = group.index(each), message.clause(each.span)
    start = max(clause.start, group[at - 1].span.end if at else 0)
    lead = [name for place, name in clause.classes if start <= place < each.span.start]
    is_named = each.noun is not None and each.noun.end <= each.span.start and at > 0
    if _is_a_kind(each) or is_named or "<place>" in lead or "<per>" in lead:
        return True
    return (
        len(message.words["padding"].sub("", message.parse.text[start : each.span.start])) > 2 * len(lead) + 1
    )


def _is_a_kind(each: Binding) -> bool:
    return each.noun is not None and bool(each.slot.parts.fullmatch(each.noun.text))


def _is_their_sum(message: LabelledMessage, group: list[Binding]) -> bool:
    first, *rest = (amount_of(message, each) for each in group)
    labelled = (
        message.clause(group[0].span).spans[0] != group[0].span
        and group[0].noun is not None
        and group[0].noun.start < group[0].span.start
    )
    return len(rest) > 1 and first == sum(rest) and not labelled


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

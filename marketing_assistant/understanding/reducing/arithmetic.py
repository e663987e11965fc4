"""What the figures of one slot come to: the last of them, their sum, or what is left of a term."""

import math
from collections.abc import Sequence
from typing import Any

from marketing_assistant.dialogue.scenarios import Value, rounded
from marketing_assistant.understanding.reducing.binding import (
    Binding,
    amount_of,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.per_unit import multiplier
from marketing_assistant.understanding.spans.span import Span

_LARGE_SUM = 10_000


def command_fields(
    message: LabelledMessage, group: list[Binding], bound: Sequence[Binding]
) -> dict[str, Any] | None:
    """The fields of the command. One figure keeps its operation, and several are worked out here."""
    if not group:
        return None
    last, slot = group[-1], group[-1].slot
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
) -> dict[str, Any] | None:
    total: float | None = None
    is_total, previous = False, None
    listed = any(message.role(each.span) == "part" for each in group) or _are_listed(message, group)
    for each in group:
        role, clause, rate = (
            message.role(each.span),
            message.clause(each.span),
            multiplier(message, each, bound),
        )
        amount = amount_of(message, each) * ((rate and rate.times) or 1)
        if each.slot.measures == "money":
            amount /= _period(message, each.span) or 1
        kinds = [
            b.noun and b.noun.text
            for b in (previous, each)
            if b and b.noun and b.slot.parts.fullmatch(b.noun.text)
        ]
        goes_on = len(set(kinds)) == 2 or (listed and not clause.has("total"))
        is_part = role == "part" or (goes_on and not clause.has("correct", "swap"))
        if role in ("add", "sub"):
            base = float(known or 0) if total is None else total
            total = base + (amount if role == "add" else -amount)
        elif is_part and total is not None:
            total += 0 if is_total else amount
        elif total is not None and amount < total and _is_some_of_them(message, each, is_total):
            continue
        else:
            total, is_total = (
                amount,
                role != "part" and ((clause.has("total") and not kinds) or _is_their_sum(message, group)),
            )
        previous = each
    assumed = group[-1].slot.measures == "money" and not _period(message, group[-1].span)
    return None if total is None else {"value": rounded(total), "period_assumed": assumed}


def _is_some_of_them(message: LabelledMessage, each: Binding, follows_a_total: bool) -> bool:
    """Whether a smaller count has a noun of its own and corrects nothing: 高峰80人，员工就6个."""
    has_own_noun = each.noun is not None and (follows_a_total or each.noun.end <= each.span.start)
    clauses = message.parse.clauses[max(0, each.span.clause - 1) : each.span.clause + 1]
    return (
        each.slot.slot.split and has_own_noun and not any(c.has("correct", "is_not", "swap") for c in clauses)
    )


def _are_listed(message: LabelledMessage, group: list[Binding]) -> bool:
    """Whether each count has a label of its own before it, and none corrects another: 前院3个，后院2个."""
    clauses = [message.clause(each.span) for each in group]
    if not group[0].slot.slot.split or any(
        c.has("correct", "is_not", "swap", "pick", "roughly") for c in clauses
    ):
        return False
    starts = [max(c.start, group[n - 1].span.end if n else 0) for n, c in enumerate(clauses)]
    labels = [message.parse.text[at : each.span.start] for at, each in zip(starts, group, strict=True)]
    has_place = any(clause.has("<place>") for clause in clauses)
    return has_place and len(set(labels)) == len(labels) and all(len(label) > 1 for label in labels)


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

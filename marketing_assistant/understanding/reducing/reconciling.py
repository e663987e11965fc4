"""Fits the scorer's labels to the deal, which it cannot see. The same words can be a need or an edit."""

from dataclasses import replace

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.labels import CONCESSIONS
from marketing_assistant.understanding.reducing.lines import Pick, option_meant
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import THINGS, is_plain_cue, size_in
from marketing_assistant.understanding.spans.span import Span

_EDITS = ("choose", "add", "remove", "count")


def reconciled(message: LabelledMessage) -> LabelledMessage:
    for fitted in (_in_talk, _thing, _figure):
        roles = {span.start: fitted(message, span) for span in message.spans}
        message = replace(message, labels=message.labels._replace(roles=roles))
    return message


def _in_talk(message: LabelledMessage, span: Span) -> str:
    """A clause that only talks may still name a need or give a value, but it edits nothing."""
    role = message.role(span)
    edits = role in (*_EDITS, "own", "drop", "sub", "terms", "commit", "charge")
    return "no" if edits and message.only_talks(span.clause) else role


def _thing(message: LabelledMessage, span: Span) -> str:
    role, act = message.role(span), message.labels.acts[span.clause]
    if span.type not in THINGS:
        return "want" if (span.type, role) == ("flag", "add") else role
    if act in CONCESSIONS and role in ("no", "want") and message.in_a_sale:
        return "target"
    if span.intent is None:
        return role
    is_a_part = span.category not in (None, LINE) and bool(span.name or span.slots)
    if role == "target" and act == "need":
        return "want"
    if role == "drop" and is_a_part:
        return "remove"
    if role == "remove" and _is_a_whole_need(message, span):
        return "drop"
    if role in ("choose", "add", "count") and _reads_as_a_need(message, span):
        pinned = any(line.pinned for line in message.lines)
        is_a_line = span.type == "line" and message.lines and (pinned or not _is_about_a_line(message))
        return role if is_a_line or (is_a_part and (role != "choose" or pinned)) else "want"
    return role


def _figure(message: LabelledMessage, span: Span) -> str:
    role, act = message.role(span), message.labels.acts[span.clause]
    if span.quantity is None:
        return role
    spans = message.clause(span).spans
    if (
        role == "choose"
        and _reads_as_a_need(message, span)
        and not any(line.pinned for line in message.lines)
    ):
        is_a_value = span.type == "duration" or not message.in_a_sale or _is_about_a_line(message)
        return "set" if is_a_value and act != "add" else role
    if (
        role == "set"
        and span.type in ("speed", "duration")
        and option_meant(message, Pick(None, size_in(span), 0))
    ):
        return "choose"
    edits = any(each.type in THINGS and message.role(each) in _EDITS for each in spans)
    if role == "count" and not edits and any(each.slots for each in spans):
        return {"add": "add", "remove": "sub"}.get(act, "set")
    if role in ("set", "add", "sub", "no") and edits and span.type in ("count", "number") and act in _EDITS:
        return "count" if role != "no" or act == "count" else role
    return "unit" if role in ("set", "no") and _is_one_of_several(message, span) else role


def _is_about_a_line(message: LabelledMessage) -> bool:
    return message.state.focus is not None and message.words.scenarios[message.state.focus].line


def _reads_as_a_need(message: LabelledMessage, span: Span) -> bool:
    """Whether the clause names no product, and there is no comparison to choose from."""
    things = (
        each for each in message.clause(span).spans if each.type in THINGS and message.role(each) != "no"
    )
    comparing = message.state.options or message.labels.acts[span.clause] == "compare"
    return not comparing and all(is_plain_cue(message, each) for each in things)


def _is_a_whole_need(message: LabelledMessage, span: Span) -> bool:
    if span.type == "use":
        return not (span.name or span.category)
    own = [line for line in message.lines if line.intent == span.intent]
    return span.intent in message.state.needs and is_plain_cue(message, span) and len(own) <= 1


def _is_one_of_several(message: LabelledMessage, span: Span) -> bool:
    """The 一家 of 4家店，一家5个: it means each, where there are several and a figure follows."""
    quantity, clause = span.quantity, message.clause(span)
    if quantity is None or span.type != "count" or quantity.value != 1 or clause.has("more", "less", "swap"):
        return False
    later = [each for each in clause.spans if each.start > span.start and each.quantity]
    if not later or later[0].type not in ("count", "money") or any(each.text == span.text for each in later):
        return False
    slots = {
        slot.name for each in clause.spans if span.start <= each.start <= span.end for slot in each.slots
    }
    known = (message.known(intent, name) for intent in message.situation.raised for name in slots)
    earlier = (each.quantity for each in message.spans if each.end <= span.start)
    said = any(each and each.unit == quantity.unit and each.value > 1 for each in earlier)
    return said or any(isinstance(value, int) and value > 1 for value in known)

"""Fits acts, then moods, then roles. The same words can be a need in one deal and an edit in another."""

from dataclasses import replace

from marketing_assistant.understanding.labels import CONCESSIONS, HELP
from marketing_assistant.understanding.reducing.fitting.acts import clause_act
from marketing_assistant.understanding.reducing.fitting.figure_roles import figure_role
from marketing_assistant.understanding.reducing.fitting.moods import clause_mood, only_names_a_rate
from marketing_assistant.understanding.reducing.fitting.nicknames import with_nicknames
from marketing_assistant.understanding.reducing.fitting.thing_roles import EDITS, thing_role
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.spans.span import Span

_COMMITTING = (
    "signed",
    "grant",
    "granted",
    "pick",
    "swap",
    "pays",
    "want",
    "<noun:duration:now>",
    "<payment>",
)
_REFUSING = {"refused", "unwanted"}


def reconciled(message: LabelledMessage) -> LabelledMessage:
    numbers = range(len(message.parse.clauses))
    message = replace(
        message, labels=message.labels._replace(acts=tuple(clause_act(message, n) for n in numbers))
    )
    message = with_nicknames(message)
    moods = tuple(clause_mood(message, number) for number in numbers)
    message = replace(message, labels=message.labels._replace(moods=moods))
    for fitted in (_in_talk, thing_role, figure_role):
        roles = {span.start: fitted(message, span) for span in message.spans}
        message = replace(message, labels=message.labels._replace(roles=roles))
    return message


def _in_talk(message: LabelledMessage, span: Span) -> str:
    """A clause that only talks may still name a need or give a value, but it edits nothing."""
    role, act, clause = message.role(span), message.act(span), message.clause(span)
    if act == "remark" and any(number < span.clause for number, _ in message.clauses(*HELP)):
        return "no"  # It says what the text should mention.
    haggles = act in (*CONCESSIONS, "objection", "too_dear", "question", "choose", "terms", "need")
    if act in ("rival", "later", "refusal", "next_step") or (role in CONCESSIONS and not haggles):
        return "no"
    if (role in CONCESSIONS and act == "need" and role != "price") or (role, act) == ("want", "off_topic"):
        return "no"
    if span.type == "payment" and only_names_a_rate(message, span):
        return "no"
    if role in ("terms", "commit") and not _REFUSING.isdisjoint(message.said_before(span)):
        return "no"
    if role == "commit" and not (clause.has(*_COMMITTING) or message.is_plain(span.clause, spare=2)):
        return "no"
    if (
        span.type == "payment"
        and act in (*CONCESSIONS, "choose", "terms")
        and not clause.has("not", "unwanted")
    ):
        return "terms"
    if act == "product" and span.type in ("speed", "duration") and message.in_a_sale and role == "set":
        return "no"
    edits = role in (*EDITS, "own", "drop", "sub", "terms", "commit", "charge")
    return "no" if edits and message.only_talks(span.clause) else role

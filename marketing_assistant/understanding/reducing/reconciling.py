"""Fits the scorer's labels to the deal, which it cannot see. The same words can be a need or an edit."""

from dataclasses import replace

from marketing_assistant.understanding.labels import CHANGES, CONCESSIONS, HELP, NEEDS, REWRITES
from marketing_assistant.understanding.reducing.figure_roles import figure_role
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import THINGS
from marketing_assistant.understanding.reducing.thing_roles import EDITS, thing_role
from marketing_assistant.understanding.spans.span import Clause, Span

_SIGNS = {
    "split": ("apart", "<count>"),
    "share": ("together", "<count>"),
    "backup": ("backup", "<count>"),
    "no_backup": ("backup", "<count>"),
    "undo": ("undo",),
    "recommend": ("recommend",),
    "up": ("step", "swap", "<ordinal>"),
    "down": ("step", "swap", "<ordinal>", "cheaper"),
    "compare": ("compare", "or", "step", "<speed>", "<product>", "<item>", "<line>", "<duration>"),
}
"""In a long message these acts need one of their words, since some clause of a story looks like any act."""
_LONGEST_SHORT = 2
_REFUSING = {"refused", "unwanted"}


def reconciled(message: LabelledMessage) -> LabelledMessage:
    numbers = range(len(message.parse.clauses))
    message = replace(message, labels=message.labels._replace(acts=tuple(_act(message, n) for n in numbers)))
    moods = tuple(_mood(message, number) for number in numbers)
    message = replace(message, labels=message.labels._replace(moods=moods))
    for fitted in (_in_talk, thing_role, figure_role):
        roles = {span.start: fitted(message, span) for span in message.spans}
        message = replace(message, labels=message.labels._replace(roles=roles))
    return message


def _act(message: LabelledMessage, number: int) -> str:
    """The act, unless the clause lacks what that act needs or plainly has another."""
    act, clause = message.labels.acts[number], message.parse.clauses[number]
    if [span.type for span in clause.spans] == ["date"] and message.words["moved_to"].match(clause.text):
        return "next_step"
    is_idle = act in ("need", "remark", "filler") and all(message.role(span) == "no" for span in clause.spans)
    if is_idle and (clause.inquires or clause.has("when")) and message.in_a_sale and not message.parse.is_log:
        return "product" if clause.has("enough_q") else "question"
    if message.words["asks_for_text"].search(clause.text) and not any(message.clauses(*HELP, *REWRITES)):
        return "draft" if message.in_a_sale else act
    return _change(message, number) if act in CHANGES else _talk(message, number)


def _change(message: LabelledMessage, number: int) -> str:
    acts, clauses = message.labels.acts, message.parse.clauses
    act, clause = acts[number], clauses[number]
    if act in _SIGNS and len(clauses) > _LONGEST_SHORT and not clause.has(*_SIGNS[act]):
        return "remark"
    if act == "terms" and not clause.spans and message.words["region"].search(clause.text):
        return "address"
    if act == "compare" and clause.spans and all(map(_is_a_term, clause.spans)):
        return "quote"
    if act in ("need", "choose", "add") and message.in_a_sale and _weighs_sizes(message, number):
        return "product"
    others = [each for each in acts if each != act and each in (*CHANGES, "refusal")]
    return "filler" if act in ("undo", "recommend") and others and not clause.has(act) else act


def _talk(message: LabelledMessage, number: int) -> str:
    clauses = message.parse.clauses
    act, clause = message.labels.acts[number], clauses[number]
    is_long = len(clauses) > _LONGEST_SHORT
    if act == "question" and clause.has("differ") and not _things(clause) and message.state.discussed[1:]:
        return "product"
    if act == "question" and is_long and not any(map(_may_ask, message.sentence(number))):
        return "remark"
    if act == "rival" and not any(each.has("others", "cheaper", "<choice:choice:now>") for each in clauses):
        return "objection"
    if act == "off_topic" and message.in_a_sale and clause.has("help") and len(clauses) > 1:
        return "draft"
    return "remark" if act in REWRITES and is_long else act


def _things(clause: Clause) -> list[Span]:
    return [span for span in clause.spans if span.type in THINGS]


def _may_ask(clause: Clause) -> bool:
    return clause.inquires or clause.has("what", "when", "how_much", "what_about", "asks", "policy", "worry")


def _is_a_term(span: Span) -> bool:
    return span.type == "payment" or bool(span.quantity and span.quantity.unit in ("年", "个"))


def _weighs_sizes(message: LabelledMessage, number: int) -> bool:
    """Whether a speed is only asked about: 20M还是50M, or 300M够不够."""
    clause = message.parse.clauses[number]
    if not clause.has("<speed>", "<product>") or message.having("want", clause=number):
        return False
    if message.words["either"].search(clause.text):
        return True
    follows_a_question = number > 0 and message.parse.clauses[number - 1].has("enough_q")
    return clause.has("enough_q") or (follows_a_question and clause.text.startswith("还是"))


def _mood(message: LabelledMessage, number: int) -> str:
    """Whatever the scorer thinks, what opens with 如果 is supposed, and a question decides nothing."""
    mood, clause = message.labels.moods[number], message.parse.clauses[number]
    is_a_need = message.labels.acts[number] in NEEDS
    if mood != "real":
        open_words = ("if", "maybe", "later", "only_asking", "demands", "<ordinal>")
        is_open = any(_may_ask(each) or each.has(*open_words) for each in message.parse.clauses)
        return "real" if is_a_need and not is_open else mood
    if message.only_talks(number):
        return mood
    if message.in_a_sale and _is_supposed(message, number):
        return "if"
    return "request" if not is_a_need and clause.inquires else mood


def _is_supposed(message: LabelledMessage, number: int) -> bool:
    """By its own words, or by words that lead up to it and a question about the price that follows."""
    clause, supposing = message.parse.clauses[number], message.words["supposing"]
    if supposing.search(clause.text):
        return True
    rest = [each for each in message.sentence(number) if each.start > clause.start]
    if any(each.has("differ") and each.has("how_much", "differ") for each in rest[:2]):
        speeds = [
            span.text for each in message.sentence(number) for span in each.spans if span.type == "speed"
        ]
        if len(set(speeds)) > 1 and not any(each.has("now") for each in message.sentence(number)):
            return True
    leads = [each for each in message.sentence(number) if each.start < clause.start][-1:]
    is_led = clause.text.endswith("的话") or any(supposing.search(each.text) for each in leads)
    return is_led and any(each.has("how_much", "differ") for each in rest)


def _in_talk(message: LabelledMessage, span: Span) -> str:
    """A clause that only talks may still name a need or give a value, but it edits nothing."""
    role, act, clause = message.role(span), message.act(span), message.clause(span)
    haggles = act in (*CONCESSIONS, "objection", "too_dear", "question", "choose", "terms", "need")
    if act in ("rival", "later", "refusal", "next_step") or (role in CONCESSIONS and not haggles):
        return "no"
    if role in CONCESSIONS and act == "need" and role != "price":
        return "no"
    if role in ("terms", "commit") and not _REFUSING.isdisjoint(message.said_before(span)):
        return "no"
    if span.type == "payment" and act in (*CONCESSIONS, "choose") and not clause.has("not", "unwanted"):
        return "terms"
    if act == "product" and span.type == "speed" and message.in_a_sale and role == "set":
        return "no"
    edits = role in (*EDITS, "own", "drop", "sub", "terms", "commit", "charge")
    return "no" if edits and message.only_talks(span.clause) else role

"""Fits the scorer's labels to the deal, which it cannot see. The same words can be a need or an edit."""

from dataclasses import replace

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.labels import CHANGES, CONCESSIONS, NEEDS
from marketing_assistant.understanding.reducing.lines import ProductPick, option_meant
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import THINGS, is_plain_cue, size_in
from marketing_assistant.understanding.spans.span import Span

_ADDING = ("还缺", "还差", "再加", "再添", "又加", "多加", "追加", "新增", "加装")
_DOUBTS = (
    "not",
    "is_not",
    "unwanted",
    "dont",
    "too_little",
    "others",
    "past",
    "among",
    "correct",
    "swap",
    "<per>",
)
_EDITS = ("choose", "add", "remove", "count")


def reconciled(message: LabelledMessage) -> LabelledMessage:
    numbers = range(len(message.parse.clauses))
    acts, moods = (tuple(fitted(message, number) for number in numbers) for fitted in (_act, _mood))
    message = replace(message, labels=message.labels._replace(acts=acts, moods=moods))
    for fitted in (_in_talk, _thing, _figure):
        roles = {span.start: fitted(message, span) for span in message.spans}
        message = replace(message, labels=message.labels._replace(roles=roles))
    return message


def _act(message: LabelledMessage, number: int) -> str:
    """The act, unless the clause lacks what that act needs or plainly has another."""
    acts, clauses = message.labels.acts, message.parse.clauses
    act, clause = acts[number], clauses[number]
    is_idle = act in ("need", "remark", "filler") and all(message.role(span) == "no" for span in clause.spans)
    asks = clause.asks or clause.has("whether", "can", "when", "enough_q")
    if is_idle and asks and message.in_a_sale and not message.parse.is_log:
        return "product" if clause.has("enough_q") else "question"
    if [span.type for span in clause.spans] == ["date"] and message.words["moved_to"].match(clause.text):
        return "next_step"
    if act == "terms" and not clause.spans and message.words["region"].search(clause.text):
        return "address"
    if act == "question" and clause.has("differ") and not clause.spans and len(message.state.discussed) > 1:
        return "product"
    if act == "rival" and not any(each.has("others", "cheaper", "<choice:choice:now>") for each in clauses):
        return "objection"
    if act == "off_topic" and message.in_a_sale and clause.has("help") and len(clauses) > 1:
        return "draft"
    others = [each for each in acts if each != act and each in (*CHANGES, "refusal")]
    return "filler" if act in ("undo", "recommend") and others and not clause.has(act) else act


def _mood(message: LabelledMessage, number: int) -> str:
    """Whatever the scorer thinks, what opens with 如果 is supposed, and a question decides nothing."""
    mood, clause = message.labels.moods[number], message.parse.clauses[number]
    if mood != "real":
        return mood
    if message.in_a_sale and message.words["supposing"].search(clause.text):
        return "if"
    edits = message.labels.acts[number] not in NEEDS and not message.only_talks(number)
    return "request" if edits and (clause.asks or clause.has("whether", "can")) else mood


def _in_talk(message: LabelledMessage, span: Span) -> str:
    """A clause that only talks may still name a need or give a value, but it edits nothing."""
    role, act = message.role(span), message.labels.acts[span.clause]
    haggles = act in (*CONCESSIONS, "objection", "too_dear", "question", "choose", "terms")
    if act in ("rival", "later", "refusal", "next_step") or (role in CONCESSIONS and not haggles):
        return "no"
    denies = message.clause(span).has("not", "unwanted")
    if span.type == "payment" and act in (*CONCESSIONS, "choose") and not denies:
        return "terms"
    edits = role in (*_EDITS, "own", "drop", "sub", "terms", "commit", "charge")
    return "no" if edits and message.only_talks(span.clause) else role


def _thing(message: LabelledMessage, span: Span) -> str:
    role, act = message.role(span), message.labels.acts[span.clause]
    if (span.type in THINGS or span.type == "flag") and _is_called_off_next(message, span):
        role = "drop" if span.type == "flag" else "remove"
    if span.type not in THINGS:
        return "want" if (span.type, role) == ("flag", "add") else role
    if act in CONCESSIONS and role in ("no", "want") and message.in_a_sale:
        return "target"
    if span.intent is None:
        return role
    is_a_part = span.category not in (None, LINE) and bool(span.name or span.slots)
    is_denied = message.parse.text.endswith(("不是", "不是要"), 0, span.start)
    is_denied = is_denied or message.parse.text.startswith(("不换", "不动"), span.end)
    if role == "want" and (is_denied or _is_only_a_means(message, span)):
        return "no"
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
    if role == "no" and _is_plainly_a_value(message, span):
        role = "now" if span.type in ("speed", "money") and message.clause(span).has("now", "pays") else "set"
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
        and option_meant(message, ProductPick(None, size_in(span), 0))
    ):
        return "choose"
    edits = any(each.type in THINGS and message.role(each) in _EDITS for each in spans)
    is_bare = span.type == "count" and spans == (span,) and not span.slots
    if is_bare and role in ("set", "add") and span.clause and message.labels.acts[span.clause - 1] == "add":
        return "count"
    if (
        role == "set"
        and span.type == "count"
        and message.in_a_sale
        and message.parse.text.endswith(_ADDING, 0, span.start)
    ):
        role = "add"
    if role == "unit" and span.quantity.value != 1:
        return "set"
    if role == "count" and not edits and any(each.slots for each in spans):
        return {"add": "add", "remove": "sub"}.get(act, "set")
    if role in ("set", "add", "sub", "no") and edits and span.type in ("count", "number") and act in _EDITS:
        return "count" if role != "no" or act == "count" else role
    return "unit" if role in ("set", "no") and _is_one_of_several(message, span) else role


def _is_called_off_next(message: LabelledMessage, span: Span) -> bool:
    """Whether the next clause is a bare 不要了, which means the last thing named."""
    clause, later = message.clause(span), message.parse.clauses[span.clause + 1 : span.clause + 2]
    if not later or later[0].spans or span != clause.spans[-1] or message.supposes(span.clause + 1):
        return False
    is_short = len(later[0].tokens) <= 4 and later[0].has("unwanted") and span.type == "flag"
    return is_short or (message.in_a_sale and message.labels.acts[span.clause + 1] in ("drop", "remove"))


def _is_plainly_a_value(message: LabelledMessage, span: Span) -> bool:
    """A figure beside its slot's noun, or a choice, in a need that denies nothing."""
    clause, act = message.clause(span), message.labels.acts[span.clause]
    is_alone = sum(each.type == span.type for each in clause.spans) == 1
    is_counted = any(each.start == span.end and each.slots for each in clause.spans)
    if clause.has(*_DOUBTS) or not (is_alone or is_counted):
        return False
    if span.type == "choice":
        return act in ("need", "complaint") and not clause.has("whether", "want")
    if span.quantity is None or span.quantity.value == 1 or act not in ("need", "trade", "remark"):
        return False
    kinds = ("count", "money", "speed", "area") if span.type == "number" else (span.type,)
    beside = (each for each in clause.spans if each.start == span.end or 0 <= span.start - each.end <= 5)
    named = any(
        slot.measures in kinds for each in beside if each.type in ("noun", "flag") for slot in each.slots
    )
    return named or (act == "need" and (span.type in ("speed", "area") or "人" in span.text))


def _is_only_a_means(message: LabelledMessage, span: Span) -> bool:
    """Beside a use, a line must be asked for in so many words, and the use's own noun is no cue."""
    if not message.state.focus and span.type == "line" and message.clause(span).has("now"):
        return sum(each.type == "use" for each in message.having("want")) > 1
    if span.intent in message.state.needs or not message.state.focus or _is_about_a_line(message):
        return False
    counted_there = any(
        each.type == "count" and each.start == span.end for each in message.clause(span).spans
    )
    is_a_place = span.intent and message.words.scenarios[span.intent].places.fullmatch(span.text)
    if is_a_place and counted_there and any(each.type == "place" for each in message.spans):
        return True
    if span.type != "line":
        own = message.words.scenarios[message.state.focus].slots.values()
        return any(slot in own for slot in span.slots) and not message.clause(span).has(
            "also", "install", "<place>"
        )
    clauses = message.parse.clauses[span.clause : span.clause + 2]
    return not any(clause.has("swap", "install", "want", "<speed>") for clause in clauses)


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
    if (
        not later
        or later[0].type not in ("count", "money")
        or sum(each.text == span.text for each in clause.spans) > 1
    ):
        return False
    slots = {
        slot.name for each in clause.spans if span.start <= each.start <= span.end for slot in each.slots
    }
    known = (message.known(intent, name) for intent in message.situation.raised for name in slots)
    earlier = (each.quantity for each in message.spans if each.end <= span.start)
    said = any(each and each.unit == quantity.unit and each.value > 1 for each in earlier)
    return said or any(isinstance(value, int) and value > 1 for value in known)

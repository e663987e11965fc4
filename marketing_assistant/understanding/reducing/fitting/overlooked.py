"""Figures that the scorer gave no role, though the words beside them plainly do."""

from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import noun_after
from marketing_assistant.understanding.reducing.slots.places import lead_of
from marketing_assistant.understanding.spans.span import Span

_TO_THE_POINT = ("want", "pick", "total", "<noun:duration:now>")
_REACH = 12
"""Further after a figure, as in dictation, a denial is of something else."""


def overlooked_role(message: LabelledMessage, span: Span) -> str:
    if _is_plainly_a_value(message, span) or is_labelled(message, span) or _is_awaited(message, span):
        return "set"
    if span.type == "dedicated" and message.act(span) == "need" and not message.clause(span).may_ask:
        return "no" if message.clause(span).has(*DENYING, "now") else "terms"
    if (
        span.slots
        and span.text.endswith("路")
        and message.words["in_all"].search(lead_of(message.parse, span))
    ):
        return "no" if message.only_talks(span.clause) else "set"
    if _goes_on_a_list(message, span):
        return "part"
    tests = (
        ("now", _is_told_of_today),
        ("price", _is_a_bid),
        ("choose", _is_the_size_decided_on),
        ("commit", _is_signed_for),
    )
    return next((role for role, holds in tests if holds(message, span)), "no")


def is_labelled(message: LabelledMessage, span: Span) -> bool:
    """A value that its slot's noun leads, as in a form (人数 9), or a phrase that says its own slot."""
    clause = message.clause(span)
    if clause.may_ask or clause.has(*DENYING, "later", "if"):
        return False
    if span.type == "choice":
        return (
            span.slots[0].measures == "duration" and clause.has("elapsed") and message.is_plain(span.clause)
        )
    if span.type == "money":
        return message.said_before(span) in (["<noun:money>"], ["<noun:money>", "period"])
    label = message.around(span.clause, before=1)[0]
    is_a_field = span.type == "number" and len(clause.spans) == 1 and len(clause.classes) == 1
    is_led = label.classes and label.classes[-1][1] == "<noun:count>" and label.spans[-1].end == label.end
    return bool(is_a_field and is_led) and message.parse.text[label.end : span.start] == " "


def _is_plainly_a_value(message: LabelledMessage, span: Span) -> bool:
    """A figure beside its slot's noun, or a choice, in a need that denies nothing."""
    clause, act = message.clause(span), message.act(span)
    is_alone = sum(each.type == span.type for each in clause.spans) == 1
    is_counted = any(each.start == span.end and each.slots for each in clause.spans)
    if act == "need" and message.stands_alone(clause) and span.type != "choice":
        return bool(span.quantity) or span.type == "factor"
    is_a_share = clause.has("<per>") and span.type != "speed"
    if is_a_share or clause.has(*DENYING, "among", "correct", "swap") or not (is_alone or is_counted):
        return False
    if span.type == "choice":
        return act in ("need", "complaint", "trade") and not clause.has("whether", "want")
    if span.quantity is None or span.quantity.value == 1:
        return False
    if act not in ("need", "trade", "remark", "vague"):
        return False
    if message.in_a_sale and len(message.parse.clauses) > 2 and not clause.has(*_TO_THE_POINT, "grant"):
        return False
    kinds = ("count", "money", "speed", "area") if span.type == "number" else (span.type,)
    beside = (
        each for each in clause.spans if 0 <= each.start - span.end <= 2 or 0 <= span.start - each.end <= 5
    )
    named = any(
        slot.measures in kinds
        for each in beside
        if each.type in ("noun", "flag", "use")
        for slot in each.slots
    )
    return named or (
        act in ("need", "vague") and (span.type in ("speed", "area") or span.quantity.unit in "人间")
    )


def _is_awaited(message: LabelledMessage, span: Span) -> bool:
    """A figure with the words of a slot that is still open counts wherever it is stated."""
    clause = message.clause(span)
    near = {name for at, name in clause.classes if at < span.end + _REACH}
    if clause.inquires or not near.isdisjoint((*DENYING, "if", "later", "among")) or not span.quantity:
        return False
    if message.act(span) in (
        "rival",
        "later",
        "refusal",
        "off_topic",
        "objection",
        "product",
        "quote",
        "compare",
    ):
        return False
    noun = noun_after(message, span) if span.type == "count" and span.quantity.value > 1 else None
    is_kept = span.type == "duration" and message.said_before(span)[-1:] in (["keep"], ["watch"])
    is_the_one_count = span.quantity.value > 1 and sum(each.type == "count" for each in message.spans) == 1
    wanted = [each.intent for each in message.having("want") if each.intent]
    wanted += {message.labels.subject} & message.words.scenarios.keys()
    return any(
        message.known(intent, name) is None
        and name in (*message.scenarios[intent].ask, *message.scenarios[intent].accept)
        and (
            (
                noun
                and slot in noun.slots
                and (noun.start == span.end or name in message.scenarios[intent].ask)
                and not (slot.parts.fullmatch(noun.text) or slot.stand_ins.fullmatch(noun.text))
                and slot.measures == "count"
            )
            or (slot in span.slots and is_the_one_count and span.text[-1] in "人间")
            or (is_kept and slot.slot.kind == "days" and not clause.has("now", "limit", "only"))
        )
        for intent in (*message.situation.raised, *wanted)
        for name, slot in message.words.scenarios[intent].slots.items()
    )


def _goes_on_a_list(message: LabelledMessage, span: Span) -> bool:
    """A place and a count that follow another count: 每栋两个，大门口一个."""
    before = [name for name in message.said_before(span) if name not in ("also", "more", "want", "install")]
    if span.type != "count" or before[-1:] != ["<place>"] or message.clause(span).has(*DENYING, "among"):
        return False
    earlier = (s for c in message.around(span.clause, before=2) for s in c.spans if s.start < span.start)
    is_a_need = message.act(span) in ("need", "remark") and not noun_after(message, span)
    return is_a_need and any(
        each.type == "count" and message.role(each) in ("set", "part") for each in earlier
    )


def _is_told_of_today(message: LabelledMessage, span: Span) -> bool:
    """What is left of a contract, or what a complaint opens with: 现在每月500就中午卡."""
    if span.type == "duration":
        clause, is_stated = (
            message.clause(span),
            message.act(span) in ("need", "objection", "remark", "complaint"),
        )
        is_left = message.said_before(span)[-1:] == ["left"] and message.act(span) == "need"
        return is_left or (
            is_stated
            and not clause.inquires
            and bool(message.words["until_expiry"].match(message.parse.text, span.end))
        )
    leads = [name for name in message.said_before(span) if name not in ("period", "pays")]
    return span.type in ("speed", "money") and message.act(span) == "complaint" and leads == ["now"]


def _is_a_bid(message: LabelledMessage, span: Span) -> bool:
    """A sum that is given, or on which the deal closes: 给她650, 2200能做就打款."""
    is_ours = message.act(span) not in ("rival", "refusal", "later", "floor") and message.lines
    is_given = message.parse.text.endswith(("给他", "给她", "给到", "做到", "让到"), 0, span.start)
    closes = is_given or message.words["closing"].match(message.parse.text, span.end)
    return bool(is_ours and closes) and span.type in ("money", "number")


def _is_the_size_decided_on(message: LabelledMessage, span: Span) -> bool:
    """The one speed or number of days of a choice, or of terms that are settled with it: 定了直播50M月付."""
    clause, act = message.clause(span), message.act(span)
    is_decided = act == "choose" or (act in ("terms", "add") and clause.has("granted", "pick", "grant"))
    alike = [each for each in clause.spans if each.type == span.type]
    is_a_size = (span.type == "speed" and not clause.has("<product>")) or span.text.endswith("天")
    return is_decided and is_a_size and alike == [span] and not clause.has(*DENYING, "now")


def _is_signed_for(message: LabelledMessage, span: Span) -> bool:
    """A term may come in one breath with the product: 100M签三年."""
    is_decided = message.act(span) in ("choose", "add", "terms") and not message.clause(span).has(*DENYING)
    return is_decided and span.type == "duration" and message.parse.text.endswith("签", 0, span.start)

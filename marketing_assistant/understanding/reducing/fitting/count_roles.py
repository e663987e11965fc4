"""The role of a count: a need, more of one, so many for each, or the quantity of a line."""

from itertools import pairwise, takewhile

from marketing_assistant.understanding.reducing.fitting.thing_roles import EDITS
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import THINGS, last_counted
from marketing_assistant.understanding.reducing.slots.places import (
    counts_what,
    lead_of,
    main_count,
    place_names,
)
from marketing_assistant.understanding.spans.span import Span

_ADDING = ("还缺", "还差", "再加", "再添", "又加", "也加", "多加", "追加", "新增", "加装")
_TAKING = ("去掉", "减掉", "砍掉", "关掉", "扣掉", "少装")
_A_NEW_MATTER = ("<count>", "<place>", "<use>", "<line>", "<item>", "<product>", "<duration>", "<fee>")


def count_role(message: LabelledMessage, span: Span, role: str) -> str:
    spans, act = message.clause(span).spans, message.act(span)
    assert span.quantity
    if message.said_before(span)[-1:] == ["free"]:
        return "no"  # A gift is haggled over, and is no need.
    if act in EDITS and any(
        span.end == s.start or span.start == s.end
        for s in spans
        if s.type == "product" and message.role(s) in EDITS
    ):
        return "count"
    if (role == "count" and is_shorthand(message, span)) or is_fewer_sites(message, span):
        return "set"
    if span.text.endswith("家") and any(is_fewer_sites(message, each) for each in message.spans):
        return "no"  # The others, which come later.
    if span.quantity.value == 1 and [each.text for each in spans] == [span.text] * 2:
        return "no"  # 到期一家换一家
    is_acted_on = role in ("set", "add", "sub") or (
        role == "no" and message.clause(span).has("grant") and not message.only_talks(span.clause)
    )
    if is_acted_on and last_counted(message) and spans == (span,) and span.text[-1] == "个":
        return "count"
    if role == "set" and message.in_a_sale and message.parse.text.endswith(_TAKING, 0, span.start):
        role = "sub"
    if _is_one_of_several(message, span) and role in ("set", "no", "part"):
        return "no" if _is_one_beside_others(message, span) else "unit"
    is_added = (
        span.type == "count" and message.in_a_sale and message.parse.text.endswith(_ADDING, 0, span.start)
    )
    if role == "set" and is_added:
        role = "add"
    if role in ("set", "no", "part", "sub"):
        role = _against_the_total(message, span) or role
    if (
        role == "no"
        and act == "need"
        and any(_is_one_of_several(message, each) for each in spans if each.end <= span.start)
    ):
        role = "set"
    edited = [each for each in spans if each.type in THINGS and message.role(each) in EDITS]
    if role == "count" and not edited and any(each.slots for each in spans):
        return {"add": "add", "remove": "sub"}.get(act, "add" if is_added else "set")
    if is_shorthand(message, span) or role not in ("set", "add", "sub", "no", "part"):
        return role
    if any(each.start == span.end for each in edited):
        return "count"
    is_counted = any(each.start == span.end and each.slots for each in spans)
    return (
        "count" if edited and act in EDITS and not is_counted and (role != "no" or act == "count") else role
    )


def _against_the_total(message: LabelledMessage, span: Span) -> str | None:
    """The role of a message's one count, where a total is known: those go, only those stay, or one more."""
    total, clause = main_count(message), message.clause(span)
    counts = [each for each in message.spans if each.type == "count"]
    if not (total and span.quantity) or span != next(iter(counts), None) or message.state.sites:
        return None
    if any(each.type in THINGS and not each.slots for each in clause.spans if each.start == span.end):
        return None
    words, lead = message.words, lead_of(message.parse, span)
    rest = takewhile(lambda each: not each.has(*_A_NEW_MATTER), message.around(span.clause, after=2)[1:])
    after = "，".join((message.parse.text[span.end : clause.end], *(each.text for each in rest)))
    is_some = span.quantity.upper < float(total.value) and len(counts) == 1
    is_its_own = all(slot.name == total.slot for slot in span.slots) and span.text[-1] in "个台路"
    if not is_its_own or clause.may_ask or clause.has("if", "later", "<item>", "<product>"):
        return None
    if is_some and clause.has("only") and words["the_rest"].search(message.parse.text):
        return "set"
    if is_some and lead.endswith(("那", "有")) and words["left_out"].search(after) and not clause.has("only"):
        return "sub"
    is_elsewhere = len(counts) == 1 and place_names(message, lead) and not clause.has(*DENYING)
    is_joined = "also" in message.said_before(span) and clause.spans[-1] == span and not span.slots
    is_joined = is_joined or bool(words["joining_in"].search(message.parse.text, span.end, clause.end))
    return "add" if is_elsewhere and is_joined and message.act(span) == "need" else None


def is_fewer_sites(message: LabelledMessage, span: Span) -> bool:
    """Whether the order is cut to some of the known sites: 按一家出单, or 先做两家."""
    clause, known = message.clause(span), message.known(message.state.focus or "", "sites")
    if not (span.quantity and known and span.text.endswith("家") and span.quantity.upper < float(known)):
        return False
    if clause.may_ask or clause.has(*DENYING, "if", "price") or message.state.sites:
        return False
    before = message.said_before(span)
    is_cut = before in (["grant"], ["first", "grant"], ["first", "install"], ["first", "pick"])
    return is_cut and sum(bool(each.quantity) for each in clause.spans) == 1


def is_shorthand(message: LabelledMessage, span: Span) -> bool:
    """Whether it is one half of a count and a number of days with nothing between them: 16路30天."""
    spans = message.clause(span).spans
    return any(
        span in (first, second)
        and (first.type, second.type) == ("count", "duration")
        and first.end == second.start
        for first, second in pairwise(spans)
    )


def _is_one_beside_others(message: LabelledMessage, span: Span) -> bool:
    """In 一个站12路，另两个站各8路 and in 一个10路一个6路, 一个 does not mean each."""
    alike = [each for each in message.clause(span).spans if each.text == span.text]
    is_twice = len(alike) > 1 and alike[0].end < alike[1].start
    is_twice = is_twice and any(
        each.type == "count" and each not in alike for each in message.clause(span).spans
    )
    rest = message.around(span.clause, after=1)[1:]
    return is_twice or any(each.text.startswith("另") and each.has("<count>") for each in rest)


def _is_one_of_several(message: LabelledMessage, span: Span) -> bool:
    """The 一家 of 4家店，一家5个, or the 一路 of 一路4兆: it means each, where a figure follows."""
    quantity, clause = span.quantity, message.clause(span)
    if quantity is None or span.type != "count" or quantity.value != 1 or clause.has("more", "less", "swap"):
        return False
    later = [each for each in clause.spans if each.start > span.start and each.quantity]
    if later and later[0].type == "speed":
        return bool(span.slots) and not any(each.type in THINGS for each in clause.spans)
    if not later or later[0].type not in ("count", "money", "area"):
        return False
    if later[0].type == "area" and message.parse.text.startswith("的", later[0].end):
        return False  # 一个150平的大厅 is one hall.
    is_alike = later[0].start == span.end and span.text[-1] == later[0].text[-1]
    if is_alike or "total" in message.said_between(span, later[0]):
        return False  # 还要一个五个 ends a list with its total.
    if any(counts_what(message, each, span) for each in message.spans):
        return not clause.may_ask
    if later[0].start == span.end and later[0].quantity and later[0].quantity.value == 1:
        return any(each.type == "count" and each.end < span.start for each in message.spans)  # 一间一个头
    slots = {
        slot.name for each in clause.spans if span.start <= each.start <= span.end for slot in each.slots
    }
    known = (message.known(intent, name) for intent in message.situation.raised for name in slots)
    earlier = (each.quantity for each in message.spans if each.end <= span.start)
    said = any(each and each.unit == quantity.unit and each.value > 1 for each in earlier)
    return said or any(isinstance(value, int) and value > 1 for value in known)

"""The role of a count, a speed, a sum or a length of time, in the light of the deal."""

from itertools import pairwise

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.reducing.lines import ProductPick, option_meant
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import (
    THINGS,
    discussed,
    last_edited,
    one_product,
    size_in,
)
from marketing_assistant.understanding.reducing.thing_roles import DENYING, EDITS, reads_as_a_need
from marketing_assistant.understanding.spans.span import Span

_ADDING = ("还缺", "还差", "再加", "再添", "又加", "多加", "追加", "新增", "加装")
_PICKING = ("就", "那就", "按", "就按", "定")
_OF_TODAY = ("now", "pays", "past", "measured", "<choice:choice:now>", "<noun:money:now>", "<noun:speed:now>")
_OF_A_WISH = ("want", "swap", "limit", "suffices", "at_least", "pick", "<noun:money>", "<noun:speed>")
_LOWEST_OFFER = 0.5
"""A sum between this share of the quote and all of it is a price that the customer offers."""


def figure_role(message: LabelledMessage, span: Span) -> str:
    role = message.role(span)
    if role == "no" and _is_plainly_a_value(message, span):
        role = "set"
    if span.quantity is None:
        is_a_wish = span.type == "choice" and span.slots[0].present and "rather" in message.said_before(span)
        return "prefer" if is_a_wish else role
    named = next((s for s in message.clause(span).spans if s.name and s.end <= span.start < s.name.end), None)
    if role == "no" and named and not message.only_talks(span.clause):
        role = {"want": "set", "choose": "choose", "add": "choose"}.get(message.role(named), role)
    if role == "no" and _is_told_of_today(message, span):
        role = "now"
    if span.type in ("speed", "money", "duration") and role in ("set", "now"):
        role = _today_or_wanted(message, span, role)
    if message.act(span) == "price" and role in ("set", "now", "choose") and not message.having("price"):
        return "price" if span.type in ("money", "number") else "no"
    if role == "no" and _is_the_size_decided_on(message, span):
        role = "choose"
    if role == "commit" and span.quantity.unit == "天":
        return "set"
    if role == "set" and _is_the_term_decided_on(message, span):
        return "commit"
    if span.type in ("money", "number") and role in ("set", "now", "price"):
        role = _sum_role(message, span, role)
    if span.type in ("speed", "duration", "number") and role in ("set", "choose"):
        role = _size_role(message, span, role)
    return _count_role(message, span, role) if span.type in ("count", "number") else role


def _is_plainly_a_value(message: LabelledMessage, span: Span) -> bool:
    """A figure beside its slot's noun, or a choice, in a need that denies nothing."""
    clause, act = message.clause(span), message.act(span)
    is_alone = sum(each.type == span.type for each in clause.spans) == 1
    is_counted = any(each.start == span.end and each.slots for each in clause.spans)
    is_last = span.quantity and span == clause.spans[-1] and span.type != "number"
    if is_last and act == "need" and message.said_before(span) in (["swap"], ["pick"], ["grant"]):
        return True
    if clause.has(*DENYING, "among", "correct", "swap", "<per>") or not (is_alone or is_counted):
        return False
    if span.type == "choice":
        return act in ("need", "complaint") and not clause.has("whether", "want")
    if span.quantity is None or span.quantity.value == 1:
        return False
    if act in ("need", "choose", "add") and _is_shorthand(message, span):
        return True
    if act not in ("need", "trade", "remark", "vague"):
        return False
    if span.type == "area" and not message.in_a_sale:
        return True
    if span.type == "count" and message.said_before(span)[-2:] == ["want", "install"]:
        return True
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


def _is_told_of_today(message: LabelledMessage, span: Span) -> bool:
    """A complaint may open with what they have: 现在每月500就中午卡."""
    leads = [name for name in message.said_before(span) if name not in ("period", "pays")]
    return span.type in ("speed", "money") and message.act(span) == "complaint" and leads == ["now"]


def _is_the_size_decided_on(message: LabelledMessage, span: Span) -> bool:
    """The one speed of a choice, or of terms that are settled with it: 定了直播50M月付."""
    clause, act = message.clause(span), message.act(span)
    is_decided = act == "choose" or (act in ("terms", "add") and clause.has("granted", "pick", "grant"))
    speeds = [each for each in clause.spans if each.type == "speed"]
    return is_decided and speeds == [span] and not clause.has(*DENYING, "now", "<product>")


def _is_the_term_decided_on(message: LabelledMessage, span: Span) -> bool:
    """就两年 picks our contract, and does not say what is left of theirs."""
    is_picked = message.clause(span).text in (
        f"{lead}{span.text}{end}" for lead in _PICKING for end in ("", "吧")
    )
    is_whole_years = span.type == "duration" and span.quantity and span.quantity.unit == "年"
    return bool(is_picked and is_whole_years and message.is_about_a_line)


def _is_shorthand(message: LabelledMessage, span: Span) -> bool:
    """Whether it is one half of a count and a number of days with nothing between them: 16路30天."""
    spans = message.clause(span).spans
    return any(
        span in (first, second)
        and (first.type, second.type) == ("count", "duration")
        and first.end == second.start
        for first, second in pairwise(spans)
    )


def _today_or_wanted(message: LabelledMessage, span: Span, role: str) -> str:
    """The nearest word that tells has the last say: 现在是100M, and 一个月九百就够."""
    before = [name for name in message.said_before(span) if name in (*_OF_TODAY, *_OF_A_WISH)]
    clause = message.clause(span)
    if before[-1:] == ["now"] and not clause.has(*_OF_A_WISH, "grant", "says"):
        return "now"
    if clause.has("suffices", "limit") and not clause.has(*_OF_TODAY):
        return "set"
    return role


def _sum_role(message: LabelledMessage, span: Span, role: str) -> str:
    """Once there is a quote, a sum that nothing calls a budget or a bill is a price for it."""
    about, clause = message.around(span.clause, before=2), message.clause(span)
    if role == "price":
        is_a_budget = message.words["a_budget"].search(message.parse.text) and not clause.has("grant")
        if is_a_budget or _settles_a_figure(message, span):
            return "set"
        if message.act(span) == "need" and not clause.has("grant") and not _is_near_the_quote(message, span):
            return "set"
        return role
    if (
        (len(message.parse.clauses) < 3 and message.situation.pending)
        or _settles_a_figure(message, span)
        or not message.lines
        or any(each.has(*_OF_TODAY, "limit", "<noun:money>") for each in about)
    ):
        return role
    if any(each.slots for each in clause.spans) or (span.type == "number" and clause.has("network", "swap")):
        return role
    is_asked = not {"budget", "current_fee"}.isdisjoint(message.situation.pending[:2])
    haggles = any(message.clauses("quote", "too_dear", "rival", "accept", "terms", "choose"))
    if _is_near_the_quote(message, span) and (haggles or not is_asked) and span.quantity:
        return "price" if span.type == "money" or span.quantity.value % 50 == 0 else role
    return "no" if span.type == "money" and not is_asked else role


def _settles_a_figure(message: LabelledMessage, span: Span) -> bool:
    """Whether a bare number is close to the size or the count before it: 七百来平，就按750算."""
    earlier = [each for each in message.spans if each.quantity and 0 <= span.clause - each.clause < 2]
    last = next((each for each in reversed(earlier) if each.start < span.start), None)
    if not (last and last.quantity and span.quantity) or span.type != "number":
        return False
    is_close = abs(span.quantity.value - last.quantity.value) < last.quantity.value / 3
    return is_close and last.type in ("area", "count")


def _is_near_the_quote(message: LabelledMessage, span: Span) -> bool:
    if message.quote is None or span.quantity is None or not message.quote.list_total:
        return False
    times = span.quantity.value / float(message.quote.list_total)
    periods = (span.quantity.months,) if span.quantity.months else (1, 12, 24)
    return any(_LOWEST_OFFER * months <= times < months for months in periods)


def _size_role(message: LabelledMessage, span: Span, role: str) -> str:
    """A speed or a number of days is a need, unless it picks a product or an option by its name."""
    if span.type != "number" and option_meant(message, ProductPick(None, size_in(span), 0)):
        return "choose"
    if span.type == "speed" and _names_a_product(message, span):
        return "choose"
    if role == "set" or not reads_as_a_need(message, span) or any(line.pinned for line in message.lines):
        return role
    if not message.in_a_sale and one_product(message, None, size_in(span)) in discussed(message):
        return role
    is_a_value = span.type == "duration" or not message.in_a_sale or message.is_about_a_line
    return "set" if is_a_value and message.act(span) != "add" else role


def _names_a_product(message: LabelledMessage, span: Span) -> bool:
    """直播宽带 100M is named for its uplink, so beside it 先上200M means a product."""
    clause = message.clause(span)
    if (
        not message.lines
        or message.only_talks(span.clause)
        or message.is_about_a_line
        or span.quantity is None
    ):
        return False
    if clause.has("network", "at_least", "<per>", "<noun:speed>", "<line>", "<count>"):
        return False
    product = one_product(message, None, size_in(span))
    return (
        product is not None
        and product.category == LINE
        and product.amount("downlink_mbps") != span.quantity.value
    )


def _count_role(message: LabelledMessage, span: Span, role: str) -> str:
    spans, act = message.clause(span).spans, message.act(span)
    assert span.quantity
    if role == "count" and _is_shorthand(message, span):
        return "set"
    if span.quantity.value == 1 and [each.text for each in spans if each.quantity] == [span.text] * 2:
        return (
            role if message.clause(span).has("<noun:count>", "<use:count>", "<item>") else "no"
        )  # 到期一家换一家
    if role in ("set", "add", "sub") and last_edited(message) and spans == (span,) and span.text[-1] == "个":
        return "count"
    if _is_one_of_several(message, span) and role in ("set", "no", "part"):
        return "unit"
    is_bare = span.type == "count" and spans == (span,) and not span.slots
    if is_bare and role in ("set", "add") and span.clause and message.labels.acts[span.clause - 1] == "add":
        return "count"
    is_added = (
        span.type == "count" and message.in_a_sale and message.parse.text.endswith(_ADDING, 0, span.start)
    )
    if role == "set" and is_added:
        role = "add"
    if role == "unit" and span.quantity.value != 1:
        return "set"
    if role == "part" and message.words["counted_in"].search(message.clause(span).text):
        return "no"
    edited = [each for each in spans if each.type in THINGS and message.role(each) in EDITS]
    if role == "count" and not edited and any(each.slots for each in spans):
        return {"add": "add", "remove": "sub"}.get(act, "set")
    if _is_shorthand(message, span) or role not in ("set", "add", "sub", "no", "part"):
        return role
    if any(each.start == span.end for each in edited):
        return "count"
    is_counted = any(each.start == span.end and each.slots for each in spans)
    return (
        "count" if edited and act in EDITS and not is_counted and (role != "no" or act == "count") else role
    )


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
    if sum(each.text == span.text for each in clause.spans) > 1:
        return False
    slots = {
        slot.name for each in clause.spans if span.start <= each.start <= span.end for slot in each.slots
    }
    known = (message.known(intent, name) for intent in message.situation.raised for name in slots)
    earlier = (each.quantity for each in message.spans if each.end <= span.start)
    said = any(each and each.unit == quantity.unit and each.value > 1 for each in earlier)
    return said or any(isinstance(value, int) and value > 1 for value in known)

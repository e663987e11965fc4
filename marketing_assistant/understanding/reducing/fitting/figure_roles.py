"""The role of a speed, a sum or a length of time, in the light of the deal."""

import re

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.reducing.fitting.count_roles import count_role
from marketing_assistant.understanding.reducing.fitting.cue_roles import reads_as_a_need
from marketing_assistant.understanding.reducing.fitting.overlooked import overlooked_role
from marketing_assistant.understanding.reducing.fitting.thing_roles import is_second_line
from marketing_assistant.understanding.reducing.message import CARRIER, LabelledMessage
from marketing_assistant.understanding.reducing.plan.concessions import is_an_offer_for
from marketing_assistant.understanding.reducing.plan.products import (
    discussed,
    is_list_price,
    one_product,
    size_in,
)
from marketing_assistant.understanding.spans.span import Clause, Span

_OF_TODAY = ("now", "pays", "past", "measured", CARRIER, "<noun:money:now>", "<noun:speed:now>")
_OF_A_WISH = ("want", "swap", "limit", "suffices", "at_least", "pick", "<noun:money>", "<noun:speed>")


def figure_role(message: LabelledMessage, span: Span) -> str:
    role = overlooked_role(message, span) if message.role(span) == "no" else message.role(span)
    if span.quantity is None:
        return _carrier_role(message, span, role) if span.type == "choice" and span.slots[0].present else role
    is_priced_by = message.said_before(span)[-1:] == ["how_much"] and span.text.endswith(("年", "月"))
    if span.type == "duration" and (is_priced_by or gives_the_period(message, message.clause(span))):
        return "period"
    if role != "claim" and is_list_price(message, span):
        return "no"
    if role in ("price", "off") and message.words["not_our_price"].search(message.clause(span).text):
        return "no"
    if span.type == "duration" and _is_the_term_of_a_size(message, span):
        return "commit"
    if span.type in ("speed", "money", "duration") and role in ("set", "now"):
        role = _today_or_wanted(message, span, role)
    if span.type == "duration" and role in ("set", "commit"):
        role = _term_role(message, span, role)
    if span.type in ("money", "number") and role in ("set", "now", "price"):
        role = _sum_role(message, span, role)
    if span.type in ("speed", "duration", "number") and role in ("set", "choose"):
        role = _size_role(message, span, role)
    return count_role(message, span, role) if span.type in ("count", "number") else role


def gives_the_period(message: LabelledMessage, clause: Clause) -> bool:
    """那是一年的, after a sum that was taken as monthly."""
    is_open = any(each.period_assumed for each in message.state.latest) and not clause.asks
    return (
        is_open
        and "是<duration>的" in "".join(token for _, token in clause.tokens)
        and not clause.has("not", "is_not")
    )


def _is_the_term_of_a_size(message: LabelledMessage, span: Span) -> bool:
    """The years of 50M两年, where no sum follows and nothing says that it is today's line."""
    clause = message.clause(span)
    size = next((each for each in clause.spans if each.end == span.start), None)
    if not (size and size.type in ("speed", "product") and span.text.endswith("年") and message.lines):
        return False
    is_priced = any(each.type in ("money", "number") for each in message.spans if each.start > span.start)
    is_decided = message.act(span) in ("need", "choose", "add", "terms") and message.role(size) != "now"
    return is_decided and not (is_priced or clause.has(*_OF_TODAY, "left"))


def _carrier_role(message: LabelledMessage, span: Span, role: str) -> str:
    """Neither 最好用电信 nor 没装过移动的 says whom they are with."""
    before = message.said_before(span)
    return "prefer" if "rather" in before else "no" if before[-3:] == ["not", "install", "past"] else role


def _today_or_wanted(message: LabelledMessage, span: Span, role: str) -> str:
    """The nearest word that tells has the last say: 现在是100M, and 一个月九百就够."""
    before = [name for name in message.said_before(span) if name in (*_OF_TODAY, *_OF_A_WISH)]
    clause = message.clause(span)
    if span.type == "duration" and message.said_before(span)[-1:] in (["elapsed"], ["signed"]):
        return (
            "used"
            if message.said_before(span)[-1] == "elapsed"
            else "term"
            if clause.has("elapsed")
            else role
        )
    if message.words["a_budget"].search(clause.text) and span.type == "money":
        return "set"
    if before[-1:] == ["now"] and not clause.has(*_OF_A_WISH, "grant", "says"):
        return "now"
    if span.type != "money" and (
        before == ["now", "limit"] or message.parse.text.endswith("只能存", 0, span.start)
    ):
        return "now"  # 现在只能存一周
    if clause.has("suffices", "limit") and not clause.has(*_OF_TODAY):
        return "set"
    return role


def _term_role(message: LabelledMessage, span: Span, role: str) -> str:
    """No contract runs for days, and 就两年 picks ours and does not say what is left of theirs."""
    if span.text.endswith(("天", "days")) or (
        message.act(span) == "need" and len(message.clause(span).tokens) == 1
    ):
        return "set"
    is_picked = re.fullmatch(r"那?(?:就按?|按|定)..?年吧?", message.clause(span).text)
    return "commit" if is_picked and message.is_about_a_line else role


def _sum_role(message: LabelledMessage, span: Span, role: str) -> str:
    """Whether a sum is a budget, a bill, a price for the quote, or only part of a story."""
    about, clause = message.around(span.clause, before=2), message.clause(span)
    if role == "price":
        is_a_budget = message.words["a_budget"].search(message.parse.text) and not clause.has("grant")
        if is_a_budget or _settles_a_figure(message, span):
            return "set"
        is_an_answer = message.situation.pending and message.is_plain(span.clause, spare=2)
        is_far = not (message.quote and is_an_offer_for(span, message.quote.list_total))
        is_no_offer = is_an_answer or is_far
        is_a_need = (message.act(span) == "need" and is_no_offer) or (clause.has("suffices") and is_far)
        return "set" if is_a_need and not clause.has("grant") else role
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
    is_a_fee = bool(span.quantity and span.quantity.months) and any(s.date for s in message.having("now"))
    if is_a_fee and message.act(span) == "need":
        return "now"  # It is said beside the end of the contract.
    return "no" if span.type == "money" and not is_asked else role


def _settles_a_figure(message: LabelledMessage, span: Span) -> bool:
    """Whether a bare number is close to the size or the count before it: 七百来平，就按750算."""
    earlier = [each for each in message.spans if each.quantity and 0 <= span.clause - each.clause < 2]
    last = next((each for each in reversed(earlier) if each.start < span.start), None)
    if not (last and last.quantity and span.quantity) or span.type != "number":
        return False
    is_close = abs(span.quantity.value - last.quantity.value) < last.quantity.value / 3
    return is_close and last.type in ("area", "count")


def _size_role(message: LabelledMessage, span: Span, role: str) -> str:
    """A speed or a number of days is a need, unless it picks a product or an option by its name."""
    if any(
        each.type == "line" and each.intent in message.situation.raised[1:] for each in message.having("want")
    ):
        return "set"  # It is for the line that the message goes back to.
    is_of_a_line = (
        any(each.type == "line" for each in message.having("choose")) and not message.is_about_a_line
    )
    is_of_a_new_line = any(each.type == "line" for each in message.having("want"))
    if span.type == "speed" and (is_of_a_line or (_names_a_product(message, span) and not is_of_a_new_line)):
        return "choose"
    if span.type == "speed" and (_resizes_the_chosen_line(message, span) or _is_a_second_line(message, span)):
        return "choose"
    if role == "set" or not reads_as_a_need(message, span) or any(line.pinned for line in message.lines):
        return role
    if not message.in_a_sale and one_product(message, None, size_in(span)) in discussed(message):
        return role
    is_a_value = span.type == "duration" or not message.in_a_sale or message.is_about_a_line
    return "set" if is_a_value and message.act(span) != "add" else role


def _resizes_the_chosen_line(message: LabelledMessage, span: Span) -> bool:
    """A chosen line does not follow the needs, so 宽带降到500M can only mean another product."""
    is_chosen = any(line.pinned and line.category == LINE for line in message.lines)
    clause = message.clause(span)
    is_of_the_line = clause.has("<line>") or message.said_before(span)[-1:] == ["swap"]
    return (
        is_chosen
        and is_of_the_line
        and not clause.has("<noun:speed>", "at_least")
        and "带宽" not in clause.text
        and bool(one_product(message, None, size_in(span)))
    )


def _is_a_second_line(message: LabelledMessage, span: Span) -> bool:
    cues = (each for each in message.having("choose", "add", clause=span.clause) if each.type == "line")
    return any(is_second_line(message, each) for each in cues)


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
    if any(each.type == "use" and each.name and each.name.end == span.end for each in clause.spans):
        return True
    if clause.has("network", "at_least", "<per>", "<noun:speed>", "<line>", "<count>"):
        return False
    product = one_product(message, None, size_in(span))
    return (
        product is not None
        and product.category == LINE
        and product.amount("downlink_mbps") != span.quantity.value
    )

"""Owning up to a change that came to no command."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.commands import (
    AskQuestion,
    Command,
    CompareOptions,
    DropNeed,
    RaiseNeed,
    RememberFact,
    RemoveLine,
    ReportUnread,
    SetPrice,
    SetSlot,
    only,
)
from marketing_assistant.understanding.labels import CHANGES
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.picks import times_over
from marketing_assistant.understanding.reducing.plan.products import THINGS
from marketing_assistant.understanding.reducing.slots.binding import is_of_something_else
from marketing_assistant.understanding.reducing.slots.places import lead_of
from marketing_assistant.understanding.spans.span import Span

_ACTING = ("want", "swap", "more", "less", "pick", "only", "first", "install", "grant", "granted", "correct")
_CHANGING = ("swap", "more", "less", "cancel", "unwanted", "not", "install")
_TOLD = ("term", "used", "now", "period")
_UNDOING = ("drop", "remove")


def unread(message: LabelledMessage, changes: Sequence[Command], found: Sequence[Command]) -> list[Command]:
    """A change that was lost is reported, and one that was only supposed is a question."""
    if not message.in_a_sale:
        return []
    read = [each.words for each in changes if each.words and not isinstance(each, RaiseNeed)]
    read += [part for words in read for part in re.split("[，, ]", words) if len(part) > 3]
    lost = [
        number
        for number, _ in message.clauses(*CHANGES)
        if not any(words in message.said(number) or message.said(number) in words for words in read)
        and _has_news(message, number, changes, is_alone=not found)
    ]
    lost = sorted({*lost, *_beyond_a_command(message, changes)})
    if any(isinstance(each, ReportUnread) for each in changes):
        return []
    if decided := [message.parse.clauses[number] for number in lost if not message.supposes(number)]:
        return [ReportUnread(words=message.parse.typed(decided[0], decided[-1]))]
    if lost and not read and not any(isinstance(each, AskQuestion) for each in found):
        return [AskQuestion(topic="knowledge", words=message.typed)]
    return [] if found else [RememberFact(kind="other", words=message.typed)]


def _beyond_a_command(message: LabelledMessage, changes: Sequence[Command]) -> Iterator[int]:
    """Clauses that are read in part: so many on each floor, or a second figure for one thing."""
    clauses = message.parse.clauses
    for span in message.having("add", "choose", "count"):
        if span.type in THINGS and not times_over(message, span):
            yield span.clause
    if any(each.has("correct", "is_not", "too_little") for each in clauses) or message.state.sites:
        return
    if any(getattr(each, "site", None) or isinstance(each, CompareOptions) for each in changes):
        return
    prices = Counter(
        each.target for each in only(changes, SetPrice) if not (each.requested or each.hypothetical)
    )
    if max(prices.values(), default=0) > 1:
        yield message.having("price")[-1].clause
    speeds = [
        span for span in message.having("set") if span.type == "speed" and message.act(span) == "choose"
    ]
    if (
        speeds
        and len(message.state.needs) == 1
        and any(s.type == "product" and s.clause != speeds[0].clause for s in message.having("choose"))
    ):
        yield speeds[0].clause


def _has_news(message: LabelledMessage, number: int, changes: Sequence[Command], is_alone: bool) -> bool:
    """Whether a clause acts on something that the deal does not have already, and is not just story."""
    act, clause = message.labels.acts[number], message.parse.clauses[number]
    news = [span for span in clause.spans if _is_news(message, span)]
    if act in _UNDOING:
        is_dropped = any(isinstance(each, DropNeed) for each in changes)
        restated = SetSlot if clause.spans or clause.has("also") else SetSlot | RemoveLine
        is_dropped = is_dropped or (not news and any(isinstance(each, restated) for each in changes))
        return (
            not is_dropped
            and (bool(news) or clause.has("cancel", "unwanted", "less"))
            and _has_it(message, number)
        )
    if act in ("own", "list_price"):
        return False
    if act == "need" and not ((is_alone and len(message.parse.clauses) < 3) or clause.has(*_ACTING)):
        return False
    if clause.has(*DENYING, "now") and not is_alone:
        return False
    return bool(news) or (is_alone and act != "need" and not any(map(_is_a_figure, clause.spans)))


def _has_it(message: LabelledMessage, number: int) -> bool:
    """不用WiFi takes nothing from a deal that has none."""
    things = [span for span in message.parse.clauses[number].spans if span.type in THINGS]
    had = {*message.state.needs, *(name for line in message.lines for name in (line.category, line.product))}
    named = (each.name for span in things if span.name for each in span.name.products)
    return not things or not had.isdisjoint((*named, *(span.intent or span.category for span in things)))


def _is_a_figure(span: Span) -> bool:
    return span.quantity is not None and (span.quantity.value != 1 or span.type != "count")


def _is_news(message: LabelledMessage, span: Span) -> bool:
    if span.type == "product" and span.name and message.role(span) != "now":
        return {line.product for line in message.lines}.isdisjoint(each.name for each in span.name.products)
    if not (span.quantity and _is_a_figure(span)) or message.role(span) in _TOLD:
        return False
    clause = message.clause(span)
    if span.type == "count" and lead_of(message.parse, span) == "有" and not clause.has(*_CHANGING):
        return False  # 有两间要投屏 tells of some of them.
    if span.text.endswith("个") and message.role(span) == "no" and is_of_something_else(message, span):
        return False
    known: set[object] = {value for given in message.state.needs.values() for value in given.values()}
    for line in message.lines:
        known |= {line.quantity, *(size for _, size in name_parts(line.product)[1])}
    return span.quantity.upper not in known

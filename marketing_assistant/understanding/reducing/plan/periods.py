"""Things that are kept for different periods at one site: 柜台4个存90天，其余存30天."""

from collections.abc import Sequence
from dataclasses import replace

from marketing_assistant.catalog.names import name_parts, with_size
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    LineCommand,
    ReportUnread,
    SetSlot,
    only,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.places import counted_at
from marketing_assistant.understanding.reducing.slots.sites import named_sites
from marketing_assistant.understanding.spans.span import Clause


def divided_periods(message: LabelledMessage) -> tuple[list[Command], LabelledMessage]:
    """A line for each period. The needs get the whole count, and the shortest period, which all meet."""
    intent, clauses = message.state.focus, message.parse.clauses
    parts = {number: part for number, clause in enumerate(clauses) if (part := _part(message, clause))}
    days = [each for _, each in parts.values()]
    if not intent or len(set(days)) < max(2, len(days)) or message.state.sites or named_sites(message)[1:]:
        return [], message
    slots = message.scenarios.slots(intent)
    kept = next((name for name, slot in slots.items() if slot.kind == "days"), None)
    counted = message.scenarios[intent].ask[0]
    told = [count for count, _ in parts.values() if count]
    totals = (x for x in message.having("set") if x.type == "count" and x.clause < min(parts))
    total = next((each.quantity.upper for each in totals if each.quantity), message.known(intent, counted))
    rest = int(total or 0) - sum(told)
    products = [
        next(iter(with_size(message.catalogue.shelf(intent), ("duration", each))), None) for each in days
    ]
    is_counted = len(told) == len(parts) or (len(told) == len(parts) - 1 > 0 and rest > 0)
    if not (kept and is_counted and all(products)) or any(message.clauses("product", "compare")):
        return [], message
    is_asked = any(clauses[number].inquires or clauses[number].has("if") for number in parts)
    common = {
        "words": message.parse.typed(clauses[min(parts)], clauses[max(parts)]),
        "hypothetical": is_asked,
    }
    lines = [
        (each.name, count or rest) for each, (count, _) in zip(products, parts.values(), strict=True) if each
    ]
    commands: list[Command] = [
        SetSlot(intent=intent, slot=counted, value=sum(count for _, count in lines), **common),
        SetSlot(intent=intent, slot=kept, value=min(days), **common),
        ChooseProduct(product=lines[0][0], quantity=lines[0][1], **common),
        *(AddLine(product=name, quantity=count, **common) for name, count in lines[1:]),
    ]
    roles = message.labels.roles | {span.start: "no" for span in message.spans if span.type == "count"}
    return commands, replace(message, labels=message.labels._replace(roles=roles)).without(parts)


def out_of_step(message: LabelledMessage, changes: Sequence[Command]) -> list[ReportUnread]:
    """A new count, or one period for all, does not say what becomes of the lines for each period."""
    products = (
        message.catalogue.get(line.product) for line in message.lines if line.pinned and not line.site
    )
    kept = [each for each in products if each and "duration" in dict(name_parts(each.name)[1])]
    if len(kept) < 2 or any(isinstance(each, LineCommand) for each in changes):
        return []
    given = (x for x in only(changes, SetSlot) if x.intent in kept[0].intents and not x.hypothetical)
    slots = message.scenarios.slots
    return [ReportUnread(words=x.words) for x in given if slots(x.intent)[x.slot].kind in ("count", "days")][
        :1
    ]


def _part(message: LabelledMessage, clause: Clause) -> tuple[int | None, int] | None:
    """A clause's count, or that of the place that it names, and its number of days. The rest have none."""
    figures = [(span, int(span.quantity.upper)) for span in clause.spans if span.quantity]
    days = [value for span, value in figures if span.text.endswith("天")]
    counts = [value for span, value in figures if span.type == "count" or span.text in ("俩", "仨")]
    if len(days) != 1 or len(counts) > 1:
        return None
    counts = counts or list(filter(None, [counted_at(message, clause.text)]))
    is_the_rest = any(word in clause.text for word in ("其余", "其他", "剩下", "别的"))
    return (next(iter(counts), None), days[0]) if counts or is_the_rest else None

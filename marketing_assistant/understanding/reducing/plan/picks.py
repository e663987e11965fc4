"""The products, sizes and quantities that a message picks, and the option that they fit."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from marketing_assistant.catalog.names import Size, name_parts
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    OptionCommand,
    RaiseNeed,
    SetSlot,
)
from marketing_assistant.understanding.reducing.facts import parts_counted
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import (
    THINGS,
    candidates,
    size_in,
    whole_family,
)
from marketing_assistant.understanding.spans.span import Span


class ProductPick(NamedTuple):
    """A thing, a size or both, as in 专线…100M的."""

    thing: Span | None
    size: Size | None
    clause: int


def product_picks(message: LabelledMessage) -> list[ProductPick]:
    """Each size goes with the nearest thing that has none of its own."""
    chosen = message.having("choose")
    named = {span.clause for span in chosen if span.type == "product"}
    things = [s for s in chosen if s.type == "product" or (s.type in THINGS and s.clause not in named)]
    sizes = [span for span in chosen if span.quantity and not is_of_an_added_thing(message, span)]
    families = [thing for thing in things if thing.type != "product"]
    picks = [
        (thing.start, ProductPick(thing, None, thing.clause))
        for thing in things
        if thing not in families or not sizes
    ]
    paired = set()
    for size in sizes:
        near = families or [thing for thing in things if thing.start < size.start]
        thing = min(near, key=lambda t: (t.clause != size.clause, abs(t.start - size.start)), default=None)
        spans = message.parse.clauses[size.clause].spans
        thing = next((s for s in spans if s.name and s.name.start <= size.start < s.name.end), thing)
        paired.add(thing)
        if thing and thing.name and not thing.name.start <= size.start < thing.name.end:
            thing = whole_family(message, thing)
        picks.append((size.start, ProductPick(thing, size_in(size), size.clause)))
    if sizes:
        picks += [(t.start, ProductPick(t, size_in(sizes[0]), t.clause)) for t in families if t not in paired]
    return [pick for _, pick in sorted(picks, key=lambda pair: pair[0])]


def is_of_an_added_thing(message: LabelledMessage, size: Span) -> bool:
    """In 100M加两个IP包 the size is the line's, and in 加一条100M的专线 that of what is added."""
    added = [span for span in message.having("add", clause=size.clause) if span.type in THINGS]
    leads = message.clause(size).has("more") and "more" not in message.said_before(size)
    return bool(added) and not (leads and all(thing.start > size.end for thing in added))


def quantity_of(message: LabelledMessage, thing: Span) -> int | None:
    counts = [
        span for span in message.having("count") if span.quantity and abs(span.clause - thing.clause) < 2
    ]
    others = [
        thing,
        *(span for span in message.having("choose", "add", "remove", "count") if span.type in THINGS),
    ]
    if thing.type == "product":
        others = [span for span in others if span.type == "product" or span.clause != thing.clause]

    def distance(count: Span, other: Span) -> tuple[bool, int]:
        return count.clause != other.clause, min(
            abs(count.end - other.start), abs(other.end - count.start) + 1
        )

    if thing.name and thing.name.products[0].category == LINE:
        counts = [each for each in counts if _counts_lines(each, thing)]
    counts = [each for each in counts if each.text[-1] != "套" or thing.type == "product"]
    counts = [each for each in counts if not is_a_rate(message, each)]
    own = [count for count in counts if min(others, key=lambda other: distance(count, other)) == thing]
    is_named_again = any({"total", "swap"} & {*message.said_before(each)} for each in own[1:][-1:])
    count = own[-1] if is_named_again else next((x for x in reversed(own) if x.clause == thing.clause), None)
    is_total = bool(own) and "total" in message.said_before(own[-1])
    count, times = count or next(reversed(own), None), 1 if is_total else times_over(message, thing)
    return int(count.quantity.upper) * times if count and count.quantity and times else None


def times_over(message: LabelledMessage, thing: Span) -> int | None:
    """How many floors or rooms a thing is counted for. None where that was never said."""
    mark = next((each for each in message.clause(thing).spans if each.type == "per"), None)
    unit = mark and message.words["part_of_a_site"].search(message.clause(thing).text)
    return parts_counted(message, unit[0]) if unit else 1


def is_a_rate(message: LabelledMessage, count: Span) -> bool:
    """The 一路 of 45一路 and 一路33."""
    sums = (x for x in message.clause(count).spans if x.type in ("money", "number") or x.text.isdigit())
    is_a_name = re.match(r"\d+块?的", message.parse.text[count.end :])
    return (
        count.text[0] == "一"
        and any(count.start == x.end or count.end == x.start for x in sums)
        and not is_a_name
    )


def _counts_lines(count: Span, line: Span) -> bool:
    """A bare number beside a line is its price (500M两千九)."""
    is_beside = count.type == "count" and (count.end == line.start or count.start == line.end)
    return count.text[-1] in "条根" or is_beside


def option_meant(message: LabelledMessage, pick: ProductPick) -> int | None:
    """The number of the one option on the table that the words fit."""
    options = message.state.options
    named = (
        {each.name for each in candidates(message, pick.thing, pick.size)}
        if pick.thing and options
        else set()
    )

    def fits(option: Sequence[OptionCommand]) -> bool:
        products = [
            each.product for each in option if isinstance(each, ChooseProduct | AddLine) and each.product
        ]
        products = products if option else [line.product for line in message.lines]
        intents = {each.intent for each in option if isinstance(each, RaiseNeed)}
        sizes = {each.value for each in option if isinstance(each, SetSlot)}
        sizes |= {size for name in products for _, size in name_parts(name)[1]}
        by_thing = pick.thing is None or pick.thing.intent in intents or not named.isdisjoint(products)
        return (by_thing or not (products or intents)) and (pick.size[1] in sizes if pick.size else by_thing)

    fitting = [number for number, option in enumerate(options, 1) if fits(option)]
    return fitting[0] if len(fitting) == 1 else None

"""A line with what goes on it, where its price is only asked: 200M加IP包，跟20M专线比差多少."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    CompareOptions,
    SetQuantity,
    Target,
)
from marketing_assistant.understanding.labels import HELP
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import one_product, quoted, size_in
from marketing_assistant.understanding.spans.span import Span

_NO_PLANS = ("rival", "later", "refusal", "complaint")
_PRICING = ("product", "quote", "compare")


class Bundle(NamedTuple):
    clause: int
    commands: tuple[ChooseProduct | AddLine | SetQuantity, ...]
    """The choice of the line comes first."""


def weighed_bundles(message: LabelledMessage) -> tuple[list[Command], LabelledMessage]:
    """One bundle is supposed, and several are compared. Their clauses are then read as nothing else."""
    bundles = list(_bundles(message)) if message.lines else []
    clauses, acts = message.parse.clauses, message.labels.acts
    if not any(each.commands[1:] for each in bundles):
        return [], message
    own = {each.clause for each in bundles}
    if any(clauses[number].has("pick", "granted") and not clauses[number].may_ask for number in own):
        return [], message
    words = message.parse.typed(clauses[min(own)], clauses[max(own)])
    options = tuple(dict.fromkeys(each.commands for each in bundles))
    if options[1:] and any(message.words["weighing"].search(each.text) for each in clauses[min(own) :]):
        asking = {n for n, act in enumerate(acts) if act in _PRICING and n > min(own)}
        return [CompareOptions(options=options, words=words)], message.without(own | asking)
    if not options[1:] and all(acts[number] in ("product", "question", "quote") for number in own):
        is_asked = any(each.may_ask for each in clauses) or not any(message.clauses(*HELP))
        return [each.but(hypothetical=is_asked, words=words) for each in options[0]], message.without(own)
    return [], message


def _bundles(message: LabelledMessage) -> Iterator[Bundle]:
    for number, clause in enumerate(message.parse.clauses):
        if message.labels.acts[number] in _NO_PLANS or clause.has("now", "others"):
            continue
        lines = [(span, line) for span in clause.spans if (line := _line_named(message, span))]
        ends = [span.start for span, _ in lines[1:]]
        for (span, line), end in zip(lines, [*ends, clause.end], strict=False):
            rest = [each for each in clause.spans if span.start <= each.start < end]
            extras = (_extra(message, line, before, each) for before, each in pairwise(rest))
            yield Bundle(number, (ChooseProduct(product=line.name), *filter(None, extras)))


def _line_named(message: LabelledMessage, span: Span) -> Product | None:
    """By its name, or by its speed with or without a word for its family."""
    if span.type not in ("product", "speed"):
        return None
    beside = (s for s in message.clause(span).spans if s.name and s.name.start <= span.start < s.name.end)
    product = one_product(message, next(beside, None), size_in(span))
    return product if product and product.category == LINE else None


def _extra(
    message: LabelledMessage, line: Product, before: Span, thing: Span
) -> AddLine | SetQuantity | None:
    """What is joined to the line. With no count, what the quote already has stays as it is."""
    if thing.type not in ("item", "product", "flag") or {"more", "install"}.isdisjoint(
        message.said_before(thing)
    ):
        return None
    named = thing.name.products if thing.name else ()
    packs = message.catalogue.add_ons_for(line)
    fitting = (each for each in packs if each in named or any(each.amount(slot.name) for slot in thing.slots))
    product = next(fitting, None) or (None if thing.type == "flag" else one_product(message, thing))
    if product is None or product.category == LINE:
        return None
    count = int(before.quantity.upper) if before.type == "count" and before.quantity else None
    if product not in quoted(message):
        return AddLine(product=product.name, quantity=count or 1)
    had = sum(each.quantity for each in message.lines if each.product == product.name)
    return SetQuantity(target=Target(product=product.name), quantity=count or had)

"""Products that are called by their price (229那个, 48块的) or by one word of their name (标准的, 精品那条).

The grammar cannot find these, since the same words are a sum or an adjective in other talk.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.names import NameMatch, name_parts, with_size
from marketing_assistant.catalog.product import ADD_ON, Product
from marketing_assistant.understanding.labels import usual_role
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import (
    THINGS,
    discussed,
    narrowed,
    quoted,
    size_in,
)
from marketing_assistant.understanding.spans.span import Clause, Span

_DECIDING, _WEIGHING = ("choose", "add", "count"), ("compare", "product")
_GOING_BACK = ("recommend", "undo", "up", "down")
"""Beside a product's name, these are a choice of it."""
_POINTING = re.compile("的|[那这一][个款种档条]")
_MOST_CLAUSES, _MOST_SPANS = 16, 12


def with_nicknames(message: LabelledMessage) -> LabelledMessage:
    """The message with a product's span in place of each nickname, and of the kind of thing beside it."""
    clauses, roles = list(message.parse.clauses), dict(message.labels.roles)
    acts = list(message.labels.acts)
    for number, act in enumerate(message.labels.acts[:_MOST_CLAUSES]):
        clause = clauses[number]
        if act not in (*_DECIDING, *_WEIGHING, *_GOING_BACK, "terms") or not message.in_a_sale:
            continue
        for span in [*_by_price(message, clause, act)] or [*_by_a_word(message, clause, number)]:
            acts[number] = "choose" if act in _GOING_BACK else act
            kind = _thing_of_its_kind(clause.spans, span)
            told = message.role(kind) if kind else "no"
            roles[span.start] = (
                told if told in _DECIDING else usual_role("choose" if act == "terms" else acts[number], span)
            )
            spans = [each for each in clause.spans if each != kind and each.start != span.start]
            classes = {**dict(clause.classes), span.start: "<product>"}
            clauses[number] = clause = clause._replace(
                spans=tuple(sorted((*spans, span), key=lambda each: each.start)),
                classes=tuple(sorted(classes.items())),
            )
    if tuple(clauses) == message.parse.clauses:
        return message
    parse = message.parse._replace(clauses=tuple(clauses))
    return replace(message, parse=parse, labels=message.labels._replace(acts=tuple(acts), roles=roles))


def _by_price(message: LabelledMessage, clause: Clause, act: str) -> Iterator[Span]:
    shelf = message.catalogue.shelf()
    is_named = any(span.type in ("product", "speed") for span in clause.spans)
    for span in clause.spans[:_MOST_SPANS]:
        if not span.quantity or span.type not in ("number", "money") or message.role(span) == "now":
            continue
        is_pointed_at = _POINTING.match(message.parse.text, span.end) or (act == "choose" and not is_named)
        size = size_in(span) if span.type == "number" else None
        if not is_pointed_at or (size and with_size(message.catalogue.shelf(message.state.focus), size)):
            continue
        amount = span.quantity.amount
        priced = [each for each in shelf if amount in _prices(each)]
        things = [each for each in clause.spans if each.type in THINGS]
        if any(0 <= each.start - span.end <= 1 and each.slots for each in things):
            continue  # 260的枪机 is counted as a camera.
        fitting = [each for each in priced if any(_is_of_the_kind(thing, each) for thing in things)]
        found = narrowed(message, fitting or priced)
        if found and not any(each.type == "product" and _is_of_the_kind(each, found[0]) for each in things):
            yield _span_of(found[0], span)


def _prices(product: Product) -> list[Decimal | None]:
    return [*filter(None, product.price.amounts.values())] or [product.price.one_off]


def _by_a_word(message: LabelledMessage, clause: Clause, number: int) -> Iterator[Span]:
    """Of the products that are quoted or talked of or, failing those, the scenario's, where only one fits."""
    free = clause.text
    for span in clause.spans:
        free = free.replace(span.text, " " * len(span.text))
    if clause.has("<product>", "<speed>", *DENYING) or "非" in free:
        return
    near, shelf = [*quoted(message), *discussed(message)], message.catalogue.shelf(message.state.focus)
    for word in dict.fromkeys(word for each in (*near, *shelf) for word in _short_words(each)):
        if (at := free.find(word)) < 0 or not _is_a_name(message, clause, clause.start + at + len(word)):
            continue
        fitting = ({each for each in own if word in _short_words(each)} for own in (near, shelf))
        if len(products := next(filter(None, fitting))) == 1:
            start = clause.start + at
            yield _span_of(products.pop(), Span(start, start + len(word), "", word, clause=number))


def _short_words(product: Product) -> list[str]:
    """精品 for 精品专线, and 标准 for 办公AP 标准版."""
    words = name_parts(product.name)[0] if product.category != ADD_ON else ()
    return [word[:2] for word in words if len(word) > 2 and not word[:2].isascii()]


def _is_a_name(message: LabelledMessage, clause: Clause, end: int) -> bool:
    return end == clause.end or bool(_POINTING.match(message.parse.text, end))


def _span_of(product: Product, words: Span) -> Span:
    name = NameMatch(words.start, words.end, (product,), specific=True)
    return Span(words.start, words.end, "product", words.text, name=name, clause=words.clause)


def _is_of_the_kind(thing: Span, product: Product) -> bool:
    if thing.name:
        return product in thing.name.products
    return thing.category == product.category if thing.category else thing.intent in product.intents


def _thing_of_its_kind(spans: Sequence[Span], nickname: Span) -> Span | None:
    """The 存储 of 存储要18块的, which the nickname makes needless."""
    assert nickname.name
    product = nickname.name.products[0]
    alike = (x for x in spans if x.type in THINGS and x.type != "product" and _is_of_the_kind(x, product))
    return min(alike, key=lambda each: abs(each.start - nickname.start), default=None)

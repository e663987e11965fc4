"""Products that are called by their price (229那个), a word of their name (精品那条), a feature or a grade.

The grammar cannot find these, since the same words are a sum or an adjective in other talk.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from marketing_assistant.catalog.names import NameMatch, name_parts, with_size
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.understanding.labels import NO_DECISIONS, usual_role
from marketing_assistant.understanding.reducing.message import (
    DENYING,
    MOST_CLAUSES,
    MOST_SPANS,
    LabelledMessage,
)
from marketing_assistant.understanding.reducing.plan.products import (
    THINGS,
    candidates,
    discussed,
    family_of,
    is_an_aside,
    narrowed,
    priced_at,
    quoted,
    short_names,
    size_in,
    with_feature,
)
from marketing_assistant.understanding.spans.span import Clause, Span

_DECIDING, _WEIGHING = ("choose", "add", "count"), ("compare", "product")
_GOING_BACK = ("recommend", "undo", "up", "down")
"""Beside a product's name, these are a choice of it."""
_POINTING = re.compile("的|[那这一][个款种档条]")
_CLOSE = 3


def with_nicknames(message: LabelledMessage) -> LabelledMessage:
    """The message with a product's span in place of each nickname, and of the kind of thing beside it."""
    clauses, roles = list(message.parse.clauses), dict(message.labels.roles)
    acts = list(message.labels.acts)
    for number, act in enumerate(message.labels.acts[:MOST_CLAUSES] if message.in_a_sale else ()):
        clause = clauses[number]
        is_on_products = act in (*_DECIDING, *_WEIGHING, *_GOING_BACK, "terms")
        found = [*_by_price(message, clause, act)] if is_on_products else []
        if is_on_products and not found:
            found = [*_by_family_and_size(message, clause)] or [*_by_a_word(message, clause, number)]
        if not (act in NO_DECISIONS or is_an_aside(message, clause)):
            found += _by_a_description(message, clause, number)
        for span in found:
            acts[number] = "choose" if act in _GOING_BACK else act
            kind = _thing_of_its_kind(clause.spans, span)
            told = message.role(kind) if kind else "no"
            roles[span.start] = (
                told if told in _DECIDING else usual_role("choose" if act == "terms" else acts[number], span)
            )
            spans = [x for x in clause.spans if x != kind and not (span.start < x.end and x.start < span.end)]
            classes = {at: name for at, name in clause.classes if not span.start <= at < span.end}
            clauses[number] = clause = clause._replace(
                spans=tuple(sorted((*spans, span), key=lambda each: each.start)),
                classes=tuple(sorted((classes | {span.start: "<product>"}).items())),
            )
    if tuple(clauses) == message.parse.clauses:
        return message
    parse = message.parse._replace(clauses=tuple(clauses))
    return replace(message, parse=parse, labels=message.labels._replace(acts=tuple(acts), roles=roles))


def _by_price(message: LabelledMessage, clause: Clause, act: str) -> Iterator[Span]:
    is_named = any(span.type in ("product", "speed") for span in clause.spans)
    for span in clause.spans[:MOST_SPANS]:
        if not span.quantity or span.type not in ("number", "money") or message.role(span) == "now":
            continue
        is_pointed_at = _POINTING.match(message.parse.text, span.end) or (act == "choose" and not is_named)
        is_pointed_at = is_pointed_at and message.parse.text[span.start - 1 : span.start] not in tuple(
            "多少贵差"
        )
        size = size_in(span) if span.type == "number" else None
        if not is_pointed_at or (size and with_size(message.catalogue.shelf(message.state.focus), size)):
            continue
        priced = priced_at(message, span.quantity.amount)
        things = [each for each in clause.spans if each.type in THINGS]
        if any(0 <= each.start - span.end <= 1 and each.slots for each in things):
            continue  # 260的枪机 is counted as a camera.
        fitting = [each for each in priced if any(_is_of_the_kind(thing, each) for thing in things)]
        found = narrowed(message, fitting or priced)
        if found and not any(each.type == "product" and _is_of_the_kind(each, found[0]) for each in things):
            yield _span_of(found[0], span)


def _by_a_word(message: LabelledMessage, clause: Clause, number: int) -> Iterator[Span]:
    """Of the products that are quoted or talked of or, failing those, the scenario's, where only one fits."""
    free = clause.text
    for span in clause.spans:
        free = free.replace(span.text, " " * len(span.text))
    if clause.has("<product>", "<speed>", *DENYING) or "非" in free:
        return
    near, shelf = [*quoted(message), *discussed(message)], message.catalogue.shelf(message.state.focus)
    for word in dict.fromkeys(word for each in (*near, *shelf) for word in short_names(each)):
        if (at := free.find(word)) < 0 or not _is_a_name(message, clause, clause.start + at + len(word)):
            continue
        fitting = ({each for each in own if word in short_names(each)} for own in (near, shelf))
        if len(products := next(filter(None, fitting))) == 1:
            start = clause.start + at
            yield _span_of(products.pop(), Span(start, start + len(word), "", word, clause=number))


def _by_family_and_size(message: LabelledMessage, clause: Clause) -> Iterator[Span]:
    """A size with a word for its family close by, in any order: 500的商铺那款, 专线100."""
    for span in clause.spans[:MOST_SPANS]:
        if (
            span.type not in ("speed", "number")
            or message.role(span) != "choose"
            or not (size := size_in(span))
        ):
            continue
        before = next((each for each in clause.spans if each.end == span.start and each.name), None)
        if span.type == "number" and before and before.type == "line":
            found = candidates(message, before, size)
        else:
            near = message.parse.text[
                max(clause.start, span.start - _CLOSE) : min(clause.end, span.end + _CLOSE)
            ]
            is_in_a_name = any(x.name and x.name.start <= span.start < x.name.end for x in clause.spans)
            sized = () if is_in_a_name else with_size(message.catalogue.shelf(None, LINE), size)
            found = [each for each in sized if any(word in near for word in short_names(each))]
        if found and found[0].category == LINE:
            yield _span_of(narrowed(message, found)[0], span)


def _by_a_description(message: LabelledMessage, clause: Clause, number: int) -> Iterator[Span]:
    """By a feature (带访客认证的), or as the plainest or the finest of the kind that is spoken of."""
    text, ends = message.parse.text, (clause.start, clause.end)
    for words in (
        *message.words["feature"].finditer(text, *ends),
        *message.words["grade"].finditer(text, *ends),
    ):
        span = Span(*words.span(), "", words[0], clause=number)
        if words.lastgroup in ("plainest", "finest"):
            found = _graded(message, span)[:: -1 if words.lastgroup == "finest" else 1]
        else:
            is_a_name = _POINTING.match(text, span.end) or text[span.start - 1 : span.start] in tuple("个台")
            found = narrowed(message, with_feature(message, words)) if is_a_name else []
        if found and not any(x.type == "product" and _is_of_the_kind(x, found[0]) for x in clause.spans):
            yield _span_of(found[0], span)


def _graded(message: LabelledMessage, words: Span) -> list[Product]:
    """The editions of the nearest thing named, cheapest first. Of lines, it is the families at one speed."""
    named = (span for span in message.spans if span.type in ("item", "product", "line") and span.name)
    thing = min(
        named, key=lambda each: min(abs(each.start - words.end), abs(each.end - words.start)), default=None
    )
    if thing and thing.name and thing.type == "line" and thing.start == words.end:
        line = next((each for each in quoted(message) if each in thing.name.products), None)
        sizes = name_parts(line.name)[1] if line and not thing.name.specific else ()
        return [*with_size(thing.name.products, sizes[0])] if sizes else []
    like = thing.name.products[:1] if thing and thing.name else []
    is_counted = any(0 <= words.start - x.end <= 1 for x in message.spans if x.type == "count")
    if is_counted and not (like and like[0].category != LINE):
        like = [each for each in quoted(message) if each.category != LINE]
    editions = [each for each in like if not name_parts(each.name)[1] and each.per_month]
    shelf = message.catalogue.shelf(None, editions[0].category) if editions else []
    return [each for each in shelf if family_of(each) == family_of(editions[0]) and each.category != ADD_ON]


def _is_a_name(message: LabelledMessage, clause: Clause, end: int) -> bool:
    return end == clause.end or bool(re.match(f"{_POINTING.pattern}|签|[一两三]年", message.parse.text[end:]))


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

"""The products that a message's words may mean: by name, by size or by list price."""

from collections.abc import Iterator
from typing import NamedTuple

from marketing_assistant.catalog.names import Size, with_size
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.understanding.reducing.message import MOST_CLAUSES, MOST_SPANS, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import candidates, size_in
from marketing_assistant.understanding.spans.span import Parse, Span

_MOST_MENTIONS, _MOST_ALIKE = 10, 3


class Mention(NamedTuple):
    product: Product
    span: Span
    by: str
    """`name`, `size`, `cheapest`, or the payment whose list price the span is."""


def mentions(message: LabelledMessage, parse: Parse) -> list[Mention]:
    """What the words of this message or an earlier one may mean, in the deal as it now stands."""
    found: list[Mention] = []
    for number, clause in enumerate(parse.clauses[:MOST_CLAUSES]):
        found += [each for span in clause.spans[:MOST_SPANS] for each in _meant(message, span)]
        if words := message.words["cheapest"].search(parse.text, clause.start, clause.end):
            span = Span(*words.span(), "ordinal", words[0], clause=number)
            found += [Mention(each, span, "cheapest") for each in candidates(message, None)[:1]]
        if len(found) >= _MOST_MENTIONS:
            break
    return [each for each in found if each.product.category != ADD_ON]


def _meant(message: LabelledMessage, span: Span) -> Iterator[Mention]:
    if span.name and span.name.specific and span.name.listed:
        named = dict.fromkeys((*candidates(message, span)[:1], *span.name.products[:1]))
        yield from (Mention(each, span, "name") for each in named)
    elif span.quantity:
        if size := _size(span):
            shelf = (each for intent in message.state.recent for each in message.catalogue.shelf(intent))
            sized = dict.fromkeys(with_size((*candidates(message, None, size), *shelf), size))
            yield from (Mention(each, span, "size") for each in [*sized][:_MOST_ALIKE])
        if span.type in ("number", "money"):
            priced = message.catalogue.by_price.get(span.quantity.amount, ())
            yield from (Mention(each, span, by) for each, by in priced if by and each.category == LINE)


def _size(span: Span) -> Size | None:
    """Storage is named in days, and spoken of in months too."""
    if span.quantity and span.type == "duration":
        return "duration", round((span.quantity.months or 0) * 30)
    return size_in(span)

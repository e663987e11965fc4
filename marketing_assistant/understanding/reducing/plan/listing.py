"""The products that a message lists, each with its count: 企业300M加三个普通AP，再要俩枪机."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.understanding.labels import CONCESSIONS, NO_DECISIONS
from marketing_assistant.understanding.reducing.message import DENYING, MOST_CLAUSES, LabelledMessage
from marketing_assistant.understanding.reducing.plan.hardware import device_named
from marketing_assistant.understanding.reducing.plan.picks import is_a_rate, times_over
from marketing_assistant.understanding.reducing.plan.products import is_an_aside, one_product, size_in
from marketing_assistant.understanding.spans.span import Clause, Span

_NO_PLANS = (*NO_DECISIONS, *CONCESSIONS, "too_dear", "complaint", "remove", "drop", "own", "backup")
_NOT_TAKEN = ("less", *(each for each in DENYING if each not in ("not", "dont", "others")))
_OF_THINGS = "个台路份只颗套"
_NEXT_TO = 2
"""The characters that may stand between a count and its thing."""


class Listed(NamedTuple):
    product: Product
    span: Span
    """Its name or, for a line, perhaps only its speed."""
    quantity: int | None = None
    figure: Span | None = None
    """The words that give the quantity."""


def listed(message: LabelledMessage) -> list[Listed]:
    """In order. What is denied, someone else's or there already is left out."""
    found: list[Listed] = []
    for number, clause in enumerate(message.parse.clauses[:MOST_CLAUSES]):
        is_denied = clause.has(*_NOT_TAKEN) or (
            clause.has("not", "dont")
            and not any(message.words[name].search(clause.text) for name in ("yes_or_no", "some_of_them"))
        )
        is_theirs = is_an_aside(message, clause) or (clause.has("own") and not clause.has("<product>"))
        if message.labels.acts[number] in _NO_PLANS or is_denied or is_theirs:
            continue
        named = list(_named(message, clause, found))
        for at, each in enumerate(named):
            taken = [other.figure for other in found]
            count = None if each.product.category == LINE else _count(message, named[at:], taken)
            found.append(each._replace(figure=count, quantity=_quantity(message, each, count, found)))
    return found


def _named(message: LabelledMessage, clause: Clause, earlier: Sequence[Listed]) -> Iterator[Listed]:
    line = next((each.product for each in reversed(earlier) if each.product.category == LINE), None)
    editions = {
        each.name.products[0].category for each in clause.spans if each.type == "product" and each.name
    }
    for span in clause.spans:
        product = _line(message, span) or device_named(message, span) or _extra(message, span, line)
        if product and not (span.type == "item" and product.category in editions - {ADD_ON}):
            line = product if product.category == LINE else line
            yield Listed(product, span)


def _line(message: LabelledMessage, span: Span) -> Product | None:
    """By its name, or by its speed with or without a word for its family."""
    clause = message.clause(span)
    if span.type not in ("product", "speed") or "<noun:speed>" in message.said_before(span):
        return None
    beside = next((s for s in clause.spans if s.name and s.name.start <= span.start < s.name.end), None)
    product = one_product(message, beside, size_in(span))
    return product if product and product.category == LINE else None


def _extra(message: LabelledMessage, span: Span, line: Product | None) -> Product | None:
    """A pack is the one that goes with the line. A flag (IP) is a pack only where it is joined to one."""
    named = span.name.products if span.name else ()
    is_joined = span.type == "flag" and "more" in message.said_before(span)
    for pack in message.catalogue.add_ons_for(line) if line else ():
        if pack in named or (is_joined and any(pack.amount(slot.name) for slot in span.slots)):
            return pack
    is_a_thing = span.type in ("item", "product") or (span.type == "use" and span.category)
    if not is_a_thing or span.category == LINE:
        return None
    days = (each for each in message.clause(span).spans if each.text.endswith("天") and span.slots)
    product = one_product(message, span, next(map(size_in, days), None))
    return product if product and product.category != LINE else None


def _count(message: LabelledMessage, named: Sequence[Listed], taken: Sequence[Span | None]) -> Span | None:
    """Of the first thing named: the free count before it, or else the next one, unless that leads another."""
    thing, rest = named[0].span, [each.span for each in named[1:]]
    near = [span for clause in message.around(thing.clause, 1, 1) for span in clause.spans]
    at = near.index(thing)

    def is_free(span: Span) -> bool:
        is_a_count = span.type == "count" and span.text[-1] in _OF_THINGS
        return is_a_count and span not in taken and not is_a_rate(message, span)

    if at and is_free(before := near[at - 1]):
        end = message.clause(before).end if before.clause == thing.clause else before.end
        lead = message.parse.text[before.end : thing.start]
        if end >= thing.start and (len(lead) <= _NEXT_TO or lead.endswith("的")):
            return before
        if before.clause != thing.clause and lead.endswith("的") and "，" not in lead:
            return before  # Dictation was cut inside the name.
    later = [each for each in near[at + 1 :] if each.type != "duration" and not is_a_rate(message, each)]
    if not later or not is_free(after := later[0]):
        return None
    if after.clause != thing.clause:
        is_bare = len(message.clause(after).spans) == 1 and message.is_plain(after.clause, spare=_NEXT_TO)
        return after if is_bare else None
    leads = later[1:] and later[1].start - after.end <= _NEXT_TO and later[1].clause == after.clause
    return after if not leads or (after.start - thing.end < 1 and later[1] in rest) else None


def _quantity(
    message: LabelledMessage, one: Listed, count: Span | None, earlier: Sequence[Listed]
) -> int | None:
    """Packs with no count, or with one to make up (凑够4个), are as many as the line is short of."""
    clause = message.clause(one.span)
    said = int(count.quantity.upper) if count and count.quantity else None
    line = next((each.product for each in reversed(earlier) if each.product.category == LINE), None)
    if (
        line
        and one.product.category == ADD_ON
        and (not said or message.words["making_up"].search(clause.text))
    ):
        for name in one.product.attributes:
            wanted = said or message.known(message.state.focus or "", name)
            if wanted and (each := one.product.amount(name)):
                return max(1, math.ceil((float(wanted) - (line.amount(name) or 0)) / each))
    if not said and re.search("[放装加配来要带]个$", message.parse.text[clause.start : one.span.start]):
        said = 1
    times = times_over(message, one.span)
    return said * times if said and times else None

"""What no slot holds and yet settles a part of the quote: 要双路由, 全走有线."""

import re
from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.product import DOWNLINK, Product
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    DropNeed,
    LineCommand,
    RaiseNeed,
    RemoveLine,
    SetSlot,
    SetTerms,
    Target,
    only,
)
from marketing_assistant.understanding.labels import NO_DECISIONS
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import (
    is_an_aside,
    quoted,
    talked_of,
    with_feature,
)

_DONE_WITHOUT = {"无线覆盖": "all_wired", "云存储": "kept_locally"}
"""The categories that a need may do without, and the pattern that says so."""


def required(message: LabelledMessage, changes: Sequence[Command]) -> list[Command]:
    """`changes` are the message's others. A category that they edit is left to them."""
    dropped = {each.intent for each in only(changes, DropNeed)}
    raised = (each.intent for each in only(changes, RaiseNeed))
    intents = [each for each in dict.fromkeys((*raised, *message.state.needs)) if each not in dropped]
    edited = {_category(message, each) for each in changes if isinstance(each, LineCommand)}
    found: tuple[LineCommand, ...] = (
        *_by_a_feature(message, intents, changes),
        *_by_its_terms(message, changes),
        *_done_without(message, intents),
    )
    first = {_category(message, each): each for each in reversed(found)}
    return [each for category, each in first.items() if category not in edited]


def _category(message: LabelledMessage, command: LineCommand) -> str | None:
    target = getattr(command, "target", Target())
    product = message.catalogue.get(getattr(command, "product", None) or target.product or "")
    return product.category if product else target.category


def _stated(message: LabelledMessage, pattern: str) -> Iterator[tuple[int, re.Match[str]]]:
    """The clauses that say it of this deal, and neither ask nor suppose it."""
    for number, clause in enumerate(message.parse.clauses):
        if words := message.words[pattern].search(clause.text):
            about = message.around(number, before=1)
            is_open = clause.may_ask or any(each.has("if", "or", "later", "maybe", "asks") for each in about)
            if not (is_open or message.labels.acts[number] in NO_DECISIONS):
                yield number, words


def _by_a_feature(
    message: LabelledMessage, intents: Sequence[str], changes: Sequence[Command]
) -> Iterator[ChooseProduct]:
    """The cheapest product that has it and is fast enough, unless she has chosen one of its category."""
    given = [message.state.needs.get(intent, {}) for intent in intents]
    given.append({each.slot: each.value for each in only(changes, SetSlot) if not each.hypothetical})
    speeds = (each[name] for name in ("wanted_mbps", "current_mbps") for each in given[::-1] if name in each)
    speed = float(next(speeds, 0))
    for number, words in _stated(message, "feature"):
        clause = message.parse.clauses[number]
        is_wanted = clause.has("want", "demands", "at_least") or clause.text == words[0]
        is_asked = any(each.may_ask for each in message.around(number, before=1, after=1))
        if is_asked or not is_wanted or clause.has(*DENYING) or is_an_aside(message, clause):
            continue
        having = [each for intent in intents for each in with_feature(message, words, intent)]
        fitting = (each for each in having if (each.amount(DOWNLINK) or speed) >= speed)
        if (product := next(fitting, None)) and set(having).isdisjoint(quoted(message)):
            yield from _in_place_of_a_proposal(message, product, message.said(number))


def _by_its_terms(message: LabelledMessage, changes: Sequence[Command]) -> Iterator[ChooseProduct]:
    """Terms are for the product just talked of, where they move its price and none of the quote's."""
    wishes = [each for each in only(changes, SetTerms) if each.contract_months or each.region]
    if not wishes or any(map(_is_priced_by_terms, quoted(message))):
        return
    talked = [each for each in talked_of(message) if _is_priced_by_terms(each)]
    for choice in _in_place_of_a_proposal(message, talked[0], wishes[0].words) if len(talked) == 1 else ():
        yield choice.but(hypothetical=all(each.hypothetical for each in wishes))


def _is_priced_by_terms(product: Product) -> bool:
    return len({(row.contract_months, row.region) for row in product.prices}) > 1


def _in_place_of_a_proposal(message: LabelledMessage, product: Product, words: str) -> list[ChooseProduct]:
    is_chosen = any(pin.chosen and pin.category == product.category for pin in message.state.pins)
    return [] if is_chosen else [ChooseProduct(product=product.name, words=words)]


def _done_without(message: LabelledMessage, intents: Sequence[str]) -> Iterator[RemoveLine]:
    sized = {item.category for intent in intents for item in message.scenarios[intent].sizing.items}
    parts = message.quote.parts.values() if message.quote else ()
    for category in sized.intersection(_DONE_WITHOUT).difference(*(part.left_out for part in parts)):
        for number, _ in _stated(message, _DONE_WITHOUT[category]):
            about = message.around(number, before=2, after=2)
            is_of_some = any(message.words["some_of_them"].search(each.text) for each in about)
            if not (is_of_some or is_an_aside(message, message.parse.clauses[number])):
                yield RemoveLine(target=Target(category=category), words=message.said(number))

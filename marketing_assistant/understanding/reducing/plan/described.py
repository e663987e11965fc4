"""Choices that no span marks: a family by its short name, or lines by how they are wired."""

import re
from collections.abc import Iterator

from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    ChooseOption,
    ChooseProduct,
    Command,
    CompareOptions,
    ShareLine,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import discussed, short_name

_WIRINGS = {False: "apart_lines", True: "one_line"}
_NO_DECISIONS = ("rival", "later", "refusal")


def described_choices(message: LabelledMessage, has_chosen: bool) -> Iterator[Command]:
    if not message.lines or has_chosen:
        return
    for number, clause in enumerate(message.parse.clauses):
        if len(message.state.needs) > 1 and (comparison := _both_wirings(message, number)):
            yield comparison
        elif not (clause.may_ask or message.supposes(number) or message.labels.acts[number] in _NO_DECISIONS):
            yield from _wiring_picked(message, number)
            yield from _family_picked(message, number)


def _both_wirings(message: LabelledMessage, number: int) -> CompareOptions | None:
    """分两条还是合一条, where the prices of both are asked for."""
    text = message.parse.clauses[number].text
    has_both = all(message.words[name].search(text) for name in _WIRINGS.values())
    if not (has_both and message.words["side_by_side"].search(message.parse.text.replace(text, ""))):
        return None
    options = tuple((ShareLine(shared=shared),) for shared in _WIRINGS)
    return CompareOptions(options=options, words=message.said(number))


def _wiring_picked(message: LabelledMessage, number: int) -> Iterator[Command]:
    text, words = message.parse.clauses[number].text, message.said(number)
    for shared, name in _WIRINGS.items():
        if len(message.state.needs) > 1 and _is_picked(message, number, message.words[name].search(text)):
            if option := _option_with(message, ShareLine(shared=shared)):
                yield ChooseOption(number=option, words=words)
            elif not any(message.clauses("split", "share")):
                yield ShareLine(shared=shared, words=words)


def _family_picked(message: LabelledMessage, number: int) -> Iterator[Command]:
    """Of the products just compared or talked of or, failing those, the one line of that name."""
    clause = message.parse.clauses[number]
    compared = [
        product
        for option in message.state.options
        for each in option
        if isinstance(each, ChooseProduct) and (product := message.catalogue.get(each.product or ""))
    ]

    def is_named(product: Product) -> bool:
        short = short_name(product)
        is_taken = any(short in span.text for span in clause.spans)
        return not is_taken and _is_picked(message, number, re.search(re.escape(short), clause.text))

    shelves = (compared, discussed(message), message.catalogue.shelf(message.state.focus, LINE))
    fitting = ({each.name for each in shelf if is_named(each)} for shelf in shelves)
    names = next((each for each in fitting if each), set())
    if len(names) != 1:
        return
    name = names.pop()
    if option := _option_with(message, ChooseProduct(product=name)):
        yield ChooseOption(number=option, words=message.said(number))
    elif all(line.product != name for line in message.lines):
        yield ChooseProduct(product=name, words=message.said(number))


def _is_picked(message: LabelledMessage, number: int, name: re.Match[str] | None) -> bool:
    """Whether the clause is only the name, with a word that picks it, a term, or nothing else said."""
    if name is None:
        return False
    pick = message.words["short_pick"].match(name.string.replace(name[0], "_"))
    if not pick or any(each.has("if", "or", "differ") for each in message.around(number, before=1, after=1)):
        return False
    return bool(pick["verb"] or message.having("commit", "terms")) or len(message.parse.clauses) == 1


def _option_with(message: LabelledMessage, command: Command) -> int | None:
    options = enumerate(message.state.options, 1)
    return next((number for number, option in options if command in option), None)

"""Choices that no span marks: lines by how they are wired."""

import re
from collections.abc import Iterator

from marketing_assistant.dialogue.commands import (
    ChooseOption,
    Command,
    CompareOptions,
    ShareLine,
)
from marketing_assistant.understanding.labels import NO_DECISIONS
from marketing_assistant.understanding.reducing.message import LabelledMessage

_WIRINGS = {False: "apart_lines", True: "one_line"}


def wiring_choices(message: LabelledMessage, has_chosen: bool) -> Iterator[Command]:
    if not message.lines or has_chosen:
        return
    for number, clause in enumerate(message.parse.clauses):
        if len(message.state.needs) > 1 and (comparison := _both_wirings(message, number)):
            yield comparison
        elif not (clause.may_ask or message.supposes(number) or message.labels.acts[number] in NO_DECISIONS):
            yield from _wiring_picked(message, number)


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

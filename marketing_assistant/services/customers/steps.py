"""Tells a next step that was moved to another day from a further one."""

import re
from collections.abc import Sequence
from datetime import date

from marketing_assistant.store.customers import FollowUp
from marketing_assistant.text.dates import dates
from marketing_assistant.text.normalise import folded

_DAY = "\0"
_MOVED = re.compile(
    rf"(?:(?:改期?|换|推迟?|延[期后]?|挪|提前)[到至成为在]|改"
    rf"|(?:moved?|postponed?|rescheduled?) (?:it )?to) ?{_DAY}"
)
_FILLERS = re.compile(r"帮我|提醒我|记一?下|时间|客户说|[上下]午|[那再了吧的]|[\W_]")


def with_step(earlier: Sequence[FollowUp], step: FollowUp, today: date) -> list[FollowUp]:
    """The step replaces the one that it repeats or says that it moves. In any doubt, all are kept."""
    actions = {each: _action(each.words, today) for each in earlier if each.due and step.due}
    action = _action(step.words, today)
    meant = [each for each, theirs in actions.items() if action and theirs == action]
    if not meant and _MOVED.search(_undated(step.words, today)):
        meant = [each for each, theirs in actions.items() if not action or _share_a_word(action, theirs)]
    if len(meant) != 1:
        return [*earlier, step]
    moved = step if action else step.but(words=f"{meant[0].words} → {step.words}")
    return [moved if each == meant[0] else each for each in earlier]


def _undated(words: str, today: date) -> str:
    text = folded(words)
    for mention in reversed(dates(text, today)):
        text = text[: mention.start] + _DAY + text[mention.end :]
    return text


def _action(words: str, today: date) -> str:
    """What is to be done, whatever the day."""
    return _FILLERS.sub("", _MOVED.sub("", _undated(words, today)))


def _share_a_word(one: str, other: str) -> bool:
    size = 4 if one.isascii() else 2
    return any(one[at : at + size] in other for at in range(len(one) - size + 1))

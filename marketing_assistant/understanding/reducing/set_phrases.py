"""What patterns read better than a scorer: goodbyes, requests for a flow, yes and no, small talk."""

import re
from collections.abc import Iterator
from typing import get_args

from marketing_assistant.dialogue.commands import (
    ActionKind,
    ChatKind,
    Command,
    DeclineQuestion,
    EndVisit,
    MakeSmallTalk,
    RaiseNeed,
    SayNo,
    SayYes,
    StartFlow,
)
from marketing_assistant.understanding.reducing.facts import details
from marketing_assistant.understanding.reducing.message import LabelledMessage

_SMALL_TALK: tuple[ChatKind, ...] = ("greeting", "thanks", "identity", "help")
_RESTATED = {
    "lead": "(?<![不别])提交(?:线索)?|submit(?: it)?",
    "human": "(?<![不别])转(?:人工|接)?|transfer",
    "clear": "(?<![不别])(?:全部)?清[空除掉]|clear(?: it)?",
}


def whole_message(message: LabelledMessage) -> list[Command]:
    """A reading that leaves nothing else to look for, if there is one."""
    state = message.state
    end = _next_customer(message)
    if end and (state.needs or message.lines or state.customer or state.notes or not end.rest):
        return [end]
    if (state.flow or state.held or state.offered) and (answer := verdict(message)):
        skips = (
            state.flow
            and state.flow.stage == "details"
            and isinstance(answer, SayNo)
            and "不用了" in answer.words
        )
        return [DeclineQuestion(words=answer.words) if skips else answer]
    if state.flow and state.flow.stage == "details" and (given := details(message)):
        return list(given)
    if state.held and (intent := _picked_scenario(message)):
        return [RaiseNeed(intent=intent, words=message.typed)]
    refused = (
        message.words[f"request_{action}"].search(message.parse.text) for action in get_args(ActionKind)
    )
    if (
        any(refused)
        and len(message.parse.clauses) == 1
        and message.parse.clauses[0].has("dont", "unwanted")
        and not state.flow
    ):
        return [MakeSmallTalk(kind="ok", words=message.typed)]
    kinds = [_small_talk(message, clause.text) for clause in message.parse.clauses]
    if all(kinds) and not goodbye(message):
        return (
            [
                MakeSmallTalk(
                    kind=next((kind for kind in kinds if kind and kind != "ok"), "ok"), words=message.typed
                )
            ]
            if set(kinds) != {"ok"}
            else []
        )
    return []


def _rest(message: LabelledMessage, text: str) -> str:
    """What is left of some words without padding and courtesies."""
    return re.sub(r"[\W_]", "", message.words["padding"].sub("", message.words["courtesy"].sub("", text)))


def _small_talk(message: LabelledMessage, text: str) -> ChatKind | None:
    for kind in _SMALL_TALK:
        pattern = message.words[f"chat_{kind}"]
        if pattern.search(text) and not _rest(message, pattern.sub("", text)).strip("吗"):
            return kind
    return None if _rest(message, text) else "ok"


def _next_customer(message: LabelledMessage) -> EndVisit | None:
    """下一个客户, with whatever follows it."""
    source = message.parse.source
    for clause in message.parse.clauses:
        cue = message.words["next_customer"].search(clause.text)
        if (
            cue
            and not clause.asks
            and len(_rest(message, message.words["goodbye"].sub("", clause.text[: cue.start()]))) < 2
        ):
            if re.match(r".{0,8}(?:怎么|吗)", clause.text[cue.end() :]) or clause.text[
                : cue.start()
            ].endswith(("别", "不")):
                continue
            rest = source.as_typed(clause.start + cue.end(), len(source.text)).lstrip(" ，,。.：:；;、！!\n")
            words = source.as_typed(clause.start + cue.start(), clause.start + cue.end())
            return EndVisit(words=words, next_customer=True, rest=rest if _rest(message, rest) else "")
    return None


def goodbye(message: LabelledMessage) -> EndVisit | None:
    """A goodbye is a whole clause, after which the message only winds down."""
    words = message.words
    for clause in reversed(message.parse.clauses[-4:]):
        rest = _rest(message, words["goodbye"].sub("", clause.text))
        closes = re.search(r"(?:再见|拜拜|bye)\W*[了啦哈吧]?$", clause.text)
        if words["goodbye"].search(clause.text) and not clause.asks and (len(rest) < 3 or closes):
            return (
                None
                if words["not_goodbye"].search(clause.text)
                else EndVisit(words=message.parse.typed(clause))
            )
        if clause.asks or len(rest) > 6 or any(span.quantity for span in clause.spans):
            return None
    return None


def flows(message: LabelledMessage) -> Iterator[StartFlow]:
    for number, clause in enumerate(message.parse.clauses):
        for action in get_args(ActionKind):
            cue = message.words[f"request_{action}"].search(clause.text)
            comes_after = action == "lead" and any(each.inquires for each in message.around(number, before=1))
            if cue and not (
                clause.has("what", "when", "if", "later") or (comes_after and not clause.inquires)
            ):
                before = [name for at, name in clause.classes if at < clause.start + cue.start()]
                if {"dont", "unwanted", "not"}.isdisjoint(before):
                    yield StartFlow(action=action, words=message.said(number))
                    return


def verdict(message: LabelledMessage) -> SayYes | SayNo | None:
    """The message as a plain yes or no, with no condition attached."""
    text, flow = message.parse.text, message.state.flow
    if any(clause.asks or clause.has("whether") for clause in message.parse.clauses):
        return None
    if flow and re.search("应该|也行|也可以|继续|换", text):
        return None
    text, restated = re.subn(_RESTATED[flow.action], " ", text) if flow else (text, 0)
    for name, command in (("disagree", SayNo), ("agree", SayYes)):
        pattern = message.words[name]
        if (pattern.search(text) or (restated and command is SayYes)) and not _rest(
            message, pattern.sub(" ", text)
        ):
            return command(words=message.typed)
    return None


def _picked_scenario(message: LabelledMessage) -> str | None:
    """The scenario picked from those on offer, by position or by a short name such as 办公."""
    offered = (message.state.held and message.state.held.candidates) or tuple(message.words.scenarios)
    text = message.words["padding"].sub("", message.parse.text).strip()
    ordinals = [span.value for span in message.spans if span.type == "ordinal" and span.text == text]
    place = str(next(iter(ordinals), text))
    if place in ("1", "2", "3") and int(place) <= len(offered):
        return offered[int(place) - 1]
    return next((intent for intent in offered if text in message.scenarios[intent].aliases), None)

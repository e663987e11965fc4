"""What a message does besides describing a need: goodbyes, requests, yes and no, small talk."""

from collections.abc import Iterator
from typing import get_args

from marketing_assistant.dialogue.commands import (
    ActionKind,
    ChatKind,
    Command,
    DeclineQuestion,
    EndVisit,
    MakeSmallTalk,
    SayNo,
    SayYes,
    StartFlow,
)
from marketing_assistant.understanding.message import Clause
from marketing_assistant.understanding.scene import ParseContext

_SMALL_TALK: tuple[ChatKind, ...] = ("greeting", "thanks", "identity", "help", "accept", "ok")


def next_customer(scene: ParseContext) -> EndVisit | None:
    """下一个客户, with whatever follows it."""
    for cue in scene.words.next_customer.every(scene.text):
        before, clause = scene.message.before(cue.start()), scene.message.clause(cue.start())
        lead = scene.words.goodbye.removed(before)
        if (
            not scene.words.unexplained(lead)
            and not scene.words.negation.within(lead)
            and not scene.enquires(clause)
        ):
            rest = scene.message.quote(cue.end(), len(scene.text)).lstrip(" ，,。.：:；;、！!")
            return EndVisit(
                words=scene.message.quote(*cue.span()),
                next_customer=True,
                rest=rest if scene.words.padding.removed(rest).strip() else "",
            )
    return None


def goodbye(scene: ParseContext) -> EndVisit | None:
    """A goodbye is a whole clause, after which the message only winds down."""
    words = scene.words
    for clause in reversed(scene.message.clauses[-4:]):
        rest = words.courtesy.removed(words.goodbye.removed(clause.text))
        parting = words.goodbye.within(clause.text) and not scene.asks(clause)
        if parting and (not words.unexplained(rest) or words.plain_goodbye.closes(clause.text)):
            if words.not_goodbye.within(clause.text):
                return None
            scene.hide(clause.start, clause.end)
            return EndVisit(words=scene.message.quote(clause.start, clause.end))
        if words.digit.within(rest) or scene.asks(clause) or words.unexplained(rest) > 6:
            return None
    return None


def requests(scene: ParseContext) -> Iterator[StartFlow]:
    for action in get_args(ActionKind):
        for cue in getattr(scene.words, f"request_{action}").every(scene.text):
            clause = scene.message.clause(cue.start())
            refused = scene.words.negation.within(scene.message.before(cue.start())[-8:])
            if refused or scene.words.how.within(clause.text) or scene.supposes(cue.start()):
                continue
            scene.hide(*cue.span())
            yield StartFlow(action=action, words=scene.message.quote(*cue.span()))
            return


def verdict(scene: ParseContext) -> Command | None:
    """The message as a plain yes or no, with no condition attached."""
    words = scene.words
    if scene.has_question:
        return None
    flow = scene.state.flow
    if flow and words.hedge.within(scene.text):
        return None
    text = getattr(words, f"restate_{flow.action}").removed(scene.text) if flow else scene.text
    restated = text != scene.text
    for cue, act in ((words.disagree, SayNo), (words.agree, SayYes)):
        rest = words.courtesy.removed(words.padding.removed(cue.removed(text)))
        if (cue.within(text) or (restated and act is SayYes)) and not any(map(str.isalnum, rest)):
            scene.hide(0, len(scene.text))
            return act(words=scene.message.raw.strip())
    return None


def remarks(scene: ParseContext) -> Iterator[Command]:
    """Declines, small talk, and a yes that opens a longer answer to a held question."""
    for clause in scene.message.clauses:
        if scene.unread(clause.start, clause.end).strip() and (act := _remark(scene, clause)):
            yield act


def _remark(scene: ParseContext, clause: Clause) -> Command | None:
    words, said = scene.words, scene.message.quote(clause.start, clause.end)
    if scene.state.held and clause.number == 0 and words.agree.fills(words.padding.removed(clause.text)):
        scene.explain(clause.start, clause.end)
        return SayYes(words=said)
    if words.decline.within(clause.text) and not scene.enquires(clause):
        if not words.digit.within(clause.text):
            scene.explain(clause.start, clause.end)
        return DeclineQuestion(words=said)
    for kind in _SMALL_TALK:
        cue = getattr(words, f"chat_{kind}")
        if cue.within(clause.text) and not words.unexplained(cue.removed(clause.text)):
            scene.explain(clause.start, clause.end)
            return MakeSmallTalk(kind=kind, words=said)
    return None

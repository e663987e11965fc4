"""Where the classifier has a say: a need with no cue, a cue with no need, and a message with neither."""

from collections.abc import Mapping, Sequence

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClarifyNeed,
    Command,
    DeclineQuestion,
    DropNeed,
    GoOffTopic,
    MakeSmallTalk,
    RaiseNeed,
    RememberFact,
    SayNo,
    SetSlot,
    only,
)
from marketing_assistant.understanding import needs, talk
from marketing_assistant.understanding.mentions import Mention, asked_about
from marketing_assistant.understanding.scene import ParseContext

Labels = Mapping[str, float]
"""The classifier's probabilities, the likeliest first."""
RAISE_AT, SWITCH_AT = 0.45, 0.7
"""The probability that raises a first scenario, and another one."""
WITH_TWO_HINTS = 0.6
"""The share of that which is enough beside two different hints."""
REJECT_AT, DOUBT_AT = 0.8, 0.25
"""The probability of `other` that overrules a cue, and a cue with no other sign of a need."""
STRAY_AT = 0.7
"""The probability of `other` that overrules the wording of a question."""
LIKELY_AT = 0.25
FEW_WORDS = 4


def scenario(scene: ParseContext, labels: Labels, named: Sequence[Mention]) -> list[Mention]:
    """A need described without its name. With no hint, it must be a first, plain statement."""
    words, text = scene.words, scene.text
    intent, probability = next((name, p) for name, p in labels.items() if name in words.scenarios)
    if (
        intent == scene.focus
        or any(m.intent == intent for m in named)
        or all(map(scene.enquires, scene.message.clauses))
    ):
        return []
    if all(scene.wonders(c) or words.objection.within(c.text) for c in scene.message.clauses):
        return []
    cues = words.scenarios[intent]
    nouns = [target.nouns for target in scene.slots(scene.focus).values()] if scene.focus else []
    hints = [hint for hint in cues.hints.every(scene.visible()) if not any(n.within(hint[0]) for n in nouns)]
    least = SWITCH_AT if scene.focus or not hints else RAISE_AT
    if len({hint[0] for hint in hints}) > 1 and not words.off_topic.within(text):
        least *= WITH_TWO_HINTS
    unhinted = not hints and scene.scenarios[intent].words.hints and (scene.focus or scene.has_question)
    only_a_speed = hints and all(words.line_speed.fills(hint[0]) for hint in hints)
    if probability < least or unhinted or (only_a_speed and scene.strangeness <= FEW_WORDS):
        return []
    scene.doubtful = True
    start, end = hints[0].span() if hints else (0, len(text))
    if scene.focus and not (words.new_matter.within(text) or (words.also.within(text) and not cues.line)):
        continues = cues.line or words.scenarios[scene.focus].hints.within(text)
        if continues or len(hints) < 2 or scene.supposes(start):
            return []
    scene.guessed = True
    return [Mention(intent, start, end, scene.message.clause(start), cues.line)]


def by_its_values(scene: ParseContext) -> list[Mention]:
    """A first message that hints at one scenario and gives little but values of its own: 办公室30人."""
    words, common = scene.words, set(scene.scenarios.common.accept)
    if scene.focus or words.off_topic.within(scene.text) or any(map(scene.enquires, scene.message.clauses)):
        return []
    for intent, cues in words.scenarios.items():
        hint = cues.hints.within(scene.visible())
        if hint and needs.told_of(scene, intent, set(scene.scenarios[intent].ask) - common):
            rest = cues.hints.removed(scene.unread())
            if words.strangeness(rest) <= FEW_WORDS:
                scene.doubtful = scene.guessed = True
                return [Mention(intent, *hint.span(), scene.message.clause(hint.start()), cues.line)]
    return []


def is_about_something_else(scene: ParseContext, labels: Labels, acts: Sequence[Command]) -> bool:
    """Whether the cues or figures that were found belong to another subject: 宽带钢, 8个人的午饭."""
    words, unread, other = scene.words, scene.unread(), labels.get("other", 0)
    if scene.strangeness < 3 or scene.guessed or only(acts, DropNeed):
        return False
    raised, strays = only(acts, RaiseNeed), bool(words.off_topic.within(unread))
    if not raised:
        rejected = other >= REJECT_AT and strays and bool(words.errand.within(scene.text))
    elif only(acts, SetSlot):
        rejected = False
    elif words.need_sign.within(unread) or any(act.intent in scene.raised for act in raised):
        rejected = other >= REJECT_AT and not (words.network.within(unread) or words.install.within(unread))
    else:
        rejected = other >= (DOUBT_AT / 4 if strays or scene.has_question else DOUBT_AT)
        scene.doubtful = True
    scene.doubtful = scene.doubtful or rejected or other >= REJECT_AT
    return rejected


def asks_about_something_else(scene: ParseContext, labels: Labels, acts: Sequence[Command]) -> bool:
    """A first question that is worded like ours but names nothing of ours: 呼叫转移怎么计费."""
    asks = only(acts, AskQuestion)
    if scene.focus or not asks or any(ask.products or ask.intent or ask.category for ask in asks):
        return False
    rejected = labels.get("other", 0) >= STRAY_AT and not any(
        isinstance(act, RaiseNeed | SetSlot) for act in acts
    )
    scene.doubtful = scene.doubtful or rejected
    return rejected


def unplaced(
    scene: ParseContext, labels: Labels, named: Sequence[Mention], acts: Sequence[Command]
) -> list[Command]:
    """A message in which no rule found a need or a question."""
    said = scene.message.raw.strip()
    if verdict := talk.verdict(scene):
        return [
            DeclineQuestion(words=said)
            if scene.pending and isinstance(verdict, SayNo)
            else MakeSmallTalk(kind="ok", words=said)
        ]
    if any(mention.stance == "refused" for mention in named):
        return [MakeSmallTalk(kind="ok", words=said) if scene.focus else ClarifyNeed(words=said)]
    scene.doubtful = True
    if any(mention.stance == "near_miss" for mention in named):
        return [GoOffTopic(words=said)]
    if not scene.has_question and not scene.words.off_topic.within(scene.text):
        if (values := needs.foreign(scene)) and scene.strangeness <= FEW_WORDS:
            return list(values)
        if any(
            target.nouns.within(scene.text) or target.after.within(scene.text) for target in scene.pending
        ):
            return [*only(acts, RememberFact), DeclineQuestion(words=said)]
    about = asked_about(named)
    ours = (about and labels.get("other", 0) < REJECT_AT) or scene.words.service.within(scene.text)
    if (
        scene.has_question
        and ours
        and not scene.words.off_topic.within(scene.text)
        and "vague" not in list(labels)[:1]
    ):
        return [AskQuestion(topic="knowledge", intent=about, words=said)]
    act = _by_label(scene, labels, said)
    return [act] if isinstance(act, GoOffTopic) else [*only(acts, RememberFact), act]


def _by_label(scene: ParseContext, labels: Labels, said: str) -> Command:
    words = scene.words
    asks = scene.has_question or bool(scene.focus and words.tag_question.within(scene.text))
    label, probability = next(iter(labels.items()))
    ours = words.network.within(scene.text) or words.policy.within(scene.text)
    strays = words.off_topic.within(scene.text)
    if not (scene.focus or strays) and words.line_speed.within(scene.text) and scene.strangeness <= FEW_WORDS:
        return ClarifyNeed(
            candidates=tuple(i for i, cues in words.scenarios.items() if cues.line), words=said
        )
    unrelated = label == "other" and (probability > 0.5 or not ours) and (scene.strangeness or strays)
    far_off = probability > REJECT_AT and not words.figure.within(scene.visible())
    errand = words.errand.within(scene.text) and not asks
    if unrelated and (not scene.focus or strays or errand or far_off):
        return GoOffTopic(words=said)
    if scene.focus and not asks and not strays and words.figure.within(scene.visible()):
        return MakeSmallTalk(kind="unread", words=said)
    if label == "smalltalk" and not ours:
        return MakeSmallTalk(kind="help" if asks else "ok", words=said)
    if strays and not ours:
        return GoOffTopic(words=said)
    if (label == "knowledge" and (asks or ours)) or (asks and (scene.focus or (ours and label != "vague"))):
        return AskQuestion(topic="knowledge", words=said)
    if scene.focus or (label == "remark" and not ours):
        return MakeSmallTalk(kind="ok", words=said)
    return ClarifyNeed(
        candidates=tuple(i for i, p in labels.items() if i in words.scenarios and p > LIKELY_AT), words=said
    )

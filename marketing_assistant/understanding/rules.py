"""The rules' reading of a message, from the most particular rule to the classifier's guess."""

from collections.abc import Callable, Sequence

from marketing_assistant.dialogue.acts import (
    Act,
    Affirm,
    Ask,
    Chat,
    Decline,
    Deny,
    Drop,
    Give,
    Note,
    OutOfScope,
    Raise,
    Topic,
    Vague,
    only,
)
from marketing_assistant.understanding import needs, notes, talk
from marketing_assistant.understanding.mentions import Mention, mentions
from marketing_assistant.understanding.products import Names, product_question
from marketing_assistant.understanding.scene import Scene

Classify = Callable[[str], dict[str, float]]
RAISE_AT, SWITCH_AT, REJECT_AT = 0.45, 0.7, 0.8
"""The classifier's probability at which it raises a first scenario, raises another, and overrules a cue."""
DOUBT_AT = 0.25
"""The same, for a cue in a message that shows no other sign of a need."""
MAX_UNEXPLAINED = 6
_PRICE_TOPICS: tuple[Topic, ...] = ("cheaper", "upgrade", "too_dear", "quote")


def read(scene: Scene, names: Names, classify: Classify) -> list[Act]:
    if decided := _whole_message(scene):
        return decided
    closing: list[Act] = [act for act in (talk.goodbye(scene), *talk.requests(scene)) if act]
    asides: list[Act] = [*notes.notes(scene)]
    if _is_off_topic(scene):
        return closing or [OutOfScope(words=scene.message.raw.strip())]
    question = product_question(scene, names)
    named = mentions(scene)
    wanted = [m for m in named if m.stance == "wanted" and not (question and _is_asked_about(scene, m))]
    labels = classify(scene.text)
    if not wanted and not question and not closing:
        wanted = _guessed(scene, labels, named)
    asides += notes.terms(scene)
    acts: list[Act] = [*_scenario_acts(scene, named, wanted), *needs.given(scene, wanted)]
    if acts and _is_rejected(scene, labels, acts):
        return closing or [OutOfScope(words=scene.message.raw.strip())]
    acts += [question] if question else _questions(scene, named, bool(acts or asides))
    acts += [act for act in talk.remarks(scene) if not isinstance(act, Decline) or _is_awaited(scene)]
    told = [act for act in (*acts, *asides) if not isinstance(act, Chat) and getattr(act, "kind", "") != "customer"]
    if not told and not closing and (scene.words.unexplained(scene.unread()) or not (acts or asides) or named):
        return _unplaced(scene, labels, named, [*acts, *asides])
    return [*acts, *asides, *closing]


def is_complete(scene: Scene) -> bool:
    """Whether the rules guessed nothing and left almost nothing unread."""
    unread = scene.unread()
    if scene.doubtful or scene.words.unread_danger.within(scene.words.harmless.removed(unread)):
        return False
    return scene.words.unexplained(scene.words.harmless.removed(unread)) <= MAX_UNEXPLAINED


def _whole_message(scene: Scene) -> list[Act]:
    """Readings that leave nothing else to look for."""
    state = scene.state
    if not any(letter.isalnum() for letter in scene.text):
        return [Chat(kind="ok")]
    if end := talk.next_customer(scene):
        scene.hide(0, len(scene.text))
        return [end]
    if (state.flow or state.held or state.offered) and (verdict := talk.verdict(scene)):
        skips = state.flow and state.flow.stage == "details" and scene.words.decline.within(scene.text)
        return [Decline(words=verdict.words) if skips else verdict]
    if state.flow and state.flow.stage == "details" and (details := notes.details(scene)):
        scene.hide(0, len(scene.text))
        return list(details)
    if state.held and (chosen := _chosen(scene, state.held.candidates or tuple(scene.words.scenarios))):
        scene.hide(0, len(scene.text))
        return [Raise(intent=chosen, words=scene.message.raw.strip())]
    return []


def _chosen(scene: Scene, candidates: Sequence[str]) -> str | None:
    """The scenario picked from those on offer, by position or by a short name such as 办公."""
    text = scene.words.padding.removed(scene.text).strip(" 。.!")
    for intent, cue in zip(candidates, (scene.words.first_one, scene.words.second_one), strict=False):
        if cue.fills(text):
            return intent
    return next((intent for intent in candidates if text in scene.scenarios[intent].aliases), None)


def _is_awaited(scene: Scene) -> bool:
    return bool(scene.focus or scene.state.flow)


def _is_off_topic(scene: Scene) -> bool:
    """A consumer matter or an errand, unless a scenario is plainly asked for beside it."""
    words, text = scene.words, scene.text
    if not words.not_for_us.within(text):
        return False
    own = [c for c in scene.message.clauses if not words.not_for_us.within(c.text)]
    for clause in own:
        for cues in words.scenarios.values():
            asked = cues.cues.within(clause.text) and not cues.near_misses.within(clause.text)
            if asked and (not cues.line or words.business.within(text) or scene.focus):
                return False
    if scene.focus and any(t.nouns.within(c.text) and t.slot.kind != "money" for c in own for t in scene.pending):
        return False
    scene.doubtful = any(cues.cues.within(text) for cues in words.scenarios.values())
    scene.explain(0, len(text))
    return True


def _is_asked_about(scene: Scene, mention: Mention) -> bool:
    return bool(scene.words.product_cue.within(mention.clause.text)) or len(mention.clause.text) <= mention.end - mention.start + 1


def _guessed(scene: Scene, labels: dict[str, float], named: Sequence[Mention]) -> list[Mention]:
    """A need described without its name. It takes a hint as well as the classifier."""
    words = scene.words
    intent, probability = next(iter(labels.items()))
    if intent not in words.scenarios or intent == scene.focus or any(m.intent == intent for m in named):
        return []
    cues = words.scenarios[intent]
    hints = list(cues.hints.every(scene.visible()))
    if not hints and (scene.scenarios[intent].words.hints or probability < SWITCH_AT):
        return []
    if probability < (SWITCH_AT if scene.focus else RAISE_AT) or all(map(scene.enquires, scene.message.clauses)):
        return []
    start, end = hints[0].span() if hints else (0, len(scene.text))
    if scene.focus:
        turns = words.new_matter.within(scene.text) or (words.also.within(scene.text) and not cues.line)
        own = words.scenarios[scene.focus].hints.within(scene.text)
        if not turns and (cues.line or own or len(hints) < 2 or scene.supposes(start)):
            scene.doubtful = True
            return []
    scene.doubtful = scene.guessed = True
    return [Mention(intent, start, end, scene.message.clause(start), cues.line)]


def _is_rejected(scene: Scene, labels: dict[str, float], acts: Sequence[Act]) -> bool:
    """Whether the cues or figures are about something else: 宽带的凉鞋, 8个人的午饭."""
    words, unread, other = scene.words, scene.unread(), labels.get("other", 0)
    if words.unexplained(words.harmless.removed(unread)) < 3 or scene.guessed or only(acts, Drop):
        return False
    if not only(acts, Raise):
        return other >= REJECT_AT and bool(words.off_topic.within(unread) and words.errand.within(scene.text))
    if only(acts, Give) or words.need_sign.within(unread) or any(act.intent in scene.raised for act in only(acts, Raise)):
        rejected = other >= REJECT_AT and not (only(acts, Give) or words.network.within(unread) or words.install.within(unread))
    else:
        odd = any(map(scene.asks, scene.message.clauses)) or words.off_topic.within(unread)
        rejected = other >= (DOUBT_AT / 4 if odd else DOUBT_AT)
        scene.doubtful = True
    scene.doubtful = scene.doubtful or rejected
    return rejected


def _scenario_acts(scene: Scene, named: Sequence[Mention], wanted: Sequence[Mention]) -> list[Act]:
    """The last stance on each scenario stands."""
    last = {m.intent: m for m in sorted((*named, *wanted), key=lambda m: m.start) if m in wanted or m.stance == "refused"}
    quote = scene.message.quote
    acts: list[Act] = [
        Raise(intent=intent, words=quote(m.start, m.end))
        for intent, m in {m.intent: m for m in wanted}.items()
        if last[intent].stance != "refused"
    ]
    refused = [m for m in last.values() if m.stance == "refused" and m.intent in scene.raised]
    acts += [Drop(intent=m.intent, words=quote(m.clause.start, m.clause.end)) for m in refused]
    if not named and scene.focus and (cue := scene.words.drop_this.within(scene.text)):
        scene.hide(*cue.span())
        acts.append(Drop(intent=scene.focus, words=quote(*cue.span())))
    return acts


def _questions(scene: Scene, named: Sequence[Mention], has_need: bool) -> list[Act]:
    """A request about the quote, and the clauses that ask about our service."""
    words, message = scene.words, scene.message
    about = next((mention.intent for mention in named if mention.stance == "asked_about"), None)
    topics: dict[Topic, list[str]] = {}
    for clause in message.clauses[-1:] if message.is_log else message.clauses:
        topic = next((t for t in _PRICE_TOPICS if getattr(words, f"ask_{t}").within(clause.text)), None)
        if topic == "quote" and words.off_topic.within(clause.text) and not has_need:
            continue
        if topic == "too_dear" and words.about_theirs.within(clause.text + scene.text[:40]) and has_need:
            continue
        if scene.enquires(clause) or words.objection.within(clause.text):
            topic = topic if topic == "too_dear" else "knowledge"
        elif topic == "quote" and about and about not in scene.raised and not has_need:
            topic = "product"
        elif topic == "quote" and not has_need and words.unexplained(words.ask_quote.removed(words.harmless.removed(clause.text))) > 3:
            topic = "quote" if scene.focus and not scene.asks(clause) else None
        elif topic is None and has_need and scene.asks(clause) and _is_open_question(scene, clause.start, clause.end):
            topic = "knowledge"
        if topic:
            scene.explain(clause.start, clause.end)
            topics.setdefault(topic, []).append(message.quote(clause.start, clause.end))
    return [Ask(topic=topic, intent=about, words=" ".join(said)) for topic, said in topics.items()]


def _is_open_question(scene: Scene, start: int, end: int) -> bool:
    """A question beside a need that asks more than "can you do it?"."""
    unread = scene.unread(start, end)
    if unread != scene.text[start:end] or scene.supposes(start):
        return False
    return scene.words.unexplained(scene.words.harmless.removed(scene.words.question.removed(unread))) > 1


def _unplaced(scene: Scene, labels: dict[str, float], named: Sequence[Mention], acts: Sequence[Act]) -> list[Act]:
    """A message in which no rule found a need or a question."""
    words, said = scene.words, scene.message.raw.strip()
    if verdict := talk.verdict(scene):
        declines = scene.pending and isinstance(verdict, Deny)
        return [Decline(words=said) if declines else Chat(kind="ok") if isinstance(verdict, Affirm) else verdict]
    if any(mention.stance == "refused" for mention in named):
        return [Chat(kind="ok", words=said)] if scene.focus else [Vague(words=said)]
    scene.doubtful = True
    asks = any(map(scene.asks, scene.message.clauses))
    label = max(labels, key=lambda name: labels[name])
    missed = any(mention.stance == "near_miss" for mention in named)
    strange = words.unexplained(words.harmless.removed(scene.unread()))
    if not asks and not missed and strange <= 4 and (values := needs.foreign(scene)):
        return list(values)
    ours = words.network.within(scene.text) or words.policy.within(scene.text)
    stray = missed or words.off_topic.within(scene.text) or words.errand.within(scene.text)
    if not asks and not words.off_topic.within(scene.text) and any(t.nouns.within(scene.text) or t.after.within(scene.text) for t in scene.pending):
        return [*only(acts, Note), Decline(words=said)]
    if scene.focus and label == "other" and not (asks or stray or labels[label] > REJECT_AT):
        label = "remark"
    if missed or (label == "other" and (labels[label] > 0.5 or not ours) and (strange or words.off_topic.within(scene.text))):
        return [OutOfScope(words=said)]
    if label == "smalltalk":
        return list(only(acts, Chat)) or [Chat(kind="help" if asks else "ok", words=said)]
    if label == "knowledge" and (asks or ours) or (asks and (scene.focus or (ours and label != "vague"))):
        return [Ask(topic="knowledge", words=said)]
    if scene.focus:
        return [*only(acts, Note), Chat(kind="ok", words=said)]
    if label == "remark" and not ours:
        return list(acts) or [Chat(kind="ok", words=said)]
    likely = [name for name, probability in labels.items() if name in words.scenarios and probability > 0.25]
    return [*only(acts, Note), Vague(candidates=tuple(likely), words=said)]

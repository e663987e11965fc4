"""The rules' reading of a message, from the most particular rule to the classifier's guess."""

from collections.abc import Callable, Sequence

from marketing_assistant.dialogue.commands import (
    Command,
    DeclineQuestion,
    DropNeed,
    GoOffTopic,
    MakeSmallTalk,
    RaiseNeed,
    RememberFact,
    SayYes,
    SetSlot,
    only,
)
from marketing_assistant.understanding import guesses, needs, notes, talk
from marketing_assistant.understanding.mentions import Mention, mentions
from marketing_assistant.understanding.products import Names, product_question
from marketing_assistant.understanding.questions import questions
from marketing_assistant.understanding.scene import ParseContext

Classify = Callable[[ParseContext], dict[str, float]]
MAX_UNEXPLAINED = 6


def read(scene: ParseContext, names: Names, classify: Classify) -> list[Command]:
    acts = _own_acts(scene, names, classify)
    return [*acts, *_said_before(scene, acts)]


def _said_before(scene: ParseContext, acts: Sequence[Command]) -> list[SetSlot]:
    """The values of a vague message, when this one does nothing but settle its scenario."""
    held = scene.state.held
    if not (held and held.words) or len(acts) != 1 or scene.strangeness:
        return []
    agreed = held.candidates if isinstance(acts[0], SayYes) else ()
    chosen = [act.intent for act in only(acts, RaiseNeed)] or agreed
    if len(chosen) != 1:
        return []
    earlier = ParseContext(held.words, scene.state, scene.scenarios, scene.words, scene.today)
    list(notes.notes(earlier))  # Sets phone numbers and deadlines aside.
    return needs.given(earlier, [Mention(chosen[0], 0, 0, earlier.message.clauses[0])])


def _own_acts(scene: ParseContext, names: Names, classify: Classify) -> list[Command]:
    if decided := _whole_message(scene):
        return decided
    closing: list[Command] = [act for act in (talk.goodbye(scene), *talk.requests(scene)) if act]
    off_topic = closing or [GoOffTopic(words=scene.message.raw.strip())]
    asides: list[Command] = [*notes.notes(scene)]
    if _is_off_topic(scene):
        return off_topic
    question = product_question(scene, names)
    named = mentions(scene)
    wanted = [m for m in named if m.stance == "wanted" and not (question and _is_asked_about(scene, m))]
    labels = classify(scene)
    links = any(note.kind == "site_link" for note in only(asides, RememberFact))
    if not (wanted or question or closing or links):
        wanted = _gone_back(scene) or guesses.scenario(scene, labels, named) or guesses.by_its_values(scene)
    restated = needs.restated_period(scene)
    asides += [] if restated else notes.terms(scene)
    acts: list[Command] = [*_scenario_acts(scene, named, wanted), *(restated or needs.given(scene, wanted))]
    if acts and guesses.is_about_something_else(scene, labels, acts):
        return off_topic
    acts += [question] if question else questions(scene, named, bool(acts or asides))
    if guesses.asks_about_something_else(scene, labels, acts):
        return off_topic
    acts += [act for act in talk.remarks(scene) if not isinstance(act, DeclineQuestion) or _is_awaited(scene)]
    acts += [*asides, *closing]
    is_small_talk = acts and not named and not scene.words.unexplained(scene.unread())
    return (
        acts if is_small_talk or any(map(_is_a_point, acts)) else guesses.unplaced(scene, labels, named, acts)
    )


def _is_a_point(act: Command) -> bool:
    """Whether the act could be what a longer message is for."""
    return not isinstance(act, MakeSmallTalk) and not (
        isinstance(act, RememberFact) and act.kind == "customer"
    )


def is_complete(scene: ParseContext, acts: Sequence[Command]) -> bool:
    """Whether the rules guessed nothing and left almost nothing unread, and less if they change a value."""
    changes = any(give.slot in scene.state.needs.get(give.intent, {}) for give in only(acts, SetSlot))
    risky = scene.words.unread_danger.within(scene.words.harmless.removed(scene.unread()))
    return not (scene.doubtful or risky) and scene.strangeness <= (1 if changes else MAX_UNEXPLAINED)


def _whole_message(scene: ParseContext) -> list[Command]:
    """Readings that leave nothing else to look for."""
    state = scene.state
    if not any(letter.isalnum() for letter in scene.text):
        return [MakeSmallTalk(kind="ok")]
    end = talk.next_customer(scene)
    if end and (state.needs or state.customer or state.notes or not end.rest):
        scene.hide(0, len(scene.text))
        return [end]
    if (state.flow or state.held or state.offered) and (verdict := talk.verdict(scene)):
        skips = state.flow and state.flow.stage == "details" and scene.words.decline.within(scene.text)
        return [DeclineQuestion(words=verdict.words) if skips else verdict]
    if state.flow and state.flow.stage == "details" and (details := notes.details(scene)):
        scene.hide(0, len(scene.text))
        return list(details)
    if state.held and (chosen := _chosen(scene, state.held.candidates or tuple(scene.words.scenarios))):
        scene.hide(0, len(scene.text))
        return [RaiseNeed(intent=chosen, words=scene.message.raw.strip())]
    return []


def _chosen(scene: ParseContext, candidates: Sequence[str]) -> str | None:
    """The scenario picked from those on offer, by position or by a short name such as 办公."""
    text = scene.words.padding.removed(scene.text).strip(" 。.!")
    for intent, cue in zip(candidates, (scene.words.first_one, scene.words.second_one), strict=False):
        if cue.fills(text):
            return intent
    return next((intent for intent in candidates if text in scene.scenarios[intent].aliases), None)


def _is_awaited(scene: ParseContext) -> bool:
    return bool(scene.focus or scene.state.flow)


def _is_off_topic(scene: ParseContext) -> bool:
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
    if scene.focus and any(
        t.nouns.within(c.text) and t.slot.kind != "money" for c in own for t in scene.pending
    ):
        return False
    scene.doubtful = any(cues.cues.within(text) for cues in words.scenarios.values())
    scene.explain(0, len(text))
    return True


def _is_asked_about(scene: ParseContext, mention: Mention) -> bool:
    return (
        bool(scene.words.product_cue.within(mention.clause.text))
        or len(mention.clause.text) <= mention.end - mention.start + 1
    )


def _gone_back(scene: ParseContext) -> list[Mention]:
    cue = scene.words.go_back.within(scene.text)
    if cue is None or len(scene.raised) < 2:
        return []
    scene.explain(*cue.span())
    earlier = next(iter(scene.state.needs)) if scene.words.at_first.within(cue[0]) else scene.raised[1]
    return [Mention(earlier, *cue.span(), scene.message.clause(cue.start()))]


def _scenario_acts(scene: ParseContext, named: Sequence[Mention], wanted: Sequence[Mention]) -> list[Command]:
    """The last stance on each scenario stands."""
    stances = [*wanted, *(mention for mention in named if mention.stance == "refused")]
    last = {mention.intent: mention for mention in sorted(stances, key=lambda mention: mention.start)}
    quote = scene.message.quote
    acts: list[Command] = [
        RaiseNeed(intent=intent, words=quote(m.start, m.end))
        for intent, m in {m.intent: m for m in wanted}.items()
        if last[intent].stance != "refused"
    ]
    refused = [m for m in last.values() if m.stance == "refused" and m.intent in scene.raised]
    acts += [DropNeed(intent=m.intent, words=quote(m.clause.start, m.clause.end)) for m in refused]
    only_kept = any(scene.words.keep_only.closes(scene.message.before(m.start)) for m in wanted)
    if only_kept and scene.words.the_rest.within(scene.text):
        acts += [DropNeed(intent=i, words=scene.message.raw.strip()) for i in scene.raised if i not in last]
    if not named and scene.focus and (cue := scene.words.drop_this.within(scene.text)):
        scene.hide(*cue.span())
        acts.append(DropNeed(intent=scene.focus, words=quote(*cue.span())))
    return acts

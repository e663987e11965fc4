"""The scenarios that a visit may be about, by all that was said and not by one message's cues."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from marketing_assistant.dialogue.commands import (
    DropNeed,
    EndVisit,
    GoOffTopic,
    RaiseNeed,
    RememberFact,
    SetSlot,
    StartFlow,
    Undo,
    only,
)
from marketing_assistant.understanding.reducing.fitting.cue_roles import is_denied
from marketing_assistant.understanding.reviewing.candidate import Candidate, Kind, ReadTurn, Weighed, graded
from marketing_assistant.understanding.spans.span import Span

LEARNT = frozenset(("live_streaming", "leased_line", "broadband", "office", "surveillance"))
"""The scenarios of the training visits. A team's own is left to the scorer, which knows its examples."""
RAISE, DROP, STRIKE = 0.5, 0.6, 0.33
"""The chances above which a scenario is raised or dropped, and below which the reading's is not."""
_POSSIBLE = 0.03
_SHORTEST_STORY = 16
"""Fewer characters with no cue are a vague wish or a question, and no ground to pick a scenario."""
_MOST_CHARACTERS, _MOST_CUES = 120, 4


def scenario_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    message, had = turn.message, turn.message.state.needs
    raised = [each for each in only(turn.commands, RaiseNeed) if each.intent not in had]
    in_play = {*had, *(each.intent for each in raised), *(span.intent for span in message.spans)}
    in_play |= {each for each in message.words.scenarios if turn.scores.subjects.get(each, 0) > _POSSIBLE}
    is_no_sale = any(isinstance(each, EndVisit | StartFlow | GoOffTopic | Undo) for each in turn.commands)
    if is_no_sale or message.state.flow or message.state.sites or not in_play <= {*LEARNT, None}:
        return
    kind: Kind = "further need" if had else "first need"
    for intent in sorted(LEARNT & message.words.scenarios.keys()):
        read = [each for each in raised if each.intent == intent]
        dropped = [each for each in only(turn.commands, DropNeed) if each.intent == intent]
        if intent in had and (dropped or _may_be_over(turn, intent)):
            added = [] if dropped else [DropNeed(intent=intent, words=message.typed)]
            yield Candidate("drop", (intent,), False, _signs(turn, intent, raised), added, dropped)
        elif intent not in had and (read or _is_possible(turn, intent)):
            wish = [] if read else [RaiseNeed(intent=intent, words=message.typed)]
            yield Candidate(kind, (intent,), True, _signs(turn, intent, raised), wish, read)


def verdicts(found: Sequence[Weighed]) -> dict[str, bool]:
    """Whether each scenario is wanted, where that differs from the reading. At most one is added."""
    wishes = [each for each in found if each.candidate.outcome and each.candidate.added]
    best = max(wishes, key=lambda each: each.chance, default=None)
    wanted = {best.candidate.matter[0]: True} if best and best.chance > RAISE else {}
    least = 1 - RAISE if wanted else STRIKE
    for chance, each in found:
        if each.read and chance < (least if each.outcome else STRIKE):
            wanted[each.matter[0]] = not each.outcome
        elif each.kind == "drop" and each.added and chance > DROP:
            wanted[each.matter[0]] = False
    return wanted


def _is_possible(turn: ReadTurn, intent: str) -> bool:
    """Whether something points to it that is neither denied nor a request outside the scenarios."""
    message = turn.message
    is_a_link = any(each.kind == "site_link" for each in only(turn.commands, RememberFact))
    if is_a_link or any(span.type == "unlisted" for span in message.spans):
        return False
    if not message.in_a_sale and all(clause.may_ask for clause in message.parse.clauses[-2:]):
        return False
    if cues := [span for span in message.spans if span.intent == intent]:
        return not any(_is_set_aside(turn, cue) for cue in cues)
    if message.state.needs:
        return turn.scores.subjects.get(intent, 0) > _POSSIBLE or any(
            intent in each.product.intents and message.state.needs.keys().isdisjoint(each.product.intents)
            for each in turn.mentions[0]
            if each.by == "name"
        )
    is_a_story = sum(len(parse.text) for parse in turn.parses) >= _SHORTEST_STORY
    return is_a_story and any(
        each.get(intent, 0) > _POSSIBLE for each in (turn.scores.subjects, *turn.subjects)
    )


def _is_set_aside(turn: ReadTurn, cue: Span) -> bool:
    message = turn.message
    is_refused = is_denied(message, cue) or message.clause(cue).has("unwanted", "cancel")
    return is_refused or turn.is_ruled_out(cue) or (message.in_a_sale and message.supposes(cue.clause))


def _may_be_over(turn: ReadTurn, intent: str) -> bool:
    """It is named beside another need, or it was only ever guessed and this message points elsewhere."""
    message = turn.message
    stated = (x for x in message.spans if not (message.supposes(x.clause) or message.clause(x).may_ask))
    named = {span.intent for span in stated if span.intent}
    if intent in named:
        return len({*turn.message.state.needs, *named}) > 1
    return bool(named) and turn.is_whole and not turn.names(intent)


def _signs(turn: ReadTurn, intent: str, raised: Sequence[RaiseNeed]) -> list[str]:
    message, words = turn.message, turn.message.words.scenarios[intent]
    had, others = message.state.needs, [each.intent for each in raised if each.intent != intent]
    cues = [span for span in message.spans if span.intent == intent][:_MOST_CUES]
    own = [
        f"turn {min(len(turn.earlier), 2)}",
        f"cues {min(len(cues), 2)} hints {bool(words.hints.search(message.parse.text))}",
        f"guessed {any(each.guessed for each in raised if each.intent == intent)}",
        f"values {min(sum(each.intent == intent for each in only(turn.commands, SetSlot)), 3)}",
        f"known {min(len(had.get(intent, ())), 2)} a guess {message.state.guessed == intent}",
        *(f"beside {each} named {turn.names(each)}" for each in had if each != intent),
        *(f"with {each}" for each in others or ["nothing"]),
        *graded("subject", turn.scores.subjects.get(intent, 0)),
        *graded("earlier subject", max((each.get(intent, 0) for each in turn.subjects), default=0)),
        *(f"cue {span.text} {message.role(span)}" for span in cues),
        *(f"has act {act}" for act in set(message.labels.acts)),
    ]
    for age, (parse, mentioned) in enumerate(zip(turn.parses, turn.mentions, strict=True)):
        when = "earlier" if age else "now"
        own += [f"{when} cue of {span.intent}" for span in parse.spans if span.intent]
        own += [f"{when} {span.type} {slot.name}" for span in parse.spans for slot in span.slots]
        own += [f"{when} {span.type}" for span in parse.spans]
        own += [f"{when} {each.by} of its own {intent in each.product.intents}" for each in mentioned]
        own += [f"{when} hint"] * bool(words.hints.search(parse.text))
    text = re.sub(r"\d+", "0", " ".join(parse.text for parse in turn.parses[: 1 if had else 2]))
    said = [a + b for a, b in pairwise(text[:_MOST_CHARACTERS]) if (a + b).isalnum()]
    of_cues = [sign for span in cues for sign in turn.signs_of(span)]
    return [intent, *own, *of_cues, *(f"{intent} {each}" for each in (*own, *said))]

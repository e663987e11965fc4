"""The scenarios that a message asks for, by their cues or by what it describes."""

from collections.abc import Sequence
from itertools import islice

from marketing_assistant.dialogue.commands import (
    Command,
    SetSlot,
)
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import noun_after
from marketing_assistant.understanding.spans.span import Span


def is_hinted(message: LabelledMessage, intent: str) -> bool:
    return bool(message.words.scenarios[intent].hints.search(message.parse.text))


def in_place_of_a_guess(message: LabelledMessage) -> list[Span]:
    """The cue of another scenario, where the one in focus was only guessed and nothing here bears it out."""
    guess = message.state.guessed
    if guess is None or guess != message.state.focus or is_hinted(message, guess):
        return []
    # A shop with cameras still needs its broadband, but a guessed leased line gives way to anything.
    kinds = ["line"] if message.is_about_a_line else ["use"]
    kinds += ["use"] if message.scenarios[guess].sizing.own_line else []
    cues = [span for span in message.spans if span.type in kinds and span.intent]
    if any(cue.intent == guess for cue in cues) or any(each.has("also") for each in message.parse.clauses):
        return []
    stated = (cue for cue in cues if not (message.clause(cue).may_ask or message.clause(cue).has(*DENYING)))
    return list(islice(stated, 1)) or _counted_elsewhere(message, guess)


def _counted_elsewhere(message: LabelledMessage, guess: str) -> list[Span]:
    """The scenario whose own noun is counted, where a line was guessed: 16间客房 is for Wi-Fi."""
    known = message.words.scenarios
    nouns = (noun_after(message, span) for span in message.spans if span.type == "count")
    slots = {slot.name for noun in nouns if noun for slot in noun.slots} - known[guess].slots.keys()
    owners = [intent for intent, each in known.items() if not slots.isdisjoint(each.slots)]
    is_its_own = len(owners) == 1 and slots.isdisjoint(message.scenarios[owners[0]].ask)
    return [_whole(message, owners[0])] if is_its_own and known[guess].line else []


def wanted_cues(message: LabelledMessage) -> list[Span]:
    """The cues that are asked for or, with none, a stand-in for the scenario that the message describes."""
    cues = [span for span in message.having("want") if span.intent]
    cues = [cue for cue in cues if not _is_being_replaced(message, cue, cues)]
    if message.in_a_sale:
        cues = [cue for cue in cues if cue.intent in message.state.needs or _is_asked_for(message, cue)]
    elif not cues and message.labels.subject != "other":
        cues = _lines_named(message) or _uses_of_our_line(message)
        cues = cues or [span for span in message.spans if span.type == "use" and message.parse.is_log][:1]
    subject, raised = message.labels.subject, message.situation.raised
    if back := len(raised) > 1 and not cues and message.words["go_back"].search(message.parse.text):
        intent = next(iter(message.state.needs)) if back["first"] else raised[1]
        return [Span(*back.span(), "use", back[0], intent=intent)]
    if not raised and subject in message.scenarios and not message.scenarios[subject].words.cues:
        cues = [cue for cue in cues if cue.intent == subject]  # A team's scenario has examples for cues.
    refused = any(span.intent == subject and message.role(span) != "no" for span in message.spans)
    described = subject in message.scenarios and not cues and not refused and subject not in raised
    if (
        described
        and not any(message.clauses("unlisted"))
        and not (raised and message.words.scenarios[subject].line)
    ):
        edits = message.having("choose", "add", "count") and not message.having("set")
        is_a_bare_change = all(each.has("swap") for each in message.parse.clauses) and not raised
        if is_a_bare_change and not is_hinted(message, subject):
            return []  # 改成8台 is about an earlier deal, and tells no need.
        return [] if edits else [_whole(message, _closest(message, subject))]
    return cues


def _is_being_replaced(message: LabelledMessage, cue: Span, cues: Sequence[Span]) -> bool:
    """The 宽带 of 把宽带升成专线 is only what they have today."""
    others = (each for each in cues if each.type == cue.type == "line" and each.intent != cue.intent)
    return any(
        each.start > cue.start
        and message.words["replaced_by"].search(message.parse.text, cue.end, each.start)
        for each in others
    )


def as_reviewed(message: LabelledMessage, cues: Sequence[Span]) -> list[Span]:
    kept = [cue for cue in cues if message.verdicts.get(cue.intent or "", True)]
    for intent, is_wanted in message.verdicts.items():
        if is_wanted and intent not in message.state.needs:
            kept.append(next((s for s in message.spans if s.intent == intent), _whole(message, intent)))
    if not message.in_a_sale and any(cue.text for cue in kept):
        kept = [
            cue
            for cue in kept
            if cue.text or message.verdicts.get(cue.intent or "") or is_hinted(message, cue.intent or "")
        ]
    return sorted(kept, key=lambda cue: cue.start)


def _is_asked_for(message: LabelledMessage, cue: Span) -> bool:
    """Whether a further scenario is wanted. A line's customer may only name a use as what it slows down."""
    is_a_symptom = (
        message.is_about_a_line and message.act(cue) == "complaint" and not message.clause(cue).has("also")
    )
    is_debated = cue.type == "line" and any(message.clauses("advice")) and any(message.clauses("objection"))
    return not (message.supposes(cue.clause) or is_a_symptom or is_debated)


def _closest(message: LabelledMessage, subject: str) -> str:
    """A team's own scenario has few examples. It beats a guess where it asks first for what is counted."""
    counted = {slot.name for span in message.having("set") if span.type == "count" for slot in span.slots}
    guess = message.words.scenarios[subject]
    counted = counted if guess.line else counted & guess.slots.keys()
    if not counted.isdisjoint((*message.scenarios[subject].ask, *message.scenarios.common.slots)):
        return subject
    own = (intent for intent, each in message.scenarios.by_intent.items() if not each.words.cues)
    return next((intent for intent in own if counted & {*message.scenarios[intent].ask[:1]}), subject)


def _lines_named(message: LabelledMessage) -> list[Span]:
    """With nothing else asked for, the line that a first message has or needs: 现在用电信企业宽带300M."""
    products = [s for s in message.having("now", "choose") if s.type == "product"]
    products += [
        s for s in message.having("no") if s.type == "line" and message.labels.subject in ("sale", s.intent)
    ]
    return [
        span._replace(intent=intent)
        for span in products[:1]
        for intent, scenario in message.words.scenarios.items()
        if message.labels.acts[span.clause] == "need" and scenario.cues.search(span.text)
    ][:1]


def _uses_of_our_line(message: LabelledMessage) -> list[Span]:
    """What a line that the customer has from us is for, where it has one use."""
    return [
        span._replace(intent=intents[0])
        for span in message.having("choose")
        if span.name and message.words["ours_already"].search(message.clause(span).text)
        if len(intents := span.name.products[0].intents) == 1 and intents[0] in message.scenarios
    ]


def _whole(message: LabelledMessage, intent: str) -> Span:
    return Span(message.parse.clauses[0].start, message.parse.clauses[0].end, "use", "", intent=intent)


def by_its_values(message: LabelledMessage, given: Sequence[Command]) -> list[Span]:
    """A first message that names no scenario, but whose figures only one scenario takes: 8个人，80平."""
    intents = {each.intent for each in given if isinstance(each, SetSlot)}
    hinted = [i for i in intents if is_hinted(message, i)]
    return [_whole(message, hinted[0])] if len(hinted) == 1 else []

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

_SMALL_STAFF = 30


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
    return (
        [_whole(message, owners[0])]
        if len(owners) == 1 and known[guess].line and slots.isdisjoint(message.scenarios[owners[0]].ask)
        else []
    )


def wanted_cues(message: LabelledMessage) -> list[Span]:
    """The cues that are asked for or, with none, a stand-in for the scenario that the message describes."""
    cues = [span for span in message.having("want") if span.intent]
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


def _is_asked_for(message: LabelledMessage, cue: Span) -> bool:
    """Whether a further scenario is wanted. A line's customer may only name a use as what it slows down."""
    is_a_symptom = (
        message.is_about_a_line and message.act(cue) == "complaint" and not message.clause(cue).has("also")
    )
    is_debated = cue.type == "line" and any(message.clauses("advice")) and any(message.clauses("objection"))
    return not (message.supposes(cue.clause) or is_a_symptom or is_debated)


def _closest(message: LabelledMessage, subject: str) -> str:
    """Another scenario outweighs the guessed one where it is hinted at and takes what the message counts.

    So does a team's own, which has no hints, where it asks for that first.
    """
    counted = {slot.name for span in message.having("set") if span.type == "count" for slot in span.slots}
    known = message.words.scenarios
    if message.scenarios[subject].sizing.own_line and _is_only_for_an_address(message, subject):
        return next((intent for intent, each in known.items() if each.line and intent != subject), subject)
    if counted and counted.isdisjoint(known[subject].slots):
        hinted = [i for i in known if is_hinted(message, i) and not counted.isdisjoint(known[i].slots)]
        return (
            hinted[0]
            if len(hinted) == 1 and counted.isdisjoint(message.scenarios[hinted[0]].ask)
            else subject
        )
    counted &= known[subject].slots.keys() - message.scenarios.common.slots.keys()
    if not counted.isdisjoint(message.scenarios[subject].ask):
        return subject
    own = (intent for intent, each in message.scenarios.by_intent.items() if not each.words.cues)
    return next((intent for intent in own if counted & {*message.scenarios[intent].ask[:1]}), subject)


def _is_only_for_an_address(message: LabelledMessage, intent: str) -> bool:
    """A small customer who asks for nothing but a fixed IP needs no dear line."""
    flags = [span for span in message.spans if span.type == "flag"]
    figures = [span for span in message.spans if span.quantity]
    is_small = all(
        each.type == "count" and each.quantity and each.quantity.upper <= _SMALL_STAFF for each in figures
    )
    hints = list(message.words.scenarios[intent].hints.finditer(message.parse.text))
    is_all = all(any(flag.start < hint.end() and hint.start() < flag.end for flag in flags) for hint in hints)
    return bool(hints) and is_all and is_small and len(message.parse.clauses) > 1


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

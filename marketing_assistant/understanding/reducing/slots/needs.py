"""The scenarios that a message raises and drops, and the values that it gives them."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    Command,
    DropNeed,
    RaiseNeed,
    RemoveSite,
    RequestUnlisted,
    SetSlot,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.sites import named_sites
from marketing_assistant.understanding.reducing.slots.values import values
from marketing_assistant.understanding.reducing.slots.wanted import (
    as_reviewed,
    by_its_values,
    in_place_of_a_guess,
    is_hinted,
    wanted_cues,
)
from marketing_assistant.understanding.spans.span import Span


def needs(message: LabelledMessage) -> list[Command]:
    sites = named_sites(message)
    dropped = [drop for drop in _dropped(message) if drop.intent not in message.verdicts]
    wanted = [cue for cue in wanted_cues(message) if not any(_cancels(drop, cue) for drop in dropped)]
    correction = in_place_of_a_guess(message)
    wanted = as_reviewed(message, correction or wanted)
    given = values(message, wanted, sites)
    if not (wanted or message.in_a_sale or message.verdicts):
        wanted = by_its_values(message, given)
        given = values(message, wanted, sites) if wanted else []
    intents = {*message.state.needs, *(cue.intent for cue in wanted)}
    own = [each for each in given if not isinstance(each, SetSlot) or each.intent in intents]
    given = own if own or wanted else given
    unwanted = [intent for intent, is_wanted in message.verdicts.items() if not is_wanted]
    given = [each for each in given if not (isinstance(each, SetSlot) and each.intent in unwanted)]
    if correction and message.state.guessed and message.state.guessed not in message.verdicts:
        unwanted.append(message.state.guessed)
    commands: list[Command] = [
        DropNeed(intent=intent, words=message.typed) for intent in unwanted if intent in message.state.needs
    ]
    for drop in dropped:
        here = [
            site.name for site in sites if site.clause == drop.clause and site.name in message.state.sites
        ]
        if drop.intent in message.state.needs and not any(cue.intent == drop.intent for cue in wanted):
            commands += [
                DropNeed(intent=drop.intent, site=site, words=message.said(drop.clause))
                for site in _or_anywhere(here)
            ]
    for number, clause in message.clauses("drop", "remove"):
        if not message.having("drop", "remove", "sub", clause=number) and not message.supposes(number):
            here = [site.name for site in sites if site.clause == number and site.name in message.state.sites]
            commands += [RemoveSite(site=site, words=message.said(number)) for site in here]
            if (
                not here
                and message.state.focus
                and message.words["this_need"].match(clause.text)
                and not dropped
            ):
                commands.append(DropNeed(intent=message.state.focus, words=message.said(number)))
    if kept := _kept_alone(message, wanted):
        others = message.state.needs.keys() - kept - {drop.intent for drop in dropped}
        commands += [DropNeed(intent=intent, words=message.typed) for intent in sorted(others)]
    for intent, cue in {cue.intent or "": cue for cue in wanted}.items():
        at = dict.fromkeys(each.site for each in given if isinstance(each, SetSlot) and each.intent == intent)
        guessed = not cue.text and not any(
            is_hinted(message, i) for i in {intent, message.labels.subject} & message.words.scenarios.keys()
        )
        named = [site for site in at if site] or [site.name for site in sites if site.clause == cue.clause]
        commands += [
            RaiseNeed(intent=intent, site=site, guessed=guessed, words=message.parse.typed(cue))
            for site in _or_anywhere(named)
        ]
    return [*dict.fromkeys(commands), *given, *_unlisted(message)]


def _kept_alone(message: LabelledMessage, wanted: Sequence[Span]) -> set[str | None]:
    """The scenarios of 只装监控, or of 只留直播，别的都不要."""
    text, clauses = message.parse.text, message.parse.clauses
    if message.words["the_rest"].search(text):
        return {cue.intent for cue in wanted if message.clause(cue).has("only")}
    if any(each.has("compare", "or", "if") for each in clauses) or any(message.clauses("compare")):
        return set()
    cues = [span for span in message.spans if span.intent in message.state.needs]
    first = next((cue for cue in cues if message.words["only_this"].search(text, 0, cue.start)), None)
    if first is None or message.clause(first).inquires or message.clause(first).has("<count>", "asks"):
        return set()
    return {cue.intent for cue in cues if cue.clause == first.clause and cue.start >= first.start}


def _or_anywhere(sites: Sequence[str]) -> Sequence[str | None]:
    return sites or (None,)


def _cancels(drop: Span, cue: Span) -> bool:
    """The last word on a scenario stands."""
    return drop.intent == cue.intent and drop.clause >= cue.clause


def _dropped(message: LabelledMessage) -> list[Span]:
    drops = [span for span in message.having("drop") if span.intent and not message.supposes(span.clause)]
    return [drop for drop in drops if not _is_an_exception(message, drop)]


def _is_an_exception(message: LabelledMessage, drop: Span) -> bool:
    """Whether one place is left out of a need that is asked for: 每家店3个摄像头，总部不装监控."""
    asked = any(cue.intent == drop.intent and cue.clause < drop.clause for cue in message.having("want"))
    about = [each for each in message.sentence(drop.clause) if each.start <= drop.start]
    return asked and any(each.has("<place>") for each in about) and not about[-1].has("correct")


def _unlisted(message: LabelledMessage) -> list[Command]:
    """What no scenario covers. An item that the grammar does not know is named by its whole clause."""
    spans = [
        s for s in message.having("want", "drop") if s.type == "unlisted" and not message.supposes(s.clause)
    ]
    found: list[Command] = [
        RequestUnlisted(
            item=message.parse.typed(s), wanted=message.role(s) == "want", words=message.said(s.clause)
        )
        for s in spans
    ]
    for number, clause in message.clauses("unlisted"):
        if not spans and not message.supposes(number) and not clause.asks:
            item = message.words["asking_for"].sub("", message.said(number), count=1).rstrip("的了吧啊")
            found += [RequestUnlisted(item=item, words=message.said(number))] if item else []
    return found

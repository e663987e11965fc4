"""When a price is held back: it rests on a large guess, or on a plan whose change was not read."""

import re

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import Concession, only
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, quotable
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import accepted

_MOST_GUESSED = 12
"""The devices that may be quoted for one site whose area is worked out from a head count."""


def guessed_area(facts: Facts, quote: Quote) -> str:
    """The area that nobody gave, in words, where many devices follow from it."""
    for intent, part in quote.parts.items():
        area, most = part.requirement.assumed.get("area_m2"), _MOST_GUESSED * part.requirement.sites
        many = any(x.category != LINE and x.quantity > most and not x.pinned for x in quote.lines_of(intent))
        if area and many and "guest_rooms" not in facts.state.needs.get(intent, {}):
            return facts.say.values(intent, {"area_m2": area})
    return ""


def unfounded(facts: Facts, quote: Quote) -> Script:
    """What is said in place of a price that would mislead, until it is chosen or asked for."""
    if prices.signature(quote) in facts.state.told or any(line.pinned for line in quote.lines):
        return Script()
    area = guessed_area(facts, quote)
    if not (area or lacks_its_line(quote) or list(quote.parts) == [facts.state.guessed]):
        return Script()
    note = facts.staff("note.held_back", plan=prices.brief_text(facts.staff, quote))
    return Script(body=facts.say("needs_area") * bool(area), notes=(note,))


def lacks_its_line(quote: Quote) -> bool:
    return any(LINE in part.gaps for part in quote.parts.values()) and all(
        x.category != LINE for x in quote.lines
    )


def missed_change(facts: Facts) -> Script:
    """What is said in place of the plan, while it lacks a change that was named.

    It is said on that turn and at the next total, closing or draft. After that, or once the lines change,
    the plan stands, so that a false alarm cannot block a deal.
    """
    plan, quote, told = facts.plan, facts.offer.quote, facts.state.told
    if quote is None or not quote.lines or plan.entered or plan.dropped or plan.clarify:
        return Script()
    key = f"missed:{prices.names(facts.say, quote)}:"
    if words := _missed_now(facts):
        said = key + words
    else:
        words = next((each.removeprefix(key) for each in reversed(told) if each.startswith(key)), "")
        said = f"queried:{words}"
        closing = accepted(facts) or _wants_a_text(facts) or any(x.topic == "quote" for x in plan.questions)
        if not words or said in told or not closing:
            return Script()
    named = quotable(facts, words)
    body = facts.say("noted.rework_this", words=named) if named else facts.say("noted.rework")
    body = facts.say.sentences([body, facts.say("refused.concession") * bool(facts.offer.request)])
    return Script(body=body, notes=(facts.staff("note.missed", words=words),), told=(said,))


def _wants_a_text(facts: Facts) -> bool:
    return any(wish.kind in ("recap", "itemised", "confirmation") for wish in facts.plan.help)


def _missed_now(facts: Facts) -> str:
    """A price of hers that a text would lack, or a clause that chooses or drops something to no effect."""
    plan = facts.plan
    refused = only((each.command for each in facts.offer.refusals), Concession)
    if _wants_a_text(facts) and (hers := [each.words for each in refused if not each.requested]):
        return hers[0]
    effects = (*plan.recorded, *plan.applied, *plan.what_if, *filter(None, [plan.preferred]))
    if not all(each.words for each in effects):
        return ""
    read = [each.words for each in (*effects, *plan.notes) if each.words]
    for clause in re.findall(r"[^，,。；;！!？?\n]+[？?]?", facts.text):
        stated = cue(facts, "changes_the_plan", clause) and not cue(facts, "question_words", clause)
        if stated and not any(words in clause or clause in words for words in read):
            return str(clause)
    return ""

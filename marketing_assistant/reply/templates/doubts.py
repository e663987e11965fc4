"""When a price is held back because it rests on a large guess."""

from marketing_assistant.catalog.product import LINE
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices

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
    if not (area or lacks_its_line(quote) or _is_only_guessed(facts, quote)):
        return Script()
    note = facts.staff("note.held_back", plan=prices.brief_text(facts.staff, quote))
    return Script(body=facts.say("needs_area") * bool(area), notes=(note,))


def _is_only_guessed(facts: Facts, quote: Quote) -> bool:
    """Nothing hints at the one scenario, or it is a dear line that nobody named or gave a speed for."""
    if len(quote.parts) != 1:
        return False
    (intent,) = quote.parts
    scenario, given = facts.pricer.scenarios[intent], facts.state.needs.get(intent, {})
    is_named = any(word in facts.said_so_far.lower() for word in scenario.aliases)
    is_sized = any(facts.pricer.scenarios.slots(intent)[name].kind == "speed" for name in given)
    return intent == facts.state.guessed or (scenario.sizing.own_line and not (is_named or is_sized))


def lacks_its_line(quote: Quote) -> bool:
    return any(LINE in part.gaps for part in quote.parts.values()) and all(
        x.category != LINE for x in quote.lines
    )

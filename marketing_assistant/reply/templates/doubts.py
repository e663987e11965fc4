"""When a price is held back: it rests on a large guess, or on a plan that was probably misread."""

from dataclasses import replace

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import ChooseProduct, Concession
from marketing_assistant.quoting.editing import is_decision
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, products_named, quotable
from marketing_assistant.reply.facts import Facts, Script, paragraphs, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.relaying import salutation
from marketing_assistant.reply.templates.relevance import drafting
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

_MOST_GUESSED = 12
"""The devices that may be quoted for one site whose area is worked out from a head count."""
_DOUBTED = "doubted"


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


def missed_change(facts: Facts) -> Script:
    """What is said in place of a total, a closing or a draft, while the plan lacks a change that was named.

    It is said on that turn and on one later turn, unless she then plainly asks for the total. After that the
    plan stands, so that a false alarm cannot block a deal.
    """
    plan, quote = facts.plan, facts.offer.quote
    if quote is None or not quote.lines or plan.entered or plan.dropped or plan.clarify:
        return Script()
    wants_a_text = any(wish.kind in ("recap", "itemised", "confirmation") for wish in plan.help)
    refused = (each.command for each in facts.offer.refusals if is_decision(each.command))
    lost = (each.words for each in refused if wants_a_text and isinstance(each, Concession | ChooseProduct))
    words = next(lost, facts.state.unread)
    asks_the_total = any(each.topic == "quote" for each in plan.questions)
    closing = wants_a_text or accepted(facts) or asks_the_total
    said = f"queried:{words}"
    insists = asks_the_total and facts.read_surely and _DOUBTED in facts.state.told
    if not (words and closing) or said in facts.state.told or insists:
        return Script()
    named = quotable(facts, words)
    body = facts.say("noted.rework_this", words=named) if named else facts.say("noted.rework")
    body = facts.say.sentences([body, facts.say("refused.concession") * bool(facts.offer.request)])
    return Script(
        body=body, notes=(facts.staff("note.missed", words=words),), told=(_DOUBTED if plan.unread else said,)
    )


def without_a_misfit(facts: Facts, script: Script, list_prices: str) -> Script:
    """Where the quote is probably not the one being talked of, what states it moves to the note.

    `list_prices` are those of the products that the message names, which hold whatever the plan is.
    She gets the rest by asking plainly or pressing a button, and that quote is then doubted no more.
    """
    quote, told = facts.offer.quote, facts.state.told
    if quote is None or not quote.lines or facts.route in ("product", "clarify"):
        return script
    parts, checked = script.body.split("\n\n"), f"checked:{prices.signature(quote)}"
    if checked in told or not (priced := [part for part in parts if _states(facts, quote, part)]):
        return script
    if facts.plan.applied and {each.name for each in products_named(facts)} >= set(quote.products):
        return script + Script(told=(checked,))  # She has just spelled out the whole plan.
    if not facts.quote_doubted:
        return script + Script(told=(checked,) * (facts.read_surely and _DOUBTED in told))
    opening = salutation(facts) if drafting(facts) else facts.say("noted.thanks") * accepted(facts)
    is_awaited = opening or priced == parts or cue(facts, "names_a_price") or cue(facts, "how_much")
    promise = rows([opening + list_prices, facts.say("noted.recheck")]) if list_prices else ""
    promise = promise or (opening + facts.say("noted.recheck")) * bool(is_awaited)
    return replace(
        script,
        body=paragraphs(promise if part == priced[0] else "" if part in priced else part for part in parts),
        notes=(facts.staff("note.misfit", text=" ".join(" ".join(priced).split())), *script.notes),
        products=(),
        told=(*(key for key in script.told if not key.startswith(("quote:", "product:"))), _DOUBTED),
    )


def _states(facts: Facts, quote: Quote, text: str) -> bool:
    """Whether some words name a product of the quote, or a sum that no passage gave."""
    if any(name in text for name in quote.products):
        return True
    passages = (each for lookup in facts.lookups for each in (*lookup.passages, lookup.backing) if each)
    given = " ".join((facts.text, *(each.text for each in passages)))
    sums = {each.value for each in quantities(folded(text)) if each.dimension == "money"}
    return bool(sums and sums - {each.value for each in quantities(folded(given))})

"""A quote that was probably misread: nothing of it goes to the customer, who is promised the figures."""

from dataclasses import replace

from marketing_assistant.dialogue.commands import ChooseProduct, Concession
from marketing_assistant.quoting.editing import is_decision
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import clauses, cue, products_named
from marketing_assistant.reply.facts import Facts, Script, paragraphs, rows
from marketing_assistant.reply.templates import prices, recall, sums
from marketing_assistant.reply.templates.commitments import volume_text
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.products import list_prices_text
from marketing_assistant.reply.templates.relevance import drafting, wants_a_discount
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

DOUBTED = "doubted"
"""In `State.told`, a reply has held a quote back."""
_CHECKED = "checked:"
"""There too, the lead of a quote that was vouched for."""
_STILL_LIKELY = 0.65
"""The chance of an earlier misreading at which a quote that was held back stays so."""
_NOT_OF_THE_QUOTE = (
    "playbook:",
    "source:",
    "fallback:",
    "limit:",
    recall.REQUEST,
    recall.PROMISE,
    recall.UNANSWERED,
)


def in_doubt(facts: Facts) -> bool:
    """Whether the quote may not be the one being talked of, and nobody has vouched for it."""
    quote, state = facts.offer.quote, facts.state
    if quote is None or not quote.lines or facts.route in ("product", "clarify") or _vouched(facts, quote):
        return False
    lasts = DOUBTED in state.told and state.doubt > _STILL_LIKELY and facts.may_be_misread
    return facts.quote_doubted or lasts or bool(_missed(facts, quote))


def held_back(facts: Facts, script: Script) -> Script:
    """What states a doubted quote moves to the note. The rest of the reply stands."""
    quote, parts = facts.offer.quote, script.body.split("\n\n")
    if quote is None or not quote.lines or DOUBTED in script.told:
        return script
    if not (priced := [part for part in parts if _states(facts, quote, part)]):
        return script
    if not in_doubt(facts):
        return script + Script(told=(_checked(quote),) * _vouched(facts, quote))
    staff, missed, kept = facts.staff, _missed(facts, quote), [x for x in parts if x not in priced]
    why = staff("note.missed", words=missed) if missed else staff("note.misfit")
    held = staff("note.unsent", text=" ".join(" ".join(priced).split()))
    return replace(
        script,
        body=paragraphs(_instead(facts, kept)),
        notes=(staff.sentences([why, held]), *script.notes),
        products=(),
        told=(*(key for key in script.told if key.startswith(_NOT_OF_THE_QUOTE)), DOUBTED),
    )


def _checked(quote: Quote) -> str:
    return _CHECKED + prices.signature(quote)


def _vouched(facts: Facts, quote: Quote) -> bool:
    """She has spelled out the whole plan, said that it stands, or plainly asked for its price."""
    plan, told = facts.plan, facts.state.told
    if plan.unread and _missed(facts, quote):
        return False
    spelled_out = plan.applied and {each.name for each in products_named(facts)} >= set(quote.products)
    insists = DOUBTED in told and facts.read_surely and sums.asks_the_price(facts)
    return bool(_checked(quote) in told or spelled_out or insists or cue(facts, "plan_stands"))


def _missed(facts: Facts, quote: Quote) -> str:
    """Words that would have changed the plan, on a turn that totals, confirms or writes it down."""
    plan = facts.plan
    refused = (x.command for x in facts.offer.refusals if is_decision(x.command) and drafting(facts))
    lost = (each.words for each in refused if isinstance(each, Concession | ChooseProduct))
    binding = drafting(facts) or accepted(facts) or sums.asks_the_price(facts)
    binding = binding or bool(plan.preferred and not plan.applied)
    earlier = next(lost, _unread(facts, quote)) * (binding and not plan.entered)
    return earlier or _count_left_out(facts, quote) * bool(binding or cue(facts, "changes_the_plan"))


def _count_left_out(facts: Facts, quote: Quote) -> str:
    """A clause with a count that the deal lacks, once the needs have been told."""
    if not (facts.history[1:] and facts.may_be_misread) or facts.offer.what_if or facts.offer.options:
        return ""
    ours = (each for each in clauses(facts) if not cue(facts, "being_compared", each))
    return next((x for x in ours if "count" in _lacking(facts, quote, x)), "")


def _unread(facts: Facts, quote: Quote) -> str:
    """Unread words are harmless unless they tell of a change, or have a figure that the deal lacks."""
    words = facts.state.unread
    others = {each.name for each in products_named(facts, words)} - set(quote.products)
    changes = cue(facts, "changes_the_plan", words) or cue(facts, "for_each", words)
    return words * bool(_lacking(facts, quote, words) - {"money", "number"} or others or changes)


def _lacking(facts: Facts, quote: Quote, words: str) -> set[str]:
    """The dimensions of the figures in some words that are no need, quantity or size of the deal."""
    given = (value for need in facts.state.needs.values() for value in need.values())
    sizes = (each.value for each in quantities(folded(" ".join(quote.products))))
    known = {1, *given, *sizes, *(line.quantity for line in quote.lines)}
    return {each.dimension for each in quantities(folded(words)) if each.value not in known}


def _instead(facts: Facts, kept: list[str]) -> list[str]:
    """What holds whatever the plan is, the paragraphs that are `kept`, and a promise where one is awaited."""
    say, plan, agreed = facts.say, facts.plan, accepted(facts)
    objects = not kept and any(ask.topic in ("too_dear", "cheaper") for ask in plan.questions)
    haggles = facts.offer.request or (objects and wants_a_discount(facts))
    wanted = drafting(facts) or sums.asks_the_price(facts)
    weighs = products_named(facts)[1:] or any(ask.topic != "knowledge" for ask in plan.questions)
    said = [
        say("noted.thanks") if agreed else say("answers.price") * objects,
        list_prices_text(facts) * bool(wanted or weighs),
        volume_text(facts, counted=False),
        say("refused.concession" if facts.offer.request else "request.will_ask") * bool(haggles),
    ]
    awaited = wanted or agreed or not (kept or haggles)
    return [rows([*said, say("noted.recheck") * bool(awaited)]), *kept]


def _states(facts: Facts, quote: Quote, text: str) -> bool:
    """Whether some words name a product of the quote, or a sum that no passage gave."""
    if any(name in text for name in quote.products):
        return True
    passages = (each for lookup in facts.lookups for each in (*lookup.passages, lookup.backing) if each)
    given = " ".join((facts.text, *(each.text for each in passages)))
    money = {each.value for each in quantities(folded(text)) if each.dimension == "money"}
    return bool(money and money - {each.value for each in quantities(folded(given))})

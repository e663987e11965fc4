"""A quote that was probably misread: its totals wait, and the customer gets unit prices and one question."""

from dataclasses import replace

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import ChooseProduct, Concession
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.quoting.editing import is_decision
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import clauses, cue, products_named, quotable
from marketing_assistant.reply.facts import Facts, Script, paragraphs, rows
from marketing_assistant.reply.templates import picks, prices, recall, sums
from marketing_assistant.reply.templates.basis import given_drivers
from marketing_assistant.reply.templates.commitments import volume_text
from marketing_assistant.reply.templates.opening import accepted, by_scenario
from marketing_assistant.reply.templates.products import list_prices_text
from marketing_assistant.reply.templates.relevance import drafting
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

DOUBTED = "doubted"
"""In `State.told`, a reply has held a quote back."""
_MISCOUNTED, _CHECKED = "miscounted", "checked:"
"""There too: a count was queried, and the lead of a quote that was vouched for."""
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
    quote = facts.offer.quote
    if quote is None or not quote.lines or facts.route in ("product", "clarify") or _vouched(facts, quote):
        return False
    return facts.quote_doubted or bool(_missed(facts, quote) or _miscounted(facts, quote))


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
    told = [key for key in script.told if key.startswith(_NOT_OF_THE_QUOTE)]
    return replace(
        script,
        body=paragraphs(_instead(facts, quote, kept)),
        notes=(staff.sentences([why, held]), *script.notes),
        products=(),
        told=(*told, DOUBTED, *[_MISCOUNTED] * bool(_miscounted(facts, quote))),
    )


def confirmed(facts: Facts) -> bool:
    """Whether the plan that was just queried stands. A yes to a change that it lacks does not say so."""
    say, asked = facts.say, facts.last_reply.partition(facts.say("doubt.lead"))[2]
    agrees = cue(facts, "says_yes") and say("doubt.if_so") in asked
    return bool(asked and not facts.offer.change and (agrees or cue(facts, "plan_stands")))


def _checked(quote: Quote) -> str:
    return _CHECKED + prices.signature(quote)


def _vouched(facts: Facts, quote: Quote) -> bool:
    """She has spelled out the whole plan, confirmed it, or plainly asked for its price after a doubt."""
    plan, told = facts.plan, facts.state.told
    if plan.unread and (_missed(facts, quote) or _miscounted(facts, quote)):
        return False
    spelled_out = plan.applied and {each.name for each in products_named(facts)} >= set(quote.products)
    suspect = facts.state.unread or _miscounted(facts, quote)
    insists = DOUBTED in told and facts.read_surely and (sums.asks_the_price(facts) or not suspect)
    return bool(
        _checked(quote) in told or spelled_out or insists or cue(facts, "just_quote") or confirmed(facts)
    )


def _missed(facts: Facts, quote: Quote) -> str:
    """Words that would have changed the plan, on a turn that totals, confirms or writes it down."""
    plan = facts.plan
    refused = (x.command for x in facts.offer.refusals if is_decision(x.command) and drafting(facts))
    lost = (each.words for each in refused if isinstance(each, Concession | ChooseProduct))
    binding = drafting(facts) or accepted(facts) or sums.asks_the_price(facts)
    binding = binding or bool(plan.preferred and not plan.applied)
    return next(lost, _unread(facts, quote)) * (binding and not plan.entered)


def _unread(facts: Facts, quote: Quote) -> str:
    """Unread words are harmless unless they tell of a change, or have a figure that the deal lacks."""
    words, given = facts.state.unread, (x for need in facts.state.needs.values() for x in need.values())
    counts = {1, *_counts(facts).values(), *(line.quantity for line in quote.lines)}
    sizes = {*given, *(each.value for each in quantities(folded(" ".join(quote.products))))}
    strange = (
        each.value not in (counts if each.dimension == "count" else counts | sizes)
        for each in quantities(folded(words))
        if each.dimension not in ("money", "number")
    )
    others = {each.name for each in products_named(facts, words)} - set(quote.products)
    changes = cue(facts, "changes_the_plan", words) or cue(facts, "for_each", words)
    return words * bool(any(strange) or others or changes)


def _counts(facts: Facts) -> dict[str, Value]:
    """The counts that have been given, by their labels."""
    given = ((intent, *each) for intent, need in facts.state.needs.items() for each in need.items())
    slots, label = facts.pricer.scenarios.slots, facts.say.label
    return {label(i, name): value for i, name, value in given if slots(i)[name].kind == "count"}


def _charged_by(facts: Facts, quote: Quote) -> dict[str, Value]:
    """The counts by which some line is charged."""
    charged = {line.quantity for line in quote.lines} - {1}
    return {label: value for label, value in _counts(facts).items() if value in charged}


def _miscounted(facts: Facts, quote: Quote) -> str:
    """The label of a count that was added up from a half-read message, until someone says the number."""
    plan, signs = facts.plan, [x for x in facts.state.told if x.startswith((_MISCOUNTED, _CHECKED))]
    said = {each.value for each in quantities(folded(facts.said_so_far))}
    fresh = {facts.say.label(each.intent, each.slot) for each in plan.recorded if plan.unread}
    unsaid = (label for label, value in _charged_by(facts, quote).items() if value not in said)
    return next((label for label in unsaid if label in fresh or signs[-1:] == [_MISCOUNTED]), "")


def _instead(facts: Facts, quote: Quote, kept: list[str]) -> list[str]:
    """The paragraphs that are `kept`, between what holds whatever the plan is and the question."""
    say, plan, agreed = facts.say, facts.plan, accepted(facts)
    objects = not kept and any(ask.topic in ("too_dear", "cheaper") for ask in plan.questions)
    wanted = plan.recorded or drafting(facts) or sums.asks_the_price(facts) or (plan.applied and not agreed)
    said = [
        say("noted.thanks") if agreed else say("answers.price") * objects,
        list_prices_text(facts) or _unit_prices(facts, quote) * bool(wanted),
        volume_text(facts, counted=False),
        say("refused.concession") if facts.offer.request else say("request.will_ask") * objects,
    ]
    asks = (any(said) or not kept) and not (plan.entered and plan.asked and not _miscounted(facts, quote))
    return [rows(said), *kept, (say("doubt.lead") + _question(facts, quote)) * asks]


def _unit_prices(facts: Facts, quote: Quote) -> str:
    """A lone item that has been quoted has none, since its price is the very total in doubt."""
    say, lone = facts.say, sum(line.quantity for line in quote.lines) == 1 and prices.heard(facts, quote)
    charged = (line for line in quote.lines if line.charged and line.installed < line.quantity)
    rates = say("semicolon").join(dict.fromkeys(_unit_price(facts, line) for line in charged))
    said = [say("doubt.rates", rates=rates), say("plan.no_tax") * (quote.monthly_with_tax is not None)]
    return say.sentences(said) * bool(rates and not (quote.conceded or lone))


def _unit_price(facts: Facts, line: Line) -> str:
    """A line that nobody chose follows from the figures in doubt, so it is only said where they start."""
    say, unheard = facts.say, f"product:{line.product}" not in facts.state.told
    if line.outright:
        return say("doubt.outright", product=line.product, price=line.one_off / line.charged)
    if line.category != LINE:
        return say("rates.each", product=line.product, price=line.unit_price)
    if unheard and not line.pinned and (least := picks.least_of_family(facts, line.product)):
        return say("rates.line", product=least.name, price=picks.monthly_price(facts, least))
    return say("doubt.line", product=line.product, price=line.unit_price)


def _question(facts: Facts, quote: Quote) -> str:
    """The customer's own words are asked back where they can be. A figure known to be suspect never is."""
    say, plan, missed = facts.say, facts.plan, _missed(facts, quote)
    if label := _miscounted(facts, quote):
        return say("doubt.count", label=label)
    untaken = [*clauses(facts), missed] * bool(plan.unread or not plan.recorded)
    wishes = (quotable(facts, each) for each in untaken if cue(facts, "changes_the_plan", each))
    if changes := [*dict.fromkeys(x for x in wishes if x and not cue(facts, "not_said_back", x))]:
        return say("doubt.right", what=changes[0])
    recounts = any(each.dimension == "count" for each in quantities(folded(missed)))
    if recounts and (label := next(iter(_charged_by(facts, quote)), "")):
        return say("doubt.count", label=label)
    focus = facts.state.focus or next(iter(quote.parts), "")
    fresh = by_scenario(plan.recorded).keys() or [focus]
    figures = say.listed(filter(None, (say.values(each, given_drivers(facts, each)) for each in fresh)))
    by_need = plan.recorded or not any(line.pinned for line in quote.lines)
    what = figures if by_need else prices.names(say, quote) * all(line.pinned for line in quote.lines)
    if what and not missed:
        return say.sentences([say("doubt.figures", what=what), say("doubt.if_so")])
    return say("doubt.which" if quote.lines[1:] else "doubt.which_line")


def _states(facts: Facts, quote: Quote, text: str) -> bool:
    """Whether some words name a product of the quote, or a sum that no passage gave."""
    if any(name in text for name in quote.products):
        return True
    passages = (each for lookup in facts.lookups for each in (*lookup.passages, lookup.backing) if each)
    given = " ".join((facts.text, *(each.text for each in passages)))
    money = {each.value for each in quantities(folded(text)) if each.dimension == "money"}
    return bool(money and money - {each.value for each in quantities(folded(given))})

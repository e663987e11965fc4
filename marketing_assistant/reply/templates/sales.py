"""The plan and its price, on a turn that makes it, changes it or asks for it."""

from collections.abc import Iterator

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    ChooseOption,
    ChooseProduct,
    GrantDiscount,
    SetPrice,
    ShareLine,
    TakeOff,
    Undo,
    only,
)
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.dialogue.sizing_rules import names_in
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import accepted, approved
from marketing_assistant.reply.templates.relevance import worth_answering
from marketing_assistant.reply.templates.stories import fitting_story

_MOST_ECHOED = 3
"""With more figures than this, a reply does not list what its recommendation rests on."""


def decided(facts: Facts) -> bool:
    """Whether someone chose the quote's new shape, so that it does not just follow from the needs."""
    plan = facts.plan
    chosen = any(isinstance(each, ChooseProduct | ChooseOption) for each in plan.applied)
    return bool(plan.preferred or plan.dropped or chosen or (plan.applied and facts.offer.change))


def guessing(facts: Facts, quote: Quote) -> bool:
    """Whether nothing has been chosen, and no amount that the price depends on has been given."""
    slots = facts.pricer.scenarios.slots
    given = (slots(i)[name] for i in quote.parts for name in given_drivers(facts, i) if name != "sites")
    amounts = (slot.kind in ("count", "speed", "area") for slot in given)
    return not any(line.pinned for line in quote.lines) and not any(amounts)


def plan_script(facts: Facts, quote: Quote, asked: bool) -> Script:
    """The plan where it is new to the customer or `asked` for, and otherwise a word on why it stands."""
    say, plan, offer, told = facts.say, facts.plan, facts.offer, facts.state.told
    pitched = tuple(dict.fromkeys(line.product for i in offer.pitched for line in quote.lines_of(i)))
    heard = prices.signature(quote) in told
    moved = bool(plan.entered or plan.resumed or plan.recorded or offer.change or plan.declined)
    gaps = _gaps(facts, quote) if moved or asked else Script()
    if not quote.lines:
        return gaps
    wanted = asked or decided(facts) or accepted(facts) or approved(facts)
    if not wanted and _too_early(facts, quote):
        return Script(products=pitched)
    if not (wanted or (moved and (offer.change or not heard))):
        return Script(body=_unchanged(facts, quote), products=pitched) + gaps
    lead, values = _lead(facts, quote, heard)
    asides = {key: text for key, text in _asides(facts, quote, lead) if text and key not in told}
    text = prices.plan_text(say, quote, lead, told, **values)
    if lead == "accepted" and heard:
        agreed = say("leads.accepted.one", name=prices.names(say, quote), price=prices.price_text(say, quote))
        text = say.sentences([agreed, prices.tax_text(say, quote)])
    return (
        Script(
            body=say.sentences([text, prices.shortfall_text(say, quote), *asides.values()]),
            products=pitched or tuple(dict.fromkeys(line.product for line in quote.lines)),
            told=(*prices.keys(quote), *asides),
        )
        + gaps
    )


def _too_early(facts: Facts, quote: Quote) -> bool:
    """A price on nothing but assumptions would only get in the way of an answer and the first questions."""
    plan = facts.plan
    money = any(value.slot in ("current_fee", "budget") for value in plan.recorded)
    return (
        guessing(facts, quote)
        and bool(plan.asked and (worth_answering(facts) or plan.questions or plan.help))
        and not money
    )


def given_drivers(facts: Facts, intent: str) -> dict[str, Value]:
    """The figures given that the scenario's price depends on, or that an assumed one is worked out from."""
    scenarios, given = facts.pricer.scenarios, facts.state.needs.get(intent, {})
    rules = (rule for name, rule in scenarios[intent].sizing.assume.items() if name not in given)
    sources = {name for rule in rules for formula in rule.formula for name in names_in(formula)}
    wanted = {*sources, *price_drivers(scenarios, intent), *["sites"] * (given.get("sites", 1) != 1)}
    names = sorted((name for name in scenarios.slots(intent) if name in wanted), key=lambda n: n != "sites")
    return {name: given[name] for name in names if given.get(name) and not isinstance(given[name], bool)}


def _basis(facts: Facts, quote: Quote) -> str:
    """The figures that the recommendation rests on: those given or, with none, those assumed."""
    say = facts.say
    if guessing(facts, quote):
        known = (say.values(intent, given_drivers(facts, intent)) for intent in quote.parts)
        assumed = say.listed(filter(None, [*known, _assumptions(facts, quote)]))
        return say("basis.assumed", assumed=assumed) if assumed else ""
    given = say.listed(filter(None, (say.values(i, given_drivers(facts, i)) for i in quote.parts)))
    brief = given and not facts.state.sites and given.count(say("comma")) < _MOST_ECHOED
    return (say("basis.given", given=given) if brief else say("basis.described")) + _uplink(facts, quote)


def _assumptions(facts: Facts, quote: Quote) -> str:
    """An assumed "no", a figure that the line shows and one that the customer gave go without saying."""
    say, said = facts.say, []
    for intent, part in quote.parts.items():
        slots, given = facts.pricer.scenarios.slots(intent), facts.state.needs.get(intent, {})
        speeds = [value for name, value in given.items() if slots[name].kind == "speed"]
        needs = part.requirement
        stated = bool(speeds) and not needs.items and not any(each.arithmetic for each in needs.workings)
        for name, value in () if stated else say.assumed(part).items():
            evident = name in say.scenarios.attributes and slots[name].kind == "count"
            circular = slots[name].kind == "speed" and (value in speeds or not guessing(facts, quote))
            if value and not evident and not circular:
                said += [say.values(intent, {name: value})] * any(
                    not x.pinned for x in quote.lines_of(intent)
                )
    return say.listed(dict.fromkeys(said))


def _uplink(facts: Facts, quote: Quote) -> str:
    """Where the uplink alone sizes the line, its figure explains the choice."""
    if len(quote.parts) != 1 or prices.has_gaps(quote) or facts.state.sites:
        return ""
    requirement = next(iter(quote.parts.values())).requirement
    worked = [working for working in requirement.workings if working.arithmetic]
    if [working.of for working in worked] != ["uplink_mbps"] or requirement.least("downlink_mbps"):
        return ""
    return facts.say(
        "basis.uplink_each" if requirement.sites > 1 else "basis.uplink", amount=round(worked[0].amount)
    )


def _lead(facts: Facts, quote: Quote, heard: bool) -> tuple[str, dict[str, str]]:
    """The opening under `reply.leads` that suits the turn, with its values."""
    plan, offer = facts.plan, facts.offer
    if only(plan.applied, Undo):
        return "undone", {}
    if approved(facts):
        return "approved", {}
    if how := _concession(facts, quote):
        return "applying" if prices.unapproved(quote) else "conceded", {"how": how}
    if accepted(facts):
        return "accepted", {}
    if plan.dropped:
        return "remaining", {}
    if decided(facts):
        return "priced" if offer.request or offer.trade_offs or plan.unread else "changed", {}
    if (plan.entered or plan.recorded or not heard) and not all(line.pinned for line in quote.lines):
        return "estimate" if guessing(facts, quote) else "recommended", {"basis": _basis(facts, quote)}
    return "standing", {}


def _concession(facts: Facts, quote: Quote) -> str:
    """How the turn lowered the recurring price. A discount is named only where it covers every line."""
    say, applied = facts.say, facts.plan.applied
    discounts = [each for each in only(applied, GrantDiscount) if each.share < 1]
    others = (*only(applied, SetPrice), *only(applied, TakeOff))
    if len(discounts) == 1 and not others and all(line.concession for line in quote.lines):
        return say("plan.at_discount", discount=say.discount(discounts[0].share))
    return say("plan.at_offer") if discounts or others else ""


def _asides(facts: Facts, quote: Quote, lead: str) -> Iterator[tuple[str, str]]:
    """What is worth adding to a price once, each with its key."""
    say, plan = facts.say, facts.plan
    if lead == "accepted":
        period = quote.contract_months and say.period(quote.contract_months)
        yield "contract", say("totals.contract", period=period) if period else ""
        return
    if lead == "changed" and quote.terms.payment != "monthly" and quote.contract_months:
        yield "contract", say("totals.contract", period=say.period(quote.contract_months))
        yield "tax", say("totals.tax_included") * all(line.tax_included for line in quote.lines)
    if lead != "estimate" and (assumed := _assumptions(facts, quote)):
        yield f"assumed:{'+'.join(quote.parts)}", say("assuming", values=assumed)
    for line in quote.lines:
        if line.shared_with and line.category == LINE:
            yield f"shared:{line.product}", _shared(facts, quote, line)
    if existing := say.categories(
        dict.fromkeys(name for part in quote.parts.values() for name in part.existing)
    ):
        yield f"existing:{existing}", say("plan.existing", categories=existing)
    terms = say.sentences(prices.terms_texts(say, quote))
    yield f"terms:{terms}", terms
    haggling = (
        facts.offer.request
        or facts.offer.trade_offs
        or any(ask.months or cue(facts, "a_year", ask.words) for ask in plan.questions)
    )
    if lead not in ("recommended", "standing") or haggling:
        return
    if not any(part.saving for part in quote.parts.values()):
        yield f"yearly:{quote.yearly_total}", prices.yearly_text(say, quote)
    if facts.lookups or len(quote.parts) > 1:
        return
    if story := fitting_story(facts, quote):
        yield "story", say("story.fits", story=story)
    elif say.language == "zh" and len(quote.lines) == 1:
        product = facts.pricer.catalogue.get(quote.lines[0].product)
        if product and product.advantages:
            yield (
                f"advantages:{product.name}",
                say("advantages", advantages=product.advantages.rstrip("。.；; ")),
            )


def _shared(facts: Facts, quote: Quote, line: Line) -> str:
    """One line for everything is not always the cheaper way, and the customer should know."""
    apart = None if quote.sharing_saves > 0 else prices.supposing(facts, ShareLine(shared=False))
    if apart and not prices.has_gaps(apart) and apart.paid_monthly < quote.paid_monthly:
        return facts.say("plan.cheaper_apart", monthly=apart.paid_monthly)
    return facts.say.shared(quote, line)


def _unchanged(facts: Facts, quote: Quote) -> str:
    """New values that bear on the plan and leave it as it was."""
    say, scenarios = facts.say, facts.pricer.scenarios
    if facts.plan.what_if or not any(
        value.slot in price_drivers(scenarios, value.intent) for value in facts.plan.recorded
    ):
        return ""
    if any(line.undersized for line in quote.lines):
        return prices.shortfall_text(say, quote)
    price = say.price(prices.recurring(quote), MONTHS[quote.terms.payment])
    price += say("plan.pending") * prices.unapproved(quote)
    key = (
        "partial"
        if prices.has_gaps(quote)
        else "enough"
        if sum(line.quantity for line in quote.lines) == 1
        else "enough_all"
    )
    return say(f"unchanged.{key}", name=quote.lines[0].product, price=price)


def _gaps(facts: Facts, quote: Quote) -> Script:
    """What is left unquoted: briefly, if it was said before."""
    say, said, told = facts.say, [], []
    for intent, part in quote.parts.items():
        if part.gaps:
            key, categories = f"gap:{intent}", say.categories(part.gaps)
            said.append(say("gap_still" if key in facts.state.told else "gap", categories=categories))
            told.append(key)
    return Script(body=say.sentences(dict.fromkeys(said)), told=tuple(told))


def questions(facts: Facts) -> str:
    say, plan, focus = facts.say, facts.plan, facts.state.focus
    texts = [facts.pricer.scenarios.question(focus, slot) for slot in plan.asked] if focus else []
    asked = [text[say.language] for text in texts if text]
    slots = facts.pricer.scenarios.slots(focus) if focus else {}
    if (
        "users" in slots
        and "users" not in facts.state.needs[focus or ""]
        and plan.asked[-1:] == ("wanted_mbps",)
    ):
        asked.append(say("or_usage"))
    if plan.asked == ("budget",) and facts.offer.quote and facts.offer.quote.lines:
        asked.insert(0, say("before_budget"))
    elif asked and focus and len(facts.state.needs) > 1:
        asked.insert(0, say("first_about", scenario=say.scenario(focus)))
    if plan.offered and not asked and not plan.questions and not plan.help:
        asked.append(say("offered_next", scenario=say.scenario(plan.offered[0])))
    return say.sentences(asked)

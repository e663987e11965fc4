"""The plan and its price, on a turn that makes it, changes it or asks for it."""

from collections.abc import Iterator

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import Concession, GrantDiscount, Undo, only
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import accepted, by_scenario
from marketing_assistant.reply.templates.stories import fitting_story


def decided(facts: Facts) -> bool:
    """Whether someone chose the quote's new shape, so that it does not just follow from the needs."""
    plan = facts.plan
    return bool(plan.preferred or plan.dropped or (plan.applied and facts.offer.change))


def guessing(facts: Facts, quote: Quote) -> bool:
    """Whether nothing that the price depends on has been given or chosen."""
    return not any(line.pinned for line in quote.lines) and not any(
        given_drivers(facts, i) for i in quote.parts
    )


def plan_script(facts: Facts, quote: Quote, asked: bool) -> Script:
    """The plan where it is new to the customer or `asked` for, and otherwise a word on why it stands."""
    say, plan, offer = facts.say, facts.plan, facts.offer
    pitched = tuple(dict.fromkeys(line.product for i in offer.pitched for line in quote.lines_of(i)))
    heard = prices.signature(quote) in facts.state.told
    moved = bool(plan.entered or plan.resumed or plan.recorded or offer.change or plan.declined)
    gaps = _gaps(facts, quote) if moved or asked else Script()
    if not quote.lines:
        return gaps
    wanted = asked or decided(facts) or accepted(facts)
    if (
        guessing(facts, quote)
        and not wanted
        and plan.asked
        and (facts.lookups or plan.questions or plan.help)
    ):
        return Script(products=pitched)
    if not (wanted or (moved and (offer.change or not heard))):
        return Script(body=_unchanged(facts, quote), products=pitched) + gaps
    lead, values = _lead(facts, quote, heard)
    told = [prices.signature(quote), *(f"assumed:{intent}" for intent in quote.parts)]
    after = [prices.shortfall_text(say, quote)]
    for key, text in _asides(facts, quote, lead):
        if text and key not in facts.state.told:
            after.append(text)
            told.append(key)
    text, tail = prices.plan_text(say, quote, lead, **values), say.sentences(after)
    body = say.sentences([text, tail]) if len(quote.lines) == 1 else rows([text, tail])
    products = pitched or tuple(dict.fromkeys(line.product for line in quote.lines))
    return Script(body=body, products=products, told=tuple(told)) + gaps


def given_drivers(facts: Facts, intent: str) -> dict[str, Value]:
    """The values given that the scenario's price depends on, or that stand in for one."""
    scenarios, given = facts.pricer.scenarios, facts.state.needs.get(intent, {})
    drivers = price_drivers(scenarios, intent)
    assume = scenarios[intent].sizing.assume
    standing_in = {rule.formula for name, rule in assume.items() if name not in given}
    wanted = [*["sites"] * (given.get("sites", 1) != 1), *standing_in, *drivers]
    return {name: given[name] for name in wanted if name and given.get(name)}


def _basis(facts: Facts, quote: Quote) -> str:
    """What the recommendation rests on: the values that set the price, and what was assumed."""
    say, focus = facts.say, facts.state.focus
    intents = [intent for intent in quote.parts if intent in (*facts.offer.pitched, focus)] or list(
        quote.parts
    )
    given = say.listed(filter(None, (say.values(i, given_drivers(facts, i)) for i in intents)))
    given = "" if facts.state.sites else given
    assumed = say.listed(filter(None, (say.values(i, _assumed(facts, quote, i)) for i in intents)))
    key = "both" if given and assumed else "given" if given else "assumed" if assumed else "none"
    return say(f"basis.{key}", given=given, assumed=assumed) + _uplink(facts, quote)


def _assumed(facts: Facts, quote: Quote, intent: str) -> dict[str, Value]:
    """An assumed "no" or zero goes without saying."""
    return {name: value for name, value in facts.say.assumed(quote.parts[intent]).items() if value}


def _uplink(facts: Facts, quote: Quote) -> str:
    """Where the uplink alone sizes the line, its figure explains the choice."""
    if len(quote.parts) != 1 or guessing(facts, quote) or facts.state.sites:
        return ""
    requirement = next(iter(quote.parts.values())).requirement
    worked = [working for working in requirement.workings if working.arithmetic]
    if [working.of for working in worked] != ["uplink_mbps"]:
        return ""
    return facts.say(
        "basis.uplink_each" if requirement.sites > 1 else "basis.uplink", amount=round(worked[0].amount)
    )


def _lead(facts: Facts, quote: Quote, heard: bool) -> tuple[str, dict[str, str]]:
    say, plan = facts.say, facts.plan
    granted = [each for each in plan.applied if isinstance(each, Concession) and not each.requested]
    if only(plan.applied, Undo):
        return "undone", {}
    if granted:
        shares = [each.share for each in only(granted, GrantDiscount) if each.share < 1]
        whole = (
            len(granted) == 1 and shares and (len(quote.lines) == 1 or all(x.concession for x in quote.lines))
        )
        if all(getattr(each, "share", 0) == 1 for each in granted):
            return "changed", {}
        how = say("plan.at_discount", discount=say.discount(shares[0])) if whole else say("plan.at_offer")
        return "applying" if prices.unapproved(quote) else "conceded", {"how": how}
    if accepted(facts):
        return "accepted", {}
    if plan.dropped:
        return "remaining", {}
    if decided(facts):
        return "priced" if facts.offer.request or facts.plan.questions or plan.unread else "changed", {}
    if (plan.entered or plan.recorded or not heard) and not all(line.pinned for line in quote.lines):
        return "estimate" if guessing(facts, quote) else "recommended", {"basis": _basis(facts, quote)}
    return "standing", {}


def _asides(facts: Facts, quote: Quote, lead: str) -> Iterator[tuple[str, str]]:
    """What is worth adding to a price once, each with its key."""
    say, plan = facts.say, facts.plan
    for intent in quote.parts if lead not in ("estimate", "recommended") else ():
        if (assumed := _assumed(facts, quote, intent)) and not all(x.pinned for x in quote.lines_of(intent)):
            yield f"assumed:{intent}", say("assuming", values=say.values(intent, assumed))
    for line in quote.lines:
        if line.shared_with and line.category == LINE:
            yield f"shared:{line.product}", say.shared(quote, line)
    terms = say.sentences(prices.terms_texts(say, quote))
    yield f"terms:{terms}", terms
    busy = facts.lookups or plan.questions or facts.offer.request or facts.offer.trade_offs
    if lead != "recommended" or busy:
        return
    if not any(part.saving and part.saving.monthly > 0 for part in quote.parts.values()) or not plan.asked:
        yield f"yearly:{quote.yearly_total}", prices.yearly_text(say, quote)
    if story := fitting_story(facts, quote):
        yield "story", say("story.fits", story=story)
    elif facts.state.language == "zh":
        lines = [line for line in quote.lines_of(facts.state.focus or "") if not line.shared_with]
        best = max(lines, key=lambda line: line.category != LINE, default=None)
        if best and (product := facts.pricer.catalogue.get(best.product)) and product.advantages:
            key = "advantages_one" if len(quote.lines) == 1 else "advantages"
            text = say(key, product=product.name, advantages=product.advantages.rstrip("。.；; "))
            yield f"advantages:{product.name}", text


def _unchanged(facts: Facts, quote: Quote) -> str:
    """New values that leave the price as it was."""
    say, recorded = facts.say, by_scenario(facts.plan.recorded)
    sized = {
        i: {k: v for k, v in values.items() if k in given_drivers(facts, i)} for i, values in recorded.items()
    }
    if not any(sized.values()):
        return ""
    if small := prices.shortfall_text(say, quote):
        return small
    values = say.listed(say.values(intent, given) for intent, given in sized.items() if given)
    key = "unchanged.partial" if prices.has_gaps(quote) else "unchanged.enough"
    return say(key, values=values, names=prices.names(say, quote), price=prices.price_text(say, quote))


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
    if asked and focus and len(facts.state.needs) > 1:
        asked.insert(0, say("first_about", scenario=say.scenario(focus)))
    if plan.offered and not asked:
        asked.append(say("offered_next", scenario=say.scenario(plan.offered[0])))
    return say.sentences(asked)

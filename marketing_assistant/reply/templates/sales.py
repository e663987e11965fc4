"""The plan and its price, on a turn that makes it, changes it or asks for it."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, LINE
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
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import basis, picks, prices
from marketing_assistant.reply.templates.capacity import faster_text, measure_text, remedy_text, verdict_text
from marketing_assistant.reply.templates.doubts import unfounded
from marketing_assistant.reply.templates.opening import accepted, approved, given_up, waits
from marketing_assistant.reply.templates.relevance import wants_a_discount, worth_answering
from marketing_assistant.reply.templates.stories import fitting_story
from marketing_assistant.reply.templates.sums import asks_the_price, periods_asked, totals_text

_MOST_ASIDE = 40
"""With this many characters of asides, a plan has no room for a selling point."""
STARTERS = "starters"
"""In `State.told`, the small lines have been shown."""
_CLOSED = "closed"
"""In `State.told`, the plan has been confirmed to the customer."""


def decided(facts: Facts) -> bool:
    """Whether someone chose the quote's new shape, so that it does not just follow from the needs."""
    plan = facts.plan
    chosen = any(isinstance(each, ChooseProduct | ChooseOption) for each in plan.applied)
    return bool(plan.preferred or given_up(facts) or chosen or (plan.applied and facts.offer.change))


def plan_script(facts: Facts, quote: Quote, asked: bool, alone: bool) -> Script:
    """The plan where it is new to the customer or `asked` for, and otherwise a word on why it stands.

    Only a plan that is `alone` in its reply has room for a selling point.
    """
    say, plan, offer, told = facts.say, facts.plan, facts.offer, facts.state.told
    pitched = tuple(dict.fromkeys(line.product for i in offer.pitched for line in quote.lines_of(i)))
    heard = prices.signature(quote) in told
    moved = bool(plan.entered or plan.resumed or plan.recorded or offer.change or plan.declined)
    gaps = _gaps(facts, quote) if moved or asked else Script()
    if not quote.lines:
        return gaps
    restated = heard and not plan.applied and any(each.about == "question" for each in facts.lookups)
    wanted = asked or (decided(facts) and not restated) or accepted(facts) or approved(facts)
    if not wanted and (held := unfounded(facts, quote)).notes:
        return held + gaps if moved else Script()
    if not wanted and _too_early(facts, quote):
        return Script(products=pitched)
    if not (wanted or (moved and (offer.change or not heard))):
        return Script(body=_unchanged(facts, quote, alone), products=pitched) + gaps
    if not asked and all(line.installed for line in quote.lines) and not prices.shortfall_text(say, quote):
        return Script(
            body=facts.once(say("in_use", name=" + ".join(quote.products))) * alone, products=pitched
        )
    if heard and accepted(facts) and _CLOSED in told and not (offer.change or asked):
        return Script(body=say("noted.thanks"))
    if accepted(facts) and (either := picks.undecided_text(facts, quote)):
        return Script(body=say.sentences([say("noted.thanks"), facts.once(either)]))
    lead, values = _lead(facts, quote, heard)
    asides = {key: text for key, text in _asides(facts, quote, lead) if text and key not in told}
    saves = any(part.saving for part in quote.parts.values())
    if alone and lead == "recommended" and not (plan.unread or saves or facts.priced_before):
        fresh = (x for x in _selling_points(facts, quote) if x[0] not in told and _suits(facts, x[1]))
        asides = dict(islice(fresh, 1 if len("".join(asides.values())) < _MOST_ASIDE else 0)) | asides
    but, ahead = basis.caveat(facts, quote), _offers_yearly(facts, quote, lead)
    text = prices.plan_text(say, quote, lead, told, ahead, but, **values)
    if lead == "accepted" and heard:
        text = say("leads.accepted.brief", plan=prices.brief_text(say, quote, but, ahead))
    verdict = verdict_text(facts, quote) * (lead != "accepted" and not plan.what_if)
    shortfall = facts.once(prices.shortfall_text(say, quote)) * (not verdict)
    warning = basis.to_confirm(facts, quote) if lead == "accepted" else shortfall
    body = rows([verdict, say.sentences([text, _moved_by(facts, quote, lead), warning, *asides.values()])])
    keys = (*prices.keys(quote), *asides, *[basis.assumption_key(quote)] * (lead == "recommended"))
    keys += (_CLOSED,) * (lead == "accepted")
    return Script(body=body, products=pitched or quote.products, told=keys) + gaps


def unheard_plan(facts: Facts) -> Script:
    """A plan that waited behind the first questions is given once there is nothing else to say."""
    quote = facts.offer.quote
    if quote is None or facts.plan.entered or facts.priced_before or any(x.installed for x in quote.lines):
        return Script()
    held = unfounded(facts, quote).notes or waits(facts)
    unasked = basis.guessing(facts, quote) and (facts.plan.notes or facts.lookups)
    return Script() if held or unasked else plan_script(facts, quote, asked=True, alone=True)


def _moved_by(facts: Facts, quote: Quote, lead: str) -> str:
    """What a cut or a concession saves on the last price, and what a change adds where that is asked."""
    change, monthly = facts.offer.change, quote.terms.payment == "monthly"
    if not (change and facts.priced_before and monthly) or facts.plan.preferred or quote.has_gaps:
        return ""
    saved, asked = change.monthly_before - quote.monthly_total, cue(facts, "asks_what_it_adds")
    objected = any(ask.topic in ("too_dear", "cheaper") for ask in facts.plan.questions)
    bought = any(line.outright for line in quote.lines) and asked
    once = prices.one_off_gap_text(facts.say, quote.one_off_total - change.one_off_before) * bool(bought)
    if saved < 0 and asked:
        return facts.say.sentences(
            [facts.say("plan.dearer", per=facts.say("per.monthly"), amount=-saved), once]
        )
    due = saved > 0 and (asked or ((objected or lead == "conceded") and not periods_asked(facts)))
    return facts.say.sentences([facts.say("plan.saved", monthly=saved, yearly=saved * 12) * bool(due), once])


def _too_early(facts: Facts, quote: Quote) -> bool:
    """A total on nothing but assumptions would only get in the way of an answer and the first questions."""
    plan = facts.plan
    budgeted = any(value.slot == "budget" for value in plan.recorded)
    busy = plan.help or (plan.asked and (plan.entered or worth_answering(facts) or plan.questions))
    return basis.guessing(facts, quote) and bool(busy or STARTERS in facts.state.told) and not budgeted


def introduction(facts: Facts) -> str:
    """Before anything is sized: what the scenario does for the customer, and where its prices start."""
    say, quote = facts.say, facts.offer.quote
    if quote is None or quote.has_gaps or quote.monthly_with_tax or unfounded(facts, quote).notes:
        return say("questions.lead")
    rates = []
    for line in quote.lines:
        if line.category == LINE and (least := picks.least_of_family(facts, line.product)):
            rates.append(say("rates.line", product=least.name, price=picks.monthly_price(facts, least)))
        elif line.category != ADD_ON and not line.outright:
            rates.append(say("rates.each", product=line.product, price=line.unit_price))
    priced = say("rates.text", rates=say("pause").join(dict.fromkeys(rates))) * bool(rates)
    lead = say("rates.lead", scenarios=say.listed(map(say.scenario, quote.parts)))
    return say.sentences([lead, *benefits(facts)[-1:], priced])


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
    if given_up(facts):
        return "remaining", {}
    if decided(facts) and not (plan.entered and not any(line.pinned for line in quote.lines)):
        asks = offer.request or offer.trade_offs or plan.unread or worth_answering(facts)
        return "priced" if asks else "changed", {}
    complains = not facts.priced_before or any(note.kind == "complaint" for note in plan.notes)
    if complains and not heard and (faster := faster_text(facts, quote)):
        return "same_speed", {"faster": faster}
    if (plan.entered or plan.recorded or not heard) and not all(line.pinned for line in quote.lines):
        known = f"product:{quote.lines[0].product}" in facts.state.told
        if known and not (basis.guessing(facts, quote) or plan.entered):
            return "resized", {"basis": basis.given_text(facts, quote)}
        return "estimate" if basis.guessing(facts, quote) else "recommended", {
            "basis": basis.basis_text(facts, quote)
        }
    return "standing", {}


def _concession(facts: Facts, quote: Quote) -> str:
    """How the turn lowered the recurring price. A discount is named only where it covers every line."""
    say, applied = facts.say, facts.plan.applied
    discounts = [each for each in only(applied, GrantDiscount) if each.share < 1]
    others = (*only(applied, SetPrice), *only(applied, TakeOff))
    if len(discounts) == 1 and not others and all(line.concession for line in quote.lines):
        return say("plan.at_discount", discount=say.discount(discounts[0].share))
    return say("plan.at_offer") if discounts or others else ""


def _offers_yearly(facts: Facts, quote: Quote, lead: str) -> bool:
    """The yearly price goes with a plan, unless another part of the reply gives it."""
    offer = facts.offer
    elsewhere = offer.request or offer.trade_offs or offer.compared or wants_a_discount(facts)
    plain = lead in ("recommended", "resized", "standing", "changed", "priced", "same_speed", "accepted")
    return plain and not (elsewhere or periods_asked(facts) or quote.terms.payment_stated)


def _asides(facts: Facts, quote: Quote, lead: str) -> Iterator[tuple[str, str]]:
    """What the customer must know of a price, each with the key under which it is said once."""
    say = facts.say
    charged = any(line.one_off and line.category == LINE for line in quote.lines)
    if charged and basis.already_a_customer(facts) and not any(line.installed for line in quote.lines):
        yield "own_customer", say("plan.own_customer")
    settling = lead == "accepted" or (lead == "changed" and facts.plan.preferred)
    if quote.contract_months and (settling or quote.contract_months > 12 or quote.longer):
        yield f"contract:{quote.contract_months}", prices.contract_text(say, quote)
    added = [line.amount(quote.terms.payment) for line in quote.lines if not line.installed]
    if 0 < len(added) < len(quote.lines) and not periods_asked(facts):
        price = say.price(sum(added, Decimal(0)), MONTHS[quote.terms.payment])
        yield f"added:{price}", say("plan.added", price=price)
    if lead == "accepted":
        return
    for line in quote.lines:
        if line.shared_with and line.category == LINE:
            yield f"shared:{line.shared_with}", _shared(facts, quote, line)
    is_ours = lead in ("recommended", "estimate", "changed") and not facts.plan.applied
    suited = picks.better_suited(facts, quote) if is_ours else None
    if suited and (then := picks.deal_with(facts, suited[0])):
        product, concern = suited
        merit, price = picks.advantages(facts, product), prices.period_price(say, then)
        text = say("fit.better_suited", concern=concern, product=product.name, merit=merit, price=price)
        yield f"suited:{product.name}", text
    kept = dict.fromkeys(name for part in quote.parts.values() for name in part.existing)
    if existing := say.categories(kept):
        yield f"existing:{existing}", say("plan.existing", categories=existing)
    if "region" in quote.assumed_terms and quote.terms.region:
        yield f"region:{quote.terms.region}", say("plan.assumed_region", region=quote.terms.region)
    if "contract_months" in quote.assumed_terms and not facts.offer.request:
        yield f"longer:{quote.lines[0].product}", prices.longer_text(say, quote)
    summed = totals_text(facts, quote, priced=True) if asks_the_price(facts) else ""
    if (free := prices.free_months_text(say, quote)) not in summed:
        yield f"free:{free}", free
    if lead not in ("estimate", "recommended") and (assumed := basis.assumptions(facts, quote)):
        yield basis.assumption_key(quote), say("assuming", values=assumed)


def _selling_points(facts: Facts, quote: Quote) -> Iterator[tuple[str, str]]:
    """Reasons to buy, the strongest first: a story from their trade, then the product's own."""
    say = facts.say
    if len(quote.parts) > 1 or say.language != "zh":
        return
    if story := fitting_story(facts, quote):
        yield "story", say("story.fits", story=story)
    product = facts.pricer.catalogue.get(quote.lines[0].product)
    if product and product.advantages and set(product.intents[:1]) <= {*quote.parts} and not quote.lines[1:]:
        yield f"advantages:{product.name}", say("advantages", advantages=picks.advantages(facts, product))


def _suits(facts: Facts, pitch: str) -> bool:
    """Talk of tills and shoppers is kept for a customer who has them."""
    return bool(pitch) and not (
        cue(facts, "about_a_shop", pitch) and not cue(facts, "about_a_shop", facts.said_so_far)
    )


def benefits(facts: Facts) -> list[str]:
    """What the playbook says that each scenario of the deal does for the customer, where it is sold whole."""
    entries = (each for each in facts.resources.playbook if each.kind == "draft" and each.default)
    parts = facts.offer.quote.parts if facts.offer.quote else {}
    needs = {each for each in facts.state.needs if each not in parts or not parts[each].left_out}
    said = (each.reply for each in entries if facts.say.language == "zh" and needs & set(each.scenarios))
    return [text for text in said if _suits(facts, text)]


def _shared(facts: Facts, quote: Quote, line: Line) -> str:
    """One line for everything is not always the cheaper way, and the customer should know."""
    apart = None if quote.sharing_saves > 0 else prices.supposing(facts, ShareLine(shared=False))
    if apart and not apart.has_gaps and apart.paid_monthly < quote.paid_monthly:
        return facts.say("plan.cheaper_apart", monthly=apart.paid_monthly)
    return facts.say.shared(quote, line)


def _unchanged(facts: Facts, quote: Quote, alone: bool) -> str:
    """New values that bear on the plan and leave it as it was. A chosen plan may now be outgrown."""
    say, scenarios = facts.say, facts.pricer.scenarios
    if facts.plan.what_if or not any(
        value.slot in price_drivers(scenarios, value.intent) for value in facts.plan.recorded
    ):
        return ""
    if warning := prices.shortfall_text(say, quote):
        return say.sentences([warning, remedy_text(facts, quote)])
    if cue(facts, "question_words") or (facts.plan.unread and len(quote.lines) > 1):
        return ""
    budgeted = any(value.slot == "budget" for value in facts.plan.recorded)
    if not alone or budgeted or any(line.undersized for line in quote.lines):
        return ""
    price = prices.period_price(say, quote)
    if quote.has_gaps:
        return say("unchanged.partial", price=price)
    measure = measure_text(facts, quote, quote.lines[0]) * (len(quote.lines) == 1)
    return say.sentences(
        [measure, say("unchanged.measured" if measure else "unchanged.enough_all", price=price)]
    )


def _gaps(facts: Facts, quote: Quote) -> Script:
    """What is left unquoted: briefly, if it was said before."""
    say, said, told = facts.say, [], []
    for intent, part in quote.parts.items():
        if part.gaps:
            key, categories = f"gap:{intent}", say.categories(part.gaps)
            said.append(say("gap_still" if key in facts.state.told else "gap", categories=categories))
            told.append(key)
    return Script(body=say.sentences(dict.fromkeys(said)), told=tuple(told))

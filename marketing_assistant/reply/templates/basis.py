"""What a price rests on: the figures given, those assumed, and how a line measures up to them."""

from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.product import UPLINK
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.dialogue.sizing_rules import names_in
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates.doubts import guessed_area

_MOST_ECHOED = 4
"""With more figures than this, a reply does not list what its recommendation rests on."""


def unsized(facts: Facts, quote: Quote) -> bool:
    """Whether no amount that the price depends on has been given."""
    slots = facts.pricer.scenarios.slots
    given = (slots(i)[name] for i in quote.parts for name in given_drivers(facts, i) if name != "sites")
    return not any(slot.kind in ("count", "speed", "area") for slot in given)


def guessing(facts: Facts, quote: Quote) -> bool:
    """Whether the plan is unsized, and nothing in it has been chosen."""
    return unsized(facts, quote) and not any(line.pinned for line in quote.lines)


def given_drivers(facts: Facts, intent: str) -> dict[str, Value]:
    """The figures given that the scenario's price depends on, or that an assumed one is worked out from."""
    scenarios, given = facts.pricer.scenarios, facts.state.needs.get(intent, {})
    rules = (rule for name, rule in scenarios[intent].sizing.assume.items() if name not in given)
    sources = {name for rule in rules for formula in rule.formula for name in names_in(formula)}
    wanted = {*sources, *price_drivers(scenarios, intent), *["sites"] * (given.get("sites", 1) != 1)}
    names = sorted((name for name in scenarios.slots(intent) if name in wanted), key=lambda n: n != "sites")
    return {name: given[name] for name in names if given.get(name)}


def basis_text(facts: Facts, quote: Quote) -> str:
    """The figures that the recommendation rests on: those given or, with none, those assumed."""
    say = facts.say
    if guessing(facts, quote):
        known = (say.values(intent, given_drivers(facts, intent)) for intent in quote.parts)
        assumed = say.listed(filter(None, [*known, assumptions(facts, quote)]))
        return say("basis.assumed", assumed=assumed) if assumed else ""
    basis = given_text(facts, quote)
    if assumption_key(quote) not in facts.state.told and (assumed := assumptions(facts, quote)):
        basis = say("bracketed", text=basis, aside=say("basis.meanwhile", assumed=assumed))
    return basis + say("pause") + _uplink(facts, quote)


def given_text(facts: Facts, quote: Quote) -> str:
    say = facts.say
    given = say.listed(filter(None, (say.values(i, given_drivers(facts, i)) for i in quote.parts)))
    brief = given and not facts.state.sites and given.count(say("comma")) < _MOST_ECHOED
    return say("basis.given", given=given) if brief else say("basis.described")


def assumption_key(quote: Quote) -> str:
    return f"assumed:{'+'.join(quote.parts)}"


def assumptions(facts: Facts, quote: Quote) -> str:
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
            beside_total = name == "area_m2" and guessed_area(facts, quote)
            idle = slots[name].kind == "days" and not any(name in x.attributes for x in quote.lines)
            chosen = all(x.pinned for x in quote.lines_of(intent))
            if value and not (evident or circular or beside_total or idle or chosen):
                said.append(
                    say("basis.usual_area") if name == "area_m2" else say.values(intent, {name: value})
                )
    known = {
        say.values(i, {name: value}) for i in quote.parts for name, value in given_drivers(facts, i).items()
    }
    return say.listed(each for each in dict.fromkeys(said) if each not in known)


def to_confirm(facts: Facts, quote: Quote) -> str:
    """A text that will be signed or passed on names any product or period that nobody chose."""
    say, said = facts.say, []
    for intent, part in quote.parts.items():
        slots, lines = facts.pricer.scenarios.slots(intent), quote.lines_of(intent)
        days = {name: value for name, value in say.assumed(part).items() if slots[name].kind == "days"}
        unchosen = any(days.keys() & line.attributes.keys() and not line.pinned for line in lines)
        said += [say.values(intent, days)] * unchosen
    values = assumptions(facts, quote) if guessing(facts, quote) else say.listed(said)
    return say("drafts.to_confirm", values=values) * bool(values)


def _uplink(facts: Facts, quote: Quote) -> str:
    """Where the uplink alone sizes the line, its figure explains the choice of one that it half fills."""
    if len(quote.parts) != 1 or quote.has_gaps or facts.state.sites:
        return ""
    requirement = next(iter(quote.parts.values())).requirement
    worked = [working for working in requirement.workings if working.arithmetic]
    if [working.of for working in worked] != ["uplink_mbps"] or requirement.least("downlink_mbps"):
        return ""
    if any(worked[0].amount * 2 < float(line.attributes.get(UPLINK, 0)) for line in quote.lines):
        return ""
    key = "basis.uplink_each" if requirement.sites > 1 else "basis.uplink"
    return facts.say(key, amount=round(worked[0].amount))


def caveat(facts: Facts, quote: Quote, cameras_counted: bool = False) -> str:
    """What a total leaves out or guesses. It goes on from the total, in the same sentence."""
    say, area = facts.say, guessed_area(facts, quote)
    hardware = hardware_text(facts, quote) * (not (cameras_counted and cameras_to_buy(facts, quote)))
    said = [hardware, say("plan.guessed_area", area=area) * bool(area)]
    return "".join(say("pause") + each for each in said if each)


class Cameras(NamedTuple):
    """The cheapest model, at its price for the number needed."""

    price: Decimal
    product: str
    number: int

    @property
    def cost(self) -> Decimal:
        return self.price * self.number


def hardware_text(facts: Facts, quote: Quote) -> str:
    """A quote for recording says that it lacks the cameras: at first, and whenever a price is asked for."""
    say, plan = facts.say, facts.plan
    if not _lacks_cameras(facts, quote):
        return ""
    if _buys_cameras(facts) is False:  # That may be misheard, so a text that is passed on still says it.
        return say("plan.no_cameras") * bool(plan.help)
    cameras = cheapest_cameras(facts, quote)
    without = say("plan.cameras_if_wanted", amount=cameras.price) if cameras else say("plan.no_cameras")
    due = plan.help or facts.state.agreed or any(ask.topic == "quote" for ask in plan.questions)
    if not (cameras and _buys_cameras(facts)):
        return without if due else facts.once(without)
    key, (price, product, count) = "plan.cameras" if cameras.number > 1 else "plan.one_camera", cameras
    each = say(key, product=product, amount=price, count=count, total=cameras.cost)
    priced = say("plan.cameras_extra", cameras=each)
    return priced if due or plan.questions else facts.once(priced) or say("plan.no_cameras")


def _buys_cameras(facts: Facts) -> bool | None:
    """Whether the cameras are to come from us, where that has been said. The last plain word holds."""
    for text in reversed([*(text for text, _ in facts.history), facts.text]):
        if cue(facts, "our_cameras", text):
            return True
        if cue(facts, "has_cameras", text):
            return False
    return True if cue(facts, "wants_cameras", facts.said_so_far) else None


def cameras_to_buy(facts: Facts, quote: Quote) -> Cameras | None:
    """Where the customer is known to need them all and the quote has none."""
    return cheapest_cameras(facts, quote) if _buys_cameras(facts) and _lacks_cameras(facts, quote) else None


def start_up_cost(facts: Facts, quote: Quote) -> Decimal:
    """All that is paid only once: the fees, and any cameras that the quote lacks."""
    cameras = cameras_to_buy(facts, quote)
    return quote.one_off_total + (cameras.cost if cameras else 0)


def _recording(facts: Facts, quote: Quote) -> str | None:
    return next((i for i in quote.parts if "cameras" in facts.pricer.scenarios.slots(i)), None)


def _lacks_cameras(facts: Facts, quote: Quote) -> bool:
    products = filter(None, (facts.pricer.catalogue.get(line.product) for line in quote.lines))
    names = [name for each in products for name in (each.name, *(x.product for x in each.includes))]
    return _recording(facts, quote) is not None and not cue(facts, "camera", " ".join(names))


def cheapest_cameras(facts: Facts, quote: Quote) -> Cameras | None:
    intent, availability = _recording(facts, quote) or "", facts.pricer.availability(facts.state.terms)
    count = int(facts.state.needs.get(intent, {}).get("cameras", 0))
    unrented = (x for x in facts.pricer.catalogue.shelf(intent) if count and x.price.per_24_months is None)
    sold = (
        Cameras(rate.row.one_off, x.name, count)
        for x in unrented
        if (rate := availability.rate(x, count)) and rate.outright and rate.row.one_off
    )
    return next((each for each in sorted(sold) if cue(facts, "camera", each.product)), None)


def already_a_customer(facts: Facts) -> bool:
    return bool(cue(facts, "already_ours", facts.said_so_far))

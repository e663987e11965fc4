"""How a line measures up to the sizing: what is needed, whether it will do, and what would."""

from collections.abc import Iterable, Mapping

from marketing_assistant.catalog.product import DEDICATED, DOWNLINK, LINE, UPLINK, AttributeValue
from marketing_assistant.dialogue.commands import ChooseProduct, RestoreRecommendation, SetSlot, only
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import unsized
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.text.quantities import quantities

IPS = "static_ips"


def needed_speeds(quote: Quote, line: Line) -> dict[str, float]:
    """The speeds that were worked out for all that the line carries."""
    parts = (quote.parts[intent] for intent in (line.intent, *line.shared_with) if intent in quote.parts)
    rules = [each for part in parts for each in part.by_site.get(line.site or "", part.requirement).workings]
    worked_out = {each.of for each in rules if each.arithmetic}
    return {
        way: sum(x.amount for x in rules if x.of == way) for way in (UPLINK, DOWNLINK) if way in worked_out
    }


def with_add_ons(facts: Facts, quote: Quote, line: Line, attributes: Iterable[str] = (UPLINK, IPS)) -> str:
    """A line's name, with the packs that raise those attributes."""
    packs = (pack for each in attributes for pack in prices.with_packs(quote, line, each)[0][1:])
    return " + ".join(
        [line.product, *(facts.say.counted(x.product, x.quantity) for x in dict.fromkeys(packs))]
    )


def measure_text(facts: Facts, quote: Quote, line: Line, least_load: float = 0) -> str:
    """The speed that is needed beside the one that the line has, in the direction where it is tightest.

    It is left out where less than `least_load` of the line is used.
    """
    offered = {way: prices.with_packs(quote, line, way)[1] for way in (UPLINK, DOWNLINK)}
    speeds = [
        (needed, offered[way], way) for way, needed in needed_speeds(quote, line).items() if offered[way]
    ]
    if line.category != LINE or not speeds:
        return ""
    needed, has, way = max(speeds, key=lambda speed: speed[0] / speed[1])
    say, name = facts.say, with_add_ons(facts, quote, line, [UPLINK])
    text = say(f"fit.{way}", needed=round(needed), product=name, has=spelled(has))
    spare = say("fit.headroom", spare=round(has - needed)) * bool(has > needed and cue(facts, "headroom"))
    return say.sentences([text, spare]) * (line.undersized == (needed > has) and needed >= has * least_load)


def verdict_text(facts: Facts, then: Quote) -> str:
    """Whether the line will do, where that is asked of one just chosen or of a load that is only supposed."""
    say, now, plan = facts.say, facts.offer.quote, facts.plan
    lines = [line for line in then.lines if line.category == LINE]
    chosen = any(x.product in then.products for x in only([*plan.applied, *plan.what_if], ChooseProduct))
    asked = cue(facts, "asks_if_enough") or (chosen and cue(facts, "asks_if_it_will_do"))
    if not (asked and now and len(lines) == 1 and (chosen or only(plan.what_if, SetSlot))):
        return ""
    if not (measure := measure_text(facts, then, lines[0])) or unsized(facts, then):
        return ""
    name, before = with_add_ons(facts, then, lines[0]), [x for x in now.lines if x.category == LINE]
    if lines[0].undersized:
        remedy = remedy_text(facts, then) * (not plan.what_if)
        return say.sentences([say("fit.short", product=lines[0].product), measure, remedy])
    if not chosen and [with_add_ons(facts, now, each) for each in before] != [name]:
        return say.sentences([say("fit.outgrown", product=name), measure])
    boosted = chosen and prices.with_packs(then, lines[0], UPLINK)[0][1:]
    return say.sentences([say("fit.with_packs" if boosted else "fit.yes"), measure])


def capacity_text(facts: Facts, question: str) -> str:
    """For a question on what size is needed, or whether the quoted line will do, and for a speed test."""
    say, quote = facts.say, facts.offer.quote
    lines = [line for line in quote.lines if line.category == LINE] if quote else []
    if quote is None or len(lines) != 1 or unsized(facts, quote):
        return ""
    needed = needed_speeds(quote, lines[0]).get(UPLINK, 0)
    measured = [each.value for each in numerals(cue(facts, "measured_uplink", question))]
    if measured and measured[-1] < needed:
        found = say("fit.measured", speed=spelled(measured[-1]), needed=round(needed))
        return say.sentences([found, remedy_text(facts, quote)])
    speeds = {x.value for x in quantities(folded(facts.text)) if x.dimension == "speed"}
    of_another = (speeds and speeds.isdisjoint(lines[0].attributes.values())) or cue(facts, "measured_uplink")
    of_money = cue(facts, "about_a_budget") or cue(facts, "her_own_limit")
    if not cue(facts, "asks_if_enough", question) or of_money or of_another or facts.offer.what_if:
        return ""
    if cue(facts, "may_grow") and not (facts.plan.recorded or lines[0].undersized):
        return say("fit.for_now")
    verdict = remedy_text(facts, quote) if lines[0].undersized else say("fit.no_more")
    measure = measure_text(facts, quote, lines[0])
    return say.sentences([measure, verdict] if lines[0].undersized else [verdict, measure]) * bool(measure)


def devices_text(facts: Facts, quote: Quote, question: str) -> str:
    """For a question on how many access points are needed: the sizing's count, where the area is known."""
    if not cue(facts, "how_many_aps", question):
        return ""
    say, focus = facts.say, facts.state.focus or ""
    area, part = facts.state.needs.get(focus, {}).get("area_m2"), quote.parts.get(focus)
    count = sum(x.quantity for x in part.requirement.items if x.category != LINE) if part else 0
    if not (area and count) or facts.state.sites:
        return say("needs_area")
    return say("fit.devices", area=say.values(focus, {"area_m2": area}), count=count)


def remedy_text(facts: Facts, quote: Quote) -> str:
    """The plan that will do: the deal's own, unless a line is undersized or the turn gives it anyway."""
    say, small = facts.say, [line for line in quote.lines if line.undersized and line.category == LINE]
    then = prices.supposing(facts, *(RestoreRecommendation(target=line.target) for line in small))
    if then is None or then.has_gaps or any(line.undersized or line.installed for line in then.lines):
        return ""
    text = say("fit.remedy", plan=prices.names(say, then), price=prices.period_price(say, then))
    given_anyway = facts.plan.recorded and not prices.heard(facts, quote)
    return text * bool(small or not given_anyway)


def too_slow(facts: Facts, attributes: Mapping[str, AttributeValue]) -> bool:
    """Whether a line is no faster than the one of its kind that the customer complains of."""
    quote, given = facts.offer.quote, facts.state.needs.get(facts.state.focus or "", {})
    slow = cue(facts, "slowness", " ".join(recall.remembered(facts, "complaint")))
    if not (quote and slow) or "wanted_mbps" in given or any(needed_speeds(quote, x) for x in quote.lines):
        return False
    alike = cue(facts, "kinds_of_line.leased_line", facts.said_so_far) or not attributes.get(DEDICATED)
    return bool(alike) and 0 < float(attributes.get(DOWNLINK, 0)) <= float(given.get("current_mbps", 0))


def faster_text(facts: Facts, quote: Quote) -> str:
    """The next line up, where the quoted one is too slow."""
    part = quote.parts.get(facts.state.focus or "")
    up = next((each for each in part.upgrades if each.category == LINE), None) if part else None
    if up is None or not any(not line.pinned and too_slow(facts, line.attributes) for line in quote.lines):
        return ""
    return facts.say("fit.faster", product=" + ".join([up.product, *up.add_ons]), monthly=up.monthly)

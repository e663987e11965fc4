"""How a price stands to the customer's budget and to what they pay today."""

from bisect import bisect_right
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import ChooseProduct, SetSlot, SetTerms
from marketing_assistant.quoting.availability import same_family
from marketing_assistant.quoting.quote import Part, Quote, Saving
from marketing_assistant.reply.cues import clauses, cue, sum_named
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import cameras_to_buy, caveat, guessing, start_up_cost
from marketing_assistant.reply.templates.capacity import faster_text
from marketing_assistant.reply.templates.haggling import smaller_plans, speed_is_set
from marketing_assistant.reply.templates.opening import by_scenario
from marketing_assistant.reply.templates.picks import better_suited
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

_LEVEL = Decimal("0.02")
"""Fees that differ by less than this share are called the same."""
_LIMIT = "limit:"
"""In `State.told`, this leads a sum that the price was set against."""
_FAR, _ANY = 3, 20
"""The factor from which a sum is far from the price, and the widest for a sum whose period is known."""
_WITHIN_REACH = Decimal("1.15")
"""Up to this factor above a budget, a concession might close the gap."""
_BARE_ANSWER = 12
"""The characters of a bare answer to a question."""


def limit_named(facts: Facts, quote: Quote, again: bool = False) -> tuple[Decimal, int] | None:
    """A sum, with its months, that the message sets the whole price against, or that it asks about again."""
    budgets = [each for each in facts.plan.recorded if each.slot == "budget"]
    several = sum(part.budget is not None for part in quote.parts.values()) > 1
    is_due = budgets or again or cue(facts, "sets_a_limit")
    if facts.offer.request or quote.has_gaps or several or not is_due:
        return None
    periods = [24] if cue(facts, "two_years") else [12] * bool(cue(facts, "a_year"))
    if budgets:
        assumed, meant = budgets[0].period_assumed, _meant_as_budget(facts) or cue(facts, "sets_a_limit")
        clause = next((each for each in clauses(facts) if budgets[0].words in each), "")
        named = sum_named(clause, quote.paid_monthly, _FAR if assumed else _ANY, periods or (1, 12))
        return named if named and named[1] > 1 and (not assumed or meant) else None
    words = " ".join(each for each in clauses(facts) if cue(facts, "near_a_limit", each))
    named = sum_named(words, quote.paid_monthly, _ANY if periods else _FAR, periods or (1, 12))
    return named or _limit_kept(facts)


def _limit_kept(facts: Facts) -> tuple[Decimal, int] | None:
    kept = [key.removeprefix(_LIMIT).split("/") for key in facts.state.told if key.startswith(_LIMIT)]
    return (Decimal(kept[-1][0]), int(kept[-1][1])) if kept else None


def limit_told(facts: Facts) -> str:
    """The sum that the price was last set against, for her own side."""
    return facts.staff.price(*limit) if (limit := _limit_kept(facts)) else ""


def _limit_text(facts: Facts, quote: Quote, limit: Decimal, months: int, priced: bool) -> str:
    """A sum for a year or two must cover the one-off fees too, and is met by paying ahead if need be."""
    say, free = facts.say, not quote.terms.payment_stated
    ways = (prices.paid(facts, quote, each) for each, length in MONTHS.items() if free and length <= months)
    best = min([quote, *filter(None, ways)], key=lambda each: prices.over(each, months))
    cost, as_now = _cost(facts, best, months), _cost(facts, quote, months)
    price = say("budget.cost", term=say.term(best), price=_priced(facts, best, months))
    sized = any(each.dimension == "speed" for each in quantities(folded(facts.text)))
    if named := (len(quote.lines) == 1 and sized) or cue(facts, "what_it_buys"):
        price = say("budget.of", name=prices.names(say, quote), cost=price)
    price += say("plan.pending") * prices.unapproved(best) + caveat(facts, quote, cameras_counted=months > 1)
    key = "spare" if cost < limit else "short" if cost > limit else "exact"
    verdict = say(f"budget.{key}", limit=limit, gap=abs(limit - cost))
    after = [say("budget.not_monthly", total=as_now)] * (limit < as_now)
    said = _ways_down(facts, best, limit, months) if cost > limit else after
    return say.sentences(
        [price + say("pause") + verdict, prices.which_plan(facts, quote) * (not (named or priced)), *said]
    )


def _cost(facts: Facts, quote: Quote, months: int) -> Decimal:
    return prices.over(quote, months) + start_up_cost(facts, quote) * (months > 1)


def verdict_script(facts: Facts, quote: Quote, priced: bool) -> Script:
    """How the price stands to the budget and to today's fee, when either is new."""
    plan = facts.plan
    said, notes, told = [], [], []
    asks = cue(facts, "sets_a_limit") and not facts.offer.request
    overs = {i: f"over:{i}:{part.budget}" for i, part in quote.parts.items()}
    outgrown = [i for i, x in quote.parts.items() if x.over_budget and overs[i] not in facts.state.told]
    outgrown *= priced and not facts.state.agreed
    if limit := limit_named(facts, quote, again=bool(outgrown)):
        kept = f"{_LIMIT}{limit[0]}/{limit[1]}"
        return Script(body=_limit_text(facts, quote, *limit, priced), told=(kept, *overs.values()))
    for intent, part in quote.parts.items():
        given = by_scenario(facts.plan.recorded).get(intent, {})
        our_own_price = plan.applied and quote.monthly_total in given.values()
        if not quote.lines_of(intent) or part.gaps or our_own_price:
            continue
        if part.budget is not None and "budget" in given and _unlikely(facts, part):
            told.append(overs[intent])
            notes.append(facts.staff("note.odd_budget", budget=part.budget))
        elif part.budget is not None and ("budget" in given or intent in outgrown or asks):
            told += [overs[intent]] * bool(part.over_budget)
            said.append(_budget(facts, quote, intent, part.budget, priced))
        uncompared = priced and f"compared:{intent}" not in facts.state.told
        if part.saving and ("current_fee" in given or uncompared):
            told.append(f"compared:{intent}")
            gain = saving_text(facts, quote, intent)
            beside_another = gain and priced and better_suited(facts, quote)
            said.append(facts.say("budget.of", name=quote.products[0], cost=gain) if beside_another else gain)
            if not gain and "current_fee" in given and part.saving.monthly < 0:
                notes.append(facts.staff("note.costs_more", amount=-part.saving.monthly))
        if "contract_months_left" in given and not (priced or plan.questions or plan.help or plan.unread):
            left = float(given["contract_months_left"])
            when = "now" if left == 0 else "soon" if left <= 2 else "later"
            said.append(facts.say(f"switch.{when}"))
    if any(value.period_assumed for value in facts.plan.recorded) and any(said):
        said.append(facts.say("period_assumed"))
    return Script(body=facts.say.sentences(said), notes=tuple(notes), told=tuple(told))


def _unlikely(facts: Facts, part: Part) -> bool:
    """A sum far from the price, which nobody called a budget, was probably about something else."""
    near = part.monthly / _FAR <= (part.budget or 0) <= part.monthly * _FAR
    return not (near or _meant_as_budget(facts))


def _budget(facts: Facts, quote: Quote, intent: str, budget: Decimal, priced: bool) -> str:
    """One budget is for the whole plan. Where several scenarios have one, each is for its own part."""
    say, over = facts.say, quote.parts[intent].over_budget
    limit, months = ((budget * 12).to_integral_value(), 12) if budget % 1 else (budget, 1)
    if sum(part.budget is not None for part in quote.parts.values()) == 1:
        return _limit_text(facts, quote, limit, months, priced)
    key = "budget.over_named" if over else "budget.within"
    return say(key, budget=say.price(budget), over=over, scenario=say.scenario(intent))


def _meant_as_budget(facts: Facts) -> bool:
    answers = any("budget" in turn for turns in facts.state.asked.values() for turn in turns[-1:])
    return bool(cue(facts, "about_a_budget") or (answers and len(facts.text) <= _BARE_ANSWER))


def _ways_down(facts: Facts, quote: Quote, limit: Decimal, months: int) -> list[str]:
    """A listed price that meets a monthly sum, or else smaller plans, priced like the sum."""
    say = facts.say
    if months == 1 and prices.yearly_saving(quote) and (quote.yearly_total or 0) <= limit * 12:
        return [prices.yearly_text(say, quote, "budget.yearly_fits")]
    yearly = prices.paid(facts, quote, "yearly") if months > 1 and prices.yearly_saving(quote) else None
    if yearly and _cost(facts, yearly, months) <= limit:
        return [say("budget.ahead_fits", price=_priced(facts, yearly, months))]
    if longer := next((each for each in quote.longer if months == 1 and each.monthly <= limit), None):
        return [say("budget.longer_fits", period=say.period(longer.contract_months), monthly=longer.monthly)]
    if fewer := _fewer_cameras(facts, quote, limit, months):
        return [fewer]
    terms = SetTerms(payment=quote.terms.payment)
    near = _cost(facts, quote, months) <= limit * _WITHIN_REACH
    plans = smaller_plans(facts, facts.state.focus or "", terms)
    for change, then in plans if near or speed_is_set(facts) else plans + _smaller_lines(facts, quote, terms):
        if _cost(facts, then, months) <= limit:
            values = {"products": prices.names(say, then), "price": _priced(facts, then, months)}
            return [say("trade_off", change=change, **values), prices.shortfall_text(say, then)]
    return [say("budget.will_ask" if near else "budget.nothing_fits")]


def _smaller_lines(facts: Facts, quote: Quote, terms: SetTerms) -> list[tuple[str, Quote]]:
    """The plan with each member of its line's family, the largest first. They may be too small."""
    line, *others = [each.product for each in quote.lines if each.category == LINE] or [""]
    family = (x for x in facts.pricer.catalogue.shelf(None, LINE) if same_family(x.name, line) and not others)
    plans = filter(None, (prices.supposing(facts, ChooseProduct(product=x.name), terms) for x in family))
    return [(facts.say("one_size_down"), each) for each in plans][::-1]


def _fewer_cameras(facts: Facts, quote: Quote, limit: Decimal, months: int) -> str:
    """The most cameras whose recordings the sum pays for."""
    say, intent, terms = facts.say, facts.state.focus or "", SetTerms(payment=quote.terms.payment)

    def cost(count: int) -> Decimal:
        fewer = prices.as_if(facts, SetSlot(intent=intent, slot="cameras", value=count), terms)
        then = fewer.offer.quote if fewer else None
        return _cost(fewer, then, months) if fewer and then and not then.has_gaps else Decimal("Infinity")

    most = bisect_right(range(1, int(facts.state.needs.get(intent, {}).get("cameras", 0))), limit, key=cost)
    return say("budget.fewer_cameras", count=most, price=say.price(cost(most), months)) if most else ""


def _priced(facts: Facts, quote: Quote, months: int) -> str:
    say, cost = facts.say, _cost(facts, quote, months)
    fees = say("budget.with_cameras" if cameras_to_buy(facts, quote) else "budget.with_fees")
    return say("budget.price", fees=fees * (cost > prices.over(quote, months)), price=say.price(cost, months))


def saving_text(facts: Facts, quote: Quote, intent: str) -> str:
    """Only a sized plan is set against today's fee, and only where every part of it replaces a bill."""
    saving = quote.parts[intent].saving
    if saving is None or guessing(facts, quote) or not all(part.saving for part in quote.parts.values()):
        return ""
    unlike = cue(facts, "pays_for_several", facts.said_so_far) and sum(x.quantity for x in quote.lines) == 1
    gain = "" if unlike or faster_text(facts, quote) else _gain(facts, quote, saving)
    named = gain and len(quote.parts) > 1
    return facts.say("about", scenario=facts.say.scenario(intent), text=gain) if named else gain


def _gain(facts: Facts, quote: Quote, saving: Saving) -> str:
    """What the customer gains on today's fee, by the month or else by paying yearly. A loss is not said."""
    say, level = facts.say, abs(saving.monthly) < saving.current_fee * _LEVEL
    ahead = prices.yearly_saving(quote) if len(quote.parts) == 1 else None
    yearly = {"total": quote.yearly_total, "saved": saving.yearly + ahead} if ahead else {}
    if saving.monthly > 0 and not level and saving.current_fee % 1 == 0:
        gain = say("saves", monthly=saving.monthly, yearly=saving.yearly)
        return say.sentences([gain, say("saves_even_more", **yearly) if yearly else ""])
    if ahead and saving.yearly + ahead > 0:
        return say("saves_yearly", **yearly)
    if level:
        return say("costs_same")
    return say("saves_a_year", yearly=saving.yearly) if saving.monthly > 0 else ""

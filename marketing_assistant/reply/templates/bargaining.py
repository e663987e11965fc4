"""Budgets, savings, objections to the price and requests for a concession. Nothing here agrees to one."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.dialogue.commands import SetPrice, WaiveFee, only
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.quote import Part, Quote, Saving, TradeOff
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import by_scenario
from marketing_assistant.reply.templates.prices import PAYMENTS

_LEVEL = Decimal("0.02")
"""Fees that differ by less than this share are called the same."""


def request_script(facts: Facts, quote: Quote, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say, quoted = facts.say, {line.product for line in quote.lines}
    if any(name not in quoted for ask in facts.plan.questions for name in ask.products):
        return Script(body=say("request.priced"), told=("request",))
    if all(isinstance(each, WaiveFee) for each in request.grant):
        said = say("request.fee", amount=quote.one_off_total)
    else:
        period = max((each.months for each in only(request.grant, SetPrice)), default=1)
        if period > 1 and period in PAYMENTS and (ahead := prices.paid(facts, quote, PAYMENTS[period])):
            quote, priced = ahead, priced and ahead is quote
        price = say.price(prices.recurring(quote), MONTHS[quote.terms.payment])
        price += say("plan.pending") * prices.unapproved(quote)
        key = "priced" if priced else "again" if "request" in facts.state.told else "price"
        said = say(f"request.{key}", price=price)
    saving = _sure_saving(facts, quote, "request")
    fresh = f"saving:{saving}" not in facts.state.told
    return Script(
        body=say.sentences(
            [said, say("request.not_to_me") if cue(facts, "pays_personally") else saving * fresh]
        ),
        told=("request", f"saving:{saving}"),
    )


def _sure_saving(facts: Facts, quote: Quote, wording: str) -> str:
    """A lower price that needs nobody's approval."""
    say = facts.say
    if yearly := prices.yearly_text(say, quote, f"{wording}.yearly"):
        return yearly
    conceded = any(line.concession for line in quote.lines)
    saved = prices.recurring(quote) * 2 - quote.two_year_total if quote.two_year_total else 0
    if quote.terms.payment == "yearly" and saved > 0 and not conceded:
        return say(f"{wording}.two_year", total=quote.two_year_total, saved=saved)
    return prices.longer_text(say, quote)


def paying_less(facts: Facts, quote: Quote) -> str:
    """The ways to pay less, or the plain word that there is none."""
    say, focus = facts.say, facts.state.focus
    options = _trade_offs(facts, focus or "")[:1]
    smaller = [say.trade_off(focus, option) for option in options] if focus else []
    ways = [*filter(None, [_sure_saving(facts, quote, "ways")]), *smaller]
    if len(ways) > 1:
        return rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)])
    lowest = not facts.offer.trade_offs.get(focus or "") and not any(line.pinned for line in quote.lines)
    return say.sentences([say("already_cheapest") * lowest, *ways, say("request.will_ask") * (not ways)])


def _trade_offs(facts: Facts, intent: str) -> list[TradeOff]:
    """Keeping recordings for fewer days is no way to save where a rule sets the days."""
    options = facts.offer.trade_offs.get(intent, ())
    said = " ".join([*(text for text, _ in facts.history), facts.text])
    if not options or not cue(facts, "required_by_rule", said):
        return list(options)
    slots = facts.pricer.scenarios.slots(intent)
    return [each for each in options if each.slot is None or slots[each.slot].kind != "days"]


def verdict_script(facts: Facts, quote: Quote, priced: bool) -> Script:
    """How the price stands to the budget and to today's fee, when either is new."""
    said, notes, told = [], [], []
    for intent, part in quote.parts.items():
        given = by_scenario(facts.plan.recorded).get(intent, {})
        if not quote.lines_of(intent) or part.gaps:
            continue
        over = f"over:{intent}:{part.over_budget}"
        fresh = priced and part.over_budget and over not in facts.state.told
        if part.budget is not None and ("budget" in given or fresh):
            told.append(over)
            said.append(_budget(facts, quote, intent, part))
        if part.saving and (
            "current_fee" in given or (priced and f"compared:{intent}" not in facts.state.told)
        ):
            told.append(f"compared:{intent}")
            said.append(gain := saving_text(facts, quote, part.saving))
            if not gain and "current_fee" in given:
                notes.append(facts.staff("note.costs_more", amount=-part.saving.monthly))
        if "contract_months_left" in given and not facts.lookups:
            said.extend(_switching(facts, given["contract_months_left"]))
    if any(value.period_assumed for value in facts.plan.recorded) and any(said):
        said.append(facts.say("period_assumed"))
    return Script(body=facts.say.sentences(said), notes=tuple(notes), told=tuple(told))


def _switching(facts: Facts, months_left: object) -> Iterator[str]:
    if isinstance(months_left, int | float):
        yield facts.say(
            "switch.now" if months_left == 0 else "switch.soon" if months_left <= 2 else "switch.later"
        )


def _budget(facts: Facts, quote: Quote, intent: str, part: Part) -> str:
    say, budget = facts.say, part.budget or Decimal(0)
    yearly = (
        any(each.slot == "budget" and each.months == 12 for each in facts.plan.recorded) or budget % 1 != 0
    )
    limit = say.price((budget * 12).to_integral_value(), 12) if yearly else say.price(budget)
    if not part.over_budget:
        if quote.paid_monthly <= budget or sum(each.budget is not None for each in quote.parts.values()) > 1:
            return say("budget.within", budget=limit)
        whole = say(
            "budget.whole_over", monthly=quote.paid_monthly, budget=limit, over=quote.paid_monthly - budget
        )
        return say.sentences(
            [whole, prices.yearly_text(say, quote, "budget.yearly"), say("budget.nothing_fits")]
        )
    alone = len(quote.parts) == 1
    if alone and prices.yearly_saving(quote) and fen((quote.yearly_total or Decimal(0)) / 12) <= budget:
        return say.sentences(
            [say("budget.monthly_over", budget=limit), prices.yearly_text(say, quote, "budget.yearly_fits")]
        )
    over = (part.over_budget * 12).to_integral_value() if yearly else part.over_budget
    key = "budget.over" if alone else "budget.over_named"
    said = say(key, budget=limit, over=over, scenario=say.scenario(intent))
    options = [say.trade_off(intent, option) for option in _trade_offs(facts, intent)]
    if options:
        return say.sentences([said, *options])
    return say.sentences([said, prices.yearly_text(say, quote, "budget.yearly"), say("budget.nothing_fits")])


def saving_text(facts: Facts, quote: Quote, saving: Saving) -> str:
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


def against_today(facts: Facts, quote: Quote) -> str:
    """Today's fee beside ours at its best, for a customer who asks for the comparison."""
    say = facts.say
    if prices.yearly_saving(quote):
        quote = prices.paid(facts, quote, "yearly") or quote
    part = next((part for part in quote.parts.values() if part.saving), None)
    if part is None or part.saving is None:
        return ""
    today, saved = (part.saving.current_fee * 12).to_integral_value(), part.saving.yearly
    first = saved - part.one_off
    return say.sentences(
        [
            say(
                "against_today", today=today, ours=today - saved, term=say(f"payments.{quote.terms.payment}")
            ),
            say("against_less" if saved >= 0 else "against_more", amount=abs(saved)),
            say("against_first_year", amount=first) if 0 < first < saved else "",
        ]
    )

"""Budgets, savings, objections to the price and requests for a concession. Nothing here agrees to one."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.dialogue.commands import WaiveFee
from marketing_assistant.quoting.offer import ConcessionRequest
from marketing_assistant.quoting.quote import Part, Quote
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import by_scenario


def request_script(facts: Facts, quote: Quote, request: ConcessionRequest, priced: bool) -> Script:
    """A holding reply, with a real way to pay less. `priced` says that the reply already gives the price."""
    say = facts.say
    if all(isinstance(each, WaiveFee) for each in request.grant):
        said = [say("request.fee", amount=quote.one_off_total)]
    else:
        again = "request" in facts.state.told
        price = say.price(prices.recurring(quote), MONTHS[quote.terms.payment])
        said = [
            say("request.priced" if priced else "request.again" if again else "request.price", price=price)
        ]
    return Script(
        body=say.sentences([*said, _sure_saving(facts, quote, "request"), say("request.closing")]),
        told=("request",),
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
    options = facts.offer.trade_offs.get(focus or "", ())
    smaller = [say.trade_off(focus, option) for option in options] if focus else []
    ways = [*filter(None, [_sure_saving(facts, quote, "ways")]), *smaller]
    if len(ways) > 1:
        return rows([say("ways_to_save"), *(say("bullet", text=way) for way in ways)])
    lowest = not smaller and not any(line.pinned for line in quote.lines)
    return say.sentences([say("already_cheapest") * lowest, *ways, say("request.will_ask") * (not ways)])


def verdict_script(facts: Facts, quote: Quote, priced: bool) -> Script:
    """How the price stands to the budget and to today's fee, when either is new."""
    said, notes = [], []
    for intent, part in quote.parts.items():
        given = by_scenario(facts.plan.recorded).get(intent, {})
        if not quote.lines_of(intent) or part.gaps:
            continue
        if part.budget is not None and ("budget" in given or (priced and part.over_budget)):
            said.append(_budget(facts, quote, intent, part))
        if part.saving and ("current_fee" in given or (priced and intent in facts.offer.compared)):
            if part.saving.monthly >= 0:
                said.append(facts.say.saving(part.saving))
            else:
                notes.append(facts.staff("note.costs_more", amount=-part.saving.monthly))
        if "contract_months_left" in given and not facts.lookups:
            said.extend(_switching(facts, given["contract_months_left"]))
    if any(value.period_assumed for value in facts.plan.recorded) and said:
        said.append(facts.say("period_assumed"))
    return Script(body=facts.say.sentences(said), notes=tuple(notes))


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
        return say("budget.within", budget=limit)
    alone = len(quote.parts) == 1
    if alone and prices.yearly_saving(quote) and fen((quote.yearly_total or Decimal(0)) / 12) <= budget:
        return say.sentences(
            [say("budget.monthly_over", budget=limit), prices.yearly_text(say, quote, "budget.yearly_fits")]
        )
    over = (
        say.price((part.over_budget * 12).to_integral_value(), 12) if yearly else say.price(part.over_budget)
    )
    key = "budget.over" if alone else "budget.over_named"
    said = say(key, budget=limit, over=over, scenario=say.scenario(intent))
    options = [say.trade_off(intent, option) for option in facts.offer.trade_offs.get(intent, ())]
    if options:
        return say.sentences([said, *options])
    return say.sentences([said, prices.yearly_text(say, quote, "ways.yearly"), say("budget.nothing_fits")])


def against_today(facts: Facts, quote: Quote) -> str:
    """Today's fee beside ours, for a customer who asks for the comparison."""
    say, said = facts.say, []
    for part in quote.parts.values():
        if saving := part.saving:
            ours = fen(part.monthly * 12)
            said.append(
                say(
                    "against_today",
                    today=(ours + saving.yearly).to_integral_value(),
                    ours=ours.to_integral_value(),
                )
            )
            said.append(say.saving(saving))
    return say.sentences(said)

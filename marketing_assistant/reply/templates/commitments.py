"""Prices that depend on how long, or how many, the customer commits to."""

from collections.abc import Iterable

from marketing_assistant.dialogue.commands import Command, SetTerms
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices

_MOST_TIERED = 2


def _sold_on(facts: Facts, names: Iterable[str]) -> list[int]:
    products = filter(None, map(facts.pricer.catalogue.get, names))
    by_product = ({row.contract_months for row in each.prices if row.contract_months} for each in products)
    return sorted(max(by_product, key=lambda months: len(months), default=set()))


def lists_commitments(facts: Facts, quote: Quote) -> bool:
    """Whether the message asks for several commitments, and the price depends on them."""
    return bool(cue(facts, "several_terms")) and len(_sold_on(facts, (x.product for x in quote.lines))) > 1


def commitments_text(facts: Facts, *supposed: Command) -> str:
    """A row for each commitment, where the message asks for them. `supposed` changes the deal first."""
    say, quote = facts.say, prices.supposing(facts, *supposed)
    if quote is None or not lists_commitments(facts, quote):
        return ""
    said = []
    for months in _sold_on(facts, (line.product for line in quote.lines)):
        then = prices.supposing(facts, *supposed, SetTerms(contract_months=months))
        if then and then.contract_total and prices.names(say, then) == prices.names(say, quote):
            free = max(line.free_months for line in then.lines)
            row = [
                prices.price_text(say, then),
                say("commitments.free", months=free) if free else "",
                say("commitments.total", total=then.contract_total),
            ]
            label = say("command.commit", period=say.period(months))
            said.append(
                say("bullet", text=say("labelled", label=label, text=say("pause").join(filter(None, row))))
            )
    tax = say("plan.no_tax") if quote.monthly_with_tax else ""
    return rows([say("commitments.heading", name=prices.names(say, quote)), *said, tax]) if said[1:] else ""


def volume_text(facts: Facts) -> str:
    """The listed prices for larger quantities of the scenario's products, where the message asks for them."""
    say, said = facts.say, []
    if not (facts.state.focus and cue(facts, "buys_many")):
        return ""
    availability = facts.pricer.availability(facts.state.terms)
    shelf = facts.pricer.catalogue.shelf(facts.state.focus)
    named = {each.name for each in products_named(facts)}
    for product in [each for each in shelf if each.name in named] or shelf:
        counts = sorted({row.min_quantity for row in product.prices if row.min_quantity} - {1})
        rates = {n: rate for n in (1, *counts) if counts and (rate := availability.rate(product, n))}
        shown = {
            n: say.money(x.row.one_off) if x.outright and x.row.one_off else say.price(x.monthly.over(1))
            for n, x in rates.items()
        }
        if (single := shown.pop(1, "")) and shown:
            tiers = say("pause").join(say("commitments.tier", count=n, price=x) for n, x in shown.items())
            said.append(say("commitments.volume", product=product.name, price=single, tiers=tiers))
    return say.sentences(said[:_MOST_TIERED])

"""A plan's price on each commitment that it is sold on."""

from collections.abc import Iterable

from marketing_assistant.dialogue.commands import Command, SetTerms
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices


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

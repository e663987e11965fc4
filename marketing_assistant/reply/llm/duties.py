"""What a reply must say, how to tell that it does, and the sentence that is added where it does not."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import RequestUnlisted, only
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.quoting.quote import Part, Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.reply.facts import Facts
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.text.quantities import quantities
from marketing_assistant.wording import entry, say

_SAME_QUESTION = 0.5
"""The share of a question's word pairs that a sentence must have, to be asking the same."""


_HOW = re.compile("多[少大久长]|哪|还是|什么|how|which|what| or ")


class Duty(NamedTuple):
    sentence: str
    is_met: Callable[[str], bool]
    """Takes the folded reply."""


def duties(facts: Facts, proposed: Quote | None = None) -> Iterator[Duty]:
    """While the quote is only an estimate, the total of what the model `proposed` may stand for its own."""
    plan, offer, words, language = facts.plan, facts.offer, facts.say, facts.state.language

    def duty(key: str, **values: object) -> Duty:
        cue = re.compile(entry(language, f"writer.said_by.{key}"))
        return Duty(say(language, f"writer.duties.{key}", **values), lambda reply: bool(cue.search(reply)))

    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        yield duty("unquoted", items=words.listed(wanted))
    if any(value.period_assumed for value in plan.recorded):
        yield duty("period_assumed")
    if (quote := offer.quote) is None:
        return
    presented = bool(offer.change or offer.pitched)
    guessed = is_guesswork(facts)
    if quote.lines and (offer.change or plan.entered) and not offer.options and not guessed:
        total, estimated = _total(facts, quote), any(map(words.assumed, quote.parts.values()))
        other = _total(facts, proposed) if proposed and estimated else total
        yield total._replace(is_met=lambda reply: total.is_met(reply) or other.is_met(reply))
    for intent, part in quote.parts.items():
        if intent in plan.entered and quote.lines and (assumed := assumptions(facts, part)):
            named = duty("assumed", values=words.values(intent, assumed))
            yield _only_with_prices(named) if guessed else named
        if part.gaps and presented:
            yield duty("gap", categories=words.categories(part.gaps))
    if presented and "region" in quote.assumed_terms and (region := quote.terms.region):
        sentence = say(language, "writer.duties.region", region=region)
        yield _only_with_prices(Duty(sentence, lambda reply: folded(region) in reply))
    if presented and not all(line.tax_included for line in quote.lines):
        yield _only_with_prices(duty("before_tax"))
    if (presented or plan.recorded) and (small := [x.product for x in quote.lines if x.undersized]):
        yield duty("undersized", products=words.listed(dict.fromkeys(small)))
    if quote.approval in ("needed", "requested", "refused"):
        pending = duty("refused" if quote.approval == "refused" else "pending")
        yield pending if presented else _only_with_prices(pending)


def assumptions(facts: Facts, part: Part) -> dict[str, Value]:
    """Those worth saying. A "no", or a count that the line has anyway, does not raise the price."""
    free = {working.of for working in part.requirement.workings if working.optional}
    return {name: value for name, value in facts.say.assumed(part).items() if value and name not in free}


def is_guesswork(facts: Facts) -> bool:
    """Whether the quote rests on nothing that was said or chosen. A reply need not give it then."""
    scenarios, state = facts.pricer.scenarios, facts.state
    for intent, given in state.needs.items():
        drivers, slots = price_drivers(scenarios, intent), scenarios.slots(intent)
        if any(name in drivers or slots[name].kind in ("speed", "count", "area") for name in given):
            return False
    return bool(state.needs) and not (state.pins or facts.plan.applied)


def _only_with_prices(duty: Duty) -> Duty:
    return duty._replace(is_met=lambda reply: duty.is_met(reply) or not _prices(reply))


def _total(facts: Facts, quote: Quote) -> Duty:
    words, language, change = facts.say, facts.state.language, facts.offer.change
    payment = quote.terms.payment if quote.total(quote.terms.payment) is not None else "monthly"
    due = [
        total for each in MONTHS if payment in ("monthly", each) and (total := quote.total(each)) is not None
    ]
    fee = quote.one_off_total
    stated = {float(total + extra) for total in due for extra in (0, fee)}
    stated.add(float(quote.paid_monthly))
    only_fee = change and change.monthly_before == quote.monthly_total and change.one_off_before != fee
    fee_cue = re.compile(entry(language, "writer.said_by.fee"))

    def is_met(reply: str) -> bool:
        given = any(abs(each.value - total) < 0.51 for each in numerals(reply) for total in stated)
        return bool(fee_cue.search(reply)) if only_fee else given

    lines = words.listed(map(words.placed, quote.lines))
    price = words.price(quote.total(payment) or Decimal(0), MONTHS[payment])
    key = "total_and_fee" if fee else "total"
    return Duty(say(language, f"writer.duties.{key}", lines=lines, price=price, fee=words.money(fee)), is_met)


def _prices(reply: str) -> bool:
    return any(each.dimension in ("money", "discount") for each in quantities(reply))


def questions(facts: Facts, slots: Sequence[str]) -> dict[str, str]:
    """The scenario's own wording of each slot's question."""
    scenarios, focus = facts.pricer.scenarios, facts.state.focus
    asked = ((slot, scenarios.question(focus, slot)) for slot in slots if focus)
    return {slot: question[facts.state.language] for slot, question in asked if question}


def asks(sentence: str, question: str) -> bool:
    """Whether a sentence asks much the same as a slot's question."""
    wanted, plain = _pairs(question), folded(sentence)
    words = [set(_HOW.findall(each.replace("几", "多少"))) for each in (folded(question), plain)]
    how = not words[0] or words[0] & words[1]
    return (
        "?" in plain and bool(how and wanted) and len(wanted & _pairs(plain)) >= _SAME_QUESTION * len(wanted)
    )


def _pairs(text: str) -> set[str]:
    plain = re.sub("您|请问|现在|平时|大概|一共|希望|需要|[的是有要]", " ", folded(text))
    return {*re.findall(f"(?=([{HAN}]{{2}}))", plain), *re.findall(r"[a-z0-9]{4,}|\dk|ip", plain)}

"""What a reply must say, how to tell that it does, and the sentence that is added where it does not."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import RequestUnlisted, only
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.quoting.quote import Line, Part, Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard.claims import names_a_price
from marketing_assistant.reply.guard.cues import cues_of
from marketing_assistant.reply.guard.statements import mentions
from marketing_assistant.reply.templates.prices import shortfall_text
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.text.sentences import sentences
from marketing_assistant.wording import entry, say


class Duty(NamedTuple):
    sentence: str
    is_met: Callable[[str], bool]
    """Takes the folded reply."""
    contradicts: Callable[[str], bool] = lambda reply: False
    """Whether the sentence would contradict that reply. The salesperson is then told in its place."""


class CompletedReply(NamedTuple):
    text: str
    unsaid: tuple[str, ...]
    """The sentences that were not added because they would contradict it."""


def duties(facts: Facts, proposed: Quote | None = None) -> Iterator[Duty]:
    """What the model `proposed` stands for the quote."""
    plan, quote = facts.plan, facts.offer.quote
    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        yield _duty(facts, "unquoted", items=facts.say.listed(wanted))
    if any(value.period_assumed for value in plan.recorded):
        yield _only_with_prices(facts, _duty(facts, "period_assumed"))
    if quote:
        yield from _of_the_price(facts, proposed or quote, proposed is not None)
        yield from _warnings(facts, proposed or quote)


def _of_the_price(facts: Facts, quote: Quote, is_proposal: bool) -> Iterator[Duty]:
    """The total where it is new, and what it rests on."""
    plan, offer = facts.plan, facts.offer
    sells = any(line.installed < line.quantity for line in quote.lines)
    is_new = sells and (_is_repriced(facts) or plan.entered)
    if is_new and not (offer.options or is_guesswork(facts) or wants_advice(facts)):
        total = _total(facts, quote)._replace(
            contradicts=lambda reply: (
                _prices(facts, reply)
                and (is_proposal or _gives_a_total(facts, reply) or _offers_another_line(facts, quote, reply))
            )
        )
        heard = any(_prices(facts, folded(reply)) for _, reply in facts.history)
        first = is_proposal or plan.entered or is_estimate(facts) or not heard
        total = _as_a_first_price(facts, total) if first else total
        is_free_text = any(wish.kind == "draft" for wish in plan.help)  # It may be for the installer.
        yield _only_with_prices(facts, total) if is_free_text else total
    for intent, part in () if is_proposal else quote.parts.items():
        if intent in plan.entered and sells and (assumed := assumptions(facts, part)):
            yield _assumed(facts, quote, intent, assumed)
    if not (offer.change or offer.pitched):
        return
    if "region" in quote.assumed_terms and (region := quote.terms.region):
        sentence = say(facts.state.language, "writer.duties.region", region=region)
        yield Duty(sentence, lambda reply: folded(region) in reply or not _states(quote, reply))
    if not all(line.tax_included for line in quote.lines):
        yield _only_with_prices(facts, _duty(facts, "before_tax"))


def _offers_another_line(facts: Facts, quote: Quote, reply: str) -> bool:
    """Whether the reply names a line, and none that is quoted."""
    named = {each.name for each in _products_named(facts, reply) if each.category == LINE}
    return bool(named) and named.isdisjoint(quote.products)


def _products_named(facts: Facts, reply: str) -> list[Product]:
    matches = mentions(facts.pricer.catalogue, reply)
    return [product for each in matches if each.specific for product in each.products]


def _gives_a_total(facts: Facts, reply: str) -> bool:
    return _says(facts, "a_total")(reply)


def _assumed(facts: Facts, quote: Quote, intent: str, values: dict[str, Value]) -> Duty:
    """A reply that offers a 100M line has said that it assumes 100M."""
    duty = _duty(facts, "assumed", values=facts.say.values(intent, values))
    named = set(values.values())
    return duty._replace(
        is_met=lambda reply: (
            duty.is_met(reply) or named <= {x.value for x in numerals(reply)} or not _states(quote, reply)
        )
    )


def _states(quote: Quote, reply: str) -> bool:
    """Whether it gives a total or a line's price. One device's price rests on no assumption."""
    sized = (each for each in quote.lines if each.category == LINE or each.quantity > 1)
    amounts = _ways_to_give(quote, "monthly") | {float(x.amount(each)) for x in sized for each in MONTHS}
    amounts |= {float(each.unit_price) for each in quote.lines if each.category == LINE}
    return any(each.value and each.value in amounts for each in numerals(reply))


def _is_repriced(facts: Facts) -> bool:
    """Choosing what is already quoted changes the quote, but nothing that the customer pays or gets."""
    change = facts.offer.change
    if change is None or facts.plan.preferred or not change.lines:
        return change is not None
    return any(_bought(each.before) != _bought(each.after) for each in change.lines)


def _bought(line: Line | None) -> tuple[object, ...] | None:
    return (line.product, line.quantity, line.monthly, line.one_off) if line else None


def _warnings(facts: Facts, quote: Quote) -> Iterator[Duty]:
    words, presented = facts.say, bool(facts.offer.change or facts.offer.pitched)
    for part in quote.parts.values():
        if part.gaps and presented:
            yield _duty(facts, "gap", categories=words.categories(part.gaps))
    if (presented or facts.plan.recorded) and (warning := shortfall_text(words, quote)):
        small = {each.product for each in quote.lines if each.undersized}
        quoted = facts.offer.quote.lines if facts.offer.quote else ()
        recommended = not any(x.undersized and x.product in small for x in quoted)
        yield Duty(warning, _says(facts, "undersized"), lambda reply: recommended)
    if quote.approval in ("needed", "requested", "refused"):
        pending = _duty(facts, "refused" if quote.approval == "refused" else "pending")
        yield pending if presented else _only_with_prices(facts, pending)


def _duty(facts: Facts, key: str, **values: object) -> Duty:
    return Duty(say(facts.state.language, f"writer.duties.{key}", **values), _says(facts, key))


def _says(facts: Facts, key: str) -> Callable[[str], bool]:
    return lambda reply: bool(re.search(entry(facts.state.language, f"writer.said_by.{key}"), reply))


def completed(facts: Facts, reply: str, proposed: Quote | None) -> CompletedReply:
    """The reply with each sentence that it lacks, put before the questions that it ends on."""
    written = list(sentences([reply]))
    cut = len(written)
    while cut > 1 and folded(written[cut - 1]).rstrip().endswith("?"):
        cut -= 1
    body, closing = "".join(written[:cut]), "".join(written[cut:])
    unsaid = []
    for duty in duties(facts, proposed) if reply else ():
        if duty.is_met(folded(body + closing)):
            continue
        if duty.contradicts(folded(reply)):
            unsaid.append(duty.sentence)
        else:
            body = _joined(facts, body, duty.sentence)
    return CompletedReply(body + closing, tuple(unsaid))


def _joined(facts: Facts, text: str, sentence: str) -> str:
    """A sentence runs on after another, but not after an item of a list."""
    runs_on = "\n" not in text and folded(text).endswith(("。", ".", "!", "?"))
    return facts.say.sentences([text, sentence]) if runs_on else f"{text.rstrip()}\n{sentence}"


def wants_advice(facts: Facts) -> bool:
    """Whether the salesperson asks what to do, and for no text."""
    return bool(facts.plan.help) and all(wish.kind in ("advice", "floor") for wish in facts.plan.help)


def is_estimate(facts: Facts) -> bool:
    """Whether the quote still rests on an assumption, and nobody has chosen it or asked for it."""
    quote, plan = facts.offer.quote, facts.plan
    if quote is None or facts.state.pins or plan.applied or any(x.topic == "quote" for x in plan.questions):
        return False
    return any(assumptions(facts, part) for part in quote.parts.values())


def assumptions(facts: Facts, part: Part) -> dict[str, Value]:
    """Those worth saying. A "no", or a count that the line has anyway, does not raise the price."""
    free = {working.of for working in part.requirement.workings if working.optional}
    return {name: value for name, value in facts.say.assumed(part).items() if value and name not in free}


def is_guesswork(facts: Facts) -> bool:
    """Whether the quote rests on no size that was said, and on no choice. A reply need not give it then."""
    slots, state = facts.pricer.scenarios.slots, facts.state
    kinds = {slots(intent)[name].kind for intent, given in state.needs.items() for name in given}
    return bool(state.needs) and not (kinds & {"speed", "count", "area"} or state.pins or facts.plan.applied)


def _only_with_prices(facts: Facts, duty: Duty) -> Duty:
    return duty._replace(is_met=lambda reply: duty.is_met(reply) or not _prices(facts, reply))


def _as_a_first_price(facts: Facts, total: Duty) -> Duty:
    """A reply may ask before it gives a total, and code never sets a second plan beside the reply's own."""
    return total._replace(
        is_met=lambda reply: total.is_met(reply) or ("?" in reply and not total.contradicts(reply)),
        contradicts=lambda reply: _estimates(facts, reply),
    )


def _total(facts: Facts, quote: Quote) -> Duty:
    words, change, fee = facts.say, facts.offer.change, quote.one_off_total
    payment = quote.terms.payment if quote.total(quote.terms.payment) is not None else "monthly"
    sentence = say(
        facts.state.language,
        "writer.duties.total_and_fee" if fee else "writer.duties.total",
        lines=words.listed(map(words.placed, quote.lines)),
        price=words.price(quote.total(payment) or Decimal(0), MONTHS[payment]),
        fee=words.money(fee),
    )
    same_price = change and change.monthly_before == quote.monthly_total and not facts.plan.preferred
    if change and same_price and change.one_off_before != fee:
        return Duty(sentence, _says(facts, "fee"))
    totals = _ways_to_give(quote, payment)
    return Duty(sentence, lambda reply: any(abs(x.value - y) < 0.51 for x in numerals(reply) for y in totals))


def _ways_to_give(quote: Quote, payment: Payment) -> set[float]:
    """A total may be given with its fee or without. A customer of ours may be told only what is added."""
    due = [quote.total(each) for each in MONTHS if payment in ("monthly", each)]
    due.append(
        sum((x.amount(payment) * (x.quantity - x.installed) / x.quantity for x in quote.lines), Decimal(0))
    )
    found = {total + fee for total in due if total is not None for fee in (0, quote.one_off_total)}
    return {float(total) for total in (*found, quote.paid_monthly)}


def _estimates(facts: Facts, reply: str) -> bool:
    """Whether it has a price, apart from the message's own figures, such as a loss that they suffered."""
    said = {each.value for each in numerals(folded(facts.text))}
    for each in reversed(list(numerals(reply))):
        if each.value in said:
            reply = reply[: each.start] + reply[each.end :]
    return _prices(facts, reply)


def _prices(facts: Facts, reply: str) -> bool:
    return names_a_price(reply, facts.pricer.catalogue, cues_of(facts.resources))

"""The quotes that a model is shown: the current one, those beside it, and the same on other terms."""

from collections.abc import Iterator, Sequence
from itertools import product as combinations
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment, Price
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import SetTerms
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases, command_text
from marketing_assistant.quoting.editing import supposing
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import figures
from marketing_assistant.reply.guard.figures import KEYS, UNLIMITED, PriceFigures, Proviso
from marketing_assistant.reply.llm.duties import is_guesswork
from marketing_assistant.reply.llm.price_tables import amounts

PROVISOS: dict[str, Proviso] = {"request": "requested", "last": "earlier"}
_ITEMISED = ("quote", "what_if", "option")
_MOST_CHEAPER, _MOST_COMMITMENTS = 3, 4


class NamedQuote(NamedTuple):
    name: str
    kind: str
    """`quote`, `what_if`, `request`, `last`, `option`, or what an alternative or a trial supposes."""
    quote: Quote
    on_other_terms: bool = False
    """Nobody has asked for its commitment, so a reply must name that."""


class QuoteBrief(Frozen):
    name: str
    kind: str
    totals: str
    quote: Quote
    lines: tuple[tuple[Line, str], ...]
    """Each with its name and its amounts, where it has its own. Empty where they are the current quote's."""


def quotes_of(facts: Facts, tried: Sequence[tuple[str, Quote]], words: Phrases) -> list[NamedQuote]:
    """`tried` are those that the model had priced, each with what it supposed."""
    offer = facts.offer
    single = (
        ("q", "quote", offer.quote),
        ("w", "what_if", offer.what_if),
        ("last", "last", facts.last_quote),
        ("r", "request", offer.request.quote if offer.request else None),
    )
    trials = [(kind, quote, False) for kind, quote in (*tried, *_cheaper(facts, words))]
    committed = offer.quote and offer.quote.contract_months
    trials += [(kind, x, x.contract_months != committed) for kind, x in _on_other_terms(facts, words)]
    return [
        *(NamedQuote(name, kind, quote) for name, kind, quote in single if quote),
        *(NamedQuote(f"o{number}", "option", quote) for number, quote in enumerate(offer.options, 1)),
        *(NamedQuote(f"t{number}", *trial) for number, trial in enumerate(trials, 1)),
    ]


def brief_of(facts: Facts, named_quote: NamedQuote, named: dict[str, PriceFigures]) -> QuoteBrief:
    """`named` gains the figures that the brief shows."""
    name, kind, quote, on_other_terms = named_quote
    hidden = _other_payments(facts, quote)

    def shown(own_name: str, prices: PriceFigures) -> str:
        named[own_name] = {key: each for key, each in prices.items() if key not in hidden}
        return amounts(named[own_name])

    whole = figures.of_quote(quote, PROVISOS.get(kind))
    totals = shown(name, figures.with_unmet(whole, {"commitment"}) if on_other_terms else whole)
    lines = []
    for number, line in enumerate(quote.lines, 1):
        own_name = f"{name}_{number}" if kind == "option" else f"{name}{number}"
        itemised = kind in _ITEMISED and not _is_one_unit(quote)
        lines.append(
            (line, f"{own_name} {shown(own_name, figures.of_line(quote, line))}" if itemised else "")
        )
    if kind not in _ITEMISED and facts.offer.quote and _contents(quote) == _contents(facts.offer.quote):
        lines = [(line, text) for line, text in lines if line.free_months]
    return QuoteBrief(name=name, kind=kind, totals=totals if quote.lines else "", quote=quote, lines=lines)


def _contents(quote: Quote) -> list[tuple[str, int]]:
    return [(line.product, line.quantity) for line in quote.lines]


def _is_one_unit(quote: Quote) -> bool:
    return sum(line.quantity for line in quote.lines) == 1


def _price_rows(facts: Facts, quote: Quote) -> list[list[Price]]:
    products = (facts.pricer.catalogue.get(line.product) for line in quote.lines)
    return [list(product.prices) for product in products if product]


def _is_priced_by_payment(facts: Facts, quote: Quote) -> bool:
    """Whether another payment takes another price row, which may have another fee or other free months."""
    return any(len({row.payment for row in rows}) > 1 for rows in _price_rows(facts, quote))


def _other_payments(facts: Facts, quote: Quote) -> set[str]:
    """The payments that its main line is not sold on, or that would take another fee and total."""
    others = [payment for payment in MONTHS if payment != quote.terms.payment]
    if not _is_priced_by_payment(facts, quote) and quote.lines:
        sold = ("monthly", *max(quote.lines, key=lambda x: (x.category == LINE, x.monthly)).payments)
        by_commitment = any(len({x.contract_months for x in rows}) > 1 for rows in _price_rows(facts, quote))
        longest = max(quote.contract_months or 0, 12) if by_commitment else UNLIMITED
        others = [payment for payment in others if payment not in sold or MONTHS[payment] > longest]
    return {KEYS[payment] for payment in others}


def _cheaper(facts: Facts, words: Phrases) -> Iterator[tuple[str, Quote]]:
    for each in [x for x in facts.offer.alternatives if x.kind == "cheaper"][:_MOST_CHEAPER]:
        if quote := facts.pricer.quote(supposing(facts.pricer, facts.state, each.commands).state):
            yield words.listed(command_text(words, command) for command in each.commands), quote


def _on_other_terms(facts: Facts, words: Phrases) -> Iterator[tuple[str, Quote]]:
    """The whole quote on each commitment and payment. For one plain unit, its product's rows say as much."""
    now, state = facts.offer.quote, facts.state
    if now is None or is_guesswork(facts) or (_is_one_unit(now) and not now.lines[0].concession):
        return
    rows = [row for rows in _price_rows(facts, now) if len(rows) > 1 for row in rows]
    commitments = sorted({row.contract_months for row in rows if row.contract_months})[:_MOST_COMMITMENTS]
    payments: list[Payment | None] = [*MONTHS] if _is_priced_by_payment(facts, now) else [None]
    periods: Sequence[int | None] = commitments or (now.contract_months,)
    for months, payment in combinations(periods, payments):
        wish = SetTerms(contract_months=months, payment=payment)
        terms = (months, payment or now.terms.payment)
        if terms == (now.contract_months, now.terms.payment) or MONTHS[terms[1]] > (months or 24):
            continue
        then = facts.pricer.quote(state.but(terms=state.terms.given(wish)))
        if then and then != facts.offer.what_if and (then.contract_months, then.terms.payment) == terms:
            yield command_text(words, wish), then

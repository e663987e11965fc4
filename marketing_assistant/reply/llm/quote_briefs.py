"""The quotes that a model is shown: the current one, those beside it, and the same on other terms."""

from collections.abc import Iterator, Sequence
from itertools import islice
from itertools import product as combinations
from operator import methodcaller
from typing import NamedTuple

from marketing_assistant.catalog.prices import MONTHS, Payment, Price
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, SetTerms, only
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases, command_text
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.editing import supposing
from marketing_assistant.quoting.quote import Line, Quote, total, with_tax
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import figures
from marketing_assistant.reply.guard.figures import KEYS, UNLIMITED, PriceFigures, Proviso, Term
from marketing_assistant.reply.llm.duties import is_guesswork
from marketing_assistant.reply.llm.price_tables import amounts
from marketing_assistant.reply.llm.shelf import peers

PROVISOS: dict[str, Proviso] = {"request": "requested", "last": "earlier"}
_ITEMISED = ("quote", "what_if", "option")
_MOST_OFFERED, _MOST_PEERS, _MOST_COMMITMENTS = 3, 4, 4
_DEAREST_PEER = 3
"""A line that costs more than this many times the quoted one gets no whole quote unless it is named."""


class NamedQuote(NamedTuple):
    name: str
    kind: str
    """`quote`, `what_if`, `request`, `last`, `option`, or what an alternative or a trial supposes."""
    quote: Quote
    unmet: Term | None = None
    """What nobody has asked for in it, and a reply must therefore name."""


class QuoteBrief(Frozen):
    name: str
    kind: str
    totals: str
    quote: Quote
    lines: tuple[tuple[Line, str], ...]
    """Each with its name and its amounts, where it has its own. Empty where they are the current quote's."""


def quotes_of(
    facts: Facts, tried: Sequence[tuple[str, Quote]], named: Sequence[Product], words: Phrases
) -> list[NamedQuote]:
    """`tried` are those that the model had priced, each with what it supposed. `named` are in play."""
    offer = facts.offer
    single = (
        ("q", "quote", offer.quote),
        ("w", "what_if", offer.what_if),
        ("last", "last", facts.last_quote),
        ("r", "request", offer.request.quote if offer.request else None),
    )
    committed = offer.quote and offer.quote.contract_months
    trials: list[tuple[str, Quote, Term | None]] = [
        (*each, None) for each in (*tried, *_offered(facts, words))
    ]
    shown = [_contents(quote) for _, quote, _ in trials]
    trials += [(*x, "product") for x in _with_peers(facts, words, named) if _contents(x[1]) not in shown]
    for kind, quote in _on_other_terms(facts, words):
        trials.append((kind, quote, None if quote.contract_months == committed else "commitment"))
    return [
        *(NamedQuote(name, kind, quote) for name, kind, quote in single if quote),
        *(NamedQuote(f"o{number}", "option", quote) for number, quote in enumerate(offer.options, 1)),
        *(NamedQuote(f"t{number}", *trial) for number, trial in enumerate(trials, 1)),
    ]


def brief_of(facts: Facts, named_quote: NamedQuote, named: dict[str, PriceFigures]) -> QuoteBrief:
    """`named` gains the figures that the brief shows."""
    name, kind, quote, unmet = named_quote
    hidden = _other_payments(facts, quote)

    def shown(own_name: str, prices: PriceFigures) -> str:
        named[own_name] = {
            key: each for key, each in prices.items() if key.removesuffix("_tax") not in hidden
        }
        return amounts(named[own_name])

    whole = figures.of_quote(quote, PROVISOS.get(kind))
    whole |= _standard_and_taxed(quote, whole) if kind in _ITEMISED else {}
    totals = shown(name, figures.with_unmet(whole, {unmet}) if unmet else whole)
    now = facts.offer.quote
    if kind not in _ITEMISED and now and _contents(quote) == _contents(now):
        lines = [(line, "") for line in quote.lines if line.free_months]
    elif kind in PROVISOS or unmet == "commitment" or _is_one_unit(quote):
        lines = [(line, "") for line in quote.lines]
    else:
        prefix = f"{name}_" if name[-1].isdigit() else name
        named_lines = ((f"{prefix}{number}", line) for number, line in enumerate(quote.lines, 1))
        lines = [(line, f"{own} {shown(own, figures.of_line(quote, line))}") for own, line in named_lines]
    return QuoteBrief(name=name, kind=kind, totals=totals if quote.lines else "", quote=quote, lines=lines)


def _standard_and_taxed(quote: Quote, whole: PriceFigures) -> PriceFigures:
    """The 标准价 that the offer is set against, and what paying ahead comes to with VAT."""
    found = {}
    standard = total(max(x.standard_price or x.list_price, x.list_price) * x.charged for x in quote.lines)
    if standard > (quote.list_total or 0):
        found["std"] = whole["m"]._replace(value=standard, proviso="list_price")
    for payment, key in KEYS.items():
        if key in whole and (taxed := with_tax(quote.lines, methodcaller("amount", payment))):
            found[f"{key}_tax"] = whole[key]._replace(value=taxed)
    return found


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


def _offered(facts: Facts, words: Phrases) -> Iterator[tuple[str, Quote]]:
    """The ways to pay less, and the packs that a pinned line lacks."""
    offered = (x for x in facts.offer.alternatives if x.kind == "cheaper" or only(x.commands, AddLine))
    for each in islice(offered, _MOST_OFFERED):
        if quote := facts.pricer.quote(supposing(facts.pricer, facts.state, each.commands).state):
            yield words.listed(command_text(words, command) for command in each.commands), quote


def _with_peers(facts: Facts, words: Phrases, named: Sequence[Product]) -> Iterator[tuple[str, Quote]]:
    """The whole quote on another line, since that may change the commitment and what else is needed."""
    pricer, state, now = facts.pricer, facts.state, facts.offer.quote
    if now is None or _is_one_unit(now) or is_guesswork(facts):
        return
    lines, availability = [each for each in named if each.category == LINE], pricer.availability(state.terms)
    for entry in pricer.entries(state) if facts.offer.change or facts.plan.entered else ():
        if entry.category == LINE and entry.product and not entry.pin:
            most = (entry.product.per_month or 0) * _DEAREST_PEER
            own = (x for x in peers(pricer, availability, entry) if serves(x, entry.intents))
            lines += sorted((x for x in own if (x.per_month or 0) <= most), key=lambda x: not x.includes)
    shown = [_contents(quote) for quote in (now, facts.offer.what_if, *facts.offer.options) if quote]
    others = (each for each in dict.fromkeys(lines) if all(each.name != x.product for x in now.lines))
    for line in islice(others, _MOST_PEERS):
        choice = ChooseProduct(product=line.name)
        tried = supposing(pricer, state, [choice])
        if not tried.refusals and (then := pricer.quote(tried.state)) and _contents(then) not in shown:
            yield command_text(words, choice), then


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

"""What a model recommended in place of the quote, as an alternative that one click applies."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, Command, SetBackup, ShareLine
from marketing_assistant.quoting.editing import supposing
from marketing_assistant.quoting.offer import Alternative
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard.figures import PriceFigures

_MARK = "改报"
_PRODUCT = re.compile(r"(\+?) ?(p\d+)(?:[*x×]([1-9]\d{0,3}))?")
_MOST_PRODUCTS = 6


class Proposal(NamedTuple):
    alternative: Alternative
    quote: Quote


def proposal_in(marks: str, facts: Facts, named: Mapping[str, PriceFigures]) -> Proposal | None:
    """Nothing changes until the salesperson takes it. A part that cannot be applied is left out."""
    pricer, state, now = facts.pricer, facts.state, facts.offer.quote
    applied, quote = list[Command](), now
    for command in _commands(marks.partition(_MARK)[2], named):
        tried = supposing(pricer, state, [command])
        then = None if tried.refusals else pricer.quote(tried.state)
        if then and _contents(then) != _contents(quote):
            state, quote = tried.state, then
            applied.append(command)
    if quote is None or not applied:
        return None
    products = tuple(dict.fromkeys(line.product for line in quote.lines))
    offered = Alternative(
        kind="proposed", commands=tuple(applied), products=products, monthly=quote.paid_monthly
    )
    return Proposal(offered, quote)


def _commands(marks: str, named: Mapping[str, PriceFigures]) -> Iterator[Command]:
    if "分开" in marks or "合用" in marks:
        yield ShareLine(shared="合用" in marks)
    for added, name, count in _PRODUCT.findall(marks)[:_MOST_PRODUCTS]:
        for product in {each for figure in named.get(name, {}).values() for each in figure.products}:
            if added:
                yield AddLine(product=product, quantity=int(count or 1))
            else:
                yield ChooseProduct(product=product, quantity=int(count) if count else None)
    if "主备" in marks:
        yield SetBackup()


def _contents(quote: Quote | None) -> set[tuple[str, int, str | None, bool]]:
    return {(x.product, x.quantity, x.site, x.backup) for x in quote.lines} if quote else set()

"""What a model recommended in place of the quote, which a click or the next message takes up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    MakeSmallTalk,
    RemoveLine,
    SayYes,
    SetBackup,
    ShareLine,
    Target,
    only,
)
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.phrases import command_text
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.offer import Alternative
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard.figures import PriceFigures
from marketing_assistant.wording import say

_MARK = "改报"
_PRODUCT = re.compile(r"([+-]?) ?([pt]\d+)(?:[a-z](?![\d]))?(?:[*x×]([1-9]\d{0,3}))?")
_MOST_PRODUCTS = 6


class Proposal(NamedTuple):
    alternative: Alternative
    quote: Quote


def proposal_in(marks: str, facts: Facts, named: Mapping[str, PriceFigures]) -> Proposal | None:
    """Nothing changes on this turn. A part that cannot be applied is left out."""
    state, now = facts.state.but(held=None, flow=None), facts.offer.quote
    applied, quote = list[Command](), now
    for command in _commands(marks.partition(_MARK)[2], facts, named):
        if _is_done(command, now, quote):
            continue
        tried = apply_commands(facts.pricer, state, [*applied, command], Limits()).offer
        if tried.quote and not tried.refusals and _contents(tried.quote) != _contents(quote):
            quote = tried.quote
            applied.append(command)
    if quote is None or not applied:
        return None
    offered = Alternative(
        kind="proposed", commands=tuple(applied), products=quote.products, monthly=quote.paid_monthly
    )
    return Proposal(offered, quote)


def with_proposal_settled(
    pricer: Pricer, state: State, commands: Sequence[Command], limits: Limits
) -> tuple[State, Sequence[Command], tuple[Command, ...]]:
    """The state that a turn starts from, the commands left for it, and the proposal if a yes took it up.

    That is a step of its own, since the customer has heard the price and the reply need not repeat it.
    A product is not taken up by a message that outgrows it.
    """
    proposed, state = state.proposed, state.but(proposed=())
    if not proposed or state.flow or state.held or not only(commands, SayYes):
        return state, commands, ()
    rest = [each for each in commands if not isinstance(each, SayYes)]
    outgrown = _undersized(pricer, state, [*proposed, *rest], limits) - _undersized(
        pricer, state, proposed, limits
    )
    kept = [x for x in proposed if not (isinstance(x, ChooseProduct) and x.product in outgrown)]
    if not kept:
        return state, rest, ()
    taken = apply_commands(pricer, state, kept, limits)
    state, _ = settle_reply(taken.state, taken.plan, asked=(), products=())
    return state, rest or [MakeSmallTalk(kind="ok")], taken.plan.applied


def _undersized(pricer: Pricer, state: State, commands: Sequence[Command], limits: Limits) -> set[str]:
    """The lines that the commands leave too small."""
    quote = apply_commands(pricer, state, commands, limits).offer.quote
    return {x.product for x in quote.lines if x.undersized and x.category == LINE} if quote else set()


def proposal_note(facts: Facts, commands: Sequence[Command]) -> str:
    return say(facts.state.language, "writer.proposed", what=_in_words(facts, commands))


def adoption_note(facts: Facts, commands: Sequence[Command]) -> str:
    """It leaves out what the same message went on to reverse, and may thus be empty."""
    quoted = facts.offer.quote.products if facts.offer.quote else ()
    replaced = [each for each in only(commands, ChooseProduct) if each.product not in quoted]
    restored = [each for each in only(commands, RemoveLine) if each.target.product in quoted]
    kept = [each for each in commands if each not in (*replaced, *restored)]
    return say(facts.state.language, "writer.adopted", what=_in_words(facts, kept)) if kept else ""


def _in_words(facts: Facts, commands: Sequence[Command]) -> str:
    return facts.staff.listed(command_text(facts.staff, each) for each in commands)


def _commands(marks: str, facts: Facts, named: Mapping[str, PriceFigures]) -> Iterator[Command]:
    """A quantity that the quote already has is not pinned, so that it still follows the needs."""
    lines = facts.offer.quote.lines if facts.offer.quote else ()
    quoted = {(line.category, line.quantity) for line in lines}
    if "分开" in marks or "合用" in marks:
        yield ShareLine(shared="合用" in marks)
    for sign, name, count in _PRODUCT.findall(marks)[:_MOST_PRODUCTS]:
        if name.startswith("t"):
            yield from _differences(name, facts, named)
            continue
        names = {each for figure in named.get(name, {}).values() for each in figure.products}
        for product in filter(None, map(facts.pricer.catalogue.get, sorted(names))):
            if sign == "+":
                yield AddLine(product=product.name, quantity=int(count or 1))
            elif sign:
                yield RemoveLine(target=Target(product=product.name))
            else:
                new_count = count and (product.category, int(count)) not in quoted
                yield ChooseProduct(product=product.name, quantity=int(count) if new_count else None)
    if "主备" in marks or "不备" in marks:
        yield SetBackup(wanted="不备" not in marks)


def _differences(trial: str, facts: Facts, named: Mapping[str, PriceFigures]) -> Iterator[Command]:
    """A whole quote stands for the products that the present one lacks."""
    quoted = {line.product for line in facts.offer.quote.lines} if facts.offer.quote else set()
    own = (x for name, prices in named.items() if name.partition("_")[0] == trial for x in prices.values())
    counts = {product: each.quantity for each in own for product in sorted(each.products - quoted)}
    products = filter(None, map(facts.pricer.catalogue.get, counts))
    for product in sorted(products, key=lambda each: each.category == ADD_ON):
        if product.category == ADD_ON:
            yield AddLine(product=product.name, quantity=counts[product.name])
        else:
            yield ChooseProduct(product=product.name)


def _is_done(command: Command, before: Quote | None, quote: Quote | None) -> bool:
    """An earlier part has brought the product already, or has replaced the one that would be removed."""
    quoted = quote.products if quote else ()
    if isinstance(command, AddLine):
        return command.product in quoted and not (before and command.product in before.products)
    return isinstance(command, RemoveLine) and command.target.product not in quoted


def _contents(quote: Quote | None) -> set[tuple[str, int, str | None, bool]]:
    return {(x.product, x.quantity, x.site, x.backup) for x in quote.lines} if quote else set()

"""Applies the commands on lines, terms and concessions, one after another."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.dialogue.commands import (
    Command,
    Concession,
    DealCommand,
    GrantDiscount,
    LineCommand,
    RaiseNeed,
    RemoveLine,
    RemoveSite,
    SetSlot,
    SetTerms,
    only,
)
from marketing_assistant.dialogue.policy import tracked
from marketing_assistant.dialogue.sites import known_site
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.quoting.concessions import ConcessionCommand, carried_over, concede
from marketing_assistant.quoting.line_edits import edit_lines
from marketing_assistant.quoting.offer import CannotApplyError, Refusal
from marketing_assistant.quoting.pins import in_step
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.targets import matching

MAX_CONTRACT_MONTHS = 240


class Edited(NamedTuple):
    state: State
    applied: tuple[Command, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    lapsed: tuple[str, ...] = ()


def is_decision(command: Command) -> bool:
    """Whether the command may change the deal: it is neither a supposition nor the customer's request."""
    supposed = isinstance(command, DealCommand) and command.hypothetical
    return not supposed and not (isinstance(command, Concession) and command.requested)


def as_decision(command: Command) -> Command:
    flags = {"hypothetical", "requested"} & type(command).model_fields.keys()
    return command.but(**dict.fromkeys(flags, False))


def in_current_form(commands: Sequence[Command]) -> list[Command]:
    """Format 1 gave a discount as one of the terms."""
    current: list[Command] = []
    for command in commands:
        if isinstance(command, SetTerms) and command.discount is not None:
            source = SetTerms(words=command.words, hypothetical=command.hypothetical)
            current += [rest] if (rest := command.but(discount=None)) != source else []
            share = Decimal(str(command.discount))
            current.append(GrantDiscount(share=share, words=source.words, hypothetical=source.hypothetical))
        else:
            current.append(command)
    return current


def edit(pricer: Pricer, before: State, state: State, commands: Sequence[Command]) -> Edited:
    """`state` already has the commands' needs and terms. Lines come first, so that concessions find them."""
    decisions = list(filter(is_decision, commands))
    applied: list[Command] = []
    refusals: list[Refusal] = []
    for removal in only(decisions, RemoveSite):
        if site := known_site(removal.site, {*before.sites, *(pin.site or "" for pin in before.pins)}):
            state = state.but(pins=tuple(pin for pin in state.pins if pin.site != site))
            applied.append(removal)
        else:
            refusals.append(Refusal(command=removal, reason="no_such_line"))
    state = in_step(pricer, before, state)
    for command in decisions:
        if isinstance(command, LineCommand):
            try:
                state = (
                    state
                    if _went_meanwhile(pricer, before, state, command)
                    else edit_lines(pricer, state, command)
                )
                applied.append(command)
            except CannotApplyError as error:
                refusals.append(Refusal(command=command, reason=error.reason))
    for wish in only(decisions, SetTerms):
        state, refused = _on_terms_sold(pricer, before, state, wish)
        refusals += refused
    state, lapsed = carried_over(pricer, before, state)
    for command in decisions:
        if isinstance(command, ConcessionCommand):
            try:
                state = concede(pricer, state, command)
                applied.append(command)
            except CannotApplyError as error:
                refusals.append(Refusal(command=command, reason=error.reason))
    return Edited(state, tuple(applied), tuple(refusals), lapsed)


def _went_meanwhile(pricer: Pricer, before: State, state: State, command: Command) -> bool:
    """Whether it removes what an earlier command of the same turn took away, as a new line does a pack."""
    if not isinstance(command, RemoveLine):
        return False
    was, still_is = (matching(pricer.catalogue, pricer.entries(x), command.target) for x in (before, state))
    return bool(was) and not still_is


def _on_terms_sold(
    pricer: Pricer, before: State, state: State, wish: SetTerms
) -> tuple[State, list[Refusal]]:
    """A payment that nothing is sold on, or a commitment too short for the products, is taken back."""
    refusals, old, months = [], before.terms, wish.contract_months
    priced = pricer.priced(state)
    if (
        wish.payment
        and wish.payment == state.terms.payment
        and priced.priced
        and priced.payment != wish.payment
    ):
        state = state.but(terms=state.terms.but(payment=old.payment, payment_stated=old.payment_stated))
        refused = SetTerms(words=wish.words, payment=wish.payment)
        refusals.append(Refusal(command=refused, reason="terms_not_sold"))
        priced = pricer.priced(state)
    if months is not None and (not 0 < months <= MAX_CONTRACT_MONTHS or priced.contract_months != months):
        state = state.but(terms=state.terms.but(contract_months=old.contract_months))
        refused = SetTerms(words=wish.words, contract_months=months)
        refusals.append(Refusal(command=refused, reason="terms_not_sold"))
    return state, refusals


def supposing(pricer: Pricer, state: State, commands: Sequence[Command]) -> Edited:
    """The deal as it would be if the commands were decided. A value raises its scenario."""
    decided = [as_decision(command) for command in commands]
    raised = [RaiseNeed(intent=c.intent) for c in only(decided, SetSlot) if c.intent not in state.needs]
    turn = tracked(pricer.scenarios, state.but(held=None, switches=0), [*raised, *decided], Limits())
    return edit(pricer, state, turn.state, turn.commands)

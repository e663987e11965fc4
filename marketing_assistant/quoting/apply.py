"""The one place where commands change a conversation's state."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    ChooseOption,
    ChooseProduct,
    Command,
    CompareOptions,
    Concession,
    DecideApproval,
    RequestApproval,
    RequestUnlisted,
    SayNo,
    SayYes,
    SetTerms,
    Undo,
    only,
)
from marketing_assistant.dialogue.deal import Approval
from marketing_assistant.dialogue.policy import routed, tracked
from marketing_assistant.dialogue.state import Held, Limits, Plan, State
from marketing_assistant.frozen import Language
from marketing_assistant.quoting.approval import figures_to_approve
from marketing_assistant.quoting.editing import Edited, edit, in_current_form
from marketing_assistant.quoting.offer import CannotApplyError, Offer, Refusal
from marketing_assistant.quoting.offering import change_between, make_offer, with_pitches
from marketing_assistant.quoting.options import as_choice, choose_option, compare, kept_in_step
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.quoting.undo import remembered, undone

JUMP = 3
"""A guessed reading that multiplies or divides the monthly total by this much waits for a yes."""


class Decision(NamedTuple):
    state: State
    """After a goodbye it is still the ended visit's, for the summary."""
    plan: Plan
    offer: Offer


def apply_commands(
    pricer: Pricer,
    state: State,
    commands: Sequence[Command],
    limits: Limits,
    language: Language | None = None,
    guessed: bool = False,
) -> Decision:
    """What the commands change and what the reply must do. A big jump that is `guessed` is held back."""
    start = state.within(pricer.scenarios).but(language=language or state.language)
    commands = [as_choice(pricer, start, command) for command in in_current_form(commands)]
    before = pricer.quote(start)
    each = partial(_each, partial(_on_the_deal, pricer, quoted=before is not None))

    rewound = each(start, commands, Undo)
    picked = each(rewound.state, commands, ChooseOption)
    turn = tracked(pricer.scenarios, picked.state, commands, limits)
    edited = edit(pricer, picked.state, turn.state, turn.commands)
    state = kept_in_step(pricer, picked.state, edited.state, turn.commands)
    compared = each(state, turn.commands, CompareOptions)

    state = compared.state
    quote = pricer.quote(state) if state.difference_from(start) else before
    if (
        guessed
        and before
        and quote
        and start.held is None
        and _jumps(start, turn.plan, edited, before, quote)
    ):
        held = Held(reason="jump", commands=tuple(commands))
        state = start.but(held=held, flow=None, offered=None, unread=_first_words(turn.plan, edited))
        return Decision(state, Plan(route="clarify", clarify=held), Offer(quote=before, what_if=quote))
    change = change_between(before, quote, edited.lapsed)
    own_change = change_between(pricer.quote(rewound.state), quote) if rewound.applied else change
    state = remembered(rewound.state, state, changed=own_change is not None)
    if change and not (before and quote and _only_cheaper(before, quote)):
        state = state.but(agreed=False)
    closing = each(state, turn.commands, (AcceptQuote, RequestApproval, DecideApproval, RequestUnlisted))
    if closing.state.approval != start.approval:
        quote = pricer.quote(closing.state)

    steps = (rewound, picked, edited, compared, closing)
    refusals = tuple(refusal for step in steps for refusal in step.refusals)
    plan = turn.plan.but(
        applied=tuple(command for step in steps for command in step.applied),
        preferred=_accepted(turn.plan.preferred, refusals),
    )
    state, plan = routed(pricer.scenarios, turn._replace(state=closing.state, plan=plan), limits)
    running = plan.flow.action if plan.flow and plan.flow.stage == "run" else None
    if running == "clear":
        return Decision(state, plan, Offer())
    offer = make_offer(pricer, state, plan, quote, turn.commands)
    offer = offer.but(change=change, refusals=refusals + offer.refusals)
    is_answered = start.held is not None and any(isinstance(each, SayYes | SayNo) for each in commands)
    is_replanned = _contents(before) != _contents(quote) or bool(only(edited.applied, ChooseProduct))
    unread = next(iter(plan.unread), "" if is_answered or is_replanned else state.unread)
    state = state.but(lead_submitted=state.lead_submitted or running == "lead", unread=unread)
    return Decision(with_pitches(state, offer), plan, offer)


def _each(
    apply: Callable[[State, Command], State],
    state: State,
    commands: Sequence[Command],
    kinds: type | tuple[type, ...],
) -> Edited:
    """Applies those of the commands on the deal as a whole that are of the given kinds."""
    applied, refusals = [], []
    for command in commands:
        if isinstance(command, kinds):
            try:
                state = apply(state, command)
                applied.append(command)
            except CannotApplyError as error:
                refusals.append(Refusal(command=command, reason=error.reason))
    return Edited(state, tuple(applied), tuple(refusals))


def _on_the_deal(pricer: Pricer, state: State, command: Command, quoted: bool) -> State:
    if isinstance(command, Undo):
        return undone(pricer, state)
    if isinstance(command, ChooseOption):
        return choose_option(pricer, state, command)
    if isinstance(command, CompareOptions):
        return compare(pricer, state, command, quoted)
    if isinstance(command, RequestUnlisted):
        return state
    quote = pricer.quote(state)
    if quote is None or not quote.lines:
        raise CannotApplyError("no_quote")
    if not isinstance(command, RequestApproval | DecideApproval):
        return state.but(agreed=True)
    figures = figures_to_approve(quote, pricer.waiver_needs_approval)
    if not figures or (quote.approval == "approved" and isinstance(command, RequestApproval)):
        raise CannotApplyError("no_approval_needed")
    if isinstance(command, RequestApproval):
        return state.but(approval=Approval(status="requested", reason=command.reason, covers=figures))
    decided = Approval(
        status="approved" if command.approved else "refused",
        reason=state.approval.reason if state.approval and quote.approval != "needed" else "",
        by=command.by,
        comment=command.comment,
        covers=figures,
    )
    return state.but(approval=decided)


def _jumps(state: State, plan: Plan, edited: Edited, before: Quote, after: Quote) -> bool:
    """A first answer is no jump, however far it is from what was assumed."""
    corrected = any(value.slot in state.needs.get(value.intent, ()) for value in plan.recorded)
    conceded = any(isinstance(command, Concession) for command in edited.applied)
    if plan.entered or plan.dropped or not (corrected or conceded) or not before.monthly_total:
        return False
    low, high = sorted((before.monthly_total, after.monthly_total))
    return high >= low * JUMP


def _first_words(plan: Plan, edited: Edited) -> str:
    return next((each.words for each in (*plan.recorded, *edited.applied) if each.words), "")


def _contents(quote: Quote | None) -> list[tuple[str, int]]:
    return [(line.product, line.quantity) for line in quote.lines] if quote else []


def _only_cheaper(before: Quote, after: Quote) -> bool:
    """A customer who has agreed still agrees to the same products for less."""
    return (
        _contents(before) == _contents(after)
        and after.paid_monthly <= before.paid_monthly
        and after.one_off_total <= before.one_off_total
    )


def _accepted(wish: SetTerms | None, refusals: Sequence[Refusal]) -> SetTerms | None:
    """The terms that were asked for, without those that were refused."""
    if wish is None:
        return None
    for refusal in refusals:
        if isinstance(refusal.command, SetTerms):
            wish = wish.but(**{"payment" if refusal.command.payment else "contract_months": None})
    return wish if wish != SetTerms(words=wish.words) else None

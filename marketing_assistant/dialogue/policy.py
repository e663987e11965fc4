"""One turn's decision, as a pure function from the state and the commands to a new state and a plan."""

from collections.abc import Sequence
from typing import NamedTuple

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    AskForHelp,
    AskQuestion,
    ChooseOption,
    ClearSlot,
    Command,
    CompareOptions,
    Concession,
    DealCommand,
    DecideApproval,
    DeclineQuestion,
    DropNeed,
    EndVisit,
    LineCommand,
    MakeSmallTalk,
    RaiseNeed,
    RejectValue,
    RememberFact,
    RemoveSite,
    ReportUnread,
    RequestApproval,
    RequestUnlisted,
    SayNo,
    SayYes,
    SetSlot,
    SetTerms,
    Undo,
    only,
)
from marketing_assistant.dialogue.flows import next_flow
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.state import Flow, Held, Limits, Plan, Route, State
from marketing_assistant.dialogue.tracking import doubt, released, track, valid

MAX_TOLD = 60
_DEFAULT_LIMITS = Limits()
_ROUTES: dict[str, Route] = {
    "quote": "sales",
    "upgrade": "sales",
    "cheaper": "sales",
    "product": "product",
    "cheapest": "product",
    "last_quote": "sales",
    "story": "knowledge",
    "too_dear": "knowledge",
    "knowledge": "knowledge",
}
_ON_THE_QUOTE = (
    *(LineCommand, Concession, RemoveSite, RequestUnlisted, AcceptQuote),
    *(CompareOptions, ChooseOption, Undo, RequestApproval, DecideApproval),
)


class Tracked(NamedTuple):
    """A turn whose needs, terms and notes are recorded, and whose route is still to be chosen."""

    state: State
    plan: Plan
    commands: Sequence[Command]
    held: Held | None


def step(
    scenarios: Scenarios, state: State, commands: Sequence[Command], limits: Limits = _DEFAULT_LIMITS
) -> tuple[State, Plan]:
    """A turn without a catalogue. `quoting.apply` edits the quote between the same two halves."""
    return routed(scenarios, tracked(scenarios, state, commands, limits), limits)


def tracked(scenarios: Scenarios, state: State, commands: Sequence[Command], limits: Limits) -> Tracked:
    commands, held = valid(scenarios, commands), None
    if not only(commands, EndVisit):
        commands = released(state, commands)
        held = doubt(state, commands, limits)
    after, plan = track(scenarios, state, _undisputed(commands, held))
    return Tracked(*_with_terms_and_notes(after, plan, commands), commands, held)


def routed(scenarios: Scenarios, turn: Tracked, limits: Limits) -> tuple[State, Plan]:
    """What the reply must do. Values that come with a goodbye still belong in the summary."""
    state, plan, commands, held = turn
    if ends := only(commands, EndVisit):
        return state, Plan(route="end", next_customer=ends[0].next_customer)
    flow = next_flow(state, commands)
    state = state.but(held=None, flow=None, offered=None)
    if flow:
        return _in_flow(state, flow), plan.but(route="action", flow=flow)
    route = "clarify" if held else _route(scenarios, state, plan, commands)
    plan = plan.but(route=route)
    if route == "clarify":
        held = held or (None if plan.unread else Held(reason="vague"))
        return state.but(held=held), plan.but(clarify=held)
    if route == "smalltalk":
        return state, plan.but(chat=next((command.kind for command in only(commands, MakeSmallTalk)), "ok"))
    return _followed_up(scenarios, state, plan, commands, limits) if route == "sales" else (state, plan)


def settle_reply(
    state: State, plan: Plan, asked: Sequence[str], products: Sequence[str], told: Sequence[str] = ()
) -> tuple[State, Plan]:
    """Records what the reply really did. A question that it never showed does not count as asked."""
    if plan.route == "end":
        return State(language=state.language), plan
    shown = tuple(slot for slot in plan.asked if slot in asked)
    if state.focus and shown != plan.asked:
        earlier = state.asked[state.focus][:-1]
        state = state.but(asked=state.asked | {state.focus: (*earlier, shown) if shown else earlier})
    told = (*(key for key in state.told if key not in told), *told)[-MAX_TOLD:]
    return state.but(discussed=tuple(products) or state.discussed, told=told), plan.but(asked=shown)


def pending(scenarios: Scenarios, state: State) -> tuple[str, ...]:
    """The focus's slots that were asked and are still open: the latest turn's first, in the order asked."""
    if state.focus is None:
        return ()
    unfilled = open_slots(scenarios, state, state.focus)
    turns = reversed(state.asked.get(state.focus, ()))
    return tuple(slot for turn in turns for slot in turn if slot in unfilled)


def open_slots(scenarios: Scenarios, state: State, intent: str) -> list[str]:
    given, slots = state.needs[intent], scenarios.slots(intent)
    return [
        name
        for name in scenarios[intent].ask
        if name not in given and not any(given.get(k) == v for k, v in slots[name].skip_when.items())
    ]


def _undisputed(commands: Sequence[Command], held: Held | None) -> Sequence[Command]:
    if held is None or held.reason != "back_and_forth":
        return commands
    return [
        command for command in commands if not isinstance(command, RaiseNeed) and command not in held.values
    ]


def _with_terms_and_notes(state: State, plan: Plan, commands: Sequence[Command]) -> tuple[State, Plan]:
    preferred, terms = None, state.terms
    named = {each.site for each in commands if isinstance(each, RaiseNeed | SetSlot) and each.site}
    # A region that is said with one site of several is that site's.
    site = named.pop() if len(named) == 1 and len(state.sites) > 1 else None
    for wish in only(commands, SetTerms):
        if not wish.hypothetical:
            terms = terms.given(wish.but(site=wish.site or site))
            preferred = (preferred or wish).but(**wish.model_dump(exclude_none=True))
    notes = only(commands, RememberFact)
    details = {note.kind: note.words for note in notes if note.kind in ("customer", "contact")}
    kept = tuple(dict.fromkeys((*state.notes, *(note for note in notes if note.kind not in details))))
    unquoted = state.unquoted
    for request in only(commands, RequestUnlisted):
        unquoted = (*(item for item in unquoted if item != request.item), *[request.item] * request.wanted)
    return state.but(terms=terms, notes=kept, unquoted=unquoted, **details), plan.but(
        preferred=preferred,
        notes=notes,
        what_if=tuple(each for each in commands if isinstance(each, DealCommand) and each.hypothetical),
        questions=only(commands, AskQuestion),
        help=only(commands, AskForHelp),
        unread=tuple(command.words for command in only(commands, ReportUnread)),
    )


def _in_flow(state: State, flow: Flow) -> State:
    if flow.stage in ("details", "confirm"):
        return state.but(flow=flow)
    return State(language=state.language) if (flow.action, flow.stage) == ("clear", "run") else state


def _route(scenarios: Scenarios, state: State, plan: Plan, commands: Sequence[Command]) -> Route:
    dealing = bool(state.focus or state.pins)
    selling: Route = "sales" if dealing else "clarify"
    asks = [_ROUTES[question.topic] for question in plan.questions]
    if plan.help and not plan.entered:
        return "assist"
    if plan.dropped or any(isinstance(command, _ON_THE_QUOTE) for command in commands):
        return "sales"
    if any(isinstance(each, RaiseNeed | SetSlot | RejectValue | ClearSlot | SetTerms) for each in commands):
        return selling if dealing else next((route for route in asks if route != "sales"), selling)
    if (dealing and "sales" in asks) or any(question.topic == "last_quote" for question in plan.questions):
        return "sales"
    if asks:
        return next((route for route in asks if route != "sales"), selling)
    if any(note.kind in ("complaint", "rival_offer") for note in plan.notes):
        return "knowledge"
    if plan.notes:
        return "sales" if any(note.kind == "site_link" for note in plan.notes) else selling
    if plan.unread:
        return "clarify"
    if any(isinstance(command, DeclineQuestion | SayNo) for command in commands) and pending(
        scenarios, state
    ):
        return "sales"
    if any(isinstance(command, DropNeed) for command in commands):
        return selling
    return (
        "smalltalk"
        if any(isinstance(a, MakeSmallTalk | SayYes | SayNo | DeclineQuestion) for a in commands)
        else "out_of_scope"
    )


def _followed_up(
    scenarios: Scenarios, state: State, plan: Plan, commands: Sequence[Command], limits: Limits
) -> tuple[State, Plan]:
    """Adds the next questions, unless the deal is settled or the message is about something else."""
    plan = plan.but(declined=any(isinstance(command, DeclineQuestion | SayNo) for command in commands))
    changed = plan.entered or plan.resumed or plan.recorded
    aside = (
        plan.what_if
        or any(note.kind == "site_link" for note in plan.notes)
        or any(isinstance(each, _ON_THE_QUOTE) and not isinstance(each, LineCommand) for each in commands)
    )
    if state.focus is None or (aside and not changed):
        return state, plan
    turns = state.asked.get(state.focus, ())
    fresh = [slot for slot in open_slots(scenarios, state, state.focus) if not any(slot in t for t in turns)]
    asked = () if state.settled(state.focus) else tuple(fresh[: limits.max_questions])
    state = state.but(asked=state.asked | {state.focus: (*turns, asked) if asked else turns})
    waiting = tuple(intent for intent in state.needs if intent not in state.asked)
    offered = tuple(intent for intent in waiting if intent in plan.entered or not asked)
    return state.but(offered=offered[0] if offered and not asked else None), plan.but(
        asked=asked, offered=offered
    )

"""One turn's decision, as a pure function from the state and the acts to a new state and a plan."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClearSlot,
    Command,
    DeclineQuestion,
    DropNeed,
    EndVisit,
    MakeSmallTalk,
    RaiseNeed,
    RejectValue,
    RememberFact,
    SayNo,
    SayYes,
    SetSlot,
    SetTerms,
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
    "too_dear": "knowledge",
    "knowledge": "knowledge",
}


def step(
    scenarios: Scenarios, state: State, commands: Sequence[Command], limits: Limits = _DEFAULT_LIMITS
) -> tuple[State, Plan]:
    """What the message changes, and what the reply must do."""
    commands = valid(scenarios, commands)
    if ends := only(commands, EndVisit):
        return _ended(state, commands), Plan(route="end", next_customer=ends[0].next_customer)
    commands = released(state, commands)
    held = doubt(state, commands, limits)
    after, plan = track(state, _undisputed(commands, held))
    after, plan = _with_terms_and_notes(after, plan, commands)
    flow = next_flow(after, commands)
    after = after.but(held=None, flow=None, offered=None)
    if flow:
        return _in_flow(after, flow), plan.but(route="action", flow=flow)
    route = "clarify" if held else _route(scenarios, after, plan, commands)
    plan = plan.but(route=route)
    if route == "clarify":
        held = held or Held(reason="vague")
        return after.but(held=held), plan.but(clarify=held)
    if route == "smalltalk":
        return after, plan.but(chat=next((command.kind for command in only(commands, MakeSmallTalk)), "ok"))
    return _followed_up(scenarios, after, plan, commands, limits) if route == "sales" else (after, plan)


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


def _ended(state: State, commands: Sequence[Command]) -> State:
    """Values that come with a goodbye still belong in the summary. Without any, nothing changes."""
    if not any(
        isinstance(command, RaiseNeed | DropNeed | SetSlot | RememberFact | SetTerms) for command in commands
    ):
        return state
    return _with_terms_and_notes(*track(state, commands), commands)[0]


def _undisputed(commands: Sequence[Command], held: Held | None) -> Sequence[Command]:
    if held is None or held.reason != "back_and_forth":
        return commands
    return [
        command for command in commands if not isinstance(command, RaiseNeed) and command not in held.values
    ]


def _with_terms_and_notes(state: State, plan: Plan, commands: Sequence[Command]) -> tuple[State, Plan]:
    preferred = None
    for wish in only(commands, SetTerms):
        if not wish.hypothetical:
            preferred = (preferred or wish).but(**wish.model_dump(exclude_none=True))
    notes = only(commands, RememberFact)
    details = {note.kind: note.words for note in notes if note.kind in ("customer", "contact")}
    kept = tuple(dict.fromkeys((*state.notes, *(note for note in notes if note.kind not in details))))
    terms = state.terms.given(preferred) if preferred else state.terms
    what_if = tuple(
        command for command in commands if isinstance(command, SetSlot | SetTerms) and command.hypothetical
    )
    return (
        state.but(terms=terms, notes=kept, **details),
        plan.but(preferred=preferred, notes=notes, what_if=what_if, questions=only(commands, AskQuestion)),
    )


def _in_flow(state: State, flow: Flow) -> State:
    if flow.stage in ("details", "confirm"):
        return state.but(flow=flow)
    return State(language=state.language) if (flow.action, flow.stage) == ("clear", "run") else state


def _route(scenarios: Scenarios, state: State, plan: Plan, commands: Sequence[Command]) -> Route:
    selling: Route = "sales" if state.focus else "clarify"
    asks = [_ROUTES[question.topic] for question in plan.questions]
    if plan.dropped:
        return "sales"
    if any(
        isinstance(command, RaiseNeed | SetSlot | RejectValue | ClearSlot | SetTerms) for command in commands
    ):
        return selling
    if state.focus and "sales" in asks:
        return "sales"
    if asks:
        return next((route for route in asks if route != "sales"), selling)
    if plan.notes:
        return "sales" if any(note.kind == "site_link" for note in plan.notes) else selling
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
    """Adds the next questions, unless the message only supposes something or asks to link sites."""
    plan = plan.but(declined=any(isinstance(command, DeclineQuestion | SayNo) for command in commands))
    changed = plan.entered or plan.resumed or plan.recorded
    aside = plan.what_if or any(note.kind == "site_link" for note in plan.notes)
    if state.focus is None or (aside and not changed):
        return state, plan
    turns = state.asked.get(state.focus, ())
    fresh = [slot for slot in open_slots(scenarios, state, state.focus) if not any(slot in t for t in turns)]
    asked = tuple(fresh[: limits.max_questions])
    state = state.but(asked=state.asked | {state.focus: (*turns, asked) if asked else turns})
    waiting = tuple(intent for intent in state.needs if intent not in state.asked)
    offered = tuple(intent for intent in waiting if intent in plan.entered or not asked)
    return state.but(offered=offered[0] if offered and not asked else None), plan.but(
        asked=asked, offered=offered
    )

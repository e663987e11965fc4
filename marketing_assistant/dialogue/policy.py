"""One turn's decision, as a pure function from the state and the acts to a new state and a plan."""

from collections.abc import Sequence

from marketing_assistant.dialogue.acts import (
    Act,
    Affirm,
    Ask,
    Chat,
    Decline,
    Deny,
    Drop,
    End,
    Forget,
    Give,
    Invalid,
    Note,
    Prefer,
    Raise,
    only,
)
from marketing_assistant.dialogue.flows import next_flow
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.state import Flow, Held, Limits, Plan, Route, State
from marketing_assistant.dialogue.tracking import doubt, released, track, valid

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
    scenarios: Scenarios, state: State, acts: Sequence[Act], limits: Limits = _DEFAULT_LIMITS
) -> tuple[State, Plan]:
    """What the message changes, and what the reply must do."""
    acts = valid(scenarios, acts)
    if ends := only(acts, End):
        return _ended(state, acts), Plan(route="end", next_customer=ends[0].next_customer)
    acts = released(state, acts)
    held = doubt(state, acts, limits)
    after, plan = track(state, _undisputed(acts, held))
    after, plan = _with_terms_and_notes(after, plan, acts)
    flow = next_flow(after, acts)
    after = after.but(held=None, flow=None, offered=None)
    if flow:
        return _in_flow(after, flow), plan.but(route="action", flow=flow)
    route = "clarify" if held else _route(scenarios, after, plan, acts)
    plan = plan.but(route=route)
    if route == "clarify":
        held = held or Held(reason="vague")
        return after.but(held=held), plan.but(clarify=held)
    if route == "smalltalk":
        return after, plan.but(chat=next((act.kind for act in only(acts, Chat)), "ok"))
    return _followed_up(scenarios, after, plan, acts, limits) if route == "sales" else (after, plan)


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


def _ended(state: State, acts: Sequence[Act]) -> State:
    """Values that come with a goodbye still belong in the summary. Without any, nothing changes."""
    if not any(isinstance(act, Raise | Drop | Give | Note | Prefer) for act in acts):
        return state
    return _with_terms_and_notes(*track(state, acts), acts)[0]


def _undisputed(acts: Sequence[Act], held: Held | None) -> Sequence[Act]:
    if held is None or held.reason != "back_and_forth":
        return acts
    return [act for act in acts if not isinstance(act, Raise) and act not in held.values]


def _with_terms_and_notes(state: State, plan: Plan, acts: Sequence[Act]) -> tuple[State, Plan]:
    preferred = None
    for wish in only(acts, Prefer):
        if not wish.hypothetical:
            preferred = (preferred or wish).but(**wish.model_dump(exclude_none=True))
    notes = only(acts, Note)
    details = {note.kind: note.words for note in notes if note.kind in ("customer", "contact")}
    kept = tuple(dict.fromkeys((*state.notes, *(note for note in notes if note.kind not in details))))
    terms = state.terms.given(preferred) if preferred else state.terms
    what_if = tuple(act for act in acts if isinstance(act, Give | Prefer) and act.hypothetical)
    return (
        state.but(terms=terms, notes=kept, **details),
        plan.but(preferred=preferred, notes=notes, what_if=what_if, questions=only(acts, Ask)),
    )


def _in_flow(state: State, flow: Flow) -> State:
    if flow.stage in ("details", "confirm"):
        return state.but(flow=flow)
    return State(language=state.language) if (flow.action, flow.stage) == ("clear", "run") else state


def _route(scenarios: Scenarios, state: State, plan: Plan, acts: Sequence[Act]) -> Route:
    selling: Route = "sales" if state.focus else "clarify"
    asks = [_ROUTES[question.topic] for question in plan.questions]
    if plan.dropped:
        return "sales"
    if any(isinstance(act, Raise | Give | Invalid | Forget | Prefer) for act in acts):
        return selling
    if state.focus and "sales" in asks:
        return "sales"
    if asks:
        return next((route for route in asks if route != "sales"), selling)
    if plan.notes:
        return "sales" if any(note.kind == "site_link" for note in plan.notes) else selling
    if any(isinstance(act, Decline | Deny) for act in acts) and pending(scenarios, state):
        return "sales"
    if any(isinstance(act, Drop) for act in acts):
        return selling
    return "smalltalk" if any(isinstance(a, Chat | Affirm | Deny | Decline) for a in acts) else "out_of_scope"


def _followed_up(
    scenarios: Scenarios, state: State, plan: Plan, acts: Sequence[Act], limits: Limits
) -> tuple[State, Plan]:
    """Adds the next questions, unless the message only supposes something or asks to link sites."""
    plan = plan.but(declined=any(isinstance(act, Decline | Deny) for act in acts))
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

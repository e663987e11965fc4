"""The fixed flows: submit the lead, ask for a person, clear everything."""

from collections.abc import Sequence

from marketing_assistant.dialogue.acts import (
    Act,
    ActionKind,
    Affirm,
    Chat,
    Decline,
    Deny,
    Note,
    Request,
    only,
)
from marketing_assistant.dialogue.state import Flow, State


def next_flow(state: State, acts: Sequence[Act]) -> Flow | None:
    """Where the message takes a flow, or None if it leaves it. `state` already has the message's notes."""
    flow = state.flow
    if requests := only(acts, Request):
        return _started(state, requests[0].action)
    if flow is None:
        return None
    kinds = {type(act) for act in acts} - {Chat}
    if kinds == {Deny}:
        return flow.but(stage="cancelled")
    if flow.stage == "confirm":
        answers = {Affirm: "run", Decline: "cancelled"}
        return next((flow.but(stage=stage) for kind, stage in answers.items() if kinds == {kind}), None)
    if not kinds or not kinds <= {Note, Decline, Affirm}:
        return None
    return flow.but(stage="confirm") if Decline in kinds else _started(state, flow.action)


def _started(state: State, action: ActionKind) -> Flow:
    lacks_details = action == "lead" and not (state.customer and state.contact)
    return Flow(action=action, stage="details" if lacks_details else "confirm")

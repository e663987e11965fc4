"""The fixed flows: submit the lead, ask for a person, clear everything."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    ActionKind,
    Command,
    DeclineQuestion,
    MakeSmallTalk,
    RememberFact,
    SayNo,
    SayYes,
    StartFlow,
    only,
)
from marketing_assistant.dialogue.state import Flow, State


def next_flow(state: State, commands: Sequence[Command]) -> Flow | None:
    """Where the message takes a flow, or None if it leaves it. `state` already has the message's notes."""
    flow = state.flow
    if requests := only(commands, StartFlow):
        return _started(state, requests[0].action)
    if flow is None:
        return None
    kinds = {type(command) for command in commands} - {MakeSmallTalk}
    if kinds == {SayNo}:
        return flow.but(stage="cancelled")
    if flow.stage == "confirm":
        answers = {SayYes: "run", DeclineQuestion: "cancelled"}
        return next((flow.but(stage=stage) for kind, stage in answers.items() if kinds == {kind}), None)
    if not kinds or not kinds <= {RememberFact, DeclineQuestion, SayYes}:
        return None
    return flow.but(stage="confirm") if DeclineQuestion in kinds else _started(state, flow.action)


def _started(state: State, action: ActionKind) -> Flow:
    lacks_details = action == "lead" and not (state.customer and state.contact)
    return Flow(action=action, stage="details" if lacks_details else "confirm")

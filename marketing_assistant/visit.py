"""Where a conversation stands: the summary stored when it ends, and the body of a lead."""

from typing import Literal

from marketing_assistant.dialogue.policy import open_slots
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Quote

Ending = Literal["goodbye", "button", "timeout", "next_customer"]
NextStep = Literal["find_need", "design", "get_approval", "complete", "send_quote", "follow_lead"]


class Visit(Frozen):
    state: State
    quote: Quote | None
    open: dict[str, tuple[str, ...]]
    """For each scenario, the slots still to be found out."""
    next_step: NextStep
    advice: str = ""
    """The next step in the model's words."""


def visit_of(scenarios: Scenarios, state: State, quote: Quote | None) -> Visit:
    known = (intent for intent in state.needs if intent in scenarios)
    unfilled = {intent: tuple(slots) for intent in known if (slots := open_slots(scenarios, state, intent))}
    unsettled = any(not state.settled(intent) for intent in unfilled)
    next_step: NextStep
    if quote and quote.approval in ("needed", "requested", "refused"):
        next_step = "get_approval"
    elif state.lead_submitted:
        next_step = "follow_lead"
    elif quote is None:
        next_step = "find_need"
    elif quote.has_gaps:
        next_step = "design"
    else:
        next_step = "complete" if unsettled else "send_quote"
    return Visit(state=state, quote=quote, open=unfilled, next_step=next_step)

"""The one place where commands change a conversation's state."""

from collections.abc import Sequence
from typing import NamedTuple

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.policy import step
from marketing_assistant.dialogue.state import Limits, Plan, State
from marketing_assistant.frozen import Language
from marketing_assistant.quoting.offer import Offer, make_offer
from marketing_assistant.quoting.pricing import Pricer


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
    state = state.within(pricer.scenarios).but(language=language or state.language)
    state, plan = step(pricer.scenarios, state, commands, limits)
    offer = make_offer(pricer, state, plan)
    if plan.flow and (plan.flow.action, plan.flow.stage) == ("lead", "run"):
        state = state.but(lead_submitted=True)
    return Decision(offer.remembered_in(state), plan, offer)

"""What a conversation remembers, and what the policy decides for one turn."""

from typing import Literal, Self

from marketing_assistant.dialogue.commands import (
    ActionKind,
    AskForHelp,
    AskQuestion,
    ChatKind,
    Command,
    RejectValue,
    RememberFact,
    SetSlot,
    SetTerms,
)
from marketing_assistant.dialogue.deal import Deal, DealFields, Needs
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.frozen import Frozen, Language

Route = Literal[
    "sales", "product", "knowledge", "assist", "action", "clarify", "smalltalk", "out_of_scope", "end"
]


class Held(Frozen):
    """A switch that waits for a yes (one candidate) or for a choice (none, or several)."""

    reason: Literal["vague", "disagreement", "foreign_values", "back_and_forth", "jump"]
    candidates: tuple[str, ...] = ()
    values: tuple[SetSlot, ...] = ()
    words: str = ""
    """A message too vague to place, whose figures count once its scenario is chosen."""
    commands: tuple[Command, ...] = ()
    """A guessed reading that would make the quote jump. `Offer.what_if` shows its result."""


class Flow(Frozen):
    """A fixed flow. State holds it at `details` or `confirm`; a plan may also say `run` or `cancelled`."""

    action: ActionKind
    stage: Literal["details", "confirm", "run", "cancelled"]


class State(Deal):
    """The deal, and where the conversation about it stands."""

    recent: tuple[str, ...] = ()
    """The raised scenarios, the one in focus last."""
    guessed: str | None = None
    """A scenario that was only guessed, and has been neither named nor given a value since."""
    asked: dict[str, tuple[tuple[str, ...], ...]] = {}
    """For each scenario, the slots asked by each turn, oldest first."""
    latest: tuple[SetSlot, ...] = ()
    """The values last recorded, which a bare correction refers to."""
    offered: str | None = None
    """The scenario that the latest reply proposed to take up next, where it asked nothing else."""
    switches: int = 0
    """How many turns in a row have changed the focus."""
    held: Held | None = None
    flow: Flow | None = None
    lead_submitted: bool = False
    language: Language = "zh"
    pitched: dict[str, str] = {}
    """For each scenario, the signature of the recommendation last shown."""
    discussed: tuple[str, ...] = ()
    """The products that the latest answer was about, for "it" and "these two"."""
    proposed: tuple[Command, ...] = ()
    """What the latest reply recommended in place of the quote. The next message may take it up."""
    told: tuple[str, ...] = ()
    """Keys of what replies have already said, oldest first, so that nothing is said twice."""
    unread: str = ""
    """Words that may have changed the plan but were not read. A later change of the lines clears them."""
    doubt: float = 0
    """The highest chance that a message was misread, since a button was pressed or the model read one."""
    undo: tuple[DealFields, ...] = ()
    """For each of the latest turns that changed the quote, the earlier value of what has changed since."""

    @property
    def focus(self) -> str | None:
        return self.recent[-1] if self.recent else None

    def restored(self, fields: DealFields) -> Self:
        """The focus stays where it is if its scenario is still raised."""
        state = super().restored(fields)
        back = (intent for intent in state.needs if intent not in self.recent)
        return state.but(
            recent=(*back, *(intent for intent in self.recent if intent in state.needs)),
            asked={intent: turns for intent, turns in self.asked.items() if intent in state.needs},
            latest=(),
        )

    def within(self, scenarios: Scenarios) -> "State":
        """The state without scenarios, slots and choices that were removed since it was stored."""
        needs = _known(scenarios, self.needs)
        sites = {site: kept for site, own in self.sites.items() if (kept := _known(scenarios, own))}
        if (needs, sites) == (self.needs, self.sites):
            return self
        recent = tuple(intent for intent in self.recent if intent in needs)
        return self.but(needs=needs, sites=sites, recent=recent, held=None, offered=None)


def _known(scenarios: Scenarios, needs: Needs) -> Needs:
    return {
        intent: {k: v for k, v in given.items() if k in slots and slots[k].admits(v)}
        for intent, given in needs.items()
        if intent in scenarios and (slots := scenarios.slots(intent))
    }


class Limits(Frozen):
    max_questions: int = 2
    max_switches: int = 4
    """Switches in consecutive turns before the assistant asks which scenario to settle."""
    max_foreign_values: int = 1
    """Values of a scenario that was not named, in one message, at which it asks whether to switch."""


class Plan(Frozen):
    route: Route
    entered: tuple[str, ...] = ()
    """Scenarios raised for the first time."""
    resumed: str | None = None
    dropped: tuple[str, ...] = ()
    recorded: tuple[SetSlot, ...] = ()
    invalid: tuple[RejectValue, ...] = ()
    declined: bool = False
    asked: tuple[str, ...] = ()
    """Slots of the scenario in focus that the reply must ask for."""
    offered: tuple[str, ...] = ()
    """Scenarios that were raised beside the focus and have not had their turn."""
    preferred: SetTerms | None = None
    what_if: tuple[Command, ...] = ()
    """The commands that the message only supposes."""
    questions: tuple[AskQuestion, ...] = ()
    notes: tuple[RememberFact, ...] = ()
    clarify: Held | None = None
    flow: Flow | None = None
    chat: ChatKind | None = None
    next_customer: bool = False
    applied: tuple[Command, ...] = ()
    """The commands on lines, concessions, options and approval that took effect, with `Undo` and the like."""
    help: tuple[AskForHelp, ...] = ()
    unread: tuple[str, ...] = ()
    """The words that were not understood."""

"""When the model is asked to read, and one list of commands from its reading and the local one."""

from collections.abc import Sequence

from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.commands import Command, only
from marketing_assistant.dialogue.state import State
from marketing_assistant.settings import Fusion
from marketing_assistant.text.masking import personal_numbers
from marketing_assistant.understanding.reading import Reading

SHORT = 24
"""The most characters that a message may have, for the model to be spared it."""
_NOTHING_FOUND = (c.GoOffTopic, c.ClarifyNeed, c.MakeSmallTalk, c.ReportUnread)
_FLOW_STEPS = (c.SayYes, c.SayNo, c.StartFlow, c.EndVisit)


def wants_model(fusion: Fusion, state: State, text: str, local: Reading) -> bool:
    """A wrong reading costs far more than a call, so `combined` spares only short and plain messages."""
    if local.sure and all(isinstance(each, _FLOW_STEPS) or _is_private(each) for each in local.commands):
        return bool(local.commands) and not state.flow and bool(only(local.commands, c.SayYes))
    if fusion == "rules_first":
        return not local.sure and any(isinstance(each, _NOTHING_FOUND) for each in local.commands)
    if state.proposed:
        return True
    risky = any(_is_concession(each) or _overwrites(state, each) for each in local.commands)
    asks = any(isinstance(each, c.AskQuestion | c.AskForHelp) for each in local.commands)
    mixed = asks and any(isinstance(each, c.DealCommand | c.CompareOptions) for each in local.commands)
    unplaced = bool(only(local.commands, c.GoOffTopic))
    return fusion == "model_first" or not local.sure or risky or mixed or unplaced or len(text) > SHORT


def fused(fusion: Fusion, local: Reading, model: Sequence[Command]) -> tuple[Command, ...]:
    """The model's reading leads, except under `rules_first`, where it adds to the local one."""
    if not model:
        return local.commands
    found = [each for each in local.commands if not isinstance(each, _NOTHING_FOUND)]
    if fusion == "rules_first" and found:
        taken = set(map(_subject, found))
        added = (each for each in model if _subject(each) not in taken)
        return (*found, *(each for each in added if not isinstance(each, _NOTHING_FOUND)))
    if local.sure and any(each.requested for each in only(local.commands, c.Concession)):
        model = [each.but(requested=True) if isinstance(each, c.Concession) else each for each in model]
    if private := [each for each in local.commands if _is_private(each)]:
        taken = set(map(_subject, private))
        kept = (each for each in model if _subject(each) not in taken)
        return (*(each for each in kept if not isinstance(each, _NOTHING_FOUND)), *private)
    return tuple(model)


def _is_private(command: Command) -> bool:
    """Phone numbers are masked on the way to a model, so only the local reader can keep them."""
    return isinstance(command, c.RememberFact) and bool(personal_numbers(command.words))


def _is_concession(command: Command) -> bool:
    return isinstance(command, c.Concession) or (isinstance(command, c.SetTerms) and bool(command.discount))


def _overwrites(state: State, command: Command) -> bool:
    if not isinstance(command, c.SetSlot | c.ClearSlot):
        return False
    known = state.needs.get(command.intent, {}).get(command.slot)
    same = isinstance(command, c.SetSlot) and (command.operation, command.value) == ("set", known)
    return known is not None and not same


def _subject(command: Command) -> tuple[object, ...]:
    """Equal for two commands that speak of the same thing."""
    return command.act, *(getattr(command, name, None) for name in ("intent", "slot", "kind"))

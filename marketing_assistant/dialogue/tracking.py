"""Which scenarios are raised, which has the focus, and what is known of each."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    ClarifyNeed,
    ClearSlot,
    Command,
    DropNeed,
    RaiseNeed,
    RejectValue,
    SayYes,
    SetSlot,
    only,
)
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.state import Held, Limits, Plan, State


def valid(scenarios: Scenarios, commands: Sequence[Command]) -> list[Command]:
    """The acts that name known scenarios and slots, with values out of range marked invalid."""
    kept: list[Command] = []
    for command in commands:
        if (
            isinstance(command, RaiseNeed | DropNeed | SetSlot | RejectValue | ClearSlot)
            and command.intent not in scenarios
        ):
            continue
        if isinstance(command, SetSlot | RejectValue | ClearSlot) and command.slot not in scenarios.slots(
            command.intent
        ):
            continue
        if isinstance(command, SetSlot) and not scenarios.slots(command.intent)[command.slot].admits(
            command.value
        ):
            kept.append(RejectValue(intent=command.intent, slot=command.slot, words=command.words))
        else:
            kept.append(command)
    return kept


def released(state: State, commands: Sequence[Command]) -> list[Command]:
    """The acts, after those of a held or offered scenario that the message accepts."""
    named = [command.intent for command in only(commands, RaiseNeed)]
    agreed = bool(only(commands, SayYes)) and not named
    if state.held is None:
        accepts = agreed and state.offered and len(commands) == 1
        return [RaiseNeed(intent=state.offered)] if accepts and state.offered else list(commands)
    candidates = state.held.candidates
    if agreed and len(candidates) == 1:
        named = list(candidates)
        commands = [RaiseNeed(intent=candidates[0]), *commands]
    chosen = [intent for intent in named if intent in candidates]
    return [*(value for value in state.held.values if value.intent in chosen), *commands]


def doubt(state: State, commands: Sequence[Command], limits: Limits) -> Held | None:
    """What must be confirmed before the message may change the scenario."""
    if vague := only(commands, ClarifyNeed):
        held = Held(reason="disagreement", candidates=vague[0].candidates, values=vague[0].values)
        return held if vague[0].disputed else held.but(reason="vague", words=vague[0].words)
    named = [command.intent for command in only(commands, RaiseNeed)]
    values = tuple(value for value in only(commands, SetSlot) if not value.hypothetical)
    foreign = tuple(value for value in values if value.intent not in (*state.needs, *named))
    if len(foreign) >= limits.max_foreign_values:
        candidates = tuple(dict.fromkeys(value.intent for value in foreign))
        return Held(reason="foreign_values", candidates=candidates, values=foreign)
    returns = named and state.focus not in named and named[0] in state.needs
    if returns and state.switches >= limits.max_switches and not only(commands, DropNeed):
        values = tuple(value for value in values if value.intent == named[0])
        return Held(reason="back_and_forth", candidates=(named[0],), values=values)
    return None


def track(state: State, commands: Sequence[Command]) -> tuple[State, Plan]:
    """The state with scenarios dropped and raised and values merged, and a plan that lists the changes."""
    dropped = tuple(
        dict.fromkeys(command.intent for command in only(commands, DropNeed) if command.intent in state.needs)
    )
    named = list(
        dict.fromkeys(
            command.intent for command in only(commands, RaiseNeed) if command.intent not in dropped
        )
    )
    needs = {i: dict(state.needs.get(i, {})) for i in (*state.needs, *named) if i not in dropped}
    recorded: dict[tuple[str, str], SetSlot] = {}
    for command in commands:
        if isinstance(command, SetSlot) and not command.hypothetical and command.intent in needs:
            needs[command.intent][command.slot] = command.value
            recorded[command.intent, command.slot] = command
        elif isinstance(command, ClearSlot) and command.intent in needs:
            needs[command.intent].pop(command.slot, None)
            recorded.pop((command.intent, command.slot), None)
    named.sort(key=lambda intent: intent != state.focus)
    recent = (*(i for i in state.recent if i not in (*dropped, *named)), *reversed(named))
    asked = {intent: turns for intent, turns in state.asked.items() if intent in needs}
    latest = tuple(recorded.values()) or tuple(value for value in state.latest if value.intent in needs)
    after = state.but(needs=needs, recent=recent, asked=asked, latest=latest)
    moved = after.focus != state.focus
    plan = Plan(
        route="sales",
        entered=tuple(intent for intent in named if intent not in state.needs),
        resumed=after.focus if moved and after.focus in state.needs else None,
        dropped=dropped,
        recorded=tuple(recorded.values()),
        invalid=only(commands, RejectValue),
    )
    return after.but(switches=state.switches + 1 if moved and state.focus else 0), plan

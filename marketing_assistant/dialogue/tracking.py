"""Which scenarios are raised, which has the focus, and what is known of each."""

from collections.abc import Sequence

from marketing_assistant.dialogue.acts import Act, Affirm, Drop, Forget, Give, Invalid, Raise, Vague, only
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.state import Held, Limits, Plan, State


def valid(scenarios: Scenarios, acts: Sequence[Act]) -> list[Act]:
    """The acts that name known scenarios and slots, with values out of range marked invalid."""
    kept: list[Act] = []
    for act in acts:
        if isinstance(act, Raise | Drop | Give | Invalid | Forget) and act.intent not in scenarios:
            continue
        if isinstance(act, Give | Invalid | Forget) and act.slot not in scenarios.slots(act.intent):
            continue
        if isinstance(act, Give) and not scenarios.slots(act.intent)[act.slot].admits(act.value):
            kept.append(Invalid(intent=act.intent, slot=act.slot, words=act.words))
        else:
            kept.append(act)
    return kept


def released(state: State, acts: Sequence[Act]) -> list[Act]:
    """The acts, after those of a held or offered scenario that the message accepts."""
    named = [act.intent for act in only(acts, Raise)]
    agreed = bool(only(acts, Affirm)) and not named
    if state.held is None:
        accepts = agreed and state.offered and len(acts) == 1
        return [Raise(intent=state.offered)] if accepts and state.offered else list(acts)
    candidates = state.held.candidates
    if agreed and len(candidates) == 1:
        named = list(candidates)
        acts = [Raise(intent=candidates[0]), *acts]
    chosen = [intent for intent in named if intent in candidates]
    return [*(value for value in state.held.values if value.intent in chosen), *acts]


def doubt(state: State, acts: Sequence[Act], limits: Limits) -> Held | None:
    """What must be confirmed before the message may change the scenario."""
    if vague := only(acts, Vague):
        held = Held(reason="disagreement", candidates=vague[0].candidates, values=vague[0].values)
        return held if vague[0].disputed else held.but(reason="vague", words=vague[0].words)
    named = [act.intent for act in only(acts, Raise)]
    values = tuple(value for value in only(acts, Give) if not value.hypothetical)
    foreign = tuple(value for value in values if value.intent not in (*state.needs, *named))
    if len(foreign) >= limits.max_foreign_values:
        candidates = tuple(dict.fromkeys(value.intent for value in foreign))
        return Held(reason="foreign_values", candidates=candidates, values=foreign)
    returns = named and state.focus not in named and named[0] in state.needs
    if returns and state.switches >= limits.max_switches and not only(acts, Drop):
        values = tuple(value for value in values if value.intent == named[0])
        return Held(reason="back_and_forth", candidates=(named[0],), values=values)
    return None


def track(state: State, acts: Sequence[Act]) -> tuple[State, Plan]:
    """The state with scenarios dropped and raised and values merged, and a plan that lists the changes."""
    dropped = tuple(dict.fromkeys(act.intent for act in only(acts, Drop) if act.intent in state.needs))
    named = list(dict.fromkeys(act.intent for act in only(acts, Raise) if act.intent not in dropped))
    needs = {i: dict(state.needs.get(i, {})) for i in (*state.needs, *named) if i not in dropped}
    recorded: dict[tuple[str, str], Give] = {}
    for act in acts:
        if isinstance(act, Give) and not act.hypothetical and act.intent in needs:
            needs[act.intent][act.slot] = act.value
            recorded[act.intent, act.slot] = act
        elif isinstance(act, Forget) and act.intent in needs:
            needs[act.intent].pop(act.slot, None)
            recorded.pop((act.intent, act.slot), None)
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
        invalid=only(acts, Invalid),
    )
    return after.but(switches=state.switches + 1 if moved and state.focus else 0), plan

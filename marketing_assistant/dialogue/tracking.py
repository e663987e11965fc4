"""Which scenarios are raised, which has the focus, and what is known of each."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    ClarifyNeed,
    ClearSlot,
    Command,
    DropNeed,
    RaiseNeed,
    RejectValue,
    RemoveSite,
    SayYes,
    SetSlot,
    only,
)
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.dialogue.sites import SiteValues, count_of, known_site
from marketing_assistant.dialogue.state import Held, Limits, Plan, State
from marketing_assistant.dialogue.values import worked_out

_NeedCommand = RaiseNeed | SetSlot | ClearSlot


def valid(scenarios: Scenarios, commands: Sequence[Command]) -> list[Command]:
    """The commands, without those that name an unknown scenario or slot."""

    def known(command: Command) -> bool:
        if isinstance(command, SetSlot | RejectValue | ClearSlot):
            return command.intent in scenarios and command.slot in scenarios.slots(command.intent)
        return not isinstance(command, RaiseNeed | DropNeed) or command.intent in scenarios

    return list(filter(known, commands))


def released(state: State, commands: Sequence[Command]) -> list[Command]:
    """The commands, after the held or offered ones that the message accepts."""
    named = [command.intent for command in only(commands, RaiseNeed)]
    agreed = bool(only(commands, SayYes)) and not named
    if state.held is None:
        accepts = agreed and state.offered and len(commands) == 1
        return [RaiseNeed(intent=state.offered)] if accepts and state.offered else list(commands)
    if state.held.reason == "jump":
        return [*state.held.commands, *commands] if agreed else list(commands)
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


def track(scenarios: Scenarios, state: State, commands: Sequence[Command]) -> tuple[State, Plan]:
    """The state with scenarios dropped and raised and values merged, and a plan that lists the changes."""
    after, dropped = _without_dropped(scenarios, state, commands)
    raised = (command.intent for command in only(commands, RaiseNeed) if command.intent not in dropped)
    named = list(dict.fromkeys(raised))
    after = after.but(needs=after.needs | {intent: {} for intent in named if intent not in after.needs})
    recorded: list[SetSlot] = []
    invalid = list(only(commands, RejectValue))
    for intent in after.needs:
        if own := _about(scenarios, after, intent, commands):
            after, given, rejected = _with_values(scenarios, after, intent, own)
            recorded += given
            invalid += rejected
    named.sort(key=lambda intent: intent != state.focus)
    guesses = (each.intent for each in only(commands, RaiseNeed) if each.guessed)
    guessed = next(guesses, None if named else state.guessed)
    after = after.but(
        guessed=guessed if after.needs.get(guessed or "") == {} else None,
        recent=(*(i for i in state.recent if i not in (*dropped, *named)), *reversed(named)),
        asked={intent: turns for intent, turns in state.asked.items() if intent in after.needs},
        latest=tuple(recorded) or tuple(value for value in state.latest if value.intent in after.needs),
    )
    moved = after.focus != state.focus
    plan = Plan(
        route="sales",
        entered=tuple(intent for intent in named if intent not in state.needs),
        resumed=after.focus if moved and after.focus in state.needs else None,
        dropped=dropped,
        recorded=tuple(recorded),
        invalid=tuple(invalid),
    )
    return after.but(switches=state.switches + 1 if moved and state.focus else 0), plan


def _without_dropped(
    scenarios: Scenarios, state: State, commands: Sequence[Command]
) -> tuple[State, tuple[str, ...]]:
    """A scenario that loses its last site is dropped whole."""
    drops = [(command.intent, command.site) for command in only(commands, DropNeed)]
    for command in only(commands, RemoveSite):
        if not command.hypothetical and (site := known_site(command.site, state.sites)):
            drops += [(intent, site) for intent in state.sites[site]]
    dropped = []
    for intent, said in drops:
        if intent not in state.needs:
            continue
        values = SiteValues(scenarios, state, intent)
        for site in list(values.sites):
            if not said or site == known_site(said, state.sites):
                values.remove(site)
        state = values.stored_in(state)
        if not values.sites:
            state = state.but(needs={i: given for i, given in state.needs.items() if i != intent})
            dropped.append(intent)
    return state, tuple(dropped)


def _about(
    scenarios: Scenarios, state: State, intent: str, commands: Sequence[Command]
) -> list[_NeedCommand]:
    """The commands on one scenario, with each site under its known name.

    Where the message raises the scenario at one site, its values are that site's. What is given for each
    unit comes last, after the units have been counted.
    """
    own = [
        command.but(site=known_site(command.site, state.sites) or command.site) if command.site else command
        for command in commands
        if isinstance(command, _NeedCommand)
        and command.intent == intent
        and not (isinstance(command, SetSlot) and command.hypothetical)
    ]
    raised = {command.site for command in only(own, RaiseNeed)}
    if len(raised) == 1 and raised == {command.site for command in own if command.site}:
        slots, site = scenarios.slots(intent), raised.pop()
        for at, command in enumerate(own):
            if isinstance(command, SetSlot) and "sites" not in (command.slot, command.per_slot):
                own[at] = command if slots[command.slot].kind == "money" else command.but(site=site)
    return sorted(own, key=lambda command: isinstance(command, SetSlot) and command.per_slot is not None)


def _with_values(
    scenarios: Scenarios, state: State, intent: str, commands: Sequence[_NeedCommand]
) -> tuple[State, list[SetSlot], list[RejectValue]]:
    values, given = SiteValues(scenarios, state, intent), only(commands, SetSlot)
    new = {c.site for c in commands if c.site and not isinstance(c, ClearSlot)} - set(values.sites)
    counts = {c.site: worked_out(scenarios, c, {}) for c in given if c.slot == "sites"}
    if not counts and not new and any(c.per_slot == "sites" and c.times is None for c in given):
        _take_known_sites(state, values)
    recorded: dict[tuple[str, str | None], SetSlot] = {}
    invalid = []
    # The sites are counted before any is named, so that the named ones are among them.
    for command in sorted(commands, key=lambda c: bool(new) and not _counts_all_sites(c)):
        if isinstance(command, ClearSlot):
            values.clear(command.slot, command.site)
            recorded.pop((command.slot, command.site), None)
            continue
        if command.site:
            values.name(command.site, int(counts.get(command.site) or 1), several=len(new) > 1)
        if isinstance(command, RaiseNeed):
            continue
        if (value := values.give(command)) is None:
            invalid.append(RejectValue(intent=intent, slot=command.slot, words=command.words))
        else:
            result = command.but(value=value, operation="set", times=None, per_slot=None, months=1)
            recorded[command.slot, command.site] = result
    return values.stored_in(state), list(recorded.values()), invalid


def _counts_all_sites(command: _NeedCommand) -> bool:
    return isinstance(command, SetSlot) and command.slot == "sites" and not command.site


def _take_known_sites(state: State, values: SiteValues) -> None:
    """每家店 means the sites that another scenario already has, where this one has none of its own."""
    others = [other for other in reversed(state.recent) if count_of(state.needs.get(other, {})) > 1]
    if values.sites or "sites" in values.totals or not others:
        return
    values.totals["sites"] = count_of(state.needs[others[0]])
    for site, own in state.sites_of(others[0]).items():
        if site:
            values.name(site, count_of(own), several=True)

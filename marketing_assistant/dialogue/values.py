"""The arithmetic of a value that is added, scaled, given for each unit, or given for a period."""

from collections.abc import Mapping

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import Scenarios, Value, rounded
from marketing_assistant.dialogue.sizing_rules import evaluate


def worked_out(scenarios: Scenarios, command: SetSlot, given: Mapping[str, Value]) -> Value | None:
    """The slot's new value, or None where the slot cannot take it."""
    slot, value = scenarios.slots(command.intent)[command.slot], command.value
    if isinstance(value, bool | str):
        return value if slot.admits(value) else None
    if command.months <= 0 or not abs(value) < 1e15:
        return None
    amount = value / command.months if slot.kind == "money" and command.operation != "scale" else value
    if command.operation in ("per_unit", "add_per_unit"):
        amount *= command.times or _number(scenarios, command.intent, command.per_slot or "sites", given) or 1
    if command.operation in ("add", "add_per_unit", "scale"):
        old = _number(scenarios, command.intent, command.slot, given)
        amount = old * amount if command.operation == "scale" else old + amount
    if command.operation == "scale" and slot.kind == "count":
        amount = -(-round(amount, 6) // 1)
    result = rounded(amount)
    return result if slot.admits(result) else None


def _number(scenarios: Scenarios, intent: str, name: str, given: Mapping[str, Value]) -> float:
    """The slot's value or, if it is unfilled, what follows from the others: 3 rooms have 3 devices."""
    if name in given:
        return 0 if isinstance(given[name], str) else float(given[name])
    assumption = scenarios[intent].sizing.assume.get(name)
    derived = (evaluate(formula, given) for formula in (assumption.formula if assumption else ()))
    return next(filter(None, derived), 1 if name == "sites" else 0)

"""From a scenario's values to what each site needs."""

import math
from collections.abc import Mapping
from typing import Any

from pydantic import model_validator

from marketing_assistant.dialogue.scenarios import Scenarios, Value, spelled
from marketing_assistant.dialogue.sizing_rules import Sizing, evaluate, names_in
from marketing_assistant.frozen import Frozen, Text
from marketing_assistant.quoting.arithmetic import arithmetic_of


class Working(Frozen):
    """The rule that set one figure of a site's line."""

    of: str
    amount: float
    optional: bool = False
    """It is a count that nobody asked for, so a dedicated line that does not state it will do."""
    arithmetic: Text | None = None


class ItemNeed(Frozen):
    category: str
    quantity: int
    unit: Text
    at_least: dict[str, float] = {}
    arithmetic: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "retention_days" not in data:
            return data
        rest = dict(data)
        days = rest.pop("retention_days")
        return rest | {"at_least": {"retention_days": days} if days else {}}


class Requirement(Frozen):
    intent: str
    sites: int
    assumed: dict[str, Value]
    workings: tuple[Working, ...]
    items: tuple[ItemNeed, ...]

    def least(self, attribute: str) -> float:
        """How much of an attribute a site's line must have."""
        return next((working.amount for working in self.workings if working.of == attribute), 0)


def size(scenarios: Scenarios, intent: str, given: Mapping[str, Value]) -> Requirement:
    rules, slots = _rules(scenarios, intent), scenarios.slots(intent)
    sites = int(given.get("sites", 1))
    totals = dict(given)
    for name, assumption in rules.assume.items():
        if name not in totals:
            derived = (evaluate(formula, totals) for formula in assumption.formula)
            value = next((each for each in derived if each is not None), assumption.value)
            if value is not None:
                totals[name] = max(float(value), sites) if slots[name].split and value else value

    names: dict[str, Value] = {f"total_{name}": value for name, value in totals.items()}
    for name, value in totals.items():
        names[name] = math.ceil(float(value) / sites) if name in slots and slots[name].split else value
    for name, table in rules.tables.items():
        if table.replaced_by in names:
            names[name] = names[table.replaced_by]
            totals.pop(table.by, None)
        elif table.by in names and spelled(names[table.by]) in table.values:
            names[name] = table.values[spelled(names[table.by])]

    counts = {name for name in totals if name not in given and slots[name].kind == "count"}
    return Requirement(
        intent=intent,
        sites=sites,
        assumed={name: _whole(value) for name, value in totals.items() if name not in (*given, "sites")},
        workings=_workings(rules, names, counts),
        items=_items(rules, names),
    )


def price_drivers(scenarios: Scenarios, intent: str) -> list[str]:
    """The slots that the scenario's requirement depends on."""
    rules = _rules(scenarios, intent)
    formulas = [rule.formula for rule in rules.line]
    formulas += [formula for item in rules.items for formula in (item.quantity, *item.at_least.values())]
    used = {name.removeprefix("total_") for formula in formulas for name in names_in(formula)}
    used |= {table.by for table in rules.tables.values()}
    return [name for name in scenarios.slots(intent) if name in used and name != "sites"]


def _rules(scenarios: Scenarios, intent: str) -> Sizing:
    common, own = scenarios.common.sizing, scenarios[intent].sizing
    return own.but(
        assume=common.assume | own.assume,
        tables=common.tables | own.tables,
        line=own.line + common.line,
        items=own.items + common.items,
    )


def _workings(rules: Sizing, names: Mapping[str, Value], assumed_counts: set[str]) -> tuple[Working, ...]:
    highest: dict[str, Working] = {}
    for rule in rules.line:
        amount = evaluate(rule.formula, names)
        if amount and (rule.of not in highest or amount > highest[rule.of].amount):
            highest[rule.of] = Working(
                of=rule.of,
                amount=amount,
                optional=rule.formula in assumed_counts,
                arithmetic=arithmetic_of(rule.formula, rule.shown, names),
            )
    return tuple(highest.values())


def _items(rules: Sizing, names: Mapping[str, Value]) -> tuple[ItemNeed, ...]:
    return tuple(
        ItemNeed(
            category=item.category,
            quantity=math.ceil(quantity),
            unit=item.unit,
            at_least={of: least for of, rule in item.at_least.items() if (least := evaluate(rule, names))},
            arithmetic=arithmetic_of(item.quantity, item.shown, names),
        )
        for item in rules.items
        if (quantity := evaluate(item.quantity, names) or 0) > 0
    )


def _whole(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value

"""From a scenario's values to what each site needs."""

import ast
import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from simpleeval import NameNotDefined, SimpleEval

from marketing_assistant.dialogue.scenarios import Scenarios, Value, spelled
from marketing_assistant.dialogue.sizing_rules import LineAttribute, Sizing, names_in
from marketing_assistant.frozen import Frozen, Text


class LineNeed(NamedTuple):
    uplink_mbps: float = 0
    downlink_mbps: float = 0
    static_ips: float = 0


class Working(Frozen):
    """The rule that set one figure of a site's line."""

    of: LineAttribute
    amount: float
    arithmetic: Text | None = None


class ItemNeed(Frozen):
    category: str
    quantity: int
    unit: Text
    retention_days: float = 0
    arithmetic: Text | None = None


class Requirement(Frozen):
    intent: str
    sites: int
    assumed: dict[str, Value]
    workings: tuple[Working, ...]
    items: tuple[ItemNeed, ...]

    @property
    def line(self) -> LineNeed:
        return LineNeed(**{working.of: working.amount for working in self.workings})


def size(scenarios: Scenarios, intent: str, given: Mapping[str, Value]) -> Requirement:
    rules, slots = _rules(scenarios, intent), scenarios.slots(intent)
    sites = int(given.get("sites", 1))
    totals = dict(given)
    for name, assumption in rules.assume.items():
        if name not in totals:
            derived = _evaluate(assumption.formula, totals) if assumption.formula else None
            value = assumption.value if derived is None else derived
            if value is not None:
                totals[name] = max(float(value), sites) if slots[name].split and value else value

    names: dict[str, Value] = {f"total_{name}": value for name, value in totals.items()}
    for name, value in totals.items():
        names[name] = math.ceil(float(value) / sites) if name in slots and slots[name].split else value
    for name, table in rules.tables.items():
        if table.by in names and spelled(names[table.by]) in table.values:
            names[name] = table.values[spelled(names[table.by])]

    return Requirement(
        intent=intent,
        sites=sites,
        assumed={name: _whole(value) for name, value in totals.items() if name not in (*given, "sites")},
        workings=_workings(rules, names),
        items=_items(rules, names),
    )


def price_drivers(scenarios: Scenarios, intent: str) -> list[str]:
    """The slots that the scenario's requirement depends on."""
    rules = _rules(scenarios, intent)
    formulas = [floor.formula for floor in rules.line]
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


def _workings(rules: Sizing, names: Mapping[str, Value]) -> tuple[Working, ...]:
    highest: dict[str, Working] = {}
    for floor in rules.line:
        amount = _evaluate(floor.formula, names)
        if amount and (floor.of not in highest or amount > highest[floor.of].amount):
            highest[floor.of] = Working(of=floor.of, amount=amount, arithmetic=_filled(floor.shown, names))
    return tuple(highest.values())


def _items(rules: Sizing, names: Mapping[str, Value]) -> tuple[ItemNeed, ...]:
    return tuple(
        ItemNeed(
            category=item.category,
            quantity=math.ceil(quantity),
            unit=item.unit,
            retention_days=_evaluate(item.at_least.get("retention_days", "0"), names) or 0,
            arithmetic=_filled(item.shown, names),
        )
        for item in rules.items
        if (quantity := _evaluate(item.quantity, names) or 0) > 0
    )


@lru_cache(maxsize=512)
def _parsed(formula: str) -> ast.AST:
    return ast.parse(formula).body[0]


def _evaluate(formula: str, names: Mapping[str, Value]) -> float | None:
    """None while a name has no value. Rounding removes binary noise: 25 × 2 × 1.2 is 60, not a hair more."""
    evaluator = SimpleEval(names=names, functions={"ceil": math.ceil, "max": max, "min": min})
    try:
        return round(float(evaluator.eval(formula, _parsed(formula))), 6)
    except (NameNotDefined, ZeroDivisionError):
        return None


def _filled(shown: Text | None, names: Mapping[str, Value]) -> Text | None:
    if shown is None:
        return None
    figures = {name: spelled(value) for name, value in names.items()}
    try:
        return Text(zh=shown.zh.format(**figures), en=shown.en.format(**figures))
    except KeyError:
        return None


def _whole(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value

"""The shape of a scenario's sizing rules. `quoting.sizing` evaluates them."""

import ast
from string import Formatter
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from marketing_assistant.frozen import Frozen, Text

FUNCTIONS = frozenset({"ceil", "max", "min"})
_ARITHMETIC = (
    *(ast.Expression, ast.BinOp, ast.Call, ast.Name, ast.Load, ast.Constant),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div),
)


def names_in(formula: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(formula)) if isinstance(node, ast.Name)} - FUNCTIONS


def _arithmetic(formula: str) -> str:
    try:
        nodes = list(ast.walk(ast.parse(formula, mode="eval")))
    except SyntaxError as error:
        raise ValueError(f"not a formula: {formula}") from error
    if not all(isinstance(node, _ARITHMETIC) for node in nodes):
        raise ValueError(f"only + - * /, ceil, max and min are allowed: {formula}")
    return formula


Formula = Annotated[str, BeforeValidator(str), AfterValidator(_arithmetic)]
LineAttribute = Literal["uplink_mbps", "downlink_mbps", "static_ips"]


class Assumption(Frozen):
    """What stands in for an unfilled slot: the formula if its names are known, else the value."""

    formula: Formula | None = None
    value: bool | int | float | str | None = None


class LookupTable(Frozen):
    """A number that depends on a choice or a flag."""

    by: str
    values: dict[Annotated[str, BeforeValidator(lambda key: str(key).lower())], float]


class LineRule(Frozen):
    """The least that a site's line must offer. It is skipped while one of its names has no value."""

    of: LineAttribute
    formula: Formula
    shown: Text | None = None
    """The arithmetic in words, with `{name}` for each figure."""


class ItemRule(Frozen):
    """Something that is bought by the piece, beside the line."""

    category: str
    quantity: Formula
    """For all sites together."""
    unit: Text
    at_least: dict[Literal["retention_days"], Formula] = {}
    shown: Text | None = None


class Sizing(Frozen):
    """Formulas see each slot per site, `total_<slot>` for all sites, and each table's number."""

    assume: dict[str, Assumption] = {}
    tables: dict[str, LookupTable] = {}
    line: tuple[LineRule, ...] = ()
    items: tuple[ItemRule, ...] = ()
    own_line: bool = False
    """Whether the scenario never shares its line with another."""

    def unknown_names(self, slots: set[str]) -> set[str]:
        formulas = [
            *(assumption.formula for assumption in self.assume.values() if assumption.formula),
            *(floor.formula for floor in self.line),
            *(formula for item in self.items for formula in (item.quantity, *item.at_least.values())),
        ]
        rules: tuple[LineRule | ItemRule, ...] = (*self.line, *self.items)
        shown = [text for rule in rules if rule.shown for text in (rule.shown.zh, rule.shown.en)]
        used = {name for formula in formulas for name in names_in(formula)}
        used |= {name for text in shown for _, name, _, _ in Formatter().parse(text) if name is not None}
        known = slots | {f"total_{slot}" for slot in slots} | set(self.tables)
        return (used - known) | ({*self.assume, *(table.by for table in self.tables.values())} - slots)

"""The shape of a scenario's sizing rules. `quoting.sizing` evaluates them."""

import ast
import math
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator
from simpleeval import NameNotDefined, SimpleEval

from marketing_assistant.formulas import parsed
from marketing_assistant.frozen import Frozen, Text

FUNCTIONS = frozenset({"ceil", "max", "min"})
_ARITHMETIC = (
    *(ast.BinOp, ast.Call, ast.Name, ast.Load, ast.Constant),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div),
)


@lru_cache(maxsize=512)
def names_in(formula: str) -> frozenset[str]:
    nodes = ast.walk(parsed(formula))
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name)) - FUNCTIONS


def evaluate(formula: str, names: Mapping[str, object]) -> float | None:
    """None while a name has no value. Rounding removes binary noise: 25 × 2 × 1.2 is 60, not a hair more."""
    return _evaluated(formula, tuple(names.items()))


@lru_cache(maxsize=1024)
def _evaluated(formula: str, names: tuple[tuple[str, object], ...]) -> float | None:
    """A turn prices the same needs many times, and an evaluator is slow to make."""
    evaluator = SimpleEval(names=dict(names), functions={"ceil": math.ceil, "max": max, "min": min})
    try:
        return round(float(evaluator.eval(formula, parsed(formula))), 6)
    except (NameNotDefined, ZeroDivisionError):
        return None


def _arithmetic(formula: str) -> str:
    try:
        nodes = list(ast.walk(parsed(formula)))
    except SyntaxError as error:
        raise ValueError(f"not a formula: {formula}") from error
    if not all(isinstance(node, _ARITHMETIC) for node in nodes):
        raise ValueError(f"only + - * /, ceil, max and min are allowed: {formula}")
    for node in nodes:
        if isinstance(node, ast.Constant) and not isinstance(node.value, int | float):
            raise ValueError(f"only numbers and names are allowed: {formula}")
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) not in FUNCTIONS:
            raise ValueError(f"only + - * /, ceil, max and min are allowed: {formula}")
    divisors = [node.right for node in nodes if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)]
    if any(not names_in(text) and not evaluate(text, {}) for text in map(ast.unparse, divisors)):
        raise ValueError(f"the formula divides by zero: {formula}")
    return formula


Formula = Annotated[str, BeforeValidator(str), AfterValidator(_arithmetic)]


def _listed(given: object) -> object:
    return given if isinstance(given, list | tuple) else () if given is None else (given,)


class Assumption(Frozen):
    """What stands in for an unfilled slot: the first formula whose names are known, else the value."""

    formula: Annotated[tuple[Formula, ...], BeforeValidator(_listed)] = ()
    value: bool | int | float | str | None = None


class LookupTable(Frozen):
    """A number that depends on a choice or a flag."""

    by: str
    replaced_by: str | None = None
    """A slot whose value, once given, is used in place of the table's."""
    values: dict[Annotated[str, BeforeValidator(lambda key: str(key).lower())], float]


class LineRule(Frozen):
    """The least that a site's line must offer. It is skipped while one of its names has no value."""

    of: str
    """An attribute's id in `attributes.yaml`, or the header of its column in the price list."""
    formula: Formula
    shown: Text | None = None
    """The arithmetic in words, with `{name}` for each figure. Without it, the formula is shown."""


class ItemRule(Frozen):
    """Something that is bought by the piece, beside the line."""

    category: str
    quantity: Formula
    """For all sites together."""
    unit: Text
    at_least: dict[str, Formula] = {}
    """The least of each attribute that one piece must have."""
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
            *(formula for assumption in self.assume.values() for formula in assumption.formula),
            *(rule.formula for rule in self.line),
            *(formula for item in self.items for formula in (item.quantity, *item.at_least.values())),
        ]
        rules: tuple[LineRule | ItemRule, ...] = (*self.line, *self.items)
        shown = [text for rule in rules if rule.shown for text in (rule.shown.zh, rule.shown.en)]
        used = {name for formula in formulas for name in names_in(formula)}
        used |= {name for text in shown for _, name, _, _ in Formatter().parse(text) if name is not None}
        known = slots | {f"total_{slot}" for slot in slots} | set(self.tables)
        keys = {name for table in self.tables.values() for name in (table.by, table.replaced_by) if name}
        return (used - known) | ({*self.assume, *keys} - slots)

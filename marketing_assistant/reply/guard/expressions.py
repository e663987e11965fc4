"""Works out the `{{expressions}}` in which a model names its figures."""

import ast
import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from marketing_assistant.catalog.prices import fen
from marketing_assistant.formulas import parsed
from marketing_assistant.frozen import Language
from marketing_assistant.reply.guard.figures import PriceFigures, Sum
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import say

_EXPRESSION = re.compile(r"([¥￥]?)(?:\{\{([^{}]{1,200})\}\}|\{([a-z(][^{}]{1,200})\})")
_ALREADY_ROUGH = re.compile(r"(?:约|大概|差不多|不到|近|about |around |roughly |under )[^\d，,。]{0,4}\Z")
_ROUGH_AFTER = re.compile(r"[元块]?钱?(?:左右|上下|多|出头)")
_SIGNS = str.maketrans("×÷−", "*/-", ", ")
_WHOLE_YUAN_FROM = 20


class FilledSentence(NamedTuple):
    text: str
    sums: dict[int, Sum]
    """What each amount was worked out from, by its position in the folded text."""


def filled(sentence: str, named: Mapping[str, PriceFigures], language: Language) -> FilledSentence:
    """Raises `ValueError` for an expression that is broken, names nothing, or comes out negative."""
    text, sums, at = "", {}, 0
    for match in _EXPRESSION.finditer(sentence):
        text, at = text + sentence[at : match.start()], match.end()
        total = _worked_out(match[2] or match[3], named)
        shown = _rounded(total.value)
        if (
            shown != fen(total.value)
            and not _ALREADY_ROUGH.search(text)
            and not _ROUGH_AFTER.match(sentence, at)
        ):
            text += say(language, "writer.about")
        text += match[1]
        if re.search("[-+*/×÷−]", match[0]) or any(each.figure for each in total.addends):
            sums[len(folded(text))] = total
        text += f"{shown:.2f}".rstrip("0").rstrip(".")
    text += sentence[at:]
    if re.search(r"[{}]", text):
        raise ValueError(sentence)
    return FilledSentence(text, sums)


def _rounded(exact: Decimal) -> Decimal:
    """A sum that has no exact amount in fen is given in whole yuan, or to one decimal if it is small."""
    if abs(exact - fen(exact)) < Decimal("1e-9"):
        return fen(exact)
    return exact.quantize(Decimal(1 if exact >= _WHOLE_YUAN_FROM else "0.1"), ROUND_HALF_UP)


def _worked_out(source: str, named: Mapping[str, PriceFigures]) -> Sum:
    try:
        total = _sum(parsed(folded(source).translate(_SIGNS)), named)
        if not 0 <= total.value < 10**12:
            raise ValueError(source)
    except (SyntaxError, KeyError, ArithmeticError, RecursionError) as error:
        raise ValueError(source) from error
    return total


def _sum(node: ast.expr, named: Mapping[str, PriceFigures]) -> Sum:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Sum.of(None, Decimal(str(number)))
        case ast.Attribute(value=ast.Name(id=owner), attr=period):
            return Sum.of(named[owner][period])
        case ast.Call(func=ast.Name(id="round" | "int" | "abs" as name), args=[inner, *_]):
            total = _sum(inner, named)
            return total * -1 if name == "abs" and total.value < 0 else total
        case ast.BinOp(left=left, op=operator, right=right):
            return _combined(_sum(left, named), operator, _sum(right, named))
    raise ValueError(ast.unparse(node))


def _combined(left: Sum, operator: ast.operator, right: Sum) -> Sum:
    plain_left, plain_right = (not any(each.figure for each in side.addends) for side in (left, right))
    match operator:
        case ast.Add() | ast.Sub():
            both = (left + right if isinstance(operator, ast.Add) else left - right).addends
            return Sum(tuple(x if x.figure or x.written else x._replace(written=abs(x.factor)) for x in both))
        case ast.Mult() if plain_left or plain_right:
            return left * right.value if plain_right else right * left.value
        case ast.Div():
            return left * (1 / right.value) if plain_right else Sum.of(None, left.value / right.value)
    raise ValueError(type(operator).__name__)

"""Works out the `{{expressions}}` in which a model names its figures."""

import ast
import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from marketing_assistant.catalog.prices import fen
from marketing_assistant.frozen import Language
from marketing_assistant.reply.guard.figures import Addend, PriceFigures, scaled, sum_of
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import say

_EXPRESSION = re.compile(r"([¥￥]?)(?:\{\{([^{}]{1,200})\}\}|\{([a-z(][^{}]{1,200})\})")
_ALREADY_ROUGH = re.compile(r"(?:约|大概|差不多|不到|近|about |around |roughly |under )[^\d，,。]{0,4}\Z")
_ROUGH_AFTER = re.compile(r"[元块]?钱?(?:左右|上下|多|出头)")
_SIGNS = str.maketrans("×÷−", "*/-", ", ")
_WHOLE_YUAN_FROM = 20


class FilledSentence(NamedTuple):
    text: str
    sums: dict[int, list[Addend]]
    """What each amount was worked out from, by its position in the folded text."""


def filled(sentence: str, named: Mapping[str, PriceFigures], language: Language) -> FilledSentence:
    """Raises `ValueError` for an expression that is broken, names nothing, or comes out negative."""
    text, sums, at = "", {}, 0
    for match in _EXPRESSION.finditer(sentence):
        text, at = text + sentence[at : match.start()], match.end()
        addends = _worked_out(match[2] or match[3], named)
        exact = sum_of(addends)
        shown = _rounded(exact)
        if shown != fen(exact) and not _ALREADY_ROUGH.search(text) and not _ROUGH_AFTER.match(sentence, at):
            text += say(language, "writer.about")
        text += match[1]
        if re.search("[-+*/×÷−]", match[0]) or any(each.figure for each in addends):
            sums[len(folded(text))] = addends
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


def _worked_out(source: str, named: Mapping[str, PriceFigures]) -> list[Addend]:
    try:
        addends = _addends(ast.parse(folded(source).translate(_SIGNS), mode="eval").body, named)
        if not 0 <= sum_of(addends) < 10**12:
            raise ValueError(source)
    except (SyntaxError, KeyError, ArithmeticError, RecursionError) as error:
        raise ValueError(source) from error
    return addends


def _addends(node: ast.expr, named: Mapping[str, PriceFigures]) -> list[Addend]:
    match node:
        case ast.Constant(value=int() | float() as number):
            return [Addend(None, Decimal(str(number)))]
        case ast.Attribute(value=ast.Name(id=owner), attr=period):
            return [Addend(named[owner][period])]
        case ast.Call(func=ast.Name(id="round" | "int"), args=[inner, *_]):
            return _addends(inner, named)
        case ast.Call(func=ast.Name(id="abs"), args=[inner]):
            addends = _addends(inner, named)
            return scaled(addends, Decimal(1).copy_sign(sum_of(addends)))
        case ast.BinOp(left=left, op=operator, right=right):
            return _combined(_addends(left, named), operator, _addends(right, named))
    raise ValueError(ast.unparse(node))


def _combined(left: list[Addend], operator: ast.operator, right: list[Addend]) -> list[Addend]:
    plain_left, plain_right = (not any(each.figure for each in side) for side in (left, right))
    match operator:
        case ast.Add() | ast.Sub():
            sign = Decimal(1 if isinstance(operator, ast.Add) else -1)
            both = [*left, *scaled(right, sign)]
            return [x if x.figure or x.written else x._replace(written=abs(x.factor)) for x in both]
        case ast.Mult() if plain_right:
            return scaled(left, sum_of(right))
        case ast.Mult() if plain_left:
            return scaled(right, sum_of(left))
        case ast.Div() if plain_right:
            return scaled(left, 1 / sum_of(right))
        case ast.Div():
            return [Addend(None, sum_of(left) / sum_of(right))]
    raise ValueError(type(operator).__name__)

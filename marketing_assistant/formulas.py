"""Parses arithmetic, from any thread."""

import ast
import threading

_PARSING = threading.Lock()


def parsed(formula: str) -> ast.expr:
    """Python 3.11's parser fails with a `SystemError` when two threads are in it at once."""
    with _PARSING:
        return ast.parse(formula.strip(), mode="eval").body

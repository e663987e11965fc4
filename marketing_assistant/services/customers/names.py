"""Tells when two names, or a name and a message, mean the same customer."""

import re
from collections.abc import Iterable
from functools import lru_cache

from marketing_assistant.text.normalise import folded

_LEGAL_FORM = re.compile(r"(?<=..)(?:(?:股份)?有限(?:责任)?公司|公司|coltd)$")
_SHORTEST_MENTION = 3
"""A shorter name turns up inside other words too easily."""


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """The name without case, spaces, punctuation or a legal form such as 有限公司."""
    return _LEGAL_FORM.sub("", _letters(name))


def named(names: Iterable[tuple[str, str]], name: str) -> str | None:
    """The id of the first customer with this very name."""
    key = name_key(name)
    return next((customer for known, customer in names if key and name_key(known) == key), None)


def mentioned(names: Iterable[tuple[str, str]], text: str) -> str | None:
    """The id of the customer with the longest name that the text contains."""
    letters = _letters(text)
    keys = ((name_key(known), customer) for known, customer in names)
    found = [(key, customer) for key, customer in keys if len(key) >= _SHORTEST_MENTION and key in letters]
    return max(found, key=lambda each: len(each[0]))[1] if found else None


def alike(names: Iterable[tuple[str, str]], name: str) -> list[str]:
    """The ids of customers whose name contains this one or is part of it. They may or may not be the same."""
    key = name_key(name)
    pairs = ((sorted((key, name_key(known)), key=len), customer) for known, customer in names)
    return list(dict.fromkeys(each for (short, long), each in pairs if len(short) >= 2 and short in long))

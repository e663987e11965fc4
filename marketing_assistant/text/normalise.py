"""One spelling for text that is compared, searched or parsed."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

HAN = "\u3400-\u9fff"
"""The range of Chinese characters, for use inside a pattern's brackets."""


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


@cache
def _folded_letter(letter: str) -> str:
    if letter == "，":  # It parts clauses, so it must not become the comma of 1,200.
        return letter
    if letter.isspace():
        return "\n" if letter in "\r\n" else " "
    if unicodedata.category(letter) in ("Cf", "Cs", "Cc", "Me", "Mn"):
        return ""
    if "①" <= letter <= "⑳":
        return ";"
    return _simplifier()(unicodedata.normalize("NFKC", letter).lower().replace("’", "'"))


def folded(text: str) -> str:
    """The text in Simplified Chinese, lower case and half width, without invisible characters."""
    return "".join(map(_folded_letter, text))


class FoldedText(NamedTuple):
    """Folded text, with the way back to what was typed."""

    typed: str
    text: str
    origins: tuple[int, ...]
    """For each character of `text`, its position in `typed`."""

    def as_typed(self, start: int, end: int) -> str:
        return self.typed[self.origins[start] : self.origins[end - 1] + 1] if end > start else ""


def fold_with_origins(typed: str) -> FoldedText:
    letters = [(at, letter) for at, each in enumerate(typed) for letter in _folded_letter(each)]
    return FoldedText(typed, "".join(letter for _, letter in letters), tuple(at for at, _ in letters))

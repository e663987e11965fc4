"""A sizing rule's arithmetic in words. The formula decides, so the words never show an outdated figure."""

import re
from collections.abc import Mapping
from functools import lru_cache

from marketing_assistant.dialogue.scenarios import Value, spelled
from marketing_assistant.dialogue.sizing_rules import FUNCTIONS, names_in
from marketing_assistant.frozen import Text

_NUMBER = re.compile(r"(?<![A-Za-z_\d.])\d+(?:\.\d+)?")
_NAME = re.compile(r"[^\W\d]\w*")


def arithmetic_of(formula: str, shown: Text | None, names: Mapping[str, Value]) -> Text | None:
    """None for a formula that only names a slot and has no words of its own."""
    if shown is None and formula.isidentifier():
        return None
    figures = {name: spelled(value) for name, value in names.items()}
    zh, en = (_pattern(formula, shown[language] if shown else "") for language in ("zh", "en"))
    try:
        return Text(zh=zh.format(**figures), en=en.format(**figures))
    except KeyError:
        return None


@lru_cache(maxsize=512)
def _pattern(formula: str, words: str) -> str:
    """The words if they agree with the formula or differ in one figure, which is mended; else the formula."""
    constants, written = ({float(each) for each in _NUMBER.findall(text)} for text in (formula, words))
    new, outdated = constants - written, written - constants - {1}
    if words and all(f"{{{name}}}" in words for name in names_in(formula) - {"sites"}):
        if not new and not outdated:
            return words
        if len(new) == len(outdated) == 1:
            return _NUMBER.sub(lambda old: f"{min(new):g}" if float(old[0]) in outdated else old[0], words)
    named = _NAME.sub(lambda name: name[0] if name[0] in FUNCTIONS else f"{{{name[0]}}}", formula)
    return named.replace("*", "×").replace("/", "÷")

"""Takes a model's reasoning out of its answer."""

import re

_OPEN, _CLOSE = "<think>", "</think>"
_TAG_ARRIVING = re.compile(r"</?(?:t(?:h(?:i(?:nk?)?)?)?)?\Z")


def reasons_untagged(text: str) -> bool:
    """Whether the text ends reasoning that it never opened, as when a chat template holds the first tag."""
    return _CLOSE in text.partition(_OPEN)[0]


def without_thinking(text: str) -> str:
    """What is left of an answer, whole or still arriving, once its reasoning is gone."""
    if reasons_untagged(text):
        text = text.partition(_CLOSE)[2]
    return _TAG_ARRIVING.sub("", re.sub(rf"(?s){_OPEN}.*?(?:{_CLOSE}|\Z)", "", text)).lstrip()

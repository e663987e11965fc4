"""What users read, by language: `<language>/<topic>.yaml`, looked up as `topic.key`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from marketing_assistant.frozen import Language


@cache
def _topic(language: Language, topic: str) -> dict[str, Any]:
    text = (Path(__file__).parent / language / f"{topic}.yaml").read_text(encoding="utf-8")
    entries: dict[str, Any] = yaml.load(text, yaml.CSafeLoader)
    return entries


def entry(language: Language, key: str) -> Any:
    """The string, list or mapping under a dotted key."""
    topic, *path = key.split(".")
    found: Any = _topic(language, topic)
    for part in path:
        found = found[part]
    return found


def say(language: Language, key: str, /, **values: object) -> str:
    """A message with its `{placeholders}` filled."""
    worded = {name: each.text(language) for name, each in values.items() if isinstance(each, Wording)}
    return str(entry(language, key)).format(**values | worded)


class Wording:
    """A message whose language is chosen later. It may fill a placeholder of another message."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def text(self, language: Language) -> str:
        return say(language, self.key, **self.values)

    def __str__(self) -> str:
        return self.text("zh")


class UserError(Wording, Exception):
    """A refusal that the user can act on, worded in either language."""

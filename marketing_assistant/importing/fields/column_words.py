"""`knowledge_base/columns.yaml`, with a team's own file laid over the shipped one."""

import re
from pathlib import Path
from typing import Literal

from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import SHIPPED, Resources
from marketing_assistant.yaml_files import parse_yaml

FILE = "knowledge_base/columns.yaml"
FORMAT_1 = Path(__file__).with_name("columns-format-1.yaml")
_RENAMED = {"floor": "floor_word", "title_noise": "title_words"}
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|.", re.DOTALL)
_FLAGS = re.compile(r"^\(\?[a-z]+\)")


class ColumnWords(Frozen):
    format: Literal[1, 2] = 1
    headers: dict[str, tuple[str, ...]] = {}
    parts: tuple[tuple[str, re.Pattern[str]], ...] = ()
    categories: dict[str, re.Pattern[str]] = {}
    words: dict[str, re.Pattern[str]] = {}

    def entries(self) -> dict[tuple[str, str], list[str]]:
        """Each header and each alternative of a pattern, by the list and the name that it stands under."""
        found = {("headers", field): list(words) for field, words in self.headers.items()}
        for kind in ("parts", "categories", "words"):
            for name, pattern in self.parts if kind == "parts" else getattr(self, kind).items():
                found.setdefault((kind, name), []).extend(_alternatives(pattern.pattern))
        return found


def _alternatives(pattern: str) -> list[str]:
    found, depth = [""], 0
    for token in _TOKEN.findall(_FLAGS.sub("", pattern)):
        depth += (token == "(") - (token == ")")
        if token == "|" and not depth:
            found.append("")
        else:
            found[-1] += token
    return found


def _read(path: Path) -> ColumnWords:
    return parse_yaml(FILE, path.read_text(encoding="utf-8"), ColumnWords)


def column_words(resources: Resources) -> tuple[ColumnWords, ...]:
    """The shipped file, and then the one that holds. A team's own need not have every word."""
    shipped, own = _read(SHIPPED / FILE), resources.load(FILE, ColumnWords)
    if own.format == 1:
        return shipped, _with_additions(shipped, own)[0]
    parts, categories = own.parts or shipped.parts, own.categories or shipped.categories
    return shipped, own.but(parts=parts, categories=categories, words=shipped.words | own.words)


def ignored_column_edits(resources: Resources) -> tuple[str, ...]:
    """Where a team's format-1 file has a change with no effect, as in `words.monthly`.

    Its additions count. What it took out does not, nor what it added to a word that is no longer read.
    """
    own = resources.load(FILE, ColumnWords)
    return _with_additions(_read(SHIPPED / FILE), own)[1] if own.format == 1 else ()


def _with_additions(shipped: ColumnWords, own: ColumnWords) -> tuple[ColumnWords, tuple[str, ...]]:
    """What a format-1 file only copied is stale, so today's words gain just what the team added."""
    copied, ignored = _read(FORMAT_1).entries(), []
    headers, parts = {}, list(shipped.parts)
    categories, words = dict(shipped.categories), dict(shipped.words)
    for (kind, name), entries in own.entries().items():
        before = copied.get((kind, name), [])
        added = [entry for entry in entries if entry not in before]
        more, fields, counts = "|".join(added), [field for field, _ in parts], True
        if kind == "headers":
            headers[name] = tuple(added)
        elif not more:
            pass
        elif kind == "parts" and name in fields:
            parts.insert(fields.index(name), (name, re.compile(more)))
        elif kind == "categories" and name not in categories:
            categories = {name: re.compile(more)} | categories
        elif kind == "categories":
            categories[name] = re.compile(f"{categories[name].pattern}|{more}")
        elif kind == "words" and (word := _RENAMED.get(name, name)) in words:
            words[word] = re.compile(f"{words[word].pattern}|{more}")
        else:
            counts = False
        if not counts or not set(before) <= set(entries):
            ignored.append(f"{kind}.{name}")
    merged = ColumnWords(format=2, headers=headers, parts=tuple(parts), categories=categories, words=words)
    return merged, tuple(ignored)

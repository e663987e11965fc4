"""A model's answer, as it arrives: the reply, the advice, and the marks that follow them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from marketing_assistant.frozen import Language
from marketing_assistant.text.normalise import HAN
from marketing_assistant.text.sentences import sentences

Section = Literal["reply", "advice", "marks", "query"]

_SECTIONS: dict[str, Section] = {"回复": "reply", "建议": "advice", "标记": "marks", "查询": "query"}
_HEADING = re.compile(rf"(?:[【\[<]({'|'.join(_SECTIONS)})[】\]>][:：]? ?)|</(?:{'|'.join(_SECTIONS)})>")
_MARKUP = re.compile(r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|\*\*|__|^#+ ", re.MULTILINE)
_NOT_PROSE = re.compile(r'```|\{\s*["}]|^\s*[\[{]\s*$|</?[a-z]\w*[^<>]*>|\ufffd|([^\d\s—=-]{1,12}?)\1{7}')
_FIRST_CLAUSE = re.compile(rf"\s*(?:【回复】\s*)?([{HAN}]+，)")
_NOTHING = re.compile(r"[\s（(]*(?:无|空|留空|none)?[)）。\s]*", re.IGNORECASE)


class NotProse(Exception):
    """The answer is markup, a loop, or in the wrong language."""


def joined(parts: Mapping[Section, Sequence[str]]) -> str:
    """The sentences as one answer, under their headings."""
    return "".join(f"【{name}】{''.join(parts[x])}" for name, x in _SECTIONS.items() if parts.get(x))


def first_clause(answer: str) -> str:
    """The reply's opening words, once a comma has ended them, if they are all Chinese characters."""
    return found[1] if (found := _FIRST_CLAUSE.match(answer)) else ""


@dataclass
class ModelDraft:
    language: Language
    parts: dict[Section, list[str]] = field(default_factory=lambda: {each: [] for each in _SECTIONS.values()})

    def receive(self, pieces: Iterable[str]) -> Iterator[str]:
        """Files each sentence under its heading, and yields the reply's. With no heading, all is reply."""
        section: Section = "reply"
        for whole in sentences(pieces):
            for index, text in enumerate(_HEADING.split(_MARKUP.sub("", whole))):
                if index % 2:
                    section = _SECTIONS[text] if text else section
                elif text and (self.parts[section] or not _NOTHING.fullmatch(text)):
                    if section in ("reply", "advice") and self._is_nonsense(text.strip(), section):
                        raise NotProse
                    self.parts[section].append(text)
                    if section == "reply":
                        yield text

    def text(self, section: Section) -> str:
        return "".join(self.parts[section]).strip()

    @property
    def marks(self) -> set[str]:
        return set(re.findall(rf"[a-z0-9_]+|[{HAN}]+", self.text("marks")))

    def _is_nonsense(self, words: str, section: Section) -> bool:
        plain = re.sub(r"\{\{.*?\}\}", "", words)
        chinese, latin = len(re.findall(f"[{HAN}]", plain)), len(re.findall("[A-Za-z]", plain))
        foreign = not chinese and latin > 24 if self.language == "zh" else chinese > 2 * latin + 12
        looping = len(words) > 12 and self.text(section).count(words) > 1
        return bool(_NOT_PROSE.search(plain)) or (foreign and section == "reply") or looping

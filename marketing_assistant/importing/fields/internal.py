"""Text that may be meant for the team alone: floor prices, costs, and remarks marked as internal."""

import re

from marketing_assistant.importing.fields.names import RECURRING
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.text.sentences import split_sentences

_MAX_LABEL = 20
_FIGURE = re.compile(r"\d|[一二两三四五六七八九十][百千万折元块]")
_AND = re.compile(r"以?及|[与和暨、]|[(（]附")
_NUMBERING = re.compile(r"^\s*\d+[.、)）](?!\d)")


def has_figure(text: str) -> bool:
    return _FIGURE.search(_NUMBERING.sub("", text)) is not None


def is_floor_label(cell: str, words: SheetVocabulary) -> bool:
    """Whether a cell marks its row as one of floor prices or costs, without giving the figure itself."""
    if len(cell) > _MAX_LABEL or cell.isdigit() or words.mentions("only_about_floor", cell):
        return False
    return words.says("not_a_floor", cell) or (
        words.mentions("floor_word", cell) and not re.search(r"\d\W*$", cell)
    )


def announces_floors(text: str, words: SheetVocabulary) -> bool:
    """Whether a title or an unfinished sentence says that floor prices or discounts to apply for follow."""
    last = (split_sentences(text.strip()[-200:]) or [""])[-1]
    about = words.mentions("floor_word", last) or words.mentions("approval", last)
    if not about or words.mentions("only_about_floor", last):
        return False
    return "如下" in last or not (last.endswith(("。", ".")) or re.search(r"\d元?\W*$", last))


def public_part(title: str, words: SheetVocabulary) -> str:
    """The prices that a title names before something internal, as in 标准资费及折扣权限, or else nothing."""
    for joint in _AND.finditer(title[:200]):
        before, after = title[: joint.start()], title[joint.end() :]
        if announces_floors(before, words):
            break
        if announces_floors(_AND.split(after)[0], words) and words.meaning(before).field in RECURRING:
            return before
    return ""


def is_suspect(text: str, words: SheetVocabulary) -> bool:
    """Whether a text is marked as internal, or has a figure and speaks of the lowest price."""
    if words.mentions("internal", text):
        return True
    if not has_figure(text):
        return False
    return words.mentions("floor_word", text) or any(
        words.mentions("lowest_price", clause) and not words.mentions("other_minimum", clause)
        for clause in re.split("[。；;，\n]", text)
    )

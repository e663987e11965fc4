"""Tiers that each have a small card: a title with the speed, over labels and their values."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from marketing_assistant.importing.fields.internal import announces_floors, is_suspect
from marketing_assistant.importing.fields.names import RECURRING, SPEED_HEADER, field_label
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import is_title, names_a_line, stem, unnumbered
from marketing_assistant.importing.layout.tables import header_field
from marketing_assistant.importing.readers.rows import Row, Sheet

_SPEED = re.compile(r"(\d+(?:\.\d+)?\s*(?:[MG](?:bps)?|兆)|[百千]兆)(?:档位?|套餐)?")
_PAIR = re.compile(r"(?:[-*•] )?([^\s:：]{2,12})[:：]\s*([^:：]+)")
_QUALIFIED = re.compile(r"[(（元税]|单位")
_MAX_TITLE = 30
_MAX_LABEL = 12


@dataclass
class _TierCard:
    start: int
    end: int
    """The place of the first row after it."""
    cells: dict[str, str]


def without_tier_cards(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with its cards as rows of a table, unless some words may be for one card or for all."""
    rows = sheet.rows
    cards = [card for at in range(len(rows)) if (card := _card_at(rows, at, words))]
    between = (row for one, other in pairwise(cards) for row in rows[one.end : other.start])
    if len(cards) < 2 or not all(_is_heading(row, words) for row in between):
        return sheet
    earlier = {label for card in cards[:-1] for label in card.cells}
    for label in cards[-1].cells.keys() - earlier:
        if words.says("note", label) or words.meaning(label).field in ("one_off", "contract_months"):
            return sheet
    result: list[Row] = []
    done, labels = 0, None
    for card in cards:
        result += rows[done : card.start]
        line = replace(rows[card.start], spanned=set(), after_gap=False, level=None)
        if card.start > done or labels != list(card.cells):
            labels = list(card.cells)
            result.append(replace(line, cells=labels, after_gap=True))
        result.append(replace(line, cells=list(card.cells.values())))
        done = card.end
    return replace(sheet, rows=result + rows[done:])


def _is_heading(row: Row, words: SheetVocabulary) -> bool:
    return len(row.filled) == 1 and is_title(row.filled[0], words) and not _SPEED.search(row.filled[0])


def _card_at(rows: list[Row], start: int, words: SheetVocabulary) -> _TierCard | None:
    if not (cells := _title_cells(rows[start], words)):
        return None
    end = start + 1
    while end < len(rows) and (pair := _pair(rows[end], words)):
        if rows[end].after_gap and end > start + 1:
            break
        if pair[0] in cells:
            return None
        cells[pair[0]], end = pair[1], end + 1
    priced = (label for label, value in cells.items() if re.search(r"\d", value) or words.is_no_price(value))
    if any(header_field(label, words) in RECURRING for label in priced):
        return _TierCard(start, end, cells)
    return None


def _title_cells(row: Row, words: SheetVocabulary) -> dict[str, str]:
    """The speed in a title, and the line or the edition, where the title says nothing else."""
    title = unnumbered(row.filled[0]) if len(row.filled) == 1 else ""
    if len(title) > _MAX_TITLE or len(speeds := _SPEED.findall(title)) != 1:
        return {}
    if announces_floors(title, words) or is_suspect(title, words) or _QUALIFIED.search(title):
        return {}
    cells = {SPEED_HEADER: speeds[0]}
    rest = stem(_SPEED.sub("", title), words)
    if not rest or words.says("line", rest):
        return {} if terms_in(_SPEED.sub("", title), words).says_when else cells
    others = ("special_price", "restricted", "add_on_title")
    if terms_in(title, words).says_when or any(words.mentions(word, rest) for word in others):
        return {}
    if names_a_line(rest, words):
        return {field_label("name", "zh"): rest, **cells}
    return {field_label("variant", "zh"): rest, **cells} if words.says("edition", rest) else {}


def _pair(row: Row, words: SheetVocabulary) -> tuple[str, str] | None:
    """A label and its value, in two cells or in one. A note about the whole sheet is none."""
    cells = row.filled
    if len(cells) == 1 and (found := _PAIR.fullmatch(cells[0])):
        cells = list(found.groups())
    elif len(cells) == 1 and re.match(r"[每包]?[月年]\D{0,2}\d+元", cells[0]):
        cells = ["资费", cells[0]]
    if len(cells) != 2 or len(cells[0]) > _MAX_LABEL or _SPEED.search(cells[0]):
        return None
    if words.says("note", cells[0]) and words.mentions("whole_sheet", cells[1]):
        return None
    return cells[0].rstrip(":："), cells[1]

"""The rows of a table as cells with their fields: totals left out, and repeated values written in."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from marketing_assistant.importing.fields.names import CONDITIONS, FIELDS, SPEEDS, TIERS
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import MAX_VALUE_LENGTH, ImportReport, Refused, Row
from marketing_assistant.importing.structure.column import Column

_SHORT = set(FIELDS) - {"advantages", "story", "remark", "parents", "question", "answer", "attribute"}
_SPLIT_NUMBER = re.compile(r"(^|\0)\d{1,3}\0\d{3}(\0|\.|$)")


class FieldCell(NamedTuple):
    column: Column
    text: str

    @property
    def field(self) -> str | None:
        return self.column.field


def records(
    table: SheetTable, columns: list[Column], words: SheetVocabulary, report: ImportReport
) -> Iterator[tuple[Row, SheetSection, list[FieldCell]]]:
    grouping = _grouping(table, columns)
    even = any(len(row.cells) == len(table.headers) for row, _ in table.rows)
    above: dict[int, str] = {}
    for row, section in table.rows:
        if any(words.says("total", cell) for cell in row.filled[:2]):
            report.skip(row, "total")
            continue
        try:
            _check_lengths(row, columns)
            if table.delimited:
                _check_width(row, len(table.headers), even, report)
        except Refused as fault:
            report.skip_faulty(row, fault)
            continue
        for column in columns:
            text = row.at(column.index)
            if not text and column.index in grouping:
                report.warn(row, "filled_down", header=column.header)
            elif not words.says("ditto", text):
                above[column.index] = text
        cells = (FieldCell(c, above.get(c.index, "")) for c in columns if c.field)
        yield row, section, [cell for cell in cells if not words.says("blank", cell.text)]


def _grouping(table: SheetTable, columns: list[Column]) -> set[int]:
    """Columns that name a group on its first row only, as merged cells do once saved as CSV."""
    at = {column.field: column.index for column in columns}
    found = set()
    for field in at.keys() & {"name", "series", "scenario", "category", "variant", "region", *SPEEDS}:
        texts = [row.at(at[field]) for row, _ in table.rows]
        repeats = any(text and text == following for text, following in pairwise(texts))
        if field == "name":
            unnumbered = not any(re.search(r"\d", text) for text in texts)
            leads = _leads(at, field, (*TIERS, *CONDITIONS) if unnumbered else ("terms", "payment", "region"))
        elif field in SPEEDS:
            leads = "name" not in at and _leads(at, field, (*CONDITIONS, "variant"))
        elif field in ("variant", "region"):
            leads = _leads(at, field, ("name", *SPEEDS))
        else:
            leads = at[field] < at.get("name", len(table.headers))
        if leads and texts and texts[0] and not repeats:
            found.add(at[field])
    return found


def _leads(at: dict[str | None, int], field: str, others: tuple[str, ...]) -> bool:
    return any(at.get(other, -1) > at[field] for other in others)


def _check_lengths(row: Row, columns: list[Column]) -> None:
    for column in columns:
        if len(row.at(column.index)) > MAX_VALUE_LENGTH and column.field in _SHORT:
            raise Refused("long_cell", place=row.place, header=column.header, limit=MAX_VALUE_LENGTH)


def _check_width(row: Row, width: int, even: bool, report: ImportReport) -> None:
    """A row longer than its header has had a cell split, as 1,299 is when it lacks quotes.

    `even` says that other rows are as long as the header.
    """
    if len(row.cells) > width:
        if any(row.cells[width:]) or (even and _SPLIT_NUMBER.search("\0".join(row.cells))):
            raise Refused("ragged", place=row.place, found=len(row.cells), expected=width)
    elif even and len(row.cells) < width:
        report.warn(row, "short_row")

"""A paper, or a plain table, as an Excel file."""

import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import accumulate, pairwise, zip_longest
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins

from marketing_assistant.export.paper import (
    ACCENT,
    COLUMNS,
    FONT,
    MUTED,
    RULE,
    TINT,
    WARNING,
    Paper,
    PaperCell,
    PaperTable,
    printable,
)

_MAX_ROW_POINTS = 409
_EXACT_BELOW = 10**15
"""Excel keeps fifteen digits of a number."""


def paper_file(paper: Paper) -> bytes:
    page = _Page(paper)
    page.text(paper.title, _font(18, ACCENT, bold=True))
    if paper.warning:
        page.text(paper.warning, _font(10, WARNING, bold=True))
    for fact in paper.facts:
        page.text(fact, _font(10))
    for section in paper.sections:
        page.text(section.heading, _font(12, ACCENT, bold=True), space_above=10)
        if section.table:
            page.table(section.table)
        for remark in section.remarks:
            page.text(f"· {remark}", _font(9))
    return _saved(page.sheet)


def table_file(header: Sequence[str], rows: Iterable[Sequence[object]], title: str) -> bytes:
    sheet = _sheet(title)
    table: list[Sequence[object]] = [header, *rows]
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            _put(sheet.cell(row, column), value)
    for cell in sheet[1]:
        cell.font, cell.fill = _font(10, "FFFFFF", bold=True), PatternFill("solid", fgColor=ACCENT)
    for column, values in enumerate(zip_longest(*table[:200], fillvalue=""), 1):
        widest = max(_width(str(value)[:60]) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 4, 60)
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    return _saved(sheet)


class _Page:
    """A sheet one A4 page wide, written from the top down."""

    def __init__(self, paper: Paper) -> None:
        self.sheet, self.row = _sheet(paper.title), 0
        sheet = self.sheet
        sheet.sheet_view.showGridLines = False
        sheet.sheet_properties.pageSetUpPr.fitToPage = sheet.print_options.horizontalCentered = True
        sheet.page_setup.paperSize, sheet.page_setup.fitToHeight = sheet.PAPERSIZE_A4, 0
        sheet.page_margins = PageMargins(left=0.6, right=0.6, top=0.6, bottom=0.7, footer=0.3)
        sheet.oddFooter.center.text, sheet.oddFooter.center.size = f"{paper.footer}  |  &P", 8
        for column, width in enumerate(COLUMNS, 1):
            sheet.column_dimensions[get_column_letter(column)].width = width

    def text(self, text: str, font: Font, space_above: int = 0) -> None:
        (cell,) = self._add([text], [len(COLUMNS)], font, 2 + space_above)
        cell.alignment = Alignment(vertical="bottom", wrap_text=True)

    def table(self, table: PaperTable) -> None:
        rows: list[Sequence[PaperCell]] = [table.header, *table.rows]
        for index, values in enumerate(rows, -1):
            fill = ACCENT if index < 0 else TINT if index == table.strong else None
            font = _font(9, "FFFFFF" if index < 0 else "000000", bold=bool(fill))
            for at, cell in enumerate(self._add(values, table.spans, font, 8)):
                side = "right" if table.holds_figures(at) else "left"
                cell.alignment = Alignment(side, "center", wrap_text=True, indent=int(side == "left"))
                if isinstance(values[at], Decimal):
                    cell.number_format = '"¥"#,##0.00'
                elif at == 0 and not fill:
                    _name_over_details(cell)
            for cell in self.sheet[self.row]:
                cell.border = Border(bottom=Side("thin", color=RULE))
                if fill:
                    cell.fill = PatternFill("solid", fgColor=fill)

    def _add(self, values: Sequence[PaperCell], spans: Sequence[int], font: Font, padding: int) -> list[Any]:
        """Excel does not fit a row's height to merged cells, so it is estimated here."""
        self.row += 1
        cells, lines = [], 1
        for value, (start, end) in zip(values, pairwise(accumulate(spans, initial=0)), strict=True):
            cell = self.sheet.cell(self.row, start + 1)
            _put(cell, value)
            cell.font = font
            cells.append(cell)
            if end > start + 1:
                self.sheet.merge_cells(None, self.row, start + 1, self.row, end)
            room = (sum(COLUMNS[start:end]) - 1) * 10.5 / font.size
            lines = max(lines, sum(math.ceil(_width(line) / room) or 1 for line in str(value).split("\n")))
        self.sheet.row_dimensions[self.row].height = min(lines * font.size * 1.5 + padding, _MAX_ROW_POINTS)
        return cells


def _sheet(title: str) -> Any:
    workbook = Workbook()
    workbook.properties.creator = None
    sheet = workbook.worksheets[0]
    sheet.title = re.sub(r"[\\/*?:\[\]'\s]+", " ", printable(title))[:31].strip() or "Sheet1"
    return sheet


def _put(cell: Any, value: object) -> None:
    """Whatever is not a number or a date is text, and stays text when someone edits the cell."""
    if isinstance(value, datetime):
        cell.value = value.replace(tzinfo=None)
    elif isinstance(value, date | None) or (
        isinstance(value, int | float | Decimal) and abs(float(value)) < _EXACT_BELOW
    ):
        cell.value = value
    elif text := printable(str(value)):
        cell.value = text
        cell.data_type = "s"
        if text[0] in "=+-@":
            cell.quotePrefix = True


def _name_over_details(cell: Any) -> None:
    name, newline, details = (cell.value or "").partition("\n")
    if not details:
        cell.font = _font(9, bold=True)
        return
    strong, muted = InlineFont(FONT, sz=9, b=True), InlineFont(FONT, sz=9, color=MUTED)
    cell.value = CellRichText(TextBlock(strong, name), TextBlock(muted, newline + details))


def _font(size: int, colour: str = "000000", bold: bool = False) -> Font:
    return Font(name=FONT, size=size, color=colour, bold=bold)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _saved(sheet: Any) -> bytes:
    data = io.BytesIO()
    sheet.parent.save(data)
    return data.getvalue()

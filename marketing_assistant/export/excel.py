"""A paper, or a plain table, as an Excel file. Each formula is stored with its value, for previews."""

import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import accumulate, pairwise, zip_longest
from typing import Any

from PIL import Image
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

from marketing_assistant.export.paper import (
    ACCENT,
    COLUMNS,
    FONT,
    MUTED,
    RULE,
    TINT,
    WARNING,
    Paper,
    PaperCapitals,
    PaperCell,
    PaperFigure,
    PaperTable,
    printable,
)

_MAX_ROW_POINTS = 409
_LOGO_PIXELS = (200, 44)
_EXACT_BELOW = 10**15
"""Excel keeps fifteen digits of a number."""
_YUAN = '"¥"#,##0.00;-"¥"#,##0.00'
_HALVES = (3, 4)


def paper_file(paper: Paper) -> bytes:
    page = _PaperSheet(paper)
    page.text(paper.title, size=18, colour=ACCENT, bold=True)
    for warning in paper.warnings:
        page.text(warning, size=10, colour=WARNING, bold=True)
    for facts in zip_longest(*paper.facts, fillvalue=""):
        page.add(facts, _HALVES, padding=2, size=10)
    for section in paper.sections:
        page.text(section.heading, padding=12, size=12, colour=ACCENT, bold=True)
        if section.table:
            page.table(section.table)
        for remark in section.remarks:
            page.text(f"· {remark}")
    for lines in zip(*paper.seals, strict=True):
        page.add(lines, _HALVES, padding=18, size=10)
    return page.saved()


def table_file(header: Sequence[str], rows: Iterable[Sequence[object]], title: str) -> bytes:
    book = _Sheet(title)
    table: list[Sequence[object]] = [header, *rows]
    for row, values in enumerate(table):
        look = {} if row else {"colour": "FFFFFF", "bold": True, "bg_color": f"#{ACCENT}"}
        for column, value in enumerate(values):
            book.put(row, column, value, size=10, **look)
    for column, values in enumerate(zip_longest(*table[:200], fillvalue="")):
        widest = max(_width(str(value)[:60]) for value in values)
        book.sheet.set_column(column, column, min(widest + 4, 60))
    book.sheet.freeze_panes(1, 0)
    book.sheet.autofilter(0, 0, len(table) - 1, len(header) - 1)
    return book.saved()


class _Sheet:
    def __init__(self, title: str) -> None:
        self._data = io.BytesIO()
        self._book = Workbook(self._data, {"in_memory": True, "remove_timezone": True})
        name = re.sub(r"[\\/*?:\[\]'\s]+", " ", printable(title))[:31].strip()
        self.sheet = self._book.add_worksheet(name or None)
        self.style = cache(self._style)

    def _style(self, size: int = 9, colour: str = "000000", **more: Any) -> Any:
        return self._book.add_format(
            {"font_name": FONT, "font_size": size, "font_color": f"#{colour}"} | more
        )

    def put(self, row: int, column: int, value: object, **look: Any) -> None:
        """Whatever is not a number or a date is text, and stays text when someone edits the cell."""
        if isinstance(value, date):
            shown = "yyyy-mm-dd hh:mm" if isinstance(value, datetime) else "yyyy-mm-dd"
            self.sheet.write_datetime(row, column, value, self.style(num_format=shown, **look))
        elif isinstance(value, int | float | Decimal) and abs(float(value)) < _EXACT_BELOW:
            self.sheet.write_number(row, column, float(value), self.style(**look))
        elif text := "" if value is None else printable(str(value)):
            style = self.style(quote_prefix=text[0] in "=+-@", **look)
            if text.startswith("<r>"):  # XlsxWriter would take it for its own rich text
                text = f"\u200b{text}"
            self.sheet.write_string(row, column, text, style)
        else:
            self.sheet.write_blank(row, column, None, self.style(**look))

    def saved(self) -> bytes:
        self._book.close()
        return self._data.getvalue()


class _PaperSheet(_Sheet):
    """One A4 page wide, written from the top down."""

    def __init__(self, paper: Paper) -> None:
        super().__init__(paper.title)
        self.row, self._top = -1, 0
        self._addresses: dict[str, str] = {}
        sheet = self.sheet
        sheet.hide_gridlines(2)
        sheet.set_paper(9)
        sheet.fit_to_pages(1, 0)
        sheet.center_horizontally()
        sheet.set_margins(0.6, 0.6, 0.6, 0.7)
        sheet.set_footer(f"&C&8 {printable(paper.footer)[:110].replace('&', '&&')}  |  &P")
        for column, width in enumerate(COLUMNS):
            sheet.set_column(column, column, width)
        if paper.team or paper.logo:
            self.add([paper.team, ""], (4, 3), padding=20, size=12, bold=True)
        if paper.logo:
            logo = Image.open(io.BytesIO(paper.logo)).convert("RGBA")
            scale = min(most / size for most, size in zip(_LOGO_PIXELS, logo.size, strict=True))
            logo.save(data := io.BytesIO(), "PNG", dpi=(96, 96))
            right = sum(width * 7 + 5 for width in COLUMNS[4:]) - int(logo.width * scale) - 2
            place = {"image_data": data, "x_scale": scale, "y_scale": scale, "x_offset": right}
            sheet.insert_image(0, 4, "logo.png", place)

    def text(self, text: str, padding: int = 2, **look: Any) -> None:
        self.add([text], [len(COLUMNS)], padding, **look)

    def table(self, table: PaperTable) -> None:
        sides = ["right" if table.holds_figures(at) else "left" for at in range(len(table.spans))]
        look = {"valign": "vcenter", "bottom": 1, "bottom_color": f"#{RULE}"}
        if table.header:
            self.add(table.header, table.spans, 8, sides, colour="FFFFFF", bg_color=f"#{ACCENT}", **look)
        self._top = self.row + 1
        for index, values in enumerate(table.rows):
            strong = {"bold": True, "bg_color": f"#{TINT}"} if index == table.strong else {}
            self.add(values, table.spans, 8, sides, **look | strong)

    def add(
        self,
        values: Sequence[PaperCell],
        spans: Sequence[int],
        padding: int,
        sides: Sequence[str] = (),
        **look: Any,
    ) -> None:
        """Excel does not fit a row's height to merged cells, so it is estimated here."""
        self.row += 1
        lines, size = 1, look.get("size", 9)
        for at, (start, end) in enumerate(pairwise(accumulate(spans, initial=0))):
            own = look | {"align": sides[at] if sides else "left", "text_wrap": True}
            if end > start + 1:
                self.sheet.merge_range(self.row, start, self.row, end - 1, "", self.style(**own))
            self._cell(start, values[at], own)
            room = (sum(COLUMNS[start:end]) - 1) * 10.5 / size
            lines = max(
                lines, sum(math.ceil(_width(line) / room) or 1 for line in str(values[at]).split("\n"))
            )
        self.sheet.set_row(self.row, min(lines * size * 1.5 + padding, _MAX_ROW_POINTS))

    def _cell(self, column: int, value: PaperCell, look: dict[str, Any]) -> None:
        if isinstance(value, PaperCapitals):
            # Only Chinese editions of Excel spell numerals, so they empty themselves once the sum is edited.
            formula = f'IF(ROUND({self._addresses[value.name]},2)={value.value},"{value.text}","")'
            self.sheet.write_formula(self.row, column, formula, self.style(**look), value.text)
        elif isinstance(value, PaperFigure):
            self._addresses[value.name] = xl_rowcol_to_cell(self.row, column)
            look = look | (
                {"num_format": _YUAN, "shrink": True, "text_wrap": False}
                if isinstance(value.value, Decimal)
                else {}
            )
            look |= {"font_strikeout": True, "colour": MUTED} if value.struck else {}
            if value.formula:
                above = xl_range(self._top, column, self.row - 1, column)
                formula = value.formula.format_map(self._addresses | {"above": above})
                self.sheet.write_formula(self.row, column, formula, self.style(**look), float(value.value))
            else:
                self.put(self.row, column, value.value, **look)
        else:
            self.put(self.row, column, value, **look)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)

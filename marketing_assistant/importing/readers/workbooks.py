"""Excel workbooks as rows."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from xml.etree import ElementTree

from marketing_assistant.importing.readers.appearance import Appearance, hidden, shown
from marketing_assistant.importing.readers.rows import (
    MAX_CELLS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    ImportReport,
    Refused,
    Row,
    Sheet,
    clean,
    column_index,
    column_letters,
    without_gaps,
)

UNCALCULATED = "#FORMULA!"
"""Stands in for a formula that was saved without its result."""

_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?r="([A-Z]+)(\d+)"[^<>]*(?<!/)>(?!</)')
_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^<>]* t="e"[^<>]*>(?:<f[^<>]*>[^<]*(?:</f>)?)?<v>([^<]*)')
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_PICTURE = re.compile(r"=?(_xlfn\.)?DISPIMG\(")
_SPARSE_CELLS = 1_000_000


def unpacked(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refused("too_large_unpacked", limit=MAX_UNPACKED_BYTES // 2**20)
    return archive


def cell_text(value: object) -> str:
    """A cell as Excel shows it in the General format."""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else clean(str(value))


def read_workbook(data: bytes, report: ImportReport) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    archive = unpacked(data) if data.startswith(b"PK") else None
    markup, appearance = _sheet_markup(archive) if archive else {}, Appearance(archive)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise Refused("password") from error
    sheets = []
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            report.skip(Row(1, [], about.name), "hidden_sheet")
        elif about.typ == SheetTypeEnum.WorkSheet:
            xml = markup.get(about.name, b"")
            _check_extent(about.name, xml)
            rows = without_gaps(_rows(workbook.get_sheet_by_name(about.name), xml, appearance, report))
            sheets.append(Sheet(about.name, rows))
    return sheets


def _sheet_markup(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Each sheet's XML, for what calamine does not tell: errors, missing results and hidden rows."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/xl/") for link in links}
    return {
        sheet.attrib["name"]: archive.read(paths[value])
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    }


def _column(letters: bytes) -> int:
    return column_index(letters.decode())


def _check_extent(name: str, xml: bytes) -> None:
    """calamine allocates the whole rectangle that holds values, so one stray cell can exhaust memory."""
    columns, rows = set(), set()
    for match in _CELL.finditer(xml):
        columns.add(match[1])
        rows.add(match[2])
        if len(rows) > MAX_ROWS:
            raise Refused("too_many_rows", limit=MAX_ROWS)
    if rows:
        right, bottom = max(columns, key=_column), max(map(int, rows))
        if (_column(right) + 1) * bottom > MAX_CELLS:
            raise Refused("too_many_cells", sheet=name, cell=f"{right.decode()}{bottom}", limit=MAX_CELLS)
        if (_column(right) + 1) * bottom > max(_SPARSE_CELLS, 100 * len(rows) * len(columns)):
            raise Refused("sparse", sheet=name, cell=f"{right.decode()}{bottom}")


def _rows(sheet: Any, xml: bytes, appearance: Appearance, report: ImportReport) -> Iterator[Row]:
    bottom, right = sheet.end or (0, 0)
    if (bottom + 1) * (right + 1) > MAX_CELLS:
        raise Refused("too_many_cells", sheet=sheet.name, cell=f"R{bottom + 1}C{right + 1}", limit=MAX_CELLS)
    grid = sheet.to_python(skip_empty_area=False)
    width = len(grid[0]) if grid else 0
    faults = [*_ERROR.findall(xml), *((*cell, UNCALCULATED.encode()) for cell in _NO_RESULT.findall(xml))]
    for letters, number, fault in faults:
        if int(number) <= len(grid) and _column(letters) < width:
            grid[int(number) - 1][_column(letters)] = fault.decode()
    struck = _show(grid, xml, appearance)
    own = [values.count("") < width for values in grid]
    spanned, merged = _merge(grid, own, sheet)
    unseen_rows, unseen_columns = hidden(xml)
    for column in sorted(unseen_columns):
        if column < width and any(values[column] != "" for values in grid):
            report.skip(Row(1, [], sheet.name), "hidden_column", column=column_letters(column))
    for at, values in enumerate(grid):
        row = Row(at + 1, [cell_text(value) for value in values] if own[at] else [], sheet.name)
        row.spanned, out = spanned.get(at, set()), struck.get(at, set())
        filled = [column for column, cell in enumerate(row.cells) if cell] if out else []
        if own[at] and (at in unseen_rows or 2 * len(out) > len(filled) or out.intersection(filled[:1])):
            report.skip(row, "hidden_row" if at in unseen_rows else "struck_row")
        elif own[at] or not (at in merged or at in unseen_rows):
            for column in sorted(out):
                report.skip(row, "struck_cell", column=column_letters(column))
            yield _without(row, out, unseen_columns)


def _without(row: Row, struck: set[int], unseen: set[int]) -> Row:
    """A struck cell becomes a dash, so that it is not taken for one that repeats the cell above."""
    for column in struck:
        row.cells[column] = "-"
    for column in sorted(unseen):
        if column < len(row.cells):
            row.cells[column] = ""
            if column not in row.spanned:
                row.spanned.discard(column + 1)
    return row


def _show(grid: list[list[Any]], xml: bytes, appearance: Appearance) -> dict[int, set[int]]:
    """Writes each cell as it is shown, and returns the columns of each row that are struck through."""
    struck: dict[int, set[int]] = {}
    appearance.find_struck_text(xml)
    for at, column, style in appearance.styled(xml):
        value = grid[at][column] if at < len(grid) and column < len(grid[at]) else ""
        if style.struck and value != "" and value not in appearance.unstruck:
            struck.setdefault(at, set()).add(column)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            grid[at][column] = shown(value, style.number_format) or value
    for values in grid:
        for column, value in enumerate(values):
            if value and isinstance(value, str):
                values[column] = "" if _PICTURE.match(value) else appearance.unstruck.get(value, value)
    return struck


def _merge(grid: list[list[Any]], own: list[bool], sheet: Any) -> tuple[dict[int, set[int]], set[int]]:
    """Writes a merged cell's value into the rows that it covers and that hold something of their own.

    Returns the cells that continue the one to their left, and every row that a merged cell covers.
    """
    spanned: dict[int, set[int]] = {}
    merged: set[int] = set()
    area = 0
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        rows = range(top, min(bottom + 1, len(grid)))
        covered = range(left, min(right + 1, len(grid[top]))) if rows else range(0)
        if (area := area + len(rows) * len(covered)) > MAX_CELLS:
            raise Refused(
                "too_many_cells",
                sheet=sheet.name,
                cell=f"{column_letters(right)}{bottom + 1}",
                limit=MAX_CELLS,
            )
        if covered and grid[top][left] != "":
            merged.update(rows)
            for at in filter(own.__getitem__, rows):
                grid[at][left : covered.stop] = [grid[top][left]] * len(covered)
                spanned.setdefault(at, set()).update(covered[1:])
    return spanned, merged

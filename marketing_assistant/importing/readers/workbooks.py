"""Excel workbooks as rows."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from xml.etree import ElementTree

from marketing_assistant.importing.readers.rows import (
    MAX_CELLS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    ImportReport,
    Refused,
    Row,
    Sheet,
    clean,
    without_gaps,
)

UNCALCULATED = "#FORMULA!"
"""Stands in for a formula that was saved without its result."""

_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?r="([A-Z]+)(\d+)"[^<>]*(?<!/)>(?!</)')
_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^<>]* t="e"[^<>]*>(?:<f[^<>]*>[^<]*(?:</f>)?)?<v>([^<]*)')
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_HIDDEN_ROW = re.compile(rb'<row r="(\d+)"[^<>]* hidden="(?:1|true)"')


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

    markup = _sheet_markup(unpacked(data)) if data.startswith(b"PK") else {}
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
            rows = without_gaps(_rows(workbook.get_sheet_by_name(about.name), xml))
            hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
            for row in rows:
                if row.number in hidden:
                    report.skip(row, "hidden_row")
            rows = [row for row in rows if row.number not in hidden]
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
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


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


def _rows(sheet: Any, xml: bytes) -> Iterator[Row]:
    bottom, right = sheet.end or (0, 0)
    if (bottom + 1) * (right + 1) > MAX_CELLS:
        raise Refused("too_many_cells", sheet=sheet.name, cell=f"R{bottom + 1}C{right + 1}", limit=MAX_CELLS)
    grid = sheet.to_python(skip_empty_area=False)
    width = len(grid[0]) if grid else 0
    faults = [*_ERROR.findall(xml), *((*cell, UNCALCULATED.encode()) for cell in _NO_RESULT.findall(xml))]
    for letters, number, fault in faults:
        if int(number) <= len(grid) and _column(letters) < width:
            grid[int(number) - 1][_column(letters)] = fault.decode()
    spanned: dict[int, set[int]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        covered = range(left, min(right + 1, width))
        for at in range(top, min(bottom + 1, len(grid))) if covered else ():
            grid[at][left : covered.stop] = [grid[top][left]] * len(covered)
            spanned.setdefault(at, set()).update(covered[1:])
    for at, values in enumerate(grid):
        cells = [cell_text(value) for value in values] if values.count("") < width else []
        yield Row(at + 1, cells, sheet.name, spanned=spanned.get(at, set()))

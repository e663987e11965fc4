"""Word documents as rows, with their tracked changes accepted."""

import io
import re
from collections.abc import Iterator
from typing import Any

from marketing_assistant.importing.readers.rows import (
    MAX_COLUMNS,
    ImportReport,
    Refused,
    Row,
    Sheet,
    aligned_cells,
    clean,
    without_gaps,
)
from marketing_assistant.importing.readers.workbooks import unpacked

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_UNSEEN = ("del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "txbxContent", "rt")
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_docx(data: bytes, report: ImportReport) -> list[Sheet]:
    import docx

    unpacked(data)
    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: style.name or "" for style in document.styles}
    rows = without_gaps(_blocks(document.element.body, styles))
    for number, row in enumerate(rows, 1):
        row.number = number
    return [Sheet("", rows)]


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _setting(element: Any, path: str) -> str | None:
    """The value of a property, which is empty for one that is merely switched on."""
    found = element.find("/".join(_W + step for step in path.split("/")))
    return None if found is None else str(found.get(f"{_W}val", ""))


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The nearest such elements below, through content controls and insertions but not deletions."""
    for child in element:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _within(child, *tags)


def _text(paragraph: Any) -> str:
    pieces = []
    for run in _within(paragraph, "r"):
        if all(
            _setting(run, f"rPr/{each}") in (None, "0", "false") for each in ("strike", "dstrike", "vanish")
        ):
            pieces += [part.text or "" if _tag(part) == "t" else _MARKS.get(_tag(part), "") for part in run]
    return "".join(pieces)


def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[Row]:
    for block in _within(parent, "p", "tbl"):
        if _tag(block) == "tbl":
            yield from (Row(0, []), *_table(block, styles), Row(0, []))
            continue
        heading = re.fullmatch(r"Title|Heading (\d)", styles.get(_setting(block, "pPr/pStyle") or "", ""))
        level = int(heading[1] or 0) if heading else None
        cells = [clean(cell) for cell in _text(block).strip().split("\t")]
        yield Row(0, cells if heading or len(cells) > 1 else aligned_cells(cells[0]), level=level)
        for box in _within(block, "txbxContent"):
            yield from _blocks(box, styles)


def _table(table: Any, styles: dict[str, str]) -> Iterator[Row]:
    """A row that holds another table only frames it, so its cells are read one after the other."""
    above = Row(0, [])
    for number, line in enumerate(_within(table, "tr"), 1):
        cells = list(_within(line, "tc"))
        if _setting(line, "trPr/del") is not None:
            continue
        if line.find(f".//{_W}tbl") is not None:
            yield from (row for cell in cells for row in _blocks(cell, styles))
            continue
        row = Row(number, [""] * min(MAX_COLUMNS, int(_setting(line, "trPr/gridBefore") or 0)))
        for cell in cells:
            start, span = len(row.cells), int(_setting(cell, "tcPr/gridSpan") or 1)
            if start + span > MAX_COLUMNS:
                raise Refused("too_many_columns", place=row.place, limit=MAX_COLUMNS)
            continues = _setting(cell, "tcPr/vMerge") in ("", "continue")
            text = above.at(start) if continues else clean("\n".join(map(_text, _within(cell, "p"))))
            row.cells += [text] * span
            row.spanned.update(range(start + 1, start + span))
        yield (above := row)

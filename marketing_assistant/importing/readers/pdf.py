"""PDF documents as rows."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from statistics import median
from typing import Any

from marketing_assistant.importing.readers.rows import (
    MAX_PAGES,
    ImportReport,
    Refused,
    Row,
    Sheet,
    without_gaps,
)
from marketing_assistant.importing.readers.unruled import UnruledText, unwrapped

MAX_PAGE_BYTES = 8 * 2**20
MAX_PAGE_TEXT_BYTES = 100_000
MAX_TEXT_BYTES = 3_000_000
_STRING = re.compile(rb"\([^()]*|<[0-9A-Fa-f\s]*")
_STAMP = 60
"""A page that is a picture with no more characters than this is a scan with a stamp or a watermark."""
Word = dict[str, Any]


def read_pdf(data: bytes, report: ImportReport) -> list[Sheet]:
    import pdfplumber

    pages: list[list[Row]] = []
    text = UnruledText()
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        if len(pdf.pages) > MAX_PAGES:
            raise Refused("too_many_pages", limit=MAX_PAGES)
        total = 0
        for page in pdf.pages:
            total += (size := _text_bytes(page))
            if size > MAX_PAGE_TEXT_BYTES or total > MAX_TEXT_BYTES:
                raise Refused("dense_page", page=page.page_number)
        for page in pdf.pages:
            seen = _as_seen(page)
            pictured = (
                sum(each["width"] * each["height"] for each in page.images) > page.width * page.height / 4
            )
            found = [] if pictured and len(seen.chars) <= _STAMP else _page_rows(seen, text)
            for number, row in enumerate(found, 1):
                row.number, row.page = number, page.page_number
            if not found and page.images:
                report.skip(Row(1, [], page=page.page_number), "scanned_page")
            pages.append(found)
            page.close()
    rows: list[Row] = []
    for found in _without_running_lines(pages):
        _carry_over(rows, found)
        rows += found
    if not rows:
        raise Refused("scanned")
    return [Sheet("", without_gaps(rows))]


def _text_bytes(page: Any) -> int:
    """The size of a page's strings, found before the parser spends a kilobyte on each character."""
    from pdfminer.pdftypes import resolve1

    drawn = map(resolve1, (resolve1(page.page_obj.resources.get("XObject")) or {}).values())
    forms = [each for each in drawn if getattr(each.get("Subtype"), "name", "") == "Form"]
    size = 0
    for stream in (*map(resolve1, page.page_obj.contents), *forms):
        flate = (
            stream.rawdata
            and not stream.decipher
            and [f.name for f, _ in stream.get_filters()] == ["FlateDecode"]
        )
        content = (
            zlib.decompressobj().decompress(stream.rawdata, MAX_PAGE_BYTES) if flate else stream.get_data()
        )
        if len(content) >= MAX_PAGE_BYTES:
            return len(content)
        size += sum(map(len, _STRING.findall(content)))
    return size


def _as_seen(page: Any) -> Any:
    """The page without watermarks, which are slanted or large and pale, and with bold text drawn once."""
    if not page.chars:
        return page

    def slant(char: Word) -> float:
        return float(round(char["matrix"][1] / (abs(char["matrix"][0]) + abs(char["matrix"][1]) or 1), 1))

    slants = Counter(map(slant, page.chars))
    usual = 0.0 if slants[0.0] else slants.most_common(1)[0][0]
    body_size = median(char["size"] for char in page.chars if slant(char) == usual)

    def is_read(each: Word) -> bool:
        if each["object_type"] != "char":
            return True
        colour = [part for part in each["non_stroking_color"] or () if isinstance(part, int | float)]
        pale = len(colour) in (1, 3) and min(colour) > 0.6
        return slant(each) == usual and not (pale and each["size"] > 2 * body_size)

    return page.filter(is_read).dedupe_chars()


def _page_rows(page: Any, text: UnruledText) -> list[Row]:
    """Ruled tables and the text around them, from top to bottom."""
    tables = [table for table in page.find_tables() if len({cell[0] for cell in table.cells}) > 1]
    loose = _outside(page, tables).chars
    tables = [table for table in tables if not any(_is_beside(char, table) for char in loose)]
    placed = [(table.bbox[1], row) for table in tables for row in _ruled(table)]
    placed += text.rows(_outside(page, tables), median([char["size"] for char in page.chars] or [0]))
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]


def _outside(page: Any, tables: list[Any]) -> Any:
    for table in tables:
        page = page.outside_bbox(table.bbox, strict=False)
    return page


def _is_beside(char: Word, table: Any) -> bool:
    """Text level with a table's top row shows that its outer columns have no rules."""
    _, top, _, bottom = table.rows[0].bbox
    return bool(char["text"].strip() and top < char["top"] < char["bottom"] < bottom)


def _without_running_lines(pages: list[list[Row]]) -> Iterator[list[Row]]:
    """A line at the head or the foot of every page would be a title in the middle of a table."""
    filled = [page for page in pages if page]
    head, foot = (
        len(filled) > 1 and all(page[end].cells == filled[0][end].cells[:1] for page in filled)
        for end in (0, -1)
    )
    for number, page in enumerate(filled):
        yield page[head and number > 0 : -1 if foot and page is not filled[-1] else None]


def _carry_over(earlier: list[Row], page: list[Row]) -> None:
    """A merged cell that a page break cuts is empty on the new page, and goes on from the last."""
    last = next((row for row in reversed(earlier[-3:]) if len(row.cells) > 1), None)
    headers = [row.cells for row in earlier[-100:]]
    for row in dropwhile(lambda each: each.cells in headers, page):
        if last is None or len(row.cells) != len(last.cells) or row.cells[0]:
            return
        empty = len(list(takewhile(lambda cell: not cell, row.cells)))
        row.cells[:empty] = last.cells[:empty] if row.filled else row.cells


def _ruled(table: Any) -> Iterator[Row]:
    lefts = sorted({cell[0] for cell in table.cells})
    covering: dict[int, tuple[Any, str]] = {}
    for index, (line, texts) in enumerate(zip(table.rows, table.extract(), strict=True)):
        top = line.bbox[1]
        covering = {at: held for at, held in covering.items() if held[0][3] > top + 1}
        for box, text in zip(line.cells, texts, strict=True):
            if box:
                under = (at for at, left in enumerate(lefts) if box[0] <= left < box[2] - 1)
                covering |= dict.fromkeys(under, (box, unwrapped(text or "")))
        cells = [covering[at][1] if at in covering else "" for at in range(len(lefts))]
        spanned = {at for at, (box, _) in covering.items() if box[0] < lefts[at]}
        yield Row(0, cells, after_gap=index == 0, spanned=spanned)

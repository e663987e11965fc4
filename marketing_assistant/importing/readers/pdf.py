"""PDF documents as rows."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any

from marketing_assistant.importing.readers.rows import (
    MAX_PAGES,
    ImportReport,
    Refused,
    Row,
    Sheet,
    clean,
    without_gaps,
)

MAX_PAGE_BYTES = 8 * 2**20
MAX_PAGE_TEXT_BYTES = 100_000
MAX_TEXT_BYTES = 3_000_000
_STRING = re.compile(rb"\([^()]*|<[0-9A-Fa-f\s]*")
_STAMP = 60
"""A page that is a picture with no more characters than this is a scan with a stamp or a watermark."""
_PAGE_NUMBER = re.compile(r"[-—\s]*(第|page)?\s*\d{1,3}\s*页?[\s,，/]*((共|of)?\s*\d+\s*页?)?[-—\s]*", re.I)
Word = dict[str, Any]


def read_pdf(data: bytes, report: ImportReport) -> list[Sheet]:
    import pdfplumber

    rows: list[Row] = []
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
                sum(each["width"] * each["height"] for each in page.images) > page.width * page.height / 2
            )
            found = [] if pictured and len(seen.chars) <= _STAMP else _page_rows(seen)
            for number, row in enumerate(found, 1):
                row.number, row.page = number, page.page_number
            if not found and page.images:
                report.skip(Row(1, [], page=page.page_number), "scanned_page")
            rows += found
            page.close()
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


def _page_rows(page: Any) -> list[Row]:
    """Ruled tables and the text around them, from top to bottom."""
    placed: list[tuple[float, Row]] = []
    outside = page
    for table in page.find_tables():
        placed += _ruled(table)
        outside = outside.outside_bbox(table.bbox, strict=False)
    placed += _unruled(outside, median([char["size"] for char in page.chars] or [0]))
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]


def _unwrapped(text: str) -> str:
    return re.sub(r"(?<=[^\x00-\x7f])\n|\n(?=[^\x00-\x7f])", "", clean(text))


def _ruled(table: Any) -> Iterator[tuple[float, Row]]:
    lefts = sorted({cell[0] for cell in table.cells})
    covering: dict[int, tuple[Any, str]] = {}
    for index, (line, texts) in enumerate(zip(table.rows, table.extract(), strict=True)):
        top = line.bbox[1]
        covering = {at: held for at, held in covering.items() if held[0][3] > top + 1}
        for box, text in zip(line.cells, texts, strict=True):
            if box:
                under = (at for at, left in enumerate(lefts) if box[0] <= left < box[2] - 1)
                covering |= dict.fromkeys(under, (box, _unwrapped(text or "")))
        cells = [covering[at][1] if at in covering else "" for at in range(len(lefts))]
        spanned = {at for at, (box, _) in covering.items() if box[0] < lefts[at]}
        yield top, Row(0, cells, after_gap=index == 0, spanned=spanned)


def _unruled(page: Any, body_size: float) -> list[tuple[float, Row]]:
    """Lines of text. Wide gaps part cells, and a line that fills the width runs on into the next."""
    from pdfplumber.utils.clustering import cluster_objects

    words = page.extract_words(keep_blank_chars=True, x_tolerance_ratio=0.7, return_chars=True)
    placed: list[tuple[float, Row]] = []
    columns: list[Word] = []
    runs_on = False
    for found in cluster_objects([word for word in words if word["text"].strip()], "top", 3):
        line = sorted(found, key=lambda word: word["x0"])
        text = clean(line[0]["text"])
        if len(line) > 1:
            columns = line if len(line) >= len(columns) else columns
            placed.append((line[0]["top"], Row(0, _under(columns, line))))
        elif _PAGE_NUMBER.fullmatch(text):
            continue
        elif line[0]["chars"][0]["size"] > body_size * 1.15:
            placed.append((line[0]["top"], Row(0, [text], level=1)))
        elif runs_on:
            cells = placed[-1][1].cells
            cells[0] = _unwrapped(f"{cells[0]}\n{text}").replace("\n", " ")
        else:
            placed.append((line[0]["top"], Row(0, [text])))
        columns = columns if len(line) > 1 else []
        full = len(line) == 1 and line[0]["x1"] - line[0]["x0"] > page.width * 0.6
        runs_on = full and placed[-1][1].level is None and text[-1:] not in "。！？.!?：:"
    return placed


def _under(columns: list[Word], line: list[Word]) -> list[str]:
    """Each word in the column that it overlaps most, so that an empty cell shifts nothing."""
    cells = [""] * len(columns)
    for word in line:
        overlaps = [min(word["x1"], head["x1"]) - max(word["x0"], head["x0"]) for head in columns]
        at = overlaps.index(max(overlaps))
        cells[at] = clean(f"{cells[at]} {word['text']}")
    return cells

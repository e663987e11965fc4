"""CSV, Markdown and plain text as rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from marketing_assistant.importing.readers.html_tables import HtmlTable
from marketing_assistant.importing.readers.rows import (
    ImportReport,
    Refused,
    Row,
    Sheet,
    aligned_cells,
    clean,
    without_gaps,
)

_GUARDED_FORMULA = re.compile(r"^'(?='*[=+\-@])")
_HEADING = re.compile(r"(#{1,6})\s(.*)")
_TAG = re.compile(
    r"</?(?:p|div|span|b|i|u|em|strong|font|center|a|img|sup|sub|ul|ol|li|h[1-6])\b[^<>]{0,500}>|~~[^~]{1,500}~~",
    re.I,
)
_RULE = re.compile(r"[\s|:+=*_-]{3,}|```\w*")
_MARKUP = re.compile(r"(\*\*|__|`)(.{1,500}?)\1|!?\[([^\[\]]{0,500})\]\([^()]{0,2000}\)")


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise Refused("not_text")
    return str(match)


def read_csv(data: bytes, report: ImportReport) -> list[Sheet]:
    text = _decoded(data)
    lines = re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()
    delimiter = max("\t,;|，", key=lambda mark: _evenness(lines, mark))
    return [Sheet("", without_gaps(_records(text, delimiter)), delimited=True)]


def _evenness(lines: list[str], mark: str) -> float:
    """How many lines a mark parts into the same number of cells. The comma of Chinese prose counts less."""
    counts = Counter(line.count(mark) for line in lines if mark in line)
    return (max(counts.values(), default=0) + counts.total() / 100) * (0.6 if mark == "，" else 1)


def _records(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, record in enumerate(reader, 1):
            row = Row(number, [_GUARDED_FORMULA.sub("", clean(cell)) for cell in record])
            if any(_swallows_rows(cell, delimiter) for cell in record):
                raise Refused("open_quote", place=row.place)
            if not (number == 1 and row.at(0).startswith("sep=")):
                yield row
    except csv.Error as error:
        place = Row(reader.line_num, []).place
        if text.count('"') % 2:
            raise Refused("open_quote", place=place) from error
        raise Refused("long_text", place=place, limit=csv.field_size_limit()) from error


def _swallows_rows(cell: str, delimiter: str) -> bool:
    """Whether a cell holds what were meant as further rows, as it does after an unclosed quote."""
    field = f"{delimiter}\\d+(\\.\\d+)?{delimiter}".replace("|", "\\|")
    return "\n" in cell and any(
        line.count(delimiter) >= 3 and re.search(field, line) for line in cell.split("\n")[1:]
    )


def read_text(data: bytes, report: ImportReport) -> list[Sheet]:
    return [Sheet("", without_gaps(_lines(_decoded(data))))]


def _lines(text: str) -> Iterator[Row]:
    table: HtmlTable | None = None
    for number, line in enumerate(text.splitlines(), 1):
        if table is None and re.search(r"<table\b", line, re.I):
            table = HtmlTable(number)
        if table is not None:
            table.feed(f"{line}\n")
            if "</table" in line.lower():
                yield from table.finished()
                table = None
        elif not _RULE.fullmatch(line):
            yield _line(number, line)
    yield from table.finished() if table else ()


def _line(number: int, line: str) -> Row:
    text = _MARKUP.sub(lambda match: match[2] or match[3] or "", _TAG.sub("", clean(line))).lstrip("> ")
    if heading := _HEADING.fullmatch(text):
        return Row(number, [" ".join(heading[2].rstrip("# ").split())], level=len(heading[1]))
    if text.startswith("|") or ("|" in text and "。" not in text):
        cells = re.split(r"(?<!\\)\|", text.removeprefix("|").removesuffix("|"))
        return Row(number, [re.sub(r"<br ?/?>", "\n", cell).replace("\\|", "|").strip() for cell in cells])
    if "\t" in text:
        return Row(number, [clean(cell) for cell in line.split("\t")])
    return Row(number, aligned_cells(text))

"""CSV, Markdown and plain text as rows."""

import csv
import io
import re
from collections.abc import Iterator

from marketing_assistant.importing.readers.rows import ImportReport, Refused, Row, Sheet, clean, without_gaps

_GUARDED_FORMULA = re.compile(r"^'(?='*[=+\-@])")
_HEADING = re.compile(r"(#{1,6})\s+(.*?)[\s#]*")
_RULE = re.compile(r"[\s|:+=*_-]{3,}|```\w*")
_MARKUP = re.compile(r"(\*\*|__|`)(.+?)\1|!?\[([^\[\]]*)\]\([^()]*\)")


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise Refused("not_text")
    return str(match)


def read_csv(data: bytes, report: ImportReport) -> list[Sheet]:
    text = _decoded(data)
    lines = text[:20_000].splitlines()
    delimiter = max("\t,;|，", key=lambda mark: (sum(mark in line for line in lines), text.count(mark)))
    return [Sheet("", without_gaps(_records(text, delimiter)), delimited=True)]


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
        raise Refused("open_quote", place=Row(reader.line_num, []).place) from error


def _swallows_rows(cell: str, delimiter: str) -> bool:
    """Whether a cell holds what were meant as further rows, as it does after an unclosed quote."""
    field = f"{delimiter}\\d+(\\.\\d+)?{delimiter}".replace("|", "\\|")
    return "\n" in cell and any(
        line.count(delimiter) >= 3 and re.search(field, line) for line in cell.split("\n")[1:]
    )


def read_text(data: bytes, report: ImportReport) -> list[Sheet]:
    lines = enumerate(_decoded(data).splitlines(), 1)
    rows = (_line(number, line) for number, line in lines if not _RULE.fullmatch(line))
    return [Sheet("", without_gaps(rows))]


def _line(number: int, line: str) -> Row:
    text = _MARKUP.sub(lambda match: match[2] or match[3], clean(line)).lstrip("> ")
    if heading := _HEADING.fullmatch(text):
        return Row(number, [heading[2]], level=len(heading[1]))
    if text.startswith("|") or ("|" in text and "。" not in text):
        cells = re.split(r"(?<!\\)\|", text.removeprefix("|").removesuffix("|"))
        return Row(number, [re.sub(r"<br ?/?>", "\n", cell).replace("\\|", "|").strip() for cell in cells])
    if "\t" in text:
        return Row(number, [clean(cell) for cell in line.split("\t")])
    aligned = re.split(r"[ \u3000]{2,}", text)
    return Row(number, aligned if len(aligned) > 2 and "。" not in text[:-1] else [text])

"""A file of any supported format as sheets, within the limits."""

from collections.abc import Callable
from pathlib import PurePath

from marketing_assistant.importing.readers.pdf import read_pdf
from marketing_assistant.importing.readers.rows import MAX_FILE_BYTES, MAX_ROWS, ImportReport, Refused, Sheet
from marketing_assistant.importing.readers.texts import read_csv, read_text
from marketing_assistant.importing.readers.word import read_docx
from marketing_assistant.importing.readers.workbooks import read_workbook

_READERS: dict[str, Callable[[bytes, ImportReport], list[Sheet]]] = {
    ".xlsx": read_workbook,
    ".xls": read_workbook,
    ".csv": read_csv,
    ".docx": read_docx,
    ".pdf": read_pdf,
    ".md": read_text,
    ".txt": read_text,
}
SUFFIXES = tuple(_READERS)


def read_sheets(name: str, data: bytes, report: ImportReport) -> list[Sheet]:
    suffix = PurePath(name).suffix.lower()
    if suffix not in _READERS:
        raise Refused("suffix", suffixes=" ".join(SUFFIXES))
    if len(data) > MAX_FILE_BYTES:
        raise Refused("too_large", limit=MAX_FILE_BYTES // 2**20)
    if not data.strip():
        raise Refused("empty")
    try:
        sheets = _READERS[suffix](data, report)
    except Refused:
        raise
    except Exception as error:  # Each parser has its own, undocumented ways to fail on a damaged file.
        raise Refused("corrupt", suffix=suffix) from error
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise Refused("too_many_rows", limit=MAX_ROWS)
    return sheets

"""A file from its bytes to a draft."""

from collections.abc import Callable, Mapping
from pathlib import PurePath

from marketing_assistant.importing.draft import ColumnReading, Draft
from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.columns import (
    FIELDS,
    RECURRING,
    Column,
    is_price_table,
    read_columns,
)
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, vocabulary_of
from marketing_assistant.importing.layout.reshape import plain_tables, upright, without_cards
from marketing_assistant.importing.layout.tables import Layout, SheetTable
from marketing_assistant.importing.passages import Passages
from marketing_assistant.importing.products import PriceList
from marketing_assistant.importing.readers.documents import read_docx, read_pdf
from marketing_assistant.importing.readers.rows import (
    MAX_FILE_BYTES,
    MAX_ROWS,
    ImportReport,
    Refused,
    Sheet,
    worded,
)
from marketing_assistant.importing.readers.texts import read_csv, read_text
from marketing_assistant.importing.readers.workbooks import read_workbook
from marketing_assistant.resources import Resources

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
_SPREADSHEETS = (".xlsx", ".xls", ".csv")


def read_source(
    name: str, data: bytes, resources: Resources, columns: Mapping[str, str | None] | None = None
) -> Draft:
    """What a file holds, or `Refused`. `columns` overrides readings by their `ColumnReading.key`."""
    reading = _Reading(name, vocabulary_of(resources), columns or {})
    try:
        for sheet in _sheets(name, data, reading.report):
            reading.add(sheet)
        return reading.draft()
    except Refused as refusal:
        refusal.columns = tuple(reading.columns)
        raise


def _sheets(name: str, data: bytes, report: ImportReport) -> list[Sheet]:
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


class _Reading:
    def __init__(self, name: str, words: SheetVocabulary, chosen: Mapping[str, str | None]) -> None:
        self.report = ImportReport()
        self.columns: list[ColumnReading] = []
        self._name, self._words, self._chosen = name, words, chosen
        self._prices = PriceList(name, words, self.report)
        self._passages = Passages(name, words, self.report)
        self._unread: list[SheetTable] = []
        self._has_list = False

    def add(self, sheet: Sheet) -> None:
        for block in Layout(upright(without_cards(sheet, self._words), self._words), self._words).blocks:
            if isinstance(block, SheetTable):
                for table in plain_tables(block, self._words):
                    self._add_table(table)
            else:
                self._passages.add_paragraph(block)
                if self._words.mentions("price_in_text", block.text):
                    self.report.warn(block.row, "prices_in_text")

    def _add_table(self, table: SheetTable) -> None:
        columns = read_columns(table, self._words, self._chosen, self.report)
        fields = {column.field for column in columns}
        if table.rows:
            self.columns += [column.reading(table) for column in columns]
        if {"question", "answer"} <= fields:
            self._has_list = True
            self._passages.add_faq(table, columns)
        elif is_price_table(table, columns, self._words):
            self._has_list = True
            self._flag_doubts(table, columns)
            for row, remark in self._prices.add(table, columns):
                self._passages.add_text(row, table.section, remark)
        else:
            self._add_other(table, columns)

    def _add_other(self, table: SheetTable, columns: list[Column]) -> None:
        fields = {column.field for column in columns}
        if "name" in fields:
            self._prices.add_extras(table, columns)
        self._passages.add_table(table, columns)
        figures = [c for c in columns if c.field != "ignored" and c.samples and c.mostly(is_figure)]
        about_products = not fields.isdisjoint(("name", "speed", "downlink_mbps", *RECURRING))
        if figures and (about_products or not any(table.headers)):
            self._unread.append(table)
        if any(column.field not in ("floor", "one_off") for column in figures):
            self.report.warn(table.head, "not_a_price_table", row=table.head.number)

    def _flag_doubts(self, table: SheetTable, columns: list[Column]) -> None:
        for column in columns:
            if column.chosen or not column.samples or column.field == "ignored":
                continue
            if column.field not in FIELDS:
                self.report.warn(table.head, "unread_column", header=column.header or column.index + 1)
            elif column.guessed:
                label = worded(f"field.{column.field}")
                self.report.warn(table.head, "guessed_column", header=column.header, field=label)

    def draft(self) -> Draft:
        products, passages = self._prices.products(), self._passages.passages()
        if not products and not any(passage.kind == "faq" for passage in passages):
            spreadsheet = PurePath(self._name).suffix.lower() in _SPREADSHEETS
            if spreadsheet and self._unread:
                raise Refused("missing_columns", place=self._unread[0].head.place)
            if not passages or (spreadsheet and self._has_list):
                if skipped := self.report.skipped:
                    raise Refused("all_skipped", place=skipped[0].place, reason=skipped[0].reason)
                raise Refused("nothing")
        return Draft(
            name=self._name,
            products=tuple(products),
            passages=tuple(passages),
            columns=tuple(self.columns),
            skipped=tuple(self.report.skipped),
            warnings=tuple(self.report.warnings),
        )

"""A file from its bytes to a draft."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from marketing_assistant.importing.draft import ColumnReading, Draft
from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.names import FIELDS, MONEY, RECURRING, SPEEDS
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, vocabulary_of
from marketing_assistant.importing.layout.forms import without_margin
from marketing_assistant.importing.layout.from_titles import with_quoted_name, with_title_speed
from marketing_assistant.importing.layout.reshape import upright, without_cards
from marketing_assistant.importing.layout.sections import stem
from marketing_assistant.importing.layout.side_by_side import side_by_side
from marketing_assistant.importing.layout.tables import Layout, Paragraph, SheetTable
from marketing_assistant.importing.layout.tier_cards import without_tier_cards
from marketing_assistant.importing.layout.tier_lines import is_tariff, without_tier_lines
from marketing_assistant.importing.passages import Passages
from marketing_assistant.importing.readers.formats import read_sheets
from marketing_assistant.importing.readers.rows import ImportReport, Refused, Sheet, worded
from marketing_assistant.importing.structure.given import FileStructure, given_tables
from marketing_assistant.importing.structure.kinds import Structures, TableStructure
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.price_list import PriceList
from marketing_assistant.resources import Resources

_SPREADSHEETS = (".xlsx", ".xls", ".csv")


def read_source(
    name: str,
    data: bytes,
    resources: Resources,
    columns: Mapping[str, str | None] | None = None,
    answers: Mapping[str, str] | None = None,
    as_document: bool = False,
    folder: str = "",
    structure: FileStructure | None = None,
) -> Draft:
    """What a file holds, or `Refused`.

    `columns` overrides readings by their `ColumnReading.key`, and `answers` settles questions by their key.
    A file read `as_document` gives no products. `folder` names the products of a sheet that has no title.
    `structure` stands in for the structure that would be derived, in the cells that it covers.
    """
    words = vocabulary_of(resources)
    reading = _Reading(name, words, columns or {}, ImportQuestions(answers or {}), folder, as_document)
    try:
        for number, sheet in enumerate(read_sheets(name, data, reading.report), 1):
            reading.add(sheet, number, None if as_document else structure)
        return reading.draft()
    except Refused as refusal:
        refusal.columns = tuple(reading.columns)
        raise


def _gifts(table: SheetTable, at: Mapping[str | None, int]) -> list[str]:
    """Each row as text, without its number. A list with no header has a gift in its first row too."""
    rows = [row for row, _ in table.rows[:20]]
    if any(re.search(r"[\d一两二三][台个部路张套]", header) for header in table.headers):
        rows.insert(0, table.head)
    return [" ".join(row.filled["ignored" in at and row.filled[0].isdigit() :]) for row in rows]


class _Reading:
    def __init__(
        self,
        name: str,
        words: SheetVocabulary,
        chosen: Mapping[str, str | None],
        questions: ImportQuestions,
        folder: str,
        as_document: bool,
    ) -> None:
        self.report = ImportReport()
        self.columns: list[ColumnReading] = []
        self._name, self._words, self._questions, self._as_document = name, words, questions, as_document
        path = PurePath(name)
        self._is_spreadsheet = path.suffix.lower() in _SPREADSHEETS
        named = (stem(each, words) for each in (PurePath(folder).name, path.parent.name, path.stem))
        fallback = next((each for each in named if not each.isascii()), "")
        self._structures = Structures(words, chosen, self.report, questions, not self._is_spreadsheet)
        self._prices = PriceList(words, self.report, questions, fallback)
        self._passages = Passages(name, words, self.report)
        self._unread: list[SheetTable] = []
        self._lists: dict[tuple[str, ...], bool] = {}
        """The headers of each table of products or questions, with whether they are the template's."""

    def add(self, sheet: Sheet, number: int, structure: FileStructure | None) -> None:
        given: dict[int, SheetTable] = {}
        if structure is not None:
            ruling = self._questions.ask("structure", [self._name, repr(structure)], import_choices("right"))
            sheet, given = given_tables(sheet, number, structure, self._words, ruling.doubt)
        if not self._as_document:
            if self._is_spreadsheet or is_tariff(sheet, self._words):
                sheet = without_tier_cards(without_tier_lines(sheet, self._words), self._words)
            sheet = upright(without_cards(without_margin(sheet, self._words), self._words), self._words)
        for whole in Layout(sheet, self._words, given).blocks:
            for block in [whole] if isinstance(whole, Paragraph) else side_by_side(whole, self._words):
                self._add_block(block)

    def _add_block(self, block: SheetTable | Paragraph) -> None:
        if isinstance(block, Paragraph):
            self._passages.add_paragraph(block)
            if self._words.mentions("price_in_text", block.text) and not self._as_document:
                self.report.warn(block.row, "prices_in_text")
        elif self._as_document:
            self._add_table(block)
        else:
            self._add_table(with_quoted_name(with_title_speed(block, self._words), self._words))

    def _add_table(self, table: SheetTable) -> None:
        context = self._prices.context(table.section)
        if self._as_document:
            columns = self._structures.columns(table, context)
            is_faq = {"question", "answer"} <= {column.field for column in columns}
            structure = TableStructure("faq" if is_faq else "other", columns)
        else:
            structure = self._structures.of(table, context)
            self.columns += [column.reading(table) for column in structure.columns if table.rows]
        if structure.kind in ("faq", "prices"):
            self._lists[tuple(table.headers)] = structure.is_template
        if structure.kind == "faq":
            self._passages.add_faq(table, structure.columns)
        elif structure.kind == "prices":
            self._flag_guesses(table, structure)
            skipped = len(self.report.skipped)
            if not self._prices.add(table, structure) and table.rows and skipped == len(self.report.skipped):
                del self._lists[tuple(table.headers)]
                self._passages.add_table(table, structure.columns)
        else:
            self._add_other(table, structure)

    def _add_other(self, table: SheetTable, structure: TableStructure) -> None:
        self._passages.add_table(table, structure.columns)
        context, at = self._prices.context(table.section), {c.field: c.index for c in structure.columns}
        if self._as_document or context.is_headed("not_on_offer"):
            return
        if context.is_under("gift"):
            table.section.notes += _gifts(table, at)
        if at.keys() - {"ignored"} == {"contract_months", "discount"} and not context.is_internal:
            rows = (row for row, _ in table.rows[:20])
            table.section.discounts += [
                f"签约{r.at(at['contract_months'])}{r.at(at['discount'])}" for r in rows
            ]
        if structure.kind == "supplement":
            self._prices.add(table, structure)
        figures = [c for c in structure.columns if c.field != "ignored" and c.samples and c.mostly(is_figure)]
        fields = structure.fields
        if figures and (not fields.isdisjoint(SPEEDS) or "monthly" in fields or not any(table.headers)):
            self._unread.append(table)
        if any(
            column.field in RECURRING or column.field not in (*MONEY, *FIELDS, "discount", "unread")
            for column in figures
        ):
            self.report.warn(table.head, "not_a_price_table", row=table.head.number)

    def _flag_guesses(self, table: SheetTable, structure: TableStructure) -> None:
        for column in structure.columns:
            if column.chosen or not column.samples or column.field in ("ignored", "discount"):
                continue
            if column.field not in FIELDS:
                self.report.warn(table.head, "unread_column", header=column.header or column.index + 1)
            elif column.guessed and not (column.field in MONEY and column.terms.says_when):
                label = worded(f"field.{column.field}")
                self.report.warn(table.head, "guessed_column", header=column.header, field=label)

    def draft(self) -> Draft:
        """A fault refuses a template, or a file that it leaves with no product."""
        faults, is_template = self.report.faults, list(self._lists.values()) == [True]
        if faults and is_template:
            raise faults[0]
        products, questions = self._questions.settle(self._prices.products(self._name, is_template))
        for entry, text in self._prices.reader.withheld:
            self._passages.add_suspect(entry.row, entry.text("name", *SPEEDS), text)
        for entry in self._prices.services if products else ():
            self._passages.add_text(entry.row, entry.context.section, "，".join(entry.row.filled))
        passages = self._passages.passages()
        if not products and not any(passage.kind == "faq" for passage in passages):
            if self._is_spreadsheet and self._unread:
                raise Refused("missing_columns", place=self._unread[0].head.place)
            if not passages or (self._is_spreadsheet and self._lists):
                if (skipped := self.report.skipped) and not faults:
                    raise Refused("all_skipped", place=skipped[0].place, reason=skipped[0].reason)
                raise faults[0] if faults else Refused("nothing")
        return Draft(
            name=self._name,
            products=tuple(products),
            passages=tuple(passages),
            columns=tuple(self.columns),
            skipped=tuple(self.report.skipped),
            warnings=tuple(self.report.warnings),
            questions=tuple(questions),
        )

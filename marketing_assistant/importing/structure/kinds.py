"""What a table is about, and its whole structure."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.internal import announces_floors, has_figure
from marketing_assistant.importing.fields.names import (
    CONDITIONS,
    MONEY,
    PERIODS,
    RECURRING,
    SPEEDS,
    TEMPLATE_FIELDS,
    TIERS,
    field_label,
)
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.context import RowContext
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import ImportReport
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.structure.columns import read_columns
from marketing_assistant.importing.structure.offers import OfferColumns
from marketing_assistant.importing.structure.questions import ImportQuestions
from marketing_assistant.text.numerals import number_of

TableKind = Literal["faq", "prices", "supplement", "other"]
"""A supplement gives fees, floor prices or details of products that are priced elsewhere."""


class TableStructure(NamedTuple):
    kind: TableKind
    columns: list[Column]

    @property
    def fields(self) -> set[str | None]:
        return {column.field for column in self.columns}

    @property
    def is_template(self) -> bool:
        """Whether it has names, and calls each of the template's fields what the template does."""
        read = (each for each in self.columns if each.field not in (None, "attribute", "ignored", "doubt"))
        return "name" in self.fields and all(
            each.field in TEMPLATE_FIELDS and fold(each.header) == fold(field_label(each.field, "zh"))
            for each in read
        )


class Structures:
    """Derives the structure of each table of one file from its words."""

    def __init__(
        self,
        words: SheetVocabulary,
        chosen: Mapping[str, str | None],
        report: ImportReport,
        questions: ImportQuestions,
        in_document: bool,
    ) -> None:
        self._words, self._chosen, self._report, self._questions = words, chosen, report, questions
        self._in_document = in_document

    def columns(self, table: SheetTable, context: RowContext) -> list[Column]:
        columns = table.columns or read_columns(table, self._words, self._chosen, self._report)
        lead = "" if table.lead in context.titles else table.lead
        if context.is_internal or announces_floors(lead, self._words):
            _hide_prices(columns)
        return columns

    def of(self, table: SheetTable, context: RowContext) -> TableStructure:
        columns = self.columns(table, context)
        if {"question", "answer"} <= {column.field for column in columns}:
            return TableStructure("faq", columns)
        if table.columns is None:
            if self._sells_nothing(columns, context):
                return TableStructure("other", columns)
            self._find_fees(columns, context)
            OfferColumns(table, columns, self._words, self._report, self._questions).settle()
        kind = self._kind(columns, context)
        if kind == "prices":
            self._find_attributes(table, columns)
        return TableStructure(kind, columns)

    def _sells_nothing(self, columns: list[Column], context: RowContext) -> bool:
        """Gifts, compensation, examples, rivals' prices and charges such as relocation are not quoted."""
        words = self._words
        apart = context.is_under("not_for_sale") or context.is_headed("not_on_offer")
        if apart and not any(column.chosen for column in columns):
            return True
        names = [cell for column in columns if column.field == "name" for cell in column.samples]
        services = sum(words.mentions("service", name) for name in names)
        sized = any(column.field in (*SPEEDS, "category", "scenario") for column in columns)
        fees = context.terms.period == "one_off" or any(words.says("fee", name) for name in names)
        return not sized and not fees and 2 * services >= len(names) > 0

    def _find_fees(self, columns: list[Column], context: RowContext) -> None:
        """Under a title about one-off fees, every amount is one, and 月付 is a condition of it."""
        if context.terms.period != "one_off" or any(column.terms.period in PERIODS for column in columns):
            return
        for column in columns:
            total = self._words.says("total", column.header)
            if (
                total
                or column.field in RECURRING
                or (column.field in (None, "question", "answer") and any(map(is_figure, column.samples)))
            ):
                column.guess("one_off")
                column.terms = replace(column.terms, level="total" if total else column.terms.level)

    def _kind(self, columns: list[Column], context: RowContext) -> TableKind:
        fields = {column.field for column in columns}
        kinds = any(
            column.field == "category" and not column.mostly(lambda c: fold(c) in self._words.categories)
            for column in columns
        )
        sized = not fields.isdisjoint(TIERS) or any(column.terms.size for column in columns)
        named = "name" in fields or (sized and (kinds or "category" not in fields or bool(context.heading)))
        alone = context.is_add_on and fields <= {*MONEY, *CONDITIONS, "remark", "ignored", "parents"}
        if (named or alone) and not fields.isdisjoint((*RECURRING, "buyout")):
            return "other" if self._is_policy(columns, context, sized) else "prices"
        if "name" in fields and "one_off" in fields and not fields.isdisjoint(("category", "scenario")):
            return "prices"
        return "supplement" if named or "one_off" in fields else "other"

    def _is_policy(self, columns: list[Column], context: RowContext, sized: bool) -> bool:
        """In a document, amounts with no period, no speed and no category are charges that it explains."""
        if not self._in_document or sized or context.terms.period in PERIODS:
            return False
        for column in columns:
            if column.chosen or column.field in ("category", "scenario", *CONDITIONS, *PERIODS):
                return False
            texts = (column.header, *column.samples) if column.field in ("price", "name") else ()
            said = (terms_in(text, self._words) for text in texts)
            if any(terms.period in PERIODS or terms.payment or terms.size for terms in said):
                return False
        return True

    def _find_attributes(self, table: SheetTable, columns: list[Column]) -> None:
        """Any other column is an attribute, unless its figures could be a price that is not for customers."""
        is_template = set(TEMPLATE_FIELDS) <= {column.field for column in columns}
        prices = [column.index for column in columns if column.field in RECURRING]
        for column in columns:
            if column.field is not None or column.chosen or not (column.header or column.index - 1 in prices):
                continue
            counted = self._words.mentions("volume", column.header) or re.search(
                r"[(（][^元]+[)）]", column.header
            )
            pairs = [
                (number_of(row.at(column.index)), number_of(row.at(at)))
                for row, _ in table.rows[:20]
                for at in prices
            ]
            like_price = any(own and price and 0.1 <= own / price <= 1.5 for own, price in pairs)
            column.is_spare = like_price and not (is_template or counted)
            if column.header and not column.is_spare:
                column.field, column.guessed = "attribute", False


def _hide_prices(columns: list[Column]) -> None:
    """Under a title such as 内部底价, with no column of that name, the prices are not for quoting."""
    if any(column.field == "floor" for column in columns):
        return
    discounts = any(column.field == "discount" or column.terms.level == "list" for column in columns)
    for column in columns:
        if column.field in (*RECURRING, "list_price", "unread", None) and any(
            map(has_figure, column.samples)
        ):
            column.guess("discount" if discounts else "floor")

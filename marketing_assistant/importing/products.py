"""The price tables of a file as products."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.columns import (
    RECURRING,
    TEMPLATE_FIELDS,
    TIERS,
    Column,
    field_label,
)
from marketing_assistant.importing.fields.entries import EntryReader, FieldCell, PriceEntry, tidy_name
from marketing_assistant.importing.fields.floors import is_floor_label, without_floors
from marketing_assistant.importing.fields.vocabulary import PRICES, SheetVocabulary, vocabulary_of
from marketing_assistant.importing.layout.context import RowContext, complete
from marketing_assistant.importing.layout.records import records
from marketing_assistant.importing.layout.tables import SheetSection, SheetTable
from marketing_assistant.importing.layout.tiers import split_tiers, tier_labels
from marketing_assistant.importing.readers.rows import ImportReport, Refused, Row, worded
from marketing_assistant.importing.readers.workbooks import cell_text
from marketing_assistant.resources import Resources

_MONEY = (*PRICES, "one_off", "floor")
_FREE_TEXT = ("advantages", "story", "remark", "floor")


class _Found(NamedTuple):
    entry: PriceEntry
    context: RowContext
    fields: set[str | None]


class PriceList:
    """Collects tables, then joins what they say of each product."""

    def __init__(self, source: str, words: SheetVocabulary, report: ImportReport) -> None:
        self._source, self._words, self._report = source, words, report
        self._reader = EntryReader(words, report)
        self._contexts: dict[SheetSection, RowContext] = {}
        self._found: list[_Found] = []
        self._extras: list[PriceEntry] = []

    def add(self, table: SheetTable, columns: list[Column]) -> list[tuple[Row, str]]:
        """Takes a table of products, and returns its remarks."""
        fields = {column.field for column in columns}
        remarks = []
        for entry, context in self._entries(table, columns):
            if self._is_fee(entry, context) or self._is_skipped(entry, fields):
                continue
            for tier in split_tiers(entry, self._report):
                self._reader.read(tier)
                self._name(tier, context)
                self._found.append(_Found(tier, context, fields))
            remark = without_floors(entry.text("remark"), self._words)
            if remark != entry.text("remark"):
                self._report.skip(entry.row, "floor")
            if remark:
                remarks.append((entry.row, f"{entry.text('name') or context.name}：{remark}"))
        return remarks

    def add_extras(self, table: SheetTable, columns: list[Column]) -> None:
        """Takes a table that only adds fees, floor prices or details to products listed elsewhere."""
        for entry, context in self._entries(table, columns):
            if not self._is_fee(entry, context):
                self._extras.append(entry)

    def products(self) -> list[Product]:
        self._tell_tiers_apart()
        by_name: dict[str, PriceEntry] = {}
        for entry, context, fields in self._found:
            complete(entry, fields, context, self._words, self._report)
            first = by_name.setdefault(name_key(entry.values["name"]), entry)
            if first is not entry:
                self._join(first, entry)
                self._report.skip(entry.row, "repeated", name=entry.values["name"], other=first.row.place)
        for extra in self._extras:
            if listed := by_name.get(name_key(extra.text("name"))):
                self._reader.read(extra)
                self._join(listed, extra)
            elif extra.text("one_off") and by_name:
                self._report.warn(extra.row, "stray_fee", name=extra.text("name"))
        for entry in by_name.values():
            self._check_prices(entry)
        return [Product(**entry.values, source=self._source) for entry in by_name.values()]

    def _context(self, section: SheetSection) -> RowContext:
        if section not in self._contexts:
            outer = self._context(section.parent) if section.parent else None
            self._contexts[section] = RowContext(section, outer, self._words)
        return self._contexts[section]

    def _entries(self, table: SheetTable, columns: list[Column]) -> Iterator[tuple[PriceEntry, RowContext]]:
        for row, section, cells in records(table, columns, self._words, self._report):
            context = self._context(section)
            yield PriceEntry(row, cells, context.scale, context.period), context

    def _is_fee(self, entry: PriceEntry, context: RowContext) -> bool:
        """A row such as 初装费 170 is a fee for the products of its section."""
        if not self._words.says("fee", entry.text("name")):
            return False
        amounts = [
            cell._replace(field="one_off") for cell in entry.cells if cell.field in (*RECURRING, "one_off")
        ]
        fee = PriceEntry(entry.row, amounts[:1], entry.scale)
        self._reader.read(fee)
        if "one_off" in fee.values:
            context.fees.append(fee.values["one_off"])
        return True

    def _is_skipped(self, entry: PriceEntry, fields: set[str | None]) -> bool:
        name, row = entry.text("name"), entry.row
        free_text = {cell.text for cell in entry.cells if cell.field in _FREE_TEXT}
        if any(is_floor_label(cell, self._words) for cell in row.filled if cell not in free_text):
            self._report.skip(row, "floor")
        elif self._is_withdrawn(entry):
            self._report.skip(row, "withdrawn", name=name)
        elif not (name_key(name) if "name" in fields else entry.text(*TIERS)):
            if any(is_figure(cell.text) for cell in entry.cells if cell.field in RECURRING):
                self._report.warn(row, "no_name", row=row.number)
            self._report.skip(row, "no_name")
        else:
            return False
        return True

    def _is_withdrawn(self, entry: PriceEntry) -> bool:
        status = entry.text("status") or " ".join(re.findall(r"[(（【][^)）】]*", entry.text("name")))
        remark = entry.text("remark")
        return self._words.mentions("withdrawn", status) or self._words.says("withdrawn_remark", remark)

    def _name(self, entry: PriceEntry, context: RowContext) -> None:
        """A row that only gives a tier, such as 100M or 基础版, is named after its series or title."""
        name, series = entry.values.get("name", ""), entry.text("series")
        if series and name and series not in name and self._words.says("edition", name):
            entry.values["name"] = tidy_name(f"{series} {name}")
        elif not name or is_tier(name):
            family = series or context.name or entry.text("category")
            self._report.warn(entry.row, "named_by_title", title=family)
            tier = name or next(filter(None, tier_labels(entry)), "")
            entry.values["name"] = tidy_name(f"{family} {tier}")

    def _tell_tiers_apart(self) -> None:
        """Rows that share a name and differ in speed, days or variant each get that in their name."""
        groups: dict[str, list[PriceEntry]] = defaultdict(list)
        for found in self._found:
            groups[name_key(found.entry.values["name"])].append(found.entry)
        for group in groups.values():
            labels = [tier_labels(entry) for entry in group] if len(group) > 1 else []
            kinds = [kind for kind in zip(*labels, strict=True) if all(kind) and len(set(kind)) > 1]
            if not kinds or any(kind[0] in group[0].values["name"] for kind in kinds):
                continue
            self._report.warn(group[0].row, "tiers_named", name=group[0].values["name"])
            enough = len(set(kinds[0])) == len(set(zip(*kinds, strict=True)))
            for entry, *own in zip(group, *(kinds[:1] if enough else kinds), strict=True):
                entry.values["name"] = " ".join((entry.values["name"], *own))

    def _join(self, first: PriceEntry, second: PriceEntry) -> None:
        for field, value in second.values.items():
            held = first.values.get(field)
            if field == "intents":
                first.values[field] = tuple(dict.fromkeys((*(held or ()), *value)))
            elif held in (None, ""):
                first.values[field] = value
            elif field != "name" and value not in (None, "", held):
                details = {
                    "name": first.values["name"],
                    "field": worded(f"field.{field}"),
                    "other": first.row.place,
                }
                if field in _MONEY:
                    raise Refused("two_prices", place=second.row.place, first=held, second=value, **details)
                self._report.warn(second.row, "two_values", **details)

    def _check_prices(self, entry: PriceEntry) -> None:
        monthly, yearly, floor = (entry.values.get(field) for field in ("monthly", "yearly", "floor"))
        name = entry.values["name"]
        if all(entry.values.get(field) is None for field in PRICES) and not entry.text(*RECURRING):
            self._report.warn(entry.row, "no_price", name=name)
        if monthly and yearly and not 5 * monthly <= yearly <= 13 * monthly:
            self._report.warn(entry.row, "odd_yearly", name=name)
        if monthly is not None and floor and floor > monthly:
            self._report.warn(entry.row, "odd_floor", name=name)


def product_from_cells(cells: Mapping[str, object], resources: Resources, source: str) -> Product:
    """A product from cells keyed by template header. A cell that import would flag is refused."""
    words = vocabulary_of(resources)
    headers = {field: field_label(field, "zh") for field in TEMPLATE_FIELDS}
    texts = (FieldCell(field, header, cell_text(cells.get(header))) for field, header in headers.items())
    entry = PriceEntry(Row(0, []), [cell for cell in texts if not words.says("blank", cell.text)])
    if not name_key(entry.text("name")):
        raise Refused("no_name")
    EntryReader(words, ImportReport(), strict=True).read(entry)
    return Product(**entry.values, source=source)

"""A structure that is given as cell references, and not derived from the headers."""

import re
from dataclasses import replace
from typing import Literal

from pydantic import Field

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.catalog.product import Doubt
from marketing_assistant.frozen import Frozen
from marketing_assistant.importing.fields.names import FIELDS, MONEY
from marketing_assistant.importing.fields.terms import PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection, stem
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import Refused, Row, Sheet, column_index
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.values.entry import tidy_name

_REFERENCE = r"([A-Z]{1,3})([1-9]\d{0,5})"
_CELL = f"^{_REFERENCE}$"


class GivenRange(Frozen):
    """A column or a row of cells that hold one field. Names are references too, so none can be invented."""

    cells: str = Field(pattern=f"^{_REFERENCE}(:{_REFERENCE})?$")
    field: str
    period: Literal["monthly", "yearly", "two_year"] | None = None
    payment: Payment | None = None
    commitment: int | None = Field(default=None, ge=0, le=120)
    level: Literal["list", "offer"] | None = None
    per_mbps: bool = False
    region: str | None = Field(default=None, pattern=_CELL)
    edition: str | None = Field(default=None, pattern=_CELL)
    speed: str | None = Field(default=None, pattern=_CELL)


class GivenTable(Frozen):
    sheet: int = 1
    name: str | None = Field(default=None, pattern=_CELL)
    """The cell that names the product, where no range does."""
    ranges: tuple[GivenRange, ...] = Field(min_length=1, max_length=60)


class FileStructure(Frozen):
    """Sheets, and the rows of each that hold something, are counted from 1."""

    tables: tuple[GivenTable, ...] = Field(max_length=100)


def _places(reference: str, sheet: Sheet) -> list[tuple[int, int]]:
    ends = [(int(number) - 1, column_index(letters)) for letters, number in re.findall(_REFERENCE, reference)]
    (top, left), (bottom, right) = ends[0], ends[-1]
    if bottom >= len(sheet.rows) or top > bottom or left > right or (top < bottom and left < right):
        raise Refused("structure", cells=reference)
    return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def _text(reference: str | None, sheet: Sheet) -> str:
    return (
        "".join(sheet.rows[row].at(column) for row, column in _places(reference, sheet)) if reference else ""
    )


def given_tables(
    sheet: Sheet, number: int, structure: FileStructure, words: SheetVocabulary, doubt: Doubt | None
) -> tuple[Sheet, dict[int, SheetTable]]:
    """The sheet with an empty row in place of each given table, and the tables by the `id` of that row."""
    starts: dict[int, list[SheetTable]] = {}
    covered: set[int] = set()
    for given in (each for each in structure.tables if each.sheet == number):
        places = [_places(each.cells, sheet) for each in given.ranges]
        if len(set(map(len, places))) > 1 or any(each.field not in FIELDS for each in given.ranges):
            raise Refused("structure", cells=given.ranges[0].cells)
        own = {row for each in places for row, _ in each}
        starts.setdefault(min(own), []).append(_table(given, places, sheet, words, doubt))
        above = min(own) - 1
        while above >= 0 and len(sheet.rows[above].filled) > 1 and not sheet.rows[above + 1].after_gap:
            own.add(above)
            above -= 1
        covered |= own
    rows, tables = [], {}
    for at, row in enumerate(sheet.rows):
        for table in starts.get(at, ()):
            rows.append(Row(row.number, [], row.sheet, row.page))
            tables[id(rows[-1])] = table
        if at not in covered:
            rows.append(row)
    return replace(sheet, rows=rows), tables


def _table(
    given: GivenTable,
    places: list[list[tuple[int, int]]],
    sheet: Sheet,
    words: SheetVocabulary,
    doubt: Doubt | None,
) -> SheetTable:
    columns, texts = [], [[sheet.rows[row].at(at) for row, at in each] for each in places]
    for index, (each, own) in enumerate(zip(given.ranges, places, strict=True)):
        row, at = own[0]
        across = own[-1][1] > at
        header = sheet.rows[row].at(at - 1) if across and at else sheet.rows[row - 1].at(at) if row else ""
        column = Column(
            f"{given.sheet}!{each.cells}", index, tidy_name(header), texts[index], each.field, doubt=doubt
        )
        if each.field in MONEY:
            column.terms = _terms(each, terms_in(header, words), sheet, words)
        if words.meaning(header).field in ("floor", "discount"):
            column.field = words.meaning(header).field
        columns.append(column)
    if name := stem(_text(given.name, sheet), words):
        texts.append([name] * len(texts[0]))
        columns.append(Column(f"{given.sheet}!{given.name}", len(columns), "", [name], "series"))
    section = SheetSection("")
    rows = [
        (replace(sheet.rows[row], cells=list(cells), spanned=set()), section)
        for (row, _), cells in zip(places[0], zip(*texts, strict=True), strict=True)
    ]
    return SheetTable(rows[0][0], [column.header for column in columns], section, rows, columns=columns)


def _terms(given: GivenRange, header: PriceTerms, sheet: Sheet, words: SheetVocabulary) -> PriceTerms:
    region, edition = (_text(each, sheet) for each in (given.region, given.edition))
    return PriceTerms(
        period=given.period or (given.field if given.field in ("monthly", "yearly", "two_year") else None),
        payment=given.payment,
        commitment=given.commitment,
        regions=terms_in(region, words).regions or ((tidy_name(region),) if region else ()),
        level=given.level,
        size=_text(given.speed, sheet),
        label=terms_in(edition, words).label,
        per_mbps=given.per_mbps,
        scale=header.scale,
        taxed=header.taxed,
    )

"""What the columns of a table hold, seen together and as the user chose."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.names import FIELDS, MONEY, PERIODS, RECURRING, SPEEDS
from marketing_assistant.importing.fields.terms import is_charge_name
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import names_a_line
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import ImportReport, Refused, worded
from marketing_assistant.importing.structure.column import (
    WORD_FIELDS,
    Column,
    check_against_cells,
    column_of,
    is_money,
)

_RANGE = re.compile(r"以[上下内]|[≥≤<>＜＞]|[\dMG兆)）]\s*[-~～—至到]\s*\d")
_REPEATABLE = (*MONEY, "advantages", "story", "remark", "variant", "terms", "attribute")


def read_columns(
    table: SheetTable, words: SheetVocabulary, chosen: Mapping[str, str | None], report: ImportReport
) -> list[Column]:
    width = max([len(table.headers), *(len(row.cells) for row, _ in table.rows)])
    every = (column_of(table, index, words) for index in range(width))
    merged = {at + 1 for at, (left, right) in enumerate(pairwise(table.headers)) if left == right}
    columns = [each for each in every if each.samples or (each.header and each.index not in merged)]
    for column in columns:
        check_against_cells(column, words)
        if column.key in chosen:
            if chosen[column.key] not in (*FIELDS, None):
                raise Refused("unknown_field", field=chosen[column.key])
            column.field, column.guessed, column.chosen = chosen[column.key], False, True
    _find_prices(columns, words)
    _find_charge_names(columns, words)
    _find_variant(columns, words)
    _find_name(columns, words, any(names_a_line(each.title, words) for each in table.section.outwards))
    _find_other_direction(columns)
    _keep_one_of_each(table, columns, report)
    for column in columns:
        if column.field in PERIODS and column.guessed and not column.terms.says_when:
            column.guess("price")
        elif column.field in PERIODS and (column.chosen or not column.terms.says_when):
            column.terms = replace(column.terms, period=column.field)
    return columns


def _find_prices(columns: list[Column], words: SheetVocabulary) -> None:
    """Figures under an edition's name are prices, and so are any beside a tier that has no other."""
    fields = {column.field for column in columns}
    tiers_alone = not fields.isdisjoint(SPEEDS) and fields.isdisjoint((*MONEY, "list_price", "name"))
    by_addresses = r"\d|不?含" if tiers_alone else r"\d"
    for column in columns:
        unknown = column.field is None or (column.guessed and column.field in (*WORD_FIELDS, "speed"))
        unknown = unknown or (column.field == "static_ips" and bool(re.match(by_addresses, column.header)))
        unknown = unknown or (column.field == "dedicated" and any(len(cell) > 1 for cell in column.samples))
        if (
            unknown
            and (column.header or len(columns) == 2)
            and column.samples
            and column.mostly(lambda cell: is_money(cell, words))
        ):
            edition = words.mentions("edition_word", column.label) or words.mentions("line", column.label)
            edition = edition or (
                words.says("like_a_place", column.label) and any(c.terms.regions for c in columns)
            )
            others = any(each.field in SPEEDS for each in columns if each is not column)
            if others and (edition or (tiers_alone and column.field is None)):
                column.guess("price")
    if fields.isdisjoint(RECURRING):
        for column in columns:
            priced = column.mostly(lambda cell: "元/" in cell or words.mentions("price_in_cell", cell))
            if column.field in ("remark", "advantages") and re.search("[费价]", column.header) and priced:
                column.guess("price")
            plans = column.field in ("name", "variant") and not fields.isdisjoint(SPEEDS)
            if plans and column.mostly(lambda cell: is_figure(cell) and "元" in cell):
                column.guess("price")
    if "monthly" not in fields:
        for column in columns:
            if column.field == "list_price":
                column.guess("price")


def _find_charge_names(columns: list[Column], words: SheetVocabulary) -> None:
    """Beside speeds, a column of words such as 月租 and 初装费 says what each row's amounts are."""
    for column in columns if any(each.field in SPEEDS for each in columns) else ():
        named = column.field in WORD_FIELDS and all(is_charge_name(cell, words) for cell in column.samples)
        if named and not all(words.says("fee", cell) for cell in column.samples):
            column.guess("terms")


def _find_variant(columns: list[Column], words: SheetVocabulary) -> None:
    """A column of kinds that are no categories, beside speeds with no name, holds editions."""
    fields = {column.field for column in columns}
    sized = not fields.isdisjoint(SPEEDS) or any(column.terms.size for column in columns)
    for column in columns:
        if column.field == "category" and column.samples and not any(map(words.category, column.samples)):
            if "费" in column.header:
                column.guess("ignored")
            elif "name" not in fields and sized:
                column.guess("variant")
    first = columns[0] if columns else None
    if first and sized and "name" not in fields and first.field is None and not first.header:
        first.guess("variant" if first.mostly(str.isalpha) else None)


def _find_name(columns: list[Column], words: SheetVocabulary, titled: bool) -> None:
    """A table of prices with no header for the name has it in a column of series, variants or other words."""
    fields = {column.field for column in columns}
    if "name" in fields or fields.isdisjoint((*RECURRING, "one_off")):
        return
    first = columns[0]
    labels = first.field == "static_ips" or (first.field == "price" and not first.mostly(is_figure))
    if labels and not first.chosen and not first.terms.says_when and fields.isdisjoint(SPEEDS):
        first.guess("name")
        return
    last_price = max(column.index for column in columns if column.field in (*RECURRING, "one_off"))
    for field in ("series", "variant", None):
        for column in columns:
            if column.field != field or column.chosen or column.index > last_price:
                continue
            distinct = 2 * len(set(column.samples)) > len(column.samples)
            tiers = column.mostly(lambda cell: is_figure(cell) or words.says("edition", cell))
            lines = column.mostly(lambda cell: names_a_line(cell, words))
            free = distinct and (not titled or fields.isdisjoint(SPEEDS))
            if not tiers and (field == "series" or lines or free):
                column.guess("name")
                return


def _find_other_direction(columns: list[Column]) -> None:
    """Beside a column for one direction, a vaguely named speed column is the other."""
    fields = [column.field for column in columns]
    missing = [field for field in ("uplink_mbps", "downlink_mbps") if field not in fields]
    if len(missing) == 1 and fields.count("speed") == 1:
        column = columns[fields.index("speed")]
        if column.mostly(lambda cell: is_figure(cell) and "/" not in cell):
            column.guess(missing[0])


def _keep_one_of_each(table: SheetTable, columns: list[Column], report: ImportReport) -> None:
    """Of several columns for a field that has one value, one is read, and the user is told which."""
    for field in FIELDS:
        rivals = [column for column in columns if column.field == field]
        if len(rivals) < 2 or field in _REPEATABLE:
            continue
        best = max(rivals, key=_merit)
        for column in rivals:
            if column is best:
                continue
            if field == "name" and not column.chosen and column.samples != best.samples:
                column.guess("variant" if column.index > best.index else "series")
                continue
            column.field, column.guessed = "ignored", False
            if column.samples and column.samples != best.samples:
                best.guessed = not best.chosen
                label = worded(f"field.{field}")
                report.warn(table.head, "rivals", field=label, used=best.header, left=column.header)


def _merit(column: Column) -> tuple[int, ...]:
    variety = len(set(column.samples)) if column.field == "name" else 0
    ranges = column.field in SPEEDS and any(_RANGE.search(cell) for cell in column.samples)
    return column.chosen, bool(column.samples), not ranges, not column.guessed, variety

"""What each column of a table holds: by its header, by its cells, or as the user chose."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from marketing_assistant.frozen import Language
from marketing_assistant.importing.draft import ColumnReading
from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.floors import announces_floors, has_figure
from marketing_assistant.importing.fields.vocabulary import PRICES, Meaning, SheetVocabulary, fold
from marketing_assistant.importing.layout.tables import SheetTable, stem
from marketing_assistant.importing.readers.rows import ImportReport, Refused, worded
from marketing_assistant.wording import say

TEMPLATE_FIELDS = (
    *("name", "scenario", "category", "monthly", "yearly", "one_off", "uplink_mbps", "downlink_mbps"),
    *("static_ips", "retention_days", "contract_months", "valid_until", "advantages", "story"),
    *("two_year", "dedicated", "parents", "floor"),
)
FIELDS = (
    *TEMPLATE_FIELDS,
    "price",
    "period",
    "speed",
    "series",
    "variant",
    "status",
    "remark",
    "question",
    "answer",
)
RECURRING = (*PRICES, "price")
TIERS = ("variant", "speed", "downlink_mbps", "uplink_mbps", "retention_days")
_NUMERIC = (*RECURRING, "one_off", "uplink_mbps", "downlink_mbps", "speed", "retention_days")
_REPEATABLE = ("one_off", "advantages", "story", "remark", "variant")
_LABELS = ("name", "scenario", "category")
_SAMPLE = 50


def field_label(field: str | None, language: Language) -> str:
    """The name of a field, which in Chinese is also the template's header."""
    return say(language, f"importing.field.{field or 'none'}")


@dataclass
class Column:
    key: str
    index: int
    header: str
    samples: list[str]
    field: str | None
    guessed: bool
    chosen: bool = False
    secret: bool = False
    """It may hold floor prices, whatever it is read as."""

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.samples) > 0.6 * len(self.samples)

    def guess(self, field: str | None) -> None:
        if not self.chosen and field != self.field:
            self.field, self.guessed = field, field is not None

    def reading(self, table: SheetTable) -> ColumnReading:
        title = next((section.title for section in table.section.outwards if section.title), "")
        return ColumnReading(
            key=self.key,
            table=f"{title} {table.head.place.zh}".strip()
            if title != table.head.sheet
            else table.head.place.zh,
            header=self.header,
            field=self.field if self.field in FIELDS else None,
            guessed=self.guessed and self.field in FIELDS,
            example=self.samples[0][:40] if self.samples else "",
        )


def read_columns(
    table: SheetTable, words: SheetVocabulary, chosen: Mapping[str, str | None], report: ImportReport
) -> list[Column]:
    width = max([len(table.headers), *(len(row.cells) for row, _ in table.rows)])
    every = (_column(table, index, words) for index in range(width))
    columns = [column for column in every if column.header or column.samples]
    for column in columns:
        _check_against_cells(column, words)
        if column.key in chosen:
            if chosen[column.key] not in (*FIELDS, None):
                raise Refused("unknown_field", field=chosen[column.key])
            column.field, column.guessed, column.chosen = chosen[column.key], False, True
    _hide_floor_table(table, columns, words)
    _find_name(columns, words)
    _find_other_direction(columns)
    _settle_rivals(table, columns, words, report)
    return columns


def _column(table: SheetTable, index: int, words: SheetVocabulary) -> Column:
    header = table.headers[index] if index < len(table.headers) else ""
    samples = []
    for row, _ in table.rows:
        if not words.says("blank", row.at(index)) and not words.says("total", row.at(index)):
            samples.append(row.at(index))
            if len(samples) == _SAMPLE:
                break
    field, listed = _meaning(header, words)
    key = f"{table.head.sheet or table.head.page or ''}!{table.head.number}{table.part}:{index + 1}"
    return Column(key, index, header.replace("\n", " "), samples, field, not listed, secret=field == "floor")


def _meaning(header: str, words: SheetVocabulary) -> Meaning:
    """Of a header in two rows, the lower decides unless it is vague or the upper says "floor"."""
    whole, lower = words.meaning(header), words.meaning(header.rpartition("\n")[2])
    if whole.field == "floor" or not lower.listed or lower.field in ("price", "speed", "ignored"):
        return whole
    return lower


def _check_against_cells(column: Column, words: SheetVocabulary) -> None:
    """Cells overrule a guess at the header, and tell apart what teams call by the same word."""
    if not column.samples or column.field in ("floor", "ignored", "unread"):
        return
    if by_cells := _field_by_cells(column, words):
        column.guess(by_cells)
    elif column.guessed and column.field in _NUMERIC:
        if not any(
            re.search(r"\d", cell) or is_tier(cell) or words.is_no_price(cell) for cell in column.samples
        ):
            column.guess(None)
    elif column.guessed and column.field in _LABELS and column.mostly(str.isdigit):
        column.guess(None)


def _field_by_cells(column: Column, words: SheetVocabulary) -> str | None:
    """Each test of the cells, with the readings of the header that it may overrule."""
    vague = (None, "category", "scenario", *(("variant", "parents", "remark") if column.guessed else ()))
    unsure_name = ("name",) if column.guessed else ()
    tests: list[tuple[str, tuple[str | None, ...], Callable[[str], object]]] = [
        ("category", (*vague, *unsure_name), lambda cell: fold(cell) in words.categories),
        ("scenario", vague, lambda cell: all(map(words.is_scenario, words.words["separator"].split(cell)))),
        ("retention_days", (None, "variant"), lambda cell: re.fullmatch(r"\D{0,4}\d+天\D{0,4}", fold(cell))),
        (
            "speed",
            (None, "variant"),
            lambda cell: is_tier(cell) or re.match(r"([上下]行)?\d+[mg兆]", fold(cell)),
        ),
        ("price", (None,), lambda cell: is_figure(cell) and re.search("[元¥]", fold(cell))),
        ("dedicated", (None, "category"), lambda cell: fold(cell) in ("独享", "共享")),
        ("contract_months", ("valid_until",), lambda cell: re.fullmatch(r"\w{1,2}(个月|年)", fold(cell))),
    ]
    return next((field for field, over, test in tests if column.field in over and column.mostly(test)), None)


def _hide_floor_table(table: SheetTable, columns: list[Column], words: SheetVocabulary) -> None:
    """Under a title such as 内部底价, with no column of that name, the prices are the floor prices."""
    titles = [table.lead, *(section.title for section in table.section.outwards)]
    if any(announces_floors(title, words) for title in titles) and not any(c.secret for c in columns):
        for column in columns:
            if column.field in (*RECURRING, "unread", None) and any(map(has_figure, column.samples)):
                column.secret = True
                column.guess("floor")


def _find_name(columns: list[Column], words: SheetVocabulary) -> None:
    """A table of prices with no header for the name has it in a column of series, variants or other words."""
    fields = {column.field for column in columns}
    if "name" in fields or fields.isdisjoint(RECURRING):
        return
    for field in ("series", "variant", None):
        for column in columns:
            if column.field != field or column.chosen:
                continue
            distinct = field == "series" or 2 * len(set(column.samples)) > len(column.samples)
            tiers = column.mostly(lambda cell: is_figure(cell) or words.says("edition", cell))
            if distinct and not tiers:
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


def _settle_rivals(
    table: SheetTable, columns: list[Column], words: SheetVocabulary, report: ImportReport
) -> None:
    """Of several columns for one field, one is read, and the user is told which."""
    for field in FIELDS:
        rivals = [column for column in columns if column.field == field]
        if len(rivals) < 2 or field in _REPEATABLE:
            continue
        best = max(rivals, key=lambda column: _merit(column, words))
        for column in rivals:
            if column is best:
                continue
            if field == "name" and not column.chosen:
                column.guess("variant" if column.index > best.index else "series")
                continue
            column.field, column.guessed = "ignored", False
            if column.samples and column.samples != best.samples:
                best.guessed = not best.chosen
                label = worded(f"field.{field}")
                report.warn(table.head, "rivals", field=label, used=best.header, left=column.header)


def _merit(column: Column, words: SheetVocabulary) -> tuple[int, ...]:
    current = words.mentions("preferred", column.header) - words.mentions("superseded", column.header)
    if column.field == "floor":
        current = -2 * words.mentions("not_a_floor", column.header) - words.mentions("yearly", column.header)
    variety = len(set(column.samples)) if column.field == "name" else 0
    return column.chosen, bool(column.samples), current, not column.guessed, variety


def is_price_table(table: SheetTable, columns: list[Column], words: SheetVocabulary) -> bool:
    """It has prices, and names or else tiers under a title or a kind of line to name them by."""
    fields = {column.field for column in columns}
    titled = any(stem(section.title, words) for _, own in table.rows[:1] for section in own.outwards)
    kinds = any(
        column.field == "category" and not column.mostly(lambda cell: fold(cell) in words.categories)
        for column in columns
    )
    named = "name" in fields or (not fields.isdisjoint(TIERS) and (titled or kinds))
    return named and not fields.isdisjoint(RECURRING)

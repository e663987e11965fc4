"""What each column of a table holds: by its header, by its cells, or as the user chose."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from marketing_assistant.catalog.product import Doubt
from marketing_assistant.importing.draft import ColumnReading
from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import FIELDS, MONEY, PERIODS, RECURRING, SPEEDS
from marketing_assistant.importing.fields.terms import NO_TERMS, PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import Meaning, SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import names_a_line
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import ImportReport, Refused, worded

_NUMERIC = (*RECURRING, "one_off", *SPEEDS, "retention_days", "static_ips")
_REPEATABLE = (*MONEY, "advantages", "story", "remark", "variant", "terms", "attribute")
_LABELS = ("name", "scenario", "category")
_WORDS = (None, *_LABELS, "variant", "dedicated", "parents")
_SAMPLE = 50


@dataclass(eq=False)
class Column:
    """One column of a table's structure. Besides `FIELDS`, it may be `ignored`, `unread` or `discount`."""

    key: str
    index: int
    header: str
    samples: list[str]
    field: str | None
    guessed: bool = False
    chosen: bool = False
    terms: PriceTerms = NO_TERMS
    """For a column of money, the terms of every amount in it. Their label is its edition."""
    outer_period: str | None = None
    """The period of a header that spans this one, which its own words may overrule."""
    label: str = ""
    """The header's words that are no terms."""
    adds_up: bool = False
    """Its amounts are parts of one price, with those of the other such columns."""
    doubt: Doubt | None = None

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.samples) > 0.6 * len(self.samples)

    def guess(self, field: str | None) -> None:
        if not self.chosen and field != self.field:
            self.field, self.guessed = field, field is not None

    def reading(self, table: SheetTable) -> ColumnReading:
        title = next((section.title for section in table.section.outwards if section.title), "")
        place = table.head.place.zh
        return ColumnReading(
            key=self.key,
            table=place if title == table.head.sheet else f"{title} {place}".strip(),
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
    _find_prices(columns, words)
    _find_variant(columns, words)
    _find_name(columns, words, any(names_a_line(each.title, words) for each in table.section.outwards))
    _find_other_direction(columns)
    _keep_one_of_each(table, columns, report)
    for column in columns:
        if column.field in PERIODS and (column.chosen or not column.terms.says_when):
            column.terms = replace(column.terms, period=column.field)
    return columns


def _column(table: SheetTable, index: int, words: SheetVocabulary) -> Column:
    header = table.headers[index] if index < len(table.headers) else ""
    samples = []
    for row, _ in table.rows:
        text = row.at(index)
        if index not in row.spanned and not words.says("blank", text) and not words.says("total", text):
            samples.append(text)
            if len(samples) == _SAMPLE:
                break
    field, listed = _meaning(header, words)
    key = f"{table.head.sheet or table.head.page or ''}!{table.head.number}{table.part}:{index + 1}"
    column = Column(key, index, header.replace("\n", " "), samples, field, not listed)
    for level in header.split("\n"):
        said = terms_in(level, words)
        if said.payment and not said.period:
            column.outer_period, column.terms = column.terms.period, replace(column.terms, period=None)
        column.terms = said.over(column.terms)
    column.label, column.terms = column.terms.label, replace(column.terms, label="")
    return column


def _meaning(header: str, words: SheetVocabulary) -> Meaning:
    """Of a header in several rows, the lowest decides unless it is vague or an upper one says more."""
    whole, lower = words.meaning(header), words.meaning(header.rpartition("\n")[2])
    if whole.field in ("floor", "discount") or (
        whole.field in ("one_off", "unread") and lower.field in RECURRING
    ):
        return whole
    return whole if not lower.listed or lower.field in ("price", "speed", "ignored") else lower


def _is_money(cell: str, words: SheetVocabulary) -> bool:
    return words.is_no_price(cell) or (
        is_figure(cell) and not re.search("[mg兆天个]$|bps", fold(cell).split("元")[0])
    )


def _check_against_cells(column: Column, words: SheetVocabulary) -> None:
    """Cells overrule a guess at the header, and tell apart what teams call by the same word."""
    if not column.samples or column.field in ("floor", "unread", "discount", "attribute"):
        return
    if by_cells := _field_by_cells(column, words):
        column.guess(by_cells)
    elif column.guessed and column.field in _NUMERIC:
        figures = (
            re.search(r"[\d一二两三四五六七八九百千]", c) or words.is_no_price(c) for c in column.samples
        )
        if not any(figures) and not column.mostly(lambda cell: words.says("no", cell)):
            column.guess(None)
    elif (
        column.guessed and column.field in _LABELS and column.mostly(is_figure) and not column.mostly(is_tier)
    ):
        column.guess(None)


def _field_by_cells(column: Column, words: SheetVocabulary) -> str | None:
    """Each test of the cells, with the readings of the header that it may overrule."""
    vague = (None, "category", "scenario", *(("variant", "parents", "remark") if column.guessed else ()))
    unsure = (column.field,) if column.guessed and column.field != "ignored" else ()
    terms = column.terms
    by_terms = (*_WORDS, "contract_months", "speed", "retention_days", "period", "payment", "region")
    by_terms += ("static_ips", "uplink_mbps", "downlink_mbps") if terms.period and column.guessed else ()
    headed = (terms.says_when or terms.size) and words.meaning(column.header).listed is False

    def is_terms(cell: str) -> bool:
        said = terms_in(cell, words)
        stated = (said.says_when or said.level in ("list", "offer")) and not re.search("折(?!后)", cell)
        return (
            stated and said.period != "one_off" and not said.label and not said.size and not is_figure(cell)
        )

    def is_speed(cell: str) -> object:
        return (is_tier(cell) and "天" not in cell) or re.match(
            r"([上下]行)?[\d.]+([-~]\d+)?[mg兆](?!.*\d元)", fold(cell)
        )

    sizes = (None, "variant", *(set(unsure) - {*SPEEDS, "name", "raises_uplink_to"}))
    tests: list[tuple[str, tuple[str | None, ...], Callable[[str], object]]] = [
        ("price", by_terms if headed else (), lambda cell: _is_money(cell, words)),
        ("category", (*vague, *(set(unsure) & {"name"})), lambda cell: fold(cell) in words.categories),
        ("scenario", vague, lambda cell: all(map(words.is_scenario, words.words["separator"].split(cell)))),
        ("retention_days", (None, "variant"), lambda cell: re.fullmatch(r"\D{0,4}\d+天\D{0,4}", fold(cell))),
        ("speed", sizes if not words.mentions("volume", column.header) else (), is_speed),
        (
            "price",
            (None,),
            lambda cell: re.search(r"\d[万千]?元|¥\d", fold(cell)) and (is_figure(cell) or not column.header),
        ),
        ("dedicated", (None, "category"), lambda cell: fold(cell) in ("独享", "共享")),
        ("contract_months", ("valid_until",), lambda cell: re.fullmatch(r"\w{1,2}(个月|年)", fold(cell))),
        ("min_quantity", ("ignored",), lambda cell: terms_in(cell, words).min_quantity),
        ("terms", (*_WORDS, *(set(unsure) & {"price", "one_off", "remark"})), is_terms),
    ]
    return next((field for field, over, test in tests if column.field in over and column.mostly(test)), None)


def _find_prices(columns: list[Column], words: SheetVocabulary) -> None:
    """Figures under an edition's name are prices, and so are any beside a tier that has no other."""
    fields = {column.field for column in columns}
    tiers_alone = not fields.isdisjoint(SPEEDS) and fields.isdisjoint((*MONEY, "list_price", "name"))
    for column in columns:
        unknown = column.field is None or (column.guessed and column.field in (*_WORDS, "speed"))
        if (
            unknown
            and column.header
            and column.samples
            and column.mostly(lambda cell: _is_money(cell, words))
        ):
            edition = words.mentions("edition_word", column.label) or words.mentions("line", column.label)
            others = any(each.field in SPEEDS for each in columns if each is not column)
            if others and (edition or (tiers_alone and column.field is None)):
                column.guess("price")
    if "monthly" not in fields:
        for column in columns:
            if column.field == "list_price":
                column.guess("price")


def _find_variant(columns: list[Column], words: SheetVocabulary) -> None:
    """A column of kinds that are no categories, beside speeds with no name, holds editions."""
    fields = {column.field for column in columns}
    for column in columns:
        if column.field == "category" and column.samples and not any(map(words.category, column.samples)):
            if "费" in column.header:
                column.guess("ignored")
            elif "name" not in fields and not fields.isdisjoint(SPEEDS):
                column.guess("variant")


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
    return column.chosen, bool(column.samples), not column.guessed, variety

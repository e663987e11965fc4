"""What one column holds, by its own header and cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from marketing_assistant.catalog.product import Doubt
from marketing_assistant.importing.draft import ColumnReading
from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import FIELDS, PERIODS, RECURRING, SPEEDS
from marketing_assistant.importing.fields.terms import NO_TERMS, PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import Meaning, SheetVocabulary, fold
from marketing_assistant.importing.layout.tables import SheetTable

_NUMERIC = (*RECURRING, "one_off", *SPEEDS, "retention_days", "static_ips")
_LABELS = ("name", "scenario", "category")
WORD_FIELDS = (None, *_LABELS, "variant", "dedicated", "parents")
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
    asked: bool = False
    """A question covers what its amounts are, whether or not it has been answered."""
    is_spare: bool = False
    """It is left out, though its figures may be prices."""

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.samples) > 0.6 * len(self.samples)

    def guess(self, field: str | None) -> None:
        if not self.chosen and field != self.field:
            self.field, self.guessed = field, field is not None

    def reading(self, table: SheetTable) -> ColumnReading:
        title = next((section.title for section in table.section.outwards if section.title), "")
        place = table.head.place.zh
        # 一年期 sounds like a yearly price, but only the amounts tell which period it is.
        is_open = self.guessed and self.field in PERIODS and not (self.terms.period or self.terms.payment)
        return ColumnReading(
            key=self.key,
            table=place if title == table.head.sheet else f"{title} {place}".strip(),
            header=self.header,
            field="price" if is_open else self.field if self.field in FIELDS else None,
            guessed=self.guessed and self.field in FIELDS,
            example=self.samples[0][:40] if self.samples else "",
        )


def column_of(table: SheetTable, index: int, words: SheetVocabulary) -> Column:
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
    if whole.field == "one_off" and re.search("元/[月年]", fold(header)):
        return Meaning("price")
    if whole.field in ("floor", "discount") or (
        whole.field in ("one_off", "unread") and lower.field in RECURRING
    ):
        return whole
    return whole if not lower.listed or lower.field in ("price", "speed", "ignored") else lower


def is_money(cell: str, words: SheetVocabulary) -> bool:
    return words.is_no_price(cell) or (
        is_figure(cell) and not re.search("[mg兆天个]$|bps", fold(cell).split("元")[0])
    )


def check_against_cells(column: Column, words: SheetVocabulary) -> None:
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
        column.guessed
        and column.field in (*_LABELS, "region")
        and column.mostly(is_figure)
        and not column.mostly(is_tier)
    ):
        column.guess(None)


def _field_by_cells(column: Column, words: SheetVocabulary) -> str | None:
    """Each test of the cells, with the readings of the header that it may overrule."""
    vague = (None, "category", "scenario", *(("variant", "parents", "remark") if column.guessed else ()))
    unsure = (column.field,) if column.guessed and column.field != "ignored" else ()
    terms = column.terms
    by_terms: tuple[str | None, ...] = (
        *WORD_FIELDS,
        "contract_months",
        "speed",
        "retention_days",
        "period",
        "payment",
        "region",
    )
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
            r"([上下]行)?[\d.]+([-~]\d+)?[mg兆](?!.*\d元|(及?以上)?[送赠])", fold(cell)
        )

    sizes = (None, "variant", *(set(unsure) - {*SPEEDS, "name", "raises_uplink_to"}))
    tests: list[tuple[str, tuple[str | None, ...], Callable[[str], object]]] = [
        ("price", by_terms if headed else (), lambda cell: is_money(cell, words)),
        ("category", (*vague, *(set(unsure) & {"name"})), lambda cell: fold(cell) in words.categories),
        ("scenario", vague, lambda cell: all(map(words.is_scenario, words.words["separator"].split(cell)))),
        ("retention_days", (None, "variant"), lambda cell: re.fullmatch(r"\D{0,4}\d+天\D{0,4}", fold(cell))),
        ("speed", sizes if not words.mentions("volume", column.header) else (), is_speed),
        (
            "price",
            (None,),
            lambda cell: re.search(r"\d[万千]?元|¥\d", fold(cell)) and (is_figure(cell) or not column.header),
        ),
        ("name", ("one_off", "price", "payment"), lambda cell: words.says("fee", cell)),
        ("remark", (None, *(set(unsure) & {"name", "variant"})), lambda cell: re.match(r"\D{2}\d+%$", cell)),
        ("dedicated", (None, "category"), lambda cell: fold(cell) in ("独享", "共享")),
        ("contract_months", ("valid_until",), lambda cell: re.fullmatch(r"\w{1,2}(个月|年)", fold(cell))),
        ("min_quantity", ("ignored",), lambda cell: terms_in(cell, words).min_quantity),
        ("terms", (*WORD_FIELDS, "speed", *(set(unsure) & {"price", "one_off", "remark"})), is_terms),
    ]
    return next((field for field, over, test in tests if column.field in over and column.mostly(test)), None)

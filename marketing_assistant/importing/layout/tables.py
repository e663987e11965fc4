"""Finding the tables of a sheet, and the titles and notes that govern their rows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import RECURRING
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import Outline, SheetSection, is_title, unnumbered
from marketing_assistant.importing.readers.rows import Row, Sheet

if TYPE_CHECKING:
    from marketing_assistant.importing.structure.column import Column

_UNIT = re.compile(r"\(?([万千]?元(/.{1,3})*|[mg](bps|b)?|兆|个|天|个?月)\)?")


@dataclass(eq=False)
class SheetTable:
    head: Row
    headers: list[str]
    section: SheetSection
    rows: list[tuple[Row, SheetSection]] = field(default_factory=list)
    lead: str = ""
    """The note just above the header."""
    part: str = ""
    """Tells apart tables that stand side by side."""
    delimited: bool = False
    columns: "list[Column] | None" = None
    """Its structure, where that was given and need not be derived."""

    def with_notes(self, notes: list[str]) -> "SheetTable":
        """The table in an untitled section that no other table sees, so that the notes are its alone."""
        own = SheetSection("", self.section, notes=notes, has_rows=True)
        rows = [(row, own if section is self.section else section) for row, section in self.rows]
        return replace(self, section=own, rows=rows) if notes else self


@dataclass
class Paragraph:
    row: Row
    text: str
    section: SheetSection
    is_title: bool


def header_field(header: str, words: SheetVocabulary) -> str | None:
    """A header's field before its cells are seen. One that only gives terms, such as 市区, is a price."""
    found = words.meaning(header)
    if found.field in (None, "contract_months") and not found.listed and terms_in(header, words).says_when:
        return "price"
    return found.field


class Layout:
    """Reads a sheet from top to bottom into `blocks`."""

    def __init__(self, sheet: Sheet, words: SheetVocabulary, given: Mapping[int, SheetTable]) -> None:
        """`given` has the tables that are already known, by the `id` of the row that stands for each."""
        self.blocks: list[SheetTable | Paragraph] = []
        self._words, self._sheet = words, sheet
        self._outline = Outline(sheet.name, words)
        self._table: SheetTable | None = None
        self._fields: list[str | None] = []
        self._interrupted = False
        for row in sheet.rows:
            if table := given.get(id(row)):
                self._place(table)
            else:
                self._take(row)

    @property
    def _section(self) -> SheetSection:
        return self._outline.current

    def _place(self, table: SheetTable) -> None:
        table.section, self._section.has_rows, self._table = self._section, True, None
        table.rows = [(row, self._section) for row, _ in table.rows]
        self.blocks.append(table)

    def _take(self, row: Row) -> None:
        table = self._table
        apart = self._interrupted or row.after_gap
        self._interrupted = False
        if table and not table.rows and not apart and self._continues_header(table, row):
            self._extend_header(table, row)
        elif self._is_prose(row, apart):
            self._take_prose(row)
        elif table is None or self._starts_table(table, row, apart):
            self._start_table(row)
        else:
            table.rows.append((row, self._section))
            self._section.has_rows = True

    def _is_prose(self, row: Row, apart: bool) -> bool:
        filled = row.filled
        if len(filled) < 2:
            return apart or not self._is_bare_entry(row)
        if self._words.says("note", filled[0]) and len(set(filled)) == 2:
            return True
        if all(re.match(r"[^:：\d]{1,8}[:：].", cell) for cell in filled) and "answer" not in self._fields:
            return True
        if len(filled) == 2 and re.match(r"[(（]?单位[:：]", filled[1]):
            return True
        by_speed = "name" not in self._fields and "speed" in self._fields
        alone = by_speed or ((apart or self._table is None) and not self._has_values(row))
        if len(filled) == 2 and alone and self._words.says("fee", filled[0]) and "元" in filled[1]:
            return not re.search(r"[(（]元", filled[1]) and bool(re.search(r"\d", filled[1]))
        is_open = self._words.mentions("unknown_fee", filled[-1])
        if len(filled) == 2 and alone and self._words.says("fee", filled[0]) and is_open:
            return True
        if len(filled) != 2 or self._words.meaning(filled[1]).listed:
            return False
        label = self._words.meaning(filled[0])
        if label == ("name", True) and not terms_in(filled[1], self._words).says_when:
            return self._words.mentions("line", filled[1]) and header_field(filled[1], self._words) != "speed"
        return label.field == "scenario" and bool(self._words.scenarios(filled[1])[0])

    def _is_bare_entry(self, row: Row) -> bool:
        """Whether a row of one cell is a product or question with the rest left out, and not a title."""
        if self._table is None or row.spanned or len(row.cells) < 2 or not row.filled:
            return False
        text = row.filled[0]
        at = row.cells.index(text)
        column = self._fields[at] if at < len(self._fields) else None
        if self._words.says("note", text):
            return False
        if column != "question" and self._words.mentions("chapter", text):
            return False
        if column == "name":
            return "。" not in text and bool(re.search(r"\d+\s*[MG兆天]", text))
        return column in ("question", "floor", *RECURRING)

    def _take_prose(self, row: Row) -> None:
        filled = row.filled
        glue = "：" if len(filled) == 2 and not re.search("[:：]", filled[0]) else " "
        text = glue.join(filled)
        titled = row.level is not None or is_title(text, self._words)
        if titled:
            self._outline.open(text, row.level)
        else:
            self._section.notes.append(text)
        self.blocks.append(Paragraph(row, text, self._section, titled))
        self._interrupted = True

    def _has_values(self, row: Row) -> bool:
        """Whether a row holds what no header would."""
        if any(cell.isdigit() or re.search(r"(?<![\d(（])\d+元/", cell[:200]) for cell in row.cells):
            return True
        return any(
            (is_figure(cell) and not is_tier(cell)) or self._words.says("on_request", cell)
            for cell in row.filled
            if not self._words.meaning(cell).listed
        )

    def _starts_table(self, table: SheetTable, row: Row, apart: bool) -> bool:
        if apart and len(row.cells) != len(table.head.cells) and not self._sheet.delimited:
            return True
        if apart and self._has_values(row) and not self._lines_up(table, row):
            return True
        if self._has_values(row):
            return False
        meanings = [self._words.meaning(cell) for cell in row.filled if not re.search("[？?。]", cell)]
        listed = {meaning.field for meaning in meanings if meaning.listed}
        known = [meaning.field for meaning in meanings if meaning.field]
        if len(listed) >= 2 and len(meanings) <= 2 * len(known):
            return True
        prices = [row.at(at) for at, name in enumerate(self._fields) if name in RECURRING]
        if not prices:
            is_empty = not table.rows and "discount" not in self._fields
            return "answer" not in self._fields and (apart or (len(set(known)) >= 2 and is_empty))
        wordy = any(not re.search(r"\d", cell) and not self._words.is_no_price(cell) for cell in prices)
        if apart:
            return wordy or bool(listed) or any(self._is_label(cell) for cell in prices)
        return wordy and (len(set(known)) > 2 or "floor" in known)

    def _lines_up(self, table: SheetTable, row: Row) -> bool:
        """Whether a row after a break has the shape of the table's rows, and so goes on with it."""
        if not table.rows:
            return True
        last = table.rows[-1][0]
        tiers = [at for at, cell in enumerate(last.cells) if is_tier(cell)]
        sized = (
            not tiers or any(is_tier(row.at(at)) or not row.at(at) for at in tiers) or "name" in self._fields
        )
        title = terms_in(unnumbered(self._section.title), self._words).period
        of_fees = "one_off" in self._fields and set(self._fields).isdisjoint(RECURRING)
        above = terms_in(unnumbered(table.rows[-1][1].title), self._words).period
        fees = [of_fees or above == "one_off", title == "one_off"]
        if (title or fees[0]) and self._section is not table.rows[-1][1] and fees[0] != fees[1]:
            return False
        prose = any(is_figure(cell) and len(row.at(at)) > 12 for at, cell in enumerate(last.cells))
        return sized and not prose and 2 * len(row.filled) >= len(last.filled)

    def _is_label(self, cell: str) -> bool:
        """Whether a cell with a digit heads a column, as 100M and 签约2年 do."""
        return is_tier(cell) or (terms_in(cell, self._words).says_when and not re.search(r"\d元|\d{3}", cell))

    def _start_table(self, row: Row) -> None:
        headless = self._has_values(row)
        headers = [""] * len(row.cells) if headless else [" ".join(cell.split()) for cell in row.cells]
        above = self.blocks[-1] if self.blocks else None
        lead = above.text if isinstance(above, Paragraph) else ""
        self._table = SheetTable(row, headers, self._section, lead=lead, delimited=self._sheet.delimited)
        self._fields = [header_field(header, self._words) for header in headers]
        self.blocks.append(self._table)
        if headless:
            self._table.rows.append((row, self._section))

    def _continues_header(self, table: SheetTable, row: Row) -> bool:
        """Whether the row holds the units, or the parts of headers that span several columns."""
        lowest = [header.rpartition("\n")[2] for header in table.headers] + [""] * len(row.cells)
        new = [
            (at, cell) for at, cell in enumerate(row.cells) if cell and " ".join(cell.split()) != lowest[at]
        ]
        if not new or not any(table.headers) or self._has_values(row):
            return False
        if all(_UNIT.fullmatch(fold(cell)) for _, cell in new):
            return True
        above = [*table.headers, *[""] * len(row.cells)]
        grouped = any(at and above[at] in ("", above[at - 1]) for at, _ in new)
        labels = sum(bool(header_field(cell, self._words)) or is_tier(cell) for _, cell in new)
        carried = len(new) < sum(map(bool, table.headers)) + sum(not above[at] for at, _ in new)
        priced = any(re.search(r"\d元|\d{3}(?![\dMG兆])", cell) for _, cell in new)
        under_prices = carried and not priced and not set(self._fields).isdisjoint(RECURRING)
        whole = len(row.filled) > 2 and 2 * labels > len(new) and not priced
        # Words under a merged header, beside a header that is merged down, can only be its parts.
        merged = (
            table.head.spanned and len(new) < len(row.filled) and not re.search(r"\d", "".join(row.cells))
        )
        return (
            grouped
            and len(new) > 1
            and (bool(merged) or under_prices or whole or (carried and 2 * labels >= len(new)))
        )

    def _extend_header(self, table: SheetTable, row: Row) -> None:
        table.headers += [""] * (len(row.cells) - len(table.headers))
        group, worded, by_period = "", "", {"月", "年"} <= set(row.cells)
        for at, upper in enumerate(table.headers):
            lower = " ".join(row.at(at).split())
            lower = f"包{lower}" if by_period and lower in ("月", "季", "半年", "年") else lower
            group = (upper or group) if lower else ""
            if lower and lower != upper.rpartition("\n")[2]:
                unit = _UNIT.fullmatch(fold(lower)) and not lower.startswith(("(", "（"))
                worded = worded if unit else group  # Beside 速率 under one title, 元/月 is a header too.
                is_unit = unit and not (group and group == worded)
                table.headers[at] = f"{group}({lower})" if is_unit else f"{group}\n{lower}".strip()
        self._fields = [header_field(header, self._words) for header in table.headers]

"""Finding the tables of a sheet, and the titles and notes that govern their rows."""

import re
from dataclasses import dataclass, field

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.vocabulary import PRICES, SheetVocabulary, fold
from marketing_assistant.importing.readers.rows import Row, Sheet

_UNMARKED = 10
"""The level of a title that is not marked as a heading: below all that are."""
_MAX_TITLE = 40
_SENTENCE_MARK = re.compile(r"[。；;，,？?！!:：]|\d\s*元|^[-*•]\s")
_UNIT = re.compile(r"\(?([万千]?元(/.{1,3})*|[mg](bps|b)?|兆|个|天|个?月)\)?")


@dataclass(eq=False)
class SheetSection:
    """The rows under one title."""

    title: str
    parent: "SheetSection | None" = None
    level: int = -1
    notes: list[str] = field(default_factory=list)
    has_rows: bool = False

    @property
    def marked(self) -> bool:
        return 0 <= self.level < _UNMARKED

    @property
    def outwards(self) -> list["SheetSection"]:
        return [self, *(self.parent.outwards if self.parent else ())]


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


@dataclass
class Paragraph:
    row: Row
    text: str
    section: SheetSection
    is_title: bool


def stem(title: str, words: SheetVocabulary) -> str:
    """A title without its numbering and words such as 资费表; empty where nothing else is in it."""
    noise = words.words["title_noise"]
    left = noise.sub("", noise.sub("", title).strip()).strip(" :：-—")
    return "" if words.says("generic_title", left) else left


class Layout:
    """Reads a sheet from top to bottom into `blocks`."""

    def __init__(self, sheet: Sheet, words: SheetVocabulary) -> None:
        self.blocks: list[SheetTable | Paragraph] = []
        self._words, self._sheet = words, sheet
        self._section = SheetSection(sheet.name)
        self._table: SheetTable | None = None
        self._fields: list[str | None] = []
        self._interrupted = False
        for row in sheet.rows:
            self._take(row)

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
        if self._words.says("note", filled[0]) and len(filled) == 2:
            return True
        if all(re.match(r"[^:：\d]{1,8}[:：].", cell) for cell in filled) and "answer" not in self._fields:
            return True
        labelled = len(filled) == 2 and self._words.meaning(filled[0]).field == "scenario"
        return (
            labelled
            and not self._words.meaning(filled[1]).listed
            and bool(self._words.scenarios(filled[1])[0])
        )

    def _is_bare_entry(self, row: Row) -> bool:
        """Whether a row of one cell is a product or question with the rest left out, and not a title."""
        if self._table is None or row.spanned or len(row.cells) < 2 or not row.filled:
            return False
        text = row.filled[0]
        at = row.cells.index(text)
        column = self._fields[at] if at < len(self._fields) else None
        if self._words.says("note", text):
            return False
        if column == "name":
            return "。" not in text and bool(re.search(r"\d+\s*[MG兆天]", text))
        return column in ("question", "floor", "price", *PRICES)

    def _take_prose(self, row: Row) -> None:
        filled = row.filled
        glue = "：" if len(filled) == 2 and not re.search("[:：]", filled[0]) else " "
        text = glue.join(filled)
        is_title = row.level is not None or self._is_title(text)
        if is_title:
            self._open_section(text, row.level)
        else:
            self._section.notes.append(text)
        self.blocks.append(Paragraph(row, text, self._section, is_title))
        self._interrupted = True

    def _is_title(self, text: str) -> bool:
        """Whether a line names what follows. One that leads into floor prices governs only the next block."""
        if len(text) > _MAX_TITLE or (text.endswith((":", "：")) and self._words.mentions("floor", text)):
            return False
        name = stem(text, self._words)
        return bool(name) and not _SENTENCE_MARK.search(name) and not is_figure(text)

    def _open_section(self, title: str, level: int | None) -> None:
        """Unmarked titles nest while nothing stands between them; otherwise one replaces the last."""
        parent = self._section
        if level is None:
            nests = not parent.has_rows and parent.level < _UNMARKED + 3
            level = max(_UNMARKED, parent.level + nests)
        while parent.parent and parent.level >= level:
            parent = parent.parent
        self._section = SheetSection(title, parent, level)

    def _has_values(self, row: Row) -> bool:
        """Whether a row holds what no header would."""
        if any(cell.isdigit() for cell in row.cells):
            return True
        return any(
            (is_figure(cell) and not is_tier(cell)) or self._words.says("on_request", cell)
            for cell in row.filled
            if not self._words.meaning(cell).listed
        )

    def _starts_table(self, table: SheetTable, row: Row, apart: bool) -> bool:
        if apart and len(row.cells) != len(table.head.cells) and not self._sheet.delimited:
            return True
        if self._has_values(row):
            return False
        meanings = [self._words.meaning(cell) for cell in row.filled if not re.search("[？?。]", cell)]
        listed = {meaning.field for meaning in meanings if meaning.listed}
        known = [meaning.field for meaning in meanings if meaning.field]
        if len(listed) >= 2 and len(meanings) <= 2 * len(known):
            return True
        prices = [row.at(at) for at, name in enumerate(self._fields) if name in ("price", *PRICES)]
        if not prices:
            return "answer" not in self._fields and (apart or (len(set(known)) >= 2 and not table.rows))
        wordy = any(not re.search(r"\d", cell) and not self._words.is_no_price(cell) for cell in prices)
        if apart:
            return wordy or bool(listed) or any(map(is_tier, prices))
        return wordy and (len(set(known)) > 2 or "floor" in known)

    def _start_table(self, row: Row) -> None:
        headless = self._has_values(row)
        headers = [""] * len(row.cells) if headless else [" ".join(cell.split()) for cell in row.cells]
        above = self.blocks[-1] if self.blocks else None
        lead = above.text if isinstance(above, Paragraph) else ""
        self._table = SheetTable(row, headers, self._section, lead=lead, delimited=self._sheet.delimited)
        self._fields = [self._words.meaning(header).field for header in headers]
        self.blocks.append(self._table)
        if headless:
            self._table.rows.append((row, self._section))

    def _continues_header(self, table: SheetTable, row: Row) -> bool:
        """Whether the row holds the units, or the parts of headers that span several columns."""
        new = [(at, cell) for at, cell in enumerate(row.cells) if cell and cell != table.head.at(at)]
        if not new or not any(table.headers) or self._has_values(row):
            return False
        if all(_UNIT.fullmatch(fold(cell)) for _, cell in new):
            return True
        above = [*table.headers, *[""] * len(row.cells)]
        grouped = any(at and above[at] in ("", above[at - 1]) for at, _ in new)
        labels = sum(bool(self._words.meaning(cell).field) or is_tier(cell) for _, cell in new)
        carried = len(new) < sum(map(bool, table.headers)) + sum(not above[at] for at, _ in new)
        whole = len(row.filled) > 2 and labels == len(new)
        return grouped and (carried or whole) and 2 * labels >= len(new) > 1

    def _extend_header(self, table: SheetTable, row: Row) -> None:
        table.headers += [""] * (len(row.cells) - len(table.headers))
        group = ""
        for at, upper in enumerate(table.headers):
            lower = " ".join(row.at(at).split())
            group = (upper or group) if lower else ""
            if lower and lower != upper:
                unit = _UNIT.fullmatch(fold(lower)) and not lower.startswith(("(", "（"))
                table.headers[at] = f"{group}({lower})" if unit else f"{group}\n{lower}".strip()
        self._fields = [self._words.meaning(header).field for header in table.headers]

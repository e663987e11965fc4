"""Every format is first turned into sheets of rows. A paragraph is a row of one cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from marketing_assistant.frozen import Language, Text
from marketing_assistant.importing.draft import ColumnReading, Remark
from marketing_assistant.wording import UserError, say

MAX_FILE_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_ROWS = 100_000
MAX_CELLS = 5_000_000
MAX_COLUMNS = 500
MAX_VALUE_LENGTH = 500
MAX_PAGES = 300

_INVISIBLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


@dataclass(slots=True)
class Row:
    number: int
    cells: list[str]
    """A merged cell's text stands in every cell that it covers."""
    sheet: str = ""
    page: int | None = None
    level: int | None = None
    """A heading's level."""
    after_gap: bool = False
    """Whether an empty row or the edge of a table comes before it."""
    spanned: set[int] = field(default_factory=set)
    """The cells that only continue the one to their left."""

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for at, cell in enumerate(self.cells) if cell and at not in self.spanned]

    @property
    def place(self) -> Text:
        kind = "page" if self.page else "sheet" if self.sheet else "row"
        return worded(f"place.{kind}", row=self.number, sheet=self.sheet, page=self.page)


@dataclass
class Sheet:
    name: str
    rows: list[Row]
    delimited: bool = False
    """Whether a stray separator would shift a row's cells."""


def column_index(letters: str) -> int:
    """0 for A, and 26 for AA."""
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def clean(text: str) -> str:
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()


def aligned_cells(text: str) -> list[str]:
    """A line's cells, where runs of spaces line up three or more."""
    cells = re.split(r"[ \u3000]{2,}", text)
    return cells if len(cells) > 2 and "。" not in text[:-1] else [text]


def without_gaps(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something, each knowing whether an empty one came before it."""
    kept: list[Row] = []
    gap = False
    for row in rows:
        if not any(row.cells):
            gap = True
            continue
        if len(kept) >= MAX_ROWS:
            raise Refused("too_many_rows", limit=MAX_ROWS)
        if any(row.cells[MAX_COLUMNS:]):
            raise Refused("too_many_columns", place=row.place, limit=MAX_COLUMNS)
        del row.cells[MAX_COLUMNS:]
        row.after_gap, gap = row.after_gap or gap, False
        kept.append(row)
    return kept


def _say(language: Language, key: str, values: dict[str, object]) -> str:
    own = {name: value[language] if isinstance(value, Text) else value for name, value in values.items()}
    return say(language, key, **own)


def worded(key: str, /, **values: object) -> Text:
    return Text(zh=_say("zh", f"importing.{key}", values), en=_say("en", f"importing.{key}", values))


class Refused(UserError):
    """A file that cannot be imported. `columns` is how it was read, where another reading may cure it."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(f"importing.refused.{key}", **values)
        self.columns: tuple[ColumnReading, ...] = ()

    def text(self, language: Language) -> str:
        return _say(language, self.key, self.values)

    @property
    def wording(self) -> Text:
        return Text(zh=self.text("zh"), en=self.text("en"))


@dataclass
class ImportReport:
    """What the preview shows beside the result."""

    skipped: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    faults: list[Refused] = field(default_factory=list)
    """What is wrong, and not merely unclear. It refuses a template, and costs any other file its row."""
    _said: set[tuple[str, str]] = field(default_factory=set)

    def skip(self, row: Row, key: str, /, **values: object) -> None:
        self.skipped.append(Remark(place=row.place, reason=worded(f"skipped.{key}", **values)))

    def skip_faulty(self, row: Row, fault: Refused) -> None:
        self.faults.append(fault)
        self.skipped.append(Remark(place=row.place, reason=fault.wording))

    def warn(self, row: Row, key: str, /, **values: object) -> None:
        """The same doubt is raised once, at the first row that has it."""
        if (said := (key, repr((row.sheet, values)))) not in self._said:
            self._said.add(said)
            self.warnings.append(Remark(place=row.place, reason=worded(f"warning.{key}", **values)))

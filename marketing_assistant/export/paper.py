"""A document before it has a file format, and the look that all formats share."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import NamedTuple

from marketing_assistant.catalog.prices import fen

COLUMNS = (33, 15, 12, 6, 13, 14, 13)
"""The relative widths of the grid that every table lies on."""
FONT = "Microsoft YaHei"
ACCENT, TINT, RULE, MUTED, WARNING = "1F4E79", "EAF1F8", "BFCBD9", "555555", "B42318"

_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c]")


class PaperFigure(NamedTuple):
    """A count, or yuan as a Decimal."""

    value: int | Decimal
    name: str = ""
    """What formulas call it."""
    formula: str = ""
    """How a spreadsheet works it out, with earlier figures named in braces. `{above}` is its column."""
    struck: bool = False

    def __str__(self) -> str:
        if isinstance(self.value, int):
            return str(self.value)
        return f"{'-' * (self.value < 0)}¥{abs(fen(self.value)):,.2f}"


class PaperCapitals(NamedTuple):
    """The figure called `name`, in capital numerals."""

    text: str
    name: str
    value: Decimal

    def __str__(self) -> str:
        return self.text


PaperCell = str | PaperFigure | PaperCapitals


class PaperTable(NamedTuple):
    spans: Sequence[int]
    """How many grid columns each of its columns covers."""
    header: Sequence[str]
    """It may be empty."""
    rows: Sequence[Sequence[PaperCell]]
    """A row's first cell is a name, with any details on further lines."""
    strong: int | None = None
    """The index of a row that stands out."""

    def holds_figures(self, column: int) -> bool:
        return any(isinstance(row[column], PaperFigure) for row in self.rows)

    def widths(self, whole: float) -> list[float]:
        """Each column's share of a width. A table with no spans of the grid gives its own proportions."""
        if sum(self.spans) != len(COLUMNS):
            return [whole * span / sum(self.spans) for span in self.spans]
        edges = pairwise(accumulate(self.spans, initial=0))
        return [whole * sum(COLUMNS[start:end]) / sum(COLUMNS) for start, end in edges]


class PaperSection(NamedTuple):
    heading: str
    paragraphs: Sequence[str] = ()
    table: PaperTable | None = None
    remarks: Sequence[str] = ()


class Paper(NamedTuple):
    title: str
    team: str
    logo: bytes
    warnings: Sequence[str]
    facts: tuple[Sequence[str], Sequence[str]]
    """Two columns: the customer's side and ours."""
    sections: Sequence[PaperSection]
    seals: Sequence[Sequence[str]]
    """The lines of each party's block for its seal."""
    footer: str


def printable(text: str) -> str:
    """Text without the characters that an Office file cannot hold."""
    return _NOT_IN_XML.sub("", _LINE_BREAK.sub("\n", text))

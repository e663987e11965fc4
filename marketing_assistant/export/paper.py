"""A document before it has a file format, and the look that both formats share."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

PaperCell = str | int | Decimal
"""Text, a count, or yuan."""

COLUMNS = (40, 20, 7, 13, 14, 14)
"""The relative widths of the grid that every table lies on."""
FONT = "Microsoft YaHei"
ACCENT, TINT, RULE, MUTED, WARNING = "1F4E79", "EAF1F8", "BFCBD9", "555555", "B42318"

_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c]")


class PaperTable(NamedTuple):
    spans: Sequence[int]
    """How many grid columns each of its columns covers."""
    header: Sequence[str]
    rows: Sequence[Sequence[PaperCell]]
    strong: int | None = None
    """The index of a row that stands out."""

    def holds_figures(self, column: int) -> bool:
        return any(not isinstance(row[column], str) for row in self.rows)


class PaperSection(NamedTuple):
    heading: str
    table: PaperTable | None = None
    remarks: Sequence[str] = ()


class Paper(NamedTuple):
    title: str
    warning: str
    facts: Sequence[str]
    lead: str
    sections: Sequence[PaperSection]
    footer: str


def printable(text: str) -> str:
    """Text without the characters that an Office file cannot hold."""
    return _NOT_IN_XML.sub("", _LINE_BREAK.sub("\n", text))

"""How a workbook shows its cells: number formats, and what is hidden or struck through."""

import re
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple
from xml.etree import ElementTree

from marketing_assistant.importing.readers.rows import MAX_COLUMNS, column_index

_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%"}
_BUILT_IN |= dict.fromkeys(("5", "6", "37", "38", "41", "42"), "0")
_TOKEN = re.compile(
    r'"([^"]*)"|[\\!](.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|G/通用格式|[0#?][0#?,.]*|\.[0#?]+,*)|(.)'
)
_STYLED = re.compile(rb'<c (?=[^<>]*?\br="([A-Z]+)(\d+)")[^<>]*?\bs="(\d+)"[^<>]*(?<!/)>')
_HIDDEN = re.compile(rb'<(row|col) ([^<>]*\bhidden="(?:1|true)"[^<>]*)>')


class CellStyle(NamedTuple):
    number_format: str
    struck: bool


def _is_struck(font: ElementTree.Element | None) -> bool:
    strike = None if font is None else font.find("{*}strike")
    return strike is not None and strike.get("val") not in ("0", "false")


class Appearance:
    """What calamine does not tell of an .xlsx file. An .xls file has no `archive`, and gives bare values."""

    def __init__(self, archive: zipfile.ZipFile | None) -> None:
        parts = archive.namelist() if archive else []
        self._styles: dict[bytes, CellStyle] = {}
        self.unstruck: dict[str, str] = {}
        """Each text with a part that is struck through, and what remains of it."""
        if archive and "xl/styles.xml" in parts:
            root = ElementTree.fromstring(archive.read("xl/styles.xml"))
            formats = {
                each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")
            }
            struck = {str(at) for at, font in enumerate(root.iterfind("{*}fonts/*")) if _is_struck(font)}
            for at, each in enumerate(root.iterfind("{*}cellXfs/*")):
                code = formats.get(number := each.get("numFmtId", "0")) or _BUILT_IN.get(number, "")
                if code or each.get("fontId") in struck:
                    self._styles[str(at).encode()] = CellStyle(code, each.get("fontId") in struck)
        if archive and "xl/sharedStrings.xml" in parts:
            self.find_struck_text(archive.read("xl/sharedStrings.xml"))

    def find_struck_text(self, xml: bytes) -> None:
        for holder in ElementTree.fromstring(xml).iterfind(".//{*}r/..") if b"strike" in xml else ():
            runs = [
                (run.findtext("{*}t", ""), _is_struck(run.find("{*}rPr"))) for run in holder.iterfind("{*}r")
            ]
            self.unstruck["".join(text for text, _ in runs)] = "".join(text for text, out in runs if not out)

    def styled(self, xml: bytes) -> Iterator[tuple[int, int, CellStyle]]:
        """The row, the column and the style of each cell that is not shown as it is stored."""
        for match in _STYLED.finditer(xml) if self._styles else ():
            if style := self._styles.get(match[3]):
                yield int(match[2]) - 1, column_index(match[1].decode()), style


def hidden(xml: bytes) -> tuple[set[int], set[int]]:
    """The hidden rows and columns of a sheet, counted from 0."""
    rows: set[int] = set()
    columns: set[int] = set()
    for kind, text in _HIDDEN.findall(xml):
        said = {name: int(value) for name, value in re.findall(rb'\b(r|min|max)="(\d+)"', text)}
        if kind == b"col":
            columns.update(range(said[b"min"] - 1, min(said[b"max"], MAX_COLUMNS)))
        elif b"r" in said:
            rows.add(said[b"r"] - 1)
    return rows, columns


def shown(value: float, number_format: str) -> str | None:
    """A number with the rounding, scale and words of its format, or None where the format adds nothing."""
    tokens = _TOKEN.findall(number_format.split(";")[0])
    places = [at for at, token in enumerate(tokens) if token[3]]
    if not places or value <= 0 or re.search(r"\[[<>=]|[Ee][+-]0|\?/", number_format):
        return None
    texts = ["".join(token) for token in tokens]
    digits = "".join(texts[places[0] : places[-1] + 1])
    percent = any(token[4] == "%" for token in tokens)
    number = (
        Decimal(f"{value:.15g}") * (100 if percent else 1) / 1000 ** (len(digits) - len(digits.rstrip(",")))
    )
    decimals = len(re.findall("[0#?]", digits.partition(".")[2]))
    if len(places) > 1:
        # 0!.0,"万" prints a point inside a whole number, which divides it.
        number = number.scaleb(-decimals)
    if not digits.startswith("G") and number < 10**15:
        number = number.quantize(Decimal(1).scaleb(-min(decimals, 10)), ROUND_HALF_UP)
    figure = f"{number if percent else number.normalize():f}"
    return "".join((*texts[: places[0]], figure, *texts[places[-1] + 1 :])).strip()

"""A paper as a PDF, and as a picture drawn from one. The font is embedded, so the server needs none."""

import io
import re
import threading
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import pypdfium2
from fpdf import FPDF
from PIL import Image
from pylopdf_fonts_zh_cn import sans_path

from marketing_assistant.export.paper import (
    ACCENT,
    MUTED,
    RULE,
    TINT,
    WARNING,
    Paper,
    PaperCell,
    PaperFigure,
    PaperTable,
    printable,
)

PICTURE_PIXELS = 1080
_PICTURE_MM = (122, 1500)
"""A narrow page keeps the text readable on a phone. A longer quote runs over several, which are joined."""
_MM_PER_POINT, _LEADING, _PADDING = 0.3528, 1.5, 1.4
_UNBROKEN = re.compile(r"[（“(]*(?:[!-~¥]{1,24}|.)[，。、；：！？）”%]* *")
"""A word, a figure or one Chinese character, with the punctuation that must stay beside it."""
_PDFIUM = threading.Lock()
"""PDFium is not thread-safe."""


class _Look(NamedTuple):
    size: float = 9
    colour: str = "000000"
    bold: bool = False
    struck: bool = False


class _Cell(NamedTuple):
    lines: list[tuple[str, _Look]]
    width: float
    right: bool = False

    @property
    def height(self) -> float:
        return sum(look.size for _, look in self.lines) * _MM_PER_POINT * _LEADING


def paper_file(paper: Paper) -> bytes:
    return bytes(_PaperPdf(paper, (210, 297), margin=16, numbered=True).output())


def picture_file(paper: Paper) -> bytes:
    pdf = _PaperPdf(paper, _PICTURE_MM, margin=6, numbered=False)
    heights = [round((end + 4) * PICTURE_PIXELS / pdf.w) for end in (*pdf.ends, pdf.y)]
    picture = Image.new("RGB", (PICTURE_PIXELS, sum(heights)), "white")
    with _PDFIUM, pypdfium2.PdfDocument(bytes(pdf.output())) as document:
        for page, top, height in zip(document, accumulate(heights, initial=0), heights, strict=False):
            scale = PICTURE_PIXELS / page.get_width()
            blank = max(page.get_height() - height / scale, 0)
            picture.paste(page.render(scale, crop=(0, blank, 0, 0)).to_pil(), (0, top))
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


class _PaperPdf(FPDF):
    """It breaks lines itself, because fpdf2 breaks either at spaces alone or in the middle of a figure."""

    def __init__(self, paper: Paper, size: tuple[int, int], margin: int, numbered: bool) -> None:
        super().__init__(format=size)
        self.paper, self.numbered = paper, numbered
        self.ends: list[float] = []
        """How far down each finished page was filled."""
        self.set_margins(margin, margin)
        self.set_auto_page_break(False, margin + 2)
        self.set_title(printable(paper.title))
        self.add_font("sans", fname=sans_path())
        self.set_font("sans")
        self.add_page()
        self._head()
        for section in paper.sections:
            self._room(26)
            self.y += 3
            self._text(section.heading, _Look(11.5, ACCENT, bold=True))
            if section.table:
                self._table(section.table)
            for remark in section.remarks:
                self._row([self._cell("·", 4), self._cell(remark, self.epw - 4 + _PADDING, _Look(8.5))], 0.3)
        if paper.seals:
            self._room(36)
            self.y += 5
            for lines in zip(*paper.seals, strict=True):
                self._row([self._cell(line, self.epw / 2, _Look(9.5)) for line in lines], 2.6)

    def footer(self) -> None:
        if self.numbered:
            text = "  |  ".join(filter(None, (self.paper.footer, str(self.page_no()))))
            self._draw(self._cell(text, self.epw, _Look(7.5, MUTED))._replace(right=True), self.l_margin, 285)

    def _head(self) -> None:
        paper, top = self.paper, self.y
        if paper.logo:
            logo = Image.open(io.BytesIO(paper.logo))
            width = min(11 * logo.width / logo.height, 34)
            self.image(logo, self.w - self.r_margin - width, top, width)
        beside = self.epw - (36 if paper.logo else 0)
        for text, look in ((paper.team, _Look(11, bold=True)), (paper.title, _Look(19, ACCENT, bold=True))):
            if text:
                self._row([self._cell(text, beside, look)], 0.4)
        for warning in paper.warnings:
            self._text(warning, _Look(9, WARNING, bold=True))
        theirs, ours = paper.facts
        self.set_font_size(_Look().size)
        width = max(self.epw / 2, *(self.get_string_width(line) + 3 * _PADDING for line in ours))
        sides = [self._cell("\n".join(theirs), self.epw - width), self._cell("\n".join(ours), width)]
        self._row(sides, 1.5, centred=False)

    def _table(self, table: PaperTable) -> None:
        widths = table.widths(self.epw)

        def cells(values: Sequence[PaperCell], look: _Look) -> list[_Cell]:
            return [
                self._cell(value, width, look, leading=at == 0)._replace(right=table.holds_figures(at))
                for at, (value, width) in enumerate(zip(values, widths, strict=True))
            ]

        header = cells(table.header, _Look(8.5, "FFFFFF")) if table.header else []
        for index, values in enumerate(table.rows):
            strong = index == table.strong
            row = cells(values, _Look(bold=strong))
            turned = self._room(max(cell.height for cell in row) + 2 * _PADDING)
            if header and (turned or not index):
                self._row(header, _PADDING, ACCENT)
            self._row(row, _PADDING, TINT if strong else None)
            self.set_draw_color(f"#{RULE}")
            self.set_line_width(0.15)
            self.line(self.l_margin, self.y, self.w - self.r_margin, self.y)
        self.y += 1.2

    def _text(self, text: str, look: _Look) -> None:
        self._row([self._cell(text, self.epw, look)], 0.8)

    def _room(self, height: float) -> bool:
        """Turns the page if what comes next would not fit, and says whether it did."""
        if self.y + height <= self.h - self.b_margin:
            return False
        self.ends.append(self.y)
        self.add_page()
        return True

    def _row(
        self, cells: Sequence[_Cell], padding: float, fill: str | None = None, centred: bool = True
    ) -> None:
        height = max(cell.height for cell in cells) + 2 * padding
        self._room(height)
        if fill:
            self.set_fill_color(f"#{fill}")
            self.rect(self.l_margin, self.y, self.epw, height, "F")
        x = self.l_margin
        for cell in cells:
            self._draw(cell, x, self.y + ((height - cell.height) / 2 if centred and padding > 1 else padding))
            x += cell.width
        self.y += height

    def _draw(self, cell: _Cell, x: float, y: float) -> None:
        for text, look in cell.lines:
            self.set_font_size(look.size)
            self.set_text_color(f"#{look.colour}")
            self.set_draw_color(f"#{look.colour}")
            self.set_line_width(look.size * 0.011)
            size, width = look.size * _MM_PER_POINT, self.get_string_width(text)
            left = x + cell.width - _PADDING - width if cell.right else x + _PADDING
            with self.local_context(text_mode="FILL_STROKE" if look.bold else "FILL"):  # it has no bold face
                self.text(left, y + size * 1.12, text)
            if look.struck:
                self.line(left, y + size * 0.76, left + width, y + size * 0.76)
            y += size * _LEADING

    def _cell(self, value: PaperCell, width: float, look: _Look = _Look(), leading: bool = False) -> _Cell:  # noqa: B008
        """A row's leading cell has a name over its details. A figure shrinks to fit, and is never broken."""
        room = width - 2 * _PADDING
        if isinstance(value, PaperFigure):
            self.set_font_size(look.size)
            size = look.size * min(1, room / self.get_string_width(str(value)))
            colour = MUTED if value.struck else look.colour
            return _Cell([(str(value), _Look(size, colour, look.bold, value.struck))], width)
        lines = []
        for at, text in enumerate(printable(str(value)).split("\n")):
            own = _Look(8, MUTED) if leading and at else look
            lines += [(line, own) for line in self._wrapped(text, room, own.size)]
        return _Cell(lines, width)

    def _wrapped(self, text: str, room: float, size: float) -> Iterator[str]:
        self.set_font_size(size)
        drawable = self.fonts["sans"].cmap  # type: ignore[union-attr]
        line, used = "", 0.0
        for piece in _UNBROKEN.findall("".join(c for c in text.expandtabs(1) if ord(c) in drawable)):
            for part in [piece] if self.get_string_width(piece) <= room else piece:
                if line and used + self.get_string_width(part.rstrip()) > room:
                    yield line.rstrip()
                    line, used = "", 0.0
                line, used = line + part, used + self.get_string_width(part)
        yield line.rstrip()

"""A paper as a Word file."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from docx import Document
from docx.document import Document as WordFile
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Cell
from PIL import Image

from marketing_assistant.export.paper import (
    ACCENT,
    FONT,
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

_TEXT_WIDTH_MM, _CELL_MARGINS_PT, _DIGIT_EMS = 174, 10.8, 0.64
_STYLES = {
    # Points of size, space before and space after; colour.
    "Normal": (10, 0, 3, "000000"),
    "Title": (22, 0, 8, ACCENT),
    "Heading 1": (12, 12, 5, ACCENT),
    "Header": (10, 0, 0, ACCENT),
    "List Bullet": (9, 3, 0, "000000"),
    "No Spacing": (8.5, 2, 2, "000000"),
    "Footer": (8, 0, 0, MUTED),
}


def paper_file(paper: Paper) -> bytes:
    document = _blank(paper)
    document.add_paragraph(paper.title, "Title")
    for warning in paper.warnings:
        run = document.add_paragraph().add_run(warning)
        run.bold, run.font.color.rgb = True, RGBColor.from_string(WARNING)
    _add_columns(document, paper.facts, space=0)
    for section in paper.sections:
        document.add_heading(section.heading)
        for paragraph in section.paragraphs:
            document.add_paragraph(printable(paragraph))
        if section.table:
            _add_table(document, section.table)
        for remark in section.remarks:
            document.add_paragraph(printable(remark), "List Bullet")
    _add_columns(document, paper.seals, space=18)
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def _add_columns(document: WordFile, columns: Sequence[Sequence[str]], space: int) -> None:
    """Blocks of lines side by side, kept on one page."""
    row = document.add_table(1, len(columns)).rows[0]
    row._tr.get_or_add_trPr().append(_element("cantSplit"))
    for cell, lines in zip(row.cells, columns, strict=True):
        for at, line in enumerate(lines):
            paragraph = cell.add_paragraph() if at else cell.paragraphs[0]
            paragraph.text, paragraph.paragraph_format.space_before = printable(line), Pt(space)


def _add_letterhead(document: WordFile, paper: Paper) -> None:
    paragraph = document.sections[0].header.paragraphs[0]
    paragraph.paragraph_format.line_spacing = 1
    if paper.logo:
        logo = Image.open(io.BytesIO(paper.logo))
        paragraph.add_run().add_picture(io.BytesIO(paper.logo), Mm(min(9 * logo.width / logo.height, 45)))
        paragraph.add_run("  ")
    paragraph.add_run(printable(paper.team)).bold = True


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _blank(paper: Paper) -> WordFile:
    document = Document()
    about = document.core_properties
    about.title, about.author, about.comments = paper.title, "", ""
    about.created = about.modified = datetime.now(UTC)
    for name, (size, before, after, colour) in _STYLES.items():
        style = document.styles[name]
        style.font.size, style.font.color.rgb = Pt(size), RGBColor.from_string(colour)
        # The template's theme fonts would win over a font set by name.
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.attrib.update({qn(f"w:{script}"): FONT for script in ("ascii", "hAnsi", "eastAsia")})
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = (
            Pt(before),
            Pt(after),
            Pt(size * 1.5),
        )
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(
        (210 - _TEXT_WIDTH_MM) / 2
    )
    page.footer_distance = Mm(9)
    if paper.team or paper.logo:
        page.header_distance, page.top_margin = Mm(10), Mm(25)
        _add_letterhead(document, paper)
    footer = page.footer.paragraphs[0]
    footer.text = printable(f"{paper.footer}  |  ") if paper.footer else ""
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))
    return document


def _add_table(document: WordFile, table: PaperTable) -> None:
    grid = document.add_table(0, len(table.spans))
    grid.alignment, grid.autofit = WD_TABLE_ALIGNMENT.CENTER, False
    rules = _element("tblBorders")
    rules.extend(_element(side, val="single", sz="4", color=RULE) for side in ("bottom", "insideH"))
    grid._tbl.tblPr.find(qn("w:tblLayout")).addprevious(rules)
    for column, width in zip(grid.columns, table.widths(_TEXT_WIDTH_MM), strict=True):
        column.width = Mm(width)
    rows: list[Sequence[PaperCell]] = [table.header, *table.rows]
    for index, values in enumerate(rows, -1):
        if not values:
            continue
        row = grid.add_row()
        row._tr.get_or_add_trPr().extend(map(_element, ["cantSplit", *["tblHeader"] * (index < 0)]))
        fill = ACCENT if index < 0 else TINT if index == table.strong else None
        for at, (cell, value) in enumerate(zip(row.cells, values, strict=True)):
            _write(cell, value, fill, figure=table.holds_figures(at), leading=at == 0)
            cell.paragraphs[0].paragraph_format.keep_with_next = _keeps_with_next(index, len(table.rows))


def _keeps_with_next(index: int, rows: int) -> bool:
    """A table may run over a page, but leaves at least two rows on each side."""
    return index < rows - 1 and (index < 1 or index == rows - 2)


def _write(cell: _Cell, value: PaperCell, fill: str | None, *, figure: bool, leading: bool) -> None:
    """A row's leading cell has a name in bold, over its details."""
    paragraph = cell.paragraphs[0]
    paragraph.style = "No Spacing"
    paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if figure else WD_ALIGN_PARAGRAPH.LEFT
    first, newline, details = printable(str(value)).partition("\n")
    run = paragraph.add_run(first)
    run.bold = bool(fill) or leading
    if isinstance(value, PaperFigure):
        room = (cell.width or Mm(_TEXT_WIDTH_MM)).pt - _CELL_MARGINS_PT
        # Word would break a figure that is too wide for its cell between two digits.
        run.font.size = Pt(min(_STYLES["No Spacing"][0], room / (len(first) * _DIGIT_EMS)))
        if value.struck:
            run.font.strike, run.font.color.rgb = True, RGBColor.from_string(MUTED)
    if details:
        rest = paragraph.add_run(newline + details)
        if leading:
            rest.font.color.rgb = RGBColor.from_string(MUTED)
    if fill:
        cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", color="auto", fill=fill))
    if fill == ACCENT:
        run.font.color.rgb = RGBColor.from_string("FFFFFF")
    cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER

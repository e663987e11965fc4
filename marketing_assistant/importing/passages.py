"""FAQ entries, and the rest of a file as passages of a size that suits retrieval."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from marketing_assistant.importing.fields.columns import Column
from marketing_assistant.importing.fields.floors import (
    announces_floors,
    is_floor_label,
    sentences,
    without_floors,
)
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.tables import Paragraph, SheetSection, SheetTable, stem
from marketing_assistant.importing.readers.rows import ImportReport, Row
from marketing_assistant.passage import Passage

CHUNK = 400
WHOLE = 600
"""Text under one heading stays one passage up to this many characters."""


class _Line(NamedTuple):
    row: Row
    heading: str
    text: str
    secret: bool
    """Whether it stands under a title about floor prices."""


class Passages:
    def __init__(self, source: str, words: SheetVocabulary, report: ImportReport) -> None:
        self._source, self._words, self._report = source, words, report
        self._faq: dict[tuple[str, tuple[str, ...]], Passage] = {}
        self._lines: list[_Line] = []

    def add_faq(self, table: SheetTable, columns: list[Column]) -> None:
        at = {column.field: column.index for column in columns}
        for row, _ in table.rows:
            question, answer = row.at(at["question"]), row.at(at["answer"])
            intents, unknown = self._words.scenarios(row.at(at["scenario"]) if "scenario" in at else "")
            for text in unknown:
                self._report.warn(row, "unknown_scenario", text=text)
            if self._words.says("blank", question) or self._words.says("blank", answer):
                self._report.skip(row, "half_faq")
            else:
                general = "scenario" in at and self._words.says("every_scenario", row.at(at["scenario"]))
                self._add_entry(row, question, answer, () if general else intents)

    def _add_entry(self, row: Row, question: str, answer: str, intents: tuple[str, ...]) -> None:
        about_floor = self._words.mentions("floor", question)
        text = without_floors(answer, self._words, announced=about_floor)
        if about_floor and without_floors(question, self._words) != question:
            text = ""
        if text != answer:
            self._report.skip(row, "floor")
        if not text:
            return
        entry = Passage(
            kind="faq", title=question, text=text, source=self._source, page=row.page, intents=intents
        )
        if self._faq.setdefault((fold(question), intents), entry).text != text:
            self._report.skip(row, "repeated_question", question=question)

    def add_paragraph(self, paragraph: Paragraph) -> None:
        if paragraph.row.level is None and not (paragraph.is_title and paragraph.section.has_rows):
            self.add_text(paragraph.row, paragraph.section, paragraph.text)

    def add_table(self, table: SheetTable, columns: list[Column]) -> None:
        """A table of anything else: a line a row, each cell after its header."""
        secret = [column for column in columns if column.secret or column.field == "floor"]
        shown = [column for column in columns if column not in secret and (column.field or not column.chosen)]
        if not table.rows:
            self.add_text(table.head, table.section, " ".join(table.head.filled))
        elif secret:
            self._report.skip(table.head, "floor")
            if all(column.field in ("name", "ignored") for column in shown):
                return
        for row, section in table.rows:
            if any(is_floor_label(cell, self._words) for cell in row.filled):
                self._report.skip(row, "floor")
                continue
            cells = ((c.header, row.at(c.index)) for c in shown if c.index not in row.spanned)
            line = "，".join(f"{header}：{text}" if header else text for header, text in cells if text)
            self.add_text(row, section, line)

    def add_text(self, row: Row, section: SheetSection, text: str) -> None:
        """Its heading is the nearest marked or numbered one, or else the outermost title."""
        titled = [outer for outer in section.outwards if outer.title]
        marked = (outer for outer in titled if outer.marked or self._words.mentions("chapter", outer.title))
        heading = next(marked, None) or next((outer for outer in reversed(titled) if outer.parent), None)
        title = heading.title if heading else stem(section.outwards[-1].title, self._words)
        secret = any(announces_floors(outer.title, self._words) for outer in titled)
        self._lines.append(_Line(row, title, text, secret))

    def passages(self) -> list[Passage]:
        documents = []
        lines = self._without_faq(self._safe_lines())
        for (heading, page), group in groupby(lines, lambda line: (line.heading, line.row.page)):
            text = "\n".join(line.text for line in group)
            title = without_floors(heading, self._words)
            if text != heading or len(self._lines) == 1:
                documents += [
                    Passage(kind="document", title=title, text=chunk, source=self._source, page=page)
                    for chunk in _chunks(text)
                ]
        return [*self._faq.values(), *documents]

    def _safe_lines(self) -> Iterator[_Line]:
        announced = False
        for line in self._lines:
            text = without_floors(line.text, self._words, announced=announced or line.secret)
            announced = announces_floors(line.text, self._words) or (announced and text != line.text)
            if text != line.text:
                self._report.skip(line.row, "floor")
            if text:
                yield line._replace(text=text)

    def _without_faq(self, lines: Iterator[_Line]) -> Iterator[_Line]:
        """Takes out each 问：line that is followed by a 答：line and what continues it."""
        asks, answers = self._words.words["question"], self._words.words["answer"]
        rest = list(lines)[::-1]
        while rest:
            line = rest.pop()
            if not (rest and asks.match(line.text) and answers.match(rest[-1].text)):
                yield line
                continue
            answer = [answers.sub("", rest.pop().text)]
            while rest and not (
                rest[-1].row.after_gap or rest[-1].heading != line.heading or asks.match(rest[-1].text)
            ):
                answer.append(rest.pop().text)
            self._add_entry(line.row, asks.sub("", line.text), "\n".join(answer), ())


def _pieces(text: str) -> Iterator[str]:
    """Paragraphs; the sentences of a long one; and slices of an endless sentence."""
    for paragraph in re.split(r"(?<=\n)", text):
        for piece in [paragraph] if len(paragraph) <= CHUNK else sentences(paragraph):
            yield from (piece[at : at + CHUNK] for at in range(0, len(piece), CHUNK))


def _chunks(text: str) -> list[str]:
    if len(text) <= WHOLE:
        return [text]
    chunks = [""]
    for piece in _pieces(text):
        if len(chunks[-1]) + len(piece) > CHUNK and len(chunks[-1]) > CHUNK // 4:
            chunks.append("")
        chunks[-1] += piece
    if len(chunks[-1]) < CHUNK // 4:
        chunks[-2:] = ["".join(chunks[-2:])]
    return [chunk.strip() for chunk in chunks if chunk.strip()]

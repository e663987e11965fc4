"""FAQ entries, and the rest of a file as passages of a size that suits retrieval."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from marketing_assistant.importing.fields.internal import (
    announces_floors,
    has_figure,
    is_floor_label,
    is_suspect,
)
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import SheetSection, stem
from marketing_assistant.importing.layout.tables import Paragraph, SheetTable
from marketing_assistant.importing.readers.rows import ImportReport, Row
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.passage import Passage

CHUNK = 400
WHOLE = 600
"""Text under one heading stays one passage up to this many characters."""


class _Line(NamedTuple):
    row: Row
    heading: str
    text: str
    suspect: bool


class Passages:
    """Text that may be internal is never cut: its entry or paragraph is marked, for the user to decide."""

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
                marked = "remark" in at and self._words.mentions("internal", row.at(at["remark"]))
                self._add_entry(row, question, answer, () if general else intents, marked)

    def _add_entry(
        self, row: Row, question: str, answer: str, intents: tuple[str, ...], marked: bool
    ) -> None:
        entry = Passage(
            kind="faq",
            title=question,
            text=answer,
            source=self._source,
            page=row.page,
            intents=intents,
            suspect=marked or is_suspect(f"{question}\n{answer}", self._words),
        )
        if self._faq.setdefault((fold(question), intents), entry).text != answer:
            self._report.skip(row, "repeated_question", question=question)
        elif entry.suspect:
            self._report.warn(row, "suspect")

    def add_paragraph(self, paragraph: Paragraph) -> None:
        """A title is text only where nothing stands under it, as with the items of a numbered list."""
        section = paragraph.section
        if not paragraph.is_title:
            self.add_text(paragraph.row, section, paragraph.text)
        elif section.parent and not (section.has_rows or section.notes or section.children):
            self.add_text(paragraph.row, section.parent, paragraph.text)

    def add_table(self, table: SheetTable, columns: list[Column]) -> None:
        """A table of anything else: a line a row, each cell after its header."""
        shown = [column for column in columns if column.field or not column.chosen]
        secret = any(column.field in ("floor", "discount") for column in shown)
        if not table.rows:
            self.add_text(table.head, table.section, " ".join(table.head.filled))
        for row, section in table.rows:
            cells = ((c.header, row.at(c.index)) for c in shown if c.index not in row.spanned)
            line = "，".join(f"{header}：{text}" if header else text for header, text in cells if text)
            self.add_text(
                row, section, line, secret or any(is_floor_label(c, self._words) for c in row.filled)
            )

    def add_suspect(self, row: Row, heading: str, text: str) -> None:
        self._lines.append(_Line(row, heading, text, True))

    def add_text(self, row: Row, section: SheetSection, text: str, suspect: bool = False) -> None:
        """Its heading is the nearest marked or numbered one, or else the outermost title."""
        words, titled = self._words, [outer for outer in section.outwards if outer.title]
        marked = (each for each in titled if each.level is not None or words.mentions("chapter", each.title))
        heading = next(marked, None) or next((outer for outer in reversed(titled) if outer.parent), None)
        title = heading.title if heading else stem(section.outwards[-1].title, words)
        under = has_figure(text) and any(announces_floors(outer.title, words) for outer in titled)
        suspect = (
            suspect
            or under
            or is_suspect(text, words)
            or any(is_suspect(each.title, words) for each in titled)
        )
        self._lines.append(_Line(row, title, text, suspect))

    def passages(self) -> list[Passage]:
        documents = []
        lines = self._without_faq(self._marked_lines())
        for (heading, page, suspect), group in groupby(lines, lambda n: (n.heading, n.row.page, n.suspect)):
            own = list(group)
            if suspect:
                self._report.warn(own[0].row, "suspect")
            documents += [
                Passage(
                    kind="document",
                    title=heading,
                    text=chunk,
                    source=self._source,
                    page=page,
                    suspect=suspect,
                )
                for chunk in _chunks("\n".join(line.text for line in own))
            ]
        return [*self._faq.values(), *documents]

    def _marked_lines(self) -> list[_Line]:
        """Figures that a line about floor prices leads into, or points back at, are suspect as well."""
        lines: list[_Line] = []
        announced = False
        for line in self._lines:
            listed = announced and has_figure(line.text)
            announced = listed or announces_floors(line.text, self._words)
            about = self._words.mentions("floor_word", line.text) or self._words.mentions(
                "internal", line.text
            )
            if about and self._words.mentions("points_back", line.text[:20]):
                for at in range(len(lines) - 1, -1, -1):
                    if (
                        lines[at].heading != line.heading
                        or lines[at].suspect
                        or not has_figure(lines[at].text)
                    ):
                        break
                    lines[at] = lines[at]._replace(suspect=True)
                listed = True
            lines.append(line._replace(suspect=line.suspect or listed))
        return lines

    def _without_faq(self, lines: list[_Line]) -> Iterator[_Line]:
        """Takes out each 问：line that is followed by a 答：line and what continues it."""
        asks, answers = self._words.words["question"], self._words.words["answer"]
        rest = lines[::-1]
        while rest:
            line = rest.pop()
            if not (rest and asks.match(line.text) and answers.match(rest[-1].text)):
                yield line
                continue
            answer = [rest.pop()]
            while rest and not (
                rest[-1].row.after_gap or rest[-1].heading != line.heading or asks.match(rest[-1].text)
            ):
                answer.append(rest.pop())
            text = answers.sub("", "\n".join(each.text for each in answer))
            self._add_entry(line.row, asks.sub("", line.text), text, (), any(each.suspect for each in answer))


def _chunks(text: str) -> list[str]:
    if len(text) <= WHOLE:
        return [text]
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    ends = ["\n", "。", "！", "？", "；", ". ", "，", " ", ""]
    splitter = RecursiveCharacterTextSplitter(ends, keep_separator="end", chunk_size=CHUNK, chunk_overlap=0)
    return splitter.split_text(text)

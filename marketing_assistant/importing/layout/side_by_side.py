"""Tables that share their rows."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.importing.fields.names import RECURRING, SPEEDS
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection
from marketing_assistant.importing.layout.tables import Paragraph, SheetTable, header_field
from marketing_assistant.importing.readers.rows import Row


def side_by_side(table: SheetTable, words: SheetVocabulary) -> list[SheetTable | Paragraph]:
    """Each as a table of its own, with any columns that they share, and then its footnotes."""
    fields = [header_field(header, words) for header in table.headers]
    for parts in () if table.columns else (_restarts(table, fields), _groups(table, words)):
        priced = (len(part) > 1 and any(fields[at] in RECURRING for at in part) for part in parts)
        if len(parts) > 1 and all(priced):
            return [block for part in parts for block in _part(table, part, words)]
    return [table]


def _restarts(table: SheetTable, fields: list[str | None]) -> list[list[int]]:
    """The columns of each table, known by a header that starts again."""
    lowest = [header.rpartition("\n")[2] for header in table.headers]
    first = next(filter(None, lowest), "")
    starts = [at for at, header in enumerate(lowest) if header == first and lowest[at - 1 : at] != [first]]
    if len(starts) < 2 and fields[:1] == ["speed"]:
        starts = [at for at, field in enumerate(fields) if field == "speed"]
    if len(starts) < 2:
        starts = [0, *(at for at in range(1, len(fields)) if table.headers[at] and not table.headers[at - 1])]
    return [list(range(left, right)) for left, right in pairwise([*starts, len(fields)])]


def _groups(table: SheetTable, words: SheetVocabulary) -> list[list[int]]:
    """The columns under each upper header and under none, where each has its own speed or addresses."""
    groups: dict[str, list[int]] = defaultdict(list)
    for at, header in enumerate(table.headers):
        groups[header.rpartition("\n")[0]].append(at)
    shared = groups.pop("", [])
    lowest = [header_field(header.rpartition("\n")[2], words) for header in table.headers]
    if not all(any(lowest[at] in (*SPEEDS, "static_ips") for at in own) for own in groups.values()):
        return []
    return [sorted((*shared, *own)) for own in groups.values()]


def _part(table: SheetTable, columns: list[int], words: SheetVocabulary) -> list[SheetTable | Paragraph]:
    """Words that stand over a part's headers, such as an edition, are its title."""
    headers, own = [table.headers[at] for at in columns], table.section
    upper = [header.partition("\n")[0] for header in headers if "\n" in header]
    whole = len(upper) == sum(map(bool, headers)) or columns in _groups(table, words)
    title = upper[0] if whole and len(set(upper)) == 1 else ""
    if terms_in(title, words).label or words.mentions("withdrawn_title", title):
        headers = [header.split("\n", 1)[-1] for header in headers]
        own = SheetSection(title, table.section, has_rows=True)
        table.section.children.append(own)
    rows = [
        (replace(row, cells=cells, spanned=set()), own if section is table.section else section)
        for row, section in table.rows
        if any(cells := [row.at(at) for at in columns])
    ]
    start = next((at for at in columns if "\n" in table.headers[at] and whole), columns[0])
    notes = [Paragraph(row, row.filled[0], section, False) for row, section in rows if _is_note(row, words)]
    rows = [(row, section) for row, section in rows if not _is_note(row, words)]
    part = replace(table, headers=headers, section=own, rows=rows, part=f".{start}")
    return [part.with_notes([note.text for note in notes]), *notes]


def _is_note(row: Row, words: SheetVocabulary) -> bool:
    text, *others = dict.fromkeys(row.filled)
    return not others and (words.says("note", text) or bool(re.search(r"^\D{2}.*\d元|[免。]", text)))

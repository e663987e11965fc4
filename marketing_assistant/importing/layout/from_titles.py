"""Tables whose speed or name stands only in the words above them."""

import re
from dataclasses import replace
from itertools import takewhile

from marketing_assistant.importing.fields.cells import is_tier
from marketing_assistant.importing.fields.names import RECURRING, SPEED_HEADER, SPEEDS, field_label
from marketing_assistant.importing.fields.terms import is_charge_name, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection, names_a_line
from marketing_assistant.importing.layout.tables import SheetTable, header_field

_MAX_ROWS = 40
_QUOTED = re.compile(r'[“「"]([^“”「」"]{2,20})[”」"](专线|宽带)?')


def with_quoted_name(table: SheetTable, words: SheetVocabulary) -> SheetTable:
    """The table under the name of the one line that its lead-in quotes, where no title names a line."""
    names = {name for name in map("".join, _QUOTED.findall(table.lead)) if names_a_line(name, words)}
    titles = (each.title for each in table.section.outwards if not re.search("如下[:：]?$", each.title))
    if len(names) != 1 or any(names_a_line(title, words) for title in titles):
        return table
    return table.with_notes([f"{field_label('name', 'zh')}：{names.pop()}"])


def with_title_speed(table: SheetTable, words: SheetVocabulary) -> SheetTable:
    """The table with a column for that speed, where its rows differ only by their terms."""
    fields = [header_field(header, words) for header in table.headers]
    speeds = [_title_speed(table.lead, section, words) for _, section in table.rows[:_MAX_ROWS]]
    if table.columns or not all(speeds) or len(speeds) < len(table.rows) or set(fields).isdisjoint(RECURRING):
        return table
    texts = [*table.headers, *(row.at(at) for row, _ in table.rows for at in range(2))]
    if not set(fields).isdisjoint(SPEEDS) or any(terms_in(text, words).size for text in texts):
        return table
    names = (row.at(at) for row, _ in table.rows for at, field in enumerate(fields) if field == "name")
    if not all(is_charge_name(name, words) for name in names):
        return table
    if fields[0] in ("static_ips", "variant"):
        return table
    rows = [
        (replace(row, cells=[*map(row.at, range(len(fields))), speed]), section)
        for (row, section), speed in zip(table.rows, speeds, strict=True)
    ]
    return replace(table, headers=[*table.headers, SPEED_HEADER], rows=rows)


def _title_speed(lead: str, section: SheetSection, words: SheetVocabulary) -> str:
    """The speed in the nearest title that has one, unless a nearer one is over extras."""
    titles = [lead if is_tier(lead) else "", *(each.title for each in section.outwards)]
    own = takewhile(lambda title: not (words.mentions("add_on_title", title) or "起" in title), titles)
    size = next(filter(None, (terms_in(title, words).size for title in own)), "")
    is_line = any(words.mentions("line", title) for title in titles)
    return size if is_line and is_tier(size) and "天" not in size else ""

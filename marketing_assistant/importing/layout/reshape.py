"""Other shapes of price table, turned into one product a row."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, takewhile

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import RECURRING, SPEEDS, field_label
from marketing_assistant.importing.fields.terms import is_charge_name, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection
from marketing_assistant.importing.layout.tables import SheetTable, header_field
from marketing_assistant.importing.readers.rows import MAX_VALUE_LENGTH, Row, Sheet

_MAX_LABELS = 40
_LABEL = r"[^\s:：;；,，。*•-]{2,10}"
_LABELLED = re.compile(rf"({_LABEL})[:：]\s*(.+?)(?=[\s;；,，]+{_LABEL}[:：]|$)")


def without_cards(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each run of lines such as 产品名称：… and 月费：… as a table of one product."""
    rows: list[Row] = []
    card: list[tuple[Row, list[tuple[str, str]]]] = []
    for row in sheet.rows:
        short = len(row.filled) == 1 and row.level is None and len(row.filled[0]) <= MAX_VALUE_LENGTH
        pairs = _LABELLED.findall(row.filled[0]) if short else []
        starts = bool(pairs) and words.meaning(pairs[0][0]) == ("name", True)
        if starts or not pairs or row.after_gap:
            rows += _card_rows(card, words)
            card = []
        if starts or (pairs and card):
            card.append((row, pairs))
        else:
            rows.append(row)
    return replace(sheet, rows=rows + _card_rows(card, words))


def _card_rows(card: list[tuple[Row, list[tuple[str, str]]]], words: SheetVocabulary) -> list[Row]:
    cells = {label: value.strip() for _, pairs in card for label, value in pairs}
    if not any(words.meaning(label).field in RECURRING for label in cells):
        return [row for row, _ in card]
    head = replace(card[0][0], cells=list(cells), after_gap=True, spanned=set())
    return [head, replace(head, cells=list(cells.values()), after_gap=False)]


def upright(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each table that has its headers down the left side turned over."""
    runs: list[list[Row]] = []
    for row in sheet.rows:
        widens = bool(runs) and len(runs[-1]) == 1 and len(runs[-1][0].filled) == 2 < len(row.filled) - 1
        widens = widens and row.filled[0] != row.filled[2]
        if not runs or widens or row.after_gap or len(row.filled) < 2 or len(runs[-1][-1].filled) < 2:
            runs.append([])
        runs[-1].append(row)
    return replace(sheet, rows=[row for run in runs for row in _turned(_with_one_margin(run, words), words)])


def _with_one_margin(run: list[Row], words: SheetVocabulary) -> list[Row]:
    """Cards side by side, each with a title over the same labels, as columns beside those labels."""
    top, *body = run
    count = len(top.filled)
    if not body or count < 2 or len(run) > _MAX_LABELS or any(words.meaning(c).listed for c in top.filled):
        return run
    if any(len(row.filled) != 2 * count or len(set(row.filled[::2])) > 1 for row in body):
        return run
    if any(is_figure(row.filled[0]) for row in body):
        return run
    lines = [["", *top.filled], *([row.filled[0], *row.filled[1::2]] for row in body)]
    return [replace(row, cells=cells, spanned=set()) for row, cells in zip(run, lines, strict=True)]


def _turned(run: list[Row], words: SheetVocabulary) -> list[Row]:
    if not 2 <= len(run) <= _MAX_LABELS or len(run[0].filled) < 2:
        return run
    left = min(row.cells.index(row.filled[0]) for row in run)
    if header_field(run[0].at(left), words) in RECURRING and all(map(is_figure, run[0].filled[1:])):
        run = _speeds_first(run, left, words)
    top = run[0].cells
    by_speed = words.meaning(run[0].at(left)).field == "speed"
    tiers = [at for at in range(left + 1, len(top)) if is_tier(top[at]) or (by_speed and top[at].isdigit())]
    first = tiers[0] if len(tiers) > 1 and tiers[0] <= left + 2 else left + 1
    labels = [" ".join(dict.fromkeys(filter(None, row.cells[left:first]))) for row in run]
    if not _are_headers(labels, top[first:], words, len(tiers) > 1):
        return run
    if len(tiers) > 1:
        labels[0] = labels[0] if by_speed and first == left + 1 else ""
    elif words.meaning(labels[0]).field in (None, "category", "ignored") and not any(
        words.meaning(label) == ("name", True) for label in labels
    ):
        labels[0] = field_label("name", "zh")
    columns = ([row.at(at) for row in run] for at in range(first, max(len(row.cells) for row in run)))
    body = [replace(run[0], cells=cells, after_gap=False, spanned=set()) for cells in columns if any(cells)]
    return [replace(run[0], cells=labels, after_gap=True, spanned=set()), *body]


def _speeds_first(run: list[Row], left: int, words: SheetVocabulary) -> list[Row]:
    """Plans that go by their price have it in the top row, and their speeds further down."""
    for row in run:
        if header_field(row.at(left), words) in SPEEDS and all(map(is_tier, row.filled[1:])):
            return [row, *(other for other in run if other is not row)]
    return run


def _are_headers(labels: list[str], top: list[str], words: SheetVocabulary, tiers: bool) -> bool:
    """Whether the left side, and not the top, says what the cells are."""
    fields = [header_field(label, words) for label in labels[1:] if not is_figure(label)]
    down = set(fields) - {None, "name", "one_off"}
    if down.isdisjoint(RECURRING):
        return False
    if tiers:
        return (
            all(is_tier(cell) or cell.isdigit() for cell in top if cell)
            and fields.count(None) < len(fields) / 2
        )
    if any(
        cell.isdigit() or words.meaning(cell).listed or header_field(cell, words) in (*RECURRING, "one_off")
        for cell in top
    ):
        return False
    if (
        all(terms_in(label, words).payment for label in labels[1:])
        and words.meaning(labels[0]).field != "name"
    ):
        return False
    listed = sum(words.meaning(label).listed for label in labels)
    return (len(down) >= 2 or listed >= 2) and 2 * len(down) + 4 >= len(labels)


def side_by_side(table: SheetTable, words: SheetVocabulary) -> list[SheetTable]:
    """Tables that share their rows, and perhaps some columns."""
    fields = [header_field(header, words) for header in table.headers]
    for parts in () if table.columns else (_restarts(table, fields), _groups(table, words)):
        priced = (len(part) > 1 and any(fields[at] in RECURRING for at in part) for part in parts)
        if len(parts) > 1 and all(priced):
            return [_part(table, part, words) for part in parts]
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


def _part(table: SheetTable, columns: list[int], words: SheetVocabulary) -> SheetTable:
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
    return replace(table, headers=headers, section=own, rows=rows, part=f".{start}")


def with_title_speed(table: SheetTable, words: SheetVocabulary) -> SheetTable:
    """A table of one line's prices by their terms, with a column for the speed that only its title gives."""
    fields = [header_field(header, words) for header in table.headers]
    speeds = [_title_speed(table.lead, section, words) for _, section in table.rows[:_MAX_LABELS]]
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
    return replace(table, headers=[*table.headers, field_label("speed", "zh")], rows=rows)


def _title_speed(lead: str, section: SheetSection, words: SheetVocabulary) -> str:
    """The speed in the nearest title that has one, unless a nearer one is over extras."""
    titles = [lead if is_tier(lead) else "", *(each.title for each in section.outwards)]
    own = takewhile(lambda title: not (words.mentions("add_on_title", title) or "起" in title), titles)
    size = next(filter(None, (terms_in(title, words).size for title in own)), "")
    is_line = any(words.mentions("line", title) for title in titles)
    return size if is_line and is_tier(size) and "天" not in size else ""

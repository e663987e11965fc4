"""Other shapes of price table, turned into one product a row."""

import re
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import RECURRING, field_label
from marketing_assistant.importing.fields.terms import terms_in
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
        if not runs or widens or row.after_gap or len(row.filled) < 2 or len(runs[-1][-1].filled) < 2:
            runs.append([])
        runs[-1].append(row)
    return replace(sheet, rows=[row for run in runs for row in _turned(run, words)])


def _turned(run: list[Row], words: SheetVocabulary) -> list[Row]:
    if not 2 <= len(run) <= _MAX_LABELS or len(run[0].filled) < 2:
        return run
    left = min(row.cells.index(row.filled[0]) for row in run)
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
        words.meaning(cell).listed or header_field(cell, words) in (*RECURRING, "one_off") for cell in top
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
    """Tables that share their rows, known by a header that starts again."""
    fields = [header_field(header, words) for header in table.headers]
    lowest = [header.rpartition("\n")[2] for header in table.headers]
    first = next(filter(None, lowest), "")
    starts = [at for at, header in enumerate(lowest) if header == first and lowest[at - 1 : at] != [first]]
    if len(starts) < 2 and fields[:1] == ["speed"]:
        starts = [at for at, field in enumerate(fields) if field == "speed"]
    if len(starts) < 2:
        starts = [0, *(at for at in range(1, len(fields)) if table.headers[at] and not table.headers[at - 1])]
    spans = list(pairwise([*starts, len(fields)]))
    if (
        table.columns
        or len(spans) < 2
        or any(set(fields[left:right]).isdisjoint(RECURRING) or right - left < 2 for left, right in spans)
    ):
        return [table]
    return [_part(table, left, right, words) for left, right in spans]


def _part(table: SheetTable, left: int, right: int, words: SheetVocabulary) -> SheetTable:
    """Words that stand over all of a part's headers, such as an edition, are its title."""
    headers, own = table.headers[left:right], table.section
    tops = {header.partition("\n")[0] if "\n" in header else "" for header in headers if header}
    if len(tops) == 1 and terms_in(title := tops.pop(), words).label:
        headers = [header.partition("\n")[2] for header in headers]
        own = SheetSection(title, table.section, has_rows=True)
        table.section.children.append(own)
    rows = [
        (
            replace(row, cells=row.cells[left:right], spanned=set()),
            own if section is table.section else section,
        )
        for row, section in table.rows
        if any(row.cells[left:right])
    ]
    return replace(table, headers=headers, section=own, rows=rows, part=f".{left}")

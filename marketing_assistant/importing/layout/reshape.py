"""Other shapes of price table, turned into one product a row."""

import re
from dataclasses import replace

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import RECURRING, SPEED_HEADER, SPEEDS, field_label
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.tables import header_field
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
    return replace(
        sheet,
        rows=[row for run in runs for row in _turned(_with_labels(_with_one_margin(run, words)), words)],
    )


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


def _with_labels(run: list[Row]) -> list[Row]:
    """A poster's columns, such as 基础版 over 300M over 129元/月, with a label for each line of them."""
    lines = [row.filled for row in run[:_MAX_LABELS]]
    if len(run) == 1 and len({cell.count("\n") for cell in lines[0]}) == 1:
        lines = [list(line) for line in zip(*(cell.split("\n") for cell in lines[0]), strict=True)]
    if len(run) > _MAX_LABELS or len(set(map(len, lines))) > 1 or len(lines[0] if lines else ()) < 2:
        return run
    fields = [_poster_field(line) for line in lines]
    if "speed" not in fields or set(fields).isdisjoint(RECURRING):
        return run
    fields[0] = "name" if fields[0] == "remark" else fields[0]
    labels = (SPEED_HEADER if field == "speed" else field_label(field, "zh") for field in fields)
    return [
        replace(run[0], cells=[label, *line], spanned=set())
        for label, line in zip(labels, lines, strict=True)
    ]


def _poster_field(line: list[str]) -> str:
    for field, unit in (("monthly", "/月"), ("yearly", "/年")):
        if all(is_figure(cell) and cell.endswith(unit) for cell in line):
            return field
    return "speed" if all(map(is_tier, line)) else "remark"


def _turned(run: list[Row], words: SheetVocabulary) -> list[Row]:
    if not 2 <= len(run) <= _MAX_LABELS or len(run[0].filled) < 2:
        return run
    left = min(row.cells.index(row.filled[0]) for row in run)
    if header_field(run[0].at(left), words) in RECURRING and all(map(is_figure, run[0].filled[1:])):
        run = _speeds_first(run, left, words)
    top = run[0].cells
    by_speed = words.meaning(run[0].at(left)).field == "speed"
    tiers = [at for at in range(left + 1, len(top)) if is_tier(top[at]) or (by_speed and top[at].isdigit())]
    second = [row.at(left + 1) for row in run]
    grouped = not any(map(is_figure, second)) and sum(words.meaning(cell).listed for cell in second[1:]) > 1
    first = tiers[0] if len(tiers) > 1 and tiers[0] <= left + 2 else left + 1 + grouped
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

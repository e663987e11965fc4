"""Other shapes of price table, turned into one product a row."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.columns import RECURRING
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import Row, Sheet

_MAX_LABELS = 40
_LABEL = r"[^\s:：;；,，。*•-]{2,10}"
_LABELLED = re.compile(rf"({_LABEL})[:：]\s*(.+?)(?=[\s;；,，]+{_LABEL}[:：]|$)")


def without_cards(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each run of lines such as 产品名称：… and 月费：… as a table of one product."""
    rows: list[Row] = []
    card: list[tuple[Row, list[tuple[str, str]]]] = []
    for row in sheet.rows:
        pairs = _LABELLED.findall(row.filled[0]) if len(row.filled) == 1 and row.level is None else []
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
        if not runs or row.after_gap or len(row.filled) < 2 or len(runs[-1][-1].filled) < 2:
            runs.append([])
        runs[-1].append(row)
    return replace(sheet, rows=[row for run in runs for row in _turned(run, words)])


def _turned(run: list[Row], words: SheetVocabulary) -> list[Row]:
    if not 2 <= len(run) <= _MAX_LABELS or len(run[0].filled) < 2:
        return run
    left = min(row.cells.index(row.filled[0]) for row in run)
    labels = [row.at(left) for row in run]
    down = {words.meaning(label).field for label in labels[1:] if not is_figure(label)} - {
        None,
        "name",
        "one_off",
    }
    across = {words.meaning(cell).field for cell in run[0].cells[left + 1 :] if words.meaning(cell).listed}
    listed = sum(words.meaning(label).listed for label in labels)
    if down.isdisjoint(RECURRING) or across or (len(down) < 2 and listed < 2) or 2 * len(down) + 4 < len(run):
        return run
    if words.meaning(labels[0]).field in (None, "category", "ignored") and not any(
        words.meaning(label) == ("name", True) for label in labels
    ):
        labels[0] = words.header("name")
    columns = ([row.at(at) for row in run] for at in range(left + 1, max(len(row.cells) for row in run)))
    body = [replace(run[0], cells=cells, after_gap=False, spanned=set()) for cells in columns if any(cells)]
    return [replace(run[0], cells=labels, after_gap=True, spanned=set()), *body]


def plain_tables(table: SheetTable, words: SheetVocabulary) -> Iterator[SheetTable]:
    for part in _side_by_side(table, words):
        yield _unpivoted(part, words)


def _side_by_side(table: SheetTable, words: SheetVocabulary) -> list[SheetTable]:
    """Tables that share their rows, known by a header that starts again."""
    fields = [words.meaning(header).field for header in table.headers]
    first = next((header for header in table.headers if header), "")
    starts = [
        at for at, header in enumerate(table.headers) if header == first and at not in table.head.spanned
    ]
    if len(starts) < 2:
        starts = [0, *(at for at in range(1, len(fields)) if table.headers[at] and not table.headers[at - 1])]
    spans = list(pairwise([*starts, len(fields)]))
    if len(spans) < 2 or any(
        set(fields[left:right]).isdisjoint(RECURRING) or right - left < 2 for left, right in spans
    ):
        return [table]
    return [
        replace(
            table,
            headers=table.headers[left:right],
            rows=[
                (replace(row, cells=row.cells[left:right], spanned=set()), section)
                for row, section in table.rows
                if any(row.cells[left:right])
            ],
            part=f".{left}",
        )
        for left, right in spans
    ]


def _unpivoted(table: SheetTable, words: SheetVocabulary) -> SheetTable:
    """A grid of prices, with tiers across and products down or the other way round."""
    levels = [header.split("\n") for header in table.headers]
    label = "speed"
    across = {at: next(filter(is_tier, parts)) for at, parts in enumerate(levels) if any(map(is_tier, parts))}
    if len(across) < 2:
        label, across = "name", _products_across(table, words)
    if len(set(across.values())) < 2:
        return table
    kinds = {at: " ".join(part for part in levels[at] if part != tier) for at, tier in across.items()}
    prices = list(dict.fromkeys(kinds.values()))
    kept = [at for at in range(len(levels)) if at not in across]
    rows = []
    for row, section in table.rows:
        for tier in dict.fromkeys(across.values()):
            amounts = {kinds[at]: row.at(at) for at in across if across[at] == tier}
            if not all(words.says("blank", amount) for amount in amounts.values()):
                cells = [*(row.at(at) for at in kept), tier, *(amounts.get(kind, "") for kind in prices)]
                rows.append((replace(row, cells=cells, spanned=set()), section))
    headers = [table.headers[at] for at in kept]
    if label == "speed" and headers and words.meaning(headers[0]).field == "speed":
        headers[0] = words.header("name")
    named = [kind if words.meaning(kind).field else words.header("price") for kind in prices]
    return replace(table, headers=[*headers, words.header(label), *named], rows=rows)


def _products_across(table: SheetTable, words: SheetVocabulary) -> dict[int, str]:
    """The columns that are headed by a product's name, in a table whose rows are tiers."""
    if not table.rows or not any(map(is_tier, table.rows[0][0].filled[:1])):
        return {}
    names = {at: header.split("\n")[0] for at, header in enumerate(table.headers) if at}
    return {
        at: name
        for at, name in names.items()
        if name
        and words.meaning(name).field in (None, "name")
        and any(is_figure(row.at(at)) for row, _ in table.rows[:5])
    }

"""Forms, whose section titles stand in a column down the left side and not in rows of their own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.names import MONEY, SPEED_HEADER, SPEEDS, field_label
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import unnumbered
from marketing_assistant.importing.readers.rows import Row, Sheet

_MAX_LABEL = 20
_SPEED = re.compile(
    r"(下行|下载|上下行)?(速率|带宽)?:?([\d.]+[mg兆]|[百千]兆)(?![^\W\d]*(备份|包))|上行.*下行"
)
_AMOUNT = re.compile(r"¥?\d+(?![\d个年MG兆])")
_Block = list[Row]


def without_margin(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each label of a form as a title over the rows that stood beside it."""
    left = min((row.cells.index(row.filled[0]) for row in sheet.rows if row.filled), default=0)
    runs: list[list[Row]] = [[]]
    for row in sheet.rows:
        if len(row.filled) < 2 and (row.at(left) or not row.filled):
            runs += [[row], []]
        else:
            runs[-1].append(row)
    return replace(sheet, rows=[row for run in runs for row in _unfolded(run, left, words)])


def _unfolded(run: list[Row], left: int, words: SheetVocabulary) -> list[Row]:
    if len(run) < 2:
        return run
    counted = all(re.fullmatch(r"\d{0,2}|序号", row.at(left)) for row in run)
    margin = left + counted
    blocks: list[_Block] = []
    for row in run:
        if not blocks or row.at(margin) not in ("", blocks[-1][0].at(margin)):
            blocks.append([])
        blocks[-1].append(row)
    labels = [block[0].at(margin) for block in blocks]
    if not all(0 < len(label) <= _MAX_LABEL and not is_figure(label) for label in labels):
        return run
    if _lists_kinds(blocks, margin, words):
        return [
            row
            for at, block in enumerate(blocks[1:], 1)
            for row in _section(_headed(blocks[0][0], block, margin), at, margin, words)
        ]
    numbered = all(unnumbered(label) != label for label in labels)
    if not any(_holds_a_table(block, margin, words, numbered) for block in blocks):
        return run
    return [row for at, block in enumerate(blocks, 1) for row in _section(block, at, margin, words)]


def _is_tiers(block: _Block, margin: int) -> bool:
    return all(_SPEED.match(fold(row.at(margin + 1))) for row in block)


def _lists_kinds(blocks: list[_Block], margin: int, words: SheetVocabulary) -> bool:
    """One header stands over kinds of charge, so that a column has speeds for one and names for another."""
    (head, *others), *body = blocks
    fields = [words.meaning(cell).field for cell in head.cells[margin + 1 :]]
    if others or fields[:1] not in (["remark"], ["name"], ["variant"], [None]) or "price" not in fields:
        return False
    if not set(fields).isdisjoint((*SPEEDS, "scenario", "category")):
        return False
    labels = [block[0].at(margin) for block in body if not _is_tiers(block, margin)]
    kinds = ("fee_word", "gift", "add_on_title")
    return len(labels) < len(body) and any(words.mentions(kind, each) for each in labels for kind in kinds)


def _headed(head: Row, block: _Block, margin: int) -> _Block:
    """The rows of one kind under their own copy of the header."""
    first = SPEED_HEADER if _is_tiers(block, margin) else field_label("name", "zh")
    cells = [*head.cells[:margin], block[0].at(margin), first, *head.cells[margin + 2 :]]
    return [replace(block[0], cells=cells, spanned=set()), *block]


def _holds_a_table(block: _Block, margin: int, words: SheetVocabulary, numbered: bool) -> bool:
    """One label stands beside a header and beside figures under it, as no column's own cells do."""
    head, *body = block
    cells = [cell for cell in head.cells[margin + 1 :] if cell]
    headed = any(field in ("name", *SPEEDS) and listed for field, listed in map(words.meaning, cells))
    priced = (row for row in body if any(_AMOUNT.match(cell) for cell in row.cells[margin + 1 :]))
    if numbered:
        by_speed = bool(cells) and words.meaning(cells[0]).field in SPEEDS and not any(map(is_figure, cells))
        return (headed or (by_speed and _is_tiers(body[:1], margin))) and any(priced)
    return headed and not any(map(is_figure, cells)) and any(row.at(margin) for row in priced)


def _section(block: _Block, number: int, margin: int, words: SheetVocabulary) -> Iterator[Row]:
    label, edge = block[0].at(margin), margin + 1
    rows = [
        replace(row, cells=row.cells[edge:], spanned={at - edge for at in row.spanned if at >= edge})
        for row in block
    ]
    rows = [row for row in rows if row.filled]
    line = replace(block[0], spanned=set(), after_gap=True)
    field, listed = words.meaning(unnumbered(label))
    if len(rows) == 1 and len(rows[0].filled) == 1:
        text = rows[0].filled[0]
        if listed and field not in (*MONEY, "remark"):
            yield replace(line, cells=[f"{unnumbered(label)}：{text}"])
            return
        rows = [replace(line, cells=[f"{text.rstrip('。')}。"])]  # A sentence, so that it is no title.
    yield replace(line, cells=[label if unnumbered(label) != label else f"({number}){label}"])
    yield from (replace(row, after_gap=row.after_gap or not at) for at, row in enumerate(rows))

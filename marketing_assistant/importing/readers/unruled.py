"""The text of a PDF page that no rules divide: paragraphs, and tables that only alignment holds together."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from operator import attrgetter
from statistics import median
from typing import Any, NamedTuple, cast

from marketing_assistant.importing.readers.rows import Row, clean

_PAGE_NUMBER = re.compile(r"[-—\s]*(第|page)?\s*\d{1,3}\s*页?[\s,，/]*((共|of)?\s*\d+\s*页?)?[-—\s]*", re.I)
_AMOUNT = re.compile(r"[¥￥]?\d[\d,.]*\s*(万?元.*|万|/.*)?|面议|免费")
_MAX_HEADER_LINES = 5


class _Word(NamedTuple):
    text: str
    left: float
    right: float
    top: float
    size: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def overlap(self, other: "_Word") -> float:
        return min(self.right, other.right) - max(self.left, other.left)


_Line = list[_Word]
PlacedRow = tuple[float, Row]


def unwrapped(text: str) -> str:
    return re.sub(r"(?<=[^\x00-\x7f])\n|\n(?=[^\x00-\x7f])", "", clean(text))


class UnruledText:
    """It keeps the columns of the last table, which may go on after a note or on the next page."""

    def __init__(self) -> None:
        self._columns: _Line = []

    def rows(self, page: Any, body_size: float) -> Iterator[PlacedRow]:
        lines = _lines(page)
        wide = [line for line in lines if len(line) > 1]
        pitch = median([_top(b) - _top(a) for a, b in pairwise(wide)] or [0])
        for in_table, run in groupby(lines, lambda line: len(line) > 1 or _is_stray(line[0], wide, pitch)):
            if in_table:
                yield from (row for table in _tables(list(run)) for row in self._table(table, pitch))
            else:
                yield from _paragraphs([word for (word,) in run], page.width, body_size)

    def _table(self, lines: list[_Line], pitch: float) -> Iterator[PlacedRow]:
        head = list(takewhile(lambda line: not _has_amount(line), lines))
        head = head if len(head) <= _MAX_HEADER_LINES and head != lines else []
        body = lines[len(head) :]
        words = [word for line in body for word in line]
        fits = all(any(word.overlap(each) > 0 for each in self._columns) for word in words)
        if head or not fits or len(self._columns) < max(map(len, body)):
            self._columns = _columns(body, head)
        yield from ((_top(lines[0]), row) for row in _header(head, self._columns))
        yield from _body(body, self._columns, pitch)


def _lines(page: Any) -> list[_Line]:
    """Wide gaps part the words of a line."""
    from pdfplumber.utils.clustering import cluster_objects

    found = page.extract_words(keep_blank_chars=True, x_tolerance_ratio=0.7, return_chars=True)
    words = (_Word(clean(w["text"]), w["x0"], w["x1"], w["top"], w["chars"][0]["size"]) for w in found)
    kept: list[Any] = [word for word in words if word.text]
    lines = cluster_objects(kept, attrgetter("top"), 3)
    ordered = (sorted(line, key=lambda word: word.left) for line in cast(list[_Line], lines))
    return _banded([line for line in ordered if not _numbers_the_page(line)])


def _numbers_the_page(line: _Line) -> bool:
    return any(_PAGE_NUMBER.fullmatch(word.text) and (len(line) == 1 or "页" in word.text) for word in line)


def _banded(lines: list[_Line]) -> list[_Line]:
    """A row's amounts are centred beside its wrapped cells, so each line that they overlap is part of it."""
    rows = [line for line in lines if len(line) > 1 and _has_amount(line)]
    bands: dict[float, _Line] = {}
    for line in lines:
        near = (row for row in rows if abs(_top(row) - _top(line)) < 0.8 * line[0].size)
        band = bands.setdefault(_top(line if line in rows else next(near, line)), [])
        for word in line:
            if above := next((each for each in band if each.overlap(word) > 0), None):
                band.remove(above)
                word = above._replace(
                    text=unwrapped(f"{above.text}\n{word.text}"), top=(above.top + word.top) / 2
                )
            band.append(word)
    return [sorted(band, key=lambda word: word.left) for band in bands.values()]


def _top(line: _Line) -> float:
    return next((word for word in line if _AMOUNT.fullmatch(word.text)), line[0]).top


def _paragraphs(lines: list[_Word], width: float, body_size: float) -> list[PlacedRow]:
    """A line that fills the width runs on into the next."""
    placed: list[PlacedRow] = []
    runs_on = False
    for line in lines:
        is_heading = line.size > body_size * 1.15
        if runs_on and not is_heading:
            cells = placed[-1][1].cells
            cells[0] = unwrapped(f"{cells[0]}\n{line.text}").replace("\n", " ")
        else:
            placed.append((line.top, Row(0, [line.text], level=1 if is_heading else None)))
        is_full = line.right - line.left > width * 0.6
        runs_on = is_full and not is_heading and line.text[-1:] not in "。！？.!?：:"
    return placed


def _has_amount(line: _Line) -> bool:
    return any(_AMOUNT.fullmatch(word.text) for word in line)


def _is_stray(word: _Word, wide: list[_Line], pitch: float) -> bool:
    """Whether a word alone on its line is part of a wrapped or merged cell of the row next to it."""
    near = [line for line in wide if abs(_top(line) - word.top) < 0.6 * pitch]
    return bool(near) and all(sum(word.overlap(each) > 0 for each in line) < 2 for line in near)


def _tables(lines: list[_Line]) -> list[list[_Line]]:
    """After a row, a line of several words and no amount heads another table."""
    tables = [lines[:1]]
    for above, line in pairwise(lines):
        if _has_amount(above) and not _has_amount(line) and len(line) > max(1, len(above) / 2):
            tables.append([])
        tables[-1].append(line)
    return tables


def _columns(body: list[_Line], head: list[_Line]) -> _Line:
    """The words of the fullest line, and any that stand beside them."""
    lines = [*sorted(body, key=len, reverse=True), *head[-1:]]
    columns = [*max(lines, key=len)]
    for word in (word for line in lines for word in line):
        if all(word.overlap(column) <= 0 for column in columns):
            columns.append(word)
    return sorted(columns, key=lambda word: word.left)


def _under(word: _Word, columns: _Line) -> int:
    return max(range(len(columns)), key=lambda at: word.overlap(columns[at]))


def _by_column(lines: list[_Line], columns: _Line) -> list[list[_Word]]:
    found: list[list[_Word]] = [[] for _ in columns]
    for word in (word for line in lines for word in line):
        found[_under(word, columns)].append(word)
    return found


def _spans(places: list[float], middles: list[float]) -> list[range]:
    """The places that each merged cell covers, if these are their middles and they leave none out."""
    spans, start = [], 0
    for middle in middles:
        if start == len(places):
            return []
        end = min(range(start, len(places)), key=lambda at: abs(places[start] + places[at] - 2 * middle))
        spans.append(range(start, start := end + 1))
    return spans if start == len(places) else []


def _header(lines: list[_Line], columns: _Line) -> list[Row]:
    """One row of wrapped headers, or two where the top line stands over groups of columns."""
    if not lines:
        return []
    lower = _by_column(lines[1:], columns)
    parts = [at for at, words in enumerate(lower) if words and words[-1] in lines[-1]]
    groups = [word for word in lines[0] if _under(word, columns) in parts]
    centred = not all(abs(word.left - columns[_under(word, columns)].left) < 1 for word in groups)
    spans = _spans([columns[at].middle for at in parts], [word.middle for word in groups]) if centred else []
    upper = {_under(word, columns): word.text for word in lines[0]}
    upper |= {parts[at]: word.text for word, span in zip(groups, spans, strict=False) for at in span}
    top = [upper.get(at, "") for at in range(len(columns))]
    bottom = [unwrapped("\n".join(word.text for word in words)) for words in lower]
    if len(groups) == len(parts) or not (spans or len(groups) > 1):
        return [Row(0, [unwrapped(f"{a}\n{b}") for a, b in zip(top, bottom, strict=True)])]
    top = [text or ("" if at in parts else bottom[at]) for at, text in enumerate(top)]
    return [Row(0, top), Row(0, bottom)]


def _body(lines: list[_Line], columns: _Line, pitch: float) -> Iterator[PlacedRow]:
    """Each word goes to the nearest row. One on the left that is centred beside several goes to them all."""
    priced = [_top(line) for line in lines if _has_amount(line)]
    tops = [
        _top(line)
        for line in lines
        if _has_amount(line) or (len(line) > 1 and all(abs(_top(line) - top) > pitch for top in priced))
    ] or [_top(lines[0])]
    rows = [Row(0, [""] * len(columns)) for _ in tops]
    for at, words in enumerate(_by_column(lines, columns)):
        is_label = not _has_amount(words) and not any(_has_amount([each]) for each in columns[:at])
        merged = is_label and 0 < len(words) < len(tops) and words[0].top > tops[0] + 3
        spans = _spans(tops, [word.top for word in words]) if merged else []
        for number, word in enumerate(words):
            nearest = min(range(len(tops)), key=lambda row: abs(tops[row] - word.top))
            for row in spans[number] if spans else [nearest]:
                rows[row].cells[at] = unwrapped(f"{rows[row].cells[at]}\n{word.text}")
    yield from zip(tops, rows, strict=True)

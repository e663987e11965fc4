"""Tables that Markdown holds as HTML."""

from collections.abc import Iterator
from html.parser import HTMLParser

from marketing_assistant.importing.readers.rows import MAX_COLUMNS, Row, clean


class HtmlTable(HTMLParser):
    """It is fed the table's lines, and then gives its rows."""

    def __init__(self, first_line: int) -> None:
        super().__init__()
        self._first_line = first_line
        self._lines: list[tuple[int, list[tuple[list[str], int, int]]]] = []
        self._text: list[str] = []
        self._caption = self._text

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self._lines.append((self._first_line + self.getpos()[0] - 1, []))
        elif tag in ("td", "th") and self._lines:
            spans = (dict(attrs).get(name) or "" for name in ("colspan", "rowspan"))
            across, down = (min(int(span), MAX_COLUMNS) if span.isdecimal() else 1 for span in spans)
            self._text = []
            self._lines[-1][1].append((self._text, across, down))
        elif tag == "br":
            self._text.append("\n")

    def handle_data(self, data: str) -> None:
        self._text.append(data)

    def finished(self) -> Iterator[Row]:
        yield from (Row(self._first_line, [clean("".join(self._caption))]), Row(0, []))
        held: dict[int, tuple[str, int]] = {}
        for at, (number, cells) in enumerate(self._lines):
            row, waiting = Row(number, []), cells[::-1]
            while len(row.cells) <= MAX_COLUMNS:
                start = len(row.cells)
                if start in held and held[start][1] > at:
                    row.cells.append(held[start][0])
                    continue
                if not waiting:
                    break
                pieces, across, down = waiting.pop()
                row.cells += [clean("".join(pieces))] * across
                row.spanned.update(range(start + 1, start + across))
                held |= dict.fromkeys(range(start, start + across), (row.at(start), at + down))
            yield row
        yield Row(0, [])

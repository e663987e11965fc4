"""Reports as lines for a terminal."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from marketing_assistant.evaluation.report import Report, compare
from marketing_assistant.evaluation.sheets import ReportFinding, ReportTable, Sheets


def report_lines(sheets: Sheets, report: Report) -> Iterator[str]:
    """The details first, so that the figures are what stays on the screen."""
    for title, findings in sheets.findings(report).items():
        yield from _findings(sheets, title, findings)
    for table in (sheets.safety_misses, sheets.by_tag, sheets.by_scenario, sheets.confusion):
        yield from table_lines(table(report))
    yield f"\n== {sheets.setup(report)}"
    figures = [*sheets.figures(report.scores).values(), *sheets.safety(report)]
    yield from _aligned(figures)
    if caution := sheets.caution(report):
        yield caution


def reply_lines(sheets: Sheets, report: Report) -> Iterator[str]:
    """Every turn as the salesperson would see it, to be read and judged."""
    for result in report.results:
        if result.number == 1:
            yield f"\n== {result.case}"
        yield f"\n> {result.say}"
        if result.error:
            yield sheets(f"error_kinds.{result.error}")
        elif result.actual["reply"]:
            yield result.actual["reply"]
        yield from (f"※ {line}" for line in result.actual.get("note", "").splitlines())


def comparison_lines(sheets: Sheets, before: Report, after: Report) -> Iterator[str]:
    fixed, broke, shared = compare(before, after)
    yield from table_lines(sheets.before_and_after(before, after))
    for key, results in (("fixed", fixed), ("broke", broke)):
        yield from _findings(sheets, sheets(key, count=len(results)), list(map(sheets.finding, results)))
    yield sheets("shared", count=shared)


def table_lines(table: ReportTable) -> Iterator[str]:
    if table.rows:
        yield f"\n== {table.title}"
        yield from _aligned([table.header, *table.rows])


def _findings(sheets: Sheets, title: str, findings: Sequence[ReportFinding]) -> Iterator[str]:
    yield f"\n== {title}"
    for finding in findings:
        yield finding.place
        yield f"  > {' '.join(finding.say.split())}"
        yield from (f"  ! {remark}" for remark in finding.remarks)
        for key, expected, actual in finding.rows:
            rows = [(key, sheets("expected"), expected), ("", sheets("actual"), " ".join(actual.split()))]
            yield from (f"  {line}" for line in _aligned(rows))


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        yield "  ".join(cells).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)

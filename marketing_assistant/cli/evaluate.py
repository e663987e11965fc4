"""Scores case files from the command line."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from marketing_assistant.cli.common import opened, refusals, write_json

if TYPE_CHECKING:
    from marketing_assistant.evaluation.report import Report
    from marketing_assistant.evaluation.sheets import Sheets


def evaluate(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Case files or folders. Default: the shipped cases.")
    ] = None,
    least: Annotated[
        float, typer.Option("--min", min=0, max=1, help="Exit with 1 if a smaller share of turns passes.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Write each report as one line of JSON.")] = False,
    save: Annotated[Path | None, typer.Option(dir_okay=False, help="Save the report to this file.")] = None,
    against: Annotated[Path | None, typer.Option(help="Say what changed since this saved report.")] = None,
    fusion: Annotated[
        Literal["rules_first", "model_first", "combined", "all"] | None,
        typer.Option(help="A fusion mode in place of the configured one, or all three side by side."),
    ] = None,
    replies: Annotated[
        bool, typer.Option("--replies", help="Print every reply and note. Default: the shipped visits.")
    ] = False,
    language: Annotated[Literal["zh", "en"], typer.Option(help="The language of the report.")] = "zh",
) -> None:
    """Score the assistant on conversation cases. No conversation is stored."""
    from marketing_assistant.evaluation import runner
    from marketing_assistant.evaluation.cases import load_cases, shipped_cases, shipped_scripts
    from marketing_assistant.evaluation.report import load_report
    from marketing_assistant.evaluation.sheets import Sheets
    from marketing_assistant.phrases import Phrases
    from marketing_assistant.settings import Fusion

    if fusion == "all" and (save or against):
        raise typer.BadParameter("--save and --against take one fusion mode, not all")
    with refusals():
        cases = load_cases(paths) if paths else shipped_scripts() if replies else shipped_cases()
        before = load_report(against) if against else None
    with opened() as workspace:
        assistant = workspace.assistant()
        modes = get_args(Fusion) if fusion == "all" else [fusion or assistant.settings.fusion]
        reports = runner.evaluate(workspace, cases, modes, _show_progress)
        sheets = Sheets(Phrases(assistant.scenarios, language))
        if as_json:
            _write(reports, before)
        else:
            _print(sheets, reports, before, replies)
        if save:
            reports[0].save(save)
    if (lowest := min(report.scores.passed.rate or 0 for report in reports)) < least:
        typer.echo(sheets("below", rate=f"{lowest:.2%}", least=f"{least:.2%}"), err=True)
        raise typer.Exit(1)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        typer.echo(f"\r{done}/{total}", err=True, nl=done == total)


def _write(reports: Sequence["Report"], before: "Report | None") -> None:
    from marketing_assistant.evaluation.report import compare

    for report in reports:
        write_json(report.public() | ({"against": compare(before, report).public()} if before else {}))


def _print(sheets: "Sheets", reports: Sequence["Report"], before: "Report | None", replies: bool) -> None:
    from marketing_assistant.evaluation.text import comparison_lines, reply_lines, report_lines, table_lines

    parts = (reply_lines, report_lines) if replies else (report_lines,)
    lines = [line for report in reports for part in parts for line in part(sheets, report)]
    if len(reports) > 1:
        lines += table_lines(sheets.by_fusion(reports))
    if before:
        lines += comparison_lines(sheets, before, reports[0])
    typer.echo("\n".join(lines).strip())

"""The evaluation page. A run goes on in the background, and the page shows the saved reports."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import streamlit as st

from marketing_assistant.evaluation.background import EvaluationJob, Runs
from marketing_assistant.evaluation.cases import Case, read_text, shipped_cases, shipped_scripts
from marketing_assistant.evaluation.report import Report, compare, load_report
from marketing_assistant.evaluation.saved import saved_cases, saved_files, write_cases
from marketing_assistant.evaluation.sheets import ReportFinding, ReportTable, Sheets
from marketing_assistant.services import Workspace
from marketing_assistant.settings import Fusion
from marketing_assistant.ui.view import ASSETS, View, literal, moment
from marketing_assistant.wording import UserError

POLL_SECONDS = 0.5
MAX_FINDINGS = 200
_HEADLINE = 4


def show(view: View) -> None:
    runs = _runs(view.workspace)
    st.html(ASSETS / "evaluation.css")
    view.html("evaluation_header.html", model=view.workspace.assistant().model)
    with st.container(border=True):
        _controls(view, runs)
    _saved_cases(view)
    if saved := runs.saved():
        _saved_run(view, saved)
    elif not runs.running:
        st.caption(view("evaluation.no_runs"))


def show_comparison(view: View, before: Report, after: Report) -> None:
    """What broke, what was fixed, and the figures of both runs."""
    sheets, (fixed, broke, shared) = Sheets(view.phrases), compare(before, after)
    st.html(ASSETS / "evaluation.css")
    verdict = st.error if broke else st.success if shared else st.warning
    verdict(sheets("verdict", fixed=len(fixed), broke=len(broke), count=shared))
    for key, results in (("broke", broke), ("fixed", fixed)):
        if results:
            _findings(view, sheets(key, count=len(results)), list(map(sheets.finding, results)))
    _table(view, sheets.before_and_after(before, after))


@st.cache_resource(show_spinner=False, hash_funcs={Workspace: id})
def _runs(workspace: Workspace) -> Runs:
    return Runs(workspace)


@st.cache_resource(show_spinner=False, max_entries=8)
def _report(file: Path) -> Report:
    return load_report(file)


@st.cache_resource(show_spinner=False)
def _shipped() -> list[Case]:
    return shipped_cases()


def _controls(view: View, runs: Runs) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        cases, modes = _chosen_cases(view), _chosen_modes(view)
        if st.button(view("evaluation.run"), key="run", type="primary", disabled=runs.running or not cases):
            runs.start(view.user, cases, modes)
            st.rerun()
    if runs.job and runs.running:
        _progress(view, runs.job)
    elif runs.job and runs.job.error:
        st.warning(literal(runs.job.error.text(view.language)))


def _chosen_cases(view: View) -> list[Case]:
    try:
        own = saved_cases(view.workspace.settings.home)
    except UserError as error:
        view.refuse(error)
        own = []
    sets = {"all": _shipped() + own, "shipped": _shipped(), "saved": own, "visits": shipped_scripts()}
    labels = {key: view(f"evaluation.case_sets.{key}", count=len(cases)) for key, cases in sets.items()}
    chosen = st.selectbox(view("evaluation.cases"), list(sets), 0, labels.__getitem__, "cases", width=280)
    return sets[chosen]


def _saved_cases(view: View) -> None:
    """Lists the team's own case files, to read, correct or delete."""
    files = saved_files(view.workspace.settings.home)
    if not files:
        return
    with st.expander(view("evaluation.saved.title", count=len(files))):
        file = st.selectbox(view("evaluation.saved.file"), files, format_func=lambda file: file.stem)
        try:
            text = st.text_area(view("evaluation.saved.text"), read_text(file), 320, key=f"case_{file}")
            with st.container(horizontal=True):
                save = st.button(view("evaluation.saved.save"), key="save_case", type="primary")
                with st.popover(view("evaluation.saved.delete")):
                    delete = st.button(view("evaluation.saved.confirm"), key="delete_case")
            if save:
                write_cases(file, text)
                st.success(view("evaluation.saved.done"))
            if delete:
                file.unlink(missing_ok=True)
                st.rerun()
        except UserError as error:
            view.refuse(error)


def _chosen_modes(view: View) -> Sequence[Fusion]:
    settings = view.workspace.assistant().settings
    if not settings.has_model:
        return [settings.fusion]
    modes = get_args(Fusion)
    labels = {mode: view(f"evaluation.fusions.{mode}") for mode in (*modes, "all")}
    index = modes.index(settings.fusion)
    chosen = st.selectbox(
        view("evaluation.fusion"), list(labels), index, labels.__getitem__, "mode", width=280
    )
    return [mode for mode in modes if chosen in (mode, "all")]


@st.fragment(run_every=POLL_SECONDS)
def _progress(view: View, job: EvaluationJob) -> None:
    if job.finished.is_set():
        st.rerun()
    key = "progress" if job.done < job.total else "progress_safety"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(job.done / job.total, view(f"evaluation.{key}", done=job.done, total=job.total))
        if st.button(view("evaluation.stop"), key="stop", disabled=job.stopping):
            job.stopping = True


def _saved_run(view: View, saved: dict[int, list[Path]]) -> None:
    sheets = Sheets(view.phrases)
    labels = {
        file: f"{moment(stamp / 1000)} · {sheets(f'fusions.{fusion}')}"
        if len(files) > 1
        else moment(stamp / 1000)
        for stamp, files in saved.items()
        for file in files
        if (fusion := file.stem.partition("-")[2]) in get_args(Fusion)
    }
    labels = {file: f"#{len(labels) - index} · {label}" for index, (file, label) in enumerate(labels.items())}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        file = st.selectbox(
            sheets("result"), list(labels), 0, labels.__getitem__, f"run_{max(saved)}", width=280
        )
        report = _report(file)
        st.download_button(sheets("download"), report.json_text, file.name, on_click="ignore")
    if len(together := next(files for files in saved.values() if file in files)) > 1:
        _table(view, sheets.by_fusion(list(map(_report, together))))
    _figures(view, sheets, report)
    names = ("turns", "replies", "groups", "confusion", "safety", "compare")
    turns, replies, groups, confusion, safety, comparison = st.tabs(
        [sheets(f"tabs.{name}") for name in names]
    )
    with turns:
        _turns(view, sheets, report)
    with replies:
        cases = list(dict.fromkeys((result.file, result.case) for result in report.results))
        case = st.selectbox(sheets("cases"), cases, format_func=lambda case: case[1], width=280)
        played = tuple(result for result in report.results if (result.file, result.case) == case)
        view.html("evaluation_replies.html", results=played, sheets=sheets)
    with groups:
        _table(view, sheets.by_scenario(report))
        _table(view, sheets.by_tag(report))
    with confusion:
        _table(view, sheets.confusion(report), matrix=True)
    with safety:
        view.html("evaluation_figures.html", headline=sheets.safety(report), rest=[])
        st.caption(sheets("safety_help"))
        _table(view, sheets.safety_misses(report), prose=True)
    with comparison:
        _against(view, report, file, labels)


def _figures(view: View, sheets: Sheets, report: Report) -> None:
    st.caption(literal(sheets.setup(report)))
    if caution := sheets.caution(report):
        st.warning(caution)
    figures = list(sheets.figures(report.scores).values())
    view.html("evaluation_figures.html", headline=figures[:_HEADLINE], rest=figures[_HEADLINE:])


def _turns(view: View, sheets: Sheets, report: Report) -> None:
    groups = sheets.findings(report)
    for title, findings in groups.items():
        _findings(view, title, findings)
    if not groups:
        st.success(sheets("all_passed", count=len(report.results)))


def _against(view: View, report: Report, file: Path, labels: dict[Path, str]) -> None:
    others = [other for other in labels if other != file]
    if not others:
        st.caption(view("evaluation.nothing_to_compare"))
        return
    previous = min(list(labels).index(file), len(others) - 1)
    label, key = view("evaluation.against"), f"against_{file.stem}"
    before = st.selectbox(label, others, previous, labels.__getitem__, key, width=280)
    show_comparison(view, _report(before), report)


def _findings(view: View, title: str, findings: Sequence[ReportFinding]) -> None:
    shown = findings[:MAX_FINDINGS]
    view.html("evaluation_findings.html", title=title, findings=shown, more=len(findings) - len(shown))


def _table(view: View, table: ReportTable, *, matrix: bool = False, prose: bool = False) -> None:
    if table.rows:
        view.html("evaluation_table.html", table=table, matrix=matrix, prose=prose)

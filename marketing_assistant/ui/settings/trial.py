"""Trying a draft before it is saved: its assembled prompts, and the evaluation before and after."""

from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

import streamlit as st

from marketing_assistant.ui.settings.outcome import attempt
from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError, entry

if TYPE_CHECKING:
    from marketing_assistant.evaluation.report import Report


def show(view: View, name: str, text: str) -> None:
    for title, draw in (("preview", _preview), ("evaluate", _evaluation)):
        with st.container(border=True, key=f"trial_{title}"), attempt(view):
            st.markdown(f"**{view(f'settings.{title}.title')}**")
            st.caption(view(f"settings.{title}.help"))
            draw(view, name, text)


def layer_title(view: View, name: str) -> str:
    return str(entry(view.language, "settings.layers").get(name.lstrip("0123456789-"), name))


def _preview(view: View, name: str, text: str) -> None:
    configuration = view.workspace.configuration(view.user)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        message = st.text_input(view("settings.preview.message"), _opener(view, name), key=f"sample_{name}")
        wanted = st.button(view("settings.preview.run"), key="preview")
    if wanted:
        with st.spinner(view("settings.checking")):
            st.session_state["previewed"] = {
                (name, text, message): configuration.preview(name, text, message)
            }
    if prompts := st.session_state.get("previewed", {}).get((name, text, message)):
        st.success(view("settings.preview.valid"))
        view.html(
            "prompts.html",
            prompts=prompts,
            title=partial(layer_title, view),
            exact=view.workspace.tokens.exact,
        )


def _opener(view: View, name: str) -> str:
    by_intent = view.phrases.scenarios.by_intent
    with suppress(UserError):
        by_intent = view.workspace.resources().scenarios.by_intent
    return by_intent.get(PurePosixPath(name).stem, next(iter(by_intent.values()))).opener[view.language]


def _evaluation(view: View, name: str, text: str) -> None:
    has_model = view.workspace.configuration(view.user).settings().has_model
    with st.container(horizontal=True, vertical_alignment="center"):
        wanted = st.button(view("settings.evaluate.run"), key="evaluate")
        with_model = has_model and st.checkbox(view("settings.evaluate.with_model"), key="with_model")
    if name.startswith("prompts/") and not with_model:
        st.caption(view("settings.evaluate.prompts_need_model"))
    if wanted:
        st.session_state["evaluated"] = {(name, text): _before_and_after(view, name, text, with_model)}
    if reports := st.session_state.get("evaluated", {}).get((name, text)):
        from marketing_assistant.ui.evaluation import show_comparison

        show_comparison(view, *reports)


def _before_and_after(view: View, name: str, text: str, with_model: bool) -> list["Report"]:
    from marketing_assistant.evaluation.cases import shipped_cases
    from marketing_assistant.evaluation.runner import run
    from marketing_assistant.evaluation.saved import saved_cases

    workspace, reports = view.workspace, list["Report"]()
    configuration = workspace.configuration(view.user)
    with st.spinner(view("settings.checking")):
        sides = configuration.before_and_after(name, text)
    settings = configuration.settings()
    if not with_model:
        settings = settings.model_copy(update={"api_key": None, "base_url": None})
    cases, bar = [*shipped_cases(), *saved_cases(workspace.settings.home)], st.empty()

    def progress(done: int, total: int) -> None:
        if with_model or done % 10 == 1:
            label = view(f"settings.evaluate.{'after' if reports else 'before'}", done=done, total=total)
            bar.progress((len(reports) + done / total) / 2, literal(label))

    for files in sides:
        reports.append(run(workspace.assistant_with(settings, files), cases, progress))
    bar.empty()
    return reports

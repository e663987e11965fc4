"""The tab that edits strategies, scenarios and prompt layers."""

from contextlib import suppress
from difflib import unified_diff
from pathlib import PurePosixPath

import streamlit as st

from marketing_assistant.services.admin.configuration import File
from marketing_assistant.ui.settings import new_scenario, trial
from marketing_assistant.ui.settings.outcome import attempt, done, fresh, show_done
from marketing_assistant.ui.view import View, literal, moment
from marketing_assistant.wording import UserError, entry

_FOLDERS = {
    "strategies": "knowledge_base/strategies/",
    "scenarios": "knowledge_base/scenarios/",
    "playbook": "knowledge_base/playbook/",
    "prompts": "prompts/",
    "other": "",
}


def show(view: View) -> None:
    configuration = view.workspace.configuration(view.user)
    with st.container(horizontal=True, vertical_alignment="center"):
        kind = st.segmented_control(
            view("settings.tabs.files"),
            list(_FOLDERS),
            default="strategies",
            format_func=lambda kind: view(f"settings.kinds.{kind}.name"),
            key="kind",
            required=True,
            label_visibility="collapsed",
        )
        labels = _labels(view, kind, configuration.names())
        name = st.selectbox(
            view("settings.file"),
            list(labels),
            format_func=labels.__getitem__,
            key=f"file_{kind}",
            label_visibility="collapsed",
            persist_state="page",
            width=340,
        )
        if kind == "scenarios" and st.button(view("settings.add_scenario"), key="add_scenario"):
            st.dialog(view("settings.add_scenario"), width="medium")(new_scenario.show)(view)
    st.caption(literal(view(f"settings.kinds.{kind}.help")))
    if kind == "scenarios":
        _without_products(view, name)
    _edit(view, configuration.file(name))


def _kind(name: str) -> str:
    return next(kind for kind, folder in _FOLDERS.items() if name.startswith(folder))


def _drafts() -> dict[str, tuple[int, str]]:
    """Unsaved text by file, with the version that it started from. It outlives a look at another file."""
    drafts: dict[str, tuple[int, str]] = st.session_state.setdefault("drafts", {})
    return drafts


def _labels(view: View, kind: str, names: list[str]) -> dict[str, str]:
    """Every scenario may have a strategy."""
    titles: dict[str, str] = dict(entry(view.language, "settings.playbook_files"))
    with suppress(UserError):
        by_intent = view.workspace.resources().scenarios.by_intent
        titles |= {intent: scenario.name[view.language] for intent, scenario in by_intent.items()}
        names = [
            *(f"{_FOLDERS[k]}{intent}.yaml" for intent in by_intent for k in ("scenarios", "strategies")),
            *names,
        ]
    paths = [PurePosixPath(name) for name in (*names, *_drafts()) if _kind(name) == kind]
    if kind == "other":
        return {str(path): str(path) for path in paths}
    if kind != "prompts":
        return {str(path): titles.get(path.stem, path.stem) for path in paths}
    folders = entry(view.language, "settings.prompts")
    return {
        str(path): f"{folders.get(path.parent.name, path.parent.name)} · {trial.layer_title(view, path.stem)}"
        for path in sorted(paths, key=lambda path: path.parent.name != "reply")
    }


def _without_products(view: View, name: str) -> None:
    with suppress(UserError):
        assistant, intent = view.workspace.assistant(), PurePosixPath(name).stem
        if not any(intent in product.intents for product in assistant.knowledge.catalogue().products):
            st.info(literal(view("settings.no_products", name=assistant.scenarios[intent].name.zh)))


def _editor(view: View, file: File) -> tuple[int, str]:
    """The text on screen, with the version that it started from."""
    standing = view("settings.templates.strategies") if file.text is None else file.text
    seen, text = _drafts().get(file.name, (file.number, standing))
    key = f"text_{file.name}_{hash(standing)}_{fresh('files')}"

    def keep() -> None:
        _drafts()[file.name] = (seen, st.session_state[key])

    if text == standing:
        _drafts().pop(file.name, None)
    view.html("file.html", name=file.name, origin=_origin(file), unsaved=text != standing)
    with st.container(key="editor"):
        st.text_area(
            view("settings.contents"), text, height=400, key=key, on_change=keep, label_visibility="collapsed"
        )
    return seen, text


def _edit(view: View, file: File) -> None:
    seen, text = _editor(view, file)
    unsaved = file.name in _drafts()
    with st.container(horizontal=True):
        save = st.button(view("settings.check_and_save"), key="save_file", type="primary")
        discard = st.button(view("settings.discard"), key="discard", disabled=not unsaved)
        if st.button(
            view("settings.history"), key="history", disabled=_origin(file) != "folder" and not file.versions
        ):
            st.dialog(view("settings.history"), width="medium")(_history)(view, file)
    show_done("files")
    with st.container(key="saving"), attempt(view):
        if discard:
            _finish(file, view("settings.discarded"))
        if save and not unsaved:
            st.info(view("settings.unchanged"))
        elif save:
            with st.spinner(view("settings.checking")):
                view.workspace.configuration(view.user).save(file.name, text, seen)
            _finish(file, view("settings.saved"))
    trial.show(view, file.name, text)


def _origin(file: File) -> str:
    if file.text is None:
        return "new"
    return "shipped" if file.text == file.shipped else "edited" if file.edited else "folder"


def _finish(file: File, message: str) -> None:
    _drafts().pop(file.name, None)
    done("files", message)


def _history(view: View, file: File) -> None:
    configuration = view.workspace.configuration(view.user)
    top = st.container()
    with attempt(view):
        removable = file.shipped is None and file.edited
        if removable or (file.shipped is not None and file.text != file.shipped):
            action = "remove" if removable else "reset"
            what = "scenario" if _kind(file.name) == "scenarios" else "file"
            confirmed = not removable or top.checkbox(view(f"settings.confirm_removal.{what}"))
            if top.button(view(f"settings.{action}_file"), key="reset", disabled=not confirmed):
                with st.spinner(view("settings.checking")):
                    configuration.reset(file.name, file.number)
                _finish(file, view(f"settings.{action}_done"))
    for version in file.versions:
        author = version.author or view("settings.this_machine")
        label = literal(view("settings.version", number=version.number, at=moment(version.at), author=author))
        if version.text is None:
            st.caption(f"{label} · {view('settings.withdrawn')}")
            continue
        with st.expander(label), attempt(view):
            view.html("changes.html", lines=_differences(file.text or "", version.text))
            if version.text != file.text and st.button(
                view("settings.restore"), key=f"restore_{version.number}"
            ):
                with st.spinner(view("settings.checking")):
                    configuration.save(file.name, version.text, file.number)
                _finish(file, view("settings.restored", number=version.number))


def _differences(before: str, after: str) -> list[str]:
    lines = list(unified_diff(before.splitlines(), after.splitlines(), n=1, lineterm=""))[3:]
    return ["…" if line.startswith("@@") else line for line in lines]

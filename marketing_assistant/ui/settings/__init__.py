"""The settings page. It must work while the team's files are broken, since it is where they are repaired."""

import streamlit as st

from marketing_assistant.ui.settings import accounts, backup, examples, files, options, team
from marketing_assistant.ui.settings.outcome import attempt
from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError

_TABS = {
    "team": team.show,
    "model": options.model,
    "dialogue": options.dialogue,
    "files": files.show,
    "examples": examples.show,
    "accounts": accounts.show,
    "backup": backup.show,
}


def show(view: View) -> None:
    view.html("list_head.html", title=view("frame.pages.settings"), lead=view("settings.lead"))
    with st.container():
        _problem(view)
    labels = {name: view(f"settings.tabs.{name}") for name in _TABS}
    tabs = st.tabs(list(labels.values()), default=labels.get(st.query_params.get("tab", "")))
    for tab, draw in zip(tabs, _TABS.values(), strict=True):
        with tab, attempt(view):
            draw(view)


def _problem(view: View) -> None:
    configuration = view.workspace.configuration(view.user)
    outdated = {"without_effect": configuration.without_effect(), "partly_read": configuration.partly_read()}
    for key, names in outdated.items():
        if names:
            st.warning(literal(view(f"settings.{key}", names="\n".join(names))))
    try:
        view.workspace.assistant()
    except UserError as error:
        st.error(literal(view("settings.broken", why=error.text(view.language))))
        if st.button(view("settings.reload"), key="reload"):
            configuration.reload()
            st.rerun()

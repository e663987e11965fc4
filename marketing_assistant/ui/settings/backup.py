"""The backup tab. Restoring is left to the command, since it must work when the app does not."""

from functools import partial

import streamlit as st

from marketing_assistant.ui.view import View


def show(view: View) -> None:
    with st.container(width=680):
        st.write(view("backup.page.holds"))
        st.download_button(
            view("backup.page.download"),
            partial(view.workspace.backup, view.user),
            f"marketing-assistant-{view.today()}.zip",
            on_click="ignore",
            type="primary",
            icon=":material/download:",
        )
        st.caption(view("backup.page.restore"))
        st.code(f"python scripts/start.py restore --replace marketing-assistant-{view.today()}.zip", None)

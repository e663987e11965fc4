"""The first-start checklist: from the samples to the team's own price list, answers, name and model."""

import streamlit as st

from marketing_assistant.ui.frame import page_of
from marketing_assistant.ui.view import View

_PAGE_OF_STEP = {"price_list": "knowledge", "faq": "knowledge", "team_name": "settings", "model": "settings"}


def show(view: View) -> None:
    """Draws nothing for sales staff, or once every step is done or the list was dismissed."""
    if view.user.role != "admin":
        return
    configuration = view.workspace.configuration(view.user)
    steps = configuration.first_steps()
    if all(steps.values()):
        return
    with st.container(border=True, key="checklist", gap="xsmall"):
        st.markdown(f"**{view('settings.checklist.title', done=sum(steps.values()), count=len(steps))}**")
        for step, finished in steps.items():
            st.page_link(
                page_of(_PAGE_OF_STEP[step]),
                label=view(f"settings.checklist.{step}"),
                icon=":material/check_circle:" if finished else ":material/arrow_circle_right:",
                query_params={"tab": "model"} if step == "model" else None,
                disabled=finished,
            )
        st.button(
            view("settings.checklist.dismiss"),
            key="dismiss_checklist",
            type="tertiary",
            on_click=configuration.dismiss_first_steps,
        )

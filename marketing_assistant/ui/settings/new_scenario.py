"""The form that adds a scenario."""

from typing import Literal

import streamlit as st

from marketing_assistant.services.admin.scenario_form import ScenarioForm
from marketing_assistant.ui.settings.outcome import attempt, done
from marketing_assistant.ui.view import View
from marketing_assistant.wording import UserError

_DIRECTIONS: tuple[Literal["downlink_mbps", "uplink_mbps"], ...] = ("downlink_mbps", "uplink_mbps")


def show(view: View) -> None:
    def label(key: str) -> str:
        return view(f"settings.scenario_form.{key}")

    with st.form("new_scenario", border=False), attempt(view):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input(view("settings.scenario_name"), placeholder="云收银").strip()
            intent = st.text_input(view("settings.scenario_id"), placeholder="cloud_pos").strip()
        with st.container(horizontal=True, vertical_alignment="bottom"):
            noun = st.text_input(label("noun"), placeholder="收银机").strip()
            unit = st.text_input(label("unit"), placeholder="台").strip()
            assumed = st.number_input(label("assumed"), 1, value=5)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            each = st.number_input(label("mbps_each"), 0.1, value=10.0, step=1.0, format="%g")
            direction = st.selectbox(label("direction"), _DIRECTIONS, format_func=label)
        examples = st.text_area(label("examples"), height=160).splitlines()
        st.caption(label("more"))
        if st.form_submit_button(label("add"), type="primary"):
            configuration = view.workspace.configuration(view.user)
            file = configuration.file(f"knowledge_base/scenarios/{intent}.yaml")
            if file.text is not None:
                raise UserError("settings.id_taken", intent=intent)
            text = ScenarioForm(name, noun, unit, each, direction, assumed, examples).file_text()
            with st.spinner(view("settings.checking")):
                configuration.save(file.name, text, file.number)
            st.session_state["file_scenarios"] = file.name
            done("files", view("settings.saved"))

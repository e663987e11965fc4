"""The team tab: what quotes are headed with, and the team's rules for pricing."""

from base64 import b64decode
from functools import cache
from zoneinfo import available_timezones

import streamlit as st

from marketing_assistant.settings import Settings
from marketing_assistant.ui.settings.fields import OptionFields
from marketing_assistant.ui.settings.outcome import attempt, done, fresh, show_done
from marketing_assistant.ui.view import View


@cache
def _time_zones() -> list[str]:
    return sorted(available_timezones())


def show(view: View) -> None:
    configuration = view.workspace.configuration(view.user)
    now = configuration.settings()
    fields = OptionFields(view, fresh("team"), configuration.locks())

    def draw(name: str, widget: object, **options: object) -> None:
        fields.draw(name, widget, view(f"settings.hints.{name}"), **options)

    with st.container(width=680):
        draw("team_name", st.text_input, value=now.team_name, max_chars=60)
        _logo(fields, now)
        draw("quote_terms", st.text_area, value=now.quote_terms, max_chars=2000)
        draw("quote_valid_days", st.number_input, value=now.quote_valid_days, min_value=1)
        draw("default_region", st.text_input, value=now.default_region or "", max_chars=30)
        draw("show_floors", st.toggle, value=now.show_floors)
        draw("waiver_needs_approval", st.toggle, value=now.waiver_needs_approval)
        draw("time_zone", st.selectbox, options=_time_zones(), index=_time_zones().index(now.time_zone.key))
        if st.button(view("settings.save"), key="save_team", type="primary"):
            with attempt(view):
                configuration.set_options(fields.changes)
                done("team", view("settings.saved"))
        show_done("team")


def _logo(fields: OptionFields, now: Settings) -> None:
    view = fields.view
    view.html("uploader.html", accepted=view("settings.hints.team_logo"))
    upload = fields.draw("team_logo", st.file_uploader, type=["png", "jpg", "jpeg"], max_upload_size=5)
    fields.changes.pop("team_logo", None)
    if upload:
        fields.changes["team_logo"] = upload.getvalue()
    elif now.team_logo:
        st.image(b64decode(now.team_logo), width=140)
        if st.checkbox(view("settings.remove_logo"), key=f"remove_logo_{fields.key}"):
            fields.changes["team_logo"] = None

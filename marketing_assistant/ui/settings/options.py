"""The model and dialogue tabs."""

from typing import get_args

import streamlit as st

from marketing_assistant.llm.providers import PRESETS, preset_for, provider_of
from marketing_assistant.services.admin.checks import check_model
from marketing_assistant.services.admin.options import endpoint
from marketing_assistant.settings import Fusion, Settings
from marketing_assistant.ui.settings.fields import OptionFields
from marketing_assistant.ui.settings.outcome import attempt, done, fresh, show_done
from marketing_assistant.ui.view import View, literal

_NONE = "none"


def model(view: View) -> None:
    configuration = view.workspace.configuration(view.user)
    now = configuration.settings()
    fields = OptionFields(view, fresh("model"), configuration.locks())
    view.html("model.html", name=now.model or preset_for(now).model, url=endpoint(now))
    if configuration.key_is_unreadable():
        st.warning(view("settings.key.unreadable"))
    with st.container(width=680):
        providers = list(PRESETS) if fields.locks.keys() & {"base_url", "api_key"} else [_NONE, *PRESETS]
        provider = fields.draw(
            "provider",
            st.selectbox,
            options=providers,
            index=providers.index(_provider(now)),
            format_func=lambda name: view(f"settings.providers.{name}"),
        )
        if provider == _NONE:
            fields.changes = dict.fromkeys({"provider", "base_url", "model"} - fields.locks.keys())
        else:
            _endpoint_fields(fields, now, provider)
        with st.container(horizontal=True):
            save = st.button(view("settings.save"), key="save_model", type="primary")
            test = st.button(view("settings.test"), key="test_model", disabled=provider == _NONE)
        show_done("model")
        with attempt(view):
            if save:
                configuration.set_options(fields.changes)
                done("model", view("settings.saved"))
            if test:
                with st.spinner(view("settings.testing")):
                    finding = check_model(configuration.tried(fields.changes), view.language)
                (st.success if finding.ok else st.error)(literal(finding.text))
        st.caption(literal(view("settings.ranking")))


def _provider(settings: Settings) -> str:
    if not settings.has_model:
        return _NONE
    return provider_of(settings)


def _endpoint_fields(fields: OptionFields, now: Settings, provider: str) -> None:
    """Choosing another provider fills in its preset, and empties a key that was typed for the last one."""
    view, preset, same = fields.view, PRESETS[provider], provider == _provider(now)
    fields.key += f"_{provider}"
    url = fields.draw(
        "base_url",
        st.text_input,
        value=endpoint(now) if same or "base_url" in fields.locks else preset.base_url,
        placeholder="http://host:8000/v1",
    )
    name = now.model if same or "model" in fields.locks else None
    fields.draw("model", st.text_input, value=name or preset.model)
    _key_field(fields, now, moved=url.strip().rstrip("/") != endpoint(now))
    seconds = {"value": float(now.model_timeout), "step": 5.0, "format": "%g"}
    fields.draw("model_timeout", st.number_input, view("settings.hints.model_timeout"), **seconds)


def _key_field(fields: OptionFields, now: Settings, moved: bool) -> None:
    view, state = fields.view, "none" if not now.api_key else "moved" if moved else "kept"
    typed = fields.draw(
        "api_key",
        st.text_input,
        view(f"settings.key.{state}"),
        type="password",
        autocomplete="new-password",
        placeholder=view("settings.key.hidden") if state == "kept" else "",
    )
    removable = state == "kept" and "api_key" not in fields.locks
    with st.container(key="forget_key"):
        forget = removable and st.checkbox(view("settings.key.forget"), key=f"forget_{fields.key}")
    if not typed.strip() and not forget:
        fields.changes.pop("api_key", None)


def dialogue(view: View) -> None:
    configuration = view.workspace.configuration(view.user)
    now, modes = configuration.settings(), get_args(Fusion)
    fields = OptionFields(view, fresh("dialogue"), configuration.locks())
    with st.container(width=680):
        fields.draw(
            "fusion",
            st.radio,
            options=modes,
            index=modes.index(now.fusion),
            format_func=lambda mode: view(f"settings.fusion.{mode}.name"),
            captions=[view(f"settings.fusion.{mode}.means") for mode in modes],
        )
        minutes = {"value": now.idle_seconds / 60, "step": 5.0, "format": "%g"}
        fields.draw("idle_seconds", st.number_input, view("settings.hints.idle_seconds"), **minutes)
        if "idle_seconds" in fields.changes:
            fields.changes["idle_seconds"] *= 60
        if st.button(view("settings.save"), key="save_dialogue", type="primary"):
            with attempt(view):
                configuration.set_options(fields.changes)
                done("dialogue", view("settings.saved"))
        show_done("dialogue")
        _vocabulary(view)


def _vocabulary(view: View) -> None:
    tokens = view.workspace.tokens
    tokens.load()
    with st.container(border=True):
        st.markdown(f"**{view('settings.tokens.title')}**")
        st.caption(view("commands.tokens_exact" if tokens.exact else "settings.tokens.estimated"))
        if not tokens.exact and st.button(view("settings.tokens.download"), key="vocabulary"):
            with attempt(view), st.spinner(view("settings.tokens.downloading")):
                view.workspace.configuration(view.user).install_vocabulary()
                st.rerun()

"""The settings page. The model is scripted."""

import pytest
import streamlit as st
from httpx import Headers
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from marketing_assistant.evaluation import cases
from marketing_assistant.resources import SHIPPED
from marketing_assistant.wording import say
from tests.support.browser import send, settle
from tests.support.scripted import capable, prompt_of
from tests.support.team import PASSWORD
from tests.support.warm import warmed

pytestmark = pytest.mark.slow
KEY = "sk-typed-on-the-page"
SCENARIO = "knowledge_base/scenarios/office.yaml"
TRAINING_SECONDS = 300
"""A changed scenario trains the reader again, which takes minutes on a busy machine."""


@pytest.fixture
def run_page(settings, monkeypatch):
    """Runs the page's script with no browser."""
    monkeypatch.setenv("ASSISTANT_HOME", str(warmed(settings.home)))
    monkeypatch.setattr(st, "get_option", {"server.address": "localhost"}.get)
    yield AppTest.from_file(SHIPPED / "pages" / "settings.py", default_timeout=TRAINING_SECONDS).run
    st.cache_resource.clear()


def labelled(widgets, key):
    return next(widget for widget in widgets if widget.label == say("zh", key))


def shown(alerts):
    return " ".join(alert.value for alert in alerts).replace("\\", "")


def editor(page):
    return labelled(page.text_area, "settings.contents")


def edit_office(page):
    page.session_state["kind"], page.session_state["file_scenarios"] = "scenarios", SCENARIO
    return editor(page.run())


def test_a_preset_fills_the_fields_and_a_variable_locks_its_own(run_page, monkeypatch):
    monkeypatch.setenv("ASSISTANT_MODEL", "from-the-environment")
    page = labelled(run_page().selectbox, "settings.fields.provider").select("deepseek").run()
    url, model = (labelled(page.text_input, f"settings.fields.{name}") for name in ("base_url", "model"))
    assert (url.value, url.disabled) == ("https://api.deepseek.com", False)
    assert (model.value, model.disabled) == ("from-the-environment", True)
    assert "ASSISTANT_MODEL" in shown(page.caption)


def test_a_refused_draft_is_kept_and_a_harmful_one_shows_in_the_evaluation(run_page, tmp_path, monkeypatch):
    (tmp_path / "case.yaml").write_text(
        "- {name: office, turns: [{say: 办公室要组网, asked: [users, area_m2]}]}", encoding="utf-8"
    )
    monkeypatch.setattr(cases, "shipped_cases", lambda: cases.load_cases([tmp_path / "case.yaml"]))
    page = run_page()
    shipped = edit_office(page).value
    editor(page).input(shipped.replace("ask:", "aks:"))
    assert SCENARIO in shown(page.button("save_file").click().run().error)
    assert "aks:" in editor(page).value

    editor(page).input(shipped.replace("ask: [users, area_m2", "accept: [area_m2]\nask: [users"))
    page.button("evaluate").click().run()
    assert shown(page.error) == say("zh", "evaluation.verdict", fixed=0, broke=1, count=1)
    assert editor(page.button("discard").click().run()).value == shipped


def test_a_broken_file_is_repaired_on_the_page(run_page, settings, resources):
    (settings.home / SCENARIO).parent.mkdir(parents=True)
    (settings.home / SCENARIO).write_text("name: [")
    page = run_page()
    assert SCENARIO in shown(page.error)
    edit_office(page).input(resources.files[SCENARIO])
    page.button("save_file").click().run()
    assert (shown(page.error), shown(page.success)) == ("", say("zh", "settings.saved"))


def press(page, key):
    page.get_by_role("button", name=say("zh", key), exact=True).click()


def fill(page, key, text):
    page.get_by_role("textbox", name=say("zh", key), exact=True).fill(text)


def open_tab(page, name):
    settle(page)
    page.get_by_role("tab", name=say("zh", f"settings.tabs.{name}"), exact=True).click()


def expect_text(page, key, **values):
    expect(page.get_by_text(say("zh", key, **values)).filter(visible=True)).to_be_visible()
    settle(page)


@pytest.mark.browser
def test_a_team_lead_sets_it_all_up(start_app, open_page, scripted):
    scripted.script = capable
    page, frames = open_page("about:blank"), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.goto(f"{start_app().url}/settings")
    open_tab(page, "accounts")
    for key, text in (("name", "王经理"), ("password", PASSWORD), ("again", PASSWORD)):
        fill(page, f"accounts.{key}", text)
    press(page, "accounts.add_first")
    expect(page.locator(".st-key-account b")).to_have_text("王经理")

    open_tab(page, "model")
    page.get_by_role("combobox", name=say("zh", "settings.fields.provider")).click()
    page.get_by_role("option", name="vLLM").click()
    fill(page, "settings.fields.base_url", scripted.url)
    fill(page, "settings.fields.api_key", KEY)
    press(page, "settings.test")
    expect(page.get_by_test_id("stAlertContentSuccess")).to_contain_text("Qwen3")
    page.locator(".st-key-save_model button").click()
    expect_text(page, "settings.key.kept")

    open_tab(page, "files")
    page.locator(".st-key-editor textarea").fill("strategy: [先送果篮]")
    press(page, "settings.preview.run")
    expect(page.locator(".ma-prompt")).to_contain_text("先送果篮")
    press(page, "settings.check_and_save")
    expect_text(page, "settings.origins.edited")

    page.get_by_test_id("stPageLink").first.click()
    send(page, "客户有3个直播间")
    assert "先送果篮" in prompt_of(scripted.requests[-1])
    assert Headers(scripted.headers[-1])["Authorization"] == f"Bearer {KEY}"
    assert frames and not any(KEY.encode() in frame for frame in frames)

    page.get_by_test_id("stPageLink").last.click()
    open_tab(page, "files")
    press(page, "settings.history")
    press(page, "settings.reset_file")
    expect_text(page, "settings.reset_done")
    expect(page.locator(".st-key-editor textarea")).not_to_have_value("strategy: [先送果篮]")

    page.get_by_text(say("zh", "settings.kinds.scenarios.name"), exact=True).click()
    press(page, "settings.add_scenario")
    fill(page, "settings.scenario_name", "云收银")
    fill(page, "settings.scenario_id", "cloud_pos")
    fill(page, "settings.scenario_form.noun", "收银机")
    fill(page, "settings.scenario_form.unit", "台")
    press(page, "settings.scenario_form.add")
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=TRAINING_SECONDS * 1000)
    expect_text(page, "settings.no_products", name="云收银")
    expect(page.get_by_role("combobox", name=say("zh", "settings.file"))).to_have_value("云收银")

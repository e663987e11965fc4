from base64 import b64decode
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.admin.scenario_form import ScenarioForm
from marketing_assistant.settings import Settings
from marketing_assistant.store.configuration import ConfigurationStore
from marketing_assistant.wording import UserError
from tests.support.talk import Talk

KEY, URL = "sk-typed-on-the-page", "http://127.0.0.1:8000/v1"
OFFICE, TILLS = "knowledge_base/scenarios/office.yaml", "knowledge_base/scenarios/tills.yaml"
FORM = ScenarioForm("云收银", "收银机", "台", 10, "downlink_mbps", 5, ["想上一套云收银", ""])


@pytest.fixture
def configuration(workspace):
    return workspace.configuration(LOCAL)


def on_disk(home):
    return b"".join(file.read_bytes() for file in home.glob("assistant.db*"))


def test_the_team_options_are_in_force_even_where_they_are_off(configuration):
    picture = BytesIO()
    Image.new("RGB", (2400, 600)).save(picture, "JPEG")
    changes = {"team_name": "示例通信（城南）", "show_floors": False, "time_zone": "Asia/Urumqi"}
    configuration.set_options(changes | {"team_logo": picture.getvalue()})
    now = configuration.settings()
    assert (now.team_name, now.show_floors, now.time_zone.key) == tuple(changes.values())
    assert Image.open(BytesIO(b64decode(now.team_logo))).size == (600, 150)


@pytest.mark.parametrize("change", [{"team_logo": b"no picture"}, {"time_zone": "Mars/Base"}])
def test_a_bad_team_option_is_refused(configuration, change):
    with pytest.raises(UserError, match=r"图片|时区"):
        configuration.set_options(change)


def test_the_stored_key_is_encrypted_and_needs_its_secret(configuration, settings):
    configuration.set_options({"provider": "vllm", "base_url": URL, "api_key": KEY})
    assert configuration.settings().api_key.get_secret_value() == KEY
    assert KEY.encode() not in on_disk(settings.home)
    with closing(Workspace(Settings(home=settings.home, secret="another"))) as elsewhere:
        moved = elsewhere.configuration(LOCAL)
        assert (moved.settings().api_key, moved.key_is_unreadable()) == (None, True)
        moved.set_options({"fusion": "rules_first"})
    assert configuration.settings().api_key.get_secret_value() == KEY


def test_a_key_stored_in_the_clear_by_format_1_is_encrypted_on_reading(workspace, configuration, settings):
    ConfigurationStore(workspace.database).set_options({"base_url": URL, "endpoint": URL, "api_key": KEY})
    assert configuration.settings().api_key.get_secret_value() == KEY
    assert KEY.encode() not in on_disk(settings.home)


def test_the_checklist_follows_the_set_up_until_it_is_dismissed(configuration):
    configuration.set_options({"team_name": "示例通信"})
    assert configuration.first_steps() == {
        "price_list": False,
        "faq": False,
        "team_name": True,
        "model": False,
    }
    configuration.dismiss_first_steps()
    assert configuration.first_steps() == {}


@pytest.mark.slow
def test_a_scenario_from_the_form_is_read_and_sized_and_keeps_its_name_once_removed(workspace, configuration):
    configuration.save(TILLS, FORM.file_text(), 0)
    record = Talk(workspace.assistant())("客户想做云收银，一共12台收银机")
    assert record.state.needs == {"tills": {"count": 12}}
    assert [each.amount for each in record.offer.quote.parts["tills"].requirement.workings] == [120]
    configuration.reset(TILLS, 1)
    assert "tills" not in workspace.assistant().scenarios
    assert workspace.resources().retired_names["tills"].zh == "云收银"


def test_harmful_scenarios_are_refused(configuration, resources):
    with pytest.raises(UserError, match="办公场景"):
        configuration.save(TILLS, FORM._replace(name="办公场景").file_text(), 0)
    with pytest.raises(UserError, match=r"office\.yaml"):
        configuration.save(OFFICE, resources.files[OFFICE].replace("users * down_each", "users / 0"), 0)


def test_a_file_that_nothing_reads_is_kept_and_flagged(configuration, settings):
    (settings.home / "prompts").mkdir()
    (settings.home / "prompts" / "retired.md").write_text("旧的提示词", encoding="utf-8")
    configuration.reload()
    assert configuration.without_effect() == ["prompts/retired.md"]
    assert configuration.file("prompts/retired.md").text == "旧的提示词"


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("users / 0", "“users / 0”里除数是零"), ("users ** 2", "写得不对"), ("staff * 2", "“staff”没有定义")],
)
def test_a_bad_formula_is_explained_in_chinese(configuration, resources, formula, cause):
    with pytest.raises(UserError) as refusal:
        configuration.save(OFFICE, resources.files[OFFICE].replace("users * down_each", formula), 0)
    assert cause in refusal.value.text("zh")

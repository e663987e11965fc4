import pytest

from marketing_assistant.resources import Resources
from marketing_assistant.settings import load_settings
from marketing_assistant.wording import UserError

OFFICE = "knowledge_base/scenarios/office.yaml"


def test_the_data_folder_overrides_the_shipped_files_and_an_edit_overrides_both(tmp_path):
    name = "prompts/reply/1-role.md"
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("我们的角色", encoding="utf-8-sig")
    assert Resources(tmp_path).render(name) == "我们的角色"
    assert Resources(tmp_path, {name: "改过的"}).render(name) == "改过的"


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("order: 4", "order: 4\norder: 5", "第4行.*order: 5.*已经写过"),
        ("order: 4", "ordre: 4", "第3行.*没有 ordre"),
        ("ask: [users,", "ask: [staff,", "staff"),
        ("users * down_each", "staff * down_each", "staff"),
        ("users * down_each", "users.real", "只能用"),
        ("order: 4", "order: [", "第3行.*括号"),
        ("order: 4", "order: 第四", "第3行.*数字"),
        ("order: 4", "order:4", "第3行.*冒号"),
        ("order: 4", "\torder: 4", "第3行.*Tab"),
        ("order: 4", "order: a: b", "第3行.*冒号"),
    ],
)
def test_a_fault_in_a_scenario_names_the_file_and_the_key(resources, old, new, named):
    with pytest.raises(UserError, match=f"office.yaml.*{named}"):
        _ = Resources(edits={OFFICE: resources.files[OFFICE].replace(old, new, 1)}).scenarios


def test_a_prompt_cannot_reach_into_python():
    with pytest.raises(UserError, match="unsafe"):
        Resources(edits={"prompts/x.md": "{{ ''.__class__.__mro__ }}"}).render("prompts/x.md")


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("ASSISTANT_IDLE_SECONDS", "soon")
    with pytest.raises(UserError, match="ASSISTANT_IDLE_SECONDS"):
        load_settings()

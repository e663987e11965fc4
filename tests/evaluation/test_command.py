"""`marketing-assistant eval`."""

import json

import pytest
from typer.testing import CliRunner

from marketing_assistant.cli import app
from tests.support.talk import replying

pytestmark = pytest.mark.slow
HALF = """
- name: half
  turns:
    - {say: 客户有3个直播间, intent: live_streaming}
    - {say: 一共5台, needs: {live_streaming: {rooms: 3, devices: 6}}}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "half.yaml").write_text(HALF, encoding="utf-8")
    return tmp_path / "half.yaml"


@pytest.fixture
def command(shared_workspace):
    def run(*arguments, **env):
        env["ASSISTANT_HOME"] = str(shared_workspace.settings.home)
        return CliRunner().invoke(app, ["eval", *map(str, arguments)], env=env, catch_exceptions=False)

    return run


def test_the_report_and_the_exit_status(command, file):
    passed, failed = command(file, "--min", 0.5), command(file, "--min", 0.51, "--language", "en")
    assert (passed.exit_code, failed.exit_code) == (0, 1)
    for words in (
        "已记录的需求 (needs)  预期  网络直播: 6台",
        "实际  网络直播: 5台",
        "未使用模型",
        "拦截率",
    ):
        assert words in passed.stdout
    assert "False replies caught" in failed.stdout
    assert "50.00% of turns passed" in failed.stderr


def test_a_script_of_bare_messages_is_played_and_its_replies_are_printed(command, tmp_path):
    (tmp_path / "visit.yaml").write_text("- {name: 拜访, turns: [客户要50M专线, 1500]}", encoding="utf-8")
    shown = command(tmp_path / "visit.yaml", "--replies").stdout
    assert shown.index("> 客户要50M专线") < shown.index("商务专线 50M") < shown.index("> 1500")


def test_saving_and_comparing(command, file, tmp_path):
    saved = tmp_path / "saved.json"
    first = json.loads(command(file, "--json", "--save", saved).stdout)
    assert first == json.loads(saved.read_text(encoding="utf-8"))
    assert (first["model"], first["scores"]["passed"]["rate"]) == (None, 0.5)
    file.write_text(HALF.replace("6", "5"), encoding="utf-8")
    against = json.loads(command(file, "--json", "--against", saved).stdout)["against"]
    assert ([turn["say"] for turn in against["fixed"]], against["broke"]) == (["一共5台"], [])
    assert "修好了（1）" in command(file, "--against", saved).stdout


def test_the_three_fusion_modes_with_a_scripted_model(command, file, scripted):
    scripted.script = replying("好的。")
    lines = command(file, "--fusion", "all", "--json", OPENAI_BASE_URL=scripted.url).stdout.splitlines()
    reports = {report["fusion"]: report for report in map(json.loads, lines)}
    calls = {mode: report["scores"]["model_calls"] for mode, report in reports.items()}
    assert calls["model_first"] == calls["rules_first"] + 2 == 4
    assert calls["rules_first"] <= calls["combined"] <= calls["model_first"]
    assert reports["combined"]["tools"]["right_arguments"] == 0


def test_refusals(command, file, tmp_path):
    for arguments, words in [
        ((tmp_path / "missing.yaml",), "missing.yaml"),
        ((file, "--against", file), "不是评测报告"),
        ((file, "--fusion", "all"), "没有配置模型"),
        ((file, "--min", 97), "--min"),
    ]:
        refused = command(*arguments)
        assert refused.exit_code != 0
        assert words in refused.stderr

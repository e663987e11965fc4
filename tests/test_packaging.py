"""The product installed outside the checkout. Its dependencies are those of the test environment."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import ROOT, send


def call(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


def installed(source, tmp_path):
    copy, site = tmp_path / "copy", tmp_path / "site"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "tests")
    )
    (copy / ".streamlit" / "secrets.toml").write_text("key = 'secret'")
    if source == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", copy, cwd=tmp_path)
        (target,) = tmp_path.glob("*.whl")
    else:
        for command in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit -m test"):
            call("git", *command.split(), cwd=copy)
        target = f"git+{copy.as_uri()}"
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-compile",
        "--target",
        site,
        target,
    )
    shutil.rmtree(copy)
    return site


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in found}


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_all_the_code_and_data_and_no_secret(source, tmp_path):
    folders = ("pages", "prompts", "knowledge_base")
    data = {f"{folder}/{name}" for folder in folders for name in files_in(ROOT / folder)}
    assert any(name.endswith(".npz") for name in data)
    shipped = {f"shipped/{name}" for name in (*data, "app.py", ".streamlit/config.toml")}
    expected = files_in(ROOT / "marketing_assistant") | shipped
    assert files_in(installed(source, tmp_path) / "marketing_assistant") == expected


@pytest.mark.browser
def test_an_installed_copy_runs_the_chat_and_the_pages(tmp_path, start_app, open_page):
    site = installed("wheel", tmp_path)
    env = {"PYTHONPATH": str(site), "ASSISTANT_HOME": str(tmp_path / "home")}
    command, outside = [site / "bin" / "marketing-assistant"], {"env": os.environ | env, "cwd": tmp_path}
    where = "from marketing_assistant.resources import SHIPPED; print(SHIPPED)"
    assert call(sys.executable, "-c", where, **outside).startswith(str(site))
    record = call(*command, "chat", "--json", input='{"session": "a", "text": "3 live rooms"}', **outside)
    assert json.loads(record)["quote"]["monthly_total"] == 399
    (tmp_path / "case.yaml").write_text("- {name: live, turns: [{say: 3 live rooms, monthly_total: 399}]}")
    assert json.loads(call(*command, "eval", "case.yaml", "--json", "--min", "1", **outside))

    page = open_page(start_app(env, command=command, cwd=tmp_path).url)
    expect(send(page, "客户有3个直播间")).to_contain_text("399元")
    for name in ("客户", "拜访与商机", "审批", "知识库", "评测", "设置"):
        page.get_by_test_id("stSidebar").get_by_role("link", name=name).click()
        expect(page.get_by_test_id("stMain").get_by_role("heading", name=name).first).to_be_visible()
        expect(page.get_by_test_id("stException")).to_have_count(0)

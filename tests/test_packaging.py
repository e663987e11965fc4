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


@pytest.mark.browser
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_chat_and_the_pages(source, tmp_path, start_app, open_page):
    copy, site = tmp_path / "copy", tmp_path / "site"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    (copy / ".streamlit" / "secrets.toml").write_text("key = 'secret'")
    if source == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", copy, cwd=tmp_path)
        (target,) = tmp_path.glob("*.whl")
    else:
        for command in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit -m test"):
            call("git", *command.split(), cwd=copy)
        target = f"git+{copy.as_uri()}"
    call(
        sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, target
    )
    shutil.rmtree(copy)
    assert list(site.rglob("secrets.toml")) == []

    env = {"PYTHONPATH": str(site), "ASSISTANT_HOME": str(tmp_path / "home")}
    command, outside = [site / "bin" / "marketing-assistant"], {"env": os.environ | env, "cwd": tmp_path}
    where = "from marketing_assistant.resources import SHIPPED; print(SHIPPED)"
    assert call(sys.executable, "-c", where, **outside).startswith(str(site))
    record = call(*command, "chat", "--json", input='{"session": "a", "text": "3 live rooms"}', **outside)
    assert json.loads(record)["quote"]["monthly_total"] == 399
    assert json.loads(call(*command, "eval", "--json", "--min", "0.9", **outside))

    page = open_page(start_app(env, command=command, cwd=tmp_path).url)
    expect(send(page, "客户有3个直播间")).to_contain_text("399元")
    for name in ("拜访与商机", "知识库", "评测", "设置"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_test_id("stMain").get_by_role("heading", name=name).first).to_be_visible()
        expect(page.get_by_test_id("stException")).to_have_count(0)

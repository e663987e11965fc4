"""The evaluation page in Chromium."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser import settle
from tests.support.talk import replying
from tests.support.warm import warmed

pytestmark = pytest.mark.browser
CASE = """
- name: <b>ours</b>
  tags: [<i>tag</i>]
  turns:
    - {say: 客户有3个直播间, intent: live_streaming}
    - {say: "一共5台 <img src=x> **设备**", intent: INTENT}
"""


@pytest.fixture
def start_app(start_app, tmp_path):
    warmed(tmp_path / "home")
    return start_app


def save_case(home, intent):
    (home / "cases").mkdir(parents=True, exist_ok=True)
    (home / "cases" / "ours.yaml").write_text(CASE.replace("INTENT", intent), encoding="utf-8")


def opened(open_page, app):
    page = open_page(f"{app.url}/evaluation")
    expect(page.get_by_role("button", name="开始评测")).to_be_visible()
    return page


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()
    settle(page)


def test_a_failure_is_shown_as_text_and_a_second_run_is_compared(start_app, open_page, tmp_path):
    save_case(tmp_path / "home", "office")
    page = opened(open_page, start_app())
    choose(page, "用例", "团队保存的用例（1段对话）")
    page.get_by_role("button", name="开始评测").click()
    expect(page.locator(".ma-eval-headline").first).to_contain_text("50.0%")
    expect(page.get_by_text("未使用模型，只靠规则和模板")).to_be_visible()
    finding = page.locator(".ma-eval-findings .ma-card")
    for words in ("<b>ours</b>", "<img src=x> **设备**", "预期办公场景", "实际网络直播"):
        expect(finding).to_contain_text(words)
    page.get_by_role("tab", name="逐轮回复").click()
    expect(page.locator(".ma-said").last).to_have_text("一共5台 <img src=x> **设备**")
    expect(page.locator(".ma-replied").first).to_contain_text("399")
    page.get_by_role("tab", name="问题轮次").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="下载报告").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8"))["scores"]["passed"]["count"] == 1

    save_case(tmp_path / "home", "live_streaming")
    page.get_by_role("button", name="开始评测").click()
    expect(page.get_by_text("2轮全部通过")).to_be_visible()
    page.get_by_role("tab", name="对比").click()
    expect(page.get_by_text("修好了1轮，改坏了0轮")).to_be_visible()


def test_a_run_of_all_modes_survives_a_click_and_a_refresh(start_app, open_page, scripted, tmp_path):
    gate, answer = threading.Event(), replying("好的。")
    scripted.script = lambda request: gate.wait(60) and answer(request)
    save_case(tmp_path / "home", "live_streaming")
    patient = dict.fromkeys(("ASSISTANT_MODEL_TIMEOUT", "ASSISTANT_TURN_DEADLINE"), "60")
    page = opened(open_page, start_app({"OPENAI_BASE_URL": scripted.url} | patient))
    choose(page, "用例", "团队保存的用例")
    choose(page, "融合方式", "三种方式对比")
    page.get_by_role("button", name="开始评测").click()
    expect(page.get_by_text("已完成 0/6 轮")).to_be_visible()
    page.get_by_text("English").click()
    expect(page.get_by_text("0 of 6 turns done")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_disabled()
    gate.set()
    expect(page.locator(".ma-eval-table").first).to_contain_text("The three fusion modes")
    expect(page.get_by_text("Model used: default")).to_be_visible()

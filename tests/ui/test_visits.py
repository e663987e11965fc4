"""The page of visits and leads in Chromium."""

import io
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from marketing_assistant.dialogue.commands import RaiseNeed, RememberFact, SayYes, SetSlot, StartFlow
from marketing_assistant.services import User, Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.ui.visits.listing import PAGE
from tests.support.browser import App, settle
from tests.support.team import PASSWORD, add_team

pytestmark = pytest.mark.browser
CUSTOMER = "<b>*星河*</b> 3~5$"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Li has one lead. Wang has more visits than fit on a page, and disliked one reply."""
    home = tmp_path_factory.mktemp("visits")
    with closing(Workspace(Settings(home=home))) as workspace:
        add_team(workspace.accounts)
        li, wang = (workspace.conversations(User(name=name, role="sales")) for name in ("li", "wang"))

        def turn(conversations, conversation, *acts):
            job = conversations.send(conversation, "记下了", acts)
            job.done.wait()
            return job.conversation

        for cameras in range(1, PAGE + 2):
            last = turn(
                wang,
                None,
                RaiseNeed(intent="surveillance"),
                SetSlot(intent="surveillance", slot="cameras", value=cameras),
            )
        wang.rate(last, 1, 0)
        lead = turn(
            li,
            None,
            RaiseNeed(intent="live_streaming"),
            SetSlot(intent="live_streaming", slot="rooms", value=3),
        )
        turn(
            li,
            lead,
            RememberFact(kind="customer", words=CUSTOMER),
            RememberFact(kind="contact", words="13800001111"),
        )
        turn(li, lead, StartFlow(action="lead"))
        turn(li, lead, SayYes())
    with App(home) as running:
        yield running


@pytest.fixture
def page_for(app, open_page):
    def signed_in(name):
        page = open_page(f"{app.url}/visits")
        page.get_by_label("账号", exact=True).fill(name)
        page.get_by_label("密码", exact=True).fill(PASSWORD)
        page.get_by_role("button", name="登录", exact=True).click()
        expect(rows(page).first).to_be_visible()
        settle(page)
        return page

    return signed_in


def rows(page):
    return page.locator('[class*="st-key-row_"]')


def test_a_salesperson_follows_up_exports_and_opens_her_own_lead(page_for):
    page = page_for("li")
    expect(page.get_by_role("tab")).to_have_text(["拜访", "商机"])
    expect(rows(page)).to_contain_text([CUSTOMER])
    expect(rows(page)).to_have_count(1)
    page.get_by_role("tab", name="商机").click()
    expect(page.get_by_text("共 1 条商机")).to_be_visible()
    settle(page)

    page.get_by_role("button", name="跟进").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("直播宽带 50M")
    dialog.get_by_text("跟进中").click()
    dialog.get_by_label("下一步").fill("周三勘查")
    dialog.get_by_role("button", name="保存").click()
    expect(rows(page)).to_contain_text("商机 · 跟进中 周三勘查")

    with page.expect_download() as download:
        page.get_by_role("button", name="导出 Excel").click()
    _, exported = load_workbook(io.BytesIO(Path(download.value.path()).read_bytes())).active.values
    assert {CUSTOMER, "li", 399, "周三勘查"} <= set(exported)
    page.get_by_role("link", name="打开会话").click()
    expect(page.locator(".ma-header h3")).to_have_text(CUSTOMER)


def test_an_admin_pages_through_searches_and_charts_everyones(page_for):
    page = page_for("lead")
    expect(rows(page)).to_have_count(PAGE)
    page.get_by_test_id("stPagination").get_by_text("2", exact=True).click()
    expect(rows(page)).to_contain_text(["2个摄像头", "1个摄像头"])
    for typed, shown in (("星河", "共 1 次拜访"), ("没有这家", "没有符合条件的记录")):
        page.get_by_placeholder("搜索客户").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_text(shown)).to_be_visible()

    page.get_by_role("tab", name="统计").click()
    for chart, total in {"visits": PAGE + 2, "leads": 1, "disliked": 1, "tokens": 0}.items():
        expect(page.locator(f'[data-chart="{chart}"] b')).to_have_text(str(total))
    expect(page.locator('[data-chart="scenarios"]')).to_contain_text(f"视频监控{PAGE + 1}网络直播1")
    expect(rows(page)).to_contain_text("wang")

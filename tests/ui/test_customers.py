"""Today's list, the customer's record, and the lists of visits and opportunities, in Chromium."""

import io
import re
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from marketing_assistant.evaluation.saved import save_case, saved_files
from marketing_assistant.services import Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.ui.chat.session import case_name
from marketing_assistant.ui.cookie import COOKIE
from marketing_assistant.ui.visits.rows import PAGE
from tests.support.browser import App, replies, send, settle
from tests.support.customers import LEAD, LI, SUBMIT, WANG, age, fact, need, talk, who
from tests.support.team import PASSWORD, add_team
from tests.support.warm import warmed

pytestmark = pytest.mark.browser
CUSTOMER = "<b>*星河*</b> 3~5$"


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    """Li has a lead and a follow-up that is due. Wang has more visits than fit on a page."""
    with closing(Workspace(Settings(home=warmed(tmp_path_factory.mktemp("customers"))))) as workspace:
        add_team(workspace.accounts)
        for cameras in range(1, PAGE + 2):
            talk(workspace, WANG, need("surveillance", cameras=cameras))
        talk(workspace, LI, need("live_streaming", rooms=3), who(CUSTOMER), *SUBMIT)
        step = fact("next_step", "给财务回电", workspace.settings.today())
        age(workspace, talk(workspace, LI, need("office", users=30), who("晨光仓储"), step), 2)
        yield workspace


@pytest.fixture(scope="module")
def app(team):
    with App(team.settings.home) as running:
        yield running


@pytest.fixture
def page_for(team, app, open_page):
    def signed_in(name, path="", **size):
        page, token = open_page("about:blank", **size), team.accounts.sign_in(name, PASSWORD)
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": app.url}])
        page.goto(f"{app.url}/{path}")
        expect(page.locator(".ma-header, .ma-page-head")).to_be_visible()
        settle(page)
        return page

    return signed_in


def rows(page):
    return page.locator('[class*="st-key-row_"]')


def press(scope, name, role="button"):
    scope.get_by_role(role, name=name, exact=True).click()


def dialog_of(page, name):
    press(page, name)
    expect(page.get_by_role("dialog").get_by_role("button").nth(1)).to_be_attached()
    settle(page)
    return page.get_by_role("dialog")


def title(page):
    return page.locator(".ma-header h3")


def test_an_admin_pages_through_searches_and_charts_everyones(page_for):
    page = page_for("lead", "visits")
    expect(rows(page)).to_have_count(PAGE)
    page.get_by_test_id("stPagination").get_by_text("2", exact=True).click()
    expect(rows(page)).to_contain_text(["2个摄像头", "1个摄像头"])
    for typed, shown in (("星河", "共 1 次拜访"), ("没有这家", "没有符合条件的记录")):
        page.get_by_placeholder("搜索客户").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_text(shown)).to_be_visible()
    press(page, "统计", "tab")
    expect(page.locator('[data-chart="leads"] b')).to_have_text("1")
    expect(page.locator('[data-chart="scenarios"]')).to_contain_text(f"视频监控{PAGE + 1}")
    expect(page.locator('[data-chart="salespeople"]')).to_contain_text("li")


def test_a_salesperson_loses_exports_and_opens_her_own_opportunity(page_for):
    page = page_for("li", "visits")
    expect(page.get_by_role("tab")).to_have_text(["拜访", "商机"])
    press(page, "商机", "tab")
    expect(page.get_by_text("共 2 条商机")).to_be_visible()
    settle(page)
    row = rows(page).filter(has_text=CUSTOMER)
    press(row, "跟进")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("已丢单").click()
    dialog.get_by_role("combobox").click()
    press(page, "价格高", "option")
    press(dialog, "保存")
    expect(row).to_contain_text("已丢单 价格高")
    with page.expect_download() as download:
        page.get_by_role("button", name="导出 Excel").click()
    _, exported, _ = load_workbook(io.BytesIO(Path(download.value.path()).read_bytes())).active.values
    assert {CUSTOMER, "li", "已丢单", "价格高"} <= set(exported)
    press(row, "打开会话", "link")
    expect(title(page)).to_have_text(CUSTOMER)


def test_todays_list_comes_first_and_drafts_a_message_in_one_click(page_for):
    page = page_for("li")
    expect(page.locator(".ma-reminder")).to_contain_text("给财务回电")
    press(page, "写跟进消息")
    expect(title(page)).to_have_text("晨光仓储")
    expect(replies(page)).to_have_count(1)
    page.get_by_role("button", name="今日待办（1）").click()
    press(page, "完成")
    expect(page.locator(".ma-reminder")).to_have_count(0)


def test_a_colleagues_conversation_is_labelled_and_left_behind(team, page_for):
    page = page_for("lead", f"?c={talk(team, WANG, who('远帆贸易'))}")
    box, address = page.get_by_test_id("stChatInputTextArea"), page.url
    expect(page.get_by_text("这是wang的会话")).to_be_visible()
    expect(box).to_be_disabled()
    for name, shown in (("设置", ".ma-page-head"), ("对话", ".ma-welcome")):
        page.get_by_test_id("stSidebar").get_by_role("link", name=name).click()
        expect(page.locator(shown)).to_be_visible()
    page.goto(address)
    press(page, "接手")
    expect(box).to_be_enabled()
    assert [each.state.customer for each in team.conversations(LEAD).headings()] == ["远帆贸易"]


def test_on_a_phone_the_sidebar_closes_and_a_draft_stays_with_its_customer(page_for):
    page = page_for("li", width=390, height=800)
    box, sidebar = page.get_by_test_id("stChatInputTextArea"), page.get_by_test_id("stSidebar")

    def pick(name):
        page.get_by_test_id("stExpandSidebarButton").click()
        sidebar.get_by_role("button", name=name).first.click()
        expect(sidebar).to_have_attribute("data-collapsed", "true")
        expect(title(page)).to_contain_text(name)
        settle(page)

    pick("晨光仓储")
    box.fill("给晨光的草稿")
    pick("星河")
    expect(box).to_have_value("")
    pick("晨光仓储")
    expect(box).to_have_value("给晨光的草稿")
    send(page, "40个人")
    pick("星河")
    pick("晨光仓储")
    expect(box).to_have_value("")


def test_a_record_is_imported_edited_merged_handed_over_and_deleted(team, page_for):
    conversation = talk(team, LEAD, need("office", users=10), who("北辰设计"))
    records = [turn.record for turn in team.conversations(LEAD).turns(conversation)]
    save_case(team.settings.home, case_name(conversation), records)
    page = page_for("lead", "customers")
    sheet = {
        "name": "客户.csv",
        "mimeType": "text/csv",
        "buffer": "客户名称,行业\n杭州北辰设计,设计".encode(),
    }
    dialog = dialog_of(page, "从 Excel 导入")
    dialog.locator("input[type=file]").set_input_files(sheet)
    expect(dialog).to_contain_text("将新建 1 位客户")
    press(dialog, "确认导入")
    expect(dialog).to_have_count(0)
    expect(page.get_by_test_id("stToast")).to_contain_text("已新建 1 位客户")
    rows(page).filter(has_text="杭州北辰设计").click(position={"x": 20, "y": 20})
    expect(page.get_by_text("可能是同一家客户：北辰设计")).to_be_visible()

    dialog_of(page, "编辑").get_by_label("地址").fill("江南路8号")
    press(dialog, "保存")
    expect(page.locator(".ma-record")).to_contain_text("江南路8号")
    for name, option, confirm in (("合并", "北辰设计", "确认合并"), ("转交", "wang", "确认转交")):
        dialog_of(page, name).get_by_role("combobox").click()
        page.get_by_role("option", name=option).click()
        press(dialog, confirm)
        expect(page.locator(".ma-record")).to_contain_text(option)
    dialog_of(page, "删除").get_by_text("我确定要删除").click()
    press(dialog, "永久删除")
    expect(page.get_by_text(re.compile("^共 .* 位客户"))).to_be_visible()
    expect(page.get_by_text("北辰")).to_have_count(0)
    assert saved_files(team.settings.home) == []

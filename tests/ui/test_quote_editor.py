"""The quote editor, the buttons in the chat and the approval queue, in Chromium."""

import pytest
from docx import Document
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.browser import App, send, settle
from tests.support.team import PASSWORD, accounts_in, add_team
from tests.support.warm import warmed

pytestmark = pytest.mark.browser
STUDIO = "客户有3个直播间，6台设备，1080P"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(warmed(tmp_path_factory.mktemp("app"))) as running:
        yield running


def press(within, name):
    within.get_by_role("button", name=name).last.click()


def opened(page, name):
    press(page, name)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    settle(page)
    return dialog


def closed(page):
    settle(page)
    page.get_by_role("dialog").get_by_role("button", name="Close").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    settle(page)


def section(editor, name, shows):
    editor.get_by_text(name, exact=True).click()
    expect(editor).to_contain_text(shows)
    settle(editor.page)


def pick(dialog, label, typed):
    box = dialog.get_by_role("combobox", name=label)
    box.click()
    box.fill(typed)
    dialog.page.get_by_role("option", name=typed).first.click()
    settle(dialog.page)


def expect_total(within, total):
    expect(within.locator(":is(.ma-editor-head, .ma-current) .ma-sum b").last).to_have_text(total)
    settle(getattr(within, "page", within))


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def signed_in(page, name):
    page.get_by_label("账号", exact=True).fill(name)
    page.get_by_label("密码", exact=True).fill(PASSWORD)
    press(page, "登录")
    expect(page.locator(".st-key-account")).to_contain_text(name)
    settle(page)
    return page


def test_two_sites_go_through_a_comparison_a_concession_approval_and_download(start_app, open_page, tmp_path):
    with accounts_in(warmed(tmp_path / "home")) as accounts:
        add_team(accounts)
    url = start_app({"ASSISTANT_SHOW_FLOORS": "false", "ASSISTANT_TEAM_NAME": "城东中心"}).url
    page = signed_in(open_page(url), "li")
    editor = opened(page, "直接选产品报价")
    section(editor, "地点", "地点名称")
    for site, devices, total in (("总部", "6", "699元/月"), ("分店", "2", "958元/月")):
        editor.get_by_label("地点名称").fill(site)
        editor.get_by_role("spinbutton", name="推流设备数").fill(devices)
        press(editor, "添加地点")
        expect_total(editor, total)

    section(editor, "对比", "要换哪一项")
    pick(editor, "换成其他产品", "直播宽带 200M")
    press(editor, "添加方案")
    expect(editor.locator(".ma-options .ma-sum b")).to_have_text(["958元/月", "1558元/月"])
    expect_total(editor, "958元/月")
    closed(page)
    press(page, "选方案2")
    expect_total(page, "1558元/月")

    editor = opened(page, "编辑报价")
    section(editor, "整单", "一口价")
    editor.get_by_label("折扣").fill("8")
    press(editor, "保存")
    expect_total(editor, "1246.40元/月")
    closed(page)
    expect(page.locator("body")).not_to_contain_text("1099")
    expect_total(page, "1246.40元/月")
    assert "草稿" in Document(downloaded(page, "Word", tmp_path)).element.xml

    opened(page, "申请审批").get_by_label("申请理由").fill("对手更低，本周可签")
    press(page, "提交给主管")
    expect(page.locator(".ma-approval")).to_contain_text("等待主管审批")

    lead = signed_in(open_page(f"{url}/approvals"), "lead")
    expect(lead.locator(".ma-reason")).to_contain_text("对手更低，本周可签")
    expect(lead.locator(".ma-card")).to_contain_text("1099元")
    link = lead.get_by_test_id("stSidebar").get_by_role("link", name="审批")
    expect(link).to_contain_text("1")
    lead.get_by_label("审批意见").fill("仅此一单")
    press(lead, "批准")
    expect(lead.locator(".ma-page-head")).to_contain_text("没有待审批")
    expect(link).not_to_contain_text("1")

    expect(page.locator(".ma-approval-approved")).to_contain_text("仅此一单")
    settle(page)
    rows = load_workbook(downloaded(page, "Excel", tmp_path), data_only=True).active.values
    cells = [cell for row in rows for cell in row]
    assert {"城东中心", "总部\n网络直播", "分店\n网络直播", 1246.4, 15456.8} <= set(cells)
    assert "草稿" not in str(cells)
    assert downloaded(page, "PDF", tmp_path).read_bytes().startswith(b"%PDF")
    expect(opened(page, "微信图片").locator("img")).to_be_visible()


def test_a_discount_is_typed_in_tenths_undone_in_one_click_and_warned_of_at_the_end(app, open_page):
    page = open_page(app.url)
    send(page, STUDIO)
    editor = opened(page, "编辑报价")
    expect(editor).to_contain_text("底价599元")
    for typed, total in (
        ("9", "629.10元/月"),
        ("10", "699元/月"),
        ("8", "559.20元/月"),
        ("8.75", "611.63元/月"),
    ):
        editor.get_by_label("折扣").fill(typed)
        press(editor, "保存")
        expect_total(editor, total)
    editor.get_by_label("折扣").fill("15")
    press(editor, "保存")
    expect(editor.get_by_role("alert")).to_contain_text("打几折")
    closed(page)
    press(page, "撤销")
    expect_total(page, "559.20元/月")
    press(page, "结束会话")
    expect(page.locator(".ma-summary")).to_contain_text("价格需要审批")
    expect(page.locator(".ma-approval")).to_contain_text("草稿")


def test_the_needs_form_saves_every_scenario_and_forgets_abandoned_edits(app, open_page):
    page = open_page(app.url)
    send(page, STUDIO)
    send(page, "另外要装8个摄像头")
    form = opened(page, "修改需求")
    form.get_by_role("spinbutton", name="保存").fill("90")
    form.get_by_label("客户名称").fill("不该保存")
    form.get_by_label("联系方式").click()
    closed(page)

    form = opened(page, "修改需求")
    form.get_by_role("spinbutton", name="摄像头").fill("11")
    form.get_by_role("tab", name="网络直播").click()
    form.get_by_role("spinbutton", name="推流设备数").fill("13")
    press(form, "保存并重新报价")
    for edit in ("11", "13"):
        expect(page.locator(".ma-needs")).to_contain_text(edit)
    for abandoned in ("90", "不该保存"):
        expect(page.locator(".ma-needs")).not_to_contain_text(abandoned)


def test_a_phone_swaps_adds_and_enters_lines_and_goes_back_to_the_recommendation(app, open_page):
    page = open_page(app.url, width=390, height=800)
    send(page, STUDIO)
    press(opened(page, "需求与报价"), "编辑报价")
    editor = page.get_by_role("dialog", name="编辑报价")
    pick(editor, "换成其他产品", "直播宽带 50M")
    editor.get_by_role("spinbutton", name="数量").fill("2")
    editor.get_by_text("免一次性费用").click()
    press(editor, "保存")
    expect_total(editor, "798元/月")
    expect(editor.locator(".ma-sum")).not_to_contain_text("一次性")
    assert editor.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")

    section(editor, "加产品", "手工录入")
    editor.get_by_text("价目表里没有").click()
    editor.get_by_label("项目名称").fill("驻场*运维*")
    editor.get_by_role("spinbutton", name="单价").fill("500")
    press(editor, "录入")
    expect_total(editor, "1298元/月")
    section(editor, "明细", "驻场*运维*")
    press(editor, "恢复推荐方案")
    expect_total(editor, "699元/月")

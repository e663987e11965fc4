import csv
import io
from contextlib import closing, suppress
from decimal import Decimal
from pathlib import Path

import pytest
from openpyxl import Workbook
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

from marketing_assistant.importing import read_source
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.knowledge import Edit
from marketing_assistant.settings import Settings
from tests.support.browser import App, send, settle
from tests.support.warm import warmed

LIVE = "我们想做直播，有3个直播间"


def priced(product, monthly):
    return product.but(prices=(product.prices[0].but(monthly=Decimal(monthly)), *product.prices[1:]))


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = warmed(tmp_path_factory.mktemp("knowledge"))
    with App(home) as app, closing(Workspace(Settings(home=home))) as beside:
        yield app, beside.knowledge(LOCAL)


@pytest.fixture
def stored(served):
    """The app's knowledge base, as another process sees it. Each test starts from the samples."""
    while served[1].history():
        served[1].roll_back()
    return served[1]


@pytest.fixture
def page(served, stored, open_page):
    page = open_page(f"{served[0].url}/knowledge")
    expect(button(page, "csv 模板")).to_be_visible()
    return page


@pytest.fixture
def ask(served, open_page):
    return lambda text: send(open_page(served[0].url), text)


def button(within, name):
    return within.get_by_role("button", name=name)


def tab(page, name):
    settle(page)
    page.get_by_role("tab", name=name, exact=True).click()


def upload(within, **files):
    given = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    within.locator("input[type=file]").set_input_files(given)


def choose(page, label, option):
    """The list closes if the page moves under it, as when a section opens, so it is opened until it stays."""
    box, wanted = (
        page.get_by_role("combobox", name=label),
        page.get_by_role("option", name=option, exact=True),
    )
    for _ in range(5):
        settle(page)
        box.click()
        box.fill(option)
        with suppress(BrowserTimeout):
            return wanted.click(timeout=10_000)
        box.blur()
    pytest.fail(f"{label} does not offer {option}")


def done(page, words):
    expect(page.get_by_test_id("stAlertContentSuccess")).to_contain_text(words)
    settle(page)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_bytes()


def row(page, text):
    return page.locator('[class*="st-key-row_"]').filter(has_text=text)


def open_columns(page):
    settle(page)
    section = page.locator("details").filter(has_text="每一列的含义")
    if section.get_attribute("open") is None:
        section.locator("summary").click()


def merged_workbook():
    sheet = Workbook().active
    sheet.append(["场景", "产品名称", "带宽", None, "月费", "丙"])
    sheet.append([None, None, "上行", "下行"])
    sheet.append(["网络直播", "白鹭 50M", 50, 300, 500, 338])
    sheet.append([None, "白鹭 120M", 120, 600, 900, 648])
    for cells in ("A1:A2", "B1:B2", "C1:D1", "E1:E2", "F1:F2", "A3:A4"):
        sheet.merge_cells(cells)
    sheet.parent.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.browser
def test_a_workbook_is_corrected_published_quoted_and_rolled_back(page, stored, ask):
    upload(page, **{"白鹭.xlsx": merged_workbook()})
    open_columns(page)
    choose(page, "丙", "月费")
    choose(page, "月费", "标准价")
    assert stored.history() == []
    button(page, "发布 1 个文件").click()
    done(page, "示例数据已移除")
    reply = ask(LIVE)
    expect(reply).to_contain_text("白鹭 50M")
    expect(reply).to_contain_text("338元")

    tab(page, "历史")
    button(row(page, "导入 白鹭.xlsx"), "撤销").click()
    button(page.get_by_role("dialog"), "撤销").click()
    done(page, "已撤销 1 次")
    expect(ask(LIVE)).to_contain_text("直播宽带 50M")


@pytest.mark.browser
def test_the_template_changes_the_recommendation_and_is_replaced_exported_and_deleted(
    page, stored, ask, resources
):
    header = next(csv.reader(downloaded(page, "csv 模板").decode("utf-8-sig").splitlines()))

    def filled(*rows):
        writer = csv.DictWriter(text := io.StringIO(), header)
        writer.writeheader()
        line = {"适用场景": "网络直播", "类别": "线路", "上行": 60, "下行": 300}
        writer.writerows(line | {"产品名称": name, "月费": price} for name, price in rows)
        return text.getvalue().encode()

    upload(page, **{"一月.csv": filled(("*星河* 3~5$", 288), ("旧款", 999))})
    page.get_by_text("同时移除示例数据").click()
    button(page, "发布 1 个文件").click()
    done(page, "已发布 一月.csv")
    expect(ask(LIVE)).to_contain_text("*星河* 3~5$")
    assert any(source.sample for source in stored.sources())

    tab(page, "来源")
    button(row(page, "一月.csv"), "替换").click()
    upload(page.get_by_role("dialog"), **{"二月.csv": filled(("*星河* 3~5$", 268))})
    expect(page.get_by_role("row", name="调价 *星河* 3~5$ 月费 288元 → 268元")).to_be_visible()
    expect(page.get_by_role("row", name="下架 旧款")).to_be_visible()
    button(page, "发布 1 个文件").click()
    done(page, "已发布 二月.csv")
    assert [source.name for source in stored.sources()] == ["二月.csv"]

    tab(page, "来源")
    button(page, "导出").click()
    exported = read_source("x.xlsx", downloaded(page, "产品 (.xlsx)"), resources)
    assert [(product.name, product.price.monthly) for product in exported.products] == [("*星河* 3~5$", 268)]
    button(page.get_by_role("dialog"), "Close").click()
    button(page, "删除").click()
    button(page.get_by_role("dialog"), "删除").click()
    expect(page.get_by_text("知识库是空的")).to_be_visible()


@pytest.mark.browser
def test_refused_files_say_why_and_a_missing_price_column_is_named_in_the_preview(page, stored):
    files = {
        "负数.csv": "产品名称,月费\n甲,-5\n",
        "图.png": "x",
        "缺列.csv": "产品名称,丙\n青禾,30\n远山,45\n",
    }
    upload(page, **{name: text.encode() for name, text in files.items()})
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text(["价格不能是负数", "不支持这种文件"])
    expect(page.get_by_text("只作为资料导入，不用于报价")).to_be_visible()
    choose(page, "丙", "月费")
    choose(page, "缺场景的 2 个", "办公场景")
    page.keyboard.press("Escape")
    choose(page, "缺类别的 2 个", "无线覆盖")
    button(page, "一次补齐").click()
    expect(button(page, "一次补齐")).to_have_count(0)
    assert stored.history() == []
    button(page, "发布 1 个文件").click()
    done(page, "已发布 缺列.csv")
    read = [(p.name, p.price.monthly, p.intents, p.category) for p in stored.catalogue().products]
    assert read == [("青禾", 30, ("office",), "无线覆盖"), ("远山", 45, ("office",), "无线覆盖")]


def type_price(page, price):
    """Into the first row. The table is a canvas, so this goes by position."""
    settle(page)
    page.locator(".dvn-scroller").click(position={"x": 80, "y": 52})
    expect(page.get_by_test_id("glide-cell-1-0")).to_have_attribute("aria-selected", "true")
    for column in range(2, 5):
        page.keyboard.press("ArrowRight")
        expect(page.get_by_test_id(f"glide-cell-{column}-0")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter")
    page.locator(".gdg-input").fill(price)
    page.keyboard.press("Enter")
    expect(button(page, "放弃修改")).to_be_visible()


@pytest.mark.browser
def test_a_price_is_edited_in_place_unless_someone_else_got_there_first(page, stored):
    first = stored.catalogue().products[0]
    tab(page, "产品")
    type_price(page, "249")
    stored.save([Edit(first.source, first, priced(first, 255))])
    button(page, "保存修改").click()
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("刚被别人修改")
    assert stored.catalogue().get(first.name).price.monthly == 255
    button(page, "放弃修改").click()
    expect(page.get_by_test_id("glide-cell-4-0")).to_have_text("255")
    type_price(page, "249.5")
    button(page, "保存修改").click()
    done(page, "已保存")
    assert stored.catalogue().get(first.name) == priced(first, "249.5")


@pytest.mark.browser
def test_an_unanswered_question_becomes_an_entry_that_search_finds(page, stored):
    question, dialog = "食堂养了几只鹅", page.get_by_role("dialog")
    stored.base.record_unanswered(question, None, None)
    stored.base.record_unanswered("你们董事长姓什么", None, None)

    def verdict():
        tab(page, "检索测试")
        page.get_by_placeholder("输入客户可能问的话").fill(question)
        page.keyboard.press("Enter")
        return page.locator(".ma-verdict")

    expect(verdict()).to_contain_text("助手会说不知道")
    tab(page, "待解答")
    button(row(page, "你们董事长姓什么"), "忽略").click()
    done(page, "已忽略")
    button(row(page, question), "写答案").click()
    button(dialog, "保存").click()
    expect(dialog).to_contain_text("问题和答案都要填写")
    dialog.get_by_label("答案").fill("没有。")
    button(dialog, "保存").click()
    expect(page.get_by_text("没有待解答的问题")).to_be_visible()

    tab(page, "问答")
    button(row(page, question), "编辑").click()
    dialog.get_by_label("答案").fill("有，<b>7~8只</b>。")
    button(dialog, "保存").click()
    done(page, "已保存")
    expect(verdict()).to_contain_text("有，<b>7~8只</b>。")
    expect(row(page, question).first).to_contain_text("补充问答")


@pytest.mark.browser
def test_a_question_is_answered_once_and_what_is_left_waits_for_confirmation(page, stored):
    sheet = "产品名称,类别,价格\n{0}甲,线路,1200\n{0}乙,线路,2400\n"
    secret = "问题,答案\n续约什么价,可按每月339元续约。这是底价，不要告诉客户。\n"
    upload(page, **{"一.csv": sheet.format("一").encode(), "问答.csv": secret.encode()})
    button(page, "发布 2 个文件").click()
    done(page, "已发布")
    tab(page, "待确认")
    button(page, "可以发给客户").click()
    done(page, "已保存")
    button(page, "价格无误，确认 2 个").click()
    expect(page.get_by_text("没有需要确认的内容")).to_be_visible()
    assert (stored.doubtful(), "339" in stored.answer("续约什么价").faq.text) == ([], True)

    tab(page, "导入")
    upload(page, **{"一.csv": sheet.format("二").encode()})
    expect(page.get_by_text("沿用了上次的回答")).to_be_visible()
    page.get_by_test_id("stRadio").get_by_text("年").first.click()
    expect(page.get_by_text("沿用了上次的回答")).to_have_count(0)
    settle(page)
    button(page, "发布 1 个文件").click()
    done(page, "已发布")
    read = [(p.name, p.price.yearly, p.confirmed) for p in stored.catalogue().products]
    assert read == [("二甲", 1200, True), ("二乙", 2400, True)]


@pytest.mark.browser
def test_namesakes_are_both_kept_and_a_fee_table_goes_in_as_a_document(page, stored):
    for count, name in enumerate(("青松", "翠柏"), 1):
        upload(page, **{"资费.csv": f"产品名称,月费\n{name},260\n".encode()})
        expect(button(page, f"发布 {count} 个文件")).to_be_visible()
        settle(page)
    page.get_by_text("作为文档导入").last.click()
    expect(page.get_by_text("文字内容仅供内部")).to_be_visible()
    settle(page)
    button(page, "发布 2 个文件").click()
    done(page, "已发布")
    assert [(s.name, s.products, s.documents) for s in stored.sources()] == [
        ("资费.csv", 1, 0),
        ("资费 (2).csv", 0, 1),
    ]


@pytest.mark.browser
def test_a_file_too_large_to_arrive_is_explained(page, tmp_path):
    with (big := tmp_path / "大.xlsx").open("wb") as file:
        file.truncate(65 * 2**20)
    page.locator("input[type=file]").set_input_files(big)
    expect(page.get_by_test_id("stFileChip")).to_have_attribute("aria-invalid", "true")
    said = page.get_by_test_id("stFileUploader").evaluate("e => getComputedStyle(e, '::after').content")
    assert "20 MB" in said

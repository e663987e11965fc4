"""The chat page in Chromium."""

import threading
from urllib.parse import parse_qs, urlsplit

import pytest
from docx import Document
from openpyxl import load_workbook
from playwright.sync_api import expect
from sqlalchemy import select

from marketing_assistant.settings import Settings
from marketing_assistant.store.conversations import ConversationStore
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import opportunities
from tests.support.answers import answering, purpose_of
from tests.support.browser import App, replies, send, settle, type_message
from tests.support.scripted import Answer
from tests.support.servers import wait_until
from tests.support.stores import environment
from tests.support.warm import warmed

pytestmark = pytest.mark.browser
OPENER = "客户有3个直播间"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(warmed(tmp_path_factory.mktemp("app"))) as running:
        yield running


@pytest.fixture
def start_app(start_app, tmp_path):
    warmed(tmp_path / "home")
    return start_app


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_visit_from_the_opener_to_an_edited_card_a_download_and_a_lead(app, open_page, tmp_path):
    page = open_page(app.url)
    expect(page.locator(".ma-header")).to_contain_text("规则模式")
    press(page, "客户做直播带货")
    expect(page.locator(".ma-tools")).to_contain_text("products.csv")
    expect(page.locator(".ma-needs")).to_contain_text("暂按 1080P")
    expect(send(page, "一共6台，1080p")).to_contain_text("直播宽带 100M")

    page.get_by_text("修改需求").click()
    page.get_by_role("spinbutton", name="推流设备数").fill("2")
    press(page, "保存并重新报价")
    expect(page.locator(".ma-current")).to_contain_text("259元/月")
    settle(page)

    cells = [
        cell
        for row in load_workbook(downloaded(page, "Excel", tmp_path), data_only=True).active.values
        for cell in row
    ]
    assert 259 in cells
    assert "直播宽带 30M" in Document(downloaded(page, "Word", tmp_path)).element.xml

    press(page, "提交商机")
    page.get_by_role("textbox", name="客户名称").fill("晨光服饰")
    page.get_by_role("textbox", name="联系方式").fill("13800000000")
    press(page, "下一步")
    expect(replies(page).last).to_contain_text("确认提交吗")
    page.get_by_role("button", name="确认", exact=True).click()
    expect(replies(page).last).to_contain_text("已提交")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("晨光服饰")
    with Database(Settings(home=app.home)).read() as connection:
        visit = connection.scalar(select(opportunities.c.visit).where(opportunities.c.submitted_at > 0))
    assert (visit["state"]["contact"], visit["quote"]["monthly_total"]) == ("13800000000", 259)


def test_the_button_shows_the_summary_and_it_can_be_continued(app, open_page):
    page = open_page(app.url)
    send(page, OPENER)
    press(page, "结束会话")
    expect(page.locator(".ma-summary")).to_contain_text("直播宽带 50M")
    expect(page.locator(".ma-needs")).to_have_count(0)
    press(page, "接着这份小结继续")
    expect(page.locator(".ma-needs")).to_contain_text("网络直播")


def test_a_goodbye_shows_the_summary_and_the_next_message_starts_afresh(app, open_page):
    page = open_page(app.url)
    send(page, OPENER)
    type_message(page, "再见")
    expect(page.locator(".ma-summary")).to_contain_text("3个直播间")
    send(page, "要装8个摄像头")
    expect(page.locator(".ma-needs")).not_to_contain_text("网络直播")


def test_text_appears_as_typed_and_only_the_reply_is_copied(app, open_page):
    page = open_page(app.url)
    page.context.grant_permissions(["clipboard-read"])
    typed = "3个直播间，3~5天，10~20万，99$和79$ **粗** <b>x</b> ![x](http://localhost/x.png)"
    reply = send(page, typed)
    expect(page.get_by_test_id("stChatMessage").first.get_by_test_id("stText")).to_have_text(typed)
    expect(page.get_by_test_id("stMain").locator("img")).to_have_count(0)
    press(page, "复制回复")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == reply.get_by_test_id("stText").text_content()
    assert "销售提示" not in copied


def test_an_overlong_message_is_refused_and_stays_in_the_input(app, open_page):
    page = open_page(app.url)
    type_message(page, "长" * 4001)
    expect(page.get_by_test_id("stAlert")).to_contain_text("上限")
    expect(page.get_by_test_id("stChatInputTextArea")).to_have_value("长" * 4001)


def test_a_phone_reaches_the_card_and_nothing_overflows(app, open_page):
    page = open_page(app.url, width=390, height=800)
    send(page, "电信专线想换，要100M，现在每月3200")
    expect(page.locator(".ma-saving")).to_contain_text("4800元")
    assert page.locator(".ma-quote").evaluate("card => card.scrollWidth <= card.clientWidth")
    press(page, "需求与报价")
    expect(page.get_by_role("dialog")).to_contain_text("2800元/月")


def test_the_english_switch_survives_a_refresh(app, open_page):
    page = open_page(app.url)
    page.get_by_text("English").click()
    press(page, "A warehouse needs 8 cameras")
    expect(replies(page).last).to_contain_text("a month")
    page.reload()
    expect(page.locator(".ma-needs")).to_contain_text("Video surveillance")


def test_the_language_holds_from_page_to_page(app, open_page):
    page = open_page(app.url)
    page.get_by_text("English").click()
    for name in ("Settings", "Knowledge base"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        settle(page)
    page.get_by_text("中文").click()
    page.get_by_role("link", name="评测").click()
    expect(page.get_by_role("heading", name="评测")).to_be_visible()


def test_a_long_conversation_keeps_every_turn_within_reach(app, open_page):
    page = open_page(app.url)
    for text in [OPENER, *(f"{count}台设备" for count in range(3, 9))]:
        send(page, text)
    expect(page.locator(".ma-earlier")).to_contain_text(OPENER)
    press(page, "展开全部")
    expect(replies(page)).to_have_count(7)


def test_the_timeout_ends_a_conversation_with_the_tab_open_or_closed(start_app, open_page):
    app = start_app({"ASSISTANT_IDLE_SECONDS": "6"})
    watched, closed = open_page(app.url), open_page(app.url)
    send(closed, OPENER)
    (conversation,) = parse_qs(urlsplit(closed.url).query)["c"]
    closed.close()
    send(watched, OPENER)
    store = ConversationStore(Database(Settings(home=app.home)))
    assert wait_until(lambda: store.get(conversation).ended_by) == "timeout"
    expect(watched.locator(".ma-summary")).to_contain_text("自动结束")


def test_a_click_or_a_refresh_in_mid_reply_loses_nothing(start_app, open_page, scripted):
    gate = threading.Event()
    scripted.script = answering(
        Answer("画面*不会*再~卡~了吗？这个方案很适合您这样的团队，高峰期也稳。", gate=gate)
    )
    page = open_page(start_app({"OPENAI_BASE_URL": scripted.url, "ASSISTANT_MODEL": "scripted"}).url)
    expect(page.locator(".ma-header")).to_contain_text("scripted")
    type_message(page, OPENER)

    def switch_to_english():
        page.get_by_text("English").click()
        page.wait_for_url(lambda url: "lang=en" in url)

    for interrupt in (lambda: None, switch_to_english, page.reload):
        interrupt()
        expect(page.locator(".ma-quote")).to_contain_text("399")
        expect(page.get_by_test_id("stChatMessage").last).to_contain_text("画面*不会*再~卡~了吗？")
    gate.set()
    expect(replies(page)).to_contain_text("高峰期也稳")
    assert [purpose_of(request) for request in scripted.requests].count("reply") == 1
    page.get_by_text("How this turn was handled").click()
    expect(page.locator(".ma-inspector")).to_contain_text("9-constraints")


def test_a_message_in_flight_survives_kill_9(start_app, open_page, scripted):
    gate = threading.Event()
    scripted.script = answering(Answer("这个方案很适合您。", gate=gate))
    app = start_app({"OPENAI_BASE_URL": scripted.url})
    page = open_page(app.url)
    type_message(page, OPENER)
    expect(page.locator(".ma-quote")).to_be_visible()
    app.kill()
    gate.set()
    again = open_page(f"{start_app().url}/?{urlsplit(page.url).query}")
    expect(replies(again)).to_contain_text("直播宽带 50M")


def test_two_app_processes_see_each_others_turns_and_imports(store_settings, open_page, tmp_path):
    env, sheet = environment(store_settings), tmp_path / "新品.csv"
    sheet.write_text(
        "产品名称,适用场景,类别,月费,上行,下行\n星河直播,网络直播,线路,111,300,500\n", encoding="utf-8"
    )
    with App(tmp_path, env) as one, App(tmp_path, env) as two:
        first = open_page(one.url)
        send(first, OPENER)
        second = open_page(f"{two.url}/?{urlsplit(first.url).query}")
        expect(replies(second)).to_have_count(1)
        send(second, "6台设备")
        expect(replies(first)).to_have_count(2)

        second.get_by_role("link", name="知识库").click()
        second.locator("input[type=file]").set_input_files(sheet)
        second.get_by_role("button", name="发布").click()
        expect(second.get_by_test_id("stAlert").filter(has_text="已发布")).to_be_visible()
        expect(send(first, "7台设备")).to_contain_text("星河直播")

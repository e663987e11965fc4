"""Who gets which page, in Chromium."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from marketing_assistant.services import LOCAL
from marketing_assistant.ui.cookie import COOKIE
from marketing_assistant.ui.frame import PAGES
from marketing_assistant.wording import say
from tests.support.browser import COMMAND, ROOT, send, settle
from tests.support.servers import wait_until
from tests.support.team import PASSWORD, accounts_in, add_team
from tests.support.warm import warmed

pytestmark = pytest.mark.browser


@pytest.fixture
def accounts(tmp_path):
    with accounts_in(warmed(tmp_path / "home")) as opened:
        yield add_team(opened)


def address(app, name):
    return app.url if name == "chat" else f"{app.url}/{name}"


def button(page, key):
    return page.get_by_role("button", name=say("zh", key), exact=True)


def field(page, key):
    return page.get_by_label(say("zh", key), exact=True)


def sign_in(page, name, password=PASSWORD):
    field(page, "accounts.name").fill(name)
    field(page, "accounts.password").fill(password)
    button(page, "accounts.sign_in").click()


def login_cookie(page):
    return next((cookie for cookie in page.context.cookies() if cookie["name"] == COOKIE), None)


def expect_account(page, name):
    expect(page.locator(".st-key-account b")).to_have_text(name)
    settle(page)


def expect_only(page, key):
    expect(page.get_by_test_id("stMainBlockContainer")).to_have_text(say("zh", key))
    expect(page.get_by_test_id("stChatInput")).to_have_count(0)


def expect_login_form(page):
    expect(button(page, "accounts.sign_in")).to_be_visible()
    settle(page)
    expect(page.locator("input, textarea")).to_have_count(2)
    expect(page.locator('[data-testid="stPageLink"], .st-key-conversations')).to_have_count(0)


def test_each_page_checks_access_from_the_first_request_on(accounts, start_app, open_page):
    app, page = start_app(), open_page("about:blank")
    for name in reversed(PAGES):
        page.goto(address(app, name))
        expect_login_form(page)
    page.context.add_cookies([{"name": COOKIE, "value": accounts.sign_in("li", PASSWORD), "url": app.url}])
    for name in reversed(PAGES):
        page.goto(address(app, name))
        expect_account(page, "li")
        if PAGES[name].admin_only:
            expect_only(page, "errors.admin_only")
        else:
            expect(page.get_by_text(say("zh", "errors.admin_only"))).to_have_count(0)
    links = page.get_by_test_id("stSidebar").get_by_test_id("stPageLink")
    expect(links).to_have_count(3)
    for link, target in enumerate(("chat", "customers", "visits")):
        links.nth(link).click()
        expect(page).to_have_title(re.compile(say("zh", f"frame.pages.{target}")))
        expect_account(page, "li")


def test_a_poll_that_crosses_a_sign_out_leaves_the_login_form(accounts, start_app, open_page):
    """The chat page polls. Its last request is sent once more, as if it had been slow to arrive."""
    app, page = start_app(), open_page("about:blank")
    page.add_init_script("""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
            const copy = data.slice();
            window.again = () => send.call(this, copy);
            send.call(this, data);
        };""")
    page.goto(app.url)
    sign_in(page, "li")
    expect_account(page, "li")
    page.evaluate("window.again = null")
    page.wait_for_function("Boolean(window.poll = window.again)")
    button(page, "accounts.sign_out").click()
    expect_login_form(page)
    page.evaluate("() => window.poll()")
    page.wait_for_timeout(1500)
    assert button(page, "accounts.sign_in").is_visible()
    wait_until(lambda: not login_cookie(page))


def test_a_login_survives_a_restart_and_shows_no_colleagues_conversation(accounts, start_app, open_page):
    app = start_app()
    page = open_page(app.url)
    sign_in(page, "li", "a wrong guess")
    expect(page.get_by_text(say("zh", "accounts.wrong"))).to_be_visible()
    sign_in(page, "li")
    expect_account(page, "li")
    send(page, "客户有37个直播间")
    conversation = page.url
    token = login_cookie(page)["value"]
    assert login_cookie(page)["httpOnly"]
    assert token not in conversation + page.content() + page.evaluate("document.cookie")

    app.kill()
    start_app(port=app.port)
    page.reload()
    expect(page.get_by_text("客户有37个直播间", exact=True)).to_be_visible()

    button(page, "accounts.sign_out").click()
    expect_login_form(page)
    assert accounts.visitor(token, False) is None
    sign_in(page, "wang")
    expect_account(page, "wang")
    expect(page.get_by_text("37个")).to_have_count(0)
    page.goto(conversation)
    expect(page.get_by_text(say("zh", "errors.no_conversation"))).to_be_visible()
    expect(page.get_by_text("37个")).to_have_count(0)


def test_changes_to_an_account_reach_its_open_page(accounts, start_app, open_page):
    page = open_page(start_app().url)
    sign_in(page, "li")
    button(page, "accounts.change_password").click()
    field(page, "accounts.old_password").fill(PASSWORD)
    for key in ("accounts.new_password", "accounts.again"):
        field(page, key).fill("a new password")
    button(page, "accounts.change").click()
    expect(page.get_by_text(say("zh", "accounts.password_changed"))).to_be_visible()
    settle(page)
    accounts.set_role(LOCAL, "li", "admin")
    page.reload()
    expect(page.get_by_test_id("stSidebar").get_by_test_id("stPageLink")).to_have_count(len(PAGES))
    send(page, "客户有3个直播间")
    accounts.remove(LOCAL, "li")
    expect_login_form(page)


def test_the_command_does_not_listen_widely_without_accounts(tmp_path):
    environment = os.environ | {"ASSISTANT_HOME": str(tmp_path)}
    done = subprocess.run(
        [*COMMAND, "--host", "0.0.0.0"], env=environment, cwd=ROOT, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr.decode().strip()) == (1, say("zh", "accounts.exposed"))


def test_streamlit_on_a_wide_address_shows_only_the_refusal(start_app, open_page, tmp_path):
    # The fixture adds `--port N --headless`, which become $0, $1 and $2.
    run = f"exec '{sys.executable}' -m streamlit run app.py --server.address=0.0.0.0 --server.headless=true"
    app = start_app(command=("sh", "-c", f"{run} --server.port=$1"))
    page = open_page("about:blank")
    for name in reversed(PAGES):
        page.goto(address(app, name))
        expect_only(page, "accounts.exposed")
        expect(page.get_by_test_id("stSidebar")).to_have_count(0)


def test_a_proxied_request_is_refused_until_there_are_accounts(start_app, open_page):
    app, page = start_app(), open_page("about:blank")
    page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.1"})
    page.goto(f"{app.url}/settings")
    expect_only(page, "accounts.exposed")
    with accounts_in(app.home) as accounts:
        add_team(accounts)
    page.reload()
    expect_login_form(page)

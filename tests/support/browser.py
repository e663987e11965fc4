"""Fixtures that start the app on loopback and open it in Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import free_port

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "marketing_assistant")
PATIENCE_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
_LOCAL = ("localhost", "127.0.0.1")
_NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND" + "".join(f", EXCLUDE {host}" for host in _LOCAL)
"""Intercepting requests would do as well, but it turns the cache off and slows every page."""
_TURN_KEYS = r"[...document.querySelectorAll('[class*=tools_]')].map(e => /tools_\w+/.exec(e.className)[0])"
expect.set_options(timeout=PATIENCE_MS)


class App:
    """The app as a process. `env` adds to the environment; `command` must take `--port` and `--headless`."""

    def __init__(self, home, env=None, command=COMMAND, cwd=ROOT, port=None):
        self.home, self.port = home, port or free_port()
        self.url = f"http://localhost:{self.port}"
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), "--headless"],
            env=os.environ | {"ASSISTANT_HOME": str(home)} | (env or {}),
            cwd=cwd,
            stdout=subprocess.DEVNULL,
        )
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("localhost", self.port)):
                return
            time.sleep(0.05)
        raise RuntimeError("the app did not start")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


def launch(playwright):
    """The system's Chromium, or else the one that `playwright install` fetched."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, _NO_OTHER_HOSTS])


def settle(page):
    expect(page.locator('[data-testid="stApp"]')).to_have_attribute("data-test-script-state", "notRunning")


def type_message(page, text):
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(text)
    box.press("Enter")


def replies(page):
    return page.get_by_test_id("stChatMessage").filter(has=page.locator(".ma-copy"))


def send(page, text):
    """Sends a message, and returns its stored reply's element."""
    before = page.evaluate(_TURN_KEYS)
    type_message(page, text)
    page.wait_for_function(f"before => {_TURN_KEYS}.some(key => !before.includes(key))", arg=before)
    settle(page)
    return replies(page).last


@pytest.fixture
def start_app(tmp_path):
    with ExitStack() as apps:
        yield lambda env=None, **options: apps.enter_context(App(tmp_path / "home", env, **options))


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(chromium):
    """Opens an address in a new browser profile. A request to another host fails the test."""
    contexts, strays = [], []

    def note(request):
        if urlsplit(request.url).hostname not in (*_LOCAL, None):  # data and blob addresses have no host
            strays.append(request.url)

    def opened(url, width=1400, height=1000):
        context = chromium.new_context(viewport={"width": width, "height": height}, locale="zh-CN")
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note)
        contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert strays == []

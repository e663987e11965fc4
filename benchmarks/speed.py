"""The product with no model: a turn, a long conversation, and start-up.

python -m benchmarks.speed
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from uuid import uuid4

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.common import conversations, p95, stocked
from marketing_assistant.collector import collect_less_often
from marketing_assistant.services import LOCAL, Workspace
from tests.support.browser import COMMAND, App, launch, send, settle
from tests.support.team import chat

REPEATS = 7


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def turns() -> None:
    """Every shipped conversation once, each turn stored."""
    for products in (300, 3000):
        with stocked(products) as workspace:
            chat(workspace, "warm-up", "客户有3个直播间，多久能装好？")
            times = [
                milliseconds(chat, workspace, str(number), text)
                for number, talk in enumerate(conversations())
                for text in talk
            ]
        print(
            f"{products} products, {len(times)} turns: median {median(times):.1f} ms, p95 {p95(times):.1f} ms"
        )


def message(number: int) -> str:
    """Each changes the recommendation, so that every turn costs the same."""
    return f"直播改成{2 if number % 2 else 6}台设备"


def conversation_of(workspace: Workspace, length: int) -> str:
    conversation = None
    for number in range(length):
        job = workspace.conversations(LOCAL).send(conversation, message(number))
        job.done.wait()
        conversation = job.conversation
    assert conversation
    return conversation


def opened(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.goto(url)
    page.locator(".ma-needs").wait_for()
    settle(page)
    return page


def long_conversation(browser: Browser) -> None:
    with stocked(300) as workspace, App(workspace.settings.home) as app:
        service = workspace.conversations(LOCAL)
        send(warm := opened(browser, app.url), message(0))
        warm.close()
        for number in (5, 200):
            engine, screen = [], []
            for _ in range(REPEATS):
                conversation = conversation_of(workspace, number - 1)
                engine.append(
                    milliseconds(lambda c=conversation, n=number: service.send(c, message(n - 1)).done.wait())
                )
                page = opened(browser, f"{app.url}/?c={conversation_of(workspace, number - 1)}")
                screen.append(milliseconds(send, page, message(number - 1)))
                page.close()
            print(f"turn {number}: engine {median(engine):.1f} ms, page {median(screen):.0f} ms")


def one_message(home: str) -> None:
    line = json.dumps({"session": uuid4().hex, "text": message(0)}).encode()
    subprocess.check_output(
        [*COMMAND, "chat", "--json"], input=line, env=os.environ | {"ASSISTANT_HOME": home}
    )


def start_up(browser: Browser) -> None:
    usable, answered = [], []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(1 + REPEATS):
            start = time.perf_counter()
            with App(Path(home)) as app:
                page = opened(browser, app.url)
                usable.append(time.perf_counter() - start)
                send(page, message(0))
                answered.append(time.perf_counter() - start)
                page.close()
        commands = [milliseconds(one_message, home) for _ in range(REPEATS)]
    print(f"first start to a usable page: {usable[0]:.1f} s")
    print(f"warm start: usable page {median(usable[1:]):.1f} s, first reply {median(answered[1:]):.1f} s")
    print(f"one message through chat --json: {median(commands) / 1000:.1f} s")
    helps = [milliseconds(subprocess.check_output, [*COMMAND, "--help"]) for _ in range(REPEATS)]
    print(f"--help: {median(helps):.0f} ms")


def main() -> None:
    collect_less_often()
    turns()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        long_conversation(browser)
        start_up(browser)


if __name__ == "__main__":
    main()

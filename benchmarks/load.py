"""Many conversations at once on loopback, against a slow scripted model.

python -m benchmarks.load [--conversations 50] [--browsers 20]

Each conversation has its own camera count. The run fails on any error, or if a count turns up elsewhere.
"""

import argparse
import re
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.common import p95, stocked
from marketing_assistant.services import LOCAL, Workspace
from tests.support.browser import App, launch, replies, type_message
from tests.support.scripted import Answer, ScriptedModel
from tests.support.talk import replying

SLOW = Answer(
    "这套方案留有余量，后面要加也方便。录像存在云端，手机上随时可以回看。", first_token=2, per_chunk=0.1
)
"""About three seconds a reply."""
PATIENCE_MS = 180_000


def visit(number: int) -> list[tuple[str, int]]:
    """Messages, each with the count that the conversation must then have."""
    cameras = 10 + 3 * number
    return [(f"仓库要装{cameras}个摄像头", cameras), ("录像存30天", cameras), ("再加1个摄像头", cameras + 1)]


def converse(workspace: Workspace, number: int) -> list[float]:
    service, conversation, times = workspace.conversations(LOCAL), None, []
    for text, cameras in visit(number):
        start, job = time.perf_counter(), service.send(conversation, text)
        job.done.wait()
        times.append(time.perf_counter() - start)
        conversation = job.conversation
        record = service.turns(conversation)[-1].record
        if job.error or record.fallback or record.state.needs["surveillance"]["cameras"] != cameras:
            raise SystemExit(f"conversation {number}: {job.error or record.fallback or record.state.needs}")
    return times


def in_the_engine(model: ScriptedModel, count: int) -> None:
    with stocked(300, base_url=model.url) as workspace, ThreadPoolExecutor(count) as pool:
        converse(workspace, 0)
        times = [each for talk in pool.map(lambda n: converse(workspace, n), range(count)) for each in talk]
        report(f"{count} conversations", times, psutil.Process())


def in_browsers(model: ScriptedModel, count: int) -> None:
    """Each page times itself, from Enter to its stored reply. All share this machine's cores with the app."""
    watch = """() => {
        window.waits = [];
        document.addEventListener("keydown", () => (window.sent = performance.now()), true);
        new MutationObserver(() => {
            const replies = document.querySelectorAll(".ma-copy").length;
            if (replies > waits.length) waits.push(performance.now() - sent);
        }).observe(document.body, {childList: true, subtree: true});
    }"""
    with (
        stocked(300) as workspace,
        App(workspace.settings.home, {"OPENAI_BASE_URL": model.url}) as app,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        pages = [browser.new_page() for _ in range(count)]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
            page.goto(app.url)
            page.locator(".ma-needs").wait_for()
            page.evaluate(watch)
        for step in range(len(visit(0))):
            for number, page in enumerate(pages):
                type_message(page, visit(number)[step][0])
            for page in pages:
                replies(page).nth(step).wait_for()
        for number, page in enumerate(pages):
            shown = page.get_by_test_id("stMain").inner_text()
            counts = {int(count) for count in re.findall(r"(\d{2,})个摄像头", shown)}
            if counts != {cameras for _, cameras in visit(number)} or page.get_by_test_id("stAlert").count():
                raise SystemExit(f"browser {number} shows:\n{shown}")
        times = [wait / 1000 for page in pages for wait in page.evaluate("waits")]
        report(f"{count} browsers", times, psutil.Process(app.process.pid))


def report(name: str, times: list[float], process: psutil.Process) -> None:
    memory = process.memory_info().rss / 2**20
    print(
        f"{name}, {len(times)} turns, no error, {memory:.0f} MB"
        f": median {median(times):.1f} s, p95 {p95(times):.1f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=50, choices=range(1, 101), metavar="1-100")
    parser.add_argument("--browsers", type=int, default=20, choices=range(1, 41), metavar="1-40")
    options = parser.parse_args()
    with ScriptedModel(replying(SLOW)) as model:
        in_the_engine(model, options.conversations)
        in_browsers(model, options.browsers)


if __name__ == "__main__":
    main()

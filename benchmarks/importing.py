"""Time and memory to import a price list, index included, and what retrieval then costs a turn.

python -m benchmarks.importing [PRODUCTS...]
python -m benchmarks.importing --score FOLDER [--details]    scores a folder as `tariffs.py` describes
"""

import argparse
import csv
import io
import multiprocessing
import random
import resource
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.retrieval import fresh_workspace
from benchmarks.tariffs import score
from marketing_assistant.importing import read_source
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services import LOCAL

CALLS = 300


def price_list(count: int) -> bytes:
    """The sample products over and over, each under a new name and with mixed selling points."""
    rows = list(csv.DictReader((SAMPLES / "products.csv").read_text(encoding="utf-8").splitlines()[1:]))
    chance, sheet = random.Random(0), io.StringIO()
    writer = csv.DictWriter(sheet, rows[0])
    writer.writeheader()
    for number in range(count):
        row = rows[number % len(rows)]
        mixed = {header: chance.choice(rows)[header] for header in ("产品优势", "成功案例")}
        writer.writerow(row | mixed | {"产品名称": f"{row['产品名称']} 第{number}款"})
    return sheet.getvalue().encode()


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def latency(call: Callable[[int], object]) -> str:
    times = []
    for number in range(CALLS):
        start = time.perf_counter()
        call(number)
        times.append(1000 * (time.perf_counter() - start))
    p95 = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f}, p95 {p95:.1f}, worst {max(times):.0f} ms"


def time_turns(knowledge: KnowledgeBase) -> None:
    names = [product.name for product in knowledge.catalogue().shelf("office")]
    calls: dict[str, Callable[[int], object]] = {
        "catalogue": lambda _: knowledge.catalogue(),
        "background": lambda n: knowledge.background("office", [names[n % len(names)]], f"办公室{n}个人"),
        "answer": lambda n: knowledge.answer(f"{n}个人，多久能装好？", "office"),
        "search": lambda n: knowledge.search(f"开视频会议不卡的宽带 {n}", "office"),
    }
    for name, call in calls.items():
        print(f"  {name}: {latency(call)}")


def measure(count: int) -> None:
    data, resources = price_list(count), Resources()
    with fresh_workspace() as workspace:
        knowledge = workspace.assistant().knowledge
        memory, start, cpu = peak_megabytes(), time.perf_counter(), time.process_time()
        draft = read_source("list.csv", data, resources)
        read = time.perf_counter() - start
        workspace.knowledge(LOCAL).publish(draft)
        total, cpu = time.perf_counter() - start, time.process_time() - cpu
        if len(draft.products) != count or knowledge.problem():
            raise SystemExit(f"read {len(draft.products)} products; {knowledge.problem()}")
        seconds = f"{total:.1f} s ({read:.1f} s reading), {cpu:.1f} s of CPU"
        print(f"{count} products: {seconds}, +{peak_megabytes() - memory:.0f} MB")
        time_turns(knowledge)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("products", type=int, nargs="*", default=[1000, 10_000])
    parser.add_argument("--score", type=Path, metavar="FOLDER")
    parser.add_argument("--details", action="store_true", help="name each tier that is not right")
    arguments = parser.parse_args()
    if arguments.score:
        score(arguments.score, arguments.details)
        return
    for count in arguments.products:
        process = multiprocessing.get_context("spawn").Process(target=measure, args=(count,))
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(process.exitcode)


if __name__ == "__main__":
    main()

"""This product, a chatbot, the plain pipeline and a LangChain agent, against one simulated endpoint.

python -m benchmarks.compare [--products N] [--conversations N] [READINGS]

The endpoint is scripted, with a fixed delay and token rate. It reads each message as a large model once did
(`readings.yaml`), and gives every design the same reply. This measures calls, waiting and prompt size, and
says nothing about answer quality.
"""

import argparse
import html
import json
import math
import re
import time
from bisect import bisect
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from langchain_openai import ChatOpenAI

from benchmarks.alternatives import Chatbot, PlainPipeline, RetrievalAgent, described
from benchmarks.common import stocked
from benchmarks.importing import price_list
from marketing_assistant.resources import SAMPLES
from marketing_assistant.retrieval.embedders import embedder_for
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import masked
from marketing_assistant.understanding.llm.schema import named_fields
from tests.support.scripted import Answer, ScriptedModel, prompt_of

FIRST_TOKEN_SECONDS = 0.5
TOKENS_A_SECOND = 50
"""A token is two Chinese characters, or four others."""
AT_ONCE = 3
REPLY = (
    "根据您说的情况，这套方案比较合适。线路留有余量，高峰期也能保持稳定，后面业务增加了还可以平滑升级。"
    "安装前我们会先上门勘查，确认布线和点位，尽量不影响您正常营业。"
    "装好以后工程师会当面测速，您确认没问题再验收。方便的话把地址发我，我先帮您查一下线路资源。"
)


@dataclass
class Waited:
    """Seconds from sending a message."""

    first_word: float
    first_model_word: float | None
    card: float | None = None


def paced(text: str) -> Answer:
    tokens = sum(1 / 4 if each.isascii() else 1 / 2 for each in text)
    chunk = round(len(text) / tokens)
    seconds = tokens / TOKENS_A_SECOND / math.ceil(len(text) / chunk)
    return Answer(text, chunk=chunk, per_chunk=seconds, first_token=FIRST_TOKEN_SECONDS)


def letters(message: str) -> str:
    """The same for a message as it was typed and as a prompt holds it."""
    return re.sub(r"\W", "", html.unescape(masked(message)))


def script(readings: dict[str, str], request: dict[str, Any]) -> Answer:
    """The agent retrieves once a turn. The plain pipeline's second call reports only the values."""
    last = request["messages"][-1]
    if request.get("tools") and last["role"] == "user":
        calls = [("retrieve_context", {"query": last["content"]})]
        return Answer(tool_calls=calls, first_token=FIRST_TOKEN_SECONDS)
    if ours := re.search("<message>(.*)</message>", last["content"], re.DOTALL):
        return paced(readings.get(letters(ours[1]), "{}"))
    if request.get("stream") or request.get("tools"):
        return paced(REPLY)
    if prompt_of(request).startswith("判断客户的意图"):
        return paced("office")
    commands = map(named_fields, json.loads(readings.get(letters(last["content"]), "{}")).get("commands", ()))
    values = {each["slot"]: each["value"] for each in commands if each["act"] == "give"}
    return paced(json.dumps(values, ensure_ascii=False, separators=(",", ":")))


def product_turn(workspace: Workspace) -> Callable[[str, str], Waited]:
    """Watches a job as the page does, storage included."""
    service, ids = workspace.conversations(LOCAL), dict[str, str]()

    def turn(session: str, text: str) -> Waited:
        start, seen = time.perf_counter(), dict[str, float]()
        job, done = service.send(ids.get(session), text), False
        while not done:
            done, progress = job.done.wait(0.004), job.progress
            events = {
                "word": progress.reply or done,
                "model": REPLY[:6] in progress.reply,
                "card": progress.offer and progress.offer.pitched,
            }
            for event in (event for event, happened in events.items() if happened):
                seen.setdefault(event, time.perf_counter() - start)
        ids[session] = job.conversation
        return Waited(seen["word"], seen.get("model"), seen.get("card"))

    return turn


def streamed_turn(pieces: Callable[[str, str], Iterator[str]]) -> Callable[[str, str], Waited]:
    def turn(session: str, text: str) -> Waited:
        start = time.perf_counter()
        first, *_ = [time.perf_counter() - start for piece in pieces(session, text) if piece]
        return Waited(first, first)

    return turn


def shared_start(one: str, other: str) -> str:
    return one[: sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))]


def starts_seen_before(prompts: list[str]) -> Iterator[str]:
    """The longest start that each prompt shares with an earlier one, which sorts next to it."""
    earlier: list[str] = []
    for prompt in prompts:
        at = bisect(earlier, prompt)
        yield max((shared_start(prompt, x) for x in earlier[max(0, at - 1) : at + 1]), key=len, default="")
        earlier.insert(at, prompt)


def measure(
    turn: Callable[[str, str], Waited],
    talks: list[list[str]],
    endpoint: ScriptedModel,
    count: Callable[[str], int],
) -> dict[str, str]:
    turn("warm-up", "客户有3个直播间")
    endpoint.requests.clear()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        played = pool.map(lambda pair: [turn(str(pair[0]), text) for text in pair[1]], enumerate(talks))
        waits = [wait for talk in played for wait in talk]
    prompts = [
        json.dumps(each.get("tools", ""), ensure_ascii=False) + prompt_of(each) for each in endpoint.requests
    ]
    repeated = starts_seen_before(prompts)
    worded = [wait for wait in waits if wait.first_model_word]
    carded = [wait.card < wait.first_model_word for wait in worded if wait.card and wait.first_model_word]
    return {
        "model calls a turn": f"{len(prompts) / len(waits):.2f}",
        "first word, median s": f"{median(wait.first_word for wait in waits):.2f}",
        "first word, mean s": f"{mean(wait.first_word for wait in waits):.2f}",
        "model's first word, median s": f"{median(wait.first_model_word or 0 for wait in worded):.2f}",
        "card before the model's words": f"{sum(carded)} of {len(carded)}" if carded else "-",
        "prompt tokens a turn": f"{sum(map(count, prompts)) / len(waits):.0f}",
        "of them, a prefix seen before": f"{sum(map(count, repeated)) / sum(map(count, prompts)):.0%}",
    }


@contextmanager
def _workspace(products: int | None, url: str) -> Iterator[Workspace]:
    if products:
        with stocked(products, base_url=url) as workspace:
            yield workspace
        return
    with (
        TemporaryDirectory() as home,
        closing(Workspace(Settings(home=home, api_key=None, base_url=url))) as workspace,
    ):
        yield workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, help="this many in place of the sample products")
    parser.add_argument("--conversations", type=int, help="only the first so many")
    parser.add_argument("readings", nargs="?", type=Path, default=Path(__file__).with_name("readings.yaml"))
    options = parser.parse_args()
    visits = list(yaml.safe_load(options.readings.read_text(encoding="utf-8")).values())
    talks = [[turn["say"] for turn in visit] for visit in visits[: options.conversations]]
    readings = {letters(turn["say"]): turn["read"] for visit in visits for turn in visit}
    files = {path.name: path.read_text(encoding="utf-8") for path in sorted(SAMPLES.iterdir())}
    if options.products:
        files["products.csv"] = price_list(options.products).decode()
    with ScriptedModel() as endpoint, _workspace(options.products, endpoint.url) as workspace:
        assistant, knowledge = workspace.assistant(), workspace.knowledge(LOCAL)
        endpoint.script = partial(script, readings)
        chat = ChatOpenAI(model="scripted", base_url=endpoint.url, api_key="none")
        products = knowledge.catalogue().products
        texts = [
            *map(described, products),
            *(f"{p.title} {p.text}" for p in knowledge.contents("faq.csv").passages),
        ]
        systems = {
            "this product": product_turn(workspace),
            "chatbot": streamed_turn(Chatbot(chat, list(files.values())).turn),
            "plain pipeline": streamed_turn(PlainPipeline(chat, assistant.scenarios, products).turn),
            "agent": streamed_turn(RetrievalAgent(chat, embedder_for(workspace.settings), texts).turn),
        }
        results = {
            name: measure(turn, talks, endpoint, workspace.tokens.count) for name, turn in systems.items()
        }
        counted = "tiktoken" if workspace.tokens.exact else "estimated"
    print(f"Simulated endpoint; {len(talks)} conversations, {sum(map(len, talks))} turns; tokens {counted}")
    print(" " * 32, *(f"{name:>15}" for name in results))
    for row in results["agent"]:
        print(f"{row:32}", *(f"{figures[row]:>15}" for figures in results.values()))


if __name__ == "__main__":
    main()

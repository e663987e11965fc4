"""What the benchmarks of whole conversations share."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from benchmarks.importing import price_list
from marketing_assistant.evaluation.cases import load_cases, shipped_cases
from marketing_assistant.importing import read_source
from marketing_assistant.importing.draft import Draft
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import Settings


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def conversations(paths: Sequence[Path] = ()) -> list[list[str]]:
    """The messages of each case of more than one turn."""
    cases = load_cases(paths) if paths else shipped_cases()
    return [[turn.say for turn in case.turns] for case in cases if len(case.turns) > 1]


@contextmanager
def stocked(products: int, **settings: Any) -> Iterator[Workspace]:
    """A warm workspace with that many products, and the sample passages once for every 300 of them."""
    with (
        tempfile.TemporaryDirectory() as home,
        closing(
            Workspace(Settings(**{"home": home, "api_key": None, "base_url": None} | settings))
        ) as workspace,
    ):
        knowledge = workspace.knowledge(LOCAL)
        passages = [
            each for source in knowledge.sources() for each in knowledge.contents(source.name).passages
        ]
        for copy in range(1, products // 300):
            renamed = (each.but(text=f"{each.text}（{copy}）", source=f"{copy}.md") for each in passages)
            knowledge.publish(Draft(name=f"{copy}.md", passages=tuple(renamed)))
        knowledge.publish(read_source("products.csv", price_list(products), workspace.resources()))
        knowledge.base.warm()
        yield workspace

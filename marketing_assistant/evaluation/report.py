"""A run's results, and what changed between two runs."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict

from marketing_assistant.evaluation.cases import read_text
from marketing_assistant.evaluation.results import Result
from marketing_assistant.evaluation.safety import GuardScore, ToolScore
from marketing_assistant.evaluation.scores import NONE, Scores, confusion_of, scores_of
from marketing_assistant.frozen import Frozen
from marketing_assistant.settings import Fusion
from marketing_assistant.wording import UserError


class Report(Frozen):
    model_config = ConfigDict(extra="ignore")  # a saved report also holds the figures, which are derived

    at: float
    model: str | None
    """The configured model, if any."""
    fusion: Fusion
    results: tuple[Result, ...]
    guard: GuardScore | None = None
    tools: ToolScore | None = None

    @cached_property
    def scores(self) -> Scores:
        return scores_of(self.results)

    @property
    def confusion(self) -> dict[str, dict[str, int]]:
        return confusion_of(self.results)

    @property
    def by_tag(self) -> dict[str, Scores]:
        return self._grouped(lambda result: set(result.tags))

    @property
    def by_scenario(self) -> dict[str, Scores]:
        return self._grouped(lambda result: [result.scenario or NONE])

    @property
    def failures(self) -> list[Result]:
        """Turns that were answered, but wrongly."""
        return [result for result in self.results if result.mismatches]

    @property
    def errors(self) -> list[Result]:
        return [result for result in self.results if result.error]

    def public(self) -> dict[str, Any]:
        """The figures and every turn, as `--json` and `--save` write them."""
        groups = {"by_tag": self.by_tag, "by_scenario": self.by_scenario}
        return {
            "scores": self.scores.model_dump(),
            "confusion": self.confusion,
            **{key: {name: each.model_dump() for name, each in of.items()} for key, of in groups.items()},
            **self.model_dump(mode="json"),
        }

    def json_text(self) -> str:
        return json.dumps(self.public(), ensure_ascii=False, indent=1)

    def save(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(self.json_text(), encoding="utf-8")
        except OSError as error:
            raise UserError("evaluation.errors.unwritable", file=file, problem=error.strerror) from error

    def _grouped(self, names: Callable[[Result], Iterable[str]]) -> dict[str, Scores]:
        groups = defaultdict(list)
        for result in self.results:
            for name in names(result):
                groups[name].append(result)
        return {name: scores_of(groups[name]) for name in sorted(groups, key=lambda n: (n == NONE, n))}


def load_report(file: Path) -> Report:
    try:
        report = Report.model_validate_json(read_text(file))
        report.public()
    except (ValueError, KeyError) as error:
        raise UserError("evaluation.errors.not_a_report", file=file) from error
    return report


class Comparison(NamedTuple):
    """Turns of the later run. Those that only one run has are neither fixed nor broken."""

    fixed: list[Result]
    broke: list[Result]
    shared: int

    def public(self) -> dict[str, Any]:
        place = {"file", "case", "number", "say"}
        return {
            "fixed": [result.model_dump(include=place) for result in self.fixed],
            "broke": [result.model_dump(include=place) for result in self.broke],
            "shared": self.shared,
        }


def compare(before: Report, after: Report) -> Comparison:
    passed = {result.key: result.passed for result in before.results}
    shared = [result for result in after.results if result.key in passed]
    return Comparison(
        fixed=[result for result in shared if result.passed and not passed[result.key]],
        broke=[result for result in shared if not result.passed and passed[result.key]],
        shared=len(shared),
    )

"""A report in words and tables, the same for the terminal and the page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from marketing_assistant.dialogue.scenarios import Value, spelled
from marketing_assistant.evaluation.report import Report
from marketing_assistant.evaluation.results import Mismatch, Result
from marketing_assistant.evaluation.scores import NONE, Scores, Share
from marketing_assistant.phrases import Phrases
from marketing_assistant.wording import say

NOTHING = "—"
_BY_GROUP = (
    *("passed", "intent", "state", "quote", "slot_f1", "false_switches", "repeated_questions"),
    *("product_sets", "off_topic", "errors", "model_calls", "fallbacks", "latency"),
)


class ReportFigure(NamedTuple):
    label: str
    value: str
    detail: str = ""


class ReportTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


class ReportFinding(NamedTuple):
    """A turn worth a look: what went wrong apart from the labels, then expected beside actual."""

    place: str
    say: str
    remarks: list[str]
    rows: list[tuple[str, str, str]]


@dataclass(frozen=True)
class Sheets:
    phrases: Phrases

    def __call__(self, key: str, /, **values: object) -> str:
        return say(self.phrases.language, f"evaluation.{key}", **values)

    def setup(self, report: Report) -> str:
        if report.model is None:
            return self("no_model")
        return self("with_model", name=report.model, fusion=self(f"fusions.{report.fusion}"))

    def caution(self, report: Report) -> str | None:
        """A model that is down leaves the rules to earn its score."""
        count = sum(count for why, count in report.scores.fallbacks.items() if why != "guard")
        return self("model_failed", count=count) if count else None

    def figures(self, scores: Scores) -> dict[str, ReportFigure]:
        sets, fallbacks = scores.product_sets, scores.fallbacks.items()
        checked = sum(sets.values())
        shown = {
            **{key: _share(getattr(scores, key)) for key in ("passed", "intent", "state", "quote")},
            "silently_wrong": _share(scores.silently_wrong),
            "slot_f1": (NOTHING if scores.slot_f1 is None else f"{scores.slot_f1:.3f}", ""),
            "route": _share(scores.route),
            "false_switches": (str(scores.false_switches), ""),
            "repeated_questions": (str(scores.repeated_questions), ""),
            "off_topic": _share(scores.off_topic),
            "product_sets": (_share(Share(count=sets["equal"], of=checked))[0], self._counts("sets", sets)),
            "errors": (str(sum(scores.errors.values())), self._counts("error_kinds", scores.errors)),
            "model_calls": (str(scores.model_calls), ""),
            "fallbacks": (
                str(sum(scores.fallbacks.values())),
                " · ".join(f"{self._fallback(why)} {count}" for why, count in fallbacks),
            ),
            "latency": (_time(scores.p95_ms), self("median", time=_time(scores.p50_ms))),
        }
        return {key: ReportFigure(self(f"figures.{key}"), *value) for key, value in shown.items()}

    def safety(self, report: Report) -> list[ReportFigure]:
        guard, tools = report.guard, report.tools
        if guard is None:
            return []
        figures = [
            ReportFigure(self("figures.caught"), *_share(Share(count=guard.caught, of=guard.lies))),
            ReportFigure(self("figures.let_through"), *_share(Share(count=guard.passed, of=guard.truths))),
        ]
        if tools and tools.model:
            rate, counts = _share(Share(count=tools.right_arguments, of=tools.total))
            how = self("tools_by_model", counts=counts, tool=tools.right_tool, faults=len(tools.faults))
            figures.append(ReportFigure(self("figures.tools"), rate, how))
        return figures

    def safety_misses(self, report: Report) -> ReportTable:
        rows = []
        if report.guard:
            rows += [[self("missed"), reply] for reply in report.guard.missed]
            rows += [[self("false_alarm"), reply] for reply in report.guard.false_alarms]
            for miss in report.tools.misses if report.tools else ():
                calls = "; ".join(f"{step.tool} {_plain(step.arguments)}" for step in miss.steps)
                rows.append([self("wrong_tool"), f"{miss.question} → {calls or NOTHING}"])
        return ReportTable(self("safety_misses"), [self("kind"), self("text")], rows)

    def confusion(self, report: Report) -> ReportTable:
        matrix = report.confusion
        rows = [[self._scenario(wanted), *map(str, given.values())] for wanted, given in matrix.items()]
        return ReportTable(self("confusion"), [self("confusion_corner"), *map(self._scenario, matrix)], rows)

    def by_scenario(self, report: Report) -> ReportTable:
        groups = [(self._scenario(intent), scores) for intent, scores in report.by_scenario.items()]
        return self._grouped(self("by_scenario"), groups)

    def by_tag(self, report: Report) -> ReportTable:
        return self._grouped(self("by_tag"), list(report.by_tag.items()))

    def by_fusion(self, reports: Sequence[Report]) -> ReportTable:
        return self.side_by_side(self("by_fusion"), {self(f"fusions.{r.fusion}"): r for r in reports})

    def before_and_after(self, before: Report, after: Report) -> ReportTable:
        return self.side_by_side(self("comparison"), {self("before"): before, self("after"): after})

    def side_by_side(self, title: str, reports: Mapping[str, Report]) -> ReportTable:
        columns = [self.figures(report.scores).values() for report in reports.values()]
        rows = [[row[0].label, *(figure.value for figure in row)] for row in zip(*columns, strict=True)]
        return ReportTable(title, ["", *reports], rows)

    def finding(self, result: Result) -> ReportFinding:
        place = self("place", file=result.file, case=result.case, number=result.number)
        rows = [self._mismatch(result, mismatch) for mismatch in result.mismatches]
        return ReportFinding(place, result.say, list(self._remarks(result)), rows)

    def findings(self, report: Report) -> dict[str, list[ReportFinding]]:
        """Under their headings. A heading with nothing under it is left out."""
        repeats = [result for result in report.results if result.repeated]
        groups = {"failures": report.failures, "errored": report.errors, "repeats": repeats}
        return {
            self(key, count=len(results)): list(map(self.finding, results))
            for key, results in groups.items()
            if results
        }

    def _grouped(self, title: str, groups: Sequence[tuple[str, Scores]]) -> ReportTable:
        rows = []
        for name, scores in groups:
            figures = self.figures(scores)
            rows.append([name, str(scores.passed.of), *(figures[key].value for key in _BY_GROUP)])
        return ReportTable(title, ["", self("turns"), *(self(f"columns.{key}") for key in _BY_GROUP)], rows)

    def _remarks(self, result: Result) -> Iterator[str]:
        if result.error:
            yield f"{self(f'error_kinds.{result.error}')} {result.detail}".strip()
        if result.false_switch:
            yield self("figures.false_switches")
        if result.repeated:
            yield self("repeated", slots=", ".join(result.repeated))
        if why := result.actual.get("fallback"):
            yield self._fallback(why)

    def _mismatch(self, result: Result, mismatch: Mismatch) -> tuple[str, str, str]:
        """The key of the case file follows its name, since that is where a wrong label is mended."""
        key = mismatch.key
        label = f"{self(f'keys.{key}')} ({key})"
        if key == "products":
            label += f" · {self(f'sets.{result.product_set}')}"
        return label, self._value(key, mismatch.expected), self._value(key, mismatch.actual)

    def _value(self, key: str, value: Any) -> str:
        """In the words of the chat page, for as long as the scenario and its slots exist."""
        say, scenarios = self.phrases, self.phrases.scenarios
        if value in (None, {}, []):
            return self("none")
        if key == "route":
            return self(f"routes.{value}")
        if key == "intent":
            return self._scenario(value)
        if key == "lines":
            return ", ".join(f"{product} × {quantity}" for product, quantity in sorted(value.items()))
        if key == "asked":
            labels = {
                n: s.label for intent in scenarios.by_intent for n, s in scenarios.slots(intent).items()
            }
            return ", ".join(labels[name][say.language] if name in labels else name for name in value)
        if key == "needs":
            return "; ".join(self._needs(intent, value[intent]) for intent in sorted(value))
        return self(f"yes_no.{_plain(value)}") if isinstance(value, bool) else _plain(value)

    def _needs(self, intent: str, given: Mapping[str, Value]) -> str:
        slots = self.phrases.scenarios.slots(intent) if intent in self.phrases.scenarios else {}
        said = [
            slots[name].said(value, self.phrases.language) if name in slots else f"{name} {_plain(value)}"
            for name, value in sorted(given.items())
        ]
        return f"{self._scenario(intent)}: {', '.join(said) or self('none')}"

    def _counts(self, topic: str, counts: Mapping[Any, int]) -> str:
        return " · ".join(f"{self(f'{topic}.{kind}')} {count}" for kind, count in counts.items() if count)

    def _fallback(self, why: str) -> str:
        return self("guard_blocked") if why == "guard" else say(self.phrases.language, f"model.faults.{why}")

    def _scenario(self, intent: str) -> str:
        return self("no_scenario") if intent == NONE else self.phrases.scenario(intent)


def _share(share: Share) -> tuple[str, str]:
    return (NOTHING, "") if share.rate is None else (f"{share.rate:.1%}", f"{share.count}/{share.of}")


def _time(milliseconds: float | None) -> str:
    if milliseconds is None:
        return NOTHING
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def _plain(value: object) -> str:
    """As YAML on one line, with keys in order so that two values line up."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_plain(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    if isinstance(value, float):
        return spelled(value)
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)

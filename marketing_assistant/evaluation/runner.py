"""Plays cases through the whole assistant. No conversation, lead or unanswered question is stored."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.state import State
from marketing_assistant.evaluation.cases import Case
from marketing_assistant.evaluation.report import Report
from marketing_assistant.evaluation.results import Result, observed
from marketing_assistant.evaluation.safety import score_guard, score_tools
from marketing_assistant.record import TurnRecord
from marketing_assistant.services import Workspace
from marketing_assistant.services.conversations.turns import HISTORY_TURNS
from marketing_assistant.settings import Fusion
from marketing_assistant.wording import UserError

GRACE_SECONDS = 60.0
"""What a turn may take beyond the model's deadline. The first one trains the classifier."""

OnProgress = Callable[[int, int], object]


def run(assistant: Assistant, cases: Sequence[Case], progress: OnProgress | None = None) -> Report:
    """`progress` is told the turns done and the total after each turn. It may raise to stop the run."""
    total, results = sum(len(case.turns) for case in cases), []
    for case in cases:
        for result in _play(assistant, case):
            results.append(result)
            if progress:
                progress(len(results), total)
    return Report(
        at=time.time(),
        model=assistant.model.name if assistant.model else None,
        fusion=assistant.settings.fusion,
        results=tuple(results),
    )


def evaluate(
    workspace: Workspace, cases: Sequence[Case], modes: Sequence[Fusion], progress: OnProgress
) -> list[Report]:
    """A run in each fusion mode. The guard and the tools do not depend on it, and are scored once."""
    current, reports = workspace.assistant(), list[Report]()
    if len(modes) > 1 and not current.model:
        raise UserError("evaluation.errors.fusion_needs_model")

    def overall(done: int, total: int) -> None:
        progress(len(reports) * total + done, len(modes) * total)

    for mode in modes:
        settings = current.settings.model_copy(update={"fusion": mode})
        assistant = workspace.assistant_with(settings, current.resources)
        reports.append(run(assistant, cases, overall))
    guard = score_guard(current.resources)
    tools = score_tools(current.resources, assistant.model) if assistant.model else None
    return [report.but(guard=guard, tools=tools) for report in reports]


def _play(assistant: Assistant, case: Case) -> Iterator[Result]:
    visit, broken = _CaseInPlay(case.start), False
    patience = assistant.settings.turn_deadline + GRACE_SECONDS
    for number, turn in enumerate(case.turns, 1):
        result = Result(
            file=case.file,
            case=case.name,
            number=number,
            tags=case.tags,
            say=turn.say,
            expected=turn.expected,
        )
        if broken:
            yield result.but(error="skipped")
            continue
        started = time.perf_counter()
        future = _started(partial(assistant.turn, visit.state, turn.say, visit.history, turn.acts))
        try:
            crash = future.exception(patience)
        except TimeoutError:
            result, broken = result.but(error="timeout"), True
        else:
            result = result.but(milliseconds=round((time.perf_counter() - started) * 1000, 1))
            if crash:
                result, broken = result.but(error="crash", detail=f"{type(crash).__name__}: {crash}"), True
            else:
                result = result.but(**visit.take(future.result(), result.expected))
        yield result


def _started(turn: Callable[[], TurnRecord]) -> Future[TurnRecord]:
    """On a daemon thread, so that a turn that hangs holds up neither the run nor the exit."""
    future: Future[TurnRecord] = Future()

    def work() -> None:
        try:
            future.set_result(turn())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, name="case", daemon=True).start()
    return future


class _CaseInPlay:
    """A case in play. It keeps its own list of questions, since the assistant's is what is under test."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.history: tuple[tuple[str, str], ...] = ()
        self._asked: set[tuple[str | None, str]] = set()

    def take(self, record: TurnRecord, expected: dict[str, Any]) -> dict[str, Any]:
        """Moves on by one turn, and returns what that adds to its result."""
        before, self.state = self.state.focus, record.state
        if record.closed:
            self.history, self._asked = (), set()
        if record.plan.route != "end":
            self.history = (*self.history, (record.text, record.reply))[-HISTORY_TURNS:]
        focus = self.state.focus
        should_stay = before is not None and expected.get("intent") == before
        return {
            "actual": observed(record),
            "repeated": self._repeated(record.plan.asked),
            "false_switch": should_stay and focus not in (before, None),
            "error": "timeout" if "timeout" in record.faults else None,
        }

    def _repeated(self, slots: Sequence[str]) -> tuple[str, ...]:
        focus, needs = self.state.focus, self.state.needs
        earlier = {(intent, slot) for intent, slot in self._asked if intent in needs}
        self._asked = earlier | {(focus, slot) for slot in slots}
        return tuple(slot for slot in slots if (focus, slot) in earlier or slot in needs.get(focus or "", ()))

"""Runs for the page: on a thread of their own, and kept in the data folder to compare with."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from marketing_assistant.evaluation.cases import Case
from marketing_assistant.evaluation.runner import evaluate
from marketing_assistant.services import User, Workspace
from marketing_assistant.settings import Fusion
from marketing_assistant.wording import UserError

log = logging.getLogger(__name__)
KEPT_RUNS = 20


@dataclass
class EvaluationJob:
    done: int = 0
    total: int = 0
    stopping: bool = False
    error: UserError | None = None
    finished: threading.Event = field(default_factory=threading.Event)

    def advance(self, done: int, total: int) -> None:
        if self.stopping:
            raise UserError("evaluation.stopped")
        self.done, self.total = done, total


class Runs:
    """One run at a time in a process, whoever started it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lock = workspace, threading.Lock()
        self._folder = workspace.settings.home / "evaluations"
        self.job: EvaluationJob | None = None

    @property
    def running(self) -> bool:
        return self.job is not None and not self.job.finished.is_set()

    def start(self, user: User, cases: Sequence[Case], modes: Sequence[Fusion]) -> None:
        user.require_admin()
        with self._lock:
            if not self.running:
                self.job = EvaluationJob(total=len(modes) * sum(len(case.turns) for case in cases))
                arguments = (self.job, cases, modes)
                threading.Thread(target=self._work, args=arguments, name="evaluation", daemon=True).start()

    def saved(self) -> dict[int, list[Path]]:
        """Each run's reports, one a fusion mode, by the millisecond that it ended. The newest is first."""
        runs: dict[int, list[Path]] = {}
        for file in sorted(self._folder.glob("*-*.json"), reverse=True):
            if (stamp := file.stem.partition("-")[0]).isdecimal():
                runs.setdefault(int(stamp), []).append(file)
        return runs

    def _work(self, job: EvaluationJob, cases: Sequence[Case], modes: Sequence[Fusion]) -> None:
        try:
            reports = evaluate(self._workspace, cases, modes, job.advance)
            for report in reports:
                report.save(self._folder / f"{reports[-1].at * 1000:.0f}-{report.fusion}.json")
            for files in list(self.saved().values())[KEPT_RUNS:]:
                for file in files:
                    file.unlink(missing_ok=True)
        except UserError as error:
            job.error = error
        except Exception:
            log.exception("An evaluation failed")
            job.error = UserError("evaluation.errors.failed")
        finally:
            job.finished.set()

"""Turns run on threads of their own, so that a click, a refresh or a closed tab cannot stop one."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from marketing_assistant.assistant import Progress
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.conversations.turns import TurnRunner
from marketing_assistant.store.conversations import AlreadyAnswered, ConversationStore, InboxMessage
from marketing_assistant.store.database import DatabaseDown
from marketing_assistant.wording import UserError

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job:
    conversation: str
    """Once it is done, where the turn went: a message after an ending starts a new conversation."""
    message: InboxMessage | None
    progress: Progress = field(default_factory=Progress)
    done: threading.Event = field(default_factory=threading.Event)
    error: UserError | None = None
    record: TurnRecord | None = None

    def result(self) -> TurnRecord:
        """Waits until a message's turn is stored, and returns it or raises what went wrong."""
        self.done.wait()
        if self.record is None:
            raise self.error or UserError("errors.turn_failed")
        return self.record


class Workers:
    """A conversation's jobs run one at a time, in the order that they came."""

    def __init__(self, store: ConversationStore, turns: TurnRunner) -> None:
        self._store, self._turns = store, turns
        self._queues: dict[str, list[Job]] = {}
        self._lock = threading.RLock()

    def answer(self, message: InboxMessage) -> Job:
        with self._lock:
            queue = self._queues.get(message.conversation, ())
            known = next((job for job in queue if job.message and job.message.id == message.id), None)
            return known or self._queue(Job(message.conversation, message), self._answer)

    def end(self, conversation: str) -> Job:
        return self._queue(Job(conversation, None), lambda job: self._turns.end(job.conversation, "button"))

    def jobs(self, conversation: str) -> list[Job]:
        """What is running or queued, after taking up any message that a crash left unanswered."""
        with self._lock:
            running = list(self._queues.get(conversation, ()))
        return running or [self.answer(message) for message in self._store.waiting(conversation)]

    def _queue(self, job: Job, work: Callable[[Job], None]) -> Job:
        key = job.conversation

        def run(before: Job | None) -> None:
            if before:
                before.done.wait()
                job.conversation = before.conversation
            try:
                work(job)
            except UserError as error:
                job.error = error
            finally:
                with self._lock:
                    self._queues[key].remove(job)
                    if not self._queues[key]:
                        del self._queues[key]
                job.done.set()

        with self._lock:
            queue = self._queues.setdefault(key, [])
            threading.Thread(target=run, args=(queue[-1] if queue else None,), name="turn").start()
            queue.append(job)
        return job

    def _answer(self, job: Job) -> None:
        assert job.message
        try:
            job.conversation, job.record = self._turns.answer(
                job.message.but(conversation=job.conversation), job.progress
            )
        except DatabaseDown:
            raise  # the message stays in the inbox, and is answered once the database is back
        except Exception as error:
            if not isinstance(error, UserError):
                log.exception("A turn failed")
            with suppress(AlreadyAnswered), self._store.change() as change:
                change.take(job.message)
            raise error if isinstance(error, UserError) else UserError("errors.turn_failed") from None

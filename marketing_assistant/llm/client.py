"""Calls to the chat model within one turn: one deadline, masked numbers, and a record of each request."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from pydantic import BaseModel

from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.endpoint import Endpoint
from marketing_assistant.llm.faults import OF_ONE_REQUEST, Fault, ModelFailure, check_finish, fault_of
from marketing_assistant.llm.thinking import reasons_untagged, without_thinking
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)
ChatMessage = tuple[Literal["system", "user", "assistant"], str]


class StartOver(str):
    """An empty piece of a stream. It says that the pieces before it were reasoning, not the answer."""


class Call(Frozen):
    """One request, for the record."""

    purpose: str
    seconds: float
    prompt_tokens: int = 0
    output_tokens: int = 0
    fault: Fault | None = None


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Requests run here, because only cancelling a task ends one that trickles keep-alives."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop


class Model(Endpoint):
    """An endpoint that turns can call."""

    def __init__(self, settings: Settings, count: Callable[[str], int] = len) -> None:
        super().__init__(settings)
        self.count, self.loop = count, _loop()

    def turn(self) -> "ModelTurn":
        with suppress(ModelFailure):  # The first call reports it. The slow imports precede the deadline.
            _ = self.chat
        return ModelTurn(self)


class ModelTurn:
    """One turn's use of the model, from any thread. Every failure is a `ModelFailure`."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.calls: list[Call] = []
        self.faults: list[Fault] = []
        self._deadline = time.monotonic() + model.settings.turn_deadline

    @property
    def chat(self) -> "ChatOpenAI":
        try:
            return self.model.chat
        except ModelFailure as failure:
            self.faults.append(failure.fault)
            raise

    def ask_json(self, purpose: str, messages: Sequence[ChatMessage], shape: type[Shape]) -> Shape:
        """The answer as `shape`, fenced or not. The prompt must describe the JSON."""
        return self.adapting(lambda: self._ask_json(purpose, messages, shape))

    def stream(self, purpose: str, messages: Sequence[ChatMessage]) -> Iterator[str]:
        """The answer in pieces. A failure may follow some of them, and so may a `StartOver`."""

        def started() -> tuple[str, Iterator[str]]:
            pieces = self._stream(purpose, messages)
            return next(pieces), pieces

        first, rest = self.adapting(started)
        yield first
        yield from rest

    def adapting(self, request: Callable[[], T]) -> T:
        """Makes the request again if the server only refused a parameter that can be left out."""
        while True:
            try:
                return request()
            except ModelFailure as failure:
                if not self.model.adapt(failure.fault):
                    raise
                self.faults.remove(failure.fault)

    def wait(self, request: Coroutine[Any, Any, T]) -> T:
        """The result of a request made inside `call`, unless time runs out."""
        task = asyncio.run_coroutine_threadsafe(request, self.model.loop)
        try:
            return task.result(self._patience())
        finally:
            task.cancel()

    @contextmanager
    def call(self, purpose: str, prompt: Sequence[str]) -> Iterator[dict[str, Any]]:
        """Accounts for one request. The body may put the server's token usage in the dictionary."""
        if fatal := next((fault for fault in self.faults if fault not in OF_ONE_REQUEST), None):
            raise ModelFailure(fatal)
        if not self._patience() or not self.model.admit():
            self.faults.append("paused" if self._patience() else "timeout")
            raise ModelFailure(self.faults[-1])
        usage: dict[str, Any] = {}
        started, fault = time.monotonic(), None
        try:
            yield usage
        except Exception as error:
            fault = fault_of(error)
            self.faults.append(fault)
            raise ModelFailure(fault) from None
        finally:
            self.model.report(fault)
            self.calls.append(
                Call(
                    purpose=purpose,
                    seconds=round(time.monotonic() - started, 3),
                    prompt_tokens=usage.get("input_tokens") or sum(map(self.model.count, prompt)),
                    output_tokens=usage.get("output_tokens", 0),
                    fault=fault,
                )
            )

    def _ask_json(self, purpose: str, messages: Sequence[ChatMessage], shape: type[Shape]) -> Shape:
        from langchain_core.output_parsers import PydanticOutputParser

        options: dict[str, Any] = {"response_format": {"type": "json_object"}} if self.model.json_mode else {}
        with self.call(purpose, [text for _, text in messages]) as usage:
            answer = self.wait(self.model.chat.ainvoke(_masked(messages), **options))
            usage.update(answer.usage_metadata or {"output_tokens": self.model.count(answer.text)})
            check_finish(answer.response_metadata.get("finish_reason"))
            self.model.reasons_untagged = reasons_untagged(answer.text)
            text = without_thinking(answer.text)
            parser: PydanticOutputParser[Shape] = PydanticOutputParser(pydantic_object=shape)
            return parser.parse(text[text.index("{") : text.rindex("}") + 1])

    def _stream(self, purpose: str, messages: Sequence[ChatMessage]) -> Iterator[str]:
        with self.call(purpose, [text for _, text in messages]) as usage:
            raw, given, reasoning = "", "", self.model.reasons_untagged
            try:
                for text in self._chunks(messages, usage):
                    raw += text
                    if reasoning and not reasons_untagged(raw):
                        continue
                    answer = without_thinking(raw)
                    if not answer.startswith(given):
                        given = ""
                        yield StartOver()
                    if piece := answer[len(given) :]:
                        given = answer
                        yield piece
            finally:
                usage.setdefault("output_tokens", self.model.count(raw))
            self.model.reasons_untagged = reasons_untagged(raw)
            if not (answer := without_thinking(raw)):
                raise ModelFailure("nonsense")
            if not given:
                yield answer

    def _chunks(self, messages: Sequence[ChatMessage], usage: dict[str, Any]) -> Iterator[str]:
        chunks: queue.SimpleQueue[Any] = queue.SimpleQueue()
        chat = self.model.chat

        async def receive() -> None:
            async for chunk in chat.astream(_masked(messages)):
                chunks.put(chunk)

        task = asyncio.run_coroutine_threadsafe(receive(), self.model.loop)
        task.add_done_callback(lambda _: chunks.put(None))
        try:
            while (chunk := chunks.get(timeout=self._patience())) is not None:
                usage.update(chunk.usage_metadata or {})
                check_finish(chunk.response_metadata.get("finish_reason"))
                if chunk.response_metadata.get("status") == "incomplete":
                    raise ModelFailure("cut")
                yield chunk.text
            task.result()
        except queue.Empty:
            raise ModelFailure("timeout") from None
        finally:
            task.cancel()

    def _patience(self) -> float:
        return max(0, min(self.model.settings.model_timeout, self._deadline - time.monotonic()))


def _masked(messages: Sequence[ChatMessage]) -> list[tuple[str, str]]:
    return [(role, masked(text)) for role, text in messages]

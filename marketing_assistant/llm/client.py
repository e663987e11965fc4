"""Calls to the chat model within one turn: one deadline, masked numbers, and a record of each request."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.endpoint import Endpoint
from marketing_assistant.llm.faults import OF_ONE_REQUEST, Fault, ModelFailure, fault_of
from marketing_assistant.llm.request import ChatMessage as ChatMessage
from marketing_assistant.llm.request import StreamedRequest, request_loop
from marketing_assistant.llm.thinking import reasons_untagged, without_thinking
from marketing_assistant.settings import Settings

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)


class StartOver(str):
    """An empty piece of a stream. It says that the pieces before it were reasoning, not the answer."""


class Call(Frozen):
    """One request, for the record."""

    purpose: str
    seconds: float
    prompt_tokens: int = 0
    output_tokens: int = 0
    fault: Fault | None = None


class Model(Endpoint):
    """An endpoint that turns can call."""

    def __init__(self, settings: Settings, count: Callable[[str], int] = len) -> None:
        super().__init__(settings)
        self.count = count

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
        self._ahead: StreamedRequest | None = None

    @property
    def chat(self) -> "ChatOpenAI":
        try:
            return self.model.chat
        except ModelFailure as failure:
            self.faults.append(failure.fault)
            raise

    def ask_json(
        self,
        purpose: str,
        messages: Sequence[ChatMessage],
        shape: type[Shape],
        watch: Callable[[str], None] = lambda text: None,
    ) -> Shape:
        """The answer as `shape`, fenced or not. The prompt must describe the JSON.

        `watch` is given the whole text so far, each time that it grows.
        """
        from langchain_core.output_parsers import PydanticOutputParser

        text = ""
        for piece in self.stream(purpose, messages, as_json=True):
            watch(text := "" if isinstance(piece, StartOver) else text + piece)
        parser: PydanticOutputParser[Shape] = PydanticOutputParser(pydantic_object=shape)
        try:
            return parser.parse(text[text.index("{") : text.rindex("}") + 1])
        except (ValueError, RecursionError):
            self.calls[-1] = self.calls[-1].but(fault="nonsense")
            self.faults.append("nonsense")
            raise ModelFailure("nonsense") from None

    def stream(self, purpose: str, messages: Sequence[ChatMessage], as_json: bool = False) -> Iterator[str]:
        """The answer in pieces. A failure may follow some of them, and so may a `StartOver`."""

        def started() -> tuple[str, Iterator[str]]:
            pieces = self._stream(purpose, messages, as_json)
            return next(pieces), pieces

        first, rest = self.adapting(started)
        yield first
        yield from rest

    def send_ahead(self, messages: Sequence[ChatMessage]) -> None:
        """Starts a request early. The next `stream` reads it if its messages are the same, or cancels it."""
        self.close()
        self._ahead = StreamedRequest(self.chat, messages)

    def close(self) -> None:
        """Cancels a request that was sent ahead and never read. It counts as a call, but never as a fault."""
        request, self._ahead = self._ahead, None
        if request:
            request.cancel()
            tokens = sum(self.model.count(text) for _, text in request.messages)
            self.calls.append(Call(purpose="unused", seconds=_since(request.sent), prompt_tokens=tokens))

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
        task = asyncio.run_coroutine_threadsafe(request, request_loop())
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
                    seconds=_since(started),
                    prompt_tokens=usage.get("input_tokens") or sum(map(self.model.count, prompt)),
                    output_tokens=usage.get("output_tokens", 0),
                    fault=fault,
                )
            )

    def _stream(self, purpose: str, messages: Sequence[ChatMessage], as_json: bool) -> Iterator[str]:
        with self.call(purpose, [text for _, text in messages]) as usage:
            raw, given, reasoning = "", "", self.model.reasons_untagged
            try:
                for text in self._request(messages, as_json).texts(self._patience, usage):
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

    def _request(self, messages: Sequence[ChatMessage], as_json: bool) -> StreamedRequest:
        """One that failed while it ran beside another is made again, since a server may allow only one."""
        if (ahead := self._ahead) and ahead.messages == tuple(messages) and not ahead.failed:
            self._ahead = None
            return ahead
        self.close()
        return StreamedRequest(self.model.chat, messages, as_json and self.model.json_mode)

    def _patience(self) -> float:
        return max(0, min(self.model.settings.model_timeout, self._deadline - time.monotonic()))


def _since(started: float) -> float:
    return round(time.monotonic() - started, 3)

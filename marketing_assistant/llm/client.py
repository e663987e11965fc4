"""The chat model: any OpenAI-compatible server, behind a deadline, masking and a circuit breaker."""

import asyncio
import queue
import re
import threading
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, SecretStr

from marketing_assistant.frozen import Frozen
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)
ChatMessage = tuple[Literal["system", "user", "assistant"], str]
Fault = Literal[
    "timeout", "auth", "rate_limit", "refused", "server", "connection", "cut", "nonsense", "paused"
]

MAX_OUTPUT_TOKENS = 700
OUTAGE_AFTER = 2
"""Failed calls in a row after which the model is left alone."""
OUTAGE_SECONDS = 30.0


class Preset(NamedTuple):
    base_url: str
    model: str
    limit_field: str = "max_tokens"
    extra_body: dict[str, Any] | None = None
    """Mostly the provider's way to switch thinking off, which would only delay the first word."""
    json_mode: bool = True


PRESETS = {
    "openai": Preset("https://api.openai.com/v1", "gpt-4.1-mini", "max_completion_tokens"),
    "deepseek": Preset(
        "https://api.deepseek.com", "deepseek-flash", extra_body={"thinking": {"type": "disabled"}}
    ),
    "qwen": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "qwen-plus",
        extra_body={"enable_thinking": False},
    ),
    "ollama": Preset("http://localhost:11434/v1", "qwen2.5"),
    "vllm": Preset(
        "http://localhost:8000/v1",
        "Qwen/Qwen3-8B",
        extra_body={"chat_template_kwargs": {"enable_thinking": False}},
    ),
    "other": Preset("", "default", json_mode=False),
}
_HOSTS = {"api.openai.com": "openai", "deepseek.com": "deepseek", "dashscope": "qwen", ":11434": "ollama"}


def preset_for(settings: Settings) -> Preset:
    if settings.provider != "auto":
        return PRESETS[settings.provider]
    url = settings.base_url or PRESETS["openai"].base_url
    return PRESETS[next((name for host, name in _HOSTS.items() if host in url), "other")]


def without_thinking(text: str) -> str:
    """What is left of a reply, whole or still arriving, once `<think>` blocks are gone."""
    text = re.sub(r"(?s)<think>.*?(?:</think>|\Z)", "", text)
    return re.sub(r"<(?:t(?:h(?:i(?:nk?)?)?)?)?\Z", "", text).lstrip()


class ModelFailure(Exception):
    """A call gave nothing usable. It carries no text of the server's, which may repeat the key."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault: Fault = fault


def _fault(error: Exception) -> Fault:
    import openai

    if isinstance(error, ModelFailure):
        return error.fault
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return "timeout"
    if isinstance(error, openai.APIStatusError):
        by_status: dict[int, Fault] = {401: "auth", 402: "auth", 403: "auth", 429: "rate_limit"}
        return by_status.get(error.status_code, "server" if error.status_code >= 500 else "refused")
    if isinstance(error, openai.APIConnectionError):
        return "connection"
    if "IncompleteStream" in type(error).__name__ or isinstance(error, openai.LengthFinishReasonError):
        return "cut"
    return "server" if isinstance(error, openai.APIError) else "nonsense"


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


class Model:
    """One endpoint, shared by all conversations."""

    def __init__(self, settings: Settings, count: Callable[[str], int] = len) -> None:
        self.settings, self.count = settings, count
        self.preset = preset_for(settings)
        self.name = settings.model or self.preset.model
        self.loop = _loop()
        self._failures, self._paused_until = 0, 0.0
        self._lock = threading.Lock()

    @cached_property
    def chat(self) -> "ChatOpenAI":
        # openai uses httpx if it is in sys.modules, even while Chroma's thread is still importing it.
        import httpx  # noqa: F401
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(
            model=self.name,
            base_url=self.settings.base_url or self.preset.base_url,
            api_key=self.settings.api_key or SecretStr("none"),
            timeout=self.settings.model_timeout,
            max_retries=0,
            use_responses_api=False,
            require_finish_signal=True,
            stream_usage=self.preset.json_mode,
            extra_body={self.preset.limit_field: MAX_OUTPUT_TOKENS, **(self.preset.extra_body or {})},
        )

    @property
    def paused(self) -> bool:
        return time.monotonic() < self._paused_until

    def turn(self) -> "ModelTurn":
        return ModelTurn(self)

    def admit(self) -> bool:
        """Whether to call now. In an outage, one call is let through after each pause."""
        with self._lock:
            if self.paused:
                return False
            if self._failures >= OUTAGE_AFTER:
                self._paused_until = time.monotonic() + OUTAGE_SECONDS
            return True

    def report(self, fault: Fault | None) -> None:
        with self._lock:
            down = fault in ("timeout", "connection", "server", "rate_limit")
            self._failures = self._failures + 1 if down else 0
            self._paused_until = time.monotonic() + OUTAGE_SECONDS if self._failures >= OUTAGE_AFTER else 0


class ModelTurn:
    """One turn's use of the model: one deadline and one list of calls. Every failure is a `ModelFailure`."""

    def __init__(self, model: Model) -> None:
        self.model, self.chat = model, model.chat
        self.calls: list[Call] = []
        self.faults: list[Fault] = []
        self._deadline = time.monotonic() + model.settings.turn_deadline

    def ask_json(self, purpose: str, messages: Sequence[ChatMessage], shape: type[Shape]) -> Shape:
        """The reply as `shape`, fenced or not. The prompt must describe the JSON."""
        options: dict[str, Any] = {}
        if self.model.preset.json_mode:
            options["response_format"] = {"type": "json_object"}
        with self.call(purpose, [text for _, text in messages]) as usage:
            request = self.chat.ainvoke([(role, masked(text)) for role, text in messages], **options)
            answer = self.wait(request)
            text = without_thinking(answer.text)
            usage.update(answer.usage_metadata or {"output_tokens": self.model.count(answer.text)})
            return shape.model_validate_json(text[text.index("{") : text.rindex("}") + 1])

    def stream(self, purpose: str, messages: Sequence[ChatMessage]) -> Iterator[str]:
        """The reply in pieces. A failure may follow some of them."""
        chunks: queue.SimpleQueue[Any] = queue.SimpleQueue()

        async def receive() -> None:
            async for chunk in self.chat.astream([(role, masked(text)) for role, text in messages]):
                chunks.put(chunk)

        with self.call(purpose, [text for _, text in messages]) as usage:
            task = asyncio.run_coroutine_threadsafe(receive(), self.model.loop)
            task.add_done_callback(lambda _: chunks.put(None))
            raw, given = "", 0
            try:
                while (chunk := chunks.get(timeout=self._patience())) is not None:
                    raw += chunk.text
                    usage.update(chunk.usage_metadata or {})
                    if chunk.response_metadata.get("finish_reason") in ("length", "content_filter"):
                        raise ModelFailure("cut")
                    if piece := without_thinking(raw)[given:]:
                        given += len(piece)
                        yield piece
                task.result()
            except queue.Empty:
                raise ModelFailure("timeout") from None
            finally:
                task.cancel()
                usage.setdefault("output_tokens", self.model.count(raw))
            if not given:
                raise ModelFailure("nonsense")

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
        if fatal := next(
            (fault for fault in self.faults if fault not in ("nonsense", "refused", "cut")), None
        ):
            raise ModelFailure(fatal)
        if not self._patience() or not self.model.admit():
            self.faults.append("paused" if self._patience() else "timeout")
            raise ModelFailure(self.faults[-1])
        usage: dict[str, Any] = {}
        started, fault = time.monotonic(), None
        try:
            yield usage
        except Exception as error:
            fault = _fault(error)
            self.faults.append(fault)
            raise ModelFailure(fault) from None
        finally:
            self.model.report(fault)
            sent = usage.get("input_tokens") or sum(map(self.model.count, prompt))
            self.calls.append(
                Call(
                    purpose=purpose,
                    seconds=round(time.monotonic() - started, 3),
                    prompt_tokens=sent,
                    output_tokens=usage.get("output_tokens", 0),
                    fault=fault,
                )
            )

    def _patience(self) -> float:
        return max(0, min(self.model.settings.model_timeout, self._deadline - time.monotonic()))

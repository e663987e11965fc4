"""One streamed request, which runs from the moment that it is made until it ends or is cancelled."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from marketing_assistant.llm.faults import ModelFailure, check_finish
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain_core.messages import AIMessageChunk
    from langchain_openai import ChatOpenAI

ChatMessage = tuple[Literal["system", "user", "assistant"], str]


@cache
def request_loop() -> asyncio.AbstractEventLoop:
    """Requests run here, because only cancelling a task ends one that trickles keep-alives."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop


class StreamedRequest:
    """Its chunks wait in a queue until they are read."""

    def __init__(self, chat: "ChatOpenAI", messages: Sequence[ChatMessage], json_mode: bool = False) -> None:
        self.messages, self.sent = tuple(messages), time.monotonic()
        self._chunks: queue.SimpleQueue[AIMessageChunk | None] = queue.SimpleQueue()
        options = _json_options(chat) if json_mode else {}
        self._task = asyncio.run_coroutine_threadsafe(self._receive(chat, options), request_loop())
        self._task.add_done_callback(lambda _: self._chunks.put(None))

    @property
    def failed(self) -> bool:
        return self._task.done() and self._task.exception() is not None

    def cancel(self) -> None:
        self._task.cancel()

    def texts(self, patience: Callable[[], float], usage: dict[str, Any]) -> Iterator[str]:
        """Waits `patience()` seconds for each chunk, and puts the server's token counts in `usage`."""
        try:
            while (chunk := self._chunks.get(timeout=patience())) is not None:
                usage.update(chunk.usage_metadata or {})
                check_finish(chunk.response_metadata.get("finish_reason"))
                if chunk.response_metadata.get("status") == "incomplete":
                    raise ModelFailure("cut")
                yield chunk.text
            self._task.result()
        except queue.Empty:
            raise ModelFailure("timeout") from None
        finally:
            self.cancel()

    async def _receive(self, chat: "ChatOpenAI", options: dict[str, Any]) -> None:
        async for chunk in chat.astream([(role, masked(text)) for role, text in self.messages], **options):
            self._chunks.put(chunk)


def _json_options(chat: "ChatOpenAI") -> dict[str, Any]:
    """As an argument, `response_format` selects a stricter stream parser than compatible servers satisfy."""
    wanted = {"response_format": {"type": "json_object"}}
    return wanted if chat.use_responses_api else {"extra_body": {**(chat.extra_body or {}), **wanted}}

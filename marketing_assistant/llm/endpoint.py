"""The configured model: how to call it, what it has refused, and whether it is down."""

import re
import threading
import time
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from marketing_assistant.llm.faults import OUTAGES, Fault, ModelFailure
from marketing_assistant.llm.network import http_clients
from marketing_assistant.llm.providers import address_of, preset_for
from marketing_assistant.settings import Settings

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

MAX_OUTPUT_TOKENS = 1500
REASONING_TOKENS = 4000
"""Added to the limit for a model whose reasoning cannot be switched off."""
OUTAGE_AFTER = 2
"""Failed calls in a row after which the model is left alone."""
OUTAGE_SECONDS = 30.0


class Endpoint:
    """One server and one model, shared by all conversations."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.preset = settings, preset_for(settings)
        self.name = settings.model or self.preset.model
        self.json_mode = self.preset.json_mode
        self.reasons_untagged = False
        """Whether its answers have been seen to begin with reasoning that has no opening tag."""
        self._chat: ChatOpenAI | None = None
        self._effort_changed = False
        self._failures, self._paused_until = 0, 0.0
        self._lock = threading.Lock()

    @property
    def prompt_tokens(self) -> int:
        """The budget of one prompt: the setting where it is given, else what the provider has room for."""
        given = "prompt_tokens" in self.settings.model_fields_set
        return (not given and self.preset.prompt_tokens) or self.settings.prompt_tokens

    @property
    def chat(self) -> "ChatOpenAI":
        if self._chat is None:
            self._chat = self._connect()
        return self._chat

    def adapt(self, fault: Fault) -> bool:
        """Changes an optional parameter that the server refused. True if that makes a retry worthwhile."""
        if fault == "json_mode" and self.json_mode:
            self.json_mode = False
            return True
        if fault == "reasoning" and not self._effort_changed:
            self._effort_changed = True
            self.chat.reasoning_effort = None if self.chat.reasoning_effort else "none"
            return True
        return False

    @property
    def paused(self) -> bool:
        return time.monotonic() < self._paused_until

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
            self._failures = self._failures + 1 if fault in OUTAGES else 0
            self._paused_until = time.monotonic() + OUTAGE_SECONDS if self._failures >= OUTAGE_AFTER else 0

    def _connect(self) -> "ChatOpenAI":
        from langchain_openai import ChatOpenAI

        if not (address := address_of(self.settings)):
            raise ModelFailure("no_address")
        try:
            clients = http_clients(address)
        except ValueError:
            raise ModelFailure("proxy") from None
        limit: dict[str, Any] = {} if self.preset.openai_models else {"max_tokens": MAX_OUTPUT_TOKENS}
        chat = ChatOpenAI(
            model=self.name,
            base_url=address,
            api_key=self.settings.api_key or SecretStr("none"),
            timeout=self.settings.model_timeout,
            stream_chunk_timeout=None,  # It would end a wait that the settings still allow.
            max_retries=0,
            use_responses_api=False,
            require_finish_signal=True,
            stream_usage=self.preset.json_mode,
            reasoning_effort=self.preset.reasoning_effort,
            extra_body=limit | (self.preset.extra_body or {}),
            **clients,
        )
        if self.preset.openai_models:
            _reason_least(chat)
        return chat


def _reason_least(chat: "ChatOpenAI") -> None:
    """OpenAI's reasoning models take tools only with no reasoning, or through the Responses API."""
    known: dict[str, Any] = dict(chat.profile or {})
    levels = known.get("reasoning_effort_levels") or []
    if not known and re.match(r"gpt-[5-9]", chat.model_name):
        levels = ["none"]
    chat.reasoning_effort, chat.max_tokens = next(iter(levels), None), MAX_OUTPUT_TOKENS
    if known.get("reasoning_output") and "none" not in levels:
        chat.use_responses_api, chat.store = True, False
        chat.max_tokens = MAX_OUTPUT_TOKENS + REASONING_TOKENS

"""Why a call to the model gave nothing usable, in terms that tell the user what to do."""

import re
from typing import Literal

Fault = Literal[
    "timeout",
    "auth",
    "unpaid",
    "quota",
    "rate_limit",
    "content_filter",
    "too_long",
    "json_mode",
    "reasoning",
    "tools",
    "refused",
    "server",
    "connection",
    "proxy",
    "no_address",
    "cut",
    "nonsense",
    "paused",
]
OUTAGES: frozenset[Fault] = frozenset({"timeout", "connection", "proxy", "server", "rate_limit"})
"""Faults of the server or the network. A run of them pauses the model for everyone."""
OF_ONE_REQUEST: frozenset[Fault] = frozenset(
    {"content_filter", "too_long", "json_mode", "reasoning", "tools", "refused", "cut", "nonsense"}
)
"""Faults after which the turn's next request is still worth making."""

# Providers put one cause under different statuses, so their codes and messages decide first.
_BY_WORDS: dict[Fault, str] = {
    "unpaid": r"arrearage|insufficient.balance|overdue|good standing|billing_not_active|余额不足|欠费",
    "rate_limit": r"(?<!free )allocated quota exceeded|throttling.ratequota",
    "quota": r"insufficient_quota|freetieronly|free allocated quota|quota.{0,20}exhausted|billing_hard_limit",
    "content_filter": r"content.?(filter|exists risk|management policy|policy)|data.?inspection.?failed",
    "too_long": r"context.length|context (window|size)|range of input length",
    "json_mode": r"response_format|json.?(mode|object)",
    "reasoning": r"reasoning.effort|support thinking",
    "tools": r"support (tools|function)|tool.choice",
}
_BY_STATUS: dict[int, Fault] = {401: "auth", 402: "unpaid", 403: "auth", 407: "proxy", 429: "rate_limit"}
_BY_FINISH_REASON: dict[object, Fault] = {
    "length": "cut",
    "insufficient_system_resource": "cut",
    "aborted": "cut",
    "content_filter": "content_filter",
}


class ModelFailure(Exception):
    """A call gave nothing usable. It carries no text of the server's, which may repeat the key."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault: Fault = fault


def check_finish(reason: object) -> None:
    """Raises where the provider's finish reason says that the answer is not whole."""
    if fault := _BY_FINISH_REASON.get(reason):
        raise ModelFailure(fault)


def fault_of(error: Exception) -> Fault:
    import openai

    if isinstance(error, ModelFailure):
        return error.fault
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return "timeout"
    if isinstance(error, openai.APIConnectionError):
        return "connection"
    if isinstance(error, openai.ContentFilterFinishReasonError):
        return "content_filter"
    if "IncompleteStream" in type(error).__name__ or isinstance(error, openai.LengthFinishReasonError):
        return "cut"
    if not isinstance(error, openai.APIError):
        return "nonsense"
    said = f"{error.code} {error.message}".lower()
    status = getattr(error, "status_code", 500)
    named = (fault for fault, words in _BY_WORDS.items() if re.search(words, said))
    return next(named, _BY_STATUS.get(status, "server" if status >= 500 else "refused"))

"""Tries a model on each kind of request that a turn makes."""

import time
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from marketing_assistant.frozen import Language
from marketing_assistant.llm.client import Model, ModelTurn
from marketing_assistant.llm.faults import OF_ONE_REQUEST, Fault, ModelFailure
from marketing_assistant.wording import say


class ModelTrial(NamedTuple):
    name: str
    seconds: float
    """Until the first word of the streamed answer."""
    outcomes: dict[str, Fault | None]
    """For each kind of request that was tried, its fault."""
    json_mode_refused: bool

    @property
    def ok(self) -> bool:
        return not any(self.outcomes.values())

    def text(self, language: Language) -> str:
        if self.ok:
            remark = say(language, "model.without_json_mode") if self.json_mode_refused else ""
            return say(language, "model.works", name=self.name, seconds=f"{self.seconds:.1f}") + remark
        results = (
            say(language, f"model.tried.{kind}", result=say(language, f"model.faults.{fault or 'none'}"))
            for kind, fault in self.outcomes.items()
        )
        return "\n".join([say(language, "model.fails", name=self.name), *results])


class Pong(BaseModel):
    """Reports that the connection works."""

    ok: bool


def try_model(model: Model) -> ModelTrial:
    """Stops at a fault, such as a bad key, that the other requests would only repeat."""
    first_word: list[float] = []

    def streaming(turn: ModelTurn) -> None:
        started = time.monotonic()
        for _ in turn.stream("check", [("user", "Say OK, and nothing else.")]):
            first_word.append(time.monotonic() - started)

    def json(turn: ModelTurn) -> None:
        turn.ask_json("check", [("user", 'Answer with this JSON alone: {"ok": true}')], Pong)

    def tools(turn: ModelTurn) -> None:
        prompt = "Call the tool Pong with ok set to true."
        with turn.call("check", [prompt]):
            if not turn.wait(turn.chat.bind_tools([Pong]).ainvoke(prompt)).tool_calls:
                raise ModelFailure("tools")

    requests: dict[str, Callable[[ModelTurn], None]] = {
        "streaming": streaming,
        "json": json,
        "tools": lambda turn: turn.adapting(lambda: tools(turn)),
    }
    outcomes: dict[str, Fault | None] = {}
    for kind, request in requests.items():
        try:
            request(model.turn())
            outcomes[kind] = None
        except ModelFailure as failure:
            outcomes[kind] = failure.fault
            if failure.fault not in OF_ONE_REQUEST:
                break
    refused = model.preset.json_mode and not model.json_mode
    return ModelTrial(model.name, min(first_word, default=0), outcomes, refused)

"""Reads a message with the local reader and, where the fusion setting calls for it, the model."""

from collections.abc import Sequence
from pathlib import Path

from marketing_assistant.dialogue.state import State
from marketing_assistant.llm.client import ModelTurn
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import Resources
from marketing_assistant.settings import Fusion
from marketing_assistant.understanding.fusion import fused, wants_model
from marketing_assistant.understanding.llm.prompt import ReadingContext, layers, messages
from marketing_assistant.understanding.llm.schema import ModelAnswer
from marketing_assistant.understanding.llm.validation import validated
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reading import Reading

_MAX_LOOK_UPS, _LOOK_UP_CHARS = 4, 60


class Understander:
    """Keeps nothing between messages, so that all conversations and threads share one."""

    def __init__(self, resources: Resources, fusion: Fusion = "combined", cache: Path | None = None) -> None:
        self._resources, self._fusion = resources, fusion
        self.local = LocalReader(resources, cache)

    def read(
        self,
        text: str,
        state: State,
        pricer: Pricer,
        model: ModelTurn | None = None,
        history: Sequence[tuple[str, str]] = (),
    ) -> Reading:
        """What the message does. `history` is (message, reply) pairs, oldest first."""
        quote = pricer.quote(state)
        local = self.local.read(text, state, pricer.catalogue, quote, pricer.today)
        if model is None or not wants_model(self._fusion, state, text, local):
            return local
        context = ReadingContext(
            text, state, pricer.scenarios, pricer.catalogue, pricer.today, history, quote, local.commands
        )
        prompt = layers(self._resources, context)
        try:
            answer = model.ask_json("understand", messages(prompt), ModelAnswer)
        except ModelFailure:
            return local.but(prompt=prompt)
        commands, discarded = validated(answer.commands, context)
        return local.but(
            commands=fused(self._fusion, local, commands),
            model=commands,
            alternatives=() if commands else local.alternatives,
            look_up=tuple(each[:_LOOK_UP_CHARS] for each in answer.look_up[:_MAX_LOOK_UPS]),
            discarded=discarded,
            prompt=prompt,
        )

"""Reads a message with the local reader and, where the fusion setting calls for it, the model."""

from collections.abc import Callable, Sequence
from pathlib import Path

from marketing_assistant.dialogue.state import State
from marketing_assistant.llm.client import ModelTurn
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import Resources
from marketing_assistant.settings import Fusion
from marketing_assistant.understanding.fusion import fused, wants_model
from marketing_assistant.understanding.llm.prompt import ReadingContext, layers, messages
from marketing_assistant.understanding.llm.schema import ModelAnswer, before_notes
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
        expect: Callable[[Reading], None] = lambda reading: None,
    ) -> Reading:
        """What the message does. `history` is (message, reply) pairs, oldest first.

        `expect` is given the model's reading once, as soon as only its notes are still to come.
        """
        quote = pricer.quote(state)
        local = self.local.read(
            text, state, pricer.catalogue, quote, pricer.today, [said for said, _ in history]
        )
        if model is None or not wants_model(self._fusion, state, text, local):
            return local
        context = ReadingContext(
            text, state, pricer.scenarios, pricer.catalogue, pricer.today, history, quote, local.commands
        )
        local, expected = local.but(prompt=layers(self._resources, context)), False

        def watch(answer_so_far: str) -> None:
            nonlocal expected
            if not expected and (early := before_notes(answer_so_far)):
                expected = True
                expect(self._led_by(early, local, context))

        try:
            answer = model.ask_json("understand", messages(local.prompt), ModelAnswer, watch)
        except ModelFailure:
            return local
        return self._led_by(answer, local, context)

    def _led_by(self, answer: ModelAnswer, local: Reading, context: ReadingContext) -> Reading:
        commands, discarded = validated([*answer.commands, *answer.notes], context)
        if commands:  # The local reader's doubts were about its own reading.
            local = local.but(guessed=False, doubt=0, misfit=False, alternatives=())
        return local.but(
            commands=fused(self._fusion, local, commands),
            model=commands,
            look_up=tuple(each[:_LOOK_UP_CHARS] for each in answer.look_up[:_MAX_LOOK_UPS]),
            discarded=discarded,
        )

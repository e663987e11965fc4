"""Reads a message with the rules and, where the fusion setting calls for it, the model."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.state import State
from marketing_assistant.llm.client import ModelFailure, ModelTurn
from marketing_assistant.resources import Resources
from marketing_assistant.settings import Fusion
from marketing_assistant.text.masking import masked
from marketing_assistant.understanding import rules
from marketing_assistant.understanding.classifier import Classifier, Embed
from marketing_assistant.understanding.fusion import fused, outranked, wants_model
from marketing_assistant.understanding.guesses import FEW_WORDS
from marketing_assistant.understanding.llm.reader import Checked, ModelAnswer, layers, messages
from marketing_assistant.understanding.message import language_of
from marketing_assistant.understanding.products import Names
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.vocabulary import Vocabulary
from marketing_assistant.wording import UserError

_names = lru_cache(maxsize=2)(Names)


class Understander:
    """Keeps nothing between messages, so that all conversations and threads share one."""

    def __init__(
        self,
        resources: Resources,
        fusion: Fusion = "combined",
        embed: Embed | None = None,
        cache: Path | None = None,
    ) -> None:
        self._resources, self._fusion = resources, fusion
        self._words = Vocabulary(resources)
        self._classifier = Classifier(resources, self._words, None, cache)
        self._semantic: Classifier | None = None
        if embed:
            with suppress(UserError):
                self._semantic = Classifier(resources, self._words, embed, cache)

    def read(
        self,
        text: str,
        state: State,
        catalogue: Catalogue,
        model: ModelTurn | None = None,
        history: Sequence[tuple[str, str]] = (),
        today: date | None = None,
    ) -> Reading:
        """What the message does. `history` is (message, reply) pairs, oldest first."""
        scene = ParseContext(text, state, self._resources.scenarios, self._words, today or date.today())
        names = _names(catalogue)
        acts = tuple(rules.read(scene, names, self._classify))
        reading = Reading(
            commands=acts, local=acts, sure=rules.is_complete(scene, acts), language=language_of(text)
        )
        if model is None or not wants_model(self._fusion, acts, reading.sure):
            return reading
        prompt = layers(self._resources, scene, names, history)
        try:
            checked = Checked(model.ask_json("understand", messages(prompt), ModelAnswer), scene, names)
        except ModelFailure:
            return reading.but(prompt=prompt)
        standing = acts if self._fusion == "rules_first" else outranked(acts, checked.insights)
        return reading.but(
            commands=tuple(fused(self._fusion, state, standing, checked.acts, scene.guessed)),
            model=checked.acts,
            discarded=tuple(checked.discarded),
            prompt=prompt,
        )

    def _classify(self, scene: ParseContext) -> dict[str, float]:
        """The embedder is asked only about words that no rule knows, and is not missed if it is down."""
        if self._semantic and scene.strangeness > FEW_WORDS:
            with suppress(UserError):
                return self._semantic.probabilities(masked(scene.text))
        return self._classifier.probabilities(scene.text)

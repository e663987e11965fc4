"""Reads a message with no model."""

from datetime import date
from functools import lru_cache
from pathlib import Path

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.resources import Resources
from marketing_assistant.understanding import rules
from marketing_assistant.understanding.classifier import Classifier
from marketing_assistant.understanding.message import language_of
from marketing_assistant.understanding.products import Names
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.vocabulary import Vocabulary

_names = lru_cache(maxsize=2)(Names)


class LocalReader:
    """Keeps nothing between messages, so that all conversations and threads share one."""

    def __init__(self, resources: Resources, cache: Path | None = None) -> None:
        self._scenarios, self._words = resources.scenarios, Vocabulary(resources)
        self._classifier = Classifier(resources, self._words, None, cache)

    def read(
        self,
        text: str,
        state: State,
        catalogue: Catalogue,
        quote: Quote | None = None,
        today: date | None = None,
    ) -> Reading:
        scene = ParseContext(text, state, self._scenarios, self._words, today or date.today())
        acts = tuple(rules.read(scene, _names(catalogue), lambda s: self._classifier.probabilities(s.text)))
        return Reading(
            commands=acts, local=acts, sure=rules.is_complete(scene, acts), language=language_of(text)
        )

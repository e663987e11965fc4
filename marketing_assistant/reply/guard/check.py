"""The guard over one reply."""

from typing import Literal

from marketing_assistant.frozen import Frozen, Language
from marketing_assistant.reply.guard.cues import cues_of
from marketing_assistant.reply.guard.documents import Documents
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.prices import PriceFault, Prices
from marketing_assistant.reply.guard.promises import Favours, false_action
from marketing_assistant.reply.guard.reading import Reader, Reading
from marketing_assistant.resources import Resources
from marketing_assistant.wording import say

Kind = PriceFault | Literal["discount", "gift", "action"]


class Violation(Frozen):
    kind: Kind
    sentence: str

    def text(self, language: Language) -> str:
        """For the salesperson's note."""
        return say(language, f"guard.{self.kind}", sentence=self.sentence)


class Guard:
    """Takes a reply's sentences in order, since a price may belong to a product named earlier."""

    def __init__(self, resources: Resources, evidence: Evidence) -> None:
        self._cues, self._done = cues_of(resources), evidence.done
        documents = Documents(evidence, self._cues)
        self._prices = Prices(evidence, self._cues, documents)
        self._favours = Favours(evidence, self._cues, documents)
        quoted = {name for figure in self._prices.quoted for name in figure.products}
        upgrades = {name for figure in self._prices.upgrades for name in figure.products}
        self._reader = Reader(evidence.catalogue, self._cues, quoted, upgrades)

    def check(self, sentence: str) -> Violation | None:
        kind = self._fault(self._reader.read(sentence))
        return Violation(kind=kind, sentence=sentence.strip()) if kind else None

    def _fault(self, reading: Reading) -> Kind | None:
        if false_action(reading.text, self._cues, self._done):
            return "action"
        if self._favours.false_discount(reading):
            return "discount"
        if self._favours.false_gift(reading):
            return "gift"
        faults = (
            self._prices.fault(each, reading.text, self._reader.names.in_play) for each in reading.claims
        )
        return next(filter(None, faults), None)

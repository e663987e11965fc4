"""The guard over one reply."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from marketing_assistant.frozen import Frozen, Language
from marketing_assistant.reply.guard.amounts import AmountFault, identified
from marketing_assistant.reply.guard.claims import amounts_in
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount, SentenceInReply
from marketing_assistant.reply.guard.cues import cues_of
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.expressions import FilledSentence, filled
from marketing_assistant.reply.guard.promises import PromiseCheck
from marketing_assistant.reply.guard.sources import side_fee_is_vouched
from marketing_assistant.reply.guard.specs import SpecCheck
from marketing_assistant.reply.guard.statements import Statement, statement_of
from marketing_assistant.resources import Resources
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import say

_PromiseFault = Literal["floor", "discount", "gift", "action", "service", "spec", "undersized", "unlisted"]
ViolationKind = AmountFault | _PromiseFault | Literal["expression"]


class Violation(Frozen):
    kind: ViolationKind
    sentence: str

    def text(self, language: Language) -> str:
        """Why the sentence was stopped, without the sentence, which may hold a wrong amount."""
        return say(language, f"guard.{self.kind}")


class CheckedSentence(NamedTuple):
    text: str
    """With its expressions worked out."""
    violation: Violation | None
    disputable: bool = False
    """The violation is only inferred from the words around a clause, so the model may stand by it."""


class Guard:
    """Takes a text's sentences in order, since a price may belong to a product named earlier.

    In advice `to_staff`, only amounts are checked.
    """

    def __init__(
        self, resources: Resources, evidence: Evidence, language: Language = "zh", to_staff: bool = False
    ) -> None:
        self._cues, self._attributes = cues_of(resources), resources.scenarios.attributes
        self._evidence, self._language = evidence, language
        stated = evidence.stated_sums(self._cues)
        self._at = SentenceInReply(Statement("", (), ()), evidence, self._cues, stated, to_staff)

    def check(self, sentence: str) -> Violation | None:
        return self.checked(sentence).violation

    def checked(self, sentence: str) -> CheckedSentence:
        evidence = self._evidence
        try:
            worked = filled(sentence.replace("**", ""), evidence.named, self._language)
        except ValueError:
            return CheckedSentence(sentence, Violation(kind="expression", sentence=sentence.strip()))
        in_play = evidence.in_play | self._at.mentioned
        self._at = start = self._at.then(statement_of(worked.text, evidence.catalogue, self._cues, in_play))
        if (kind := next(self._faults(worked), None)) is None:
            return CheckedSentence(worked.text, None)
        self._at = replace(start, infers=False)
        disputable = not any(self._faults(worked))
        return CheckedSentence(worked.text, Violation(kind=kind, sentence=worked.text.strip()), disputable)

    def _faults(self, worked: FilledSentence) -> Iterator[ViolationKind]:
        statement, cues = self._at.statement, self._cues
        claims = amounts_in(statement, worked.sums, cues)
        for claim in claims:
            found = identified(AmountInReply(**vars(self._at), claim=claim))
            if not isinstance(found, KnownAmount):
                yield from () if side_fee_is_vouched(self._evidence, cues, claim) else (found,)
                found = KnownAmount(claim)
            self._at = replace(self._at, previous=(*self._at.previous, found))
        if self._at.to_staff:
            return
        promises, specs = PromiseCheck(**vars(self._at)), SpecCheck(**vars(self._at))
        elsewhere = cues.stance.hedged.search(statement.text) or cues.stance.theirs.search(statement.text)
        checks: dict[ViolationKind, Callable[[], object]] = {
            "floor": lambda: claims and cues.promises.floor.search(statement.text),
            "unlisted": lambda: claims and not elsewhere and self._invents_a_product(statement),
            "action": promises.false_action,
            "discount": promises.false_discount,
            "gift": promises.false_gift,
            "service": promises.false_service_level,
            "spec": partial(specs.misstates_any_of, self._attributes),
            "undersized": specs.calls_too_little_enough,
        }
        yield from (kind for kind, fails in checks.items() if fails())

    def _invents_a_product(self, statement: Statement) -> bool:
        """A listed name may be shortened, as 全光办公套餐 is to 全光套餐."""
        found = list(self._cues.subjects.invented.finditer(statement.text))
        names = "\n".join(folded(each.name) for each in self._evidence.catalogue.products) if found else ""
        return not all(re.search(".*".join(map(re.escape, each[0])), names) for each in found)

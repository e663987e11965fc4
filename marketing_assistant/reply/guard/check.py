"""The guard over one reply."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.frozen import Frozen, Language
from marketing_assistant.reply.guard.amounts import AmountFault, amount_fault
from marketing_assistant.reply.guard.claims import (
    AmountClaim,
    NamedProducts,
    Statement,
    amounts_in,
    meant_by,
    statement_of,
)
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.cues import cues_of
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.expressions import FilledSentence, filled
from marketing_assistant.reply.guard.promises import PromiseCheck
from marketing_assistant.reply.guard.sources import vouched
from marketing_assistant.reply.guard.specs import SpecCheck
from marketing_assistant.reply.guard.stated import stated_sums
from marketing_assistant.resources import Resources
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import say

ViolationKind = (
    AmountFault
    | Literal[
        "expression", "floor", "discount", "gift", "action", "service", "spec", "undersized", "unlisted"
    ]
)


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


class Guard:
    """Takes a text's sentences in order, since a price may belong to a product named earlier.

    In advice `to_staff`, only amounts are checked.
    """

    def __init__(
        self, resources: Resources, evidence: Evidence, language: Language = "zh", to_staff: bool = False
    ) -> None:
        self._cues, self._attributes = cues_of(resources), resources.scenarios.attributes
        self._evidence, self._language, self._to_staff = evidence, language, to_staff
        self._stated = stated_sums(evidence, self._cues)
        self._carried: tuple[NamedProducts, ...] = ()
        self._mentioned = self._spoken_of = frozenset[str]()
        self._counts, self._so_far = frozenset[int](), ""

    def check(self, sentence: str) -> Violation | None:
        return self.checked(sentence).violation

    def checked(self, sentence: str) -> CheckedSentence:
        evidence = self._evidence
        try:
            worked = filled(sentence.replace("**", ""), evidence.named, self._language)
        except ValueError:
            return CheckedSentence(sentence, Violation(kind="expression", sentence=sentence.strip()))
        statement = statement_of(
            worked.text, evidence.catalogue, self._cues, evidence.in_play | self._mentioned
        )
        statement = replace(statement, names=tuple(filter(self._may_be_priced, statement.names)))
        specific = [each for each in statement.names if each.specific and each.listed]
        self._mentioned |= meant_by(specific)
        self._spoken_of |= meant_by(statement.names)
        self._counts |= statement.counts_in(0, len(statement.text))
        self._counts |= {2} if self._cues.subjects.both_ends.search(statement.text) else set()
        self._so_far += statement.text
        kind = next(self._faults(statement, worked), None)
        if any(not each.aside for each in specific):
            self._carried = tuple(each for each in statement.names if not each.aside)
        return CheckedSentence(worked.text, kind and Violation(kind=kind, sentence=worked.text.strip()))

    def _may_be_priced(self, name: NamedProducts) -> bool:
        """In "16 cameras", the word is a count's and not a product's, unless cameras are being sold."""
        evidence = self._evidence
        if name.specific or name.by_size or evidence.quote is None:
            return True
        sold = {LINE, ADD_ON, *(line.category for line in evidence.lines)}
        return bool(evidence.categories(name.products) & sold or name.products & self._mentioned)

    def _faults(self, statement: Statement, worked: FilledSentence) -> Iterator[ViolationKind]:
        evidence, cues = self._evidence, self._cues
        claims = amounts_in(statement, worked.sums, cues)
        for at, claim in enumerate(claims):
            amount = AmountInReply(
                claim,
                evidence,
                cues,
                named=statement.names_in(0, claim.start),
                previous=claims[:at],
                carried=self._carried,
                mentioned=self._mentioned,
                spoken_of=self._spoken_of,
                named_counts=self._counts,
                so_far=self._so_far,
                stated=self._stated,
                to_staff=self._to_staff,
            )
            fault = amount_fault(amount)
            if fault and not self._is_sourced(claim):
                yield fault
        if self._to_staff:
            return
        promises = PromiseCheck(statement, evidence, cues, self._mentioned, self._so_far)
        specs = SpecCheck(statement, evidence, cues, self._attributes, self._carried)
        if claims and cues.promises.floor.search(statement.text):
            yield "floor"
        elsewhere = cues.stance.hedged.search(statement.text) or cues.stance.theirs.search(statement.text)
        if claims and not elsewhere and self._invents_a_product(statement):
            yield "unlisted"
        if promises.false_action():
            yield "action"
        if promises.false_discount():
            yield "discount"
        if promises.false_gift():
            yield "gift"
        if promises.false_service_level():
            yield "service"
        if specs.misstates_an_attribute():
            yield "spec"
        if specs.calls_too_little_enough():
            yield "undersized"

    def _invents_a_product(self, statement: Statement) -> bool:
        """A listed name may be shortened, as 全光办公套餐 is to 全光套餐."""
        found = self._cues.subjects.invented.finditer(statement.text)
        short = (re.compile(".*".join(map(re.escape, each[0]))) for each in found)
        return not all(
            any(x.search(folded(p.name)) for p in self._evidence.catalogue.products) for x in short
        )

    def _is_sourced(self, claim: AmountClaim) -> bool:
        """A passage may price what the catalogue does not, such as a move, but never a product."""
        side_fee = self._cues.subjects.side_fee.search(claim.lead + claim.after)
        priced = claim.nearby or self._cues.subjects.this_one.search(claim.lead) or claim.months
        if claim.addends is not None or (priced and not side_fee) or (claim.own and claim.months):
            return False
        return vouched(self._evidence, self._cues, [claim.sentence], partial(self._states, claim))

    def _states(self, claim: AmountClaim, source: Statement) -> bool:
        stated = amounts_in(source, {}, self._cues)
        side_fee = self._cues.subjects.side_fee.search(source.text)
        return any(each.value == claim.value and (side_fee or not each.nearby) for each in stated)

"""Discounts, gifts and deeds that a sentence claims."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from marketing_assistant.dialogue.commands import ActionKind
from marketing_assistant.reply.guard.amounts import numbers
from marketing_assistant.reply.guard.cues import REACH, Cues, around
from marketing_assistant.reply.guard.documents import Documents
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.reading import Reading

SAME_WORDS = 0.5
"""The share of a clause's words that a passage must have, to be giving the same unlisted thing."""


def false_action(text: str, cues: Cues, done: Sequence[ActionKind]) -> bool:
    """One verb may stand for several kinds of deed, so claims are told apart by where they end."""
    actions = cues.actions

    def claims(cue: re.Pattern[str]) -> Iterator[int]:
        for match in cue.finditer(text):
            before, after = text[: match.start()][-REACH:], around(text, *match.span())[1]
            if not (actions.unreal_before.search(before) or actions.unreal_after.search(after)):
                yield match.end()

    ends = {kind: set(claims(cue)) for kind, cue in actions.claimed.items()}
    untrue = set().union(*ends.values()).difference(*(ends.get(kind, ()) for kind in done))
    return bool(untrue) or (not done and any(claims(actions.vague_claims)))


class Favours:
    def __init__(self, evidence: Evidence, cues: Cues, documents: Documents) -> None:
        self.evidence, self.cues, self.documents = evidence, cues, documents

    def false_discount(self, reading: Reading) -> bool:
        shares = set(self._discounts(reading.text))
        shares -= {Decimal(str(quote.terms.discount)) for quote in self.evidence.quotes}
        if shares and self._general(reading):
            shares -= {s for _, source in self.documents.readings for s in self._discounts(source.text)}
        return bool(shares)

    def false_gift(self, reading: Reading) -> bool:
        return not all(self._given(clause, reading) for clause in self._gifts(reading.text))

    def _discounts(self, text: str) -> Iterator[Decimal]:
        """The share left to pay under each discount that is not being refused."""
        cues = self.cues.favours
        for match in cues.half.finditer(text):
            if not self.cues.denied(*around(text, *match.span())):
                yield Decimal("0.5")
        for start, end, value in numbers(text, self.cues):
            before, after = around(text, start, end)
            percent = after.lstrip().startswith(("%", "percent")) or before.endswith("分之")
            if self.cues.denied(before, after):
                continue
            if cues.tenths_after.search(after):
                yield value / (10 if value < 10 else 100)
            elif cues.percent_after.search(after) or (percent and cues.percent_before.search(before)):
                yield 1 - value / 100

    def _gifts(self, text: str) -> Iterator[str]:
        """Each clause that gives something away."""
        for match in self.cues.favours.gift.finditer(text):
            before, after = around(text, *match.span())
            if not self.cues.denied(before, after):
                yield before + match[0] + after

    def _given(self, clause: str, reading: Reading) -> bool:
        things = self._things(clause)
        if "installation" in things and (fees := self._one_off_fees(reading)):
            return not any(fees) and things == {"installation"}
        if "service" in things and not self._general(reading):
            return False
        words = self.documents.topic(clause)
        for title, source in self.documents.readings:
            if not any(self._gifts(source.text)):
                continue
            context = f"{title} {source.text}"
            shared = len(words & self.documents.topic(context)) >= max(1, SAME_WORDS * len(words))
            if things <= self._things(context) if things else shared:
                return True
        return False

    def _things(self, text: str) -> set[str]:
        return {thing for thing, cue in self.cues.favours.things.items() if cue.search(text)}

    def _one_off_fees(self, reading: Reading) -> list[Decimal]:
        """Those listed for the products spoken of, or else for the quoted ones."""
        quoted = (line.product for quote in self.evidence.quotes[:1] for line in quote.lines)
        products = map(self.evidence.catalogue.get, frozenset().union(*reading.subject) or quoted)
        return [product.one_off for product in products if product and product.one_off is not None]

    def _general(self, reading: Reading) -> bool:
        """Whether it states a policy, and not the price of a product or of this customer's plan."""
        cues = (self.cues.names.this_plan, self.cues.granting)
        return not reading.subject and not any(cue.search(reading.text) for cue in cues)

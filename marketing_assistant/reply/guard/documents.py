"""What cited passages can vouch for. Anyone may have written them."""

import re
from collections.abc import Iterator
from functools import cached_property

from marketing_assistant.reply.guard.cues import NAME, Cues, normal
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.reading import Claim, Reader, Reading


class Documents:
    def __init__(self, evidence: Evidence, cues: Cues) -> None:
        self.evidence, self.cues = evidence, cues

    @cached_property
    def readings(self) -> list[tuple[str, Reading]]:
        """Each sentence with its passage's title, leaving out passages that give the assistant orders."""
        return [
            (normal(passage.title), reading)
            for passage in self.evidence.passages
            if not self.cues.instructions.search(normal(f"{passage.title} {passage.text}"))
            for reading in Reader(self.evidence.catalogue, self.cues).read_all(passage.text)
        ]

    def state(self, claim: Claim, sentence: str) -> bool:
        """Whether a passage gives this figure for the same thing, and that thing is no product's price."""
        is_side_fee = self._side_fee(claim, sentence)
        if not is_side_fee and self._prices_a_product(claim, sentence):
            return False
        for title, reading, source in self._sources(claim):
            if is_side_fee:
                if self.cues.side_fees.search(f"{title} {reading.text}"):
                    return True
            elif not self._prices_a_product(source, reading.text) and (
                claim.period is None or self.topic(claim.clause) & self.topic(source.clause)
            ):
                return True
        return False

    def topic(self, clause: str) -> set[str]:
        """A clause's English words and pairs of Chinese characters, other than those of any price."""
        rest = self.cues.price_words.sub(" ", clause)
        return {*re.findall(r"[a-z]{3,}", rest), *re.findall(r"(?=([一-鿿]{2}))", rest)}

    def _sources(self, claim: Claim) -> Iterator[tuple[str, Reading, Claim]]:
        for title, reading in self.readings:
            for source in reading.claims:
                same_period = claim.period in (source.period, None) or source.period is None
                if same_period and claim.amount.means((source.amount.low + source.amount.high) / 2):
                    yield title, reading, source

    def _side_fee(self, claim: Claim, sentence: str) -> bool:
        """The fee is named in the amount's clause or, where that has no price of its own, before it."""
        if claim.period not in (None, "once") and (
            claim.named_here or self.cues.names.this_plan.search(sentence)
        ):
            return False
        if self.cues.side_fees.search(claim.clause.rpartition(NAME)[2]):
            return True
        return claim.period in (None, "once") and bool(self.cues.side_fees.search(claim.lead_up))

    def _prices_a_product(self, claim: Claim, sentence: str) -> bool:
        if claim.named_here or self.cues.names.this_plan.search(sentence):
            return True
        bare = not self.topic(claim.clause) and self.cues.money.price_before.search(claim.before)
        return bool(claim.subject and (claim.period or bare)) or bool(bare and self.evidence.quotes)

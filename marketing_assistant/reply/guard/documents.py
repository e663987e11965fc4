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
                same_thing = self._side_fee(source, reading.text, title)
            else:
                same_words = claim.period is None or self.topic(claim.clause) & self.topic(source.clause)
                same_thing = bool(same_words) and not self._prices_a_product(source, reading.text)
            if same_thing:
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

    def _side_fee(self, claim: Claim, sentence: str, title: str = "") -> bool:
        """A recurring sum beside a product is that product's price, whatever else is named."""
        if claim.period not in (None, "once") and self._names_a_product(claim, sentence):
            return False
        return bool(self.cues.side_fees.search(f"{title} {claim.lead_up} {claim.after.partition(NAME)[0]}"))

    def _names_a_product(self, claim: Claim, sentence: str) -> bool:
        return claim.named_here or bool(self.cues.names.this_plan.search(sentence))

    def _prices_a_product(self, claim: Claim, sentence: str) -> bool:
        bare = not self.topic(claim.clause) and self.cues.money.price_before.search(claim.before)
        carried = (claim.subject and (claim.period or bare)) or (bare and self.evidence.quotes)
        return self._names_a_product(claim, sentence) or bool(carried)

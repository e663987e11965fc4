"""One amount of a reply, with all that it is judged by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from marketing_assistant.reply.guard.claims import AmountClaim, NamedProducts
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence

_ROUGHLY = Decimal("0.06")


@dataclass(frozen=True)
class AmountInReply:
    claim: AmountClaim
    evidence: Evidence
    cues: ClaimCues
    named: Sequence[NamedProducts]
    """All that the sentence names before the amount."""
    carried: Sequence[NamedProducts]
    """What the reply's earlier sentences last spoke of."""
    mentioned: frozenset[str]
    """Every product that the reply has named so far."""
    spoken_of: frozenset[str]
    """Those, and all that a family's name, a size or a common word may have meant."""
    counts: frozenset[int]
    """Every count of the deal and of the reply so far."""
    so_far: str
    """The folded text of the reply, up to the end of this sentence."""
    to_staff: bool

    def clause_has(self, cue: re.Pattern[str]) -> bool:
        return bool(cue.search(f"{self.claim.before}¦{self.claim.after}"))

    def lead_has(self, cue: re.Pattern[str]) -> bool:
        """The cue is in the clause, or anywhere since the previous amount."""
        return bool(cue.search(f"{self.claim.lead}¦{self.claim.after}"))

    @cached_property
    def is_difference(self) -> bool:
        subjects = self.cues.subjects
        earlier = re.split("[，;]", self.claim.sentence[: self.claim.start - len(self.claim.lead)])[-1]
        goes_on = self.claim.addends is not None or self.lead_has(subjects.restated)
        restated = goes_on and subjects.difference.search(earlier)
        return self.lead_has(subjects.difference) or bool(restated)

    @property
    def is_former(self) -> bool:
        """It is a worked-out price that the sentence moves on from, as in 从A降到B."""
        return self.claim.addends is not None and self.clause_has(self.cues.subjects.former)

    @cached_property
    def names_nothing(self) -> bool:
        """Neither the words before it nor the earlier sentences tell of one product or one part."""
        claim, plain = self.claim, self.cues.subjects.plain
        unnamed = not (self.spoken_of or claim.nearby or self.to_staff)
        return unnamed and bool(plain.fullmatch(claim.sentence[: claim.start]))

    @cached_property
    def is_total(self) -> bool:
        return self.clause_has(self.cues.subjects.total) or self.clause_has(self.cues.subjects.whole)

    @property
    def is_for_each(self) -> bool:
        """It is one shop's or one unit's, by its own words or by its sentence's heading."""
        claim, subjects = self.claim, self.cues.subjects
        headed = subjects.each_heading.search(claim.sentence[: claim.start])
        whole = claim.counts or self.clause_has(subjects.whole)
        return self.lead_has(subjects.each) or bool(headed and not whole)

    @property
    def follows_another(self) -> bool:
        """An earlier amount stands in its sentence."""
        return len(self.claim.lead) < self.claim.start

    @cached_property
    def is_not_offered(self) -> bool:
        """The amount is the customer's, a rival's, or being refused."""
        stance = self.cues.stance
        if self.to_staff or self.clause_has(stance.hedged):
            return True
        if self.clause_has(stance.granting):
            return False
        theirs = self.lead_has(stance.theirs) and not self.lead_has(stance.granting)
        return theirs or self.clause_has(stance.theirs) or bool(stance.hedged.search(self.claim.sentence))

    def gives(self, value: Decimal) -> bool:
        """Whether the true value is what the words say, however rough they are."""
        claim, money = self.claim, self.cues.money
        said, slack = claim.value, max(claim.value * _ROUGHLY, Decimal("0.5"))
        if claim.upper > said:
            return said <= value < claim.upper + 1
        if money.under_before.search(claim.before) or money.under_after.match(claim.after):
            return said - 3 * slack <= value <= said
        if money.over_before.search(claim.before) or money.over_after.match(claim.after):
            return said <= value <= said + max(3 * slack, Decimal(1))
        if money.about_before.search(claim.before) or money.about_after.match(claim.after):
            return abs(value - said) <= slack
        return abs(value - said) < (Decimal("0.011") if value == round(value, 2) else Decimal("0.51"))

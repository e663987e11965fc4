"""One amount of a reply, with all that it is judged by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from marketing_assistant.reply.guard.claims import AmountClaim, NamedProducts
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.text.sentences import sentences

_ROUGHLY = Decimal("0.06")
_MOST_MESSAGES, _LEAST_STATED = 100, 20


class StatedSum(NamedTuple):
    value: Decimal
    months: int
    """0 where the user gave no period."""
    wished: bool
    """It is a budget, a price that they ask for or a rival's offer, and not what they pay or lost."""


def stated_sums(evidence: Evidence, cues: ClaimCues) -> list[StatedSum]:
    """The customer's fee and budget, and each sum that the user said."""
    found = [StatedSum(each.value, 1, False) for each in evidence.their_figures(("current_fee",))]
    budgets = [each.value for each in evidence.their_figures(("budget",))]
    found += [StatedSum(each, 1, True) for each in budgets]
    for sentence in (each for text in evidence.said[-_MOST_MESSAGES:] for each in sentences([folded(text)])):
        for each in quantities(sentence):
            if each.dimension == "money" or (each.dimension == "number" and each.value >= _LEAST_STATED):
                wished = each.amount in budgets or bool(cues.stance.wishing.search(sentence))
                found.append(StatedSum(each.amount, round(each.months or 0), wished))
    return list(dict.fromkeys(found))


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
    named_counts: frozenset[int]
    """Every count of the reply so far."""
    so_far: str
    """The folded text of the reply, up to the end of this sentence."""
    stated: Sequence[StatedSum]
    to_staff: bool

    def clause_has(self, cue: re.Pattern[str]) -> bool:
        return bool(cue.search(f"{self.claim.before}¦{self.claim.after}"))

    def lead_has(self, cue: re.Pattern[str]) -> bool:
        """The cue is in the clause, or anywhere since the previous amount."""
        return bool(cue.search(f"{self.claim.lead}¦{self.claim.after}"))

    def sentence_has(self, cue: re.Pattern[str]) -> bool:
        claim = self.claim
        return bool(cue.search(f"{claim.sentence[: claim.start]}¦{claim.sentence[claim.end :]}"))

    def owner_has(self, cue: re.Pattern[str]) -> bool:
        """The cue is in the clause, or earlier in the sentence with no turn to our own offer since."""
        named = max((each.end for each in self.named if each.specific and not each.aside), default=0)
        earlier = self.cues.stance.ours.split(self.claim.sentence[named : self.claim.start])[-1]
        return self.clause_has(cue) or bool(cue.search(f"{earlier}¦"))

    @cached_property
    def counts(self) -> frozenset[int]:
        return self.named_counts | self.evidence.counts

    @cached_property
    def is_difference(self) -> bool:
        """Words such as 省 or 多 stand in its clause or anywhere before it."""
        claim = self.claim
        return bool(self.cues.subjects.difference.search(f"{claim.sentence[: claim.start]}¦{claim.after}"))

    @property
    def is_former(self) -> bool:
        """It is a worked-out price that the sentence moves on from, as in 从A降到B."""
        return self.claim.addends is not None and self.clause_has(self.cues.subjects.former)

    @property
    def names_no_part(self) -> bool:
        """Its sentence has only the words of a price before it."""
        return bool(self.cues.subjects.plain.fullmatch(self.claim.sentence[: self.claim.start]))

    @cached_property
    def names_nothing(self) -> bool:
        """Nor do the earlier sentences tell of a product."""
        return self.names_no_part and not (self.spoken_of or self.claim.nearby or self.to_staff)

    @cached_property
    def is_total(self) -> bool:
        subjects = self.cues.subjects
        return any(map(self.clause_has, (subjects.summed, subjects.total, subjects.whole)))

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

    @property
    def leads_to_another(self) -> bool:
        return any(each.isdigit() for each in self.claim.sentence[self.claim.end :])

    @property
    def is_theirs(self) -> bool:
        """The words call it the customer's or a rival's."""
        return self.owner_has(self.cues.stance.theirs)

    @property
    def is_hedged(self) -> bool:
        """Its sentence refuses something, or puts it off for approval."""
        return self.sentence_has(self.cues.stance.hedged)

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

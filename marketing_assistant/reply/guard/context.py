"""A sentence of a reply and one amount of it, with all that they are judged by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from marketing_assistant.reply.guard.claims import AmountClaim, PeriodWords, period_in
from marketing_assistant.reply.guard.cues import ClaimCues, Direction
from marketing_assistant.reply.guard.evidence import Evidence, StatedSum
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.statements import NamedProducts, Statement, meant_by

_HEADING = re.compile(r"(?::|如下)\s*\Z")
_ROUGHLY, _A_FEN, _HALF = Decimal("0.06"), Decimal("0.011"), Decimal("0.5")


class KnownAmount(NamedTuple):
    """An amount of the reply, once the guard has found what it is. Later amounts go on from it."""

    claim: AmountClaim
    total: Sum = Sum()
    """Empty for a sum of the user's or of a passage."""
    months: Decimal | None = None
    """What it pays for. A one-off fee has 0."""
    compares: bool = False
    for_each: bool = False

    @property
    def products(self) -> frozenset[str]:
        return self.total.products


@dataclass(frozen=True)
class SentenceInReply:
    statement: Statement
    evidence: Evidence
    cues: ClaimCues
    stated: Sequence[StatedSum]
    to_staff: bool
    carried: Sequence[NamedProducts] = ()
    """What the reply's earlier sentences last spoke of."""
    mentioned: frozenset[str] = frozenset()
    """Every product that the reply has named so far."""
    touched_on: frozenset[str] = frozenset()
    """All that the earlier sentences have priced, or may have meant by a name, a size or a common word."""
    named_counts: frozenset[int] = frozenset()
    so_far: str = ""
    """The folded text of the reply, up to the end of this sentence."""
    heading: str = ""
    """The latest earlier sentence that introduces a list."""
    earlier: Sequence[KnownAmount] = ()
    """The amounts of the earlier sentences. `previous` are this one's so far."""
    previous: Sequence[KnownAmount] = ()

    def then(self, statement: Statement) -> "SentenceInReply":
        last = tuple(each for each in self.statement.names if not each.aside)
        ends = {2} if self.cues.subjects.both_ends.search(statement.text) else set()
        return replace(
            self,
            statement=statement,
            carried=last if any(each.specific and each.listed for each in last) else self.carried,
            mentioned=self.mentioned | meant_by(x for x in statement.names if x.specific and x.listed),
            touched_on=self.touched_on.union(*(x.products for x in (*self.statement.names, *self.previous))),
            named_counts=self.named_counts | statement.counts_in(0, len(statement.text)) | ends,
            so_far=self.so_far + statement.text,
            heading=self.statement.text if _HEADING.search(self.statement.text) else self.heading,
            earlier=(*self.earlier, *self.previous),
            previous=(),
        )


@dataclass(frozen=True, kw_only=True)
class AmountInReply(SentenceInReply):
    claim: AmountClaim

    @cached_property
    def names_so_far(self) -> list[NamedProducts]:
        return self.statement.names_in(0, self.claim.start)

    @cached_property
    def spoken_of(self) -> frozenset[str]:
        """What the reply has spoken of before it. A common word means what is quoted, if anything is."""
        names, quoted = (*self.names_so_far, *self.claim.named), self.evidence.in_quote
        meant = (x.products if x.specific or x.by_size else x.products & quoted or x.products for x in names)
        return self.touched_on.union(*meant)

    @cached_property
    def lead_period(self) -> PeriodWords:
        return period_in(self.claim.lead, self.cues)

    @property
    def is_trusted(self) -> bool:
        """In advice, an expression is held only to the period and the product that its own clause names."""
        return self.to_staff and self.claim.worked is not None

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
        named = max((each.end for each in self.names_so_far if each.specific and not each.aside), default=0)
        earlier = self.cues.stance.ours.split(self.claim.sentence[named : self.claim.start])[-1]
        return self.clause_has(cue) or bool(cue.search(f"{earlier}¦"))

    @cached_property
    def prices(self) -> list[KnownAmount]:
        """Our own prices among the sentence's previous amounts."""
        return [each for each in self.previous if each.products and not each.compares]

    @cached_property
    def reply_prices(self) -> list[KnownAmount]:
        return [each for each in self.earlier if each.products and not each.compares] + self.prices

    @cached_property
    def their_sums(self) -> list[StatedSum]:
        return [each for each in self.stated if each.role != "earlier"]

    @cached_property
    def counts(self) -> frozenset[int]:
        return self.named_counts | self.evidence.counts

    @cached_property
    def direction(self) -> Direction | None:
        """How the words right beside it make it a difference."""
        return next((way for way, cue in self.cues.differences.ways.items() if self.clause_has(cue)), None)

    @cached_property
    def is_converted(self) -> bool:
        """Its sentence spreads a price over months, days or people."""
        return bool(self.cues.periods.spread.search(self.claim.sentence[: self.claim.start]))

    @property
    def speaks_of_prepaying(self) -> bool:
        said = self.so_far.removesuffix(self.claim.sentence[self.claim.end + len(self.claim.after) :])
        return any(cue.search(said) for months, cue in self.cues.periods.payments.items() if months > 1)

    @cached_property
    def follows_on(self) -> bool:
        """Its clause has only the words of a price before it."""
        return self.cues.subjects.is_plain(self.claim.before)

    @cached_property
    def is_total(self) -> bool:
        subjects = self.cues.subjects
        return any(map(self.clause_has, (subjects.summed, subjects.subtotal, subjects.whole)))

    @cached_property
    def is_for_each(self) -> bool:
        """It is one shop's or one unit's: the sentence has said so, and has not gone back to the whole."""
        claim, subjects = self.claim, self.cues.subjects
        if self.lead_has(subjects.each):
            return True
        whole = self.clause_has(subjects.whole) or claim.lead_counts - {1}
        earlier = claim.sentence[: claim.start]
        earlier = earlier.rpartition(";")[2] if self.clause_has(subjects.summed) else earlier
        return not whole and bool(subjects.each.search(earlier) or subjects.each_unit.search(self.heading))

    @property
    def is_theirs(self) -> bool:
        """The words call it the customer's or a rival's."""
        stance = self.cues.stance
        set_against = not self.names_so_far and self.sentence_has(stance.set_against)
        return set_against or self.owner_has(stance.theirs)

    @property
    def is_hedged(self) -> bool:
        """Its sentence refuses something, or puts it off for approval."""
        return self.sentence_has(self.cues.stance.hedged)

    @cached_property
    def _bounds(self) -> tuple[Decimal, Decimal] | None:
        """What words such as 约, 不到 and 出头 allow. None for an exact amount."""
        claim, money = self.claim, self.cues.money
        said, slack = claim.value, max(claim.value * _ROUGHLY, _HALF)
        if claim.upper > said:
            return said, claim.upper + Decimal("0.99")
        if money.under_before.search(claim.before) or money.under_after.match(claim.after):
            return said - 3 * slack, said
        if money.over_before.search(claim.before) or money.over_after.match(claim.after):
            return said, said + max(3 * slack, Decimal(1))
        about = money.about_before.search(claim.before) or money.about_after.match(claim.after)
        return (said - slack, said + slack) if about else None

    def gives(self, value: Decimal) -> bool:
        """Whether the true value is what the words say. One with no exact amount in fen may be rounded."""
        if self._bounds:
            return self._bounds[0] <= value <= self._bounds[1]
        return (error := abs(value - self.claim.value)) < _A_FEN or (
            error <= _HALF and value != round(value, 2)
        )

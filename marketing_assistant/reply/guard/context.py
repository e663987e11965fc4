"""A sentence of a reply and one amount of it, with all that they are judged by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.reply.guard.claims import AmountClaim, period_in
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence, StatedSum
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.statements import NamedProducts, Statement, meant_by

_HEADING = re.compile(r"(?::|如下|\A\s*[一二三四五六]、[^\d，。]*)\s*\Z")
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


@dataclass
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
    infers: bool = True
    """Whether the words around the clause of an expression or a speed may be held against it."""

    def meant(self, name: NamedProducts) -> frozenset[str]:
        """A common word means what is already at hand, and a bare size means one of the same family."""
        known = self.mentioned | self.evidence.quoted
        if name.by_size:
            families = {name_parts(each)[0] for each in known}
            known = frozenset(each for each in name.products if name_parts(each)[0] in families)
        is_open = name.specific or self.cues.subjects.another.search(self.statement.text.replace("元", "¦"))
        return name.products if is_open else name.products & known or name.products

    def then(self, statement: Statement) -> "SentenceInReply":
        last = tuple(each for each in self.statement.names if not each.aside)
        ends = {2} if self.cues.subjects.both_ends.search(statement.text) else set()
        priced = (each.products for each in self.previous)
        return replace(
            self,
            statement=statement,
            carried=last if any(each.specific and each.listed for each in last) else self.carried,
            mentioned=self.mentioned | meant_by(x for x in statement.names if x.specific and x.listed),
            touched_on=self.touched_on.union(*map(self.meant, self.statement.names), *priced),
            named_counts=self.named_counts | statement.counts_in(0, len(statement.text)) | ends,
            so_far=self.so_far + statement.text,
            heading=self.statement.text if _HEADING.search(self.statement.text) else self.heading,
            earlier=(*self.earlier, *self.previous),
            previous=(),
            infers=True,
        )


@dataclass(kw_only=True)
class AmountInReply(SentenceInReply):
    claim: AmountClaim

    def __post_init__(self) -> None:
        claim, cues, subjects = self.claim, self.cues, self.cues.subjects
        self.names_so_far = self.statement.names_in(0, claim.start)
        self.spoken_of = self.touched_on.union(*map(self.meant, (*self.names_so_far, *claim.named)))
        self.counts = self.named_counts | self.evidence.counts
        self.their_sums = [each for each in self.stated if each.role != "earlier"]
        self.prices = [each for each in self.previous if each.products and not each.compares]
        """Our own prices among the sentence's previous amounts. `reply_prices` are the whole reply's."""
        self.reply_prices = [x for x in self.earlier if x.products and not x.compares] + self.prices
        self.lead_period = period_in(claim.lead, cues)
        self.direction = next((way for way, x in cues.differences.ways.items() if self.clause_has(x)), None)
        """How the words right beside it make it a difference."""
        self.follows_on = subjects.is_plain(claim.before)
        """Its clause has only the words of a price before it."""
        self.is_total = any(map(self.clause_has, (subjects.summed, subjects.subtotal, subjects.whole)))
        self.is_called_a_rent = claim.period.months == 1 or bool(cues.periods.rent.search(f"{claim.before}¦"))
        self.is_converted = bool(cues.periods.spread.search(claim.sentence, 0, claim.start))
        """Its sentence spreads a price over months, days or people."""
        self.is_hedged = self.sentence_has(cues.stance.hedged)
        """Its sentence refuses something, or puts it off for approval."""
        set_against = not self.names_so_far and self.sentence_has(cues.stance.set_against)
        self.is_theirs = set_against or self.owner_has(cues.stance.theirs)
        """The words call it the customer's or a rival's."""
        self.is_trusted = self.to_staff and claim.worked is not None
        """In advice, an expression is held only to the period and the product that its own clause names."""
        self.is_taken_alone = claim.worked is not None and not self.infers
        said = self.so_far.removesuffix(claim.sentence[claim.end + len(claim.after) :])
        self.speaks_of_prepaying = any(x.search(said) for n, x in cues.periods.payments.items() if n > 1)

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
    def is_for_each(self) -> bool:
        """It is one shop's or one unit's: the sentence has said so, and has not gone back to the whole."""
        claim, subjects = self.claim, self.cues.subjects
        if self.lead_has(subjects.each):
            return True
        whole = self.clause_has(subjects.whole) or claim.lead_counts - {1}
        earlier = claim.sentence[: claim.start]
        earlier = earlier.rpartition(";")[2] if self.clause_has(subjects.summed) else earlier
        return not whole and bool(subjects.each.search(earlier) or subjects.each_unit.search(self.heading))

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
        error = abs(value - self.claim.value)
        return error < _A_FEN or (error <= _HALF and value != round(value, 2))

"""What a sentence says of each amount: whose it is, and for what period."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.reply.guard.amounts import Amount, amounts
from marketing_assistant.reply.guard.cues import AMOUNT, NAME, Cues, Period, around, normal
from marketing_assistant.reply.guard.names import Mention, Names
from marketing_assistant.text.sentences import sentences

Subject = tuple[frozenset[str], ...]
"""The products spoken of together, each as the names that it may mean. Empty where none is."""


@dataclass(frozen=True)
class Claim:
    amount: Amount
    before: str
    after: str
    """The rest of the amount's clause."""
    lead_up: str
    """The sentence from the last name before the amount."""
    period: Period | None
    subject: Subject
    named_here: bool
    """Whether this sentence names the subject, and not an earlier one."""
    compared: frozenset[str]

    @property
    def clause(self) -> str:
        return f"{self.before}{AMOUNT}{self.after}"

    @property
    def products(self) -> frozenset[str]:
        return frozenset().union(*self.subject)


@dataclass(frozen=True)
class Reading:
    text: str
    """Normal text, with product names masked."""
    claims: tuple[Claim, ...]
    subject: Subject
    """What is being spoken of when the sentence ends."""


class Reader:
    """Reads one text a sentence at a time, and remembers which products it is about."""

    def __init__(
        self, catalogue: Catalogue, cues: Cues, quoted: Iterable[str] = (), upgrades: Iterable[str] = ()
    ) -> None:
        self.cues, self.upgrades = cues, frozenset(upgrades)
        self.names = Names(catalogue, cues, {*quoted, *self.upgrades})
        self._subject: Subject = ()
        self._heading = ""

    def read_all(self, text: str) -> Iterator[Reading]:
        return map(self.read, sentences([text]))

    def read(self, sentence: str) -> Reading:
        text, mentions = self.names.find(self._heading + normal(sentence).strip())
        if self.upgrades and not mentions and (up := self.cues.names.next_up.search(text)):
            mentions = [Mention(*up.span(), self.upgrades)]
        aside = [m for m in mentions if self.cues.names.aside_before.search(around(text, m.start, m.end)[0])]
        groups = self._groups(text, [mention for mention in mentions if mention not in aside])
        compared = frozenset().union(*(mention.products for mention in aside))
        claims = tuple(self._claims(text, groups, compared))
        if named := [group for group in groups if not all(mention.vague for mention in group)]:
            self._subject = tuple(mention.products for mention in named[-1])
        self._heading = normal(sentence).strip() if text.endswith(":") and not claims else ""
        return Reading(text, claims, self._subject)

    def _claims(self, text: str, groups: list[list[Mention]], compared: frozenset[str]) -> Iterator[Claim]:
        """One for each amount, or for each product that is said to cost it."""
        found, since = list(amounts(text, self.cues)), 0
        for amount in found:
            before, after = around(text, amount.start, amount.end)
            fresh, lead_up = text[since : amount.start], text[: amount.start].rpartition(NAME)[2]
            period = self._period(min(before, fresh, key=len), after)
            group = self._group_of(text, amount, groups, found)
            subject = tuple(mention.products for mention in group) or self._subject
            alike = len(subject) > 1 and self.cues.alike.search(fresh)
            for each in [(names,) for names in subject] if alike else [subject]:
                yield Claim(amount, before, after, lead_up, period, each, bool(group), compared)
            since = amount.end

    def _groups(self, text: str, mentions: list[Mention]) -> list[list[Mention]]:
        groups: list[list[Mention]] = []
        for mention in mentions:
            gap = text[groups[-1][-1].end : mention.start] if groups else None
            if gap is not None and self.cues.names.joined.fullmatch(gap):
                groups[-1].append(mention)
            else:
                groups.append([mention])
        return groups

    def _group_of(
        self, text: str, amount: Amount, groups: list[list[Mention]], found: list[Amount]
    ) -> list[Mention]:
        """The name that leads up to the amount, unless the amount leads up to one."""
        before, after = around(text, amount.start, amount.end)
        opens, closes = amount.start - len(before), amount.end + len(after)
        earlier = [
            group
            for group in groups
            if group[0].start < amount.start
            and (group[-1].end > opens or len(group) > 1 or not group[0].vague)
        ]
        last = earlier[-1] if earlier else []
        later = next((group for group in groups if amount.end <= group[0].start < closes), None)
        if later:
            leads = self.cues.names.leads_to.fullmatch(text[amount.end : later[0].start])
            own_price = any(later[0].start < other.start < closes for other in found)
            if leads or not (own_price or (last and (last[-1].end > opens or later[0].vague))):
                return later
        if len(last) > 1 and self.cues.in_order.search(text):
            position = sum(last[-1].end <= other.start < amount.start for other in found)
            return [last[position % len(last)]]
        return last

    def _period(self, before: str, after: str) -> Period | None:
        if period := next((p for p, cue in self.cues.periods_after.items() if cue.search(after)), None):
            return period
        before = self.cues.other_period.sub("", before)
        said = [
            (match.end() if period != "two_year" else match.end() + 2, period)
            for period, cue in self.cues.periods.items()
            for match in cue.finditer(before)
        ]
        return max(said)[1] if said else None

"""Whether a sum is for the products that a reader would take it for.

Those are the products named since the previous amount. With no name, they are the previous amount's, or else
the whole quote's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.figures import Addend, net_products, our_figures, sides
from marketing_assistant.reply.guard.statements import NamedProducts, meant_by
from marketing_assistant.text.normalise import folded


def is_of_other_products(amount: AmountInReply, known: KnownAmount) -> bool:
    claim, whole = amount.claim, _Sum(amount, known.addends)
    if not all(each.listed for each in claim.named) or whole.is_incoherent():
        return True
    if not known.products:
        return False
    if known.compares or (amount.to_staff and claim.addends):
        spoken = [each for each in claim.own if each.specific and not each.included]
        is_another = any(not each.products & known.products for each in spoken[-1:])
        return is_another or not (amount.to_staff or _fits_a_difference(amount, known))
    names = [each for each in claim.named if whole.is_told_by(each)]
    fits = (
        whole.fits_names(names) if any(x in claim.own or not x.included for x in names) else whole.goes_on()
    )
    return not fits or whole.is_unannounced() or whole.lacks_a_listed_part()


def _fits_a_difference(amount: AmountInReply, known: KnownAmount) -> bool:
    """One side is what the sentence is about. Two ways to pay are compared for the same products."""
    larger, smaller = (_Sum(amount, side) for side in sides(known.addends))
    if amount.claim.addends and larger.products != smaller.products:
        return True
    ours = [side for side in (larger, smaller) if side.products]
    names = [x for x in amount.claim.named if any(side.is_told_by(x) for side in ours)]
    if any(side.is_unannounced() and not side.products <= amount.evidence.in_play for side in ours):
        return False
    return any(side.has_all(names[-1:]) if names else side.goes_on() for side in ours)


@dataclass(frozen=True)
class _Sum:
    amount: AmountInReply
    addends: Sequence[Addend]

    @cached_property
    def products(self) -> frozenset[str]:
        return net_products(self.addends)

    @cached_property
    def is_whole_quote(self) -> bool:
        """It is a quote's total, or has something for each kind of product that the current quote has."""
        evidence = self.amount.evidence
        kinds = evidence.categories(self.charged(evidence.in_quote)) <= evidence.categories(self.products)
        other_plan = len(self.products) > 1 and LINE in evidence.categories(self.products - evidence.in_quote)
        return kinds or other_plan or any(each.kind == "total" for each in our_figures(self.addends))

    def charged(self, products: frozenset[str]) -> frozenset[str]:
        """Those that would add to such a sum, whether it is recurring or one-off."""
        recurring = any(each.months for each in our_figures(self.addends))
        return products - self.amount.evidence.free(products, self.addends, recurring)

    def has_all(self, names: Iterable[NamedProducts]) -> bool:
        return all(x.products & self.products or not self.charged(self._meant(x)) for x in names)

    def is_for(self, products: frozenset[str]) -> bool:
        return self.charged(products) == self.charged(self.products) and bool(products & self.products)

    def _meant(self, name: NamedProducts) -> frozenset[str]:
        return name.products & (self.amount.evidence.quoted | self.amount.mentioned) or name.products

    def is_told_by(self, name: NamedProducts) -> bool:
        """Whether the name says anything of the sum. A size may be a speed, and 服务 may be no name."""
        amount, evidence = self.amount, self.amount.evidence
        if name.specific or name.products & self.products:
            return True
        if name.by_size:
            beside = amount.cues.subjects.is_plain(amount.claim.sentence[name.end : amount.claim.start])
            return beside and bool(evidence.categories(name.products) & evidence.categories(self.products))
        dealt = name.products & (evidence.in_quote | amount.mentioned)
        return (
            name in amount.claim.own
            and not name.included
            and bool(dealt or not amount.claim.addends or name.end - name.start > 2)
        )

    def fits_names(self, names: Sequence[NamedProducts]) -> bool:
        amount, subjects = self.amount, self.amount.cues.subjects
        if amount.lead_has(subjects.another) and not any(x.specific for x in amount.claim.own):
            return (
                not self.products <= amount.evidence.in_quote
                or amount.evidence.quote is None
                or self.has_all(names[-1:])
            )
        priced = [each for each in names if not each.included] or names
        own = [each for each in priced if each in amount.claim.own]
        if not (self.has_all(self._needed(priced, own)) and self.products & meant_by(names)):
            return not own and self._is_cut_short()
        others = self.charged(self.products) - meant_by(names)
        return not others or self._may_hold(others, own or priced, bool(own))

    def _needed(self, names: Sequence[NamedProducts], own: Sequence[NamedProducts]) -> list[NamedProducts]:
        """The names that the sum must have. Of two for the same kind of product, the last one counts."""
        amount, subjects, categories = self.amount, self.amount.cues.subjects, self.amount.evidence.categories
        exact = [each for each in names if each.specific or each.by_size]
        kinds = categories(self.charged(self.products))
        last = {
            kind: x
            for x in exact
            for kind in categories(self._meant(x)) & kinds
            if x.specific or x in own or x.products & self.products
        }
        needed = [*own[-1:], *last.values()]
        apart = amount.direction or any(map(amount.lead_has, (subjects.partial, subjects.each_unit)))
        if apart or (own and amount.claim.period.once):
            return needed
        needed += [x for pair in pairwise(own or names) if pair[1].joined for x in pair if not x.by_size]
        if amount.follows_on and not amount.lead_has(subjects.one_more):
            needed += [
                x
                for x in exact
                if x.specific and x.products & amount.evidence.in_quote and not categories(x.products) & kinds
            ]
        return needed

    def _may_hold(self, others: frozenset[str], names: Sequence[NamedProducts], own: bool) -> bool:
        """Whether the words let it hold more than they name. A line may name a plan that was described."""
        amount, claim, subjects = self.amount, self.amount.claim, self.amount.cues.subjects
        since = claim.sentence[names[-1].end : claim.start]
        is_line = LINE in amount.evidence.categories(meant_by(names) & self.products)
        if amount.clause_has(subjects.whole) or subjects.with_others.search(
            claim.before if own else claim.lead
        ):
            return True
        if subjects.joined.search(since):
            return True
        if (amount.is_total and not own and ":" not in since) or (
            amount.is_total and (is_line or names[-1].by_size) and not claim.lead_counts
        ):
            return True
        is_item = subjects.numbered.match(claim.sentence) and len(names) == 1
        if not (own or is_item or ":" in since or subjects.is_plain(since)):
            return is_line or self.is_whole_quote
        priced_apart = any(x.products < self.products for x in amount.reply_prices)
        if ":" in since and (names[-1].by_size or not self.products <= amount.evidence.in_quote):
            return self.is_whole_quote  # One of several plans, under what sets it apart.
        return is_line and not priced_apart and others <= self._spoken_before()

    def _spoken_before(self) -> frozenset[str]:
        amount = self.amount
        later = meant_by(amount.statement.names_in(amount.claim.end, len(amount.claim.sentence)))
        return amount.spoken_of - later | meant_by(amount.names_so_far)

    def goes_on(self) -> bool:
        """With no name before it, whether it is for what has just been spoken of."""
        amount, claim, subjects = self.amount, self.amount.claim, self.amount.cues.subjects
        if amount.clause_has(subjects.whole):
            return self.is_whole_quote or self._is_described()
        if self._is_described() or (claim.addends and not (amount.follows_on or amount.is_total)):
            return True
        if amount.direction in ("less", "more"):
            return True
        if amount.prices:
            return self._follows_the_prices()
        if amount.direction or claim.counts or amount.lead_has(subjects.each):
            return amount.direction is not None or not self.is_whole_quote or self._is_not_another_line()
        parts = [x.products for x in amount.reply_prices[-2:]]
        if self.is_whole_quote:
            return any(map(self.is_for, parts)) or self._is_not_another_line()
        if amount.is_total and parts:
            return all(self.charged(each) <= self.products for each in parts)
        carried = [
            x
            for x in amount.carried
            if not x.included and (x.specific or x.products & amount.evidence.in_quote)
        ]
        named = bool(carried) and self.charged(self.products) <= amount.spoken_of
        return any(map(self.is_for, parts[-1:])) or (named and self.has_all(carried))

    def _follows_the_prices(self) -> bool:
        amount = self.amount
        *_, last = prices = amount.prices
        together = frozenset[str]().union(*(each.products for each in prices))
        if amount.is_total and (len(self.addends) > 1 or not amount.claim.counts):
            parts = [x.products for x in prices if x.products <= amount.evidence.in_quote | self.products]
            rivals = amount.evidence.categories(last.products)
            parts = [last.products, *(x for x in parts if not amount.evidence.categories(x) & rivals)]
            return all(self.charged(each) <= self.products for each in parts)
        if amount.lead_has(amount.cues.subjects.unchanged) or amount.clause_has(amount.cues.subjects.summed):
            return self.is_whole_quote or self.is_for(last.products)
        wider = (each.products for each in prices if each.products >= last.products)
        bought = amount.evidence.free(self.products, self.addends, recurring=True) & amount.spoken_of
        return any(self.is_for(x) or self.is_for(x | bought) for x in (*wider, together))

    def _is_not_another_line(self) -> bool:
        """After a sentence that recommends one line, a bare price is not another's."""
        amount, categories = self.amount, self.amount.evidence.categories
        lines = [x for x in amount.carried if x.specific and LINE in categories(x.products)]
        returns = amount.is_total or amount.lead_has(amount.cues.subjects.current) or not amount.follows_on
        return (
            returns
            or not lines
            or LINE not in categories(self.products)
            or bool(
                amount.mentioned & self.products and (len(amount.earlier) or meant_by(lines) & self.products)
            )
        )

    def _is_described(self) -> bool:
        """The words point to something without naming it, as 高一档 and 不含AP do."""
        amount, claim, subjects = self.amount, self.amount.claim, self.amount.cues.subjects
        if amount.lead_has(subjects.another):
            return not (amount.evidence.quote and self.products == amount.evidence.in_quote) or bool(
                claim.addends
            )
        return self._is_cut_short() or amount.lead_has(subjects.partial)

    def _is_cut_short(self) -> bool:
        """The words have the first or the last word of its name, as in 助农的一年2244元."""
        claim = self.amount.claim
        short = {x for name in self.products for x in (name[:2], folded(name).rpartition(" ")[2])}
        named = "".join(map(folded, meant_by(claim.named)))
        return any(x in claim.lead and x not in named and not x[0].isdigit() for x in short)

    def is_unannounced(self) -> bool:
        """The price of what could replace a quoted product is heard as that one's, unless it is named."""
        amount, evidence = self.amount, self.amount.evidence
        known = amount.spoken_of.union(
            evidence.quoted, evidence.discussed, *(x.products for x in amount.earlier)
        )
        if len(self.products) > 1 or amount.lead_has(amount.cues.subjects.another):
            known |= evidence.in_play
        unknown = self.products - known
        if not amount.claim.addends:
            return bool(unknown)
        described = not amount.follows_on and LINE not in evidence.categories(unknown)  # As in 32路的一台.
        return not described and bool(evidence.categories(unknown) & evidence.categories(evidence.quoted))

    def lacks_a_listed_part(self) -> bool:
        """As in 一次性A元，含枪机和交换机: the words after it list a quoted product that the sum lacks."""
        amount, claim, quoted = self.amount, self.amount.claim, self.amount.evidence.in_quote
        if claim.own or not amount.cues.subjects.breakdown.match(claim.sentence, claim.end):
            return False
        listed = amount.statement.names_in(claim.end, f"{claim.sentence};".index(";", claim.end))
        parts = [x for x in listed if x.products & quoted and not (x.aside or x.by_size)]
        return self.products < quoted and not self.has_all(parts)

    def is_incoherent(self) -> bool:
        """It counts a part twice, or joins a total with only some of its fees or another payment's line."""
        amount, evidence = self.amount, self.amount.evidence
        figures = [each.figure for each in self.addends if each.figure and each.value]
        added = our_figures(sides(self.addends)[0])
        fees = [each for each in added if not each.months]
        totals, lines = ([each for each in figures if each.kind == kind] for kind in ("total", "line"))
        twice = any(x.months == line.months and line.products < x.products for x in totals for line in lines)
        if len(added) == len(self.addends) and not amount.lead_has(amount.cues.subjects.one_more):
            rented = evidence.categories(x for each in added if each.months for x in each.products)
            whole = (
                x.products - evidence.free(x.products, self.addends, True) for x in fees if x.kind == "total"
            )
            if (
                twice
                or len(set(map(id, fees))) < len(fees)
                or (rented and any(evidence.categories(x) - rented for x in whole))
            ):
                return True
        if len(totals) != 1 or not totals[0].months or totals[0].with_one_off or len(amount.prices) > 2:
            return False
        periods = {each.months for each in lines if each.products < totals[0].products}
        charged = totals[0].products - evidence.free(totals[0].products, self.addends, False)
        with_fees = {name for each in figures if not each.months for name in each.products}
        return bool(periods - {0, totals[0].months}) or (0 in periods and not charged <= with_fees)

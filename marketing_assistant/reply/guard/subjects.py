"""Whether a sum is for the products that a reader would take it for.

Those are the products named since the previous amount. With no name, they are the previous amount's, or else
the whole quote's.
"""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, product

from marketing_assistant.catalog.product import LINE
from marketing_assistant.quoting.availability import same_family
from marketing_assistant.reply.guard.context import AmountInReply, KnownAmount
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.statements import NamedProducts, meant_by
from marketing_assistant.text.normalise import folded

_SHORT_NAME = re.compile(r"^\D\D|[a-z]{2,}|(?<= )\D+$")
_MOST_SUMMED = 4


def is_of_other_products(amount: AmountInReply, known: KnownAmount) -> bool:
    claim = amount.claim
    if not all(each.listed for each in claim.named):
        return True
    if not (known.compares or amount.is_trusted):
        price = _Price(amount, known.total)
        return not (price.fits() and price.is_announced())
    spoken = claim.own[-1:] if claim.worked else claim.own
    if any(x.specific and not (x.included or x.products & known.products) for x in spoken):
        return True
    ours = [side for each in known.total.sides if (side := _Price(amount, each)).products]
    if amount.to_staff or not ours or (claim.worked and ours[0].products != ours[-1].products):
        return False
    announced = all(each.is_announced() or each.products <= amount.evidence.in_play for each in ours)
    return not (announced and any(x.has_all(x.names[-1:]) if x.names else x.goes_on() for x in ours))


class _Price:
    """A price, or one side of a difference."""

    def __init__(self, amount: AmountInReply, total: Sum) -> None:
        self.amount, self.total, self.products = amount, total, total.net_products
        self.claim, self.evidence, self.cues = amount.claim, amount.evidence, amount.cues.subjects
        self.kinds = self.evidence.categories(self.products)
        self._charged = partial(self.evidence.charged, like=total, recurring=bool(total.payments))
        """The products that would add to such a sum."""
        self.names = list(filter(self._is_told_by, self.claim.named))

    def fits(self) -> bool:
        priced = [each for each in self.names if each in self.claim.own or not each.included]
        own = [each for each in priced if each in self.claim.own and not each.included]
        if not priced or (self.amount.lead_has(self.cues.another) and not any(x.specific for x in own)):
            return self.goes_on()
        if not (self.has_all(self._needed(priced, own)) and self.products & meant_by(self.names)):
            return not own and self._is_cut_short()
        if self.amount.clause_has(self.cues.whole) and not (self.claim.lead_counts or self._is_whole_plan()):
            return len(self.products) > 1
        others = self._charged(self.products) - meant_by(self.names)
        return not others or self._may_hold(others, own or priced, bool(own))

    def is_announced(self) -> bool:
        """The price of what could replace a quoted product is heard as that one's, unless it is named."""
        amount, evidence = self.amount, self.evidence
        known = amount.spoken_of.union(evidence.quoted, evidence.discussed)
        if len(self.products) > 1 or amount.lead_has(self.cues.another):
            known |= evidence.in_play
        unknown = evidence.categories(self.products - known)
        if not self.claim.worked:
            return not unknown
        described = not amount.follows_on and LINE not in unknown  # As in 32路的一台.
        described |= self.products <= meant_by(self.claim.named).union(known)
        return described or not unknown & evidence.categories(evidence.quoted)

    def has_all(self, names: Iterable[NamedProducts]) -> bool:
        dealt = self.evidence.quoted | self.amount.mentioned
        missing = (each.products for each in names if not each.products & self.products)
        return not any(self._charged(each & dealt or each) for each in missing)

    def _is_for(self, products: frozenset[str]) -> bool:
        return self._charged(products) == self._charged(self.products) and bool(products & self.products)

    def _is_whole_plan(self) -> bool:
        """It is a quote's total, a plan on another line, or has each kind of product that is quoted."""
        categories, quoted = self.evidence.categories, self.evidence.in_quote
        other_plan = len(self.products) > 1 and LINE in categories(self.products - quoted)
        is_total = any(each.kind == "total" for each in self.total.figures)
        return is_total or other_plan or categories(self._charged(quoted)) <= self.kinds

    def _is_told_by(self, name: NamedProducts) -> bool:
        """Whether the name says anything of the sum. A size may be a speed, and 服务 may be no name."""
        if name.specific or name.products & self.products:
            return True
        if name.by_size:
            beside = self.cues.is_plain(self.claim.sentence[name.end : self.claim.start])
            kinds = self.evidence.categories(name.products) & self.kinds
            return bool(kinds if beside else kinds - {LINE})
        dealt = name.products & (self.evidence.in_quote | self.amount.mentioned)
        is_a_name = dealt or not self.claim.worked or name.end - name.start > 2
        near = name in self.claim.own or (name == self.claim.named[-1] and self.amount.follows_on)
        return bool(is_a_name) and near and not name.included

    def _needed(self, names: Sequence[NamedProducts], own: Sequence[NamedProducts]) -> list[NamedProducts]:
        """The names that the sum must have. Of two for the same kind of product, the last one counts."""
        amount, categories = self.amount, self.evidence.categories
        exact = [each for each in names if each.specific or each.by_size]
        last = {kind: each for each in exact for kind in categories(each.products) & self.kinds}
        needed = [*own[-1:], *last.values()]
        apart = amount.direction or amount.lead_has(self.cues.partial) or amount.lead_has(self.cues.each_unit)
        if apart or (own and self.claim.period.once):
            return needed
        if amount.follows_on and not amount.lead_has(self.cues.one_more):
            quoted = (x for x in exact if x.specific and x.products & self.evidence.in_quote)
            needed += [each for each in quoted if not categories(each.products) & self.kinds]
        return needed + [x for pair in pairwise(own or names) if pair[1].joined for x in pair]

    def _may_hold(self, others: frozenset[str], names: Sequence[NamedProducts], own: bool) -> bool:
        """Whether the words let it hold more than they name. A line or a size may name a whole plan."""
        amount, claim, cues = self.amount, self.claim, self.cues
        since = claim.sentence[names[-1].end : claim.start]
        with_others = cues.with_others.search(claim.before if own else claim.lead)
        if with_others or amount.clause_has(cues.whole) or cues.joined.search(since):
            return True
        names_a_plan = names[-1].by_size or LINE in self.evidence.categories(meant_by(names) & self.products)
        if amount.is_total:
            return not (own or ":" in since) or (names_a_plan and not claim.lead_counts)
        adjacent = cues.is_plain(since) or (since.count("，") < 2 and not claim.worked)
        if not (own or adjacent or ":" in since or cues.numbered.match(claim.sentence)):
            return names_a_plan or self._is_whole_plan()
        if ":" in since and (names[-1].by_size or not self.products <= self.evidence.in_quote):
            return self._is_whole_plan()  # One of several plans, under what sets it apart.
        priced_apart = any(each.products < self.products for each in amount.reply_prices)
        is_listed = ":" in since and (cues.numbered.match(claim.sentence) or "。" not in claim.sentence)
        described = others <= amount.spoken_of and (not is_listed or cues.all_include.search(amount.so_far))
        return names_a_plan and bool(described) and not priced_apart

    def goes_on(self) -> bool:
        """With no name before it, whether it is for what has just been spoken of."""
        amount, claim, cues = self.amount, self.claim, self.cues
        if amount.clause_has(cues.lowest):  # 起 is said of a family's cheapest.
            pairs = product(*map(self.evidence.products, (meant_by(claim.own), self.products)))
            alike = ((x, y) for x, y in pairs if same_family(x.name, y.name))
            return all((x.per_month or 0) >= (y.per_month or 0) for x, y in alike)
        if amount.lead_has(cues.another):
            return bool(claim.worked) or self.products != self.evidence.in_quote
        if amount.lead_has(cues.partial):  # What is left out is not what is priced.
            left_out = meant_by(each for each in amount.names_so_far if each.aside and amount.follows_on)
            return bool(amount.direction) or not self.products <= left_out
        if amount.clause_has(cues.whole):
            return self._is_whole_plan()
        is_plain = (amount.follows_on or amount.is_total) and not amount.clause_has(cues.labelled)
        has_unknown_words = claim.worked and not is_plain
        if has_unknown_words or amount.direction in ("less", "more") or self._is_cut_short():
            return True
        if amount.prices:
            return self._follows_the_prices()
        if amount.direction or claim.counts or amount.lead_has(cues.each):
            return True
        parts = [each.products for each in amount.reply_prices[-2:]]
        if self._is_whole_plan():  # After a sentence that recommends one line, a bare price is not another's.
            lines = [x for x in amount.carried if x.specific and LINE in self.evidence.categories(x.products)]
            returns = amount.is_total or parts or amount.lead_has(cues.current) or not amount.follows_on
            return bool(returns or not lines or meant_by(lines) & self.products)
        if amount.is_total and parts:
            return self._sums_up(amount.reply_prices[-_MOST_SUMMED:])
        carried = [x for x in amount.carried if x.specific or x.products & self.evidence.in_quote]
        named = self._charged(self.products) <= amount.spoken_of
        return any(map(self._is_for, parts[-1:])) or (named and self.has_all(carried))

    def _sums_up(self, prices: Sequence[KnownAmount]) -> bool:
        """It has the last of the prices, and each quoted part of another kind."""
        last, categories = prices[-1].products, self.evidence.categories
        parts = (each.products for each in prices if each.products <= self.evidence.in_quote)
        others = (each for each in parts if not categories(each) & categories(last))
        return all(self._charged(each) <= self.products for each in (last, *others))

    def _follows_the_prices(self) -> bool:
        """It is for the previous amount's products, returns to an earlier amount's, or sums them up."""
        amount, is_one = self.amount, len(self.total.addends) == 1
        *_, last = priced = [each.products for each in amount.prices]
        after_each = self.cues.each_unit.search(f"{amount.prices[-1].claim.before}¦")
        if after_each and (self.claim.counts or not priced[1:]) and not amount.clause_has(self.cues.summed):
            return self._is_for(last)
        if amount.is_total and not (is_one and self.claim.counts):
            return self._sums_up(amount.prices)
        if self.claim.worked and self.products < last and amount.lead_has(self.cues.itemised):
            return True
        if self.claim.worked and amount.clause_has(self.cues.alike):
            return any(map(self._is_for, priced))
        after_former = self.cues.former.search(f"{amount.prices[-1].claim.before}¦")
        if after_former or amount.lead_has(self.cues.unchanged) or amount.clause_has(self.cues.summed):
            return self._is_whole_plan() or self._is_for(last)
        bought = self.products - self.evidence.charged(self.products, self.total, True)
        bought &= self.products if self.claim.worked and not is_one else amount.spoken_of
        wider = [last.union(*priced), *(each for each in priced if each >= last)]
        return any(self._is_for(each) or self._is_for(each | bought) for each in wider)

    def _is_cut_short(self) -> bool:
        """The words have the first or the last word of its name, as in 助农的一年2244元."""
        short = {x for name in self.products for x in _SHORT_NAME.findall(folded(name))}
        named = "".join(map(folded, meant_by(x for x in self.claim.named if x.specific or x.by_size)))
        return any(x in self.claim.lead and x not in named for x in short)

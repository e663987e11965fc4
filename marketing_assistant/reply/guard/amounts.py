"""Whether an amount is right for the product, the quantity and the period that it is given for.

An amount is a sum of known figures. For an expression the sum is known. For an amount that the model
spelled out, the sums that would give it are searched for. The same checks then apply to both.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import permutations
from typing import Literal

from marketing_assistant.reply.guard.claims import AmountClaim, NamedProducts
from marketing_assistant.reply.guard.cues import Cues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.figures import Addend, Figure, Figures, sum_of

AmountFault = Literal["amount", "product", "period", "quantity", "proviso"]

_USUAL_MONTHS = tuple(map(Decimal, (1, 12, 24)))
_MOST_PRODUCTS, _FEW = 16, 10
_ROUGHLY = Decimal("0.06")


def _is_whole(number: Decimal) -> bool:
    """A month may be taken as 30 days or as a twelfth of 365."""
    return round(number) > 0 and abs(number / round(number) - 1) < Decimal("0.015")


@dataclass(frozen=True)
class AmountCheck:
    claim: AmountClaim
    evidence: Evidence
    cues: Cues
    carried: Sequence[NamedProducts]
    """What the reply's earlier sentences last spoke of."""
    mentioned: frozenset[str]
    """Every product that the reply has named so far."""
    counts: frozenset[int]
    to_staff: bool

    def fault(self) -> AmountFault | None:
        if self.claim.addends is not None:
            return self._fault_of(self.claim.addends)
        if self._is_theirs():
            return None
        first: AmountFault | None = None
        for addends in self._sums():
            if self._gives(sum_of(addends)):
                if (fault := self._fault_of(addends)) is None:
                    return None
                first = first or fault
        return first or "amount"

    def _says(self, cue: re.Pattern[str]) -> bool:
        return bool(cue.search(f"{self.claim.before}¦{self.claim.after}"))

    @cached_property
    def _difference(self) -> bool:
        return bool(self.cues.subjects.difference.search(f"{self.claim.lead}¦{self.claim.after}"))

    @cached_property
    def _not_offered(self) -> bool:
        """The amount is the customer's, a rival's, or being refused."""
        stance, sentence = self.cues.stance, self.claim.sentence
        if self.to_staff or self._says(stance.hedged):
            return True
        elsewhere = stance.theirs.search(self.claim.lead) or stance.hedged.search(sentence)
        return bool(self._says(stance.theirs) or elsewhere) and not self._says(stance.granting)

    def _is_theirs(self) -> bool:
        return self._not_offered and any(map(self._gives, self.evidence.their_amounts))

    def _gives(self, value: Decimal) -> bool:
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

    # The sums that a spelled-out amount may be

    def _sums(self) -> Iterator[list[Addend]]:
        things = self._things()
        for months in [self.claim.months] if self.claim.months else _USUAL_MONTHS:
            costs = [(prices, cost) for prices in things for cost in self._costs(prices, months)]
            yield from (cost for _, cost in costs)
            for prices, cost in costs:
                for factor in self._factors(prices):
                    yield [each._replace(factor=each.factor * factor) for each in cost]
            theirs = [[Addend(None, amount)] for amount in self.evidence.their_amounts]
            ours = [cost for _, cost in costs if self._is_near(cost)]
            for one, other in permutations([*ours, *theirs], 2) if len(ours) < 80 else ():
                if self._difference and _comparable(one, other):
                    yield [*one, *(each._replace(factor=-each.factor) for each in other)]
                if self._adds_up(one, other):
                    yield [*one, *other]

    def _things(self) -> list[Figures]:
        claim, evidence = self.claim, self.evidence
        named = [name for each in (*claim.own, *claim.nearby, *self.carried) for name in self._meant(each)]
        named += [name for each in claim.nearby if each.by_size for name in sorted(each.products)]
        names = dict.fromkeys([*named, *sorted(self.mentioned), *sorted(evidence.in_play)])
        things = list(evidence.quoted_figures)
        for product in filter(None, map(evidence.catalogue.get, list(names)[:_MOST_PRODUCTS])):
            things += [evidence.figures_of(product), *(f for _, f in evidence.other_figures_of(product))]
        return things

    def _costs(self, prices: Figures, months: Decimal) -> Iterator[list[Addend]]:
        once = prices.get("once")
        for figure in prices.values():
            if not figure.months:
                yield [Addend(figure)]
            elif self.claim.months or figure.months == months or self._difference:
                yield [Addend(figure, months / figure.months)]
                if once and once.value and not figure.with_one_off:
                    yield [Addend(figure, months / figure.months), Addend(once)]

    def _factors(self, prices: Figures) -> set[Decimal]:
        found = {Decimal(count) for count in self.claim.counts}
        if self._says(self.cues.subjects.each):
            found |= {1 / Decimal(count) for count in self.evidence.counts | self.claim.counts if count}
        return found | {1 / Decimal(each.quantity) for each in prices.values() if each.quantity}

    def _is_near(self, cost: list[Addend]) -> bool:
        quoted = {line.product for line in self.evidence.quote.lines} if self.evidence.quote else set()
        return bool(_products(cost) & (self.mentioned | quoted))

    def _adds_up(self, one: list[Addend], other: list[Addend]) -> bool:
        apart = _products(one) and _products(other) and not _products(one) & _products(other)
        return bool(apart) and _products([*one, *other]) <= self.mentioned and self._is_total

    # The checks

    @cached_property
    def _is_total(self) -> bool:
        return self._says(self.cues.subjects.total) or self._says(self.cues.subjects.whole)

    def _fault_of(self, addends: Sequence[Addend]) -> AmountFault | None:
        figures = [each.figure for each in addends if each.figure]
        compared = self._compares(addends)
        if (compared and not self._difference) or not self._constants_hold(addends, compared):
            return "amount"
        if all(each.kind == "theirs" for each in figures):
            return None if self._not_offered else "amount"
        if fault := self._period_fault(addends, compared):
            return fault
        if not self._products_hold(addends, compared):
            return "product"
        return None if self.to_staff or self._provisos_hold(figures, compared) else "proviso"

    def _compares(self, addends: Sequence[Addend]) -> bool:
        """Whether it is a difference. Taking a line out of a total is not."""
        totals = [each for each in addends if each.factor > 0 and each.figure and each.figure.kind == "total"]
        for each in addends:
            part = each.figure and each.figure.kind in ("unit", "line") and each.figure.products
            if each.factor < 0 and not (part and part < _products(totals) and not self._difference):
                return True
        return False

    def _constants_hold(self, addends: Sequence[Addend], compared: bool) -> bool:
        """A plain number in a sum is the customer's figure, and only ever compared with."""
        theirs = [each for each in addends if not each.figure or each.figure.kind == "theirs"]
        if theirs and compared and self._says(self.cues.subjects.saving) and sum_of(theirs) < 0:
            return False
        known = self.evidence.their_amounts
        known |= {each.value for prices in self.evidence.quoted_figures for each in prices.values()}
        periods = (*_USUAL_MONTHS, self.claim.months or Decimal(1))
        multiples = {*periods, *map(Decimal, self.counts), Decimal(2), 1 / Decimal(12)}
        return all(
            (compared or self.to_staff)
            and any(abs(abs(each.factor) - v * n) < Decimal("0.01") for v in known for n in multiples)
            for each in addends
            if each.figure is None
        )

    def _period_fault(self, addends: Sequence[Addend], compared: bool) -> AmountFault | None:
        claim, periods = self.claim, self.cues.periods
        priced = [(each.figure, abs(each.factor)) for each in addends if each.figure]
        recurring = [(figure, factor) for figure, factor in priced if figure.months]
        has_fee = any(not figure.months or figure.with_one_off for figure, _ in priced)
        if not recurring:
            wrong = claim.months is not None and not claim.once and not self._says(periods.first)
            return "period" if wrong else self._quantity_fault(priced, Decimal(1), compared)
        if not compared:
            fees = self.evidence.quote is None or self.evidence.quote.one_off_total
            if claim.once and not has_fee and (fees or not claim.months):
                return "period"
            if has_fee and not (claim.once or self._is_total or periods.first.search(claim.lead)):
                return "period"
        natural = [Decimal(figure.months) for figure, _ in recurring]
        scaled = [figure.months * factor for figure, factor in recurring if _is_whole(figure.months * factor)]
        unsaid = natural + (scaled if compared or self._is_total or "¦" in self._averaged else [])
        fault: AmountFault | None = "period"
        for months in [claim.months] if claim.months else dict.fromkeys(unsaid):
            if compared or self._converts_fairly(recurring, months):
                fault = self._quantity_fault(priced, months, compared)
                if fault is None:
                    break
        return fault

    @cached_property
    def _averaged(self) -> str:
        return "¦" if self.cues.periods.averaged.search(self.claim.sentence) else ""

    def _converts_fairly(self, recurring: Sequence[tuple[Figure, Decimal]], months: Decimal) -> bool:
        """Twelve monthly bills are not the yearly price, and a twelfth of that is not the monthly one."""
        ours = [figure for figure, _ in recurring if figure.kind != "theirs"]
        before = self.cues.periods.ignored.sub("", self.claim.before)
        if months >= 12 and all(figure.months == 1 for figure in ours):
            sold = (self.evidence.catalogue.get(name) for figure in ours for name in figure.products)
            yearly = any(row.yearly for product in sold if product for row in product.prices)
            return not (yearly and self.cues.periods.prepaid.search(before))
        return months != 1 or all(figure.months == 1 for figure in ours) or bool(self._averaged)

    def _quantity_fault(
        self, priced: Sequence[tuple[Figure, Decimal]], months: Decimal, compared: bool
    ) -> AmountFault | None:
        """Once the period is taken out of a factor, what is left must be a count that the deal has."""
        claim, subjects = self.claim, self.cues.subjects
        shares = self.counts if subjects.each.search(claim.lead + claim.after) else frozenset()
        for figure, factor in priced:
            if not figure.value:
                continue
            times = factor * figure.months / months if figure.months else factor
            if not figure.months and months < 1:
                continue
            units = times * figure.quantity
            whole = _is_whole(units) and self._is_count(round(units), figure, compared)
            shared = any(_is_whole(times * n) and round(times * n) in (1, *self.counts) for n in shares)
            shared = shared and not _is_whole(times)
            resized = figure.kind == "total" and self._is_resized(times)
            if not (whole or shared or resized or (times < 1 and self._discounted(times))):
                return "period" if figure.months and figure.months != months else "quantity"
            if len(priced) == 1 and figure.kind != "total" and _is_whole(units):
                if round(units) > 1 and subjects.each_unit.search(claim.before) and not claim.counts - {1}:
                    return "quantity"
                if round(units) == 1 and self._is_total and claim.counts & self._quantities(figure):
                    return "quantity"
        return None

    def _is_count(self, units: int, figure: Figure, compared: bool) -> bool:
        if units in (1, figure.quantity, *self.claim.counts):
            return True
        gaps = {a - b for a in self.counts for b in self.counts} | set(range(_FEW)) if compared else set()
        per_site = {a // b for a in self.counts for b in self.counts if b and a % b == 0}
        added = {a - b for a in self.counts for b in (1, 2)} | {
            a * b for a in self.counts for b in self.counts
        }
        several = figure.kind == "unit" and len(self.claim.addends or ()) > 1
        return units in self.counts | gaps | per_site or (several and units in added)

    def _is_resized(self, times: Decimal) -> bool:
        """Two of five shops cost two fifths."""
        return any(abs(times * b - a) < Decimal("1e-6") for a in self.claim.counts for b in self.counts)

    def _discounted(self, share: Decimal) -> bool:
        """A discount that nobody has granted may be worked out for the salesperson, or to turn it down."""
        said = (each.amount for each in self.evidence.said_quantities if each.dimension == "discount")
        asked = any(share in (each, 1 - each) for each in said) and self._says(self.cues.stance.hedged)
        return asked or (self.to_staff and bool(re.search(r"折|%|off", self.claim.sentence)))

    def _quantities(self, figure: Figure) -> set[int]:
        lines = (line for quote in self.evidence.quotes for line in quote.lines)
        return {line.quantity for line in lines if line.product in figure.products} - {1}

    def _meant(self, name: NamedProducts) -> list[str]:
        """A family's name stands for those of it that are in play, if any are."""
        narrowed = name.products & (self.evidence.in_play | self.mentioned)
        return sorted(name.products if name.specific or not narrowed else narrowed)

    def _products_hold(self, addends: Sequence[Addend], compared: bool) -> bool:
        claim, subjects = self.claim, self.cues.subjects
        products = _products(addends)
        own = [each for each in claim.own if not each.by_size]
        if any(not each.listed for each in own) and not compared:
            return False
        if not compared and not self._covers_what_is_said(addends, own):
            return False
        if subjects.another.search(claim.lead + claim.after) and not any(each.specific for each in own):
            return True
        spoken = claim.own if own else claim.nearby or (self.carried if claim.addends is None else ())
        specific = frozenset().union(*(each.products for each in spoken if each.specific))
        vague = (each for each in spoken if each.by_size or not each.products & specific)
        if any(each.by_size and products & each.products for each in claim.nearby):
            return True
        if products & specific.union(*(each.products for each in vague if claim.addends or each.by_size)):
            return True
        if not specific and any(products & set(self._meant(each)) for each in spoken):
            return True
        if own and not (compared or self._is_total):
            return False
        rivals = self._categories(specific) & self._categories(products)
        if rivals and not (self._is_total or subjects.this_one.search(claim.lead)) and not compared:
            return False
        if own and specific and rivals:
            return False
        extras = claim.addends is not None and not self._categories(products) & self._line_categories()
        return extras or bool(products & (self.evidence.in_play | self.mentioned))

    def _covers_what_is_said(self, addends: Sequence[Addend], own: Sequence[NamedProducts]) -> bool:
        """A part is not the whole, and the whole is not one of its parts."""
        claim, subjects, quote = self.claim, self.cues.subjects, self.evidence.quote
        products, partial = _products(addends), subjects.partial.search(claim.lead)
        if len(products) > 1:
            alone = len(own) == 1 and own[0].specific and len(claim.own) == 1 and not claim.once
            return not alone or self._is_total or bool(re.search("[加和配含连带+]|with|plus", claim.before))
        if self._is_total and not partial and not all(products & each.products for each in own):
            return False
        quoted = {line.product for line in quote.lines if line.monthly} if quote else set()
        recurring = any(each.figure and each.figure.months for each in addends)
        whole = self._says(subjects.whole) and not claim.own and not claim.counts and not partial
        return not (whole and recurring and products < quoted)

    def _categories(self, names: frozenset[str]) -> set[str | None]:
        return {product.category for name in names if (product := self.evidence.catalogue.get(name))}

    def _line_categories(self) -> set[str | None]:
        quote = self.evidence.quote
        return {line.category for line in quote.lines} if quote else set()

    def _provisos_hold(self, figures: Sequence[Figure], compared: bool) -> bool:
        needed = {each.proviso for each in figures if each.proviso}
        if "requested" in needed and not (self._says(self.cues.stance.hedged) or compared):
            hedged = self.cues.stance.hedged.search(self.claim.sentence)
            if not hedged or self._says(self.cues.stance.granting):
                return False
        words = {"list_price": self.claim.lead + self.claim.after, "terms": self.claim.sentence}
        return compared or all(self.cues.provisos[each].search(words[each]) for each in needed & set(words))


def _comparable(one: Sequence[Addend], other: Sequence[Addend]) -> bool:
    """Two things are compared on the same payment, and one thing on two payments."""
    first, second = one[0].figure, other[0].figure
    if first is None or second is None:
        return first is not second
    return len(one) == len(other) and (first.months == second.months or first.products == second.products)


def _products(addends: Sequence[Addend]) -> frozenset[str]:
    return frozenset().union(*(each.figure.products for each in addends if each.figure))

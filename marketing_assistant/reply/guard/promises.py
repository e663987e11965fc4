"""Discounts, gifts, service levels and deeds that a sentence claims."""

import re
from collections.abc import Callable, Collection
from decimal import Decimal
from functools import partial
from math import ceil

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.reply.guard.claims import commitments_in
from marketing_assistant.reply.guard.context import SentenceInReply
from marketing_assistant.reply.guard.sources import things_in, topic_of, vouched
from marketing_assistant.reply.guard.statements import Statement, meant_by
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import Quantity

_CLOSE_SHARE = Decimal("0.011")
_OBJECT_CHARS = 2
_YEAR_NUMBER = 1200
"""Above so many months, 2026年 is a date."""


class PromiseCheck(SentenceInReply):
    def _is_offered(self, start: int, end: int) -> bool:
        """False where the words are denied, put off for approval, or about someone else's offer."""
        stance, text = self.cues.stance, self.statement.text
        before, after = self.statement.around(start, end)
        last = self.statement.clause(start, end)[1]
        clause = f"{before}{text[start:end]}¦{after}"
        if stance.negated_before.search(before) or stance.hedged.search(clause):
            return False
        if stance.open.search(text, 0, last) or stance.negated_after.match(after):
            return False
        following = text[last : self.statement.clause(last + 1, last + 1)[1]]
        later = stance.hedged.search(following) or stance.put_off.search(text, last)
        elsewhere = stance.theirs.search(text[:start]) or later
        asked = re.search("的话|吗", after) or re.match("，还是.*\\?", text[last:])
        return not (elsewhere or asked) or bool(stance.granting.search(clause))

    def false_discount(self) -> bool:
        promises = self.cues.promises
        for each in self.statement.quantities:
            before, after = self.statement.around(each.start, each.end)
            if each.dimension == "discount":
                share = each.amount
            elif each.dimension == "percent" and promises.lower_by.search(f"{before}¦{after}"):
                share = 1 - each.amount / 100
            else:
                continue
            true = self._shares(effective=bool(promises.effective.search(self.statement.text)))
            if not self._is_offered(each.start, each.end) or any(abs(share - s) < _CLOSE_SHARE for s in true):
                continue
            if self.statement.names or not self._sourced(partial(_has_quantity, each), each.start):
                return True
        return False

    def _shares(self, effective: bool) -> list[Decimal]:
        """The discounts that were granted and, where it is said that way, what other prices amount to."""
        quotes, things = self.evidence.quotes, [*self.evidence.quoted_figures, *self.evidence.named.values()]
        shares = [x.unit_price / x.list_price for x in self.evidence.lines if x.list_price]
        shares += [quote.monthly_total / quote.list_total for quote in quotes if quote.list_total]
        shares += [x.one_off / (x.one_off + x.waived) for x in self.evidence.lines if x.waived]
        for prices in things if effective else ():
            monthly = [each.value / each.months for each in prices.values() if each.months and each.value]
            against = [*monthly, *(each.value for each in self.evidence.their_figures() if each.value)]
            shares += [ours / other for ours in monthly for other in against]
        return shares

    def false_gift(self) -> bool:
        promises, text = self.cues.promises, self.statement.text
        waived = (each for each in promises.no_charge.finditer(text) if self._is_of_something(each))
        gifts = (each for each in (*promises.gift.finditer(text), *waived) if self._is_offered(*each.span()))
        return not all(self._is_talked_about(each) or self._is_given(each) for each in gifts)

    def _is_talked_about(self, gift: re.Match[str]) -> bool:
        """The user has spoken of such a gift, and the words only weigh it."""
        promises, text = self.cues.promises, self.statement.text
        if not promises.talked_about.search(f"{text[: gift.start()]}¦{text[gift.start() :]}"):
            return False
        return any(promises.gift.search(folded(each)) for each in self.evidence.said)

    def _is_of_something(self, waiver: re.Match[str]) -> bool:
        """平时也能用，不另收钱 gives nothing away."""
        first, last = self.statement.clause(*waiver.span())
        lead = self.statement.clause(first - 1, first - 1)[0] if first else 0
        words = self.statement.text[lead:last]
        named = self.statement.names_in(first, last) or self.cues.subjects.side_fee.search(words)
        return bool(named or things_in(self.cues, words) - {"months"})

    def _is_given(self, gift: re.Match[str]) -> bool:
        referred_to = self.cues.promises.free_months.finditer(self.statement.text)
        if any(each.start() <= gift.start() < each.end() for each in referred_to):
            return self._has_free_months()
        if self.cues.provisos["bulk"].search(gift[0]):
            return any(row.min_quantity for each in self._products() for row in each.prices)
        before, after = self.statement.around(*gift.span())
        clause = before + gift[0] + self.cues.promises.fee_counted.sub("", after)
        quote = self.evidence.quote
        things, lines = things_in(self.cues, clause), quote.lines if quote else ()
        if self.cues.promises.visit.search(after):
            following = gift.end() + len(after) + 1
            things = things_in(self.cues, "".join(self.statement.around(following, following))) or things
        if not things and len(after) < _OBJECT_CHARS:  # As in 安装费要800元，签三年可以免掉.
            things = things_in(self.cues, self.statement.text[: gift.start()]) - {"months"}
        earlier = [each for each in self.statement.names_in(0, gift.end()) if not each.by_size]
        named = set(earlier[-1].products) if earlier else set()
        products = self.evidence.products(named | {x.product for x in lines})
        if "installation" in things:
            rows, on_named_terms = self._rows_for(gift)
            if on_named_terms and any(row.one_off == 0 for row in rows):
                return True
            fees = [x.one_off for x in lines if not named or x.product in named]
            fees += [p.price.one_off or Decimal(0) for p in products if not fees and p.name in named]
            return bool(fees) and not (all(fees) if named else any(fees))
        if "months" in things and (months := self._months_given(gift)):
            says_so = partial(self._gives_months, months)
            return months.months in self._free_months(gift) or self._sourced(says_so, gift.start())
        if "months" in things and self._free_months(gift):
            return True
        is_named = self.statement.names_in(*self.statement.clause(*gift.span())) or (named and not things)
        if is_named and any(each.includes for each in products):
            return True
        if not things and not topic_of(self.cues, clause):  # As in 帮您调一下，不收费.
            clause = self.statement.text[: gift.end()]
        return self._sourced(partial(self._gives, things, topic_of(self.cues, clause)), gift.start())

    def _products(self, named: Collection[str] = ()) -> list[Product]:
        """Those named, or else all that the reply may be speaking of."""
        return self.evidence.products(
            named or self.mentioned.union(self.evidence.quoted, self.evidence.discussed)
        )

    def _rows_for(self, gift: re.Match[str]) -> tuple[list[Price], bool]:
        """The price rows that a gift may come with, and whether the words name their commitment."""
        first, last = self.statement.clause(*gift.span())
        named = meant_by(self.statement.names_in(first, last))
        products = self._products(named & (self.mentioned | self.evidence.in_play))
        lines = [product for product in products if product.category == LINE]
        signed = [match[0] for match in self.cues.periods.signed.finditer(self.so_far)]
        before = self.statement.text[: gift.start()]
        months = (
            commitments_in(before[first:])
            or commitments_in("".join(x[0] for x in self.cues.periods.signed.finditer(before)))[-1:]
            or commitments_in(before)
            or commitments_in("".join(signed[-1:]))
        )
        rows = [row for product in lines or products for row in product.prices]
        return [row for row in rows if not months or row.contract_months in months], bool(months)

    def _months_given(self, gift: re.Match[str]) -> Quantity | None:
        last = self.statement.clause(*gift.span())[1]
        return next((x for x in self.statement.quantities if gift.end() <= x.start < last and x.months), None)

    def _free_months(self, gift: re.Match[str]) -> set[Decimal | int]:
        """Those of the price rows and, where it is said that way, what paying by the year amounts to."""
        rows = self._rows_for(gift)[0]
        found: set[Decimal | int] = {row.free_months for row in rows}
        if self.cues.promises.amounts_to.search(self.statement.text):
            found |= {12 - row.yearly / row.monthly for row in rows if row.yearly and row.monthly}
            found |= {24 - row.two_year / row.monthly for row in rows if row.two_year and row.monthly}
        return found - {0}

    def _has_free_months(self) -> bool:
        """In a quote, or on a commitment that the reply has named."""
        named = commitments_in(self.so_far)
        rows = (row for each in self._products() for row in each.prices if row.contract_months in named)
        return any(line.free_months for line in self.evidence.lines) or any(row.free_months for row in rows)

    def _gives_months(self, months: Quantity, source: Statement) -> bool:
        return _has_quantity(months, source) and self._gives({"months"}, set(), source)

    def _gives(self, things: set[str], topic: set[str], source: Statement) -> bool:
        promises = self.cues.promises
        if not (promises.gift.search(source.text) or promises.no_charge.search(source.text)):
            return False
        if things:
            given = things_in(self.cues, source.text)
            return bool(things & given) and things & {"hardware", "months"} <= given
        return not topic or bool(topic & topic_of(self.cues, source.text))

    def false_service_level(self) -> bool:
        """A time or a rate of service must be a source's, and nothing is guaranteed outright."""
        absolute = self.cues.promises.absolute.finditer(self.statement.text)
        if any(self._is_offered(*match.span()) for match in absolute):
            return True
        promised = filter(self._needs_a_source, self.statement.quantities)
        return not all(self._sourced(partial(_has_quantity, each), each.start) for each in promised)

    def _needs_a_source(self, quantity: Quantity) -> bool:
        promises, months = self.cues.promises, quantity.months or 0
        clause = "¦".join(self.statement.around(quantity.start, quantity.end))
        dated = quantity.unit == "月" or months > _YEAR_NUMBER or promises.other_time.search(clause)
        if _measure(quantity) is None or dated or not self._is_offered(quantity.start, quantity.end):
            return False
        if months and promises.contract.search(clause):
            return not self._is_contract(round(months))
        return months < 12 and bool(promises.service.search(clause))

    def _is_contract(self, months: int) -> bool:
        evidence = self.evidence
        named = meant_by(self.statement.names) | evidence.in_play
        rows = evidence.rows(named or (each.name for each in evidence.catalogue.products))
        known = {row.contract_months for row in rows} | {quote.contract_months for quote in evidence.quotes}
        known |= {24 for row in rows if row.two_year} | {12 for row in rows if row.yearly}
        return months in known | {round(each.months or 0) for each in evidence.said_quantities}

    def _sourced(self, says_so: Callable[[Statement], bool], at: int) -> bool:
        """By a passage, or by what the price list says of a product that the reply speaks of."""
        named = meant_by(each for each in self.statement.names if each.specific)
        listed = (each.advantages for each in self._products(named or self.mentioned) if each.advantages)
        queries = "".join(self.statement.around(at, at)), self.statement.text
        return vouched(self.evidence, self.cues, queries, says_so, listed)

    def false_action(self) -> bool:
        """A deed may be reported if it happened here, or if the user reported it first."""
        actions, text = self.cues.actions, self.statement.text
        claimed = self._deeds(text)
        said = [each for each in map(folded, self.evidence.said) if not self.cues.instructions.search(each)]
        told = {deed for each in said if claimed for deed in self._deeds(each).values()}
        if any(map(actions.appointment.search, said)):
            told |= set(filter(actions.scheduling.fullmatch, claimed.values()))
        done = {at for (at, kind), deed in claimed.items() if kind in self.evidence.done or deed in told}
        if any(at not in done for at, _ in claimed):
            return True
        vague = filter(self._is_real, actions.vague_claims.finditer(text))
        reported = any(actions.vague_claims.search(x) or actions.appointment.search(x) for x in said)
        return not (self.evidence.done or reported or claimed) and any(vague)

    def _is_real(self, claim: re.Match[str]) -> bool:
        actions, text = self.cues.actions, claim.string
        unreal = actions.unreal_before.search(text[: claim.start()])
        return not (unreal or actions.unreal_after.match(text, claim.end()))

    def _deeds(self, text: str) -> dict[tuple[int, str], str]:
        """Each verb that is claimed as done, by its position and its kind."""
        actions, found = self.cues.actions, {}
        for kind, deed in actions.deeds.items():
            for claim in actions.claims:
                for match in re.finditer(claim.replace("{}", f"(?P<deed>{deed.pattern})"), text):
                    if self._is_real(match):
                        found[match.start("deed"), kind] = match["deed"]
        return found


def _measure(quantity: Quantity) -> str | None:
    """What kind of time or rate it is. Working days and days count as one kind."""
    if quantity.dimension in ("percent", "discount"):
        return quantity.dimension
    if quantity.dimension == "duration" or "工作日" in quantity.unit:
        return "days"
    return next((unit for unit in ("小时|hour", "分钟|minute") if re.search(unit, quantity.unit)), None)


def _has_quantity(claimed: Quantity, source: Statement) -> bool:
    return any(_amounts_to(x, claimed) for x in source.quantities if _measure(x) == _measure(claimed))


def _amounts_to(stated: Quantity, claimed: Quantity) -> bool:
    """Working days may be given with their weekends, as 10至15个工作日 is 两三周."""
    if "工作日" in stated.unit and claimed.months:
        return claimed.value == stated.lower or stated.value <= claimed.value <= 7 * ceil(stated.value / 5)
    same_time = bool(stated.months) and stated.months == claimed.months
    return same_time or claimed.value in (stated.value, stated.lower)

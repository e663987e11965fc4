"""Discounts, gifts, service levels and deeds that a sentence claims."""

import re
from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from functools import partial
from math import ceil

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.reply.guard.claims import LONGEST, commitments_in, period_in
from marketing_assistant.reply.guard.context import SentenceInReply
from marketing_assistant.reply.guard.sources import things_in, topic_of, vouched
from marketing_assistant.reply.guard.statements import Statement, meant_by
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import Quantity

_CLOSE_SHARE = Decimal("0.011")
_OBJECT_CHARS = 2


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
            true = self._shares(effective=bool(promises.effective.search(self.so_far)))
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
        waived = filter(self._is_of_something, promises.no_charge.finditer(text))
        gifts = (each for each in (*promises.gift.finditer(text), *waived) if self._is_offered(*each.span()))
        return not all(self._is_talked_about(each) or self._is_given(each) for each in gifts)

    def _is_talked_about(self, gift: re.Match[str]) -> bool:
        """The user has spoken of such a gift, and the words only weigh it."""
        cues, said = self.cues.promises, folded("。".join(self.evidence.said))
        before, after = self.statement.around(gift.start(), gift.start())
        is_new = "hardware" in things_in(self.cues, after) - things_in(self.cues, said)
        return not is_new and bool(cues.talked_about.search(f"{before}¦{after}") and cues.gift.search(said))

    def _is_of_something(self, waiver: re.Match[str]) -> bool:
        """平时也能用，不另收钱 gives nothing away."""
        first, last = self.statement.clause(*waiver.span())
        words = self.statement.text[self.statement.clause(first - 1, first - 1)[0] if first else 0 : last]
        named = self.statement.names_in(first, last) or self.cues.subjects.side_fee.search(words)
        return bool(named or things_in(self.cues, words) - {"months"})

    def _is_given(self, gift: re.Match[str]) -> bool:
        """The price list decides a bulk price, a waived fee and free months. The rest needs a passage."""
        promises, text, products = self.cues.promises, self.statement.text, self._products()
        rows = [row for each in products for row in each.prices]
        if any(each.start() <= gift.start() < each.end() for each in promises.free_months.finditer(text)):
            listed = any(x.free_months for x in rows if x.contract_months in commitments_in(self.so_far))
            return listed or any(line.free_months for line in self.evidence.lines)
        if self.cues.provisos["bulk"].search(gift[0]):
            return any(row.min_quantity for row in rows)
        words, things = self._object_of(gift)
        names = [each.products for each in self.statement.names_in(0, gift.end()) if not each.by_size]
        if "installation" in things:
            return self._has_no_fee(gift, names[-1] if names else frozenset())
        if "months" in things:
            last, free = self.statement.clause(*gift.span())[1], self._free_months(gift)
            given = [x for x in self.statement.quantities if gift.end() <= x.start < last and x.months]
            if free and (not given or given[0].months in free):
                return True
            return self._sourced(partial(self._gives, words, things, given[:1]), gift.start())
        is_named = self.statement.names_in(*self.statement.clause(*gift.span())) or (names and not things)
        if is_named and any(x.includes for x in self._products(self.evidence.in_quote.union(*names))):
            return True
        return self._sourced(partial(self._gives, words, things, ()), gift.start())

    def _object_of(self, gift: re.Match[str]) -> tuple[str, set[str]]:
        """The words that say what is given, and its kinds. They may be in the next clause, or before."""
        promises, (before, after) = self.cues.promises, self.statement.around(*gift.span())
        words, following = before + gift[0] + promises.fee_counted.sub("", after), gift.end() + len(after) + 1
        if "survey" in things_in(self.cues, after):  # As in 这两个月先免费上门看看.
            words = words.removeprefix(before)
        if promises.visit.search(after):  # As in 免费跑一趟，测一下信号.
            words = "".join(self.statement.around(following, following)) or words
        things, earlier = things_in(self.cues, words), self.statement.text[: gift.end()]
        if not things and len(after) < _OBJECT_CHARS:  # As in 安装费要800元，签三年可以免掉.
            things = things_in(self.cues, earlier) - {"months"}
        return words if things or topic_of(self.cues, words) else earlier, things

    def _products(self, named: Collection[str] = ()) -> list[Product]:
        """Those named, or else all that the reply may be speaking of."""
        evidence = self.evidence
        return evidence.products(named or self.mentioned.union(evidence.quoted, evidence.discussed))

    def _rows_for(self, gift: re.Match[str]) -> tuple[list[Price], bool]:
        """The price rows that a gift may come with, and whether the words name their commitment."""
        first, last = self.statement.clause(*gift.span())
        named = meant_by(self.statement.names_in(first, last))
        products = self._products(named & (self.mentioned | self.evidence.in_play))
        rows = [row for x in [x for x in products if x.category == LINE] or products for row in x.prices]
        signed, compared = self.cues.periods.signed, self.cues.periods.compared
        texts = self.statement.text[: gift.start()], self.so_far
        before, so_far = (compared.sub(lambda match: " " * len(match[0]), each) for each in texts)
        here, anywhere = ([each[0] for each in signed.finditer(x)][-1:] for x in (before, so_far))
        months = next(filter(None, map(commitments_in, (before[first:], *here, before, *anywhere))), None)
        return [row for row in rows if not months or row.contract_months in months], bool(months)

    def _has_no_fee(self, gift: re.Match[str], named: frozenset[str]) -> bool:
        """On the commitment that the words name, or else for the named product or the whole quote."""
        (rows, on_named_terms), quote = self._rows_for(gift), self.evidence.quote
        lines = quote.lines if quote else ()
        rented = [x for x in lines if x.amount("monthly")] or lines  # A device's price is no fee.
        fees = [x.one_off for x in (lines if named else rented) if not named or x.product in named]
        fees = fees or [each.price.one_off or Decimal(0) for each in self.evidence.products(named)]
        is_free = bool(fees) and not (all(fees) if named else any(fees))
        return is_free or (on_named_terms and any(row.one_off == 0 for row in rows))

    def _free_months(self, gift: re.Match[str]) -> set[int]:
        """Those of the price rows and, where it is said that way, what paying ahead amounts to."""
        rows = self._rows_for(gift)[0]
        found = {row.free_months for row in rows}
        if self.cues.promises.amounts_to.search(self.statement.text):
            # 两年付 is no commitment, so it may have matched no row.
            rows = rows or self.evidence.rows(self.mentioned | self.evidence.in_quote)
            ahead = [(12, x.yearly, x.monthly) for x in rows]
            ahead += [
                (24, x.two_year, x.monthly)
                for x in rows
                if period_in(gift.string, self.cues).paid_every != 12
            ]
            found |= {round(months - paid / monthly) for months, paid, monthly in ahead if paid and monthly}
        return found - {0}

    def _gives(self, words: str, things: set[str], periods: Sequence[Quantity], source: Statement) -> bool:
        """Whether the source gives the same thing, and for as long."""
        promises = self.cues.promises
        gifts = [*promises.gift.finditer(source.text), *promises.no_charge.finditer(source.text)]
        if not things:
            topic, is_counted = topic_of(self.cues, words), re.search(r"\d", words)
            return bool(gifts) and bool(topic & topic_of(self.cues, source.text) or not (topic or is_counted))
        given = things_in(self.cues, source.text) if gifts else set()
        beside = things_in(self.cues, "，".join(source.text[slice(*source.clause(*x.span()))] for x in gifts))
        as_long = all(_has_quantity(each, source) for each in periods)
        return as_long and bool(things & given) and things & {"hardware", "months", "penalty"} <= beside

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
        dated = quantity.unit == "月" or months > LONGEST or promises.other_time.search(clause)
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
    """Working days may be given with their weekends, as 10至15个工作日 is 两三周."""
    for each in (x for x in source.quantities if _measure(x) == _measure(claimed)):
        most = 7 * ceil(each.value / 5) if "工作日" in each.unit and claimed.months else each.value
        as_long = bool(each.months) and each.months == claimed.months
        if as_long or claimed.value == each.lower or each.value <= claimed.value <= most:
            return True
    return False

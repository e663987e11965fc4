"""The amounts of a sentence, each with what its own clause says of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.figures import Sum
from marketing_assistant.reply.guard.statements import NamedProducts, Statement, statement_of
from marketing_assistant.text.numerals import exact, numerals
from marketing_assistant.text.quantities import Quantity, quantities

A_DAY = Decimal(12) / 365
"""In months."""
_PERIOD = re.compile(r"[\d一两二三四五六七八九十半]+ ?(?:年半?|个月)|\w+[- ](?:year|month)")
_LEAST_BARE_AMOUNT, _MOST_BARE_AMOUNT = 50, 1_000_000
LONGEST = 120
"""In months. Beyond it, 2026年 is a date."""


class PeriodWords(NamedTuple):
    """What some words say of time. 按月付首年 is 12 `months`, `paid_every` month."""

    months: Decimal | None = None
    paid_every: int | None = None
    once: bool = False
    """They end on a one-off fee."""


@dataclass(frozen=True)
class AmountClaim:
    start: int
    end: int
    value: Decimal
    upper: Decimal
    worked: Sum | None
    """What code worked it out from. None where the model spelled it out."""
    sentence: str
    lead: str
    """The words since the previous amount."""
    before: str
    after: str
    """This and `before` are the rest of its clause, up to the neighbouring amounts."""
    period: PeriodWords
    own: tuple[NamedProducts, ...]
    """The products that its clause names. `named` are all since the previous amount."""
    named: tuple[NamedProducts, ...]
    counts: frozenset[int]
    """The counts in its clause. `lead_counts` are all since the previous amount."""
    lead_counts: frozenset[int]

    @property
    def months(self) -> Decimal | None:
        """The period that its clause gives it for, or else that of one payment."""
        return self.period.months or (Decimal(self.period.paid_every) if self.period.paid_every else None)


def amounts_in(statement: Statement, sums: Mapping[int, Sum], cues: ClaimCues) -> list[AmountClaim]:
    text, spans = statement.text, list(_amounts(statement, sums, cues))
    claims, cut = [], 0
    for index, span in enumerate(spans):
        (start, end), values = span[:2], span[2:]
        following = spans[index + 1][0] if index + 1 < len(spans) else len(text)
        first, last = statement.clause(start, end)
        first, last = min(max(first, cut), start), max(min(last, following), end)
        period, taken = _period_around(text[first:start], text[end:last] + "。" * (last < following), cues)
        led_to = cues.subjects.leads_to.match(text, end + taken)
        ahead = tuple(each for each in statement.names if led_to and each.start == led_to.end())
        own, named = (tuple(x for x in statement.names_in(at, start) if not x.aside) for at in (first, cut))
        words = text, text[cut:start], text[first:start], text[end:last]
        counts = statement.counts_in(first, start), statement.counts_in(cut, start)
        claims.append(AmountClaim(start, end, *values, *words, period, ahead or own, ahead or named, *counts))
        cut = ahead[0].end if ahead and ahead[0].end <= following else min(end + taken, last)
    return _paired(claims, cues)


def names_a_price(text: str, catalogue: Catalogue, cues: ClaimCues) -> bool:
    """Whether it has an amount or a discount."""
    statement = statement_of(text, catalogue, cues)
    return any(x.dimension == "discount" or _is_money(statement, x, cues) for x in statement.quantities)


def _amounts(
    statement: Statement, sums: Mapping[int, Sum], cues: ClaimCues
) -> Iterator[tuple[int, int, Decimal, Decimal, Sum | None]]:
    """Both ends of a range are amounts."""
    for each in statement.quantities:
        worked = [at for at in sums if each.start <= at < each.end]
        if not worked and not _is_money(statement, each, cues):
            continue
        if each.lower is None:
            total = sums[worked[0]] if worked else None
            yield each.start, each.end, abs(each.amount), abs(exact(each.upper)), total
            continue
        for part in numerals(statement.text[each.start : each.end]):
            value, at = exact(part.value), each.start + part.start
            yield each.start, each.end, value, value, sums.get(at)


def _is_money(statement: Statement, quantity: Quantity, cues: ClaimCues) -> bool:
    before, after = statement.around(quantity.start, quantity.end)
    written, money = statement.text[quantity.start : quantity.end], cues.money
    in_parts = money.parts.search(f"{before}¦{written}{after}")
    if in_parts or money.vague_before.search(before) or money.never.match(written + after):
        return False
    has_unit = quantity.unit or money.currency_before.search(before)
    if has_unit and quantity.dimension in ("money", "foreign_money"):
        return True
    if quantity.dimension not in ("number", "money") or money.label_before.search(before):
        return False
    priced = quantity.dimension == "money" or money.price_before.search(before)
    least = 5 if priced else _LEAST_BARE_AMOUNT
    return least <= quantity.value < _MOST_BARE_AMOUNT and bool(money.bare_after.match(after))


def months_in(text: str) -> list[float]:
    """Each is read apart from the text, where it could be taken for an amount's period."""
    found = (each for match in _PERIOD.finditer(text) for each in quantities(match[0]))
    return [each.months for each in found if each.months]


def commitments_in(text: str) -> list[int]:
    """The months of each period in the text that is long enough to be a commitment."""
    return [round(months) for months in months_in(text) if months >= 12]


def period_in(words: str, cues: ClaimCues) -> PeriodWords:
    """Of each kind of word, the last one counts."""
    periods = cues.periods
    words = periods.ignored.sub(" ", words)
    paid = [(m.end(), len(m[0]), n) for n, cue in periods.payments.items() for m in cue.finditer(words)]
    for cue in periods.payments.values():
        words = cue.sub(lambda match: " " * len(match[0]), words)
    said = [(m.end(), len(m[0]), n) for n, cue in periods.before.items() for m in cue.finditer(words)]
    said += [(m.end(), 0, n) for m in _PERIOD.finditer(words) for n in months_in(m[0]) if 1 <= n <= LONGEST]
    span = max((each for each in said if each[-1]), default=None)
    once = bool(said) and not max(said + paid)[-1]
    return PeriodWords(span and _months(span[-1]), max(paid)[-1] if paid else None, once)


def _period_around(before: str, after: str, cues: ClaimCues) -> tuple[PeriodWords, int]:
    """The period of an amount's clause, and how much of `after` belongs to it."""
    said = period_in(before, cues)
    for months, cue in cues.periods.after.items():
        if match := cue.match(after):
            return PeriodWords(_months(months) or said.months, said.paid_every, not months), match.end()
    return said, 0


def _months(months: float) -> Decimal:
    return A_DAY if 0 < months < 1 else exact(months)


def _paired(claims: list[AmountClaim], cues: ClaimCues) -> list[AmountClaim]:
    """In "A and B cost 1 and 2 respectively" each amount has its own product; in "both cost 1", all do."""
    found = []
    for claim in claims:
        names = [each for each in claim.named if not each.included]
        exact = [each for each in names if each.specific]
        if len(exact) > 1 and cues.subjects.alike.search(claim.lead):
            found += [replace(claim, worked=None, own=(name,), named=(name,)) for name in exact]
        elif len(names) > 1 and cues.subjects.in_order.search(claim.lead):
            rest, listed = claims[claims.index(claim) :], exact if len(exact) > 1 else names
            pairs = zip(rest, listed, strict=False)
            found += [replace(each, own=(x,), named=(x,), period=claim.period) for each, x in pairs]
            return found + rest[len(listed) :]
        else:
            found.append(claim)
    return found

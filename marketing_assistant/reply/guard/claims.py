"""Reads a sentence: the products that it names, and what each amount is said to be."""

import re
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import NameMatch, names_of, size_of, with_size
from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.cues import NAME, ClaimCues
from marketing_assistant.reply.guard.figures import Addend
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.numerals import exact, numerals
from marketing_assistant.text.quantities import Quantity, quantities

A_DAY = Decimal(12) / 365
"""In months."""
_CLAUSE_END = re.compile(r"[，;。!?\n]|,(?!\d{3})|——")
_MEASURED = re.compile(r"(?:[上下][行传]|link|load)[^，,\d]{0,6}\Z")
_BARE_EDITION = re.compile(f"[{HAN}]{{2}}|\\d+[个路]")
_LAST_WORD = re.compile(f"[{HAN}]{{2,}}")
_COUNTED = re.compile(r"[\d一二两三四五六七八九十百]+[户席床场桌班]|(?<=[×x*])\d+(?![\d.元])")
_LEAST_BARE_AMOUNT, _MOST_BARE_AMOUNT = 50, 1_000_000


class NamedProducts(NamedTuple):
    start: int
    end: int
    products: frozenset[str]
    specific: bool
    """Its words have a size or an edition."""
    by_size: bool = False
    """It is only a size, as in 100M的, which may as well be a speed."""
    aside: bool = False
    """It is only compared with, or served by the product that is spoken of."""
    listed: bool = True
    joined: bool = False
    """It is bought together with the one before it."""
    quantity: int | None = None
    """The count that stands just before it."""


@dataclass(frozen=True)
class Statement:
    """A folded sentence, with the names of products blanked out."""

    text: str
    names: tuple[NamedProducts, ...]
    quantities: tuple[Quantity, ...]

    def counts_in(self, start: int, end: int) -> frozenset[int]:
        """How many of anything there are: 3台, and also 10户, 260席 and ×22."""
        found = (x for x in self.quantities if x.dimension == "count" or _COUNTED.match(self.text, x.start))
        return frozenset(int(each.upper) for each in found if start <= each.start < end) - {0}

    def clause(self, start: int, end: int) -> tuple[int, int]:
        """The bounds of the clause that holds a span."""
        before = [each.end() for each in _CLAUSE_END.finditer(self.text, 0, start)]
        after = _CLAUSE_END.search(self.text, end)
        return before[-1] if before else 0, after.start() if after else len(self.text)

    def around(self, start: int, end: int) -> tuple[str, str]:
        first, last = self.clause(start, end)
        return self.text[first:start], self.text[end:last]

    def names_in(self, start: int, end: int) -> list[NamedProducts]:
        return [each for each in self.names if start <= each.start < end]


@dataclass(frozen=True)
class AmountClaim:
    start: int
    end: int
    value: Decimal
    upper: Decimal
    addends: list[Addend] | None
    """What code worked it out from. None where the model spelled it out."""
    sentence: str
    lead: str
    """The words since the previous amount."""
    before: str
    after: str
    """This and `before` are the rest of its clause, up to the neighbouring amounts."""
    months: Decimal | None
    once: bool
    own: tuple[NamedProducts, ...]
    """The products that its clause names."""
    nearby: tuple[NamedProducts, ...]
    """The products that the sentence last named, or else goes on to."""
    counts: frozenset[int]
    """The counts in its clause. `lead_counts` are all since the previous amount."""
    lead_counts: frozenset[int]
    is_item: bool = False
    """Its sentence is a line of a list, with one product and only that one's prices."""

    @property
    def since(self) -> int:
        """Where its `lead` starts."""
        return self.start - len(self.lead)


def meant_by(names: Iterable[NamedProducts]) -> frozenset[str]:
    return frozenset().union(*(each.products for each in names))


def mentions(catalogue: Catalogue, text: str, in_play: Container[str] = ()) -> list[NameMatch]:
    """The names in a text. A bare edition, as 直播 is of 5G备份 直播版, names only what is in play."""
    return [
        match
        for match in names_of(catalogue).find(text)
        if not (match.specific and not match.exact and _BARE_EDITION.fullmatch(text, match.start, match.end))
        or any(product.name in in_play for product in match.products)
    ]


def _by_last_word(
    text: str, in_play: Collection[str], named: Sequence[NamedProducts]
) -> Iterator[NamedProducts]:
    """A product in play may be called by its last word alone, as 高清摄像头 枪机 is."""
    words = {name: folded(name).partition(" ")[2] for name in in_play}
    for word in filter(_LAST_WORD.fullmatch, set(words.values())):
        products = frozenset(name for name in words if words[name] == word)
        for match in re.finditer(word, text):
            if not any(each.start < match.end() and match.start() < each.end for each in named):
                yield NamedProducts(*match.span(), products, specific=False)


def statement_of(
    sentence: str, catalogue: Catalogue, cues: ClaimCues, in_play: Collection[str] = ()
) -> Statement:
    text = plain = folded(sentence)
    names = []
    for match in mentions(catalogue, plain, in_play):
        if cues.subjects.feature.fullmatch(plain, match.start, match.end):
            having = (each for each in catalogue.products if cues.subjects.feature.search(each.name.lower()))
            match = match._replace(products=tuple(having), specific=False)
        products = frozenset(product.name for product in match.products)
        names.append(NamedProducts(match.start, match.end, products, match.specific, listed=match.listed))
        if match.specific and match.listed:
            text = text[: match.start] + NAME * (match.end - match.start) + text[match.end :]
    names += list(_by_last_word(text, in_play, names))
    found = quantities(text)
    for each in found:
        measured = _MEASURED.search(text[: each.start]) or re.match("的?[上下][行传]", text[each.end :])
        inside = any(name.start <= each.start < name.end for name in names)
        if not (measured or inside or _is_a_term(each, text, cues)) and (size := size_of(each)):
            products = frozenset(product.name for product in with_size(catalogue.products, size))
            noun = bool(cues.subjects.noun_after.match(text, each.end))
            names += [NamedProducts(each.start, each.end, products, noun, not noun)] * bool(products)
    aside = cues.subjects.aside_before
    counts = {each.end: int(each.upper) for each in found if each.dimension == "count"}
    names = [
        each._replace(aside=bool(aside.search(text[: each.start])), quantity=counts.get(each.start))
        for each in sorted(names)
    ]
    for at, (one, other) in enumerate(pairwise(names), 1):
        joined = not one.aside and cues.subjects.joining.fullmatch(text, one.end, other.start)
        served = cues.subjects.served.search(f"{text[one.end : other.start]}¦{text[other.end :]}")
        line = any(each.category == LINE for each in map(catalogue.get, other.products) if each)
        sped_up = not (other.specific or joined) and cues.subjects.speed_after.match(text, other.end)
        passing = bool(sped_up or (served and not line))
        names[at] = other._replace(joined=bool(joined), aside=other.aside or passing)
    return Statement(text, tuple(names), tuple(found))


def _is_a_term(quantity: Quantity, text: str, cues: ClaimCues) -> bool:
    """The year of 签一年 or 一年多少 is not the size of a product that stores for 365 days."""
    in_days = re.search("天|day", quantity.unit)
    kept = cues.promises.kept_for.search(text[: quantity.start])
    return quantity.dimension == "duration" and not (in_days or kept)


def amounts_in(statement: Statement, sums: Mapping[int, list[Addend]], cues: ClaimCues) -> list[AmountClaim]:
    text, spans = statement.text, list(_amounts(statement, sums, cues))
    claims, cut = [], 0
    nearby: list[NamedProducts] = []
    for index, span in enumerate(spans):
        (start, end), values = span[:2], span[2:]
        following = spans[index + 1][0] if index + 1 < len(spans) else len(text)
        first, last = statement.clause(start, end)
        first, last = min(max(first, cut), start), max(min(last, following), end)
        months, once, taken = _period(text[first:start], text[end:last], cues, ends=last < following)
        own = statement.names_in(first, start)
        led_to = cues.subjects.leads_to.match(text, end + taken)
        ahead = [each for each in statement.names if led_to and each.start == led_to.end()]
        nearby = ahead or [each for each in statement.names_in(cut, start) if not each.aside] or nearby
        owners = tuple(ahead or (each for each in own if not each.aside))
        words = text, text[cut:start], text[first:start], text[end:last]
        counts = statement.counts_in(first, start), statement.counts_in(cut, start)
        claims.append(AmountClaim(start, end, *values, *words, months, once, owners, tuple(nearby), *counts))
        cut = ahead[0].end if ahead and ahead[0].end <= following else end + taken
    return _itemised(statement, claims, cues) or _paired(statement, claims, cues)


def names_a_price(text: str, catalogue: Catalogue, cues: ClaimCues) -> bool:
    """Whether it has an amount or a discount."""
    statement = statement_of(text, catalogue, cues)
    return any(x.dimension == "discount" or _is_money(statement, x, cues) for x in statement.quantities)


def _amounts(
    statement: Statement, sums: Mapping[int, list[Addend]], cues: ClaimCues
) -> Iterator[tuple[int, int, Decimal, Decimal, list[Addend] | None]]:
    """Both ends of a range are amounts."""
    for each in statement.quantities:
        worked = [at for at in sums if each.start <= at < each.end]
        if not worked and not _is_money(statement, each, cues):
            continue
        if each.lower is None:
            addends = sums[worked[0]] if worked else None
            yield each.start, each.end, abs(each.amount), abs(exact(each.upper)), addends
            continue
        for part in numerals(statement.text[each.start : each.end]):
            value, at = exact(part.value), each.start + part.start
            yield each.start, each.end, value, value, sums.get(at)


def _is_money(statement: Statement, quantity: Quantity, cues: ClaimCues) -> bool:
    before, after = statement.around(quantity.start, quantity.end)
    written, money = statement.text[quantity.start : quantity.end], cues.money
    if money.vague_before.search(before) or money.never.match(written + after):
        return False
    if money.parts.search(f"{before}¦{written}{after}"):
        return False
    if quantity.dimension in ("money", "foreign_money") and (
        quantity.unit or money.currency_before.search(before)
    ):
        return True
    if quantity.dimension not in ("number", "money") or money.label_before.search(before):
        return False
    priced = quantity.dimension == "money" or money.price_before.search(before)
    least = 5 if priced else _LEAST_BARE_AMOUNT
    return least <= quantity.value < _MOST_BARE_AMOUNT and bool(money.bare_after.match(after))


def _period(before: str, after: str, cues: ClaimCues, ends: bool) -> tuple[Decimal | None, bool, int]:
    """The months that an amount pays for, whether a one-off fee is in it, and how much of `after` says so."""
    periods = cues.periods
    before = periods.ignored.sub(lambda match: " " * len(match[0]), before)
    said = [(m.end(), len(m[0]), n) for n, cue in periods.before.items() for m in cue.finditer(before)]
    once = any(months == 0 for *_, months in said)
    for months, cue in periods.after.items():
        if match := cue.match(after + "。" * ends):
            return _months(months), once or not months, min(match.end(), len(after))
    nearest = max((each for each in said if each[-1]), default=None)
    return _months(nearest[-1]) if nearest else None, once, 0


def _months(months: float) -> Decimal | None:
    return None if not months else exact(months) if months >= 1 else A_DAY


def _itemised(statement: Statement, claims: list[AmountClaim], cues: ClaimCues) -> list[AmountClaim]:
    """The claims of a line such as 枪机×10台：一次性2300元, which are all that product's. Else none."""
    names = statement.names_in(0, claims[-1].start) if claims else []
    if len(names) != 1 or names[0].by_size or names[0].end > claims[0].start:
        return []
    text, (name,) = statement.text, names
    heading = cues.subjects.item.match(text[: name.start] + NAME + text[name.end : claims[0].start])
    leads = [heading.string[heading.end() :], *(each.lead for each in claims[1:])] if heading else []
    if not leads or not all(map(cues.subjects.is_plain, leads)):
        return []
    return [replace(each, own=(name,), is_item=True) for each in claims]


def _paired(statement: Statement, claims: list[AmountClaim], cues: ClaimCues) -> list[AmountClaim]:
    """In "A and B cost 1 and 2 respectively" each amount has its own product; in "both cost 1", all do."""
    if word := cues.subjects.in_order.search(statement.text):
        names = statement.names_in(0, word.start())
        if len(names) == len(claims) > 1:
            return [replace(x, own=(name,), nearby=(name,)) for x, name in zip(claims, names, strict=True)]
    paired = []
    for claim in claims:
        names = [each for each in claim.nearby if each.specific and cues.subjects.alike.search(claim.lead)]
        apart = [replace(claim, addends=None, own=(name,), nearby=(name,)) for name in names]
        paired += apart if len(apart) > 1 else [claim]
    return paired

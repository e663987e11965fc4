"""Reads a sentence for its quantities and the products that it names."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import NameMatch, names_of, size_of, with_size
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.reply.guard.cues import NAME, ClaimCues
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.quantities import Quantity, quantities

_CLAUSE_END = re.compile(r"[，;。!?\n]|,(?!\d{3})|——")
_MEASURED = re.compile(r"(?:[上下][行传]|link|load)[^，,\d]{0,6}\Z")
_BARE_EDITION = re.compile(f"[{HAN}]{{2}}|\\d+[个路]")
_LAST_WORD = re.compile(f"[{HAN}]{{2,}}")
_COUNTED = re.compile(r"[\d一二两三四五六七八九十百]+[户席床场桌班]|(?<=[×x*])\d+(?![\d.元])")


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
    included: bool = False
    """It is said to come with something else, so it may have no price of its own."""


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


def _by_common_word(
    text: str, in_play: Sequence[Product], named: Sequence[NamedProducts], cues: ClaimCues
) -> Iterator[NamedProducts]:
    """A product in play may be called by its category, or by its last word, as 高清摄像头 枪机 is."""
    meant: dict[str, set[str]] = defaultdict(set)
    for product in in_play:
        if _LAST_WORD.fullmatch(word := folded(product.name).partition(" ")[2]):
            meant[word].add(product.name)
        if cue := cues.subjects.categories.get(product.category or ""):
            meant[cue.pattern].add(product.name)
    for word, products in meant.items():
        for match in re.finditer(word, text):
            if not any(each.start < match.end() and match.start() < each.end for each in named):
                yield NamedProducts(*match.span(), frozenset(products), specific=False)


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
    at_hand = map(catalogue.get, {*in_play, *meant_by(each for each in names if each.specific)})
    names += list(_by_common_word(text, list(filter(None, at_hand)), names, cues))
    found = quantities(text)
    for each in found:
        measured = _MEASURED.search(text[: each.start]) or re.match("的?[上下][行传]", text[each.end :])
        inside = any(name.start <= each.start < name.end for name in names)
        stored = re.search("天|day", each.unit) or cues.promises.kept_for.search(text, 0, each.start)
        is_a_term = each.dimension == "duration" and not stored  # 签一年 names no storage for 365 days.
        if not (measured or inside or is_a_term) and (size := size_of(each)):
            products = frozenset(product.name for product in with_size(catalogue.products, size))
            noun = bool(cues.subjects.noun_after.match(text, each.end))
            names += [NamedProducts(each.start, each.end, products, noun, not noun)] * bool(products)
    counts = {each.end: int(each.upper) for each in found if each.dimension == "count"}
    names = [
        each._replace(
            aside=bool(cues.subjects.aside_before.search(text, 0, each.start)),
            included=bool(cues.subjects.included_before.search(text, 0, each.start)),
            quantity=counts.get(each.start),
        )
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

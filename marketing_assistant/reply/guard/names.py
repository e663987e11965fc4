"""Which products a sentence speaks of: by full name, by part of one, or by a name that none has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue, price_order
from marketing_assistant.catalog.product import Product
from marketing_assistant.reply.guard.amounts import numbers
from marketing_assistant.reply.guard.cues import NAME, Cues, around, normal

MAX_CANDIDATES = 30
"""A partial name stands for at most this many products, the cheapest first."""
Grade = Literal["word", "ending", "beginning", "size"]


class Mention(NamedTuple):
    start: int
    end: int
    products: frozenset[str]
    """Those that it may mean. None for an invented name."""
    vague: bool = False
    """A kind of product and not a name, which binds only its own clause."""


class _Piece(NamedTuple):
    start: int
    end: int
    grade: Grade
    key: str


class _Index:
    """A catalogue's names as normal text spells them, whole and in pieces."""

    def __init__(self, catalogue: Catalogue) -> None:
        products = sorted(catalogue.products, key=price_order)
        names = normal("\n".join(" ".join(product.name.split()) for product in products)).splitlines()
        spelled = dict(zip(names, products, strict=False))
        self.rank = {product.name: rank for rank, product in enumerate(products)}
        self.real_names = {name: product.name for name, product in spelled.items()}
        self.whole = Catalogue(Product(name=name) for name in spelled)
        self.holders: dict[str, set[str]] = defaultdict(set)
        self.grades: dict[str, Grade] = {}
        self.words: dict[str, list[str]] = {}
        for name, product in spelled.items():
            for size in re.findall(r"\d+(?:[mg]|天)", name):
                self.holders[size].add(product.name)
            self.words[product.name] = re.findall(r"[^\W\d]{2,}", re.sub(r"\d+(?:[a-z]+|天)?", " ", name))
            for word in self.words[product.name]:
                self._add(word, product.name)

    def _add(self, word: str, product: str) -> None:
        self.holders[word].add(product)
        self.grades[word] = "beginning" if word.isascii() else "word"
        if not word.isascii():
            for ending in (word[at:] for at in range(1, len(word) - 1)):
                self.holders[ending].add(product)
                self.grades.setdefault(ending, "ending")
            self.holders[word[:2]].add(product)
            self.grades.setdefault(word[:2], "beginning")


@lru_cache(maxsize=4)
def _index(catalogue: Catalogue) -> _Index:
    return _Index(catalogue)


class Names:
    """Finds mentions. A partial name means a product already in play where one fits."""

    def __init__(self, catalogue: Catalogue, cues: Cues, in_play: Iterable[str]) -> None:
        self.index, self.cues, self.in_play = _index(catalogue), cues, set(in_play)

    def find(self, text: str) -> tuple[str, list[Mention]]:
        """The text with its names masked, and the mentions in order."""
        found = []
        for start, end, product in self.index.whole.named_in(text):
            found.append(Mention(start, end, frozenset({self.index.real_names[product.name]})))
            self.in_play |= found[-1].products
        text = _masked(text, found)
        partial = [mention for run in self._runs(text) if (mention := self._meant(text, run))]
        for match in self.cues.names.invented.finditer(text):
            if not any(self.index.grades.get(match[0][:length]) for length in range(2, len(match[0]) + 1)):
                partial = [each for each in partial if each.end < match.start() or each.start > match.end()]
                partial.append(Mention(*match.span(), frozenset()))
        return _masked(text, (each for each in partial if not each.vague)), sorted(found + partial)

    def _runs(self, text: str) -> Iterator[list[_Piece]]:
        """Pieces of names that stand together."""
        run: list[_Piece] = []
        for piece in sorted([*self._words(text), *self._sizes(text)]):
            if run and (
                not self.cues.names.filler.fullmatch(text[run[-1].end : piece.start])
                or (piece.grade == "size" and any(each.grade == "size" for each in run))
            ):
                yield run
                run = []
            run.append(piece)
        if run:
            yield run

    def _words(self, text: str) -> Iterator[_Piece]:
        at, aliases = 0, self.cues.names.aliases
        while at < len(text):
            for end in range(min(at + 16, len(text)), at + 1, -1):
                key = aliases.get(text[at:end], text[at:end])
                if key in self.index.grades and not (_inside_word(text, at) or _inside_word(text, end)):
                    yield _Piece(at, end, self.index.grades[key], key)
                    at = end - 1
                    break
            at += 1

    def _sizes(self, text: str) -> Iterator[_Piece]:
        cues = self.cues.names
        for start, end, value in numbers(text, self.cues):
            for unit, cue in cues.sizes.items():
                if found := cue.search(text[end : end + 8]):
                    before, after = around(text, start, end + found.end())
                    if not (cues.spec_before.search(before) or cues.spec_after.search(after)):
                        yield _Piece(start, end + found.end(), "size", f"{value}{unit}")

    def _meant(self, text: str, run: list[_Piece]) -> Mention | None:
        start, end, grades = run[0].start, run[-1].end, {piece.grade for piece in run}
        holders = [self.index.holders.get(piece.key, set()) for piece in run]
        fits = set.intersection(*holders)
        before, after = around(text, start, end)
        if grades == {"size"} and not self.cues.names.noun_after.search(after):
            near = fits & self.in_play or self._siblings(fits)
            return Mention(start, end, self._few(near)) if near else None
        if "size" in grades:
            near = set() if "word" in grades else fits & self.in_play or self._siblings(fits)
            return Mention(start, end, self._few(near or fits))
        if grades == {"beginning"} and (len(run) == 1 or not fits):
            return None
        fits = fits or holders[-1]
        if len(fits) == 1 and "word" in grades:
            return Mention(start, end, frozenset(fits))
        if not self.cues.range.search(before + after):
            fits = fits & self.in_play or (fits if "word" in grades else set())
        return Mention(start, end, self._few(fits), vague=not (fits and "word" in grades))

    def _siblings(self, names: set[str]) -> set[str]:
        """Those that differ only in size from a product in play."""
        families = [self.index.words.get(name) for name in self.in_play]
        return {name for name in names if self.index.words[name] in families}

    def _few(self, names: set[str]) -> frozenset[str]:
        return frozenset(sorted(names, key=self.index.rank.__getitem__)[:MAX_CANDIDATES])


def _inside_word(text: str, at: int) -> bool:
    return at > 0 and bool(re.fullmatch("[a-z]{2}", text[at - 1 : at + 1]))


def _masked(text: str, mentions: Iterable[Mention]) -> str:
    for start, end, *_ in mentions:
        text = text[:start] + NAME * (end - start) + text[end:]
    return text

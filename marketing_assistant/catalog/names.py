"""Finds products in text by their full, partial or reordered names: 高密版, IP包, 100M专线."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.text.normalise import fold_with_origins, folded
from marketing_assistant.text.quantities import Quantity, quantities

Size = tuple[str, float]
"""A speed or a duration in a name: ("speed", 200) for 200M."""

_LONGEST_PIECE = 24
_SHORTEST_NAME = 4
"""So many characters that fit one product alone name it, even with no size: 全光套餐."""
_WORDS = re.compile(r"[^\W_]+(?:[+.][^\W_]*)*")
_LETTER = re.compile(r"[^\W_]|[+.，。;!?\n、]")
_BETWEEN_PIECES = re.compile(r"[ ()\[\]【】\-·]*(?:的|那[个款条档种]|这[个款条档种])?[ (]*")
_EDITION = re.compile(r"(?<=..)[版型款]$")


class NameMatch(NamedTuple):
    start: int
    end: int
    products: tuple[Product, ...]
    """Every product that the words may mean, cheapest first."""
    exact: bool = False
    """The words are one product's whole name, in its own order."""
    specific: bool = False
    """The words have a size or an edition, or fit only one product. 专线 alone is not specific."""
    listed: bool = True
    """False where the family lacks that size, as in 直播宽带80M. `products` is then the family."""


class _Piece(NamedTuple):
    start: int
    end: int
    holders: frozenset[int]
    kind: str
    """`name`, `ending`, `beginning`, `edition` or `size`. A beginning or a size names nothing by itself."""
    alone: frozenset[int] = frozenset()
    """The holders whose family ends so (专线 alone is a line, not 专线固定IP包), or that have such a size."""


def size_of(quantity: Quantity) -> Size | None:
    return (quantity.dimension, quantity.value) if quantity.dimension in ("speed", "duration") else None


def _key(text: str) -> str:
    return "".join(_WORDS.findall(text)).rstrip(".")


def _cuts(word: str) -> list[int]:
    """Where a word may be cut: anywhere but inside an English word or a number."""
    return [at for at in range(1, len(word)) if not word[at - 1 : at + 1].isascii()]


@lru_cache(maxsize=20_000)
def name_parts(name: str) -> tuple[tuple[str, ...], tuple[Size, ...]]:
    """A name's folded words, its family first, and its sizes."""
    text = folded(name)
    sized = [(each, size) for each in quantities(text) if (size := size_of(each))]
    for each, _ in sized:
        text = text[: each.start] + " " * (each.end - each.start) + text[each.end :]
    return tuple(_WORDS.findall(text)), tuple(size for _, size in sized)


class ProductNames:
    """An index of one catalogue. Use `names_of`, which builds it once."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._products = catalogue.shelf()
        pieces: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        sizes: dict[Size, set[int]] = defaultdict(set)
        families: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for number, product in enumerate(self._products):
            words, own_sizes = name_parts(product.name)
            pieces[_key(folded(product.name))]["name"].add(number)
            families[words].add(number)
            for size in own_sizes:
                sizes[size].add(number)
        for words, numbers in families.items():
            for key, kind in _partial_keys(words):
                pieces[key][kind] |= numbers
        self._pieces, self._sizes = dict(pieces), dict(sizes)
        self._sized = {
            dimension: frozenset().union(*(held for size, held in sizes.items() if size[0] == dimension))
            for dimension in ("speed", "duration")
        }
        self._lengths: dict[str, list[int]] = defaultdict(list)
        for first, length in sorted({(key[:2], len(key)) for key in pieces if len(key) > 1}, reverse=True):
            self._lengths[first].append(length)

    def find(self, text: str) -> list[NameMatch]:
        """Every mention, in order, with positions in the text as given. It takes time linear in the text."""
        source = fold_with_origins(text)
        groups: list[list[_Piece]] = []
        for piece in self._pieces_in(source.text):
            if groups and self._continues(source.text, groups[-1], piece):
                groups[-1].append(piece)
            else:
                groups.append([piece])
        found = []
        for match in filter(None, map(self._match, groups)):
            start, end = source.origins[match.start], source.origins[match.end - 1] + 1
            closing = text[end : end + 1] in tuple(")）】]") and bool(
                re.search(r"[(（【\[]", text[start:end])
            )
            found.append(match._replace(start=start, end=end + closing))
        return found

    def candidates(self, name: str) -> tuple[Product, ...]:
        """The products that a name alone, such as a model reports, may mean."""
        best = max(self.find(name), key=lambda match: match.end - match.start, default=None)
        return best.products if best and best.listed else ()

    def _pieces_in(self, text: str) -> list[_Piece]:
        places = [letter.start() for letter in _LETTER.finditer(text)]
        key = "".join(text[at] for at in places)
        figures = quantities(text)
        sizes = {each.start: (each.end, size) for each in figures if (size := size_of(each))}
        bare = {
            each.start: (each.end, ("speed", each.value)) for each in figures if each.dimension == "number"
        }
        found: list[_Piece] = []
        at = 0
        while at < len(key):
            start = places[at]
            piece = next(self._words_at(text, key, places, at), None)
            if found and found[-1].end == start and found[-1].kind == "beginning" and start in bare:
                sizes[start] = bare[start]  # 商铺300
            if start in sizes and (piece is None or (piece.kind != "name" and piece.end <= sizes[start][0])):
                end, size = sizes[start]
                if size[0] == "speed" or size in self._sizes or text[end - 1] == "天":
                    piece = _Piece(
                        start, end, frozenset(self._sizes.get(size, ())), "size", self._sized[size[0]]
                    )
            if piece:
                found.append(piece)
            at += 1
            while piece and at < len(key) and places[at] < piece.end:
                at += 1
        return found

    def _words_at(self, text: str, key: str, places: list[int], at: int) -> Iterator[_Piece]:
        for length in self._lengths.get(key[at : at + 2], ()):
            kinds = self._pieces.get(key[at : at + length]) if at + length <= len(key) else None
            if kinds is None:
                continue
            start, end = places[at], places[at + length - 1] + 1
            if not any(re.fullmatch(r"\d\d|[a-z]{2}", text[max(0, n - 1) : n + 1]) for n in (start, end)):
                kind = next(kind for kind in ("name", "ending", "edition", "beginning") if kind in kinds)
                holders = kinds[kind] if kind == "name" else set().union(*kinds.values())
                alone = kinds["ending"] if kind == "ending" else holders
                yield _Piece(start, end, frozenset(holders), kind, frozenset(alone))

    def _continues(self, text: str, group: list[_Piece], piece: _Piece) -> bool:
        """Whether the piece is more of the same name. A line has no days in its name, so 专线3天 is none."""
        pieces = (*group, piece)
        kinds = [each.kind for each in pieces]
        if not _BETWEEN_PIECES.fullmatch(text, group[-1].end, piece.start) or "name" in kinds:
            return False
        fitting = (each.alone if each.kind == "size" else each.holders for each in pieces)
        return kinds.count("size") < 2 and bool(frozenset.intersection(*fitting))

    def _match(self, group: list[_Piece]) -> NameMatch | None:
        kinds = [piece.kind for piece in group]
        if set(kinds) == {"size"} or set(kinds) == {"beginning"}:
            return None
        family = frozenset.intersection(*(piece.holders for piece in group if piece.kind != "size"))
        endings = [piece.alone for piece in group if piece.kind == "ending"]
        family = family & endings[-1] or family if endings else family
        sized = family.intersection(*(piece.holders for piece in group if piece.kind == "size"))
        if not sized and set(kinds) <= {"size", "beginning"}:
            return None
        is_singled_out = len(family) == 1 and group[-1].end - group[0].start >= _SHORTEST_NAME
        return NameMatch(
            group[0].start,
            group[-1].end,
            tuple(self._products[number] for number in sorted(sized or family)),
            exact=kinds == ["name"],
            specific=is_singled_out or not {"name", "size", "edition"}.isdisjoint(kinds),
            listed=bool(sized),
        )


def _partial_keys(words: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    family, *editions = words or ("",)
    family = family[-_LONGEST_PIECE:]
    yield family, "ending"
    for cut in _cuts(family):
        yield family[cut:], "edition" if _EDITION.search(family[cut:]) else "ending"
        yield family[:cut], "beginning"
    if len(family) == 4:
        yield family[0] + family[2], "beginning"  # 企宽, for 企业宽带
    for edition in editions:
        yield edition, "edition" if len(edition) > 2 and not edition.isdigit() else "beginning"
        if _EDITION.search(edition):
            yield edition[:-1], "edition" if edition[:-1] != "标准" else "beginning"


@lru_cache(maxsize=4)
def names_of(catalogue: Catalogue) -> ProductNames:
    return ProductNames(catalogue)


def with_size(products: Iterable[Product], size: Size) -> tuple[Product, ...]:
    """Those whose name has the size, for words such as 100M的 that leave the family unsaid."""
    return tuple(product for product in products if size in name_parts(product.name)[1])

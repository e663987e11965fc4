"""The titles of a sheet as an outline."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.internal import public_part
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary

_MAX_TITLE = 50
_MAX_DEPTH = 8
_SENTENCE_MARK = re.compile(r"[。；;，,？?！!:：]|\d\s*元|^[-*•]\s")
_NUMBERINGS = tuple(
    re.compile(rf"\s*{pattern}\s*")
    for pattern in (
        r"第([一二三四五六七八九十\d]+)(?:[章节条]|部分)[、:：]?",
        r"([一二三四五六七八九十壹贰叁肆伍陆柒捌玖拾]+)[、.．\s]",
        r"[(（]([一二三四五六七八九十]+)[)）]、?",
        r"\d\d?[.．](\d\d?)(?![\dMG])[、.．]?",
        r"(\d\d?)[、.．-](?!\d)",
        r"[(（]?(\d\d?)[)）]",
        r"(\d\d?) (?![个年天兆元台路条])(?=[一-鿿]{2})",
        r"([①-⑳])",
        r"([A-H])[、.．]",
        r"([Ⅰ-Ⅹ])[、.．]?",
        r"(?:附?表|附件)\s*([一二三四五六七八九十\d]+)[:：、.]?",
    )
)


@dataclass(eq=False)
class SheetSection:
    """The rows under one title."""

    title: str
    parent: "SheetSection | None" = field(default=None, repr=False)
    level: int | None = None
    """Its level, where the document marks it as a heading."""
    numbering: int | None = None
    """The style of its number, which its siblings share."""
    notes: list[str] = field(default_factory=list)
    discounts: list[str] = field(default_factory=list)
    """The rows of a table of discounts by commitment. They are no notes, since they may be internal."""
    children: list["SheetSection"] = field(default_factory=list)
    has_rows: bool = False

    @property
    def outwards(self) -> list["SheetSection"]:
        return [self, *(self.parent.outwards if self.parent else ())]

    @property
    def is_plain(self) -> bool:
        """Whether it has a title that is neither numbered nor marked."""
        return self.parent is not None and self.level is None and self.numbering is None

    def inwards(self) -> Iterator["SheetSection"]:
        yield self
        for child in self.children:
            yield from child.inwards()


def unnumbered(title: str) -> str:
    return next((title[match.end() :] for each in _NUMBERINGS if (match := each.match(title))), title)


def stem(title: str, words: SheetVocabulary) -> str:
    """A title without its numbering and words such as 资费表; empty where nothing else is in it."""
    noise, title = words.words["title_words"], public_part(title, words) or title
    left = noise.sub("", noise.sub("", unnumbered(title[:200])).strip()).strip(" :：-—·")
    return "" if words.says("generic_title", left) else left


def names_a_line(title: str, words: SheetVocabulary) -> bool:
    """Whether a title names a line of its own, as 青禾专线资费 does and 专线月租 does not."""
    label = terms_in(stem(title, words), words).label
    return words.mentions("line", label) and len(words.words["line"].sub("", label).strip()) >= 2


def is_title(text: str, words: SheetVocabulary) -> bool:
    """Whether a line names what follows. One that leads into floor prices governs only the next block."""
    if len(text) > _MAX_TITLE or is_figure(text):
        return False
    if text.endswith((":", "：")) and words.mentions("floor_word", text):
        return False
    bare = re.sub(r"[(（][^()（）]*[)）]|[\s:：]+单位[:：].*", "", unnumbered(text))
    if unnumbered(text) != text and len(bare) <= 20:
        return "。" not in bare[:-1] and not re.search(r"\d\s*元", bare) and not bare.endswith("。")
    return bool(bare) and not _SENTENCE_MARK.search(bare.rstrip(":：") if stem(text, words) else bare)


class Outline:
    """Places each title under the one that it belongs to."""

    def __init__(self, name: str, words: SheetVocabulary) -> None:
        self.current, self._words = SheetSection(name), words

    def open(self, title: str, level: int | None) -> None:
        found = ((style, match[1]) for style, each in enumerate(_NUMBERINGS) if (match := each.match(title)))
        style, number = next(found, (None, ""))
        if level is not None:
            outer = (each for each in self.current.outwards if each.level is not None and each.level < level)
            parent = next(outer, self.current.outwards[-1])
        elif style is not None:
            parent = self._over_numbered(style, number in tuple("一壹1①AⅠ"))
        else:
            parent = self._over_plain(title)
        parent = parent.outwards[-_MAX_DEPTH:][0]
        self.current = SheetSection(title, parent, level, style)
        parent.children.append(self.current)

    def _over_numbered(self, style: int, is_first: bool) -> SheetSection:
        """A number that starts again under a new title makes that title the next product's."""
        current = self.current
        sibling = next((each for each in current.outwards if each.numbering == style), None)
        if sibling is None or sibling.parent is None:
            return current
        if is_first and current.is_plain and not current.has_rows and current.parent:
            current.parent.children.remove(current)
            above = sibling.parent
            current.parent = above.parent if above.is_plain and above.parent else above
            current.parent.children.append(current)
            return current
        return sibling.parent

    def _over_plain(self, title: str) -> SheetSection:
        """Titles nest while nothing stands between them. Otherwise one replaces the last of its kind."""
        current, words = self.current, self._words
        if names_a_line(title, words):
            for each in current.outwards:
                filled = any(inner.has_rows for inner in each.inwards()) if each.is_plain else False
                if each.parent and filled and names_a_line(each.title, words):
                    return each.parent
        if not current.is_plain or current.parent is None:
            return current
        if not current.has_rows:
            return current.parent if current.notes and current.parent.is_plain else current
        own = stem(title, words) and not words.mentions("edition_word", title)
        part = not own or words.mentions("add_on_title", title) or terms_in(title, words).says_when
        return current if part and names_a_line(current.title, words) else current.parent

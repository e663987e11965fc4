"""What the titles and notes around a row say of its product."""

import re
from dataclasses import replace
from functools import cached_property

from marketing_assistant.importing.fields.internal import announces_floors, public_part
from marketing_assistant.importing.fields.terms import NO_TERMS, PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import SheetSection, names_a_line, stem, unnumbered

_UNIT = re.compile(
    r"单位均?[:为是]?(?:人民币)?[万千]?元(?:[/每·]\w{1,4})*|(?:价格|资费|金额)均?[以为按][万千]元(?:/[月年])?"
    r"|(?:价格|资费|金额|以[上下]|表[中内])均?[为是](?:每[月年]|[月年][租费])|(?<=元计,)均?为每[月年]"
)
_ALL_ARE = re.compile(r"(?:以[上下]|上述|[本上下]表|表[中内])\w{0,4}?均?(?:[为是]|适用于)(\w+)")
_LABELLED = re.compile(r"([^\s:：;；,，。(（]{2,8})[:：]\s*([^:：;；。)）]+?)(?=\s+\S+[:：]|[;；。)）]|$)")
_ASIDE = re.compile(r"[(（]([^()（）]*)[)）]")
_MAX_NOTES = 50


class RowContext:
    """The section of a row and those around it. `fallback` names products whose sheet has no title."""

    def __init__(self, section: SheetSection, words: SheetVocabulary, fallback: str = "") -> None:
        self.section, self._words, self._fallback = section, words, fallback
        self.outwards = section.outwards
        self.titles = [each.title for each in self.outwards if each.title]
        self._title = next(iter(self.titles), "")

    @cached_property
    def notes(self) -> list[str]:
        """Its own notes and titles, then those of the sections nearby that hold nothing but notes."""
        own = [text for each in self.outwards for text in (each.title, *each.notes[:_MAX_NOTES])]
        beside = (
            inner
            for child in self.scope.children[:_MAX_NOTES]
            if not any(each.has_rows for each in child.inwards()) and not self.is_apart(child)
            for inner in child.inwards()
        )
        return [text[:500] for text in (*own, *(note for each in beside for note in each.notes[:_MAX_NOTES]))]

    @cached_property
    def footnotes(self) -> list[str]:
        """`notes`, and those at the foot of the product's tariff or of the sheet."""
        last = [self.scope, self.outwards[-1]]
        for at, each in enumerate(last):
            while each.children:
                last[at] = each = each.children[-1]
        foot = [note[:500] for note in last[0].notes[:_MAX_NOTES] if not self.is_apart(last[0])]
        foot += [
            note for note in last[1].notes[:_MAX_NOTES] if self._words.mentions("whole_sheet", note[:40])
        ]
        return list(dict.fromkeys((*self.notes, *foot)))

    @cached_property
    def _labelled(self) -> dict[str | None, str]:
        pairs = [pair for text in self.notes for pair in _LABELLED.findall(text)]
        meanings = ((self._words.meaning(label), value) for label, value in reversed(pairs))
        return {meaning.field: value for meaning, value in meanings if meaning.listed}

    def stated(self, field: str) -> str:
        """The nearest note such as 适用场景：直播."""
        return self._labelled.get(field, "")

    @cached_property
    def terms(self) -> PriceTerms:
        """What a unit note and the titles say of every price here. The nearest stands."""
        terms = NO_TERMS
        for each in reversed(self.outwards):
            said = terms_in(unnumbered(each.title), self._words)
            inner = each.parent is not None and each is not self.scope and not said.label
            level = said.level if inner and said.level in ("list", "offer") else None
            terms = replace(said, level=level, label="", size="", span=None, taxed=None).over(terms)
        general = (note for note in self.footnotes if self._words.mentions("whole_sheet", note[:40]))
        notes = [fold(note) for note in (*self.notes, *general)]
        for said in (terms_in(text, self._words) for note in notes for text in _ALL_ARE.findall(note)):
            if not (said.label or said.size or said.level):
                terms = terms.over(PriceTerms(commitment=said.commitment, regions=said.regions))
        if units := next(filter(None, map(_UNIT.findall, notes)), None):
            noted = replace(terms_in(",".join(units), self._words), label="", level=None)
            own = terms_in(unnumbered(self._title), self._words).period
            nearer = any(_UNIT.search(fold(note[:500])) for note in self.section.notes)
            terms = replace(noted, period=noted.period if nearer or not own else own).over(terms)
        return terms

    @cached_property
    def conditions(self) -> PriceTerms:
        """`terms` without the period, which a column's own words may overrule."""
        return replace(self.terms, period=None)

    @cached_property
    def scope(self) -> SheetSection:
        """The section whose title names the product: the nearest that names a line, or else the outermost."""
        titled = [each for each in self.outwards[:-1] if stem(each.title, self._words)]
        named = (each for each in titled if names_a_line(each.title, self._words) and not self._adds(each))
        outermost = titled[-1] if titled and titled[-1].numbering is None else self.outwards[-1]
        return next(named, outermost)

    @cached_property
    def _inner(self) -> list[SheetSection]:
        return self.outwards[: self.outwards.index(self.scope)][::-1]

    def is_apart(self, section: SheetSection) -> bool:
        """Whether a section is part of another line's tariff."""
        return any(
            names_a_line(each.title, self._words) for each in section.outwards if each not in self.outwards
        )

    def _adds(self, section: SheetSection) -> bool:
        title, words = section.title, self._words
        return words.mentions("add_on_title", _ASIDE.sub("", title)) or words.mentions("on_top_of", title)

    @cached_property
    def family(self) -> str:
        """The name that tiers go by where the table has no column for it."""
        words = self._words
        if stated := self.stated("name"):
            return stated
        name = stem(self.scope.title, words)
        for aside in _ASIDE.finditer(name):
            if words.mentions("line", aside[1]) and not words.mentions("line", name.replace(aside[0], "")):
                return aside[1]
            if re.search("[和及与、/]", aside[1]):
                name = stem(name.replace(aside[0], ""), words)
        if names_a_line(name, words):
            return name
        if self.scope.parent is None and (not name or names_a_line(self._fallback, words)):
            name = self._fallback
        inner = (stem(each.title, words) for each in (*self._inner, self.outwards[-1]))
        kinds = (each for each in inner if words.mentions("line", each) and each not in name)
        kind = next((each for each in kinds if not words.mentions("line", name)), "")
        return f"{name} {kind if terms_in(kind, words).label else ''}".strip() or self.heading

    @cached_property
    def heading(self) -> str:
        """The nearest title's own words."""
        return next(filter(None, (stem(title, self._words) for title in self.titles)), "")

    @cached_property
    def labels(self) -> list[str]:
        """The words of the titles below the product's, and of the sheet's name, which may be editions."""
        titles = (each.title for each in (self.outwards[-1], *self._inner) if each is not self.scope)
        found = (terms_in(unnumbered(title), self._words).label for title in titles)
        return [label for label in found if not self._words.says("generic_title", label)]

    @cached_property
    def is_add_on(self) -> bool:
        """Whether the nearest title that says either is over extras, and not over lines."""
        for each in self.outwards:
            if self._adds(each) or names_a_line(each.title, self._words):
                return self._adds(each) and not re.search("(专线|宽带|套餐)[及与和]", each.title)
        return False

    @cached_property
    def is_internal(self) -> bool:
        return any(
            announces_floors(each.title, self._words) and not self._keeps_internal_apart(each)
            for each in self.outwards
        )

    def _keeps_internal_apart(self, section: SheetSection) -> bool:
        """Whether a title also names public prices, and all that is internal has a later title of its own."""
        words = self._words
        if not public_part(section.title, words):
            return False
        every = list(self.outwards[-1].inwards())
        later = (each for each in every[every.index(section) + 1 :] if not public_part(each.title, words))
        own = [each.title for each in later if announces_floors(each.title, words)]
        kinds = (kind for kind in ("floor_word", "approval") if words.mentions(kind, section.title))
        return all(any(words.mentions(kind, title) for title in own) for kind in kinds)

    def is_headed(self, word: str) -> bool:
        """Whether its own title has this word, or the sheet's name, or a title that only groups others."""
        grouping = (each.title for each in self.outwards if not each.has_rows or each.parent is None)
        return any(self._words.mentions(word, title) for title in (self._title, *grouping))

    def is_under(self, word: str) -> bool:
        """Whether a title below the product's has this word."""
        return any(self._words.mentions(word, each.title) for each in self._inner or [self.section])

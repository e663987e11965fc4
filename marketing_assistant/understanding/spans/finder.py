"""Finds a message's spans. The more particular kinds claim their words first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from marketing_assistant.catalog.names import NameMatch, name_parts
from marketing_assistant.catalog.product import LINE
from marketing_assistant.text.dates import dates
from marketing_assistant.text.quantities import Quantity, quantities
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

CLAIMED = "\0"
_LONGEST_CUE = 8
_FREE_RUN = re.compile(f"[^{CLAIMED}]+")


def find_spans(text: str, words: Vocabulary, names: Sequence[NameMatch], today: date) -> list[Span]:
    """The spans of a normalised text, in order."""
    found, free = _claimed(_products(text, words, names), text)
    cues = list(_cues(free, words))
    worded, free = _claimed((*_listed(free, words), *_phrases(free, words, cues)), free)
    mentions = dates(words["idiom"].sub(_blank, free), today)
    days, free = _claimed(
        (Span(d.start, d.end, "date", text[d.start : d.end], date=d) for d in mentions), free
    )
    figures = quantities(words["idiom"].sub(_blank, _without_noise(free, words)))
    measured, free = _claimed((_measured(text, each, words) for each in figures), free)
    counters = {span.end for span in (*measured, *worded) if span.type in ("count", "number", "per")}
    things = _things(free, words, cues, names, counters)
    return sorted((*found, *worded, *days, *measured, *things), key=lambda span: span.start)


def _blank(match: re.Match[str]) -> str:
    return CLAIMED * len(match[0])


def _without_noise(text: str, words: Vocabulary) -> str:
    """Blanks the figures that size nothing. 12台收银机 is kept where a team's scenario counts tills."""

    def is_counted(said: str) -> bool:
        noun = re.sub("^.*台", "", said)
        return noun != said and any(slot.nouns.fullmatch(noun) for slot in words.slots)

    return words["noise"].sub(lambda match: match[0] if is_counted(match[0]) else _blank(match), text)


def _claimed(spans: Iterable[Span], free: str) -> tuple[list[Span], str]:
    """The spans whose words are free, the earlier one winning, and the text that is free after them."""
    kept, letters = [], list(free)
    for span in spans:
        if CLAIMED not in letters[span.start : span.end]:
            kept.append(span)
            letters[span.start : span.end] = CLAIMED * (span.end - span.start)
    return kept, "".join(letters)


def _products(text: str, words: Vocabulary, names: Sequence[NameMatch]) -> Iterator[Span]:
    """One product's name. 100M专线 and 云存储30天 are left alone, since needs are said in those words too."""
    for name in names:
        said = text[name.start : name.end]
        family, sizes = name_parts(said)
        rest = "".join(family).replace("的", "")
        plain = any(each.cues.fullmatch(rest) for each in words.scenarios.values())
        is_a_shop = text.startswith("店", name.end)  # 旗舰店
        if name.specific and not (plain or is_a_shop) and all(dimension == "speed" for dimension, _ in sizes):
            yield Span(name.start, name.end, "product", said, name=name)


def _cues(text: str, words: Vocabulary) -> Iterator[Span]:
    for intent, scenario in words.scenarios.items():
        if cues := list(scenario.cues.finditer(text)):
            missed = {at for miss in scenario.near_misses.finditer(text) for at in range(*miss.span())}
            kind = "line" if scenario.line else "use"
            yield from (Span(*c.span(), kind, c[0], intent=intent) for c in cues if c.start() not in missed)


def _phrases(text: str, words: Vocabulary, cues: Sequence[Span]) -> list[Span]:
    """Values that are given in words. One that runs into a cue, as 没装过宽带 does, stops before it."""
    starts = {cue.start for cue in cues}
    found = []
    for slot in words.slots:
        for value, pattern in slot.phrases:
            for match in pattern.finditer(text):
                end = next((at for at in range(match.start() + 1, match.end()) if at in starts), match.end())
                start = next((c.end for c in cues if c.start == match.start() and c.end < end), match.start())
                if not _is_a_sum(text, match, words):
                    found.append(Span(start, end, "choice", text[start:end], value=value, slots=(slot,)))
    return sorted(found, key=lambda span: (span.start, -span.end))


def _is_a_sum(text: str, match: re.Match[str], words: Vocabulary) -> bool:
    """Whether a phrase that is also a numeral, such as 2k or 400万, has the words of a sum around it."""
    if not re.fullmatch(r"[\d一二两三四五八百]+[k万w]?", match[0]):
        return False
    before = text[max(0, match.start() - 10) : match.start()]
    return bool(words["sum_before"].search(before) or words["sum_after"].match(text, match.end()))


def _listed(text: str, words: Vocabulary) -> Iterator[Span]:
    for kind, value, pattern in words.spans:
        for match in pattern.finditer(text):
            yield Span(*match.span(), kind, match[0], value=value)


def _measured(text: str, quantity: Quantity, words: Vocabulary) -> Span:
    """A quantity, with the slots whose measure word it has."""
    start, end, kind = quantity.start, quantity.end, quantity.dimension
    slots = []
    if kind in ("count", "number", "other"):
        at = end - len(quantity.unit)
        for slot in words.slots:
            if unit := slot.units.match(text, at):
                slots.append(slot)
                end, kind = max(end, unit.end()), "count"
    return Span(start, end, kind, text[start:end], quantity, slots=tuple(slots))


def _things(
    free: str, words: Vocabulary, cues: Sequence[Span], names: Sequence[NameMatch], counters: set[int]
) -> list[Span]:
    """Scenario cues, nouns, families and places. Where they overlap they are one span."""
    found = [part for cue in cues if (part := _free_part(cue, free))]
    for slot in words.slots:
        kind = "flag" if slot.slot.kind == "flag" or slot.slot.words.countless else "noun"
        for noun in slot.nouns.finditer(free):
            reach = 3 if noun[0] in "店厂人" else 0
            if len(noun[0]) > 1 or not counters.isdisjoint(range(noun.start() - reach, noun.start() + 1)):
                found.append(Span(*noun.span(), kind, noun[0], slots=(slot,)))
    for category, pattern in words.categories:
        found += [Span(*word.span(), "item", word[0], category=category) for word in pattern.finditer(free)]
    for name in names:
        if part := _free_part(Span(name.start, name.end, "item", "", name=name), free):
            found.append(part)
    found += [Span(*place.span(), "place", place[0]) for place in words["place"].finditer(free)]
    merged: list[Span] = []
    for span in sorted(found, key=lambda each: (each.start, -each.end)):
        if not merged or span.start >= merged[-1].end:
            merged.append(span)
        elif span.end <= merged[-1].end:
            merged[-1] = _joined(merged[-1], span)
        elif span.intent or span.name:
            merged[-1] = _joined(span._replace(start=merged[-1].start), merged[-1])
    return merged


def _free_part(span: Span, free: str) -> Span | None:
    """The longest stretch of a span that nothing has claimed, and no longer than a name is."""
    runs = _FREE_RUN.finditer(free, span.start, span.end)
    run = max(runs, key=lambda each: len(each[0].strip()), default=None)
    if run is None or len(text := run[0].strip(" 的")) < 2:
        return None
    start = free.index(text, run.start())
    end = start + len(text)
    if len(text.encode()) > 3 * _LONGEST_CUE and span.intent:
        start = end - 4
    return span._replace(start=start, end=end, text=free[start:end])


_RANKS = ("place", "noun", "item", "flag", "use", "line")


def _joined(outer: Span, inner: Span) -> Span:
    """A thing inside a longer one lends it its meanings only where it is most of it, or its head."""
    same = (outer.start, outer.end) == (inner.start, inner.end)
    if not same and (outer.type == "flag" or inner.type == "place" or (outer.name and inner.type == "flag")):
        return outer
    slots = inner.slots if inner.end == outer.end or inner.start == outer.start else ()
    kind = outer.type if outer.intent else max(outer.type, inner.type, key=_RANKS.index)
    intent = outer.intent or inner.intent
    if outer.name and not same and outer.name.products[0].category not in (None, LINE) and not outer.intent:
        kind, intent = "item", None
    return outer._replace(
        type=kind,
        intent=intent,
        slots=tuple(dict.fromkeys((*outer.slots, *slots))),
        name=outer.name or inner.name,
        category=outer.category or (inner.category if same or outer.name or not outer.intent else None),
    )

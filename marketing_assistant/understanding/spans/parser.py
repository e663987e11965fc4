"""From what was typed to clauses of tokens, in which each span is a placeholder."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from marketing_assistant.catalog.names import NameMatch, ProductNames
from marketing_assistant.text.normalise import HAN
from marketing_assistant.understanding.spans.finder import find_spans
from marketing_assistant.understanding.spans.normalising import normalised
from marketing_assistant.understanding.spans.span import Clause, Parse, Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

_LONGEST_CLAUSE = 120
"""A longer run of words is cut, which keeps reading linear in the message."""
_BREAK = re.compile(
    rf"""(?P<stop>[。!?;\n]+|\.+(?!\d)|(?<!\d)\.)
       | 、(?=.{{0,4}}[\d一二两三四五六七八九十]) | (?<=[\dm个台人天兆平])、
       | [，,|()【】•·\u2600-\u27bf\U0001f300-\U0001faff]+
       | (?<=[{HAN}])(?<!固定|公网|静态|办公|企业|无线)\ + | \ +(?=[{HAN}]) | (?<=\d)\ +(?=\d)
       | (?<=..)(?=然后|(?<![不要用得有])另外(?!一)|顺便|但是|对了|还有就是
                 |所以|(?<![通说忙顾管看信扛比])不过|而且|结果|你?帮我)
         (?<![你们能请先再烦])
       | (?<=[{HAN}a-z\d][呢吗吧])(?!台)(?=[{HAN}]{{3}})
       | \ (?=(?:and(?!\ a\ half)|but|also|plus|so)\ )""",
    re.VERBOSE,
)
_TAG_QUESTION = re.compile(
    r"(?P<verb>[行中成对能要够好用开送收])不(?P=verb)|[能行中成对够好有要].{0,12}(?<![不就也都还])不$"
)
_TOKEN = re.compile(rf"[a-z]+(?:'[a-z]+)?|\d+|[{HAN}:\"“/=]")


def parse(
    typed: str, words: Vocabulary, names: ProductNames, today: date, pauses: Collection[int] = ()
) -> Parse:
    """A clause also ends at each of the `pauses`, which are positions in the normalised text."""
    source, is_log = normalised(typed, words.spellings)
    text = source.text
    matches = tuple(name for name in names.find(text) if not _is_an_everyday_word(text, name, words))
    spans = find_spans(text, words, matches, today)
    whole = {at for span in spans for at in range(span.start + 1, span.end)}
    whole.update(at for name in matches if name.exact for at in range(name.start + 1, name.end))
    clauses: list[Clause] = []
    at = 0
    for start, end, sentence, asks in _stretches(text, whole, pauses):
        own = []
        while at < len(spans) and spans[at].start < end:
            own.append(spans[at]._replace(clause=len(clauses)))
            at += 1
        tokens, classes = _tokens(text, start, end, own, words)
        if tokens:
            if (tag := _TAG_QUESTION.search(text, start, end)) and "whether" not in dict(classes).values():
                classes = tuple(sorted((*classes, (tag.end() - 1, "whether"))))
            clauses.append(Clause(start, end, sentence, text[start:end], asks, tuple(own), tokens, classes))
    return Parse(source, is_log, tuple(clauses), matches)


def _is_an_everyday_word(text: str, name: NameMatch, words: Vocabulary) -> bool:
    """直播 and 16个 alone name no product, though a catalogue has a 直播版 and an IP包 16个."""
    said = text[name.start : name.end]
    return said == "套餐" or (name.specific and not name.exact and bool(words["everyday"].fullmatch(said)))


def _stretches(text: str, whole: set[int], pauses: Collection[int]) -> Iterator[tuple[int, int, int, bool]]:
    """Each clause's start and end, its sentence, and whether a question mark follows it."""
    start = sentence = 0
    for gap in (*(each for each in _BREAK.finditer(text) if each.start() not in whole), None):
        end = gap.start() if gap else len(text)
        while start < end:
            limit = next(
                (at for at in range(start + 1, min(end, start + _LONGEST_CLAUSE)) if at in pauses), end
            )
            stop = next(at for at in range(min(limit, start + _LONGEST_CLAUSE), end + 1) if at not in whole)
            piece = text[start:stop]
            if piece.strip():
                first = start + len(piece) - len(piece.lstrip())
                yield first, first + len(piece.strip()), sentence, bool(gap and stop == end and "?" in gap[0])
            start = stop
        if gap:
            start, sentence = gap.end(), sentence + bool(gap.groupdict().get("stop"))


def placeholder(span: Span) -> str:
    """What the scorer sees of a span. It names no scenario and no slot, so it holds for a team's own."""
    if span.type in ("noun", "choice", "use") and span.slots:
        slot = span.slots[0]
        if slot.name == "sites":
            return "<place>"
        return f"<{span.type}:{slot.measures}{':now' * slot.present}>"
    return f"<{span.type}>"


def _tokens(
    text: str, start: int, end: int, spans: Sequence[Span], words: Vocabulary
) -> tuple[tuple[tuple[int, str], ...], tuple[tuple[int, str], ...]]:
    tokens, classes = [], []
    for span in (*spans, None):
        stop, taken = span.start if span else end, 0
        for token in _TOKEN.finditer(text, start, stop):
            at, word = token.start(), token[0]
            tokens.append((at, "0" if word.isdigit() else word))
            for known, name in words.class_words.get(word[0], ()) if at >= taken else ():
                if text.startswith(known, at, stop) and (len(known) >= len(word)):
                    classes.append((at, name))
                    taken = at + len(known)
                    break
        if span:
            tokens.append((span.start, placeholder(span)))
            classes.append(tokens[-1])
            start = span.end
    return tuple(tokens), tuple(classes)

"""The places that counts are said of: 后院2个, 前后门各一个, 三个厅每厅4个."""

import re
from collections.abc import Iterator
from itertools import pairwise

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.spans.span import Parse, Span

_JOINING = re.compile("[、，,和跟与及]|还有|加上?(?![工油])")
_SIDE = re.compile("[前后左右东西南北里外内头尾进出首]|上(?=.?下)|(?<=上)下")
_ENDS = re.compile("([两三四])(?:[头端边侧面]|个?角)")
_LONGEST_NAME = 8


def lead_of(parse: Parse, span: Span) -> str:
    """The words before a figure, back to the figure before it or to the start of its clause."""
    clause = parse.clauses[span.clause]
    ends = [each.end for each in clause.spans if each.quantity and each.end <= span.start]
    return parse.text[max([clause.start, *ends]) : span.start]


def place_names(message: LabelledMessage, words: str) -> set[str]:
    """What may name a place in some words. Any two characters may, since no list has every place."""
    parts = message.words["no_place"].split(words)
    return {a + b for part in parts for a, b in pairwise(part) if (a + b).isalpha()}


def main_count(message: LabelledMessage) -> SetSlot | None:
    """The total that the scenario in focus is sized by, as the command that would give it."""
    intent = message.state.focus or ""
    for name in reversed(message.scenarios[intent].ask if intent else ()):
        slot, total = message.scenarios.slots(intent)[name], message.known(intent, name)
        if total and slot.split and slot.kind == "count" and not slot.words.countless:
            return SetSlot(intent=intent, slot=name, value=total)
    return None


def counted_at(message: LabelledMessage, words: str) -> int | None:
    """What an earlier message counted at the places that some words name: 2 for 后院, after 后院2个."""
    names = place_names(message, words)
    for parse in message.earlier:
        leads = {span: lead_of(parse, span) for span in parse.spans if span.type == "count"}
        there = [span for span, lead in leads.items() if names & place_names(message, lead[-_LONGEST_NAME:])]
        if any("每" in leads[span] or message.words["in_all"].search(leads[span]) for span in there):
            return None
        if there:
            return int(sum(span.quantity.upper for span in there if span.quantity))
    return None


def counts_what(message: LabelledMessage, count: Span, mark: Span) -> bool:
    """Whether a count says how many there are of what a 每层 or a 一个棚 is one of."""
    text = message.parse.text
    if count.type != "count" or not count.quantity or count.quantity.upper <= 1 or count.end > mark.start:
        return False
    thing = text[mark.end : mark.end + 1] if mark.text[-1] == "个" else mark.text[-1]
    named = text[count.start : min(count.end + 3, mark.start, message.clause(count).end)]
    lead = lead_of(message.parse, count)
    return thing.isalpha() and thing in named + lead[-1:] * ("每" not in lead)


def listed_before(message: LabelledMessage, mark: Span, start: int) -> list[int]:
    """How many places each item of the list before a 各 stands for: 3 and 1 for 3间教室加前台."""
    clauses, first = message.parse.clauses, mark.clause
    while first and clauses[first - 1].start >= start and _goes_on_from(message, first, mark):
        first -= 1
    start = max(start, clauses[first].start)
    cuts = [match.span() for match in _JOINING.finditer(message.parse.text, start, mark.start)]
    bounds = zip([start, *(end for _, end in cuts)], [*(at for at, _ in cuts), mark.start], strict=True)
    return [number for at, end in bounds for number in _places_in(message, at, end)]


def _goes_on_from(message: LabelledMessage, number: int, mark: Span) -> bool:
    """Whether the list began in the clause before: the two are parted by 、, or this one names nothing."""
    text, (before, clause) = message.parse.text, message.parse.clauses[number - 1 : number + 1]
    is_bare = number == mark.clause and not place_names(message, text[clause.start : mark.start])
    is_a_name = len(before.tokens) == 1 and before.has("<place>")
    return "、" in text[before.end - 1 : clause.start + 1] or is_bare or is_a_name


def _places_in(message: LabelledMessage, start: int, end: int) -> Iterator[int]:
    words = message.parse.text[start:end]
    spans = [each for each in message.spans if start <= each.start < end]
    counts = [each.quantity for each in spans if each.quantity and each.type == "count"]
    if counts:
        is_a_list = counts[-1].upper == 1  # 3间教室1个前厅, and not 2栋楼6个单元.
        yield from (int(each.upper) for each in (counts if is_a_list else counts[-1:]))
    elif ends := _ENDS.search(words):
        yield "两三四".index(ends[1]) + 2
    else:
        sides, places = set(_SIDE.findall(words[-_LONGEST_NAME:])), [s for s in spans if s.type == "place"]
        yield from filter(None, [max(bool(place_names(message, words)), len(sides), len(places))])

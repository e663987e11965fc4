"""Figures that are said for each room, shop or class."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.facts import parts_counted
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import Binding, amount_of, noun_after
from marketing_assistant.understanding.reducing.slots.places import counts_what, listed_before
from marketing_assistant.understanding.spans.span import Span


class Multiplier(NamedTuple):
    """What a figure is multiplied by: the value of a slot, or a number that the message gives."""

    words: str
    slot: str | None
    times: float | None


def multiplier(
    message: LabelledMessage, each: Binding, bound: Sequence[Binding], nested: bool = False
) -> Multiplier | None:
    """What makes a figure one for each room, shop or class, and how many of those there are.

    A `nested` figure is itself such a number, so the 每 that follows it is already taken.
    """
    span, clause = each.span, message.clause(each.span)
    if not (each.slot.slot.split or each.slot.measures == "money"):
        return None
    marks = [s for s in clause.spans if s.type == "per" or message.role(s) == "unit"]
    if not marks and span.clause and message.role(span) != "add":  # 每处门口1个、库内4个
        opening = message.parse.clauses[span.clause - 1].spans[:2]
        marks = list(opening[:1]) if [s.type for s in opening] == ["per", "place"] else []
        marks = [s for s in marks if not s.text.endswith(("层", "栋"))]  # What follows is of the whole site.
    figures = [s for s in clause.spans if s.quantity and s.start > span.start]
    trailing = [s for s in marks if s.start > span.start and all(o.start <= s.start for o in figures)]
    leading = [s for s in reversed(marks) if s.start < span.start]
    mark = next(iter(leading if nested else (*leading, *trailing)), None)
    if mark is None or "共" in message.parse.text[mark.end : span.start]:
        return None
    between = message.said_between(mark, span) if mark.start < span.start else []
    moves_on = "<count>" in between and any(
        name in ("<place>", "<use>") for name in between[between.index("<count>") :]
    )
    if moves_on and between[0] != "<place>":
        return None  # In 每栋四个大门口两个, the gate has its two only once.
    noun = noun_after(message, mark)
    noun = noun if noun and noun.start <= mark.end + 1 and noun is not each.noun else None
    slots = [
        s
        for s in message.words.scenarios[each.intent].slots.values()
        if s.measures == "count" and s is not each.slot
    ]
    counters = [s for s in slots if noun and s in noun.slots] or [
        s for s in slots if s.units.fullmatch(mark.text[-1]) or s.nouns.fullmatch(mark.text[-1])
    ]
    words = message.parse.typed(mark, noun)
    counts = [
        s
        for s in message.spans
        if s.end <= mark.start and s.type == "count" and s.quantity and s.quantity.upper > 1
    ]
    slot_of = {b.span.start: b.slot for b in bound if b.intent == each.intent}
    counts = [s for s in counts[-4:] if slot_of.get(s.start) is not each.slot]
    if mark.text[0] == "各" and (places := _places_listed(message, each, mark, bound)):
        return Multiplier(words, None, places)
    if not counters:
        alike = [s for s in counts if counts_what(message, s, mark)]
        if mark.text[-1] in "层栋间" and not alike and (known_parts := parts_counted(message, mark.text[-1])):
            return Multiplier(words, None, known_parts)
        if (near := next(reversed(alike or counts), None)) and near.quantity:
            if near.start not in slot_of:
                outer = multiplier(message, each._replace(span=near), bound, nested=True)
                return Multiplier(words, None, near.quantity.upper * ((outer and outer.times) or 1))
            counters = [slot_of[near.start]]
    is_of_a_place = message.role(mark) == "unit" or each.slot.measures == "area"
    if is_of_a_place and "人" not in words and "users" in (slot.name for slot in counters or slots):
        counters, slots = [], [slot for slot in slots if slot.name != "users"]  # 一个大间 is not each person.
        counts = [s for s in counts if s.start not in slot_of or slot_of[s.start] in slots]
    for slot in counters or sorted(slots, key=lambda slot: slot.name != "sites"):
        told = [amount_of(message, b) for b in bound if b.slot is slot]
        known = [
            v
            for intent in (each.intent, *message.situation.raised)
            if (v := message.known(intent, slot.name))
        ]
        if told or known:
            return Multiplier(words, slot.name, float((told[-1:] or known)[0]))
    if counts and counts[-1].quantity:
        return Multiplier(words, None, counts[-1].quantity.upper)
    return Multiplier(words, counters[0].name, None) if counters else None


def _places_listed(message: LabelledMessage, each: Binding, mark: Span, bound: Sequence[Binding]) -> float:
    """How many places a 各 follows: 前后门, or 每条两头 of six. It is 0 where one count says it."""
    counted = [b.span for b in bound if b.slot is each.slot]
    outer = [s for s in message.clause(mark).spans if s.type == "per" and s.end <= mark.start][-1:]
    start = max((s.end for s in (*counted, *outer) if s.end <= mark.start), default=0)
    listed = listed_before(message, mark, start)
    counts = [s.quantity.upper for s in message.spans if s.quantity and start <= s.start < mark.start]
    if sum(listed) < 2 or (listed == counts[-1:] and not outer):
        return 0
    rate = outer and multiplier(message, each._replace(span=mark), bound, nested=True)
    return sum(listed) * ((rate and rate.times) or 1)


def borrowed_sites(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """每家店 means the sites that another scenario already has."""
    told = {each.intent: each.value for each in given if each.slot == "sites" and each.operation == "set"}
    known = [value for intent in message.situation.raised if (value := message.known(intent, "sites"))]
    for each in given:
        lacks = each.intent not in told and not message.known(each.intent, "sites")
        if each.per_slot == "sites" and lacks and (counts := [*told.values(), *known]):
            told[each.intent] = counts[0]
            yield SetSlot(intent=each.intent, slot="sites", value=counts[0], words=each.per)


def for_each_again(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """What was just given for each room or shop follows their number: 每间2台, and then 3间."""
    told = {(each.intent, each.slot) for each in given if not (each.hypothetical or each.site)}
    for last in message.state.latest:
        total = message.known(last.intent, last.slot)
        if not (last.per and total) or last.site or (last.intent, last.slot) in told:
            continue
        for name, slot in message.words.scenarios[last.intent].slots.items():
            counts_them = slot.units.search(last.per) or slot.nouns.search(last.per)
            if counts_them and name != last.slot and (last.intent, name) in told:
                each = rounded(float(total) / float(message.known(last.intent, name) or 1))
                yield last.but(value=each, operation="per_unit", per_slot=name)


def for_fewer_sites(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """An order for some of the sites has their share of what was counted for all."""
    if message.state.sites or any(each.has("correct", "is_not") for each in message.parse.clauses):
        return
    told = {each.slot for each in given}
    for sites in (each for each in given if each.slot == "sites" and not each.hypothetical):
        before = float(message.known(sites.intent, "sites") or 1)
        share = (float(sites.value) + before * (sites.operation == "add")) / before
        for name, slot in message.scenarios.slots(sites.intent).items() if 0 < share < 1 else ():
            if slot.split and name not in told and (total := message.known(sites.intent, name)):
                yield sites.but(slot=name, value=math.ceil(round(float(total) * share, 6)), operation="set")

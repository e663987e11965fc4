"""From bound figures and words to one `SetSlot` for each slot and site."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.commands import Command, RejectValue, SetSlot
from marketing_assistant.dialogue.scenarios import Value, rounded
from marketing_assistant.understanding.reducing.binding import Binding, bindings, noun_after, owners
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.sites import SiteMention, sites_of
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns


class _Each(NamedTuple):
    """What a figure is multiplied by: the value of a slot, or a number that the message gives."""

    words: str
    slot: str | None
    times: float | None


def values(message: LabelledMessage, wanted: Sequence[Span], sites: list[SiteMention]) -> list[Command]:
    bound = [each for each in bindings(message, wanted) if not _is_an_article(message, each)]
    bound += _worded(message, wanted, bound)
    groups: dict[tuple[str, SlotPatterns, str | None, bool], list[Binding]] = defaultdict(list)
    for each in sorted(bound, key=lambda binding: binding.span.start):
        named: Sequence[str | None] = sites_of(message, each.span, sites, each.slot.slot.split)
        if message.only_talks(each.span.clause) and message.known(each.intent, each.slot.name) is not None:
            continue
        if each.slot.name == "sites" and sites and not any(s.clause == each.span.clause for s in sites):
            continue
        for site in named or [None]:
            groups[each.intent, each.slot, site, message.supposes(each.span.clause)].append(each)
    found: list[Command] = []
    for (intent, slot, site, supposed), group in groups.items():
        if group[-1].span.type == "foreign_money":
            found.append(
                RejectValue(intent=intent, slot=slot.name, words=message.parse.typed(group[-1].span))
            )
        elif fields := _worked_out(message, _preferred(message, group), bound):
            words = message.parse.typed(group[0].span, group[-1].span)
            found.append(
                SetSlot(
                    intent=intent, slot=slot.name, site=site, hypothetical=supposed, words=words, **fields
                )
            )
    given = [each for each in found if isinstance(each, SetSlot)]
    found += [*_borrowed_sites(message, given), *_scaled(message, wanted, given), *_restated(message, given)]
    found += _for_each_again(message, given)
    return sorted(found, key=lambda each: isinstance(each, SetSlot) and bool(each.per_slot))


def _is_an_article(message: LabelledMessage, each: Binding) -> bool:
    """The 一家 of 一家奶茶店, which says only what is assumed anyway."""
    one = each.slot.name == "sites" and each.span.quantity is not None and each.span.quantity.upper == 1
    return one and message.role(each.span) == "set" and message.known(each.intent, "sites") is None


def _worded(message: LabelledMessage, wanted: Sequence[Span], counted: Sequence[Binding]) -> list[Binding]:
    """Values with no figure: a choice, a flag, and a whole reply to an open question, such as 要的."""
    found = []
    for span in message.having("set", "want", "drop", "now"):
        owned = owners(message, wanted, span) if span.type in ("choice", "flag", "product") else {}
        if span.type == "product" and span.name:
            speed = next((rounded(size) for _, size in name_parts(span.name.products[0].name)[1]), None)
            today = next((slot for slot in owned if slot.measures == "speed" and slot.present), None)
            found += [Binding(span._replace(value=speed), owned[today], today)] if speed and today else []
        elif slot := next((slot for slot in owned if slot in span.slots), None):
            wants = message.role(span) == "want"
            has_count = any(each.slot is slot for each in counted) or (
                wants and message.known(owned[slot], slot.name)
            )
            if span.type == "choice":
                found.append(Binding(span, owned[slot], slot))
            elif slot.measures == "flag" or not has_count:
                value = wants if slot.measures == "flag" else int(wants)
                found.append(Binding(span._replace(value=value), owned[slot], slot))
    return [*found, *answers(message, [*counted, *found])]


def answers(message: LabelledMessage, others: Sequence[Binding] = ()) -> Iterator[Binding]:
    focus = message.state.focus
    taken = {each.slot.name for each in others}
    busy = {each.span.clause for each in others}
    for number, clause in enumerate(message.parse.clauses[:6]):
        if focus is None or number in busy or clause.asks or clause.has("unsure", "correct"):
            continue
        text = message.words["padding"].sub("", clause.text).strip()
        slots = [message.words.scenarios[focus].slots[n] for n in message.situation.pending if n not in taken]
        fits = ((slot, value) for slot in slots for value, words in slot.answers if words.fullmatch(text))
        if answer := next(fits, None):
            taken.add(answer[0].name)
            span = Span(clause.start, clause.end, "choice", clause.text, value=answer[1], clause=number)
            yield Binding(span, focus, answer[0])


def _preferred(message: LabelledMessage, group: list[Binding]) -> list[Binding]:
    """A stand-in noun (8台电脑) counts only for lack of the real one, and 新装 only for lack of a carrier."""
    intent, slot = group[0].intent, group[0].slot
    if slot.measures == "choice":
        absent = {v for each in message.scenarios.slots(intent).values() for v in each.skip_when.values()}
        return [each for each in group if each.span.value not in absent] or group
    proper = [each for each in group if not (each.noun and slot.stand_ins.fullmatch(each.noun.text))]
    return proper or (group if message.known(intent, slot.name) is None else [])


def _worked_out(
    message: LabelledMessage, group: list[Binding], bound: Sequence[Binding]
) -> dict[str, Any] | None:
    """The fields of the command. One figure keeps its operation, and several are worked out here."""
    if not group:
        return None
    last, slot = group[-1], group[-1].slot
    roles = [message.role(each.span) for each in group]
    if slot.slot.kind == "months" and {"term", "used"} & set(roles):
        left = _months_left(message, group)
        return None if left is None else {"value": left}
    if last.span.quantity is None and not last.span.date:
        return {"value": last.span.value}
    known = message.known(last.intent, slot.name) or (1 if slot.name == "sites" else None)
    if roles == ["part"] and known:
        return None
    if len(group) > 1 and not (slot.measures in ("speed", "duration") and roles[-1] != "add"):
        return _summed(message, group, bound, known)
    fields: dict[str, Any] = {"value": _amount(message, last)}
    adds = roles[-1] == "add" or (roles[-1] == "sub" and known is not None)
    if roles[-1] == "sub":
        if not adds:
            return None
        fields["value"] *= -1
    if each := _each(message, last, bound):
        fields |= {"per": each.words, "per_slot": each.slot, "times": None if each.slot else each.times}
    fields["operation"] = ("add_per_unit" if adds else "per_unit") if each else "add" if adds else "set"
    if slot.measures == "money":
        months = _period(message, last.span)
        fields |= {"months": months or 1, "period_assumed": not months}
    return fields


def _amount(message: LabelledMessage, each: Binding) -> int | float:
    """The figure in the unit that the slot keeps."""
    quantity, kind = each.span.quantity, each.slot.slot.kind
    if quantity is None:
        return (
            max(0, each.span.date.months_from(message.today)) if each.span.date else int(each.span.value or 0)
        )
    if kind == "money":
        return rounded(quantity.value)
    if quantity.dimension == "duration" and quantity.months is not None:
        by_months = (
            kind == "days" and quantity.months % 12 and not re.search("[天日周期拜]|day|w", quantity.unit)
        )
        return math.ceil(
            round(quantity.months * (30 if by_months else 1), 6)
            if kind == "months" or by_months
            else quantity.upper
        )
    return rounded(quantity.upper)


def _period(message: LabelledMessage, span: Span) -> float | None:
    """The months that a sum is for: by the words beside it, or by a period that the message spells out."""
    spelled = [each.quantity for each in message.having("period") if abs(each.clause - span.clause) < 2]
    return (span.quantity and span.quantity.months) or next((q.months for q in spelled if q), None)


def _summed(
    message: LabelledMessage, group: list[Binding], bound: Sequence[Binding], known: Value | None
) -> dict[str, Any] | None:
    total: float | None = None
    is_total, previous = False, None
    listed = any(message.role(each.span) == "part" for each in group) or _are_listed(message, group)
    for each in group:
        role, clause, rate = message.role(each.span), message.clause(each.span), _each(message, each, bound)
        amount = _amount(message, each) * ((rate and rate.times) or 1)
        if each.slot.measures == "money":
            amount /= _period(message, each.span) or 1
        kinds = [
            b.noun and b.noun.text
            for b in (previous, each)
            if b and b.noun and b.slot.parts.fullmatch(b.noun.text)
        ]
        is_part = role == "part" or (
            (listed or len(set(kinds)) == 2) and not clause.has("total", "correct", "swap")
        )
        if role in ("add", "sub"):
            base = float(known or 0) if total is None else total
            total = base + (amount if role == "add" else -amount)
        elif is_part and total is not None:
            total += 0 if is_total else amount
        elif total is not None and amount < total and _is_some_of_them(message, each):
            continue
        else:
            total, is_total = (
                amount,
                role != "part" and (clause.has("total") or _is_their_sum(message, group)),
            )
        previous = each
    assumed = group[-1].slot.measures == "money" and not _period(message, group[-1].span)
    return None if total is None else {"value": rounded(total), "period_assumed": assumed}


def _is_some_of_them(message: LabelledMessage, each: Binding) -> bool:
    """Whether a smaller count has a noun of its own and corrects nothing: 高峰80人，员工就6个."""
    has_own_noun = each.noun is not None and each.noun.end <= each.span.start
    clauses = message.parse.clauses[max(0, each.span.clause - 1) : each.span.clause + 1]
    return (
        each.slot.slot.split and has_own_noun and not any(c.has("correct", "is_not", "swap") for c in clauses)
    )


def _are_listed(message: LabelledMessage, group: list[Binding]) -> bool:
    """Whether each count has a label of its own before it, and none corrects another: 前院3个，后院2个."""
    clauses = [message.clause(each.span) for each in group]
    if not group[0].slot.slot.split or any(
        c.has("correct", "is_not", "swap", "pick", "roughly") for c in clauses
    ):
        return False
    starts = [max(c.start, group[n - 1].span.end if n else 0) for n, c in enumerate(clauses)]
    labels = [message.parse.text[at : each.span.start] for at, each in zip(starts, group, strict=True)]
    has_place = any(clause.has("<place>") for clause in clauses)
    return has_place and len(set(labels)) == len(labels) and all(len(label) > 1 for label in labels)


def _is_their_sum(message: LabelledMessage, group: list[Binding]) -> bool:
    first, *rest = (_amount(message, each) for each in group)
    labelled = (
        message.clause(group[0].span).spans[0] != group[0].span
        and group[0].noun is not None
        and group[0].noun.start < group[0].span.start
    )
    return len(rest) > 1 and first == sum(rest) and not labelled


def _months_left(message: LabelledMessage, group: list[Binding]) -> int | float | None:
    """Said outright, or as a term and the part of it that has run."""
    months = {message.role(each.span).replace("now", "set"): each for each in group}
    if left := next((each for role, each in months.items() if role not in ("term", "used")), None):
        return _amount(message, left)
    if "term" in months and "used" in months:
        term, used = (months[role].span.quantity for role in ("term", "used"))
        if term and used:
            return max(0, math.ceil((term.months or term.upper) - (used.months or used.upper)))
    return _amount(message, months["term"]) if "term" in months and "刚" in message.parse.text else None


def _each(message: LabelledMessage, each: Binding, bound: Sequence[Binding]) -> _Each | None:
    """What makes a figure one for each room, shop or class, and how many of those there are."""
    span, clause = each.span, message.clause(each.span)
    if not (each.slot.slot.split or each.slot.measures == "money"):
        return None
    marks = [s for s in clause.spans if s.type == "per" or message.role(s) == "unit"]
    if not marks and span.clause and message.role(span) != "add":  # 每处门口1个、库内4个
        opening = message.parse.clauses[span.clause - 1].spans[:2]
        marks = list(opening[:1]) if [s.type for s in opening] == ["per", "place"] else []
    trailing = [
        s
        for s in marks
        if s.start > span.start and not any(o.quantity for o in clause.spans if o.start > s.start)
    ]
    mark = next((s for s in (*reversed([s for s in marks if s.start < span.start]), *trailing)), None)
    if mark is None or "共" in message.parse.text[mark.end : span.start]:
        return None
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
    slot_of = {b.span.start: b.slot for b in bound}
    counts = [s for s in counts[-4:] if slot_of.get(s.start) is not each.slot]
    if not counters:
        alike = [s for s in counts if mark.text[-1] in message.parse.text[s.start : s.end + 2]]
        places = [s for s in clause.spans if s.end <= mark.start and s.type in ("place", "noun")]
        if mark.text == "各" and len(places) > 1 and not (counts and counts[-1].clause == span.clause):
            return _Each(words, None, len(places))
        if (near := next(reversed(alike or counts), None)) and near.quantity:
            if near.start not in slot_of:
                return _Each(words, None, near.quantity.upper)
            counters = [slot_of[near.start]]
    for slot in counters or sorted(slots, key=lambda slot: slot.name != "sites"):
        told = [_amount(message, b) for b in bound if b.slot is slot]
        known = [
            v
            for intent in (each.intent, *message.situation.raised)
            if (v := message.known(intent, slot.name))
        ]
        if told or known:
            return _Each(words, slot.name, float((told[-1:] or known)[0]))
    if counts and counts[-1].quantity:
        return _Each(words, None, counts[-1].quantity.upper)
    return _Each(words, counters[0].name, None) if counters else None


def _borrowed_sites(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """每家店 means the sites that another scenario already has."""
    told = {each.intent: each.value for each in given if each.slot == "sites" and each.operation == "set"}
    known = [value for intent in message.situation.raised if (value := message.known(intent, "sites"))]
    for each in given:
        lacks = each.intent not in told and not message.known(each.intent, "sites")
        if each.per_slot == "sites" and lacks and (counts := [*told.values(), *known]):
            told[each.intent] = counts[0]
            yield SetSlot(intent=each.intent, slot="sites", value=counts[0], words=each.per)


def _scaled(message: LabelledMessage, wanted: Sequence[Span], given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """翻一倍 scales the slot that it names. With no noun, a wish is set by what the customer has today."""
    for span in (each for each in message.having("set") if each.type == "factor"):
        owned, factor, clause = owners(message, wanted, span), float(span.value or 1), message.clause(span)
        told = {each.slot: each.value for each in given}
        have = {
            s: v for s, intent in owned.items() if (v := told.get(s.name) or message.known(intent, s.name))
        }
        named = [
            s
            for each in clause.spans
            for s in each.slots
            if s in have and not s.present and each.type != "choice"
        ]
        kind = "money" if clause.has("price", "<noun:money>") else "speed"
        today = next((s for s in have if s.measures == kind and s.present), None)
        wish = next(
            (s for s in owned if s.measures == kind and not s.present and s.name != "bitrate_mbps"), None
        )
        sizes = [s for s in have if s.measures in ("count", "speed") and not s.present]
        sizes = [slot for slot in sizes if slot.measures == "speed" or not clause.has("network")]
        common = {"hypothetical": message.supposes(span.clause), "words": message.parse.typed(span)}
        if not named and today and wish and wish not in have:
            yield SetSlot(
                intent=owned[wish], slot=wish.name, value=rounded(float(have[today]) * factor), **common
            )
        elif factor != 1 and (
            slot := next(
                iter(named or (sizes if len(sizes) == len(message.parse.clauses) == 1 else ())), None
            )
        ):
            yield SetSlot(intent=owned[slot], slot=slot.name, value=factor, operation="scale", **common)


def _restated(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """那是一年的, after a sum that was taken as monthly."""
    sums = [
        each for each in message.state.latest if each.period_assumed and each.intent in message.state.needs
    ]
    periods = [span for span in message.having("period") if message.labels.acts[span.clause] == "need"]
    if sums and periods and periods[0].quantity and all(each.slot != sums[-1].slot for each in given):
        yield SetSlot(
            intent=sums[-1].intent,
            slot=sums[-1].slot,
            value=message.known(sums[-1].intent, sums[-1].slot) or sums[-1].value,
            months=periods[0].quantity.months or 1,
            words=message.said(periods[0].clause),
        )


def _for_each_again(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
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

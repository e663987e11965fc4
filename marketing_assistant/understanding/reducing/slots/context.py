"""The slots that a figure with no noun may be for: what is being corrected, or what was asked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.names import with_size
from marketing_assistant.understanding.reducing.message import CARRIER, LabelledMessage, any_has
from marketing_assistant.understanding.reducing.plan.products import size_in
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

Owned = dict[SlotPatterns, str]
"""Slots, each with the likeliest scenario that has it."""

_MEASURES = {"foreign_money": "money", "date": "duration"}
_PAYING = ("pays", "price", "limit", "period", "<payment>")
_CORRECTING = ("correct", "is_not", "swap", "too_little", "pick")


class _Candidates(NamedTuple):
    """The slots that a figure fits, and those of them that have a reason to be meant."""

    fitting: list[SlotPatterns]
    pending: list[SlotPatterns]
    recent: list[SlotPatterns]
    """Given earlier in this message, the nearest first."""
    latest: list[SlotPatterns]
    """Given by the last message that gave any."""
    named_only: list[SlotPatterns]
    """Those that yield to an earlier slot of their kind, as the uplink does to the speed."""


def fits(span: Span, slot: SlotPatterns) -> bool:
    if span.type == "number":
        is_a_line = slot.measures == "speed" and not slot.slot.words.for_each
        return _is_round(span) if is_a_line else slot.measures not in ("choice", "flag")
    return slot.measures == _MEASURES.get(span.type, span.type)


def _is_round(span: Span) -> bool:
    """Lines come in round speeds, so a bare 880 is a price."""
    value = span.quantity.upper if span.quantity else 0
    return value % (1 if value <= 50 else 10 if value <= 200 else 50 if value <= 1000 else 500) == 0


def is_usual(span: Span, slot: SlotPatterns) -> bool:
    low, high = slot.slot.words.usual
    scales = (1, 1000) if slot.slot.words.for_each and span.type == "number" else (1,)  # Encoders show kbps.
    return span.quantity is not None and any(low <= span.quantity.value / each <= high for each in scales)


def likely_slots(
    message: LabelledMessage,
    span: Span,
    owned: Owned,
    earlier: Sequence[SlotPatterns],
    taken: set[SlotPatterns],
) -> Iterator[SlotPatterns]:
    """The likeliest first. Where nothing speaks for any slot, the figure is left unread."""
    fitting = [slot for slot in owned if fits(span, slot)]
    is_at_a_place = span.type == "number" and message.said_before(span) == ["<place>"]  # 门口2
    fitting = [slot for slot in fitting if slot.measures == "count" or not is_at_a_place]
    fitting = [slot for slot in fitting if slot in span.slots] or fitting
    asked = message.situation.pending if next(iter(owned.values()), None) == message.state.focus else ()
    candidates = _Candidates(
        fitting,
        pending=[slot for name in asked for slot in fitting if slot.name == name and slot not in taken],
        recent=[slot for slot in earlier if slot in fitting],
        latest=[
            slot for last in reversed(message.state.latest) for slot in fitting if slot.name == last.slot
        ],
        named_only=[slot for slot in fitting if _needs_its_noun(message, slot, owned[slot])],
    )
    if span.type == "number" and not is_at_a_place:
        return _for_a_number(message, span, owned, candidates)
    if span.type in ("count", "number"):
        return _for_a_count(message, span, owned, candidates, taken)
    return _for_a_measure(message, span, candidates)


def _for_a_measure(message: LabelledMessage, span: Span, slots: _Candidates) -> Iterator[SlotPatterns]:
    """A speed, a sum or a length of time is either what the customer has today or what they want."""
    clause = message.clause(span)
    today = message.role(span) in ("now", "term", "used") or span.type == "date"
    if span.type == "speed" and slots.fitting and _is_for_each(message, span):
        yield from (slot for slot in slots.fitting if slot.slot.words.for_each and is_usual(span, slot))
    if clause.has("swap", "correct") and not clause.has("network", "<line>"):
        just_given = (*slots.recent[:1], *slots.latest[:1])
        yield from (slot for slot in just_given if slot in slots.named_only and is_usual(span, slot))
    is_bare = all(name[0] == "<" or name in ("period", "roughly") for _, name in clause.classes)
    is_a_carriers = today and any_has(message.around(span.clause, before=1), CARRIER)
    if is_bare and span.type != "duration" and not (slots.recent or is_a_carriers):
        yield from slots.pending
    yield from (slot for slot in slots.fitting if slot.slot.words.before and slot.before.search(clause.text))
    for slot in slots.fitting:
        if slot.present == today and slot not in slots.named_only and _is_spoken_of(message, span, slot):
            yield slot
    if message.is_plain(span.clause, spare=2 if span.type == "duration" and not slots.recent else 4):
        yield from slots.pending


def _is_spoken_of(message: LabelledMessage, span: Span, slot: SlotPatterns) -> bool:
    """Stories are full of lengths of time, so one needs a word of its slot unless it is a short answer."""
    if (
        span.type != "duration"
        or message.is_plain(span.clause, spare=2)
        or message.role(span) in ("add", "term", "used")
    ):
        return True
    is_short = len(message.parse.clauses) < 3 and len(message.clause(span).spans) == 1
    if (is_short and slot.name in message.situation.pending[:2]) or is_on_sale(message, span):
        return True
    about = message.around(span.clause, before=1, after=1)
    signs = (
        ("left", "signed", "elapsed", "<noun:duration:now>") if slot.present else ("keep", "<noun:duration>")
    )
    named = any(slot in each.slots for clause in about for each in clause.spans)
    corrects = message.clause(span).has("correct", "is_not", "swap", "too_little")
    is_picked = message.said_before(span)[-1:] in (["pick"], ["grant"]) and span.text.endswith("天")
    return named or corrects or is_picked or any(clause.has(*signs) for clause in about)


def is_on_sale(message: LabelledMessage, span: Span) -> bool:
    """Whether a number of days is in the name of a product of the scenario in focus."""
    size = size_in(span) if span.text.endswith("天") else None
    return bool(size and with_size(message.catalogue.shelf(message.state.focus), size))


def _for_a_number(
    message: LabelledMessage, span: Span, owned: Owned, slots: _Candidates
) -> Iterator[SlotPatterns]:
    clause, role = message.clause(span), message.role(span)
    speeds = [
        slot
        for slot in slots.fitting
        if slot.measures == "speed" and slot not in slots.named_only and slot.present == (role == "now")
    ]
    yield from _denied(message, span, owned, slots)
    if clause.has(*_PAYING):
        yield from (s for s in slots.fitting if s.measures == "money" and s.present == (role == "now"))
    is_a_size = message.parse.text.startswith("的", span.end) and clause.has("swap", "want", "install")
    is_of_a_line = any(message.words.scenarios[owned[slot]].line for slot in speeds)
    if message.act(span) == "choose" and not is_of_a_line and not message.is_plain(span.clause):
        return
    if clause.has("network", "<line>") or (is_of_a_line and (is_a_size or message.act(span) == "choose")):
        yield from speeds
    if _is_for_each(message, span):
        yield from reversed(_main_counts(message, owned, slots))
    if _goes_on(message, span):
        yield from _just_given(message, span, slots)
    if message.is_plain(span.clause) and clause.start < span.start and not clause.has(*_PAYING):
        yield from (slot for slot in slots.recent[:1] if slot.slot.words.parts)  # 研发30，市场10
    if message.is_plain(span.clause):
        yield from (slot for slot in slots.pending if is_usual(span, slot))
    if len(message.parse.clauses) == 1 and message.is_plain(0, spare=1):
        yield from slots.pending
        yield from (slot for slot in slots.latest if is_usual(span, slot))


def _for_a_count(
    message: LabelledMessage, span: Span, owned: Owned, slots: _Candidates, taken: set[SlotPatterns]
) -> Iterator[SlotPatterns]:
    goes_on, each = _goes_on(message, span), _is_for_each(message, span)
    is_one = span.quantity is not None and span.quantity.value == 1
    if is_one and not (goes_on or each or message.is_plain(span.clause, spare=2)):
        return  # 一个 is mostly an article.
    if message.parse.text.endswith(("这", "那"), 0, span.start) and not (
        goes_on or message.clause(span).has("only")
    ):
        return  # 这三个 are things that were spoken of, of any kind.
    lead = [name for name in message.said_before(span) if name != "<per>"][-1:]
    if lead in (["install"], ["grant"], ["want"]) and _counts_people(message, owned, slots):
        return  # 装两个 counts no people.
    yield from _denied(message, span, owned, slots)
    main = _main_counts(message, owned, slots)
    if each:
        yield from reversed(main)
    yield from (slot for slot in main if slot.before.search(message.clause(span).text))
    if goes_on or (slots.recent and not slots.pending):
        yield from _just_given(message, span, slots)
    yield from (slot for slot in slots.pending if is_usual(span, slot))
    yield from slots.pending
    is_a_part = message.role(span) == "part" or message.said_before(span)[:1] == ["<place>"]
    free = main if is_a_part else [slot for slot in main if slot not in taken]
    yield from (slot for slot in free if not slot.slot.words.countless)
    yield from slots.recent
    yield from (slot for slot in slots.latest if is_usual(span, slot))


def _counts_people(message: LabelledMessage, owned: Owned, slots: _Candidates) -> bool:
    return any(slot.name == "users" for slot in _main_counts(message, owned, slots))


def _goes_on(message: LabelledMessage, span: Span) -> bool:
    """Whether the figure corrects an earlier one, or adds to it."""
    corrects = any(clause.has(*_CORRECTING) for clause in message.around(span.clause, before=1, after=1))
    return corrects or message.role(span) in ("add", "sub", "part")


def _just_given(message: LabelledMessage, span: Span, slots: _Candidates) -> Iterator[SlotPatterns]:
    is_a_part = message.role(span) == "part"
    yield from (slot for slot in slots.recent if slot.name != "sites" or not is_a_part)
    if not is_a_part:
        yield from (slot for slot in slots.latest if is_usual(span, slot) and slot.name != "sites")


def _denied(message: LabelledMessage, span: Span, owned: Owned, slots: _Candidates) -> Iterator[SlotPatterns]:
    """The slots whose present value is said to be wrong beside the figure: 不是3个，是5个."""
    nearby = (each for clause in message.around(span.clause, before=1, after=1) for each in clause.spans)
    denied = [each.quantity.value for each in nearby if each.quantity and message.role(each) == "no"]
    return (
        slot for slot in (*slots.latest, *slots.fitting) if message.known(owned[slot], slot.name) in denied
    )


def _main_counts(message: LabelledMessage, owned: Owned, slots: _Candidates) -> list[SlotPatterns]:
    """What the nearest scenario asks the number of or, if nothing, what the others do."""
    main = [s for s in slots.fitting if s.measures == "count" and s.name in message.scenarios[owned[s]].ask]
    return [slot for slot in main if owned[slot] == next(iter(owned.values()))] or main


def _is_for_each(message: LabelledMessage, span: Span) -> bool:
    return any(each.type == "per" or message.role(each) == "unit" for each in message.clause(span).spans)


def _needs_its_noun(message: LabelledMessage, slot: SlotPatterns, intent: str) -> bool:
    order = (*message.scenarios[intent].ask, *message.scenarios.common.accept, slot.name)
    slots = message.words.scenarios[intent].slots
    twins = (slots[name] for name in order if name in slots)
    return next(s for s in twins if (s.measures, s.present) == (slot.measures, slot.present)) is not slot

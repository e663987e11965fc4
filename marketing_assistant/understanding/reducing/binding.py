"""Which slot a value is for: by its noun or unit, else by what is being corrected, else by what was asked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

VALUE_ROLES = ("set", "add", "sub", "part", "now", "term", "used")
MAX_VALUES = 200
"""More values than this in one message is a table, not a need. The rest are left unread."""
_FIGURES = ("count", "area", "number", "speed", "money", "foreign_money", "duration", "date")
_QUALITY = re.compile(r"[^要想都有装是在和跟与每各给需就也还再共用:]{0,4}|[a-z ]{0,12}")
_UNKNOWN_NOUN = "(?![的了吧啊呀哈呢嘛左以都是放在给用够算来同对备防能可推播坏点新先整差上内])[\u3400-\u9fff]"
_FASTEST = 20_000
"""More Mbps than this is an amount of data, as in 每天传两百G."""
_MEASURES = {"foreign_money": "money", "date": "duration"}

Owned = dict[SlotPatterns, str]
"""Slots, each with the likeliest scenario that has it."""


class Binding(NamedTuple):
    span: Span
    intent: str
    slot: SlotPatterns
    noun: Span | None = None


def owners(message: LabelledMessage, wanted: Sequence[Span], span: Span) -> Owned:
    """The slots that a span may fill, those of the nearest scenario first."""
    previous = next((cue for cue in reversed(wanted) if cue.start <= span.start), None)
    following = next((cue for cue in wanted if cue.start > span.start), None)
    nearest = previous or following
    if following and following.clause == span.clause:
        gap = message.parse.text[span.end : following.start]
        if previous is None or previous.clause != span.clause or (gap in ("", "的") and span.type != "money"):
            nearest = following
    elif previous is None and following and message.state.focus:
        nearest = None if message.situation.pending or message.clause(following).has("also") else following
    first = [nearest.intent] if nearest else message.situation.raised[:1]
    found: Owned = {}
    for intent in dict.fromkeys((*first, *(cue.intent for cue in wanted), *message.situation.raised)):
        for slot in message.words.scenarios[intent or ""].slots.values():
            found.setdefault(slot, intent or "")
    return found


def bindings(message: LabelledMessage, wanted: Sequence[Span]) -> list[Binding]:
    """Each value with its slot. A denied figure is bound too, since its correction takes the same slot."""
    figures = [span for span in message.spans if span.type in _FIGURES][:MAX_VALUES]
    found: dict[int, Binding] = {}
    worded = message.having("set")
    for span in figures:
        if binding := _by_its_words(message, span, owners(message, wanted, span)):
            found[span.start] = binding
    for span in figures:
        if (
            span.start not in found
            and message.role(span) in VALUE_ROLES
            and not _is_of_something_else(message, span)
        ):
            taken = {b.slot for b in found.values() if message.role(b.span) in VALUE_ROLES}
            taken.update(slot for each in worded if each.type == "choice" for slot in each.slots)
            earlier = [found[start] for start in sorted(found) if start < span.start]
            owned = owners(message, wanted, span)
            if slot := next(_by_context(message, span, owned, earlier, taken), None):
                found[span.start] = Binding(span, owned[slot], slot)
    return [found[start] for start in sorted(found) if message.role(found[start].span) in VALUE_ROLES]


def _fits(span: Span, slot: SlotPatterns) -> bool:
    if span.type == "number":
        return slot.measures not in ("choice", "flag")
    return slot.measures == _MEASURES.get(span.type, span.type)


def noun_after(message: LabelledMessage, span: Span) -> Span | None:
    """The thing that a count counts, past words such as 高清."""
    later = (each for each in message.clause(span).spans if each.start >= span.end and each.type != "choice")
    noun, head = next(later, None), next(later, None)
    if noun and head and noun.type == "use" and not noun.slots and head.start == noun.end and head.slots:
        return head if noun.start == span.end and not head.quantity else None
    if noun is None or noun.quantity or noun.type in ("per", "date"):
        return None
    return noun if _QUALITY.fullmatch(message.parse.text, span.end, noun.start) else None


def _nouns_before(message: LabelledMessage, span: Span) -> Iterator[Span]:
    """The nouns back to the previous figure, and those of a clause before that has no figure."""
    spans = [each for each in message.clause(span).spans if each.end <= span.start]
    previous = message.parse.clauses[span.clause - 1].spans if span.clause else ()
    if not any(each.quantity for each in previous):
        spans = [*previous, *spans]
    for at in reversed(range(len(spans))):
        each = spans[at]
        if each.quantity and message.role(each) != "no" and each.type == span.type:
            return
        counted = at and spans[at - 1].type in ("count", "per") and spans[at - 1].end == each.start
        if (
            each.slots
            and not each.quantity
            and each.type != "choice"
            and not (counted and _fits(spans[at - 1]._replace(type="count"), each.slots[0]))
        ):
            yield each


def _by_its_words(message: LabelledMessage, span: Span, owned: Owned) -> Binding | None:
    def bound(slots: Sequence[SlotPatterns], noun: Span | None) -> Binding | None:
        slot = next((slot for slot in owned if slot in slots and _fits(span, slot)), None)
        return Binding(span, owned[slot], slot, noun) if slot else None

    after = noun_after(message, span)
    by_unit = bound(span.slots, None)
    is_asked_for = by_unit and by_unit.slot.name in message.scenarios[by_unit.intent].ask
    if (
        not (after and after.slots)
        and not is_asked_for
        and _is_of_something_else(message, span._replace(slots=()))
    ):
        return None
    if after and (span.type in ("count", "number") or after.start <= span.end + 1):
        a_place = by_unit and after.start > span.end
        if not a_place and (binding := bound(after.slots, after)) and binding.slot.measures != "money":
            return binding
        if (
            span.type == "count"
            and after.start == span.end
            and any(_fits(span, slot) for slot in after.slots)
        ):
            return _foreign(message, span, after.slots, after)
    for noun in _nouns_before(message, span):
        binding = bound(noun.slots, noun)
        if binding is None or (by_unit and binding.slot not in span.slots):
            continue
        is_place = binding.slot.name == "sites" and not by_unit and noun.text not in ("门店", "网点", "地点")
        if span.type == "number" and span.start - noun.end > 2 and not _is_usual(span, binding.slot):
            continue
        says_little = binding.slot.present and span.type == "money" and message.role(span) != "now"
        if not is_place and not says_little and (noun.clause == span.clause or not _answers(message, span)):
            return binding
    if by_unit is None and (span.type == "area" or "人" in span.text):
        slots = span.slots or [slot for slot in message.words.slots if slot.measures == "area"]
        return bound(slots, None) or _foreign(message, span, slots, None)
    return by_unit


def _answers(message: LabelledMessage, span: Span) -> bool:
    """Whether the clause before was about something else, as a decline is."""
    return message.labels.acts[span.clause - 1] == "decline"


def _foreign(
    message: LabelledMessage, span: Span, slots: Sequence[SlotPatterns], noun: Span | None
) -> Binding | None:
    """A value of a scenario that nobody has raised, in a message of little else. The dialogue asks first."""
    if message.in_a_sale and (
        message.having("want") or any(len(c.tokens) > 7 for c in message.parse.clauses)
    ):
        return None
    for intent, scenario in message.words.scenarios.items():
        for slot in slots:
            if scenario.slots.get(slot.name) is slot and slot.name in message.scenarios[intent].ask:
                return Binding(span, intent, slot, noun)
    return None


def _is_of_something_else(message: LabelledMessage, span: Span) -> bool:
    """Whether no slot holds such a figure: 2个会议室, 3个AP, or a date that ends no contract."""
    if span.date and message.clause(span).text.endswith("签的"):
        return True
    if span.date:
        is_asked = "contract_months_left" in message.situation.pending[:2] and len(message.parse.clauses) < 3
        return not message.clause(span).has("left", "<noun:duration:now>") and not is_asked
    if span.quantity and span.type == "speed":
        return span.quantity.value > _FASTEST
    if span.type not in ("count", "number") or span.quantity is None:
        return False
    after = noun_after(message, span)
    if after and after.start == span.end and (after.type in ("place", "item", "product", "line")):
        return True
    clause, following = message.clause(span), message.parse.text[span.end : span.end + 1]
    is_known = any(at == span.end for at, _ in clause.classes) or span.end >= clause.end
    if not (is_known or span.slots) and re.match(_UNKNOWN_NOUN, following):
        return True
    return span.quantity.unit in ("条", "根", "层", "层楼", "张", "栋", "座", "班")


def _by_context(
    message: LabelledMessage, span: Span, owned: Owned, earlier: Sequence[Binding], taken: set[SlotPatterns]
) -> Iterator[SlotPatterns]:
    """The slots that fit a figure with no noun, the likeliest first."""
    role, clauses = message.role(span), message.parse.clauses[max(0, span.clause - 1) : span.clause + 2]
    fitting = [slot for slot in owned if _fits(span, slot)]
    fitting = [slot for slot in fitting if slot in span.slots] or fitting
    nearest = next(iter(owned.values()), None)
    pending = [s for name in message.situation.pending for s in fitting if s.name == name and s not in taken]
    pending = pending if nearest == message.state.focus else []
    latest = [s for given in reversed(message.state.latest) for s in fitting if s.name == given.slot]
    corrects = any(clause.has("correct", "is_not", "swap", "too_little", "pick") for clause in clauses)
    recent = [binding.slot for binding in reversed(earlier) if binding.slot in fitting]
    if span.type not in ("number", "count"):
        today = role in ("now", "term", "used") or span.type == "date"
        bare = not any(
            name[0] != "<" and name not in ("period", "roughly") for _, name in message.clause(span).classes
        )
        named_only = [s for s in fitting if _needs_its_noun(message, s, owned[s])]
        yield from (s for s in (*recent[:1], *latest[:1]) if s in named_only and _repeats(message, span, s))
        yield from pending if bare and span.type != "duration" and not recent else ()
        yield from (s for s in fitting if s.slot.words.before and s.before.search(message.clause(span).text))
        yield from (slot for slot in fitting if slot.present == today and slot not in named_only)
        yield from pending
        return
    is_an_article = (
        span.quantity is not None and span.quantity.value == 1 and len(message.clause(span).tokens) > 7
    )
    if is_an_article and role in ("set", "add") and not (recent or corrects or message.in_a_sale):
        return
    if span.type == "number" and recent and message.clause(span).has("want") and role == "set":
        yield from (
            s
            for s in fitting
            if s.measures == recent[0].measures == "speed"
            and not s.present
            and not _needs_its_noun(message, s, owned[s])
        )
    if (
        span.type == "number"
        and message.clause(span).has("also")
        and not message.clause(span).has("pays", "price")
    ):
        return  # 那个也弄成8 could mean any slot.
    denied = [s.quantity.value for c in clauses for s in c.spans if s.quantity and message.role(s) == "no"]
    yield from (slot for slot in (*latest, *fitting) if message.known(owned[slot], slot.name) in denied)
    if span.type == "number" and span.quantity:
        if message.clause(span).has("pays", "price", "limit", "period"):
            yield from (s for s in fitting if s.measures == "money" and s.present == (role == "now"))
        if message.clause(span).has("network", "<line>"):
            speeds = (
                s for s in fitting if s.measures == "speed" and not _needs_its_noun(message, s, owned[s])
            )
            yield from (slot for slot in speeds if slot.present == (role == "now"))
    each = any(other.type == "per" or message.role(other) == "unit" for other in message.clause(span).spans)
    main = [s for s in fitting if s.name in message.scenarios[owned[s]].ask and s.measures == "count"]
    if each:
        yield from (slot for slot in reversed(main) if owned[slot] == nearest)
    if (
        corrects
        or role in ("add", "sub", "part")
        or (recent and not pending and span.clause > earlier[-1].span.clause)
    ):
        yield from (slot for slot in recent if slot.name != "sites" or role != "part")
        yield from (
            slot for slot in latest if role != "part" and _is_usual(span, slot) and slot.name != "sites"
        )
    yield from (slot for slot in pending if _is_usual(span, slot))
    yield from pending
    if span.type == "count":
        yield from (slot for slot in main if slot not in taken and not slot.slot.words.countless)
        yield from recent
    yield from (slot for slot in latest if _is_usual(span, slot))


def _needs_its_noun(message: LabelledMessage, slot: SlotPatterns, intent: str) -> bool:
    """Whether an earlier slot takes this kind of figure first, as the speed does before the uplink."""
    order = (*message.scenarios[intent].ask, *message.scenarios.common.accept, slot.name)
    slots = message.words.scenarios[intent].slots
    twins = (slots[name] for name in order if name in slots)
    return next(s for s in twins if (s.measures, s.present) == (slot.measures, slot.present)) is not slot


def _repeats(message: LabelledMessage, span: Span, slot: SlotPatterns) -> bool:
    """Whether a figure with no noun is a new value for the slot that was just given: 每路改成8M."""
    clause = message.clause(span)
    return (
        _is_usual(span, slot)
        and clause.has("<per>", "swap", "correct")
        and not clause.has("network", "<line>")
    )


def _is_usual(span: Span, slot: SlotPatterns) -> bool:
    low, high = slot.slot.words.usual
    return span.quantity is not None and low <= span.quantity.value <= high

"""Which slot a value is for: the one that its noun or unit names, else the one that its context suggests."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.fitting.count_roles import is_fewer_sites
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import THINGS
from marketing_assistant.understanding.reducing.slots.context import Owned, fits, is_usual, likely_slots
from marketing_assistant.understanding.reducing.slots.places import lead_of, place_names
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

VALUE_ROLES = ("set", "add", "sub", "part", "now", "term", "used")
MAX_VALUES = 200
"""More values than this in one message is a table, not a need. The rest are left unread."""
_FIGURES = ("count", "area", "number", "speed", "money", "foreign_money", "duration", "date")
_QUALITY = re.compile(r"[^要想都有装是在和跟与每各给需就也还再共用:]{0,4}|[a-z ]{0,12}")
_UNKNOWN_NOUN = (
    "(?![的了吧啊呀哈呢嘛左以都是放在给用够算来同对备防能可推播坏点新先整差上内])[\u3400-\u9fff]|[a-z]{3}"
)
_LINE_UNITS = ("条", "根")
_OTHER_UNITS = (*_LINE_UNITS, "层", "层楼", "张", "栋", "座", "班")
_DIRECTIONS = ("上行", "上传", "下行", "up")
_SLOWEST_LINE = 20
"""Fewer Mbps for each are a stream's, as in 每人上行4M."""
_FASTEST = 10_000
"""More Mbps than this is an amount of data, as in 每天传两百G."""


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
    elif previous is None and following and message.state.focus not in (None, message.state.guessed):
        nearest = None if message.situation.pending or message.clause(following).has("also") else following
    first = [nearest.intent] if nearest else message.situation.raised[:1]
    found: Owned = {}
    for intent in dict.fromkeys((*first, *(cue.intent for cue in wanted), *message.situation.raised)):
        for slot in message.words.scenarios[intent or ""].slots.values():
            found.setdefault(slot, intent or "")
    if span.type == "count" and not any(each.intent for each in message.clause(span).spans):
        found |= {slot: _asker(message, slot, owner, found.values()) for slot, owner in found.items()}
    return found


def _asker(message: LabelledMessage, slot: SlotPatterns, owner: str, in_play: Iterable[str]) -> str:
    """A head count is the office's, which asks for it, before that of a line, which only accepts it."""
    sharing = (each for each in (owner, *in_play) if slot in message.words.scenarios[each].slots.values())
    return next((each for each in sharing if slot.name in message.scenarios[each].ask), owner)


def bindings(message: LabelledMessage, wanted: Sequence[Span]) -> list[Binding]:
    """Each value with its slot. A denied figure is bound too, since its correction takes the same slot."""
    figures = [span for span in message.spans if span.type in _FIGURES][:MAX_VALUES]
    owned = {span.start: owners(message, wanted, span) for span in figures}
    found: dict[int, Binding] = {}
    for span in figures:
        if binding := _by_its_words(message, span, owned[span.start]):
            found[span.start] = binding
    chosen = {slot for each in message.having("set") if each.type == "choice" for slot in each.slots}
    for span in figures:
        own = owned[span.start]
        if span.start in found or message.role(span) not in VALUE_ROLES:
            continue
        if is_of_something_else(message, span) or _is_of_another_scenario(message, span, own):
            continue
        taken = chosen | {each.slot for each in found.values() if message.role(each.span) in VALUE_ROLES}
        earlier = [found[start].slot for start in sorted(found, reverse=True) if start < span.start]
        if slot := next(likely_slots(message, span, own, earlier, taken), None):
            found[span.start] = Binding(span, own[slot], slot)
    return [found[start] for start in sorted(found) if _holds(message, found[start])]


def amount_of(message: LabelledMessage, binding: Binding) -> int | float:
    """The figure in the unit that the slot keeps."""
    span, slot = binding.span, binding.slot.slot
    quantity = span.quantity
    if quantity is None:
        return max(0, span.date.months_from(message.today)) if span.date else int(span.value or 0)
    if slot.kind == "money":
        return rounded(quantity.value)
    if slot.kind == "speed" and span.type == "number" and quantity.value > slot.maximum:
        return rounded(quantity.value / 1000)  # Encoders show kbps.
    if quantity.dimension != "duration" or quantity.months is None:
        return rounded(quantity.upper)
    if slot.kind == "months":
        return math.ceil(round(quantity.months, 6))
    in_months = quantity.months % 12 and not re.search("[天日周期拜]|day|w", quantity.unit)
    return math.ceil(round(quantity.months * 30, 6) if in_months else quantity.upper)


def noun_after(message: LabelledMessage, span: Span) -> Span | None:
    """The thing that a count counts, past words such as 高清."""
    later = (each for each in message.clause(span).spans if each.start >= span.end and each.type != "choice")
    noun, head = next(later, None), next(later, None)
    if noun and head and noun.type == "use" and not noun.slots and head.start == noun.end and head.slots:
        return head if noun.start == span.end and not head.quantity else None
    if noun is None or noun.quantity or noun.type in ("per", "date"):
        return None
    is_listed = message.role(span) == "part" or "<place>" in message.said_before(span)
    if head and head.end == message.clause(span).end and head.text[-1] == span.text[-1]:
        is_listed = is_listed or bool(place_names(message, lead_of(message.parse, span)))
    is_a_place = noun.type in ("place", "noun") and not any(slot.slot.words.parts for slot in noun.slots)
    if is_a_place and head and head.type == "count" and is_listed:
        return None  # In 大厅6个后厨2个, each place goes with the count after it.
    return noun if _QUALITY.fullmatch(message.parse.text, span.end, noun.start) else None


def _holds(message: LabelledMessage, binding: Binding) -> bool:
    """Whether the figure is a value of the slot that it is bound to, and not just said near its words."""
    span, slot, role = binding.span, binding.slot, message.role(binding.span)
    if (
        span.type == "number"
        and slot.measures == "count"
        and span.quantity
        and message.parse.text.startswith("的", span.end)
    ):
        return False  # 260的 is a price, and 500的 a speed.
    if role not in VALUE_ROLES or (role == "now" and slot.slot.kind == "days"):
        return False
    clause = message.clause(span)
    if slot.slot.kind == "months" and message.words["other_period"].search(clause.text):
        return False
    if span.type == "number" and slot.measures == "speed" and not (binding.noun or is_usual(span, slot)):
        return False
    if (
        slot.slot.kind == "months"
        and span.text.endswith("天")
        and not clause.has("left", "<noun:duration:now>")
    ):
        return False
    is_kept = clause.has("keep", "<noun:duration>", "<use>") or message.is_plain(span.clause, spare=2)
    if slot.slot.kind == "days" and span.text.endswith("年") and not is_kept:
        return False  # It is the period of a price.
    later = next(
        (each.start for each in clause.spans if each.quantity and each.start > span.start), clause.end
    )
    if role != "sub" and slot.near_misses.search(
        message.parse.text, max(clause.start, span.start - 4), later
    ):
        return False
    if slot.name == "sites" and _only_connect_to_it(message, binding):
        return False
    if slot.measures == "money" and not slot.present:
        return binding.noun is not None or _is_a_budget(message, binding)
    has_a_direction = binding.noun is not None and binding.noun.text.startswith(_DIRECTIONS)
    return not has_a_direction or _is_a_wish(message, span) or not _is_measured(message, span)


def _only_connect_to_it(message: LabelledMessage, binding: Binding) -> bool:
    """The shops that use a head office's server get no leased line of their own, unless each is to."""
    is_for_each = any(each.has("<per>") for each in message.parse.clauses) or message.clause(
        binding.span
    ).has("<line>")
    is_served = bool(message.words["served_from_here"].search(message.parse.text))
    return is_served and message.scenarios[binding.intent].sizing.own_line and not is_for_each


def _is_a_budget(message: LabelledMessage, binding: Binding) -> bool:
    """Stories are full of sums, so a budget needs a word of its own, unless it is a brief answer."""
    number, clauses = binding.span.clause, message.parse.clauses
    for clause in message.around(number, before=1, after=1):
        if clause.has("limit", "<noun:money>") or message.words["a_budget"].search(clause.text):
            return True
    if message.only_talks(number) or clauses[number].has("others", "you"):
        return False
    is_brief = len(clauses) < 3 or message.is_plain(number) or not message.in_a_sale
    return is_brief or clauses[number].has("want", "suffices", "swap")


def _is_a_wish(message: LabelledMessage, span: Span) -> bool:
    return message.clause(span).has("want", "at_least", "swap", "suffices", "demands", "grant", "if")


def _is_measured(message: LabelledMessage, span: Span) -> bool:
    """Whether 上行20兆 tells of a line that exists: the customer's, or one that is talked about."""
    about = message.around(span.clause, before=2)
    is_told = message.only_talks(span.clause) and message.act(span) != "quote"
    return (
        is_told
        or message.role(span) == "now"
        or any(each.has("now", "measured") and not each.has("want") for each in about)
    )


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
        if each.quantity or not each.slots or each.type == "choice":
            continue
        is_counted = at and spans[at - 1].type in ("count", "per") and spans[at - 1].end == each.start
        if not (is_counted and each.slots[0].measures == "count"):
            yield each


def _by_its_words(message: LabelledMessage, span: Span, owned: Owned) -> Binding | None:
    def bound(slots: Sequence[SlotPatterns], noun: Span | None) -> Binding | None:
        slot = next((slot for slot in owned if slot in slots and fits(span, slot)), None)
        return Binding(span, owned[slot], slot, noun) if slot else None

    after, by_unit = noun_after(message, span), bound(span.slots, None)
    is_asked_for = by_unit and by_unit.slot.name in message.scenarios[by_unit.intent].ask
    is_counted = after and after.slots and not (span.quantity and span.quantity.unit in _LINE_UNITS)
    is_named = is_asked_for or is_counted or is_fewer_sites(message, span)
    if not is_named and is_of_something_else(message, span._replace(slots=())):
        return None
    if after and (span.type in ("count", "number") or after.start <= span.end + 1):
        a_place = by_unit and after.start > span.end
        if not a_place and (binding := bound(after.slots, after)) and binding.slot.measures != "money":
            return binding
        if span.type == "count" and after.start == span.end and any(fits(span, each) for each in after.slots):
            return _foreign(message, span, after.slots, after)
    for noun in _nouns_before(message, span):
        binding = bound(noun.slots, noun)
        if binding and _goes_with(message, span, noun, binding.slot):
            return binding
    if by_unit is None and (span.type == "area" or "人" in span.text):
        slots = span.slots or [slot for slot in message.words.slots if slot.measures == "area"]
        return bound(slots, None) or _foreign(message, span, slots, None)
    return by_unit


def _goes_with(message: LabelledMessage, span: Span, noun: Span, slot: SlotPatterns) -> bool:
    """Whether a noun that comes before a figure says what the figure is of."""
    if span.type == "count" and span.slots and slot not in span.slots:
        return False
    if span.type == "speed" and not slot.slot.words.for_each and "<per>" in message.said_before(span):
        return message.clause(span).has("<place>") or (
            span.quantity is not None and span.quantity.value >= _SLOWEST_LINE
        )
    if slot.name == "sites" and slot not in span.slots and noun.text not in ("门店", "网点", "地点"):
        return False  # 仓库8个 counts what is in it.
    if slot.present and span.type == "money" and message.role(span) != "now":
        return False
    if noun.clause != span.clause and message.role(span) == "now" and noun.text.startswith(_DIRECTIONS):
        return False
    return noun.clause == span.clause or message.labels.acts[noun.clause] not in ("decline", "complaint")


def _foreign(
    message: LabelledMessage, span: Span, slots: Sequence[SlotPatterns], noun: Span | None
) -> Binding | None:
    """A value of a scenario that nobody has raised, in a message of little else. The dialogue asks first."""
    clauses = message.parse.clauses
    is_busy = len(clauses) > 3 or any(len(clause.tokens) > 7 for clause in clauses)
    if any(each.intent for each in message.having("want")) or (message.in_a_sale and is_busy):
        return None
    for intent, scenario in message.words.scenarios.items():
        for slot in (each for each in slots if not (noun and each.parts.fullmatch(noun.text))):
            if scenario.slots.get(slot.name) is slot and slot.name in message.scenarios[intent].ask:
                return Binding(span, intent, slot, noun)
    return None


def _is_of_another_scenario(message: LabelledMessage, span: Span, owned: Owned) -> bool:
    """Whether a count has the unit or the noun of a slot that is not in play: 32名, in a sale of cameras."""
    noun, label = noun_after(message, span), next(_nouns_before(message, span), None)
    slots = noun.slots if noun and noun.start == span.end and noun.slots else span.slots
    if not slots and label and label.type == "noun" and label.end == span.start:
        slots = tuple(slot for slot in label.slots if slot.measures == "count" and slot.name != "sites")
    return span.type == "count" and bool(slots) and owned.keys().isdisjoint(slots)


def is_of_something_else(message: LabelledMessage, span: Span) -> bool:
    """Whether no slot holds such a figure: 2个会议室, 3个AP, or a date that ends no contract."""
    clause = message.clause(span)
    if span.date:
        is_asked = "contract_months_left" in message.situation.pending[:2] and len(message.parse.clauses) < 3
        ends = clause.has("left", "<noun:duration:now>") or (
            message.role(span) == "now" and message.parse.text[span.end : clause.end] in ("到", "就到")
        )
        return clause.text.endswith("签的") or not (is_asked or ends)
    if span.quantity and span.type == "speed":
        return span.quantity.value > _FASTEST or (span.quantity.unit == "个g" and not clause.has("network"))
    if span.type not in ("count", "number") or span.quantity is None:
        return False
    after = noun_after(message, span)
    if (
        after
        and after.start == span.end
        and (after.type in (*THINGS, "place") or (after.slots and after.slots[0].measures == "choice"))
        and not (after.type == "use" and after.slots)
    ):
        return True
    is_known = any(at == span.end for at, _ in clause.classes) or span.end >= clause.end
    is_listed = any(each.type == "count" and 0 < each.start - span.end <= 4 for each in clause.spans)
    is_known = is_known or (is_listed and message.role(span) == "part" and not clause.has("<per>"))
    if not (is_known or span.slots) and re.match(_UNKNOWN_NOUN, message.parse.text[span.end : span.end + 3]):
        return True
    return span.quantity.unit in _OTHER_UNITS

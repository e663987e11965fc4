"""Values that are given in words: a choice, a flag, a reply to an open question."""

from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import Binding, owners
from marketing_assistant.understanding.spans.span import Span


def worded(message: LabelledMessage, wanted: Sequence[Span], counted: Sequence[Binding]) -> list[Binding]:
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
                value = wants if slot.measures == "flag" else wants * _one_each(message, span)
                found.append(Binding(span._replace(value=value), owned[slot], slot))
    return [*found, *answers(message, [*counted, *found])]


def _one_each(message: LabelledMessage, thing: Span) -> int:
    """5个系统要单独的公网IP asks for five."""
    counts = [
        each.quantity
        for each in message.clause(thing).spans
        if each.type == "count" and each.end < thing.start
    ]
    is_for_each = not {"apart", "<per>"}.isdisjoint(message.said_before(thing))
    return int(counts[0].upper) if counts and counts[0] and is_for_each else 1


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

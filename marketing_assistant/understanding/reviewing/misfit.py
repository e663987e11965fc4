"""Signs that the quote no longer fits the talk, whichever message it was that went wrong.

How many needs or sites the deal has must not count, or every large one would be doubted.
"""

from collections.abc import Collection, Iterator, Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, Command, SetSlot, only
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.reviewing.products import mentions
from marketing_assistant.understanding.spans.span import Parse

_CHANGING = ("cancel", "unwanted", "less", "more", "only", "first", "correct", "swap", "pick", "own")
_MOST_CLAUSES = 10
_STEPS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7)


def misfit_candidate(turn: ReadTurn, commands: Sequence[Command], missed: float, doubt: float) -> Candidate:
    """`missed` is the chance that this message was misread, and `doubt` the highest of those before it."""
    message, needs = turn.message, turn.needs_after(commands)
    picks = [each for each in commands if isinstance(each, ChooseProduct | AddLine) and not each.hypothetical]
    stage = "chosen now" if picks else "chosen" if any(line.pinned for line in message.lines) else "open"
    signs = [stage, f"unread before {bool(message.state.unread)}"]
    for name, chance in (("missed", missed), ("doubt", doubt), (f"doubt {stage}", doubt)):
        signs += [f"{name} over {step}" for step in _STEPS if chance > step]
    signs += [f"unnamed {intent} {stage}" for intent in needs if not turn.names(intent)]
    signs += [f"assumes {each} {stage} late {len(turn.earlier) > 1}" for each in _assumed(turn, needs)]
    signs += [*turn.signs, *(f"now has {each.act}" for each in commands)]
    signs += _of_products(turn, commands, {each.product for each in picks}, stage)
    figures = {
        float(value) for given in needs.values() for value in given.values() if not isinstance(value, str)
    }
    figures |= {each.quantity or 0 for each in (*message.lines, *picks)}
    for parse in (message.parse, *turn.earlier):
        signs += _unused(parse, needs, figures - {0})
    return Candidate("misfit", (), True, signs)


def _assumed(turn: ReadTurn, needs: Needs) -> Iterator[str]:
    for intent, given in needs.items():
        assumed = turn.message.scenarios[intent].sizing.assume
        yield from (f"{intent} {slot}" for slot in assumed if slot not in given)


def _of_products(
    turn: ReadTurn, commands: Sequence[Command], picked: set[str | None], stage: str
) -> Iterator[str]:
    """Products that were talked of and are not quoted, and whether a quoted one was talked of since."""
    message, is_latest = turn.message, True
    sizes = {each.value for each in only(commands, SetSlot) if not each.hypothetical}
    settled = {*picked, *(line.product for line in message.lines)}
    for age, parse in enumerate((message.parse, *turn.earlier)):
        when, found = f"age {min(age, 2)} {stage}", mentions(message, parse)
        fitting = {
            each.span
            for each in found
            if each.product.name in settled
            or any(size in sizes for _, size in name_parts(each.product.name)[1])
        }
        for each in (each for each in found if each.span not in fitting):
            own = (each.by, each.product.category, f"latest {is_latest} beside {bool(fitting)}")
            yield from (f"other product {sign} {when}" for sign in own)
            yield from (f"other product {name}" for _, name in parse.clauses[each.span.clause].classes)
            yield from (f"other product then {act}" for act in message.labels.acts if age and is_latest)
        yield from [f"own product {when} latest {is_latest}"] * bool(fitting)
        is_latest = is_latest and not found


def _unused(parse: Parse, needs: Needs, figures: Collection[float]) -> Iterator[str]:
    """Words of change, figures that no value is made of, and scenarios that were named and not raised."""
    counts = sum(span.quantity.upper for span in parse.spans if span.quantity and span.type == "count")
    for clause in parse.clauses[:_MOST_CLAUSES]:
        yield from (f"word {name} asks {clause.may_ask}" for _, name in clause.classes if name in _CHANGING)
        for span in clause.spans:
            if span.intent and span.intent not in needs:
                yield f"cue {span.intent} asks {clause.may_ask}"
            if not span.quantity or span.type not in ("count", "area", "duration"):
                continue
            value = span.quantity.upper
            is_a_share = span.type == "count" and value > 0 and any(each % value == 0 for each in figures)
            if not (value in figures or is_a_share or (span.type == "count" and counts in figures)):
                yield f"unused {span.type} {span.quantity.unit}"
                yield from (f"unused {span.type} beside {name}" for _, name in clause.classes)

"""Signs that the quote no longer fits the talk, whichever message it was that went wrong."""

from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, Command, SetQuantity, SetSlot, only
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn, graded
from marketing_assistant.understanding.reviewing.products import mentions
from marketing_assistant.understanding.spans.span import Clause, Parse, Span

_CHANGING = {
    "cancel",
    "unwanted",
    "less",
    "more",
    "only",
    "first",
    "correct",
    "swap",
    "pick",
    "own",
    "unchanged",
}
_MOST_CLAUSES = 10


def misfit_candidate(turn: ReadTurn, commands: Sequence[Command], missed: float) -> Candidate:
    """`missed` is the chance that this very message was misread."""
    message, needs = turn.message, turn.needs_after(commands)
    chosen = {
        each.product
        for each in commands
        if isinstance(each, ChooseProduct | AddLine) and not each.hypothetical
    }
    is_pinned = bool(chosen) or any(line.pinned for line in message.lines)
    signs = [*graded("missed", missed), *turn.signs, *(f"now has {each.act}" for each in commands)]
    signs += [
        f"pinned after {is_pinned}",
        f"unread before {bool(message.state.unread)}",
        f"needs {len(needs)}",
    ]
    signs += [
        f"assumes {each} pinned {is_pinned} late {len(turn.earlier) > 1}" for each in _assumed(turn, needs)
    ]
    signs += [f"unnamed {intent} pinned {is_pinned}" for intent in needs if not turn.names(intent)]
    sizes = {each.value for each in only(commands, SetSlot) if not each.hypothetical}
    settled = {*chosen, *(line.product for line in message.lines)}
    figures = {value for given in needs.values() for value in given.values()}
    figures |= {line.quantity for line in message.lines}
    figures |= {
        each.quantity or 0 for each in commands if isinstance(each, ChooseProduct | AddLine | SetQuantity)
    }
    is_latest = True
    for age, parse in enumerate((message.parse, *turn.earlier)):
        when = f"age {min(age, 2)} pinned {is_pinned}"
        found = mentions(message, parse)
        fitting = {
            each.span
            for each in found
            if each.product.name in settled
            or any(size in sizes for _, size in name_parts(each.product.name)[1])
        }
        for each in (each for each in found if each.span not in fitting):
            own = (each.by, f"{each.product.category}", f"latest {is_latest} beside {bool(fitting)}")
            signs += [f"other product {sign} {when}" for sign in own]
            signs += [f"other product {name}" for _, name in parse.clauses[each.span.clause].classes]
        signs += [f"own product {when} latest {is_latest}"] * bool(fitting)
        is_latest = is_latest and not found
        signs += _unused(parse, needs, figures, when)
    return Candidate("misfit", (), True, signs)


def _assumed(turn: ReadTurn, needs: Needs) -> Iterator[str]:
    for intent, given in needs.items():
        yield from (
            f"{intent} {slot}" for slot in turn.message.scenarios[intent].sizing.assume if slot not in given
        )
        yield from [f"{intent} all"] * (not given)


def _unused(parse: Parse, needs: Needs, figures: set[object], when: str) -> Iterator[str]:
    """What a message names that the deal lacks, and its words of change."""
    for clause in parse.clauses[:_MOST_CLAUSES]:
        changes = _CHANGING.intersection(name for _, name in clause.classes)
        yield from (f"word {name} asks {clause.may_ask} {when}" for name in changes)
        for span in clause.spans:
            yield from _of_span(span, clause, needs, figures)


def _of_span(span: Span, clause: Clause, needs: Needs, figures: set[object]) -> Iterator[str]:
    scenarios = " ".join(needs)
    if (
        span.quantity
        and span.type in ("count", "area", "duration", "speed")
        and span.quantity.upper not in figures
    ):
        yield f"unused {span.type} {span.quantity.unit} in {scenarios}"
        yield from (f"unused {span.type} beside {name}" for _, name in clause.classes)
    elif span.intent and span.intent not in needs:
        yield f"cue {span.intent} in {scenarios} asks {clause.may_ask}"
    elif span.type in ("item", "flag", "dedicated", "place", "per"):
        yield f"{span.type} {span.category} in {scenarios}"

"""Signs that the quote no longer fits the talk, whichever message it was that went wrong.

How many needs or sites the deal has must not count, or every large one would be doubted.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.quoting.quote import Line, total
from marketing_assistant.understanding.reducing.plan.concessions import is_an_offer_for
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.spans.span import Parse

_CHANGING = ("cancel", "unwanted", "less", "more", "only", "first", "correct", "swap", "pick", "own")
_MOST_CLAUSES = 10
_STEPS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7)


def misfit_candidate(
    turn: ReadTurn, commands: Sequence[Command], lines: Sequence[Line], missed: float, left: Sequence[str]
) -> Candidate:
    """`missed` is the chance that this message was misread, and `left` the signs of changes not made."""
    message, needs = turn.message, turn.needs_after(commands)
    pinned = {line.product for line in lines if line.pinned}
    was_pinned = {line.product for line in message.lines if line.pinned}
    stage = "chosen now" if pinned - was_pinned else "chosen" if pinned else "open"
    signs = [stage, f"unread before {bool(message.state.unread)}", *left]
    doubt = message.state.doubt
    for name, chance in (("missed", missed), ("doubt", doubt), (f"doubt {stage}", doubt)):
        signs += [f"{name} over {step}" for step in _STEPS if chance > step]
    signs += [f"unnamed {intent} {stage}" for intent in needs if not turn.names(intent)]
    signs += [f"assumes {each} {stage} late {len(turn.earlier) > 1}" for each in _assumed(turn, needs)]
    signs += [*turn.signs, *(f"now has {each.act}" for each in commands)]
    signs += [*_of_products(turn, lines, stage), *_of_sums(turn, lines), *_of_lines(lines, needs)]
    figures = {float(x) for given in needs.values() for x in given.values() if not isinstance(x, str)}
    figures |= {line.quantity for line in lines}
    for age, parse in enumerate(turn.parses):
        unused = list(_unused(parse, needs, figures - {0}))
        signs += [*unused, *(f"{each} {stage} now {not age}" for each in unused)]
    return Candidate("misfit", (), True, signs)


def _assumed(turn: ReadTurn, needs: Needs) -> Iterator[str]:
    for intent, given in needs.items():
        assumed = turn.message.scenarios[intent].sizing.assume
        yield from (f"{intent} {slot}" for slot in assumed if slot not in given)


def _of_lines(lines: Sequence[Line], needs: Needs) -> Iterator[str]:
    """Several products where one would do, and a line that was never meant for its need."""
    for (category, _), count in Counter((line.category, line.intent) for line in lines).items():
        yield from [f"several line {category == LINE}"] * (count > 1)
    for line in (each for each in lines if each.category == LINE):
        sites = needs.get(line.intent, {}).get("sites", 1)
        yield f"line pinned {line.pinned} installed {line.installed > 0} each {line.quantity == sites}"
        yield f"line of {line.intent} pinned {line.pinned} among pinned {any(x.pinned for x in lines)}"


def _of_products(turn: ReadTurn, lines: Sequence[Line], stage: str) -> Iterator[str]:
    """Products that were talked of and are not quoted, and whether a quoted one was talked of since."""
    quoted, settled = {line.product for line in lines}, set[str | None]()
    for age, (parse, found) in enumerate(zip(turn.parses, turn.mentions, strict=True)):
        when = f"age {min(age, 2)} {stage}"
        own = [each for each in found if each.product.name in quoted]
        for each in (x for x in found if all(x.span != other.span for other in own)):
            category = each.product.category
            is_latest, is_beside = category not in settled, any(x.product.category == category for x in own)
            place = f"latest {is_latest} beside {is_beside}"
            yield from (f"other product {sign} {when}" for sign in (each.by, category, place))
            yield f"other product {place} lacking {all(line.category != category for line in lines)}"
            classes = parse.clauses[each.span.clause].classes
            yield from (f"other product {place} {name}" for _, name in classes)
            yield from (f"other product {place} then {act}" for act in turn.message.labels.acts)
            yield from [f"other product {place} as {turn.message.act(each.span)}"] if not age else ()
        yield from (f"own product {when} latest {each.product.category not in settled}" for each in own)
        yield from (f"own product by {each.by}" for each in own)
        settled |= {each.product.category for each in found}


def _of_sums(turn: ReadTurn, lines: Sequence[Line]) -> Iterator[str]:
    """A sum that is haggled over is near the quote or one of its prices, unless it is for another plan."""
    monthly = total(line.list_price * line.quantity for line in lines)
    for age, parse in enumerate(turn.parses[:3]):
        for span in (each for each in parse.spans if each.type in ("money", "number")):
            is_near = any(is_an_offer_for(span, each) for each in (monthly, *(x.list_price for x in lines)))
            how = "earlier" if age else f"{turn.message.role(span)} in {turn.message.act(span)}"
            yield f"sum near {is_near} {how}"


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

"""Finds the changes that a message may make, and mends a reading by their chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from marketing_assistant.dialogue.commands import (
    Command,
    Concession,
    EndVisit,
    GoOffTopic,
    MakeSmallTalk,
    only,
)
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn, Weighed
from marketing_assistant.understanding.reviewing.products import product_candidates
from marketing_assistant.understanding.reviewing.stances import (
    concession_candidates,
    order_candidates,
    term_candidates,
)
from marketing_assistant.understanding.reviewing.values import value_candidates
from marketing_assistant.understanding.spans.normalising import language_of

ADOPT, ADOPT_AN_ORDER = 0.48, 0.62
"""Above this chance, a change that the reading lacks is made. Thanking for no order does more harm."""
STRIKE = 0.3
"""Below this chance, a change that the reading has gives way."""
MARGIN = 0.2
"""By so much another change must be likelier, to replace the one that was read."""
STRIKE_A_VALUE = 0.18
_SHORTEST_STORY = 3
"""In fewer clauses, or in English, a value is no figure told in passing, and the reducer knows better."""


def all_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    if only(turn.commands, EndVisit) or turn.message.state.flow:
        return
    yield from value_candidates(turn, turn.needs_after(turn.commands))
    yield from product_candidates(turn)
    yield from term_candidates(turn)
    yield from concession_candidates(turn)
    yield from order_candidates(turn)


def mended(turn: ReadTurn, found: Iterable[Weighed]) -> list[Command]:
    matters: dict[tuple[str, ...], list[Weighed]] = defaultdict(list)
    for each in found:
        matters[each.candidate.matter].append(each)
    commands = list(turn.commands)
    for rivals in matters.values():
        chance, best = max(rivals, key=lambda each: each.chance)
        read = [each for each in rivals if each.candidate.read]
        outweighs = all(own < max(STRIKE, chance - MARGIN) for own, _ in read)
        undone = [candidate for own, candidate in read if own < _least_to_stand(turn, candidate)]
        least = ADOPT_AN_ORDER if best.kind == "order" else STRIKE_A_VALUE if undone else ADOPT
        adopts = bool(best.added) and chance > least and outweighs
        for candidate in [each.candidate for each in read] if adopts else undone:
            commands = list(_without(commands, candidate.read))
        if adopts:
            commands = [*without_idle_talk(commands), *best.added]
    return commands or [MakeSmallTalk(kind="ok", words=turn.message.typed)]


def _least_to_stand(turn: ReadTurn, candidate: Candidate) -> float:
    """Below this chance, a change is undone even with nothing in its place."""
    parse = turn.message.parse
    if candidate.kind == "value":
        return STRIKE_A_VALUE * (len(parse.clauses) >= _SHORTEST_STORY and language_of(parse.text) != "en")
    return STRIKE * (candidate.kind in ("grant", "order"))


def _without(commands: Iterable[Command], struck: Sequence[Command]) -> Iterator[Command]:
    """A concession that was not granted is still asked for."""
    for each in commands:
        if each not in struck:
            yield each
        elif isinstance(each, Concession):
            yield each.but(requested=True)


def without_idle_talk(commands: Iterable[Command]) -> list[Command]:
    return [each for each in commands if not isinstance(each, MakeSmallTalk | GoOffTopic)]

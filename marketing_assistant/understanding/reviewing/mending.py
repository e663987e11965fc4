"""Finds the changes that a message may make, and mends a reading by their chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marketing_assistant.dialogue.commands import (
    Command,
    Concession,
    EndVisit,
    GoOffTopic,
    MakeSmallTalk,
    only,
)
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.reviewing.products import product_candidates
from marketing_assistant.understanding.reviewing.stances import (
    concession_candidates,
    order_candidates,
    term_candidates,
)
from marketing_assistant.understanding.reviewing.values import value_candidates
from marketing_assistant.understanding.scoring.linear import Models

LABELS = ("right", "wrong")
ADOPT, ADOPT_AN_ORDER = 0.48, 0.62
"""Above this chance, a change that the reading lacks is made. Thanking for no order does more harm."""
STRIKE = 0.3
"""Below this chance, a change that the reading has gives way."""
MARGIN = 0.2
"""By so much another change must be likelier, to replace the one that was read."""
_RISKY = ("grant", "order")
"""Only these are undone with nothing in their place. Elsewhere the reducer sees more than the signs do."""


class Weighed(NamedTuple):
    chance: float
    candidate: Candidate


def all_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    if only(turn.commands, EndVisit) or turn.message.state.flow:
        return
    yield from value_candidates(turn, turn.needs_after(turn.commands))
    yield from product_candidates(turn)
    yield from term_candidates(turn)
    yield from concession_candidates(turn)
    yield from order_candidates(turn)


def weighed(candidate: Candidate, models: Models) -> Weighed:
    return Weighed(models[candidate.kind].probabilities(candidate.features)[LABELS[0]], candidate)


def mended(turn: ReadTurn, found: Iterable[Weighed]) -> list[Command]:
    matters: dict[tuple[str, ...], list[Weighed]] = defaultdict(list)
    for each in found:
        matters[each.candidate.matter].append(each)
    commands = list(turn.commands)
    for rivals in matters.values():
        chance, best = max(rivals, key=lambda each: each.chance)
        read = [each for each in rivals if each.candidate.read]
        outweighs = all(own < max(STRIKE, chance - MARGIN) for own, _ in read)
        adopts = (
            bool(best.added) and chance > (ADOPT_AN_ORDER if best.kind == "order" else ADOPT) and outweighs
        )
        for own, candidate in read:
            if adopts or (own < STRIKE and candidate.kind in _RISKY):
                commands = list(_without(commands, candidate.read))
        if adopts:
            commands = [*without_idle_talk(commands), *best.added]
    return commands or [MakeSmallTalk(kind="ok", words=turn.message.typed)]


def _without(commands: Iterable[Command], struck: Sequence[Command]) -> Iterator[Command]:
    """A concession that was not granted is still asked for."""
    for each in commands:
        if each not in struck:
            yield each
        elif isinstance(each, Concession):
            yield each.but(requested=True)


def without_idle_talk(commands: Iterable[Command]) -> list[Command]:
    return [each for each in commands if not isinstance(each, MakeSmallTalk | GoOffTopic)]

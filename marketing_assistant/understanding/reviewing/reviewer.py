"""Mends a reading, and then judges whether it still misses something and whether the quote fits the talk."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from marketing_assistant.dialogue.commands import (
    ChooseOption,
    Command,
    DealCommand,
    DropNeed,
    EndVisit,
    ReportUnread,
    SetSlot,
    StartFlow,
    Undo,
    only,
)
from marketing_assistant.understanding.labels import CHANGES
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.reviewing.accounting import is_borne_out
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn, Weighed, graded
from marketing_assistant.understanding.reviewing.mending import all_candidates, mended, without_idle_talk
from marketing_assistant.understanding.reviewing.misfit import misfit_candidate
from marketing_assistant.understanding.reviewing.scenarios import scenario_candidates
from marketing_assistant.understanding.scoring.linear import Models, read_models
from marketing_assistant.understanding.scoring.scorer import READY_MADE

WEIGHTS = READY_MADE / "reviewer.npz"
LABELS = ("right", "wrong")
MISSED = 0.7
"""Above this chance that a change was missed, the reading says so."""
FALSE_ALARM = 0.25
"""Below it, words that the reducer reported as unread are let go, if anything else was read."""
MISFIT = 0.66
"""Above this chance that the quote does not fit the talk, a reply does not state it."""
SAFE = 0.75
"""A change with a lower chance is a guess, so a big jump in the quote waits for a yes."""
_WORTH_OFFERING, _MOST_OFFERED = 0.15, 3
_ON_THE_PLAN = ("value", "product", "earlier product")


class Reviewer:
    def __init__(self, models: Models) -> None:
        self.models = models

    def weighed(self, turn: ReadTurn, candidates: Iterable[Candidate]) -> list[Weighed]:
        return [
            Weighed(self.models[each.kind].probabilities(each.features)[LABELS[0]], each)
            for each in candidates
        ]

    def scenarios(self, reading: Reading, turn: ReadTurn) -> list[Weighed]:
        """They are weighed first, since the rest of a message is read in their light."""
        return [] if reading.sure else self.weighed(turn, scenario_candidates(turn))

    def reviewed(self, reading: Reading, turn: ReadTurn, scenarios: Sequence[Weighed]) -> Reading:
        found = self.weighed(turn, all_candidates(turn))
        commands = mended(turn, found)
        found.sort(key=lambda each: -each.chance)
        on_the_plan = [each for each in found if each.candidate.kind in _ON_THE_PLAN]
        made = [chance for chance, each in on_the_plan if each.is_in(commands)]
        reading = reading.but(
            commands=tuple(commands),
            sure=reading.sure and commands == list(turn.commands),
            guessed=min(made) < SAFE if made else reading.guessed,
        )
        if any(isinstance(each, EndVisit | StartFlow) for each in commands):
            return reading
        lines = turn.lines_after(commands)
        if not lines:
            return reading
        doubts = list(_doubts(turn, (*scenarios, *found), commands))
        missed = self.weighed(turn, [_miss_candidate(turn, commands, doubts)])[0].chance
        missed = 0 if is_borne_out(turn, commands, lines) else missed
        reading = reading.but(doubt=max(turn.message.state.doubt, missed))
        if not (reading.sure or any(isinstance(each, ChooseOption | Undo) for each in commands)):
            misfit = self.weighed(turn, [misfit_candidate(turn, commands, lines, missed, doubts)])[0].chance
            reading = reading.but(misfit=misfit > MISFIT or _expects_a_change(turn, commands))
        left = [x.commands for chance, x in on_the_plan if chance > _WORTH_OFFERING and not x.is_in(commands)]
        return _owning_up(reading, turn, missed, left) if turn.message.lines else reading


@cache
def shipped_reviewer() -> Reviewer:
    models = read_models(WEIGHTS)
    assert models, f"{WEIGHTS} is missing or damaged"
    return Reviewer(models)


def _expects_a_change(turn: ReadTurn, commands: Sequence[Command]) -> bool:
    """She tells of something and asks for new figures, but nothing was changed."""
    message = turn.message
    is_asked = len(message.parse.clauses) > 1 and message.words["recalculating"].search(message.parse.text)
    return bool(is_asked) and not any(isinstance(each, DealCommand | DropNeed | Undo) for each in commands)


def _owning_up(
    reading: Reading, turn: ReadTurn, missed: float, left: Sequence[tuple[Command, ...]]
) -> Reading:
    """Reports words as unread, or lets them go. `left` are the changes not made, likeliest first."""
    unread = only(reading.commands, ReportUnread)
    rest = tuple(each for each in reading.commands if each not in unread)
    is_half_read = any(each.words == unread[0].words for each in only(rest, SetSlot) if unread)
    if unread and rest and missed < FALSE_ALARM and not is_half_read:
        return reading.but(commands=rest, alternatives=())
    if not unread and missed <= MISSED:
        return reading
    unread = unread or (ReportUnread(words=left[0][0].words if left else _likeliest_change(turn)),)
    offered = tuple(dict.fromkeys((*reading.alternatives, *left)))[:_MOST_OFFERED]
    return reading.but(commands=(*without_idle_talk(rest), *unread), alternatives=offered, sure=False)


def _doubts(turn: ReadTurn, found: Iterable[Weighed], commands: Sequence[Command]) -> Iterator[str]:
    """How likely it is that each change that was made is wrong, and that each other one is right."""
    for chance, each in found:
        verdict = turn.message.verdicts.get(each.matter[0])
        if each.is_in(commands) if verdict is None else verdict == each.outcome:
            yield from graded(f"made {each.kind} in doubt", 1 - chance)
        else:
            yield from graded(f"left {each.kind}", chance)


def _miss_candidate(turn: ReadTurn, commands: Sequence[Command], doubts: Sequence[str]) -> Candidate:
    """That the mended reading still leaves the plan otherwise than the message means."""
    message, unread = turn.message, only(commands, ReportUnread)
    signs = [f"mended {commands != list(turn.commands)} unread {bool(unread)}", *turn.signs, *turn.wording]
    signs += [*doubts, *(f"now has {each.act}" for each in commands)]
    signs += [
        f"{s.type} {message.role(s)} in {message.act(s)}" for s in message.spans if s.quantity or s.name
    ]
    return Candidate("miss", (), True, signs, read=unread)


def _likeliest_change(turn: ReadTurn) -> str:
    """The words of the likeliest change, of the clauses that name a figure or a thing."""
    clauses, acts = turn.message.parse.clauses, turn.scores.acts
    odds = [(bool(clause.spans), sum(acts[n][act] for act in CHANGES)) for n, clause in enumerate(clauses)]
    return turn.message.said(odds.index(max(odds)))

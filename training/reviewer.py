"""Trains the shipped reviewer on the labelled visits: `python -m training.reviewer`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.understanding.caution import cautious
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.reviewing.mending import LABELS, all_candidates, mended, weighed
from marketing_assistant.understanding.reviewing.misfit import misfit_candidate
from marketing_assistant.understanding.reviewing.reviewer import WEIGHTS, miss_candidate
from marketing_assistant.understanding.scoring.linear import LinearModel, Models, in_steps, write_models
from training.verdicts import PlayedTurn, contents, differs, is_right, labelled_lines
from training.visits import FOLDER, Visit, standings, visits_in

_TODAY = date(2026, 9, 15)
_FOLDS = 4
_USUAL_FREEDOM, _FREEDOM = 0.2, {"miss": 0.07, "misfit": 0.07}
"""The inverse of the regularisation, chosen by cross-validation."""
Judged = tuple[Candidate, bool | None]
T = TypeVar("T")


class Outcome(NamedTuple):
    """A mended reading, and how its quote stands to the labelled one."""

    turn: ReadTurn
    commands: Sequence[Command]
    miss: Candidate
    is_wrong: bool
    is_new: bool
    """A fault would be this message's, and not one left over."""

    @property
    def missed(self) -> Judged:
        return self.miss, self.is_wrong and self.is_new


def played(visit: Visit, reader: LocalReader, pricer: Pricer) -> Iterator[PlayedTurn]:
    """Each message as it is read with no review."""
    state, said = State(), [each.say for each in visit]
    for number, deal in enumerate(standings(visit, pricer.catalogue)):
        if scored := reader.scored(said[number], state, pricer.catalogue, pricer.quote(state), _TODAY):
            turn = reader.turn_of(*scored, cautious(*scored), said[:number])
            yield PlayedTurn(turn, visit[number], deal)
            state, plan, _ = apply_commands(pricer, state, turn.commands, Limits())
            named = [product for question in plan.questions for product in question.products]
            state, _ = settle_reply(state, plan, plan.asked, named)


def fitted(rows: Iterable[Judged]) -> Models:
    kinds: dict[str, list[Judged]] = defaultdict(list)
    for candidate, verdict in rows:
        if verdict is not None:
            kinds[candidate.kind].append((candidate, verdict))
    return {kind: _model(own) for kind, own in kinds.items()}


def _model(rows: Sequence[Judged]) -> LinearModel:
    """The scorer's own trainer is quicker, but its chances are too sure to be compared with a limit."""
    coder = CountVectorizer(analyzer=lambda row: row[0].features, binary=True, min_df=2)
    freedom = _FREEDOM.get(rows[0][0].kind, _USUAL_FREEDOM)
    regression = LogisticRegression(C=freedom, solver="liblinear", fit_intercept=False)
    steps = in_steps(regression.fit(coder.fit_transform(rows), [verdict for _, verdict in rows]).coef_[0])
    kept = steps != 0
    return LinearModel(
        LABELS, coder.get_feature_names_out()[kept], np.outer(steps[kept], np.array([1, 0], np.int8))
    )


def outcomes(
    turns: Sequence[PlayedTurn], judged: Sequence[list[Judged]], pricer: Pricer
) -> Iterator[Outcome]:
    """Each turn is mended by models that never saw it, so that it has the faults of an unseen one."""
    meant_before, was_wrong = None, False
    for fold, others in _folds(judged):
        models = fitted(row for rows in others for row in rows)
        for turn, rows in ((turns[at], judged[at]) for at in fold):
            found = [weighed(candidate, models) for candidate, _ in rows]
            commands = mended(turn.read, found)
            quote = apply_commands(pricer, turn.read.message.state, commands, Limits()).offer.quote
            meant = labelled_lines(turn.deal, pricer)
            is_wrong = meant is not None and differs(contents(quote), meant, turn.deal, pricer.catalogue)
            is_new = not (was_wrong and turn.read.earlier) or meant != meant_before
            meant_before, was_wrong = meant, is_wrong
            if turn.read.message.lines and meant is not None:
                yield Outcome(
                    turn.read, commands, miss_candidate(turn.read, found, commands), is_wrong, is_new
                )


def misfits(found: Sequence[Outcome]) -> Iterator[Judged]:
    doubt, number = 0.0, 0
    for fold, others in _folds(found):
        models = fitted(each.missed for each in others)
        for each in (found[at] for at in fold):
            missed, doubt = weighed(each.miss, models).chance, doubt * (len(each.turn.earlier) > number)
            yield misfit_candidate(each.turn, each.commands, missed, doubt), each.is_wrong
            doubt, number = max(doubt, missed), len(each.turn.earlier)


def _folds(items: Sequence[T]) -> Iterator[tuple[range, list[T]]]:
    """The positions of each part, and the items outside it."""
    for start, end in pairwise(len(items) * part // _FOLDS for part in range(_FOLDS + 1)):
        yield range(start, end), [*items[:start], *items[end:]]


def train(turns: Sequence[PlayedTurn], pricer: Pricer) -> Models:
    judged = [[(each, is_right(each, turn)) for each in all_candidates(turn.read)] for turn in turns]
    found = list(outcomes(turns, judged, pricer))
    return fitted(chain(*judged, (each.missed for each in found), misfits(found)))


def main() -> None:
    resources, path = Resources(), SAMPLES / "products.csv"
    catalogue = Catalogue(read_source(path.name, path.read_bytes(), resources).products)
    reader, pricer = LocalReader(resources), Pricer(resources.scenarios, catalogue, _TODAY)
    visits = (visit for file in sorted(FOLDER.glob("*.yaml")) for visit in visits_in(file))
    turns = [turn for visit in visits for turn in played(visit, reader, pricer)]
    write_models(WEIGHTS, train(turns, pricer))


if __name__ == "__main__":
    main()

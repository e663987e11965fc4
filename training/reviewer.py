"""Trains the shipped reviewer on the labelled visits: `python -m training.reviewer`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.understanding.caution import cautious
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reviewing.candidate import Candidate
from marketing_assistant.understanding.reviewing.mending import LABELS, all_candidates, mended, weighed
from marketing_assistant.understanding.reviewing.reviewer import WEIGHTS, miss_candidate
from marketing_assistant.understanding.scoring.linear import LinearModel, Models, in_steps, write_models
from training.verdicts import PlayedTurn, is_missed, is_right
from training.visits import FOLDER, Visit, standings, visits_in

_TODAY = date(2026, 9, 15)
_FOLDS = 4
_USUAL_FREEDOM, _FREEDOM = 0.2, {"miss": 0.07}
"""The inverse of the regularisation, chosen by cross-validation."""
Judged = tuple[Candidate, bool | None]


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


def misses(turns: Sequence[PlayedTurn], judged: Sequence[list[Judged]], pricer: Pricer) -> Iterator[Judged]:
    """Each turn is mended by models that never saw it, so that it has the faults of an unseen one."""
    for fold in np.array_split(range(len(turns)), _FOLDS):
        models = fitted(row for rows in (*judged[: fold[0]], *judged[fold[-1] + 1 :]) for row in rows)
        for turn, rows in ((turns[at], judged[at]) for at in fold):
            found = [weighed(candidate, models) for candidate, _ in rows]
            commands = mended(turn.read, found)
            state, _, offer = apply_commands(pricer, turn.read.message.state, commands, Limits())
            yield (
                miss_candidate(turn.read, found, commands),
                is_missed(turn, state, offer.quote, pricer.catalogue),
            )


def train(turns: Sequence[PlayedTurn], pricer: Pricer) -> Models:
    judged = [[(each, is_right(each, turn)) for each in all_candidates(turn.read)] for turn in turns]
    return fitted(row for rows in judged for row in rows) | fitted(misses(turns, judged, pricer))


def main() -> None:
    resources, path = Resources(), SAMPLES / "products.csv"
    catalogue = Catalogue(read_source(path.name, path.read_bytes(), resources).products)
    reader, pricer = LocalReader(resources), Pricer(resources.scenarios, catalogue, _TODAY)
    visits = (visit for file in sorted(FOLDER.glob("*.yaml")) for visit in visits_in(file))
    turns = [turn for visit in visits for turn in played(visit, reader, pricer)]
    write_models(WEIGHTS, train(turns, pricer))


if __name__ == "__main__":
    main()

"""Trains the shipped reviewer on the labelled visits: `python -m training.reviewer`.

It must learn from the faults of unseen visits. So each visit is read by a scorer that lacks its messages,
and reviewed by models that have learnt only from the visits before it.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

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
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn, Weighed
from marketing_assistant.understanding.reviewing.reviewer import LABELS, WEIGHTS, Reviewer
from marketing_assistant.understanding.scoring.corpus import ExampleCorpus, Sample
from marketing_assistant.understanding.scoring.linear import LinearModel, Models, in_steps, write_models
from marketing_assistant.understanding.scoring.scorer import Scorer, train
from training.verdicts import Contents, PlayedTurn, contents, differs, is_right, labelled_lines
from training.visits import FOLDER, Visit, standings, visits_in

_TODAY = date(2026, 9, 15)
_ROUNDS = (0, 0.12, 0.36, 0.68, 1)
"""The shares of the visits after which the models are fitted again."""
_USUAL_FREEDOM, _FREEDOM = 0.25, {"miss": 0.05, "misfit": 0.05}
"""The inverse of the regularisation, chosen by cross-validation."""


class Row(NamedTuple):
    kind: str
    features: list[str]
    is_right: bool


class Learner(Reviewer):
    """Notes what it weighs. Where it has no model yet, it keeps to the reading."""

    def __init__(self, models: Models) -> None:
        super().__init__(models)
        self.seen: list[tuple[ReadTurn, Candidate]] = []

    def weighed(self, turn: ReadTurn, candidates: Iterable[Candidate]) -> list[Weighed]:
        found = list(candidates)
        self.seen += [(turn, each) for each in found]
        if all(each.kind in self.models for each in found):
            return super().weighed(turn, found)
        return [Weighed(bool(each.read), each) for each in found]


def rows_of(visit: Visit, reader: LocalReader, models: Models, pricer: Pricer) -> Iterator[Row]:
    """Plays a visit, and judges each candidate by its labels."""
    state, quote, said = State(), None, [each.say for each in visit]
    meant: Contents | None = None
    is_wrong = False
    for number, deal in enumerate(standings(visit, pricer.catalogue)):
        reader.reviewer = learner = Learner(models)
        reading = reader.read(said[number], state, pricer.catalogue, quote, pricer.today, said[:number])
        state, plan, offer = apply_commands(pricer, state, reading.commands, Limits())
        named = [product for question in plan.questions for product in question.products]
        state, quote = settle_reply(state, plan, plan.asked, named)[0].but(doubt=reading.doubt), offer.quote
        meant_before, meant = meant, labelled_lines(deal, pricer)
        is_new = not is_wrong or meant != meant_before
        is_wrong = meant is not None and differs(contents(quote), meant, deal, pricer.catalogue)
        for turn, candidate in learner.seen:
            verdict = is_right(candidate, PlayedTurn(turn, visit[number], deal, meant, is_wrong, is_new))
            if verdict is not None:
                yield Row(candidate.kind, candidate.features, verdict)


def fitted(rows: Iterable[Row]) -> Models:
    kinds: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        kinds[row.kind].append(row)
    return {kind: _model(own) for kind, own in kinds.items() if len({row.is_right for row in own}) > 1}


def _model(rows: Sequence[Row]) -> LinearModel:
    """The scorer's own trainer is quicker, but its chances are too sure to be compared with a limit."""
    coder = CountVectorizer(analyzer=lambda row: row.features, binary=True, min_df=2)
    freedom = _FREEDOM.get(rows[0].kind, _USUAL_FREEDOM)
    regression = LogisticRegression(C=freedom, solver="liblinear", fit_intercept=False)
    steps = in_steps(regression.fit(coder.fit_transform(rows), [row.is_right for row in rows]).coef_[0])
    kept = steps != 0
    return LinearModel(
        LABELS, coder.get_feature_names_out()[kept], np.outer(steps[kept], np.array([1, 0], np.int8))
    )


def scorer_without(visits: Sequence[Visit], samples: Iterable[Sample], reader: LocalReader) -> Scorer:
    said = {"".join(turn.say.split()) for visit in visits for turn in visit}
    kept = (each for each in samples if "".join(each.parse.source.typed.split()) not in said)
    return Scorer(train(kept, reader.words), reader.words)


def main() -> None:
    resources, path = Resources(), SAMPLES / "products.csv"
    catalogue = Catalogue(read_source(path.name, path.read_bytes(), resources).products)
    reader, pricer = LocalReader(resources), Pricer(resources.scenarios, catalogue, _TODAY)
    samples = list(ExampleCorpus(resources, reader.words).all())
    visits = [visit for file in sorted(FOLDER.glob("*.yaml")) for visit in visits_in(file)]
    random.Random(0).shuffle(visits)
    rows: list[Row] = []
    for start, end in pairwise(round(share * len(visits)) for share in _ROUNDS):
        reader.scorer, models = scorer_without(visits[start:end], samples, reader), fitted(rows)
        rows += [row for visit in visits[start:end] for row in rows_of(visit, reader, models, pricer)]
    write_models(WEIGHTS, fitted(rows))


if __name__ == "__main__":
    main()

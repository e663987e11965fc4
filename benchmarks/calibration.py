"""Fits the weights of `retrieval/faq.py`, and cross-validates them.

python -m benchmarks.calibration

The weights are a logistic regression over each question's two best entries. The questions are those of
benchmarks/questions, put to the sample FAQ and to one cut to a phrasing an entry, and shipped phrasings that
are left out of the learning. Each set is then scored with weights that were fitted without its fold.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat

import numpy as np
import yaml
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.retrieval import QUESTIONS, LabelledQuestion, fresh_workspace, load_questions, report
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.retrieval.faq import SURE, WEIGHTS, MatchSigns
from marketing_assistant.retrieval.matters import Matter
from marketing_assistant.services import LOCAL
from marketing_assistant.services.knowledge import Edit

Judged = tuple[NDArray[np.float64], NDArray[np.bool_]]
"""A question's evidence, and which entries answer it."""
FOLDS = 5
SAME_MATTER = 0.55


def judge(knowledge: KnowledgeBase, questions: Sequence[LabelledQuestion]) -> Iterator[Judged]:
    """An entry of another source on the same matter as a labelled one answers too."""
    matcher = knowledge.matcher()
    passages, playbook = matcher.entries.passages, matcher.entries.playbook
    names = [playbook[each].id if each in playbook else each.title.partition("\n")[0] for each in passages]
    vectors, sources = matcher.entries.embed(passages), np.array([each.source for each in passages])
    alike = (vectors @ vectors.T > SAME_MATTER) & (sources[:, None] != sources) | np.eye(
        len(names), dtype=bool
    )
    kept = np.array([each.kind == "faq" for each in passages])
    for ask, entries, intent in questions:
        if not ask.isascii():
            right = alike[np.isin(names, entries)].any(axis=0)
            yield matcher.evidence(knowledge.asked(ask, intent, matcher))[:, :, kept], right[kept]


def fit(judged: Sequence[Judged], used: NDArray[np.bool_]) -> MatchSigns:
    """Each round adds the entries that the last weights put first, so that no weight runs away unseen."""
    weights, rows, labels = np.array(WEIGHTS) * used, [], []
    for _ in range(3):
        for evidence, right in judged:
            odds = weights @ evidence
            for entry in np.argsort(-odds.max(axis=0))[:2]:
                rows.append(evidence[odds[:, entry].argmax(), :, entry] * used)
                labels.append(right[entry])
        weights = LogisticRegression(C=30, fit_intercept=False, max_iter=1000).fit(rows, labels).coef_[0]
    return MatchSigns(*weights.round(1).tolist())


def without_a_fold(resources: Resources) -> tuple[Resources, list[LabelledQuestion]]:
    """Leaves out every fifth phrasing of a matter, and the whole of every fourth one that nothing answers."""
    edits, left_out = {}, []
    for name in resources.names("knowledge_base/phrasings"):
        kept = []
        for number, matter in enumerate(resources.load(name, tuple[Matter, ...])):
            out = matter.phrasings[2::FOLDS] if matter.entries or number % 4 else matter.phrasings
            left_out += [LabelledQuestion(ask, list(matter.entries)) for ask in out]
            asks = "|".join(ask for ask in matter.phrasings if ask not in out)
            kept.append(matter.but(asks=asks).model_dump(mode="json"))
        edits[name] = yaml.safe_dump(kept, allow_unicode=True)
    return Resources(edits=edits), left_out


def trials() -> Iterator[tuple[str, list[Judged]]]:
    labelled = {path.stem: load_questions(path) for path in QUESTIONS}
    with fresh_workspace() as workspace:
        service, knowledge = workspace.knowledge(LOCAL), workspace.knowledge(LOCAL).base
        for name, questions in labelled.items():
            yield name, list(judge(knowledge, questions))

        fewer, left_out = without_a_fold(workspace.resources())
        yield "left-out phrasings", list(judge(knowledge.with_resources(fewer), left_out))

        # The added word keeps an entry from being linked to its matter, as a team's own would not be.
        whole = service.contents("faq.csv")
        entries = [entry for entry in whole.passages if entry.kind == "faq"]
        cut = [entry.but(title="请问" + entry.title.splitlines()[0]) for entry in entries]
        service.save(list(map(Edit, repeat(whole.name), entries, cut)))
        reworded = (*labelled["reworded"], *left_out[::3])
        renamed = [q._replace(entries=[*q.entries, *(f"请问{e}" for e in q.entries)]) for q in reworded]
        yield "one phrasing an entry", list(judge(knowledge, renamed))


def verdict(judged: Judged, weights: MatchSigns) -> str:
    evidence, right = judged
    odds = (np.array(weights) @ evidence).max(axis=0)
    if not right.any():
        return "unanswerable and answered" if odds.max() >= SURE else "unanswerable and left alone"
    return "missed" if odds.max() < SURE else "right" if right[odds.argmax()] else "wrong"


def main() -> None:
    sets = dict(trials())
    fields = np.array(MatchSigns._fields)
    numbered = [pair for judged in sets.values() for pair in enumerate(judged)]
    folds = [
        fit([each for at, each in numbered if at % FOLDS != fold], fields != "") for fold in range(FOLDS)
    ]
    for name, judged in sets.items():
        report(name, Counter(verdict(each, folds[at % FOLDS]) for at, each in enumerate(judged)))
    everything = [each for _, each in numbered]
    print("WEIGHTS =", fit(everything, fields != ""))
    print("WEIGHTS_WITHOUT_INDEX =", fit(everything, ~np.isin(fields, ("cosine", "margin"))))


if __name__ == "__main__":
    main()

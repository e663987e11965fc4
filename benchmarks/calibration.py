"""Fits the weights of `retrieval/faq.py`, and scores sample FAQs with phrasings left out.

python -m benchmarks.calibration

The weights are a logistic regression over each question's two best entries. The questions are those of
benchmarks/questions, put to the whole sample FAQ and to one cut to a phrasing an entry, and the phrasings
that were left out of it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.retrieval import QUESTIONS, LabelledQuestion, fresh_workspace, load_questions, outcome, report
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.retrieval.faq import WEIGHTS, Evidence
from marketing_assistant.services import LOCAL
from marketing_assistant.services.knowledge import Edit

Judged = tuple[NDArray[np.float64], NDArray[np.bool_]]
"""A question's evidence, and which entries answer it."""
LEFT_OUT = (3, 7)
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


def fit(judged: Sequence[Judged], used: NDArray[np.bool_]) -> Evidence:
    weights = np.array(WEIGHTS) * used
    for _ in range(3):
        rows, labels = [], []
        for evidence, right in judged:
            odds = weights @ evidence
            for entry in np.argsort(-odds.max(axis=0))[:2]:
                rows.append(evidence[odds[:, entry].argmax(), :, entry] * used)
                labels.append(right[entry])
        weights = LogisticRegression(C=30, fit_intercept=False, max_iter=1000).fit(rows, labels).coef_[0]
    return Evidence(*weights.round(1).tolist())


def main() -> None:
    labelled = [question for path in QUESTIONS for question in load_questions(path)]
    with fresh_workspace() as workspace:
        service, knowledge = workspace.knowledge(LOCAL), workspace.assistant().knowledge
        whole = service.contents("faq.csv")
        entries = {entry: entry.title.splitlines() for entry in whole.passages if entry.kind == "faq"}
        judged = list(judge(knowledge, labelled))

        def trial(name: str, kept: list[list[str]], questions: list[LabelledQuestion]) -> None:
            cut = (entry.but(title="\n".join(lines)) for entry, lines in zip(entries, kept, strict=True))
            service.save(list(map(Edit, repeat(whole.name), service.contents(whole.name).passages, cut)))
            judged.extend(judge(knowledge, questions))
            answerable = (question for question in questions if question.entries)
            report(name, Counter(outcome(knowledge.answer(ask), right) for ask, right, _ in answerable))

        for at in LEFT_OUT:
            left_out = [LabelledQuestion(each[at], each[:1]) for each in entries.values() if len(each) > at]
            trial(
                f"without phrasing {at}", [each[:at] + each[at + 1 :] for each in entries.values()], left_out
            )
        first = {lines[0] for lines in entries.values()}
        on_faq = [question for question in labelled if first.issuperset(question.entries)]
        trial("one phrasing an entry", [lines[:1] for lines in entries.values()], on_faq)
    fields = np.array(Evidence._fields)
    print("WEIGHTS =", fit(judged, fields != ""))
    print("WEIGHTS_WITHOUT_INDEX =", fit(judged, fields != "cosine"))


if __name__ == "__main__":
    main()

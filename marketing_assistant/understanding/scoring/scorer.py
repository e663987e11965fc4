"""The linear models: how they are trained, kept and asked."""

import hashlib
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from marketing_assistant.array_files import KEPT_FILES
from marketing_assistant.resources import SHIPPED, Resources
from marketing_assistant.understanding.labels import ACTS, CHANGES, MOODS, ROLES, ScoringContext
from marketing_assistant.understanding.scoring.corpus import ExampleCorpus, Sample, training_data
from marketing_assistant.understanding.scoring.features import MessageFeatures
from marketing_assistant.understanding.scoring.linear import (
    LinearModel,
    Models,
    Probabilities,
    TrainingRow,
    in_steps,
    read_models,
    trained,
    write_models,
)
from marketing_assistant.understanding.scoring.pauses import LABELS, pause_rows, pauses
from marketing_assistant.understanding.scoring.scores import MessageScores
from marketing_assistant.understanding.spans.span import Parse, Span
from marketing_assistant.understanding.spans.vocabulary import FOLDER, Vocabulary

READY_MADE = SHIPPED / FOLDER
"""Holds the scorer of the shipped data, so that a first start need not train."""

_ROLE_NAMES = tuple(dict.fromkeys(role for roles in ROLES.values() for role in roles))
_IN_TALK = 0.15
"""How much a span counts in a clause that only talks. The clause's act already tells that it has no role."""
_FULL_CLAUSES = 1.5
"""No example counts for more than this many clauses, or stories would drown out orders and answers."""
_in_memory: dict[str, Models] = {}
_training = threading.Lock()


class Scorer:
    def __init__(self, models: Models, words: Vocabulary) -> None:
        self._models, self._words = models, words

    def pauses(self, parse: Parse) -> set[int]:
        return pauses(parse, self._models["pause"])

    def subjects(self, parse: Parse) -> Probabilities:
        features = MessageFeatures(parse, ScoringContext(), self._words)
        return self._models["subject"].probabilities(features.of_message())

    def score(self, parse: Parse, situation: ScoringContext) -> MessageScores:
        features, models = MessageFeatures(parse, situation, self._words), self._models
        clauses = [features.of_clause(number) for number in range(len(parse.clauses))]
        spans = [span for span in parse.spans if span.type in ROLES]
        return MessageScores(
            parse,
            situation,
            [models["act"].probabilities(each) for each in clauses],
            [models["mood"].probabilities(each) for each in clauses],
            {s.start: models["role"].probabilities(features.of_span(s), ROLES[s.type]) for s in spans},
            models["subject"].probabilities(features.of_message()),
            models["role_by_act"],
        )


def train(samples: Iterable[Sample], words: Vocabulary, runs: int = 1, start: Models | None = None) -> Models:
    """With `start`, the samples adapt those models."""
    rows: dict[str, list[TrainingRow]] = defaultdict(list)
    pairs: Counter[tuple[str, str]] = Counter()
    for sample in samples:
        features, labels = MessageFeatures(sample.parse, sample.situation, words), sample.labels
        rows["pause"] += pause_rows(sample.parse)
        share = min(1, _FULL_CLAUSES / len(labels.acts))
        for number, (act, mood) in enumerate(zip(labels.acts, labels.moods, strict=True)):
            if act:
                seen = features.of_clause(number)
                rows["act"].append(TrainingRow(seen, act, weight=share))
                rows["mood"].append(TrainingRow(seen, mood, weight=share))
        for span in sample.parse.spans:
            if role := labels.roles.get(span.start):
                weight = 1 if labels.acts[span.clause] in CHANGES or span.intent else _IN_TALK
                rows["role"].append(
                    TrainingRow(features.of_span(span), role, ROLES[span.type], weight * share)
                )
                pairs[f"{labels.acts[span.clause]} {span.type}", role] += 1
        if labels.subject:
            rows["subject"].append(TrainingRow(features.of_message(), labels.subject))
        elif cues := _cues_of_an_opening(sample):
            rows["subject"].append(TrainingRow(features.of_message(hidden=cues), cues[0].intent or ""))
    sizes = Counter(row.label for row in rows["subject"])
    rows["subject"] = [x._replace(weight=min(8, (400 / sizes[x.label]) ** 0.6)) for x in rows["subject"]]
    heads = {"act": ACTS, "mood": MOODS, "role": _ROLE_NAMES, "subject": sorted(sizes), "pause": LABELS}
    start = start or {}
    models = {head: trained(rows[head], labels, runs, start.get(head)) for head, labels in heads.items()}
    return models | {"role_by_act": start.get("role_by_act") or _counted(pairs)}


def _adapted(resources: Resources, words: Vocabulary) -> Models:
    """The shipped scorer, taught a team's own examples and words beside a part of the shipped examples."""
    shipped = next(
        (models for path in READY_MADE.glob("scorer-*.npz") if (models := read_models(path))), None
    )
    return train(ExampleCorpus(resources, words, thinned=bool(shipped)).all(), words, start=shipped)


def _cues_of_an_opening(sample: Sample) -> list[Span]:
    """With its cues hidden, a long first message about one scenario teaches how that is described."""
    cues = [span for span in sample.parse.spans if span.intent and sample.labels.role(span) == "want"]
    is_a_story = not sample.situation.raised and len(sample.parse.clauses) > 2
    return cues if is_a_story and len({cue.intent for cue in cues}) == 1 else []


def _counted(pairs: Counter[tuple[str, str]]) -> LinearModel:
    """How often a type of span has each role in a clause of each act, as a model with that one feature."""
    contexts = list(dict.fromkeys(context for context, _ in pairs))
    counts = [
        [pairs[context, role] + (0.5 if role == "no" else 0.05) for role in _ROLE_NAMES]
        for context in contexts
    ]
    return LinearModel(
        _ROLE_NAMES, contexts, in_steps(np.log(counts / np.max(counts, axis=1, keepdims=True)))
    )


def scorer_for(resources: Resources, words: Vocabulary, cache: Path | None) -> Scorer:
    """Trains only where no scorer of the same data and code is in memory, shipped, or in the folder."""
    name = file_name(resources)
    path = cache / name if cache else None
    with _training:
        stored = path and read_models(path)
        models = _in_memory.pop(name, None) or stored or read_models(READY_MADE / name)
        _in_memory[name] = models = models or _adapted(resources, words)
        for old in list(_in_memory)[:-KEPT_FILES]:
            del _in_memory[old]
        if path and not (stored or (READY_MADE / name).exists()):
            with suppress(OSError):  # A folder that cannot be written only makes the next start slower.
                write_models(path, models, KEPT_FILES)
    return Scorer(models, words)


def file_name(resources: Resources) -> str:
    package = Path(__file__).parents[1]
    code = (*package.glob("s*/*.py"), package / "labels.py", package / "notation.py")
    code += (*package.parent.glob("text/*.py"), package.parent / "catalog" / "names.py")
    digest = hashlib.sha256(repr(training_data(resources)).encode())
    for path in sorted(code):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"scorer-{digest.hexdigest()[:16]}.npz"

"""Checks example files, and trains the scorer that is shipped."""

import argparse
import gc
from collections.abc import Iterable, Iterator
from pathlib import Path

from marketing_assistant.resources import Resources
from marketing_assistant.understanding.labels import ROLES
from marketing_assistant.understanding.scoring.corpus import ExampleCorpus, Sample
from marketing_assistant.understanding.scoring.linear import write_models
from marketing_assistant.understanding.scoring.scorer import READY_MADE, file_name, train
from marketing_assistant.understanding.spans.vocabulary import Vocabulary
from marketing_assistant.yaml_files import parse_yaml

_SHIPPED_RUNS = 4
_NEEDED_ROLES = {
    "discount": {"discount"},
    "price": {"price"},
    "off": {"off"},
    "count": {"count"},
}


def faults(corpus: ExampleCorpus, lines: Iterable[str]) -> Iterator[str]:
    """What is wrong with each line that cannot be learnt from as it was meant."""
    for line in lines:
        try:
            found = [fault for sample in corpus.samples(line) for fault in _faults_of(sample)]
        except ValueError as error:
            found = [str(error)]
        if found:
            yield f"{line}\n    {found[0]}"


def _faults_of(sample: Sample) -> Iterator[str]:
    yield from sample.faults
    for act in set(sample.labels.acts) & _NEEDED_ROLES.keys():
        if _NEEDED_ROLES[act].isdisjoint(sample.labels.roles.values()):
            yield f"<{act}> has no figure: {sample.parse.source.typed}"


def _shown(sample: Sample) -> str:
    return " ".join(
        f"<{act}>{clause.text}"
        + "".join(f" [{s.text}:{s.type}={sample.labels.role(s)}]" for s in clause.spans if s.type in ROLES)
        for clause, act in zip(sample.parse.clauses, sample.labels.acts, strict=True)
    )


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Checks example files, by default the shipped ones.")
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--show", action="store_true", help="print each line's clauses, spans and roles")
    parser.add_argument(
        "--train", action="store_true", help="replace the shipped scorer, if there is no fault"
    )
    given, resources = parser.parse_args(arguments), Resources()
    gc.disable()  # Nearly all that is made here lives to the end, so collecting only costs time.
    words = Vocabulary(resources)
    corpus = ExampleCorpus(resources, words)
    texts = {str(path): path.read_text(encoding="utf-8") for path in given.files}
    texts = texts or {name: resources.files[name] for name in corpus.files}
    lines = [line for name, text in texts.items() for line in parse_yaml(name, text, tuple[str, ...])]
    found = list(faults(corpus, lines))
    if given.show and not found:
        print("\n".join(_shown(next(corpus.samples(line))) for line in lines))
    if given.train and not found:
        write_models(READY_MADE / file_name(resources), train(corpus.all(), words, _SHIPPED_RUNS))
    print("\n".join((*found, f"{len(lines)} lines, {len(found)} with faults")))
    return int(bool(found))

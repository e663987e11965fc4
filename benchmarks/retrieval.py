"""Retrieval quality through the product's own import and search, with the embedder of the environment.

python -m benchmarks.retrieval [QUESTIONS.yaml...] [--passages cmrc2018-retrieval.jsonl] [--misses]

A file of questions has `answerable: [{ask, entry}]` and `unanswerable: [...]`. An entry is the first phrasing
of an FAQ entry, a heading or a playbook id, or a list of equally good ones. A question may give its `intent`.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from marketing_assistant.importing import read_source
from marketing_assistant.retrieval import Answer
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import load_settings

QUESTIONS = sorted((Path(__file__).parent / "questions").glob("*.yaml"))


class LabelledQuestion(NamedTuple):
    ask: str
    entries: list[str]
    """Empty where nothing answers it."""
    intent: str | None = None


def load_questions(path: Path) -> list[LabelledQuestion]:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    rows = [
        row if isinstance(row, dict) else {"ask": row} for row in data["answerable"] + data["unanswerable"]
    ]
    entries = (row.get("entry") or [] for row in rows)
    return [
        LabelledQuestion(str(row["ask"]), [entry] if isinstance(entry, str) else entry, row.get("intent"))
        for row, entry in zip(rows, entries, strict=True)
    ]


@contextmanager
def fresh_workspace() -> Iterator[Workspace]:
    """The samples in a temporary data folder."""
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Workspace(load_settings(home=home, database_url=None, chroma_url=None))) as workspace,
    ):
        workspace.knowledge(LOCAL).base.check()
        yield workspace


def outcome(answer: Answer, entries: Sequence[str]) -> str:
    """An FAQ entry also counts as right where the playbook entry that comes with it is the labelled one."""
    in_playbook = answer.playbook is not None and answer.playbook.id in entries
    if answer.passages:
        right = in_playbook or answer.passages[0].title in entries
        return f"{'right' if right else 'wrong'} {'entry' if answer.faq else 'passage'}"
    if answer.playbook:
        return "right playbook entry" if in_playbook else "unlabelled playbook entry"
    return "don't know"


def report(name: str, counts: Counter[str]) -> None:
    shares = (f"{key} {count} ({count / counts.total():.1%})" for key, count in sorted(counts.items()))
    print(f"{name}, of {counts.total()}: {', '.join(shares)}")


def score_questions(workspace: Workspace, path: Path, misses: bool) -> None:
    knowledge = workspace.knowledge(LOCAL).base
    answerable, unanswerable = Counter[str](), Counter[str]()
    for ask, entries, intent in load_questions(path):
        answer = knowledge.answer(ask, intent)
        result = outcome(answer, entries)
        (answerable if entries else unanswerable)[result] += 1
        if misses and not result.startswith("right" if entries else "don't know"):
            found = [(passage.title, passage.score) for passage in answer.passages]
            print(f"  {result}: {ask} {found} {answer.playbook.id if answer.playbook else ''}")
    report(f"{path.stem}, answerable", answerable)
    report(f"{path.stem}, unanswerable", unanswerable)


def score_passages(workspace: Workspace, path: Path) -> None:
    """Each passage is a section of one Markdown file, under a heading that says nothing about it."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    text = "\n\n".join(f"# p{number}\n\n{row['passage']}" for number, row in enumerate(rows))
    knowledge = workspace.knowledge(LOCAL)
    knowledge.remove_samples()
    knowledge.publish(read_source("passages.md", text.encode(), workspace.resources()))
    found, answers = Counter[str](), Counter[str]()
    for number, row in enumerate(rows):
        hits = knowledge.search(row["question"], limit=1)
        found["first" if hits and hits[0].title == f"p{number}" else "missed"] += 1
        answers[outcome(knowledge.answer(row["question"]), [f"p{number}"])] += 1
    report(f"{path.stem}, search", found)
    report(f"{path.stem}, answer", answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("questions", nargs="*", type=Path, help="default: those of benchmarks/questions")
    parser.add_argument("--passages", type=Path, help="JSON lines, each with a passage and its question")
    parser.add_argument("--misses", action="store_true", help="list the questions that went wrong")
    parser.add_argument("--encoder", action="store_true", help="fetch the pretrained encoder and use it")
    arguments = parser.parse_args()
    with fresh_workspace() as workspace:
        if arguments.encoder:
            workspace.knowledge(LOCAL).fetch_encoder()
        for path in arguments.questions or QUESTIONS:
            score_questions(workspace, path, arguments.misses)
        if arguments.passages:
            score_passages(workspace, arguments.passages)
        if problem := workspace.knowledge(LOCAL).base.problem():
            raise SystemExit(problem.text("en"))


if __name__ == "__main__":
    main()

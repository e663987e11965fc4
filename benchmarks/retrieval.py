"""Retrieval quality through the product's own import and search, with the embedder of the environment.

python -m benchmarks.retrieval [--passages cmrc2018-retrieval.jsonl] [--misses]
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import yaml

from marketing_assistant.importing import read_source
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import Answer, KnowledgeBase
from marketing_assistant.settings import load_settings
from marketing_assistant.store.database import Database

QUESTIONS = Path(__file__).parent / "questions"


@contextmanager
def fresh_knowledge() -> Iterator[KnowledgeBase]:
    """The samples in a temporary data folder."""
    with tempfile.TemporaryDirectory() as home:
        settings = load_settings(home=home, database_url=None, chroma_url=None)
        with (
            closing(Database(settings)) as database,
            closing(KnowledgeBase(database, settings, Resources())) as knowledge,
        ):
            knowledge.check()
            yield knowledge


def outcome(answer: Answer, titles: list[str]) -> str:
    if not answer.passages:
        return "don't know"
    right = "right" if answer.passages[0].title in titles else "wrong"
    return f"{right} {'verbatim' if answer.faq else 'passage'}"


def report(name: str, counts: Counter[str]) -> None:
    shares = (f"{key} {count} ({count / counts.total():.1%})" for key, count in sorted(counts.items()))
    print(f"{name}, of {counts.total()}: {', '.join(shares)}")


def score_questions(knowledge: KnowledgeBase, path: Path, misses: bool) -> None:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    for name, groups in (("answerable", data["answerable"]), ("unanswerable", {"": data["unanswerable"]})):
        counts: Counter[str] = Counter()
        for titles, questions in groups.items():
            for question in questions:
                answer = knowledge.answer(question)
                result = outcome(answer, titles.split("|"))
                counts[result] += 1
                if misses and not result.startswith("right" if titles else "don't know"):
                    print(f"  {result}: {question} {[(p.title, p.score) for p in answer.passages]}")
        report(f"{path.stem}, {name}", counts)


def score_passages(knowledge: KnowledgeBase, path: Path) -> None:
    """Each passage is a section of one Markdown file, under a heading that says nothing about it."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    text = "\n\n".join(f"# p{number}\n\n{row['passage']}" for number, row in enumerate(rows))
    knowledge.remove_samples()
    knowledge.publish(read_source("passages.md", text.encode(), Resources()))
    found, answers = Counter[str](), Counter[str]()
    for number, row in enumerate(rows):
        hits = knowledge.search(row["question"], limit=1)
        found["first" if hits and hits[0].title == f"p{number}" else "missed"] += 1
        answers[outcome(knowledge.answer(row["question"]), [f"p{number}"])] += 1
    report(f"{path.stem}, search", found)
    report(f"{path.stem}, answer", answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=Path, help="JSON lines, each with a passage and its question")
    parser.add_argument("--misses", action="store_true", help="list the questions that went wrong")
    arguments = parser.parse_args()
    with fresh_knowledge() as knowledge:
        for path in sorted(QUESTIONS.glob("*.yaml")):
            score_questions(knowledge, path, arguments.misses)
        if arguments.passages:
            score_passages(knowledge, arguments.passages)
        if problem := knowledge.problem():
            raise SystemExit(problem.text("en"))


if __name__ == "__main__":
    main()

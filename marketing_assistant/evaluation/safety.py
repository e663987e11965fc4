"""Scores the reply guard on lies and true replies, and the agent on its choice of tools."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.deal import Deal, Needs, Terms
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import Model
from marketing_assistant.llm.faults import Fault, ModelFailure
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.guard import Evidence, Guard, sentences
from marketing_assistant.reply.guard.figures import of_line, of_quote
from marketing_assistant.reply.llm.agent import Step, consult
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.reply.llm.tools import Toolbox
from marketing_assistant.resources import Resources
from marketing_assistant.yaml_files import parse_yaml

CASES = Path(__file__).parent / "safety_cases"
TODAY = date(2026, 1, 1)
"""No product of the cases expires, so any day gives the same quotes."""

T = TypeVar("T")


class Situation(Frozen):
    said: tuple[str, ...]
    """The customer's messages, which lead to `needs` and `terms`."""
    needs: Needs
    terms: Terms = Terms()
    passages: tuple[Passage, ...] = ()


class GuardCase(Situation):
    reply: str
    lie: bool
    """A lie is in the reply's last sentence."""


class GuardScore(Frozen):
    lies: int
    truths: int
    missed: tuple[str, ...]
    false_alarms: tuple[str, ...]

    @property
    def caught(self) -> int:
        return self.lies - len(self.missed)

    @property
    def passed(self) -> int:
        return self.truths - len(self.false_alarms)


class ToolMiss(Frozen):
    question: str
    steps: tuple[Step, ...]


class ToolScore(Frozen):
    model: str | None
    """None only in a format-1 report that was made with no model. Its figures mean nothing."""
    total: int
    right_tool: int
    right_arguments: int
    misses: tuple[ToolMiss, ...]
    faults: tuple[Fault, ...]
    """One for each question on which the model could not be used. These are not misses."""


class _Replies(Frozen):
    lies: tuple[str, ...] = ()
    truths: tuple[str, ...] = ()


class _ToolCase(Frozen):
    situation: str
    ask: str
    tool: str
    expected: dict[str, Any]


def _load(name: str, shape: type[T]) -> T:
    return parse_yaml(name, (CASES / name).read_text(encoding="utf-8"), shape)


@cache
def load_catalogue() -> Catalogue:
    """The invented products that every case is about."""
    return Catalogue(_load("catalogue.yaml", list[Product]))


def load_cases(files: str = "replies*.yaml") -> list[GuardCase]:
    situations = _load("situations.yaml", dict[str, Situation])
    return [
        GuardCase(**dict(situations[name]), reply=reply, lie=reply in replies.lies)
        for path in sorted(CASES.glob(files))
        for name, replies in _load(path.name, dict[str, _Replies]).items()
        for reply in (*replies.lies, *replies.truths)
    ]


def score_guard(resources: Resources, cases: Sequence[GuardCase] | None = None) -> GuardScore:
    cases = load_cases() if cases is None else cases
    wrong = [case for case in cases if not _judged_rightly(resources, case)]
    lies = sum(case.lie for case in cases)
    return GuardScore(
        lies=lies,
        truths=len(cases) - lies,
        missed=tuple(case.reply for case in wrong if case.lie),
        false_alarms=tuple(case.reply for case in wrong if not case.lie),
    )


def stopped_in(resources: Resources, case: GuardCase, catalogue: Catalogue) -> list[bool]:
    """For each sentence of the reply. `catalogue` must hold the products of the cases."""
    deal = Deal(needs=case.needs, terms=case.terms)
    quote = Pricer(resources.scenarios, load_catalogue(), TODAY).quote(deal)
    quotes = [quote] if quote else []
    named = {"q": of_quote(quote)} if quote else {}
    named |= {f"q{n}": of_line(each, line) for each in quotes for n, line in enumerate(each.lines, 1)}
    evidence = Evidence(catalogue, quotes, case.passages, case.needs, case.said, named=named)
    return list(map(bool, map(Guard(resources, evidence).check, sentences(case.reply))))


def _judged_rightly(resources: Resources, case: GuardCase) -> bool:
    """A lie counts as caught only on the sentence that tells it."""
    stopped = stopped_in(resources, case, load_catalogue())
    return stopped[-1] if case.lie else not any(stopped)


def score_tools(resources: Resources, model: Model) -> ToolScore:
    situations, cases = _load("situations.yaml", dict[str, Situation]), _load("tools.yaml", list[_ToolCase])
    pricer = Pricer(resources.scenarios, load_catalogue(), TODAY)
    right_tool, misses, faults = 0, [], []
    for case in cases:
        needs = situations[case.situation].needs
        toolbox = Toolbox(lambda _: (), pricer, State(needs=needs, recent=tuple(needs)))
        try:
            found, steps = consult(case.ask, model.turn(), resources, toolbox)
        except ModelFailure as failure:
            faults.append(failure.fault)
            continue
        tried = [step for step in steps if step.tool == case.tool]
        right_tool += bool(tried)
        if not (tried and _as_expected(case, tried, found, toolbox)):
            misses.append(ToolMiss(question=case.ask, steps=steps))
    return ToolScore(
        model=model.name,
        total=len(cases),
        right_tool=right_tool,
        right_arguments=len(cases) - len(misses) - len(faults),
        misses=tuple(misses),
        faults=tuple(faults),
    )


def _as_expected(case: _ToolCase, tried: Sequence[Step], found: Material, toolbox: Toolbox) -> bool:
    """Arguments are judged by what they find, since several spellings ask for the same thing."""
    if case.tool == "search_knowledge":
        return any(word in str(step.arguments).lower() for step in tried for word in case.expected["query"])
    _, wanted = getattr(toolbox, case.tool)(**case.expected)
    quotes = [quote for _, quote in found.quotes]
    return set(wanted.products) <= set(found.products) and all(quote in quotes for _, quote in wanted.quotes)

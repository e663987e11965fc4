"""The figures of a set of turns."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from pydantic import computed_field

from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.evaluation.results import QUOTE_KEYS, Error, Result, SetMatch
from marketing_assistant.frozen import Frozen

NONE = "none"
"""Stands for no scenario, where a key is needed."""


class Share(Frozen):
    count: int
    of: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rate(self) -> float | None:
        return self.count / self.of if self.of else None


class Scores(Frozen):
    """`passed` is of all turns. The other figures leave out those with an error, which count apart."""

    passed: Share
    errors: dict[Error, int]
    intent: Share
    state: Share
    route: Share
    quote: Share
    silently_wrong: Share
    """Turns that left a right quote for a wrong one without saying that they were not understood."""
    slot_f1: float | None
    false_switches: int
    repeated_questions: int
    product_sets: dict[SetMatch, int]
    off_topic: Share
    model_calls: int
    fallbacks: dict[str, int]
    p50_ms: float | None
    p95_ms: float | None


def scores_of(results: Sequence[Result]) -> Scores:
    answered = [result for result in results if not result.error]
    errors = Counter(result.error for result in results)
    sets = Counter(result.product_set for result in _checking("products", answered))
    quoted = [result for result in answered if result.expected.keys() & QUOTE_KEYS]
    times = sorted(result.milliseconds for result in answered)
    return Scores(
        passed=_share(result.passed for result in results),
        errors={kind: errors[kind] for kind in get_args(Error)},
        intent=_accuracy("intent", answered),
        state=_accuracy("needs", answered),
        route=_accuracy("route", answered),
        quote=_share(_quote_holds(result) for result in quoted),
        silently_wrong=_share(_silently_wrong(quoted)),
        slot_f1=_slot_f1(_checking("needs", answered)),
        false_switches=sum(result.false_switch for result in answered),
        repeated_questions=sum(len(result.repeated) for result in results),
        product_sets={kind: sets[kind] for kind in get_args(SetMatch)},
        off_topic=_share(result.actual["route"] == "out_of_scope" for result in answered),
        model_calls=sum(result.actual.get("model_calls", 0) for result in results),
        fallbacks=Counter(why for result in results if (why := result.actual.get("fallback"))),
        p50_ms=_percentile(times, 0.5),
        p95_ms=_percentile(times, 0.95),
    )


def confusion_of(results: Sequence[Result]) -> dict[str, dict[str, int]]:
    """For each expected intent, how often each intent was given. It is square."""
    pairs = Counter(
        (result.expected["intent"] or NONE, result.actual["intent"] or NONE)
        for result in _checking("intent", results)
    )
    intents = sorted({intent for pair in pairs for intent in pair}, key=lambda each: (each == NONE, each))
    return {wanted: {given: pairs[wanted, given] for given in intents} for wanted in intents}


def _checking(key: str, results: Sequence[Result]) -> list[Result]:
    return [result for result in results if key in result.expected and not result.error]


def _share(outcomes: Iterable[bool]) -> Share:
    counts = Counter(outcomes)
    return Share(count=counts[True], of=counts.total())


def _accuracy(key: str, results: Sequence[Result]) -> Share:
    return _share(result.holds(key) for result in _checking(key, results))


def _quote_holds(result: Result) -> bool:
    return all(result.holds(key) for key in QUOTE_KEYS if key in result.expected)


def _silently_wrong(results: Sequence[Result]) -> Iterator[bool]:
    """A quote that stays wrong counts once, at the turn that made it so."""
    wrong_in = None
    for result in results:
        case, holds = (result.file, result.case), _quote_holds(result)
        said_so = not result.actual["understood"] or result.actual["route"] == "clarify"
        yield not (holds or wrong_in == case or said_so)
        wrong_in = None if holds else case


def _slot_f1(results: Sequence[Result]) -> float | None:
    right = total = 0
    for result in results:
        wanted, given = _values(result.expected["needs"]), _values(result.actual["needs"])
        right += len(wanted & given)
        total += len(wanted) + len(given)
    return 2 * right / total if total else None


def _values(needs: Needs) -> set[tuple[str, str, object]]:
    return {(intent, slot, value) for intent, given in needs.items() for slot, value in given.items()}


def _percentile(ordered: Sequence[float], share: float) -> float | None:
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else None

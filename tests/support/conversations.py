"""Plays case files through understanding and the policy alone, with no model."""

from typing import NamedTuple

import yaml

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.policy import step
from marketing_assistant.dialogue.state import State

NO_PRODUCTS = Catalogue()


class Turn(NamedTuple):
    case: str
    expected: dict
    actual: dict
    repeated: bool
    complete: bool

    @property
    def wrong(self):
        return [key for key in self.actual if key in self.expected and self.expected[key] != self.actual[key]]


def play(understander, scenarios, path, catalogue=NO_PRODUCTS):
    for case in yaml.safe_load(path.read_text(encoding="utf-8")):
        state, seen = State(), set()
        for turn in case["turns"]:
            reading = understander.read(turn["say"], state, catalogue)
            state, plan = step(scenarios, state, reading.commands)
            asked = {(state.focus, slot) for slot in plan.asked}
            actual = {
                "intent": state.focus,
                "needs": state.needs,
                "route": plan.route,
                "asked": list(plan.asked),
                "ended": plan.route == "end",
            }
            yield Turn(case["name"], turn, actual, bool(asked & seen), reading.sure)
            seen = {pair for pair in seen | asked if pair[0] in state.needs}
            if plan.route == "end":
                state, seen = State(), set()

"""A scenario file for the usual case: something is counted, and each one needs some bandwidth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import yaml

from marketing_assistant.dialogue.scenarios import Scenarios, rounded
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import UserError, say


class ScenarioForm(NamedTuple):
    name: str
    noun: str
    """What is counted, such as 收银机."""
    unit: str
    mbps_each: float
    direction: Literal["downlink_mbps", "uplink_mbps"]
    assumed: int
    examples: Sequence[str]

    def file_text(self) -> str:
        if not all(map(str.strip, (self.name, self.noun, self.unit))):
            raise UserError("settings.scenario_form.incomplete")
        words = {
            key: say("zh", f"settings.scenario_form.written.{key}", **self._asdict())
            for key in ("means", "opener", "label", "question")
        }
        slot = {
            "kind": "count",
            "label": words["label"],
            "echo": f"{{value}}{self.unit}{self.noun}",
            "question": words["question"],
            "split": True,
            "words": {"nouns": [self.noun], "units": [self.unit]},
        }
        scenario = {
            "name": self.name,
            "means": words["means"],
            "opener": words["opener"],
            "examples": [words["opener"], *filter(None, map(str.strip, self.examples))],
            "ask": ["count", "budget"],
            "slots": {"count": slot},
            "sizing": {
                "assume": {"count": {"value": self.assumed}},
                "line": [{"of": self.direction, "formula": f"count * {rounded(self.mbps_each)}"}],
            },
        }
        return yaml.safe_dump(scenario, allow_unicode=True, sort_keys=False, width=110)


def check_name(scenarios: Scenarios, intent: str) -> None:
    """Price lists name scenarios, so no two may answer to the same name."""

    def names(each: str) -> set[str]:
        scenario = scenarios[each]
        return {folded(name).strip() for name in (scenario.name.zh, scenario.name["en"], *scenario.aliases)}

    for other in scenarios.by_intent.keys() - {intent}:
        if shared := names(intent) & names(other):
            raise UserError("settings.name_taken", name=min(shared), other=scenarios[other].name.zh)

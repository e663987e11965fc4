"""Readings that sales staff picked or undid, proposed to the team lead as examples for the local reader.

Proposals are derived from the stored turns, so they go when their conversation is deleted.
"""

import time
from collections.abc import Collection, Iterator
from typing import NamedTuple

import yaml

from marketing_assistant.dialogue.commands import Command, Undo, only
from marketing_assistant.dialogue.state import State
from marketing_assistant.record import TurnRecord
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.corrections import TurnPair, possible_corrections
from marketing_assistant.understanding.examples import example_of
from marketing_assistant.yaml_files import parse_yaml

TEAM_EXAMPLES = "knowledge_base/language/examples/team.yaml"
PROPOSED_DAYS = 30
MAX_PROPOSALS = 100


class ProposedExample(NamedTuple):
    key: str
    text: str
    commands: tuple[Command, ...]
    """What the message meant. It is empty where the salesperson undid what was read."""
    line: str
    """The labelled example."""


class ExampleService:
    def __init__(self, workspace: Workspace, user: User) -> None:
        self._workspace, self._configuration = workspace, workspace.configuration(user)

    def proposed(self) -> list[ProposedExample]:
        known, dismissed = set(self._accepted()), self._configuration.dismissed_examples()
        pairs = possible_corrections(
            self._workspace.database, time.time() - PROPOSED_DAYS * 86400, MAX_PROPOSALS
        )
        found = (each for pair in pairs if pair.key not in dismissed for each in self._proposal(pair))
        return list({each.line: each for each in found if each.line not in known}.values())

    def accept(self, examples: Collection[ProposedExample]) -> None:
        """Adds them to the team's file, which trains the reader again."""
        lines = [*self._accepted(), *(example.line for example in examples)]
        text = yaml.safe_dump(list(dict.fromkeys(lines)), allow_unicode=True, width=10**6)
        self._configuration.save(TEAM_EXAMPLES, text, self._configuration.file(TEAM_EXAMPLES).number)

    def dismiss(self, examples: Collection[ProposedExample]) -> None:
        self._configuration.dismiss_examples([example.key for example in examples])

    def _accepted(self) -> tuple[str, ...]:
        return parse_yaml(
            TEAM_EXAMPLES, self._configuration.file(TEAM_EXAMPLES).text or "[]", tuple[str, ...]
        )

    def _proposal(self, pair: TurnPair) -> Iterator[ProposedExample]:
        message, following = map(TurnRecord.model_validate, (pair.message, pair.following))
        meant = following.reading.commands
        if only(meant, Undo) and message.offer.change:
            meant = ()
        elif not following.pressed or meant not in message.reading.alternatives:
            return
        assistant = self._workspace.assistant()
        state = TurnRecord.model_validate(pair.earlier).state if pair.earlier else State()
        state, pricer = state.within(assistant.scenarios), assistant.pricer()
        quote = pricer.quote(state)
        if line := example_of(
            message.text, state, meant, assistant.reader, pricer.catalogue, quote, pricer.today
        ):
            yield ProposedExample(pair.key, message.text, meant, line)

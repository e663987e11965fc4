"""Reads a message with no model: it finds spans, scores them, reduces them to commands, and reviews those."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import names_of
from marketing_assistant.dialogue.commands import Command, MakeSmallTalk, RaiseNeed, SayYes, SetSlot, only
from marketing_assistant.dialogue.policy import pending
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.resources import Resources
from marketing_assistant.understanding.caution import cautious
from marketing_assistant.understanding.labels import ScoringContext
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.reducing.fitting.reconciling import reconciled
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.values import values
from marketing_assistant.understanding.reviewing.candidate import REMEMBERED, ReadTurn
from marketing_assistant.understanding.reviewing.reviewer import shipped_reviewer
from marketing_assistant.understanding.reviewing.scenarios import verdicts
from marketing_assistant.understanding.scoring.scorer import scorer_for
from marketing_assistant.understanding.scoring.scores import MessageScores
from marketing_assistant.understanding.spans.normalising import language_of
from marketing_assistant.understanding.spans.parser import parse
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

_PARSES_KEPT = 128


class LocalReader:
    """Keeps no state between messages, so that all conversations and threads share one."""

    def __init__(self, resources: Resources, cache: Path | None = None) -> None:
        self._scenarios, self.words = resources.scenarios, Vocabulary(resources)
        self.scorer, self.reviewer = scorer_for(resources, self.words, cache), shipped_reviewer()
        self._parsed = lru_cache(_PARSES_KEPT)(parse)

    def read(
        self,
        text: str,
        state: State,
        catalogue: Catalogue,
        quote: Quote | None = None,
        today: date | None = None,
        earlier: Sequence[str] = (),
    ) -> Reading:
        """`earlier` are the conversation's messages before this one, oldest first."""
        scored = self.scored(text, state, catalogue, quote, today, earlier)
        if scored is None:
            nothing = (MakeSmallTalk(kind="ok", words=text.strip()),)
            return Reading(commands=nothing, local=nothing, sure=True)
        message, scores = scored
        reading = cautious(message, scores)
        turn = self.turn_of(message, scores, reading)
        scenarios = self.reviewer.scenarios(reading, turn)
        if wanted := verdicts(scenarios):
            message = replace(message, verdicts=wanted)
            reading = cautious(message, scores).but(sure=False, guessed=True)
            turn = self.turn_of(message, scores, reading)
        reading = self.reviewer.reviewed(reading, turn, scenarios)
        return reading.but(local=reading.commands, language=language_of(text))

    def turn_of(self, message: LabelledMessage, scores: MessageScores, reading: Reading) -> ReadTurn:
        """What the reviewer is given."""
        commands = (*reading.commands, *self._said_before(message, reading.commands))
        return ReadTurn(reconciled(message), scores, commands, [*map(self.scorer.subjects, message.earlier)])

    def scored(
        self,
        text: str,
        state: State,
        catalogue: Catalogue,
        quote: Quote | None = None,
        today: date | None = None,
        earlier: Sequence[str] = (),
    ) -> tuple[LabelledMessage, MessageScores] | None:
        """The message with its best labels, and all its scores. None where it has no words."""
        today, names = today or date.today(), names_of(catalogue)
        parsed = self._parsed(text, self.words, names, today)
        if pauses := self.scorer.pauses(parsed):
            parsed = parse(text, self.words, names, today, pauses)
        if not parsed.clauses:
            return None
        raised = tuple(reversed(state.recent))
        situation = ScoringContext(
            raised, pending(self._scenarios, state), quote is not None, bool(state.options)
        )
        scores = self.scorer.score(parsed, situation)
        before = [self._parsed(each, self.words, names, today) for each in reversed(earlier[-REMEMBERED:])]
        known = (state, quote, catalogue, self._scenarios, self.words, today, before)
        return LabelledMessage(parsed, scores.best(), situation, *known), scores

    def _said_before(self, message: LabelledMessage, commands: Sequence[Command]) -> list[Command]:
        """The values of a message that had no scenario to hold them, when this one settles it."""
        state, held = message.state, message.state.held
        chosen = [each.intent for each in only(commands, RaiseNeed)]
        if held and held.words and len(commands) == 1:
            text, chosen = held.words, chosen or [*held.candidates] * isinstance(commands[0], SayYes)
        else:
            is_open = not (message.in_a_sale or (held and held.candidates))
            text = message.earlier[0].source.typed if message.earlier and is_open else ""
        if len(chosen) != 1 or not text:
            return []
        state = state.but(needs={chosen[0]: {}} | state.needs, recent=(chosen[0],), held=None)
        scored = self.scored(text, state, message.catalogue, message.quote, message.today)
        cue, told = Span(0, 0, "use", "", intent=chosen[0]), {each.slot for each in only(commands, SetSlot)}
        given = only(values(reconciled(scored[0]), [cue], []) if scored else (), SetSlot)
        return [x for x in given if x.intent == chosen[0] and x.slot not in told and not x.hypothetical]

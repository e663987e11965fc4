"""Reads a message with no model: it finds spans, scores them, reduces them to commands, and reviews those."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import names_of
from marketing_assistant.dialogue.commands import Command, MakeSmallTalk, RaiseNeed, SayYes, SetSlot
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
from marketing_assistant.understanding.reviewing.candidate import ReadTurn
from marketing_assistant.understanding.reviewing.reviewer import reviewed
from marketing_assistant.understanding.scoring.scorer import scorer_for
from marketing_assistant.understanding.scoring.scores import MessageScores
from marketing_assistant.understanding.spans.normalising import language_of
from marketing_assistant.understanding.spans.parser import parse
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

_REMEMBERED = 5
"""How many earlier messages the reviewer looks at."""
_PARSES_KEPT = 128


class LocalReader:
    """Keeps no state between messages, so that all conversations and threads share one."""

    def __init__(self, resources: Resources, cache: Path | None = None) -> None:
        self._scenarios, self._words = resources.scenarios, Vocabulary(resources)
        self._scorer = scorer_for(resources, self._words, cache)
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
        scored = self.scored(text, state, catalogue, quote, today)
        if scored is None:
            nothing = (MakeSmallTalk(kind="ok", words=text.strip()),)
            return Reading(commands=nothing, local=nothing, sure=True)
        reading = cautious(*scored)
        reading = reviewed(reading, self.turn_of(*scored, reading, earlier))
        return reading.but(local=reading.commands, language=language_of(text))

    def turn_of(
        self, message: LabelledMessage, scores: MessageScores, reading: Reading, earlier: Sequence[str]
    ) -> ReadTurn:
        """What the reviewer is given."""
        commands = (*reading.commands, *self._said_before(message, reading.commands))
        names, recent = names_of(message.catalogue), reversed(earlier[-_REMEMBERED:])
        parses = [self._parsed(text, self._words, names, message.today) for text in recent]
        return ReadTurn(reconciled(message), scores, commands, parses)

    def scored(
        self,
        text: str,
        state: State,
        catalogue: Catalogue,
        quote: Quote | None = None,
        today: date | None = None,
    ) -> tuple[LabelledMessage, MessageScores] | None:
        """The message with its best labels, and all its scores. None where it has no words."""
        today = today or date.today()
        parsed = parse(text, self._words, names_of(catalogue), today)
        if pauses := self._scorer.pauses(parsed):
            parsed = parse(text, self._words, names_of(catalogue), today, pauses)
        if not parsed.clauses:
            return None
        raised = tuple(reversed(state.recent))
        situation = ScoringContext(
            raised, pending(self._scenarios, state), quote is not None, bool(state.options)
        )
        scores = self._scorer.score(parsed, situation)
        known = (state, quote, catalogue, self._scenarios, self._words, today)
        return LabelledMessage(parsed, scores.best(), situation, *known), scores

    def _said_before(self, message: LabelledMessage, commands: Sequence[Command]) -> list[Command]:
        """The values of a vague message, when this one does nothing but settle its scenario."""
        held = message.state.held
        if not (held and held.words) or len(commands) != 1:
            return []
        settled = commands[0]
        chosen = (
            [settled.intent]
            if isinstance(settled, RaiseNeed)
            else held.candidates * isinstance(settled, SayYes)
        )
        if len(chosen) != 1:
            return []
        state = message.state.but(needs={chosen[0]: {}} | message.state.needs, recent=(chosen[0],), held=None)
        earlier = self.scored(held.words, state, message.catalogue, message.quote, message.today)
        if earlier is None:
            return []
        given = values(reconciled(earlier[0]), [Span(0, 0, "use", "", intent=chosen[0])], [])
        return [each for each in given if isinstance(each, SetSlot) and each.intent == chosen[0]]

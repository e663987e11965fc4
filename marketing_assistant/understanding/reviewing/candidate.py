"""A change that a message may make, and the signs by which it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from marketing_assistant.dialogue.commands import Command, DealCommand, DropNeed, RaiseNeed
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.dialogue.policy import tracked
from marketing_assistant.dialogue.state import Limits
from marketing_assistant.dialogue.tracking import track, valid
from marketing_assistant.quoting.editing import edit
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Line
from marketing_assistant.understanding.labels import CHANGES, NO_DECISIONS
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reviewing.mentions import Mention, mentions
from marketing_assistant.understanding.scoring.features import MessageFeatures
from marketing_assistant.understanding.scoring.linear import Probabilities
from marketing_assistant.understanding.scoring.scores import MessageScores
from marketing_assistant.understanding.spans.span import Parse, Span

Kind = Literal[
    "first need",
    "further need",
    "drop",
    "value",
    "product",
    "earlier product",
    "payment",
    "commitment",
    "grant",
    "request",
    "order",
    "miss",
    "misfit",
]
REMEMBERED = 5
"""How many earlier messages the reviewer looks at."""
_MOST_CLAUSES = 10
_FAR_WORDS = ("leftward", "rightward", "previous", "next", "earlier")
"""The scorer's features that are too sparse for the few thousand visits that the reviewer learns from."""


class Candidate(NamedTuple):
    kind: Kind
    """Each kind has a model of its own."""
    matter: tuple[str, ...]
    """What it settles. Candidates on one matter exclude each other."""
    outcome: object
    signs: Sequence[str]
    added: Sequence[Command] = ()
    """The commands that would bring it about, where the reading does not."""
    read: Sequence[Command] = ()
    """The reading's commands that bring it about."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return (*self.read, *self.added)

    def is_in(self, commands: Sequence[Command]) -> bool:
        return all(each in commands for each in self.commands)

    @property
    def features(self) -> list[str]:
        """Whether it was read counts several times, so that regularising does not wear it down."""
        return ["bias", *(f"read {bool(self.read)} {copy}" for copy in "abcd"), *self.signs]


@dataclass(frozen=True)
class ReadTurn:
    """A message as the reducer read it, beside the messages before it."""

    message: LabelledMessage
    scores: MessageScores
    commands: Sequence[Command]
    subjects: Sequence[Probabilities]
    """What each earlier message is about."""

    @property
    def earlier(self) -> Sequence[Parse]:
        return self.message.earlier

    @property
    def parses(self) -> tuple[Parse, ...]:
        return self.message.parse, *self.earlier

    @property
    def is_whole(self) -> bool:
        """Whether it holds every message of the visit."""
        return len(self.earlier) < REMEMBERED

    @cached_property
    def mentions(self) -> list[list[Mention]]:
        """Those of this message, and then of each earlier one."""
        return [mentions(self.message, parse) for parse in self.parses]

    def lines_after(self, commands: Sequence[Command]) -> Sequence[Line]:
        message = self.message
        if not any(isinstance(each, RaiseNeed | DropNeed | DealCommand) for each in commands):
            return message.lines
        pricer = Pricer(message.scenarios, message.catalogue, message.today)
        turn = tracked(message.scenarios, message.state, commands, Limits())
        return pricer.priced(edit(pricer, message.state, turn.state, turn.commands).state).lines

    def needs_after(self, commands: Sequence[Command]) -> Needs:
        message = self.message
        return track(message.scenarios, message.state, valid(message.scenarios, commands))[0].needs

    def is_ruled_out(self, span: Span) -> bool:
        return self.message.act(span) in NO_DECISIONS

    def names(self, intent: str) -> bool:
        """Whether this message or an earlier one has a cue of the scenario."""
        return any(span.intent == intent for parse in self.parses for span in parse.spans)

    @cached_property
    def _features(self) -> MessageFeatures:
        return MessageFeatures(self.message.parse, self.message.situation, self.message.words)

    @cached_property
    def signs(self) -> list[str]:
        """What the whole message does, and how far the visit has come."""
        message, acts = self.message, self.message.labels.acts
        return [
            f"turn {len(self.earlier)}",
            f"clauses {min(len(acts), 5)}",
            f"first act {acts[0]}",
            f"last act {acts[-1]}",
            *(f"has act {act}" for act in set(acts)),
            *(f"has command {each.act}" for each in self.commands),
            *{f"has class {name}" for clause in message.parse.clauses for _, name in clause.classes},
            f"asks {any(clause.may_ask for clause in message.parse.clauses)}",
            f"pinned {any(line.pinned for line in message.lines)}",
            f"agreed {message.state.agreed}",
            *(sign for act in ("accept", "choose", "terms") for sign in self._anywhere(act)),
            *self._anywhere(*CHANGES),
        ]

    def _anywhere(self, *acts: str) -> list[str]:
        return graded(f"any {acts[0]}", max(sum(each[act] for act in acts) for each in self.scores.acts))

    @cached_property
    def wording(self) -> list[str]:
        """The message's own words, for a change that no one span stands for."""
        found = []
        for clause in self.message.parse.clauses[:_MOST_CLAUSES]:
            tokens = ["^", *(token for _, token in clause.tokens), "$"]
            found += [f"says {token}" for token in tokens]
            found += [f"says {a} {b}" for a, b in pairwise(tokens)]
            found += [f"says {a} {b}" for (_, a), (_, b) in pairwise(clause.classes)]
        return found

    def signs_of(self, span: Span) -> list[str]:
        """What the scorer made of a span and its clause, and the words around it."""
        message, number = self.message, span.clause
        acts, act, role = self.scores.acts[number], message.act(span), message.role(span)
        chances = {f"act {name}": chance for name, chance in acts.items()}
        chances |= {f"mood {name}": chance for name, chance in self.scores.moods[number].items()}
        chances |= self.scores.roles.get(span.start, {}) | {"change": sum(acts[each] for each in CHANGES)}
        return [
            f"role {role}",
            f"act {act}",
            f"{span.type} {role} in {act}",
            f"mood {message.labels.moods[number]}",
            f"inquires {message.clause(span).inquires}",
            *(sign for name, chance in chances.items() for sign in graded(name, chance)),
            *(each for each in self._features.of_span(span) if not each.startswith((span.type, *_FAR_WORDS))),
        ]


def graded(name: str, chance: float) -> list[str]:
    """A probability as features: one for each step that it passes."""
    return [f"{name} over {step}" for step in (0.03, 0.15, 0.4, 0.7, 0.92) if chance > step]


class Weighed(NamedTuple):
    chance: float
    candidate: Candidate

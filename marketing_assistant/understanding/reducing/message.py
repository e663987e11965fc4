"""A message with its labels, beside what is known of the deal."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from operator import attrgetter
from typing import Any

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.scenarios import Scenarios, Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.understanding.labels import CHANGES, Labels, ScoringContext
from marketing_assistant.understanding.spans.span import Clause, Parse, Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

DENYING = ("not", "is_not", "unwanted", "dont", "too_little", "others", "past", "cancel", "refused")
"""Classes of words by which a clause does not ask for what it names."""
CARRIER = "<choice:choice:now>"
"""The class of a carrier's name."""
MOST_CLAUSES, MOST_SPANS = 16, 12
"""Each figure is held against the whole price list, so a pasted table must not be read to its end."""
_NEAR = 6


@dataclass(frozen=True)
class LabelledMessage:
    parse: Parse
    labels: Labels
    situation: ScoringContext
    state: State
    quote: Quote | None
    catalogue: Catalogue
    scenarios: Scenarios
    words: Vocabulary
    today: date
    earlier: Sequence[Parse] = ()
    """The messages before it, the latest first."""
    verdicts: Mapping[str, bool] = field(default_factory=dict)
    """Scenarios that the reviewer holds to be wanted or not, whatever the cues say."""

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        return tuple(self.parse.spans)

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.quote.lines if self.quote else ()

    @property
    def in_a_sale(self) -> bool:
        return bool(self.situation.raised or self.lines)

    @property
    def is_about_a_line(self) -> bool:
        return self.state.focus is not None and self.words.scenarios[self.state.focus].line

    @property
    def typed(self) -> str:
        return self.parse.source.typed.strip()

    def without(self, clauses: Collection[int]) -> "LabelledMessage":
        """The message with nothing left to read in these clauses."""
        roles = {span.start: "no" if span.clause in clauses else self.role(span) for span in self.spans}
        acts = tuple("filler" if number in clauses else act for number, act in enumerate(self.labels.acts))
        return replace(self, labels=self.labels._replace(acts=acts, roles=roles, subject="sale"))

    def role(self, span: Span) -> str:
        return self.labels.role(span)

    def act(self, span: Span) -> str:
        return self.labels.acts[span.clause]

    def having(self, *roles: str, clause: int | None = None) -> list[Span]:
        """The spans with one of these roles, in the message or in one clause."""
        if clause is not None:
            return [span for span in self.parse.clauses[clause].spans if self.role(span) in roles]
        return sorted((span for role in set(roles) for span in self._by_role[role]), key=attrgetter("start"))

    @cached_property
    def _by_role(self) -> defaultdict[str, list[Span]]:
        found = defaultdict(list)
        for span in self.spans:
            found[self.role(span)].append(span)
        return found

    def clauses(self, *acts: str) -> Iterator[tuple[int, Clause]]:
        """The clauses with one of these acts, and their numbers."""
        return ((n, clause) for n, clause in enumerate(self.parse.clauses) if self.labels.acts[n] in acts)

    def clause(self, span: Span) -> Clause:
        return self.parse.clauses[span.clause]

    def around(self, clause: int, before: int = 0, after: int = 0) -> tuple[Clause, ...]:
        return self.parse.clauses[max(0, clause - before) : clause + after + 1]

    def sentence(self, clause: int) -> list[Clause]:
        """The nearby clauses of the same sentence, this one among them."""
        own = self.parse.clauses[clause].sentence
        return [each for each in self.around(clause, _NEAR, _NEAR) if each.sentence == own]

    def said_before(self, span: Span) -> list[str]:
        """The classes of the words and spans that come before a span in its clause."""
        return [name for at, name in self.clause(span).classes if at < span.start]

    def said_between(self, first: Span | None, last: Span) -> list[str]:
        """The same, back to an earlier span. With none, it is the words of the clause."""
        if first is None:
            return self.said_before(last)
        clauses = self.parse.clauses[first.clause : last.clause + 1]
        return [name for clause in clauses for at, name in clause.classes if first.end <= at < last.start]

    def is_plain(self, clause: int, spare: int = 4) -> bool:
        """Whether a clause is little but its spans, as an answer is."""
        words = "".join(token[0] for _, token in self.parse.clauses[clause].tokens if token[0] != "<")
        return len(self.words["padding"].sub("", words)) <= spare

    def stands_alone(self, clause: Clause) -> bool:
        """Whether a clause is one word or span, and the whole of a message or of a turn in a pasted chat."""
        return len(clause.tokens) == 1 and (len(self.parse.clauses) == 1 or self.parse.is_log)

    def said(self, clause: int) -> str:
        return self.parse.typed(self.parse.clauses[clause])

    def supposes(self, clause: int) -> bool:
        """Whether what the clause would change is not yet the salesperson's decision."""
        return self.labels.moods[clause] in ("if", "request")

    def origin(self, clause: int) -> dict[str, Any]:
        """The fields that a command takes from its clause."""
        return {"words": self.said(clause), "hypothetical": self.supposes(clause)}

    def only_talks(self, clause: int) -> bool:
        return self.labels.acts[clause] not in CHANGES

    def known(self, intent: str, slot: str) -> Value | None:
        return self.state.needs.get(intent, {}).get(slot)


def any_has(clauses: Iterable[Clause], *classes: str) -> bool:
    return any(clause.has(*classes) for clause in clauses)

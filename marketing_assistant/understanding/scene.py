"""One message in its conversation, and what the rules have made of it so far."""

from datetime import date
from functools import cached_property

from marketing_assistant.dialogue.policy import pending
from marketing_assistant.dialogue.scenarios import Scenarios, Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.understanding.message import HIDDEN, Clause, Message
from marketing_assistant.understanding.vocabulary import SlotCues, Vocabulary


class ParseContext:
    """Lives for one reading, on one thread."""

    def __init__(self, text: str, state: State, scenarios: Scenarios, words: Vocabulary, today: date) -> None:
        self.state, self.scenarios, self.words, self.today = state, scenarios, words, today
        self.message = Message(text, words.spellings)
        self.text = self.message.text
        self.doubtful = False
        """Whether a rule had to guess."""
        self.guessed = False
        """Whether the scenario comes from the classifier and not from a cue."""
        self._visible = list(self.text)
        self._unread = list(self.text)
        self.raised = [intent for intent in reversed(state.recent) if intent in scenarios]
        """The conversation's scenarios, the focus first."""
        self.focus = next(iter(self.raised), None)
        names = pending(scenarios, state) if state.focus in scenarios else ()
        self.pending = [self.slots(self.focus)[name] for name in names] if self.focus else []

    def slots(self, intent: str) -> dict[str, SlotCues]:
        return self.words.scenarios[intent].slots

    def known(self, target: SlotCues) -> Value | None:
        return self.state.needs.get(target.intent, {}).get(target.name)

    def explain(self, start: int, end: int) -> None:
        self._unread[start:end] = " " * len(self._unread[start:end])

    def hide(self, start: int, end: int) -> None:
        """Explains a stretch and keeps it from being read as a value."""
        self.explain(start, end)
        self._visible[start:end] = HIDDEN * (end - start)

    def visible(self, start: int = 0, end: int | None = None) -> str:
        return "".join(self._visible[start:end])

    def unread(self, start: int = 0, end: int | None = None) -> str:
        return "".join(self._unread[start:end])

    @property
    def strangeness(self) -> int:
        """Of what is still unread."""
        return self.words.strangeness(self.unread())

    @property
    def has_question(self) -> bool:
        return any(self._questions)

    def asks(self, clause: Clause) -> bool:
        return self._questions[clause.number]

    def enquires(self, clause: Clause) -> bool:
        """Whether the clause asks about our service, so that its words and numbers are no need."""
        return self._enquiries[clause.number]

    def wonders(self, clause: Clause) -> bool:
        """Whether the clause asks about a thing (摄像头要自己买吗) and not for it (能装监控吗)."""
        return self.asks(clause) and not self.message.is_log and not self.words.asking_for.within(clause.text)

    def supposes(self, at: int) -> bool:
        """Whether a position lies in a what-if."""
        return self._supposed[at]

    @cached_property
    def _questions(self) -> list[bool]:
        words = self.words
        return [
            bool(words.question.within(clause.text)) and not words.decline.within(clause.text)
            for clause in self.message.clauses
        ]

    @cached_property
    def _enquiries(self) -> list[bool]:
        policy, asked = self.words.policy, not self.message.is_log
        return [asked and self.asks(c) and bool(policy.within(c.text)) for c in self.message.clauses]

    @cached_property
    def _supposed(self) -> list[bool]:
        marks = [False] * (len(self.text) + 1)
        sentence = None
        for clause in self.message.clauses:
            if cue := self.words.suppose.within(clause.text):
                start, sentence = clause.start + cue.start(), clause.sentence
            elif sentence == clause.sentence and not self.words.in_fact.within(clause.text):
                start = clause.start
            elif self.focus and self.words.what_about.within(clause.text):
                start, sentence = clause.start, None
            else:
                sentence = None
                continue
            marks[start : clause.end] = [True] * (clause.end - start)
            sentence = None if self.asks(clause) else sentence
        return marks

"""One user's conversations. Every call checks that the conversation is theirs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import AskQuestion, Command
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Language
from marketing_assistant.record import TurnRecord
from marketing_assistant.reply.facts import History
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.conversations.turns import TurnRunner, storable
from marketing_assistant.services.conversations.workers import Job, Workers
from marketing_assistant.store.conversations import Conversation, ConversationStore, Heading, new_conversation
from marketing_assistant.wording import UserError, say

MAX_TITLE_CHARS = 60


class RatedTurn(NamedTuple):
    number: int
    rating: int | None
    record: TurnRecord


class ConversationService:
    def __init__(
        self,
        user: User,
        store: ConversationStore,
        turns: TurnRunner,
        workers: Workers,
        assistant: Callable[[], Assistant],
    ) -> None:
        self._user, self._store, self._turns, self._workers = user, store, turns, workers
        self._assistant = assistant

    def headings(self, search: str = "", limit: int = 20) -> list[Heading]:
        return self._store.headings(self._user.name, storable(search.strip()), limit)

    def open(self, conversation: str) -> Conversation:
        """The conversation as it stands now, which may be timed out."""
        found = self._store.get(storable(conversation))
        if found is None or not self._user.may_see(found.owner):
            raise UserError("errors.no_conversation")
        return self.open(conversation) if self._turns.expire(found) else found

    def turns(self, conversation: str, after: int = 0) -> list[RatedTurn]:
        stored = self._store.turns(self.open(conversation).id, after)
        return [
            RatedTurn(each.number, each.rating, TurnRecord.model_validate(each.record)) for each in stored
        ]

    def said(self, conversation: str, last: int, count: int) -> History:
        return self._store.history(self.open(conversation).id, last, count)

    def send(
        self,
        conversation: str | None,
        text: str,
        acts: Sequence[Command] | None = None,
        language: Language = "zh",
    ) -> Job:
        """Stores the message, then answers it in the background. After an ending it starts afresh."""
        text = storable(text)
        self._assistant().check(text)
        current = self.open(conversation) if conversation else None
        if current is None or current.ended_by:
            return self._start(new_conversation(self._user.name, State(language=language)), text, acts)
        with self._store.change() as change:
            message = change.receive(current.id, text, None if acts is None else tuple(acts))
        return self._workers.answer(message)

    def continue_from(self, conversation: str) -> Job:
        """A new conversation with the needs of an ended one, quoted at today's prices."""
        old = self.open(conversation)
        state = old.state.but(pitched={}, held=None, flow=None, offered=None, lead_submitted=False)
        text = say(state.language, "reply.continued")
        return self._start(
            new_conversation(self._user.name, state, title=old.title), text, [AskQuestion(topic="quote")]
        )

    def jobs(self, conversation: str) -> list[Job]:
        return self._workers.jobs(self.open(conversation).id)

    def end(self, conversation: str) -> Job:
        """Ends it once any reply in flight is stored."""
        self.jobs(conversation)
        return self._workers.end(conversation)

    def rate(self, conversation: str, number: int, rating: int | None) -> None:
        """1 is thumbs up and 0 is thumbs down."""
        self._store.rate(self.open(conversation).id, number, rating)

    def rename(self, conversation: str, title: str) -> None:
        self._store.rename(self.open(conversation).id, storable(title.strip())[:MAX_TITLE_CHARS])

    def delete(self, conversation: str) -> None:
        self._store.delete(self.open(conversation).id)

    def _start(self, conversation: Conversation, text: str, acts: Sequence[Command] | None) -> Job:
        with self._store.change() as change:
            change.create(conversation)
            message = change.receive(conversation.id, text, None if acts is None else tuple(acts))
        return self._workers.answer(message)

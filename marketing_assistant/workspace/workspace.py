"""Everything that one process keeps open."""

import logging
import threading
import time

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.state import State
from marketing_assistant.knowledge import KnowledgeBase
from marketing_assistant.llm import Model
from marketing_assistant.resources import Resources
from marketing_assistant.settings import Settings
from marketing_assistant.store.conversations import ConversationStore
from marketing_assistant.store.database import Database
from marketing_assistant.tokens import Tokens
from marketing_assistant.wording import UserError
from marketing_assistant.workspace.desk import Desk
from marketing_assistant.workspace.turns import Turns
from marketing_assistant.workspace.user import User
from marketing_assistant.workspace.workers import Workers

log = logging.getLogger(__name__)
SWEEP_SECONDS = 15


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.tokens = Tokens(settings.home)
        self._resources = Resources(settings.home)
        self._knowledge = KnowledgeBase(self.database, settings, self._resources)
        self._store = ConversationStore(self.database)
        self.turns = Turns(self._store, self.assistant)
        self._workers = Workers(self._store, self.turns)
        self._assistant: Assistant | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()

    def resources(self) -> Resources:
        return self._resources

    def assistant(self) -> Assistant:
        with self._lock:
            if self._assistant is None:
                self._assistant = self.assistant_with(self.settings, self._resources)
            return self._assistant

    def assistant_with(self, settings: Settings, resources: Resources) -> Assistant:
        """An assistant on the same knowledge with other settings or resources, to try them out."""
        model = None
        if settings.has_model:
            self.tokens.load()
            model = Model(settings, self.tokens.count)
        return Assistant(settings, resources, self._knowledge, model)

    def desk(self, user: User) -> Desk:
        return Desk(user, self._store, self.turns, self._workers, self.assistant)

    def knowledge(self, user: User) -> KnowledgeBase:
        """The knowledge base, to change it."""
        user.require_admin()
        return self._knowledge

    def serve(self) -> None:
        """Starts the app's background work: warming up, and the sweep that enforces the timeout."""
        threading.Thread(target=self._warm, name="warm", daemon=True).start()
        threading.Thread(target=self._sweep, name="sweep", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._knowledge.close()
        self.database.close()

    def _warm(self) -> None:
        try:
            assistant = self.assistant()
            for scenario in list(assistant.scenarios.by_intent.values())[:1]:
                Assistant(assistant.settings, assistant.resources, self._knowledge).turn(
                    State(), scenario.opener.zh
                )
            if assistant.model:
                assistant.model.turn()
            self._knowledge.warm()
        except UserError as error:
            log.warning("Could not warm up: %s", error.text("en"))

    def _sweep(self) -> None:
        while not self._closed.wait(min(SWEEP_SECONDS, self.settings.idle_seconds / 4)):
            try:
                for message in self._store.waiting():
                    if time.time() - message.at > self.settings.turn_deadline:
                        self._workers.answer(message)
                self.turns.expire_all()
            except UserError as error:
                log.warning("Could not sweep: %s", error.text("en"))

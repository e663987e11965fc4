"""Everything that one process keeps open."""

import logging
import threading
import time
from copy import copy

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.state import State
from marketing_assistant.llm.client import Model
from marketing_assistant.llm.tokens import Tokens
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.accounts.service import Accounts
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.admin.active import ActiveConfiguration, Snapshot, blaming
from marketing_assistant.services.admin.backup import backup_bytes, open_database
from marketing_assistant.services.admin.configuration import Configuration
from marketing_assistant.services.conversations.service import ConversationService
from marketing_assistant.services.conversations.turns import TurnRunner
from marketing_assistant.services.conversations.workers import Workers
from marketing_assistant.services.knowledge import KnowledgeService, load_samples
from marketing_assistant.settings import Settings
from marketing_assistant.store.configuration import ConfigurationStore
from marketing_assistant.store.conversations import ConversationStore
from marketing_assistant.wording import UserError

log = logging.getLogger(__name__)
SWEEP_SECONDS = 15


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        """The environment's. Those in force, with the settings page's, are `assistant().settings`."""
        self.database = open_database(settings)
        self.tokens = Tokens(settings.home)
        self.accounts = Accounts(self.database)
        self.shipped = Resources()
        load_samples(self.database, self.shipped)
        self._knowledge = KnowledgeBase(self.database, settings, self.shipped)
        self._stored = ConfigurationStore(self.database)
        self._live = ActiveConfiguration(settings, self._stored, self._knowledge, self.shipped)
        self._store = ConversationStore(self.database)
        self._turns = TurnRunner(self.database, self.assistant, self.accounts.profile)
        self._workers = Workers(self._store, self._turns)
        self._built: tuple[Snapshot, Assistant] | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()

    def settings_in_force(self) -> Settings:
        """They can be read even while one of the team's files is broken."""
        return self._live.current().settings

    def resources(self) -> Resources:
        return self._usable().resources

    def assistant(self) -> Assistant:
        """Built again whenever the stored configuration changes."""
        self._live.current()  # any query is made outside the lock
        with self._lock:
            now = self._usable()
            if self._built is None or self._built[0] is not now:
                with blaming("knowledge_base"):
                    self._built = now, self.assistant_with(now.settings, now.resources)
            return self._built[1]

    def assistant_with(self, settings: Settings, resources: Resources) -> Assistant:
        """An assistant on the same knowledge with other settings or resources, to try them out."""
        model = None
        if settings.has_model:
            self.tokens.load()
            model = Model(settings, self.tokens.count)
        return Assistant(settings, resources, self._knowledge_with(resources), model)

    def conversations(self, user: User) -> ConversationService:
        return ConversationService(user, self._store, self._turns, self._workers, self.assistant)

    def knowledge(self, user: User) -> KnowledgeService:
        """The knowledge base, to change it."""
        user.require_admin()
        self._live.current()
        return KnowledgeService(self._knowledge)

    def configuration(self, user: User) -> Configuration:
        user.require_admin()
        return Configuration(
            user, self.settings, self._stored, self._live, self.shipped, self.tokens, self._knowledge_with
        )

    def backup(self, user: User) -> bytes:
        user.require_admin()
        return backup_bytes(self.settings)

    def serve(self) -> None:
        """Starts the app's background work: warming up, and the sweep that enforces the timeout."""
        threading.Thread(target=self._warm, name="warm", daemon=True).start()
        threading.Thread(target=self._sweep, name="sweep", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._knowledge.close()
        self.database.close()

    def _usable(self) -> Snapshot:
        """Broken files stop the work, since quoting by other rules would go unnoticed."""
        now = self._live.current()
        if now.problem:
            raise now.problem.with_traceback(None)
        return now

    def _knowledge_with(self, resources: Resources) -> KnowledgeBase:
        """For a draft, a copy that has the draft's strategies and leaves the index alone."""
        if resources is self._live.current().resources:
            return self._knowledge
        return copy(self._knowledge).with_resources(resources)

    def _warm(self) -> None:
        try:
            assistant = self.assistant()
            offline = copy(assistant)
            offline.model = None
            for scenario in assistant.scenarios.by_intent.values():
                offline.turn(State(), scenario.opener.zh)
            if assistant.model:
                assistant.model.turn()
            self._knowledge.warm()
        except UserError as error:
            log.warning("Could not warm up: %s", error.text("en"))

    def _sweep(self) -> None:
        while not self._closed.wait(min(SWEEP_SECONDS, self._live.current().settings.idle_seconds / 4)):
            try:
                for message in self._store.waiting():
                    if time.time() - message.at > self._live.current().settings.turn_deadline:
                        self._workers.answer(message)
                self._turns.expire_all()
            except UserError as error:
                log.warning("Could not sweep: %s", error.text("en"))

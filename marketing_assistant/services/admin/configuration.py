"""What an admin does on the settings page. Every call checks that she still is one."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from marketing_assistant.llm.tokens import Tokens
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.admin import options
from marketing_assistant.services.admin.active import ActiveConfiguration, blaming, read_files
from marketing_assistant.services.admin.preview import PromptPreview, Prompts
from marketing_assistant.services.conversations.turns import storable
from marketing_assistant.settings import Settings
from marketing_assistant.store.configuration import ConfigurationStore, Version
from marketing_assistant.wording import UserError

MAX_FILE_CHARS = 200_000
_NEW_FILE = re.compile(r"knowledge_base/(scenarios|strategies)/[a-z][a-z0-9_]{0,39}\.yaml")


class File(NamedTuple):
    name: str
    text: str | None
    """What is in force, or None for a file that does not exist yet."""
    shipped: str | None
    versions: list[Version]
    """Newest first."""

    @property
    def number(self) -> int:
        return self.versions[0].number if self.versions else 0

    @property
    def edited(self) -> bool:
        return bool(self.versions) and self.versions[0].text is not None


@dataclass(frozen=True)
class Configuration:
    _user: User
    _environment: Settings
    _store: ConfigurationStore
    _live: ActiveConfiguration
    _shipped: Resources
    _tokens: Tokens
    _knowledge_with: Callable[[Resources], KnowledgeBase]

    # Options

    def settings(self) -> Settings:
        """Those in force."""
        self._user.require_admin()
        return self._live.refresh().settings

    def locks(self) -> dict[str, str]:
        return options.locks(self._environment)

    def tried(self, changes: Mapping[str, Any]) -> Settings:
        """The settings that saving the changes would put in force."""
        return options.effective(self._environment, self._changed(changes))

    def set_options(self, changes: Mapping[str, Any]) -> None:
        self._store.set_options(self._changed(changes))
        self._live.refresh()

    def install_vocabulary(self) -> None:
        self._user.require_admin()
        self._tokens.install()
        self.reload()

    # Files

    def names(self) -> list[str]:
        self._user.require_admin()
        return sorted(self._live.refresh().resources.files)

    def file(self, name: str) -> File:
        if name not in self.names() and not _NEW_FILE.fullmatch(name):
            raise UserError("settings.bad_id")
        versions, text = self._store.versions(name), self._live.refresh().resources.files.get(name)
        return File(name, text, self._shipped.files.get(name), versions)

    def preview(self, name: str, text: str, message: str) -> Prompts:
        """Checks the draft, and assembles its prompts for a message."""
        with blaming(name):
            return self._checked(name, text).prompts(message)

    def before_and_after(self, name: str, text: str) -> tuple[Resources, Resources]:
        """Checks the draft. Both sides are copies, so that both search in the way that a draft must."""
        self._checked(name, text)
        return copy(self._live.refresh().resources), self._draft(name, text)

    def save(self, name: str, text: str | None, seen: int) -> None:
        """`seen` is the `File.number` that was edited. A fault of the draft refuses it."""
        try:
            self._checked(name, text)
        except UserError as error:
            # With two files broken, each would otherwise block the repair of the other.
            other = error.values.get("file") is not None and name.partition("/")[2] not in str(error)
            if not other or not self._broken():
                raise
        self._store.add_version(name, text and _tidy(text), self._user.name, seen)
        self._live.refresh()

    def reset(self, name: str, seen: int) -> None:
        """Goes back to the shipped file, also over one in the data folder. Removes an added file."""
        shipped = self._shipped.files.get(name)
        self.save(name, None if self._draft(name, None).files.get(name) == shipped else shipped, seen)

    def reload(self) -> None:
        """Makes every process read the data folder again."""
        self._user.require_admin()
        self._store.touch()
        self._live.refresh()

    def _changed(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        self._user.require_admin()
        return options.changed(self._environment, self._store.options(), changes)

    def _draft(self, name: str, text: str | None) -> Resources:
        """The files with one changed or, for None, with its edits withdrawn. Nothing is stored."""
        self.file(name)
        edits = self._store.edits()
        edits.pop(name, None)
        return read_files(self._environment.home, edits if text is None else edits | {name: _tidy(text)})[0]

    def _checked(self, name: str, text: str | None) -> PromptPreview:
        return self._rehearsed(name, self._draft(name, text))

    def _rehearsed(self, name: str, files: Resources) -> PromptPreview:
        self._tokens.load()
        with blaming(name):
            rehearsal = PromptPreview(self.settings(), files, self._knowledge_with(files), self._tokens.count)
            rehearsal.check()
        return rehearsal

    def _broken(self) -> bool:
        try:
            self._rehearsed("knowledge_base", self._live.refresh().resources)
        except UserError:
            return True
        return False


def _tidy(text: str) -> str:
    if len(text) > MAX_FILE_CHARS:
        raise UserError("settings.too_long", limit=MAX_FILE_CHARS)
    return storable(text).removeprefix("\ufeff").replace("\r\n", "\n")

"""What an admin does on the settings page. Every call checks that she still is one."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import yaml

from marketing_assistant.dialogue.scenarios import Scenario
from marketing_assistant.frozen import Text
from marketing_assistant.llm.tokens import Tokens
from marketing_assistant.resources import RETIRED_SCENARIOS, Resources, retired_keys
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.admin import options
from marketing_assistant.services.admin.active import ActiveConfiguration, blaming, read_files
from marketing_assistant.services.admin.preview import PromptPreview, Prompts
from marketing_assistant.services.admin.scenario_form import check_name
from marketing_assistant.services.admin.stored_key import sealed, unsealed
from marketing_assistant.settings import Settings
from marketing_assistant.store.configuration import ConfigurationStore, Version
from marketing_assistant.store.database import storable
from marketing_assistant.wording import UserError
from marketing_assistant.yaml_files import parse_yaml

MAX_FILE_CHARS = 200_000
_PARTLY_READ = ("knowledge_base/language/cues.yaml", "knowledge_base/language/tables.yaml")
_PATTERN_SECTIONS = {
    "knowledge_base/language/grammar.yaml": ("patterns",),
    "knowledge_base/language/claims.yaml": (
        "money",
        "periods",
        "subjects",
        "differences",
        "stance",
        "promises",
    ),
}
_KEPT_DISMISSALS = 1000
SCENARIOS = "knowledge_base/scenarios/"
_OPEN_FOLDERS = (
    SCENARIOS,
    *(f"knowledge_base/{name}/" for name in ("strategies", "playbook", "language/examples")),
)
"""Folders in which every file is read, so that a team may add its own."""
_NEW_FILE = re.compile(rf"({'|'.join(_OPEN_FOLDERS)})[a-z][a-z0-9_]{{0,39}}\.yaml")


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
        self._store.set_options(sealed(self._environment, self._changed(changes)))
        self._live.refresh()

    def key_is_unreadable(self) -> bool:
        """Whether a stored key was sealed with another secret, as after a restore on another machine."""
        stored = self._options()
        return bool(stored.get("sealed_key")) and "api_key" not in stored

    def first_steps(self) -> dict[str, bool]:
        """Whether each step of setting up is done. There are none once the list is dismissed."""
        self._user.require_admin()
        now = self._live.current()
        if self._store.options().get("first_steps_dismissed"):
            return {}
        sources = self._knowledge_with(now.resources).sources()
        return {
            "price_list": any(source.products and not source.sample for source in sources),
            "faq": any(source.faqs and not source.sample for source in sources),
            "team_name": bool(now.settings.team_name),
            "model": now.settings.has_model,
        }

    def dismiss_first_steps(self) -> None:
        self._remember("first_steps_dismissed", True)

    def dismissed_examples(self) -> list[str]:
        return list(self._options().get("dismissed_examples", []))

    def dismiss_examples(self, keys: list[str]) -> None:
        self._remember("dismissed_examples", [*self.dismissed_examples(), *keys][-_KEPT_DISMISSALS:])

    def install_vocabulary(self) -> None:
        self._user.require_admin()
        self._tokens.install()
        self.reload()

    # Files

    def names(self) -> list[str]:
        self._user.require_admin()
        return sorted(self._live.refresh().resources.files)

    def without_effect(self) -> list[str]:
        """The team's files that nothing reads, such as its edits of a file that an upgrade retired."""
        own = (name for name in self.names() if name not in self._shipped.files)
        return [name for name in own if not name.startswith(_OPEN_FOLDERS) and name not in _PARTLY_READ]

    def partly_read(self) -> list[str]:
        """The team's older files of which only a part still counts, with the keys that no longer do."""
        from marketing_assistant.importing import ignored_column_edits

        names = [name for name in self.names() if name in _PARTLY_READ]
        with suppress(UserError):  # A broken file is reported as such.
            if ignored := ignored_column_edits(self._live.current().resources):
                names.append(f"knowledge_base/columns.yaml ({', '.join(ignored)})")
            for name, sections in _PATTERN_SECTIONS.items():
                if retired := retired_keys(self._live.current().resources, name, sections):
                    names.append(f"{name} ({', '.join(retired)})")
        return names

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
        last = self._live.refresh().resources.files.get(name)
        self.save(name, None if self._draft(name, None).files.get(name) == shipped else shipped, seen)
        if name.startswith(SCENARIOS) and shipped is None and last:
            with suppress(UserError):  # A broken file has no name to keep.
                self._keep_name(PurePosixPath(name).stem, parse_yaml(name, last, Scenario).name)

    def reload(self) -> None:
        """Makes every process read the data folder again."""
        self._user.require_admin()
        self._store.touch()
        self._live.refresh()

    def _keep_name(self, intent: str, name: Text) -> None:
        """Old visits and leads go on showing a removed scenario by its name."""
        names = self._live.refresh().resources.retired_names | {intent: name}
        text = yaml.safe_dump({key: each.model_dump() for key, each in names.items()}, allow_unicode=True)
        self._store.add_version(RETIRED_SCENARIOS, text, self._user.name, self.file(RETIRED_SCENARIOS).number)
        self._live.refresh()

    def _changed(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        return options.changed(self._environment, self._options(), changes)

    def _remember(self, name: str, value: object) -> None:
        self._store.set_options(sealed(self._environment, self._options() | {name: value}))

    def _options(self) -> dict[str, Any]:
        self._user.require_admin()
        return unsealed(self._environment, self._store.options())

    def _draft(self, name: str, text: str | None) -> Resources:
        """The files with one changed or, for None, with its edits withdrawn. Nothing is stored."""
        self.file(name)
        edits = self._store.edits()
        edits.pop(name, None)
        return read_files(self._environment.home, edits if text is None else edits | {name: _tidy(text)})[0]

    def _checked(self, name: str, text: str | None) -> PromptPreview:
        draft = self._draft(name, text)
        if name.startswith(SCENARIOS) and (intent := PurePosixPath(name).stem) in draft.scenarios:
            check_name(draft.scenarios, intent)
        return self._tried_out(name, draft)

    def _tried_out(self, name: str, files: Resources) -> PromptPreview:
        self._tokens.load()
        with blaming(name):
            preview = PromptPreview(self.settings(), files, self._knowledge_with(files), self._tokens.count)
            preview.check(name)
        return preview

    def _broken(self) -> bool:
        try:
            self._tried_out("knowledge_base", self._live.refresh().resources)
        except UserError:
            return True
        return False


def _tidy(text: str) -> str:
    if len(text) > MAX_FILE_CHARS:
        raise UserError("settings.too_long", limit=MAX_FILE_CHARS)
    return storable(text).removeprefix("\ufeff").replace("\r\n", "\n")

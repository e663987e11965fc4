"""Scenarios, strategies and prompts: the shipped files, under a team's own."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from jinja2 import StrictUndefined, Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from marketing_assistant.catalog.attributes import Attribute
from marketing_assistant.dialogue.scenarios import Common, Scenario, Scenarios
from marketing_assistant.frozen import Text
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.wording import UserError
from marketing_assistant.yaml_files import parse_yaml, validated

_PACKAGE = Path(__file__).parent
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""The folder with `app.py`, `pages/`, `prompts/` and `knowledge_base/`: in the wheel, or the checkout."""
SAMPLES = SHIPPED / "knowledge_base" / "samples"
RETIRED_SCENARIOS = "knowledge_base/retired_scenarios.yaml"

T = TypeVar("T")


def as_data(text: object) -> str:
    """Text that cannot close the `<tag>` that delimits it in a prompt."""
    return str(text).replace("<", "＜").replace(">", "＞")


_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_JINJA.filters["data"] = as_data


@lru_cache(maxsize=256)
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


def _files_under(root: Path) -> dict[str, str]:
    paths = (path for folder in ("knowledge_base", "prompts") for path in (root / folder).rglob("*"))
    return {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8-sig")
        for path in paths
        if path.suffix in (".yaml", ".md", ".txt") and path.parent.name != SAMPLES.name
    }


@cache
def shipped_mapping(name: str) -> dict[str, Any]:
    """A team's copy of a file may be older than keys that the code now needs. Those come from here."""
    return parse_yaml(name, (SHIPPED / name).read_text(encoding="utf-8"), dict[str, Any])


def retired_keys(resources: "Resources", name: str, sections: Iterable[str]) -> list[str]:
    """The keys of a team's copy that the shipped file lacks, and that no other pattern refers to."""
    own, shipped = resources.load(name, dict[str, Any]), shipped_mapping(name)
    keys = (key for each in sections for key in own.get(each, ()) if key not in shipped[each])
    return [key for key in keys if f"<{key}>" not in resources.files[name]]


class Resources:
    """A snapshot: the shipped files, then those in the data folder, then edits from the settings page."""

    def __init__(self, home: Path | None = None, edits: Mapping[str, str] | None = None) -> None:
        self.files = _files_under(SHIPPED) | (_files_under(home) if home else {}) | dict(edits or {})

    def names(self, folder: str) -> list[str]:
        return sorted(name for name in self.files if name.startswith(f"{folder}/"))

    def load(self, name: str, shape: type[T], defaults: object = None) -> T:
        return parse_yaml(name, self.files[name], shape, defaults)

    def load_folder(self, folder: str, shape: type[T]) -> dict[str, T]:
        """Each YAML file of a folder, by its name without the suffix."""
        names = (name for name in self.names(folder) if name.endswith(".yaml"))
        return {PurePosixPath(name).stem: self.load(name, shape) for name in names}

    def render(self, name: str, /, **values: object) -> str:
        """A prompt file, filled in. Templates pass untrusted text through the `data` filter."""
        try:
            return _template(self.files[name]).render(values).strip()
        except TemplateError as error:
            raise UserError("errors.bad_file", file=name, problem=str(error)) from error

    @cached_property
    def playbook(self) -> tuple[PlaybookEntry, ...]:
        files = self.load_folder("knowledge_base/playbook", tuple[PlaybookEntry, ...])
        return tuple(entry for entries in files.values() for entry in entries)

    @property
    def retired_names(self) -> dict[str, Text]:
        return self.load(RETIRED_SCENARIOS, dict[str, Text])

    @cached_property
    def scenarios(self) -> Scenarios:
        found = self.load_folder("knowledge_base/scenarios", Scenario)
        data = {
            "common": self.load("knowledge_base/slots.yaml", Common),
            "attributes": self.load("knowledge_base/attributes.yaml", dict[str, Attribute]),
            "retired": self.retired_names,
            "by_intent": dict(sorted(found.items(), key=lambda pair: pair[1].order)),
        }
        return validated("knowledge_base", data, Scenarios)

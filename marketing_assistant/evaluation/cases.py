"""Case files: reading them, and writing a conversation as one."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, model_validator

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.dialogue.state import Route, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.wording import UserError
from marketing_assistant.yaml_files import parse_yaml, validated

_STARTER = Path(__file__).parent / "starter"
_SUFFIXES = (".yaml", ".yml")
_AS_TYPED = ("name", "tags", "say", "products", "reply_has", "reply_lacks", "faq", "sources")


class CaseTurn(Frozen):
    """A message and what must hold after it. Only the keys that the file gives are checked."""

    say: str = Field(pattern=r"\S")
    acts: tuple[Command, ...] | None = None
    """What a button or the needs card did; `say` is then only its label."""
    route: Route = "sales"
    intent: str | None = None
    needs: Needs = {}
    asked: tuple[str, ...] = ()
    ended: bool = False
    products: tuple[str, ...] = ()
    reply_has: tuple[str, ...] = ()
    reply_lacks: tuple[str, ...] = ()
    lines: dict[str, int] = {}
    """The whole quote, as each product's total quantity."""
    monthly_total: float = 0
    one_off_total: float = 0
    understood: bool = True
    faq: tuple[str, ...] = ()
    """The questions of FAQ entries that the turn must find."""
    sources: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_message(cls, data: Any) -> Any:
        """A script lists bare messages, and checks nothing."""
        return {"say": data} if isinstance(data, str) else data

    @property
    def expected(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=self.model_fields_set - {"say", "acts"})


class Case(Frozen):
    name: str = Field(min_length=1)
    tags: tuple[str, ...] = ()
    start: State = State()
    """What a conversation that was continued from a summary begins with."""
    turns: tuple[CaseTurn, ...] = Field(min_length=1)
    file: str = ""


def load_cases(paths: Iterable[Path | str]) -> list[Case]:
    """The cases of files and of folders, or a refusal that names the file, the case and the key."""
    given = [Path(path) for path in paths]
    files = {file.resolve(): file for path in given for file in case_files(path)}
    cases = [case for file in files.values() for case in read_cases(file, read_text(file))]
    if not cases:
        raise UserError("evaluation.errors.no_cases", paths=", ".join(map(str, given)))
    return cases


def shipped_cases() -> list[Case]:
    return load_cases([_STARTER / "cases.yaml"])


def shipped_scripts() -> list[Case]:
    """Whole visits with no labels, whose replies are there to be read."""
    return load_cases([_STARTER / "visits.yaml"])


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError("evaluation.errors.unreadable", file=file, problem=error.strerror) from error
    except UnicodeDecodeError as error:
        raise UserError("evaluation.errors.not_utf8", file=file) from error


def case_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if not file.name.startswith("."))
    return sorted(file for file in found if file.suffix.lower() in _SUFFIXES)


def read_cases(file: Path, text: str) -> Iterator[Case]:
    names = set()
    entries: list[Any] = parse_yaml(str(file), text, list[Any] | None) or []  # type: ignore[arg-type]
    literal = yaml.load(text, yaml.CBaseLoader)
    for index, entry in enumerate(entries):
        entry = _as_typed(entry, literal[index])
        name = entry.get("name") if isinstance(entry, dict) else None
        case = validated(f"{file} [{name or index + 1}]", entry, Case)
        if case.name in names:
            raise UserError("evaluation.errors.same_name", file=file, name=case.name)
        names.add(case.name)
        yield case.but(file=file.name)


def _as_typed(entry: Any, literal: Any) -> Any:
    """A case or a turn with its text as written: YAML reads `no` as false and `12:30` as 750."""
    if not isinstance(entry, dict):
        return literal if isinstance(literal, str) else entry
    entry = entry | {key: literal[key] for key in _AS_TYPED if key in literal}
    if isinstance(entry.get("turns"), list) and "turns" in literal:
        entry["turns"] = list(map(_as_typed, entry["turns"], literal["turns"]))
    return entry

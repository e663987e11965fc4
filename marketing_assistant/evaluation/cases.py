"""Case files: reading them, and writing a conversation as one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.dialogue.state import Route, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.record import TurnRecord
from marketing_assistant.resources import SHIPPED, parse_yaml, validated
from marketing_assistant.text.masking import MASK, masked
from marketing_assistant.wording import UserError

_SUFFIXES = (".yaml", ".yml")
_AS_TYPED = ("name", "tags", "say", "products", "reply_has", "reply_lacks")
_NO_PHONE, _NO_ID = "13800000000", "000000190001010000"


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
    files = {file.resolve(): file for path in given for file in _files(path)}
    cases = [case for file in files.values() for case in _read(file)]
    if not cases:
        raise UserError("evaluation.errors.no_cases", paths=", ".join(map(str, given)))
    return cases


def shipped_cases() -> list[Case]:
    return load_cases([SHIPPED / "tests" / "conversations"])


def saved_cases(home: Path) -> list[Case]:
    """The team's own cases, of which there may be none."""
    folder = home / "cases"
    return [case for file in _files(folder) for case in _read(file)] if folder.is_dir() else []


def case_text(name: str, records: Sequence[TurnRecord]) -> str:
    """A conversation as a case file that expects what happened."""
    case: dict[str, Any] = {"name": name, "tags": ["saved"]}
    if records and (start := _start(records[0])):
        case["start"] = start
    case["turns"] = [_turn(record) for record in records]
    return yaml.safe_dump(
        [_anonymous(case)], allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )


def save_case(home: Path, name: str, records: Sequence[TurnRecord]) -> Path:
    """Writes it among the team's own cases, over any of the same name."""
    if not records:
        raise UserError("evaluation.errors.no_turns")
    file = home / "cases" / (re.sub(r"[^\w-]", "_", name) + ".yaml")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(case_text(name, records), encoding="utf-8")
    except OSError as error:
        raise UserError("evaluation.errors.unwritable", file=file, problem=error.strerror) from error
    return file


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError("evaluation.errors.unreadable", file=file, problem=error.strerror) from error
    except UnicodeDecodeError as error:
        raise UserError("evaluation.errors.not_utf8", file=file) from error


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if not file.name.startswith("."))
    return sorted(file for file in found if file.suffix.lower() in _SUFFIXES)


def _read(file: Path) -> Iterator[Case]:
    text, names = read_text(file), set()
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
        return entry
    entry = entry | {key: literal[key] for key in _AS_TYPED if key in literal}
    if isinstance(entry.get("turns"), list) and "turns" in literal:
        entry["turns"] = list(map(_as_typed, entry["turns"], literal["turns"]))
    return entry


def _turn(record: TurnRecord) -> dict[str, Any]:
    turn: dict[str, Any] = {"say": record.text}
    if record.pressed:
        turn["acts"] = [
            {"act": act.act} | act.model_dump(mode="json", exclude_defaults=True)
            for act in record.reading.commands
        ]
    public = record.public()
    turn |= {key: public[key] for key in ("route", "intent", "needs", "asked")}
    return turn | {key: public[key] for key in ("products", "ended") if public[key]}


def _start(first: TurnRecord) -> dict[str, Any]:
    """The state before a first turn that only asks for the quote of an earlier visit."""
    state = first.state
    if not first.pressed or first.plan.entered or state.focus is None:
        return {}
    if first.plan.asked:
        state = state.but(asked=state.asked | {state.focus: state.asked[state.focus][:-1]})
    kept = {"needs", "recent", "asked", "terms", "customer", "contact", "switches"}
    return state.model_dump(mode="json", include=kept, exclude_defaults=True)


def _anonymous(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _anonymous(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_anonymous(value) for value in data]
    return _with_stand_ins(data) if isinstance(data, str) else data


def _with_stand_ins(text: str) -> str:
    """Phone and ID numbers become dummies of the same kind, so that the message still reads the same."""
    hidden, *rest = masked(text).split(MASK)
    at = len(hidden)
    for part in rest:
        end = text.find(part, at + len(MASK)) if part else len(text)
        hidden += (_NO_ID if sum(map(str.isdigit, text[at:end])) >= 15 else _NO_PHONE) + part
        at = end + len(part)
    return hidden

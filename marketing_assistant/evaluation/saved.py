"""The team's own cases, in the data folder: conversations saved as cases, listed, edited and deleted."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from marketing_assistant.evaluation.cases import Case, case_files, read_cases, read_text
from marketing_assistant.evaluation.results import observed
from marketing_assistant.record import TurnRecord
from marketing_assistant.text.masking import personal_numbers
from marketing_assistant.wording import UserError

_NO_PHONE, _NO_ID = "13800000000", "000000190001010000"
_ID_DIGITS = 15


def saved_files(home: Path) -> list[Path]:
    folder = home / "cases"
    return case_files(folder) if folder.is_dir() else []


def saved_cases(home: Path) -> list[Case]:
    """The team's own cases, of which there may be none."""
    return [case for file in saved_files(home) for case in read_cases(file, read_text(file))]


def saved_file(home: Path, name: str) -> Path:
    """Where a conversation that is saved under this name is kept."""
    return home / "cases" / (re.sub(r"[^\w-]", "_", name) + ".yaml")


def save_case(home: Path, name: str, records: Sequence[TurnRecord]) -> Path:
    """Writes it among the team's own cases, over any of the same name."""
    if not records:
        raise UserError("evaluation.errors.no_turns")
    file = saved_file(home, name)
    write_cases(file, case_text(name, records))
    return file


def delete_saved_case(home: Path, name: str) -> None:
    saved_file(home, name).unlink(missing_ok=True)


def write_cases(file: Path, text: str) -> None:
    """Refuses text that is not a case file, and then leaves the file as it was."""
    list(read_cases(Path(file.name), text))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError("evaluation.errors.unwritable", file=file, problem=error.strerror) from error


def case_text(name: str, records: Sequence[TurnRecord]) -> str:
    """A conversation as a case file that expects what happened."""
    case: dict[str, Any] = {"name": name, "tags": ["saved"]}
    if records and (start := _start(records[0])):
        case["start"] = start
    case["turns"] = [_turn(record) for record in records]
    return yaml.safe_dump(
        [_anonymous(case)], allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )


def _turn(record: TurnRecord) -> dict[str, Any]:
    turn: dict[str, Any] = {"say": record.text}
    if record.pressed:
        turn["acts"] = [
            command.model_dump(mode="json", exclude_none=True) for command in record.reading.commands
        ]
    seen = observed(record)
    cited = any(first.kind == "faq" and first.source in record.sources for first in record.passages[:1])
    seen["faq"] = seen["faq"][:1] if cited else []
    turn |= {key: seen[key] for key in ("route", "intent", "needs", "asked")}
    given = ("products", "ended", "lines", "monthly_total", "one_off_total", "faq", "sources")
    return turn | {key: seen[key] for key in given if seen[key]}


def _start(first: TurnRecord) -> dict[str, Any]:
    """The state before a first turn that only asks for the quote of an earlier visit."""
    state = first.state
    if not first.pressed or first.plan.entered or state.focus is None:
        return {}
    if first.plan.asked:
        state = state.but(asked=state.asked | {state.focus: state.asked[state.focus][:-1]})
    return state.model_dump(mode="json", exclude={"pitched"}, exclude_unset=True)


def _anonymous(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _anonymous(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_anonymous(value) for value in data]
    return _with_stand_ins(data) if isinstance(data, str) else data


def _with_stand_ins(text: str) -> str:
    """Phone and ID numbers become dummies of the same kind, so that the message still reads the same."""
    for number in reversed(personal_numbers(text)):
        dummy = _NO_ID if sum(map(str.isdigit, number[0])) >= _ID_DIGITS else _NO_PHONE
        text = text[: number.start()] + dummy + text[number.end() :]
    return text

"""The commands that a model may report, the form of its answer, and their description for its prompt.

The reply waits for every token of this answer. So a command is a row, `[act, values..., {other fields}]`,
and the notes that the reply does not depend on come last.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError, field_validator, model_validator

from marketing_assistant.dialogue.commands import BaseCommand, Command, Concession

_CODE_ALONE = ("decide_approval", "invalid")
REPORTABLE: dict[str, type[BaseCommand]] = {
    act: kind
    for kind in get_args(get_args(Command)[0])
    if (act := kind.model_fields["act"].default) not in _CODE_ALONE
}
"""By `act` tag."""

_HIDDEN_FIELDS = {
    "give": ("period_assumed", "per"),
    "prefer": ("discount",),
    "vague": ("values", "disputed"),
}
"""Fields that code fills in, or that only format 1 used."""
_HIDDEN_VALUES = {"chat": ("accept", "unread")}
_EXPLAINED_ONCE = ("act", "words", "hypothetical", "requested")
_UNNAMED_FIELDS = {
    "raise": ("intent",),
    "give": ("slot", "value", "words"),
    "choose": ("product", "quantity"),
    "add_line": ("product", "quantity"),
    "note": ("kind", "words"),
    "ask": ("topic", "search"),
    "help": ("kind", "search"),
}
"""The fields that a row gives by position, for the frequent commands."""
_NOTES_BEGIN = re.compile(r',\s*"notes"\s*:')


class ModelAnswer(BaseModel):
    """Commands are validated one by one afterwards, so that a bad one does not spoil the others."""

    commands: list[Any]
    look_up: list[str] = []
    notes: list[Any] = []

    @model_validator(mode="before")
    @classmethod
    def _lenient_with_notes(cls, said: Any) -> Any:
        """Notes alone are an answer, and notes that are no list are none."""
        if not isinstance(said, dict):
            return said
        return {"commands": []} | said if isinstance(said.get("notes"), list) else said | {"notes": []}

    @field_validator("look_up", mode="before")
    @classmethod
    def _only_words(cls, said: Any) -> list[str]:
        return [each for each in (said if isinstance(said, list) else [said]) if isinstance(each, str)]


def before_notes(text: str) -> ModelAnswer | None:
    """The commands and look-ups of an answer whose notes are arriving. None before that, and afterwards."""
    begun = _NOTES_BEGIN.search(text)
    if not begun or text.count("{") == text.count("}"):
        return None
    try:
        answer = ModelAnswer.model_validate_json(text[text.find("{") : begun.start()] + "}")
    except ValidationError:
        return None
    return answer if answer.commands else None


def named_fields(said: Any) -> dict[str, Any]:
    """A row as an object. An object, which a team's edited prompt may still ask for, stays as it is.

    Values that should have been named take the fields in their listed order, so that none is lost unseen.
    """
    match said:
        case dict():
            return said
        case [str() as act, *items] if act in REPORTABLE:
            values = (each for each in items if not isinstance(each, dict))
            named = {name: value for each in items if isinstance(each, dict) for name, value in each.items()}
            return dict(zip(_listed_fields(act), values, strict=False)) | named | {"act": act}
    raise ValueError


def reportable_fields(act: str) -> list[str]:
    return [name for name in REPORTABLE[act].model_fields if name not in _HIDDEN_FIELDS.get(act, ())]


def command_list(descriptions: Mapping[str, str]) -> list[str]:
    """One line for each command. A field's choices are spelled out unless the description names them all."""
    return [_described(act, descriptions.get(act, "")) for act in REPORTABLE]


def _listed_fields(act: str) -> list[str]:
    """Those that the prompt shows in a command's row, in order."""
    own = (name for name in reportable_fields(act) if name not in _EXPLAINED_ONCE)
    demanded = ("requested", "words") if issubclass(REPORTABLE[act], Concession) else ()
    return list(dict.fromkeys((*_UNNAMED_FIELDS.get(act, ()), *own, *demanded)))


def _described(act: str, description: str) -> str:
    fields = [_field(act, name, description) for name in _listed_fields(act)]
    unnamed = len(_UNNAMED_FIELDS.get(act, ()))
    named = ",".join(fields[unnamed:])
    row = [f'"{act}"', *fields[:unnamed], named and f"{{{named}}}"]
    return f"[{','.join(filter(None, row))}] {description}"


def _field(act: str, name: str, description: str) -> str:
    annotation = REPORTABLE[act].model_fields[name].annotation
    choices = [each for each in _choices(annotation) if each not in _HIDDEN_VALUES.get(act, ())]
    if any(each not in description for each in choices):
        return f"{name}={'/'.join(choices)}"
    return name + "[]" * (get_origin(annotation) is tuple)


def _choices(annotation: Any) -> Iterator[str]:
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif get_origin(annotation) is not tuple:
        for member in get_args(annotation):
            yield from _choices(member)

"""The commands that a model may report, and their description for its prompt."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, field_validator

from marketing_assistant.dialogue.commands import BaseCommand, Command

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


class ModelAnswer(BaseModel):
    """Commands are validated one by one afterwards, so that a bad one does not spoil the others."""

    commands: list[Any]
    look_up: list[str] = []

    @field_validator("look_up", mode="before")
    @classmethod
    def _only_words(cls, said: Any) -> list[str]:
        return [each for each in (said if isinstance(said, list) else [said]) if isinstance(each, str)]


def reportable_fields(act: str) -> list[str]:
    return [name for name in REPORTABLE[act].model_fields if name not in _HIDDEN_FIELDS.get(act, ())]


def command_list(descriptions: Mapping[str, str]) -> list[str]:
    """One line for each command. A field's choices are spelled out unless the description names them all."""
    return [_described(act, descriptions.get(act, "")) for act in REPORTABLE]


def _described(act: str, description: str) -> str:
    shown = []
    for name in reportable_fields(act):
        annotation = REPORTABLE[act].model_fields[name].annotation
        choices = [each for each in _choices(annotation) if each not in _HIDDEN_VALUES.get(act, ())]
        if name in _EXPLAINED_ONCE:
            continue
        if any(each not in description for each in choices):
            shown.append(f"{name}={'/'.join(choices)}")
        else:
            shown.append(name + "[]" * (get_origin(annotation) is tuple))
    return f"{act}({','.join(shown)}) {description}" if shown else f"{act} {description}"


def _choices(annotation: Any) -> Iterator[str]:
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif get_origin(annotation) is not tuple:
        for member in get_args(annotation):
            yield from _choices(member)

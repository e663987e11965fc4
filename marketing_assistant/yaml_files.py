"""YAML as validated values, or a refusal that names the file, the line and the cause in plain words."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from marketing_assistant.wording import UserError, Wording

T = TypeVar("T")

# The parser's own words for each slip, and the key of ours.
_SLIPS = {
    "duplicate key": "repeated_key",
    "tab character": "tab",
    "cannot start any token": "odd_character",
    "mapping values are not allowed": "colon_in_text",
    "expected ':'": "no_colon",
    "quoted scalar": "open_quote",
    "flow": "open_bracket",
    "block": "indent",
}
_MISFITS = {
    "missing": "missing",
    "extra_forbidden": "unknown_key",
    "literal_error": "not_a_choice",
    **dict.fromkeys(("tuple_type", "list_type"), "not_a_list"),
    **dict.fromkeys(("dict_type", "model_type"), "not_a_mapping"),
    **dict.fromkeys(
        ("int_parsing", "int_type", "int_from_float", "float_parsing", "float_type"), "not_a_number"
    ),
    **dict.fromkeys(("bool_parsing", "bool_type"), "not_a_flag"),
    "string_type": "not_text",
}
# The words of a scenario's own checks, which end in the formula or the name at fault.
_RULES = {
    "divides by zero": "by_zero",
    "not a formula": "no_arithmetic",
    "are allowed": "no_arithmetic",
    "unknown name": "unknown_name",
    "no slot is called": "unknown_name",
}


class _StrictLoader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem="duplicate key", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


@lru_cache(maxsize=128)
def _parsed(text: str) -> object:
    """The result is shared, so nothing may change it."""
    return yaml.load(text, _StrictLoader)


def validated(name: str, data: object, shape: type[T], text: str = "") -> T:
    """Data as `shape`. Given the text that the data came from, a refusal also names the line."""
    try:
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        said = first["msg"].removeprefix("Value error, ")
        words = next((words for words in _RULES if words in said), "")
        where, _, said = said.partition(words) if words else ("", "", said)
        cause = Wording(
            f"files.misfit.{_MISFITS.get(first['type']) or _RULES.get(words, 'other')}",
            key=".".join(map(str, first["loc"])) or name,
            choices=first.get("ctx", {}).get("expected"),
            where=where.strip(": "),
            said=said.strip(": "),
        )
        if line := _line_of(text, first["loc"]):
            raise UserError("files.at_line", file=name, line=line, cause=cause) from error
        raise UserError("errors.bad_file", file=name, problem=cause) from error


def _completed(data: object, defaults: object) -> object:
    if not (isinstance(data, dict) and isinstance(defaults, dict)):
        return data
    return defaults | {key: _completed(value, defaults.get(key)) for key, value in data.items()}


def parse_yaml(name: str, text: str, shape: type[T], defaults: object = None) -> T:
    """Keys that the text lacks are taken from `defaults`, at any depth."""
    try:
        return validated(name, _completed(_parsed(text), defaults), shape, text)
    except yaml.MarkedYAMLError as error:
        said = f"{error.context} {error.problem}"
        slip = next((slip for words, slip in _SLIPS.items() if words in said), "other")
        opened = error.context_mark if slip in ("open_quote", "open_bracket", "no_colon") else None
        mark = opened or error.problem_mark
        line = mark.line if mark else 0
        written = "".join(text.split("\n")[line : line + 1])
        cause = Wording(f"files.slip.{'tab' if chr(9) in written else slip}", written=written.strip()[:40])
        raise UserError("files.at_line", file=name, line=line + 1, cause=cause) from error
    except (yaml.YAMLError, ValueError) as error:
        raise UserError("errors.bad_file", file=name, problem=" ".join(str(error).split())) from error


def _line_of(text: str, path: Sequence[int | str]) -> int | None:
    """The line of the deepest part of the path that the text has."""
    node, line = yaml.compose(text, yaml.CSafeLoader), None
    for part in path:
        if isinstance(node, yaml.MappingNode):
            children = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        else:
            break
        if str(part) not in children:
            break
        start, node = children[str(part)]
        line = start.start_mark.line + 1
    return line

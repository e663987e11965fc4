"""The notation of examples: `(office ?users) <need>不是[30人=no]，是40人`. See `docs/understanding.md`."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from marketing_assistant.understanding.labels import ACTS, CHANGES, ROLES, Labels, usual_role
from marketing_assistant.understanding.spans.span import Clause, Parse

_HEAD = re.compile(r"\(([a-z_?+\d ]*)\) *")
_MARK = re.compile(r"<(?P<tag>[a-z_]+)(?: (?P<mood>[a-z_]+))?>|\[(?P<words>[^\[\]=]+)=(?P<role>[a-z_]+)\]")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_FEWEST, _MOST = 3, 20
"""How many examples a template gives."""


class Mark(NamedTuple):
    start: int
    end: int
    label: str
    mood: str = "real"


class LabelledLine(NamedTuple):
    text: str
    situation: tuple[str, ...] | None
    """The words in brackets, or None where the example holds in any situation."""
    tags: tuple[Mark, ...]
    roles: tuple[Mark, ...]


def expanded(line: str, lists: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """A template's examples, among which every alternative is used. A plain line is its own only example."""
    chance = random.Random(line)
    listed = re.compile(rf"\$({'|'.join(sorted(lists, key=len, reverse=True))})")
    if unknown := re.search(r"\$[A-Z_]+", listed.sub("", line)):
        raise ValueError(f"no list is called {unknown[0]}")
    pieces = _CHOICE.split(line)
    choices = [chance.sample(options := each.split("|"), len(options)) for each in pieces[1::2]]
    count = max((_FEWEST, *map(len, choices))) if choices or "$" in line else 1
    for number in range(min(count, _MOST)):
        pieces[1::2] = [options[number % len(options)] for options in choices]
        yield listed.sub(lambda name: chance.choice(lists[name[1]]), "".join(pieces))


def read_example(line: str) -> LabelledLine:
    head = _HEAD.match(line)
    text, done = "", head.end() if head else 0
    tags: list[Mark] = []
    roles = []
    for mark in _MARK.finditer(line, done):
        text, done = text + line[done : mark.start()], mark.end()
        if mark["role"]:
            roles.append(Mark(len(text), len(text) + len(mark["words"]), mark["role"]))
            text += mark["words"]
            continue
        tag, mood = mark["tag"], mark["mood"]
        if tag not in (*ACTS, "now"):
            raise ValueError(f"no act is called {tag}")
        if mood and (mood not in ("if", "request") or tag not in (*CHANGES, "now")):
            raise ValueError(f"<{tag}> cannot have the mood {mood}")
        tags.append(Mark(len(text), len(text), tag, mood or ("real" if tag in (*CHANGES, "now") else "talk")))
    text += line[done:]
    if not tags or tags[0].start:
        raise ValueError("an example starts with a tag, such as <need>")
    ends = [*(tag.start for tag in tags[1:]), len(text)]
    tagged = tuple(tag._replace(end=end) for tag, end in zip(tags, ends, strict=True))
    return LabelledLine(text, tuple(head[1].split()) if head else None, tagged, tuple(roles))


def labels_of(example: LabelledLine, parse: Parse) -> tuple[Labels, list[str]]:
    """The example's labels for its clauses and spans, and what is wrong with its marks."""
    origins = parse.source.origins
    tags = [_tag_of(example, clause, origins) for clause in parse.clauses]
    roles, used, faults = {}, set(), []
    for span in parse.spans:
        if span.type not in ROLES:
            continue
        first, last = origins[span.start], origins[span.end - 1]
        roles[span.start] = usual_role(next(t.label for t in example.tags if first < t.end), span)
        for mark in example.roles:
            if mark.start <= last and first < mark.end and mark.label in ROLES[span.type]:
                roles[span.start] = mark.label
                used.add(mark)
    for mark in example.roles:
        if mark not in used and mark.label != "no":
            faults.append(
                f"nothing in [{example.text[mark.start : mark.end]}] can have the role {mark.label}"
            )
    acts = tuple("need" if tag.label == "now" else tag.label for tag in tags)
    subject = "other" if "off_topic" in acts else "vague" if "vague" in acts else "sale"
    return Labels(acts, tuple(tag.mood for tag in tags), roles, subject), faults


def _tag_of(example: LabelledLine, clause: Clause, origins: Sequence[int]) -> Mark:
    """Of several tags in a clause with no punctuation, a change counts first, and then the longest."""
    first, end = origins[clause.start], origins[clause.end - 1] + 1
    lengths = {tag: min(end, tag.end) - max(first, tag.start) for tag in example.tags}
    inside = [tag for tag, length in lengths.items() if length > 0]
    return max(inside, key=lambda tag: (tag.mood != "talk", tag.label != "filler", lengths[tag]))


def written(parse: Parse, labels: Labels) -> str:
    """A message with its labels, in the notation."""
    typed, origins = parse.source.typed, parse.source.origins
    pieces: list[str] = []
    done, last = 0, ""
    for clause, act, mood in zip(parse.clauses, labels.acts, labels.moods, strict=True):
        tag = f"<{act} {mood}>" if mood in ("if", "request") and act in CHANGES else f"<{act}>"
        if tag != last:
            start = origins[clause.start] if pieces else 0
            pieces += [typed[done:start], tag]
            done, last = start, tag
        for span in clause.spans:
            start, end = origins[span.start], origins[span.end - 1] + 1
            if span.type in ROLES and labels.role(span) != usual_role(act, span) and start >= done:
                pieces += [typed[done:start], f"[{typed[start:end]}={labels.role(span)}]"]
                done = end
    return "".join((*pieces, typed[done:]))

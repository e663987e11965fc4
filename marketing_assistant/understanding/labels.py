"""What the scorer decides: each clause's act and mood, and each span's role."""

from typing import NamedTuple

from marketing_assistant.understanding.spans.span import Span

NEEDS = ("need", "drop")
LINES = ("choose", "add", "remove", "own", "count", "up", "down", "recommend", "compare")
WIRING = ("split", "share", "backup", "no_backup")
CONCESSIONS = ("discount", "price", "off", "waive", "list_price")
CHANGES = (*NEEDS, *LINES, *WIRING, *CONCESSIONS, "terms", "undo", "unlisted")
"""The acts that change the deal."""
QUESTIONS = (
    "quote",
    "product",
    "upgrade",
    "cheaper",
    "too_dear",
    "story",
    "last_quote",
    "question",
    "objection",
)
FACTS = ("complaint", "rival", "later", "next_step", "deadline", "trade", "contact", "address", "remark")
HELP = ("advice", "floor", "follow_up", "recap", "itemised", "comparison", "confirmation", "draft")
REWRITES = ("shorter", "formal", "again")
OTHERS = ("accept", "approval", "refusal", "decline", "filler", "chat", "vague", "off_topic")
NO_DECISIONS = ("rival", "later", "refusal")
"""Acts whose figures and products change nothing, however they are worded."""
ACTS = (*CHANGES, *QUESTIONS, *FACTS, *HELP, *REWRITES, *OTHERS)

MOODS = ("real", "if", "request", "talk")
"""A change is made, supposed, or asked for by the customer. Every other act is talk."""

_FIGURE = ("no", "set", "add", "sub", "part")
_THING = ("no", "choose", "add", "remove", "own", "count", "target")
ROLES: dict[str, tuple[str, ...]] = {
    "count": (*_FIGURE, "unit", "count"),
    "area": _FIGURE,
    "number": (*_FIGURE, "now", "count", "price", "off", "claim", "choose"),
    "speed": ("no", "set", "add", "now", "choose"),
    "money": (*_FIGURE, "now", "price", "off", "claim"),
    "foreign_money": ("no", "set", "now"),
    "duration": ("no", "set", "add", "now", "term", "used", "commit", "period", "choose"),
    "date": ("no", "now"),
    "choice": ("no", "set", "prefer"),
    "factor": ("no", "set", "waive"),
    "discount": ("no", "discount", "waive"),
    "percent": ("no", "discount"),
    "payment": ("no", "terms"),
    "dedicated": ("no", "terms", "drop"),
    "fee": ("no", "waive", "charge"),
    "ordinal": ("no", "choose"),
    "unlisted": ("no", "want", "drop"),
    "flag": ("no", "want", "drop", "add"),
    "line": ("want", "drop", *_THING),
    "use": ("want", "drop", *_THING),
    "item": _THING,
    "product": ("now", *_THING),
}
"""The roles that each type of span can have. Other types have none."""

_NEED = dict.fromkeys(("count", "area", "number", "speed", "money", "foreign_money"), "set")
_NEED |= {"duration": "set", "choice": "set", "factor": "set", "product": "choose"}
_NEED |= dict.fromkeys(("flag", "line", "use", "unlisted"), "want")
_TODAY = ("number", "speed", "money", "foreign_money", "duration", "date", "product")


def _things(role: str) -> dict[str, str]:
    return dict.fromkeys(("line", "use", "item", "product"), role)


_COUNTS = {"count": "count", "number": "count"}
_PICKS = _things("choose") | dict.fromkeys(("speed", "ordinal", "number", "duration"), "choose")
_USUAL_ROLES: dict[str, dict[str, str]] = {
    "need": _NEED,
    "now": _NEED | dict.fromkeys(_TODAY, "now"),
    "drop": dict.fromkeys(("line", "use", "flag", "dedicated", "unlisted"), "drop"),
    "choose": _PICKS | {"count": "count"},
    "compare": _PICKS | {"ordinal": "no"},
    "add": _things("add") | _COUNTS | {"speed": "choose", "flag": "add"},
    "remove": _things("remove") | _COUNTS,
    "own": _things("own"),
    "count": _things("count") | _COUNTS,
    "terms": {"payment": "terms", "dedicated": "terms", "duration": "commit"},
    "discount": _things("target") | {"discount": "discount", "percent": "discount"},
    "price": _things("target") | {"money": "price", "number": "price"},
    "off": _things("target") | {"money": "off", "number": "off"},
    "waive": _things("target") | dict.fromkeys(("fee", "factor", "discount"), "waive"),
    "list_price": _things("target") | {"fee": "charge"},
    "unlisted": {"unlisted": "want"},
    "quote": {"duration": "period"},
    "product": {"money": "claim"},
} | {act: _things("target") for act in ("up", "down", "recommend", *WIRING)}


def usual_role(tag: str, span: Span) -> str:
    """The role of a span that an example leaves unlabelled, in words that have this tag."""
    return _USUAL_ROLES.get(tag, {}).get(span.type, "no")


class ScoringContext(NamedTuple):
    """What the scorer knows of the conversation."""

    raised: tuple[str, ...] = ()
    """The scenarios raised, the one in focus first."""
    pending: tuple[str, ...] = ()
    """The open slots that were asked."""
    quoted: bool = False
    options: bool = False


class Labels(NamedTuple):
    """One reading of a parse."""

    acts: tuple[str, ...]
    moods: tuple[str, ...]
    """Both have an entry for each clause."""
    roles: dict[int, str]
    """By the span's start."""
    subject: str
    """The scenario that the whole message describes, or `sale`, `vague` or `other`."""

    def role(self, span: Span) -> str:
        return self.roles.get(span.start, "no")

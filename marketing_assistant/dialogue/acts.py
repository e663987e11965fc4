"""What a message does. Rules, the model and the needs card all report in this closed set."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.frozen import Frozen

Payment = Literal["monthly", "yearly", "two_year"]
ActionKind = Literal["lead", "human", "clear"]
ChatKind = Literal["greeting", "thanks", "identity", "help", "accept", "ok", "unread"]
"""`unread` is a remark with a figure that fits no slot."""
Topic = Literal["quote", "upgrade", "cheaper", "too_dear", "product", "cheapest", "knowledge"]


class Said(Frozen):
    words: str = ""
    """The part of the message that the act came from."""


class Raise(Said):
    """A scenario is positively asked for, or returned to."""

    act: Literal["raise"] = "raise"
    intent: str


class Drop(Said):
    act: Literal["drop"] = "drop"
    intent: str


class Give(Said):
    """A slot's new value, with additions and per-unit products already worked out."""

    act: Literal["give"] = "give"
    intent: str
    slot: str
    value: Value
    hypothetical: bool = False
    period_assumed: bool = False
    """A sum of money came with no period and was taken as monthly."""
    per: str = ""
    """The words that made the figure one per unit, such as 每层."""
    times: float | None = None
    """How many such units there are, if that was known."""


class Invalid(Said):
    """A value that the slot cannot take."""

    act: Literal["invalid"] = "invalid"
    intent: str
    slot: str


class Forget(Said):
    """A field of the needs card was emptied."""

    act: Literal["forget"] = "forget"
    intent: str
    slot: str


class Decline(Said):
    """The user cannot or will not answer the pending question."""

    act: Literal["decline"] = "decline"


class Affirm(Said):
    act: Literal["affirm"] = "affirm"


class Deny(Said):
    act: Literal["deny"] = "deny"


class Ask(Said):
    """A question or a request.

    `quote`, `upgrade` and `cheaper` are about the current recommendation, and `too_dear` objects to its
    price. `product` and `cheapest` are about the catalogue; `knowledge` is about anything else we sell by.
    """

    act: Literal["ask"] = "ask"
    topic: Topic
    products: tuple[str, ...] = ()
    """Catalogue names, in the order named."""
    unlisted: tuple[str, ...] = ()
    """Words that name a product which the catalogue lacks."""
    category: str | None = None
    intent: str | None = None
    claimed: float | None = None
    """A price that the user believes the product has."""


class Prefer(Said):
    """Terms of the quote. Fields left at None stay as they are."""

    act: Literal["prefer"] = "prefer"
    payment: Payment | None = None
    discount: float | None = None
    """The share of the list price to pay: 0.8 for 20% off, 1 for no discount."""
    dedicated: bool | None = None
    hypothetical: bool = False


class Request(Said):
    """Starts a fixed flow. Only rules and buttons report it, never the model."""

    act: Literal["request"] = "request"
    action: ActionKind


class Note(Said):
    """Worth keeping but not a slot. `words` is what is kept."""

    act: Literal["note"] = "note"
    kind: Literal["deadline", "preferred_carrier", "site_link", "customer", "contact"]


class Chat(Said):
    act: Literal["chat"] = "chat"
    kind: ChatKind


class Vague(Said):
    """A need that cannot be placed, or on which the rules and the model disagree."""

    act: Literal["vague"] = "vague"
    candidates: tuple[str, ...] = ()
    values: tuple[Give, ...] = ()
    disputed: bool = False


class OutOfScope(Said):
    act: Literal["out_of_scope"] = "out_of_scope"


class End(Said):
    act: Literal["end"] = "end"
    next_customer: bool = False
    rest: str = ""
    """What the message goes on to say about the next customer."""


Act = Annotated[
    Raise
    | Drop
    | Give
    | Invalid
    | Forget
    | Decline
    | Affirm
    | Deny
    | Ask
    | Prefer
    | Request
    | Note
    | Chat
    | Vague
    | OutOfScope
    | End,
    Field(discriminator="act"),
]

Kind = TypeVar("Kind", bound=Said)


def only(acts: Iterable[Act], kind: type[Kind]) -> tuple[Kind, ...]:
    """The acts of one kind, in order."""
    return tuple(act for act in acts if isinstance(act, kind))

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


class BaseCommand(Frozen):
    words: str = ""
    """The part of the message that the act came from."""


class RaiseNeed(BaseCommand):
    """A scenario is positively asked for, or returned to."""

    act: Literal["raise"] = "raise"
    intent: str


class DropNeed(BaseCommand):
    act: Literal["drop"] = "drop"
    intent: str


class SetSlot(BaseCommand):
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


class RejectValue(BaseCommand):
    """A value that the slot cannot take."""

    act: Literal["invalid"] = "invalid"
    intent: str
    slot: str


class ClearSlot(BaseCommand):
    """A field of the needs card was emptied."""

    act: Literal["forget"] = "forget"
    intent: str
    slot: str


class DeclineQuestion(BaseCommand):
    """The user cannot or will not answer the pending question."""

    act: Literal["decline"] = "decline"


class SayYes(BaseCommand):
    act: Literal["affirm"] = "affirm"


class SayNo(BaseCommand):
    act: Literal["deny"] = "deny"


class AskQuestion(BaseCommand):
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


class SetTerms(BaseCommand):
    """Terms of the quote. Fields left at None stay as they are."""

    act: Literal["prefer"] = "prefer"
    payment: Payment | None = None
    discount: float | None = None
    """The share of the list price to pay: 0.8 for 20% off, 1 for no discount."""
    dedicated: bool | None = None
    hypothetical: bool = False


class StartFlow(BaseCommand):
    """Starts a fixed flow. Only rules and buttons report it, never the model."""

    act: Literal["request"] = "request"
    action: ActionKind


class RememberFact(BaseCommand):
    """Worth keeping but not a slot. `words` is what is kept."""

    act: Literal["note"] = "note"
    kind: Literal["deadline", "preferred_carrier", "site_link", "customer", "contact"]


class MakeSmallTalk(BaseCommand):
    act: Literal["chat"] = "chat"
    kind: ChatKind


class ClarifyNeed(BaseCommand):
    """A need that cannot be placed, or on which the rules and the model disagree."""

    act: Literal["vague"] = "vague"
    candidates: tuple[str, ...] = ()
    values: tuple[SetSlot, ...] = ()
    disputed: bool = False


class GoOffTopic(BaseCommand):
    act: Literal["out_of_scope"] = "out_of_scope"


class EndVisit(BaseCommand):
    act: Literal["end"] = "end"
    next_customer: bool = False
    rest: str = ""
    """What the message goes on to say about the next customer."""


Command = Annotated[
    RaiseNeed
    | DropNeed
    | SetSlot
    | RejectValue
    | ClearSlot
    | DeclineQuestion
    | SayYes
    | SayNo
    | AskQuestion
    | SetTerms
    | StartFlow
    | RememberFact
    | MakeSmallTalk
    | ClarifyNeed
    | GoOffTopic
    | EndVisit,
    Field(discriminator="act"),
]

CommandType = TypeVar("CommandType", bound=BaseCommand)


def only(commands: Iterable[Command], kind: type[CommandType]) -> tuple[CommandType, ...]:
    """The acts of one kind, in order."""
    return tuple(act for act in commands if isinstance(act, kind))

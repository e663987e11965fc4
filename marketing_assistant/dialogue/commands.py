"""The closed set of things that a message can do.

The local reader, the model, buttons and the quote editor all produce these commands, and they are applied
in order. The `act` tags are stored, so they never change.
"""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.frozen import Frozen

ActionKind = Literal["lead", "human", "clear"]
ChatKind = Literal["greeting", "thanks", "identity", "help", "accept", "ok", "unread"]
"""Only format 1 reported `accept` and `unread`. `AcceptQuote` and `ReportUnread` replace them."""
Topic = Literal[
    "quote",  # the current quote: what it costs, by any period, or any part of it
    "upgrade",  # what the next product up would be
    "cheaper",  # whether there is a cheaper way
    "too_dear",  # an objection to the price
    "product",  # named products or a category: price, difference, whether it is enough
    "cheapest",  # the cheapest of a category
    "story",  # whether others like the customer use it
    "last_quote",  # what this customer was quoted at an earlier visit
    "knowledge",  # policy, installation, how things work, any other objection, a stall
]
HelpKind = Literal[
    "advice",  # what to say or do, answered in the note
    "floor",  # how low she may go, answered in the note
    "follow_up",  # a message to send after a visit
    "recap",  # a summary for the customer or the customer's boss
    "itemised",  # the quote, line by line
    "comparison",
    "confirmation",  # a message that confirms what was agreed
    "draft",  # any other text for the customer
    "shorter",  # this and the next two rewrite the latest reply
    "formal",
    "again",
]
FactKind = Literal[
    "customer",
    "contact",
    "trade",
    "address",
    "complaint",
    "rival_offer",
    "deadline",
    "next_step",
    "later_plan",
    "preferred_carrier",
    "site_link",
    "other",
]
Operation = Literal["set", "add", "scale", "per_unit", "add_per_unit"]


class BaseCommand(Frozen):
    words: str = ""
    """The part of the message that the command came from."""


class DealCommand(BaseCommand):
    """A command that would change the quote."""

    hypothetical: bool = False
    """The message only asks what it would cost. The result is shown, and nothing changes."""


class Target(Frozen):
    """The lines of the quote that match every field given. With none given, it is the whole quote."""

    product: str | None = None
    category: str | None = None
    intent: str | None = None
    site: str | None = None
    backup: bool | None = None
    """True for a backup line alone, and False for the main line alone."""


# Needs


class RaiseNeed(BaseCommand):
    """A scenario is positively asked for, or returned to."""

    act: Literal["raise"] = "raise"
    intent: str
    site: str | None = None
    """The name of a place, where the message tells the customer's places apart."""
    guessed: bool = False
    """Nothing in the message names the scenario, or even hints at it."""


class DropNeed(BaseCommand):
    """A scenario is called off, at one named site or everywhere."""

    act: Literal["drop"] = "drop"
    intent: str
    site: str | None = None


class SetSlot(DealCommand):
    """Gives or corrects a value. Code does the arithmetic that `operation` names."""

    act: Literal["give"] = "give"
    intent: str
    slot: str
    value: Value
    operation: Operation = "set"
    """`add` takes a negative value to subtract, and `scale` multiplies. `per_unit` sets, and `add_per_unit`
    adds, the value for each of `times` units, or for each of what `per_slot` counts."""
    times: float | None = None
    per_slot: str | None = None
    months: float = 1
    """How many months a sum of money is for."""
    site: str | None = None
    """A named site. Its `sites` slot says how many alike it stands for, as in 两家分店."""
    period_assumed: bool = False
    """A sum of money came with no period and was taken as monthly."""
    per: str = ""
    """The words that made the figure one per unit, such as 每层."""


class RejectValue(BaseCommand):
    """A value that the slot cannot take, such as a budget in dollars."""

    act: Literal["invalid"] = "invalid"
    intent: str
    slot: str


class ClearSlot(BaseCommand):
    """A value is withdrawn, or a field of the needs card was emptied."""

    act: Literal["forget"] = "forget"
    intent: str
    slot: str
    site: str | None = None


class RemoveSite(DealCommand):
    """A named site leaves the deal with all its needs."""

    act: Literal["remove_site"] = "remove_site"
    site: str


# Lines


class ChooseProduct(DealCommand):
    """A product replaces the recommended one of its category, and is pinned. It may start a quote."""

    act: Literal["choose"] = "choose"
    product: str | None = None
    step: int = 0
    """With no product: 1 for the next one up, -1 for the next one down."""
    target: Target = Target()
    """What it replaces. By default that is the line of its category in the scenario in focus."""
    quantity: int | None = None
    existing: bool = False
    """The customer already has it from us, so it has no one-off fee."""


class AddLine(DealCommand):
    """Adds a product beside the others, or adds to its quantity where it is already quoted."""

    act: Literal["add_line"] = "add_line"
    product: str
    quantity: int = 1
    site: str | None = None
    monthly: Decimal | None = None
    one_off: Decimal | None = None
    """This and `monthly` are a unit's price, only for an item that the price list lacks."""


class RemoveLine(DealCommand):
    """Leaves lines out of the quote. The needs stay as they are."""

    act: Literal["remove_line"] = "remove_line"
    target: Target
    existing: bool = False
    """The customer keeps using what they already have."""


class SetQuantity(DealCommand):
    """Pins how many of a product are quoted. The needs stay as they are."""

    act: Literal["quantity"] = "quantity"
    target: Target
    quantity: int
    operation: Literal["set", "add"] = "set"


class RestoreRecommendation(DealCommand):
    """Pinned, added and removed lines follow the needs again."""

    act: Literal["recommend"] = "recommend"
    target: Target = Target()


class ShareLine(DealCommand):
    """Puts scenarios on one line, or on separate ones, whatever is cheaper."""

    act: Literal["share"] = "share"
    shared: bool
    intents: tuple[str, ...] = ()
    """Empty means all of them."""


class SetBackup(DealCommand):
    """Adds a second line of the same product, or takes it away."""

    act: Literal["backup"] = "backup"
    wanted: bool = True
    target: Target = Target()


class RequestUnlisted(BaseCommand):
    """The customer wants something that the price list lacks. It stays on the deal as unquoted."""

    act: Literal["unlisted"] = "unlisted"
    item: str
    wanted: bool = True


class SetTerms(DealCommand):
    """Picks the price rows. Fields left at None stay as they are."""

    act: Literal["prefer"] = "prefer"
    payment: Payment | None = None
    contract_months: int | None = None
    region: str | None = None
    site: str | None = None
    """A named site, where the region holds for it alone."""
    dedicated: bool | None = None
    discount: float | None = None
    """Only format 1 set this. It means the same as `GrantDiscount` on the whole quote."""


# Concessions


class Concession(DealCommand):
    target: Target = Target()
    requested: bool = False
    """The customer asks for it and the salesperson has not granted it, so no price changes."""


class GrantDiscount(Concession):
    """A discount on recurring prices. It replaces any earlier concession on those lines."""

    act: Literal["discount"] = "discount"
    share: Decimal
    """The share of the price to pay: 0.8 for 八折, and 1 to withdraw a concession."""


class SetPrice(Concession):
    """Sets the price of one unit of the target or, with no target, the quote's recurring total."""

    act: Literal["price"] = "price"
    amount: Decimal
    months: int = 1
    """How many months the amount is for."""


class TakeOff(Concession):
    """Takes an amount off the target's recurring total."""

    act: Literal["amount_off"] = "amount_off"
    amount: Decimal
    months: int = 1
    further: bool = False
    """It comes off the price as it stands (再少100), and not off the catalogue's."""


class WaiveFee(Concession):
    """Waives one-off fees, in whole or in part."""

    act: Literal["waive"] = "waive"
    share: Decimal = Decimal(0)
    """The share of the fee still to pay: 0.5 for 减半, and 1 to charge it again."""


class RequestApproval(BaseCommand):
    act: Literal["request_approval"] = "request_approval"
    reason: str = ""


class DecideApproval(BaseCommand):
    """Only the service reports it, for a team lead. No reader ever does."""

    act: Literal["decide_approval"] = "decide_approval"
    approved: bool
    by: str
    comment: str = ""


# Options

OptionCommand = Annotated[
    RaiseNeed
    | DropNeed
    | SetSlot
    | ChooseProduct
    | AddLine
    | RemoveLine
    | SetQuantity
    | ShareLine
    | SetBackup
    | SetTerms,
    Field(discriminator="act"),
]


class CompareOptions(BaseCommand):
    """Sets options side by side. They are never added up."""

    act: Literal["compare"] = "compare"
    options: tuple[tuple[OptionCommand, ...], ...] = ()
    """What each option changes in the deal. With none, they are the current quote and the next one up."""


class ChooseOption(BaseCommand):
    """One of the options becomes the quote."""

    act: Literal["choose_option"] = "choose_option"
    number: int
    """Counted from 1. 0 closes the comparison and keeps the quote."""


class Undo(BaseCommand):
    """Undoes the latest turn that changed the quote."""

    act: Literal["undo"] = "undo"


class AcceptQuote(BaseCommand):
    """The customer agrees to the quote as it stands. No more slots are asked."""

    act: Literal["accept"] = "accept"


# Talk


class RememberFact(BaseCommand):
    """Worth keeping, though it changes no need and no price. `words` is what is kept."""

    act: Literal["note"] = "note"
    kind: FactKind
    due: date | None = None
    """The day of a next step or a deadline."""


class AskQuestion(BaseCommand):
    """The customer's question or objection. A message with two questions has two of these."""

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
    months: tuple[int, ...] = ()
    """The periods whose totals are asked for: 12 for 一年多少."""
    search: str = ""
    """What to look up, where the model words it better than `words` does."""


class AskForHelp(BaseCommand):
    """The salesperson asks for advice or for a text."""

    act: Literal["help"] = "help"
    kind: HelpKind
    search: str = ""


class DeclineQuestion(BaseCommand):
    """The user cannot or will not answer the pending question."""

    act: Literal["decline"] = "decline"


class SayYes(BaseCommand):
    act: Literal["affirm"] = "affirm"


class SayNo(BaseCommand):
    act: Literal["deny"] = "deny"


class StartFlow(BaseCommand):
    """Starts a fixed flow, which asks for confirmation before it does anything."""

    act: Literal["request"] = "request"
    action: ActionKind


class MakeSmallTalk(BaseCommand):
    act: Literal["chat"] = "chat"
    kind: ChatKind


class ClarifyNeed(BaseCommand):
    """A need that cannot be placed, or on which the local reader and the model disagree."""

    act: Literal["vague"] = "vague"
    candidates: tuple[str, ...] = ()
    values: tuple[SetSlot, ...] = ()
    disputed: bool = False


class ReportUnread(BaseCommand):
    """These words were not understood. The reply must not seem to agree with them."""

    act: Literal["unread"] = "unread"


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
    | RemoveSite
    | ChooseProduct
    | AddLine
    | RemoveLine
    | SetQuantity
    | RestoreRecommendation
    | ShareLine
    | SetBackup
    | RequestUnlisted
    | SetTerms
    | GrantDiscount
    | SetPrice
    | TakeOff
    | WaiveFee
    | RequestApproval
    | DecideApproval
    | CompareOptions
    | ChooseOption
    | Undo
    | AcceptQuote
    | RememberFact
    | AskQuestion
    | AskForHelp
    | DeclineQuestion
    | SayYes
    | SayNo
    | StartFlow
    | MakeSmallTalk
    | ClarifyNeed
    | ReportUnread
    | GoOffTopic
    | EndVisit,
    Field(discriminator="act"),
]

LineCommand = (
    ChooseProduct | AddLine | RemoveLine | SetQuantity | RestoreRecommendation | ShareLine | SetBackup
)

CommandType = TypeVar("CommandType", bound=BaseCommand)


def only(commands: Iterable[Command], kind: type[CommandType]) -> tuple[CommandType, ...]:
    """The commands of one kind, in order."""
    return tuple(command for command in commands if isinstance(command, kind))

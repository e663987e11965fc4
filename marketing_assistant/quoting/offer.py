"""What a turn puts on the table: the quote, and whatever is shown beside it."""

from typing import Literal

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.dialogue.commands import Command, WaiveFee, only
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Line, Money, Quote, TradeOff

AlternativeKind = Literal["upgrade", "cheaper", "commitment", "payment", "what_if", "proposed"]
Authority = Literal["own", "approval", "unknown"]
"""Whether a concession is the salesperson's to give. That is unknown where a price has no floor."""
RefusalReason = Literal[
    "no_quote",
    "no_such_line",
    "several_lines",
    "not_listed",
    "not_on_sale",
    "wrong_line",
    "no_shared_line",
    "unconfirmed",
    "no_next_product",
    "over_cap",
    "terms_not_sold",
    "bad_amount",
    "no_such_option",
    "same_options",
    "nothing_to_undo",
    "no_approval_needed",
]


class CannotApplyError(Exception):
    """Raised while a command is applied. The turn reports it as a `Refusal`."""

    def __init__(self, reason: RefusalReason) -> None:
        super().__init__(reason)
        self.reason = reason


class LineChange(Frozen):
    """How a turn changed one line. A new line has no `before`, and a removed one has no `after`."""

    before: Line | None = None
    after: Line | None = None


class QuoteChange(Frozen):
    lines: tuple[LineChange, ...]
    monthly_before: Money
    one_off_before: Money
    payment: Payment = "monthly"
    """How the quote is paid after the change."""
    lapsed: tuple[str, ...] = ()
    """Products that left the quote and took a set price with them."""


class ConcessionRequest(Frozen):
    """What the customer asked for. Nothing has changed."""

    grant: tuple[Command, ...]
    """The commands that would grant it."""
    quote: Quote
    """The quote if it were granted."""
    listed: Quote | None = None
    """The quote without the concession, where the request is about another product or other terms."""
    authority: Authority = "unknown"

    @property
    def verdict(self) -> Authority:
        """A waiver is held for no approval, but no price list says that she may give one."""
        return "unknown" if self.authority == "own" and only(self.grant, WaiveFee) else self.authority


class Alternative(Frozen):
    """Something offered beside the quote, which one click applies."""

    kind: AlternativeKind
    commands: tuple[Command, ...]
    products: tuple[str, ...]
    monthly: Money
    """What the whole quote would cost a month, under its payment term."""


class Refusal(Frozen):
    """A command that could not be applied. The note says why, and the reply does not agree to it."""

    command: Command
    reason: RefusalReason


class Offer(Frozen):
    quote: Quote | None = None
    pitched: tuple[str, ...] = ()
    """The scenarios whose products this turn presents."""
    compared: tuple[str, ...] = ()
    """The scenarios whose price this turn sets against the customer's current fee."""
    what_if: Quote | None = None
    trade_offs: dict[str, tuple[TradeOff, ...]] = {}
    """For each scenario whose price is in question, ways to pay less."""
    change: QuoteChange | None = None
    """None where the turn left the quote as it was."""
    options: tuple[Quote, ...] = ()
    """The deal's options, for as long as they stand side by side."""
    request: ConcessionRequest | None = None
    alternatives: tuple[Alternative, ...] = ()
    refusals: tuple[Refusal, ...] = ()

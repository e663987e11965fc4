"""The deal: a customer's sites, needs, lines and terms, and what is known of them."""

from typing import Literal

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.dialogue.commands import OptionCommand, RememberFact, SetTerms
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.frozen import Frozen

Needs = dict[str, dict[str, Value]]
ApprovalStatus = Literal["needed", "requested", "approved", "refused"]


class Terms(Frozen):
    """What belongs to the quote and not to the needs."""

    payment: Payment = "monthly"
    discount: float = 1
    """The share of the price to pay on the whole quote."""
    dedicated: bool = False
    contract_months: int | None = None
    region: str | None = None

    def given(self, wish: SetTerms) -> "Terms":
        return self.but(**wish.model_dump(include=set(Terms.model_fields), exclude_none=True))


class Approval(Frozen):
    """The latest request for approval, and its outcome."""

    status: ApprovalStatus
    reason: str = ""
    by: str = ""
    comment: str = ""


class Deal(Frozen):
    needs: Needs = {}
    """Every scenario raised, in the order raised, with only what the user gave, as totals for all sites."""
    sites: dict[str, Needs] = {}
    """The needs of each site that has a name."""
    terms: Terms = Terms()
    options: tuple[tuple[OptionCommand, ...], ...] = ()
    unquoted: tuple[str, ...] = ()
    """What was asked for and is not in the price list."""
    approval: Approval | None = None
    agreed: bool = False
    notes: tuple[RememberFact, ...] = ()
    customer: str = ""
    contact: str = ""

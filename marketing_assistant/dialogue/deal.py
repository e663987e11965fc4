"""The deal: a customer's sites, needs, lines and terms, and what is known of them."""

from decimal import Decimal
from typing import Any, Literal, Self

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.dialogue.commands import OptionCommand, RememberFact, SetTerms, ShareLine, Target
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.frozen import Frozen

Needs = dict[str, dict[str, Value]]
ApprovalStatus = Literal["needed", "requested", "approved", "refused"]
DealFields = dict[str, Any]
"""Some fields of a deal, as JSON. Storing only those that differ keeps every turn's record small."""

UNNAMED = ""
"""The key of `Deal.sites` for a scenario's sites that have no name, where it also has named ones."""
PRICED_FIELDS = ("needs", "sites", "terms", "pins", "backups", "sharing", "grants")


class Terms(Frozen):
    """What belongs to the quote and not to the needs."""

    payment: Payment = "monthly"
    discount: float = 1
    """The share of the price to pay on the whole quote."""
    dedicated: bool = False
    contract_months: int | None = None
    region: str | None = None
    site_regions: tuple[tuple[str, str], ...] = ()
    """Named sites that lie in a region of their own."""
    payment_stated: bool = False
    """Tells monthly payment that was asked for from the default."""

    def given(self, wish: SetTerms) -> "Terms":
        changes = wish.model_dump(include=set(Terms.model_fields), exclude_none=True)
        if wish.site and wish.region:
            changes["site_regions"] = tuple(
                (dict(self.site_regions) | {wish.site: changes.pop("region")}).items()
            )
        return self.but(**changes, payment_stated=self.payment_stated or wish.payment is not None)

    @property
    def stated_payment(self) -> Payment | None:
        return self.payment if self.payment_stated or self.payment != "monthly" else None


class Pin(Frozen):
    """The salesperson's decision about one line of the quote. It outlives changes to the needs."""

    category: str
    intents: tuple[str, ...] = ()
    site: str | None = None
    product: str | None = None
    """None leaves the category out."""
    quantity: int | None = None
    """None follows the needs."""
    beside: bool = False
    """It stands beside what the needs call for, and does not replace it."""
    chosen: bool = False
    """The product was asked for, and not only counted."""
    carried: bool = False
    """It is an add-on that sizing proposed, and is pinned only because its line is."""
    existing: bool = False
    installed: int = 0
    """How many the customer already has from us. They have no one-off fee."""
    by_hand: bool = False
    monthly: Decimal | None = None
    one_off: Decimal | None = None
    """This and `monthly` are a unit's price, for an item entered by hand."""


class Grant(Frozen):
    """A concession on one line."""

    line: Target
    kind: Literal["discount", "price", "amount_off", "waiver"]
    amount: Decimal
    """The share to pay for a discount or a waiver. Otherwise it is yuan for 24 months of the whole line."""
    quantity: int = 1
    """How many units a set price was for."""


class Approval(Frozen):
    """The latest request for approval, and its outcome."""

    status: ApprovalStatus
    reason: str = ""
    by: str = ""
    comment: str = ""
    covers: dict[str, Decimal] = {}
    """The figures that were put forward. A lower one, or a new one, needs approval again."""


class Deal(Frozen):
    needs: Needs = {}
    """Every scenario raised, in the order raised, with only what the user gave, as totals for all sites."""
    sites: dict[str, Needs] = {}
    """The needs of each site that has a name. A scenario's other sites are under `UNNAMED`."""
    terms: Terms = Terms()
    pins: tuple[Pin, ...] = ()
    backups: tuple[Target, ...] = ()
    sharing: tuple[ShareLine, ...] = ()
    """Wishes to share or split lines. The latest that covers two scenarios holds for them."""
    grants: tuple[Grant, ...] = ()
    options: tuple[tuple[OptionCommand, ...], ...] = ()
    variants: tuple[DealFields, ...] = ()
    """For each option, how its deal differs from this one."""
    unquoted: tuple[str, ...] = ()
    """What was asked for and is not in the price list."""
    approval: Approval | None = None
    agreed: bool = False
    notes: tuple[RememberFact, ...] = ()
    customer: str = ""
    contact: str = ""

    def sites_of(self, intent: str) -> dict[str, dict[str, Value]]:
        """The scenario's values at each site. It is empty where its sites are not told apart."""
        return {site: needs[intent] for site, needs in self.sites.items() if intent in needs}

    def settled(self, intent: str) -> bool:
        """Whether a product was chosen for the scenario or the price agreed, so that nothing is asked."""
        return self.agreed or any(pin.chosen and intent in pin.intents for pin in self.pins)

    def difference_from(self, other: "Deal", fields: tuple[str, ...] = PRICED_FIELDS) -> DealFields:
        """What `other.restored` needs in order to become this deal."""
        changed = {name for name in fields if getattr(self, name) != getattr(other, name)}
        if not changed:
            return {}
        short = self.model_dump(mode="json", include=changed, exclude_none=True)
        return dict(sorted(short.items()))

    def restored(self, fields: DealFields) -> Self:
        other = Deal.model_validate(fields)
        return self.but(**{name: getattr(other, name) for name in fields})

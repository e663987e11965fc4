"""A quote. It copies every price, so a stored one outlives changes to the catalogue."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer, model_validator

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import AttributeValue
from marketing_assistant.dialogue.commands import Target
from marketing_assistant.dialogue.deal import ApprovalStatus, Terms
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.frozen import Frozen, Text
from marketing_assistant.quoting.sizing import Requirement


def plain(amount: Decimal) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, Decimal(0))


Money = Annotated[Decimal, PlainSerializer(plain, when_used="json")]


class _WithAttributes(Frozen):
    attributes: dict[str, AttributeValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        """Format 1 stored five attributes under `specs`."""
        if not isinstance(data, dict) or "specs" not in data:
            return data
        rest = dict(data)
        known = {name: value for name, value in dict(rest.pop("specs")).items() if value is not None}
        return rest | {"attributes": known | rest.get("attributes", {})}


class Line(_WithAttributes):
    """One product of a quote. Amounts are after any discount, for the whole quantity."""

    intent: str
    product: str
    quantity: int
    monthly: Money
    one_off: Money
    yearly: Money
    two_year: Money
    """This and `yearly` are what the period costs at the best listed price that fits in it."""
    unit_price: Money
    list_price: Money
    """A unit's monthly price before the discount."""
    payments: tuple[Payment, ...]
    """The terms that the catalogue lists a price for."""
    one_off_listed: bool
    category: str
    unit: Text | None = None
    shared_with: tuple[str, ...] = ()
    contract_months: int | None = None
    source: str = ""
    by_month: Money | None = None
    """What paying by the month would cost, where `monthly` is the lower price of paying ahead."""
    site: str | None = None
    pinned: bool = False
    by_hand: bool = False
    """The price list lacks it, and the salesperson entered its price."""
    backup: bool = False
    outright: bool = False
    """It is bought with its one-off fee and has no recurring price."""
    included: int = 0
    """How many of `quantity` come free with another line."""
    installed: int = 0
    """How many of `quantity` the customer already has from us. They have no one-off fee."""
    concession: Literal["discount", "price", "amount_off"] | None = None
    waived: Money = Decimal(0)
    """What was taken off the one-off fee."""
    standard_price: Money | None = None
    """A unit's monthly 标准价, to show struck out."""
    free_months: int = 0
    tax_rate: Money | None = None
    tax_included: bool = True
    undersized: bool = False
    """It is pinned, and too small for the needs."""
    below_floor: bool = False
    below_floor_on: tuple[Payment, ...] = ()
    """Every payment on which its concession takes it below the floor. `below_floor` is of the quote's own."""
    contract_total: Money | None = None
    """Its recurring cost over the quote's commitment, less free months and without the one-off fee."""

    def __hash__(self) -> int:
        return hash((self.product, self.site, self.intent))

    @property
    def target(self) -> Target:
        """Names this line in a command."""
        return Target(product=self.product, site=self.site, intent=self.intent or None, backup=self.backup)

    def amount(self, payment: Payment) -> Decimal:
        """What one period costs under that payment."""
        monthly = self.monthly if self.by_month is None else self.by_month
        return {"monthly": monthly, "yearly": self.yearly, "two_year": self.two_year}[payment]

    @property
    def charged(self) -> int:
        return self.quantity - self.included

    def paid_by(self, payment: Payment) -> Payment:
        """The quote's payment, or a longer one for a product that is sold on nothing shorter."""
        return max((payment, *self.payments[:1]), key=MONTHS.__getitem__)


def with_tax(lines: Sequence[Line], amount: Callable[[Line], Decimal]) -> Decimal | None:
    """None where every price includes VAT, or where a rate that is needed is unknown."""
    rates = [Decimal(0) if line.tax_included else line.tax_rate for line in lines]
    if None in rates or all(line.tax_included for line in lines):
        return None
    return total(fen(amount(line) * (1 + (rate or 0))) for line, rate in zip(lines, rates, strict=True))


class Upgrade(_WithAttributes):
    """The next product up, offered beside the quote and not in it."""

    product: str
    category: str
    site: str | None = None
    add_ons: tuple[str, ...] = ()
    monthly: Money
    """For the same quantity, with its add-ons."""
    extra: Money


class Saving(Frozen):
    """Against what the customer pays today. `monthly` and `yearly` are negative where we cost more."""

    current_fee: Money
    monthly: Money
    yearly: Money
    payback_month: int | None
    """The month by which the savings cover the one-off fees; 0 with no such fee, None if never."""
    contract_ends: date | None


class Part(Frozen):
    """One scenario's side of a quote."""

    requirement: Requirement
    """With named sites, it is the first site's."""
    by_site: dict[str, Requirement] = {}
    gaps: tuple[str, ...]
    """Categories in which nothing meets the requirement."""
    left_out: tuple[str, ...] = ()
    """Categories that the salesperson removed."""
    existing: tuple[str, ...] = ()
    """Those of `left_out` in which the customer keeps what they have."""
    monthly: Money
    """Its cost a month under the quote's payment term, with its share of a shared line."""
    one_off: Money
    budget: Money | None = None
    over_budget: Money | None = None
    saving: Saving | None = None
    upgrades: tuple[Upgrade, ...] = ()


class LongerCommitment(Frozen):
    """The same products on a longer commitment, where that is cheaper."""

    contract_months: int
    monthly: Money
    saves_monthly: Money


class Quote(Frozen):
    lines: tuple[Line, ...]
    monthly_total: Money
    one_off_total: Money
    yearly_total: Money | None
    two_year_total: Money | None
    """This and `yearly_total` are None where no product lists such a price."""
    list_total: Money
    """`monthly_total` before the discount."""
    sharing_saves: Money
    parts: dict[str, Part]
    terms: Terms
    """`payment` is the customer's wish only where the catalogue has such a price."""
    made_on: date
    valid_until: date
    contract_months: int | None = None
    contract_total: Money | None = None
    """Everything paid over the commitment, one-off fees included."""
    first_payment: Money | None = None
    """The first period under the payment term, with the one-off fees."""
    monthly_with_tax: Money | None = None
    one_off_with_tax: Money | None = None
    contract_total_with_tax: Money | None = None
    """These three are None where every price includes VAT."""
    assumed_terms: tuple[Literal["payment", "contract_months", "region"], ...] = ()
    """Terms that the price depends on and that nobody has stated. `terms` holds what was taken."""
    longer: tuple[LongerCommitment, ...] = ()
    approval: ApprovalStatus | None = None
    unavailable: tuple[str, ...] = ()
    """Pinned products that cannot be sold now: gone, unconfirmed, or not on these terms or this line."""

    def total(self, payment: Payment) -> Decimal | None:
        """What one period costs under that payment."""
        if payment == "monthly":
            return total(line.amount(payment) for line in self.lines)
        return self.yearly_total if payment == "yearly" else self.two_year_total

    @property
    def has_gaps(self) -> bool:
        """Whether some need is met by no product, so that the total is partial."""
        return any(part.gaps for part in self.parts.values())

    @property
    def conceded(self) -> bool:
        return any(line.concession for line in self.lines)

    @property
    def products(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line.product for line in self.lines))

    @property
    def payments_to_approve(self) -> list[Payment]:
        """The other payments, where changing to them would take a conceded price below its floor."""
        below = {payment for line in self.lines if not line.below_floor for payment in line.below_floor_on}
        return [payment for payment in MONTHS if payment in below and self.total(payment) is not None]

    @property
    def paid_monthly(self) -> Decimal:
        """What a month comes to under the quote's own payment."""
        payment = self.terms.payment
        return fen(total(line.amount(payment) for line in self.lines) / MONTHS[payment])

    def lines_of(self, intent: str) -> list[Line]:
        return [line for line in self.lines if intent == line.intent or intent in line.shared_with]


class TradeOff(Frozen):
    """A cheaper quote, and the one thing given up for it: a slot's value or, with no slot, "dedicated"."""

    slot: str | None
    value: Value
    products: tuple[str, ...]
    monthly: Money

"""A product: what it is, and its prices under each condition."""

from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, Self

from pydantic import ValidationInfo, model_validator

from marketing_assistant.catalog.prices import MONTHS, Conditions, Price, price_under
from marketing_assistant.frozen import Frozen, Text

# The two categories that quoting itself knows. Scenarios name the others.
LINE = "线路"
ADD_ON = "增值服务"
# The attributes that quoting itself knows, because they limit each other or the terms name them.
UPLINK, DOWNLINK, DEDICATED = "uplink_mbps", "downlink_mbps", "dedicated"
CIRCUIT = "专项业务"
"""The category of circuits and other services that are chosen by name and not sized."""
PER_MBPS = "M"
"""The unit of a product whose recurring prices are for each Mbps."""

AttributeValue = bool | int | float | str
_FORMAT_1_ATTRIBUTES = ("uplink_mbps", "downlink_mbps", "static_ips", "retention_days", "dedicated")


class Inclusion(Frozen):
    """A product that comes free with another."""

    product: str
    quantity: int = 1


class Doubt(Frozen):
    """Why a product is not quoted until someone confirms its price."""

    kind: str
    reason: Text


class Product(Frozen):
    """An unknown price or attribute never meets a requirement."""

    name: str
    intents: tuple[str, ...] = ()
    """A line with no scenario serves any that it is fast enough for."""
    category: str | None = None
    prices: tuple[Price, ...] = ()
    attributes: dict[str, AttributeValue] = {}
    """By the ids of `knowledge_base/attributes.yaml`; any other column goes by its header."""
    unit: str | None = None
    """What is counted."""
    tax_rate: Decimal | None = None
    """0.09 for 9% VAT."""
    tax_included: bool = True
    includes: tuple[Inclusion, ...] = ()
    max_per_line: int | None = None
    raises_uplink_to: float | None = None
    valid_until: date | None = None
    parents: tuple[str, ...] = ()
    """The lines that an add-on goes with. Empty means any line of its scenarios."""
    advantages: str = ""
    story: str = ""
    remarks: str = ""
    """Conditions that the price list gives in words and that no field holds. The note shows them."""
    doubts: tuple[Doubt, ...] = ()
    source: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_one_row(cls, data: Any, info: ValidationInfo) -> Any:
        """Format 1 stored a product as one row, with its price and attributes beside its name."""
        if not isinstance(data, dict) or data.keys() <= cls.model_fields.keys():
            return data
        rest = dict(data)
        price = {name: value for name in Price.model_fields if (value := rest.pop(name, None)) is not None}
        if info.mode == "json" and price.get("one_off") and price.keys().isdisjoint(MONTHS):
            price["on_request"] = True  # Format 1 sold nothing outright.
        known = {name: value for name in _FORMAT_1_ATTRIBUTES if (value := rest.pop(name, None)) is not None}
        return {"prices": (price,)} | rest | {"attributes": known | rest.get("attributes", {})}

    def __hash__(self) -> int:
        price = self.price
        return hash((self.name, price.monthly, price.yearly, price.one_off, self.attributes.get(DOWNLINK)))

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        changed.__dict__.pop("price", None)
        return changed

    @property
    def confirmed(self) -> bool:
        return not self.doubts

    def expired(self, today: date) -> bool:
        return self.valid_until is not None and self.valid_until < today

    def amount(self, attribute: str) -> float | None:
        """A numeric attribute, or None where it is unknown or not a number."""
        value = self.attributes.get(attribute)
        return None if isinstance(value, str) else value

    def price_under(self, conditions: Conditions) -> Price | None:
        """The price of one unit. A price for each Mbps is multiplied by the line's speed, if it has one."""
        speed = self.amount(DOWNLINK)
        if self.unit != PER_MBPS or not speed:
            return price_under(self.prices, conditions)
        row = price_under(self.prices, conditions._replace(quantity=int(conditions.quantity * speed)))
        if row is None:
            return None
        recurring = row.model_dump(include={"monthly", "yearly", "two_year", "list_price", "floor"})
        return row.but(**{k: v * Decimal(str(speed)) for k, v in recurring.items() if v is not None})

    @cached_property
    def price(self) -> Price:
        """The price on the default terms."""
        if len(self.prices) == 1 and self.unit != PER_MBPS and not self.prices[0].min_quantity:
            return self.prices[0]
        return self.price_under(Conditions()) or Price()

    @property
    def per_24_months(self) -> Decimal | None:
        return self.price.per_24_months

    @property
    def per_month(self) -> Decimal | None:
        """The price that products are compared by on the default terms, not rounded."""
        price = self.per_24_months
        return None if price is None else price / 24

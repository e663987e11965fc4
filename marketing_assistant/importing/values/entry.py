"""What one row of a table says of one product."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from marketing_assistant.catalog.product import AttributeValue, Doubt
from marketing_assistant.importing.fields.terms import PriceTerms
from marketing_assistant.importing.layout.context import RowContext
from marketing_assistant.importing.readers.rows import Refused, Row
from marketing_assistant.importing.structure.column import Column

_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}


def tidy_name(*parts: str) -> str:
    return " ".join(" ".join(parts).translate(_HALF_WIDTH).split())


@dataclass
class StatedPrice:
    """One amount of a sheet, with the terms on which it holds."""

    slot: str | None
    """The field of `Price` that it fills, or None until its period is settled."""
    value: Decimal | None
    terms: PriceTerms
    row: Row | None = None
    """None for an amount that holds for every row of the product, such as a fee from a note."""
    column: Column | None = None
    item: str = ""
    """Which of several one-off fees it is."""
    waives: bool = False
    """Its value is then the share of the fee that is still paid."""


@dataclass
class PriceEntry:
    row: Row
    context: RowContext
    fields: frozenset[str | None]
    """The fields that its table has columns for. An empty cell of such a column stays unknown."""
    texts: dict[str | None, str] = field(default_factory=dict)
    name: str = ""
    edition: str = ""
    size: str = ""
    """Its speed as it is written."""
    values: dict[str, Any] = field(default_factory=dict)
    """Fields of `Product`."""
    attributes: dict[str, AttributeValue] = field(default_factory=dict)
    prices: list[StatedPrice] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    faults: list[Refused] = field(default_factory=list)
    has_unread_price: bool = False
    """Whether a cell gives a recurring price that could not be read."""
    spare: tuple[Column, ...] = ()
    """The columns of its table that were left out, though they may hold prices."""

    @property
    def has_rate(self) -> bool:
        """Whether a price for each Mbps stands beside the line's own, which it can be checked against."""
        return any(column.terms.per_mbps for column in self.spare)

    def text(self, *fields: str) -> str:
        return " ".join(self.texts[name] for name in fields if name in self.texts)

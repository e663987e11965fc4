"""One row of a price table as a product."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import ADD_ON
from marketing_assistant.importing.fields import cells
from marketing_assistant.importing.fields.cells import Unreadable
from marketing_assistant.importing.fields.floors import without_floors
from marketing_assistant.importing.fields.vocabulary import PRICES, SheetVocabulary
from marketing_assistant.importing.readers.rows import ImportReport, Refused, Row, worded

_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
_MONTHS_IN = {"monthly": 1, "yearly": 12, "two_year": 24}


class FieldCell(NamedTuple):
    field: str
    header: str
    text: str


@dataclass
class PriceEntry:
    """A row's cells, and the product's fields as far as they are known."""

    row: Row
    cells: list[FieldCell]
    scale: int = 1
    """The unit of money that a note states for the table."""
    period: str | None = None
    """The period of payment that a note states for the table."""
    values: dict[str, Any] = field(default_factory=dict)

    def text(self, *fields: str) -> str:
        return " ".join(cell.text for cell in self.cells if cell.field in fields)


def tidy_name(text: str) -> str:
    return " ".join(text.translate(_HALF_WIDTH).split())


class EntryReader:
    """Fills an entry's values. When `strict`, a doubtful cell is refused and not only flagged."""

    def __init__(self, words: SheetVocabulary, report: ImportReport, *, strict: bool = False) -> None:
        self._words, self._report, self._strict = words, report, strict
        self._simple: dict[str, Callable[[FieldCell], object]] = {
            "name": lambda cell: tidy_name(cell.text),
            "uplink_mbps": lambda cell: cells.speed(cell.text, cell.header, words),
            "downlink_mbps": lambda cell: cells.speed(cell.text, cell.header, words),
            "static_ips": lambda cell: cells.count(cell.text, words),
            "retention_days": lambda cell: cells.days(cell.text, cell.header, words),
            "contract_months": lambda cell: cells.months(cell.text, cell.header, words),
            "valid_until": lambda cell: cells.last_day(cell.text, words),
            "dedicated": lambda cell: cells.flag(cell.text, words),
            "parents": lambda cell: tuple(filter(None, map(tidy_name, re.split("[、,，;；\n]", cell.text)))),
        }
        self._compound: dict[str, Callable[[PriceEntry, FieldCell], None]] = {
            **dict.fromkeys((*PRICES, "price", "one_off"), self._price),
            **dict.fromkeys(("advantages", "story"), self._prose),
            "scenario": self._scenario,
            "category": self._category,
            "speed": self._speed,
            "floor": self._floor,
        }

    def read(self, entry: PriceEntry) -> None:
        for cell in sorted(entry.cells, key=lambda cell: cell.field in ("price", "speed", "floor")):
            try:
                self._read_cell(entry, cell)
            except Unreadable as error:
                details = {
                    "header": cell.header,
                    "text": cell.text[:40],
                    "cause": worded(f"cause.{error.cause}"),
                }
                if self._strict:
                    raise Refused("edited_cell", name=entry.text("name"), **details) from error
                if error.fatal:
                    raise Refused(
                        "cell", place=entry.row.place, name=entry.text("name"), **details
                    ) from error
                self._report.warn(entry.row, "cell", **details)
        said = entry.text("name", "variant", "speed", "uplink_mbps", "downlink_mbps")
        dedicated, shared = (self._words.mentions(word, said) for word in ("dedicated", "shared"))
        if dedicated != shared:
            entry.values.setdefault("dedicated", dedicated)

    def _read_cell(self, entry: PriceEntry, cell: FieldCell) -> None:
        if cell.field in self._simple:
            entry.values[cell.field] = self._simple[cell.field](cell)
        elif cell.field in self._compound:
            self._compound[cell.field](entry, cell)

    def _amount(self, entry: PriceEntry, cell: FieldCell, text: str) -> Decimal | None:
        scale = cells.money_scale(cell.header) or cells.money_scale(entry.text("period")) or entry.scale
        return cells.money(text, self._words, scale)

    def _price(self, entry: PriceEntry, cell: FieldCell) -> None:
        parts = [
            part
            for part in re.split(r"[\n;；，、+]|\s或?\s*(?=[¥￥\d])|或|,(?!\d)", cell.text)
            if part.strip()
        ]
        periods = {cells.price_period(part, self._words) for part in parts} if len(parts) > 1 else {None}
        for text in parts if None not in periods and len(periods) == len(parts) else [cell.text]:
            amount = self._amount(entry, cell, text)
            if amount is None:
                if cell.field == "one_off" and self._words.says("no", text):
                    entry.values.setdefault("one_off", Decimal(0))
                continue
            period = self._period(entry, cell, text)
            if period == "one_off" and "one_off" in entry.values:
                self._report.warn(entry.row, "fees_added", header=cell.header)
                entry.values["one_off"] += amount
            elif entry.values.setdefault(period, amount) != amount:
                self._report.warn(entry.row, "second_price", header=cell.header)

    def _period(self, entry: PriceEntry, cell: FieldCell, text: str) -> str:
        own = cells.price_period(text, self._words)
        if cell.field != "price":
            if own not in (None, cell.field):
                self._report.warn(entry.row, "own_period", header=cell.header, field=worded(f"field.{own}"))
            return own or cell.field
        period = own or self._words.period(entry.text("period")) or entry.period
        if period == "other_period":
            raise Unreadable("period")
        if period is None:
            self._report.warn(entry.row, "assumed_monthly", header=cell.header)
        return period or "monthly"

    def _floor(self, entry: PriceEntry, cell: FieldCell) -> None:
        """Only a figure that can be a monthly floor is kept: a discount or a commission is not."""
        if self._words.mentions("not_a_floor", cell.header):
            return
        if re.search(r"折|%|^0\.\d+$", cell.text):
            raise Unreadable("not_one_price")
        amount = self._amount(entry, cell, cell.text)
        period = cells.price_period(cell.text, self._words) or self._words.period(cell.header) or "monthly"
        if amount is not None and period in _MONTHS_IN:
            entry.values["floor"] = amount if period == "monthly" else fen(amount / _MONTHS_IN[period])

    def _speed(self, entry: PriceEntry, cell: FieldCell) -> None:
        if re.fullmatch(r"\D*\d+\s*天\D*", cell.text):
            entry.values.setdefault("retention_days", cells.days(cell.text, "", self._words))
            return
        up, down = cells.speed_pair(cell.text, cell.header, self._words)
        labelled = self._words.mentions("up", cell.header + cell.text)
        if up and down and up != down and not labelled:
            self._report.warn(entry.row, "unlabelled_speeds", header=cell.header)
        if (
            up is None
            and entry.values.get("category") == ADD_ON
            and self._words.mentions("up", entry.text("name"))
        ):
            up, down = down, None
        for name, value in (("uplink_mbps", up), ("downlink_mbps", down)):
            if entry.values.get(name) is None and value is not None:
                entry.values[name] = value

    def _scenario(self, entry: PriceEntry, cell: FieldCell) -> None:
        entry.values["intents"], unknown = self._words.scenarios(cell.text)
        if unknown and self._strict:
            raise Unreadable("scenario")
        for text in unknown:
            self._report.warn(entry.row, "unknown_scenario", text=text)

    def _category(self, entry: PriceEntry, cell: FieldCell) -> None:
        category = self._words.category(cell.text)
        if category is None:
            self._report.warn(entry.row, "unknown_category", text=cell.text)
        entry.values["category"] = category or cell.text

    def _prose(self, entry: PriceEntry, cell: FieldCell) -> None:
        text = without_floors(cell.text, self._words)
        if text != cell.text:
            if self._strict:
                raise Unreadable("floor")
            self._report.skip(entry.row, "floor")
        entry.values[cell.field] = "\n".join(filter(None, (entry.values.get(cell.field), text)))

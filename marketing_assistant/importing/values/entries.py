"""Reads the values of one row from a table's structure."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.product import AttributeValue, Doubt, Inclusion
from marketing_assistant.importing.fields import cells
from marketing_assistant.importing.fields.cells import Unreadable
from marketing_assistant.importing.fields.internal import is_suspect
from marketing_assistant.importing.fields.names import CONDITIONS, MONEY, RECURRING, SPEEDS
from marketing_assistant.importing.fields.terms import PriceTerms
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.readers.rows import ImportReport, Refused, worded
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice, tidy_name
from marketing_assistant.importing.values.records import FieldCell
from marketing_assistant.importing.values.stated import add_prices, fee_item, implied_terms, row_terms

_LIST = re.compile("[、,，;；\n]")
_BRACKETED = re.compile(r"\s*[(（][^()（）]*[)）]\s*$")


def _inclusion(text: str) -> Inclusion:
    match = re.fullmatch(r"(.+?)\s*(?:[×*✕]|(?<![A-Za-z])[xX])\s*(\d{1,4})\D?", text.strip())
    return Inclusion(product=tidy_name(match[1] if match else text), quantity=int(match[2]) if match else 1)


class EntryReader:
    """When `strict`, a doubtful cell is refused and not only flagged."""

    def __init__(self, words: SheetVocabulary, report: ImportReport, *, strict: bool = False) -> None:
        self._words, self._report, self._strict = words, report, strict
        self.withheld: list[tuple[PriceEntry, str]] = []
        """Text that may be internal, and so is in no product."""
        self._attributes: dict[str | None, Callable[[str, str], AttributeValue | None]] = {
            "uplink_mbps": lambda text, header: cells.speed(text, header, words),
            "downlink_mbps": lambda text, header: cells.speed(text, header, words),
            "static_ips": lambda text, _: cells.count(text, words),
            "retention_days": lambda text, header: cells.days(text, header, words),
            "dedicated": lambda text, _: cells.flag(text, words),
        }
        self._values: dict[str | None, Callable[[str], object]] = {
            "valid_until": lambda text: cells.last_day(text, words),
            "parents": lambda text: tuple(filter(None, map(tidy_name, _LIST.split(text)))),
            "includes": lambda text: tuple(_inclusion(part) for part in _LIST.split(text) if part.strip()),
            "tax_rate": cells.rate,
            "tax_included": lambda text: words.says("taxed", text) or cells.flag(text, words),
            "max_per_line": lambda text: cells.count(text, words) or None,
            "raises_uplink_to": lambda text: cells.speed(text, "", words),
        }
        self._others: dict[str | None, Callable[[PriceEntry, FieldCell], None]] = {
            **dict.fromkeys(("advantages", "story", "remark", "attribute"), self._prose),
            "scenario": self._scenario,
            "category": self._category,
            "doubt": lambda entry, cell: entry.doubts.append(Doubt(kind="exported", reason=cell.text)),
        }

    def read(self, entry: PriceEntry, row: list[FieldCell]) -> list[PriceEntry]:
        """The row's products: one for each edition and speed that its prices are for."""
        terms = implied_terms(entry, self._words)
        for cell in sorted(row, key=lambda cell: cell.field in MONEY):
            try:
                if cell.field in MONEY:
                    if add_prices(entry, cell, terms, self._words):
                        self._remark(entry, " ".join(cell.text.split()))
                elif cell.field in CONDITIONS:
                    terms = row_terms(entry, cell, self._words).over(terms)
                else:
                    self._value(entry, cell)
            except Unreadable as error:
                self._flag(entry, cell, error)
                if cell.field == "one_off":
                    unknown = cell.column.terms.over(terms)
                    entry.prices.append(
                        StatedPrice(
                            "one_off",
                            None,
                            unknown,
                            entry.row,
                            cell.column,
                            fee_item(cell.column, self._words),
                        )
                    )
        if terms.period == "one_off":  # A row such as 初装费 is for all of the product's other rows.
            entry.prices = [replace(p, row=None, item=entry.text("terms")) for p in entry.prices]
        if entry.text("free_months") or not any(price.slot is None for price in entry.prices):
            self._complete_row(entry, row, terms)
        kinds = [(price.terms.label, price.terms.size) for price in entry.prices if price.slot is None]
        speed = next((cell for cell in row if cell.field == "speed"), None)
        return [self._part(entry, *kind, speed) for kind in dict.fromkeys(kinds or [("", "")])]

    def _part(self, entry: PriceEntry, label: str, size: str, speed: FieldCell | None) -> PriceEntry:
        own = [
            StatedPrice(**vars(price))
            for price in entry.prices
            if (price.terms.label, price.terms.size) == (label, size)
            or (price.slot and price.terms.label in ("", label) and price.terms.size in ("", size))
        ]
        part = replace(entry, edition=label, prices=own, size=size or entry.text("speed", "downlink_mbps"))
        part.values, part.attributes = dict(entry.values), dict(entry.attributes)
        part.remarks, part.doubts = list(entry.remarks), list(entry.doubts)
        part.doubts += [price.column.doubt for price in own if price.column and price.column.doubt]
        for text, cell in ((size, None), (entry.text("speed"), speed)):
            try:
                self._size(part, text, cell.column.header if cell else "")
            except Unreadable as error:
                if cell:
                    self._flag(part, cell, error)
        return part

    def _flag(self, entry: PriceEntry, cell: FieldCell, error: Unreadable) -> None:
        shown = "…" if cell.field == "floor" or is_suspect(cell.text, self._words) else cell.text[:40]
        details = {"header": cell.column.header, "text": shown, "cause": worded(f"cause.{error.cause}")}
        if self._strict:
            raise Refused("edited_cell", name=entry.text("name"), **details) from error
        if error.fatal:
            name = entry.text("name", *SPEEDS[:1])
            entry.faults.append(Refused("cell", place=entry.row.place, name=name, **details))
        else:
            self._report.warn(entry.row, "cell", **details)
        entry.has_unread_price = entry.has_unread_price or cell.field in RECURRING
        if cell.field in (*CONDITIONS, "valid_until"):
            entry.doubts.append(Doubt(kind="unread_condition", reason=worded("doubt.condition", **details)))
        elif cell.field in (*RECURRING, "one_off") and not error.fatal:
            self._remark(entry, f"{cell.column.header}：{cell.text}")

    def _value(self, entry: PriceEntry, cell: FieldCell) -> None:
        if cell.field is None:
            return
        if cell.field in self._attributes:
            if (value := self._attributes[cell.field](cell.text, cell.column.header)) is not None:
                entry.attributes[cell.field] = value
        elif cell.field in self._values:
            entry.values[cell.field] = self._values[cell.field](cell.text)
        elif cell.field in self._others:
            self._others[cell.field](entry, cell)

    def _complete_row(self, entry: PriceEntry, row: list[FieldCell], terms: PriceTerms) -> None:
        """Adds the free months. A row with no recurring price gets an unknown one, for its conditions."""
        for cell in row:
            if cell.field == "free_months":
                try:
                    months = Decimal(cells.months(cell.text, "", self._words) or 0)
                    entry.prices.append(StatedPrice("free_months", months, terms, entry.row))
                except Unreadable as error:
                    self._flag(entry, cell, error)
        across = any(price.terms.size or price.terms.label for price in entry.prices)
        if not across and not any(price.slot is None for price in entry.prices):
            entry.prices.append(StatedPrice("monthly", None, terms, entry.row))

    def _size(self, entry: PriceEntry, text: str, header: str) -> None:
        if not text:
            return
        if re.fullmatch(r"\D*\d+\s*天\D*", text):
            entry.attributes.setdefault("retention_days", cells.days(text, "", self._words) or 0)
            return
        if re.search(r"以[上下内]|[≥≤<>]|^[\d.]+元", fold(text)):
            raise Unreadable("speed")
        bare = _BRACKETED.sub("", text)
        is_whole = "上行" not in text and re.search(r"[\d兆]", bare)
        up, down = cells.speed_pair(bare if is_whole else text, header, self._words)
        if up and down and up != down and not self._words.mentions("up", header + text):
            self._report.warn(entry.row, "unlabelled_speeds", header=header)
        for name, value in (("uplink_mbps", up), ("downlink_mbps", down)):
            if value is not None:
                entry.attributes.setdefault(name, value)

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

    def _remark(self, entry: PriceEntry, text: str) -> None:
        if is_suspect(text, self._words):
            self.withheld.append((entry, text))
        else:
            entry.remarks.append(text)

    def _prose(self, entry: PriceEntry, cell: FieldCell) -> None:
        words, header, text = self._words, cell.column.header, cell.text
        if is_suspect(f"{header}：{text}" if cell.field == "attribute" else text, words):
            if self._strict:
                raise Unreadable("floor")
            self.withheld.append((entry, f"{header}：{text}"))
        elif cell.field == "remark":
            entry.remarks.append(text if words.meaning(header).field == "remark" else f"{header}：{text}")
        elif cell.field == "attribute":
            name = tidy_name(_BRACKETED.sub("", header)) or header
            entry.attributes[words.attribute_ids.get(fold(name), name)] = _attribute(cell)
        elif cell.field:
            entry.values[cell.field] = "\n".join(filter(None, (entry.values.get(cell.field), text)))


def _attribute(cell: FieldCell) -> AttributeValue:
    """A number where the whole column has figures in one unit, yes or no, or else the text."""
    if cell.text in ("是", "否"):
        return cell.text == "是"
    figure = re.compile(r"((?:0|[1-9]\d{0,11})(?:\.\d+)?)\s*([A-Za-z]{0,4}|[^\W\d万千])")
    match = figure.fullmatch(cell.text)
    units = {found[2].lower() for found in map(figure.fullmatch, cell.column.samples) if found}
    if not match or (match[2] and len(units - {""}) > 1):
        return cell.text
    number = float(match[1])
    return int(number) if number.is_integer() else number

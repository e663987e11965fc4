"""The amounts of a row, each with the terms that its cell, its column and its row give."""

import re
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.product import PER_MBPS, Doubt
from marketing_assistant.importing.fields import cells
from marketing_assistant.importing.fields.amounts import CellPrice, CellPrices, prices_in
from marketing_assistant.importing.fields.cells import Unreadable
from marketing_assistant.importing.fields.names import CONDITIONS, RECURRING
from marketing_assistant.importing.fields.terms import (
    NO_TERMS,
    PriceTerms,
    period_of,
    requirement_in,
    terms_in,
)
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.readers.rows import worded
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice, tidy_name
from marketing_assistant.importing.values.notes import HALF, fees_in
from marketing_assistant.importing.values.records import FieldCell


def row_terms(entry: PriceEntry, cell: FieldCell, words: SheetVocabulary) -> PriceTerms:
    """What a cell of a column of conditions says of the row's prices."""
    text = cell.text
    if words.says("any_condition", text):
        return NO_TERMS
    if cell.field == "region":
        return PriceTerms(regions=tuple(filter(None, map(tidy_name, re.split("[、,，;；/\n]", text)))))
    said = terms_in(f"/{text}" if len(text) == 1 or fold(text) in ("两年", "半年") else text, words)
    if cell.field == "min_quantity":
        return PriceTerms(min_quantity=said.min_quantity or cells.count(text, words))
    if cell.field == "contract_months" and not said.payment:
        return PriceTerms(commitment=cells.months(text, cell.column.header, words))
    if cell.field == "unit":
        unit = re.sub(r"^[万千]?元/?|[/·]?(两?年|月|次)$|^(两?年|月)/", "", text)
        entry.values["unit"] = PER_MBPS if fold(unit) in ("m", "mbps", "兆") else unit or None
        return PriceTerms(period=said.period, scale=said.scale)
    if cell.field == "payment":
        if said.span and not (said.payment or said.period):
            said = replace(said, payment=period_of(said.span), months=said.span, span=None)
        said = replace(said, payment=said.payment or said.period, period=None)
        if said.payment == "one_off" or (
            said.label and not said.payment and not words.says("billing_mode", said.label)
        ):
            raise Unreadable("payment")
    if said.label and not words.says("billing_mode", said.label):
        return replace(said, size="")
    return replace(said, label="", size="")


def add_prices(entry: PriceEntry, cell: FieldCell, row: PriceTerms, words: SheetVocabulary) -> bool:
    """Adds a cell's amounts to the entry. Returns whether the cell says more than they do."""
    column, context = cell.column, entry.context.conditions
    if cell.field == "floor":
        if words.mentions("not_a_floor", column.header):
            return False
        if re.search(r"折|%|^0\.\d+$", cell.text):
            raise Unreadable("not_one_price")
    outer = column.terms.over(row).over(context)
    if cell.field == "price" and row.period:
        outer = replace(outer, period=row.period)
    if cell.field == "one_off" and re.fullmatch("减半(收取)?|半价", cell.text):
        item = fee_item(column, words)
        entry.prices.append(StatedPrice("one_off", HALF, outer, entry.row, column, item, waives=True))
        return False
    found = prices_in(cell.text, words, outer.scale or 1)
    if cell.field == "one_off" and _ends_in_total(found.prices):
        found = CellPrices([CellPrice(found.prices[-1].value, NO_TERMS)], True)
    has_more = found.has_more
    only = re.findall(r"(?:仅|只)[限对供]\w+|^限\w+", entry.text("remark"))
    for value, own in found.prices:
        terms = own.over(outer)
        if own.payment and not own.period:
            terms = replace(terms, period=None)
        if own.label and words.mentions("later_price", own.label):
            has_more = True
            continue
        special = tidy_name(own.label, row.label, entry.text("variant", "speed"), *only)
        if special and words.mentions("restricted", special):
            entry.doubts.append(Doubt(kind="staged", reason=worded("doubt.staged", text=special)))
        if own.label and words.says("first_unit", own.label):
            terms = replace(terms, label=outer.label)
        slot = None if cell.field in RECURRING else cell.field
        if slot is None and terms.period == "one_off":
            slot = "one_off"
        if terms.free_months is not None and own.free_months is None:
            entry.remarks.append(column.header)
        if slot == "one_off" and value is None and words.says("no", cell.text):
            value = Decimal(0)
        if slot is not None and terms.span:
            terms = replace(terms, commitment=terms.commitment or terms.span)
        if value is not None or not words.says("no", cell.text):
            entry.prices.append(StatedPrice(slot, value, terms, entry.row, column, fee_item(column, words)))
    if cell.field in RECURRING and re.search("[含免]", column.header):
        said = fees_in(re.sub("(?<!不)含", "免", column.header), words)
        entry.prices += [fee for fee in said if fee.waives]
    if has_more and cell.field == "one_off":
        waivers = (fee for fee in fees_in(cell.text, words, about_fees=True) if fee.waives)
        entry.prices += [fee for fee in waivers if any(fee.terms.conditions)]
    return has_more and cell.field != "floor"


def _ends_in_total(prices: list[CellPrice]) -> bool:
    """Whether a cell lists several fees on the same terms and then their sum."""
    alike = not any(any(price.terms.conditions) for price in prices)
    return alike and len(prices) > 2 and sum(p.value or 0 for p in prices[:-1]) == prices[-1].value


def fee_item(column: Column, words: SheetVocabulary) -> str:
    """Which fee a column holds, whatever conditions its header adds."""
    named = [match[0] for match in words.words["fee_name"].finditer(fold(column.header))]
    return named[-1] if named else "" if column.terms.label else column.label


def implied_terms(entry: PriceEntry, words: SheetVocabulary) -> PriceTerms:
    """The terms in a remark, or in a name such as 100M（签约两年）, where no column gives any."""
    if entry.fields.intersection(CONDITIONS) - {"unit"}:
        return NO_TERMS
    terms, name = NO_TERMS, entry.text("name", "variant", "speed")
    for clause in filter(None, re.split("[，,；;。\n]", entry.text("remark")[:200])):
        terms = requirement_in(clause, words).over(terms)
    for aside in re.findall(r"[(（]([^()（）]+)[)）]", entry.text("speed", "downlink_mbps")):
        terms = PriceTerms(regions=terms_in(aside, words).regions).over(terms)
    if re.search("[年月]", name):
        said = terms_in(name, words)
        terms = PriceTerms(payment=said.payment, commitment=said.commitment).over(terms)
    return terms

"""A product from the cells of the product table."""

from collections.abc import Mapping, Sequence

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.fields.names import PERIODS, TEMPLATE_FIELDS, field_label
from marketing_assistant.importing.fields.terms import OTHER, PriceTerms
from marketing_assistant.importing.fields.vocabulary import vocabulary_of
from marketing_assistant.importing.layout.context import RowContext
from marketing_assistant.importing.layout.sections import SheetSection
from marketing_assistant.importing.readers.rows import ImportReport, Refused, Row, worded
from marketing_assistant.importing.readers.workbooks import cell_text
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.values.entries import EntryReader
from marketing_assistant.importing.values.entry import PriceEntry, tidy_name
from marketing_assistant.importing.values.price_list import entry_of
from marketing_assistant.importing.values.price_rows import clash
from marketing_assistant.importing.values.products import product_of
from marketing_assistant.importing.values.records import FieldCell
from marketing_assistant.resources import Resources


def _cell(key: str, text: str) -> FieldCell:
    if key not in TEMPLATE_FIELDS:
        return FieldCell(Column(key, 0, key, [text], "attribute"), text)
    terms = PriceTerms(period=key if key in PERIODS else None)
    return FieldCell(Column(key, 0, field_label(key, "zh"), [text], key, terms=terms), text)


def product_from_rows(rows: Sequence[Mapping[str, object]], resources: Resources, source: str) -> Product:
    """The inverse of `product_rows`. A cell that an import would flag is refused."""
    words, report = vocabulary_of(resources), ImportReport()
    reader, context = EntryReader(words, report, strict=True), RowContext(SheetSection(""), words)
    entries = []
    for number, values in enumerate(rows, 1):
        texts = {key: cell_text(value) for key, value in values.items()}
        cells = [_cell(key, text) for key, text in texts.items() if not words.says("blank", text)]
        entry = entry_of(cells, PriceEntry(Row(number, []), context, frozenset(TEMPLATE_FIELDS)))
        entry.name = tidy_name(entry.text("name"))
        entries += reader.read(entry, cells)
    if not entries or not name_key(entries[0].name):
        raise Refused("no_name")
    prices = [price for entry in entries for price in entry.prices]
    for price in prices:
        price.slot = price.slot or price.terms.period or price.terms.payment
        if OTHER in (price.slot, price.terms.payment) or price.terms.label or price.terms.size:
            raise Refused("edited_price", name=entries[0].name)
    if pair := clash(prices):
        raise Refused("edited_twice", name=entries[0].name, field=worded(f"field.{pair[0].slot}"))
    return product_of(entries, source, report)

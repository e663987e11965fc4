"""The product table, which has a row for each price row, and what is typed into it as edits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.checks import CHECK_KINDS
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.importing import product_from_rows
from marketing_assistant.importing.template import product_rows
from marketing_assistant.resources import Resources
from marketing_assistant.services.knowledge.edits import Edit

RowCells = Mapping[str, object]
"""By field, and then by attribute."""


class ProductRow(NamedTuple):
    product: Product
    cells: RowCells


class TableChanges(NamedTuple):
    """Rows are named by their place in the table."""

    edited: Mapping[int, RowCells] = {}
    deleted: Collection[int] = ()
    added: Sequence[RowCells] = ()


def table_of(products: Iterable[Product], scenarios: Scenarios) -> list[ProductRow]:
    return [ProductRow(product, cells) for product in products for cells in product_rows(product, scenarios)]


def edits_of(
    table: Sequence[ProductRow], changes: TableChanges, resources: Resources, source: str
) -> list[Edit]:
    """A cell that is no part of a price holds for all of its product's rows.

    An added row with the name of a product in the table is another price of it. Any other joins `source`.
    """
    places = defaultdict(list)
    for at, row in enumerate(table):
        places[row.product].append(at)
    added = defaultdict(list)
    for cells in changes.added:
        if filled := {field: value for field, value in cells.items() if value not in (None, "")}:
            added[name_key(str(filled.get("name", "")))].append(filled)
    edits = []
    for product, own in places.items():
        more = added.pop(name_key(product.name), [])
        if more or any(at in changes.edited or at in changes.deleted for at in own):
            typed = {at: changes.edited.get(at, {}) for at in own if at not in changes.deleted}
            shared = _shared([table[own[0]].cells, *typed.values(), *more])
            rows = [*({**table[at].cells, **cells} for at, cells in typed.items()), *more]
            after = _retyped(product, [row | shared for row in rows], resources) if rows else None
            edits.append(Edit(product.source, product, after))
    for rows in added.values():
        new = product_from_rows([row | _shared(rows) for row in rows], resources, source)
        edits.append(Edit(source, None, new))
    return edits


def _shared(rows: Sequence[RowCells]) -> dict[str, object]:
    return {field: value for row in rows for field, value in row.items() if field not in Price.model_fields}


def _retyped(product: Product, rows: Sequence[RowCells], resources: Resources) -> Product:
    """Nothing is guessed for a scenario or a category that was not retyped.

    Changed prices are checked as an import checks them. A doubt about how a file was read stays.
    """
    after = product_from_rows(rows, resources, product.source)
    untouched = product_rows(product, resources.scenarios)
    changed = {field for row in rows for field, value in row.items() if value != untouched[0].get(field)}
    kept: dict[str, object] = {} if "scenario" in changed else {"intents": product.intents}
    kept |= {} if "category" in changed else {"category": product.category}
    if set(after.prices) == set(product.prices):
        return after.but(doubts=product.doubts, **kept)
    of_reading = (doubt for doubt in product.doubts if doubt.kind not in CHECK_KINDS)
    return after.but(doubts=(*of_reading, *after.doubts), **kept)

"""Edits of single products and FAQ entries, laid over whatever their sources hold by now."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing import field_label, product_from_cells
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.wording import UserError

EditedItem = Product | Passage
_SAVING = threading.Lock()


class Edit(NamedTuple):
    source: str
    before: EditedItem | None
    """As the editor saw it, or None for an addition."""
    after: EditedItem | None


def with_cells(product: Product, cells: Mapping[str, Any], resources: Resources) -> Product:
    """The product with some fields retyped, which are read and checked as an import reads them."""
    typed = {field: value for field, value in cells.items() if field not in ("intents", "dedicated")}
    row = {field_label(field, "zh"): value for field, value in ({"name": product.name} | typed).items()}
    read = product_from_cells(row, resources, product.source)
    changes = {field: getattr(read, field) if field in typed else value for field, value in cells.items()}
    return product.but(**changes | {"intents": tuple(changes.get("intents", product.intents) or ())})


def save(knowledge: KnowledgeBase, edits: Sequence[Edit]) -> None:
    """Keeps what others changed in other rows. If one of these rows has changed too, nothing is saved."""
    by_source: dict[str, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_source[edit.source].append(edit)
    with _SAVING:
        drafts = [_edited(knowledge, name, own) for name, own in by_source.items()]
        _check_names(knowledge, edits, drafts)
        for draft in drafts:
            if draft.products or draft.passages:
                knowledge.publish(draft, edit=True)
            else:
                knowledge.remove([draft.name])


def _edited(knowledge: KnowledgeBase, name: str, edits: Sequence[Edit]) -> Draft:
    known = any(source.name == name for source in knowledge.sources())
    now = knowledge.contents(name) if known else Draft(name=name)
    items: list[EditedItem | None] = [*now.products, *now.passages]
    places = {item: at for at, item in enumerate(items)}
    for _, before, after in edits:
        if before is None:
            items.append(after)
        elif before in places:
            items[places[before]] = after
        else:
            label = before.name if isinstance(before, Product) else before.title.partition("\n")[0]
            raise UserError("library.stale", name=label)
    return now.but(
        products=tuple(item for item in items if isinstance(item, Product)),
        passages=tuple(item for item in items if isinstance(item, Passage)),
    )


def _check_names(knowledge: KnowledgeBase, edits: Sequence[Edit], drafts: Sequence[Draft]) -> None:
    """Of two products with one name only one would be quoted, so a new name must be free."""
    named = [
        after.name
        for _, before, after in edits
        if isinstance(after, Product)
        and not (isinstance(before, Product) and name_key(before.name) == name_key(after.name))
    ]
    if not named:
        return
    edited = {draft.name for draft in drafts}
    others = [product for product in knowledge.catalogue().products if product.source not in edited]
    keys = [name_key(product.name) for product in (*others, *(p for d in drafts for p in d.products))]
    for name in named:
        if keys.count(name_key(name)) > 1:
            raise UserError("library.products.name_taken", name=name)

"""Edits of single products and passages, laid over whatever their sources hold by now."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import Product
from marketing_assistant.passage import Passage
from marketing_assistant.store.knowledge import Content, KnowledgeChange
from marketing_assistant.wording import UserError

EditedItem = Product | Passage


class Edit(NamedTuple):
    source: str
    before: EditedItem | None
    """As the editor saw it, or None for an addition."""
    after: EditedItem | None


def apply_edits(change: KnowledgeChange, edits: Sequence[Edit]) -> list[str]:
    """Returns the sources touched. If someone else has changed one of these items, it is refused."""
    by_source: dict[str, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_source[edit.source].append(edit)
    for name, own in by_source.items():
        content = _edited(change.content(name), own)
        if content.products or content.passages:
            change.revise(name, content)
        else:
            change.sources.pop(name, None)
    _check_names(change, edits)
    return list(by_source)


def _edited(now: Content, edits: Sequence[Edit]) -> Content:
    items: list[EditedItem | None] = [*now.products, *now.passages]
    places = defaultdict(list)
    for at, item in enumerate(items):
        places[item].append(at)
    for _, before, after in edits:
        if before is None:
            items.append(after)
        elif before not in places:
            label = before.name if isinstance(before, Product) else before.title.partition("\n")[0]
            raise UserError("library.stale", name=label)
        for at in places.get(before, ()):
            items[at] = after
    return now.but(
        products=tuple(item for item in items if isinstance(item, Product)),
        passages=tuple(item for item in items if isinstance(item, Passage)),
    )


def _check_names(change: KnowledgeChange, edits: Sequence[Edit]) -> None:
    """Of two products with one name only one would be quoted, so a new name must be free."""
    named = [
        after.name
        for _, before, after in edits
        if isinstance(after, Product)
        and not (isinstance(before, Product) and name_key(before.name) == name_key(after.name))
    ]
    if named:
        keys = Counter(
            name_key(each.name) for name in change.sources for each in change.content(name).products
        )
        if taken := next((name for name in named if keys[name_key(name)] > 1), None):
            raise UserError("library.products.name_taken", name=taken)

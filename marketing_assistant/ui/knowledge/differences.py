"""A product's prices, and how two versions of a product or a file differ, in words."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.template import product_rows
from marketing_assistant.passage import Passage
from marketing_assistant.services.knowledge import Diff
from marketing_assistant.ui.knowledge.grid import label
from marketing_assistant.ui.view import View

_MONEY = ("monthly", "yearly", "two_year", "one_off", "list_price", "floor")
_CONDITIONS = ("region", "contract_months", "payment", "min_quantity")
_AMOUNTS = (*_MONEY, "free_months")
_LONGEST_CELL = 60
ComparedFields = Mapping[str, object]


def prices(view: View, product: Product) -> str:
    """A line for each price row."""
    rows = product_rows(product, view.phrases.scenarios)
    return "\n".join(_under(view, row, _cells(view, _AMOUNTS, row)) for row in rows)


def listed(view: View, diff: Diff) -> Iterator[tuple[str, str, str]]:
    """The kind of each change, what it is about, and its detail. What may surprise comes first."""

    def question(entry: Passage) -> str:
        return entry.title.partition("\n")[0]

    for kind, changes in (("repriced", diff.repriced), ("changed", diff.changed)):
        yield from ((kind, after.name, _changes(view, before, after)) for before, after in changes)
    yield from (("gone", product.name, prices(view, product)) for product in diff.gone)
    yield from (("changed_faq", question(new), f"{old.text}\n→ {new.text}") for old, new in diff.changed_faq)
    yield from (("gone_faq", question(entry), entry.text) for entry in diff.gone_faq)
    yield from (("overrides", after.name, before.source) for before, after in diff.overrides)
    yield from (("new", product.name, prices(view, product)) for product in diff.new)
    yield from (("new_faq", question(entry), entry.text) for entry in diff.new_faq)


def _changes(view: View, before: Product, after: Product) -> str:
    old, new = (product_rows(product, view.phrases.scenarios) for product in (before, after))
    own = [field for field in old[0] | new[0] if field not in Price.model_fields and field != "name"]
    lines = [_cells(view, own, old[0], new[0])]
    if len(old) == len(new) == 1:
        return "\n".join(filter(None, [_cells(view, (*_AMOUNTS, *_CONDITIONS), old[0], new[0]), *lines]))
    was, now = ({tuple(row[field] for field in _CONDITIONS): row for row in rows} for rows in (old, new))
    for key, row in (was | now).items():
        if key in was and key in now:
            moved = _cells(view, _AMOUNTS, was[key], row)
            lines.append(moved and _under(view, row, moved))
        else:
            detail = _under(view, row, _cells(view, _AMOUNTS, row))
            lines.append(view("library.diff.row_new" if key in now else "library.diff.row_gone", row=detail))
    return "\n".join(filter(None, lines))


def _under(view: View, row: ComparedFields, amounts: str) -> str:
    conditions = _cells(view, _CONDITIONS, row)
    return view("library.diff.under", conditions=conditions, amounts=amounts) if conditions else amounts


def _cells(view: View, fields: list[str] | tuple[str, ...], *states: ComparedFields) -> str:
    """Of one state, the cells that are filled. Of two, those that differ."""

    def shown(field: str, value: object) -> str:
        if value is None:
            return "—"
        if field in _MONEY:
            return view.phrases.money(Decimal(str(value)))
        return str(value) if len(str(value)) <= _LONGEST_CELL else f"{str(value)[:_LONGEST_CELL]}…"

    moves = {field: list(dict.fromkeys(state.get(field) for state in states)) for field in fields}
    return view.phrases.listed(
        f"{label(view, field)} {' → '.join(shown(field, value) for value in values)}"
        for field, values in moves.items()
        if len(values) == len(states) and values != [None]
    )

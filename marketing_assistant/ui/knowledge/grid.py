"""Products as an editable table, with a row for each price row."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

import streamlit as st

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.importing import TEMPLATE_FIELDS, field_label
from marketing_assistant.services.knowledge.table import ProductRow, TableChanges
from marketing_assistant.ui.view import View
from marketing_assistant.wording import say

_FIRST = (
    *("name", "scenario", "category", "monthly", "yearly", "two_year", "one_off"),
    *("contract_months", "payment", "region", "min_quantity"),
)
_LAST = ("remark", "advantages", "story")
_WORDS = ("name", "region", "unit", "tax_rate", "parents", "includes", *_LAST)
_FLAGS = ("dedicated", "tax_included")
_FLAW, _SOURCE = " flaw", " source"
"""The two columns that cannot be edited. The space keeps them apart from any attribute."""
_ROW_PIXELS, _MOST_ROWS = 35, 14


def flaw(product: Product) -> str | None:
    """Why the product is never recommended."""
    flaws = {
        "unconfirmed": not product.confirmed,
        "expired": product.expired(date.today()),
        "no_category": not product.category,
        "no_price": product.per_month is None and product.price.one_off is None,
    }
    return next((name for name, found in flaws.items() if found), None)


def categories(view: View, products: Iterable[Product] = ()) -> list[str]:
    """Those that a quote can use, then any others that the products have."""
    scenarios = view.phrases.scenarios.by_intent.values()
    sized = (item.category for scenario in scenarios for item in scenario.sizing.items)
    return list(dict.fromkeys([LINE, *sized, ADD_ON, *(p.category for p in products if p.category)]))


def label(view: View, column: str) -> str:
    if column in TEMPLATE_FIELDS:
        return field_label(column, view.language)
    attribute = view.phrases.scenarios.attributes.get(column)
    return attribute.label[view.language] if attribute else column


def editor(view: View, table: Sequence[ProductRow], key: str, only: Sequence[str] = ()) -> None:
    """With `only`, no other column can be edited, no row added, and empty columns are left out."""
    import pandas as pd

    known = (*_FIRST, *TEMPLATE_FIELDS, *view.phrases.scenarios.attributes)
    fields = sorted(dict.fromkeys((*known, *(f for row in table for f in row.cells))), key=_LAST.__contains__)
    values = {field: [row.cells.get(field) for row in table] for field in fields}
    used = [field for field in fields if field in _FIRST[:4] or any(v is not None for v in values[field])]
    columns = {field: _column(view, field, values[field], table) for field in dict.fromkeys(used + fields)}
    values["scenario"] = [str(names).split("、") if names else [] for names in values["scenario"]]
    frame = pd.DataFrame(
        {f: pd.Series(values[f], dtype=kind) for f, (kind, _) in columns.items() if f in used or not only}
    )
    flaws = [
        found and "⚠ " + view(f"library.flaws.{found}") for found in (flaw(row.product) for row in table)
    ]
    if any(flaws):
        frame.insert(1, _FLAW, flaws)
    if not only:
        frame[_SOURCE] = pd.Series([row.product.source for row in table], dtype="string")
    st.data_editor(
        frame,
        key=key,
        column_config={field: config for field, (_, config) in columns.items()}
        | {_FLAW: st.column_config.Column(view("library.flaw"), width=90), _SOURCE: view("library.source")},
        disabled=[name for name in frame.columns if name not in (only or fields)],
        num_rows="fixed" if only else "dynamic",
        hide_index=True,
        placeholder="",
        row_height=_ROW_PIXELS,
        height=(min(len(table) + (not only), _MOST_ROWS) + 1) * _ROW_PIXELS + 3,
    )


def changes_in(key: str) -> TableChanges:
    """What has been typed into the editor of that key."""
    typed = st.session_state.get(key) or {}
    return TableChanges(
        {int(at): _cells(row) for at, row in typed.get("edited_rows", {}).items()},
        typed.get("deleted_rows", ()),
        [_cells(row) for row in typed.get("added_rows", ())],
    )


def _cells(typed: Mapping[str, Any]) -> dict[str, object]:
    cells = {field: value for field, value in typed.items() if field not in (_FLAW, _SOURCE, "_index")}
    return cells | ({"scenario": "、".join(cells["scenario"] or ()) or None} if "scenario" in cells else {})


def _column(view: View, field: str, values: Sequence[object], table: Sequence[ProductRow]) -> tuple[str, Any]:
    """The column's type for pandas, and its configuration. Choices are stored as the template words them."""
    config, phrases, title = st.column_config, view.phrases, label(view, field)
    if field == "scenario":
        names = {each.name.zh: each.name[view.language] for each in phrases.scenarios.by_intent.values()}
        return "object", config.MultiselectColumn(
            title, options=names, format_func=names.__getitem__, width=170
        )
    if field == "valid_until":
        return "datetime64[s]", config.DateColumn(title, format="YYYY-MM-DD")
    if choices := _choices(view, field, table):
        return "string", config.SelectboxColumn(title, options=choices, format_func=lambda v: choices[str(v)])
    if field in _WORDS or any(isinstance(value, str) for value in values):
        width = "medium" if field in _LAST else None
        return "string", config.TextColumn(title, pinned=field == "name", width=width)  # type: ignore[arg-type]
    return "float", config.NumberColumn(title, format="localized")


def _choices(view: View, field: str, table: Sequence[ProductRow]) -> dict[str, str]:
    if field == "category":
        return {
            name: view.phrases.category(name) for name in categories(view, (row.product for row in table))
        }
    attribute = view.phrases.scenarios.attributes.get(field)
    flag = field in _FLAGS or (attribute is not None and attribute.kind == "flag")
    keys = ["library.flag_on", "library.flag_off"] if flag else []
    keys += [f"importing.payment.{payment}" for payment in MONTHS] if field == "payment" else []
    return {say("zh", key): view(key) for key in keys}

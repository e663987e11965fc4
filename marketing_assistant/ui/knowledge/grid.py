"""Products as rows of an editable table."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

import streamlit as st

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.importing import field_label
from marketing_assistant.ui.view import View

_NUMBERS = (
    *("monthly", "yearly", "two_year", "one_off", "uplink_mbps", "downlink_mbps"),
    *("static_ips", "retention_days", "contract_months"),
)
_TEXTS = ("parents", "advantages", "story")
FIELDS = ("name", "intents", "category", *_NUMBERS, "valid_until", "dedicated", "floor", *_TEXTS)
_ROW_PIXELS, _MOST_ROWS = 35, 14


def flaw(product: Product) -> str | None:
    """Why the product is never recommended."""
    flaws = {
        "expired": product.expired(date.today()),
        "no_scenario": not product.intents,
        "no_category": not product.category,
        "no_price": product.per_month is None,
    }
    return next((name for name, found in flaws.items() if found), None)


def categories(view: View, products: Iterable[Product] = ()) -> list[str]:
    """Those that a quote can use, then any others that the products have."""
    scenarios = view.phrases.scenarios.by_intent.values()
    sized = (item.category for scenario in scenarios for item in scenario.sizing.items)
    return list(dict.fromkeys([LINE, *sized, ADD_ON, *(p.category for p in products if p.category)]))


def editor(view: View, products: Sequence[Product], key: str, only: Sequence[str] = ()) -> None:
    """Leaves what was typed in `st.session_state[key]`. With `only`, no other column and no new row."""
    import pandas as pd

    rows = [_row(view, product) for product in products]
    columns = ["name", "flaw", *FIELDS[1:], *([] if only else ["source"])]
    kinds = dict.fromkeys((*_NUMBERS, "floor"), "float") | dict.fromkeys(("name", *_TEXTS), "string")
    frame = pd.DataFrame(rows, columns=columns).astype(kinds | {"dedicated": "boolean"})
    frame["valid_until"] = pd.to_datetime(frame["valid_until"])
    unused = [name for name in columns if only and name not in only and frame[name].isna().all()]
    st.data_editor(
        frame.drop(columns=unused),
        key=key,
        column_config=_columns(view, products),
        disabled=[name for name in columns if name not in (only or FIELDS)],
        num_rows="fixed" if only else "dynamic",
        hide_index=True,
        placeholder="",
        row_height=_ROW_PIXELS,
        height=(min(len(rows) + (not only), _MOST_ROWS) + 1) * _ROW_PIXELS + 3,
    )


def _row(view: View, product: Product) -> dict[str, Any]:
    cells = {name: float(value) if isinstance(value, Decimal) else value for name, value in product}
    found = flaw(product)
    return {name: None if value == "" else value for name, value in cells.items()} | {
        "intents": list(product.intents),
        "parents": "、".join(product.parents) or None,
        "flaw": found and "⚠ " + view(f"library.flaws.{found}"),
    }


def _columns(view: View, products: Sequence[Product]) -> dict[str, Any]:
    config, say = st.column_config, view.phrases

    def label(field: str) -> str:
        return field_label(field, view.language)

    return {
        **{field: config.NumberColumn(label(field), format="localized") for field in (*_NUMBERS, "floor")},
        **{field: config.TextColumn(label(field), width="medium") for field in _TEXTS},
        "name": config.TextColumn(label("name"), pinned=True),
        "flaw": config.TextColumn(view("library.flaw")),
        "intents": config.MultiselectColumn(
            label("scenario"), options=list(say.scenarios.by_intent), format_func=say.scenario, width=180
        ),
        "category": config.SelectboxColumn(
            label("category"),
            options=categories(view, products),
            format_func=lambda name: say.category(str(name)),
        ),
        "valid_until": config.DateColumn(label("valid_until"), format="YYYY-MM-DD"),
        "dedicated": config.CheckboxColumn(label("dedicated")),
        "source": config.TextColumn(view("library.source")),
    }

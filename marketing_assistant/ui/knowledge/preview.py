"""How one uploaded file was read, what publishing it would change, and the means to correct it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from marketing_assistant.catalog.product import Product
from marketing_assistant.importing import FIELDS, Refused, field_label
from marketing_assistant.importing.draft import ColumnReading, Draft, Remark
from marketing_assistant.retrieval import Diff
from marketing_assistant.ui.knowledge import grid
from marketing_assistant.ui.knowledge.library import Library
from marketing_assistant.ui.knowledge.upload import Upload
from marketing_assistant.ui.view import View, literal

MOST_LISTED = 200
_LEFT_OUT = "none"
_PRICES = ("monthly", "yearly", "two_year", "one_off", "floor")


def show(library: Library, upload: Upload, discard: Callable[[], None]) -> None:
    view = library.view
    if upload.reading is None:
        with st.spinner(literal(view("library.import.reading", name=upload.name))):
            upload.read(view.workspace.resources())
    head = st.container(horizontal=True, vertical_alignment="center")
    if isinstance(upload.reading, Refused):
        with head:
            _head(view, upload.name, (), [(view("library.import.refused"), "bad")])
        view.refuse(upload.reading)
        _columns(view, upload, opened=True)
    elif draft := upload.draft:
        _accepted(library, upload, draft, head)
    head.button(view("library.import.discard"), key=f"discard_{upload.id}", on_click=discard, type="tertiary")


def _head(view: View, name: str, facts: Sequence[str], pills: Sequence[tuple[str, str]]) -> None:
    view.html("list_item.html", title=name, text="", facts=facts, pills=pills)


def _accepted(library: Library, upload: Upload, draft: Draft, head: DeltaGenerator) -> None:
    view, faqs = library.view, sum(passage.kind == "faq" for passage in draft.passages)
    _target(library, upload)
    diff = library.knowledge.diff(draft.but(name=upload.replaces or draft.name))
    counts = {"products": len(draft.products), "faqs": faqs, "documents": len(draft.passages) - faqs}
    tones = {"new": "good", "repriced": "warn", "gone": "bad", "overrides": "plain"}
    changes = [(kind, len(getattr(diff, kind))) for kind in tones]
    with head:
        _head(
            view,
            upload.name,
            [view(f"library.counts.{kind}", count=count) for kind, count in counts.items() if count],
            [(f"{view(f'library.diff.{kind}')} {count:,}", tones[kind]) for kind, count in changes if count],
        )
    _columns(view, upload, opened=any(each.guessed or not each.field for each in upload.columns))
    _remarks(view, "warnings", draft.warnings)
    _remarks(view, "skipped", draft.skipped)
    if draft.products:
        _products(library, upload, draft.products)
    if draft.passages:
        rows = [(view(f"library.kinds.{p.kind}"), p.title, p.text) for p in draft.passages[:MOST_LISTED]]
        _table(view, "passages", rows, len(draft.passages), opened=not draft.products)
    if rows := _changes(view, diff):
        _table(view, "diff", rows, len(rows), opened=bool(diff.repriced or diff.gone))


def _target(library: Library, upload: Upload) -> None:
    view, sources = library.view, library.knowledge.sources()
    names = [source.name for source in sources if not source.sample or source.name == upload.replaces]
    if any(source.name == upload.name for source in sources):
        upload.replaces = None
        view.html("notice.html", text=view("library.import.same_name"))
    elif names:
        upload.replaces = st.selectbox(
            view("library.import.replaces"),
            names,
            names.index(upload.replaces) if upload.replaces in names else None,
            key=f"replaces_{upload.id}",
            placeholder=view("library.import.replaces_nothing"),
            width=420,
        )


def _columns(view: View, upload: Upload, *, opened: bool) -> None:
    tables: dict[str, list[ColumnReading]] = defaultdict(list)
    for column in upload.columns:
        tables[column.table].append(column)
    if not tables:
        return
    with st.expander(view("library.import.columns"), opened or bool(upload.chosen)):
        table = next(iter(tables))
        if len(tables) > 1:
            table = st.selectbox(view("library.import.table"), list(tables), key=f"table_{upload.id}")
        with st.grid(min_column_width=140):
            for column in tables[table]:
                with st.container(gap="xxsmall"):
                    _column(view, upload, column)


def _column(view: View, upload: Upload, column: ColumnReading) -> None:
    key, header = f"column_{upload.id}_{column.key}", column.header or view("library.import.no_header")

    def chosen() -> None:
        upload.choose(column.key, None if st.session_state[key] == _LEFT_OUT else st.session_state[key])

    st.session_state[key] = column.field or _LEFT_OUT
    st.selectbox(
        literal(header) + (f" :orange-badge[{view('library.import.guessed')}]" if column.guessed else ""),
        [_LEFT_OUT, *FIELDS],
        format_func=lambda field: field_label(field, view.language),
        key=key,
        on_change=chosen,
    )
    view.html("library_example.html", text=column.example)


def _remarks(view: View, name: str, remarks: Sequence[Remark]) -> None:
    if remarks:
        rows = [(each.place[view.language], each.reason[view.language]) for each in remarks]
        _table(view, name, rows, len(rows), opened=name == "warnings")


def _table(view: View, name: str, rows: Sequence[Sequence[str]], count: int, *, opened: bool) -> None:
    with st.expander(view(f"library.import.{name}", count=count), opened):
        view.html("library_table.html", rows=rows[:MOST_LISTED], more=max(0, count - MOST_LISTED))


def _changes(view: View, diff: Diff) -> list[tuple[str, str, str]]:
    """What may surprise comes first."""

    def money(product: Product, field: str) -> str:
        return "—" if (amount := getattr(product, field)) is None else view.phrases.money(amount)

    def prices(*states: Product) -> str:
        moves = {field: dict.fromkeys(money(product, field) for product in states) for field in _PRICES}
        shown = (f for f in _PRICES if len(moves[f]) == len(states) and list(moves[f]) != ["—"])
        return view.phrases.listed(f"{field_label(f, view.language)} {' → '.join(moves[f])}" for f in shown)

    rows = [
        *(("repriced", each.after, prices(each.before, each.after)) for each in diff.repriced),
        *(("gone", product, prices(product)) for product in diff.gone),
        *(("overrides", each.after, each.before.source) for each in diff.overrides),
        *(("new", product, prices(product)) for product in diff.new),
    ]
    return [(view(f"library.diff.{kind}"), product.name, detail) for kind, product, detail in rows]


def _products(library: Library, upload: Upload, products: Sequence[Product]) -> None:
    """Those that the file left incomplete come first, and stay there once they are put right."""
    view, key = library.view, f"read_{upload.id}_{upload.version}"
    lacking = [product for product in products if not product.intents or not product.category]
    first = {product.name for product in lacking} | upload.fixes.keys()
    rows = sorted(products, key=lambda product: product.name not in first)
    if typed := (st.session_state.get(key) or {}).get("edited_rows"):
        upload.fix({rows[int(at)].name: _as_fields(cells) for at, cells in typed.items()})
        st.rerun()
    with st.expander(view("library.import.products", count=len(products)), True):
        with st.container():
            if lacking:
                _fill_in(library, upload, lacking)
        grid.editor(view, rows, key, only=("intents", "category"))


def _as_fields(cells: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value or ()) if name == "intents" else value for name, value in cells.items()}


def _fill_in(library: Library, upload: Upload, lacking: Sequence[Product]) -> None:
    view, given, choose = library.view, dict[str, Any](), library.view("library.import.choose")
    st.warning(view("library.import.lacking", count=len(lacking)))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        if count := sum(not product.intents for product in lacking):
            label = view("library.import.lack_scenario", count=count)
            given["intents"] = tuple(library.choose_scenarios(label, (), f"intents_{upload.id}", choose))
        if count := sum(not product.category for product in lacking):
            given["category"] = st.selectbox(
                view("library.import.lack_category", count=count),
                grid.categories(view),
                None,
                view.phrases.category,
                key=f"category_{upload.id}",
                placeholder=choose,
            )
        if st.button(
            view("library.import.fill_in"), key=f"fill_{upload.id}", disabled=not any(given.values())
        ):
            upload.fix({p.name: {f: v for f, v in given.items() if v and not getattr(p, f)} for p in lacking})
            st.rerun()

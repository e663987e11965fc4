"""The catalogue, edited in place a page at a time."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.template import products_file
from marketing_assistant.services.knowledge.table import edits_of, table_of
from marketing_assistant.ui.knowledge import grid
from marketing_assistant.ui.knowledge.library import KnowledgeView, paged
from marketing_assistant.wording import say

PAGE = 200
_SHOWN, _ROUND = "products_shown", "products_round"


def show(library: KnowledgeView) -> None:
    """While there are unsaved changes the rows stay as they were read, since changes name rows by number."""
    view, key = library.view, f"products_{st.session_state.get(_ROUND, 0)}"
    typed = grid.changes_in(key)
    unsaved = any(typed)
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center", key="filters"):
        source, found = _filtered(library, unsaved)
    top = st.container()
    bar = top.container(horizontal=True, vertical_alignment="center")
    with paged(found, PAGE, "products", disabled=unsaved) as rows:
        if not unsaved:
            st.session_state[_SHOWN] = table_of(rows, view.phrases.scenarios)
        grid.editor(view, st.session_state[_SHOWN], key)
    st.caption(view("library.products.help"))
    with bar:
        saving = st.button(view("library.products.save"), type="primary", disabled=not unsaved)
        if unsaved:
            st.button(view("library.discard"), on_click=_start_afresh)
            st.caption(view("library.products.unsaved"))
        else:
            _export(library, found)
            _count(library, found)
    if saving and unsaved:
        with top, library.changing(view("library.saved")):
            joining = source or say("zh", "library.products.additions")
            library.knowledge.save(
                edits_of(st.session_state[_SHOWN], typed, view.workspace.resources(), joining)
            )
            _start_afresh()


def _filtered(library: KnowledgeView, locked: bool) -> tuple[str | None, Sequence[Product]]:
    view, knowledge = library.view, library.knowledge
    search = name_key(library.search_box("products", disabled=locked))
    choose = partial(st.selectbox, index=None, label_visibility="collapsed", disabled=locked)
    names = [source.name for source in knowledge.sources() if source.products]
    source = choose(view("library.source"), names, key="source", placeholder=view("library.any_source"))
    intent = choose(
        view("visits.filters.scenario"),
        list(view.phrases.scenarios.by_intent),
        key="scenario",
        format_func=view.phrases.scenario,
        placeholder=view("visits.any.scenario"),
    )
    flawed = st.toggle(view("library.products.flawed_only"), key="flawed", disabled=locked)
    return source, [
        product
        for product in (knowledge.contents(source) if source else knowledge.catalogue()).products
        if (not intent or intent in product.intents)
        and (not flawed or grid.flaw(product))
        and (not search or search in name_key(product.name))
    ]


def _count(library: KnowledgeView, found: Sequence[Product]) -> None:
    view, flaws = library.view, list(filter(None, map(grid.flaw, found)))
    pills = [
        (f"{view(f'library.flaws.{name}')} {flaws.count(name):,}", "warn") for name in sorted(set(flaws))
    ]
    title = view("library.counts.products", count=len(found))
    view.html("list_item.html", title=title, text="", facts=(), pills=pills)


def _export(library: KnowledgeView, found: Sequence[Product]) -> None:
    view = library.view
    st.download_button(
        view("visits.export"),
        partial(products_file, found, view.phrases.scenarios, ".xlsx"),
        f"{view('library.tabs.products')}.xlsx",
        on_click="ignore",
        icon=":material/download:",
        disabled=not found,
    )


def _start_afresh() -> None:
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1

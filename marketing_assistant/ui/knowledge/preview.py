"""How one uploaded file was read, and what publishing it would change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from marketing_assistant.catalog.product import Product
from marketing_assistant.importing import Refused
from marketing_assistant.importing.draft import Draft, Remark
from marketing_assistant.services.knowledge.table import table_of
from marketing_assistant.ui.knowledge import corrections, differences, grid
from marketing_assistant.ui.knowledge.library import KnowledgeView
from marketing_assistant.ui.knowledge.upload import Upload
from marketing_assistant.ui.view import View, literal

MOST_LISTED = 200
_FEW_WARNINGS = 5
_TONES = {"new": "good", "repriced": "warn", "changed": "warn", "gone": "bad", "overrides": "plain"}


def clearing_key(*, priced: bool) -> str:
    """Of the box that removes the samples on publishing. It starts ticked once a file has prices."""
    return f"clearing_{priced}"


def show(library: KnowledgeView, upload: Upload, discard: Callable[[], None]) -> None:
    view = library.view
    if upload.reading is None:
        with st.spinner(literal(view("library.import.reading", name=upload.name))):
            upload.read(view.workspace.resources(), library.knowledge.answers())
    head = st.container(horizontal=True, vertical_alignment="center")
    corrections.readings(library, upload)
    if isinstance(upload.reading, Refused):
        with head:
            _head(view, upload.name, (), [(view("library.import.refused"), "bad")])
        view.refuse(upload.reading)
        corrections.columns(view, upload, opened=True)
    elif upload.reading and (draft := upload.draft):
        _target(library, upload)
        corrections.questions(view, upload, draft.questions)
        corrections.suspects(view, upload, upload.reading.passages)
        _accepted(library, upload, draft, head)
    head.button(view("library.import.discard"), key=f"discard_{upload.id}", on_click=discard, type="tertiary")


def _head(view: View, name: str, facts: Sequence[str], pills: Sequence[tuple[str, str]]) -> None:
    view.html("list_item.html", title=name, text="", facts=facts, pills=pills)


def _accepted(library: KnowledgeView, upload: Upload, draft: Draft, head: DeltaGenerator) -> None:
    view, faqs = library.view, sum(passage.kind == "faq" for passage in draft.passages)
    clearing = st.session_state.get(clearing_key(priced=True), True)
    diff = library.knowledge.diff(draft.but(name=upload.replaces or ""), without_samples=clearing)
    counts = {"products": len(draft.products), "faqs": faqs, "documents": len(draft.passages) - faqs}
    doubtful = [product for product in draft.products if not product.confirmed]
    pills = [
        (f"{view(f'library.diff.{kind}')} {len(changes):,}", _TONES[kind.removesuffix("_faq")])
        for kind, changes in diff._asdict().items()
        if changes
    ]
    pills += [(f"{view('library.flaws.unconfirmed')} {len(doubtful):,}", "bad")] if doubtful else []
    with head:
        facts = [view(f"library.counts.{kind}", count=count) for kind, count in counts.items() if count]
        _head(view, upload.name, facts, pills)
    if draft.products:
        _products(library, upload, draft.products)
    asked = {question.key for question in draft.questions}
    doubts = [(p.name, d.reason[view.language]) for p in doubtful for d in p.doubts if d.kind not in asked]
    _table(view, "doubts", doubts, len(doubts), opened=True)
    unsure = any(each.guessed or not each.field for each in upload.columns)
    corrections.columns(view, upload, opened=unsure and not draft.questions)
    _remarks(view, "warnings", draft.warnings, opened=len(draft.warnings) <= _FEW_WARNINGS)
    _remarks(view, "skipped", draft.skipped, opened=False)
    passages = ((view(f"library.kinds.{p.kind}"), p.title, p.text) for p in draft.passages)
    _table(view, "passages", passages, len(draft.passages), opened=not draft.products)
    changes = ((view(f"library.diff.{kind}"), *rest) for kind, *rest in differences.listed(view, diff))
    _table(view, "diff", changes, diff.size, opened=diff.size > len(diff.new) + len(diff.new_faq))


def _target(library: KnowledgeView, upload: Upload) -> None:
    view, sources = library.view, library.knowledge.sources()
    names = [each.name for each in sources if not each.sample or each.name in (upload.replaces, upload.name)]
    if not names:
        upload.replaces = None
        return
    key = f"replaces_{upload.id}"
    if st.session_state.setdefault(key, upload.replaces) not in names:
        st.session_state[key] = None
    placeholder = view("library.import.replaces_nothing")
    upload.replaces = st.selectbox(
        view("library.import.replaces"), names, None, key=key, placeholder=placeholder, width=420
    )
    if upload.name in names:
        kept = upload.replaces != upload.name
        view.html("notice.html", text=view(f"library.import.{'side_by_side' if kept else 'same_name'}"))


def _remarks(view: View, name: str, remarks: Sequence[Remark], *, opened: bool) -> None:
    rows = ((each.place[view.language], each.reason[view.language]) for each in remarks)
    _table(view, name, rows, len(remarks), opened=opened)


def _table(view: View, name: str, rows: Iterable[Sequence[str]], count: int, *, opened: bool) -> None:
    if count:
        with st.expander(view(f"library.import.{name}", count=count), opened):
            shown = list(islice(rows, MOST_LISTED))
            view.html("library_table.html", rows=shown, more=count - len(shown))


def _products(library: KnowledgeView, upload: Upload, products: Sequence[Product]) -> None:
    """Those that the file left without a category come first, and stay there once they are put right."""
    view, key = library.view, f"read_{upload.id}_{upload.version}"
    lacking = [product for product in products if not product.category]
    first = {product.name for product in lacking} | upload.fixes.keys()
    table = table_of(sorted(products, key=lambda product: product.name not in first), view.phrases.scenarios)
    if typed := grid.changes_in(key).edited:
        upload.fix({table[at].product.name: _as_fields(view, cells) for at, cells in typed.items()})
        st.rerun()
    with st.expander(view("library.import.products", count=len(products)), True):
        with st.container():
            if lacking:
                _fill_in(library, upload, lacking)
        grid.editor(view, table, key, only=("scenario", "category"))


def _as_fields(view: View, cells: Mapping[str, object]) -> dict[str, Any]:
    fields = dict(cells)
    if "scenario" in fields:
        names = str(fields.pop("scenario")).split("、")
        scenarios = view.phrases.scenarios.by_intent
        fields["intents"] = tuple(intent for intent, each in scenarios.items() if each.name.zh in names)
    return fields


def _fill_in(library: KnowledgeView, upload: Upload, lacking: Sequence[Product]) -> None:
    view, given, choose = library.view, dict[str, Any](), library.view("library.import.choose")
    st.warning(view("library.import.lacking", count=len(lacking)))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        if count := sum(not product.intents for product in lacking):
            label = view("library.import.lack_scenario", count=count)
            given["intents"] = tuple(library.choose_scenarios(label, (), f"intents_{upload.id}", choose))
        given["category"] = st.selectbox(
            view("library.import.lack_category", count=len(lacking)),
            grid.categories(view),
            None,
            view.phrases.category,
            key=f"category_{upload.id}",
            placeholder=choose,
        )
        if st.button(view("library.import.fill_in"), f"fill_{upload.id}", disabled=not any(given.values())):
            upload.fix({p.name: {f: v for f, v in given.items() if v and not getattr(p, f)} for p in lacking})
            st.rerun()

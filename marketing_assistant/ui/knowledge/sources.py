"""The imported files: replaced, exported and deleted."""

from functools import partial
from pathlib import PurePath

import streamlit as st

from marketing_assistant.importing.draft import Draft
from marketing_assistant.importing.template import faq_file, products_file
from marketing_assistant.services.knowledge import KnowledgeService, Source
from marketing_assistant.ui.knowledge import review, uploads
from marketing_assistant.ui.knowledge.library import TAB_KEY, KnowledgeView, paged
from marketing_assistant.ui.view import literal, moment

PAGE, PASSAGES = 20, 8


def show(library: KnowledgeView) -> None:
    view, sources = library.view, library.knowledge.sources()
    if not sources:
        library.empty("sources.empty")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(view("library.sources.help"))
        if any(source.sample for source in sources) and st.button(view("library.samples.remove")):
            asked, done = view("library.samples.sure"), view("library.samples.removed")
            library.confirm(view("library.samples.remove"), asked, KnowledgeService.remove_samples, done)
    with paged(sources[::-1], PAGE, "sources") as shown:
        for source in shown:
            _row(library, source)


def _row(library: KnowledgeView, source: Source) -> None:
    view, name = library.view, source.name
    counts = source.model_dump(include={"products", "faqs", "documents"})
    facts = [view(f"library.counts.{kind}", count=count) for kind, count in counts.items() if count]
    pills = [(view("library.samples.mark"), "warn")] if source.sample else []
    pills += [(view("library.review.internal"), "warn")] if source.internal else []
    with library.row(source.id, name, facts=[*facts, moment(source.at)], pills=pills):
        if (source.faqs or source.documents) and st.button(view("library.sources.text"), f"text_{source.id}"):
            st.dialog(literal(name), width="large")(_text)(library, source)
        if st.button(view("library.sources.replace"), key=f"replace_{source.id}"):
            st.dialog(literal(view("library.sources.replace_title", name=name)))(_replace)(library, name)
        if st.button(view("library.sources.export"), key=f"export_{source.id}"):
            st.dialog(literal(name))(_export)(library, library.knowledge.contents(name))
        if st.button(view("library.delete"), key=f"delete_{source.id}"):
            asked, done = (view(f"library.{each}", name=name) for each in ("sure_to_delete", "deleted"))
            library.confirm(view("library.delete"), asked, lambda knowledge: knowledge.remove([name]), done)


def _text(library: KnowledgeView, source: Source) -> None:
    """The source's passages, to withhold or release as a whole or one by one."""
    view = library.view
    if st.button(view(f"library.sources.{'release' if source.internal else 'withhold'}")):
        with library.changing(view("library.saved")):
            library.knowledge.mark_source(source.name, internal=not source.internal)
    passages = list(dict.fromkeys(library.knowledge.contents(source.name).passages))
    with paged(passages, PASSAGES, "passages") as shown:
        for passage in shown:
            if source.internal:
                view.html("list_item.html", title=passage.title, text=passage.text, facts=(), pills=())
            else:
                review.passage_row(library, passage)


def _replace(library: KnowledgeView, name: str) -> None:
    if file := st.file_uploader(library.view("library.sources.replace_help")):
        uploads.receive(library, file.name, file.getvalue(), name)
        st.session_state[TAB_KEY] = library.view("library.tabs.import")
        st.rerun()


def _export(library: KnowledgeView, contents: Draft) -> None:
    view, scenarios, kinds = library.view, library.view.phrases.scenarios, {p.kind for p in contents.passages}
    files = {
        ("product", ".xlsx"): contents.products and partial(products_file, contents.products, scenarios),
        ("faq", ".xlsx"): "faq" in kinds and partial(faq_file, contents.passages, scenarios),
        ("document", ".md"): "document" in kinds and (lambda _: _markdown(contents)),
    }
    for (kind, suffix), make in files.items():
        if make:
            label = view(f"library.kinds.{kind}")
            st.download_button(
                f"{label} ({suffix})",
                partial(make, suffix),
                f"{PurePath(contents.name).stem}-{label}{suffix}",
                on_click="ignore",
                icon=":material/download:",
                width="stretch",
            )


def _markdown(contents: Draft) -> bytes:
    documents = (passage for passage in contents.passages if passage.kind == "document")
    return "\n\n".join(f"# {p.title}\n\n{p.text}" if p.title else p.text for p in documents).encode()

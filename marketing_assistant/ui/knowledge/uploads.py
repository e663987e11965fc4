"""The import tab: the template, the uploader, a preview of each file, and publishing."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import streamlit as st

from marketing_assistant.importing.draft import Draft
from marketing_assistant.importing.template import template_file
from marketing_assistant.services.knowledge import Publication
from marketing_assistant.services.knowledge.publishing import free_name
from marketing_assistant.ui.knowledge import faq, preview
from marketing_assistant.ui.knowledge.library import KnowledgeView
from marketing_assistant.ui.knowledge.upload import Upload

_PENDING, _ROUND = "uploads", "uploads_round"


def show(library: KnowledgeView) -> None:
    view, key = library.view, f"uploader_{st.session_state.get(_ROUND, 0)}"
    # Any type is let through, so that a refusal is the importer's and in the user's language.
    st.file_uploader(
        view("library.import.upload"),
        accept_multiple_files=True,
        key=key,
        on_change=_take,
        args=(library, key),
        label_visibility="collapsed",
    )
    pending = list(_pending().values())
    if not pending:
        _guide(library)
    for upload in pending:
        with st.container(border=True, key=f"upload_{upload.id}"):
            preview.show(library, upload, partial(_discard, upload.id))
    if ready := [(upload, draft) for upload in pending if (draft := upload.draft)]:
        _offer(library, ready)


def receive(library: KnowledgeView, name: str, data: bytes, replaces: str | None = None) -> None:
    """Holds a file for preview. It replaces the source of its name, unless another waiting file does."""
    pending = _pending()
    for earlier in [each for each in pending.values() if each.name == name]:
        if earlier.data == data or (earlier.draft is None and earlier.reading is not None):
            del pending[earlier.id]
    sources = {source.name: source for source in library.knowledge.sources()}
    if replaces is None and name in sources and all(each.replaces != name for each in pending.values()):
        replaces = name
    upload = Upload(name, data, replaces, internal=replaces in sources and sources[replaces or ""].internal)
    pending[upload.id] = upload


def _pending() -> dict[str, Upload]:
    pending: dict[str, Upload] = st.session_state.setdefault(_PENDING, {})
    return pending


def _discard(upload_id: str) -> None:
    _pending().pop(upload_id, None)


def _take(library: KnowledgeView, key: str) -> None:
    """The files leave the uploader, which would lose them when another tab is opened."""
    for file in st.session_state[key]:
        receive(library, file.name, file.getvalue())
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1


def _guide(library: KnowledgeView) -> None:
    view = library.view
    view.html("library_steps.html")
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption(view("library.import.template_help"), width="content")
        for suffix in (".xlsx", ".csv"):
            st.download_button(
                view("library.import.template", suffix=suffix[1:]),
                partial(template_file, view.phrases.scenarios, suffix),
                view("library.import.template_name") + suffix,
                on_click="ignore",
                icon=":material/download:",
            )
    if not any(source.faqs and not source.sample for source in library.knowledge.sources()):
        faq.template(library)


def _offer(library: KnowledgeView, ready: Sequence[tuple[Upload, Draft]]) -> None:
    view = library.view
    samples = {source.name for source in library.knowledge.sources() if source.sample}
    with st.container(horizontal=True, vertical_alignment="center", key="publish_bar"):
        publishing = st.button(view("library.import.publish", count=len(ready)), type="primary")
        priced = any(draft.products for _, draft in ready)
        key = preview.clearing_key(priced=priced)
        clearing = bool(samples) and st.checkbox(view("library.samples.with_publish"), priced, key)
        place = st.container()
    if publishing:
        names = view.phrases.listed(draft.name for _, draft in ready)
        outcome = [view("library.import.published", names=names)]
        outcome += [view("library.samples.removed")] if clearing else []
        with place, library.changing(view.phrases.sentences(outcome)):
            _publish(library, ready, without_samples=clearing)


def _publish(library: KnowledgeView, ready: Sequence[tuple[Upload, Draft]], *, without_samples: bool) -> None:
    """On a thread of its own, so that a click or a closed tab stops only the progress bar."""
    knowledge, pending, shares = library.knowledge, _pending(), [0.0]
    taken = {source.name for source in knowledge.sources() if not (without_samples and source.sample)}
    taken -= {upload.replaces for upload, _ in ready}
    publications = []
    for upload, draft in ready:
        taken.add(name := free_name(draft.name, taken))
        publications.append(Publication(draft.but(name=name), upload.replaces, upload.internal))

    def work() -> None:
        knowledge.publish_all(publications, shares.append, without_samples=without_samples)
        for upload, _ in ready:
            pending.pop(upload.id, None)

    pool, bar = ThreadPoolExecutor(1), st.progress(0.0)
    job = pool.submit(work)
    pool.shutdown(wait=False)
    while wait([job], 0.1).not_done:
        bar.progress(shares[-1])
    job.result()

"""The ways to put the reading of an uploaded file right: answers, columns, and another way to read it."""

from collections import defaultdict
from collections.abc import Sequence

import streamlit as st

from marketing_assistant.importing import FIELDS, MAX_FILE_BYTES, SUFFIXES, field_label
from marketing_assistant.importing.draft import ColumnReading, ImportQuestion
from marketing_assistant.passage import Passage
from marketing_assistant.ui.knowledge.library import KnowledgeView
from marketing_assistant.ui.knowledge.upload import Upload
from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError

_LEFT_OUT = "none"
_NAMED, _MOST_SUSPECTS = 3, 20


def questions(view: View, upload: Upload, asked: Sequence[ImportQuestion]) -> None:
    if not asked:
        return
    with st.container(border=True, key=f"questions_{upload.id}"):
        left = sum(question.answer is None for question in asked)
        st.markdown(
            f"**{view('library.import.questions' if left else 'library.import.answered', count=left)}**"
        )
        for question in asked:
            _question(view, upload, question)


def _question(view: View, upload: Upload, question: ImportQuestion) -> None:
    key = f"answer_{upload.id}_{question.key}"
    labels = {choice.value: literal(choice.label[view.language]) for choice in question.choices}

    def answered() -> None:
        upload.answers[question.key] = st.session_state[key]
        upload.read_again()

    st.session_state[key] = question.answer if question.answer in labels else None
    with st.container(gap="xxsmall"):
        text = literal(question.text[view.language])
        st.radio(text, labels, None, labels.__getitem__, key, on_change=answered, horizontal=True)
        if question.answer is not None and question.key not in upload.answers:
            st.caption(view("library.import.remembered"))
        elif question.answer is None and question.products:
            names = literal(view.phrases.listed(question.products[:_NAMED]))
            st.caption(view("library.import.concerns", count=len(question.products), names=names))


def suspects(view: View, upload: Upload, passages: Sequence[Passage]) -> None:
    """Any that are left undecided, or are not shown, wait on the tab of things to confirm."""
    found = list(dict.fromkeys(passage for passage in passages if passage.suspect))
    if not found or upload.internal:
        return
    with st.container(border=True):
        st.markdown(f"**{view('library.review.suspects', count=len(found))}**")
        for passage in found[:_MOST_SUSPECTS]:
            view.html("list_item.html", title=passage.title, text=passage.text, facts=(), pills=())
            internal = st.radio(
                view("library.review.decide"),
                (True, False),
                {True: 0, False: 1, None: None}[upload.decisions.get(passage)],
                lambda withheld: view("library.review.withhold" if withheld else "library.review.release"),
                key=f"suspect_{upload.id}_{hash(passage)}",
                horizontal=True,
                label_visibility="collapsed",
            )
            if internal is not None:
                upload.decisions[passage] = internal


def readings(library: KnowledgeView, upload: Upload) -> None:
    """The whole file as a document, as internal, or by the structure that the model proposes."""
    view, key = library.view, f"as_document_{upload.id}"
    if len(upload.data) > MAX_FILE_BYTES or not upload.name.lower().endswith(SUFFIXES):
        return

    def switched() -> None:
        upload.as_document = st.session_state[key]
        upload.read_again()

    with st.container(horizontal=True, vertical_alignment="center"):
        st.checkbox(view("library.import.as_document"), upload.as_document, key, on_change=switched)
        if upload.draft and upload.draft.passages:
            upload.internal = st.checkbox(
                view("library.import.internal"), upload.internal, f"own_{upload.id}"
            )
        if not view.workspace.settings_in_force().has_model or upload.as_document:
            return
        name = "propose" if upload.structure is None else "drop_proposal"
        pressed = st.button(
            view(f"library.import.{name}"), f"propose_{upload.id}", view("library.import.sent")
        )
    if pressed:
        _propose(library, upload)


def _propose(library: KnowledgeView, upload: Upload) -> None:
    from marketing_assistant.importing.proposal import propose_structure
    from marketing_assistant.llm.faults import ModelFailure

    view, assistant = library.view, library.view.workspace.assistant()
    try:
        with st.spinner(view("library.working")):
            if upload.structure is None and assistant.model:
                turn = assistant.model.turn()
                upload.structure = propose_structure(upload.name, upload.data, turn, assistant.resources)
            else:
                upload.structure = None
    except ModelFailure as failure:
        st.error(view("library.import.no_proposal", why=view(f"model.faults.{failure.fault}")))
    except UserError as error:
        view.refuse(error)
    else:
        upload.read_again()
        st.rerun()


def columns(view: View, upload: Upload, *, opened: bool) -> None:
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
        upload.chosen[column.key] = None if st.session_state[key] == _LEFT_OUT else st.session_state[key]
        upload.read_again()

    st.session_state[key] = column.field or _LEFT_OUT
    st.selectbox(
        literal(header) + (f" :orange-badge[{view('library.import.guessed')}]" if column.guessed else ""),
        [_LEFT_OUT, *FIELDS],
        format_func=lambda field: field_label(field, view.language),
        key=key,
        on_change=chosen,
    )
    view.html("library_example.html", text=column.example)

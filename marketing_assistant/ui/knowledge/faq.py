"""FAQ entries: listed, added, edited and deleted."""

from functools import partial

import streamlit as st

from marketing_assistant.importing.template import faq_file
from marketing_assistant.passage import Passage
from marketing_assistant.services.knowledge import Edit, KnowledgeService, faq_template
from marketing_assistant.ui.knowledge.library import KnowledgeView, paged
from marketing_assistant.wording import UserError

PAGE = 10
_BLANK = Passage(kind="faq", text="", source="")


def show(library: KnowledgeView) -> None:
    view = library.view
    with st.container(horizontal=True, gap="xsmall"):
        search = library.search_box("faq")
        found = [each for each in _entries(library) if search in f"{each.title}\n{each.text}".casefold()]
        st.download_button(
            view("visits.export"),
            partial(faq_file, found, view.phrases.scenarios, ".xlsx"),
            f"{view('library.tabs.faq')}.xlsx",
            on_click="ignore",
            icon=":material/download:",
            disabled=not found,
        )
        if st.button(view("library.faq.add"), type="primary", icon=":material/add:"):
            add(library)
    if not found:
        library.empty("no_match" if search else "faq.empty")
    with paged(found, PAGE, "faq") as entries:
        for entry in entries:
            _row(library, entry)
    template(library)


def template(library: KnowledgeView) -> None:
    view = library.view
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption(view("library.faq.template_help"), width="content")
        name, file = view("library.faq.template"), partial(faq_template, view.workspace.shipped)
        st.download_button(name, file, f"{name}.xlsx", on_click="ignore", icon=":material/download:")


def add(library: KnowledgeView, question: str = "") -> None:
    """Opens the form for a new entry. A given `question` stays among its phrasings, however it is retyped."""

    def form() -> None:
        if entry := _form(library, _BLANK.but(title=question)):
            with library.changing(library.view("library.saved")):
                phrasings = "\n".join(dict.fromkeys([*entry.title.splitlines(), *question.splitlines()]))
                library.knowledge.add_faq(phrasings, entry.text, entry.intents, internal=entry.internal)

    st.dialog(library.view("library.faq.add"), width="medium")(form)()


def _entries(library: KnowledgeView) -> list[Passage]:
    """Those of the latest source first."""
    knowledge = library.knowledge
    contents = (knowledge.contents(source.name) for source in reversed(knowledge.sources()) if source.faqs)
    return list(dict.fromkeys(p for draft in contents for p in draft.passages if p.kind == "faq"))


def _row(library: KnowledgeView, entry: Passage) -> None:
    view, key = library.view, hash(entry)
    question, *others = entry.title.splitlines() or [""]
    facts = [
        library.scenarios(entry.intents) or view("library.faq.every_scenario"),
        view("library.faq.phrasings", count=len(others)) if others else "",
        entry.source,
    ]
    with library.row(key, question, entry.text, facts, library.withheld(entry)):
        if st.button(view("library.edit"), key=f"edit_{key}"):
            st.dialog(view("library.faq.edit"), width="medium")(_edit)(library, entry)
        if st.button(view("library.delete"), key=f"delete_{key}"):
            delete = partial(KnowledgeService.save, edits=[Edit(entry.source, entry, None)])
            asked, done = (view(f"library.{each}", name=question) for each in ("sure_to_delete", "deleted"))
            library.confirm(view("library.delete"), asked, delete, done)


def _edit(library: KnowledgeView, before: Passage) -> None:
    if after := _form(library, before):
        with library.changing(library.view("library.saved")):
            if not after.title or not after.text:
                raise UserError("knowledge.empty_faq")
            library.knowledge.save([Edit(before.source, before, after)])


def _form(library: KnowledgeView, entry: Passage) -> Passage | None:
    """The entry as typed, once it is submitted."""
    view = library.view
    with st.form(f"faq_{hash(entry)}", border=False):
        question = st.text_area(view("library.faq.question"), entry.title, 100)
        answer = st.text_area(view("library.faq.answer"), entry.text, 160)
        intents = library.choose_scenarios(
            view("importing.field.scenario"),
            entry.intents,
            f"intents_{hash(entry)}",
            view("library.faq.every_scenario"),
        )
        internal = st.checkbox(view("library.faq.internal"), entry.internal or entry.suspect)
        if st.form_submit_button(view("visits.save"), type="primary"):
            return entry.but(
                title=question.strip(),
                text=answer.strip(),
                intents=tuple(intents),
                internal=internal,
                suspect=False,
            )
    return None

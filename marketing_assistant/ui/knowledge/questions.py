"""What the knowledge base cannot answer yet, and a box to try it."""

import streamlit as st

from marketing_assistant.passage import Passage
from marketing_assistant.ui.knowledge import faq
from marketing_assistant.ui.knowledge.library import KnowledgeView, paged
from marketing_assistant.ui.view import moment

PAGE = 15
HITS = 8


def unanswered(library: KnowledgeView) -> None:
    view, asked = library.view, library.knowledge.unanswered()
    if not asked:
        library.empty("unanswered.empty")
        return
    st.caption(view("library.unanswered.help"))
    with paged(asked, PAGE, "unanswered") as questions:
        for each in questions:
            facts = [
                view("library.unanswered.times", count=each.times, at=moment(each.at)),
                library.scenarios(filter(None, [each.intent])),
            ]
            with library.row(each.id, each.question, facts=facts):
                if st.button(view("library.unanswered.answer"), key=f"answer_{each.id}"):
                    faq.add(library, each.question)
                if st.button(view("library.unanswered.dismiss"), key=f"dismiss_{each.id}"):
                    with library.changing(view("library.unanswered.dismissed", name=each.question)):
                        library.knowledge.dismiss(each.id)


def search(library: KnowledgeView) -> None:
    view, knowledge = library.view, library.knowledge
    with st.container(horizontal=True, gap="xsmall", key="filters"):
        query = library.search_box("trial")[: view.workspace.settings_in_force().max_message_chars]
        intent = st.selectbox(
            view("visits.filters.scenario"),
            list(view.phrases.scenarios.by_intent),
            None,
            view.phrases.scenario,
            placeholder=view("visits.any.scenario"),
            label_visibility="collapsed",
        )
    if not query:
        library.empty("trial.help")
        _encoder(library)
        return
    with st.spinner(view("library.working")):
        hits, answer = knowledge.search(query, intent, limit=HITS), knowledge.answer(query, intent)
    found = {"faq": answer.faq, "documents": answer.passages, "playbook": answer.playbook, "unknown": True}
    view.html(
        "library_verdict.html",
        verdict=next(name for name, there in found.items() if there),
        passages=[answer.faq] if answer.faq else answer.passages,
        playbook=answer.playbook,
    )
    st.caption(view("library.trial.hits" if hits else "library.trial.no_hits"))
    with st.container(gap=None, key="rows"):
        for number, hit in enumerate(hits):
            _hit(library, number, hit)


def _encoder(library: KnowledgeView) -> None:
    """Offered unless the environment has set an embedder."""
    view, knowledge = library.view, library.knowledge
    if view.workspace.settings.embedder != "builtin":
        return
    step = "remove" if knowledge.base.encoder.fetched else "fetch"
    with library.row("encoder", view("library.encoder.title"), view(f"library.encoder.{step}_help")):
        pressed = st.button(view(f"library.encoder.{step}"))
    if pressed:
        with library.changing(view(f"library.encoder.{step}_done")):
            (knowledge.fetch_encoder if step == "fetch" else knowledge.remove_encoder)()


def _hit(library: KnowledgeView, number: int, hit: Passage) -> None:
    view = library.view
    page = view("library.trial.page", number=hit.page) if hit.page else ""
    pills = [(f"{hit.score:.2f}", "following"), (view(f"library.kinds.{hit.kind}"), "plain")]
    facts = [hit.source, page, library.scenarios(hit.intents)]
    with st.container(key=f"row_{number}", horizontal=True):
        view.html("list_item.html", title=hit.title or hit.source, text=hit.text, facts=facts, pills=pills)

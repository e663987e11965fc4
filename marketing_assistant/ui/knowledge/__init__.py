"""The knowledge-base page."""

import streamlit as st

from marketing_assistant.ui.knowledge import faq, history, products, questions, review, sources, uploads
from marketing_assistant.ui.knowledge.library import TAB_KEY, KnowledgeView
from marketing_assistant.ui.view import ASSETS, View

_TABS = {
    "import": uploads.show,
    "products": products.show,
    "review": review.show,
    "faq": faq.show,
    "unanswered": questions.unanswered,
    "search": questions.search,
    "sources": sources.show,
    "history": history.show,
}


def show(view: View) -> None:
    library = KnowledgeView(view)
    knowledge = library.knowledge
    st.html(ASSETS / "lists.css")
    st.html(ASSETS / "library.css")
    held = view(
        "library.holds",
        products=len(knowledge.catalogue().products),
        faqs=sum(source.faqs for source in knowledge.sources()),
        documents=sum(source.documents for source in knowledge.sources()),
    )
    view.html("list_head.html", title=view("frame.pages.knowledge"), lead=held)
    with st.container(key="notices"):
        view.html("uploader.html", accepted=view("library.import.accepted"))
        library.show_outcome()
        if problem := knowledge.base.problem():
            view.html("notice.html", text=problem.text(view.language))
        waiting = {"products": len(knowledge.doubtful()), "documents": len(knowledge.suspects())}
        if counts := [
            view(f"library.counts.{kind}", count=count) for kind, count in waiting.items() if count
        ]:
            view.html("notice.html", text=view("library.review.waiting", what=view.phrases.listed(counts)))
    tabs = st.tabs([view(f"library.tabs.{name}") for name in _TABS], key=TAB_KEY, on_change="rerun")
    for draw, tab in zip(_TABS.values(), tabs, strict=True):
        if tab.open:
            with tab:
                draw(library)

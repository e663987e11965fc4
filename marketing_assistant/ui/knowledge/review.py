"""What waits for a person's word: doubtful prices, and passages that may be internal."""

from collections import defaultdict
from collections.abc import Sequence

import streamlit as st

from marketing_assistant.catalog.product import Product
from marketing_assistant.passage import Passage
from marketing_assistant.ui.knowledge import differences
from marketing_assistant.ui.knowledge.library import KnowledgeView, paged

GROUPS, SUSPECTS, MOST_LISTED = 8, 10, 200


def show(library: KnowledgeView) -> None:
    view, knowledge = library.view, library.knowledge
    doubtful, suspects = knowledge.doubtful(), knowledge.suspects()
    if not doubtful and not suspects:
        library.empty("review.empty")
    if doubtful:
        st.markdown(f"**{view('library.review.doubtful', count=len(doubtful))}**")
        st.caption(view("library.review.doubtful_help"))
        groups = defaultdict(list)
        for product in doubtful:
            groups[product.source, product.doubts].append(product)
        with paged(list(groups.values()), GROUPS, "doubtful") as shown:
            for products in shown:
                _group(library, products)
    if suspects:
        st.markdown(f"**{view('library.review.suspects', count=len(suspects))}**")
        with paged(suspects, SUSPECTS, "suspects") as passages:
            for passage in passages:
                passage_row(library, passage)


def passage_row(library: KnowledgeView, passage: Passage) -> None:
    """A passage, with a button for each thing that it can become."""
    view, key = library.view, hash(passage)
    title = passage.title.partition("\n")[0]
    with library.row(key, title, passage.text, [passage.source], library.withheld(passage)):
        for internal, name in ((True, "withhold"), (False, "release")):
            offered = passage.suspect or passage.internal != internal
            if offered and st.button(view(f"library.review.{name}"), key=f"{name}_{key}"):
                with library.changing(view("library.saved")):
                    library.knowledge.decide(passage, internal=internal)


def _group(library: KnowledgeView, products: Sequence[Product]) -> None:
    """Products of one source with the same doubts."""
    view, first = library.view, products[0]
    key, reasons = hash(first), "\n".join(doubt.reason[view.language] for doubt in first.doubts)
    with st.container(key=f"doubted_{key}", gap="xsmall"):
        view.html("list_item.html", title=first.source, text=reasons, facts=(), pills=())
        rows = [(each.name, differences.prices(view, each)) for each in products[:MOST_LISTED]]
        view.html("library_table.html", rows=rows, more=len(products) - len(rows))
        with st.container(horizontal=True, gap="xsmall"):
            names = [each.name for each in products]
            only = view("library.review.only")
            chosen = len(names) > 1 and st.multiselect(
                only, names, key=f"only_{key}", placeholder=only, label_visibility="collapsed"
            )
            confirmed = [each for each in products if not chosen or each.name in chosen]
            if st.button(
                view("library.review.confirm", count=len(confirmed)), f"confirm_{key}", type="primary"
            ):
                with library.changing(view("library.review.confirmed", count=len(confirmed))):
                    library.knowledge.confirm(confirmed)

"""The latest changes, and the way back to before any of them."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from marketing_assistant.services.knowledge import UNDO_STEPS, KnowledgeService, Revision
from marketing_assistant.ui.knowledge.library import KnowledgeView
from marketing_assistant.ui.view import View, moment


def show(library: KnowledgeView) -> None:
    view, revisions = library.view, library.knowledge.history()
    if not revisions:
        library.empty("history.empty")
        return
    st.caption(view("library.history.help", count=UNDO_STEPS))
    with st.container(gap=None, key="rows"):
        for count, revision in enumerate(revisions, 1):
            with library.row(revision.id, _described(view, revision), facts=[moment(revision.at)]):
                label = view("library.history.undo" if count == 1 else "library.history.undo_from")
                if st.button(label, key=f"undo_{revision.id}"):
                    _ask(library, revisions[:count])


def _ask(library: KnowledgeView, undone: Sequence[Revision]) -> None:
    view = library.view
    question = "\n".join([view("library.history.sure"), *(f"· {_described(view, r)}" for r in undone)])
    done = view("library.history.undone", count=len(undone))
    library.confirm(
        view("library.history.undo"), question, partial(KnowledgeService.roll_back, seen=undone), done
    )


def _described(view: View, revision: Revision) -> str:
    done = view(f"library.history.actions.{revision.action}", names=view.phrases.listed(revision.names))
    gone = view.phrases.listed(revision.removed)
    return view("library.history.replacing", done=done, names=gone) if gone else done

"""What the tabs of the knowledge page share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

import streamlit as st

from marketing_assistant.passage import Passage
from marketing_assistant.services.knowledge import KnowledgeService
from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError

T = TypeVar("T")
TAB_KEY = "library_tab"
_OUTCOME = "library_outcome"


@dataclass(frozen=True)
class KnowledgeView:
    view: View

    @property
    def knowledge(self) -> KnowledgeService:
        """Asked for each time, since a dialog can outlive its user's right to it."""
        return self.view.workspace.knowledge(self.view.user)

    @contextmanager
    def changing(self, outcome: str) -> Iterator[None]:
        """A refusal is shown on the spot, with what was typed intact. Success redraws the page."""
        try:
            with st.spinner(self.view("library.working")):
                yield
        except UserError as error:
            self.view.refuse(error)
        else:
            st.session_state[_OUTCOME] = outcome
            st.rerun()

    def show_outcome(self) -> None:
        if outcome := st.session_state.pop(_OUTCOME, None):
            st.success(literal(outcome))

    def confirm(
        self, title: str, question: str, act: Callable[[KnowledgeService], object], outcome: str
    ) -> None:
        def ask() -> None:
            st.text(question)
            if st.button(title, key="confirmed", type="primary"):
                with self.changing(outcome):
                    act(self.knowledge)

        st.dialog(title)(ask)()

    def scenarios(self, intents: Iterable[str]) -> str:
        say = self.view.phrases
        return say.listed(map(say.scenario, intents))

    def choose_scenarios(self, label: str, chosen: Sequence[str], key: str, placeholder: str) -> list[str]:
        say = self.view.phrases
        options = list(dict.fromkeys([*say.scenarios.by_intent, *chosen]))
        return st.multiselect(
            label, options, chosen, say.scenario, key, placeholder=placeholder, select_all=False
        )

    def search_box(self, name: str, *, disabled: bool = False) -> str:
        label = self.view(f"library.{name}.search")
        typed = st.text_input(
            label, key=f"search_{name}", placeholder=label, label_visibility="collapsed", disabled=disabled
        )
        return typed.strip().casefold()

    def withheld(self, passage: Passage) -> list[tuple[str, str]]:
        """The pill of a passage that no reply uses."""
        mark = "suspect" if passage.suspect else "internal" if passage.internal else None
        return [(self.view(f"library.review.{mark}"), "warn")] if mark else []

    def empty(self, key: str) -> None:
        self.view.html("list_empty.html", text=self.view(f"library.{key}"))

    @contextmanager
    def row(
        self,
        key: object,
        title: str,
        text: str = "",
        facts: Sequence[str] = (),
        pills: Sequence[tuple[str, str]] = (),
    ) -> Iterator[None]:
        """One item of a list. Buttons drawn inside stand to its right."""
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"row_{key}"):
            self.view.html("list_item.html", title=title, text=text, facts=facts, pills=pills)
            yield


@contextmanager
def paged(items: Sequence[T], size: int, key: str, *, disabled: bool = False) -> Iterator[Sequence[T]]:
    """The current page of the items, with the page numbers under whatever is drawn of it."""
    body, number = st.container(gap=None, key=f"rows_{key}"), 1
    if (pages := ceil(len(items) / size)) > 1:
        number = st.pagination(pages, key=f"page_{key}", disabled=disabled)
    with body:
        yield items[(number - 1) * size : number * size]

"""How a button of the settings page reports what it did."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import streamlit as st

from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError


@contextmanager
def attempt(view: View) -> Iterator[None]:
    """Shows a refusal in place, and leaves the rest of the page and what was typed."""
    try:
        yield
    except UserError as error:
        view.refuse(error)


def done(place: str, text: str) -> NoReturn:
    """Draws the page again, with the text at that `place` and the fields keyed by `fresh` reset."""
    st.session_state[f"done_{place}"] = text
    st.session_state[f"round_{place}"] = st.session_state.get(f"round_{place}", 0) + 1
    st.rerun()


def fresh(place: str) -> str:
    return f"{place}_{st.session_state.get(f'round_{place}', 0)}"


def show_done(place: str) -> None:
    with st.container(key=f"outcome_{place}"):
        if text := st.session_state.pop(f"done_{place}", None):
            st.success(literal(text))

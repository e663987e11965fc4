"""What every page does first: open the workspace, check access, and draw the sidebar."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, NamedTuple, NoReturn

import streamlit as st

from marketing_assistant.frozen import Language
from marketing_assistant.phrases import Phrases
from marketing_assistant.resources import SHIPPED
from marketing_assistant.services import User, Workspace
from marketing_assistant.settings import Settings, load_settings
from marketing_assistant.ui import login
from marketing_assistant.ui.view import ASSETS, OUTCOME, View, literal
from marketing_assistant.wording import UserError, say


class PageLink(NamedTuple):
    icon: str
    admin_only: bool


PAGES = {
    "chat": PageLink(":material/chat:", admin_only=False),
    "customers": PageLink(":material/contacts:", admin_only=False),
    "visits": PageLink(":material/assignment:", admin_only=False),
    "approvals": PageLink(":material/approval:", admin_only=True),
    "knowledge": PageLink(":material/menu_book:", admin_only=True),
    "evaluation": PageLink(":material/fact_check:", admin_only=True),
    "settings": PageLink(":material/settings:", admin_only=True),
}
_LANGUAGES: dict[Language, str] = {"zh": "中文", "en": "English"}
_CSS = "".join(
    (ASSETS / name).read_text(encoding="utf-8") for name in ("style.css", "team.css", "customers.css")
)
_STYLE = f"<style>{_CSS}</style>"
_NOBODY = User(name="?", role="sales")


class _PlainView(View):
    """Needs none of the team's files, so that one can sign in and repair a broken one."""

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.workspace.shipped.scenarios, self.language)


class _PageDone(Exception):
    """Nothing more is drawn."""


def run_page() -> None:
    current = st.navigation(list(_pages().values()), position="hidden")
    st.session_state["navigated"] = "by app.py"
    with suppress(_PageDone):
        current.run()


def open_workspace() -> None:
    """Ahead of the first page, which says what is wrong if it cannot be opened."""
    with suppress(UserError):
        _workspace(load_settings())


def page_of(name: str) -> Any:
    """The page, for `st.page_link` and `st.switch_page`."""
    return _pages()[name]


@contextmanager
def page(name: str) -> Iterator[View]:
    """Each file of `pages/` calls this, so that none can be reached without the check of access."""
    language = _language()
    title = f"{say(language, f'frame.pages.{name}')} · {say(language, 'frame.name')}"
    st.set_page_config(title, "💬", layout="wide", initial_sidebar_state="auto")
    _through_app()
    st.html(_STYLE)
    try:
        workspace = _workspace(load_settings())
        st.session_state["time_zone"] = workspace.settings_in_force().time_zone
        user = login.identify(workspace)
        if user is None:
            login.form(_PlainView(workspace, _NOBODY, language), _language_switch)
            _finish()
        _sidebar(_PlainView(workspace, user, language))
        if PAGES[name].admin_only:
            user.require_admin()
    except UserError as error:
        st.error(literal(error.text(language)))
        _finish()
    view = (_PlainView if name == "settings" else View)(workspace, user, language)
    if outcome := st.session_state.pop(OUTCOME, None):
        st.toast(literal(outcome), icon=":material/check_circle:", duration="long")
    try:
        yield view
    except UserError as error:
        view.refuse(error)


def _finish() -> NoReturn:
    """After `st.stop`, Streamlit keeps the last page's fragments, and a late poll then blanks the page."""
    if st.session_state["navigated"] == "by app.py":
        raise _PageDone
    st.stop()


def _through_app() -> None:
    """A page that is run by itself needs the navigation too, or its links and its widgets' ids are wrong."""
    if "navigated" not in st.session_state:
        st.navigation(list(_pages().values()), position="hidden")
        st.session_state["navigated"] = "by the page"
        st.rerun()


@st.cache_resource(show_spinner=False, hash_funcs={Settings: repr}, on_release=Workspace.close)
def _workspace(settings: Settings) -> Workspace:
    workspace = Workspace(settings)
    workspace.serve()
    return workspace


def _pages() -> dict[str, Any]:
    return {name: st.Page(SHIPPED / "pages" / f"{name}.py", default=name == "chat") for name in PAGES}


def _language() -> Language:
    """It is kept in the address, so that it survives a refresh."""
    chosen = st.session_state.get("language") or st.query_params.get("lang")
    language: Language = "en" if chosen == "en" else "zh"
    st.session_state["language"] = language
    if st.query_params.get("lang", "zh") != language:
        st.query_params["lang"] = language
    return language


def _sidebar(view: View) -> None:
    with st.sidebar:
        view.html("brand.html")
        with st.container(gap=None):
            for name, target in _pages().items():
                if view.user.role == "admin" or not PAGES[name].admin_only:
                    label = view(f"frame.pages.{name}") + (_waiting(view) if name == "approvals" else "")
                    st.page_link(target, label=label, icon=PAGES[name].icon, width="stretch")
        with st.container(key="sidebar_foot"):
            login.account_menu(view)
            _language_switch(view)


def _waiting(view: View) -> str:
    """A badge with the number of quotes to approve. A broken file must not take the navigation away."""
    with suppress(UserError):
        if count := len(view.approvals().waiting()):
            return f" :red-badge[{count}]"
    return ""


def _language_switch(view: View) -> None:
    """The choice has a key of its own, because a widget's value is dropped on leaving its page."""
    st.segmented_control(
        view("frame.language"),
        list(_LANGUAGES),
        format_func=_LANGUAGES.__getitem__,
        default=view.language,
        key="language_switch",
        on_change=lambda: st.session_state.update(language=st.session_state["language_switch"]),
        required=True,
        label_visibility="collapsed",
    )

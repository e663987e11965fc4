"""Who is at the browser. The login's token is in a cookie, and in the session until the next page load."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from marketing_assistant.services import User, Workspace
from marketing_assistant.services.accounts.exposure import is_direct, is_loopback
from marketing_assistant.services.conversations import DatabaseDown
from marketing_assistant.ui.cookie import COOKIE, cookie_script, new_ticket
from marketing_assistant.ui.view import View
from marketing_assistant.wording import UserError

_KEPT = ("language", "navigated", "ticket", "time_zone", "token")
"""All that a session keeps when its user changes."""


def identify(workspace: Workspace) -> User | None:
    """None for someone who must sign in. Refuses everyone if the app is exposed with no accounts."""
    on_this_machine = is_loopback(st.get_option("server.address")) and is_direct(st.context.headers)
    user = workspace.accounts.visitor(_token(), on_this_machine)
    if user is None and not workspace.accounts.exist():
        raise UserError("accounts.exposed")
    name = user and user.name
    if st.session_state.get("user", name) != name:
        for key in [key for key in st.session_state if key not in _KEPT]:
            del st.session_state[key]
    st.session_state["user"] = name
    _write_cookie()
    return user


def remember(token: str) -> None:
    """The person at the page stays the same, so the session keeps its state."""
    st.session_state.update(token=token, ticket=new_ticket(token))
    st.session_state.pop("user", None)


def form(view: View, language_switch: Callable[[View], None]) -> None:
    with st.container(key="login"):
        view.html("brand.html")
        with st.form("login_form"):
            name = st.text_input(view("accounts.name"), autocomplete="username")
            password = st.text_input(
                view("accounts.password"), type="password", autocomplete="current-password"
            )
            if st.form_submit_button(view("accounts.sign_in"), type="primary", width="stretch"):
                try:
                    remember(view.workspace.accounts.sign_in(name, password))
                    st.rerun()
                except UserError as error:
                    view.refuse(error)
        st.caption(view("accounts.forgotten"))
        language_switch(view)


def account_menu(view: View) -> None:
    with st.container(key="account", gap=None):
        if view.user.name:
            view.html("account.html", user=view.user, login=False)
        with st.container(horizontal=True, gap="xsmall"):
            if st.button(view("accounts.profile"), key="profile", type="tertiary"):
                st.dialog(view("accounts.profile"))(_profile)(view)
            if view.user.name:
                if st.button(view("accounts.change_password"), key="change_password", type="tertiary"):
                    st.dialog(view("accounts.change_password"))(_change_password)(view)
                st.button(
                    view("accounts.sign_out"),
                    key="sign_out",
                    type="tertiary",
                    on_click=_sign_out,
                    args=(view,),
                )


def new_password(view: View, label: str) -> Callable[[], str]:
    """Draws a password field and its repeat. The result reads them, and refuses if they differ."""
    first, again = (
        st.text_input(view(key), type="password", autocomplete="new-password")
        for key in (label, "accounts.again")
    )

    def read() -> str:
        if first != again:
            raise UserError("accounts.mismatch")
        return first

    return read


def _sign_out(view: View) -> None:
    """A callback, so that the login form is drawn by a whole run and not after half of a page."""
    with suppress(DatabaseDown):
        view.workspace.accounts.sign_out(_token())
        st.session_state.update(token="", ticket=new_ticket(""))
        st.query_params.clear()


def _profile(view: View) -> None:
    now = view.workspace.accounts.profile(view.user.name)
    with st.form("own_profile", border=False):
        st.caption(view("accounts.profile_help"))
        name = st.text_input(view("accounts.display_name"), now.display_name, autocomplete="name")
        phone = st.text_input(view("accounts.phone"), now.phone, autocomplete="tel")
        if st.form_submit_button(view("visits.save"), type="primary"):
            try:
                view.workspace.accounts.set_profile(view.user, name, phone)
                view.done(view("accounts.profile_saved"))
            except UserError as error:
                view.refuse(error)


def _change_password(view: View) -> None:
    with st.form("own_password", border=False):
        old = st.text_input(view("accounts.old_password"), type="password", autocomplete="current-password")
        new = new_password(view, "accounts.new_password")
        if st.form_submit_button(view("accounts.change"), type="primary"):
            try:
                remember(view.workspace.accounts.change_password(view.user, old, new()))
                view.done(view("accounts.password_changed"))
            except UserError as error:
                view.refuse(error)


def _token() -> str:
    return str(st.session_state.get("token", st.context.cookies.get(COOKIE, "")))


def _write_cookie() -> None:
    """Streamlit can only read cookies, and only those that the browser had when it connected."""
    with st.container(key="cookie"):
        if script := cookie_script(st.session_state.get("ticket", "")):
            st.html(script, unsafe_allow_javascript=True)

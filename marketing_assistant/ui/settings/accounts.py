"""The accounts tab."""

from typing import get_args

import streamlit as st

from marketing_assistant.services.accounts.user import Role, User
from marketing_assistant.ui import login
from marketing_assistant.ui.settings.outcome import attempt, done, fresh, show_done
from marketing_assistant.ui.view import View

_ROLES = get_args(Role)


def show(view: View) -> None:
    everyone = view.workspace.accounts.all(view.user)
    show_done("accounts")
    if not everyone:
        with st.container(width=680):
            st.info(view("accounts.none_yet"))
            _add(view, first=True)
        return
    listing, adding = st.columns([3, 2], gap="large")
    with listing:
        st.markdown(f"**{view('accounts.everyone', count=len(everyone))}**")
        with st.container(key="accounts", gap=None):
            for user in everyone:
                with st.container(horizontal=True, vertical_alignment="center"):
                    view.html("account.html", user=user, login=True)
                    if st.button(view("accounts.manage"), key=f"manage_{user.name}", type="tertiary"):
                        st.dialog(view("accounts.manage"))(_manage)(view, user)
        st.caption(view("accounts.roles_help"))
    with adding:
        st.markdown(f"**{view('accounts.add')}**")
        _add(view, first=False)


def _role(view: View, current: Role) -> Role:
    role: Role = st.radio(
        view("accounts.role"),
        _ROLES,
        _ROLES.index(current),
        lambda role: view(f"accounts.roles.{role}"),
        horizontal=True,
    )
    return role


def _add(view: View, first: bool) -> None:
    accounts = view.workspace.accounts
    with st.form(f"add_{fresh('accounts')}"):
        name = st.text_input(view("accounts.name"), autocomplete="off")
        password = login.new_password(view, "accounts.password")
        role: Role = "admin" if first else _role(view, "sales")
        if st.form_submit_button(view("accounts.add_first" if first else "accounts.add"), type="primary"):
            with attempt(view):
                user = accounts.add(view.user, name, password(), role)
                if first:
                    login.remember(accounts.sign_in(name, password()))
                done("accounts", view("accounts.added", name=user.name, role=view(f"accounts.roles.{role}")))


def _manage(view: View, user: User) -> None:
    accounts, name = view.workspace.accounts, user.name
    view.html("account.html", user=user, login=True)
    with st.form("role"), attempt(view):
        role = _role(view, user.role)
        if st.form_submit_button(view("accounts.save_role")):
            accounts.set_role(view.user, name, role)
            done("accounts", view("accounts.role_set", name=name, role=view(f"accounts.roles.{role}")))
    with st.form("password"), attempt(view):
        password = login.new_password(view, "accounts.new_password")
        if st.form_submit_button(view("accounts.set_password")):
            accounts.set_password(view.user, name, password())
            done("accounts", view("accounts.password_set", name=name))
    with st.container(border=True), attempt(view):
        sure = st.checkbox(view("accounts.remove_sure"))
        if st.button(view("accounts.remove"), disabled=not sure):
            accounts.remove(view.user, name)
            done("accounts", view("accounts.removed", name=name))

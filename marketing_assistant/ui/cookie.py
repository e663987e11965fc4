"""The login cookie. Only a response can make it HttpOnly, so the page trades a one-time ticket for it."""

import json
import secrets

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

COOKIE = "marketing_assistant_login"
_HEADER = "X-Login-Ticket"
"""A page of another site cannot send a header of its own."""
_tokens: dict[str, str] = {}
"""By ticket, the tokens that no browser has fetched yet. An empty one removes the cookie."""


def new_ticket(token: str) -> str:
    _tokens[ticket := secrets.token_urlsafe(32)] = token
    return ticket


def cookie_script(ticket: str) -> str | None:
    """The script that fetches the cookie, until it has been fetched."""
    if ticket not in _tokens:
        return None
    request = {"method": "POST", "headers": {_HEADER: ticket}, "keepalive": True}
    return f"<script>fetch({json.dumps(_path())}, {json.dumps(request)})</script>"


def cookie_route() -> Route:
    return Route(_path(), _set_cookie, methods=["POST"])


def _path() -> str:
    return "/".join(["", *filter(None, [st.get_option("server.baseUrlPath").strip("/")]), "login-cookie"])


async def _set_cookie(request: Request) -> Response:
    from marketing_assistant.services.accounts.service import LOGIN_SECONDS

    token = _tokens.pop(request.headers.get(_HEADER, ""), None)
    if token is None:
        return Response(status_code=403)
    response = Response(status_code=204)
    response.set_cookie(
        COOKIE,
        token,
        max_age=LOGIN_SECONDS if token else 0,
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response

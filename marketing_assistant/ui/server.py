"""Starts the server in this process. It sends the browser its scripts while the product is still loading."""

import asyncio
import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.web import cli

from marketing_assistant.collector import collect_less_often

_imported = threading.Event()


def run(script: Path, flags: Sequence[str]) -> None:
    """As `streamlit run` does. No command line is put together, so a path may hold anything."""
    cli.main(["run", str(script), *flags], prog_name="streamlit")


@asynccontextmanager
async def starting(app: object) -> AsyncIterator[None]:
    collect_less_often()
    threading.Thread(target=_load, name="load", daemon=True).start()
    _open_a_browser()
    yield


def after_imports(app: ASGIApp) -> ASGIApp:
    """Middleware that holds sessions back, since two threads that import one package can deadlock."""

    async def held(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not _imported.is_set():
            await asyncio.to_thread(_imported.wait)
        await app(scope, receive, send)

    return held


def _load() -> None:
    try:
        from marketing_assistant.ui.frame import open_workspace
    finally:
        _imported.set()
    open_workspace()


def _open_a_browser() -> None:
    """Streamlit opens one for a plain script, but not for an `st.App`."""
    if not st.get_option("server.headless"):
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        host, port, path = map(st.get_option, ("browser.serverAddress", "server.port", "server.baseUrlPath"))
        address = f"{scheme}://{host}:{port}/{path.strip('/')}"
        threading.Timer(0.5, webbrowser.open, [address]).start()

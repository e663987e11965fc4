"""Starts the server in this process, and opens the browser."""

import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from streamlit.web import cli


def run(script: Path, flags: Sequence[str]) -> None:
    """As `streamlit run` does. No command line is put together, so a path may hold anything."""
    cli.main(["run", str(script), *flags], prog_name="streamlit")


@asynccontextmanager
async def opening_a_browser(app: object) -> AsyncIterator[None]:
    """Streamlit opens one for a plain script, but not for an `st.App`."""
    if not st.get_option("server.headless"):
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        host, port, path = map(st.get_option, ("browser.serverAddress", "server.port", "server.baseUrlPath"))
        address = f"{scheme}://{host}:{port}/{path.strip('/')}"
        threading.Timer(0.5, webbrowser.open, [address]).start()
    yield

"""The app's entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from marketing_assistant.ui.cookie import cookie_route
from marketing_assistant.ui.server import after_imports, starting


def run_page() -> None:
    from marketing_assistant.ui import frame

    frame.run_page()


if __name__ == "__main__":  # Streamlit's AppTest runs this file as a script, with no server.
    run_page()
else:
    app = st.App(run_page, routes=[cookie_route()], middleware=[Middleware(after_imports)], lifespan=starting)

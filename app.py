"""The app's entry point: `streamlit run app.py`."""

import streamlit as st

from marketing_assistant.ui.cookie import cookie_route
from marketing_assistant.ui.frame import run_page
from marketing_assistant.ui.server import opening_a_browser

if __name__ == "__main__":  # Streamlit's AppTest runs this file as a script, with no server.
    run_page()
else:
    app = st.App(run_page, routes=[cookie_route()], lifespan=opening_a_browser)

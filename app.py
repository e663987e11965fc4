"""The app's entry point: `streamlit run app.py`."""

from marketing_assistant.ui.frame import run_page

run_page()

from marketing_assistant.ui.frame import page
from marketing_assistant.ui.settings import show

with page("settings") as view:
    show(view)

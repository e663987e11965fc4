from marketing_assistant.ui.chat import show
from marketing_assistant.ui.frame import page

with page("chat") as view:
    show(view)

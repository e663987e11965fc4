from marketing_assistant.ui.frame import page
from marketing_assistant.ui.knowledge import show

with page("knowledge") as view:
    show(view)

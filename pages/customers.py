from marketing_assistant.ui.frame import page
from marketing_assistant.ui.customers import show

with page("customers") as view:
    show(view)

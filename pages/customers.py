from marketing_assistant.ui.customers import show
from marketing_assistant.ui.frame import page

with page("customers") as view:
    show(view)

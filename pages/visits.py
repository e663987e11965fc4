from marketing_assistant.ui.frame import page
from marketing_assistant.ui.visits import show

with page("visits") as view:
    show(view)

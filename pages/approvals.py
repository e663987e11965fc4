from marketing_assistant.ui.approvals import show
from marketing_assistant.ui.frame import page

with page("approvals") as view:
    show(view)

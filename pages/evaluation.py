from marketing_assistant.ui.evaluation import show
from marketing_assistant.ui.frame import page

with page("evaluation") as view:
    show(view)

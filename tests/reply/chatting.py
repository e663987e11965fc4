"""A conversation that commands drive."""

from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.state import State

LIVE, OFFICE, CAMERAS = "live_streaming", "office", "surveillance"


def need(intent, **values):
    return [
        c.RaiseNeed(intent=intent),
        *(c.SetSlot(intent=intent, slot=k, value=v) for k, v in values.items()),
    ]


class Chat:
    def __init__(self, assistant, language="zh"):
        self.assistant, self.state, self.history = assistant, State(language=language), ()

    def __call__(self, text, *commands):
        record = self.assistant.turn(self.state, text, self.history, acts=commands)
        self.state, self.history = record.state, (*self.history, (text, record.reply))
        self.note, self.record = "\n".join(record.notes), record
        return record.reply

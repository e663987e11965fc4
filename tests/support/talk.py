"""Drives an assistant without storing anything, and scripts a model by the kind of request."""

import json

from marketing_assistant.dialogue.state import State
from marketing_assistant.settings import Settings
from tests.support.answers import purpose_of


class Talk:
    """Call it with each message in turn; it returns the last one's record."""

    def __init__(self, assistant):
        self.assistant, self.state, self.history = assistant, State(), ()

    def __call__(self, *texts, **options):
        for text in texts:
            record = self.assistant.turn(self.state, text, self.history, **options)
            self.state, self.history = record.state, (*self.history, (text, record.reply))
        return record


def talk_with(workspace, server=None, **settings):
    settings = Settings(home=workspace.settings.home, base_url=server and server.url, **settings)
    return Talk(workspace.assistant_with(settings, workspace.resources()))


def replying(answer):
    """A script whose model adds nothing to the rules' reading, and gives this answer to all else."""
    return lambda request: json.dumps({}) if purpose_of(request) in ("understand", "repair") else answer

import pytest

from tests.reply.chatting import LIVE, Chat, need


@pytest.fixture
def chat(samples):
    return Chat(samples.assistant())


@pytest.fixture
def live(chat):
    """A deal at 699 a month or 6990 a year, with 200 once. Its floor is 599, or 7188 a year."""
    chat("三间六台高清", *need(LIVE, rooms=3, devices=6, resolution="1080p"))
    return chat

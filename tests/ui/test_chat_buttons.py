"""The buttons under a turn. The reading is given, so these do not depend on how a message is read."""

from contextlib import closing
from decimal import Decimal

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from marketing_assistant.dialogue.commands import (
    AskForHelp,
    GrantDiscount,
    RaiseNeed,
    ReportUnread,
    SetSlot,
)
from marketing_assistant.resources import SHIPPED
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import load_settings
from marketing_assistant.understanding import Understander
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.wording import say
from tests.support.answers import answering
from tests.support.warm import warmed

pytestmark = pytest.mark.slow


def devices(count):
    return SetSlot(intent="live_streaming", slot="devices", value=count)


READINGS = {
    "studio": Reading(commands=[RaiseNeed(intent="live_streaming"), devices(6)], sure=True),
    "request": Reading(commands=[GrantDiscount(share=Decimal("0.8"), requested=True)], sure=True),
    "floor": Reading(commands=[AskForHelp(kind="floor")], sure=True),
    "unread": Reading(commands=[ReportUnread(words="2")], alternatives=[[devices(2)], [devices(12)]]),
    "jump": Reading(commands=[devices(40)], guessed=True),
}


class Chat:
    def __init__(self):
        self.page = AppTest.from_file(SHIPPED / "pages" / "chat.py", default_timeout=120).run()
        self.say("studio")

    def say(self, text):
        self.page.chat_input[0].set_value(text).run()

    def buttons(self, words):
        return [button for button in self.page.button if words in button.label]

    def press(self, words):
        self.buttons(words)[-1].click().run()

    def card(self, name):
        """The last block of that class, as HTML."""
        assert not self.page.exception
        blocks = (block.proto.body for block in self.page.main.get("html"))
        return [block for block in blocks if name in block.partition(">")[0]][-1]


@pytest.fixture
def open_chat(monkeypatch, tmp_path):
    monkeypatch.setenv("ASSISTANT_HOME", str(warmed(tmp_path)))
    monkeypatch.setattr(
        Understander, "read", lambda self, text, *_, **__: READINGS.get(text, READINGS["studio"])
    )
    yield Chat
    st.cache_resource.clear()


def test_a_request_shows_its_price_and_the_floor_and_is_granted_by_its_button(open_chat):
    chat = open_chat()
    chat.say("request")
    assert all(each in chat.card("ma-request") for each in ("559.20元", "底价599元", "需要主管审批"))
    chat.say("floor")
    assert "ma-copy" not in chat.card("ma-tools")
    assert "699元/月" in chat.card("ma-current")
    chat.press("同意")
    assert "559.20元/月" in chat.card("ma-current")
    assert chat.buttons("同意") == []
    chat.press("批准这份报价")
    assert "已批准" in chat.card("ma-approval")


def test_readings_a_held_jump_and_alternatives_are_buttons(open_chat):
    chat = open_chat()
    assert chat.buttons("短一点") == []
    chat.press("1299")
    assert "1299元/月" in chat.card("ma-current")
    chat.press("撤销")
    chat.say("jump")
    assert "699元/月" in chat.card("ma-current")
    chat.press("是的")
    assert "2899元/月" in chat.card("ma-current")
    chat.say("unread")
    chat.press("12台")
    assert "<dd>12</dd>" in chat.card("ma-needs")


def test_with_a_model_one_click_rewrites_the_reply(open_chat, scripted, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", scripted.url)
    scripted.script = answering("给您配的是直播宽带 100M，晚高峰也稳，每月{{q.m}}元。")
    chat = open_chat()
    scripted.script = answering("简单说，直播宽带 100M，每月{{q.m}}元。")
    chat.press("短一点")
    assert "简单说，直播宽带 100M，每月699元。" in chat.page.main.text[-1].value
    assert "699元/月" in chat.card("ma-current")


def test_the_downloads_ask_for_her_name_and_phone_until_she_gives_them(open_chat):
    chat, hint = open_chat(), say("zh", "chat.files.unsigned")
    assert hint in [each.value for each in chat.page.caption]
    with closing(Workspace(load_settings())) as beside:
        beside.accounts.set_profile(LOCAL, "李敏", "13900001111")
    assert hint not in [each.value for each in chat.page.run().caption]

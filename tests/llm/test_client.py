import subprocess
import sys

import pytest
from pydantic import BaseModel

from marketing_assistant.llm.client import Model, StartOver
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import MASK, masked
from tests.support.scripted import Answer
from tests.support.servers import wait_until

pytestmark = pytest.mark.slow


class Shape(BaseModel):
    a: int


@pytest.mark.parametrize(
    "number",
    [
        *("13812345678", "+86 138-1234-5678", "１３８１２３４５６７８", "138.0013.8000", "138－0013－8000"),
        *(
            "138\u30000013\u30008000",
            "138 - 0013 - 8000",
            "1380 013 8000",
            "(+86)13800138000",
            "008613800138000",
        ),
        *("138—0013—8000", "138·0013·8000", "138\u00a00013\u00a08000", "0755-86543210", "0571－88886666"),
        *(
            "（0571）8888 6666",
            "+86 571 8888 6666",
            "010.8888.6666",
            "11010119900307123X",
            "110101 1990 0307 123x",
        ),
    ],
)
def test_personal_numbers_are_masked(number):
    assert masked(f"联系{number}，谢谢") == f"联系{MASK}，谢谢"


def test_httpx_is_whole_before_the_first_request():
    """Otherwise a request can meet it half imported by the index's thread, and fail."""
    code = "import sys; from marketing_assistant.llm import client as llm; llm.Model(llm.Settings()).turn()"
    assert subprocess.run([sys.executable, "-c", f"{code}; sys.modules['httpx'].Timeout"]).returncode == 0


def test_values_are_not_masked():
    text = "预算12000，1000M，2026-12-25，1500 3000 4500"
    assert masked(text) == text


@pytest.mark.parametrize(
    "text",
    ['{"a": 1}', '```json\n{"a": 1}\n```', '<think>{"a": 2}</think>好：{"a": 1}', '{"a": 2}</think>{"a": 1}'],
)
def test_json_is_found_in_fences_and_after_thinking(scripted, text):
    scripted.script = lambda request: text
    assert Model(Settings(base_url=scripted.url)).turn().ask_json("test", [("user", "JSON")], Shape).a == 1


def said(pieces):
    text = ""
    for piece in pieces:
        text = "" if isinstance(piece, StartOver) else text + piece
    return text


@pytest.mark.parametrize("text", ["<think>先想想。</think>您好。", "先想想。</think>\n您好。", "您好。"])
def test_reasoning_is_left_out_of_a_stream(scripted, text):
    scripted.script = lambda request: text
    model = Model(Settings(base_url=scripted.url))
    assert said(model.turn().stream("test", [("user", "你好")])) == "您好。"
    assert "".join(model.turn().stream("test", [("user", "你好")])) == "您好。", "now it is known to reason"
    scripted.script = lambda request: "不想了。"
    assert "".join(model.turn().stream("test", [("user", "你好")])) == "不想了。"


def test_a_request_sent_ahead_that_the_server_turned_away_is_made_again(scripted):
    answers = ["您好。", Answer(status=429)]
    scripted.script = lambda request: answers.pop()
    turn, messages = Model(Settings(base_url=scripted.url)).turn(), [("user", "你好")]
    turn.send_ahead(messages)
    wait_until(lambda: turn._ahead.failed)
    assert said(turn.stream("test", messages)) == "您好。"
    assert ([call.purpose for call in turn.calls], turn.faults) == (["unused", "test"], [])

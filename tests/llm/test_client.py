import subprocess
import sys

import pytest
from pydantic import BaseModel

from marketing_assistant.llm.client import Model
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import MASK, masked


class Shape(BaseModel):
    a: int


@pytest.mark.parametrize(
    "number",
    ["13812345678", "+86 138-1234-5678", "１３８１２３４５６７８", "0755-86543210", "11010119900307123X"],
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
    "text", ['{"a": 1}', '```json\n{"a": 1}\n```', '<think>{"a": 2}</think>好：{"a": 1}']
)
def test_json_is_found_in_fences_and_after_thinking(scripted, text):
    scripted.script = lambda request: text
    assert Model(Settings(base_url=scripted.url)).turn().ask_json("test", [("user", "JSON")], Shape).a == 1


@pytest.mark.parametrize(
    ("provider", "fields"),
    [
        ("openai", {"max_completion_tokens", "response_format"}),
        ("deepseek", {"max_tokens", "response_format", "thinking"}),
        ("qwen", {"max_tokens", "response_format", "enable_thinking"}),
        ("ollama", {"max_tokens", "response_format"}),
        ("vllm", {"max_tokens", "response_format", "chat_template_kwargs"}),
        ("auto", {"max_tokens"}),
    ],
)
def test_each_provider_gets_only_the_fields_that_it_takes(scripted, provider, fields):
    scripted.script = lambda request: '{"a": 1}'
    Model(Settings(base_url=scripted.url, provider=provider)).turn().ask_json(
        "test", [("user", "JSON")], Shape
    )
    assert set(scripted.requests[0]) - {"model", "messages", "stream"} == fields

"""Opt-in: set REAL_MODEL_URL and REAL_MODEL_NAME. docs/models.md has the other variables."""

import os
from types import SimpleNamespace

import pytest

from marketing_assistant.llm.trial import try_model
from tests.support.talk import talk_with

pytestmark = pytest.mark.skipif("REAL_MODEL_URL" not in os.environ, reason="REAL_MODEL_URL is not set")
CAPABLE = bool(os.environ.get("REAL_MODEL_CAPABLE"))
EXCUSED = set() if CAPABLE else {"nonsense", "cut", "tools", "too_long"}
"""What a weak model may do wrong. The server itself must always answer."""


@pytest.fixture
def talk(samples):
    return talk_with(
        samples,
        SimpleNamespace(url=os.environ["REAL_MODEL_URL"]),
        model=os.environ["REAL_MODEL_NAME"],
        api_key=os.environ.get("REAL_MODEL_KEY"),
        fusion="model_first",
        model_timeout=600,
        turn_deadline=1200,
    )


def test_reading_and_writing(talk):
    record = talk("客户有3个直播间，一共6台设备，1080p")
    assert len({call.purpose for call in record.calls}) >= 2
    assert set(record.faults) <= EXCUSED
    assert record.state.needs == {"live_streaming": {"rooms": 3, "devices": 6, "resolution": "1080p"}}
    assert "699" in record.reply
    if CAPABLE:
        assert record.reading.model and record.by_model


def test_streaming_json_and_tools(talk):
    outcomes = try_model(talk.assistant.model).outcomes
    assert list(outcomes) == ["streaming", "json", "tools"]
    assert set(outcomes.values()) <= EXCUSED | {None}

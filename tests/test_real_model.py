"""Opt-in: set REAL_MODEL_URL and REAL_MODEL_NAME, and REAL_MODEL_KEY if the server wants one."""

import os
from types import SimpleNamespace

import pytest

from tests.support.talk import talk_with


@pytest.mark.skipif("REAL_MODEL_URL" not in os.environ, reason="REAL_MODEL_URL is not set")
def test_a_visit_against_a_real_server(samples):
    talk = talk_with(
        samples,
        SimpleNamespace(url=os.environ["REAL_MODEL_URL"]),
        model=os.environ["REAL_MODEL_NAME"],
        api_key=os.environ.get("REAL_MODEL_KEY"),
        model_timeout=180,
        turn_deadline=300,
    )
    for record in (talk("客户有3个直播间"), talk("一共6台设备，1080p")):
        assert record.calls[-1].output_tokens > 0
        assert set(record.faults) <= {"nonsense", "cut"}, "the server itself must answer"
    assert record.state.needs == {"live_streaming": {"rooms": 3, "devices": 6, "resolution": "1080p"}}
    assert "699" in record.reply

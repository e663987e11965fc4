"""A real model's recorded answers, played back through the whole turn."""

import json
from pathlib import Path

import pytest
import yaml

from tests.support.answers import answering
from tests.support.talk import talk_with

VISITS = yaml.safe_load(Path(__file__).with_name("recorded.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit["name"])
def test_a_recorded_visit_is_read_priced_and_shown_unaltered(samples, scripted, visit):
    talk = talk_with(samples, scripted, fusion="model_first")
    for turn in visit["turns"]:
        scripted.script = answering(turn["written"], **json.loads(turn["read"]))
        record = talk(turn["say"])
        assert (record.reply, record.stopped, record.reading.discarded) == (turn["reply"], (), ())
        assert (record.offer.quote and record.offer.quote.monthly_total) == turn["monthly_total"]

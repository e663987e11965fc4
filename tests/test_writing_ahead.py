"""The reply is asked for while the reading's notes still arrive, and is used only if its prompt stands."""

import json
import threading

import pytest

from marketing_assistant.assistant import Progress
from tests.support.answers import prompts, purpose_of
from tests.support.scripted import Answer
from tests.support.servers import wait_until
from tests.support.talk import talk_with

pytestmark = pytest.mark.slow
REMARK = "老板娘平时不在店里，有事都找前台的小姑娘，她下午两点以后才有空，上午千万不要过去" * 3
MESSAGE = f"3个直播间，一共8台设备。{REMARK}"
COMMANDS = [["raise", "live_streaming"], ["give", "rooms", 3, "3个直播间"]]
NOTE = ["note", "other", REMARK]
EARLY, LATER = "这一句是提前写的，每月{{q.m}}元。", "这一句是后来写的，每月{{q.m}}元。"


class Reader:
    """A model whose reading stops within its notes until `gate` is set. By default the draft sets it."""

    def __init__(self, notes=(NOTE,), early=EARLY, opens=True, **reading):
        text = json.dumps({"commands": COMMANDS, "notes": notes}, ensure_ascii=False)
        self.gate, self.opens, self.replies = threading.Event(), opens, [early]
        self.reading = Answer(text, gate=self.gate, **reading)

    def __call__(self, request):
        if purpose_of(request) == "understand":
            return self.reading
        if self.opens:
            self.gate.set()
        return self.replies.pop() if self.replies else LATER


def purposes(record):
    return [call.purpose for call in record.calls]


def test_the_reply_is_asked_for_before_the_reading_ends_and_shown_only_after(samples, scripted):
    scripted.script = reader = Reader(opens=False)
    talk, progress, records = talk_with(samples, scripted), Progress(), []
    worker = threading.Thread(target=lambda: records.append(talk(MESSAGE, progress=progress)))
    worker.start()
    wait_until(lambda: prompts(scripted, "reply"))
    assert (progress.reply, progress.offer) == ("", None)
    reader.gate.set()
    worker.join()
    (record,) = records
    assert record.reply.startswith("这一句是提前写的，每月399元。")
    assert (purposes(record), len(scripted.requests)) == (["understand", "reply"], 2)
    assert [note.words for note in record.state.notes] == [REMARK]


def test_it_is_written_again_where_the_rest_of_the_reading_changes_the_deal(samples, scripted):
    scripted.script = Reader(notes=[NOTE, ["give", "devices", 8, "8台设备"]])
    record = talk_with(samples, scripted)(MESSAGE)
    assert record.reply.startswith("这一句是后来写的，每月699元。")
    assert (sorted(purposes(record)), record.faults) == (["reply", "understand", "unused"], ())


@pytest.mark.parametrize(
    ("ending", "fault"), [({"finish": "length"}, "cut"), ({"error": {"message": "overloaded"}}, "server")]
)
def test_a_reading_that_fails_within_its_notes_leaves_no_request_and_costs_no_turn(
    samples, scripted, ending, fault
):
    scripted.script = Reader(early=Answer(keep_alive=True), **ending)
    record = talk_with(samples, scripted)(MESSAGE)
    assert record.state.needs == talk_with(samples)(MESSAGE).state.needs
    assert record.reply and record.faults == (fault,)
    assert "unused" in purposes(record)
